"""Whole games, one after another: any rules, any simple bots, from a deal or from a position."""

from typing import Any

from numpy import uint64

from schrum.kernel.bots import play_on
from schrum.kernel.chance import Bits, game_seed, shuffle
from schrum.kernel.compiling import piece
from schrum.kernel.game import BLOCKED, NO_CARD, Game
from schrum.kernel.moves import ACES, place_of
from schrum.kernel.outcomes import FIRST, LAST, MOVES, SNEAKS, TURNS, WAS_BLOCKED, Outcomes


@piece
def play_singly(games: Any, bots: Any, seed: Bits, first: Bits, outcomes: Outcomes) -> None:
    """Fill the outcomes with games numbered from `first`. Each starts as `games[0]`, and runs in `games[1]`.

    If the start is an empty table, a game's number is that of its deal.
    """
    game = games[1]
    for index in range(outcomes.shape[1]):
        number = first + uint64(index)
        games[1] = games[0]
        if game.wanted == 0:
            _deal(game, number)
        play_on(game, bots, game_seed(seed, number))
        _note(game, outcomes, index)


@piece
def _deal(game: Game, number: Bits) -> None:
    shuffle(game.fresh_pack, game.pack, number)
    seat = (game.pack - 1) % game.seats
    for index in range(game.pack - 1, -1, -1):  # Backwards, since the first card dealt lies on top.
        game.talon[seat, game.talon_size[seat]] = game.fresh_pack[index]
        game.talon_size[seat] += 1
        seat = (seat if seat else game.seats) - 1
    game.turned = NO_CARD
    game.wanted = game.pile_wants[0] = ACES


@piece
def _note(game: Game, outcomes: Outcomes, index: int) -> None:
    first = last = worst = 0
    for seat in range(game.seats):
        place = place_of(game, seat)
        if place > worst:
            last, worst = 0, place
        first |= (place == 1) << seat
        last |= (place == worst) << seat
    outcomes[MOVES, index], outcomes[TURNS, index] = game.moves, game.turns
    outcomes[SNEAKS, index], outcomes[WAS_BLOCKED, index] = game.sneaks, game.end == BLOCKED
    outcomes[FIRST, index], outcomes[LAST, index] = first, last
