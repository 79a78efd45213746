"""A product's rating and newest reviews, from the Store API."""

from dataclasses import replace
from datetime import date

from coffeewidget.coffee.markup import plain_text
from coffeewidget.core.products import CoffeeItem, Review
from coffeewidget.core.text import shorten
from coffeewidget.net.visit import Visit
from coffeewidget.scrapers.refusals import layout_changed
from coffeewidget.scrapers.shapes import Row, ShapeError
from coffeewidget.scrapers.woocommerce.api import StoreApi, entries_of
from coffeewidget.scrapers.woocommerce.products import rating_of

MAX_REVIEWS = 100
_MAX_TEXT = 5_000


async def with_reviews(item: CoffeeItem, api: StoreApi, visit: Visit) -> CoffeeItem:
    reply = await api.get(
        visit, "products/reviews", {"product_id": item.id, "per_page": MAX_REVIEWS}
    )
    try:
        reviews = read_reviews(entries_of(visit, reply)[:MAX_REVIEWS], item.id)
    except ShapeError as error:
        raise layout_changed(api.root, str(error)) from None
    item = replace(item, reviews=reviews)
    for entry in entries_of(visit, await api.get(visit, "products", {"include": item.id})):
        if isinstance(entry, dict) and str(entry.get("id")) == item.id:
            rating, count = rating_of(Row(entry))
            return replace(item, rating=rating, review_count=count)
    return item


def read_reviews(entries: list[object], product_id: str) -> tuple[Review, ...]:
    """A malformed review is left out, unless all are."""
    reviews: dict[str, Review] = {}
    problem = None
    for entry in entries:
        try:
            row = Row(entry)
            if row.text("product_id") in ("", product_id):
                reviews[row.id()] = _review(row)
        except ShapeError as error:
            problem = error
    if problem and not reviews:
        raise problem
    return tuple(reviews.values())


def _review(row: Row) -> Review:
    rating = row.number("rating")
    try:
        written_on = date.fromisoformat(row.text("date_created")[:10])
    except ValueError:
        written_on = None
    return Review(
        row.id(),
        rating if rating and rating <= 5 else None,
        author=shorten(plain_text(row.text("reviewer")), 100) or None,
        text=plain_text(row.markup("review")).strip()[:_MAX_TEXT],
        written_on=written_on,
        verified=row.flag("verified"),
    )
