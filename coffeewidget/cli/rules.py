"""Commands for watch rules."""

from argparse import Namespace

from coffeewidget.cli.handler import Handlers
from coffeewidget.cli.json_output import rule_json
from coffeewidget.cli.lookup import find_source
from coffeewidget.cli.terminal import print_json, print_message, print_result, print_table
from coffeewidget.coffee.typed import typed_grams
from coffeewidget.core.alerts.rules import USUAL_EVENTS, Rule
from coffeewidget.core.errors import BadInput
from coffeewidget.core.events import EventKind
from coffeewidget.core.money import Money, typed_money, typed_percent
from coffeewidget.core.search import ProductQuery
from coffeewidget.core.text import counted, shorten
from coffeewidget.core.words import Words
from coffeewidget.engine.engine import Engine


async def list_rules(engine: Engine, arguments: Namespace) -> None:
    rules = [(rule, len(await engine.rules.matches(rule))) for rule in engine.queries.rules()]
    if arguments.json:
        print_json({"rules": [rule_json(rule) | {"matches": count} for rule, count in rules]})
    elif not rules:
        print_message("There is no rule, so all coffee alerts.")
    else:
        print_table(
            ("#", "Name", "On", "Matches", "Events", "Rule"),
            (
                (
                    r.id,
                    r.name,
                    "yes" if r.enabled else "no",
                    count,
                    ", ".join(r.events),
                    r.describe(),
                )
                for r, count in rules
            ),
        )


async def add(engine: Engine, arguments: Namespace) -> None:
    rule = Rule(
        name=arguments.name,
        words=_words(arguments.words),
        countries=_split(arguments.country),
        regions=_split(arguments.region),
        producers=_split(arguments.producer),
        processes=_split(arguments.process),
        varieties=_split(arguments.variety),
        roasts=_split(arguments.roast),
        notes=_split(arguments.note),
        brews=_split(arguments.brew),
        decaf=arguments.decaf,
        blend=arguments.blend,
        min_altitude_m=arguments.min_altitude,
        max_altitude_m=arguments.max_altitude,
        roasters=tuple(find_source(engine.queries, typed).url for typed in arguments.roaster),
        include=_split(arguments.include),
        exclude=_split(arguments.exclude),
        min_weight_g=typed_grams(arguments.min_size) if arguments.min_size else None,
        max_weight_g=typed_grams(arguments.max_size) if arguments.max_size else None,
        grinds=_split(arguments.grind),
        max_price=_limit(arguments.max_price),
        max_unit_price=_limit(arguments.max_unit_price),
        unit=arguments.per or engine.settings.current.unit,
        min_drop_percent=typed_percent(arguments.min_drop) if arguments.min_drop else None,
        events=tuple(map(EventKind, dict.fromkeys(arguments.event or USUAL_EVENTS))),
    )
    rule = engine.rules.save(rule)
    found = await engine.rules.appraise(ProductQuery(rule=rule))
    count = counted(len(found.ids), "coffee")
    print_result(f"Added rule {rule.id} ({rule.describe()}), which matches {count} now.")
    for advice in filter(None, (rule.outside(engine.shopper.bag), found.as_two, found.remarks)):
        print_message(advice)


async def remove(engine: Engine, arguments: Namespace) -> None:
    engine.rules.remove(arguments.id)
    print_result(f"Removed rule {arguments.id}.")


async def switch(engine: Engine, arguments: Namespace) -> None:
    enabled = arguments.action == "enable"
    engine.rules.set_enabled(arguments.id, enabled=enabled)
    print_result(f"Rule {arguments.id} is {'on' if enabled else 'off'}.")


def _split(values: list[str]) -> tuple[str, ...]:
    return tuple(part.strip() for value in values for part in value.split(",") if part.strip())


def _words(typed: str) -> Words | None:
    words = Words.plain(typed)
    if typed and not words:
        raise BadInput(f"“{shorten(typed, 30)}” has no word in it; write it as 'washed ethiopian'.")
    return words


def _limit(typed: str | None) -> Money | None:
    return typed_money(typed) if typed else None


HANDLERS: Handlers = {
    "rule list": list_rules,
    "rule add": add,
    "rule remove": remove,
    "rule enable": switch,
    "rule disable": switch,
}
