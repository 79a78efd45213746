"""The settings window: a side navigation, and pages that are built when first shown."""

from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget

from coffeewidget.ui.context import Context
from coffeewidget.ui.forms.layouts import column, panel, row
from coffeewidget.ui.forms.rows import ListRow, RowList
from coffeewidget.ui.forms.windows import Window
from coffeewidget.ui.look.controls import GlyphLabel, Label
from coffeewidget.ui.settings.advanced import AdvancedPage
from coffeewidget.ui.settings.alerts import AlertsPage
from coffeewidget.ui.settings.bag import BagPage
from coffeewidget.ui.settings.general import GeneralPage
from coffeewidget.ui.settings.page import SettingsPage
from coffeewidget.ui.settings.roasters import RoastersPage

_PAGES: dict[str, tuple[type[SettingsPage], str, str]] = {
    "roasters": (RoastersPage, "Roasters", "cup"),
    "bag": (BagPage, "My bag", "bag"),
    "alerts": (AlertsPage, "Alerts", "bell"),
    "general": (GeneralPage, "General", "gear"),
    "advanced": (AdvancedPage, "Advanced", "more"),
}
_NARROW = 920  # under this width the navigation shows glyphs only


class SettingsWindow(Window):
    def __init__(self, context: Context) -> None:
        super().__init__(
            f"Settings – coffeewidget{' (demo)' if context.demo else ''}", width=1060, height=680
        )
        self._context = context
        self._pages: dict[str, SettingsPage] = {}
        self._stack = QStackedWidget()
        self.navigation = RowList("Settings pages")
        self.navigation.show_rows(
            [
                ListRow(name, title, glyph=glyph, tone="text")
                for name, (_, title, glyph) in _PAGES.items()
            ]
        )
        self.navigation.moved.connect(self._show_current_page)
        self._name = Label("coffeewidget", strong=True)
        brand = row(GlyphLabel("cup", "accent", 24), (self._name, 1), gap=7, margins=(9, 4, 0, 0))
        self._side = panel(column(brand, self.navigation, gap=22, margins=(10, 22, 0, 10)))
        self.setLayout(row(self._side, (self._stack, 1), gap=0))
        for number, name in enumerate(_PAGES, 1):
            self.shortcut(f"Ctrl+{number}", partial(self.show_page, name))
        context.host.changed.connect(self._refresh)
        context.host.settings_changed.connect(self._refresh)
        self.show_page("roasters")
        self.navigation.setFocus()

    @property
    def page(self) -> SettingsPage:
        return self._pages[self.navigation.current_key()]

    def show_page(self, name: str, source_id: int | None = None) -> None:
        self.navigation.select(name)
        if source_id is not None and isinstance(page := self.page, RoastersPage):
            page.show_source(source_id)

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() >= _NARROW
        self._side.setFixedWidth(180 if wide else 52)
        self._name.setVisible(wide)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.ActivationChange and self.isActiveWindow():
            self.page.refresh_from_system()
        super().changeEvent(event)

    def _show_current_page(self) -> None:
        name = self.navigation.current_key()
        if name not in self._pages:
            self._pages[name] = _PAGES[name][0](self._context)
            self._stack.addWidget(self.page)
        self.page.refresh()
        self.page.refresh_from_system()
        self._stack.setCurrentWidget(self.page)

    def _refresh(self) -> None:
        self.page.refresh()
