"""`schrum solve`."""

from typing import Annotated

import typer

from schrum.cli.options import Files, Json, Lang, language
from schrum.cli.output import complain, each_record, print_json
from schrum.errors import RecordError, printable
from schrum.records.record import Record
from schrum.search.proofs import BudgetError
from schrum.search.solver import BUDGET, solve

UNSOLVED = 3

Budget = Annotated[
    int,
    typer.Option(
        min=1, metavar="N", help="The most positions to visit for each file; a million need about 20 MB."
    ),
]


def command(files: Files, budget: Budget = BUDGET, as_json: Json = False, lang: Lang = None) -> None:
    """Find who wins with open cards and perfect play.

    For two players, from each record's last position. Exits with 3 if the budget is not enough.
    """
    unsolved = []

    def handle(file: str, record: Record) -> None:
        try:
            solution = solve(record.position, budget=budget)
        except BudgetError as error:
            named = RecordError("in-file", file=printable(file), cause=error.sentence)
            named.__cause__ = error
            complain(named, as_json, file=file)
            unsolved.append(file)
            return
        if as_json:
            print_json({"file": file, **solution.to_json()})
        else:
            from schrum.terminal.coaching import open_page, show_solution

            show_solution(open_page(language(), file, files), record, solution)

    each_record(files, as_json, handle)
    if unsolved:
        raise typer.Exit(UNSOLVED)
