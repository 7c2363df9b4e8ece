"""Random play through the engine and both adapters, each beside its peers, in moves a second.

The peers need: pip install ".[pettingzoo,openspiel]" "pettingzoo[classic]" rlcard
"""

import platform
import random
import sys
from importlib.metadata import version

try:
    import pettingzoo
    import pyspiel
    import rlcard
    from open_spiel.python.games import block_dominoes, kuhn_poker, tic_tac_toe  # noqa: F401
except ModuleNotFoundError as error:
    sys.exit(f"{error}. {__doc__.splitlines()[-1]}")

from engine import TABLES, Game, engine_game, race, read_rounds

import schrum.adapters.openspiel
import schrum.adapters.pettingzoo

choose = random.Random(0).choice


def rlcard_game(name: str) -> Game:
    """RLCard's bare game, like our bare engine: no observation is encoded."""
    game = rlcard.make(name, {"seed": 0}).game

    def play(_: int) -> int:
        (state, _player), moves = game.init_game(), 0
        while not game.is_over():
            state, _player = game.step(choose(state["legal_actions"]))
            moves += 1
        return moves

    return play


def pettingzoo_game(env) -> Game:
    """The usual loop, with an observation and a mask before each move."""

    def play(number: int) -> int:
        env.reset(seed=number)
        moves = 0
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            done = terminated or truncated
            env.step(None if done else choose(observation["action_mask"].nonzero()[0].tolist()))
            moves += not done
        return moves

    return play


def openspiel_game(name: str, **parameters) -> Game:
    """Chance is uniform in all these games. Its steps take time, but only the players' moves count."""
    game = pyspiel.load_game(name, parameters)

    def play(_: int) -> int:
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(choose(state.chance_outcomes())[0])
            else:
                state.apply_action(choose(state.legal_actions()))
                moves += 1
        return moves

    return play


def main() -> None:
    rounds = read_rounds(__doc__)
    versions = (f"{name} {version(name)}" for name in ("rlcard", "pettingzoo", "open_spiel"))
    print(f"Python {platform.python_version()}", *versions, sep=", ")

    contests = {
        "Engine": (engine_game, {"RLCard uno": rlcard_game("uno")}),
        "PettingZoo": (
            lambda game, players: pettingzoo_game(schrum.adapters.pettingzoo.env(game, players)),
            {
                name: pettingzoo_game(pettingzoo.make("aec", f"classic/{name}"))
                for name in ("leduc_holdem_v4", "texas_holdem_v4", "hanabi_v5")
            },
        ),
        "OpenSpiel": (
            lambda game, players: openspiel_game("schrum", game=game, players=players),
            {
                name: openspiel_game(name)
                for name in ("python_block_dominoes", "python_kuhn_poker", "python_tic_tac_toe")
            },
        ),
    }
    for title, (ours, peers) in contests.items():
        print(f"\n{title}")
        rates = race({game: ours(game, players) for game, players in TABLES.items()} | peers, rounds)
        lead = min(rates[game] for game in TABLES) / max(rates[name] for name in peers)
        print(f"  our slowest game runs at {lead:.1f} times the fastest peer")


if __name__ == "__main__":
    main()
