"""The rules and the simple bots again, compiled by Numba. Tests hold them to the engine, game by game."""
