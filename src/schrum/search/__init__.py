"""Looking ahead: the master bot and the exact solver. Only the names listed here are public."""

from schrum.search.bot import master
from schrum.search.proofs import BudgetError
from schrum.search.solver import Solution, solve

__all__ = ["BudgetError", "Solution", "master", "solve"]
