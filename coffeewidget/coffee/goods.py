"""Whether a product is coffee, and whether it is on sale to the public."""

from coffeewidget.coffee.evidence import Evidence
from coffeewidget.coffee.lexicon import tokenize
from coffeewidget.core.products import CoffeeProfile

_NOT_COFFEE = {"gear", "merchandise", "service"}


def is_coffee(evidence: Evidence, profile: CoffeeProfile) -> bool:
    titled = _kinds(evidence, evidence.title.text)
    typed = _kinds(evidence, evidence.item.product_type)
    if titled & _NOT_COFFEE or (typed & _NOT_COFFEE and "coffee" not in typed):
        return False
    if "doubtful" in titled | typed:
        return bool(profile.process or profile.roast or profile.varieties)
    return True


def is_wholesale(evidence: Evidence) -> bool:
    return "wholesale" in _kinds(evidence, f"{evidence.title.text}\n{evidence.item.product_type}")


def is_hidden(evidence: Evidence) -> bool:
    return "hidden" in _kinds(evidence, f"{evidence.title.text}\n{evidence.item.product_type}")


def _kinds(evidence: Evidence, text: str) -> set[str]:
    hits = evidence.vocabulary.goods.find(tokenize(text))
    return {sense.name for hit in hits for sense in hit.senses if not sense.doubt}
