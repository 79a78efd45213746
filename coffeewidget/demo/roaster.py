"""A loopback roaster that restocks, releases and discounts by itself."""

import threading
from collections.abc import Callable
from dataclasses import replace

from coffeewidget.core.clock import Clock, utc_now
from coffeewidget.demo.bank import daily_rates
from coffeewidget.demo.catalogue import Item
from coffeewidget.demo.coffees import demo_coffees
from coffeewidget.demo.server import Request, Response
from coffeewidget.demo.shop import LoopbackShop

NAME = "Demo Roasters"
RATES_PATH = "/rates.xml"

_OPENING_S = (10, 25, 40)
_LATER_EVERY_S = 45
# A demo that was left asleep does not play all that it missed.
_MAX_CATCH_UP = 6


class _DemoShop(LoopbackShop):
    notice = "This is coffeewidget's demo. The shop and its coffees are invented, and not for sale."

    def __init__(self, clock: Clock, before_answer: Callable[[], None]) -> None:
        self._clock = clock
        self._before_answer = before_answer
        super().__init__(demo_coffees(), NAME)

    def answer(self, request: Request) -> Response:
        if request.path == RATES_PATH:
            return daily_rates(self._clock().date())
        self._before_answer()
        return super().answer(request)


class DemoRoaster:
    """It has no timer: whatever is due happens when the shop is next asked."""

    def __init__(self, clock: Clock = utc_now) -> None:
        self._clock = clock
        self._lock = threading.RLock()
        self._shop: _DemoShop | None = None
        self._started = clock()
        self._steps = 0
        self._usual = demo_coffees()

    def start(self) -> str:
        """Opens the shop, and returns its address."""
        self._started = self._clock()
        self._shop = _DemoShop(self._clock, self._catch_up)
        self._shop.items[-1].listed = False  # the first release
        return self._shop.url

    def close(self) -> None:
        if self._shop:
            self._shop.close()

    def step(self) -> None:
        """Makes the next change now: a restock, a release, a discount, and round again."""
        with self._lock:
            turn, act = divmod(self._steps, 3)
            (self._restock, self._release, self._discount)[act](turn)
            self._steps += 1

    def _catch_up(self) -> None:
        elapsed = (self._clock() - self._started).total_seconds()
        due = sum(elapsed >= moment for moment in _OPENING_S)
        due += max(0, int((elapsed - _OPENING_S[-1]) // _LATER_EVERY_S))
        with self._lock:
            for _ in range(min(due - self._steps, _MAX_CATCH_UP)):
                self.step()
            self._steps = max(self._steps, due)

    @property
    def _items(self) -> list[Item]:
        return self._shop.items if self._shop else []

    def _restock(self, turn: int) -> None:
        """One coffee returns, and another sells out, to return in a later turn."""
        regulars = self._items[: len(self._usual) - 1]
        returning = next(
            item for item in regulars[turn % len(regulars) :] + regulars if _gone(item)
        )
        for bag in returning.bags:
            bag.available = True
        if turn:
            for bag in regulars[(regulars.index(returning) + 1) % len(regulars)].bags:
                bag.available = False

    def _release(self, turn: int) -> None:
        """The newest lot takes the place of the one before."""
        if not turn:
            self._items[-1].listed = True
            return
        model = self._usual[turn * 5 % len(self._usual)]
        id_ = 2000 + 10 * turn
        bags = [
            replace(bag, id=id_ + place, available=True) for place, bag in enumerate(model.bags, 1)
        ]
        lot = replace(model, id=id_, title=f"{model.title}, Lot {turn + 1}", bags=bags)
        self._items[len(self._usual) :] = [lot]

    def _discount(self, turn: int) -> None:
        """The last offer ends, and the next begins."""
        for item in self._items:
            for bag in item.bags:
                bag.cents = bag.was_cents or bag.cents
                bag.was_cents = None
        on_sale = [item for item in self._items if item.listed and not _gone(item)]
        for bag in on_sale[(1 + 3 * turn) % len(on_sale)].bags:
            bag.was_cents = bag.cents
            bag.cents = bag.cents * 80 // 5000 * 50  # a fifth off, rounded down to 50 cents


def _gone(item: Item) -> bool:
    return not any(bag.available for bag in item.bags)
