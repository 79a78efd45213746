"""Each variant's net weight, pack count and grind."""

import re
from dataclasses import replace
from functools import cached_property

from coffeewidget.coffee.evidence import MAX_NAME, Evidence
from coffeewidget.coffee.lexicon import tokenize
from coffeewidget.coffee.weight import Weight, find_weights, read_count, read_weight
from coffeewidget.core.products import Grind, Variant

# A sentence with one of these is about a brew, a harvest or a shipment, and not about the bag.
_NOT_THE_BAG = re.compile(
    r"\b(?:water|dose|dosage|yield|ratio|recipe|brew(?:ing)?|pour|bloom|scoop|spoon|tablespoons?|serving"
    r"|ml|sec|seconds|out|shot|caffeine|protein|fat|shipping|orders?|over|produc\w{1,6}|harvest\w{0,3}"
    r"|cherr(?:y|ies)|paid|bought|purchased|green|only|wasser|eau|agua|acqua|apă)\b|°|湯"
)
_THE_BAG = re.compile(
    r"\b(?:net|netto|bags?|pouch|packs?|tins?|box|jars?|contains|whole beans?|beutel|packung|sachet|paquet|bolsa)\b|入"
)
_SENTENCE_END = re.compile(r"[.!?] |\n|。")
_DIGIT_THEN_UNIT = re.compile(r"\d[ -]?(?:k?g|oz|ounce|lb|pound|kilo)")
_BAG_GRAMS = range(50, 5001)
_SHORT_LINE_WORDS = 5


class Packs:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        # A product's variants repeat a few sizes and grinds.
        self._weights: dict[str, Weight | None] = {}
        self._grinds: dict[tuple[str, str], Grind | None] = {}

    def describe(self, variant: Variant) -> Variant:
        options = [(name, value[:MAX_NAME]) for name, value in variant.options] or [
            ("", part) for part in variant.title[:MAX_NAME].split(" / ")
        ]
        weight = self._weight(options)
        return replace(
            variant,
            weight_g=variant.weight_g or (weight.grams if weight else None),
            pack_count=variant.pack_count or (weight.count if weight else None),
            grind=variant.grind or self._grind(options),
        )

    def _weight(self, options: list[tuple[str, str]]) -> Weight | None:
        weights = [self._option_weight(name, value) for name, value in options]
        own = next(filter(None, weights), None)
        others = (value for (_, value), weight in zip(options, weights, strict=True) if not weight)
        count = next(filter(None, map(read_count, others)), None)
        weight = own or self._product_weight
        if weight and count and count != weight.count:
            return Weight(round(weight.grams / weight.count * count), count)
        return weight

    def _option_weight(self, name: str, value: str) -> Weight | None:
        if value.isdigit():  # "Weight (g)": "250"
            value += " " + "".join(tokenize(name)[-2:]).strip("()")
        if value not in self._weights:
            self._weights[value] = read_weight(value)
        return self._weights[value]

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
            _bag_weights(evidence.prose_text) or _bag_weights(evidence.tags.text)
        )

    def _grind(self, options: list[tuple[str, str]]) -> Grind | None:
        for option in options:
            if option not in self._grinds:
                self._grinds[option] = self._option_grind(*option)
            if grind := self._grinds[option]:
                return grind
        return self._product_grind

    def _option_grind(self, name: str, value: str) -> Grind | None:
        fields = self._evidence.labels.loose(name)
        if "roast" in fields:
            return None
        return self._read_grind(value, labelled="grind" in fields, methods=True)

    @cached_property
    def _product_grind(self) -> Grind | None:
        evidence = self._evidence
        if grind := self._read_grind(evidence.title.text, labelled=False, methods=False):
            return grind
        stated = {
            self._read_grind(value, labelled=False, methods=False)
            for value in evidence.values("grind")
        }
        return stated.pop() if len(stated) == 1 else None

    def _read_grind(self, text: str, *, labelled: bool, methods: bool) -> Grind | None:
        """`methods`: a brew method alone names a grind, as it does not in a product's title."""
        tokens = tokenize(text)
        found = [
            Grind(hit.senses[0].name)
            for hit in self._evidence.vocabulary.grinds.find(tokens)
            if labelled or not hit.senses[0].doubt or _stands_for_itself(tokens, hit.start, hit.end)
        ]
        if Grind.WHOLE_BEAN in found:
            return Grind.WHOLE_BEAN if methods or Grind.GROUND not in found else None
        if not methods and Grind.GROUND not in found:
            return None
        return next(
            (grind for grind in found if grind != Grind.GROUND), found[0] if found else None
        )


def _stands_for_itself(tokens: list[str], start: int, end: int) -> bool:
    """As "Beans" does in "250g Beans", where "Medium" might be a roast or a size."""
    return tokens[start] not in ("medium", "whole") and end == len(tokens)


def _bag_weights(text: str) -> list[Weight]:
    text = text.lower()
    if not _DIGIT_THEN_UNIT.search(text):
        return []
    return [
        weight
        for sentence in _SENTENCE_END.split(text)
        if _DIGIT_THEN_UNIT.search(sentence)
        and (sentence.count(" ") < _SHORT_LINE_WORDS or _THE_BAG.search(sentence))
        and not _NOT_THE_BAG.search(sentence)
        for weight in find_weights(sentence)
        if weight.grams in _BAG_GRAMS
    ]


def _agreed(weights: list[Weight]) -> Weight | None:
    """The weight, if all are one size, perhaps in other units."""
    if weights and all(abs(w.grams - weights[0].grams) <= w.grams / 25 for w in weights):
        return max(weights, key=lambda weight: weight.count)
    return None
