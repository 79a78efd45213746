"""What was bought, and how it was."""

from argparse import Namespace

from coffeewidget.cli.handler import Handlers
from coffeewidget.cli.json_output import Json
from coffeewidget.cli.lookup import find_product, find_size
from coffeewidget.cli.terminal import print_json, print_message, print_result, print_table
from coffeewidget.core.errors import BadInput
from coffeewidget.core.purchases import Purchase
from coffeewidget.engine.engine import Engine

_LIKED = {"up": True, "down": False}


async def list_purchases(engine: Engine, arguments: Namespace) -> None:
    purchases = engine.queries.purchases()
    if arguments.json:
        print_json({"purchases": [_purchase_json(purchase) for purchase in purchases]})
    elif purchases:
        rows = (
            (p.id, p.at.astimezone().date(), p.title, p.roaster, p.size, p.price, p.thumb, p.note)
            for p in purchases
        )
        print_table(("#", "Bought", "Coffee", "Roaster", "Size", "Price", "Thumb", "Note"), rows)
    else:
        print_message("Nothing is bought yet; add a coffee with `coffeewidget bought add`.")


async def add(engine: Engine, arguments: Namespace) -> None:
    product = find_product(engine.queries, arguments.product)
    purchase = engine.purchases.add(
        product.card.id,
        find_size(product, arguments.size),
        liked=_LIKED.get(arguments.thumb),
        note=arguments.note or "",
    )
    print_result(f"Bought {purchase.title}; it is purchase {purchase.id}.")


async def edit(engine: Engine, arguments: Namespace) -> None:
    if arguments.thumb is None and arguments.note is None:
        raise BadInput("Say what to change, with --thumb or --note.")
    if arguments.note is not None:  # First, so that a note which is refused changes nothing.
        engine.purchases.write_note(arguments.id, arguments.note)
    if arguments.thumb:
        engine.purchases.rate(arguments.id, liked=_LIKED.get(arguments.thumb))
    print_result(f"Changed purchase {arguments.id}.")


async def remove(engine: Engine, arguments: Namespace) -> None:
    purchase = engine.purchases.remove(arguments.id)
    print_result(f"Removed the purchase of {purchase.title}.")


def _purchase_json(purchase: Purchase) -> Json:
    price = purchase.price
    return {
        "id": str(purchase.id),
        "ref": str(purchase.product_id) if purchase.product_id else None,
        "at": purchase.at.isoformat(timespec="seconds"),
        "title": purchase.title,
        "roaster": purchase.roaster,
        "url": purchase.url,
        "variant": purchase.size or None,
        "price": str(price.amount) if price else None,
        "currency": price.currency if price else None,
        "thumb": purchase.thumb,
        "note": purchase.note,
    }


HANDLERS: Handlers = {
    "bought list": list_purchases,
    "bought add": add,
    "bought edit": edit,
    "bought remove": remove,
}
