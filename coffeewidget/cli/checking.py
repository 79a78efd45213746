"""Commands that check sources and list what changed."""

from argparse import Namespace
from collections.abc import Sequence

from coffeewidget.cli.handler import Handlers
from coffeewidget.cli.json_output import event_json, run_json, source_json
from coffeewidget.cli.lookup import find_source
from coffeewidget.cli.terminal import (
    local_time,
    print_json,
    print_message,
    print_result,
    print_table,
    progress_line,
)
from coffeewidget.core.alerts.notices import HEADLINES, offer_line
from coffeewidget.core.errors import BadInput, StorageError
from coffeewidget.core.events import StockChangeEvent
from coffeewidget.core.sources import RunKind
from coffeewidget.engine.engine import Engine
from coffeewidget.engine.reading import Effort
from coffeewidget.engine.recording import CheckReport


async def check(engine: Engine, arguments: Namespace) -> int:
    named = {
        source.id: source for source in (find_source(engine.queries, s) for s in arguments.sources)
    }
    if idle := next((source for source in named.values() if not source.active), None):
        raise BadInput(
            f"{idle.name} is skipped or archived; change that with `coffeewidget source set`."
        )
    sources = [*named.values()] or [source for source in engine.queries.sources() if source.active]
    # First, since a rule's ceiling in the home currency is judged by these rates.
    if engine.rates.is_due():
        await engine.rates.update()
    if problem := engine.rates.trouble():
        print_message(problem)
    with progress_line() as progress:
        effort = Effort(exhaustive=True, retries=arguments.retries, progress=progress)
        kind = RunKind(arguments.kind) if arguments.kind else None
        reports = await engine.checks.check_all(sources, effort, kind=kind)
    found = [event for report in reports for event in report.events]
    differences = [event for report in reports for event in report.differences]
    if arguments.json:
        rows = [source_json(report.source) | {"run": run_json(report.run)} for report in reports]
        print_json(
            {
                "sources": rows,
                "events": [*map(event_json, found)],
                "differences": [*map(event_json, differences)],
            }
        )
    elif not sources:
        print_message("There is no active source; add one with `coffeewidget add URL`.")
    else:
        _print_reports(reports)
        print_result()
        _print_events(found + differences, "Nothing has changed.")
    await _keep_house(engine)
    if note := engine.shopify_pace().note:
        print_message(note)
    return int(any(report.source.health.error_code for report in reports))


async def events(engine: Engine, arguments: Namespace) -> None:
    source_id = find_source(engine.queries, arguments.source).id if arguments.source else None
    found = engine.queries.events(
        arguments.limit, alerts_only=arguments.alerts, source_id=source_id
    )
    if arguments.json:
        print_json({"events": [*map(event_json, found)]})
    else:
        _print_events(found, "Nothing has changed yet.")


async def _keep_house(engine: Engine) -> None:
    """The backup comes first, so that it holds what pruning takes."""
    try:
        await engine.backups.back_up_if_due()
    except StorageError as error:
        print_message(str(error))
    if warning := engine.checks.tidy_if_due():
        print_message(warning)


def _print_reports(reports: Sequence[CheckReport]) -> None:
    print_table(
        ("#", "Source", "Products", "Status", ""),
        (
            (
                report.source.id,
                report.source.name,
                report.run.products,
                report.run.outcome.replace("_", " "),
                report.run.detail or report.source.health.warning,
            )
            for report in reports
        ),
    )


def _print_events(found: Sequence[StockChangeEvent], otherwise: str) -> None:
    if not found:
        print_result(otherwise)
        return
    print_table(
        ("Time", "Change", "Product", "Roaster", "Offer", "Alert"),
        (
            (local_time(e.at), HEADLINES[e.kind], e.title, e.roaster, offer_line(e), _verdict(e))
            for e in found
        ),
    )


def _verdict(event: StockChangeEvent) -> str:
    verdict = f"{'yes' if event.verdict.alert else 'no'}: {event.verdict.reason}."
    return f"{verdict} {event.detail}" if event.detail else verdict


HANDLERS: Handlers = {
    "events": events,
}
