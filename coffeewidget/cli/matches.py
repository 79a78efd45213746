"""Commands for the same product across shops."""

from argparse import Namespace

from coffeewidget.cli.handler import Handlers
from coffeewidget.cli.json_output import comparison_json
from coffeewidget.cli.lookup import find_product
from coffeewidget.cli.terminal import print_json, print_message, print_result, print_table
from coffeewidget.core.errors import BadInput
from coffeewidget.core.matching import Comparison, Likeness
from coffeewidget.core.search import ProductQuery
from coffeewidget.engine.engine import Engine

_LEADS = {
    Likeness.SAME: "Also at",
    Likeness.SUGGESTED: "Perhaps at",
    Likeness.RELATED: "Related at",
}


async def list_matches(engine: Engine, arguments: Namespace) -> None:
    queries = engine.queries
    settings = engine.settings.current
    found = []
    told: set[frozenset[int]] = set()
    for product_id in sorted(queries.search(ProductQuery())):
        comparison = queries.comparison(product_id, settings)
        if comparison is None:
            continue
        pairs = {frozenset((product_id, offer.product_id)) for offer in comparison.others}
        if not pairs <= told:
            told |= pairs
            found.append(comparison)
    if arguments.json:
        print_json({"unit": settings.unit, "matches": [*map(comparison_json, found)]})
        return
    for comparison in found:
        own = comparison.own
        print_result(
            f"{own.product_id} {own.title} at {own.roaster}"
            + (f" for {own.price}" if own.price else "")
        )
        print_comparison(comparison, settings.unit)
        print_result()
    if not found:
        print_message("No product was found at more than one source.")


async def decide(engine: Engine, arguments: Namespace) -> None:
    one, other = (find_product(engine.queries, typed).card for typed in arguments.products)
    if one.id == other.id:
        raise BadInput("Name two different products.")
    same = {"confirm": True, "reject": False}.get(arguments.action)
    engine.products.decide_match(one.id, other.id, same=same)
    verdict = {
        True: "the same product",
        False: "different products",
        None: "judged by their names again",
    }
    print_result(f"{one.title} and {other.title} are {verdict[same]}.")


def print_comparison(comparison: Comparison, unit: str) -> None:
    print_table(
        (),
        (
            (
                f"{lead} {offer.roaster}",
                offer.product_id,
                offer.title,
                offer.variant_title,
                offer.price,
                offer.unit_price and f"{offer.unit_price}/{unit}",
                "" if offer.buyable else "not in stock",
            )
            for likeness, lead in _LEADS.items()
            for offer in comparison.of(likeness)
        ),
    )
    if prices := comparison.unit_prices():
        print_result(f"Per {unit}: {prices[0]} at the lowest, {prices[1]} on average.")


HANDLERS: Handlers = {
    "match list": list_matches,
    "match confirm": decide,
    "match reject": decide,
    "match forget": decide,
}
