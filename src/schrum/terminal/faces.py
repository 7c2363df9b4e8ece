"""Cards drawn three rows high, for terminals with room for them."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.text import Text

from schrum.engine.cards import Card, Pile
from schrum.engine.view import View
from schrum.terminal.screen import Screen

_CARD = 5
CENTRE_WIDTH, CENTRE_HEIGHT = 40, 5
SEAT_WIDTH, SEAT_HEIGHT = 16, 6
_BACK = "color(111) on color(19)"


def centre(screen: Screen, view: View) -> Iterator[Text]:
    columns = [
        [_label(str(number)), *_face(screen, pile[-1] if pile else None), _wanted(screen, view, pile)]
        for number, pile in zip_longest(range(1, 5), view.centre, fillvalue=())
    ]
    if view.turned:
        columns.append([screen.text("terminal.board.turned"), *_face(screen, view.turned), Text()])
    for row in _side_by_side(columns, _CARD + 2):
        yield Text.assemble("  ", row)


def seats(screen: Screen, view: View, labels: Sequence[Text]) -> Iterator[Text]:
    """Each seat's talon and reserve, with their sizes beneath, as many abreast as fit."""
    blocks = [[label, *_piles(screen, view, seat)] for seat, label in enumerate(labels, 1)]
    abreast = screen.width // SEAT_WIDTH
    for first in range(0, len(blocks), abreast):
        yield Text()
        yield from _side_by_side(blocks[first : first + abreast], SEAT_WIDTH)


def _piles(screen: Screen, view: View, seat: int) -> list[Text]:
    talon, reserve = view.talons[seat - 1], view.reserves[seat - 1]
    if seat in view.out:
        rows = [Text(), screen.text("terminal.board.out", place=view.out.index(seat) + 1), Text(), Text()]
    else:
        left = [*(_back(screen) if talon else _face(screen, None)), _label(str(talon))]
        right = [*_face(screen, reserve[-1] if reserve else None), _label(str(len(reserve)))]
        rows = list(_side_by_side([left, right], _CARD + 1))
    return [Text.assemble("  ", row) for row in rows]


def _face(screen: Screen, card: Card | None) -> list[Text]:
    if card and screen.coloured:
        rank, suit, style = screen.rank(card.rank), screen.suit(card.suit), screen.card(card).style
        return [Text(row, style) for row in (rank.ljust(_CARD), suit.center(_CARD), rank.rjust(_CARD))]
    return _frame(screen, screen.card(card).plain if card else "")


def _back(screen: Screen) -> list[Text]:
    shade = screen.sign("░", "#")
    return [Text(shade * _CARD, _BACK)] * 3 if screen.coloured else _frame(screen, shade * 3)


def _frame(screen: Screen, inside: str) -> list[Text]:
    rows = screen.sign("┌───┐ │{}│ └───┘", "+---+ |{}| +---+").split()
    return [Text(row.format(inside.rjust(3)), "dim") for row in rows]


def _wanted(screen: Screen, view: View, pile: Pile) -> Text:
    """What the pile takes next. Ace to Seven is not counting order, so it is worth showing."""
    if not pile:
        return Text()
    cards = view.rules.fits.on_centre[pile[-1]]
    if not cards:
        return _label(screen.text("terminal.board.complete").plain)
    card = min(cards)
    wanted = screen.card(card).plain if view.rules.follow_suit else screen.rank(card.rank)
    return _label(f"{screen.sign('→', '>')} {wanted}")


def _label(words: str) -> Text:
    return Text(words.center(_CARD), "dim")


def _side_by_side(columns: Sequence[Sequence[Text]], width: int) -> Iterator[Text]:
    for *cells, last in zip(*columns, strict=True):
        yield Text.assemble(*(Text.assemble(cell, " " * (width - cell.cell_len)) for cell in cells), last)
