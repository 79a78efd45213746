"""Commands that star, mute and correct products, snooze alerts and pause checks."""

from argparse import Namespace

from coffeewidget.cli.handler import Handlers
from coffeewidget.cli.lookup import find_product, find_size
from coffeewidget.cli.terminal import local_time, print_result
from coffeewidget.core.alerts.notices import offer_line
from coffeewidget.core.errors import BadInput
from coffeewidget.core.money import typed_money
from coffeewidget.core.timing.schedules import parse_span
from coffeewidget.engine.engine import Engine


async def star(engine: Engine, arguments: Namespace) -> None:
    product = find_product(engine.queries, arguments.product)
    currency = product.card.price.currency if product.card.price else None
    target = typed_money(arguments.target, currency) if arguments.target else None
    reached = engine.products.star(product.card.id, find_size(product, arguments.size), target)
    print_result(
        f"Starred {product.item.title}" + (f", with a target of {target}." if target else ".")
    )
    for event in reached:
        print_result(f"It is at your target already: {offer_line(event)}")


async def unstar(engine: Engine, arguments: Namespace) -> None:
    product = find_product(engine.queries, arguments.product)
    size = find_size(product, arguments.size)
    if size and all(star.variant_id != size for star in product.stars):
        raise BadInput(f"That size of {product.item.title} has no star of its own.")
    engine.products.unstar(product.card.id, size)
    print_result(f"Unstarred {product.item.title}.")


async def mute(engine: Engine, arguments: Namespace) -> None:
    product = find_product(engine.queries, arguments.product)
    muted = arguments.command == "mute"
    engine.products.mute(product.card.id, muted=muted)
    print_result(f"{'Muted' if muted else 'Unmuted'} {product.item.title}.")


async def correct(engine: Engine, arguments: Namespace) -> None:
    product = find_product(engine.queries, arguments.product)
    if arguments.reset:
        engine.products.reset_corrections(product.card.id)
        print_result(f"{product.item.title} is as the shop describes it again.")
        return
    if arguments.value is None:
        raise BadInput("Give a field and its value, as in `process washed`, or --reset.")
    size = find_size(product, arguments.size)
    engine.products.correct(product.card.id, arguments.field, arguments.value, size)
    print_result(f"Corrected {product.item.title}.")


async def snooze(engine: Engine, arguments: Namespace) -> None:
    span = parse_span(arguments.span)
    if span is None and arguments.span.lower() != "off":
        raise BadInput(f"“{arguments.span}” is no length of time; write 30m, 2h or off.")
    until = engine.now() + span if span else None
    engine.alerts.snooze(until)
    print_result(f"Alerts wait until {local_time(until)}." if until else "Alerts are not snoozed.")


async def pause(engine: Engine, arguments: Namespace) -> None:
    paused = arguments.command == "pause"
    engine.sources.pause(paused=paused)
    print_result("The widget's checks are paused." if paused else "The widget's checks go on.")


HANDLERS: Handlers = {
    "star": star,
    "unstar": unstar,
    "mute": mute,
    "unmute": mute,
    "correct": correct,
    "snooze": snooze,
    "pause": pause,
    "resume": pause,
}
