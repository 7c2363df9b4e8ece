"""How often `master` wins at its default effort, with seats rotated on the same deals.

python benchmarks/master.py                      every match, 2,000 games each
python benchmarks/master.py two four --games 400
python benchmarks/master.py --log master.jsonl   can be stopped, and goes on where it was
"""

import argparse
import json
import sys
import time
from functools import partial
from importlib import import_module
from math import ceil, sqrt
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

import schrum
from schrum.search import master
from schrum.search.bot import EFFORT

RIVALS = {
    "sharp": schrum.sharp,
    "sleepy": schrum.sleepy,
    "random": schrum.random,
    "tenth": partial(master, effort=EFFORT // 10),
}


class Match(NamedTuple):
    game: str
    players: int
    rival: str
    goal: float


MATCHES = {
    "two": Match("schrum-schrum", 2, "sharp", 0.72),
    "sequence": Match("schrum-schrum-sequence", 2, "sharp", 0.78),
    "four": Match("schrum-schrum", 4, "sharp", 0.34),
    "jungfer": Match("alte-jungfer", 3, "sharp", 0.97),
    "sleepy": Match("schrum-schrum", 2, "sleepy", 0.5),
    "random": Match("schrum-schrum", 2, "random", 0.5),
    "tenth": Match("schrum-schrum", 2, "tenth", 0.5),
}


def wins_on(match: Match, deal: int) -> int:
    """Of one game from each seat. In Alte Jungfer, everybody wins who is not last."""
    wins = 0
    for own in range(match.players):
        bots = [master if seat == own else RIVALS[match.rival] for seat in range(match.players)]
        end = schrum.play(match.game, bots, deal=deal).position
        place = end.result.places[own]
        wins += place == 1 if end.rules.ending == "first-out" else place < match.players
    return wins


def results(name: str, deals: int, log: Path | None) -> list[dict]:
    lines = log.read_text().splitlines() if log and log.exists() else []
    rows = [row for row in map(json.loads, lines) if row["match"] == name][:deals]
    for deal in range(len(rows), deals):
        began = time.process_time()
        wins = wins_on(MATCHES[name], deal)
        rows.append({"match": name, "deal": deal, "wins": wins, "seconds": time.process_time() - began})
        if log:
            with log.open("a") as file:
                print(json.dumps(rows[-1]), file=file)
    return rows


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("matches", nargs="*", metavar="MATCH", help=", ".join(MATCHES))
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--log", type=Path)
    options = parser.parse_args()
    if unknown := set(options.matches) - set(MATCHES):
        parser.error(f"no such match: {', '.join(unknown)}")

    import_module("schrum.kernel.playouts")  # Plain Python plays the same games, in hours.
    missed = False
    print(f"{'game':23} players rival   games    wins   95% interval   goal   CPU")
    for name in options.matches or MATCHES:
        game, players, rival, goal = MATCHES[name]
        rows = results(name, max(2, ceil(options.games / players)), options.log)
        # The games of one deal are not independent, so the deal is the unit of sampling.
        shares = [row["wins"] / players for row in rows]
        share, error = fmean(shares), 1.96 * stdev(shares) / sqrt(len(shares))
        missed |= share < goal
        print(
            f"{game:23} {players:7} {rival:7}{len(rows) * players:6} {share:7.1%}  "
            f"{share - error:5.1%} to {share + error:5.1%} {goal:6.0%} "
            f"{sum(row['seconds'] for row in rows):4.0f} s{'  MISSED' * (share < goal)}",
            flush=True,
        )
    return missed


if __name__ == "__main__":
    sys.exit(main())
