"""Launch at login. The state is read from the system each time, and stored nowhere else."""

import contextlib
import os
import re
import shutil
import sys
from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from pathlib import Path
from subprocess import list2cmdline
from typing import Protocol

from msgspec import Struct

from coffeewidget.core.errors import StorageError
from coffeewidget.core.system.user_text import decode_user_text
from coffeewidget.desktop.assets import ICON
from coffeewidget.desktop.program import APP_NAME, launch_command


class Autostart(Protocol):
    def enabled(self) -> bool: ...

    def set_enabled(self, on: bool) -> None: ...


class LoginState(Enum):
    ON = auto()
    OFF = auto()
    OVERRIDDEN = auto()  # registered, but switched off in the system's own settings
    PROGRAM_MISSING = auto()  # registered for a copy that was moved or deleted


class LoginEntry(Struct, frozen=True):
    program: str
    overridden: bool


class SystemAutostart(ABC):
    def __init__(self, command: Sequence[str]) -> None:
        self.command = list(command)

    def state(self) -> LoginState:
        try:
            entry = self._read()
        except OSError:
            return LoginState.OFF
        if entry.overridden:
            return LoginState.OVERRIDDEN
        return LoginState.ON if shutil.which(entry.program) else LoginState.PROGRAM_MISSING

    def enabled(self) -> bool:
        return self.state() is LoginState.ON

    def set_enabled(self, on: bool) -> None:
        try:
            if on:
                self._write()
            else:
                self._remove()
        except OSError as error:
            raise StorageError(
                f"Launch at login could not be changed ({error.strerror or error}); "
                "change it in the system's own start-up settings."
            ) from error

    @abstractmethod
    def _read(self) -> LoginEntry:
        """Raises OSError if there is none."""

    @abstractmethod
    def _write(self) -> None: ...

    @abstractmethod
    def _remove(self) -> None: ...


class _FileAutostart(SystemAutostart):
    def __init__(self, command: Sequence[str], path: Path) -> None:
        super().__init__(command)
        self.path = path

    def _write(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.write_bytes(self._content())

    def _remove(self) -> None:
        self.path.unlink(missing_ok=True)

    @abstractmethod
    def _content(self) -> bytes: ...


class XdgAutostart(_FileAutostart):
    def _read(self) -> LoginEntry:
        keys = _desktop_entry(decode_user_text(self.path.read_bytes()))
        return LoginEntry(
            program=_first_argument(keys.get("Exec", "")),
            overridden=keys.get("Hidden") == "true"
            or keys.get("X-GNOME-Autostart-enabled") == "false",
        )

    def _content(self) -> bytes:
        lines = [
            "[Desktop Entry]",
            "Type=Application",
            f"Name={APP_NAME}",
            "Comment=Alerts when a coffee is new, back in stock or cheaper",
            f"Exec={' '.join(map(_exec_argument, self.command))}",
            f"Icon={ICON.as_posix()}",
            "Terminal=false",
        ]
        return "".join(f"{line}\n" for line in lines).encode(errors="surrogateescape")


class LaunchAgent(_FileAutostart):
    def _read(self) -> LoginEntry:
        import plistlib
        from xml.parsers.expat import ExpatError

        try:
            agent = plistlib.loads(self.path.read_bytes())
            return LoginEntry(
                program=str(agent["ProgramArguments"][0]),
                overridden=bool(agent.get("Disabled")) or not agent.get("RunAtLoad"),
            )
        except (ValueError, LookupError, TypeError, ExpatError):
            return LoginEntry(program="", overridden=False)

    def _content(self) -> bytes:
        import plistlib

        return plistlib.dumps(
            {
                "Label": self.path.stem,
                "ProgramArguments": self.command,
                "RunAtLoad": True,
                "ProcessType": "Interactive",
                "LimitLoadToSessionType": "Aqua",
            }
        )


if sys.platform == "win32":
    import winreg

    class RunKey(SystemAutostart):
        MAX_COMMAND = 260  # Windows ignores a longer one without a word

        def __init__(
            self, command: Sequence[str], root: str = r"Software\Microsoft\Windows\CurrentVersion"
        ) -> None:
            super().__init__(command)
            self.run = rf"{root}\Run"
            self.approved = rf"{root}\Explorer\StartupApproved\Run"

        def _read(self) -> LoginEntry:
            line = os.path.expandvars(str(_value(self.run))).strip()
            program = line.split('"')[1] if line.startswith('"') else line.partition(" -")[0]
            try:
                verdict = _value(self.approved)
            except FileNotFoundError:
                verdict = b""
            # Task Manager marks "Disabled" with an odd first byte.
            return LoginEntry(
                program=program, overridden=isinstance(verdict, bytes) and _is_odd(verdict[:1])
            )

        def _write(self) -> None:
            line = f'"{self.command[0]}" {list2cmdline(self.command[1:])}'
            if len(line) > self.MAX_COMMAND:
                raise StorageError(
                    "Windows cannot start a program with so long a path at login; "
                    "move coffeewidget to a folder with a shorter one."
                )
            with winreg.CreateKey(winreg.HKEY_CURRENT_USER, self.run) as key:
                winreg.SetValueEx(key, APP_NAME, 0, winreg.REG_SZ, line)
            _delete_value(self.approved)

        def _remove(self) -> None:
            _delete_value(self.run)
            _delete_value(self.approved)

    def _is_odd(byte: bytes) -> bool:
        return int.from_bytes(byte) % 2 == 1

    def _value(path: str) -> object:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, path) as key:
            return winreg.QueryValueEx(key, APP_NAME)[0]

    def _delete_value(path: str) -> None:
        with (
            contextlib.suppress(FileNotFoundError),
            winreg.OpenKey(winreg.HKEY_CURRENT_USER, path, access=winreg.KEY_SET_VALUE) as key,
        ):
            winreg.DeleteValue(key, APP_NAME)


def system_autostart(data_dir: Path | None = None) -> SystemAutostart:
    """`data_dir` is the data folder, if it is not the usual one."""
    folder = ["--data-dir", str(data_dir)] if data_dir else []
    command = [*launch_command(), *folder, "--autostart"]
    if sys.platform == "win32":
        return RunKey(command)
    if sys.platform == "darwin":
        return LaunchAgent(command, Path.home() / "Library/LaunchAgents" / f"{APP_NAME}.plist")
    config = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    return XdgAutostart(command, config / "autostart" / f"{APP_NAME}.desktop")


def _desktop_entry(text: str) -> dict[str, str]:
    group = text.partition("[Desktop Entry]")[2].partition("\n[")[0]
    pairs = (line.partition("=") for line in group.split("\n"))
    return {key.strip(): value.strip() for key, _, value in pairs}


def _exec_argument(argument: str) -> str:
    """Escaped twice, as the Desktop Entry format wants: as an argument, then as a string."""
    if re.fullmatch(r"[\w/.-]+", argument):
        return argument
    quoted = re.sub(r'(["`$\\])', r"\\\1", argument)
    return '"' + quoted.replace("\\", "\\\\").replace("%", "%%") + '"'


def _first_argument(line: str) -> str:
    line = line.replace("\\\\", "\\").replace("%%", "%")
    if quoted := re.match(r'"((?:[^"\\]|\\.)*)"', line):
        return re.sub(r"\\(.)", r"\1", quoted[1])
    return line.partition(" ")[0]
