"""A fresh Windows for each test. test-under-wine.sh prepares the template and the environment."""

import json
import os
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE

import psutil
import pytest

from tests.support.desktop import real_desktop, wait_until

PATIENCE_S = 180


class Windows:
    def __init__(self, work, prefix, desktop):
        self.desktop = desktop
        self.dist = work / "dist"
        self.drive = prefix / "drive_c"
        self.home = self.drive / "users" / os.environ["USER"]
        self.installed = self.home / "AppData/Local/Programs/coffeewidget"
        self.data = self.home / "AppData/Roaming/CoffeeStockWidget"
        menu = self.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
        self.shortcut = menu / "coffeewidget.lnk"
        self._work = work
        self._env = desktop.env | {"WINEPREFIX": str(prefix)}
        self._started = []

    def path(self, path):
        return "C:\\" + str(path.relative_to(self.drive)).replace("/", "\\")

    def run(self, *command, status=0, typed="", **env):
        """Standard output and error, through pipes: Python under Wine cannot write to files."""
        process = self._spawn(["wine", *command], env, stdin=PIPE, stdout=PIPE, stderr=PIPE)
        with process.stdin:
            process.stdin.write(typed.encode())
        with process.stdout as out, process.stderr as err:
            received = {out: b"", err: b""}

            def has_ended():
                """Not the pipes' end, which a program that it started may put off."""
                ended = process.poll() is not None
                for pipe in received:
                    os.set_blocking(pipe.fileno(), False)
                    received[pipe] += pipe.read() or b""
                return ended

            wait_until(has_ended, str(command), PATIENCE_S)
        texts = [data.decode(errors="replace") for data in received.values()]
        assert status in (process.returncode, None), texts
        return texts

    def start(self, *command):
        return self._spawn(["wine", *command])

    def cli(self, *arguments, typed=""):
        """The console program's output, parsed if it is JSON."""
        output = self.run(self.dist / "app/coffeewidget-cli.exe", *arguments, typed=typed)[0]
        return json.loads(output) if "--json" in arguments else output

    def open_link(self, link):
        """Through the shell, as Windows does for a toast or a browser."""
        # Unlike Windows, Wine does not look among the user's own classes.
        ours = r"Software\Classes\coffeewidget"
        self.run("reg", "copy", rf"HKCU\{ours}", rf"HKLM\{ours}", "/s", "/f")
        self.start("start", link)

    def install_browser(self):
        """One that only notes what it is given, for `opened_pages`."""
        self.run("reg", "delete", r"HKCR\http\shell\open", "/f")
        command = r'C:\windows\system32\cmd.exe /c echo "%1">>C:\opened.txt'
        self.run("reg", "add", r"HKCR\http\shell\open\command", "/f", "/ve", "/d", command)

    def opened_pages(self):
        path = self.drive / "opened.txt"
        return path.read_text().replace('"', "").split() if path.exists() else []

    def log_in(self):
        self.power_off()
        self._spawn(["wineserver", "--persistent"]).wait(PATIENCE_S)
        self._spawn(["wineboot"]).wait(PATIENCE_S)

    def log_off(self):
        self._spawn(["wineboot", "--end-session", "--shutdown"]).wait(PATIENCE_S)

    def power_off(self):
        """Ends the programs of this prefix, and no others."""
        for option in ("--kill", "--wait"):
            self._spawn(["wineserver", option]).wait(PATIENCE_S)
        for process in self._started:
            process.wait(PATIENCE_S)

    def registry(self):
        """The current user's keys, each with its values as a .reg file writes them."""
        self.run("reg", "export", "HKCU", "C:\\user.reg", "/y")
        sections = (self.drive / "user.reg").read_text(encoding="utf-16").split("\n[")[1:]
        return {
            key.removeprefix("HKEY_CURRENT_USER\\"): {
                name.strip('"'): json.loads(value) if value.startswith('"') else value
                for name, _, value in (line.partition("=") for line in values.splitlines())
            }
            for key, _, values in (section.partition("]\n") for section in sections)
        }

    def widgets(self, option=None):
        """The running copies of the windowed program."""
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if (
                    "".join(process.cmdline()[:1]).endswith("coffeewidget.exe")
                    and option in [None, *process.cmdline()]
                    and process.environ().get("WINEPREFIX") == self._env["WINEPREFIX"]
                ):
                    found.append(process)
        return found

    def window(self, title):
        search = ("xdotool", "search", "--onlyvisible", "--name", title)
        return wait_until(lambda: self.desktop.run(*search).split(), title, PATIENCE_S)[-1]

    def screenshot(self, name):
        self.desktop.screenshot(self._work / "screenshots" / f"{name}.png")

    def _spawn(self, command, env=None, **streams):
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), DEVNULL) | streams
        process = subprocess.Popen(command, cwd=self.drive, env=self._env | (env or {}), **streams)
        self._started.append(process)
        return process


@pytest.fixture
def work():
    return Path(os.environ["COFFEEWIDGET_WINE_DIR"])


@pytest.fixture
def windows(work):
    with tempfile.TemporaryDirectory(dir=work) as folder, real_desktop() as desktop:
        prefix = Path(folder, "prefix")
        subprocess.run(["cp", "-a", work / "template", prefix], check=True)
        machine = Windows(work, prefix, desktop)
        try:
            machine.log_in()
            yield machine
        finally:
            machine.power_off()
            for log in machine.data.glob("logs/*.log"):  # pytest shows it if the test failed
                print(log.name, log.read_text(encoding="utf-8"), sep="\n")
