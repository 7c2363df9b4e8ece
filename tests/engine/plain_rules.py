"""The table of moves, stated again slowly and literally, as a check on the engine's shortcuts."""


def follows(rules, card, top):
    is_next = rules.sequence.index(card.rank) == rules.sequence.index(top.rank) + 1
    return is_next and (card.suit == top.suit or not rules.follow_suit)


def builds(position, card):
    rules, centre = position.rules, position.centre
    if card.rank == "A":
        unfinished = sum(len(pile) < len(rules.sequence) for pile in centre)
        return {f"{card}:c{len(centre) + 1}"} if unfinished < rules.centre_piles else set()
    return {f"{card}:c{number}" for number, pile in enumerate(centre, 1) if follows(rules, card, pile[-1])}


def sneaks(position, card):
    rules = position.rules
    return {
        f"{card}:p{seat}"
        for seat, reserve in enumerate(position.reserves, 1)
        if seat != position.to_move and reserve
        if {"rank": card.rank == reserve[-1].rank, "next": follows(rules, card, reserve[-1])}.get(rules.sneak)
    }


def plain_legal(position):
    rules, seat, turned = position.rules, position.to_move, position.turned
    talon, reserve = position.talons[seat - 1], position.reserves[seat - 1]
    any_card = rules.empty_talon == "any-card" and not talon and not turned
    from_reserve = {
        move for card in (reserve if any_card else reserve[-1:]) for move in builds(position, card)
    }
    has_card_to_turn = talon or (rules.empty_talon == "turn-over" and reserve)

    moves = set(from_reserve)
    if rules.sneak_from_reserve and reserve:
        moves |= sneaks(position, reserve[-1])
    if turned:
        moves |= builds(position, turned)
        if not (rules.must_build and builds(position, turned)):
            moves |= sneaks(position, turned) | {f"{turned}:p{seat}"}
        return moves
    if has_card_to_turn and not (rules.one_card_per_turn and position.has_turned):
        moves.add("turn")
    if (position.has_turned or not has_card_to_turn) and not (rules.must_build and from_reserve):
        moves.add("pass")
    return moves
