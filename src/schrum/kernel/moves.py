"""What a move does, and how a game ends."""

from typing import Any

from schrum.kernel.compiling import piece
from schrum.kernel.game import BLOCKED, CENTRE, FINISHED, NO_CARD, PASS, TURN, Game
from schrum.kernel.legal import fits_reserve, has_card_to_turn, held, reserve_build, reserve_top

ACES = 0b1111


@piece
def play(game: Game, move: int) -> None:
    """Make a legal move."""
    game.moves += 1
    if move == TURN:
        _turn(game)
    elif move == PASS or _put_down(game, move >> 4, move & 15):
        _end_turn(game)


@piece
def place_of(game: Game, seat: int) -> Any:
    """A seat's place, from 1, in a game that has ended."""
    if game.went_out[seat]:
        return game.went_out[seat]
    place = 1
    for other in range(game.seats):
        place += held(game, other) < held(game, seat)
    return place


@piece
def _turn(game: Game) -> None:
    own = game.mover
    if game.talon_size[own] == 0:
        size = game.reserve_size[own]
        for index in range(size):
            game.talon[own, size - 1 - index] = game.reserve[own, index]
        game.talon_size[own], game.reserve_size[own] = size, 0
    game.talon_size[own] -= 1
    game.turned, game.has_turned = game.talon[own, game.talon_size[own]], True


@piece
def _put_down(game: Game, card: int, target: int) -> Any:
    """Build, sneak or keep a card, and say whether that ends the turn."""
    own, was_turned = game.mover, card == game.turned
    if was_turned:
        game.turned = NO_CARD
    else:
        _take_from_reserve(game, card)
    if target >= CENTRE:
        _build(game, card, target - CENTRE)
        turn_ends = card < 4 and was_turned and game.ace_ends_turn
    else:
        game.reserve[target, game.reserve_size[target]] = card
        game.reserve_size[target] += 1
        game.sneaks += target != own
        turn_ends = target == own
    if held(game, own) == 0:
        game.seats_out += 1
        game.went_out[own] = game.seats_out
        return True
    return turn_ends


@piece
def _take_from_reserve(game: Game, card: int) -> None:
    own = game.mover
    game.reserve_size[own] -= 1
    index = game.reserve_size[own]
    lifted = game.reserve[own, index]
    while lifted != card:
        index -= 1
        lifted, game.reserve[own, index] = game.reserve[own, index], lifted


@piece
def _build(game: Game, card: int, pile: int) -> None:
    wants = game.pile_wants
    wants[pile] = game.on_centre[card]
    game.idle_turns = 0
    if card < 4 or wants[pile] == 0:
        game.piles_opened += card < 4
        unfinished = 0
        for opened in range(game.piles_opened):
            unfinished += wants[opened] != 0
        if game.piles_opened < 4 and unfinished < game.centre_piles:
            wants[game.piles_opened] = ACES
    game.wanted = wants[0] | wants[1] | wants[2] | wants[3]


@piece
def _end_turn(game: Game) -> None:
    game.has_turned = False
    game.turns += 1
    game.idle_turns += 1
    if game.seats_out >= (1 if game.first_out else game.seats - 1):
        game.end = FINISHED
    elif game.idle_turns >= game.pack * game.seats or _all_stuck(game):
        game.end = BLOCKED
    while True:
        game.mover = game.mover + 1 if game.mover + 1 < game.seats else 0
        if not game.went_out[game.mover]:
            return


@piece
def _all_stuck(game: Game) -> bool:
    if game.turn_over or game.any_card:  # Then somebody can always turn or build.
        return False
    for seat in range(game.seats):
        if has_card_to_turn(game, seat) or reserve_build(game, seat) != NO_CARD:
            return False
        if game.sneak_from_reserve and game.reserve_size[seat] > 0:
            for other in range(game.seats):
                if other != seat and fits_reserve(game, reserve_top(game, seat), other):
                    return False
    return True
