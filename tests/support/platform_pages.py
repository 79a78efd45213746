"""One coffee, as each platform embeds it: 250g reduced from €20 to €18, and 1kg sold out at €54."""

import json
from html import escape

from tests.support.pages import BUY, TITLE, product_page, script

_EURO = '<meta property="og:price:currency" content="EUR">'
_SIZES = ((11, "250g", 18, 20, True), (12, "1kg", 54, 54, False))


def _quoted(data):
    return escape(json.dumps(data))


def shopify_analytics():
    variants = [{"id": n, "price": now * 100, "public_title": size} for n, size, now, *_ in _SIZES]
    meta = {"product": {"id": 7, "variants": variants}, "page": {"pageType": "product"}}
    return f'<script>Shopify.currency = {{"active":"EUR"}}; var meta = {json.dumps(meta)};</script>'


# fmt: off
SHOPIFY = {
    "id": 7, "title": TITLE, "handle": "kiambu", "vendor": "Hill", "type": "Coffee",
    "tags": ["Kenya"], "options": ["Size"], "images": ["//cdn.example/k.jpg"],
    "variants": [
        {"id": n, "title": size, "option1": size, "price": now * 100,
         "compare_at_price": was * 100, "available": stocked}
        for n, size, now, was, stocked in _SIZES
    ],
}
_WOOCOMMERCE = [
    {"variation_id": n, "display_price": now, "display_regular_price": was, "is_in_stock": stocked,
     "attributes": {"attribute_pa_size": size.replace("1k", "1-k"), "attribute_grind": ""}}
    for n, size, now, was, stocked in reversed(_SIZES)
]
_SQUARESPACE = {"item": {"title": TITLE}, "product": {"variants": [
    {"id": str(n), "attributes": {"Size": size}, "onSale": now < was,
     "price": {"currencyCode": "EUR", "value": was * 100, "decimalValue": f"{was}.00"},
     "salePrice": {"currencyCode": "EUR", "value": now * 100, "decimalValue": f"{now}.00"},
     "stock": {"unlimited": stocked, "quantity": 0}}
    for n, size, now, was, stocked in _SIZES
]}}
SQUARESPACE_ITEMS = {"items": [
    {"title": TITLE, "fullUrl": "/shop/p/kiambu", "categories": ["Filter"], "structuredContent": {
        "variants": [
            {"id": str(n), "attributes": {"Size": size}, "price": now * 100, "unlimited": False,
             "priceMoney": {"currency": "NZD", "value": f"{now}.00"}, "qtyInStock": 3 * stocked}
            for n, size, now, _, stocked in _SIZES
        ]}},
    {"title": "A blog post", "fullUrl": "/news/1"},
]}
_WIX = {"appsWarmupData": {"stores": {
    "gallery": {"list": [{"name": "Huila", "urlPart": "huila", "price": 9}]},
    "productPage": {"catalog": {"product": {
        "name": TITLE, "urlPart": "kiambu", "price": 20, "currency": "EUR", "isInStock": True,
        "options": [{"title": "Size",
                     "selections": [{"id": n, "value": s} for n, s, *_ in _SIZES]}],
        "productItems": [
            {"id": str(n), "optionsSelections": [n], "price": was,
             "comparePrice": now * (now < was),
             "inventory": {"status": "in_stock" if stocked else "out_of_stock", "quantity": 0}}
            for n, _, now, was, stocked in _SIZES
        ]}}},
}}}
_BIGCOMMERCE = {"product_attributes": {
    "instock": True, "purchasable": True, "in_stock_attributes": [11],
    "price": {"with_tax": {"value": 18, "currency": "EUR"}, "without_tax": {"value": 15},
              "non_sale_price_with_tax": {"value": 20, "currency": "EUR"}},
}}
_MAGENTO = {
    "attributes": {"5": {"label": "Size", "options": [
        {"id": size, "label": size, "products": [str(n)] * stocked}
        for n, size, _, _, stocked in _SIZES
    ]}},
    "optionPrices": {
        str(n): {"finalPrice": {"amount": now}, "oldPrice": {"amount": was}}
        for n, _, now, was, _ in _SIZES
    },
    "productId": "7", "index": {str(n): {"5": size} for n, size, *_ in _SIZES},
}
_PRESTASHOP = {
    "name": TITLE, "price_amount": 18, "price_without_reduction": 20, "has_discount": True,
    "quantity": 4, "availability": "available",
    "attributes": {"1": {"group": "Size", "name": "250g"}},
}
_NEXT = {"props": {"pageProps": {
    "related": [{"title": "Huila", "handle": "huila", "price": 9}],
    "product": {"title": TITLE, "handle": "kiambu", "variants": {"edges": [
        {"node": {"id": f"gid://shop/Variant/{n}", "title": size, "availableForSale": stocked,
                  "price": {"amount": f"{now}.0", "currencyCode": "EUR"},
                  "compareAtPrice": {"amount": f"{was}.0", "currencyCode": "EUR"}}}
        for n, size, now, was, stocked in _SIZES
    ]}},
}}}
# fmt: on


def _woocommerce(data):
    form = (
        f'<p class="price">€18 – €54</p><form data-product_id="7" '
        f'data-product_variations="{_quoted(data)}"><select name="attribute_pa_size">'
        '<option value="1-kg">1kg</option><option value="250g">250g</option></select></form>'
    )
    return product_page(form, body_class="woocommerce single-product postid-7")


def _bigcommerce(data):
    choices = "".join(
        f'<label data-product-attribute-value="{n}">{s}</label>' for n, s, *_ in _SIZES
    )
    content = f'<div data-product-attribute="set-rectangle">{choices}</div>'
    return product_page(content, f"<script>var BCData = {json.dumps(data)};</script>")


def _magento(data):
    form = '<form id="product_addtocart_form"><input type="hidden" name="product" value="7"></form>'
    return product_page(
        form + script({"*": {"spConfig": data}}, 'type="text/x-magento-init"'), _EURO
    )


def _prestashop(data):
    sizes = '<select data-product-attribute="1"><option>250g</option><option>1kg</option></select>'
    return product_page(
        f'{sizes}<div id="product-details" data-product="{_quoted(data)}"></div>', _EURO
    )


def _squarespace(data):
    return product_page(head=f"<script>Static.SQUARESPACE_CONTEXT = {json.dumps(data)};</script>")


# Each platform's data, and how it gets into a page.
PLATFORMS = {
    "Shopify": (SHOPIFY, lambda data: product_page(BUY, shopify_analytics() + script(data, ""))),
    "WooCommerce": (_WOOCOMMERCE, _woocommerce),
    "Squarespace": (_SQUARESPACE, _squarespace),
    "Wix": (_WIX, lambda data: product_page(head=script(data, 'id="wix-warmup-data"'))),
    "BigCommerce": (_BIGCOMMERCE, _bigcommerce),
    "Magento": (_MAGENTO, _magento),
    "PrestaShop": (_PRESTASHOP, _prestashop),
    "Next.js": (_NEXT, lambda data: product_page(head=script(data, 'id="__NEXT_DATA__"'))),
}
