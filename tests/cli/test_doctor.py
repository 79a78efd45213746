import json
import sqlite3
import sys
from contextlib import closing

import keyring
import pytest
from keyring.backends import fail

from coffeewidget.__main__ import main
from coffeewidget.cli import doctor
from coffeewidget.core.sources import Source
from coffeewidget.desktop.autostart import XdgAutostart
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.store import Store
from tests.support.desktop import real_desktop
from tests.support.keyrings import MemoryKeyring
from tests.support.shops import FAULTS


@pytest.fixture
def data(tmp_path):
    return DataFolder.open(tmp_path / "data")


@pytest.fixture
def login(tmp_path):
    return XdgAutostart([sys.executable], tmp_path / "coffeewidget.desktop")


@pytest.fixture
def vault():
    return MemoryKeyring()


@pytest.fixture
def examine(data, login, vault, monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(keyring, "get_keyring", lambda: vault)
    monkeypatch.setattr(doctor, "system_autostart", lambda: login)
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path}/no-bus")

    def findings(check, *options, root=data.root):
        status = main(["--data-dir", str(root), "doctor", "--json", *options])
        found = json.loads(capsys.readouterr().out)["findings"]
        assert len({each["check"] for each in found} - {"Shopify"}) == 8
        assert status == any(each["status"] == "problem" for each in found)
        return "\n".join(f"{f['status']}: {f['message']}" for f in found if f["check"] == check)

    return findings


def test_a_fresh_install_has_no_problem(examine, data, vault, capsys):
    assert main(["--data-dir", str(data.root), "doctor"]) == 0
    shown = capsys.readouterr()
    assert str(data.root) in shown.out
    assert shown.err == ""
    assert vault.saved == {}


def test_the_sources_are_counted(examine, data):
    with closing(Store(data)) as store:
        store.sources.add(Source("https://a.test", "shopify", "A"), "a.test")
    assert examine("database").startswith("ok: Sound, with 1 source.\nwarning: There is no backup")


def test_a_data_folder_that_is_a_file(examine, tmp_path):
    (tmp_path / "file").touch()
    assert examine("data folder", root=tmp_path / "file").startswith("problem: The data folder")


def test_a_nearly_full_disk(examine, monkeypatch):
    monkeypatch.setattr(doctor, "LOW_DISK_BYTES", 2**70)
    assert examine("data folder").startswith("warning: The disk")


def test_a_damaged_database_is_named_and_kept(examine, data):
    data.database.write_bytes(b"junk" * 500)
    assert "is damaged" in examine("database")
    assert data.database.read_bytes() == b"junk" * 500


def test_a_newer_database(examine, data):
    with closing(sqlite3.connect(data.database)) as database:
        database.execute("PRAGMA user_version = 9999")
    assert "newer" in examine("database")


def test_broken_settings_are_named_with_their_line_and_remembered(examine, data):
    data.settings.write_text('{\n"schedule": oops}', encoding="utf-8")
    assert "Line 2" in examine("settings")
    assert examine("settings").startswith("warning")


def test_each_broken_or_misplaced_file_of_the_users_is_named(examine, data):
    files = {
        "coffee/syntax.toml": "\n[unclosed",
        "coffee/shape.toml": "nonsense = 1",
        "phrases/shape.toml": "sold_out = 1",
        "sites/shape.toml": "nonsense = 1",
        "phrases/fine.toml": 'sold_out = ["all gone"]',
        "phrases/notepad.toml.txt": "",
        "loose.toml": "",
    }
    for name, text in files.items():
        (data.dictionaries / name).parent.mkdir(parents=True, exist_ok=True)
        (data.dictionaries / name).write_text(text, encoding="utf-8")
    found = examine("dictionaries")
    assert [name for name in files if str(data.dictionaries / name) not in found] == [
        "phrases/fine.toml"
    ]
    assert (found.count("problem: "), found.count("warning: ")) == (4, 2)


def test_missing_dictionaries(examine, monkeypatch, tmp_path):
    monkeypatch.setattr("coffeewidget.desktop.assets.bundled_folder", lambda: tmp_path)
    assert "install the app again" in examine("dictionaries")


@pytest.mark.skipif(sys.platform != "linux", reason="others keep certificates elsewhere")
def test_no_certificates(examine, monkeypatch, tmp_path):
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "none"))
    assert examine("TLS").startswith("problem: No certificate")


def test_a_missing_keyring_is_a_problem_only_once_it_is_needed(examine, data, monkeypatch):
    monkeypatch.setattr(keyring, "get_keyring", fail.Keyring)
    assert examine("keyring").startswith("warning")
    with closing(Store(data)) as store:
        store.channels.add("Phone", "channel-1")
    assert examine("keyring").startswith("problem")


def test_a_channel_whose_address_is_gone(examine, data):
    with closing(Store(data)) as store:
        store.channels.add("Phone", "channel-1")
    assert "“Phone” is gone" in examine("keyring")


def test_autostart_for_a_moved_program(examine, login):
    login.set_enabled(True)
    assert examine("autostart") == "ok: It starts at login."
    login.command = ["/moved/coffeewidget"]
    login.set_enabled(True)
    assert "moved or deleted" in examine("autostart")


@pytest.mark.slow
@pytest.mark.desktop
def test_toasts_without_and_with_a_desktop(examine, monkeypatch):
    with real_desktop() as desktop:
        assert examine("toasts").startswith("warning: Not available")
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", desktop.env["DBUS_SESSION_BUS_ADDRESS"])
        assert examine("toasts", "--toast").startswith("ok")
        assert desktop.wait_for_toast("Toasts work").app == "coffeewidget"


def test_a_probe_asks_one_followed_shopify_shop_and_only_on_request(examine, data, shop, capsys):
    assert "No Shopify shop is followed" in examine("Shopify", "--probe")
    main(["--data-dir", str(data.root), "add", shop.url])
    capsys.readouterr()
    shop.requests.clear()
    assert examine("Shopify").startswith("ok: No refusal")
    assert shop.requests == []
    assert examine("Shopify", "--probe") == "ok: Test Roasters answered."
    shop.fault = FAULTS["throttled"]
    assert "problem: Test Roasters was asked. Shopify is limiting" in examine("Shopify", "--probe")
    assert "may not be asked yet" in examine("Shopify", "--probe")
    assert examine("Shopify").startswith("warning:")
    assert len(shop.requests) == 2


def test_a_bad_value_is_named_and_mended_when_asked(examine, data):
    with closing(Store(data)) as store:
        store.database.insert("rules", {"criteria": "{"})
    assert "holds 1 damaged value, in rule 1" in examine("database")
    assert "ok: Sound" in examine("database", "--mend")
    assert "warning: Some stored values were damaged" in examine("database")


def test_unknown_and_misplaced_settings(examine, data):
    values = {"histroy_days": 9, "min_drop_percent": 5, "thresholds": {"theme": "dark"}, "x": 1}
    data.settings.write_text(json.dumps(values), encoding="utf-8")
    for _ in range(2):  # The second time, the spare is there.
        found = examine("settings")
        assert found.count("warning") == 4
        assert "you may mean “history_days”" in found
        assert "move it under “thresholds”, as “min_drop_percent”" in found
        assert "move it outside “thresholds”, as “theme”" in found
