"""What holds in every game, tried on seeded random moves under random house rules."""

from itertools import chain

import pytest

from schrum import GAMES, Chance, IllegalMoveError, Record, Rules, imagine, play
from schrum.engine.moves import ALL_MOVES
from tests.engine.games import random_game, with_unseen_permuted
from tests.engine.plain_rules import plain_legal


@pytest.fixture(scope="module")
def games():
    return [random_game(seed) for seed in range(50)]


def positions_of(games, every=1):
    return list(chain.from_iterable(positions for _, positions in games))[::every]


def test_no_card_is_lost_or_doubled(games):
    for position in positions_of(games):
        cards = [*chain(*position.talons, *position.reserves, *position.centre), position.turned]
        assert sorted(filter(None, cards)) == sorted(position.rules.fits.pack)


def test_every_game_ends_with_a_place_for_each_seat(games):
    for _, positions in games:
        assert not any(position.result for position in positions[:-1])
        places = positions[-1].result.places
        assert len(places) == len(positions[0].talons)
        assert all(place == 1 + sum(other < place for other in places) for place in places)
    assert {positions[-1].result.end for _, positions in games} == {"finished", "blocked"}


def test_the_listed_moves_are_those_of_the_rules_each_once(games):
    for position in positions_of(games):
        assert sorted(position.legal) == (sorted(plain_legal(position)) if position.to_move else [])


def test_every_listed_move_is_accepted(games):
    for position in positions_of(games, every=3):
        assert len({position, *map(position.play, position.legal)}) == 1 + len(position.legal)


@pytest.mark.slow
def test_every_other_move_is_refused_with_a_sentence_that_gives_no_card_away(games):
    def refusal(position, move):
        try:
            position.play(move)
        except IllegalMoveError as error:
            return str(error)
        pytest.fail(f"{move} was accepted in\n{position}")

    for position in positions_of(games, every=499):
        permuted = with_unseen_permuted(position, Chance(0))
        for move in set(ALL_MOVES) - set(position.legal):
            assert refusal(position, move) == refusal(permuted, move)


def test_a_record_replays_to_the_same_positions(games):
    for moves, positions in games:
        start = positions[0]
        record = Record.parse(str(Record(start.rules, start.talons, start.to_move, moves)))
        assert list(record.positions()) == positions


def test_permuting_unseen_cards_changes_no_view(games):
    changed = 0
    for number, position in enumerate(positions_of(games, every=7)):
        permuted = with_unseen_permuted(position, Chance(number))
        changed += permuted != position
        assert (permuted.view, permuted.to_json(), str(permuted)) == (
            position.view,
            position.to_json(),
            str(position),
        )
    assert changed > 300


def test_the_view_knows_exactly_the_cards_that_were_ever_turned(games):
    for _, positions in games[:15]:
        unseen = set(positions[0].rules.fits.pack)
        for position in positions:
            unseen.discard(position.turned)
            view = position.view
            assert set(view.unseen) == unseen
            assert unseen.isdisjoint(chain(*view.remembered))


def test_an_imagined_position_looks_like_its_view(games):
    for position in positions_of(games, every=11) + [positions[-1] for _, positions in games]:
        assert imagine(position.view, Chance(0)).view == position.view


@pytest.mark.parametrize("game", GAMES)
def test_no_named_game_is_blocked_even_by_players_who_stall(game):
    def stall(view, chance):
        return view.legal[-1]

    for number, players in enumerate(Rules(game).table_sizes):
        assert play(game, [stall] * players, deal=number).position.result.end == "finished"
