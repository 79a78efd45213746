"""Whether a product is coffee."""

import re

from coffeewidget.coffee.evidence import MAX_NAME, MAX_TAGS, Evidence
from coffeewidget.coffee.lexicon import BREAKS, Hit, Lexicon, tokenize
from coffeewidget.coffee.passage import Passage
from coffeewidget.core.products import CoffeeProfile, Grind, Variant

# A sign's weight is 1 or 2, or one of these. Positive ones speak for coffee.
_LIKELY, _SURE = 3, 6

_OTHER_GOODS = frozenset({"gear", "merchandise", "service", "food"})
_DOUBTS = frozenset({"doubtful", "brewers"})
_CACAO_SHARE = re.compile(r"\b[3-9]\d ?% ?(?:dark|milk|white|cacao|cocoa|kakao|noir)", re.I)
_COMPOUND_LETTERS = range(10, 40)
_BAG_GRAMS = range(100, 5001)
_ENOUGH_TO_TELL = 25  # words of description


def is_coffee(evidence: Evidence, profile: CoffeeProfile, variants: tuple[Variant, ...]) -> bool:
    """Weighs the signs. A tie is coffee, because a missed alert is worse than a needless one."""
    named = _by_title(evidence)
    shelved, packed = _by_type(evidence), _by_packs(variants)
    plain = named + shelved + packed
    if named >= 0 and plain > _LIKELY:  # which spares reading the description again
        return True
    return plain + _by_tags(evidence) + _by_description(evidence, profile) >= 0


def _by_title(evidence: Evidence) -> int:
    title = _without_asides(evidence.title)
    kinds = _kinds(evidence, title)
    if _ends_in_coffee(title):
        return -1 if kinds & _OTHER_GOODS else 0 if kinds & _DOUBTS else 2
    if kinds & _OTHER_GOODS or _CACAO_SHARE.search(title.text):
        return -_SURE
    lot = {sense.kind for hit in title.hits for sense in hit.senses if not sense.doubt}
    signs = len(lot & {"country", "process", "variety", "roast"})
    signs += title.says("blend") or title.says("decaf")
    if kinds & _DOUBTS:  # "Espresso" and "Filter" are no sign here: they also describe brewers.
        return min(signs, 2) - (_LIKELY if "brewers" in kinds or _ends_in_doubt(title) else 1)
    return min(signs + ("coffee" in kinds or "brew" in lot), 2)


def _without_asides(title: Passage) -> Passage:
    """Of "Beans for Espresso Machines" and "Dripper for Filter Coffee", the first word."""
    first = next(iter(title.goods), None)
    asides = (cue.start for cue in title.cues("aside") if first and cue.start >= first.end)
    end = next(asides, None)
    return Passage(title.written(0, end), title.vocabulary) if end else title


def _ends_in_doubt(title: Passage) -> bool:
    """As "Jasmine Tea" does, and "Tea Rose" does not."""
    return not title.goods or any(
        "doubtful" in _names(hit)
        and (len(after := title.token(hit.end)) < 3 or not after.isalpha())
        for hit in title.goods
    )


def _ends_in_coffee(title: Passage) -> bool:
    """The last noun says what a thing is: "Time Machine Blend", "Maple Syrup Flavored Coffee"."""
    hits = title.goods
    others = [hit for hit in hits if "coffee" not in _names(hit)]
    heads = [hit for hit in hits if hit not in others and hit.end - hit.start > 1]
    heads += [
        hit
        for hit, sense in title.of("cue")
        if sense.name == "blend" and not any(note.end == hit.start for note, _ in title.of("note"))
    ]
    heads += [hit for hit, sense in title.of("cue") if sense.name == "decaf"]
    heads += [
        hit
        for hit, _ in title.of("roast")
        if title.beside_label(hit, "roast") and not title.token(hit.end + 1).isalpha()
    ]
    start = others[-1].end if others else 0
    return any(
        hit.start >= start and BREAKS.isdisjoint(title.tokens[start : hit.start]) for hit in heads
    )


def _by_type(evidence: Evidence) -> int:
    """WooCommerce's categories are many, and may disagree."""
    votes = [_vote(evidence, name) for name in evidence.categories]
    best, worst = max(votes, default=0), min(votes, default=0)
    return worst if best <= 0 else 0 if worst < 0 else best


def _by_tags(evidence: Evidence) -> int:
    tags = evidence.tags
    # Each tag is a line, and its last noun counts: "Coffee Merchandise".
    last = {tags.tokens[: hit.start].count("\n"): _names(hit) for hit in tags.goods[:MAX_TAGS]}
    votes = sum(
        ("coffee" in kinds) - bool(_OTHER_GOODS.intersection(kinds)) for kinds in last.values()
    )
    return max(-2, min(1, 2 * votes))


def _vote(evidence: Evidence, name: str) -> int:
    passage = Passage(name[:MAX_NAME], evidence.vocabulary)
    kinds = _kinds(evidence, passage)
    coffee = "coffee" in kinds or any(
        sense.kind in ("brew", "cue", "country", "roast") and not sense.doubt
        for hit in passage.hits
        for sense in hit.senses
        if sense.name != "idiom" and (sense.kind != "country" or passage.alone(hit))
    )
    if kinds & _OTHER_GOODS:
        return 0 if coffee and not {"&", "and", "+"}.isdisjoint(passage.tokens) else -_SURE
    if kinds & _DOUBTS:
        return 0 if coffee else -_SURE if "doubtful" in kinds else -2
    return _LIKELY * coffee


def _by_packs(variants: tuple[Variant, ...]) -> int:
    grinds = {variant.grind for variant in variants}
    in_bags = any((variant.weight_g or 0) in _BAG_GRAMS for variant in variants)
    if Grind.WHOLE_BEAN not in grinds:
        return in_bags
    return in_bags + (_SURE if len(grinds) > 1 else 2)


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
    silent = (
        not (mentioned or shown or profile.countries or profile.notes or profile.producers)
        and len(tokens) > _ENOUGH_TO_TELL
    )
    against = min(len(giveaways), 3) + min(len(_CACAO_SHARE.findall(evidence.text)), 2)
    # A sweet made with coffee tells the coffee's story, but not in a table.
    most = _LIKELY + any(map(evidence.values, ("process", "roast", "notes")))
    return min(shown, most) - against - silent - (not shown and others > mentioned)


def _kinds(evidence: Evidence, name: Passage) -> set[str]:
    """Words in a list of notes say nothing: "Kenya: black tea, plum"."""
    noted = {
        index
        for run in name.lists("note")
        if len(run) > 1 and name.token(run[0][0].end) in (",", "&", "+", "/", "|")
        for index in range(run[0][0].start, run[-1][0].end)
    }
    goods = evidence.vocabulary.goods
    nouns = [
        _last_noun(goods, word) if len(word) in _COMPOUND_LETTERS else word for word in name.tokens
    ]
    hits = name.goods if nouns == name.tokens else goods.find(nouns)
    return {kind for hit in hits if hit.start not in noted for kind in _names(hit)}


def _last_noun(goods: Lexicon, word: str) -> str:
    """German, Dutch and the Nordic languages join their nouns: Espressotassen."""
    endings = (word[start:] for start in range(len(word) - 4))
    return next(filter(goods.knows, endings), word)


def _names(hit: Hit) -> list[str]:
    return [sense.name for sense in hit.senses if not sense.doubt]
