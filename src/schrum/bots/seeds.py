"""A bot's chance depends on the game and the move's number alone, so restarts and batches change nothing."""

from schrum.engine.chance import GOLDEN, MASK, Chance, mix


def game_seed(seed: int, deal: int) -> int:
    """The bots' seed for one deal of a run with `--seed`."""
    return mix(mix(seed + GOLDEN & MASK) ^ deal)


def chance_for(seed: int, moves_played: int) -> Chance:
    return Chance(mix(seed + (moves_played + 1) * GOLDEN & MASK))
