"""Whether a product is on sale to the public."""

from coffeewidget.coffee.evidence import MAX_NAME, MAX_TAGS, Evidence
from coffeewidget.coffee.lexicon import Hit, tokenize

_WHOLESALE = frozenset({"wholesale", "wholesale_only"})


def is_wholesale(evidence: Evidence) -> bool:
    """A "wholesale" tag or category among others means only that cafés can buy it too."""
    goods = evidence.vocabulary.goods
    title = _kinds(evidence.title.goods)
    shelved = _kinds(evidence.tags.goods)
    if "retail" in title or (title.isdisjoint(_WHOLESALE) and "retail" in shelved):
        return False
    if title & _WHOLESALE or "wholesale_only" in shelved:
        return True
    return "wholesale" in shelved and any(
        names
        and all("wholesale" in _kinds(goods.find(tokenize(name[:MAX_NAME]))) for name in names)
        for names in (evidence.categories, evidence.item.tags[:MAX_TAGS])
    )


def is_hidden(evidence: Evidence) -> bool:
    tags = evidence.tags
    return "hidden" in _kinds(evidence.title.goods) or any(
        hit.senses[0].name == "hidden" and tags.token(hit.start - 1) == tags.token(hit.end) == "\n"
        for hit in tags.goods
    )


def _kinds(hits: list[Hit]) -> set[str]:
    return {sense.name for hit in hits for sense in hit.senses if not sense.doubt}
