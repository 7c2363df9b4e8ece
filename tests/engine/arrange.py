"""Positions written as small pictures, so that a test reads like the rule."""

from itertools import chain

from schrum import Card, Rules
from schrum.engine.position import set_up


def cards(text):
    return tuple(map(Card, text.split()))


def arrange(
    game="schrum-schrum",
    *,
    centre=(),
    reserves=(),
    talons=(),
    turned=None,
    to_move=1,
    has_turned=False,
    idle_turns=0,
    out=(),
    turned_over=(),
    **house_rules,
):
    """A game in progress. Each pile is a text such as "AS 7H": talons top first, the others bottom first.

    There are as many seats as reserves or talons. Talons that are left out, or end in "...", share
    the rest of the pack.
    """
    rules = Rules(game, **house_rules)
    seats = len(reserves) or len(talons) or rules.table_sizes[0]
    talons = talons or ["" if seat in out else "..." for seat in range(1, seats + 1)]
    piles = [cards(talon.removesuffix("...")) for talon in talons]
    reserves, centre = tuple(map(cards, reserves)), tuple(map(cards, centre))

    named = [*chain(*piles, *reserves, *centre), *cards(turned or "")]
    assert len(named) == len(set(named)), "a card is named twice"
    rest = tuple(card for card in rules.fits.pack if card not in named)
    sharers = [own for own, talon in enumerate(talons) if talon.endswith("...")]
    for share, own in enumerate(sharers):
        piles[own] += rest[share :: len(sharers)]

    return set_up(
        rules,
        piles,
        to_move,
        reserves=reserves,
        centre=centre,
        turned=turned and Card(turned),
        has_turned=has_turned or bool(turned),
        idle_turns=idle_turns,
        out=tuple(out),
        turned_over=frozenset(turned_over),
    )


def legal(position):
    return list(position.legal)


def after(position, moves):
    """The position after some moves, such as "turn 7H:c1"."""
    for move in moves.split():
        position = position.play(move)
    return position
