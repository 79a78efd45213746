"""Finding a suggested roaster, and telling a search for one from an address."""

from collections.abc import Sequence

from coffeewidget.core.text import words
from coffeewidget.core.views import Suggestion
from coffeewidget.net.addresses import site_of
from coffeewidget.ui.forms.countries import countries


def detail_of(suggestion: Suggestion) -> str:
    country = countries().get(suggestion.country)
    return f"{site_of(suggestion.url)} · {country}" if country else suggestion.url


def own_first(suggestions: Sequence[Suggestion], country: str | None) -> list[Suggestion]:
    return sorted(suggestions, key=lambda one: one.country != country)


def matching(suggestions: Sequence[Suggestion], typed: str) -> list[Suggestion]:
    wanted = words(_from_host_on(typed).replace(" and ", " "))
    texts = ((one, " ".join(words(f"{one.name} {detail_of(one)}"))) for one in suggestions)
    return [one for one, text in texts if all(word in text for word in wanted)]


def looks_like_address(typed: str) -> bool:
    """Not a name, and not an address that has only got as far as "shop." or "https://sh"."""
    host = _from_host_on(typed).partition("/")[0]
    name, _, ending = host.replace(":", ".").rpartition(".")
    is_ip_address = host.count(".") == 3
    return bool(name) and (len(ending) > 1 or is_ip_address) and " " not in host


def _from_host_on(typed: str) -> str:
    """Not `host_of`: this may be a name or half an address, and its port and path count."""
    return typed.strip().lower().rpartition("://")[2].removeprefix("www.")
