"""What the user says about a product: stars, mutes, corrections and matches."""

from collections.abc import Iterable, Mapping
from typing import Any

from coffeewidget.coffee.typed import typed_value
from coffeewidget.core.alerts.interests import Star
from coffeewidget.core.corrections import CORRECTABLE, VARIANT_FIELDS, variant_field
from coffeewidget.core.errors import BadInput
from coffeewidget.core.events import EventKind, StockChangeEvent, Verdict
from coffeewidget.core.known import KnownProduct
from coffeewidget.core.money import Money
from coffeewidget.core.products import StockStatus
from coffeewidget.core.text import one_line
from coffeewidget.engine.services import Services
from coffeewidget.store.waiting_stars import StarChange


class ProductCommands:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.store
        self._kept_if_locked = services.store.waiting_stars.if_locked

    def star(
        self, product_id: int, variant_id: int | None = None, target: Money | None = None
    ) -> list[StockChangeEvent]:
        """Returns the alerts for prices that are at or under a new target already."""
        wanted = Star(product_id, variant_id, target)
        with self._kept_if_locked(StarChange.STAR, wanted), self._store.transaction():
            product = self._product(product_id, variant_id)
            star = Star(product_id, variant_id, target and _in_own_currency(target, product))
            is_new = star not in self._store.preferences.stars(product_id)
            self._store.preferences.star(star)
            self._store.preferences.mute(product_id, muted=False)
            return self._tell_if_under(star, product) if is_new else []

    def unstar(self, product_id: int, variant_id: int | None = None) -> list[Star]:
        """Without a variant, every star of the product goes. Returns them, for `restore_stars`."""
        stars = self._store.preferences.stars(product_id)
        with self._kept_if_locked(StarChange.UNSTAR, Star(product_id, variant_id)):
            self._store.preferences.unstar(product_id, variant_id)
        return [star for star in stars if variant_id in (None, star.variant_id)]

    def remove_star(self, star: Star) -> None:
        """Just that one: the star of any size goes without taking those of single sizes along."""
        with self._kept_if_locked(StarChange.REMOVE, star):
            self._store.preferences.remove_star(star)

    def restore_stars(self, stars: Iterable[Star]) -> None:
        """Undoes an unstarring, targets and all. It is no news, so nothing alerts."""
        stars = tuple(stars)
        with self._kept_if_locked(StarChange.STAR, *stars), self._store.transaction():
            for star in stars:
                self._product(star.product_id, star.variant_id)
                self._store.preferences.star(star)

    def mute(self, product_id: int, *, muted: bool = True) -> None:
        self._store.preferences.mute(product_id, muted=muted)

    def correct(
        self, product_id: int, field: str, typed: str, variant_id: int | None = None
    ) -> None:
        """`typed` is the right value as a person writes it; nothing means that it has none."""
        if field not in CORRECTABLE:
            raise BadInput(f"“{field}” cannot be corrected; choose from {', '.join(CORRECTABLE)}.")
        reader = self._services.reader
        value = typed_value(reader, field, one_line(typed))
        with self._store.transaction():
            product = self._product(product_id, variant_id)
            if field in VARIANT_FIELDS:
                if variant_id is None and len(product.variants) != 1:
                    raise BadInput(f"Say which size the {field} is for.")
                field = variant_field(field, variant_id or product.variants[0].id)
            corrections = {field: value}
            if field == "notes":
                corrections["note_families"] = reader.note_families(value)
            self._save_corrections(product_id, corrections)

    def correct_many(self, product_id: int, typed: Mapping[tuple[str, int | None], str]) -> None:
        """All or none, each by its field and its variant's id."""
        with self._store.transaction():
            for (field, variant_id), text in typed.items():
                self.correct(product_id, field, text, variant_id)

    def reset_corrections(self, product_id: int, to: Mapping[str, Any] | None = None) -> None:
        """To those of an earlier ProductDetail, or else to what was read from the shop."""
        with self._store.transaction():
            self._store.preferences.uncorrect(product_id)
            self._save_corrections(product_id, to or {})

    def decide_match(self, one: int, other: int, *, same: bool | None) -> None:
        """None forgets the decision."""
        self._store.matches.decide(one, other, same)

    def _save_corrections(self, product_id: int, corrections: Mapping[str, Any]) -> None:
        for field, value in corrections.items():
            self._store.preferences.correct(product_id, field, value)
        self._store.catalogue.reindex(product_id)

    def _product(self, product_id: int, variant_id: int | None) -> KnownProduct:
        found = next(self._store.browse.products([product_id]), None)
        if found is None:
            raise BadInput("That product is not known any more.")
        _, product = found
        if variant_id is not None and all(known.id != variant_id for known in product.variants):
            raise BadInput(f"{product.item.title} has no such size.")
        return product

    def _tell_if_under(self, star: Star, product: KnownProduct) -> list[StockChangeEvent]:
        services = self._services
        item = product.item
        shopper = services.shopper
        means_this_bag = star.variant_id is not None or len(item.variants) == 1
        keeps_to_my_bag = not means_this_bag and item.is_coffee is not False
        events = []
        for known in product.variants:
            price = shopper.price_of(known.variant)
            is_starred = star.variant_id in (None, known.id)
            if not is_starred or known.availability is StockStatus.SOLD_OUT:
                continue
            if keeps_to_my_bag and not shopper.bag.fits(known.variant):
                continue
            if star.target and price and price.at_most(star.target):
                self._store.catalogue.mark_told(known.id, str(price.amount))
                reason = f"It is at or under your target of {star.target}"
                events.append(
                    StockChangeEvent(
                        kind=EventKind.TARGET_REACHED,
                        at=services.clock(),
                        title=item.title,
                        url=known.variant.url or item.url,
                        verdict=Verdict(alert=True, reason=reason, starred=True),
                        product_key=item.id,
                        variant_key=known.variant.id,
                        variant_title=known.variant.title or None,
                        availability=known.availability,
                        new_price=price,
                    )
                )
        source = services.source(self._store.catalogue.source_id(product.id) or 0)
        return self._store.events.add(source, events, {item.id: product})


def _in_own_currency(target: Money, product: KnownProduct) -> Money:
    prices = (known.variant.price for known in product.variants)
    own = next((price.currency for price in prices if price), None)
    if own and target.currency and own != target.currency:
        raise BadInput(f"{product.item.title} is priced in {own}; give the target in {own} too.")
    return Money(target.amount, own or target.currency)
