"""What reading a product's coffee profile costs, and what loading the vocabulary costs.

python benchmarks/profiling.py [FOLDER of Shopify or WooCommerce catalogue files]
"""

import argparse
import argparse
import json
from collections.abc import Sequence
from pathlib import Path
import random
import statistics
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

from coffeewidget.coffee.reader import CoffeeReader
from coffeewidget.coffee.vocabulary import Vocabulary
from coffeewidget.core.dictionaries import Dictionaries
from coffeewidget.core.products import CoffeeItem, Variant

ROUNDS = 5
DESCRIPTION_BYTES = 3000

LOTS = [
    ("Ethiopia", "Guji", "Tadesse Bekele", "74158"),
    ("Colombia", "Nariño", "Inés Muñoz", "Pink Bourbon"),
    ("Kenya", "Nyeri", "Wanjiru Kamau", "SL28"),
    ("Guatemala", "Huehuetenango", "José Pérez", "Caturra"),
]
NOTES = ["peach", "jasmine", "blackcurrant", "milk chocolate", "lime", "black tea", "toffee"]
STORY = [
    "{producer} has grown coffee in the hills of {region} for {number} years.",
    "The farm’s {variety} trees stand under native shade, where cool nights slow the ripening.",
    "Only ripe cherries are picked; they rest overnight and then dry for {number} days.",
    "We first tasted this lot on a visit to {country}, and it stood out among {number} samples.",
    "In the cup we find notes of {notes}, with a silky body and a long, sweet finish.",
    "It’s lovely as a pour over — try 15 g of coffee to 250 g of water, just off the boil.",
    "Part of what we pay goes to a nursery that gives seedlings to {number} neighbours.",
    "The road up is steep, and after rain the last stretch can only be done on foot or by mule.",
    "Prices were agreed before the season, so that wages could be paid on time all through it.",
    "Give the bag a week or two after it arrives, and keep it closed, somewhere cool and dry.",
]


def generated_products(count: int = 200) -> list[CoffeeItem]:
    """Each has 3 KB of story and six variants; every second one has labelled lines too."""
    rng = random.Random(1)
    return [_generated(number, rng) for number in range(count)]


def catalogue_products(folder: Path) -> list[CoffeeItem]:
    from coffeewidget.scrapers.registry import Scrapers

    scrapers = Scrapers(Dictionaries())
    readings = (
        scrapers.read("https://shop.example/products.json", path.read_bytes())
        for path in sorted(folder.glob("*.json"))
        if path.name != "answers.json"
    )
    return [product for reading in readings for product in reading.products]


def measure(folder: Path | None = None) -> dict[str, float]:
    products = catalogue_products(folder) if folder else generated_products()
    if not products:
        raise SystemExit(f"{folder} holds no catalogue; give a folder of products.json files.")
    tracemalloc.start()
    vocabulary = Vocabulary(Dictionaries())
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    del vocabulary

    reader = CoffeeReader(Dictionaries())
    reader.describe(products[0])
    sizes = [len(product.description_html.encode()) for product in products]
    total_ms = _cpu_ms(lambda: [reader.describe(product) for product in products])
    return {
        "products": len(products),
        "mean_description_bytes": round(statistics.mean(sizes)),
        "cpu_ms_per_product": round(total_ms / len(products), 2),
        "vocabulary_load_cpu_ms": round(_cpu_ms(partial(Vocabulary, Dictionaries())), 1),
        "vocabulary_mib": round(held / 2**20, 2),
    }


def _cpu_ms(work: Callable[[], object]) -> float:
    times = []
    for _ in range(ROUNDS):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return 1000 * statistics.median(times)


def _generated(number: int, rng: random.Random) -> CoffeeItem:
    country, region, producer, variety = rng.choice(LOTS)
    process, notes = rng.choice(["Washed", "Natural", "Honey"]), ", ".join(rng.sample(NOTES, 3))
    facts = {"country": country, "region": region, "producer": producer, "variety": variety}
    html = ""
    if number % 2:
        lines = {**facts, "process": process, "altitude": "1,800 masl", "tasting notes": notes}
        html = "".join(f"<b>{label.title()}:</b> {value}<br>" for label, value in lines.items())
    while len(html) < DESCRIPTION_BYTES - 150:
        story = " ".join(rng.sample(STORY, 4))
        story = story.format(**facts, notes=notes, number=rng.randint(9, 40))
        html += f'<p><span style="font-weight: 400;">{story}</span></p>'
    options = [
        (("Size", size), ("Grind", grind))
        for size in ("250g", "1kg")
        for grind in ("Whole Bean", "Filter", "Espresso")
    ]
    return CoffeeItem(
        str(number),
        f"{country} {producer} {process} Lot {number}",
        f"https://shop.example/products/{number}",
        tuple(Variant(f"{number}-{index}", options=pairs) for index, pairs in enumerate(options)),
        product_type="Coffee",
        tags=(country, process, "Single Origin", "Filter", "new"),
        description_html=html,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the coffee reader.")
    parser.add_argument("folder", nargs="?", type=Path, help="catalogue files; else generated ones")
    print(json.dumps(measure(parser.parse_args().folder), indent=2))


if __name__ == "__main__":
    main()


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the coffee reader on saved catalogues.")
    parser.add_argument("folder", type=Path)
    files = sorted(parser.parse_args().folder.glob("*.json"))
    if not (listings := [path.read_bytes() for path in files if path.name != "answers.json"]):
        parser.error("the folder holds no catalogue; give one with products.json files")
    print(_profile(listings).markdown())


if __name__ == "__main__":
    main()
