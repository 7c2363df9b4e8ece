"""Records: a game as its talons and moves, in a file that people can type."""
