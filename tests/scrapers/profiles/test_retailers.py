"""The shipped profiles, on small pages of each retailer's shape."""

import json

import httpx
import pytest

from coffeewidget.core.dictionaries import Dictionaries
from coffeewidget.core.errors import BadInput, Refused
from coffeewidget.core.snapshots import PageKind
from coffeewidget.core.sources import Scope
from coffeewidget.scrapers.base import ScrapeJob
from coffeewidget.scrapers.crawler.scraper import GenericScraper, RetailerScraper
from tests.support.crawling import READER, grid, html, product_data, script
from tests.support.memory import quick_fetcher

AMAZON, TESCO = "https://www.amazon.co.uk", "https://www.tesco.com"
SAINSBURYS, PETS = "https://www.sainsburys.co.uk", "https://www.petsathome.com"
MORRISONS, BM = "https://groceries.morrisons.com", "https://www.bmstores.co.uk"


def offer(url, body):
    """Price, was-price, member price, multi-buy and stock."""
    [item] = READER.read(url, body).products
    v = item.variants[0]
    member = v.loyalty_price and f"{v.loyalty_price} {v.loyalty_scheme}"
    return " | ".join(
        str(x or "-") for x in (v.price, v.was_price, member, v.multibuy, v.availability)
    )


@pytest.mark.parametrize(
    ("site", "path", "product_id", "canonical"),
    [
        (AMAZON, "/Dark-Beans/dp/B000000001/ref=sr_1?th=1", "B000000001", "/dp/B000000001"),
        ("https://www.amazon.co.jp", "/gp/aw/d/B000000001", "B000000001", "/dp/B000000001"),
        (TESCO, "/groceries/en-GB/products/123?a=b", "123", "/shop/en-GB/products/123"),
        (SAINSBURYS, "/shop/gb/groceries/product/details/beans", "beans", "/gol-ui/product/beans"),
        ("https://www.asda.com", "/groceries/product/a/b/45?x", "45", "/groceries/product/a/b/45"),
        ("https://groceries.asda.com", "/product/45", "45", "/product/45"),
        (MORRISONS, "/products/beans/A123?x", "A123", "/products/beans/A123"),
        (BM, "/products/beans-1kg-401234/", "401234", "/products/beans-1kg-401234"),
        (PETS, "/product/cat-food/P71341?x", "P71341", "/product/cat-food/P71341"),
        ("https://justforpetsonline.co.uk", "/chew-p-12.html?x", "12", "/chew-p-12.html"),
    ],
)
def test_ids_and_canonical_addresses(site, path, product_id, canonical):
    profile = READER.profiles.for_url(site)
    assert profile.product_id(site + path) == profile.product_id(site + canonical) == product_id
    assert profile.canonical(site + path) == site + canonical
    assert (profile.retailer, profile.interval_s) == (True, 24 * 3600)
    assert profile.delay_s >= 1.5


BUY = '<input id="add-to-cart-button">'
NEW_PRICE = (
    '<div id="centerCol"><div id="corePriceDisplay_desktop_feature_div">'
    '<span class="a-price priceToPay"><span class="a-offscreen"> </span><span><span>£</span>'
    "<span>1,012<span>.</span></span><span>49</span></span></span>"
    '<span class="basisPrice"><span class="a-offscreen">£1,100.00</span></span></div></div>'
)


@pytest.mark.parametrize(
    ("site", "body", "read"),
    [
        (AMAZON, NEW_PRICE + BUY, "£1,012.49 | £1,100.00 | - | - | in_stock"),
        (
            "https://www.amazon.de",
            '<b id="priceblock_dealprice">8,30 €</b><b class="priceBlockStrikePriceString">9,90 €'
            f'</b><b id="sns-base-price">7,90 €(31,60 € / kg)</b>{BUY}',
            "€8.30 | €9.90 | €7.90 subscribe_and_save | - | in_stock",
        ),
        (
            "https://www.amazon.ca",
            '<b id="priceblock_ourprice">$9.00</b><p id="availability">This item will be released'
            f' on 1 May.</p><p id="promoPriceBlockMessage_feature_div">Get 3 for $20.</p>{BUY}',
            "CA$9.00 | - | - | Get 3 for $20 | preorder",
        ),
        (
            AMAZON,
            '<p id="outOfStock"></p><div id="sims"><b class="a-price priceToPay">£4.00</b></div>',
            "- | - | - | - | sold_out",
        ),
        (
            AMAZON,
            '<p id="availability"><script>say("Currently unavailable")</script>In stock</p>',
            "- | - | - | - | in_stock",
        ),
    ],
)
def test_amazon(site, body, read):
    assert offer(f"{site}/dp/B000000001", html(f'<b id="productTitle">Beans</b>{body}')) == read


def test_amazon_reviews():
    review = (
        '<div id="R1" data-hook="review"><b class="a-profile-name">Ana</b>'
        '<a data-hook="review-title">'
        '<i data-hook="review-star-rating">4.0 out of 5 stars</i><span>Good</span></a>'
        '<b data-hook="review-date">Reviewed in Spain on 2 May 2024</b>'
        '<b data-hook="avp-badge"></b>'
        '<p data-hook="review-body">Rich.</p>'
        '<p data-hook="helpful-vote-statement">One person found this helpful</p></div>'
    )
    head = '<b id="productTitle">Beans</b><b id="acrCustomerReviewText">1,204 ratings</b>'
    [item] = READER.read(f"{AMAZON}/dp/B000000001", html(head + BUY + review)).products
    [r] = item.reviews
    assert (r.id, r.rating, r.author, r.title, r.text) == ("R1", 4, "Ana", "Good", "Rich.")
    assert (str(r.written_on), r.verified, r.helpful_votes) == ("2024-05-02", True, 1)
    assert item.review_count == 1204


def test_an_amazon_search_leaves_out_advertisements():
    results = "".join(
        f'<div data-component-type="s-search-result" class="{kind}">'
        f'<a href="/Beans/dp/B00000000{n}/ref=sr_{n}">Beans</a></div>'
        for n, kind in enumerate(["AdHolder", "", ""])
    )
    pager = '<a class="s-pagination-next" href="/s?k=beans&page=2">Next</a>'
    reading = READER.read(f"{AMAZON}/s?k=beans", html(results + pager))
    assert reading.links == (f"{AMAZON}/dp/B000000001", f"{AMAZON}/dp/B000000002")
    assert reading.next_page == f"{AMAZON}/s?k=beans&page=2"


@pytest.mark.parametrize(
    ("promotion", "for_sale", "read"),
    [
        (
            {"description": "£4.50 Clubcard Price"},
            True,
            "£6.00 | - | £4.50 clubcard | - | in_stock",
        ),
        ({"description": "85p Clubcard Price"}, True, "£6.00 | - | £0.85 clubcard | - | in_stock"),
        ({"price": {"beforeDiscount": 8}}, True, "£6.00 | £8.00 | - | - | in_stock"),
        *(
            ({"description": words}, True, "£6.00 | - | £4.50 clubcard | - | in_stock")
            for words in ("Save £1.50 £4.50 Clubcard Price", "Clubcard Price £4.50 (£18.00/kg)")
        ),
        ({"description": "£1.50 off with Clubcard Price"}, True, "£6.00 | - | - | - | in_stock"),
        (
            {"description": "Any 2 for £9 Clubcard Price"},
            True,
            "£6.00 | - | - | Any 2 for £9 Clubcard Price | in_stock",
        ),
        (
            {"description": "£3.85 Meal Deal Clubcard Price"},
            True,
            "£6.00 | - | - | £3.85 Meal Deal Clubcard Price | in_stock",
        ),
        ({}, False, "£6.00 | - | - | - | sold_out"),
    ],
)
def test_tesco_is_not_misled_by_its_structured_data(promotion, for_sale, read):
    product = {"title": "Beans", "price": {"actual": 6}, "isForSale": for_sale}
    cache = {
        "ROOT_QUERY": {'product({"tpnc":"1"})': {"__ref": "P:1"}},
        "P:2": product | {"price": {"actual": 1}},
        "P:1": product | {"promotions": [{"__ref": "Offer:1"}]},
        "Offer:1": promotion,
    }
    state = script({"app": {"props": {"apolloCache": cache}}}, 'type="application/discover+json"')
    body = html("<h1>Beans</h1>" + script(product_data("Beans", "4.50")) + state)
    assert offer(f"{TESCO}/shop/en-GB/products/1", body) == read


def tesco_listing(price="£4.00"):
    tiles = "".join(
        f'<li><div><a href="/groceries/en-GB/products/{n}"><img></a><h2>'
        f'<a href="/groceries/en-GB/products/{n}?from=list">Beans</a></h2>{label}</div>'
        f"<p>{price if n == 2 else '£5.00'}</p></li>"
        for n, label in [(9, "Sponsored"), (1, "Sponsored"), (2, ""), (1, "")]
    )
    offers = grid("/groceries/en-GB/products/7", "/groceries/en-GB/products/8")
    return html(f'<main>{offers}<ul id="list-content">{tiles}</ul></main>')


def test_a_tesco_category_has_its_own_products_and_their_prices_in_its_cards():
    url = f"{TESCO}/groceries/en-GB/shop/drinks/coffee/all?count=48"
    before, after = (READER.open(url, tesco_listing(p)).listing for p in ("£4.00", "£3.00"))
    assert before.links == (f"{TESCO}/shop/en-GB/products/2", f"{TESCO}/shop/en-GB/products/1")
    assert before.next_page == f"{url}&page=2"
    assert [before.cards[link] == after.cards[link] for link in before.links] == [False, True]


def test_a_pets_at_home_category_leaves_out_its_subcategories():
    url = f"{PETS}/product/listing/cat/food"
    cards = grid(
        "/product/kibble/71P?productId=71", "/product/72P", "/product/listing/cat/food/dry"
    )
    reading = READER.read(url, html(f"<main>{cards}</main>"))
    assert reading.links == (f"{PETS}/product/kibble/71P", f"{PETS}/product/72P")
    assert reading.next_page == f"{url}?page=2"


@pytest.mark.parametrize(
    ("path", "asks"),
    [
        ("/gol-ui/SearchResults/oat%20milk", "filter[keyword]=oat%20milk&"),
        ("/gol-ui/SearchDisplayView?filters%5Bkeyword%5D=decaf", "filter[keyword]=decaf&"),
        ("/groceries/search?searchTerm=decaf&sort=price", "filter[keyword]=decaf&"),
        ("/groceries/browse/drinks/coffee/c:1019", "filter[category]=1019&"),
    ],
)
def test_sainsburys_listings_are_asked_for_as_data(path, asks):
    assert asks in READER.profiles.for_url(SAINSBURYS).data_url(SAINSBURYS + path)


def sainsburys_row(name="beans", **more):
    return {
        "product_uid": "77",
        "name": name,
        "full_url": f"{SAINSBURYS}/shop/gb/groceries/product/details/{name}",
        "retail_price": {"price": 5},
        "is_available": True,
        "eans": ["5000000000012"],
    } | more


@pytest.mark.parametrize(
    ("promotion", "read"),
    [
        (
            {"is_nectar": True, "original_price": 7, "strap_line": "Buy 1 for 5"},
            "£7.00 | - | £5.00 nectar | - | in_stock",
        ),
        ({"is_nectar": False, "original_price": 7}, "£5.00 | £7.00 | - | - | in_stock"),
        (
            {"is_nectar": True, "original_price": 5, "strap_line": "Buy any 2 for £8"},
            "£5.00 | - | - | Buy any 2 for £8 | in_stock",
        ),
    ],
)
def test_sainsburys(promotion, read):
    body = json.dumps({"products": [sainsburys_row(promotions=[promotion])]}).encode()
    assert offer(f"{SAINSBURYS}/gol-ui/product/beans", body) == read


def test_pets_at_home_has_every_size_and_whole_pennies():
    sizes = [
        {
            "id": "1",
            "label": "2kg",
            "price": {"base": 9.99, "promotionBase": 7.4925},
            "isInStock": True,
        },
        {
            "id": "2",
            "label": "4kg",
            "price": {"base": 18, "promotionBase": None},
            "isInStock": False,
        },
    ]
    data = {"props": {"pageProps": {"baseProduct": {"name": "Kibble", "products": sizes}}}}
    body = html(script(data, 'id="__NEXT_DATA__" type="application/json"'))
    assert offer(f"{PETS}/product/1P", body) == "£7.49 | £9.99 | - | - | in_stock"
    large = READER.read(f"{PETS}/product/1P", body).products[0].variants[1]
    assert (large.title, str(large.price), large.availability) == ("4kg", "£18.00", "sold_out")
    assert offer(f"{PETS}/product/1P", body + b"<h1>Kibble 4kg</h1>").startswith("£18.00")


@pytest.mark.parametrize(
    ("url", "body", "read"),
    [
        (
            f"{TESCO}/groceries/en-GB/products/1",
            '<div class="product-details-tile"><p class="price-per-sellable-unit"><b class="value">'
            '6.00</b></p><b class="offer-text">£4.50 Clubcard Price</b></div>',
            "£6.00 | - | £4.50 clubcard | - | in_stock",
        ),
        (
            "https://groceries.asda.com/product/beans/1",
            '<b data-auto-id="pdp-price">£4.00</b><b data-auto-id="pdp-was-price">was £5.00</b>',
            "£4.00 | £5.00 | - | - | in_stock",
        ),
        (
            f"{MORRISONS}/products/beans/123",
            '<b data-test="product-price">£6.00</b><b data-test="offer">£5 - More Card Price</b>',
            "£6.00 | - | £5.00 my_morrisons | - | in_stock",
        ),
        (
            f"{BM}/products/beans-401234",
            '<p class="bm-product-price-card">Was £3.00 £2.49 or 2 for £4</p>',
            "£2.49 | £3.00 | - | 2 for £4 | in_stock",
        ),
        ("https://justforpets.co.uk/beans/", "", "£4.50 | - | - | - | in_stock"),
        (f"{PETS}/product/beans/P1", "", "£4.50 | - | - | - | in_stock"),
    ],
)
def test_reported_and_older_layouts(url, body, read):
    assert offer(url, html("<h1>Beans</h1>" + body + script(product_data("Beans", "4.50")))) == read


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("url", "scope", "name", "verified"),
    [
        (f"{AMAZON}/dp/B000000001", Scope.PRODUCT, "Amazon", True),
        (f"{AMAZON}/s?k=coffee+beans", Scope.SEARCH, "Amazon: coffee beans", True),
        (f"{TESCO}/shop/en-GB/browse/drinks/coffee/all", Scope.COLLECTION, "Tesco: coffee", True),
        ("https://www.asda.com/groceries/search/decaf", Scope.SEARCH, "Asda: decaf", False),
        (f"{MORRISONS}/search?q=decaf", Scope.SEARCH, "Morrisons: decaf", False),
        (f"{BM}/products/food/coffee", Scope.COLLECTION, "B&M: coffee", False),
        ("https://justforpetsonline.co.uk/p/3", Scope.PRODUCT, "Just for Pets", False),
    ],
)
async def test_adding_asks_nothing_of_the_retailer(retailer, url, scope, name, verified):
    source = await retailer.detect(url)
    assert (source.scope, source.name, source.currency) == (scope, name, "GBP")
    assert source.options.all_products == (scope is Scope.PRODUCT)
    assert source.options.alert_on_new == (scope is not Scope.SEARCH)
    assert (source.caution is None, retailer.asked) == (verified, [])


@pytest.mark.anyio
async def test_a_whole_supermarket_is_refused_and_other_shops_are_not_claimed(retailer):
    with pytest.raises(BadInput, match="a product, a category or a search"):
        await retailer.detect(TESCO)
    assert await retailer.detect("https://roaster.example") is None


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("status", "body"),
    [(200, html('<form action="/errors/validateCaptcha"></form>')), (403, html("No")), (401, b"")],
)
async def test_a_block_page_is_a_refusal(retailer, status, body):
    retailer.answer = lambda _: (status, body)
    with pytest.raises(Refused, match=r"^This shop refuses automated checks"):
        await retailer.scrape(f"{AMAZON}/dp/B000000001")
    assert len(retailer.asked) == 1
    assert READER.read(AMAZON, html('<input id="captchacharacters">')).kind is PageKind.BLOCKED


@pytest.mark.anyio
async def test_a_sainsburys_search_is_read_through_its_data_at_its_own_pace(retailer, clock):
    def answer(request):
        query = request.url.params
        name = query.get("filter[product_seo_url]", "").rpartition("/")[2]
        rows = [sainsburys_row(name or f"{query['filter[keyword]']}-{query['page_number']}")]
        return 200, json.dumps({"products": rows, "controls": {"page": {"last": 2}}}).encode()

    retailer.answer = answer
    snapshot = await retailer.scrape(f"{SAINSBURYS}/gol-ui/SearchResults/decaf")
    assert ([item.id for item in snapshot.items], snapshot.complete) == (
        ["decaf-1", "decaf-2"],
        True,
    )
    assert snapshot.items[0].url == f"{SAINSBURYS}/gol-ui/product/decaf-1"
    assert snapshot.items[0].variants[0].barcode == "5000000000012"
    assert len(retailer.asked) == 4
    assert sum(clock.slept) >= 3 * 2 * 0.6


@pytest.mark.anyio
async def test_offers_on_the_page_past_a_categorys_end_are_no_fault(retailer):
    def answer(request):
        if "/products/" in request.url.path:
            return 200, html("<h1>Beans</h1>" + script(product_data("Beans")))
        offers = html("<main><h1>Coffee</h1><p>Baskets from £1, £2 or £3</p></main>")
        return 200, offers if "page" in request.url.params else tesco_listing()

    retailer.answer = answer
    snapshot = await retailer.scrape(f"{TESCO}/shop/en-GB/browse/drinks/coffee/all")
    assert (snapshot.present, snapshot.complete, snapshot.problem) == ({"1", "2"}, True, None)


@pytest.mark.anyio
async def test_a_short_link_is_followed_as_the_retailers_own_address(retailer):
    moved = 301, b"", {"Location": f"{AMAZON}/Beans/dp/B000000001?ref=share"}
    retailer.answer = lambda request: moved if request.url.host == "short.example" else (200, b"")
    retailer.scraper = GenericScraper(Dictionaries())
    source = await retailer.detect("https://short.example/d/abc")
    assert (source.url, source.scraper) == (f"{AMAZON}/dp/B000000001", "retailer")


class Retailer:
    """The scraper, over a transport that answers in memory."""

    def __init__(self, clock):
        self.clock, self.asked, self.answer = clock, [], None
        self.fetcher = quick_fetcher(clock, transport=httpx.MockTransport(self._respond))
        self.scraper = RetailerScraper(Dictionaries())

    def _respond(self, request):
        status, body, headers = 404, b"", []
        if request.url.path != "/robots.txt":
            self.asked.append(request.url)
            status, body, *headers = self.answer(request)
        return httpx.Response(status, headers=dict(*headers), stream=httpx.ByteStream(body))

    async def detect(self, url):
        return await self.scraper.detect(url, self.fetcher.visit(url), None)

    async def scrape(self, url):
        job = ScrapeJob(await self.detect(url), self.fetcher.visit(url), self.clock())
        return await self.scraper.scrape(job)


@pytest.fixture
async def retailer(clock):
    built = Retailer(clock)
    yield built
    await built.fetcher.aclose()
