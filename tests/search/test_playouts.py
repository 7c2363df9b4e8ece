import pytest

from schrum import Chance, deal
from schrum.search import policy
from schrum.search.lookahead import clearly_better
from schrum.search.playouts import Style, on_engine
from tests.engine.arrange import arrange
from tests.engine.games import with_unseen_permuted
from tests.search.samples import centre_without, loose_game


@pytest.mark.slow
def test_the_kernel_plays_out_exactly_as_the_engine_does():
    from schrum.kernel.playouts import on_kernel

    for seed in range(250):
        chance = Chance(seed)
        players = chance.choice([2, 2, 2, 3, 4, 12])
        view = chance.choice(loose_game(seed, players)).view
        style = Style(careful=chance.below(2**players), slips=chance.choice([0, 8]))
        task = view, view.legal, style, chance.next(), chance.choice([0, 900])
        assert on_kernel(*task) == on_engine(*task), (seed, view.rules)


def test_the_policy_plays_legal_moves_and_peeks_at_no_unseen_card():
    departures = 0
    for seed in range(20):
        for position in loose_game(seed, 2 + seed % 2):
            if len(position.legal) > 1:
                move = policy.careful(position)
                assert move in position.legal
                assert move == policy.careful(with_unseen_permuted(position, Chance(seed)))
                departures += move != policy.obvious(position)
    assert departures > 50


def test_the_careful_player_holds_back_a_card_that_the_rival_is_waiting_for():
    position = arrange(centre=["AS"], reserves=["7D", "8H"], turned="KC")
    assert (policy.obvious(position), policy.careful(position)) == ("7D:c1", "KC:p1")


def test_the_careful_player_stops_before_a_card_that_the_rival_could_sneak_onto():
    position = arrange(talons=["KC ...", "KD ..."], turned_over=[1, 2], has_turned=True)
    assert (policy.obvious(position), policy.careful(position)) == ("turn", "pass")


def test_every_move_is_tried_on_the_same_shuffles():
    view = deal("schrum-schrum", 2, 0).view
    (first, second), _, done = on_engine(view, view.legal * 2, Style(0, 8), 1, 3000)
    assert first == second
    assert len(set(first)) > 1
    assert 3000 <= done < 4000


def test_a_lost_play_out_is_worth_more_when_the_luck_ran_out_early():
    def score(**piles):
        view = arrange(centre=centre_without("10C", "10D"), **piles).view
        [[score]], [[winner]], _ = on_engine(view, view.legal[:1], Style(0, 0), 0, 0)
        assert winner == 0b10
        return score

    lost = {"talons": ["KC KD", ""], "reserves": ["QC QD", "JD 10D JC 10C"]}
    assert score(**lost, turned_over=[1]) < 0 < score(**lost)


def test_going_out_scores_more_than_any_lead_in_a_blocked_game():
    out = arrange(centre=centre_without("KC", "KD"), talons=["", "KD"], turned="KC").view
    blocked = arrange(talons=["", "..."], turned="KC", must_build=False, idle_turns=63).view
    [[by_going_out]], [[winner]], _ = on_engine(out, out.legal[:1], Style(0, 0), 0, 0)
    [[by_blocking]], [[leader]], _ = on_engine(blocked, blocked.legal, Style(0, 0), 0, 0)
    assert winner == leader == 0b01
    assert by_going_out > by_blocking > 0


@pytest.mark.parametrize(
    ("ahead", "behind", "rounds", "clear"),
    [(30, 5, 100, True), (30, 20, 100, False), (5, 30, 100, False), (0, 0, 100, False), (10, 0, 10, False)],
)
def test_only_a_lead_beyond_the_sampling_error_is_clear(ahead, behind, rounds, clear):
    scores = [1] * ahead + [-1] * behind + [0] * (rounds - ahead - behind)
    assert clearly_better(scores, [0] * rounds, 3) is clear
