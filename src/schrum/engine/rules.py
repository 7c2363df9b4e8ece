"""The named games and the house rules. Rules are data: no code asks for a game's name."""

from dataclasses import dataclass, field
from typing import Literal

from schrum.engine.fits import Fits, fits_for
from schrum.engine.moves import MOST_SEATS
from schrum.errors import SchrumError, quote, unknown

Value = bool | int | str

CHOICES: dict[str, tuple[Value, ...]] = {
    "pack": (32, 52),
    "order": ("ascending", "descending"),
    "follow_suit": (True, False),
    "sneak": ("rank", "next", "off"),
    "one_card_per_turn": (True, False),
    "empty_talon": ("turn-over", "any-card", "top-card"),
    "ending": ("first-out", "last-holding"),
    "centre_piles": (1, 2, 3, 4),
    "must_build": (True, False),
    "ace_ends_turn": (True, False),
    "sneak_from_reserve": (True, False),
    "any_table_size": (True, False),
}

_FEDER: dict[str, Value] = {
    "pack": 32,
    "order": "ascending",
    "follow_suit": False,
    "sneak": "rank",
    "one_card_per_turn": False,
    "empty_talon": "turn-over",
    "ending": "first-out",
    "centre_piles": 4,
    "must_build": True,
    "ace_ends_turn": True,
    "sneak_from_reserve": False,
    "any_table_size": False,
}
_GOEOECK: dict[str, Value] = {
    **_FEDER,
    "pack": 52,
    "order": "descending",
    "follow_suit": True,
    "sneak": "next",
    "ending": "last-holding",
}
_MUELLER: dict[str, Value] = {
    **_GOEOECK,
    "one_card_per_turn": True,
    "empty_talon": "any-card",
    "ace_ends_turn": False,
}

_ANY_SIZE = tuple(range(2, MOST_SEATS + 1))
_NAMED_GAMES: dict[str, tuple[dict[str, Value], tuple[int, ...]]] = {
    "schrum-schrum": (_FEDER, (2, 4)),
    "schrum-schrum-sequence": (_FEDER | {"sneak": "next"}, (2, 4)),
    "alte-jungfer": (_GOEOECK, _ANY_SIZE[1:]),
    "alte-jungfer-mueller": (_MUELLER, _ANY_SIZE[1:]),
}
GAMES = tuple(_NAMED_GAMES)


@dataclass(frozen=True, init=False, repr=False, slots=True)
class Rules:
    """A named game with any house rules: `Rules("alte-jungfer", pack=32)`."""

    game: str
    pack: int
    order: Literal["ascending", "descending"]
    follow_suit: bool
    sneak: Literal["rank", "next", "off"]
    one_card_per_turn: bool
    empty_talon: Literal["turn-over", "any-card", "top-card"]
    ending: Literal["first-out", "last-holding"]
    centre_piles: int
    must_build: bool
    ace_ends_turn: bool
    sneak_from_reserve: bool
    any_table_size: bool
    fits: Fits = field(compare=False)

    def __init__(self, game: str = GAMES[0], /, **house_rules: Value) -> None:
        if game not in GAMES:
            raise unknown("unknown-game", game, GAMES)
        for name, value in house_rules.items():
            _check(name, value)
        for name, value in ({"game": game} | _NAMED_GAMES[game][0] | house_rules).items():
            object.__setattr__(self, name, value)
        object.__setattr__(self, "fits", fits_for(self.pack, self.order, self.follow_suit, self.sneak))

    @property
    def house_rules(self) -> dict[str, Value]:
        """The values that differ from the named game's."""
        usual = _NAMED_GAMES[self.game][0]
        return {name: getattr(self, name) for name in CHOICES if getattr(self, name) != usual[name]}

    @property
    def sequence(self) -> tuple[str, ...]:
        """The ranks in the order of building."""
        return self.fits.sequence

    @property
    def table_sizes(self) -> tuple[int, ...]:
        return _ANY_SIZE if self.any_table_size else _NAMED_GAMES[self.game][1]

    def check_players(self, players: int) -> None:
        if type(players) is not int or players not in _ANY_SIZE:
            raise SchrumError("players-range", given=quote(players), game=self.game, sizes=self.table_sizes)
        if players not in self.table_sizes:
            raise SchrumError("table-size", given=players, game=self.game, sizes=self.table_sizes)

    def __repr__(self) -> str:
        changes = "".join(f", {name}={value!r}" for name, value in self.house_rules.items())
        return f"Rules({self.game!r}{changes})"

    def __reduce__(self) -> tuple[object, ...]:
        return _restore, (self.game, self.house_rules)


def _restore(game: str, house_rules: dict[str, Value]) -> Rules:
    return Rules(game, **house_rules)


def as_rules(rules: Rules | str) -> Rules:
    return rules if isinstance(rules, Rules) else Rules(rules)


def read_rules(game: str, house_rules: list[str] | None) -> Rules:
    """The rules from typed words, such as `alte-jungfer` and `["pack=32"]`."""
    return Rules(game.strip().lower(), **dict(map(read_rule, house_rules or [])))


def read_rule(text: str) -> tuple[str, Value]:
    name, equals, word = (part.strip() for part in text.lower().partition("="))
    if not equals:
        raise SchrumError("rule-form", given=quote(text))
    return name, next((value for value in CHOICES.get(name, ()) if str(value).lower() == word), word)


def _check(name: str, value: object) -> None:
    if name not in CHOICES:
        raise unknown("unknown-rule", name, CHOICES)
    # Python holds True equal to 1, and 32.0 to 32.
    if type(value) is not type(CHOICES[name][0]) or value not in CHOICES[name]:
        raise unknown("unknown-value", value, CHOICES[name], rule=name)
