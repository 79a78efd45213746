"""Channels for alerts away from the desk: adding, testing and removing them."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from coffeewidget.core.channels import Channel
from coffeewidget.core.text import shorten
from coffeewidget.engine.engine import Engine
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.bindings import SettingRow
from coffeewidget.ui.forms.entries import Entries, Entry
from coffeewidget.ui.forms.inputs import TextField
from coffeewidget.ui.forms.layouts import (
    STRETCH,
    Card,
    Note,
    Scroller,
    column,
    heading,
    labelled,
    panel,
    row,
)
from coffeewidget.ui.forms.windows import Dialog, confirm
from coffeewidget.ui.look.controls import Button, ElidedLabel, IconButton, Label

EXAMPLES = {
    "ntfy": "ntfys://ntfy.sh/YOUR-TOPIC",
    "Discord": "https://discord.com/api/webhooks/ID/TOKEN",
    "Telegram": "tgram://BOT-TOKEN/CHAT-ID",
    "Pushover": "pover://USER-KEY@APP-TOKEN",
    "E-mail": "mailtos://NAME:APP-PASSWORD@gmail.com",
}


class ChannelsCard(Card):
    def __init__(self, context: Context) -> None:
        self._context = context
        self.entries = Entries(partial(ChannelRow, context))
        add = Button("Add channel", self._add, icon="plus")
        purpose = "Send alerts to your phone too: ntfy, Discord, Telegram, e-mail and many more."
        super().__init__(SettingRow("Channels", purpose, add))
        self.add(self.entries, line=False)

    def refresh(self) -> None:
        self.entries.show_values({one.id: one for one in self._context.queries.channels()})

    def _add(self) -> None:
        ChannelDialog(self._context, self).open()


class ChannelRow(Entry[Channel]):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._host = context.host
        self._channel: Channel | None = None
        self._label = ElidedLabel()
        self.note = Note()
        self._test = Button("Test", self._send_test, icon="send")
        self._remove = IconButton("trash", "Remove")
        self._remove.clicked.connect(self._ask_to_remove)
        top = row((self._label, 1), self._test, self._remove)
        self.setLayout(column(top, self.note, margins=(16, 9, 14, 9)))

    def show_value(self, value: Channel) -> None:
        if value.error:
            self.note.fail(f"The last message failed. {value.error}")
        elif self.note.property("tone") == "bad" and self._channel and self._channel.error:
            self.note.say("")
        self._channel = value
        name = shorten(value.label, 60)
        self._label.setText(value.label)
        self._test.setAccessibleName(f"Test {name}")
        self._remove.relabel("trash", f"Remove {name}")

    def _send_test(self) -> None:
        if channel := self._channel:
            self.note.say("Sending…")
            self._host.submit(
                partial(_test, channel.id),
                done=self.note.succeed,
                failed=self.note.fail,
                owner=self,
            )

    def _ask_to_remove(self) -> None:
        if channel := self._channel:
            confirm(
                self,
                f"Remove {shorten(channel.label, 50)}?",
                "Its address is deleted from the keyring, and no more alerts are sent there.",
                "Remove",
                lambda: self._host.submit(
                    lambda engine: engine.channels.remove(channel.id),
                    failed=self.note.fail,
                    owner=self,
                ),
            )


class ChannelDialog(Dialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent, "Add a channel", width=560, height=540)
        self._host = context.host
        self.note = Note()
        self._address = TextField("Address", EXAMPLES["ntfy"])
        self._name = TextField("Name", "Optional, such as My phone")
        examples = QGridLayout()
        examples.setContentsMargins(16, 12, 16, 12)
        examples.setColumnStretch(1, 1)
        examples.setHorizontalSpacing(16)
        for place, (service, address) in enumerate(EXAMPLES.items()):
            example = Label(address, tone="muted")
            example.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            examples.addWidget(Label(service), place, 0)
            examples.addWidget(example, place, 1)
        advice = (
            "Any Apprise address works. It is kept in the system's keyring, and out of the logs."
        )
        fields = labelled([[self._address], [self._name]])
        shown = (heading("Examples"), Card(panel(examples)), Label(advice, tone="muted", wrap=True))
        body = column(Scroller(column(fields, self.note, *shown, STRETCH)))
        self._add = Button("Add", self._save, kind="primary")
        self._add.setDefault(True)
        self.arrange(body, STRETCH, self._add, Button("Cancel", self.reject))
        self._address.setFocus()

    def _save(self) -> None:
        address = self._address.value()
        name = self._name.value()
        self._add.setEnabled(False)
        self._host.submit(
            lambda engine: engine.channels.add(address, name),
            done=lambda _: self.accept(),
            failed=self._fail,
            owner=self,
        )

    def _fail(self, message: str) -> None:
        self._add.setEnabled(True)
        self.note.fail(message)


async def _test(channel_id: int, engine: Engine) -> str:
    await engine.channels.test(channel_id)
    return "Sent. It should arrive in a moment."
