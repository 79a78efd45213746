"""Turns stored products into canonical artifacts."""

import hashlib
import re
import uuid
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import chain

from markdownify import markdownify

from coffeewidget import __version__
from coffeewidget.coffee.markup import plain_text
from coffeewidget.core.known import KnownProduct, KnownVariant
from coffeewidget.core.money import Money
from coffeewidget.core.products import CoffeeItem
from coffeewidget.core.purchases import Purchase
from coffeewidget.core.replies import SavedReply
from coffeewidget.core.shopper import Shopper
from coffeewidget.core.sources import Source
from coffeewidget.core.text import one_line
from coffeewidget.engine.export.buying import Mine, MyVariant
from coffeewidget.engine.export.schema import (
    Amount,
    Artifact,
    ArtifactPurchase,
    ArtifactVariant,
    Audit,
    Buying,
    BuyingVariant,
    LlmEnrichment,
    MyBag,
    Normalization,
    Product,
)
from coffeewidget.net.addresses import address_key, host_of
from coffeewidget.store.network import Replies
from coffeewidget.store.store import Store

_JSON_ID = re.compile(rb'"id": ?"?([\w-]{1,64})')


def artifacts(store: Store, shopper: Shopper, now: datetime) -> Iterator[Artifact]:
    """For each product that is listed, was bought, or lies in a basket."""
    mine = Mine(store, shopper)
    free_shipping = store.baskets.free_shipping()
    in_baskets = store.baskets.quantities()
    purchases: dict[int | None, list[Purchase]] = {}
    for purchase in store.purchases.all():
        purchases.setdefault(purchase.product_id, []).append(purchase)
    for source in store.sources.all():
        replies = _replies_by_product(store.replies(source.id))
        read_at = store.browse.read_times(source.id)
        for _, known in store.browse.products(
            store.browse.ever_listed(source.id), descriptions=True
        ):
            bought = purchases.pop(known.id, [])
            if known.removed and not bought and all(v.id not in in_baskets for v in known.variants):
                continue
            item = known.item
            buying = _buying(mine, known, source.name, free_shipping.get(source.id), bought)
            reply = replies.get(item.id) or replies.get(address_key(item.url or source.url))
            yield _artifact(source, known, buying, read_at.get(known.id, now), reply, now)
    for purchase in chain.from_iterable(purchases.values()):
        yield _remembered(mine, purchase, now)


def _remembered(mine: Mine, purchase: Purchase, now: datetime) -> Artifact:
    """Of a coffee whose roaster was removed, there is only the purchase's own copy."""
    item = CoffeeItem("", purchase.title, purchase.url, (), profile=purchase.profile)
    known = KnownProduct(item=item, removed=True)
    buying = _buying(mine, known, purchase.roaster, None, [purchase])
    artifact = _artifact(Source(purchase.url, ""), known, buying, purchase.at, None, now)
    identity = f"purchase {purchase.id} {purchase.at.isoformat()}"
    return artifact.model_copy(update={"audit": _audit(identity, None, now)})


def _artifact(
    source: Source,
    known: KnownProduct,
    buying: Buying,
    read_at: datetime,
    reply: SavedReply | None,
    now: datetime,
) -> Artifact:
    product = _product(known)
    digest = hashlib.sha256(product.model_dump_json().encode()).hexdigest()
    return Artifact(
        source=source.scraper,
        roaster_domain=host_of(source.url),
        scraped_at=read_at,
        product=product,
        normalization=_normalization(known.item, product, digest),
        audit=_audit(f"{source.url} {digest}", reply, now),
        buying=buying,
    )


def _replies_by_product(replies: Replies) -> dict[str, SavedReply]:
    """By the page's address, and by each id in a platform's JSON."""
    found = {}
    for reply in replies.each():
        head = found[address_key(reply.head.final_url)] = reply.head
        if "html" not in head.headers.get("content-type", ""):
            ids = _JSON_ID.findall(reply.body())
            found |= dict.fromkeys((key.decode() for key in ids), head)
    return found


def _product(known: KnownProduct) -> Product:
    item = known.item
    return Product(
        platform_product_id=item.id,
        title=item.title,
        handle=item.handle,
        description_html=item.description_html,
        description_md=_markdown(item.description_html),
        source_url=item.url,
        product_type=_text(item.product_type) or None,
        tags=[*map(_text, item.tags)],
        images=[*map(_text, item.images)],
        variants=[_variant(variant) for variant in known.variants if not variant.removed],
    )


def _variant(known: KnownVariant) -> ArtifactVariant:
    variant = known.variant
    return ArtifactVariant(
        platform_variant_id=variant.id,
        title=variant.title or None,
        sku=variant.sku,
        barcode=variant.barcode,
        price=variant.price.amount if variant.price else None,
        was_price=variant.was_price.amount if variant.was_price else None,
        loyalty_price=variant.loyalty_price.amount if variant.loyalty_price else None,
        currency=variant.price.currency if variant.price else None,
        availability=known.availability,
        weight_g=variant.weight_g,
        grind=variant.grind,
        options={_text(name): _text(value) for name, value in variant.options},
    )


def _normalization(item: CoffeeItem, product: Product, digest: str) -> Normalization:
    profile = item.profile
    default = next(iter(product.variants), None)
    supplied = [name for name, origin in item.provenance if "firecrawl" in origin.lower()]
    return Normalization(
        is_coffee=item.is_coffee is not False,
        content_hash=digest,
        raw_payload_hash=item.raw_hash or None,
        parsing_warnings=list(item.warnings),
        name_clean=one_line(plain_text(item.title)),
        description_clean=plain_text(item.description_html),
        tags_clean=sorted({one_line(tag).casefold() for tag in item.tags} - {""}),
        roast=profile.roast,
        process=profile.process,
        varieties=list(profile.varieties),
        region=profile.region,
        country=next(iter(profile.countries), None),
        countries=list(profile.countries),
        altitude_m=profile.altitude_m,
        default_weight_g=default.weight_g if default else None,
        default_grind=default.grind if default else None,
        llm_enrichment=LlmEnrichment(provider="firecrawl", supplied=supplied)
        if item.llm_enriched
        else None,
        llm_confidence=item.llm_confidence if item.llm_enriched else None,
        producers=[*map(_text, profile.producers)],
        tasting_notes=[*map(_text, profile.notes)],
    )


def _buying(
    mine: Mine,
    product: KnownProduct,
    roaster: str,
    free_shipping: Money | None,
    purchases: Sequence[Purchase],
) -> Buying:
    shopper = mine.shopper
    bag = shopper.bag
    return Buying(
        roaster=roaster,
        listed=not product.removed,
        my_bag=MyBag(grind=bag.grind, min_weight_g=bag.least_g, max_weight_g=bag.most_g),
        home_currency=shopper.home_currency,
        rates_date=shopper.rates.day if shopper.rates else None,
        free_shipping=_amount(free_shipping),
        variants=[_buying_variant(variant) for variant in mine.variants(product)],
        purchases=[_purchase(purchase) for purchase in purchases],
    )


def _buying_variant(mine: MyVariant) -> BuyingVariant:
    return BuyingVariant(
        platform_variant_id=mine.known.variant.id,
        title=mine.known.variant.title or None,
        fits_my_bag=mine.fits_bag,
        lowest_price=_amount(mine.lowest_price),
        home_price=_amount(mine.home_price),
        starred=mine.star is not None,
        target=_amount(mine.target),
        basket_quantity=mine.in_basket,
    )


def _purchase(purchase: Purchase) -> ArtifactPurchase:
    return ArtifactPurchase(
        at=purchase.at,
        title=purchase.title,
        size=purchase.size or None,
        weight_g=purchase.weight_g,
        price=_amount(purchase.price),
        thumb=purchase.thumb,
        note=purchase.note,
    )


def _amount(price: Money | None) -> Amount | None:
    return Amount(amount=price.amount, currency=price.currency) if price else None


def _audit(identity: str, reply: SavedReply | None, now: datetime) -> Audit:
    return Audit(
        artifact_id=str(uuid.uuid5(uuid.NAMESPACE_URL, identity)),
        created_at=now,
        collected_by="coffeewidget",
        collector_version=__version__,
        response_status=reply.status if reply else None,
        response_time_ms=round(reply.seconds * 1000) if reply else None,
        response_size_bytes=reply.size if reply else None,
    )


def _markdown(html: str) -> str:
    try:
        return str(markdownify(html, heading_style="ATX")).strip()
    except RecursionError:
        return plain_text(html)


def _text(text: str) -> str:
    """Without half surrogate pairs, which JSON can carry and UTF-8 cannot."""
    return text.encode(errors="replace").decode()
