"""A product's address, and how the crawler came by it."""

from dataclasses import dataclass
from enum import Enum, auto

from coffeewidget.core.products import CoffeeItem


class Seen(Enum):
    LISTED = auto()  # so its page ought to be there
    IN_SITEMAP = auto()
    LINGERING = auto()  # it left a listing that shows only a part, and is still followed
    LEAVING = auto()  # it left the listing; one last look tells whether it sold out


@dataclass(frozen=True, slots=True)
class Link:
    url: str
    card: str = ""
    seen: Seen = Seen.LISTED
    late: bool = False  # it came into sight, but may have been on sale all along
    item: CoffeeItem | None = None  # where the listing gives the whole product

    @property
    def has_left(self) -> bool:
        return self.seen in (Seen.LINGERING, Seen.LEAVING)
