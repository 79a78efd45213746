"""Invented products, in the manners of roasters in many countries."""

from dataclasses import replace

import pytest

from coffeewidget.core.products import CoffeeProfile, Process, Variant
from tests.support.coffee import described, product, profiled, reader


def case(title, html="", tags=(), **expected):
    return pytest.param(title, html, tags, expected, id=f"{title} {html[:30]}")


STYLES = [
    case("Monsoon Lantern", "Process: Wet-hulled", process="wet_hulled"),
    case("Monsoon Malabar AA", "Process: Natural", process="monsooned"),
    case("Lychee", "It has an anaerobic fermentation.", ("Experimental",), process="anaerobic"),
    case("Lifter", "Beans from Sumatra and Peru.", countries=["Peru", "Indonesia"]),
    case(
        "Seasonal", "<p>Components</p><p>Brazil - Bela Vista - Natural</p>"
        "<p>Ethiopia - Suke Quto - Natural</p><p>We roast it in China Basin every week.</p>",
        countries=["Brazil", "Ethiopia"],
    ),
    case("Kenya", "Varieties: SL 28 & 34", varieties=["SL28", "SL34"]),
    case("Kenya", "Varieties: SL 28, 20% Batian", varieties=["SL28", "Batian"]),
    case("Brazil", "Variety: Yellow and Red Catuai", varieties=["Yellow Catuai", "Red Catuai"]),
    case("Colombia", "Variety: Mandela<br>Process: Washed", varieties=["Mandela"]),
    case("Colombia", "Beans: Assorted<br>Process: Washed", varieties=[]),
    case("Colombia", "<p>Java / Natural / 1,450m</p>", varieties=["Java"], process="natural"),
    case("Peru", "It tastes like fig jam, cola and cocoa.", notes=["fig jam", "cola", "cocoa"]),
    case("Guji Natural", "The station also produces anaerobic lots.", process="natural"),
    case("Peru", "She also grows Gesha, but this lot is Typica.", varieties=["Typica"]),
    case("Sampler | Light to Dark Roasts", roast=None),
    case("Ana Mora, Peru", "Ana is a third-generation grower.", producers=["Ana Mora"]),
    case("Ana Mora - Washed", "Ana's farm is very steep.", producers=["Ana Mora"]),
    case("Los Robles Washed", "The farm lies on a ridge.", producers=["Los Robles"]),
    case("La Bomba Washed", "Loud and sweet.", producers=[]),
    case("Peru", "From a Rainforest Alliance Certified farm.", producers=[]),
    case(
        "Haraz", "As it has been for centuries, it is dried on flat stone roofs at 2400 metres.",
        altitude_m=[2400, 2400],
    ),
    case(
        "Haraz", "As it has been for centuries, it is carried 500 metres to the nearest road.",
        altitude_m=None,
    ),
    case(
        "Etiópia", "Feldolgozás: mosott<br>Pörkölés: világos<br>Ízjegyek: barack, citrom",
        process="washed", roast="light", notes=["barack", "citrom"],
    ),
    case(
        "Ефіопія", "Обробка: мита<br>Висота: 1900 м",
        countries=["Ethiopia"], process="washed", altitude_m=[1900, 1900],
    ),
    case("케냐", "가공방식: 워시드", countries=["Kenya"], process="washed"),
    case(
        "Kenya Kamwangi AA",
        "<p>Blackcurrant, Rhubarb, Cane Sugar</p><p>The Kamwangi factory sits at 1,600–1,800 "
        "masl in Kirinyaga. "
        "Members grow SL-28, SL 34 and Ruiru 11 beside macadamia, banana and tea. It is fully "
        "washed.</p>"
        "<p>Roasted in Portland, Oregon. Shipping to Mexico and Australia.</p>",
        countries=["Kenya"], region="Kirinyaga", producers=["Kamwangi factory"], process="washed",
        varieties=["SL28", "SL34", "Ruiru 11"], altitude_m=[1600, 1800],
        notes=["blackcurrant", "rhubarb", "cane sugar"], blend=False,
    ),
    case(
        "Night Shift",
        "<p>Our house blend pairs a natural Brazil with a washed Guatemalan. A medium-dark "
        "roast "
        "that tastes like dark chocolate and toasted almond.</p>",
        countries=["Brazil", "Guatemala"], process="mixed", roast="medium_dark", blend=True,
        notes=["dark chocolate", "toasted almond"], producers=[], region=None,
    ),
    case(
        "Workhorse Espresso",
        "<p>60% Brazil Fazenda Serra Azul, natural<br>40% Colombia El Roble, washed</p>",
        countries=["Brazil", "Colombia"], blend=True, brew="espresso", process="mixed",
    ),
    case(
        "Chelchele Filterkaffee",
        "<p>Herkunft: Gedeb, Äthiopien<br>Aufbereitung: gewaschen<br>Varietät: 74110 &amp; "
        "74112<br>"
        "Anbauhöhe: 1.950 – 2.200 m ü. M.<br>Röstgrad: hell<br>Geschmack: Pfirsich, Jasmin und "
        "schwarzer Tee</p>",
        countries=["Ethiopia"], process="washed", varieties=["74110", "74112"], roast="light",
        altitude_m=[1950, 2200], notes=["pfirsich", "jasmin", "schwarzer tee"],
        brew="filter",
    ),
    case(
        "Hausespresso",
        "<p>Eine dunkle Röstung aus Brasilien und Indien mit Noten von Zartbitterschokolade und"
        " Haselnuss.</p>",
        countries=["Brazil", "India"], roast="dark", notes=["zartbitterschokolade", "haselnuss"],
    ),
    case(
        "La Cumbre",
        "<p>Pays : Salvador<br>Producteur : Rosa Ibáñez<br>Variété : Bourbon rouge<br>Procédé :"
        " Nature<br>"
        "Altitude : 1 450 m<br>Torréfaction : moyenne<br>Notes : Fraise, cacao, fleur "
        "d’oranger</p>",
        countries=["El Salvador"], producers=["Rosa Ibáñez"], varieties=["Red Bourbon"],
        roast="medium",
        process="natural", altitude_m=[1450, 1450],
        notes=["fraise", "cacao", "fleur d’oranger"],
    ),
    case(
        "Finca Las Nubes",
        "<p>Café de Nariño, cultivado a 2.100 msnm. Proceso lavado, variedad Colombia. "
        "Tueste medio con notas de panela, naranja y mora.</p>",
        countries=["Colombia"], producers=["Finca Las Nubes"], process="washed", roast="medium",
        varieties=["Colombia"], altitude_m=[2100, 2100], notes=["panela", "naranja", "mora"],
    ),
    case(
        "Monorigine Perù",
        "<p>Lavorazione: lavato<br>Tostatura: media<br>Altitudine: 1800 m s.l.m.<br>Note: "
        "nocciola, mela</p>",
        countries=["Peru"], process="washed", roast="medium", notes=["nocciola", "mela"],
    ),
    case(
        "Gitesi",
        "<p>Herkomst: Rwanda<br>Verwerking: gewassen<br>Hoogte: 1750 meter<br>Smaak: rode bes, "
        "honing</p>",
        countries=["Rwanda"], process="washed", altitude_m=[1750, 1750],
        notes=["rode bes", "honing"],
    ),
    case(
        "Los Pinos",
        "<p>Ursprung: Santa Barbara, Honduras<br>Odlare: Luis Paz<br>Process: Tvättad<br>"
        "Växthöjd: 1600 möh</p><p>Ett ljusrostat kaffe med toner av hallon och "
        "mjölkchoklad.</p>",
        countries=["Honduras"], region="Santa Bárbara", producers=["Luis Paz"], process="washed",
        roast="light", notes=["hallon", "mjölkchoklad"],
    ),
    case(
        "エチオピア イルガチェフェ ナチュラル 浅煎り",
        "<p>生産国：エチオピア<br>農園：コンガ農協<br>標高：1,900〜2,100m<br>品種：在来種<br>"
        "フレーバー：ブルーベリー、ジャスミン、紅茶</p>",
        countries=["Ethiopia"], region="Yirgacheffe", process="natural", roast="light",
        producers=["コンガ農協"], varieties=["Heirloom"], altitude_m=[1900, 2100],
        notes=["ブルーベリー", "ジャスミン", "紅茶"],
    ),
    case(
        "グアテマラウォッシュド",
        "<p>オレンジやミルクチョコレートのような風味。中深煎りです。粉タイプもグラインドできます。</p>",
        countries=["Guatemala"], process="washed", roast="medium_dark",
        notes=["オレンジ", "ミルクチョコレート"],
    ),
    case(
        "Decaf Cauca",
        "<p>Process: Washed, Sugarcane EA</p><p>Grown at 5,200 - 6,000 feet.</p>",
        countries=["Colombia"], decaf=True, process="washed", altitude_m=[1585, 1829], notes=[],
    ),
    case(
        "Banko Gotiti",
        tags=("Ethiopia", "Natural", "Light Roast", "Filter", "Single Origin"),
        countries=["Ethiopia"], process="natural", roast="light", brew="filter", blend=False,
    ),
    case(
        "Rwanda Bumbogo | Plum, Black Tea, Honey",
        countries=["Rwanda"], notes=["plum", "black tea", "honey"], process=None,
    ),
    case(
        "Ana Mora, Colombia",
        "<p>Ana Mora has grown coffee above Pitalito for twenty years.</p>",
        producers=["Ana Mora"], region="Pitalito",
    ),
    case(
        "Peru Organic",
        "<p>This lot is produced by Elmer Díaz Rojas on his farm in Cajamarca.</p>",
        producers=["Elmer Díaz Rojas"],
    ),
    case(
        "Burundi",
        "<p>Producer: 450 smallholders delivering to Gakenke Washing Station</p>",
        producers=["Gakenke Washing Station"],
    ),
]  # fmt: skip

SENSES = [
    case(
        "Lot 4",
        "Origin: Peru<br>Variety: Colombia, Java",
        countries=["Peru"],
        varieties=["Colombia", "Java"],
    ),
    case("Lot 4", "From Honduras: Caturra, Castillo and Colombia trees.", countries=["Honduras"]),
    case("Colombia Gesha", countries=["Colombia"], varieties=["Gesha"]),
    case("Nicaragua Java Natural", countries=["Nicaragua"], varieties=["Java"], region=None),
    case("Java Frinsa Washed", countries=["Indonesia"], varieties=[]),
    case("Morning Java", "Your daily cup of java.", countries=[], varieties=[]),
    case("Lot 4", "Notes of honey and peach.", process=None, notes=["honey", "peach"]),
    case("Lot 4", "A honey processed lot.", process="honey", notes=[]),
    case("Honey Bear Blend", process=None),
    case("Costa Rica Honey", process="honey"),
    case("Lot 4", "Notes of plum and honey.", tags=("plum", "honey"), process=None),
    case("Second Nature", "Its natural sweetness and natural charm shine.", process=None),
    case("Lot 4", "This one is not washed. It is a natural.", process="natural"),
    case(
        "Lot 4", "Cherries are washed to remove dust, before a natural process.", process="natural"
    ),
    case("Lot 4", "Process: Anaerobic Natural", process="anaerobic"),
    case("Lot 4", "Process: Washed & Natural", process="mixed"),
    case("Lot 4", "Process: Pulped Natural", process="honey"),
    case("Lot 4", "Process: Natural (Honey)", process="honey"),
    case("Lot 4", "Process: Swiss Water", process=None, decaf=True),
    case("Lot 4", "Process: Koji", process="other"),
    case("Lot 4 Washed", "The cherries are fermented with fresh lychee.", process="co_ferment"),
    case("Kenya", "Process: Washed<p>Its neighbour makes an anaerobic lot.</p>", process="washed"),
    case("Lot 4", "Roasted in Bangalore, India. We ship to Brazil.", countries=[]),
    case("Lot 4", "Address: 4 High Street, Kona, Hawaii", countries=[]),
    case("Lot 4", "Grown in Panama from seed that originated in Ethiopia.", countries=["Panama"]),
    case("Lot 4", "From Guji.", countries=["Ethiopia"], region="Guji"),
    case("Lot 4", "Region: Kivu", countries=[]),
    case("Lot 4", "Notes of brazil nut and bourbon vanilla.", countries=[], varieties=[]),
    case("Bourbon Barrel Aged Blend", varieties=[], process="other"),
    case("Lot 4", "Pacamara is a cross between Pacas and Maragogype.", varieties=["Pacamara"]),
    case("Lot 4", "Variety: 100% Arabica", varieties=[]),
    case("Lot 4", "Variety: Geisha, Zafiro", varieties=["Gesha", "Zafiro"]),
    case("Dark Horse", "A light body, dark chocolate and medium acidity.", roast=None),
    case("Lot 4", "Roast date: printed on the light label", roast=None),
    case("Lot 4", "Roast: Light-Medium", roast="medium_light"),
    case("Lot 4", "We roasted it light. Not a dark roast.", roast="light"),
    case("Vienna", tags=("dark-roast",), roast="dark"),
    case("Lot 4", "Founded in 1985, we use 250 ml and ship 2000 miles.", altitude_m=None),
    case("Lot 4", "Elevation: 4,500 ft (1,372 m)", altitude_m=[1372, 1372]),
    case("Lot 4", "Altitude: 1200m to 1400m", altitude_m=[1200, 1400]),
    case("Lot 4", "Note: ships on Mondays, and sometimes on Fridays.", notes=[]),
    case("Lot 4", "They grow banana, orange and pepper on the farm.", notes=[]),
    case("Lot 4", "Producer: Various smallholders", producers=[]),
    case("Lot 4", "Producer: Ana & Luis Mora", producers=["Ana & Luis Mora"]),
    case("Single Estate Espresso", producers=[], brew="espresso"),
    case("Lot 4", "Also try our decaf!", decaf=False),
    case("Lot 4", "A lovely blend of peach and jasmine from Kenya.", blend=False),
    case("Lot 4", "Process: Washed and sun dried", process="washed"),
    case("Lot 4", "Process: Lychee Process", process="co_ferment"),
    case("Lot 4", "Burundi / Red Bourbon / Honey / 1805 masl", process="honey"),
    case(
        "Lot 4",
        "PROCESS: Natural " + "and then a long story follows on the line " * 4,
        process="natural",
    ),
    case("Peru", "Grown from heirloom Bourbon trees.", varieties=["Bourbon"]),
    case("Ethiopia", "An heirloom coffee.", varieties=["Heirloom"]),
    case("Peru", "Variety: SL9", varieties=["SL9"]),
    case("Lot 4", "Variety: SL 9 (Tafarikela x Timor Hybrid)", varieties=["SLN9"]),
    case("Lot 4", "50% Las Nubes, Peru<br>50% Serra Azul, Brazil", countries=["Peru", "Brazil"]),
    case("Lot 4", "Producer Name -Ana Mora || Harvest 2024", producers=["Ana Mora"]),
    case("Lot 4", "A coffee from Brazil, all nougat and hazelnuts.", notes=["nougat", "hazelnuts"]),
    case("Lot 4", "<h3>Background</h3><p>From Peru.</p>", countries=["Peru"]),
    case("Lot 4", "Packed by: " + "a long line, " * 5 + "Karnataka, India", countries=[]),
    case("Lot 4", "Notes of vanilla, bourbon and oak.", varieties=[]),
    case("Lot 4", "Bourbon, Honey", varieties=["Bourbon"], process="honey", notes=[]),
    case("Lot 4", "Taste it at the bar.", notes=[]),
    case("Stand 30 cm", "Height: 158 cm", process=None, altitude_m=None),
    case("Lot 4 CM Natural", process="anaerobic"),
    case("Lot 4", "Roast: Medium-Light to Medium", roast="medium_light"),
    case("Lot 4", "Roast: Light ●●○○○ Dark", roast=None),
    case("Lot 4", "Flavour: Dark roast, cocoa", roast="dark", notes=["cocoa"]),
    case("Lot 4", "Origin: Huila, washed Caturra", process="washed", varieties=["Caturra"]),
    case(
        "Lot 4",
        "A light roast. If you love our Kenya dark roast, try it.",
        roast="light",
        countries=[],
    ),
    case("Lot 4", tags=("farm-to-cup", "producer-series"), producers=[]),
    case("Lot 4", "Notes of fig and lime.", tags=("Flavour: Fruity",), notes=["fig", "lime"]),
    case("Lot 4", "Roast: Omni", brew="omni", roast=None),
    case("Lot 4", "Roasted for espresso.", brew="espresso"),
]


@pytest.mark.parametrize(("title", "html", "tags", "expected"), STYLES + SENSES)
def test_profile(title, html, tags, expected):
    assert profiled(expected, title, html, tags=tags) == expected


def test_a_note_is_found_by_its_families_and_its_english_name():
    profile = described(html="Notes: Cassis, verjus").profile
    assert profile.notes == ("cassis", "verjus")
    assert profile.note_families == ("blackcurrant", "berry", "fruit")


def test_an_option_describes_the_coffee_only_if_there_is_no_choice():
    light, dark = (Variant(name, options=(("Roast", name),)) for name in ("Light", "Dark"))
    assert described(sizes=[light]).profile.roast == "light"
    assert described(sizes=[light, dark]).profile.roast is None


def test_what_a_scraper_has_set_stays():
    item = replace(
        product("Kenya Washed Mug", sizes=[Variant("1", "250g", weight_g=200)]),
        profile=CoffeeProfile(process=Process.HONEY, notes=("plum",)),
        is_coffee=True,
        wholesale=True,
    )
    read = reader().describe(item)
    assert (read.is_coffee, read.wholesale, read.variants[0].weight_g) == (True, True, 200)
    assert (read.profile.process, read.profile.countries) == (Process.HONEY, ("Kenya",))
    assert "stone fruit" in read.profile.note_families


@pytest.mark.parametrize(
    "typo", ["Etiopa Guji Washed", "Ethiopia Gujji Washed", "Ethiopia Guji Wahed"]
)
def test_a_typo_in_a_title_empties_a_field_and_never_changes_it(typo):
    before, after = described(typo).profile, described("Ethiopia Guji Washed").profile
    assert before.countries in ((), after.countries)
    assert before.process in (None, after.process)
    assert before.producers == after.producers
