"""The roasters that are suggested, and telling a search for one from an address."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass

from coffeewidget.core.text import words
from coffeewidget.core.user_text import decode_user_text
from coffeewidget.engine.engine import Engine
from coffeewidget.net.addresses import address_key, site_of
from coffeewidget.ui.forms.countries import countries

FILE = "roasters.tsv"

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Suggestion:
    name: str
    url: str
    country: str = ""

    @property
    def detail(self) -> str:
        return (
            f"{site_of(self.url)} · {countries()[self.country]}"
            if self.country in countries()
            else self.url
        )


def unfollowed_suggestions(engine: Engine) -> list[Suggestion]:
    """In the file's order."""
    store, path = engine.store, engine.services.dictionaries.bundled / FILE
    try:
        lines = decode_user_text(path.read_bytes()).splitlines()[1:]
    except OSError as error:
        log.warning("No roasters can be suggested: %s", error)
        return []
    listed = [Suggestion(*line.split("\t")[:3]) for line in lines if "\t" in line]
    return [one for one in listed if not store.sources.by_key(address_key(one.url))]


def matching(suggestions: Sequence[Suggestion], typed: str) -> list[Suggestion]:
    wanted = words(typed.rpartition("://")[2].removeprefix("www.").replace(" and ", " "))
    texts = ((one, " ".join(words(f"{one.name} {one.detail}"))) for one in suggestions)
    return [one for one, text in texts if all(word in text for word in wanted)]


def looks_like_address(typed: str) -> bool:
    """Not a name, and not an address that has only got as far as "shop." or "https://sh"."""
    host = typed.strip().rpartition("://")[2].partition("/")[0].lower().removeprefix("www.")
    name, _, ending = host.replace(":", ".").rpartition(".")
    return bool(name) and (len(ending) > 1 or host.count(".") == 3) and " " not in host
