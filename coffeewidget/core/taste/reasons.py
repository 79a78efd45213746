"""Why a coffee is suggested, in a few words that are true of it and of the one that it is like."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from coffeewidget.core.taste.likeness import WEIGHTS, Example, Model, Opinion, Taste
from coffeewidget.core.taste.traits import kind_of, value_of
from coffeewidget.core.taste.words import taste_words
from coffeewidget.core.text import shorten

WORTH_TELLING = 20  # points
MOST_TRAITS = 3
LONGEST_NAME = 40

_OWN = {
    Opinion.STARRED: "You starred it",
    Opinion.LIKED: "You bought it and liked it",
    Opinion.MUTED: "You muted it",
    Opinion.DISLIKED: "You bought it and did not like it",
}
_WHICH = {
    Opinion.STARRED: "",
    Opinion.LIKED: ", which you liked",
    Opinion.MUTED: ", which you muted",
    Opinion.DISLIKED: ", which you did not like",
}
# Each line fills one place in a phrase, with the first of its kinds that is shared.
_PLACES = (
    ("decaf",),
    ("process", "ferment"),
    ("origin", "area"),
    ("variety",),
    ("blend",),
    ("family",),
    ("roast", "shade"),
    ("brew",),
)
_PROCESSES = {"co_ferment": "co-fermented", "honey": "honey-process", "mixed": "mixed-process"}
_WIDE_FAMILIES = ("family:fruit", "family:sweet")


def own_reason(opinion: Opinion) -> str:
    return _OWN[opinion]


def rule_reason(label: str) -> str:
    return f"Matches your rule “{shorten(label, LONGEST_NAME)}”"


def likeness_reason(taste: Taste, traits: Sequence[str], counts_as: Collection[str]) -> str:
    """`counts_as` has the examples' traits that the coffee shares, or whose price it is near."""
    for_it = _nearest(taste.liked, counts_as)
    against_it = _nearest(taste.disliked, counts_as)
    example, shared = max(for_it, against_it, key=lambda nearest: sum(nearest[1].values()))
    if example and sum(shared.values()) >= WORTH_TELLING:
        return _capitalised(_likened(example, shared))
    own = _described({trait: WEIGHTS.get(kind_of(trait), 0) for trait in traits})
    if own and taste.liked:
        return f"Something different: {own}"
    return _capitalised(f"{own}, from a roaster you follow" if own else "from a roaster you follow")


def _nearest(
    models: Iterable[Model], traits: Collection[str]
) -> tuple[Example | None, dict[str, int]]:
    shared = (
        (model.example, {trait: model.points[trait] for trait in traits if trait in model.points})
        for model in models
    )
    return max(shared, key=lambda pair: sum(pair[1].values()), default=(None, {}))


def _likened(example: Example, shared: Mapping[str, float]) -> str:
    name = shorten(example.title, LONGEST_NAME)
    if example.opinion is Opinion.WISHED:
        return f"{_described(shared)}, close to your rule “{name}”".removeprefix(", ")
    name += _WHICH[example.opinion]
    kinds = set(map(kind_of, shared))
    if "producer" in kinds:
        return f"{_described(shared, MOST_TRAITS - 1)} from the same producer as {name}".strip()
    if described := _described(shared):
        return f"{described}, like {name}"
    return f"priced like {name}" if "price" in kinds else f"a little like {name}"


def _described(weights: Mapping[str, float], most: int = MOST_TRAITS) -> str:
    """Such as "washed Kenyan with berry notes", from the traits that weigh most."""
    ranked = sorted(weights, key=lambda trait: (trait in _WIDE_FAMILIES, -weights[trait], trait))
    told = []
    for kinds in _PLACES:
        if fitting := [trait for kind in kinds for trait in ranked if kind_of(trait) == kind]:
            told.append((sum(weights[trait] for trait in fitting), fitting[0]))
    told.sort(key=lambda pair: -pair[0])
    return _phrase({kind_of(trait): value_of(trait) for _, trait in told[:most]}) if told else ""


def _phrase(values: Mapping[str, str]) -> str:
    known = taste_words()
    roast = values.get("roast") or values.get("shade", "").replace("middling", "mid")
    process = values.get("process") or values.get("ferment", "")
    country = values.get("origin", "")
    note = known.families.get(values.get("family", ""))
    nouns = [
        known.demonyms.get(country) or values.get("area"),
        values.get("variety"),
        f"{values['brew']} roast" if "brew" in values and not roast else None,
        "blend" if "blend" in values else None,
        "decaf" if "decaf" in values else None,
    ]
    parts = [
        roast and f"{roast.replace('_', '-')}-roast",
        _PROCESSES.get(process, process.replace("_", "-")),
        " ".join(filter(None, nouns)) or "coffee",
        f"from {country}" if country and country not in known.demonyms else None,
        f"for {values['brew']}" if roast and values.get("brew") in ("filter", "espresso") else None,
        note and f"with {note} notes",
    ]
    phrase = shorten(" ".join(filter(None, parts)), 2 * LONGEST_NAME)
    if " " in phrase:
        return phrase
    return "a blend" if phrase == "blend" else f"{phrase} coffee"


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
