"""What a bug report needs, and nothing secret."""

import platform
import sqlite3
from dataclasses import asdict
from pathlib import Path

from coffeewidget import __version__
from coffeewidget.core.settings import ECB_RATES
from coffeewidget.engine.services import Services
from coffeewidget.store.queries import Queries


def diagnostics(services: Services) -> str:
    """Leaves out keys, private addresses, labels, notes, and the user's name."""
    store = services.store
    settings = asdict(services.settings)
    settings["contact"] = "(set)" if settings["contact"] else ""
    if settings["rates_url"] != ECB_RATES:  # Another service's may hold a key.
        settings["rates_url"] = "(set)"
    counts = store.search.counts()
    bags = sum(store.baskets.quantities().values())
    lines = [
        f"coffeewidget {__version__} on {platform.platform()}",
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}",
        f"Data: {store.folder.root}, {store.folder.size() / 1e6:.1f} MB",
        f"Settings: {settings}",
        f"Paused: {store.state.paused}; rules: {len(store.preferences.rules())}; "
        f"stars: {len(store.preferences.stars())}; waiting alerts: {len(store.events.pending())}",
        f"Purchases: {len(store.purchases.all())}; bags in baskets: {bags}",
        *(f"Channel {c.id}: {c.error or 'no error'}" for c in store.channels.all()),
        *filter(None, [services.settings_file.problem, *services.dictionaries.problems.values()]),
    ]
    for source in Queries(store).shown_sources():
        health = source.health
        lines.append(
            f"\n{source.url.partition('?')[0]} ({source.scraper}): {health.status}, "
            f"{counts.get(source.id, 0)} products, {health.failures} failures in a row"
        )
        lines += [
            f"  {run.started_at:%Y-%m-%d %H:%M} UTC {run.kind} {run.outcome}: {run.requests} "
            f"requests, {run.bytes} bytes. {run.detail or ''}".rstrip()
            for run in store.sources.runs(source.id, 3)
        ]
    return "\n".join(lines).replace(str(Path.home()), "~")
