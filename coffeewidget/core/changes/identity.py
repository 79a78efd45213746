"""Whether what is listed under a new id is what was listed before."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import product
from typing import TypeVar

from coffeewidget.core.known import KnownProduct, KnownVariant
from coffeewidget.core.products import CoffeeItem, Grind, Variant
from coffeewidget.core.text import words

Pairing = list[tuple[KnownVariant | None, Variant]]
Old = TypeVar("Old")
New = TypeVar("New", CoffeeItem, Variant)

_MOST_COMPARED = 10_000


def title_key(title: str) -> str:
    """Equal for two products of the same title."""
    return " ".join(words(title)) or title


def pair_products(
    departed: Iterable[KnownProduct], arrivals: Iterable[CoffeeItem]
) -> dict[str, KnownProduct]:
    """For each arrival's id, the product of the same title that it replaces."""
    namesakes: dict[str, list[KnownProduct]] = {}
    for old in departed:
        namesakes.setdefault(title_key(old.item.title), []).append(old)
    titled: dict[str, list[CoffeeItem]] = {}
    for new in arrivals:
        titled.setdefault(title_key(new.title), []).append(new)
    pairs = [
        pair for title, news in titled.items() for pair in _compared(namesakes.get(title, []), news)
    ]
    return _nearest_first(pairs, _product_distance)


def _compared(olds: Sequence[Old], news: Sequence[New]) -> Iterable[tuple[Old, New]]:
    """Each with each; in a crowd, where that would take minutes, each with the one in its place."""
    if len(olds) * len(news) > _MOST_COMPARED:
        return zip(olds, news, strict=False)
    return product(olds, news)


def _nearest_first(
    pairs: list[tuple[Old, New]], distance: Callable[[Old, New], tuple[object, ...]]
) -> dict[str, Old]:
    """One partner at most for each, by the new one's id."""
    partners: dict[str, Old] = {}
    taken: set[int] = set()
    for old, new in sorted(pairs, key=lambda pair: distance(*pair)):
        if new.id not in partners and id(old) not in taken:
            partners[new.id] = old
            taken.add(id(old))
    return partners


def _product_distance(old: KnownProduct, new: CoffeeItem) -> tuple[object, ...]:
    """A shop may sell one title twice, say to homes and to cafés."""
    sizes = {_options(known.variant) for known in old.variants}
    return (
        old.item.url != new.url,
        old.item.wholesale != new.wholesale,
        len(sizes ^ set(map(_options, new.variants))),
        old.item.description_html != new.description_html,
        new.id,
        old.item.id,
    )


def resized(old: Variant, new: Variant) -> bool:
    """Whether the bag itself changed, so that its prices cannot be compared."""
    if not old.weight_g or not new.weight_g:
        return False
    return abs(old.weight_g - new.weight_g) > 0.02 * old.weight_g


def pair_variants(
    known: Sequence[KnownVariant], read: Sequence[Variant]
) -> tuple[Pairing, list[KnownVariant]]:
    """Each variant read with the known one that it continues, and the known ones left over."""
    fresh = list({variant.id: variant for variant in read}.values())
    left = sorted(known, key=lambda old: (old.removed, old.variant.id))
    partners: dict[str, KnownVariant] = {}
    keys: list[Callable[[Variant], Hashable]] = [lambda v: v.id, _options, lambda v: v.sku]
    for key_of in keys:
        waiting: dict[Hashable, list[KnownVariant]] = {}
        for old in left:
            waiting.setdefault(key_of(old.variant), []).append(old)
        for variant in sorted(fresh, key=lambda v: v.id):
            key = key_of(variant)
            if key and variant.id not in partners and waiting.get(key):
                partners[variant.id] = waiting[key].pop(0)
        left = _without(left, partners.values())
    unpaired = [variant for variant in fresh if variant.id not in partners]
    by_size = sorted(left, key=lambda old: (old.removed, _bag(old.variant)))
    compared = _compared(by_size, sorted(unpaired, key=_bag))
    alike = [(old, new) for old, new in compared if _same_bag(old.variant, new)]
    partners |= _nearest_first(alike, _variant_distance)
    left = _without(left, partners.values())
    listed = [old for old in known if not old.removed] or list(known)
    only_one = not partners and len(fresh) == 1 and len(listed) == 1
    if only_one and not resized(listed[0].variant, fresh[0]):
        partners[fresh[0].id] = listed[0]
        left.remove(listed[0])
    return [(partners.get(variant.id), variant) for variant in fresh], left


def _without(known: list[KnownVariant], paired: Iterable[KnownVariant]) -> list[KnownVariant]:
    taken = set(map(id, paired))
    return [old for old in known if id(old) not in taken]


def _bag(variant: Variant) -> tuple[int, str, str]:
    return variant.weight_g or 0, variant.grind or Grind.WHOLE_BEAN, variant.title


def _same_bag(old: Variant, new: Variant) -> bool:
    if not old.weight_g or not new.weight_g or resized(old, new):
        return False
    # Roasters who name no grind sell whole beans.
    same_grind = (old.grind or Grind.WHOLE_BEAN) is (new.grind or Grind.WHOLE_BEAN)
    return same_grind and (old.pack_count or 1) == (new.pack_count or 1)


def _variant_distance(old: KnownVariant, new: Variant) -> tuple[object, ...]:
    """Bags of one weight and grind may differ in a third option, such as the roast."""
    before = old.variant
    return (
        -len(set(words(before.title)) & set(words(new.title))),
        old.removed,
        before.price != new.price,
        before.availability is not new.availability,
        new.id,
        before.id,
    )


def _options(variant: Variant) -> tuple[str, ...]:
    values = [value for _, value in variant.options] or variant.title.split("/")
    return tuple(sorted(filter(None, ("".join(words(value)) for value in values))))
