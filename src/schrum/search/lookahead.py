"""Which move the play-outs favour, and how sure that is. All in integers, so every machine agrees."""

from collections.abc import Sequence
from operator import mul, sub

from schrum.engine.chance import Chance
from schrum.engine.moves import Move
from schrum.engine.view import View
from schrum.search.playouts import Style, play_out

BATCHES = 6
FEWEST_ROUNDS = 20
"""Fewer than this say too little about their own error."""


def clearly_better(scores: Sequence[int], others: Sequence[int], errors: int) -> bool:
    """Whether `scores` lead `others` in the same rounds by more than so many standard errors."""
    gains = list(map(sub, scores, others))
    rounds, total, squares = len(gains), sum(gains), sum(map(mul, gains, gains))
    beyond_error = total**2 * (rounds - 1) > errors**2 * (rounds * squares - total**2)
    return rounds >= FEWEST_ROUNDS and total > 0 and beyond_error


def favourite(
    view: View, moves: Sequence[Move], style: Style, chance: Chance, work: int, *, plainly: bool = False
) -> Move:
    """The move with the best score; among equals the earliest. `plainly`: the first, unless clearly beaten.

    A move that has fallen clearly behind drops out, so an easy choice takes a fraction of the work.
    """
    scores: dict[Move, list[int]] = {move: [] for move in moves}
    leader, left = moves[0], work
    while len(scores) > 1 and left > 0:
        batch, _, done = play_out(view, list(scores), style, chance.next(), min(left, work // BATCHES))
        left -= done
        for so_far, more in zip(scores.values(), batch, strict=True):
            so_far += more
        leader = max(scores, key=lambda move: sum(scores[move]))
        scores = {move: own for move, own in scores.items() if not clearly_better(scores[leader], own, 3)}
    if plainly and moves[0] in scores and not clearly_better(scores[leader], scores[moves[0]], 2):
        return moves[0]
    return leader
