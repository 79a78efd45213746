"""Whether a product is coffee."""

import re

from coffeewidget.coffee.evidence import MAX_NAME, MAX_TAGS, Evidence
from coffeewidget.coffee.lexicon import BREAKS, Hit, Lexicon, tokenize
from coffeewidget.coffee.passage import Passage
from coffeewidget.core.products import CoffeeProfile, Grind, Variant

_OTHER_GOODS = frozenset({"gear", "merchandise", "service", "food"})
_CACAO_SHARE = re.compile(r"\b[3-9]\d ?% ?(?:dark|milk|white|cacao|cocoa|kakao|noir)", re.I)
_ASIDES = BREAKS | {"for", "with", "by", "fur", "pour", "para"}
_BEYOND_DOUBT = 6
_COMPOUND_LETTERS = 10
_BAG_GRAMS = range(100, 5001)
_ENOUGH_TO_TELL = 25  # words of description


def is_coffee(evidence: Evidence, profile: CoffeeProfile, variants: tuple[Variant, ...]) -> bool:
    """Weighs the signs. A tie is coffee, because a missed alert is worse than a needless one."""
    named = _by_title(evidence)
    shelved, packed = _by_type(evidence), _by_packs(variants)
    if named + shelved + packed >= _BEYOND_DOUBT or (
        named >= 0 and shelved > 0 and named + packed > 0
    ):
        return True
    return named + shelved + packed + _by_tags(evidence) + _by_description(evidence, profile) >= 0


def _by_title(evidence: Evidence) -> int:
    title = evidence.title
    kinds = _kinds(evidence, title)
    if _ends_in_coffee(evidence):
        return -1 if kinds & _OTHER_GOODS or "doubtful" in kinds else 2
    if kinds & _OTHER_GOODS or _CACAO_SHARE.search(title.text):
        return -6
    lot = {sense.kind for hit in title.hits for sense in hit.senses if not sense.doubt}
    signs = len(lot & {"country", "process", "variety", "roast"})
    signs += title.says("blend") or title.says("decaf")
    if "doubtful" in kinds:  # "Espresso" and "Filter" also describe brewers.
        return min(signs, 2) - 3
    return min(signs + ("coffee" in kinds or "brew" in lot), 2)


def _ends_in_coffee(evidence: Evidence) -> bool:
    """The last noun says what a thing is: "Time Machine Blend", "Maple Syrup Flavored Coffee"."""
    title = evidence.title
    hits = evidence.vocabulary.goods.find(title.tokens)
    others = [hit for hit in hits if "coffee" not in _names(hit)]
    heads = [hit for hit in hits if hit not in others and hit.end - hit.start > 1]
    heads += [
        hit
        for hit, sense in title.of("cue")
        if sense.name == "blend" and not any(note.end == hit.start for note, _ in title.of("note"))
    ]
    start = others[-1].end if others else 0
    return any(
        hit.start >= start and _ASIDES.isdisjoint(title.tokens[start : hit.start]) for hit in heads
    )


def _by_type(evidence: Evidence) -> int:
    """WooCommerce's categories are many, and may disagree."""
    votes = {_vote(evidence, name) for name in evidence.categories}
    return (3 if 1 in votes else 0) - (0 if -1 not in votes else 3 if 1 in votes else 6)


def _by_tags(evidence: Evidence) -> int:
    votes = [_vote(evidence, tag, doubtful=False) for tag in evidence.item.tags[:MAX_TAGS]]
    return max(-2, min(1, 2 * sum(votes)))


def _vote(evidence: Evidence, name: str, *, doubtful: bool = True) -> int:
    passage = Passage(name[:MAX_NAME], evidence.vocabulary)
    kinds = _kinds(evidence, passage)
    coffee = "coffee" in kinds or any(
        sense.kind in ("brew", "cue", "country", "roast") and not sense.doubt
        for hit in passage.hits
        for sense in hit.senses
        if sense.name != "idiom" and (sense.kind != "country" or passage.alone(hit))
    )
    if kinds & _OTHER_GOODS:
        return 0 if coffee and not {"&", "and", "+"}.isdisjoint(passage.tokens) else -1
    if "doubtful" in kinds:
        return -1 if doubtful and not coffee else 0
    return int(coffee)


def _by_packs(variants: tuple[Variant, ...]) -> int:
    grinds = {variant.grind for variant in variants}
    in_bags = any((variant.weight_g or 0) in _BAG_GRAMS for variant in variants)
    return in_bags + (
        6 if Grind.WHOLE_BEAN in grinds and len(grinds) > 1 else 2 * (Grind.WHOLE_BEAN in grinds)
    )


def _by_description(evidence: Evidence, profile: CoffeeProfile) -> int:
    labels = (name[:MAX_NAME] for name, _ in evidence.item.facts[:MAX_TAGS])
    tokens = tokenize("\n".join((evidence.text, *labels)))
    hits = evidence.vocabulary.goods.find(tokens)
    giveaways = {tokens[hit.start] for hit in hits if "giveaway" in _names(hit)}
    mentioned = len({tokens[hit.start] for hit in hits if "coffee" in _names(hit)})
    others = len({tokens[hit.start] for hit in hits if _OTHER_GOODS.intersection(_names(hit))})
    shown = (
        2 * bool(profile.varieties)
        + 2 * bool(profile.process or profile.roast)
        + bool(profile.altitude_m)
        + bool(profile.countries and profile.notes)
        + bool(mentioned and len(profile.notes) > 1)
    )
    silent = not (mentioned or shown or evidence.values("notes")) and len(tokens) > _ENOUGH_TO_TELL
    against = min(len(giveaways), 3) + bool(_CACAO_SHARE.search(evidence.text))
    return min(shown, 4) - against - silent - (not shown and others > mentioned)


def _kinds(evidence: Evidence, name: Passage) -> set[str]:
    """Words in a list of notes say nothing: "Kenya: black tea, plum"."""
    noted = {
        index
        for run in name.lists("note")
        if len(run) > 1 and name.token(run[0][0].end) in (",", "&", "+", "/", "|")
        for index in range(run[0][0].start, run[-1][0].end)
    }
    goods = evidence.vocabulary.goods
    hits = goods.find([_last_noun(goods, token) for token in name.tokens])
    return {kind for hit in hits if hit.start not in noted for kind in _names(hit)}


def _last_noun(goods: Lexicon, word: str) -> str:
    """German, Dutch and the Nordic languages join their nouns: Espressotassen."""
    starts = range(len(word) - 4) if _COMPOUND_LETTERS <= len(word) <= MAX_NAME // 8 else ()
    return next((word[start:] for start in starts if goods.senses([word[start:]])), word)


def _names(hit: Hit) -> list[str]:
    return [sense.name for sense in hit.senses if not sense.doubt]
