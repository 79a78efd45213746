"""A backup as one file: a zip archive of a data folder's database, settings and dictionaries."""

import json
import re
import shutil
import zipfile
import zlib
from datetime import datetime
from pathlib import Path

from coffeewidget import __version__
from coffeewidget.core.backups import SUFFIX
from coffeewidget.core.dictionaries import MAX_FILE_BYTES, Dictionaries
from coffeewidget.core.errors import BadInput, StorageError
from coffeewidget.core.text import shorten
from coffeewidget.store.files import replacing
from coffeewidget.store.paths import DICTIONARY_TOPICS, DataFolder

FORMAT = 1
MANIFEST = "backup.json"
MAX_FILES = 1_000
MAX_DATABASE_BYTES = 8_000_000_000
# Real data packs to about a fifth, and an empty database to a hundredth.
MAX_RATIO = 50
ALWAYS_ALLOWED_BYTES = 20_000_000

_DATABASE = DataFolder(Path()).database.name
_SETTINGS = DataFolder(Path()).settings.name
_ODD = r'\x00-\x1f/\\:*?"<>|'  # in a file's name, on some system
_DEVICE = r"(?:con|prn|aux|nul|com\d|lpt\d) *\."
_DICTIONARY = re.compile(
    rf"dictionaries/({'|'.join(DICTIONARY_TOPICS)})/(?i:(?!\.|{_DEVICE})[^{_ODD}]{{1,200}}\.toml)"
)
_CUT_OR_DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError)


def own_dictionaries(folder: DataFolder) -> list[Path]:
    """Those that the app reads."""
    dictionaries = Dictionaries(bundled=folder.dictionaries)
    paths = (path for topic in DICTIONARY_TOPICS for path in dictionaries.files(topic))
    return [path for path in paths if path.is_file() and path.stat().st_size <= MAX_FILE_BYTES]


def pack(database: Path, folder: DataFolder, now: datetime, path: Path) -> None:
    """`database` is a closed copy of the folder's. Only a file that reads back replaces `path`."""
    manifest = {"format": FORMAT, "coffeewidget": __version__, "made_at": now.isoformat()}
    with replacing(path) as file:
        with zipfile.ZipFile(
            file, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
        ) as archive:
            archive.writestr(zipfile.ZipInfo(MANIFEST), json.dumps(manifest))
            archive.write(database, _DATABASE)
            if folder.spare_settings.exists():  # never in the middle of an edit, nor broken
                archive.write(folder.spare_settings, _SETTINGS)
            for dictionary in own_dictionaries(folder):
                archive.write(dictionary, _portable_name(dictionary))
        file.flush()
        if not is_whole(Path(file.name)):
            raise StorageError(f"{path} did not read back as it was written; try another disk.")


def unpack(path: Path, into: DataFolder) -> datetime:
    """Returns when it was made. The database in it is not examined yet."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from None
    with file:
        if file.read(2) != b"PK":
            raise _no_backup(path)
        try:
            with zipfile.ZipFile(file) as archive:
                made_at = _read_manifest(path, archive)
                for member in _members(path, archive, into):
                    archive.extract(member, into.root)
        except _CUT_OR_DAMAGED:
            raise cut_or_damaged(path) from None
        except OSError as error:
            raise StorageError(
                f"{path} could not be unpacked ({error.strerror}); check that it is whole, and "
                f"that the disk that holds {into.root.parent} has room."
            ) from error
    return made_at


def is_whole(path: Path) -> bool:
    """By its checksums."""
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.testzip() is None
    except (*_CUT_OR_DAMAGED, OSError, RuntimeError):
        return False


def cut_or_damaged(path: Path) -> BadInput:
    return BadInput(f"{path} is cut short or damaged; copy it again, or use another backup.")


def too_new(path: Path) -> BadInput:
    return BadInput(f"{path} was made by a newer coffeewidget; install that version first.")


def _no_backup(path: Path) -> BadInput:
    advice = "choose another" if path.suffix == SUFFIX else f"choose a file that ends in {SUFFIX}"
    return BadInput(f"{path} is no coffeewidget backup; {advice}.")


def _read_manifest(path: Path, archive: zipfile.ZipFile) -> datetime:
    if MANIFEST not in archive.namelist():
        raise _no_backup(path)
    _require_plain(path, archive.getinfo(MANIFEST), MAX_FILE_BYTES)
    try:
        manifest = json.loads(archive.read(MANIFEST))
        if manifest["coffeewidget"] and manifest["format"] > FORMAT:
            raise too_new(path)
        return datetime.fromisoformat(manifest["made_at"]).astimezone()
    except (KeyError, TypeError, OverflowError, RecursionError):
        raise _no_backup(path) from None


def _members(path: Path, archive: zipfile.ZipFile, into: DataFolder) -> list[zipfile.ZipInfo]:
    """zipfile unpacks no more than the size that each states."""
    members = [m for m in archive.infolist() if m.filename != MANIFEST and not m.is_dir()]
    if _DATABASE not in archive.namelist():
        raise cut_or_damaged(path)
    if len(members) > MAX_FILES:
        raise BadInput(f"{path} holds over {MAX_FILES:,} files, which no backup does.")
    for member in members:
        name = member.filename
        if name not in (_DATABASE, _SETTINGS) and not _DICTIONARY.fullmatch(name):
            raise BadInput(f"{path} holds “{shorten(name, 60)}”, which no backup does.")
        _require_plain(path, member, MAX_DATABASE_BYTES if name == _DATABASE else MAX_FILE_BYTES)
    size = sum(member.file_size for member in members)
    needs = f"{path} unpacks to {size / 1e6:,.0f} MB"
    if size > max(MAX_RATIO * path.stat().st_size, ALWAYS_ALLOWED_BYTES):
        raise BadInput(f"{needs}, which no backup of its size does.")
    if size > shutil.disk_usage(into.root).free:
        raise StorageError(f"{needs}; free some space on the disk that holds {into.root.parent}.")
    return members


def _require_plain(path: Path, member: zipfile.ZipInfo, max_bytes: int) -> None:
    name = shorten(member.filename, 60)
    is_encrypted = member.flag_bits & 1
    if is_encrypted or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise BadInput(f"{path} was packed again, with a password or another method than Deflate.")
    if member.file_size > max_bytes:
        raise BadInput(
            f"“{name}” in {path} is over {max_bytes / 1e6:,.0f} MB, the most that is read."
        )


def _portable_name(dictionary: Path) -> str:
    plain = re.sub(f"[{_ODD}\ud800-\udfff]|^(?={_DEVICE})", "_", dictionary.stem + ".", flags=re.I)
    return f"dictionaries/{dictionary.parent.name}/{plain[:-1][:200]}.toml"
