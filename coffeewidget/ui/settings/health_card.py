"""How one roaster is doing, with Check now and Watch closely."""

from PySide6.QtCore import Signal

from coffeewidget.core.errors import Unreachable
from coffeewidget.core.sources import Source
from coffeewidget.core.timing.shopify_pace import ShopifyPace
from coffeewidget.ui.adding.wording import platform_of
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.layouts import (
    STRETCH,
    Card,
    Note,
    column,
    panel,
    row,
)
from coffeewidget.ui.look.controls import (
    Button,
    ElidedLabel,
    GlyphLabel,
    IconButton,
    Label,
    tooltip,
)
from coffeewidget.ui.settings.health import explanation_of, facts_of, health_label


class HealthCard(Card):
    move_wanted = Signal()

    def __init__(self, context: Context, source: Source) -> None:
        super().__init__()
        self._context = context
        self._source = source
        self._name = ElidedLabel(scale=1.3, strong=True)
        self._where = ElidedLabel(tone="muted")
        self._glyph = GlyphLabel("done", size=18)
        self.status = Label(strong=True)
        self.explanation = Note()
        self.warning = Note()
        self.failure = Note()
        self.facts = {
            name: Label(wrap=True)
            for name in facts_of(source, context.clock(), ShopifyPace(), paused=False)
        }
        visit = IconButton("external", "Open the shop")
        visit.clicked.connect(self._open_shop)
        self._check = Button("Check now", self._check_now, icon="refresh")
        self._watch = Button("Watch closely", self._toggle_watch, icon="eye")
        self._watch.setToolTip(
            tooltip("Checks as often as every minute for an hour, for an announced drop.")
        )
        self._move = Button("Move or detect afresh…", self.move_wanted.emit)
        facts = [
            (column(Label(name, tone="muted", scale=0.92), value, STRETCH, gap=1), 1)
            for name, value in self.facts.items()
        ]
        lines = column(
            row((column(self._name, self._where, gap=2), 1), visit),
            row(self._glyph, (self.status, 1)),
            self.explanation,
            row(self._move, STRETCH),
            self.warning,
            row(*facts),
            row(self._check, self._watch, STRETCH),
            self.failure,
            gap=12,
            margins=(16, 14, 14, 16),
        )
        self.add(panel(lines))

    def show_source(self, source: Source) -> None:
        self._source = source
        label = health_label(source)
        context = self._context
        self._name.setText(source.name)
        self._where.setText(f"{source.url.partition('://')[2]} · {platform_of(source)}")
        self._glyph.show_glyph(label.glyph, label.tone)
        self.status.setText(label.name)
        serious = label.tone if label.tone in ("bad", "warning") else ""
        self.explanation.say(explanation_of(source), serious)
        is_gone = source.needs_attention and source.health.error_code == Unreachable.code
        self._move.setVisible(source.has_lost_its_way or is_gone)
        pace = context.shopify_pace()
        notes = [source.health.warning, source.caution, pace.note if source.shopify_cost else None]
        self.warning.say(" ".join(filter(None, notes)), "warning")
        facts = facts_of(source, context.clock(), pace, paused=context.queries.is_paused())
        for name, text in facts.items():
            self.facts[name].setText(text)
        self._check.setEnabled(source.active)
        self._watch.setEnabled(source.active)
        self._watch.relabel("Stop watching closely" if self._watched else "Watch closely", "eye")

    @property
    def _watched(self) -> bool:
        return self._source.is_watched(self._context.clock())

    def _open_shop(self) -> None:
        self._context.open_link(self._source.url)

    def _check_now(self) -> None:
        self._context.host.check_now([self._source.id])

    def _toggle_watch(self) -> None:
        source_id = self._source.id
        on = not self._watched
        self.failure.say("")
        self._context.host.submit(
            lambda engine: engine.sources.watch_closely(source_id, on=on),
            failed=self.failure.fail,
            owner=self,
        )
