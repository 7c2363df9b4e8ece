"""The folder for compiled code. It is never inside the package, which may be read-only."""

import hashlib
import os
import re
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs

_KERNEL = Path(__file__).parent


def cache_folder(*modules: str) -> Path | None:
    """A writable folder, named after these modules' source and all of the kernel that they import.

    Numba itself would notice a change to a function's own file only.
    """
    names = [module.rpartition(".")[2] for module in modules]
    digest = hashlib.sha256(b"".join(sorted(_sources(set(names)).values()))).hexdigest()[:16]
    for root in filter(None, [os.environ.get("NUMBA_CACHE_DIR"), platformdirs.user_cache_dir("schrum")]):
        folder = Path(root, "kernel", f"{names[0]}-{digest}")
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
            return folder
    return None


def _sources(waiting: set[str]) -> dict[str, bytes]:
    sources = {}
    while waiting:
        name = waiting.pop()
        sources[name] = source = (_KERNEL / f"{name}.py").read_bytes()
        waiting |= set(re.findall(r"from schrum\.kernel\.(\w+) import", source.decode())) - sources.keys()
    return sources
