"""Which known products are those of a shop that has moved, and may have given them new ids."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from msgspec import Struct

from coffeewidget.core.changes.identity import title_key
from coffeewidget.core.text import words


class Listing(Struct, frozen=True, eq=False):
    """What a product is known by. One whose page was not read has no title."""

    key: str | None
    title: str
    url: str
    skus: frozenset[str] = frozenset()
    product_id: int = 0
    removed: bool = False


class _Clue(NamedTuple):
    of: Callable[[Listing], tuple[Hashable, ...]]
    needs_a_shared_word: bool = False


def _title(listing: Listing) -> str:
    return title_key(listing.title)


def _address(listing: Listing) -> str:
    return unquote(listing.url).lower().partition("://")[2].removeprefix("www.").rstrip("/")


def _handle(listing: Listing) -> str:
    """A bare number is one platform's own."""
    last = unquote(urlsplit(listing.url).path).rstrip("/").rpartition("/")[2]
    named = words(last.removesuffix(".html"))
    return "" if all(map(str.isdecimal, named)) else "-".join(named)


# The surest first. An id never counts by itself: another platform gives it to another product.
_CLUES = (
    _Clue(lambda one: (one.key, _title(one))),
    _Clue(lambda one: (_title(one), _handle(one))),
    _Clue(lambda one: (_address(one),)),
    _Clue(lambda one: (one.key, _handle(one))),
    _Clue(lambda one: (_title(one), one.skus)),
    _Clue(lambda one: (_title(one),)),
    _Clue(lambda one: (frozenset(words(one.title)),)),
    _Clue(lambda one: (_handle(one),), needs_a_shared_word=True),
    _Clue(lambda one: (one.skus,), needs_a_shared_word=True),
)


def recognise(
    known: Sequence[Listing], found: Sequence[Listing], differ: Callable[[Listing, Listing], bool]
) -> dict[Listing, Listing]:
    """For each one found, the known one. A clue that fits several on either side tells nothing.

    `differ` says whether two titles name two coffees.
    """
    pairs: dict[Listing, Listing] = {}
    for clue in _CLUES:
        taken = set(pairs.values())
        olds = _by(clue, (old for old in known if old not in taken))
        for value, news in _by(clue, (new for new in found if new not in pairs)).items():
            alike = olds.get(value, [])
            alike = [old for old in alike if not old.removed] or alike
            if len(alike) == len(news) == 1 and _may_be_one(alike[0], news[0], clue, differ):
                pairs[news[0]] = alike[0]
    return pairs


def _by(clue: _Clue, listings: Iterable[Listing]) -> dict[Hashable, list[Listing]]:
    groups: dict[Hashable, list[Listing]] = {}
    for listing in listings:
        if all(value := clue.of(listing)):
            groups.setdefault(value, []).append(listing)
    return groups


def _may_be_one(
    old: Listing, new: Listing, clue: _Clue, differ: Callable[[Listing, Listing], bool]
) -> bool:
    before = set(words(old.title))
    after = set(words(new.title))
    if not before or not after or before == after:
        return True
    if clue.needs_a_shared_word and before.isdisjoint(after):
        return False
    return not differ(old, new)
