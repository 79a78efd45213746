"""What a loopback shop sells. Change it at any time: the next reply shows the change."""

from dataclasses import dataclass
from decimal import Decimal


@dataclass
class Bag:
    id: int
    size: str
    cents: int
    available: bool = True
    was_cents: int | None = None
    grind: str | None = None  # a second option, which all of an item's bags have or none

    @property
    def title(self) -> str:
        return f"{self.size} / {self.grind}" if self.grind else self.size


@dataclass
class Item:
    id: int
    title: str
    bags: list[Bag]
    category: str = "Coffee"
    description: str = ""
    listed: bool = True
    tags: tuple[str, ...] = ()
    collections: tuple[str, ...] = ()
    colour: str | None = None  # "#rrggbb" of the bag in its picture; None for no picture

    @property
    def handle(self) -> str:
        return f"item-{self.id}"

    def state(self) -> tuple[object, ...]:
        """Equal for as long as nothing in the item changes."""
        fields = vars(self) | {"bags": [(*vars(bag).values(),) for bag in self.bags]}
        return (*fields.values(),)


def decimal(cents: int) -> str:
    return str(Decimal(cents).scaleb(-2))
