"""How the kernel is compiled, and where the compiled code is kept."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from schrum.kernel.cache import cache_folder

F = TypeVar("F", bound=Callable[..., Any])

_OPTIONS: dict[str, Any] = {"error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}


def piece(function: F) -> F:
    """A function that melts into its compiled caller. It cannot allocate, and Python must not call it."""
    options: dict[str, Any] = {"forceinline": True, "no_cpython_wrapper": True}
    return cast(F, numba.njit(**options, **_OPTIONS)(function))


def entry(function: F) -> F:
    """A function that Python calls. It is cached on disk, lets go of the GIL, and cannot allocate."""
    folder = cache_folder(function.__module__)
    config: Any = numba.config
    # Numba reads this setting once for each function, so other users of Numba keep theirs.
    usual, config.CACHE_DIR = config.CACHE_DIR, str(folder)
    try:
        return cast(F, numba.njit(nogil=True, cache=folder is not None, **_OPTIONS)(function))
    finally:
        config.CACHE_DIR = usual
