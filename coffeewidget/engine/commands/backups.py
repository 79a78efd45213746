"""Backing up and restoring, and the rest of what keeps the data safe.

The slow parts run on a thread and connections of their own, so no check or star waits for them.
"""

from collections.abc import Awaitable, Callable
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from coffeewidget.core.backups import SUFFIX, Contents, Restored, Saved
from coffeewidget.core.errors import BadInput, KeyringUnavailable, StorageError
from coffeewidget.core.system.threads import in_thread
from coffeewidget.engine.reading import FIRECRAWL_KEY
from coffeewidget.engine.services import Services
from coffeewidget.store.mishaps import Mishaps
from coffeewidget.store.safekeeping import backups
from coffeewidget.store.safekeeping.backups import Occasion

Result = TypeVar("Result")


class BackupCommands:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.store
        self._folder = services.store.folder
        self.mishaps = Mishaps(services.store.database)
        self.healer = services.healer
        self.clock_watch = services.clock_watch

    def last_automatic(self) -> datetime | None:
        return next((each.made_at for each in backups.automatic(self._folder)), None)

    def is_due(self) -> bool:
        is_due = backups.is_due(self._folder, self._services.clock())
        return is_due and bool(self._store.sources.all() or self._store.preferences.rules())

    async def back_up_if_due(self) -> None:
        folder = self._folder
        max_bytes = self._services.settings.storage_mb * 1_000_000

        def back_up() -> None:
            with backups.workshop(folder) as scratch:
                now = self._services.clock()
                if backups.is_due(folder, now):  # Another process may have made it meanwhile.
                    backups.add_generation(folder, scratch, now, Occasion.DAILY)
                    backups.keep_within(folder, max_bytes)

        async def back_up_if_due() -> None:
            if self.is_due():
                await in_thread(back_up)

        try:
            await self.healer.retrying(back_up_if_due)
        except StorageError as error:
            raise StorageError(f"Today's backup could not be made. {error}") from error

    async def back_up(self, path: Path) -> Saved:
        folder = self._folder
        path = path.expanduser().absolute()
        _require_place(path, folder.root)

        def back_up() -> Contents:
            with backups.workshop(folder) as scratch:
                return backups.back_up(folder, scratch, self._services.clock(), path)

        contents = await self._aside(back_up)
        return Saved(path=path, contents=contents, secrets=tuple(self._secrets_in_use().values()))

    async def restore(self, path: Path) -> Restored:
        from coffeewidget.store.safekeeping.restoring import restore  # Few runs need it.

        services = self._services
        contents, replaced = await self._aside(
            lambda: restore(self._folder, path.expanduser().absolute(), services.clock())
        )
        self.healer.generation += 1
        services.settings_file.reload()
        in_use = self._secrets_in_use()
        missing = await in_thread(lambda: [name for name in in_use if not self._is_kept(name)])
        for channel in self._store.channels.all():
            if channel.secret_name in missing:
                error = "Its address was not in the backup; enter it again."
                self._store.channels.set_error(channel.id, error)
        secrets = tuple(in_use[name] for name in missing)
        return Restored(contents=contents, replaced=replaced, missing_secrets=secrets)

    def _aside(self, work: Callable[[], Result]) -> Awaitable[Result]:
        return self.healer.retrying(lambda: in_thread(work))

    def _secrets_in_use(self) -> dict[str, str]:
        """In words, by their names in the keyring."""
        channels = self._store.channels.all()
        in_use = {
            each.secret_name: f"the address of the channel “{each.label}”" for each in channels
        }
        if any(source.options.firecrawl for source in self._store.sources.all()):
            in_use[FIRECRAWL_KEY] = "the Firecrawl key"
        return in_use

    def _is_kept(self, secret_name: str) -> bool:
        try:
            return bool(self._services.secrets.get(secret_name))
        except KeyringUnavailable:
            return False


def _require_place(path: Path, data_folder: Path) -> None:
    if path.is_dir():
        raise BadInput(f"{path} is a folder; give the name of a file, as in coffee{SUFFIX}.")
    if path.suffix != SUFFIX and path.resolve().is_relative_to(data_folder.resolve()):
        raise BadInput(f"{path} is in the data folder; choose a place that outlasts it.")
