"""A data folder that has been lived in, and accidents to befall it."""

import os
import shutil
import signal
import sqlite3
import sys
from contextlib import asynccontextmanager, closing

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.search import ProductQuery
from coffeewidget.engine.reading import Effort
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.safekeeping.backups import Occasion, add_generation, workshop
from coffeewidget.store.safekeeping.opening import open_store
from coffeewidget.store.safekeeping.recovery import heal
from coffeewidget.store.safekeeping.restoring import restore
from tests.support.catalogues import usd
from tests.support.clock import FakeClock
from tests.support.coffee import reader
from tests.support.engine import follow, product_id, quick_engine
from tests.support.shop_transport import shop_transport
from tests.support.shops import ShopifyShop

PAGE = 4096
QUICKLY = Effort(exhaustive=True, retries=0)
OWNED = ("sources", "rules", "stars", "corrections", "basket_lines", "purchases")
HISTORY = ("products", "variants", "events", "history", "lows")


class Home:
    """A folder, a clock and a shop. No request leaves the process, whatever an address becomes."""

    def __init__(self, root):
        self.folder = DataFolder.open(root)
        self.clock = FakeClock()
        with ShopifyShop() as self.shop:
            self.shop.url = "https://roaster.test"

    @asynccontextmanager
    async def engine(self, **parts):
        transport = shop_transport({self.shop.url: self.shop})
        engine = quick_engine(self.folder, self.clock, transport=transport, **parts)
        engine.services.reader = reader()
        try:
            yield engine
        finally:
            await engine.close()

    async def live_in(self, *, backed_up=True):
        async with self.engine() as engine:
            source = await follow(engine, self.shop)
            starred, bought = (product_id(engine, source, item) for item in self.shop.items[:2])
            engine.rules.save(Rule("Light", roasts=("light",)))
            engine.products.star(starred, target=usd(5))
            engine.products.correct(bought, "region", "Guji")
            engine.baskets.add(starred)
            engine.purchases.add(bought, liked=True, note="Best on day ten")
            for _ in range(3):
                self.shop.items[1].bags[1].cents -= 150
                self.shop.items[2].bags[1].cents += 150
                await self.check(engine, days=8)
            if backed_up:
                await engine.backups.back_up_if_due()
        return self

    async def check(self, engine, **later):
        self.clock.advance(**later or {"hours": 2})
        [source_id] = engine.store.database.column("SELECT min(id) FROM sources")
        return await engine.checks.check(source_id, QUICKLY)

    def copied_to(self, root):
        self.folder = DataFolder(shutil.copytree(self.folder.root, root))

    def run(self, sql, *values):
        with closing(sqlite3.connect(self.folder.database)) as database, database:
            return database.execute(sql, values).fetchall()

    def counts(self, tables=OWNED + HISTORY):
        return {table: self.run(f"SELECT count(*) FROM {table}")[0][0] for table in tables}

    def overwrite(self, offset, data):
        with self.folder.database.open("r+b") as file:
            file.seek(offset)
            file.write(data)

    def zero_table(self, table):
        [[page]] = self.run("SELECT rootpage FROM sqlite_master WHERE name = ?", table)
        self.overwrite((page - 1) * PAGE, bytes(PAGE))


def told(engine):
    return " ".join(engine.backups.mishaps.recent(engine.now()))


def read_everything(engine):
    """As the windows do."""
    queries = engine.queries
    shopper = engine.shopper
    queries.overview(engine.now())
    for source in queries.shown_sources():
        queries.runs(source.id)
    ids = queries.search(ProductQuery(), shopper)
    queries.reasons(queries.for_you(shopper), shopper)
    for key in ids:
        queries.detail(key, shopper)
        queries.comparison(key, engine.settings.current)
    queries.events(500)
    queries.rules()
    queries.baskets(shopper)
    queries.purchases()
    return queries.cards(ids, shopper)


def work_and_die(root, work, file, fatal, counts=None):
    """In a process of its own. Dies at the `fatal`th line of the store's code; or counts them."""
    seen = 0
    traced = ("safekeeping.backup", "safekeeping.re", "safekeeping.opening", "files", "settings")

    def on_line(frame, event, _):
        nonlocal seen
        seen += 1
        if seen == fatal:
            os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
        return on_line

    def on_call(frame, event, _):
        module = frame.f_globals.get("__name__", "").removeprefix("coffeewidget.store.")
        is_migrating = frame.f_code.co_name == "_migrate"
        is_busy_work = frame.f_code.co_name.startswith("<") or module.endswith("rescue")
        return on_line if is_migrating or (module.startswith(traced) and not is_busy_work) else None

    folder = DataFolder(root)
    now = FakeClock()()

    def back_up():
        with workshop(folder) as scratch:
            add_generation(folder, scratch, now, Occasion.DAILY)

    works = {
        "backup": back_up,
        "restore": lambda: restore(folder, file, now),
        "recovery": lambda: heal(folder, now),
        "migration": lambda: open_store(folder, now).close(),
    }
    sys.settrace(on_call)
    works[work]()
    sys.settrace(None)
    if counts is not None:
        counts.put(seen)
