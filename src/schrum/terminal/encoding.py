"""Text for consoles that are not UTF-8."""

import codecs
import io
import sys
import unicodedata

PLAINLY = "schrum-plainly"
"""An error handler for `str.encode`, which writes the nearest plain letters."""

_SPELLINGS = {
    **dict(zip("äöüÄÖÜß", ("ae", "oe", "ue", "Ae", "Oe", "Ue", "ss"), strict=True)),
    **dict(zip("♣♦♥♠„“”‚‘’–—−×·", "CDHS\"\"\"'''---x-", strict=True)),
    "±": "+-",
}


def tolerate_any_console() -> None:
    """Let `print` take any text, whatever the encoding of the standard streams."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=PLAINLY)


def fitted(text: str, encoding: str) -> str:
    """The text as that encoding will show it."""
    return text.encode(encoding, PLAINLY).decode(encoding)


def _plain(character: str) -> str:
    unaccented = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _SPELLINGS.get(character) or unaccented or "?"


def _write_plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_plain, error.object[error.start : error.end])), error.end


codecs.register_error(PLAINLY, _write_plainly)
