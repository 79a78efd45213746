"""A rule, a bag and an order as SQL on the search index. `Rule.miss` says the same in Python."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.money import Money
from coffeewidget.core.products import Grind, StockStatus
from coffeewidget.core.search import Order, ProductQuery
from coffeewidget.core.shopper import Shopper
from coffeewidget.core.traits import RULE_TRAITS, TRAITS, haystack, holds_any, needles
from coffeewidget.core.words import Term
from coffeewidget.store.search_index import STOCK_RANKS, hundredths

# In what follows, `i` is a row of product_index, `t` of product_texts and `o` of offers.
_BUYABLE = f"o.stock <= {STOCK_RANKS[StockStatus.PREORDER]}"
_KEYS = {
    Order.NAME: ("by_name",),
    Order.ORIGIN: ("by_origin",),
    Order.PROCESS: ("by_process",),
    Order.VARIETY: ("by_variety",),
    Order.ROAST: ("by_roast",),
    Order.ALTITUDE: ("lowest_m", "highest_m"),
    Order.NOTES: ("by_notes",),
}
_FIGURES = {
    Order.STOCK: f"nullif(o.stock, {STOCK_RANKS[StockStatus.UNKNOWN]})",
    Order.SIZE: "o.weight_g",
    Order.PRICE: "o.price",
}
# One number sorts by currency and then by amount, since each currency has a range of its own.
_CURRENCY_RANGE = 10**12
_LAST = "1e300"
_LETTERS = re.compile(r"\w{1,20}")
_LONGEST_CHAIN = 40  # SQLite nests each OR a level deeper, and allows only so many.


class Roaster(NamedTuple):
    id: int
    url: str
    name: str


class Statement:
    """The parts of one search, and the values that they refer to."""

    def __init__(
        self,
        shopper: Shopper,
        roasters: Callable[[], Sequence[Roaster]],
        currencies: Callable[[], Sequence[str]],
    ) -> None:
        self.values: list[object] = []
        self._shopper = shopper
        self._roasters = roasters
        self._currencies = currencies

    def bind(self, value: object) -> str:
        self.values.append(value)
        return f"?{len(self.values)}"

    def matching(self, query: ProductQuery, *, or_unknown: bool = False) -> str:
        """With `or_unknown`, a field that could not be read counts as fitting."""
        rule = query.rule
        clauses = list(self._of_product(rule, or_unknown))
        offer = list(self._of_offer(rule, or_unknown))
        if (query.in_stock or query.alerting) and (in_bag := self._in_bag()):
            offer.append(f"(gear OR {_all(in_bag)})")
        if offer:  # One and the same bag must meet them all.
            offer += [_BUYABLE] * query.in_stock
            clauses.append(f"EXISTS (SELECT 1 FROM offers o WHERE {self._mine(offer)})")
        return _all(clauses)

    def term(self, term: Term, *, or_unknown: bool = False) -> str:
        either = []
        for name, value in term.meanings:
            either += self._holds(f"t.{name}", TRAITS[name].needles([value]))
        if or_unknown:
            either += [f"t.{name} = ''" for name in term.fields_asked_for]
        either += map(self._spelt, term.spellings)
        named = [key for key, name in self._names.items() if holds_any(name, term.spellings)]
        return _any([*either, _among_sources(named)])

    def order(self, query: ProductQuery) -> str:
        way = "DESC" if query.descending else "ASC"
        if query.order in (*_FIGURES, Order.UNIT_PRICE):
            keys = [self._shown(query)]
        elif query.order is Order.ROASTER:
            keys = [f"{self._roaster_rank()} {way}"]
        elif query.order in _KEYS:
            keys = [f"{key} {way} NULLS LAST" for key in _KEYS[query.order]]
        else:
            newest = "i.product_id" if query.descending else "i.product_id DESC"
            return f"blend, {newest}" if _asks_for_origin(query.rule) else newest
        return ", ".join([*keys, "blend", "i.product_id DESC"])

    @cached_property
    def _names(self) -> dict[int, str]:
        return {roaster.id: haystack([roaster.name]) for roaster in self._roasters()}

    def _of_product(self, rule: Rule, or_unknown: bool) -> Iterator[str]:
        if rule.roasters:
            yield _among_sources(r.id for r in self._roasters() if r.url in rule.roasters)
        for column, flag in (("decaf", rule.decaf), ("blend", rule.blend)):
            if flag is not None:
                yield column if flag else f"NOT {column}"
        if rule.min_altitude_m or rule.max_altitude_m:
            within = f"highest_m >= {self.bind(max(rule.min_altitude_m or 1, 1))}"
            if rule.max_altitude_m:
                within += f" AND lowest_m <= {self.bind(rule.max_altitude_m)}"
            yield f"ifnull({within}, {or_unknown})"
        for field, trait in RULE_TRAITS.items():
            if wanted := getattr(rule, field):
                unknown = [f"t.{field} = ''"] * (or_unknown or trait.allows_unknown(wanted))
                yield _any([*self._holds(f"t.{field}", trait.needles(wanted)), *unknown])
        for term in rule.terms:
            yield self.term(term, or_unknown=or_unknown)

    def _of_offer(self, rule: Rule, or_unknown: bool) -> Iterator[str]:
        if rule.min_weight_g or rule.max_weight_g:
            within = self._weighs(rule.min_weight_g or 0, rule.max_weight_g or float("inf"))
            yield f"ifnull({within}, {or_unknown})"
        if rule.grinds:
            taken = self._list(grind for grind in Grind if rule.takes_grind(grind))
            yield f"ifnull(o.grind, {self.bind(Grind.WHOLE_BEAN)}) IN {taken}"
        per_unit = _per(rule.unit)
        for column, limit in (("o.price", rule.max_price), (per_unit, rule.max_unit_price)):
            if limit:
                yield f"ifnull({column} <= {self._ceiling(limit)}, {or_unknown})"
        if rule.include:
            yield self._mentions(rule.include)
        if rule.exclude:
            yield f"NOT {self._mentions(rule.exclude)}"

    def _in_bag(self) -> list[str]:
        bag = self._shopper.bag
        clauses = []
        if bag.least_g or bag.most_g:
            clauses.append(f"ifnull({self._weighs(*bag.grams)}, TRUE)")
        if bag.grind:
            clauses.append(f"(o.grind IS NULL OR o.grind IN {self._list(sorted(bag.grinds))})")
        return clauses

    def _mine(self, clauses: Iterable[str]) -> str:
        """The product's offers that are open to this shopper, and that meet the clauses."""
        schemes = [f"o.scheme = {self.bind(scheme)}" for scheme in self._shopper.schemes]
        return _all(["o.product_id = i.product_id", *clauses, _any(["o.scheme IS NULL", *schemes])])

    def _roaster_rank(self) -> str:
        """Looked up in an array, as SQLite cannot sort names without their accents."""
        ranks = {
            key: rank for rank, key in enumerate(sorted(self._names, key=self._names.__getitem__))
        }
        array = b"".join(ranks.get(key, 0).to_bytes(4) for key in range(max(ranks, default=0) + 1))
        return f"substr({self.bind(array)}, source_id * 4 + 1, 4)"

    def _shown(self, query: ProductQuery) -> str:
        """The figure to sort by, never null, of the offer that `Shopper.choose` picks."""
        figure = self._sort_figure(query)
        # Of equally cheap ones it picks my grind. That is slow here, and changes no price.
        grind = query.order is not Order.PRICE and self._shopper.bag.grind
        order = f"tier, o.grind IS NOT {self.bind(grind)}, place" if grind else "tier, place"

        def first(clauses: list[str]) -> str:
            where = self._mine(clauses)
            return f"(SELECT {figure} FROM offers o WHERE {where} ORDER BY {order} LIMIT 1)"

        in_bag = self._in_bag()
        return f"ifnull({first(in_bag)}, {first([])})" if in_bag else first([])

    def _sort_figure(self, query: ProductQuery) -> str:
        sign = "-" if query.descending else ""
        figure = sign + _FIGURES.get(query.order, _per(self._shopper.unit))
        if query.order not in (Order.PRICE, Order.UNIT_PRICE):
            return f"ifnull({figure}, {_LAST})"
        known = sorted(self._currencies(), key=lambda code: code != query.first_currency)
        cases = []
        for place, code in enumerate([*known, None], 1):
            factor = self._home_factor(code)
            key = f"{figure} * {factor!r}" if factor else f"{figure} + {place * _CURRENCY_RANGE}"
            cases.append(f"WHEN o.currency IS {self.bind(code)} THEN {key}")
        return f"ifnull(CASE {' '.join(cases)} END, {_LAST})"

    def _home_factor(self, currency: str | None) -> float | None:
        home = self._shopper.home_currency
        if home and currency == home:
            return 1.0
        rates = self._shopper.rates
        factor = rates.factor(currency, home) if rates else None
        return float(factor) if factor else None

    def _ceiling(self, limit: Money) -> str:
        """The most hundredths of the offer's currency that are within the limit."""
        cases = (
            f"WHEN o.currency IS {self.bind(code)} THEN {self._most_within(limit, code)}"
            for code in dict.fromkeys([limit.currency, *self._currencies()])
        )
        return f"CASE {' '.join(cases)} ELSE -1 END"

    def _most_within(self, limit: Money, currency: str | None) -> int:
        """Found by trying the shopper's own conversion, so that both round alike."""
        convert = self._shopper.in_currency
        beyond = hundredths(convert(Money(limit.amount + 1, limit.currency), currency))
        if beyond is None:
            return -1

        def cost(amount: int) -> Decimal:
            return (convert(Money(Decimal(amount) / 100, currency), limit.currency) or limit).amount

        return bisect_right(range(beyond + 100), limit.amount, key=cost) - 1

    def _weighs(self, least: float, most: float) -> str:
        return f"o.weight_g BETWEEN {self.bind(least)} AND {self.bind(most)}"

    def _mentions(self, phrases: Iterable[str]) -> str:
        wanted = needles(phrases)
        return _any([_any(self._holds(column, wanted)) for column in ("t.text", "o.title")])

    def _spelt(self, spelling: str) -> str:
        """`instr` stops at each space of the text, so GLOB, which is quicker, rules most out."""
        letters = "".join(_LETTERS.findall(spelling)[:1])
        return f"(t.text GLOB {self.bind(f'*{letters}*')} AND instr(t.text, {self.bind(spelling)}))"

    def _holds(self, column: str, wanted: Iterable[str]) -> list[str]:
        return [f"instr({column}, {self.bind(needle)})" for needle in wanted]

    def _list(self, values: Iterable[object]) -> str:
        return f"({', '.join(map(self.bind, values))})"


def _asks_for_origin(rule: Rule) -> bool:
    meant = {name for term in rule.terms for name in term.traits}
    return bool(rule.countries or rule.regions or meant & {"countries", "regions"})


def _per(unit: str) -> str:
    return "o.per_lb" if unit == "lb" else "o.per_100g"


def _among_sources(ids: Iterable[int]) -> str:
    return f"source_id IN ({', '.join(map(str, ids))})"


def _all(clauses: Iterable[str]) -> str:
    return f"({' AND '.join(clauses) or 'TRUE'})"


def _any(clauses: Sequence[str]) -> str:
    if len(clauses) > _LONGEST_CHAIN:
        middle = len(clauses) // 2
        clauses = [_any(clauses[:middle]), _any(clauses[middle:])]
    return f"({' OR '.join(clauses) or 'FALSE'})"
