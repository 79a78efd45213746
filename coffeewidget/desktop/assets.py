"""The app's own files, at paths that stay valid for as long as it runs."""

import logging
from pathlib import Path

from msgspec import Struct

from coffeewidget.core.dictionaries import bundled_folder
from coffeewidget.core.system.files import draft_of
from coffeewidget.desktop.program import is_portable

ICON = Path(__file__).resolve().parent.parent / "assets" / "icon.png"

log = logging.getLogger(__name__)


class Assets(Struct, frozen=True):
    icon: Path
    dictionaries: Path


def manual_folder() -> Path:
    return bundled_folder("docs") / "manual"


def lasting_assets(data_dir: Path) -> Assets:
    """The portable build gets copies: its own files are in a folder that cleaners empty."""
    shipped = Assets(ICON, bundled_folder())
    if not is_portable():
        return shipped
    folder = data_dir.absolute() / "bundled"
    copies = Assets(folder / ICON.name, folder / "dictionaries")
    try:
        _copy_if_changed(shipped.icon, copies.icon)
        _mirror(shipped.dictionaries, copies.dictionaries)
    except OSError as error:
        log.warning("Could not copy the app's files to %s: %s", folder, error)
        return copies if copies.icon.is_file() and not shipped.icon.is_file() else shipped
    return copies


def _mirror(source: Path, target: Path) -> None:
    names = _files_in(source)
    if not names:
        raise FileNotFoundError(f"{source} is empty")
    for name in _files_in(target) - names:
        (target / name).unlink(missing_ok=True)
    for name in names:
        _copy_if_changed(source / name, target / name)


def _files_in(folder: Path) -> set[Path]:
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def _copy_if_changed(source: Path, target: Path) -> None:
    content = source.read_bytes()
    if target.is_file() and target.read_bytes() == content:
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    with draft_of(target) as draft:
        draft.write_bytes(content)
