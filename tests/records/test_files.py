import errno
import os
import stat

import pytest

from schrum import Record, RecordError
from schrum.records.files import check_writable

OLD, NEW = (Record.dealt("schrum-schrum", 2, number) for number in (1, 2))


@pytest.fixture
def path(tmp_path):
    OLD.save(tmp_path / "game.json")
    return tmp_path / "game.json"


def fail_with(error):
    def fail(*_):
        raise error

    return fail


def test_saving_replaces_the_file_and_leaves_no_other(path):
    NEW.save(path)
    assert Record.load(path) == NEW
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("step", ["fsync", "replace"])
@pytest.mark.parametrize(
    ("fault", "seen", "message"),
    [
        (OSError(errno.ENOSPC, "full"), RecordError, "the disk is full"),
        (KeyboardInterrupt(), KeyboardInterrupt, None),
    ],
)
def test_a_save_that_is_cut_short_leaves_the_old_file_whole(path, monkeypatch, step, fault, seen, message):
    monkeypatch.setattr(os, step, fail_with(fault))
    with pytest.raises(seen, match=message):
        NEW.save(path)
    assert Record.load(path) == OLD
    assert list(path.parent.iterdir()) == [path]


def test_a_write_protected_file_is_left_alone(path, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # For root, no mode would protect it.
    with pytest.raises(RecordError, match="permission is denied"):
        NEW.save(path)
    assert Record.load(path) == OLD


def test_saving_keeps_the_files_mode_and_a_link_to_it(path):
    path.chmod(0o600)
    mode, link = stat.S_IMODE(path.stat().st_mode), path.with_name("link.json")
    link.symlink_to(path)
    NEW.save(link)
    assert (Record.load(path), stat.S_IMODE(path.stat().st_mode), link.is_symlink()) == (NEW, mode, True)


@pytest.mark.parametrize("use", [Record.load, NEW.save, check_writable], ids=["load", "save", "check"])
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (".", "it is a folder"),
        ("games/", "it is a folder"),
        ("nowhere/game.json", "no such file or folder"),
        ("game.json/inside.json", "where a folder should be"),
        ("nul\0.json", "no such file or folder"),
    ],
)
def test_a_bad_path_is_named_with_its_cause(path, use, name, cause):
    with pytest.raises(RecordError, match=cause) as refusal:
        use(f"{path.parent}/{name}")
    assert str(path.parent) in str(refusal.value)
    assert list(path.parent.iterdir()) == [path]


def test_checking_a_path_writes_nothing(path):
    check_writable(path)
    check_writable(path.with_name("other.json"))
    assert (Record.load(path), list(path.parent.iterdir())) == (OLD, [path])


def test_a_bad_record_is_named_by_its_file(path):
    path.write_text("{")
    with pytest.raises(RecordError, match=r"game\.json: Broken JSON at line 1"):
        Record.load(path)
