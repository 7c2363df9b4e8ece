import pickle

from schrum import Chance, deal, imagine
from tests.engine.arrange import after, arrange


def test_a_card_is_unseen_until_it_is_first_turned():
    position = arrange(talons=["9H ...", "..."])
    assert len(position.view.unseen) == 32
    assert set(position.view.unseen) - set(after(position, "turn").view.unseen) == {"9H"}


def test_the_order_of_a_turned_over_reserve_is_remembered():
    view = after(arrange(talons=["", "..."], reserves=["9C KD 10H", ""]), "turn").view
    assert view.remembered == (("KD", "10H"), ())
    assert len(view.unseen) == view.talons[1] == 29


def test_imagined_positions_differ_in_their_unseen_cards_alone():
    view = deal("schrum-schrum", 2, 0).play("turn").view
    one, other = imagine(view, Chance(1)), imagine(view, Chance(2))
    assert one.view == other.view == view
    assert one.talons != other.talons


def test_a_position_is_an_immutable_hashable_value():
    position = deal("schrum-schrum", 2, 0)
    turned = position.play("turn")
    assert len({position, deal("schrum-schrum", 2, 0), turned, pickle.loads(pickle.dumps(turned))}) == 2


def test_a_position_prints_as_a_small_picture_without_its_unseen_cards():
    position = arrange(centre=["AS 7H"], talons=["8C 8D", "8H"], reserves=["", "KD 9C"], turned="10H")
    assert str(position).splitlines() == [
        "  centre  c1 7H",
        "> p1  [ 2]  -  turned 10H",
        "  p2  [ 1]  KD 9C",
    ]
