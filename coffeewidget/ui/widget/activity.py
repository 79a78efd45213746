"""What the checks found: a card for each product and check, the latest first, day by day."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import timedelta

from PySide6.QtCore import Signal

from coffeewidget.core.cards import ProductCard
from coffeewidget.core.events import EventKind, StockChangeEvent
from coffeewidget.core.standing import Standing
from coffeewidget.ui.cards.card_list import CardList
from coffeewidget.ui.cards.content import CardContent
from coffeewidget.ui.cards.event_content import event_content, leading_standing
from coffeewidget.ui.cards.standings import standings
from coffeewidget.ui.context import Context
from coffeewidget.ui.look import formats

EVENTS_AT_A_TIME = 300
EVENTS_FOR_EACH_JUDGED = 3
# Past these, judging every unread alert at each change would make the widget stall.
MOST_TALLIED = 99
MOST_EVENTS_TALLIED = 1_200
ONE_ROUND = timedelta(minutes=5)  # Roasters that are checked together are read one by one.
QUIET_HINTED_FOR = timedelta(days=7)

Group = list[StockChangeEvent]


class ActivityList(CardList):
    """Its keys are the id of each group's first event."""

    tallied = Signal(int, int)  # still buyable, of so many unread; 0 of 0 if not counted
    kept_quiet = Signal(list)  # the ids of events that only my bag keeps out of the list

    def __init__(self, context: Context) -> None:
        super().__init__(context, None)
        self.setUniformItemSizes(False)
        self._with_quiet = False
        self._only_buyable = False
        self._limit = EVENTS_AT_A_TIME
        self._has_older = False
        self._groups: dict[int, Group] = {}
        self._revision: tuple[object, ...] = ()
        self.verticalScrollBar().valueChanged.connect(self._load_more)

    def narrow(self, with_quiet: bool, only_buyable: bool) -> None:
        if (with_quiet, only_buyable) != (self._with_quiet, self._only_buyable):
            self._with_quiet = with_quiet
            self._only_buyable = only_buyable
            self._limit = EVENTS_AT_A_TIME
            self.verticalScrollBar().setValue(0)
            if self._revision:
                self.refresh_if_shown()

    def show_event(self, event_id: int) -> None:
        """Scrolls to its card."""
        for row, group in enumerate(self._groups.values()):
            if any(event.id == event_id for event in group):
                self.scrollTo(self.cards.index(row), self.ScrollHint.PositionAtTop)

    def find_keys(self) -> list[int]:
        unread = self.context.queries.unread_count()
        groups = _grouped(self._read_events(unread))
        self.tallied.emit(*self._tally(groups, unread))
        since = self.context.clock() - QUIET_HINTED_FOR
        self.kept_quiet.emit([] if self._with_quiet else self.context.queries.quiet_for_bag(since))
        if self._only_buyable:
            groups = self._still_buyable(self._within_reach(groups, unread))
        groups = _stars_first(groups)
        self._groups = {group[0].id: group for group in groups}
        self._revision = self._read_revision()
        self.headings = self._day_headings(groups)
        return list(self._groups)

    def load_contents(self, keys: Sequence[int]) -> Mapping[int, CardContent]:
        queries = self.context.queries
        shopper = self.context.shopper
        now = self.context.clock()
        ids = list({key for key in (self._groups[key][0].product_id for key in keys) if key})
        cards = {card.id: card for card in queries.cards(ids, shopper)}
        quantities = queries.basket_quantities()
        contents = {}
        for key, group in zip(keys, self._judged(self._groups[key] for key in keys), strict=True):
            lead = leading_standing(group)
            card = cards.get(lead.told.product_id or 0)
            card = card and self._about_its_bag(card, lead)
            in_basket = quantities.get(lead.today.variant_id or 0, 0)
            contents[key] = event_content(group, card, shopper, now, in_basket=in_basket)
        return contents

    def on_store_changed(self, products: bool) -> None:
        # A roaster's failure comes and goes without any product changing.
        super().on_store_changed(products or self._read_revision() != self._revision)

    def _read_events(self, unread: int) -> list[StockChangeEvent]:
        """Far enough back for all that is unread: a restock in every grind is many events."""
        while True:
            events = self.context.queries.events(self._limit, alerts_only=not self._with_quiet)
            self._has_older = len(events) == self._limit
            found = _subjects(event for event in events if event.unread)
            may_go_on = self._has_older and self._limit < MOST_EVENTS_TALLIED
            if len(found) >= unread or unread > MOST_TALLIED or not may_go_on:
                return events
            self._limit *= 2

    def _tally(self, groups: list[Group], unread: int) -> tuple[int, int]:
        events = [event for group in groups for event in group if event.unread]
        if not 0 < unread <= MOST_TALLIED or len(_subjects(events)) < unread:
            return 0, 0
        buyable = _subjects(one.told for one in standings(self.context, events) if one.buyable)
        return len(buyable), unread

    def _within_reach(self, groups: list[Group], unread: int) -> list[Group]:
        """Each must be judged, so fewer are taken at a time; but all that the tally counts."""
        most = self._limit // EVENTS_FOR_EACH_JUDGED
        self._has_older |= len(groups) > most
        older = groups[most:] if unread <= MOST_TALLIED else []
        return groups[:most] + [group for group in older if any(event.unread for event in group)]

    def _still_buyable(self, groups: list[Group]) -> list[Group]:
        """A coffee once, by its latest news that can be taken up."""
        latest: dict[int | None, Group] = {}
        for group, judged in zip(groups, self._judged(groups), strict=True):
            if leading_standing(judged).buyable:
                latest.setdefault(group[0].product_id, group)
        return list(latest.values())

    def _judged(self, groups: Iterable[Group]) -> list[list[Standing]]:
        groups = list(groups)
        events = [event for group in groups for event in group]
        by_id = {one.told.id: one for one in standings(self.context, events)}
        return [[by_id[event.id] for event in group] for group in groups]

    def _about_its_bag(self, card: ProductCard, lead: Standing) -> ProductCard:
        queries = self.context.queries
        if lead.bag and lead.product and lead.bag.id != card.variant_id:
            past = queries.past_prices([card.id])[lead.bag.id]
            return card.showing(lead.bag, lead.product, past, self.context.shopper)
        return card

    def _day_headings(self, groups: list[Group]) -> dict[int, str]:
        today = self.context.clock().astimezone().date()
        days = [group[0].at.astimezone().date() for group in groups]
        return {
            row: formats.day_text(day, today)
            for row, day in enumerate(days)
            if row == 0 or day != days[row - 1]
        }

    def _read_revision(self) -> tuple[object, ...]:
        queries = self.context.queries
        firsts = (group[0] for group in self._groups.values())
        failures = [event for event in firsts if event.kind is EventKind.SOURCE_FAILING]
        lapses = [one.lapse for one in standings(self.context, failures)] if failures else []
        return queries.unread_count(), *(event.id for event in queries.events(1)), *lapses

    def _load_more(self, position: int) -> None:
        near_end = position > 0 and position >= self.verticalScrollBar().maximum() - self.height()
        if near_end and self._has_older:
            self._has_older = False  # until the next reading, which scrolls too
            self._limit += EVENTS_AT_A_TIME
            self.refresh()


def _grouped(events: Sequence[StockChangeEvent]) -> list[Group]:
    """From events with the latest first, the groups likewise; each in the order of its ids."""
    groups: dict[object, Group] = {}
    for event in events:
        groups.setdefault((event.source_id, event.product_id, event.at), []).append(event)
    return [group[::-1] for group in groups.values()]


def _stars_first(groups: list[Group]) -> list[Group]:
    """Within each round of checks, as in its summary. None moves to another day."""
    rounds: list[list[Group]] = []
    latest = None
    for group in groups:
        at = group[0].at.astimezone()
        if latest is None or latest - at > ONE_ROUND or latest.date() != at.date():
            latest = at
            rounds.append([])
        rounds[-1].append(group)
    return [group for one in rounds for group in sorted(one, key=_is_starred, reverse=True)]


def _is_starred(group: Group) -> bool:
    return any(event.verdict.starred for event in group)


def _subjects(events: Iterable[StockChangeEvent]) -> set[tuple[int, int | None]]:
    return {(event.source_id, event.product_id) for event in events}
