"""Channels for alerts away from the desk: adding, pausing, editing and removing them."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from coffeewidget.core.channels import Channel
from coffeewidget.core.text import shorten
from coffeewidget.desktop.channel_addresses import Topic
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.bindings import SettingRow
from coffeewidget.ui.forms.entries import Entries, Entry
from coffeewidget.ui.forms.inputs import Choice, TextField
from coffeewidget.ui.forms.layouts import (
    STRETCH,
    Card,
    Expander,
    Note,
    Scroller,
    column,
    heading,
    labelled,
    panel,
    row,
)
from coffeewidget.ui.forms.windows import Dialog, confirm
from coffeewidget.ui.look.controls import Button, ElidedLabel, IconButton, Label, Switch, tooltip
from coffeewidget.ui.phone.setup import PhoneSetup, send_test
from coffeewidget.ui.phone.topic import TopicView

EXAMPLES = {
    "ntfy": "ntfy.sh/YOUR-TOPIC",
    "Discord": "https://discord.com/api/webhooks/ID/TOKEN",
    "Telegram": "tgram://BOT-TOKEN/CHAT-ID",
    "Pushover": "pover://USER-KEY@APP-TOKEN",
    "E-mail": "mailtos://NAME:APP-PASSWORD@gmail.com",
}


class ChannelsCard(Card):
    def __init__(self, context: Context) -> None:
        self._context = context
        self.entries = Entries(partial(ChannelRow, context))
        phone = Button("Set up phone", self._set_up_phone)
        add = Button("Add channel", self._add, icon="plus")
        purpose = "Send alerts to your phone too: ntfy, Discord, Telegram, e-mail and many more."
        super().__init__(SettingRow("Channels", purpose, phone, add))
        self.add(self.entries, line=False)

    def refresh(self) -> None:
        self.entries.show_values({one.id: one for one in self._context.queries.channels()})

    def _set_up_phone(self) -> None:
        PhoneDialog(self._context, self).open()

    def _add(self) -> None:
        ChannelDialog(self._context, self).open()


class ChannelRow(Entry[Channel]):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._host = context.host
        self._channel: Channel | None = None
        self._label = ElidedLabel()
        self.note = Note()
        self._gets = Choice("Alerts", [(False, "All alerts"), (True, "Stars only")], width=116)
        self._gets.committed.connect(lambda: self._change(stars_only=self._gets.value()))
        self._is_on = Switch("Send")
        self._is_on.setToolTip(tooltip("Off pauses it. What it misses is not sent later."))
        self._is_on.committed.connect(lambda: self._change(paused=not self._is_on.value()))
        self._test = Button("Test", self._send_test, icon="send")
        self._edit = IconButton("edit", "Edit")
        self._edit.clicked.connect(self._open_editor)
        self._remove = IconButton("trash", "Remove")
        self._remove.clicked.connect(self._ask_to_remove)
        top = row((self._label, 1), self._is_on, self._gets, self._test, self._edit, self._remove)
        self.setLayout(column(top, self.note, margins=(16, 9, 14, 9)))

    def show_value(self, value: Channel) -> None:
        if value.error:
            self.note.fail(f"The last message failed. {value.error}")
        elif self.note.property("tone") == "bad" and self._channel and self._channel.error:
            self.note.say("")
        self._channel = value
        name = shorten(value.label, 60)
        self._label.setText(value.label)
        self._show_choices()
        self._gets.setAccessibleName(f"Alerts for {name}")
        self._is_on.setAccessibleName(f"Send to {name}")
        self._edit.relabel("edit", f"Edit {name}")
        self._test.setAccessibleName(f"Test {name}")
        self._remove.relabel("trash", f"Remove {name}")

    def _show_choices(self) -> None:
        if channel := self._channel:
            self._gets.show_value(channel.stars_only)
            self._is_on.show_value(not channel.paused)

    def _change(self, *, paused: bool | None = None, stars_only: bool | None = None) -> None:
        def fail(message: str) -> None:
            self._show_choices()
            self.note.fail(message)

        if channel := self._channel:
            self._host.submit(
                lambda engine: engine.channels.change(
                    channel.id, paused=paused, stars_only=stars_only
                ),
                failed=fail,
                owner=self,
            )

    def _send_test(self) -> None:
        if self._channel:
            send_test(self._host, self._channel, self.note)

    def _open_editor(self) -> None:
        if self._channel:
            ChannelDialog(self._context, self, self._channel).open()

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


class PhoneDialog(Dialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent, "Alerts on your phone", width=600, height=420)
        setup = PhoneSetup(context)
        close = Button("Cancel", self.reject)
        setup.added.connect(lambda: close.relabel("Done"))
        setup.undone.connect(lambda: close.relabel("Cancel"))
        self.arrange(column(Scroller(column(setup))), STRETCH, close)
        setup.focus_first()
        setup.show_present_phone()


class ChannelDialog(Dialog):
    """Adds a channel, or edits the one that it is given."""

    def __init__(self, context: Context, parent: QWidget, channel: Channel | None = None) -> None:
        title = f"Edit {channel.label}" if channel else "Add a channel"
        super().__init__(parent, title, width=600, height=540)
        self._host = context.host
        self._channel = channel
        self.note = Note()
        hint = "Leave it empty to keep the present one" if channel else EXAMPLES["ntfy"]
        self._address = TextField("Address", hint)
        self._name = TextField("Name", "" if channel else "Optional, such as My phone")
        self._examples = _examples()
        fields = labelled([[self._address], [self._name]])
        self._column = column(fields, self.note, self._examples, STRETCH)
        self._save_button = Button("Save" if channel else "Add", self._save, kind="primary")
        self._save_button.setDefault(True)
        body = column(Scroller(self._column))
        self.arrange(body, STRETCH, self._save_button, Button("Cancel", self.reject))
        self._address.setFocus()
        if channel:
            self._name.show_value(channel.label)
            self._host.submit(
                lambda engine: engine.channels.topic(channel.id),
                done=self._offer_topic,
                failed=self.note.fail,
                owner=self,
                writes=False,
            )

    def _offer_topic(self, topic: Topic | None) -> None:
        """Folded, since it is a secret."""
        if topic:
            fold = Expander("Show the topic, for a phone", lambda: TopicView(topic))
            self._column.insertWidget(self._column.indexOf(self._examples), fold)

    def _save(self) -> None:
        address = self._address.value()
        name = self._name.value()
        channel = self._channel
        self._save_button.setEnabled(False)
        self._host.submit(
            lambda engine: (
                engine.channels.change(channel.id, label=name, address=address or None)
                if channel
                else engine.channels.add(address, name)
            ),
            done=lambda _: self.accept(),
            failed=self._fail,
            owner=self,
        )

    def _fail(self, message: str) -> None:
        self._save_button.setEnabled(True)
        self.note.fail(message)


def _examples() -> QWidget:
    grid = QGridLayout()
    grid.setContentsMargins(16, 12, 16, 12)
    grid.setColumnStretch(1, 1)
    grid.setHorizontalSpacing(16)
    for place, (service, address) in enumerate(EXAMPLES.items()):
        example = Label(address, tone="muted")
        example.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        grid.addWidget(Label(service), place, 0)
        grid.addWidget(example, place, 1)
    advice = "Any Apprise address works. It is kept in the system's keyring, and out of the logs."
    return panel(
        column(heading("Examples"), Card(panel(grid)), Label(advice, tone="muted", wrap=True))
    )
