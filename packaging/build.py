"""Builds dist/coffeewidget-installer.exe and dist/coffeewidget.exe. Needs Windows and NSIS 3."""

import argparse
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
MAX_BYTES = 45_000_000


def build_programs(dist: Path, work: Path) -> None:
    if sys.platform != "win32":
        sys.exit("This builds on Windows only; on Debian, run packaging/test-under-wine.sh.")
    folders = ["--distpath", dist, "--workpath", work]
    options = ["--noconfirm", "--log-level", "WARN"]
    run(sys.executable, "-m", "PyInstaller", *options, *folders, HERE / "coffeewidget.spec")
    # With only Windows' own folder on the path, nothing missing can be borrowed from Python's.
    bare = {name: value for name, value in os.environ.items() if not name.startswith(("QT", "PY"))}
    bare["PATH"] = str(Path(os.environ["SYSTEMROOT"], "System32"))
    run(dist / "app" / "coffeewidget-cli.exe", "--self-test", env=bare)
    run(dist / "coffeewidget.exe", "--self-test", env=bare)
    check_size(dist / "coffeewidget.exe")


def build_installer(dist: Path) -> None:
    installer = dist / "coffeewidget-installer.exe"
    defines = {
        "VERSION": runpy.run_path(str(ROOT / "coffeewidget" / "__init__.py"))["__version__"],
        "APP_FOLDER": dist / "app",
        "OUTPUT": installer,
    }
    flags = [f"-D{name}={value}" for name, value in defines.items()]
    run(find_makensis(), "-V2", "-WX", *flags, HERE / "installer.nsi")
    check_size(installer)


def find_makensis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    found = shutil.which("makensis") or shutil.which("makensis", path=usual)
    return found or sys.exit("NSIS is not installed; run `winget install NSIS.NSIS` first.")


def check_size(path: Path) -> None:
    size = path.stat().st_size
    print(f"{path}: {size / 1e6:.1f} MB")
    if size > MAX_BYTES:
        sys.exit(f"{path.name} is over the limit of {MAX_BYTES / 1e6:.0f} MB.")


def run(*command: object, env: dict[str, str] | None = None) -> None:
    words = [str(word) for word in command]
    if status := subprocess.call(words, env=env):
        sys.exit(f"Failed with status {status}: {' '.join(words)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dist", type=Path, default=ROOT / "dist")
    parser.add_argument("--work", type=Path, default=ROOT / "build")
    parser.add_argument("--only", choices=["programs", "installer"])
    options = parser.parse_args()
    if options.only is None and sys.platform == "win32":
        find_makensis()  # before the long part
    if options.only != "installer":
        build_programs(options.dist.absolute(), options.work.absolute())
    if options.only != "programs":
        build_installer(options.dist.absolute())


if __name__ == "__main__":
    main()
