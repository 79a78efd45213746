from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coffeewidget.scrapers.reviews.values import make_review, read_count, read_date, read_rating


@pytest.mark.parametrize(
    ("written", "rating"),
    [
        (4, 4), ("4.0 out of 5 stars", 4), ("4,5 von 5 Sternen", 4.5), ("4,5 sur 5 étoiles", 4.5),
        ("4 stars out of 5", 4), ("5つ星のうち4.2", 4.2), ("9/10", 4.5), ("80%", 4), ("★★★☆☆", 3),
        (4.666666666666667, 4.67), (0, None), (7, None), (-3, None), ("great", None), (True, None),
    ],
)  # fmt: skip
def test_ratings(written, rating):
    assert read_rating(written) == rating


def test_a_rating_on_another_scale():
    assert read_rating("88", best=100) == 4.4


@pytest.mark.parametrize(
    ("written", "count"),
    [
        ("6,536 ratings", 6536), ("1.204 Sternebewertungen", 1204),
        ("1\u202f204 évaluations", 1204),
        ("(1.2K)", 1200), ("12 klantbeoordelingen", 12), ("One person found this helpful", 1),
        ("Helpful", None), (-1, None),
    ],
)  # fmt: skip
def test_counts(written, count):
    assert read_count(written) == count


@pytest.mark.parametrize(
    "written",
    [
        "2024-01-15T10:00:00Z", "Reviewed in the United Kingdom on 15 January 2024",
        "Jan 15th, 2024",
        "vom 15. Januar 2024", "le 15 janvier 2024", "el 15 de enero de 2024", "2024年1月15日に",
        "15/01/2024", "01/15/2024", "15.01.2024", 1705312800000,
    ],
)  # fmt: skip
def test_dates(written):
    assert read_date(written) == date(2024, 1, 15)


@pytest.mark.parametrize("written", ["03/04/2025", "2 days ago", "2024-13-45", None])
def test_unsure_dates_are_unknown(written):
    assert read_date(written) is None


def test_an_id_stays_while_votes_and_ages_move():
    review = {"author": "Ana", "text": "Juicy.", "rating": 5}
    later = make_review(review | {"helpful": 3, "date": "a month ago"})
    assert make_review(review).id == later.id != make_review(review | {"author": "Bo"}).id


@given(st.text(alphabet="0123456789 .,/-%★年月²٣ofk", max_size=30) | st.floats() | st.integers())
def test_any_value_makes_a_review(value):
    review = make_review(
        dict.fromkeys(("rating", "best", "date", "helpful"), value) | {"text": "x"}
    )
    assert review.rating is None or 0 < review.rating <= 5
