"""Moves a second through the engine, in random play, with the legal moves listed before each move."""

import argparse
import platform
import random
import time
from collections.abc import Callable

import schrum

GOAL = 200_000
TABLES = {"schrum-schrum": 2, "schrum-schrum-sequence": 2, "alte-jungfer": 3, "alte-jungfer-mueller": 3}

Game = Callable[[int], int]
"""Plays the game of that number to its end, and says how many moves it took."""


def engine_game(game: str, players: int) -> Game:
    rules, choose = schrum.Rules(game), random.Random(0).choice

    def play(number: int) -> int:
        position, moves = schrum.deal(rules, players, number), 0
        while position.legal:
            position = position.play(choose(position.legal))
            moves += 1
        return moves

    return play


def moves_a_second(play: Game, seconds: float) -> float:
    """By CPU time, dealing and choosing included."""
    began, moves, number = time.process_time(), 0, 0
    while (spent := time.process_time() - began) < seconds:
        moves += play(number)
        number += 1
    return moves / spent


def medians(games: dict[str, Game], seconds: float, rounds: int = 5) -> dict[str, float]:
    """The games take turns, so that a busy spell on the machine falls on all of them."""
    rates = [{name: moves_a_second(play, seconds) for name, play in games.items()} for _ in range(rounds)]
    return {name: sorted(rate[name] for rate in rates)[rounds // 2] for name in games}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1.0, help="for each game in each of five rounds")
    seconds = parser.parse_args().seconds
    print(f"{platform.python_implementation()} {platform.python_version()}; the goal is {GOAL:,}")
    games = {f"{game}, {players} players": engine_game(game, players) for game, players in TABLES.items()}
    games["alte-jungfer, 12 players"] = engine_game("alte-jungfer", 12)
    for name, rate in medians(games, seconds).items():
        print(f"{name:36}{rate:>10,.0f} moves/s")


if __name__ == "__main__":
    main()
