"""What fits where, worked out once for each set of rules."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from schrum.engine.cards import SUITS, Card, Pile, ranks_of

Kind = frozenset[Card]
"""The cards that some pile would take."""

NOTHING: Kind = frozenset()


@dataclass(frozen=True, slots=True)
class Fits:
    pack: Pile
    """Every card, in the order from which a deal is shuffled."""
    sequence: tuple[str, ...]
    aces: Kind
    on_centre: dict[Card, Kind]
    """By a centre pile's top card, the cards that follow it."""
    on_reserve: dict[Card, Kind]
    """By a reserve's top card, the cards that may be sneaked onto it."""


@cache
def fits_for(size: int, order: str, follow_suit: bool, sneak: str) -> Fits:
    ace, *ranks = ranks_of(size)
    pack = tuple(Card(rank + suit) for suit in SUITS for rank in (ace, *ranks))
    sequence = (ace, *(ranks if order == "ascending" else reversed(ranks)))
    next_rank = dict(pairwise(sequence))

    def of_rank(rank: str | None, suit: str | None = None) -> Kind:
        return frozenset(card for card in pack if card.rank == rank and suit in (None, card.suit))

    following = {top: of_rank(next_rank.get(top.rank), top.suit if follow_suit else None) for top in pack}
    on_reserve = {
        "next": following,
        "rank": {top: of_rank(top.rank) for top in pack},
        "off": dict.fromkeys(pack, NOTHING),
    }
    return Fits(pack, sequence, of_rank(ace), following, on_reserve[sneak])
