"""A seat's reward is the share of opponents that it beat, less the share that beat it."""

from collections.abc import Sequence


def reward(place: int, players: int, sharing: int = 1) -> float:
    """From 1 for first place alone to -1 for last place alone. A game's rewards add up to zero."""
    ahead = place - 1
    return (players - sharing - 2 * ahead) / (players - 1)


def rewards(places: Sequence[int]) -> list[float]:
    return [reward(place, len(places), places.count(place)) for place in places]
