import subprocess
import sys

import pytest

from schrum.kernel import cache, machine_code


@pytest.fixture
def kernel(tmp_path, monkeypatch):
    """A kernel of three files, and a cache of its own."""
    (tmp_path / "whole.py").write_text("from schrum.kernel.part import piece")
    (tmp_path / "part.py").write_text("piece = 1")
    (tmp_path / "other.py").write_text("")
    monkeypatch.setattr(cache, "_KERNEL", tmp_path)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path


def test_a_change_to_an_imported_file_gives_a_new_folder_and_one_to_another_file_does_not(kernel):
    before = cache.cache_folder("whole")
    (kernel / "other.py").write_text("changed = True")
    assert cache.cache_folder("whole") == before
    (kernel / "part.py").write_text("piece = 2")
    assert cache.cache_folder("whole") != before


def test_a_folder_that_cannot_be_written_is_passed_over(kernel, monkeypatch):
    (kernel / "cache").write_text("A file is in the way.")
    monkeypatch.setattr(cache.platformdirs, "user_cache_dir", lambda name: kernel / "home")
    assert cache.cache_folder("whole").is_relative_to(kernel / "home")
    monkeypatch.setattr(cache.platformdirs, "user_cache_dir", lambda name: kernel / "cache")
    assert cache.cache_folder("whole") is None


@pytest.mark.slow
def test_a_later_run_needs_neither_numba_nor_a_file_in_the_package():
    machine_code.load("abreast")
    program = (
        "import sys; from schrum.lab import simulate; found = simulate('schrum-schrum', games=1000);"
        "print(found.backend, found.moves, 'numba' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == [
        "kernel",
        "112809",
        "False",
    ]
    assert not machine_code._file("abreast").is_relative_to(cache._KERNEL.parent)


@pytest.mark.slow
def test_damaged_code_is_never_loaded(tmp_path, monkeypatch):
    machine_code.load("abreast")
    code = machine_code._file("abreast").read_bytes()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    for stored, usable in (code, True), (code[:-1], False), (b"", False):
        machine_code._file("abreast").write_bytes(stored)
        assert machine_code.is_compiled("abreast") == usable
