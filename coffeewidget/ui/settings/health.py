"""A source's health and its run log, in plain words."""

from dataclasses import dataclass
from datetime import datetime

from coffeewidget.core import errors
from coffeewidget.core.sources import Action, Run, RunKind, Source, Status
from coffeewidget.core.text import counted
from coffeewidget.core.timing.shopify_pace import ShopifyPace, every
from coffeewidget.ui.forms.rows import ListRow
from coffeewidget.ui.look.formats import age, date_time_text, number, size_text, time_text, until


@dataclass(frozen=True, slots=True)
class HealthLabel:
    name: str
    glyph: str
    tone: str
    meaning: str = ""


_LABELS: dict[str, HealthLabel] = {
    Status.NOT_STARTED: HealthLabel(
        "Not checked yet", "clock", "muted", "Its first check is on its way."
    ),
    Status.IN_PROGRESS: HealthLabel("Checking now", "refresh", "accent"),
    Status.COMPLETED: HealthLabel("Up to date", "done", "good"),
    Status.NEEDS_REFRESH: HealthLabel(
        "Needs a refresh", "refresh", "warning", "The next check reads it again."
    ),
    Status.FAILED: HealthLabel("Check failed", "warning", "bad", "It is tried again by itself."),
    Status.CLOSED: HealthLabel(
        "Closed for now", "lock", "muted", "It is checked as usual, and you are told when it opens."
    ),
    Status.THROTTLED: HealthLabel("Asked to wait", "clock", "warning", "It resumes by itself."),
    Status.ARCHIVED: HealthLabel(
        "Archived", "archive", "muted", "Its history is kept, and it is never checked."
    ),
    errors.Offline.code: HealthLabel("Offline", "clock", "muted"),
    Action.SKIP: HealthLabel(
        "Skipped", "pause", "muted", "Change its action to have it checked again."
    ),
}
_ADVICE = {
    errors.Unreachable.code: "Open the shop in your browser to see if it is there.",
    errors.Refused.code: "It is tried again after a long rest; a refusal is never worked around.",
    errors.RobotsForbidden.code: "It is looked at again, in case the shop changes its mind.",
    errors.LayoutChanged.code: "For a bug report, save the last reply, under Advanced.",
    errors.NotCached.code: "Set its action to Download.",
    errors.FirecrawlUnavailable.code: "The key and the budget are under Advanced.",
}
_RUN_KINDS = {
    RunKind.LIGHT: "Light check",
    RunKind.FULL: "Full check",
    RunKind.CACHE: "From the cache",
    RunKind.VERIFY: "Verification",
}


def health_label(source: Source) -> HealthLabel:
    health = source.health
    if health.status in (Status.ARCHIVED, Status.IN_PROGRESS):
        return _LABELS[health.status]
    if not source.active:
        return _LABELS[Action.SKIP]
    if health.error_code == errors.Offline.code:
        return _LABELS[errors.Offline.code]
    if health.status is Status.COMPLETED and health.warning:
        return HealthLabel("Checked, with a warning", "warning", "warning")
    return _LABELS[health.status]


def explanation_of(source: Source) -> str:
    """What went wrong, and what to do or what happens next."""
    health = source.health
    meaning = health_label(source).meaning
    if not source.active:
        return meaning
    return " ".join(filter(None, [health.error, _ADVICE.get(health.error_code or "", meaning)]))


def facts_of(source: Source, now: datetime, pace: ShopifyPace, *, paused: bool) -> dict[str, str]:
    health = source.health
    upcoming = until(health.next_due, now) if health.next_due else "now"
    if source.shopify_cost and not (health.next_due and health.next_due > now):
        upcoming = "at its turn with Shopify"
    if paused or not source.active:
        upcoming = "all checks are paused" if source.active else "never"
    elif health.watch_until and source.is_watched(now):
        often = every(pace.watch_interval(source))
        upcoming += f", {often} until {time_text(health.watch_until)}"
    return {
        "Last success": age(health.last_success, now) if health.last_success else "never",
        "Next check": upcoming,
        "Failures in a row": str(health.failures),
    }


def run_row(run: Run) -> ListRow:
    label = _LABELS.get(run.outcome, _LABELS[Status.FAILED])
    outcome = run.outcome.replace("_", " ")
    figures = [counted(run.requests, "request"), size_text(run.bytes)]
    figures += [counted(run.products, "product"), f"{number(run.seconds, 1)} s"]
    detail = ". ".join(filter(None, [" · ".join(figures), run.detail]))
    title = f"{_RUN_KINDS[run.kind]}: {outcome}"
    return ListRow(
        run,
        title,
        detail,
        glyph=label.glyph,
        tone=label.tone,
        aside=date_time_text(run.started_at),
    )
