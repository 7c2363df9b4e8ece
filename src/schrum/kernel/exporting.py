"""Compiles a way to play many games into a C function that needs nothing of Numba or Python."""

from typing import Any

import numba
from llvmlite import binding as llvm  # type: ignore[import-untyped]

from schrum.engine.moves import MOST_SEATS
from schrum.kernel.game import GAME
from schrum.kernel.outcomes import ROWS


def exported(play: Any, name: str, machine: Any) -> Any:
    """An LLVM module that offers this one function."""
    function = _as_c_function(play)
    module = llvm.parse_assembly(function.inspect_llvm())
    for other in module.functions:
        if other.name == function.native_name:
            other.name = name
        elif not other.is_declaration:
            other.linkage = "internal"
    # Now the optimiser sees that nothing raises or counts references, and drops the code for that.
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=1))
    passes.getModulePassManager().run(module, passes)
    return module


def stands_alone(module: Any) -> bool:
    return all(function.name.startswith("llvm.") for function in module.functions if function.is_declaration)


def _as_c_function(play: Any) -> Any:
    nb: Any = numba
    carray, pointer = nb.carray, nb.types.CPointer

    def call(games: Any, bots: Any, seed: Any, first: Any, outcomes: Any, count: int) -> None:
        play(carray(games, 2), carray(bots, MOST_SEATS), seed, first, carray(outcomes, (int(ROWS), count)))

    games, bots, outcomes = pointer(nb.from_dtype(GAME)), pointer(nb.int8), pointer(nb.int32)
    signature = nb.void(games, bots, nb.uint64, nb.uint64, outcomes, nb.int64)
    return nb.cfunc(signature, error_model="numpy")(call)
