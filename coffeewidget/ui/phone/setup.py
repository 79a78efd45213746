"""From nothing to a test on the phone: a new ntfy topic, or an address that the user has."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from coffeewidget.core.channels import Channel
from coffeewidget.core.text import shorten
from coffeewidget.desktop.channel_addresses import PUBLIC_NTFY, Topic, new_topic_address, topic_of
from coffeewidget.ui.bridge.host import EngineHost
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.inputs import TextField
from coffeewidget.ui.forms.layouts import STRETCH, Note, column, heading, panel, row
from coffeewidget.ui.look.controls import ENTER_KEYS, Button, Label
from coffeewidget.ui.phone.topic import TopicView

if TYPE_CHECKING:
    from coffeewidget.engine.engine import Engine


class PhoneSetup(QWidget):
    """Makes and sends nothing until a button is pressed. Keep it in sight after `added`."""

    added = Signal()
    undone = Signal()  # what was added is removed again

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._host = context.host
        self._result: QWidget | None = None
        self.note = Note()
        self._server = TextField("ntfy server", PUBLIC_NTFY)
        self._server.show_value(PUBLIC_NTFY)
        self._address = TextField("Address", "ntfy.sh/TOPIC, or a Discord webhook's URL")
        self._use_ntfy = Button("Use ntfy", self._add_topic, kind="primary")
        choices = column(
            Label("The ntfy app", strong=True),
            Label(
                "It is free, and needs no account. You get a topic of your own to scan or type. "
                "Alerts pass through this server; change it if you run one.",
                tone="muted",
                wrap=True,
            ),
            row(Label("Server"), (self._server, 1), self._use_ntfy),
            heading("Or an address that you have"),
            row((self._address, 1), Button("Use address", self._add_address)),
        )
        self._choices = panel(choices)
        self._column = column(self._choices, self.note, STRETCH, gap=10)
        self.setLayout(self._column)

    def focus_first(self) -> None:
        """On what most people press, and not on the server, which few change."""
        self._use_ntfy.setFocus()

    def show_present_phone(self) -> None:
        """In place of the choices, if a channel is ntfy already."""
        self._host.submit(
            _present_phone, done=self._show_present, failed=self.note.fail, owner=self, writes=False
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a field presses the button beside it, and not the window's default one."""
        if event.key() in ENTER_KEYS and self._server.hasFocus():
            self._add_topic()
        elif event.key() in ENTER_KEYS and self._address.hasFocus():
            self._add_address()
        else:
            super().keyPressEvent(event)

    def _add_topic(self) -> None:
        self._add(partial(new_topic_address, self._server.value()), "My phone", self._server)

    def _add_address(self) -> None:
        address = self._address.value()
        self._add(lambda: address, "", self._address)

    def _add(self, make_address: Callable[[], str], label: str, field: TextField) -> None:
        def fail(message: str) -> None:
            self._choices.setEnabled(True)
            field.setFocus()
            self.note.fail(message)

        self._choices.setEnabled(False)
        self.note.say("One moment…")
        self._host.submit(
            partial(_add_channel, make_address, label),
            done=self._show_result,
            failed=fail,
            owner=self,
        )

    def _show_result(self, made: tuple[Channel, Topic | None]) -> None:
        channel, topic = made
        undo = Button("Remove and start again", partial(self._undo, channel), kind="link")
        view: QWidget
        if topic:
            view = TopicView(topic)
        else:
            view = Label(f"Alerts now go to {channel.label} too.", wrap=True)
        self._show_channel(channel, view, undo)

    def _show_present(self, present: tuple[Channel, Topic] | None) -> None:
        if present is None or not self._choices.isEnabled():  # Another is being added.
            return
        channel, topic = present
        state = "is set up, but paused" if channel.paused else "is set up already"
        said = Label(f"“{shorten(channel.label, 60)}” {state}.", strong=True, wrap=True)
        another = Button("Set up another", self._show_choices, kind="link")
        self._show_channel(channel, panel(column(said, TopicView(topic), gap=10)), another)

    def _show_channel(self, channel: Channel, view: QWidget, way_back: Button) -> None:
        send = partial(send_test, self._host, channel, self.note)
        test = Button("Send a test", send, kind="primary", icon="send")
        self._result = panel(column(view, row(test, STRETCH, way_back), gap=10))
        self._column.insertWidget(0, self._result)
        self._choices.hide()
        self._result.show()
        test.setFocus()
        self.note.say("")
        self.added.emit()

    def _undo(self, channel: Channel) -> None:
        self._host.submit(
            lambda engine: engine.channels.remove(channel.id),
            done=lambda _: self._show_choices(),
            failed=self.note.fail,
            owner=self,
        )

    def _show_choices(self) -> None:
        if self._result:
            self._result.hide()
            self._result.deleteLater()
            self._result = None
        self._choices.setEnabled(True)
        self._choices.show()
        self.focus_first()
        self.note.say("")
        self.undone.emit()


async def _add_channel(
    make_address: Callable[[], str], label: str, engine: "Engine"
) -> tuple[Channel, Topic | None]:
    address = make_address()
    return await engine.channels.add(address, label), topic_of(address)


async def _present_phone(engine: "Engine") -> tuple[Channel, Topic] | None:
    for channel in sorted(engine.queries.channels(), key=lambda channel: channel.paused):
        if topic := await engine.channels.topic(channel.id):
            return channel, topic
    return None


def send_test(host: EngineHost, channel: Channel, note: Note) -> None:
    note.say("Sending…")
    host.submit(
        lambda engine: engine.channels.test(channel.id),
        done=lambda _: note.succeed("Sent. It should arrive in a moment."),
        failed=note.fail,
        owner=note,
    )
