"""The further searches that tell why one finds what it does."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace

from coffeewidget.core.alerts.appraisal import Appraisal, readings_of
from coffeewidget.core.alerts.splitting import Read, is_plainly_a_list, listed_halves, ways_to_split
from coffeewidget.core.bag import ANY_BAG
from coffeewidget.core.search import ProductQuery
from coffeewidget.core.shopper import Shopper


async def appraise(
    query: ProductQuery,
    shopper: Shopper,
    search: Callable[[ProductQuery, Shopper], list[int]],
    read: Read,
) -> Appraisal:
    """What a search finds, what it leaves out and why, and whether it was meant as two."""

    async def count(query: ProductQuery, shopper: Shopper) -> int:
        await asyncio.sleep(0)  # A newer search may cancel this one.
        return len(search(query, shopper))

    rule = query.rule
    ids = tuple(search(query, shopper))
    unread = await count(replace(query, unread=True), shopper) if readings_of(rule) else 0
    held_back = () if ids else await _held_back(query, shopper, count)
    found = Appraisal(rule, ids, unread, held_back=held_back)
    listed = list(listed_halves(rule, read))
    ways = (
        (listed or ways_to_split(rule))
        if found.is_impossible
        else filter(is_plainly_a_list, listed)
    )
    for halves in ways:
        counts = [await count(replace(query, rule=one, in_stock=False), shopper) for one in halves]
        if all(counts):
            return Appraisal(rule, ids, unread, tuple(zip(halves, counts, strict=True)), held_back)
    return found


async def _held_back(
    query: ProductQuery, shopper: Shopper, count: Callable[[ProductQuery, Shopper], Awaitable[int]]
) -> tuple[tuple[str, int], ...]:
    """Of a search that finds nothing. Each step narrows it further, and answers for what goes."""
    any_bag = replace(shopper, bag=ANY_BAG)
    any_state = replace(query, in_stock=False, alerting=False)
    no_limits = replace(
        query.rule,
        min_weight_g=None,
        max_weight_g=None,
        grinds=(),
        max_price=None,
        max_unit_price=None,
    )
    left = await count(replace(any_state, rule=no_limits), any_bag)
    causes = []
    for cause, narrower, buyer in (
        ("not at this size, grind or price", any_state, any_bag),
        ("muted", replace(query, in_stock=False), any_bag),
        ("sold out", query, any_bag),
        ("not to be had in your bag", query, shopper),
    ):
        if left and (gone := left - await count(narrower, buyer)):
            causes.append((cause, gone))
            left -= gone
    return tuple(causes)
