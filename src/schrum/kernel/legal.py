"""What fits where, and the legal moves in the engine's order."""

from typing import Any

from schrum.kernel.compiling import piece
from schrum.kernel.game import CENTRE, NO_CARD, PASS, TURN, Game


@piece
def held(game: Game, seat: int) -> Any:
    in_hand = seat == game.mover and game.turned != NO_CARD
    return game.talon_size[seat] + game.reserve_size[seat] + in_hand


@piece
def reserve_top(game: Game, seat: int) -> Any:
    """The top card of a reserve that is not empty."""
    return game.reserve[seat, game.reserve_size[seat] - 1]


@piece
def fits_centre(game: Game, card: int) -> Any:
    return game.wanted >> card & 1 != 0


@piece
def fits_pile(game: Game, card: int, pile: int) -> Any:
    return game.pile_wants[pile] >> card & 1 != 0


@piece
def fits_reserve(game: Game, card: int, seat: int) -> Any:
    return game.reserve_size[seat] > 0 and game.on_reserve[reserve_top(game, seat)] >> card & 1 != 0


@piece
def deepest_in_play(game: Game, seat: int) -> Any:
    """The index of the lowest reserve card that its owner may build."""
    if game.any_card and game.talon_size[seat] == 0 and game.turned == NO_CARD:
        return 0
    return max(game.reserve_size[seat] - 1, 0)


@piece
def reserve_build(game: Game, seat: int) -> Any:
    """The card nearest the top that a seat can build from its reserve, or `NO_CARD`."""
    for index in range(game.reserve_size[seat] - 1, deepest_in_play(game, seat) - 1, -1):
        if fits_centre(game, game.reserve[seat, index]):
            return game.reserve[seat, index]
    return NO_CARD


@piece
def has_card_to_turn(game: Game, seat: int) -> Any:
    return game.talon_size[seat] > 0 or (game.turn_over and game.reserve_size[seat] > 0)


@piece
def may_turn(game: Game) -> Any:
    """Whether a mover without a turned card may turn one."""
    return has_card_to_turn(game, game.mover) and not (game.has_turned and game.one_card_per_turn)


@piece
def may_pass(game: Game) -> Any:
    """Whether a mover without a turned card may stop."""
    if game.must_build and reserve_build(game, game.mover) != NO_CARD:
        return False
    return game.has_turned or not has_card_to_turn(game, game.mover)


@piece
def list_legal(game: Game) -> Any:
    """Fill `game.legal`, and say how many moves it holds."""
    own, turned = game.mover, game.turned
    game.legal_count = 0
    for index in range(game.reserve_size[own] - 1, deepest_in_play(game, own) - 1, -1):
        _list_builds(game, game.reserve[own, index])
    may_keep = turned != NO_CARD and not (game.must_build and fits_centre(game, turned))
    if turned != NO_CARD:
        _list_builds(game, turned)
    if may_keep:
        _list_sneaks(game, turned)
    if game.sneak_from_reserve and game.reserve_size[own] > 0:
        _list_sneaks(game, reserve_top(game, own))
    if may_keep:
        _list(game, 16 * turned + own)
    if turned == NO_CARD and may_turn(game):
        _list(game, TURN)
    if turned == NO_CARD and may_pass(game):
        _list(game, PASS)
    return game.legal_count


@piece
def _list_builds(game: Game, card: int) -> None:
    if fits_centre(game, card):
        for pile in range(4):
            if fits_pile(game, card, pile):
                _list(game, 16 * card + CENTRE + pile)


@piece
def _list_sneaks(game: Game, card: int) -> None:
    for seat in range(game.seats):
        if seat != game.mover and fits_reserve(game, card, seat):
            _list(game, 16 * card + seat)


@piece
def _list(game: Game, move: int) -> None:
    game.legal[game.legal_count] = move
    game.legal_count += 1
