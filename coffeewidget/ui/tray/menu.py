"""The one menu, which the tray and the widget both offer."""

from collections.abc import Callable
from datetime import datetime, time, timedelta
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from coffeewidget.core.alerts.notices import HEADLINES
from coffeewidget.core.text import shorten
from coffeewidget.ui.controller.commands import Commands
from coffeewidget.ui.look import formats
from coffeewidget.ui.look.controls import menu_text

LATEST_ALERTS = 5
SNOOZES = {"For 1 hour": timedelta(hours=1), "For 4 hours": timedelta(hours=4)}
MORNING = time(8)


class AppMenu(QMenu):
    """`can_hide` says whether a hidden widget could be brought back."""

    def __init__(self, commands: Commands, widget: QWidget, can_hide: Callable[[], bool]) -> None:
        super().__init__()
        self._commands = commands
        self._context = commands.context
        self._widget = widget
        self._can_hide = can_hide
        self.setAccessibleName("coffeewidget menu")
        self._toggle = self.addAction("", commands.widget_toggled.emit)
        self._check = self.addAction("&Check now", commands.check_now)
        self._pause = self.addAction("", commands.toggle_pause)
        self.addSeparator()
        self._alerts = self.addMenu("&Latest alerts")
        self._snooze = self.addMenu("S&nooze alerts")
        self._watch = self.addMenu("&Watch closely")
        self.addSeparator()
        self.addAction("&Browse coffees", lambda: commands.windows.browse())
        self.addAction("&Settings", lambda: commands.windows.settings())
        self._on_top = self.addAction("Always on &top", self._toggle_on_top)
        self._on_top.setCheckable(True)
        self.addSeparator()
        self.addAction("H&elp", commands.windows.help)
        self.addAction("E&xit", commands.exit_app)
        self.aboutToShow.connect(self.refresh)

    def refresh(self) -> None:
        overview = self._commands.status_model.overview
        shown = self._widget.isVisible()
        self._toggle.setText("&Hide widget" if shown else "S&how widget")
        self._toggle.setVisible(self._can_hide() or not shown)
        self._check.setEnabled(overview.sources > 0)
        self._pause.setText("&Resume checking" if overview.paused else "&Pause checking")
        self._on_top.setChecked(self._context.settings.always_on_top)
        now = self._context.clock()
        self._fill_alerts(overview.unread, now)
        self._fill_snooze(overview.snoozed_until)
        self._fill_watch(now)

    def _fill_alerts(self, unread: int, now: datetime) -> None:
        # Not before the first paint.
        from coffeewidget.ui.cards.event_content import leading_standing
        from coffeewidget.ui.cards.standings import standings

        menu = self._alerts
        queries = self._context.queries
        menu.clear()
        menu.setTitle(f"&Latest alerts ({unread} unread)" if unread else "&Latest alerts")
        for ids in queries.event_groups(200, alerts_only=True)[:LATEST_ALERTS]:
            if not (group := queries.events_with_ids(ids)):
                continue
            standing = leading_standing(standings(self._context, group))
            lead = standing.today
            price = formats.money(lead.new_price) if lead.new_price else ""
            # The marks keep a right-to-left title from reordering what stands around it.
            title = f"{HEADLINES[lead.kind]}: \u200e{shorten(lead.title, 40)}\u200e"
            text = menu_text(formats.dotted(title, standing.lapse or price), 100)
            action = menu.addAction(
                f"{text}\t{formats.age(lead.at, now)}",
                partial(self._commands.open_alert, lead.url, lead.product_id),
            )
            font = action.font()
            font.setBold(lead.unread)
            action.setFont(font)
        if menu.isEmpty():
            menu.addAction("No alerts yet").setEnabled(False)
        menu.addSeparator()
        menu.addAction("Show all &activity", self._commands.activity_wanted.emit)
        menu.addAction("&Mark all as read", self._commands.mark_all_read).setEnabled(unread > 0)

    def _fill_snooze(self, until: datetime | None) -> None:
        menu = self._snooze
        menu.clear()
        menu.setTitle(f"S&noozed until {formats.time_text(until)}" if until else "S&nooze alerts")
        if until:
            menu.addAction("&End the snooze", partial(self._commands.snooze, None))
            menu.addSeparator()
        for name, span in SNOOZES.items():
            menu.addAction(name, partial(self._snooze_for, span))
        morning = next_morning(self._context.clock())
        menu.addAction(
            f"Until {formats.time_text(morning)}", partial(self._commands.snooze, morning)
        )

    def _fill_watch(self, now: datetime) -> None:
        menu = self._watch
        menu.clear()
        sources = [source for source in self._context.queries.sources() if source.active]
        menu.setEnabled(bool(sources))
        menu.addAction("Check as often as every minute, for an hour:").setEnabled(False)
        for source in sources:
            until = source.health.watch_until
            left = f"\tuntil {formats.time_text(until)}" if until and until > now else ""
            action = menu.addAction(
                menu_text(source.name, 40) + left,
                partial(self._commands.watch_closely, source.id, on=not left),
            )
            action.setCheckable(True)
            action.setChecked(bool(left))

    def _snooze_for(self, span: timedelta) -> None:
        self._commands.snooze(self._context.clock() + span)

    def _toggle_on_top(self) -> None:
        self._context.change_settings(always_on_top=not self._context.settings.always_on_top)


def next_morning(now: datetime) -> datetime:
    local = now.astimezone()
    day = local.date() + timedelta(days=local.time() >= MORNING)
    return datetime.combine(day, MORNING).astimezone()
