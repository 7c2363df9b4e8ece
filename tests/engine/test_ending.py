from tests.engine.arrange import after, arrange, legal


def test_a_player_who_builds_their_last_card_is_out_at_once():
    position = after(arrange(centre=["AS"], talons=["", "..."], turned="7H"), "7H:c1")
    assert position.result == ("finished", (1, 2))
    assert (position.to_move, legal(position)) == (None, [])


def test_a_sneak_can_be_the_last_card_too():
    assert after(arrange(talons=["", "..."], reserves=["", "9D"], turned="9H"), "9H:p2").out == (1,)


def test_the_turned_card_is_still_held():
    position = after(arrange(centre=["AS"], talons=["", "..."], reserves=["7C", ""], turned="KH"), "7C:c1")
    assert (position.out, position.held(1)) == ((), 1)


def test_turns_go_clockwise_and_skip_those_who_are_out():
    position = arrange("alte-jungfer", reserves=[""] * 5, out=[1, 5], to_move=4, turned="9H")
    assert after(position, "9H:p4").to_move == 2


def test_under_last_holding_play_goes_on_until_one_player_holds_cards():
    position = arrange("alte-jungfer", centre=["AS"], talons=["KS", "QS", "..."])
    position = after(position, "turn KS:c1")
    assert (position.out, position.to_move, position.result) == ((1,), 2, None)
    assert after(position, "turn QS:c1").result == ("finished", (1, 2, 3))


def test_those_who_are_out_are_placed_in_the_order_in_which_they_went_out():
    position = arrange("alte-jungfer", talons=["", "...", "", ""], out=[4, 1], to_move=3, turned="AS")
    assert after(position, "AS:c1").result.places == (2, 4, 3, 1)


def test_the_rest_are_placed_by_fewest_cards_and_equal_players_share_a_place():
    position = arrange(talons=["", "7C 8C", "7D", "7S"], reserves=["", "9C", "8D", "8S"], turned="AS")
    assert after(position, "AS:c1").result.places == (1, 4, 2, 2)


def test_the_game_is_blocked_when_nobody_can_turn_build_or_sneak():
    position = arrange(talons=["", ""], reserves=["AS", "KD"], turned="9H", empty_talon="top-card")
    assert after(position, "9H:p1").result == ("blocked", (2, 1))


def test_the_game_is_not_blocked_while_anyone_could_turn_build_or_sneak():
    def result(**table):
        return after(
            arrange(**{"talons": ["", ""], "empty_talon": "top-card", "turned": "9H"} | table), "9H:p1"
        ).result

    assert result(reserves=["", "KD"]) == ("blocked", (1, 1))
    assert result(reserves=["", "KD"], talons=["KS", ""]) is None
    assert result(reserves=["", "KD"], empty_talon="turn-over") is None
    assert result(reserves=["", "AD"]) is None
    assert result(reserves=["AS", "KD"], empty_talon="any-card") is None
    assert result(reserves=["", "9D"]) is not None
    assert result(reserves=["", "9D"], sneak_from_reserve=True) is None


def test_a_game_is_found_blocked_only_when_a_turn_ends():
    position = arrange(centre=["AS"], talons=["", ""], reserves=["KH 7C", "KD"], empty_talon="top-card")
    assert after(position, "7C:c1").result is None
    assert after(position, "7C:c1 pass").result == ("blocked", (1, 1))


def test_the_game_is_blocked_when_the_count_reaches_the_pack_times_the_seats():
    assert after(arrange(turned="9H", idle_turns=32 * 2 - 2), "9H:p1").result is None
    assert after(arrange(turned="9H", idle_turns=32 * 2 - 1), "9H:p1").result.end == "blocked"


def test_seats_that_are_out_still_count_toward_that_limit():
    table = {"out": [3], "turned": "9H"}
    assert after(arrange("alte-jungfer", idle_turns=52 * 3 - 2, **table), "9H:p1").result is None
    assert after(arrange("alte-jungfer", idle_turns=52 * 3 - 1, **table), "9H:p1").result.places[2] == 1


def test_every_build_sets_the_count_to_zero_and_a_sneak_does_not():
    position = arrange(centre=["AS"], reserves=["7C", "9D"], turned="9H", idle_turns=40)
    assert after(position, "7C:c1").idle_turns == 0
    assert after(position, "9H:p2").idle_turns == 40
    assert after(position, "7C:c1 9H:p1").idle_turns == 1


def test_going_out_on_the_last_turn_of_the_count_finishes_the_game():
    position = arrange(talons=["", "..."], reserves=["", "9D"], turned="9H", idle_turns=63)
    assert after(position, "9H:p2").result.end == "finished"
