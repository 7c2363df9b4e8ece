"""Whole deals between `sharp` and `sleepy` bots, many games abreast and without a branch on any card."""

from typing import Any

from numpy import uint64

from schrum.kernel.bots import dozes
from schrum.kernel.chance import Bits, game_seed
from schrum.kernel.compiling import piece
from schrum.kernel.game import SLEEPY, Game
from schrum.kernel.hall import Hall, new_hall
from schrum.kernel.hall_cards import (
    NONE,
    all_stuck,
    build,
    card_at,
    close_gap,
    deal,
    fits_centre,
    hand_over,
    highest_fitting,
    of_seat,
    victim_of,
)
from schrum.kernel.lanes import LANES, Lanes, lane_numbers, small, some, truths, where, wide, write
from schrum.kernel.outcomes import FIRST, LAST, MOVES, SNEAKS, TURNS, WAS_BLOCKED, Outcomes


@piece
def play_abreast(games: Any, bots: Any, seed: Bits, first: Bits, outcomes: Outcomes) -> None:
    """Fill the outcomes, whose length is a multiple of `LANES`, with the deals from `first` on."""
    rules, hall = games[0], new_hall()
    for start in range(0, outcomes.shape[1], LANES):
        numbers = first + uint64(start) + lane_numbers()
        deal(rules, hall, numbers)
        _begin(hall, game_seed(seed, numbers))
        while some(hall.playing):
            _step(rules, hall, bots)
        _note(rules, hall, outcomes, start)


@piece
def _begin(hall: Hall, seed: Lanes) -> None:
    hall.seed, hall.playing = seed, truths(True)
    hall.turned = hall.has_turned = hall.blocked = truths(False)
    hall.mover = hall.seats_out = small(0)
    hall.first_out = small(NONE)
    hall.moves = hall.turns = hall.sneaks = hall.idle_turns = wide(0)


@piece
def _step(rules: Game, hall: Hall, bots: Any) -> None:
    """At each table the mover may turn a card, and then makes one other move."""
    top, talon_size = of_seat(rules, hall.top, hall.mover), of_seat(rules, hall.talon_size, hall.mover)
    spare, spare_slot = _reserve_build(rules, hall, top, talon_size)
    top_victim = victim_of(rules, hall, top, hall.mover) if rules.sneak_from_reserve else small(NONE)

    turns = hall.playing & ~hall.turned & ~(hall.has_turned & rules.one_card_per_turn)
    turns &= (talon_size > 0) | rules.turn_over
    turns &= _dozing(rules, hall, bots) | ((spare == NONE) & (top_victim == NONE))
    turns_over = turns & (talon_size == 0)
    _turn(rules, hall, turns, turns_over)

    # A dozing player leaves the reserve alone, unless nothing else is legal.
    dozing = _dozing(rules, hall, bots)
    looks = hall.playing & ~turns_over & (~dozing | (~hall.turned & (spare != NONE) & rules.must_build))
    builds_spare = looks & (spare != NONE)
    sneaks_top = looks & ~builds_spare & (top_victim != NONE)
    if some(sneaks_top & hall.turned):
        sneaks_top &= ~_can_get_rid_of_turned(rules, hall)

    from_reserve = builds_spare | sneaks_top
    card = _lift(rules, hall, from_reserve, where(builds_spare, spare, top), top)
    close_gap(rules, hall, builds_spare & (spare != top), spare_slot)
    turn_ends = _put_down(rules, hall, card, from_reserve, dozing)
    hall.moves += hall.playing
    _end_turn(rules, hall, turn_ends)


@piece
def _dozing(rules: Game, hall: Hall, bots: Any) -> Lanes:
    sleepy = truths(False)
    for seat in range(rules.seats):
        if bots[seat] == SLEEPY:
            sleepy |= hall.mover == seat
    return sleepy & dozes(hall.seed, hall.moves) if some(sleepy) else sleepy


@piece
def _reserve_build(rules: Game, hall: Hall, top: Lanes, talon_size: Lanes) -> tuple[Lanes, Lanes]:
    """The card that `sharp` would build from the reserve and, if it lies below the top, its place."""
    spare = where(fits_centre(rules, hall, top), top, NONE)
    digs = (talon_size == 0) & ~hall.turned & hall.playing & rules.any_card
    if not some(digs):
        return spare, small(NONE)
    card, slot = highest_fitting(rules, hall)
    return where(digs, card, spare), slot


@piece
def _turn(rules: Game, hall: Hall, turns: Lanes, turns_over: Lanes) -> None:
    hall.turned |= turns
    hall.has_turned |= turns
    hall.moves += turns
    for seat in range(rules.seats):
        own = hall.mover == seat
        hall.talon_size[seat] = where(own & turns_over, hall.held[seat], hall.talon_size[seat]) - (
            own & turns
        )
        hall.top[seat] = where(own & turns_over, NONE, hall.top[seat])


@piece
def _can_get_rid_of_turned(rules: Game, hall: Hall) -> Lanes:
    card = card_at(rules, hall, of_seat(rules, hall.front, hall.mover))
    return hall.turned & (fits_centre(rules, hall, card) | (victim_of(rules, hall, card, hall.mover) != NONE))


@piece
def _lift(rules: Game, hall: Hall, from_reserve: Lanes, spare: Lanes, top: Lanes) -> Lanes:
    """Take up the reserve's card, or else the turned one. Whoever has neither passes."""
    front, held = of_seat(rules, hall.front, hall.mover), of_seat(rules, hall.held, hall.mover)
    # One search serves both: it finds the reserve's second card, or the turned one.
    found = card_at(rules, hall, where(from_reserve, front + held - 2, front))
    lifts_turned, lifts_top = hall.turned & ~from_reserve, from_reserve & (spare == top)
    hall.turned &= from_reserve
    for seat in range(rules.seats):
        own = hall.mover == seat
        hall.front[seat] += own & lifts_turned
        hall.held[seat] -= own & (lifts_turned | from_reserve)
        bare = hall.held[seat] == hall.talon_size[seat] + hall.turned
        hall.top[seat] = where(own & lifts_top, where(bare, NONE, found), hall.top[seat])
    return where(from_reserve, spare, where(lifts_turned, found, NONE))


@piece
def _put_down(rules: Game, hall: Hall, card: Lanes, from_reserve: Lanes, dozing: Lanes) -> Lanes:
    """Build, sneak or keep the lifted card, and say where that ends the turn."""
    builds, victim = fits_centre(rules, hall, card), victim_of(rules, hall, card, hall.mover)
    sneaks = ~builds & ~dozing & (victim != NONE)
    target = where(builds | (card == NONE), NONE, where(sneaks, victim, hall.mover))
    build(rules, hall, builds, card)
    hall.sneaks += sneaks
    slot = small(0)
    for seat in range(rules.seats):
        takes = target == seat
        slot = where(takes, hall.front[seat] + hall.held[seat], slot)
        hall.top[seat] = where(takes, card, hall.top[seat])
        hall.held[seat] += takes
    hand_over(rules, hall, card, target, slot)
    return ~(builds | sneaks) | (builds & (card < 4) & ~from_reserve & rules.ace_ends_turn)


@piece
def _end_turn(rules: Game, hall: Hall, turn_ends: Lanes) -> None:
    goes_out = hall.playing & (of_seat(rules, hall.held, hall.mover) == 0)
    hall.first_out = where(goes_out & (hall.seats_out == 0), hall.mover, hall.first_out)
    hall.seats_out += goes_out
    turn_ends = goes_out | (hall.playing & turn_ends)
    hall.has_turned &= ~turn_ends
    hall.turns += turn_ends
    hall.idle_turns += turn_ends
    finished = hall.seats_out >= (1 if rules.first_out else rules.seats - 1)
    too_idle = hall.idle_turns >= rules.pack * rules.seats
    hall.blocked |= ~finished & (too_idle | all_stuck(rules, hall, turn_ends))
    hall.playing = ~(finished | hall.blocked)
    hall.mover = where(turn_ends, _next_seat(rules, hall), hall.mover)


@piece
def _next_seat(rules: Game, hall: Hall) -> Lanes:
    lowest, following = small(NONE), small(NONE)
    for seat in range(rules.seats - 1, -1, -1):
        holds = hall.held[seat] > 0
        lowest, following = where(holds, seat, lowest), where(holds & (hall.mover < seat), seat, following)
    return where(following == NONE, lowest, following)


@piece
def _note(rules: Game, hall: Hall, outcomes: Outcomes, start: int) -> None:
    fewest, most, first, last = small(127), small(0), wide(0), wide(0)
    for seat in range(rules.seats):
        held = hall.held[seat]
        fewest, most = where(held < fewest, held, fewest), where(held > most, held, most)
    for seat in range(rules.seats):
        leads = where(hall.seats_out > 0, hall.first_out == seat, hall.held[seat] == fewest)
        first |= where(leads, wide(1 << seat), 0)
        last |= where(hall.held[seat] == most, wide(1 << seat), 0)
    write(outcomes[MOVES], start, hall.moves)
    write(outcomes[TURNS], start, hall.turns)
    write(outcomes[SNEAKS], start, hall.sneaks)
    write(outcomes[WAS_BLOCKED], start, hall.blocked)
    write(outcomes[FIRST], start, first)
    write(outcomes[LAST], start, last)
