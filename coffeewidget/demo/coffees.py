"""The demo's coffees. The farms, the people and the lots are invented."""

from dataclasses import KW_ONLY, dataclass
from itertools import product

from coffeewidget.demo.catalogue import Bag, Item

# Each size, and its price as a percentage of that of 250 g.
_SIZES = {"100g": 45, "250g": 100, "500g": 185, "1kg": 340}


@dataclass(frozen=True)
class _Lot:
    title: str
    cents: int  # for 250 g
    colour: str
    story: str
    facts: str  # "Label: value" lines
    _: KW_ONLY
    sizes: tuple[str, ...] = ("250g", "1kg")
    sold_out: tuple[str, ...] = ()
    grinds: tuple[str | None, ...] = ("Whole bean", "Filter", "Espresso")


_LOTS = (
    _Lot(
        "Morning Heron - Ethiopia Guji", 2400, "#d9654b",
        "Cherries from forty gardens dry whole on raised beds for three weeks.",
        "Origin: Guji, Ethiopia\nProducer: Morning Heron Station\nProcess: Natural\n"
        "Variety: 74110, 74112\nAltitude: 2,000-2,200 masl\nRoast: Light\n"
        "Tasting notes: Blueberry, jasmine, cacao nib",
        sold_out=("250g", "1kg"),
    ),
    _Lot(
        "Red Kite AA - Kenya Nyeri", 2600, "#a32f4e",
        "Fermented overnight, rinsed in river water and soaked once more. Bright and juicy.",
        "Origin: Nyeri, Kenya\nProducer: Red Kite Cooperative\nProcess: Washed\n"
        "Variety: SL28, SL34\nAltitude: 1,800 masl\nRoast: Light\n"
        "Tasting notes: Blackcurrant, grapefruit, brown sugar",
    ),
    _Lot(
        "La Cometa Pink Bourbon - Colombia", 2800, "#e58aa0",
        "The third harvest from a steep hectare behind the family's house.",
        "Origin: Huila, Colombia\nProducer: Marisol Quintana\nProcess: Washed\n"
        "Variety: Pink Bourbon\nAltitude: 1,850 masl\nRoast: Light\n"
        "Tasting notes: Peach, orange blossom, honey",
        sizes=("250g", "500g", "1kg"), sold_out=("1kg",),
    ),
    _Lot(
        "Tres Lunas - Costa Rica Tarrazú", 2250, "#e0a030",
        "Dried slowly with most of the fruit left on, which makes it round and sweet.",
        "Origin: Tarrazú, Costa Rica\nProducer: Finca Tres Lunas\nProcess: Honey\n"
        "Variety: Catuai\nAltitude: 1,700 masl\nRoast: Medium-light\n"
        "Tasting notes: Apricot, caramel, almond",
    ),
    _Lot(
        "Early Shift Espresso Blend", 1750, "#34495e",
        "Our everyday espresso, made to stand up to milk.",
        "Origin: Brazil, Colombia\nRoast: Medium\nTasting notes: Milk chocolate, hazelnut, cherry",
        sizes=("250g", "500g", "1kg"),
    ),
    _Lot(
        "El Farolito - Guatemala Huehuetenango", 2000, "#2f7f79",
        "Grown under shade on a ridge that warm winds keep free of frost.",
        "Origin: Huehuetenango, Guatemala\nProducer: Ovidio Marroquín\nProcess: Washed\n"
        "Variety: Bourbon, Caturra\nAltitude: 1,650-1,900 masl\nRoast: Medium\n"
        "Tasting notes: Red apple, toffee, cocoa",
    ),
    _Lot(
        "Thousand Steps - Rwanda Huye", 2150, "#5f8f45",
        "Sorted by hand twice, on the hill where it grew.",
        "Origin: Huye, Rwanda\nProducer: Thousand Steps Cooperative\nProcess: Washed\n"
        "Variety: Red Bourbon\nAltitude: 1,900 masl\nRoast: Light\n"
        "Tasting notes: Plum, black tea, mandarin",
        sold_out=("250g", "1kg"),
    ),
    _Lot(
        "Sítio Vagalume - Brazil", 1650, "#b9773e",
        "Left to ripen late and dried on the patio. Gentle, and good in any brewer.",
        "Origin: Minas Gerais, Brazil\nProducer: Sítio Vagalume\nProcess: Natural\n"
        "Variety: Yellow Bourbon\nAltitude: 1,200 masl\nRoast: Medium\n"
        "Tasting notes: Praline, raisin, dark chocolate",
    ),
    _Lot(
        "Night Owl Decaf - Colombia", 1900, "#4a5aa8",
        "Decaffeinated with sugar cane, close to the farms that grew it.",
        "Origin: Cauca, Colombia\nProcess: Washed\nVariety: Castillo\nAltitude: 1,750 masl\n"
        "Roast: Medium\nTasting notes: Maple syrup, fig, cinnamon",
    ),
    _Lot(
        "Monsoon Lantern - Sumatra Gayo", 1950, "#3d6b52",
        "Hulled while still damp, in the local way, for a deep and heavy cup.",
        "Origin: Aceh, Indonesia\nProducer: Lantern Growers\nProcess: Wet-hulled\n"
        "Variety: Typica\nAltitude: 1,500 masl\nRoast: Dark\n"
        "Tasting notes: Cedar, molasses, clove",
    ),
    _Lot(
        "Las Nubecitas - Peru Cajamarca", 3000, "#3b9ac4",
        "Sealed in barrels for four days before drying. Loud, in a good way.",
        "Origin: Cajamarca, Peru\nProducer: Elvia Tantaleán\nProcess: Anaerobic\n"
        "Variety: Caturra\nAltitude: 1,950 masl\nRoast: Light\n"
        "Tasting notes: Mango, strawberry, rum",
        sizes=("100g", "250g"), grinds=("Whole bean", "Filter"),
    ),
    _Lot(
        "Cloud Ladder Gesha - Panama", 6400, "#7a58b0",
        "Thirty kilos from the highest rows of the farm. When it is gone, it is gone.",
        "Origin: Boquete, Panama\nProducer: Cloud Ladder Estate\nProcess: Washed\n"
        "Variety: Gesha\nAltitude: 1,900 masl\nRoast: Light\n"
        "Tasting notes: Jasmine, bergamot, white peach",
        sizes=("100g", "250g"), grinds=(None,),
    ),
)  # fmt: skip


def demo_coffees() -> list[Item]:
    return [_item(1000 + 10 * number, lot) for number, lot in enumerate(_LOTS)]


def _item(id_: int, lot: _Lot) -> Item:
    bags = [
        Bag(
            id_ + place,
            size,
            lot.cents * _SIZES[size] // 5000 * 50,
            available=size not in lot.sold_out,
            grind=grind,
        )
        for place, (size, grind) in enumerate(product(lot.sizes, lot.grinds), 1)
    ]
    facts = "<br>".join(lot.facts.splitlines())
    sold_as = "Roasted and ground" if any(lot.grinds) else "Whole bean coffee, roasted"
    description = f"<p>{lot.story}</p><p>{facts}</p><p>{sold_as} to order.</p>"
    return Item(id_, lot.title, bags, description=description, colour=lot.colour)
