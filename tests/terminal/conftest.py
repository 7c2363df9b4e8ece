import pytest


@pytest.fixture(autouse=True)
def _scratch_folder(tmp_path, monkeypatch):
    """A game that stops is saved in the working folder."""
    monkeypatch.chdir(tmp_path)
