"""What the diff needs to know besides the shop."""

from collections.abc import Collection
from dataclasses import dataclass, field

from coffeewidget.core.bag import ANY_BAG, Bag
from coffeewidget.core.changes.titles import TitleReader
from coffeewidget.core.events import Judge
from coffeewidget.core.settings import Thresholds


@dataclass(frozen=True, slots=True)
class Policy:
    judge: Judge
    read_title: TitleReader
    thresholds: Thresholds = field(default_factory=Thresholds)
    schemes: Collection[str] = ()
    bag: Bag = ANY_BAG
