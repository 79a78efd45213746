"""How well "For you" finds what suits, on real catalogues, and how long it takes.

    python -m benchmarks.taste FOLDER [FOLDER …]

A folder holds shops' saved JSON, and an answers.json that says what each coffee is:
{FILE: {"url": …, "products": {ID: {"is_coffee", "countries", "process", "roast", "notes", …}}}}.
"""

import argparse
import json
import random
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from functools import partial
from pathlib import Path
from statistics import mean
from typing import Any

from benchmarks.processes import median_cpu_s, scratch_folder
from benchmarks.report import Row, Table, conditions, ms
from coffeewidget.coffee.reader import CoffeeReader
from coffeewidget.core.alerts.interests import Star
from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.bag import Bag
from coffeewidget.core.changes.diff import Changes
from coffeewidget.core.clock import utc_now
from coffeewidget.core.dictionaries import Dictionaries
from coffeewidget.core.known import KnownCatalogue, KnownProduct, KnownVariant
from coffeewidget.core.money import Money
from coffeewidget.core.products import CoffeeItem, Grind, StockStatus
from coffeewidget.core.rates import Rates
from coffeewidget.core.search import ProductQuery
from coffeewidget.core.shopper import ANYONE, Shopper
from coffeewidget.core.sources import Source
from coffeewidget.scrapers.registry import Scrapers
from coffeewidget.store.paths import DataFolder
from coffeewidget.store.queries import Queries
from coffeewidget.store.store import Store

STARS = 5
NEXT = 10
SEEDS = 20
SCREENFUL = 16
TARGETS_S = {5_000: 0.050, 25_000: 0.100}
SHOP_SIZE = 250
RATES = Rates(date(2026, 1, 2), {"EUR": Decimal(1), "USD": Decimal("1.1"), "GBP": Decimal("0.85")})
SHOPPER = Shopper(Bag(Grind.WHOLE_BEAN, 200, 500), home_currency="EUR", rates=RATES)
RULES = (Rule(countries=("Ethiopia",), processes=("washed",)), Rule(varieties=("Gesha",)))

Answer = Mapping[str, Any]
Suits = Callable[[Answer], bool]


def _from(*countries: str) -> Suits:
    return lambda answer: len(found := answer.get("countries") or []) == 1 and found[0] in countries


def _is(field: str, *values: str) -> Suits:
    return lambda answer: answer.get(field) in values


def _notes(pattern: str) -> Suits:
    return lambda answer: bool(re.search(pattern, " ".join(answer.get("notes") or []).lower()))


def _both(one: Suits, other: Suits) -> Suits:
    return lambda answer: one(answer) and other(answer)


_AFRICAN = _from("Ethiopia", "Kenya", "Rwanda", "Burundi", "Uganda", "Tanzania")
_LATIN = _from(
    *("Colombia", "Brazil", "Peru", "Ecuador", "Bolivia", "Mexico", "Guatemala", "Honduras"),
    *("El Salvador", "Nicaragua", "Costa Rica", "Panama"),
)
_DARK = _is("roast", "medium_dark", "dark")
# Judged on the answers alone, never on what the app reads. The stars come from each part in turn.
TASTES: dict[str, Sequence[Suits]] = {
    "East African": [_AFRICAN],
    "Colombian": [_from("Colombia")],
    "Washed Latin American": [_both(_LATIN, _is("process", "washed"))],
    "Natural or fermented": [_is("process", "natural", "anaerobic", "co_ferment")],
    "Darker roasts": [_DARK],
    "Chocolate or nuts": [_notes("choc|cocoa|cacao|nut|almond|pecan")],
    "Berries": [_notes("berr|currant")],
    "Citrus or flowers": [_notes("citrus|lemon|lime|orange|grapefruit|bergamot|floral|jasmine")],
    "Two at once: East African, and darker roasts": [_AFRICAN, _DARK],
}


@dataclass(frozen=True)
class Coffee:
    item: CoffeeItem
    answer: Answer


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.taste", description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER")
    parser.add_argument("--no-times", action="store_true", help="only what suits")
    arguments = parser.parse_args()
    footnote = conditions("python -m benchmarks.taste")
    coffees = [coffee for folder in arguments.folders for coffee in read_coffees(folder)]
    print(suitability(coffees).markdown(), end="\n\n", flush=True)
    if not arguments.no_times:
        print(times([coffee.item for coffee in coffees]).markdown(), end="\n\n")
    print(footnote)


def read_coffees(folder: Path) -> Iterator[Coffee]:
    """As the app reads them, and all in stock. Of a shop's listings with one title, the first."""
    dictionaries = Dictionaries()
    scrapers = Scrapers(dictionaries)
    reader = CoffeeReader(dictionaries)
    for name, shop in json.loads((folder / "answers.json").read_bytes()).items():
        titles = set()
        for item in scrapers.read(shop["url"], (folder / name).read_bytes()).products:
            answer = shop["products"].get(item.id, {})
            if answer.get("is_coffee") and item.title not in titles:
                titles.add(item.title)
                item = reader.describe(item)
                bags = (replace(v, availability=StockStatus.IN_STOCK) for v in item.variants)
                if item.retail_coffee:
                    yield Coffee(replace(item, variants=tuple(bags), description_html=""), answer)


def suitability(coffees: Sequence[Coffee]) -> Table:
    counts: dict[str, list[tuple[int, int]]] = {name: [] for name in TASTES}
    for seed in range(SEEDS):
        rng = random.Random(seed)
        arrived = rng.sample(coffees, len(coffees))
        with scratch_folder() as folder, closing(Store(DataFolder.open(folder))) as store:
            ids = _stock(store, [coffee.item for coffee in arrived])
            answers = {key: coffee.answer for key, coffee in zip(ids, arrived, strict=True)}
            for name, parts in TASTES.items():
                counts[name].append(_trial(store, answers, parts, rng))
    rows = []
    for name, parts in TASTES.items():
        suiting = sum(any(suits(coffee.answer) for suits in parts) for coffee in coffees)
        for_you, newest = zip(*counts[name], strict=True)
        spread = f"{mean(for_you):.1f} ({min(for_you)} to {max(for_you)})"
        rows.append(Row(name, (str(suiting), spread, f"{mean(newest):.1f}")))
    for_you, newest = zip(*(pair for pairs in counts.values() for pair in pairs), strict=True)
    rows.append(Row("Mean", ("", f"{mean(for_you):.1f}", f"{mean(newest):.1f}")))
    return Table("Taste", (f"Suit, of {len(coffees)}", "For you", "Newest first"), rows)


def _trial(
    store: Store, answers: Mapping[int, Answer], parts: Sequence[Suits], rng: random.Random
) -> tuple[int, int]:
    """How many of the next ten suit: in "For you", and newest first."""
    starred: list[int] = []
    for turn in range(STARS):
        suits = parts[turn % len(parts)]
        if choices := [key for key in answers if suits(answers[key]) and key not in starred]:
            starred.append(rng.choice(choices))
    store.database.run("DELETE FROM stars")
    for key in starred:
        store.preferences.star(Star(key))

    def suiting(ids: list[int]) -> int:
        following = [key for key in ids if key not in starred][:NEXT]
        return sum(any(suits(answers[key]) for suits in parts) for key in following)

    newest = store.search.ids(ProductQuery(in_stock=True))
    return suiting(store.for_you.ids(ANYONE)), suiting(newest)


def times(items: Sequence[CoffeeItem]) -> Table:
    rows = []
    for size, target_s in TARGETS_S.items():
        rng = random.Random(size)
        with scratch_folder() as folder, closing(Store(DataFolder.open(folder))) as store:
            ids = []
            for shop in range(size // SHOP_SIZE):
                currency = rng.choice([*RATES.per_euro])
                mixed = [_mixed(items, currency, rng) for _ in range(SHOP_SIZE)]
                ids += _stock(store, mixed, shop, currency)
            for rule in RULES:
                store.preferences.save_rule(rule)
            seconds = []
            for stars, mutes in ((5, 5), (45, 45)):
                for key in rng.sample(ids, stars):
                    store.preferences.star(Star(key))
                for key in rng.sample(ids, mutes):
                    store.preferences.mute(key, muted=True)
                seconds.append(median_cpu_s(partial(_first_screen, store.folder)))
        figures = tuple(map(ms, seconds))
        rows.append(Row(f"{size:,}", figures, f"under {ms(target_s)}", max(seconds) < target_s))
    return Table("Coffees", ("5 stars, 5 mutes", "50 stars, 50 mutes"), rows)


def _first_screen(folder: DataFolder) -> None:
    """On a new connection, so that nothing is remembered."""
    with closing(Queries.open(folder)) as queries:
        queries.reasons(queries.for_you(SHOPPER)[:SCREENFUL], SHOPPER)


def _mixed(items: Sequence[CoffeeItem], currency: str, rng: random.Random) -> CoffeeItem:
    """The origin of one real coffee, the notes of a second, and the rest of a third."""
    origin, notes, item = rng.sample(items, 3)
    profile = replace(
        item.profile,
        countries=origin.profile.countries,
        region=origin.profile.region,
        notes=notes.profile.notes,
        note_families=notes.profile.note_families,
    )
    per_gram = Decimal(rng.randrange(400, 2_000)) / 10_000
    variants = tuple(
        replace(variant, price=Money.of(per_gram * (variant.weight_g or 250), currency))
        for variant in item.variants[:6]
    )
    url = f"https://shop.test/{rng.getrandbits(64)}"
    return replace(item, url=url, profile=profile, variants=variants)


def _stock(
    store: Store, items: Sequence[CoffeeItem], shop: int = 0, currency: str | None = None
) -> list[int]:
    """Stores them as one more shop's, and returns their ids."""
    url = f"https://shop-{shop}.test"
    products = {
        str(key): KnownProduct(
            item=replace(item, id=str(key)),
            variants=tuple(KnownVariant(variant=variant) for variant in item.variants),
        )
        for key, item in enumerate(items)
    }
    with store.transaction():
        source = store.sources.add(Source(url, "shopify", url, currency=currency), url)
        saved = store.catalogue.save(source.id, KnownCatalogue(), Changes(products), utc_now())
    return [product.id for product in saved.values()]


if __name__ == "__main__":
    main()
