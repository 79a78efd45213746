"""A backup as one file."""

import json
import sqlite3
import zipfile
from contextlib import closing

import pytest

from coffeewidget.core.errors import BadInput
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.safekeeping.backups import automatic
from coffeewidget.store.safekeeping.layout import expected_layout
from tests.support import released
from tests.support.damage import Home, read_everything, told
from tests.support.engine import FakeSecrets, alerts

pytestmark = pytest.mark.anyio

ADDRESS = "ntfy://127.0.0.1/a-secret-topic"
WORDS = b'[processes]\nwashed = ["lavado especial"]\n'


def everything(home):
    tables = expected_layout().tables.keys() - {"replies", "app_state", "events", "channels"}
    return {table: sorted(home.run(f"SELECT * FROM {table}"), key=repr) for table in tables}


def files_of(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def repack(path, changes, method=zipfile.ZIP_DEFLATED):
    files = files_of(path) | changes
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, data in files.items():
            if data is not None:
                archive.writestr(name, data)


def edit_database(path, sql):
    unpacked = path.with_name("unpacked.db")
    unpacked.write_bytes(files_of(path)["coffeewidget.db"])
    with closing(sqlite3.connect(unpacked)) as database:
        database.executescript(sql)
    repack(path, {"coffeewidget.db": unpacked.read_bytes()})


@pytest.fixture
def file(home, tmp_path):
    path = tmp_path / "mine.coffeewidget"
    path.write_bytes(automatic(home.folder)[0].path.read_bytes())
    return path


async def test_trying_one_backup_after_another_keeps_what_was_there_first(home, file):
    [daily] = automatic(home.folder)
    async with home.engine() as engine:
        first, *_ = [await engine.backups.restore(file) for _ in range(5)]
    assert first.replaced.exists() and daily.path.exists()
    assert len(list(home.folder.backups.iterdir())) == 5


async def test_one_file_carries_everything_but_secrets_to_a_new_computer(home, tmp_path):
    (home.folder.dictionaries / "coffee").mkdir(parents=True)
    (home.folder.dictionaries / "coffee" / "café 2.0.toml").write_bytes(WORDS)
    secrets = FakeSecrets(firecrawl="fc-a-secret-key")
    home.run("UPDATE sources SET firecrawl = 1")
    async with home.engine(secrets=secrets) as engine:
        engine.settings.change({"history_days": 900})
        await engine.channels.add(ADDRESS, "My phone")
        saved = await engine.backups.back_up(tmp_path / "all")
    assert not any(b"a-secret" in data for data in files_of(saved.path).values())

    new = Home(tmp_path / "new")
    async with new.engine() as engine:
        restored = await engine.backups.restore(saved.path)
        assert str(restored.contents) == "1 roaster, 1 rule and 1 star"
        assert restored.missing_secrets == saved.secrets
        assert saved.secrets == ("the address of the channel “My phone”", "the Firecrawl key")
        assert engine.queries.channels()[0].error
        assert engine.settings.current.history_days == 900
        assert len(read_everything(engine)) == 5
    assert everything(new) == everything(home)
    assert new.counts() == home.counts()
    assert (new.folder.dictionaries / "coffee" / "café 2.0.toml").read_bytes() == WORDS

    async with home.engine(secrets=secrets) as engine:
        assert (await engine.backups.restore(saved.path)).missing_secrets == ()


async def test_what_a_restore_replaces_can_be_restored(home, file):
    words = home.folder.dictionaries / "coffee" / "mine.toml"
    words.parent.mkdir(parents=True)
    words.write_bytes(WORDS)
    async with home.engine() as engine:
        engine.products.star(3)
        engine.settings.change({"unit": "lb"})
        restored = await engine.backups.restore(file)
        assert (home.counts()["stars"], engine.settings.current.unit) == (1, "100g")
        assert not words.exists()
        assert alerts(await home.check(engine)) == []

        await engine.backups.restore(restored.replaced)
        assert (home.counts()["stars"], engine.settings.current.unit) == (2, "lb")
        assert words.read_bytes() == WORDS


async def test_a_backup_of_release_1_is_restored_and_upgraded(home, tmp_path):
    released.unpack(tmp_path / "old")
    async with Home(tmp_path / "old").engine() as engine:
        expected = engine.queries.sources()
    async with home.engine() as engine:
        await engine.backups.restore(automatic(DataFolder(tmp_path / "old"))[0].path)
        assert (engine.queries.sources(), told(engine)) == (expected, "")
        assert read_everything(engine)


def flip(path):
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 4
    path.write_bytes(data)


NEWER = json.dumps({"format": 2, "coffeewidget": "9.0"})
BAD_FILES = {
    "missing": (lambda path: path.unlink(), "cannot be read"),
    "empty": (lambda path: path.write_bytes(b""), "no coffeewidget backup"),
    "text": (lambda path: path.write_bytes(b"name,url\n"), "no coffeewidget backup"),
    "another zip": (lambda path: repack(path, {"backup.json": None}), "no coffeewidget backup"),
    "another's": (lambda path: repack(path, {"backup.json": "[]"}), "no coffeewidget backup"),
    "cut": (lambda path: path.write_bytes(path.read_bytes()[:-30]), "cut short"),
    "flipped": (flip, "cut short or damaged"),
    "no database": (lambda path: repack(path, {"coffeewidget.db": None}), "damaged"),
    "junk": (lambda path: repack(path, {"coffeewidget.db": "junk" * 500}), "damaged"),
    "empty database": (lambda path: repack(path, {"coffeewidget.db": ""}), "damaged"),
    "no table": (lambda path: edit_database(path, "DROP TABLE stars"), "damaged"),
    "newer file": (lambda path: repack(path, {"backup.json": NEWER}), "newer coffeewidget"),
    "newer data": (lambda path: edit_database(path, "PRAGMA user_version = 99"), "newer"),
    "settings": (lambda path: repack(path, {"settings.json": '{"retries": 9}'}), "retries"),
    "climbing": (lambda path: repack(path, {"../../../out.toml": ""}), "no backup does"),
    "climbing later": (
        lambda path: repack(path, {"dictionaries/coffee/../../../x.toml": ""}),
        "no backup does",
    ),
    "device": (lambda path: repack(path, {"dictionaries/coffee/NUL.toml": ""}), "no backup does"),
    "bomb": (lambda path: repack(path, {"coffeewidget.db": bytes(25_000_000)}), "unpacks to 25 MB"),
    "large words": (
        lambda path: repack(path, {"dictionaries/coffee/a.toml": bytes(3_000_000)}),
        "over 2 MB",
    ),
    "many": (
        lambda path: repack(path, {f"dictionaries/coffee/{n}.toml": "" for n in range(1001)}),
        "over 1,000 files",
    ),
    "bzip2": (lambda path: repack(path, {}, zipfile.ZIP_BZIP2), "packed again"),
}


@pytest.mark.parametrize("kind", BAD_FILES)
async def test_a_bad_file_is_refused_and_changes_nothing(home, file, kind):
    spoil, named = BAD_FILES[kind]
    spoil(file)
    async with home.engine() as engine:
        engine.products.star(3)
        before = everything(home), set(file.parent.rglob("*"))
        with pytest.raises(BadInput, match=named):
            await engine.backups.restore(file)
        assert (everything(home), set(file.parent.rglob("*"))) == before


async def test_a_strangers_trigger_is_left_behind(home, file):
    edit_database(file, "CREATE TRIGGER t AFTER INSERT ON stars BEGIN DELETE FROM rules; END")
    async with home.engine() as engine:
        await engine.backups.restore(file)
        engine.products.star(3)
        assert engine.queries.rules()


@pytest.mark.parametrize("name", ["", "coffeewidget.db", "settings.json"])
async def test_a_backup_never_overwrites_the_data(home, name):
    async with home.engine() as engine:
        with pytest.raises(BadInput, match="folder"):
            await engine.backups.back_up(home.folder.root / name)
