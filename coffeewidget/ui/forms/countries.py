"""Countries by name, from Qt's locale data."""

from functools import cache

from PySide6.QtCore import QLocale

from coffeewidget.core.text import fold


@cache
def countries() -> dict[str, str]:
    """Names by two-letter code, in the order of the names."""
    names = {
        QLocale.territoryToCode(land): QLocale.territoryToString(land) for land in QLocale.Country
    }
    real = [(code, name) for code, name in names.items() if len(code) == 2 and code.isalpha()]
    return dict(sorted(real, key=lambda pair: fold(pair[1])))


def country_options(none: str) -> list[tuple[str | None, str]]:
    return [(None, none), *countries().items()]


def own_country() -> str | None:
    code = QLocale.territoryToCode(QLocale().territory())
    return code if code in countries() else None
