"""One connection to the database, with a part for each kind of thing that it holds."""

from functools import cached_property
from typing import TYPE_CHECKING

from coffeewidget.core.settings import Settings
from coffeewidget.core.shopper import Shopper
from coffeewidget.store.baskets import Baskets
from coffeewidget.store.browse import Browse
from coffeewidget.store.cards import Cards
from coffeewidget.store.channels import Channels
from coffeewidget.store.database import Database
from coffeewidget.store.events import Events
from coffeewidget.store.leases import Leases
from coffeewidget.store.lows import Lows
from coffeewidget.store.matches import Matches
from coffeewidget.store.network import Credits, Hosts, Replies
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.preferences import PreferenceStore
from coffeewidget.store.purchases import Purchases
from coffeewidget.store.rates import StoredRates
from coffeewidget.store.reviews import Reviews
from coffeewidget.store.search import Search
from coffeewidget.store.sources import Sources
from coffeewidget.store.state import AppState
from coffeewidget.store.taste import ForYou
from coffeewidget.store.toast_links import ToastLinks
from coffeewidget.store.waiting_stars import WaitingStars

if TYPE_CHECKING:
    from coffeewidget.store.catalogue import Catalogue


class Store:
    """For one thread. Only the engine uses it; the front ends read through Queries."""

    def __init__(self, folder: DataFolder) -> None:
        self.folder = folder
        self.database = database = Database(folder.database)
        self.transaction = database.transaction
        self.leases = Leases(folder.leases)
        self.state = AppState(database)
        self.sources = Sources(database)
        self.preferences = PreferenceStore(database)
        self.waiting_stars = WaitingStars(database)
        self.events = Events(database)
        self.reviews = Reviews(database)
        self.browse = Browse(database, self.preferences)
        self.search = Search(database)
        self.cards = Cards(database, self.browse)
        self.lows = Lows(database)
        self.rates = StoredRates(self.state)
        self.baskets = Baskets(database, self.browse)
        self.purchases = Purchases(database)
        self.for_you = ForYou(database, self.search, self.preferences, self.purchases)
        self.channels = Channels(database)
        self.toast_links = ToastLinks(database)
        self.matches = Matches(database, self.browse)
        self.hosts = Hosts(database)
        self.credits = Credits(database)
        try:
            self._reindex_if_asked()
        except BaseException:
            database.close()  # Windows could not replace the file until it was collected.
            raise

    def _reindex_if_asked(self) -> None:
        if self.state.get("reindex"):  # A migration asks for what SQL cannot derive.
            with self.transaction():
                self.catalogue.reindex_all()
                self.state.forget("reindex")

    @cached_property
    def catalogue(self) -> "Catalogue":
        from coffeewidget.store.catalogue import Catalogue  # The first paint needs no diff.

        return Catalogue(self.database, self.preferences)

    def shopper(self, settings: Settings) -> Shopper:
        return Shopper.of(settings, self.rates.latest() if settings.home_currency else None)

    def replies(self, source_id: int) -> Replies:
        return Replies(self.database, source_id)

    def close(self) -> None:
        self.database.close()
