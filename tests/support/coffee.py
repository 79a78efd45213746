"""Products for the coffee reader's tests."""

from dataclasses import asdict
from functools import cache

from coffeewidget.coffee.reader import CoffeeReader
from coffeewidget.core.dictionaries import Dictionaries
from coffeewidget.core.products import CoffeeItem, Variant


@cache
def reader() -> CoffeeReader:
    return CoffeeReader(Dictionaries())


def product(title="Lot", html="", sizes=("",), **fields) -> CoffeeItem:
    variants = tuple(
        size if isinstance(size, Variant) else Variant(str(number), size)
        for number, size in enumerate(sizes)
    )
    return CoffeeItem("1", title, "https://shop.test/1", variants, description_html=html, **fields)


def described(*args, **fields) -> CoffeeItem:
    return reader().describe(product(*args, **fields))


def profiled(expected: dict, *args, **fields) -> dict:
    """The profile's values for the fields that `expected` names, with lists for tuples."""
    profile = asdict(described(*args, **fields).profile)
    return {
        name: list(profile[name]) if isinstance(profile[name], tuple) else profile[name]
        for name in expected
    }
