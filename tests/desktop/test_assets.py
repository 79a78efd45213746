import shutil

import pytest

from coffeewidget.core.products import CoffeeProfile
from coffeewidget.core.taste import producers, words
from coffeewidget.core.taste.traits import traits_of
from coffeewidget.desktop import assets
from coffeewidget.desktop.assets import lasting_assets
from tests.support.engine import quick_engine


@pytest.fixture
def unpacked(freeze, monkeypatch, tmp_path):
    freeze("coffeewidget.exe", portable=True)
    folder = tmp_path / "_MEI1234"
    (folder / "dictionaries" / "coffee").mkdir(parents=True)
    (folder / "dictionaries" / "coffee" / "notes.toml").write_bytes(b"old")
    monkeypatch.setattr(assets, "ICON", shutil.copy(assets.ICON, folder / "icon.png"))
    monkeypatch.setattr(assets, "bundled_folder", lambda: folder / "dictionaries")
    return folder


def test_an_ordinary_install_copies_nothing(tmp_path):
    found = lasting_assets(tmp_path)
    assert found.icon.is_file()
    assert (found.dictionaries / "roasters.tsv").is_file()
    assert not any(tmp_path.iterdir())


def test_the_portable_builds_files_outlive_its_temp_folder(unpacked, tmp_path):
    found = lasting_assets(tmp_path / "data")
    shutil.rmtree(unpacked)
    assert lasting_assets(tmp_path / "data") == found
    assert found.icon.is_file()
    assert (found.dictionaries / "coffee" / "notes.toml").read_bytes() == b"old"


def test_a_new_release_replaces_the_copies(unpacked, tmp_path):
    shipped = unpacked / "dictionaries" / "coffee"
    (shipped / "retired.toml").touch()
    lasting_assets(tmp_path / "data")
    (shipped / "retired.toml").unlink()
    (shipped / "notes.toml").write_bytes(b"new")
    copies = lasting_assets(tmp_path / "data").dictionaries / "coffee"
    assert {path.name: path.read_bytes() for path in copies.iterdir()} == {"notes.toml": b"new"}


def test_a_data_folder_that_cannot_be_written_leaves_the_originals(unpacked, tmp_path):
    (tmp_path / "data").touch()
    assert lasting_assets(tmp_path / "data").icon == unpacked / "icon.png"


@pytest.mark.anyio
async def test_taste_outlives_the_portable_builds_temp_folder(freeze, monkeypatch, tmp_path, clock):
    freeze("coffeewidget.exe", portable=True)
    for cached in (words.taste_words, producers._names, producers._generic):
        cached.cache_clear()
    lasting_assets(tmp_path / "data")  # as the window does, before the engine is built
    monkeypatch.setattr(words, "_copies", None)
    for module in ("core.dictionaries", "desktop.assets"):
        monkeypatch.setattr(f"coffeewidget.{module}.bundled_folder", lambda: tmp_path / "gone")
    monkeypatch.setattr(assets, "ICON", tmp_path / "gone" / "icon.png")
    engine = quick_engine(tmp_path / "data", clock)
    profile = CoffeeProfile(countries=("Peru",), producers=("Ulises Quispe Zarate",))
    assert any(trait.startswith("producer:") for trait in traits_of(profile))
    await engine.close()
