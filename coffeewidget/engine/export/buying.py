"""The user's own part of the export: their bag, stars, baskets and purchases, and the lows."""

from collections.abc import Iterator

from msgspec import Struct

from coffeewidget.core.alerts.interests import Star
from coffeewidget.core.known import KnownProduct, KnownVariant
from coffeewidget.core.lows import lowest_price
from coffeewidget.core.money import Money
from coffeewidget.core.shopper import Shopper
from coffeewidget.store.store import Store


class MyVariant(Struct, frozen=True, kw_only=True):
    known: KnownVariant
    fits_bag: bool
    lowest_price: Money | None
    home_price: Money | None
    star: Star | None  # its own, or else that of every size
    in_basket: int

    @property
    def target(self) -> Money | None:
        return self.star.target if self.star else None


class Mine:
    """What the user has said of products, read once for a whole export."""

    def __init__(self, store: Store, shopper: Shopper) -> None:
        self._store = store
        self.shopper = shopper
        self._stars = {(s.product_id, s.variant_id): s for s in store.preferences.stars()}
        self._quantities = store.baskets.quantities()

    def variants(self, product: KnownProduct) -> Iterator[MyVariant]:
        """Those that are listed, and those that still lie in a basket."""
        past = self._store.lows.of_products([product.id])
        of_any_size = self._stars.get((product.id, None))
        for known in product.variants:
            if not known.removed or known.id in self._quantities:
                yield MyVariant(
                    known=known,
                    fits_bag=self.shopper.bag.fits(known.variant),
                    lowest_price=lowest_price(known, past[known.id]),
                    home_price=self.shopper.at_home(known.variant.price),
                    star=self._stars.get((product.id, known.id), of_any_size),
                    in_basket=self._quantities.get(known.id, 0),
                )
