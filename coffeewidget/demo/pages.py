"""A loopback shop's pages, for a browser or a crawler."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape

from coffeewidget.core.money import Money
from coffeewidget.demo.catalogue import Bag, Item, decimal
from coffeewidget.demo.server import Response

_STYLE = (
    "body{font:17px/1.5 system-ui,sans-serif;max-width:46rem;margin:2rem auto;padding:0 1rem;"
    "color:#2b2019;background:#faf6f0}a{color:#8a4b1f}img{border-radius:12px}"
    "aside{background:#ffe9b8;padding:.7rem 1rem;border-radius:8px}ul{padding:0}"
    "li{list-style:none;margin:.6rem 0}li img{width:56px;float:left;margin-right:1rem}"
    "h3{margin:0}select,button{font:inherit;padding:.3rem .7rem}"
)


def page(title: str, body: str, status: int = 200, head: str = "") -> Response:
    text = (
        f'<!doctype html><html lang="en"><head><meta charset="utf-8"><title>{escape(title)}</title>'
        f"<style>{_STYLE}</style>{head}</head><body>{body}</body></html>"
    )
    return Response(status, text.encode())


def not_found() -> Response:
    return page("Not found", "<h1>Page not found</h1>", 404)


@dataclass(frozen=True)
class Storefront:
    url: str
    name: str
    currency: str
    notice: str = ""  # shown at the top of every page
    head: str = ""
    product_path: str = "/products/"

    def listing(self, items: Iterable[Item]) -> Response:
        cards = "".join(
            f'<li class="product-card"><a href="{self.product_path}{item.handle}">'
            f"{_picture(item)}<h3>{escape(item.title)}</h3></a>"
            f'<span class="price">from {self._price(min(bag.cents for bag in item.bags))}</span>'
            "</li>"
            for item in items
        )
        return self._page(self.name, f'<h1>Coffee</h1><ul class="products">{cards}</ul>')

    def product(self, item: Item, variant: str = "") -> Response:
        shown = next((bag for bag in item.bags if str(bag.id) == variant), item.bags[0])
        url = f"{self.url}{self.product_path}{item.handle}"
        data = {
            "@context": "https://schema.org",
            "@type": "Product",
            "name": item.title,
            "url": url,
            "category": item.category,
            "description": item.description,
            "offers": [self._offer(url, bag) for bag in item.bags],
        }
        options = "".join(
            f'<option value="{bag.id}"{" selected" * (bag is shown)}>{escape(bag.title)}</option>'
            for bag in item.bags
        )
        was = f" <del>{self._price(shown.was_cents)}</del>" if shown.was_cents else ""
        button = "Add to cart" if any(bag.available for bag in item.bags) else "Sold out"
        script = json.dumps(data).replace("<", "\\u003c")
        return self._page(
            item.title,
            f"{_picture(item)}<h1>{escape(item.title)}</h1>"
            f'<p><span class="price">{self._price(shown.cents)}</span>{was}</p>'
            f'<form action="/cart/add"><select name="id">{options}</select> '
            f"<button>{button}</button></form>{item.description}"
            f'<script type="application/ld+json">{script}</script>',
        )

    def cart(self, lines: Sequence[tuple[Item, Bag, int]]) -> Response:
        """Each line with its quantity."""
        if not lines:
            return self._page("Cart", "<h1>Your cart is empty</h1>")
        rows = "".join(
            f"<li>{_picture(item)}<h3>{escape(item.title)}</h3>"
            f"{quantity} × {escape(bag.title)}: {self._price(quantity * bag.cents)}</li>"
            for item, bag, quantity in lines
        )
        total = self._price(sum(quantity * bag.cents for _, bag, quantity in lines))
        return self._page(
            "Cart",
            f"<h1>Your cart</h1><ul>{rows}</ul><h2>Total: {total}</h2>"
            "<p>There is no checkout: nothing is for sale here.</p>",
        )

    def _page(self, title: str, main: str) -> Response:
        notice = f"<aside>{escape(self.notice)}</aside>" if self.notice else ""
        header = f'<header><p><a href="/">{escape(self.name)}</a></p></header>'
        head = f'<meta property="og:site_name" content="{escape(self.name)}">{self.head}'
        return page(title, f"{notice}{header}<main>{main}</main>", head=head)

    def _price(self, cents: int) -> str:
        return str(Money.of(decimal(cents), self.currency) or "")

    def _offer(self, url: str, bag: Bag) -> dict[str, object]:
        offer: dict[str, object] = {
            "@type": "Offer",
            "name": bag.title,
            "sku": f"SKU{bag.id}",
            "url": f"{url}?variant={bag.id}",
            "price": decimal(bag.cents),
            "priceCurrency": self.currency,
            "availability": "https://schema.org/" + ("InStock" if bag.available else "OutOfStock"),
        }
        if bag.was_cents:
            offer["priceSpecification"] = {
                "priceType": "https://schema.org/StrikethroughPrice",
                "price": decimal(bag.was_cents),
                "priceCurrency": self.currency,
            }
        return offer


def _picture(item: Item) -> str:
    return f'<img src="/cdn/shop/{item.handle}.png" alt="">' if item.colour else ""
