"""Each variant's net weight, pack count and grind."""

import re
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cached_property
from operator import attrgetter
from typing import Any

from coffeewidget.coffee.evidence import MAX_NAME, Evidence
from coffeewidget.coffee.lexicon import BREAKS, Doubt, Hit, tokenize
from coffeewidget.coffee.passage import Passage
from coffeewidget.coffee.vocabulary import Vocabulary
from coffeewidget.coffee.weight import Weight, find_weights, read_count, read_weight
from coffeewidget.core.products import Grind, Variant
from coffeewidget.core.text import words

# A sentence with one of these is about a brew, a harvest or a shipment, and not about the bag.
_NOT_THE_BAG = re.compile(
    r"\b(?:water|use|per|litre|liter|cups?|makes?|dose|dosage|yield|ratio|recipe|brew(?:ing)?|pour"
    r"|bloom|scoop|spoon|tablespoons?|serving|ml|sec|seconds|out|shot|caffeine|protein|fat|shipping"
    r"|orders?|over|produc\w{1,6}|harvest\w{0,3}|cherr(?:y|ies)|paid|bought|purchased|green|only"
    r"|wasser|eau|agua|acqua|apă)\b|°|湯"
)
_THE_BAG = re.compile(
    r"\b(?:net|netto|bags?|pouch|packs?|tins?|box|jars?|contains|whole beans?"
    r"|beutel|packung|sachet|paquet|bolsa)\b|入"
)
_SENTENCE_END = re.compile(r"[.!?] |\n|。")
_DIGIT_THEN_UNIT = re.compile(r"[0-9][ -]?(?:k?g|oz|ounce|lb|pound|kilo)")
_BAG_GRAMS = range(50, 5001)
_SHORT_LINE_WORDS = 5
# A product may have a hundred variants, and dataclasses.replace takes twice as long.
_JOINING = frozenset({"&", "+", "and", "or", "with", "beans"})  # as in "Beans & Pods"
_all_but_the_pack = attrgetter(*(field.name for field in fields(Variant)[:-3]))


@dataclass(frozen=True, slots=True)
class Option:
    weight: Weight | None
    count: int | None
    grinds: tuple[Grind, ...]
    asks_for_grind: bool
    is_portioned: bool


def read_option(vocabulary: Vocabulary, name: str, value: str) -> Option:
    """What one of a variant's options says, such as ("Size", "250g")."""
    tokens = tokenize(value)
    about = vocabulary.label_reader.loose(name)
    grinds = tuple(
        Grind(hit.senses[0].name)
        for hit in vocabulary.grinds.find(tokens)
        if "roast" not in about and not vocabulary.labels.starts_at(tokens, hit.end, "roast")
        if "grind" in about or hit.senses[0].doubt < Doubt.LABEL
    )
    unit = words(name)[-1:] if value.isdigit() else []  # "Weight (g)": "250"
    weight = read_weight(" ".join((value, *unit)))
    is_portioned = bool(vocabulary.cues["portioned"].find(tokens))
    return Option(
        weight, None if weight else read_count(value), grinds, "grind" in about, is_portioned
    )


class Packs:
    def __init__(self, evidence: Evidence, read: Callable[[str, str], Option]) -> None:
        self._evidence = evidence
        self._read = read

    def describe(self, variant: Variant) -> Variant:
        pairs = variant.options or [("", part) for part in variant.title[:MAX_NAME].split(" / ")]
        weight = None
        count = None
        grinds: list[Grind] = []
        for name, value in pairs:
            option = self._read(name[:MAX_NAME], value[:MAX_NAME])
            weight = weight or option.weight
            count = count or option.count
            grinds += option.grinds
            is_unknown_grind = option.asks_for_grind and not (option.grinds or option.weight)
            is_beside_beans = is_unknown_grind and value and name in self._offering_whole_beans
            if is_beside_beans or option.is_portioned:
                grinds.append(Grind.GROUND)
        weight = weight or self._product_weight
        if weight and count and count != weight.count:
            weight = Weight(round(weight.grams / weight.count * count), count)
        weight_g = variant.weight_g or (weight.grams if weight else None)
        pack_count = variant.pack_count or (weight.count if weight else count)
        grind = variant.grind or _one_grind(grinds) or self._portioned or self._product_grind
        values: tuple[Any, ...] = (*_all_but_the_pack(variant), weight_g, pack_count, grind)
        return Variant(*values)

    @cached_property
    def _offering_whole_beans(self) -> set[str]:
        """The options whose other values are ground, also for a brewer that no dictionary has."""
        pairs = {pair for variant in self._evidence.item.variants for pair in variant.options}
        return {
            name
            for name, value in pairs
            if Grind.WHOLE_BEAN in self._read(name[:MAX_NAME], value[:MAX_NAME]).grinds
        }

    @cached_property
    def _product_weight(self) -> Weight | None:
        evidence = self._evidence
        if weight := read_weight(evidence.title.text):
            return weight
        if len({variant.price for variant in evidence.item.variants if variant.price}) > 1:
            # Unnamed sizes ("Small", "Large") cannot all weigh what the description says.
            return None
        stated = [text for text in evidence.values("weight") if len(text) < MAX_NAME]
        return _agreed([w for text in stated for w in find_weights(text)]) or _agreed(
            _bag_weights(evidence.text) or _bag_weights(evidence.tags.text)
        )

    @cached_property
    def _portioned(self) -> Grind | None:
        """Capsules, sachets and instant are no whole beans, though no shop says "ground"."""
        evidence = self._evidence
        kinds = [Passage(name, evidence.vocabulary) for name in evidence.categories]
        is_filed_so = any(
            (kind.cues("portioned") or kind.cues("portioned_kind")) and not kind.words & _JOINING
            for kind in kinds
        )
        is_named_so = evidence.title.cues("portioned") and not evidence.title.words & _JOINING
        return Grind.GROUND if is_filed_so or is_named_so else None

    @cached_property
    def _product_grind(self) -> Grind | None:
        """Here a brew method is advice, and a grind only beside a word for "ground"."""
        title = self._evidence.title
        vocabulary = self._evidence.vocabulary
        found = {
            Grind(hit.senses[0].name): None
            for hit in vocabulary.grinds.find(title.tokens)
            if hit.senses[0].doubt < Doubt.LABEL and _is_about_coffee(title, hit)
        } or {
            Grind(hit.senses[0].name): None
            for value in self._evidence.values("grind")
            for hit in vocabulary.grinds.find(tokenize(value))
            if hit.senses[0].doubt < Doubt.LABEL
        }
        if Grind.WHOLE_BEAN in found:
            return None if Grind.GROUND in found or (len(found) > 2) else Grind.WHOLE_BEAN
        return _one_grind(list(found)) if Grind.GROUND in found else None


def _is_about_coffee(title: Passage, hit: Hit) -> bool:
    """As in "Ground Coffee" and "Kenya - Ground", and not in "Common Ground"."""
    goods = title.vocabulary.goods
    return (
        hit.end - hit.start > 1
        or (hit.start > 0 and title.token(hit.start - 1) in BREAKS)
        or title.token(hit.end).isdigit()
        or goods.starts_at(title.tokens, hit.end, "coffee")
        or goods.ends_at(title.tokens, hit.start, "coffee")
    )


def _one_grind(found: list[Grind]) -> Grind | None:
    if len(found) < 2:
        return found[0] if found else None
    if Grind.WHOLE_BEAN in found:
        return Grind.WHOLE_BEAN
    # "Stovetop Espresso": the first method names it.
    return min(found, key=lambda grind: grind == Grind.GROUND)


def _bag_weights(text: str) -> list[Weight]:
    if not _DIGIT_THEN_UNIT.search(text.lower()):
        return []
    sentences = [
        part for part in _SENTENCE_END.split(text.lower()) if _DIGIT_THEN_UNIT.search(part)
    ]
    return [
        weight
        for sentence in sentences
        # A bare "300g" among other weights is likely a step in a recipe.
        if _THE_BAG.search(sentence)
        or (len(sentences) == 1 and sentence.count(" ") < _SHORT_LINE_WORDS)
        if not _NOT_THE_BAG.search(sentence)
        for weight in find_weights(sentence)
        if weight.grams in _BAG_GRAMS
    ]


def _agreed(weights: list[Weight]) -> Weight | None:
    """The weight, if all are one size, perhaps in other units."""
    if weights and all(abs(w.grams - weights[0].grams) <= w.grams / 25 for w in weights):
        return max(weights, key=lambda weight: weight.count)
    return None
