"""The lab's sentences and numbers, in one language."""

from collections.abc import Mapping
from typing import Any

from schrum.locales import say


class Voice:
    def __init__(self, language: str) -> None:
        self.language = language
        self._marks = {ord(","): self("lab.number.thousands"), ord("."): self("lab.number.point")}

    def __call__(self, key: str, /, **values: object) -> str:
        return say(self.language, key, **values)

    def number(self, value: float, digits: int = 0, sign: str = "") -> str:
        return f"{value:{sign}z,.{digits}f}".translate(self._marks)

    def percent(self, share: float, digits: int = 0) -> str:
        return self("lab.number.percent", value=self.number(100 * share, digits))

    def share(self, share: Mapping[str, Any], digits: int) -> str:
        """A share with its interval."""
        low, high = (self.number(100 * share[end], digits) for end in ("low", "high"))
        return self("lab.number.interval", value=self.percent(share["share"], digits), low=low, high=high)
