"""Filling and emptying baskets. Nothing is ever ordered or paid."""

from collections.abc import Callable, Iterable

from coffeewidget.core.baskets import MAX_QUANTITY, Basket, Line, Offer
from coffeewidget.core.errors import BadInput
from coffeewidget.core.known import KnownProduct, KnownVariant
from coffeewidget.core.money import Money
from coffeewidget.core.purchases import Purchase
from coffeewidget.engine.commands.purchases import PurchaseCommands
from coffeewidget.engine.services import Services


class BasketCommands:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.store
        self._baskets = services.store.baskets

    def add(self, product_id: int, variant_id: int | None = None, quantity: int = 1) -> Line:
        """Without a variant, the bag that the product's card shows. One that is in gets more."""
        _check_quantity(quantity)
        with self._store.transaction():
            product, known = self._bag(product_id, variant_id)
            held = self._baskets.quantities().get(known.id, 0)
            _check_quantity(held + quantity)
            if held:
                self._baskets.set_quantity(known.id, held + quantity)
            else:
                self._baskets.put(known.id, quantity, self._offer(product, known))
            return self._line(known.id)

    def add_once(self, product_id: int, variant_id: int) -> Line:
        """For one who cannot see the basket: a bag that is in already stays as it is."""
        with self._store.transaction():
            if variant_id in self._baskets.quantities():
                return self._line(variant_id)
            return self.add(product_id, variant_id)

    def set_quantity(self, variant_id: int, quantity: int) -> None:
        _check_quantity(quantity)
        self._baskets.set_quantity(variant_id, quantity)

    def swap(self, line_id: int, variant_id: int) -> None:
        """For another size or grind of that coffee. If that is in already, the two become one."""
        with self._store.transaction():
            line = self._find(lambda line: line.id == line_id)[1]
            product, other = self._bag(line.product_id, variant_id)
            self._baskets.remove(line.variant_id)
            quantity = line.quantity + self._baskets.quantities().get(variant_id, 0)
            _check_quantity(quantity)
            self._baskets.put(variant_id, quantity, self._offer(product, other), line.id)

    def accept(self, line: Line) -> None:
        """The user has seen how this line changed, which is then told no more."""
        with self._store.transaction():
            self._baskets.put(line.variant_id, self._line(line.variant_id).quantity, line.offer)

    def remove(self, variant_id: int) -> None:
        self._baskets.remove(variant_id)

    def remove_lines(self, lines: Iterable[Line]) -> None:
        with self._store.transaction():
            for line in lines:
                self._baskets.remove(line.variant_id)

    def put_back(self, lines: Iterable[Line], purchases: Iterable[Purchase] = ()) -> None:
        """Undoes their removal, or `mark_bought` with what that returned."""
        with self._store.transaction():
            for line in lines:
                self._product(line.product_id)
                self._baskets.put(line.variant_id, line.quantity, line.chosen, line.id)
            for purchase in purchases:
                self._store.purchases.remove(purchase.id)

    def mark_bought(self, lines: Iterable[Line]) -> list[Purchase]:
        """They become purchases, and leave the basket. A second click finds none of them."""
        purchases = PurchaseCommands(self._services)
        with self._store.transaction():
            held = self._baskets.quantities()
            bought = [line for line in lines if line.variant_id in held]
            self.remove_lines(bought)
            return [purchases.add(line.product_id, line.variant_id) for line in bought]

    def set_free_shipping(self, source_id: int, total: Money | None) -> None:
        """From which total the shop ships for nothing; None forgets it."""
        with self._store.transaction():
            source = self._services.source(source_id)
            if total and total.currency and source.currency not in (None, total.currency):
                raise BadInput(
                    f"{source.name} charges in {source.currency}; give the total in "
                    f"{source.currency} too."
                )
            in_own_currency = total and Money(total.amount, total.currency or source.currency)
            self._baskets.set_free_shipping(source_id, in_own_currency)

    def holding(self, variant_id: int) -> Basket:
        return self._find(lambda line: line.variant_id == variant_id)[0]

    def _product(self, product_id: int) -> KnownProduct:
        for _, product in self._store.browse.products([product_id]):
            return product
        raise BadInput("That product is not known any more.")

    def _bag(self, product_id: int, variant_id: int | None) -> tuple[KnownProduct, KnownVariant]:
        product = self._product(product_id)
        meant = [known for known in product.variants if variant_id in (None, known.id)]
        known = self._services.shopper.choose(meant)
        if product.removed:
            raise BadInput(f"{product.item.title} is no longer listed.")
        if known is None or known.removed:
            raise BadInput(f"{product.item.title} is not sold in that bag any more.")
        return product, known

    def _offer(self, product: KnownProduct, known: KnownVariant) -> Offer:
        return Offer.of(product, known.variant, self._services.shopper)

    def _line(self, variant_id: int) -> Line:
        return self._find(lambda line: line.variant_id == variant_id)[1]

    def _find(self, is_meant: Callable[[Line], bool]) -> tuple[Basket, Line]:
        for basket in self._baskets.all(self._services.shopper):
            for line in filter(is_meant, basket.lines):
                return basket, line
        raise BadInput("That bag is not in a basket any more.")


def _check_quantity(quantity: int) -> None:
    if not 1 <= quantity <= MAX_QUANTITY:
        raise BadInput(f"A basket holds 1 to {MAX_QUANTITY} of one bag.")
