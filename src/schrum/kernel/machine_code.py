"""The two ways to play many games, kept on disk as machine code.

Importing Numba takes longer than a million games. So it only compiles: later runs load the code
with llvmlite alone, in a tenth of the time.
"""

import ctypes
import hashlib
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from threading import Lock
from typing import Any, Literal

from llvmlite import binding as llvm  # type: ignore[import-untyped]

from schrum.errors import RecordError
from schrum.kernel.cache import cache_folder
from schrum.kernel.processor import processor
from schrum.records.files import write_file

Way = Literal["singly", "abreast"]

_ADDRESS, _BITS = ctypes.c_void_p, ctypes.c_uint64
_SIGNATURE = ctypes.CFUNCTYPE(None, _ADDRESS, _ADDRESS, _BITS, _BITS, _ADDRESS, ctypes.c_int64)
_one_at_a_time = Lock()


def is_compiled(way: Way) -> bool:
    return _read(way) is not None


def load(way: Way) -> Any:
    """The function `play(games, bots, seed, first, outcomes, count)`, which takes arrays by address."""
    with _one_at_a_time:
        return _load(way)


@cache
def _load(way: Way) -> Any:
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), _machine())
    engine.add_object_file(llvm.ObjectFileRef.from_data(_read(way) or _compile(way)))
    engine.finalize_object()
    function: Any = _SIGNATURE(engine.get_function_address(way))
    function.engine = engine  # It owns the code's memory.
    return function


def _compile(way: Way) -> bytes:
    from schrum.kernel.exporting import exported, stands_alone

    module = exported(getattr(import_module(f"schrum.kernel.{way}"), f"play_{way}"), way, _machine())
    code: bytes = _machine().emit_object(module)
    if stands_alone(module) and (file := _file(way)):
        with suppress(RecordError):  # On a full disk, the next run compiles again.
            write_file(file, hashlib.sha256(code).digest() + code)
    return code


def _read(way: Way) -> bytes | None:
    """The cached code, unless it is missing or damaged."""
    with suppress(OSError):
        data = file.read_bytes() if (file := _file(way)) else b""
        if data[:32] == hashlib.sha256(data[32:]).digest():
            return data[32:]
    return None


def _file(way: Way) -> Path | None:
    # Machines with different processors may share one home folder.
    name = hashlib.sha256(repr((llvm.get_process_triple(), processor())).encode()).hexdigest()[:16]
    folder = cache_folder(way, "exporting", "machine_code")
    return folder and folder / f"{name}.o"


def _machine() -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    # As Numba does: the loader knows only these relocations.
    reloc = "static" if target.name.startswith("x86") else "pic" if "ppc" in target.name else "default"
    return target.create_target_machine(*processor(), opt=3, reloc=reloc, codemodel="jitdefault", jit=True)
