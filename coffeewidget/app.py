"""Builds what the engine works with: the store, the fetcher, the settings and the keyring."""

from coffeewidget.core.clock import Clock, utc_now
from coffeewidget.core.dictionaries import Dictionaries
from coffeewidget.core.taste.words import read_shipped_from
from coffeewidget.desktop.assets import lasting_assets
from coffeewidget.desktop.secrets import Secrets, SystemSecrets
from coffeewidget.engine.engine import Engine
from coffeewidget.engine.services import Services
from coffeewidget.net.fetcher import Fetcher, FetchOptions
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.safekeeping.opening import open_store
from coffeewidget.store.settings import SettingsFile


def build_engine(
    folder: DataFolder,
    *,
    clock: Clock = utc_now,
    secrets: Secrets | None = None,
    fetch_options: FetchOptions = FetchOptions(),
    settings_file: SettingsFile | None = None,
) -> Engine:
    """Call it on the thread that will use the engine."""
    services = build_services(
        folder,
        clock=clock,
        secrets=secrets,
        fetch_options=fetch_options,
        settings_file=settings_file,
    )
    return Engine(services)


def build_services(
    folder: DataFolder,
    *,
    clock: Clock = utc_now,
    secrets: Secrets | None = None,
    fetch_options: FetchOptions = FetchOptions(),
    settings_file: SettingsFile | None = None,
) -> Services:
    store = open_store(folder, clock())  # First, since it may finish restoring the settings.
    settings_file = settings_file or SettingsFile(folder.settings)
    shipped = lasting_assets(folder.root).dictionaries
    read_shipped_from(shipped)
    dictionaries = Dictionaries(folder.dictionaries, shipped)
    fetcher = Fetcher(store.hosts, clock, fetch_options)
    secrets = SystemSecrets() if secrets is None else secrets
    return Services(
        store=store,
        settings_file=settings_file,
        fetcher=fetcher,
        dictionaries=dictionaries,
        secrets=secrets,
        clock=clock,
    )
