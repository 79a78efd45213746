import json
import os
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from coffeewidget.core.errors import BadInput, StorageError
from coffeewidget.core.settings import Settings, Thresholds
from coffeewidget.store.settings import SAVE_GRACE, SettingsFile


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


def write_long_ago(path, text):
    """So that nobody waits for its editor to finish."""
    path.write_text(text, encoding="utf-8")
    os.utime(path, (1e9, 1e9))


def test_settings_come_back_as_saved(path):
    changes = {"loyalty_schemes": ("nectar",), "min_drop_percent": 5}
    SettingsFile(path).change(**changes)
    assert SettingsFile(path).current == Settings(
        loyalty_schemes=("nectar",), thresholds=Thresholds(min_drop_percent=5)
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_edited_by_hand_loads_and_keeps_its_unknown_keys(path, encoding):
    path.write_bytes('{\r\n "schedule": "5m",\r\n "remark": "café"\r\n}\r\n'.encode(encoding))
    file = SettingsFile(path)
    assert (file.current.schedule, file.problem) == ("5m", None)
    file.change(sound=True)
    assert json.loads(path.read_bytes())["remark"] == "café"


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('{\n"sound": true\n"unit": "lb"}', "Line 3"),
        ('{\n\n\n"opacity_percent": 5}', "Line 4: The setting “opacity_percent”"),
        ('{\n"schedule": "often"}', "Line 2: The setting “schedule”"),
        ('{"thresholds": {\n"summary_above": "many"}}', "Line 2: The setting “summary_above”"),
        ("", "Line 1"),
        ("[]", "Line 1"),
        pytest.param("[" * 100_000, "Line 1", id="nested"),
    ],
)
def test_a_broken_file_is_set_aside_and_the_last_good_one_is_used(path, text, named):
    SettingsFile(path).change(unit="lb")
    write_long_ago(path, text)
    file = SettingsFile(path)
    assert file.current.unit == "lb"
    assert named in file.problem
    assert path.with_name("settings.broken.json").read_text(encoding="utf-8") == text
    assert SettingsFile(path).current.unit == "lb"


def test_a_file_in_the_middle_of_an_editors_save_is_left_alone(path, clock):
    file = SettingsFile(path)
    file.change(unit="lb")
    with path.open("wb", buffering=0) as editor:
        for piece in (b'{"theme"', b': "dark"}'):
            assert not file.reload(clock())
            assert not file.reload(clock())
            assert (file.current.unit, file.problem) == ("lb", None)
            editor.write(piece)
            clock.advance(seconds=SAVE_GRACE.total_seconds())

    assert file.reload(clock())
    assert (file.current.theme, file.may_be_in_mid_save) == ("dark", False)
    assert list(path.parent.glob("*broken*")) == []


def test_a_change_does_not_write_over_a_file_that_looks_broken(path, clock):
    file = SettingsFile(path)
    write_long_ago(path, "{ oops")
    file.reload(clock())
    file.change(unit="lb")
    assert path.with_name("settings.broken.json").read_bytes() == b"{ oops"


def test_choices_may_be_typed_in_any_case(path):
    path.write_text('{"theme": "Dark ", "loyalty_schemes": ["My Morrisons"]}', encoding="utf-8")
    assert SettingsFile(path).current == Settings(theme="dark", loyalty_schemes=("my_morrisons",))


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        ("sound", "Yes", True),
        ("sound", "off", False),
        ("sound", 1.0, True),
        ("retries", " +03 ", 3),
        ("retries", 2.0, 2),
        ("min_drop_percent", ".5", 0.5),
        ("min_drop_percent", "100", 100.0),
    ],
)
def test_numbers_and_switches_may_be_typed_loosely(path, name, typed, meant):
    SettingsFile(path).change(**{name: typed})
    saved = json.loads(path.read_bytes())
    assert repr((saved | saved["thresholds"])[name]) == repr(meant)


@pytest.mark.parametrize(
    ("name", "typed", "advice"),
    [
        ("sound", "maybe", "true or false"),
        ("retries", "2.5", "whole number"),
        ("retries", None, "whole number"),
        ("retries", -1, "greater than or equal to 0"),
        ("slip_percent", 0, "greater than 0"),
        ("slip_percent", "nan", "greater than 0"),
        ("slip_percent", "inf", "less than or equal to 100"),
        ("contact", "x" * 201, "at most 200 characters"),
        ("contact", "\ud800", "text"),
        ("quiet_from", "22:00\n", "such as 22:00"),
        ("theme", "pink", "system, light, dark"),
        ("loyalty_schemes", "nectar", "list"),
        ("thresholds", [], "between"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_refusal_says_what_is_wanted(path, name, typed, advice):
    with pytest.raises(BadInput, match=f"“{name}” is not valid: .*{advice}"):
        SettingsFile(path).change(**{name: typed})


def test_a_second_broken_file_does_not_replace_the_first(path):
    for text in ("{one", "{two"):
        write_long_ago(path, text)
        SettingsFile(path)
    assert {p.read_text(encoding="utf-8") for p in path.parent.glob("*broken*")} == {"{one", "{two"}


@pytest.mark.parametrize(
    "change", [{"retries": 9}, {"country": "Britain"}, {"loyalty_schemes": ["x"]}]
)
def test_a_bad_value_is_not_saved(path, change):
    with pytest.raises(BadInput, match=next(iter(change))):
        SettingsFile(path).change(**change)
    assert not path.exists()


def test_a_save_that_breaks_off_leaves_the_old_file(path, monkeypatch):
    file = SettingsFile(path)
    file.change(unit="lb")

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(StorageError, match="No space"):
        file.change(unit="100g")
    assert SettingsFile(path).current.unit == file.current.unit == "lb"
    assert not list(path.parent.glob("*.tmp"))


def test_two_processes_keep_each_others_changes(path):
    widget = SettingsFile(path)
    command = SettingsFile(path)
    command.change(unit="lb")
    assert widget.change(sound=True) == Settings(unit="lb", sound=True)


@pytest.mark.parametrize("restarts", [0, 1])
def test_unknown_keys_under_thresholds_are_kept(tmp_path, restarts):
    path = tmp_path / "settings.json"
    path.write_text('{"thresholds": {"my remark": "x"}}', encoding="utf-8")
    for _ in range(1 + restarts):
        SettingsFile(path).change(min_drop_percent=5)
    thresholds = json.loads(path.read_bytes())["thresholds"]
    assert (thresholds["my remark"], thresholds["min_drop_percent"]) == ("x", 5)


def test_a_newer_format_is_named_and_kept(tmp_path):
    path = tmp_path / "settings.json"
    path.write_text('{"format": 9, "sound": true, "later": 1}', encoding="utf-8")
    file = SettingsFile(path)
    assert "newer coffeewidget" in file.problem
    assert file.change(theme="dark").sound
    assert json.loads(path.read_bytes()).items() >= {"format": 9, "later": 1}.items()


def test_changes_at_the_same_moment_all_hold(path):
    together = threading.Barrier(3)

    def change(name, value):
        file = SettingsFile(path)
        together.wait(60)
        file.change(**{name: value})

    names = "history_days", "storage_mb", "firecrawl_monthly_credits"
    for value in range(200, 205):
        with ThreadPoolExecutor(3) as pool:
            list(pool.map(change, names, [value] * 3))
        assert [getattr(SettingsFile(path).current, name) for name in names] == [value] * 3


def test_a_command_that_starts_during_an_editors_save_waits_for_it(path, monkeypatch):
    SettingsFile(path).change(unit="lb")
    monkeypatch.setattr("coffeewidget.store.settings.SAVE_GRACE", 100 * SAVE_GRACE)
    with path.open("wb", buffering=0) as editor:
        pieces = iter([b'{"theme"', b': "dark"}'])
        monkeypatch.setattr("time.sleep", lambda _: editor.write(next(pieces)))
        file = SettingsFile(path)
    assert (file.current.theme, file.problem) == ("dark", None)
    assert list(path.parent.glob("*broken*")) == []


def test_two_saves_that_are_both_caught_empty_are_not_one_broken_file(path, clock):
    file = SettingsFile(path)
    for written_at in (1e9, 1e9 + 5):
        path.write_bytes(b"")
        os.utime(path, (written_at, written_at))
        file.reload(clock())
        clock.advance(seconds=5)
    assert (file.problem, list(path.parent.glob("*broken*"))) == (None, [])


def test_a_deleted_file_comes_back_from_its_spare(path):
    SettingsFile(path).change(history_days=900)
    path.unlink()
    file = SettingsFile(path)
    assert (file.current.history_days, json.loads(path.read_bytes())["history_days"]) == (900, 900)
    assert "was missing" in file.problem


def test_a_file_that_an_editor_has_moved_away_is_not_written_again(path, clock):
    file = SettingsFile(path)
    file.change(unit="lb")
    path.rename(path.with_suffix(".bak"))
    file.reload(clock())
    assert (file.current.unit, file.problem, path.exists()) == ("lb", None, False)
