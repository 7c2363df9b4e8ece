"""Bare `schrum`."""


def launch() -> None:
    """Schrum-Schrum and Alte Jungfer, two old German card games."""
