"""A table's history. Each entry raises the version by one, and none is ever changed.

These are stored as JSON, so a tag or a field, once released, keeps its name and its meaning.
"""

from msgspec import Struct

from schrum.engine.rules import Value


class _Entry(Struct, frozen=True, omit_defaults=True, tag_field="kind", gc=False):
    pass


class Opened(_Entry, frozen=True, tag="opened"):
    """The first entry. Its game is either a deal's number or an uploaded record."""

    game: str
    rules: dict[str, Value]
    players: tuple[str, ...]
    host: str
    """The digest of the host's token."""
    seed: int
    pause_ms: int
    hints: bool
    known_deal: bool
    deal: int | None = None
    record: str | None = None


class SatDown(_Entry, frozen=True, tag="sat-down"):
    seat: int
    name: str
    holder: str
    """The digest of the seat's token."""
    salt: str
    avatar: str | None = None


class Moved(_Entry, frozen=True, tag="moved"):
    """A move, and by implication the forced passes of people after it."""

    seat: int
    move: str


class TookBack(_Entry, frozen=True, tag="took-back"):
    seat: int


class Rematched(_Entry, frozen=True, tag="rematched"):
    seed: int
    deal: int | None
    """None for the same deal again."""


class BotSeated(_Entry, frozen=True, tag="bot-seated"):
    seat: int
    bot: str


class Reclaimed(_Entry, frozen=True, tag="reclaimed"):
    seat: int


class Freed(_Entry, frozen=True, tag="freed"):
    seat: int


class HintsSet(_Entry, frozen=True, tag="hints-set"):
    hints: bool


Change = SatDown | Moved | TookBack | Rematched | BotSeated | Reclaimed | Freed | HintsSet
Entry = Opened | Change
