"""Settings > General."""

from functools import partial

from PySide6.QtCore import QUrl
from PySide6.QtGui import QGuiApplication

from coffeewidget import __version__
from coffeewidget.desktop.autostart import Autostart, LoginState, SystemAutostart
from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.bindings import SettingRow
from coffeewidget.ui.forms.inputs import Choice, Slider
from coffeewidget.ui.forms.layouts import STRETCH, Card, heading, row
from coffeewidget.ui.look.controls import Button, Switch
from coffeewidget.ui.settings.backup_card import BackupCard
from coffeewidget.ui.settings.page import CONTROL_WIDTH, FormPage, export_csv

_LOGIN = {
    LoginState.ON: "It starts quietly in the tray.",
    LoginState.OFF: "Alerts come only while coffeewidget runs.",
    LoginState.OVERRIDDEN: "Switched off in the system's startup apps; this switch undoes that.",
    LoginState.PROGRAM_MISSING: "Set for a copy that has moved; switch it on to use this one.",
}
_SHEETS = {
    "catalogue": "Catalogue…",
    "history": "History…",
    "purchases": "Bought…",
    "baskets": "Baskets…",
}
_THEMES = [("system", "Follow the system"), ("light", "Light"), ("dark", "Dark")]


class GeneralPage(FormPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        bindings = self.bindings
        self._at_login = Switch("Launch at login")
        self._at_login.committed.connect(self._set_login)
        self.login = SettingRow("Launch at login", "", self._at_login)
        self._show_login(_login_state(context.autostart))  # The engine may be slow to answer.
        self._opacity = bindings.row("opacity_percent", Slider("Opacity of the widget", 30, 100))
        look = Card(
            self.login,
            bindings.row("theme", Choice("Theme", _THEMES, width=CONTROL_WIDTH)),
            bindings.row("always_on_top", Switch("Keep the widget on top")),
            self._opacity,
        )
        self.folder = SettingRow(
            "Data folder",
            str(context.folder.root),
            Button("Open", self._open_folder, icon="folder"),
        )
        sheets = [Button(title, partial(self._export, name)) for name, title in _SHEETS.items()]
        self.exports = SettingRow("Export as CSV", "Opens in Excel.", below=row(*sheets, STRETCH))
        self.about = SettingRow(
            f"coffeewidget {__version__}",
            "Diagnostics hold no key, channel address or contact.",
            Button("Copy diagnostics", self._copy_diagnostics, icon="copy"),
        )
        self.arrange(
            "General",
            heading("App"),
            look,
            heading("Backups"),
            BackupCard(context),
            heading("Data"),
            Card(self.folder, self.exports),
            heading("About"),
            Card(self.about),
        )

    def refresh(self) -> None:
        super().refresh()
        self._opacity.explain(f"{self.context.settings.opacity_percent}%")

    def refresh_from_system(self) -> None:
        host = self.context.host
        autostart = self.context.autostart
        host.submit(
            lambda _: _login_state(autostart), done=self._show_login, owner=self, writes=False
        )

    def _show_login(self, state: LoginState) -> None:
        self._at_login.show_value(state is LoginState.ON)
        plain = state in (LoginState.ON, LoginState.OFF)
        self.login.explain(_LOGIN[state], "muted" if plain else "warning")

    def _set_login(self) -> None:
        autostart = self.context.autostart
        on = self._at_login.value()
        self.login.note.say("")
        self.context.host.submit(
            lambda _: autostart.set_enabled(on), failed=self.login.note.fail, owner=self
        )
        self.refresh_from_system()

    def _open_folder(self) -> None:
        opened = self.context.browser(
            QUrl.fromLocalFile(self.context.folder.root).toString(
                QUrl.ComponentFormattingOption.FullyEncoded
            )
        )
        self.folder.note.fail("" if opened else "No file manager opened; go to the path above.")

    def _export(self, sheet: str) -> None:
        export_csv(self.context, self.exports.note, sheet)

    def _copy_diagnostics(self) -> None:
        self.context.host.submit(
            lambda engine: engine.exports.diagnostics(),
            done=self._copy,
            failed=self.about.note.fail,
            owner=self,
            writes=False,
        )

    def _copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self.about.note.succeed("Copied. Paste it into your bug report.")


def _login_state(autostart: Autostart) -> LoginState:
    if isinstance(autostart, SystemAutostart):
        return autostart.state()
    return LoginState.ON if autostart.enabled() else LoginState.OFF
