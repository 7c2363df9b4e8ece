import json
from pathlib import Path

import pytest

from schrum import Rules, deal, sharp
from schrum.bots.games import play_on

LINES = (Path(__file__).parents[1] / "examples" / "expected-totals.jsonl").read_text().splitlines()


@pytest.mark.slow
@pytest.mark.parametrize(
    "line", [json.loads(line) for line in LINES], ids=lambda line: f"{line['game']}-{line['players']}"
)
def test_sharp_bots_reach_the_expected_totals(line):
    rules, players, games = Rules(line["game"], **line["rules"]), line["players"], line["totals"]["games"]
    totals = {
        "games": games,
        "moves": 0,
        "turns": 0,
        "blocked": 0,
        "first": [0] * players,
        "last": [0] * players,
    }
    for number in range(games):
        start, mover = deal(rules, players, int(line["first_deal"]) + number), 1
        for _, position in play_on(start, [sharp] * players, seed=0):
            totals["moves"] += 1
            totals["turns"] += position.to_move != mover
            mover = position.to_move
        end, places = position.result
        totals["blocked"] += end == "blocked"
        for own, place in enumerate(places):
            totals["first"][own] += place == min(places)
            totals["last"][own] += place == max(places)
    assert totals == line["totals"]
