"""A basket for each roaster."""

from argparse import Namespace
from dataclasses import replace

from coffeewidget.cli.bag_lookup import find_bags
from coffeewidget.cli.handler import Handlers
from coffeewidget.cli.json_output import Json
from coffeewidget.cli.lookup import find_product, find_source
from coffeewidget.cli.terminal import (
    local_time,
    print_json,
    print_message,
    print_result,
    print_table,
)
from coffeewidget.core.bag import Bag
from coffeewidget.core.baskets import Basket, Line
from coffeewidget.core.carts import cart_of
from coffeewidget.core.errors import BadInput
from coffeewidget.core.money import Money, typed_money
from coffeewidget.core.products import Grind
from coffeewidget.core.rates import BANK
from coffeewidget.core.shopper import Shopper
from coffeewidget.core.text import counted, shorten, words
from coffeewidget.core.timing.freshness import is_stale
from coffeewidget.engine.engine import Engine


async def add(engine: Engine, arguments: Namespace) -> None:
    shopper = engine.shopper
    product = find_product(engine.queries, arguments.product, shopper)
    bags = find_bags(product.item.title, product.variants, arguments.size, arguments.grind)
    # What was typed has narrowed the bags. Of the rest, mine; and beans, if I have no grind.
    mine = shopper.bag if arguments.size is None else Bag(shopper.bag.grind)
    grind = None if arguments.grind else mine.grind or Grind.WHOLE_BEAN
    chooser = replace(shopper, bag=replace(mine, grind=grind))
    known = chooser.choose(bags) or bags[0]
    line = engine.baskets.add(product.card.id, known.id, arguments.quantity or 1)
    print_result(f"In the basket of {product.card.roaster}: {line.quantity} × {line.offer.name}.")
    if line.obstacle:
        print_message(f"{line.obstacle}, so it is left out of the total and the cart for now.")
    elif shopper.bag.grind and not arguments.grind and chooser.bag.miss(known.variant) == "grind":
        print_message("That is not your grind, which this bag is not sold in.")


async def remove(engine: Engine, arguments: Namespace) -> None:
    lines = _lines_of(engine, arguments.product)
    subject = f"Your basket's {lines[0].offer.title}"
    bags = find_bags(subject, [line.known for line in lines], arguments.size, arguments.grind)
    lines = [line for line in lines if line.known in bags]
    if arguments.quantity and len(lines) > 1:
        sizes = "; ".join(shorten(line.offer.size, 40) for line in lines)
        raise BadInput(f"Say with --size which bag to have fewer of: {sizes}.")
    left = lines[0].quantity - arguments.quantity if arguments.quantity else 0
    if left > 0:
        engine.baskets.set_quantity(lines[0].variant_id, left)
        print_result(f"Left in the basket: {left} × {lines[0].offer.name}.")
        return
    engine.baskets.remove_lines(lines)
    for line in lines:
        print_result(f"Removed {line.quantity} × {line.offer.name}.")


async def shipping(engine: Engine, arguments: Namespace) -> None:
    source = find_source(engine.queries, arguments.source)
    is_forgotten = arguments.total.strip().lower() in ("", "none", "null", "off")
    total = None if is_forgotten else typed_money(arguments.total, source.currency)
    engine.baskets.set_free_shipping(source.id, total)
    print_result(
        f"{source.name} ships for free from {total}."
        if total
        else f"The free shipping of {source.name} is forgotten."
    )


async def bought(engine: Engine, arguments: Namespace) -> None:
    source = find_source(engine.queries, arguments.source)
    baskets = engine.queries.baskets(engine.shopper)
    lines = [line for each in baskets if source.id in each.source_ids for line in each.buyable]
    if not lines:
        raise BadInput(f"The basket of {source.name} holds nothing that can be bought.")
    engine.baskets.mark_bought(lines)
    for line in lines:
        print_result(f"Marked as bought: {line.offer.name}.")


async def list_baskets(engine: Engine, arguments: Namespace) -> None:
    baskets = engine.queries.baskets(engine.shopper)
    if arguments.json:
        print_json({"baskets": [_basket_json(basket, engine) for basket in baskets]})
    elif not baskets:
        print_message("The baskets are empty; fill one with `coffeewidget basket add PRODUCT`.")
    else:
        for basket in baskets:
            _print_basket(basket, engine)
            print_result()


def _lines_of(engine: Engine, typed: str) -> list[Line]:
    """Looks in the baskets first: a search finds no coffee that has left its shop."""
    lines = [line for basket in engine.queries.baskets(engine.shopper) for line in basket.lines]
    wanted = words(typed)
    found = [line for line in lines if str(line.product_id) == typed.strip()]
    found = found or [line for line in lines if words(line.offer.title) == wanted]
    found = found or [line for line in lines if typed.strip() in (line.url, line.product.item.url)]
    if not found and wanted and not typed.strip().isdecimal():
        found = [line for line in lines if set(wanted) <= set(words(line.offer.title))]
    titles = {line.product_id: shorten(line.offer.title, 60) for line in found}
    if not titles:
        raise BadInput(
            f"No basket holds “{shorten(typed, 60)}”; `coffeewidget basket list` shows them."
        )
    if len(titles) > 1:
        names = "; ".join(f"{number} {title}" for number, title in titles.items())
        raise BadInput(f"“{typed}” fits several, so name one of them: {names}.")
    return found


def _print_basket(basket: Basket, engine: Engine) -> None:
    print_result(basket.roaster)
    print_table(
        ("#", "Coffee", "Bag", "Quantity", "Cost", ""),
        (
            (
                line.product_id,
                line.offer.title,
                line.offer.size,
                line.quantity,
                line.cost if line.buyable else None,
                ". ".join(line.notes),
            )
            for line in basket.lines
        ),
    )
    if basket.totals:
        print_result(f"Total: {_total_text(basket, engine.shopper)}")
    if way := basket.to_free_shipping:
        print_result(f"{way} more for free shipping." if way.amount else "Shipping is free.")
    if is_stale(basket.last_read, engine.now()):
        print_result(f"Last read on {local_time(basket.last_read)}, so this may have changed.")
    cart = cart_of(basket)
    if cart.url:
        print_result(f"Cart: {cart.url}")
    for page in cart.pages:
        print_result(f"Page: {page}")


def _total_text(basket: Basket, shopper: Shopper) -> str:
    text = " + ".join(map(str, basket.totals))
    if basket.unpriced:
        text += f", and {counted(basket.unpriced, 'bag')} without a price"
    at_home = shopper.approximately(basket.total)
    if at_home and shopper.rates:
        text += f" (about {at_home}, at the {BANK}'s rate of {shopper.rates.day})"
    return text


def _basket_json(basket: Basket, engine: Engine) -> Json:
    cart = cart_of(basket)
    total = basket.total
    return {
        "roaster": basket.roaster,
        "url": cart.url,
        "pages": cart.pages,
        "total": _amount(total),
        "currency": total.currency if total else None,
        "home_total": _amount(engine.shopper.at_home(total)),
        "free_shipping": _amount(basket.free_shipping),
        "to_free_shipping": _amount(basket.to_free_shipping),
        "last_read": basket.last_read.isoformat(timespec="seconds") if basket.last_read else None,
        "lines": [*map(_line_json, basket.lines)],
    }


def _line_json(line: Line) -> Json:
    price = line.offer.price
    return {
        "ref": str(line.product_id),
        "title": line.offer.title,
        "variant": line.offer.size or None,
        "variant_id": line.known.variant.id,
        "url": line.url,
        "quantity": line.quantity,
        "price": _amount(price),
        "added_price": _amount(line.chosen.price),
        "currency": price.currency if price else None,
        "availability": line.availability,
        "notes": line.notes,
    }


def _amount(price: Money | None) -> str | None:
    return str(price.rounded().amount) if price else None


HANDLERS: Handlers = {
    "basket list": list_baskets,
    "basket add": add,
    "basket remove": remove,
    "basket shipping": shipping,
    "basket bought": bought,
}
