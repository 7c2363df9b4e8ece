"""Seeded random games under random house rules, for property tests."""

from itertools import islice

from schrum import GAMES, Chance, Rules, deal
from schrum.engine.rules import CHOICES


def random_table(chance):
    """Rules and a table size: a named game, with about half of its rules drawn anew."""
    changes = {name: chance.choice(values) for name, values in CHOICES.items() if chance.below(2)}
    rules = Rules(chance.choice(GAMES), **changes)
    return rules, chance.choice(rules.table_sizes)


def random_game(seed):
    """The moves of one random game, and its positions: the first, and one after each move."""
    chance = Chance(seed)
    rules, players = random_table(chance)
    moves, positions = [], [deal(rules, players, chance.next(), forehand=chance.below(players) + 1)]
    while positions[-1].legal:
        moves.append(chance.choice(positions[-1].legal))
        positions.append(positions[-1].play(moves[-1]))
    return moves, positions


def with_unseen_permuted(position, chance):
    """The same position with the unseen cards in other places. It does not rely on the view."""
    hidden = [seat not in position.turned_over for seat in range(1, len(position.talons) + 1)]
    pairs = list(zip(position.talons, hidden, strict=True))
    unseen = iter(chance.shuffled(card for talon, hide in pairs if hide for card in talon))
    return position._replace(
        talons=tuple(tuple(islice(unseen, len(talon))) if hide else talon for talon, hide in pairs)
    )
