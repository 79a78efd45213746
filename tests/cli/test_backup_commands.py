import asyncio
import os
from functools import partial

import pytest

from coffeewidget.__main__ import main
from coffeewidget.store.safekeeping.backups import automatic
from tests.support.damage import Home
from tests.support.engine import quick_engine
from tests.support.shop_transport import shop_transport


@pytest.fixture
def home(tmp_path):
    return asyncio.run(Home(tmp_path / "data").live_in(backed_up=False))


@pytest.fixture
def run(home, capsys, monkeypatch):
    transport = shop_transport({home.shop.url: home.shop})
    engine = partial(quick_engine, clock=home.clock, transport=transport)
    monkeypatch.setattr("coffeewidget.cli.main.build_engine", engine)

    def command(*arguments, status=0, root=home.folder.root):
        assert main(["--data-dir", str(root), *map(str, arguments)]) == status
        return capsys.readouterr()

    return command


def test_a_check_backs_up_and_a_later_one_says_once_that_it_restored(home, run):
    assert run("check").err == ""
    assert len(automatic(home.folder)) == 1
    os.truncate(home.folder.database, 0)
    assert "so the backup of 2026-03-26" in run("check").err
    assert run("check").err == ""


@pytest.mark.parametrize("command", ["rule list", "rule remove 1", "check", "list"])
def test_a_command_that_meets_a_bad_value_goes_through(home, run, command):
    home.run("UPDATE rules SET criteria = '{'")
    home.run("UPDATE variants SET price = 'x'")
    assert run(*command.split()).out


def test_backup_and_restore(run, tmp_path):
    file = tmp_path / "mine.coffeewidget"
    assert "Backed up 1 roaster, 1 rule and 1 star" in run("backup", file).out
    assert "Restored 1 roaster" in run("restore", file, root=tmp_path / "new").out
    assert "Light" in run("rule", "list", root=tmp_path / "new").out
    assert "could not be saved" in run("backup", tmp_path / "no" / "folder", status=1).err
    assert "cannot be read" in run("restore", tmp_path / "nothing", status=1).err
