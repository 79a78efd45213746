import plistlib
import sys
import uuid

import pytest

from coffeewidget.core.errors import StorageError
from coffeewidget.desktop import autostart
from coffeewidget.desktop.autostart import LaunchAgent, LoginState, XdgAutostart, system_autostart

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="needs the registry")


@pytest.fixture
def command(tmp_path):
    program = tmp_path / "Zoë's 100% café $HOME 珈琲" / "coffee widget.exe"
    program.parent.mkdir()
    program.touch(0o755)
    return [str(program), "--autostart"]


@pytest.fixture
def xdg(command, tmp_path):
    return XdgAutostart(command, tmp_path / "autostart" / "coffeewidget.desktop")


@pytest.fixture
def agent(command, tmp_path):
    return LaunchAgent(command, tmp_path / "LaunchAgents" / "coffeewidget.plist")


@pytest.fixture
def run_key(command):
    winreg = pytest.importorskip("winreg")
    root = rf"Software\coffeewidget-test-{uuid.uuid4()}"
    yield autostart.RunKey(command, root)
    for key in (
        "Explorer\\StartupApproved\\Run",
        "Explorer\\StartupApproved",
        "Explorer",
        "Run",
        "",
    ):
        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, rf"{root}\{key}") as opened:
            winreg.DeleteKey(opened, "")


@pytest.fixture(params=["xdg", "agent", "run_key"])
def login(request):
    return request.getfixturevalue(request.param)


def test_it_is_switched_on_and_off(login):
    assert login.state() is LoginState.OFF
    for on in (False, True, True, False):
        login.set_enabled(on)
        assert login.enabled() is on


def test_an_entry_for_a_moved_program_is_not_on(login, tmp_path):
    login.set_enabled(True)
    next(tmp_path.glob("*/*.exe")).unlink()
    assert login.state() is LoginState.PROGRAM_MISSING
    assert not login.enabled()


def test_the_desktop_entry_is_quoted_as_its_format_says(tmp_path):
    entry = XdgAutostart(['/a b/"é"/$x/5%/\\y', "-m", "coffeewidget"], tmp_path / "a.desktop")
    entry.set_enabled(True)
    lines = entry.path.read_text(encoding="utf-8").splitlines()
    assert r'Exec="/a b/\\"é\\"/\\$x/5%%/\\\\y" -m coffeewidget' in lines


@pytest.mark.parametrize("line", ["Hidden=true", "X-GNOME-Autostart-enabled = false"])
def test_the_desktops_own_switch_is_shown_and_can_be_undone(xdg, line):
    xdg.set_enabled(True)
    xdg.path.write_bytes(xdg.path.read_bytes() + line.encode())
    assert xdg.state() is LoginState.OVERRIDDEN
    xdg.set_enabled(True)
    assert xdg.enabled()


def test_the_launch_agent_runs_the_command_at_load(agent, command):
    agent.set_enabled(True)
    written = plistlib.loads(agent.path.read_bytes())
    assert (written["ProgramArguments"], written["RunAtLoad"]) == (command, True)
    agent.path.write_bytes(plistlib.dumps({**written, "Disabled": True}))
    assert agent.state() is LoginState.OVERRIDDEN


@pytest.mark.parametrize("content", [b"", b"\xff\0junk", b"<?xml version='1.0'?><plist><dict>"])
def test_a_damaged_entry_is_not_on(xdg, agent, content):
    for entry in (xdg, agent):
        entry.set_enabled(True)
        entry.path.write_bytes(content)
        assert not entry.enabled()


def test_a_folder_that_cannot_be_written_is_explained(xdg):
    xdg.path.parent.touch()
    with pytest.raises(StorageError, match="Launch at login could not be changed"):
        xdg.set_enabled(True)


@on_windows
@pytest.mark.parametrize(("first_byte", "on"), [(2, True), (3, False), (6, True), (7, False)])
def test_task_managers_verdict_is_shown_and_can_be_undone(run_key, command, first_byte, on):
    import winreg

    run_key.set_enabled(True)
    with winreg.OpenKey(winreg.HKEY_CURRENT_USER, run_key.run) as key:
        assert winreg.QueryValueEx(key, "coffeewidget")[0] == f'"{command[0]}" --autostart'
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, run_key.approved) as key:
        verdict = bytes([first_byte]) + bytes(11)
        winreg.SetValueEx(key, "coffeewidget", 0, winreg.REG_BINARY, verdict)
    assert run_key.enabled() is on
    run_key.set_enabled(True)
    assert run_key.enabled()


@on_windows
def test_a_command_that_windows_would_ignore_is_refused(run_key):
    run_key.command[0] = "C:\\" + "x" * 260
    with pytest.raises(StorageError, match="so long a path"):
        run_key.set_enabled(True)


def test_the_login_command_keeps_a_chosen_data_folder(tmp_path):
    assert system_autostart(tmp_path).command[-3:] == ["--data-dir", str(tmp_path), "--autostart"]


def test_the_login_command_is_this_app():
    assert system_autostart().command[1:] == ["-m", "coffeewidget", "--autostart"]
