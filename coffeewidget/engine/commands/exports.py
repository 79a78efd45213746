"""Taking data out of the app."""

import json
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from coffeewidget.core.errors import BadInput
from coffeewidget.core.system.threads import in_thread
from coffeewidget.engine.export.diagnostics import diagnostics
from coffeewidget.engine.export.spreadsheets import SPREADSHEETS
from coffeewidget.engine.services import Services
from coffeewidget.store.files import replacing, write_atomically
from coffeewidget.store.store import Store


class ExportCommands:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.store

    async def spreadsheet(self, name: str, path: Path) -> int:
        """Writes one of SPREADSHEETS as CSV. Returns the number of rows."""
        shopper = self._services.shopper

        def write() -> int:
            # On its own connection and thread, since a long export must not hold up checks.
            with closing(Store(self._store.folder)) as store:
                return SPREADSHEETS[name](store, shopper, path)

        return await in_thread(write)

    def artifact_lines(self, *, schema: bool = False) -> Iterator[str]:
        """A line of JSON for each product; or the schema that those lines follow."""
        # pydantic and markdownify are heavy, and no check needs them.
        from coffeewidget.engine.export.artifacts import artifacts
        from coffeewidget.engine.export.schema import Artifact

        if schema:
            yield json.dumps(Artifact.model_json_schema(mode="serialization"), indent=2)
            return
        for artifact in artifacts(self._store, self._services.shopper, self._services.clock()):
            yield json.dumps(artifact.model_dump(mode="json"))

    def save_artifacts(self, path: Path, *, schema: bool = False) -> None:
        with replacing(path) as file:
            file.writelines(f"{line}\n".encode() for line in self.artifact_lines(schema=schema))

    def save_reply(self, source_id: int, path: Path) -> None:
        """The last reply that could not be read, else the last good one, for `inspect`."""
        replies = self._store.replies(source_id)
        reply = replies.latest(failed=True) or replies.latest()
        if reply is None:
            raise BadInput("No reply of this source is kept; check it first.")
        write_atomically(path, reply.body())

    def diagnostics(self) -> str:
        return diagnostics(self._services)
