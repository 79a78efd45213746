"""The canonical artifact that `export` writes. Its schema is public: add to it, never change it."""

from datetime import date, datetime
from decimal import Decimal
from typing import Literal

from pydantic import BaseModel, Field

from coffeewidget.core.products import Grind, Process, Roast, StockStatus


class ArtifactVariant(BaseModel):
    platform_variant_id: str
    title: str | None
    sku: str | None
    barcode: str | None
    price: Decimal | None = Field(description="What anyone pays")
    was_price: Decimal | None
    loyalty_price: Decimal | None
    currency: str | None = Field(description="ISO 4217")
    availability: StockStatus
    weight_g: int | None = Field(description="Net weight of the whole pack")
    grind: Grind | None
    options: dict[str, str]


class Product(BaseModel):
    platform_product_id: str
    title: str
    handle: str | None
    description_html: str = Field(description="As the shop sent it, and not to be trusted")
    description_md: str
    source_url: str
    product_type: str | None
    tags: list[str]
    images: list[str]
    variants: list[ArtifactVariant]


class LlmEnrichment(BaseModel):
    provider: Literal["firecrawl"]
    supplied: list[str] = Field(description="The values that its model read off the page")


class Normalization(BaseModel):
    is_coffee: bool
    content_hash: str = Field(description="SHA-256 of `product` as JSON")
    raw_payload_hash: str | None = Field(description="Of what the shop sent, less volatile parts")
    parsing_warnings: list[str]
    name_clean: str
    description_clean: str = Field(description="Plain text")
    tags_clean: list[str]
    roast: Roast | None
    process: Process | None
    varieties: list[str]
    region: str | None
    country: str | None = Field(description="The first of `countries`")
    countries: list[str]
    altitude_m: tuple[int, int] | None = Field(description="Lowest and highest")
    default_weight_g: int | None
    default_grind: Grind | None
    llm_enrichment: LlmEnrichment | None
    llm_confidence: float | None
    producers: list[str] = []
    tasting_notes: list[str] = []


class Audit(BaseModel):
    """The response is the one that last held the product; null once it is no longer kept."""

    artifact_id: str = Field(description="The same for as long as the product is")
    created_at: datetime
    collected_by: str
    collector_version: str
    response_status: int | None
    response_time_ms: int | None
    response_size_bytes: int | None


class Amount(BaseModel):
    amount: Decimal
    currency: str | None = Field(description="ISO 4217")


class MyBag(BaseModel):
    """What is null is anything."""

    grind: Grind | None
    min_weight_g: int | None
    max_weight_g: int | None


class BuyingVariant(BaseModel):
    platform_variant_id: str
    title: str | None
    fits_my_bag: bool
    lowest_price: Amount | None = Field(description="That could be paid since it was first seen")
    home_price: Amount | None = Field(description="Approximate if converted; see `rates_date`")
    starred: bool
    target: Amount | None
    basket_quantity: int


class ArtifactPurchase(BaseModel):
    at: datetime
    title: str = Field(description="The coffee's, at that time")
    size: str | None
    weight_g: int | None
    price: Amount | None
    thumb: Literal["up", "down"] | None
    note: str = Field(description="The user's own, as plain text")


class Buying(BaseModel):
    """What the user has said and chosen."""

    roaster: str = Field(description="Its name")
    listed: bool = Field(description="False for what is only here as bought, or in a basket")
    my_bag: MyBag
    home_currency: str | None
    rates_date: date | None = Field(description="Of the European Central Bank's rates")
    free_shipping: Amount | None = Field(description="At this roaster, from this total on")
    variants: list[BuyingVariant]
    purchases: list[ArtifactPurchase] = Field(description="The latest first")


class Artifact(BaseModel):
    """One product of one source."""

    source: str = Field(description="The scraper that read it; empty once its roaster is removed")
    roaster_domain: str
    scraped_at: datetime = Field(description="When these values were read")
    product: Product
    normalization: Normalization
    audit: Audit
    buying: Buying | None = Field(default=None, description="Absent from release 1's documents")
