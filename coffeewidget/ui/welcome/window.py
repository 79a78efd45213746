"""The welcome: three steps that can each be skipped, and then how the roasters' reading goes."""

from enum import IntEnum

from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QStackedWidget

from coffeewidget.core.text import counted, shorten
from coffeewidget.ui.adding.batch import AddressToAdd, Batch
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.layouts import STRETCH, Note, Scroller, column, divider, row
from coffeewidget.ui.forms.windows import Window
from coffeewidget.ui.look.controls import Button, GlyphLabel, Label
from coffeewidget.ui.phone.setup import PhoneSetup
from coffeewidget.ui.welcome.steps import RoastersStep, TasteStep


class Step(IntEnum):
    ROASTERS = 0
    TASTE = 1
    PHONE = 2
    READING = 3


_HEADLINES = {
    Step.ROASTERS: (
        "Welcome to coffeewidget",
        "Choose roasters, and it tells you when a coffee is new, back or cheaper.",
    ),
    Step.TASTE: (
        "What do you buy?",
        "Only what you like alerts, and only in the bag that you buy.",
    ),
    Step.PHONE: ("Alerts on your phone", "The best coffees sell out while you are away."),
}


class FirstRunWindow(Window):
    """No shop is contacted before Follow is pressed. They are read during the other steps."""

    def __init__(self, context: Context) -> None:
        super().__init__("Welcome to coffeewidget", width=680, height=660)
        self._context = context
        self._has_batch = False
        self._has_been_through = False
        self.roasters = RoastersStep(context)
        self.picker = self.roasters.picker
        self.taste = TasteStep(context)
        self.phone = PhoneSetup(context)
        self.batch = Batch(context)
        self.note = Note()
        self._missed = Note()
        self._stack = QStackedWidget()
        for page in (self.roasters, self.taste, Scroller(column(self.phone, STRETCH)), self.batch):
            self._stack.addWidget(page)

        self.title = Label(scale=1.5, strong=True)
        self._lead = Label(tone="muted", wrap=True)
        top = row(
            GlyphLabel("cup", "accent", 40), (column(self.title, self._lead, gap=2), 1), gap=14
        )
        self._place = Label(tone="muted")
        self._back = Button("Back", self._go_back, icon="back")
        self._skip = Button("Skip", self._go_on, kind="link")
        self._stop = Button("Stop", self.batch.stop)
        self._next = Button("", self._accept, kind="primary")
        buttons = (self._back, self._place, STRETCH, self._skip, self._stop, self._next)
        body = column(
            top, (self._stack, 1), self.note, self._missed, gap=12, margins=(24, 16, 24, 10)
        )
        footer = row(*buttons, gap=12, margins=(24, 10, 24, 10))
        self.setLayout(column((body, 1), divider(), footer, gap=0))

        self.picker.changed.connect(self._show_state)
        self.picker.finished.connect(self._next.click)
        self.roasters.restored.connect(self._on_restored)
        self.taste.edited.connect(lambda: self.note.say(""))
        self.batch.finished.connect(self._show_state)
        context.host.changed.connect(self._show_state)
        self._show(Step.ROASTERS)

    @property
    def step(self) -> Step:
        return Step(self._stack.currentIndex())

    def closeEvent(self, event: QCloseEvent) -> None:
        self._context.host.submit(lambda engine: engine.mark_welcomed())
        super().closeEvent(event)

    def _accept(self) -> None:
        if self.step is Step.ROASTERS and (chosen := self.picker.chosen()):
            self.roasters.save_country()
            self._has_batch = True
            self.batch.start([AddressToAdd(one.url, one.name) for one in chosen])
        if self.step is Step.TASTE:
            self._next.setEnabled(False)  # A second click would save the rules twice.
            self.taste.save(self._go_on, self._on_refused)
        else:
            self._go_on()

    def _on_refused(self, problem: str) -> None:
        self.note.fail(problem)
        self._show_state()

    def _go_on(self) -> None:
        step = self.step
        if step is Step.ROASTERS:
            self._save_login()
        if step is Step.READING or (step is Step.PHONE and not self._has_batch):
            self.close()
        elif self._has_been_through:
            self._show(Step.READING)
        else:
            self._show(Step(step + 1))

    def _go_back(self) -> None:
        if self.step is Step.PHONE:
            self._show(Step.TASTE)
        else:
            self.picker.start_again(one.address for one in self.batch.left_over)
            self._show(Step.ROASTERS)

    def _on_restored(self) -> None:
        """The backup has the roasters and the taste, but no channel's address."""
        self._save_login()
        self._show(Step.PHONE)

    def _save_login(self) -> None:
        autostart = self._context.autostart
        on = self.roasters.at_login.value()
        self._context.host.submit(
            lambda _: autostart.set_enabled(on), failed=self.note.fail, owner=self
        )

    def _show(self, step: Step) -> None:
        self.note.say("")
        self._has_been_through |= step is Step.READING
        self._stack.setCurrentIndex(step)
        self._show_state()
        if step is Step.PHONE:
            self.phone.focus_first()
        else:
            {Step.ROASTERS: self.roasters, Step.TASTE: self.taste}.get(step, self._next).setFocus()

    def _show_state(self) -> None:
        step = self.step
        is_last = step is Step.READING
        running = self.batch.running
        title, lead = _HEADLINES.get(step) or self._outcome()
        self.title.setText(title)
        self._lead.setText(lead)
        self._place.setText("" if self._has_been_through else f"Step {step + 1} of 3")
        self._back.relabel("Choose more" if is_last else "Back", "back")
        self._back.setVisible(step is Step.PHONE or (step is not Step.ROASTERS and not running))
        self._stop.setVisible(is_last and running)
        label, is_ready = self._way_on()
        self._next.relabel(label)
        self._next.setEnabled(is_ready)
        self._skip.setVisible(not is_last)
        missed = self.batch.left_over if step in (Step.TASTE, Step.PHONE) else []
        names = shorten(", ".join(one.name or one.address for one in missed), 60)
        self._missed.fail(f"Not added: {names}. The last page says why." if missed else "")

    def _way_on(self) -> tuple[str, bool]:
        """The main button's label, and whether it can be pressed."""
        queries = self._context.queries
        if self.step is Step.ROASTERS:
            if count := len(self.picker.chosen()):
                return f"Follow {counted(count, 'roaster')}", True
            return ("Next", True) if queries.sources() else ("Follow", False)
        if self.step is Step.PHONE:
            return "Next" if self._has_batch else "Done", bool(queries.channels())
        return "Next" if self.step is Step.TASTE else "Done", True

    def _outcome(self) -> tuple[str, str]:
        if self.batch.running:
            return (
                "Reading their shelves",
                "Coffees appear as each shop is read; Shopify allows about two shops a minute.",
            )
        if not self._context.queries.sources():
            return "Nothing is followed yet", "See why below, then choose again."
        if self.batch.left_over:
            return "Nearly there", "Some were not added. Try them again, or leave them for now."
        return "You are all set", "Their coffees are in the widget, and changes will alert."
