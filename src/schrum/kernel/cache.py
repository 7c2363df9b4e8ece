"""The folder for compiled code. It is never inside the package, which may be read-only."""

import hashlib
import os
import re
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs

_KERNEL = Path(__file__).parent


def cache_folder(module: str) -> Path | None:
    """A writable folder, named after the module's source and all of the kernel that it imports.

    Numba itself would notice a change to the module's own file only.
    """
    name = module.rpartition(".")[2]
    digest = hashlib.sha256(b"".join(sorted(_sources(name).values()))).hexdigest()[:16]
    for root in filter(None, [os.environ.get("NUMBA_CACHE_DIR"), platformdirs.user_cache_dir("schrum")]):
        folder = Path(root, "kernel", f"{name}-{digest}")
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
            return folder
    return None


def _sources(name: str) -> dict[str, bytes]:
    sources, waiting = {}, {name}
    while waiting:
        name = waiting.pop()
        sources[name] = source = (_KERNEL / f"{name}.py").read_bytes()
        waiting |= set(re.findall(r"from schrum\.kernel\.(\w+) import", source.decode())) - sources.keys()
    return sources
