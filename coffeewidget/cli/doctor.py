"""`coffeewidget doctor`. It works also when the engine cannot start: only its probe needs one."""

import asyncio
import logging
import shutil
import ssl
import sys
import tempfile
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict, dataclass
from enum import StrEnum
from pathlib import Path

import truststore

from coffeewidget import __version__
from coffeewidget.app import build_engine
from coffeewidget.cli.terminal import print_json, print_result, print_table
from coffeewidget.coffee.vocabulary import Vocabulary
from coffeewidget.core.alerts.toasts import Toast
from coffeewidget.core.backups import minute_text
from coffeewidget.core.clock import utc_now
from coffeewidget.core.dictionaries import Dictionaries
from coffeewidget.core.errors import CoffeeWidgetError, KeyringUnavailable, RateLimited
from coffeewidget.core.sources import Source
from coffeewidget.core.system.user_text import decode_user_text
from coffeewidget.core.text import counted
from coffeewidget.desktop.assets import lasting_assets
from coffeewidget.desktop.autostart import LoginState, system_autostart
from coffeewidget.desktop.secrets import SystemSecrets
from coffeewidget.desktop.toasts import SystemToaster
from coffeewidget.engine.housekeeping import storage_warning
from coffeewidget.engine.reading import Effort
from coffeewidget.scrapers.pages.phrases import Phrases
from coffeewidget.scrapers.profiles.parsing import ProfileError, parse_profile
from coffeewidget.store.mishaps import Mishaps
from coffeewidget.store.paths import DICTIONARY_TOPICS, DataFolder
from coffeewidget.store.safekeeping.backups import automatic
from coffeewidget.store.safekeeping.diagnosis import diagnosis, unusable_backups
from coffeewidget.store.safekeeping.opening import heal, open_store
from coffeewidget.store.settings import SettingsFile

LOW_DISK_BYTES = 50_000_000
PROBE_HINT = "`doctor --probe` asks one of your shops now."


class Severity(StrEnum):
    OK = "ok"
    WARNING = "warning"  # the app works, but less well
    PROBLEM = "problem"


@dataclass(frozen=True)
class Finding:
    check: str
    status: Severity
    message: str


Result = tuple[Severity, str]


def run(arguments: Namespace) -> int:
    # What the parts would log is in the findings.
    logging.disable(logging.WARNING)
    try:
        findings = Doctor(
            arguments.data_dir,
            show_toast=arguments.toast,
            probe=arguments.probe,
            mend=arguments.mend,
        ).examine()
    finally:
        logging.disable(logging.NOTSET)
    if arguments.json:
        print_json({"version": __version__, "findings": [*map(asdict, findings)]})
    else:
        print_result(
            f"coffeewidget {__version__} on {sys.platform}, Python {sys.version.split()[0]}"
        )
        print_table(("", "", ""), ((f.status, f.check, f.message) for f in findings))
    return int(any(finding.status is Severity.PROBLEM for finding in findings))


class Doctor:
    def __init__(self, data_dir: Path | None, *, show_toast: bool, probe: bool, mend: bool) -> None:
        self._data_dir = data_dir
        self._show_toast = show_toast
        self._probe = probe
        self._mend = mend
        self._channel_secrets: dict[str, str] = {}
        self._sources: list[Source] = []

    def examine(self) -> list[Finding]:
        checks: dict[str, Callable[[], list[Result]]] = {
            "data folder": self._data_folder,
            "database": self._database,
            "settings": self._settings,
            "dictionaries": self._dictionaries,
            "TLS": _tls,
            "Shopify": self._shopify,
            "keyring": self._keyring,
            "toasts": self._toasts,
            "autostart": _autostart,
        }
        return [
            Finding(name, *result) for name, check in checks.items() for result in _guarded(check)
        ]

    def _folder(self) -> DataFolder:
        return DataFolder.open(self._data_dir)

    def _data_folder(self) -> list[Result]:
        folder = self._folder()
        try:
            with tempfile.TemporaryFile(dir=folder.root, buffering=0) as probe:
                probe.write(b"x")
        except OSError as error:
            cause = f"{folder.root} cannot be written ({error.strerror})"
            return [
                (Severity.PROBLEM, f"{cause}; check its permissions and the disk's free space.")
            ]
        if (free := shutil.disk_usage(folder.root).free) < LOW_DISK_BYTES:
            cause = f"The disk that holds {folder.root} has only {free / 1e6:.0f} MB left"
            return [(Severity.WARNING, f"{cause}; free some space.")]
        return [(Severity.OK, f"{folder.root} ({folder.size() / 1e6:.1f} MB)")]

    def _database(self) -> list[Result]:
        folder = self._folder()
        if self._mend:
            heal(folder, utc_now())
        if problem := diagnosis(folder):
            return [(Severity.PROBLEM, problem)]
        with closing(open_store(folder, utc_now())) as store:
            self._sources = store.sources.all()
            self._channel_secrets = {c.secret_name: c.label for c in store.channels.all()}
            warnings = [*Mishaps(store.database).recent(utc_now()), storage_warning(store)]
        return [
            (Severity.OK, f"Sound, with {counted(len(self._sources), 'source')}."),
            *((Severity.WARNING, warning) for warning in warnings if warning),
            *(self._backups() if self._sources else ()),
        ]

    def _backups(self) -> list[Result]:
        folder = self._folder()
        kept = automatic(folder)
        if not kept:
            return [(Severity.WARNING, "There is no backup yet; the next check makes one.")]
        last = f"The last backup is from {minute_text(kept[0].made_at)}"
        return [(Severity.WARNING, problem) for problem in unusable_backups(folder)] or [
            (Severity.OK, f"{last}; {folder.backups} holds {len(kept)}.")
        ]

    def _settings(self) -> list[Result]:
        folder = self._folder()
        file = SettingsFile(folder.settings)
        if file.problem:
            return [(Severity.PROBLEM, file.problem)]
        set_aside = [
            f"{path} was set aside; take what you need from it, then delete it."
            for path in sorted(folder.root.glob("settings.broken*.json"))
        ]
        warnings = [*set_aside, *file.stray_keys]
        return [(Severity.WARNING, warning) for warning in warnings] or [(Severity.OK, "Valid.")]

    def _dictionaries(self) -> list[Result]:
        folder = self._folder()
        shipped = lasting_assets(folder.root).dictionaries
        if not all(Dictionaries(bundled=shipped).files(topic) for topic in DICTIONARY_TOPICS):
            return [(Severity.PROBLEM, f"Files are missing from {shipped}; install the app again.")]
        dictionaries = Dictionaries(folder.dictionaries, shipped)
        _load_everything(dictionaries)
        read = {path for topic in DICTIONARY_TOPICS for path in dictionaries.files(topic)}
        own = {path for path in folder.dictionaries.rglob("[!.]*") if path.is_file()}
        places = ", ".join(f"{topic}/" for topic in DICTIONARY_TOPICS)
        return [
            *((Severity.PROBLEM, problem) for problem in dictionaries.problems.values()),
            *(
                (Severity.WARNING, f"{path} is not read: only .toml files in {places} are.")
                for path in sorted(own - read)
                if ".toml" in path.name.lower()
            ),
        ] or [(Severity.OK, f"{counted(len(read), 'file')}, {len(own & read)} of them yours.")]

    def _shopify(self) -> list[Result]:
        if self._probe:
            return [asyncio.run(self._probe_shopify())]
        sources = [source for source in self._sources if source.active and source.shopify_cost]
        if refused := next((s for s in sources if s.health.error_code == RateLimited.code), None):
            return [(Severity.WARNING, f"{refused.health.error} {PROBE_HINT}")]
        return [(Severity.OK, f"No refusal is on record. {PROBE_HINT}")] if sources else []

    async def _probe_shopify(self) -> Result:
        engine = build_engine(self._folder())
        try:
            report = await engine.checks.probe_shopify(Effort(retries=0))
        finally:
            await engine.close()
        if report is None:
            return Severity.WARNING, "No Shopify shop is followed, so none was asked."
        source = report.source
        if not source.health.error_code:
            return Severity.OK, f"{source.name} answered."
        outcome = "was asked" if report.run.requests else "may not be asked yet"
        return Severity.PROBLEM, f"{source.name} {outcome}. {source.health.error}"

    def _keyring(self) -> list[Result]:
        secrets = SystemSecrets()
        try:
            secrets.set("doctor", "probe")
            secrets.delete("doctor")
        except KeyringUnavailable as error:
            if self._channel_secrets or any(s.options.firecrawl for s in self._sources):
                return [(Severity.PROBLEM, str(error))]
            return [(Severity.WARNING, f"{error} Only channels and Firecrawl need it.")]
        return [
            (
                Severity.PROBLEM,
                f"The address of the channel “{label}” is gone; edit the channel in the settings, "
                "or with `coffeewidget channel set`.",
            )
            for name, label in self._channel_secrets.items()
            if secrets.get(name) is None
        ] or [(Severity.OK, "It keeps secrets.")]

    def _toasts(self) -> list[Result]:
        if problem := asyncio.run(self._try_toast()):
            advice = "check the system's notification settings"
            fallback = "Alerts use the tray's balloon and the widget meanwhile."
            return [(Severity.WARNING, f"Not available ({problem}); {advice}. {fallback}")]
        if self._show_toast:
            return [(Severity.OK, "One was sent. If you saw none, switch off Do Not Disturb.")]
        return [(Severity.OK, "Available; `doctor --toast` shows one.")]

    async def _try_toast(self) -> str | None:
        icon = lasting_assets(self._folder().root).icon
        toaster = SystemToaster(icon, on_open=lambda _: None, on_mute=lambda _: None)
        try:
            if (problem := await toaster.problem()) or not self._show_toast:
                return problem
            shown = await toaster.show(Toast("Toasts work", "Alerts will look like this."))
            return None if shown else "the system refused the test toast"
        finally:
            await toaster.aclose()


def _guarded(check: Callable[[], list[Result]]) -> list[Result]:
    try:
        return check()
    except CoffeeWidgetError as error:
        return [(Severity.PROBLEM, str(error))]
    except Exception as error:  # one broken part must not hide the findings on the others
        return [(Severity.PROBLEM, f"It could not be checked ({error!r}); install the app again.")]


def _load_everything(dictionaries: Dictionaries) -> None:
    """The app reads these only when it needs them, and each reports its broken files."""
    Vocabulary(dictionaries)
    Phrases(dictionaries).meanings("")
    for path, table in dictionaries.tables("sites"):
        try:
            parse_profile(table, path.name)
        except ProfileError as error:
            line = error.line_in(decode_user_text(path.read_bytes()))
            dictionaries.report(path, f"{error} (at line {line})")


def _tls() -> list[Result]:
    truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    folder = ssl.get_default_verify_paths().capath
    # macOS keeps its certificates where OpenSSL cannot count them, and a folder is read on demand.
    if (
        sys.platform == "darwin"
        or ssl.create_default_context().cert_store_stats()["x509_ca"]
        or (folder and any(Path(folder).iterdir()))
    ):
        return [(Severity.OK, f"{ssl.OPENSSL_VERSION}, with the system's certificates.")]
    advice = "install the system's certificates (ca-certificates), or correct SSL_CERT_FILE"
    return [(Severity.PROBLEM, f"No certificate is trusted, so no shop can be read; {advice}.")]


def _autostart() -> list[Result]:
    switch_on = "switch on launch at login in the settings"
    results = {
        LoginState.ON: (Severity.OK, "It starts at login."),
        LoginState.OFF: (Severity.OK, "Off; alerts come only while you have it running."),
        LoginState.OVERRIDDEN: (
            Severity.WARNING,
            f"Disabled in the system's list of start-up apps; to undo that, {switch_on}.",
        ),
        LoginState.PROGRAM_MISSING: (
            Severity.PROBLEM,
            f"The program that should start at login was moved or deleted; {switch_on} again.",
        ),
    }
    return [results[system_autostart().state()]]
