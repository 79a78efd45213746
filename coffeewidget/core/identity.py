"""Whether what is listed now is what was listed before."""

from collections.abc import Callable, Hashable, Iterable, Sequence

from coffeewidget.core.known import KnownVariant
from coffeewidget.core.products import CoffeeItem, Process, Variant
from coffeewidget.core.text import words

Pairing = list[tuple[KnownVariant | None, Variant]]


def is_another_coffee(old: CoffeeItem, new: CoffeeItem) -> bool:
    """A listing is reused when its title changes, and with it origin, producer or process."""
    if words(old.title) == words(new.title):
        return False
    before, after = old.profile, new.profile
    # A word such as "blend" can make a process mixed, which still holds the earlier one.
    processes = {before.process, after.process} - {None, Process.MIXED}
    return (
        len(processes) == 2
        or (
            bool(before.countries and after.countries)
            and set(before.countries).isdisjoint(after.countries)
        )
        or _all_differ(_region_in_title(old), _region_in_title(new))
        or _all_differ(before.producers, after.producers)
    )


def _region_in_title(item: CoffeeItem) -> list[str]:
    """A region from the description may differ only because a new title is more exact."""
    region = item.profile.region
    return [region] if region and set(words(region)) <= set(words(item.title)) else []


def _all_differ(before: Iterable[str], after: Iterable[str]) -> bool:
    """Both are known and share nothing, even allowing for a mended typo."""
    from difflib import SequenceMatcher

    old, new = (["".join(words(name)) for name in names] for names in (before, after))
    return bool(old and new) and not any(
        a in b or b in a or SequenceMatcher(None, a, b).ratio() >= 0.8 for a in old for b in new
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
        taken = {id(old) for old in partners.values()}
        left = [old for old in left if id(old) not in taken]
    listed = [old for old in known if not old.removed] or list(known)
    only_one = not partners and len(fresh) == 1 and len(listed) == 1
    if only_one and not resized(listed[0].variant, fresh[0]):
        partners[fresh[0].id] = listed[0]
        left.remove(listed[0])
    return [(partners.get(variant.id), variant) for variant in fresh], left


def _options(variant: Variant) -> tuple[str, ...]:
    values = [value for _, value in variant.options] or variant.title.split("/")
    return tuple(sorted(filter(None, ("".join(words(value)) for value in values))))
