import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import get_args

import pytest

from schrum import Rules, SchrumError
from schrum.tables import actions, database, entries
from schrum.tables.hall import Hall
from schrum.tables.snapshots import snapshot
from schrum.tables.store import Store

HERE = Path(__file__).parent


def run_sql(folder, script):
    with closing(sqlite3.connect(folder / database.FILE)) as connection:
        connection.executescript(script)


async def seated_room(hall):
    room = await hall.open(actions.open_table(Rules(), ["human", "human"], "host"))
    for seat in 1, 2:
        await room.commit(actions.sit_down(room.table, seat, "Oma", None, None)[0])
    return room


def test_data_of_schema_version_1_still_opens(tmp_path):
    """The two files were written by the first release. They are never made again."""
    run_sql(tmp_path, (HERE / "version-1.sql").read_text("utf-8"))
    kinds = set()
    with closing(database.claim(tmp_path)), closing(Store(tmp_path)) as store:
        for table_id, expected in json.loads((HERE / "version-1.json").read_bytes()).items():
            _, table, history = store.load(table_id)
            seen = json.loads(snapshot(table))
            assert {key: seen[key] for key in expected} == expected
            kinds |= set(map(type, history))
    assert kinds == set(get_args(entries.Entry))


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("PRAGMA journal_mode = WAL; PRAGMA user_version = 2", "newer release"),
        ("CREATE TABLE x (x)", "not a database of"),
    ],
)
def test_data_that_is_newer_or_not_ours_is_refused_untouched(tmp_path, script, message):
    run_sql(tmp_path, script)
    before = (tmp_path / database.FILE).read_bytes()
    with pytest.raises(SchrumError, match=message):
        database.claim(tmp_path)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [before]


def test_a_file_in_place_of_the_folder_or_the_database_is_named(tmp_path):
    (tmp_path / database.FILE).write_text("Dear Oma, " * 100)
    for folder in tmp_path, tmp_path / database.FILE:
        with pytest.raises(SchrumError, match="Cannot use the data folder"):
            database.claim(folder)


def test_waiting_moves_share_one_commit(tmp_path):
    async def play():
        async with Hall(tmp_path) as hall:
            rooms, statements = [await seated_room(hall) for _ in range(10)], []
            await hall.journal.write(lambda store: store.connection.set_trace_callback(statements.append))
            await asyncio.gather(*(room.commit(entries.Moved(1, "turn")) for room in rooms))
            return statements.count("COMMIT")

    assert asyncio.run(play()) == 1


def test_a_damaged_table_does_not_fail_the_others_in_its_commit(tmp_path):
    async def play():
        async with Hall(tmp_path) as hall:
            rooms = [await seated_room(hall) for _ in range(3)]
            run_sql(tmp_path, "INSERT INTO entries VALUES (2, 4, 'stray')")
            moves = (room.commit(entries.Moved(1, "turn")) for room in rooms)
            await asyncio.gather(*moves, return_exceptions=True)
            return [room.table.version for room in rooms]

    assert asyncio.run(play()) == [4, 3, 4]


def test_a_move_that_waited_while_its_seat_was_freed_is_refused(tmp_path):
    async def play():
        async with Hall(tmp_path) as hall:
            room = await hall.open(actions.open_table(Rules(), ["human", "sharp"], "host"))
            entry, token = actions.sit_down(room.table, 1, "Oma", None, None)
            await room.commit(entry)
            freeing = room.act("host", lambda _: entries.Freed(1))
            moving = room.act(token, lambda role: actions.move(room.table, room.history, role, 3, "turn"))
            return await asyncio.gather(freeing, moving, return_exceptions=True)

    assert asyncio.run(play())[1].code == "bad-token"


@pytest.mark.parametrize("target", [".", database.FILE, f"{database.FILE}-wal", "missing/copy"])
def test_a_backup_goes_nowhere_that_it_would_do_harm(tmp_path, target):
    database.claim(tmp_path).close()
    with pytest.raises(SchrumError, match="Cannot write"):
        database.back_up(tmp_path, tmp_path / target)
    assert database.exists(tmp_path)
