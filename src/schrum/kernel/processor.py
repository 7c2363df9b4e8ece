"""The processor that code is compiled for."""

import os
from contextlib import suppress
from functools import cache

from llvmlite import binding as llvm  # type: ignore[import-untyped]


@cache
def processor() -> tuple[str, str]:
    """Its name and its features, as LLVM spells them. Numba's two settings can choose another."""
    if name := os.environ.get("NUMBA_CPU_NAME"):
        return name, os.environ.get("NUMBA_CPU_FEATURES", "")
    features = ""
    with suppress(RuntimeError):  # Not every system tells.
        features = llvm.get_host_cpu_features().flatten()
    return llvm.get_host_cpu_name(), features


def register_bytes() -> int:
    """The width of its vector registers. LLVM takes wider truth values apart, at ten times the cost."""
    features = processor()[1].split(",")
    return 64 if "+avx512bw" in features else 32 if "+avx2" in features else 16
