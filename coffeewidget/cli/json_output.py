"""The JSON that commands print. Its keys are public: add to them, and never change one."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import datetime
from typing import Any

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.events import Delivery, StockChangeEvent
from coffeewidget.core.known import KnownVariant, PastPrice
from coffeewidget.core.lows import lowest_price
from coffeewidget.core.matching import Comparison, Offer
from coffeewidget.core.money import Money
from coffeewidget.core.products import CoffeeItem, Review, StockStatus, Variant, unit_price
from coffeewidget.core.shopper import Shopper
from coffeewidget.core.sources import Run, Source

Json = dict[str, Any]


def source_json(source: Source) -> Json:
    health = source.health
    options = source.options
    return {
        "id": str(source.id),
        **_picked(source, "url name scraper scope currency caution"),
        **_picked(health, "status error error_code warning failures"),
        **_picked(health, "last_check last_success next_due watch_until"),
        **_picked(options, "action schedule full_schedule market all_products alert_on_new"),
        **_picked(options, "muted obey_robots concurrency firecrawl"),
    }


def run_json(run: Run) -> Json:
    return _picked(run, "started_at kind outcome seconds requests bytes products detail")


def event_json(event: StockChangeEvent) -> Json:
    price = event.new_price or event.old_price
    return {
        "id": str(event.id) if event.id else None,
        "kind": event.kind,
        "alert": event.verdict.alert,
        "title": event.title,
        "variant": event.variant_title,
        **_picked(event, "url old_price new_price"),
        "currency": price.currency if price else None,
        "reference_price": _plain(event.reference),
        "reason": event.verdict.reason,
        **_picked(event, "detail at"),
        "roaster": event.roaster or None,
        "product_id": event.product_key,
        "variant_id": event.variant_key,
        "delivered": event.delivery is Delivery.DELIVERED,
    }


def product_json(item: CoffeeItem, variants: Sequence[Variant] | None = None) -> Json:
    variants = variants or item.variants
    prices = [variant.price for variant in variants if variant.price]
    return {
        **_picked(item, "id title url"),
        "sku": item.sku or variants[0].sku,
        "is_coffee": item.is_coffee is not False,
        "wholesale": item.wholesale,
        "price": _plain(variants[0].price),
        "currency": prices[0].currency if prices else None,
        "availability": StockStatus.best(variant.availability for variant in variants),
        **_picked(item, "rating review_count"),
        "reviews": [*map(_review_json, item.reviews)],
        "variants": [*map(_variant_json, variants)],
        "profile": _picked(
            item.profile,
            "countries region producers process roast varieties altitude_m notes decaf blend brew",
        ),
        "warnings": item.warnings,
        "provenance": dict(item.provenance),
    }


def stored_product_json(
    item: CoffeeItem,
    variants: Sequence[KnownVariant],
    past: Mapping[int, Sequence[PastPrice]],
    shopper: Shopper,
) -> Json:
    """With what only the store knows of each variant."""
    row = product_json(item, [known.as_it_stands for known in variants])
    for known, variant in zip(variants, row["variants"], strict=False):
        variant["home_price"] = _plain(shopper.at_home(known.variant.price))
        variant["lowest_price"] = _plain(lowest_price(known, past[known.id]))
    return row


def conversion_json(shopper: Shopper) -> Json:
    day = shopper.rates.day.isoformat() if shopper.rates else None
    return {"home_currency": shopper.home_currency, "rates_date": day}


def comparison_json(comparison: Comparison) -> Json:
    lowest, average = comparison.unit_prices() or (None, None)
    return _offer_json(comparison.own) | {
        "lowest_unit_price": _plain(lowest),
        "average_unit_price": _plain(average),
        "others": [*map(_offer_json, comparison.others)],
    }


def rule_json(rule: Rule) -> Json:
    values = {name: _plain(getattr(rule, name)) for name in asdict(rule)}
    limit = rule.max_price or rule.max_unit_price
    return values | {
        "id": str(rule.id),
        "words": rule.words and rule.words.typed,
        "min_drop_percent": None if rule.min_drop_percent is None else str(rule.min_drop_percent),
        "currency": limit.currency if limit else None,
    }


def _variant_json(variant: Variant) -> Json:
    return {
        "id": variant.id,
        "title": variant.title or None,
        **_picked(variant, "price was_price loyalty_price loyalty_scheme multibuy availability"),
        **_picked(variant, "weight_g grind sku barcode url"),
        "price_per_100g": _plain(unit_price(variant.price, variant.weight_g)),
    }


def _offer_json(offer: Offer) -> Json:
    return {
        "ref": str(offer.product_id),
        **_picked(offer, "roaster title url price unit_price buyable"),
        "variant": offer.variant_title or None,
        "currency": offer.price.currency if offer.price else None,
        **(_picked(offer.match, "likeness score reason") if offer.match else {}),
    }


def _review_json(review: Review) -> Json:
    date = review.written_on.isoformat() if review.written_on else None
    return _picked(review, "id rating author title text verified helpful_votes") | {"date": date}


def _picked(value: object, names: str) -> Json:
    return {name: _plain(getattr(value, name)) for name in names.split()}


def _plain(value: object) -> object:
    if isinstance(value, Money):
        return str(value.amount)
    return value.isoformat(timespec="seconds") if isinstance(value, datetime) else value
