"""Commands that show one product or page, and the export."""

from argparse import Namespace
from collections.abc import Sequence

from coffeewidget.cli.handler import Handlers
from coffeewidget.cli.json_output import (
    comparison_json,
    conversion_json,
    product_json,
    stored_product_json,
)
from coffeewidget.cli.listing import list_products
from coffeewidget.cli.lookup import find_product
from coffeewidget.cli.matches import print_comparison
from coffeewidget.cli.terminal import (
    print_facts,
    print_json,
    print_message,
    print_result,
    print_table,
    progress_line,
    read_file,
)
from coffeewidget.core.errors import BadInput
from coffeewidget.core.products import CoffeeItem, Variant, unit_price
from coffeewidget.core.text import counted, shorten
from coffeewidget.engine.engine import Engine

MAX_SAVED_REPLY_BYTES = 20_000_000


async def show(engine: Engine, arguments: Namespace) -> None:
    settings = engine.settings.current
    product = find_product(engine.queries, arguments.product, engine.shopper)
    card = product.card
    variants = [known.as_it_stands for known in product.variants]
    elsewhere = engine.queries.comparison(card.id, settings)
    if arguments.json:
        about = {"ref": str(card.id), "roaster": card.roaster}
        compared = {"elsewhere": elsewhere and comparison_json(elsewhere)}
        past = engine.queries.past_prices([card.id])
        row = stored_product_json(product.item, product.variants, past, engine.shopper)
        print_json(row | about | compared | conversion_json(engine.shopper))
        return
    sizes = {known.id: known.variant.title for known in product.variants}
    stars = [
        sizes.get(star.variant_id or 0, "every size")
        + (f", target {star.target}" if star.target else "")
        for star in product.stars
    ]
    extras = [
        ("Roaster", card.roaster),
        ("Starred", "; ".join(stars)),
        ("Muted", card.muted and "yes"),
        ("Price", card.low and card.low.text(engine.now())),
    ]
    _print_product(
        product.item,
        variants,
        settings.unit,
        [*extras, ("Corrected", ", ".join(product.corrections))],
    )
    if elsewhere:
        print_result()
        print_comparison(elsewhere, settings.unit)


async def inspect(engine: Engine, arguments: Namespace) -> None:
    saved = read_file(arguments.from_file, MAX_SAVED_REPLY_BYTES) if arguments.from_file else None
    with progress_line() as progress:
        progress("Reading")
        reading = await engine.sources.inspect(arguments.url, saved)
    for warning in reading.warnings:
        print_message(warning)
    if arguments.json:
        page = {"page": reading.kind, "links": reading.links, "next_page": reading.next_page}
        print_json(
            page
            | {"obstacle": reading.obstacle, "products": [*map(product_json, reading.products)]}
        )
        return
    obstacle = reading.obstacle and reading.obstacle.replace("_", " ")
    print_facts([("Page", reading.kind), ("Obstacle", obstacle), ("Next page", reading.next_page)])
    for link in reading.links:
        print_result(link, indent=2)
    for item in reading.products:
        print_result()
        origins = [(f"{name.capitalize()} read from", origin) for name, origin in item.provenance]
        _print_product(item, item.variants, engine.settings.current.unit, origins)


async def export(engine: Engine, arguments: Namespace) -> None:
    if arguments.csv:
        if not arguments.output:
            raise BadInput("A CSV export needs a file; add --output FILE.")
        rows = await engine.exports.spreadsheet(arguments.csv, arguments.output)
        print_message(f"Wrote {counted(rows, 'row')}.")
    elif arguments.output:
        engine.exports.save_artifacts(arguments.output, schema=arguments.schema)
        print_message(f"Wrote {arguments.output}.")
    else:
        for line in engine.exports.artifact_lines(schema=arguments.schema):
            print(line)


def _print_product(
    item: CoffeeItem, variants: Sequence[Variant], unit: str, extras: Sequence[tuple[str, object]]
) -> None:
    profile = item.profile
    kind = "not coffee" if item.is_coffee is False else "coffee"
    marks = (("wholesale", item.wholesale), ("decaf", profile.decaf), ("blend", profile.blend))
    altitude = profile.altitude_m and "–".join(map(str, dict.fromkeys(profile.altitude_m)))
    print_facts(
        [
            ("Product", item.title),
            ("Address", item.url),
            ("Kind", ", ".join([kind, *(name for name, marked in marks if marked)])),
            ("Origin", ", ".join(filter(None, [*profile.countries, profile.region]))),
            ("Producer", ", ".join(profile.producers)),
            ("Process", profile.process),
            ("Variety", ", ".join(profile.varieties)),
            ("Roast", profile.roast),
            ("Altitude", altitude and f"{altitude} m"),
            ("Notes", ", ".join(profile.notes)),
            ("Rating", item.rating and f"{item.rating:g} of 5"),
            ("Reviews", item.review_count),
            *(("Warning", warning) for warning in item.warnings),
            *extras,
        ]
    )
    print_result()
    print_table(
        ("Size", "Grams", "Price", "Was", "Member", f"Per {unit}", "Stock", ""),
        (
            (
                v.title,
                v.weight_g,
                v.price,
                v.was_price,
                v.loyalty_price,
                unit_price(v.price, v.weight_g, unit),
                v.availability.replace("_", " "),
                v.multibuy,
            )
            for v in variants
        ),
    )
    for review in item.reviews:
        about = [
            review.rating and f"{review.rating:g}/5",
            review.title,
            review.author,
            review.written_on,
            review.verified and "verified",
            review.helpful_votes and f"helpful to {review.helpful_votes}",
        ]
        print_result()
        print_result(" · ".join(str(part) for part in about if part))
        print_result(shorten(review.text, 600), indent=2)


HANDLERS: Handlers = {
    "list": list_products,
    "show": show,
    "inspect": inspect,
    "export": export,
}
