"""Commands that follow, show and change sources."""

from argparse import Namespace
from dataclasses import asdict, fields
from typing import Any

from coffeewidget.cli.handler import Handlers
from coffeewidget.cli.json_output import run_json, source_json
from coffeewidget.cli.lookup import find_source
from coffeewidget.cli.terminal import (
    local_time,
    print_facts,
    print_json,
    print_message,
    print_result,
    print_table,
    progress_line,
    read_file,
)
from coffeewidget.core.errors import BadInput
from coffeewidget.core.sources import Action, Source, SourceOptions, Status
from coffeewidget.core.text import counted
from coffeewidget.core.timing.shopify_pace import every
from coffeewidget.engine.address_list import MAX_BYTES, read_address_list
from coffeewidget.engine.commands.sources import Added
from coffeewidget.engine.engine import Engine


async def add(engine: Engine, arguments: Namespace) -> None:
    options = {name: getattr(arguments, name) for name in ("all_products", "market", "firecrawl")}
    options = {name: value for name, value in options.items() if value}
    if arguments.no_robots:
        options["obey_robots"] = False
    with progress_line() as progress:
        added = await engine.sources.add(
            arguments.url, scraper=arguments.scraper, progress=progress, **options
        )
    print_result(_outcome(engine, added))
    source = added.source
    if not added.new and options:
        print_message(
            f"Its options are unchanged; `coffeewidget source set {source.id}` changes them."
        )
    slowed = engine.sources.shopify_pace().note if source.shopify_cost else None
    for note in filter(None, (source.caution, source.health.error, source.health.warning, slowed)):
        print_message(note)


async def import_list(engine: Engine, arguments: Namespace) -> int:
    lines = read_address_list(read_file(arguments.file, MAX_BYTES))
    failed = 0
    async for result in engine.sources.add_many(lines):
        failed += result.added is None
        outcome = _outcome(engine, result.added) if result.added else result.error
        print_result(f"Line {result.line.number}: {outcome}")
    print_message(
        f"{len(lines) - failed} of {counted(len(lines), 'address', 'addresses')} followed."
    )
    return 1 if failed else 0


async def remove(engine: Engine, arguments: Namespace) -> None:
    source = find_source(engine.queries, arguments.source)
    engine.sources.remove(source.id)
    print_result(f"Removed {source.name} ({source.url}).")


async def list_sources(engine: Engine, arguments: Namespace) -> None:
    sources = engine.queries.shown_sources()
    counts = engine.queries.product_counts()
    if arguments.json:
        rows = [source_json(s) | {"products": counts.get(s.id, 0)} for s in sources]
        print_json({"sources": rows})
    elif not sources:
        print_message("No source is followed yet; try `coffeewidget add blackwhiteroasters.com`.")
    else:
        print_table(
            ("#", "Name", "Address", "Products", "Status", "Last success", ""),
            (
                (
                    s.id,
                    s.name,
                    s.url,
                    counts.get(s.id, 0),
                    _status(s),
                    local_time(s.health.last_success),
                    s.health.error or s.health.warning,
                )
                for s in sources
            ),
        )
    if note := engine.sources.shopify_pace().note:
        print_message(note)


async def show(engine: Engine, arguments: Namespace) -> None:
    queries = engine.queries
    settings = engine.settings.current
    source_id = find_source(queries, arguments.source).id
    source = next(source for source in queries.shown_sources() if source.id == source_id)
    runs = queries.runs(source.id, 20)
    malformed = queries.malformed(source.id)
    if arguments.save_reply:
        engine.exports.save_reply(source.id, arguments.save_reply)
        print_message(f"Saved {arguments.save_reply}.")
    if arguments.json:
        extras = {"runs": [*map(run_json, runs)], "malformed": [*map(asdict, malformed)]}
        print_json(source_json(source) | extras)
        return
    health = source.health
    options = source.options
    switches = ("all_products", "alert_on_new", "muted", "obey_robots", "firecrawl")
    print_facts(
        [
            ("Name", source.name),
            ("Address", source.url),
            ("Read as", f"{source.scraper} ({source.scope})"),
            ("Status", _status(source)),
            ("Error", health.error),
            ("Warning", health.warning),
            ("Caution", source.caution),
            ("Failures in a row", health.failures),
            ("Last success", local_time(health.last_success)),
            ("Next check", source.active and (local_time(health.next_due) or "now")),
            ("Action", options.action),
            ("Schedule", source.schedule(settings)),
            ("Slowed", source.shopify_cost and engine.sources.shopify_pace().note),
            ("Full run", options.full_schedule or settings.full_schedule),
            ("Market", options.market),
            ("Currency", source.currency),
            ("Requests at a time", options.concurrency),
            ("Switched on", ", ".join(name for name in switches if getattr(options, name))),
            *((f"Unreadable {bad.id or 'product'}", bad.reason) for bad in malformed),
        ]
    )
    print_result()
    print_table(
        ("Time", "Kind", "Requests", "Bytes", "Products", "Outcome", ""),
        (
            (local_time(r.started_at), r.kind, r.requests, r.bytes, r.products, r.outcome, r.detail)
            for r in runs
        ),
    )


async def change(engine: Engine, arguments: Namespace) -> None:
    source = find_source(engine.queries, arguments.source)
    given = vars(arguments) | {
        "action": arguments.source_action and Action(arguments.source_action)
    }
    changes: dict[str, Any] = {
        field.name: None if given[field.name] == "default" else given[field.name]
        for field in fields(SourceOptions)
        if given[field.name] is not None
    }
    if not changes:
        raise BadInput("Name an option to change; `coffeewidget source set --help` lists them.")
    engine.sources.configure(source.id, **changes)
    print_result(f"Changed {source.name}.")


async def watch(engine: Engine, arguments: Namespace) -> None:
    source = find_source(engine.queries, arguments.source)
    until = engine.sources.watch_closely(source.id, on=not arguments.stop).health.watch_until
    if until:
        often = every(engine.sources.shopify_pace().watch_interval(source))
        print_result(f"The widget checks {source.name} {often} until {local_time(until)}.")
    else:
        print_result(f"{source.name} is back on its schedule.")


def _status(source: Source) -> str:
    skipped = source.options.action is Action.SKIP and not source.options.archived
    return "skipped" if skipped else source.health.status.replace("_", " ")


def _outcome(engine: Engine, added: Added) -> str:
    source = added.source
    if not added.new:
        return f"{source.name} is followed already ({source.url})."
    if source.is_waiting:
        return f"{source.name} is kept as waiting; the widget or a `check` finishes adding it."
    if source.health.status is Status.CLOSED:
        return f"Following {source.name}, which is closed now; you will hear when it opens."
    count = engine.queries.product_counts().get(source.id, 0)
    found = counted(count, "product" if source.options.all_products else "coffee")
    hint = (
        "" if count else f" (for other goods: `coffeewidget source set {source.id} --all-products`)"
    )
    return f"Following {source.name} ({source.scraper}): {found}{hint}."


HANDLERS: Handlers = {
    "add": add,
    "import": import_list,
    "remove": remove,
    "sources": list_sources,
    "source show": show,
    "source set": change,
    "source watch": watch,
}
