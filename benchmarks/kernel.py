"""The kernel against the C baseline, alternating on one thread, by CPU time: python benchmarks/kernel.py

Ours is the whole of `simulate`, which also counts sneaks, lengths and games to watch. The goal is 1.2
times the baseline's games a second in every named game.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from time import process_time
from typing import Any

from schrum.lab import simulate

GOAL, ROUNDS, GAMES = 1.2, 5, 100_000
TABLES = {
    "schrum-schrum": (2, 4),
    "schrum-schrum-sequence": (2, 4),
    "alte-jungfer": (3, 4, 12),
    "alte-jungfer-mueller": (3, 4, 12),
}


@contextmanager
def built_baseline() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        source, program = Path(__file__).with_name("baseline.c"), Path(folder, "baseline")
        subprocess.run(
            [os.environ.get("CC", "cc"), "-O3", "-march=native", source, "-o", program], check=True
        )
        yield program


def check_totals(baseline: dict[str, Any], ours: dict[str, Any]) -> None:
    if wrong := [name for name in baseline if name != "seconds" and baseline[name] != ours[name]]:
        sys.exit(f"The totals differ in: {', '.join(wrong)}")


def seconds(baseline: Path, game: str, players: int, first: int) -> tuple[float, float]:
    theirs = json.loads(subprocess.check_output([baseline, game, *map(str, (players, GAMES, first))]))
    started = process_time()
    ours = simulate(game, players, games=GAMES, first_deal=first, workers=1, backend="kernel")
    spent = process_time() - started
    check_totals(theirs, ours.to_json())
    return theirs["seconds"], spent


def main() -> None:
    simulate("schrum-schrum", games=1, backend="kernel")
    print(f"{'Games a second':28}{'C':>12}{'kernel':>12}{'ratio':>8}")
    ratios = []
    with built_baseline() as baseline:
        for game, sizes in TABLES.items():
            for players in sizes:
                rounds = [seconds(baseline, game, players, n * GAMES) for n in range(ROUNDS)]
                theirs, ours = (GAMES / median(times) for times in zip(*rounds, strict=True))
                ratios.append(ours / theirs)
                print(f"{game:24}{players:4}{theirs:12,.0f}{ours:12,.0f}{ratios[-1]:8.1f}", flush=True)
    if min(ratios) < GOAL:
        sys.exit(f"Below the goal of {GOAL}.")


if __name__ == "__main__":
    main()
