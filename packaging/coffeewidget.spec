# One analysis makes both builds: the folder that the installer packs, and the portable program.
# build.py runs it.
import pkgutil
import re
import shutil
import sys
import zipfile
from importlib.resources import files
from pathlib import Path

from packaging.version import Version
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_submodules
from PyInstaller.utils.win32 import versioninfo

HERE = Path(CONF["specpath"])
ROOT = HERE.parent
WORK = Path(CONF["workpath"])
sys.path[:0] = [str(HERE), str(ROOT)]

import libraries  # noqa: E402

from coffeewidget import __version__  # noqa: E402

QT_PLUGINS = {
    *("qwindows", "qmodernwindowsstyle", "qnetworklistmanager"),
    *("qjpeg", "qwebp", "qgif"),
}
QT_LIBRARIES = {"qt6core", "qt6gui", "qt6widgets", "qt6network"}
# Part of Windows 10, and so never ours to ship, wherever the build finds a copy.
WINDOWS_OWN = re.compile(r"api-ms-win|ucrtbase|icu|mscms|bcryptprimitives|uisettings")
UNUSED_MODULES = [
    *("_pydecimal", "click", "pydoc_data", "tkinter", "tzdata", "unittest"),
    "pydantic.v1",  # loaded only for a model of that version
    "rapidfuzz.process_cpp",  # We compare pairs only, and it has this in Python too.
]
SOURCES = {".c", ".h", ".pxd", ".pxi", ".pyi", ".pyx", ".typed"}


def is_used(entry):
    path = Path(entry[0].lower())
    if path.parts[:2] == ("pyside6", "plugins"):
        return path.stem in QT_PLUGINS
    if path.parts[:2] == ("pyside6", "translations") or path.stem == "opengl32sw":
        return False
    if path.parts[0] == "rapidfuzz" and "_x86_64_v" in path.name:
        return False  # second copies for newer processors, which it can do without
    if path.suffix == ".dll" and path.stem.startswith("qt6"):
        return path.stem in QT_LIBRARIES
    return not (path.suffix in SOURCES or (path.suffix == ".dll" and WINDOWS_OWN.match(path.name)))


def our_modules():
    paths = (path.relative_to(ROOT).with_suffix("") for path in ROOT.glob("coffeewidget/**/*.py"))
    return [".".join(path.parts).removesuffix(".__init__") for path in paths]


def our_data():
    for path in ROOT.glob("coffeewidget/**/*"):
        if path.is_file() and path.suffix not in (".py", ".pyc"):
            yield path, path.parent.relative_to(ROOT)
    yield ROOT / "dictionaries", "coffeewidget/dictionaries"
    for page in ROOT.glob("docs/**/*.md"):
        yield page, "coffeewidget" / page.parent.relative_to(ROOT)


def time_zones():
    """As one archive, which spares the portable program 600 small files at each start."""
    package = Path(files("tzdata"))
    with zipfile.ZipFile(WORK / "tzdata.zip", "w") as archive:
        for path in sorted(package.rglob("*")):
            if "__pycache__" not in path.parts:
                archive.write(path, path.relative_to(package.parent))
    return WORK / "tzdata.zip"


def apprise_plugin_names():
    """Apprise lists a folder to find its plugins. Their code is in the archive: names will do."""
    folder = WORK / "apprise-plugins"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for plugin in pkgutil.iter_modules([str(files("apprise") / "plugins")]):
        (folder / f"{plugin.name}.py").touch()
    return folder


def licences():
    path = WORK / "THIRD-PARTY-LICENCES.txt"
    path.write_text(libraries.licences(), encoding="utf-8")
    return path


def version_resource(name):
    numbers = (*Version(__version__).release, 0)
    strings = {
        "CompanyName": "coffeewidget",
        "FileDescription": name,  # what Task Manager shows
        "FileVersion": __version__,
        "LegalCopyright": "MIT licence",
        "OriginalFilename": f"{name}.exe",
        "ProductName": "coffeewidget",
        "ProductVersion": __version__,
    }
    table = [versioninfo.StringStruct(*pair) for pair in strings.items()]
    english_unicode = [0x0409, 0x04B0]
    return versioninfo.VSVersionInfo(
        ffi=versioninfo.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            versioninfo.StringFileInfo([versioninfo.StringTable("040904B0", table)]),
            versioninfo.VarFileInfo([versioninfo.VarStruct("Translation", english_unicode)]),
        ],
    )


def program(name, *contents, **options):
    icon, version = str(HERE / "icon.ico"), version_resource(name)
    return EXE(code, app.scripts, *contents, name=name, icon=icon, version=version, **options)


app = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT)],
    hiddenimports=[
        *our_modules(),
        *collect_submodules("apprise.plugins"),
        # WinRT imports these by name, when a call returns one of their types.
        "winrt.windows.foundation",
        "winrt.windows.foundation.collections",
        "winrt.windows.storage.streams",
    ],
    datas=[
        *our_data(),
        (apprise_plugin_names(), "apprise/plugins"),
        (time_zones(), "."),
        (licences(), "."),
    ],
    excludes=[*libraries.development_modules(), *UNUSED_MODULES],
)
code = PYZ(app.pure)
payload = [entry for entry in app.binaries + app.datas if is_used(entry)]

# The installer deletes this folder whole, so its name is one that nobody else uses.
in_folder = {"exclude_binaries": True, "contents_directory": "coffeewidget-files", "upx": False}
COLLECT(
    program("coffeewidget", console=False, **in_folder),
    program("coffeewidget-cli", console=True, **in_folder),
    payload,
    name="app",
    upx=False,
)
program("coffeewidget", payload, console=False, upx=False)
