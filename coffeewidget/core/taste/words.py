"""The few shipped words that taste needs, so that the windows never load the vocabulary."""

from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct

_copies: Path | None = None


class TasteWords(Struct, frozen=True):
    families: dict[str, str]  # "nut" is worded "nutty"
    demonyms: dict[str, str]  # "Kenya" is "Kenyan"
    areas: dict[str, str]  # and "African"


@cache
def taste_words() -> TasteWords:
    table = shipped_table("taste/words.toml")
    origins = table["origins"]
    return TasteWords(
        table["families"],
        {country: word for area in origins.values() for country, word in area.items() if word},
        {country: area for area, countries in origins.items() for country in countries},
    )


def read_shipped_from(folder: Path) -> None:
    """For the portable build, whose own files a cleaner may delete while it runs."""
    global _copies
    _copies = folder


def shipped_table(name: str) -> dict[str, Any]:
    import tomllib  # The first paint needs neither.

    from coffeewidget.core.dictionaries import bundled_folder

    return tomllib.loads(((_copies or bundled_folder()) / name).read_text(encoding="utf-8"))
