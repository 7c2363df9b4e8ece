"""A picture of the table, drawn from the public view."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.text import Text

from schrum.engine.cards import Card, Pile
from schrum.engine.view import View
from schrum.terminal.screen import Screen

_WIDEST = 60
_ROOM_FOR_FACES = 40, 12  # Columns, and rows beside the seats' own.
_CARD, _COLUMN = 5, 7


def show_board(screen: Screen, view: View, names: Sequence[str]) -> None:
    for line in board(screen, view, names):
        screen.write(line)


def board(screen: Screen, view: View, names: Sequence[str]) -> list[Text]:
    columns, rows = _ROOM_FOR_FACES
    roomy = screen.width >= columns and screen.console.height >= rows + len(names)
    centre = _centre_as_faces if roomy and screen.console.is_terminal else _centre_in_words
    return [*_title(screen, view), *centre(screen, view), *_seats(screen, view, names)]


def _title(screen: Screen, view: View) -> list[Text]:
    dash, width = screen.sign("─", "-"), min(screen.width, _WIDEST)
    title = screen.text("terminal.board.centre", sequence=screen.sequence(view.rules))
    if title.cell_len + 2 <= width:
        title = Text.assemble(f"{dash} ", title, " ", dash * (width - title.cell_len - 3))
    title.rstrip()
    title.style = "dim"
    return screen.lines(title)


def _centre_in_words(screen: Screen, view: View) -> list[Text]:
    tops = [
        Text.assemble(f"c{number}:", _chip(screen, pile[-1])) for number, pile in enumerate(view.centre, 1)
    ]
    lines = screen.lines(Text(" ").join(tops or [Text("-")]), lead="  ")
    if view.turned:
        turned = Text.assemble(screen.text("terminal.board.turned"), ": ", _chip(screen, view.turned))
        lines += screen.lines(turned, lead="  ")
    return lines


def _centre_as_faces(screen: Screen, view: View) -> Iterator[Text]:
    columns = [
        [
            Text(f"{number:^{_CARD}}", "dim"),
            *_face(screen, pile[-1] if pile else None),
            _wanted(screen, view, pile),
        ]
        for number, pile in zip_longest(range(1, 5), view.centre, fillvalue=())
    ]
    if view.turned:
        columns.append([screen.text("terminal.board.turned"), *_face(screen, view.turned), Text()])
    for row in zip(*columns, strict=True):
        yield Text.assemble("  ", *(_padded(cell, _COLUMN) for cell in row))


def _face(screen: Screen, card: Card | None) -> list[Text]:
    if card and screen.coloured:
        rank, suit, style = screen.rank(card.rank), screen.suit(card.suit), screen.card(card).style
        return [Text(row, style) for row in (rank.ljust(_CARD), suit.center(_CARD), rank.rjust(_CARD))]
    top, middle, bottom = screen.sign("┌───┐ │{}│ └───┘", "+---+ |{}| +---+").split()
    inside = screen.card(card).plain if card else ""
    return [Text(row, "dim") for row in (top, middle.format(inside.rjust(3)), bottom)]


def _wanted(screen: Screen, view: View, pile: Pile) -> Text:
    """What the pile takes next. Ace to Seven is not counting order, so it is worth showing."""
    if not pile:
        return Text()
    cards = view.rules.fits.on_centre[pile[-1]]
    if not cards:
        return Text.assemble(screen.text("terminal.board.complete"), style="dim")
    card = min(cards)
    wanted = screen.card(card).plain if view.rules.follow_suit else screen.rank(card.rank)
    return Text(f"{screen.sign('→', '>')} {wanted}".center(_CARD), "dim")


def _seats(screen: Screen, view: View, names: Sequence[str]) -> Iterator[Text]:
    talon, reserve = screen.text("terminal.board.talon"), screen.text("terminal.board.reserve")
    labels = [screen.plain(name) for name in names]
    # The talon's heading may reach back over the names, which have none.
    wanted = max(talon.cell_len - 5, *(label.cell_len for label in labels))
    room = min(wanted, screen.width - 9 - max(9, reserve.cell_len))
    heading = Text.assemble(" " * (room + 7 - talon.cell_len), talon, "  ", reserve, style="dim")
    yield from screen.lines(heading)
    for seat, label in enumerate(labels, 1):
        moves = seat == view.to_move
        label.truncate(max(room, 3), overflow="crop", pad=True)
        label.stylize("bold" if moves else "")
        lead = Text.assemble(screen.sign("► ", "> ") if moves else "  ", label)
        if seat in view.out:
            place = screen.text("terminal.board.out", place=view.out.index(seat) + 1)
            yield from screen.lines(place, lead=lead + " " * 7)
        else:
            yield from screen.lines(_reserve(screen, view, seat), lead=lead + f"{view.talons[seat - 1]:5}  ")


def _reserve(screen: Screen, view: View, seat: int) -> Text:
    """The top card and how many lie under it; or all, top first, where the mover may play any."""
    cards = view.reserves[seat - 1][::-1]
    if not cards:
        return Text("  -", "dim")
    if view.rules.empty_talon == "any-card" and seat == view.to_move and not view.talons[seat - 1]:
        return Text(" ").join([_chip(screen, cards[0]), *map(screen.card, cards[1:])])
    return Text.assemble(_chip(screen, cards[0]), (f" +{len(cards) - 1}" if cards[1:] else "", "dim"))


def _chip(screen: Screen, card: Card) -> Text:
    face = screen.card(card)
    return Text(f" {face.plain:>3} " if screen.coloured else f"[{face.plain}]", face.style)


def _padded(cell: Text, width: int) -> Text:
    return Text.assemble(cell, " " * (width - cell.cell_len))
