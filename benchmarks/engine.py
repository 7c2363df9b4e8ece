"""Moves a second through the engine, in random play, with the legal moves listed before each move."""

import argparse
import platform
import random
import statistics
import time
from collections.abc import Callable

import schrum

GOAL = 200_000
ROUND = 0.1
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


def race(games: dict[str, Game], rounds: int) -> dict[str, float]:
    """Print each game's best and median round, and return the best.

    The games take turns, so that a busy spell on the machine falls on all of them.
    """
    laps = [{name: moves_a_second(play, ROUND) for name, play in games.items()} for _ in range(rounds)]
    rates = {name: [lap[name] for lap in laps] for name in games}
    print(f"  {'moves a second':36}{'best':>10}{'median':>10}")
    for name, own in rates.items():
        print(f"  {name:36}{max(own):>10,.0f}{statistics.median(own):>10,.0f}")
    return {name: max(own) for name, own in rates.items()}


def read_rounds(description: str | None) -> int:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--rounds", type=int, default=20, help=f"of {ROUND} CPU seconds for each game")
    return max(parser.parse_args().rounds, 1)


def main() -> None:
    rounds = read_rounds(__doc__)
    print(f"{platform.python_implementation()} {platform.python_version()}; the goal is {GOAL:,}")
    tables = [*TABLES.items(), ("alte-jungfer", 12)]
    race({f"{game}, {players} players": engine_game(game, players) for game, players in tables}, rounds)


if __name__ == "__main__":
    main()
