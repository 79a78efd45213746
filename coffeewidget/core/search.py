"""What to look for among the stored products, and in which order."""

from dataclasses import dataclass
from enum import StrEnum

from coffeewidget.core.alerts.rules import Rule

ANY_COFFEE = Rule()


class Order(StrEnum):
    NEWEST = "newest"
    FOR_YOU = "for_you"
    NAME = "name"
    ROASTER = "roaster"
    ORIGIN = "origin"
    PROCESS = "process"
    VARIETY = "variety"
    ROAST = "roast"
    ALTITUDE = "altitude"
    NOTES = "notes"
    STOCK = "stock"  # This and the rest are those of the bag that the card shows.
    SIZE = "size"
    PRICE = "price"
    UNIT_PRICE = "unit_price"


@dataclass(frozen=True, slots=True)
class ProductQuery:
    text: str = ""  # plain words; those that go through the vocabulary are the rule's
    source_id: int | None = None
    rule: Rule = ANY_COFFEE
    in_stock: bool = False  # in my bag
    starred: bool = False
    muted: bool = False
    everything: bool = False  # also what is not retail coffee
    not_coffee: bool = False  # only that
    archived: bool = False  # also of archived roasters
    alerting: bool = False  # only what a rule can alert for: in my bag, and not muted
    unread: bool = False  # instead, those that the rule misses only for what is unknown of them
    order: Order = Order.NEWEST
    descending: bool = False  # What is unknown comes last either way.
    first_currency: str | None = None  # of prices that cannot be compared
