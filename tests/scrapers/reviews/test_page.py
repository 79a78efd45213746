from datetime import date

import pytest

from coffeewidget.core.products import CoffeeItem, Variant
from coffeewidget.scrapers.pages.document import parse_document
from coffeewidget.scrapers.reviews.page import with_reviews
from coffeewidget.scrapers.reviews.values import MAX_REVIEWS, MAX_TEXT
from tests.support.crawling import html, product_data, script

ITEM = CoffeeItem("1", "Kenya Kiri", "https://roaster.example/kenya", (Variant("1"),))
SCHEMA_REVIEW = {
    "author": {"@type": "Person", "name": "Ana"},
    "reviewRating": {"ratingValue": "8", "bestRating": 10},
    "reviewBody": "Juicy.",
    "datePublished": "2025-03-04",
}
APP_REVIEW = {"user": "Ana", "score": 4, "content": "Juicy.", "created_at": "2025-03-04"}


def read(body):
    return with_reviews(ITEM, parse_document(ITEM.url, html(f"<h1>Kenya Kiri</h1>{body}")))


@pytest.mark.parametrize(
    "body",
    [
        script(product_data(review=SCHEMA_REVIEW)),
        script(product_data(review=[SCHEMA_REVIEW | {"author": "Ana"}] * 2)),
        script(SCHEMA_REVIEW | {"@type": "Review", "itemReviewed": product_data()}),
        script(
            {"product": {"title": ITEM.title}, "reviews": [APP_REVIEW]}, "type=application/json"
        ),
        '<div itemprop="review"><b itemprop="author">Ana</b><meta itemprop="ratingValue" content=4>'
        '<meta itemprop="datePublished" content="2025-03-04"><p itemprop="reviewBody">Juicy.</div>',
        '<div class="jdgm-rev"><span class="jdgm-rev__rating" data-score="4"></span>'
        '<span class="jdgm-rev__timestamp" data-content="2025-03-04 10:00:00 UTC"></span>'
        '<span class="jdgm-rev__author">Ana</span><div class="jdgm-rev__body">Juicy.</div></div>',
        '<ol id="reviews"><li class="review">'
        '<div class="star-rating" aria-label="Rated 4 out of 5">'
        '</div><p><b class="woocommerce-review__author">Ana</b><time datetime="2025-03-04"></time>'
        '</p><div class="description">Juicy.</div></li></ol>',
        '<div class="review"><div class="rating"><span style="width: 80%"></span></div>'
        '<b class="author">Ana</b><i class="date">4 March 2025</i><p>Juicy.</p></div>',
        '<div class="review">' + '<i class="star star--full"></i>' * 4 + '<i class="star"></i>'
        '<b class="author">Ana</b><i class="date">March 4, 2025</i><p>Juicy.</p></div>',
    ],
    ids="json-ld twins apart embedded microdata judge.me woocommerce width stars".split(),  # noqa: SIM905
)
def test_one_review_in_every_form(body):
    [review] = read(body).reviews
    assert (review.author, review.rating, review.text) == ("Ana", 4, "Juicy.")
    assert review.written_on == date(2025, 3, 4)


@pytest.mark.parametrize(
    ("wrapper", "stars", "text"),
    [
        (
            "spr-review",
            '<b class="spr-starratings" aria-label="4 of 5 stars"></b>',
            "spr-review-content-body",
        ),
        (
            "stamped-review",
            '<b class="stamped-starratings" data-rating="4"></b>',
            "stamped-review-content-body",
        ),
        ("yotpo-review", '<b class="yotpo-review-stars">4.0 star rating</b>', "content-review"),
        (
            "oke-w-review",
            '<b class="oke-stars">Rated 4 out of 5 stars</b>',
            "oke-reviewContent-body",
        ),
        (
            "bv-content-item",
            '<b class="bv-rating" title="4 out of 5"></b>',
            "bv-content-summary-body-text",
        ),
        ("productReview", '<i class="icon icon--ratingFull"></i>' * 4, "productReview-body"),
        ("review-item", '<b class="rating-result" title="80%"></b>', "review-content"),
        ("product-comment-list-item", '<i class="star star_on"></i>' * 4, "description"),
    ],
)
def test_review_apps(wrapper, stars, text):
    review = (
        f'<div class="{wrapper}">{stars}<b class="verified"></b><b class="{text}">Juicy.</b></div>'
    )
    [found] = read(review).reviews
    assert (found.rating, found.text, found.verified) == (4, "Juicy.", True)


@pytest.mark.parametrize(
    "body",
    [
        script(product_data(aggregateRating={"ratingValue": "4,5", "ratingCount": "12"})),
        script(
            {"name": ITEM.title, "averageRating": 4.5, "reviewCount": 12}, "type=application/json"
        ),
        '<div itemprop="aggregateRating"><b itemprop="ratingValue">4.5</b>'
        '<b itemprop="reviewCount">12</b></div>',
        '<div data-average-rating="4.50" data-number-of-reviews="12"></div>',
        '<div class="loox-rating" data-rating="4.5" data-raters="12"></div>',
    ],
)
def test_the_rating_and_count(body):
    item = read(body)
    assert (item.rating, item.review_count) == (4.5, 12)
    assert "rating" in dict(item.provenance)


@pytest.mark.parametrize(
    "body",
    [
        "<p>No reviews yet.</p>",
        script(product_data("Brazil Cerrado", aggregateRating={"ratingValue": 5})),
        script({"@type": "Organization", "aggregateRating": {"ratingValue": 5}}),
        '<div class="related"><div data-average-rating="5" data-number-of-reviews="2"></div></div>',
        '<li class="card"><div data-average-rating="5" data-number-of-reviews="2"></div></li>',
        '<b data-average-rating="0" data-number-of-reviews="0"></b><b data-average-rating="5"></b>',
    ],
)
def test_the_ratings_of_other_things_are_not_taken(body):
    assert read(body) == ITEM


def test_reviews_are_bounded():
    many = [SCHEMA_REVIEW | {"reviewBody": f"{n} " + "word " * 1_000} for n in range(80)]
    reviews = read(script(product_data(review=many))).reviews
    assert len({review.id for review in reviews}) == MAX_REVIEWS
    assert max(len(review.text) for review in reviews) <= MAX_TEXT
