import pytest

from schrum import Rules
from tests.engine.arrange import after, arrange, legal

FULL_PILE = "AS 7H 8H 9H 10H JH QH KH"


@pytest.mark.parametrize(
    ("pack", "order", "sequence"),
    [
        (32, "ascending", "A 7 8 9 10 J Q K"),
        (52, "ascending", "A 2 3 4 5 6 7 8 9 10 J Q K"),
        (32, "descending", "A K Q J 10 9 8 7"),
        (52, "descending", "A K Q J 10 9 8 7 6 5 4 3 2"),
    ],
)
def test_the_sequence_always_starts_with_the_ace(pack, order, sequence):
    assert Rules(pack=pack, order=order).sequence == tuple(sequence.split())


def test_the_sequence_does_not_wrap_around():
    assert legal(arrange(centre=[FULL_PILE], turned="AD")) == ["AD:c2"]
    assert "AD:p2" not in legal(
        arrange(centre=["AS"], reserves=["", "KD"], turned="AD", sneak="next", centre_piles=1)
    )


def test_a_card_follows_the_rank_straight_before_it_in_any_suit():
    assert legal(arrange(centre=["AS"], turned="7H")) == ["7H:c1"]
    assert legal(arrange(centre=["AS"], turned="8S")) == ["8S:p1"]


def test_under_follow_suit_the_suits_must_match():
    assert legal(arrange(centre=["AS"], turned="7S", follow_suit=True)) == ["7S:c1"]
    assert legal(arrange(centre=["AS"], turned="7H", follow_suit=True)) == ["7H:p1"]


def test_an_ace_opens_a_new_pile():
    assert after(arrange(centre=["AS"], turned="AH"), "AH:c2").centre == (("AS",), ("AH",))


def test_an_ace_waits_while_as_many_piles_as_allowed_are_unfinished():
    assert legal(arrange(centre=["AS"], turned="AH", centre_piles=2)) == ["AH:c2"]
    assert legal(arrange(centre=["AS", "AD"], turned="AH", centre_piles=2)) == ["AH:p1"]


def test_a_finished_pile_keeps_its_number_and_makes_room():
    assert legal(arrange(centre=[FULL_PILE], turned="AH", centre_piles=1)) == ["AH:c2"]
    assert legal(arrange(centre=[FULL_PILE, "AH"], turned="7C", centre_piles=1)) == ["7C:c2"]


def test_a_card_fits_every_pile_whose_top_card_it_follows():
    assert legal(arrange(centre=["AS", "AD 7D", "AC"], turned="7H")) == ["7H:c1", "7H:c3"]


def test_an_empty_reserve_takes_nothing():
    assert legal(arrange(reserves=["", ""], turned="9H")) == ["9H:p1"]


def test_under_sneak_rank_a_card_fits_the_same_rank_whatever_the_suits():
    position = arrange(reserves=["", "9D", "8H", "9S KC"], turned="9H", follow_suit=True)
    assert legal(position) == ["9H:p2", "9H:p1"]


def test_under_sneak_next_a_card_fits_a_top_card_that_it_follows():
    reserves = ["", "9D", "8S", "8H"]
    assert legal(arrange(reserves=reserves, turned="9H", sneak="next")) == ["9H:p3", "9H:p4", "9H:p1"]
    assert legal(arrange(reserves=reserves, turned="9H", sneak="next", follow_suit=True)) == [
        "9H:p4",
        "9H:p1",
    ]


def test_under_sneak_off_no_reserve_takes_anything():
    assert legal(arrange(reserves=["", "9D", "8H", "10H"], turned="9H", sneak="off")) == ["9H:p1"]
