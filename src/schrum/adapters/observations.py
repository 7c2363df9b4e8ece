"""The public view as numbers from 0 to 1, and as text. Nothing of the view is lost in either."""

from array import array
from itertools import accumulate
from math import prod

from schrum.engine.rules import Rules
from schrum.engine.view import View

_NEARNESS = [1 / depth for depth in range(1, 53)]


class Encoder:
    """Lays a view out flat. Seats are counted clockwise from the observer, and cards in the pack's order.

    In a pile's row its top card is 1, the next 1/2, the next 1/3, and so on.
    """

    def __init__(self, rules: Rules, players: int) -> None:
        self.shapes: dict[str, tuple[int, ...]] = {
            "unseen": (rules.pack,),
            "turned": (rules.pack,),
            "centre": (4, rules.pack),
            "reserves": (players, rules.pack),
            "remembered": (players, rules.pack),
            "talons": (players,),
            "to_move": (players,),
            "out": (players,),
            "has_turned": (1,),
            "idle_turns": (1,),
        }
        *starts, self.size = accumulate(map(prod, self.shapes.values()), initial=0)
        self.starts = dict(zip(self.shapes, starts, strict=True))
        self._columns = {card: column for column, card in enumerate(rules.fits.pack)}
        self._nothing_seen = array("f", [1] * rules.pack + [0] * (self.size - rules.pack))

    def encode(self, view: View, seat: int) -> "array[float]":
        values, starts, columns = self._nothing_seen[:], self.starts, self._columns
        pack, players, own = view.rules.pack, len(view.talons), seat - 1

        top_first = [
            (view.turned,) if view.turned else (),
            *map(reversed, (view.centre + ((),) * 4)[:4] + view.reserves[own:] + view.reserves[:own]),
            *view.remembered[own:],
            *view.remembered[:own],
        ]
        row = starts["turned"]
        for pile in top_first:
            for card, nearness in zip(pile, _NEARNESS):  # noqa: B905 - the keyword costs more than the loop
                column = columns[card]
                values[column], values[row + column] = 0.0, nearness
            row += pack

        for away, size in enumerate(view.talons[own:] + view.talons[:own]):
            values[starts["talons"] + away] = size / pack
        if view.to_move:
            values[starts["to_move"] + (view.to_move - seat) % players] = 1.0
        for other, nearness in zip(view.out, _NEARNESS):  # noqa: B905
            values[starts["out"] + (other - seat) % players] = nearness
        values[starts["has_turned"]] = view.has_turned
        values[starts["idle_turns"]] = view.idle_turns / (pack * players)
        return values


def describe(view: View) -> str:
    """The view's picture, and all that the picture leaves out."""
    piles = [(f"c{number}", pile) for number, pile in enumerate(view.centre, 1)]
    piles += [(f"talon p{seat}", talon) for seat, talon in enumerate(view.remembered, 1) if talon]
    lines = [f"  {name}: {' '.join(cards)}" for name, cards in piles]
    counts = f"  has_turned={view.has_turned} idle_turns={view.idle_turns} out={list(view.out)}"
    return "\n".join([repr(view), *lines, counts])
