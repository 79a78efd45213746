"""A product page's rating, count and reviews, from the best source that has them."""

from dataclasses import replace

from coffeewidget.core.products import CoffeeItem
from coffeewidget.scrapers.pages.document import Document
from coffeewidget.scrapers.reviews import structured
from coffeewidget.scrapers.reviews.markup import markup_reviews, markup_summary
from coffeewidget.scrapers.reviews.values import collect


def with_reviews(item: CoffeeItem, document: Document, *, texts: bool = True) -> CoffeeItem:
    """Without `texts`, the reviews themselves are left unread if the rating is plainly stated."""
    if not any(
        word in document.text
        for word in ("eview", "ating", "jdgm", "product-comment", "bv-content")
    ):
        return item
    nodes = structured.own_schema_nodes(document, item.title)
    summaries = {"JSON-LD": structured.schema_summary(nodes)}
    if not texts and any(summaries["JSON-LD"]):
        return _rated(item, summaries["JSON-LD"], "JSON-LD")
    readings = {
        "JSON-LD": collect(structured.schema_reviews(nodes)),
        "the page": collect(markup_reviews(document)),
    }
    if not any(readings.values()):
        embedded = structured.embedded_products(document, item.title)
        summaries["embedded JSON"] = structured.embedded_summary(embedded)
        readings["embedded JSON"] = collect(structured.embedded_reviews(embedded))
    if not any(map(any, summaries.values())):
        summaries["the page"] = markup_summary(document)

    if source := next((name for name, summary in summaries.items() if any(summary)), None):
        item = _rated(item, summaries[source], source)
    # One source only: the same review has another id in each.
    source = max(readings, key=lambda name: len(readings[name]))
    if reviews := readings[source]:
        item = replace(item, reviews=reviews, provenance=(*item.provenance, ("reviews", source)))
    return item


def _rated(item: CoffeeItem, summary: structured.Summary, source: str) -> CoffeeItem:
    rating, count = summary
    provenance = (*item.provenance, ("rating", source))
    return replace(item, rating=rating, review_count=count, provenance=provenance)
