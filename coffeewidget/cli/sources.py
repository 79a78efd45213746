"""Commands that follow, show and change sources."""

from argparse import Namespace
from dataclasses import asdict, fields, replace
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
)
from coffeewidget.core.errors import BadInput
from coffeewidget.core.sources import Action, Source, SourceOptions, Status, checked_name
from coffeewidget.core.text import counted, shorten
from coffeewidget.core.timing.shopify_pace import every
from coffeewidget.engine.address_list import (
    few_enough,
    find_folder,
    folders_of,
    in_folder,
    needs_a_choice,
    path_of,
    read_files,
)
from coffeewidget.engine.commands.sources import Added, checked_options
from coffeewidget.engine.engine import Engine
from coffeewidget.engine.lists.lines import AddressLine


async def add(engine: Engine, arguments: Namespace) -> None:
    options = {name: getattr(arguments, name) for name in ("all_products", "market", "firecrawl")}
    options = {name: value for name, value in options.items() if value}
    if arguments.no_robots:
        options["obey_robots"] = False
    with progress_line() as progress:
        added = await engine.sources.add(
            arguments.url, scraper=arguments.scraper, progress=progress, **options
        )
    source = added.source
    other_scraper = arguments.scraper not in (None, source.scraper)
    if not added.new and (other_scraper or source.has_lost_its_way):
        print_message(f"{source.name} is followed already, so it is detected afresh.")
        await _move(engine, source, None, arguments.scraper)
        return
    print_result(_outcome(engine, added))
    if not added.new and options:
        print_message(
            f"Its options are unchanged; `coffeewidget source set {source.id}` changes them."
        )
    slowed = engine.shopify_pace().note if source.shopify_cost else None
    for note in filter(None, (source.caution, source.health.error, source.health.warning, slowed)):
        print_message(note)


async def import_list(engine: Engine, arguments: Namespace) -> int:
    lines = _chosen(read_files(arguments.files), arguments.folder)
    followed = 0
    try:
        async for result in engine.sources.add_many(lines):
            followed += result.added is not None
            outcome = _outcome(engine, result.added) if result.added else result.error
            line = result.line
            print_result(f"{line.place or line.name or shorten(line.address, 60)}: {outcome}")
    finally:  # also after Ctrl+C
        print_message(f"{followed} of {counted(len(lines), 'address', 'addresses')} followed.")
    return 0 if followed == len(lines) else 1


def _chosen(lines: list[AddressLine], typed: str | None) -> list[AddressLine]:
    if typed is None and not needs_a_choice(lines):
        return few_enough(lines)
    if typed is not None and (folder := find_folder(lines, typed)) is not None:
        return few_enough(in_folder(lines, folder))
    print_table(("Folder", "Addresses"), ((path_of(f), n) for f, n in folders_of(lines).items()))
    cause = "Each address is contacted" if typed is None else f"There is no folder “{typed}”"
    raise BadInput(f"{cause}, so choose one of these with --folder NAME; / is all of them.")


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
    for source in () if arguments.json else sources:
        if advice := _advice(source):
            print_message(f"{source.name}: {advice}")
    if note := engine.shopify_pace().note:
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
            ("The shop's own name", source.shop_name),
            ("Address", source.url),
            ("Read as", f"{source.scraper} ({source.scope})"),
            ("Status", _status(source)),
            ("Error", health.error),
            ("What to do", _advice(source)),
            ("Warning", health.warning),
            ("Caution", source.caution),
            ("Failures in a row", health.failures),
            ("Last success", local_time(health.last_success)),
            ("Next check", source.active and (local_time(health.next_due) or "now")),
            ("Action", options.action),
            ("Schedule", source.schedule(settings)),
            ("Slowed", source.shopify_cost and engine.shopify_pace().note),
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
    moves = arguments.url is not None or arguments.detect
    renames = arguments.name is not None
    if not (changes or moves or renames):
        raise BadInput("Name an option to change; `coffeewidget source set --help` lists them.")
    # Whatever can be refused comes first, so that a refusal changes nothing.
    name = checked_name(None if arguments.name == "default" else arguments.name)
    checked_options(replace(source.options, **changes))
    if moves:
        await _move(engine, source, arguments.url)
    if changes:
        source = engine.sources.configure(source.id, **changes)
    if renames:
        source = engine.sources.rename(source.id, name)
    if changes or renames:
        print_result(f"Changed {source.name}.")


async def _move(
    engine: Engine, source: Source, url: str | None, scraper: str | None = None
) -> None:
    with progress_line() as progress:
        moved = await engine.sources.move(source.id, url, scraper=scraper, progress=progress)
    print_result(moved.summary)
    for note in filter(None, (*moved.losses, moved.source.caution, moved.source.health.error)):
        print_message(note)


async def watch(engine: Engine, arguments: Namespace) -> None:
    source = find_source(engine.queries, arguments.source)
    until = engine.sources.watch_closely(source.id, on=not arguments.stop).health.watch_until
    if until:
        often = every(engine.shopify_pace().watch_interval(source))
        print_result(f"The widget checks {source.name} {often} until {local_time(until)}.")
    else:
        print_result(f"{source.name} is back on its schedule.")


def _advice(source: Source) -> str | None:
    if not source.has_lost_its_way:
        return None
    command = f"coffeewidget source set {source.id}"
    return (
        f"If the shop has moved, `{command} --url ADDRESS` keeps its stars and history; if it was "
        f"rebuilt, `{command} --detect` does."
    )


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
