"""How far a starred coffee's price is from its target."""

from collections.abc import Sequence

from msgspec import Struct

from coffeewidget.core.alerts.interests import Star, star_of
from coffeewidget.core.known import KnownVariant
from coffeewidget.core.money import Money
from coffeewidget.core.shopper import Shopper


class Target(Struct, frozen=True):
    star: Star
    goal: Money
    bag: KnownVariant
    price: Money | None  # of that bag, today

    @property
    def is_reached(self) -> bool:
        """At a price that can be paid."""
        return self.bag.payable and self.price is not None and self.price.at_most(self.goal)

    @property
    def gap(self) -> Money | None:
        """By how much the price is above it. None if it is not, or cannot be compared."""
        price = self.price
        if price is None or price.currency != self.goal.currency or price.at_most(self.goal):
            return None
        return Money(price.amount - self.goal.amount, price.currency)


def target_on(bag: KnownVariant, stars: Sequence[Star], shopper: Shopper) -> Target | None:
    """`stars` are those of the bag's product."""
    star = star_of(stars, stars[0].product_id, bag.id) if stars else None
    if star is None or star.target is None:
        return None
    return Target(star, star.target, bag, shopper.price_of(bag.variant))


def target_to_show(
    shown: KnownVariant, bags: Sequence[KnownVariant], stars: Sequence[Star], shopper: Shopper
) -> Target | None:
    """That of the bag on the card, or else of one that was starred by itself."""
    starred = {star.variant_id for star in stars}
    candidates = [shown, *(bag for bag in bags if bag.id in starred)]
    return next(filter(None, (target_on(bag, stars, shopper) for bag in candidates)), None)
