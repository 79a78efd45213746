"""How much a shop may send, so that no reply holds up the other shops or fills the memory."""

from coffeewidget.core.errors import TooLarge

# One product. Past these it is refused, since a part of it would alert wrongly.
MAX_NAME = 1_000  # characters of a title, an option or a code; Shopify allows 255
MAX_VARIANTS = 2_500  # and entries in any other list; Shopify allows 2,048
MAX_OPTIONS = 50  # of one variant
MAX_ADDRESS = 10_000
# Past these the rest is left out, with a warning.
MAX_DESCRIPTION = 200_000
MAX_TAGS = 500  # and labelled facts
MAX_FACT = 20_000
MAX_PICTURES = 100

# One reply. Platforms are asked for 250 products at most.
MAX_JSON_VALUES = 1_500_000
MAX_REPLY_PRODUCTS = 2_500
MAX_REPLY_VARIANTS = 40_000

# One reading of a source.
MAX_SOURCE_VARIANTS = 250_000
MAX_SOURCE_CHARACTERS = 150_000_000


def too_much(subject: str, limit: str) -> TooLarge:
    return TooLarge(f"{subject} over {limit}, which is too much to read; follow a part of it.")


def refuse_crowded_json(text: bytes | str) -> None:
    """Before it is parsed: two characters of JSON can take seventy bytes of memory."""
    if len(text) <= MAX_JSON_VALUES:
        return
    values = sum(map(text.count, ",[{") if isinstance(text, str) else map(text.count, b",[{"))
    if values > MAX_JSON_VALUES:
        raise too_much("The shop's reply has", f"{MAX_JSON_VALUES:,} values")


def refuse_long_listing(products: int) -> None:
    if products > MAX_REPLY_PRODUCTS:
        raise too_much("The shop's reply has", f"{MAX_REPLY_PRODUCTS:,} products")
