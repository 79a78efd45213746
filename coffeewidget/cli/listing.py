"""The command that lists products."""

from argparse import Namespace
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from coffeewidget.cli.json_output import Json, conversion_json, stored_product_json
from coffeewidget.cli.lookup import find_source
from coffeewidget.cli.terminal import print_json, print_message, print_table
from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.cards import ProductCard
from coffeewidget.core.products import unit_price
from coffeewidget.core.search import Order, ProductQuery
from coffeewidget.core.shopper import Shopper
from coffeewidget.core.text import counted
from coffeewidget.engine.engine import Engine


async def list_products(engine: Engine, arguments: Namespace) -> None:
    queries = engine.queries
    typed = " ".join(arguments.words)
    query = ProductQuery(
        rule=Rule(words=engine.rules.glossary().words(typed) if typed else None),
        source_id=find_source(queries, arguments.source).id if arguments.source else None,
        in_stock=arguments.in_stock,
        starred=arguments.starred,
        order=Order.NAME,
    )
    if arguments.for_you:
        _list_for_you(engine, query, as_json=arguments.json)
        return
    followed = _found(engine, query)
    everything = _found(engine, replace(query, everything=True))
    ids = everything if arguments.all else followed
    if arguments.json:
        _print_json(engine, [*_rows(engine, everything, set(ids))])
        return
    if ids or not everything:
        _print_cards(engine, ids, {})
    if hidden := len(everything) - len(ids):
        print_message(
            f"With --all: {counted(hidden, 'more product')}, such as gear and wholesale listings."
        )


def _found(engine: Engine, query: ProductQuery) -> list[int]:
    """By what the words mean, and as they stand: "dark chocolate" is also dark, with chocolate."""
    search = partial(engine.queries.search, shopper=engine.shopper)
    if not query.rule.words:
        return search(query)
    bare = replace(query, rule=Rule())
    found = {*search(query), *search(replace(bare, text=query.rule.words.typed))}
    return [key for key in search(bare) if key in found]


def _list_for_you(engine: Engine, query: ProductQuery, *, as_json: bool) -> None:
    queries = engine.queries
    shopper = engine.shopper
    asked_for = set(_found(engine, query))
    ids = [key for key in queries.for_you(shopper) if key in asked_for]
    reasons = queries.reasons(ids, shopper)
    if as_json:
        rows = _rows(engine, ids, set(ids))
        _print_json(engine, [row | {"why": reasons[int(row["ref"])]} for row in rows])
    else:
        _print_cards(engine, ids, reasons)


def _print_json(engine: Engine, rows: list[Json]) -> None:
    print_json({"products": rows} | conversion_json(engine.shopper))


def _rows(engine: Engine, ids: Sequence[int], shown: set[int]) -> Iterator[Json]:
    queries = engine.queries
    shopper = engine.shopper
    names = {source.id: source.name for source in queries.sources()}
    past = queries.past_prices(ids)
    for source_id, product in queries.products(ids):
        item = replace(product.item, reviews=queries.reviews(product.id))
        if product.id in shown or not (item.wholesale or item.hidden):
            listed = [known for known in product.variants if not known.removed]
            row = stored_product_json(item, listed or product.variants, past, shopper)
            yield row | {"ref": str(product.id), "roaster": names.get(source_id)}


def _print_cards(engine: Engine, ids: Sequence[int], reasons: Mapping[int, str]) -> None:
    if not ids:
        has_sources = bool(engine.queries.sources())
        print_message("No product fits." if has_sources else "No source is followed yet.")
        return
    shopper = engine.shopper
    rows = [_columns(card, shopper) for card in engine.queries.cards(ids, shopper)]
    if reasons:
        rows = [row | {"Why": reasons[key]} for key, row in zip(ids, rows, strict=True)]
    print_table([*rows[0]], ([*row.values()] for row in rows))
    if shopper.rates:
        print_message(
            f"~ is approximate, at the European Central Bank's rate of {shopper.rates.day}."
        )


def _columns(card: ProductCard, shopper: Shopper) -> dict[str, object]:
    at_home = shopper.approximately(card.price)
    return {
        "#": card.id,
        "Product": "* " * card.starred + card.title,
        "Roaster": card.roaster,
        "Origin": ", ".join(card.profile.countries),
        "Size": card.variant_title,
        "Price": f"{card.price} (~{at_home})" if at_home else card.price,
        f"Per {shopper.unit}": unit_price(card.price, card.weight_g, shopper.unit),
        "Stock": card.availability.replace("_", " "),
    }
