"""The engine's glossary, asked for only when it is needed, since it is slow to load."""

from PySide6.QtCore import QObject, Signal

from coffeewidget.coffee.glossary import Glossary
from coffeewidget.ui.bridge.host import EngineHost


class LentGlossary(QObject):
    arrived = Signal()

    def __init__(self, host: EngineHost, parent: QObject) -> None:
        super().__init__(parent)
        self._host = host
        self._asked = False
        self.current: Glossary | None = None

    def ask(self) -> None:
        if not self._asked:
            self._asked = True
            self._host.submit(
                lambda engine: engine.rules.glossary(), done=self._take, owner=self, writes=False
            )

    def choices(self, field: str) -> list[str]:
        return self.current.choices(field) if self.current else []

    def meant(self, field: str, typed: str) -> str | None:
        return self.current.meant(field, typed) if self.current else None

    def _take(self, glossary: Glossary) -> None:
        self.current = glossary
        self.arrived.emit()
