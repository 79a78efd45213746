"""What was bought, with a thumb and a note."""

from dataclasses import replace

from coffeewidget.core.errors import BadInput
from coffeewidget.core.purchases import MAX_NOTE_CHARACTERS, Purchase
from coffeewidget.engine.services import Services


class PurchaseCommands:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.store

    def add(
        self,
        product_id: int,
        variant_id: int | None = None,
        *,
        liked: bool | None = None,
        note: str = "",
    ) -> Purchase:
        """Without a variant, the bag that the product's card shows."""
        shopper = self._services.shopper
        with self._store.transaction():
            found = next(self._store.browse.products([product_id]), None)
            if found is None:
                raise BadInput("That product is not known any more.")
            source_id, product = found
            item = product.item
            bag = shopper.choose([v for v in product.variants if variant_id in (None, v.id)])
            if bag is None:
                raise BadInput(f"{item.title} has no such size.")
            purchase = Purchase(
                product_id=product_id,
                at=self._services.clock(),
                title=item.title,
                roaster=self._services.source(source_id).name,
                url=item.url,
                profile=item.profile,
                size=bag.variant.title,
                weight_g=bag.variant.weight_g,
                price=shopper.price_of(bag.variant),
                liked=liked,
                note=_checked(note),
            )
            return self._store.purchases.save(purchase)

    def rate(self, purchase_id: int, *, liked: bool | None) -> None:
        """A thumb up, a thumb down, or neither."""
        with self._store.transaction():
            self._store.purchases.save(replace(self._purchase(purchase_id), liked=liked))

    def write_note(self, purchase_id: int, note: str) -> None:
        with self._store.transaction():
            self._store.purchases.save(replace(self._purchase(purchase_id), note=_checked(note)))

    def remove(self, purchase_id: int) -> Purchase:
        """Returns it, for `put_back`."""
        with self._store.transaction():
            purchase = self._purchase(purchase_id)
            self._store.purchases.remove(purchase_id)
            return purchase

    def put_back(self, purchase: Purchase) -> None:
        with self._store.transaction():
            is_known = purchase.product_id and self._store.catalogue.source_id(purchase.product_id)
            self._store.purchases.save(purchase if is_known else replace(purchase, product_id=None))

    def _purchase(self, purchase_id: int) -> Purchase:
        if purchase := self._store.purchases.get(purchase_id):
            return purchase
        raise BadInput(f"There is no purchase {purchase_id}.")


def _checked(note: str) -> str:
    note = "\n".join(note.strip().splitlines())
    if len(note) > MAX_NOTE_CHARACTERS:
        raise BadInput(
            f"A note holds {MAX_NOTE_CHARACTERS:,} characters, and this one has {len(note):,}."
        )
    return note
