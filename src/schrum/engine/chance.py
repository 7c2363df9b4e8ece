"""SplitMix64: the same numbers on every machine, and simple enough to repeat in compiled code."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

GOLDEN = 0x9E3779B97F4A7C15
MASK = 2**64 - 1


def mix(z: int) -> int:
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & MASK
    z = (z ^ z >> 27) * 0x94D049BB133111EB & MASK
    return z ^ z >> 31


class Chance:
    """A seeded source of chance."""

    __slots__ = ("_state",)

    def __init__(self, seed: int = 0) -> None:
        self._state = seed & MASK

    def next(self) -> int:
        """The next 64 bits."""
        self._state = self._state + GOLDEN & MASK
        return mix(self._state)

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1, for limits far below 2^32."""
        return (self.next() >> 32) * limit >> 32

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        order = list(items)
        for i in range(len(order) - 1, 0, -1):
            j = self.below(i + 1)
            order[i], order[j] = order[j], order[i]
        return order
