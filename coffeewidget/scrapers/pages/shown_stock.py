"""What the buttons and labels near the heading say about stock."""

import re
from dataclasses import dataclass, replace

from selectolax.lexbor import LexborNode

from coffeewidget.core.products import StockStatus
from coffeewidget.scrapers.pages.document import Document, text_of
from coffeewidget.scrapers.pages.neighbours import Neighbours
from coffeewidget.scrapers.pages.phrases import Meaning, Phrases
from coffeewidget.scrapers.pages.region import Region, marks
from coffeewidget.scrapers.pages.visibility import hidden_by_style_block

_LABEL_REACH = 70  # lines from the heading
_LABEL_CHARS = 110
_BUY_MARKS = re.compile(
    r"add-?(?:to|2)?-?(?:cart|basket|bag)|buy-?(?:now|button|btn)|btn-(?:buy|cart)"
)
_CHOICE_MARKS = re.compile(
    r"swatch|variant-(?:input|option|picker)|size|option-(?:value|item)|legend"
)
_STOCK_MARKS = re.compile("stock|avail|inventory")
_DISABLED_MARKS = re.compile(r"(?:^|[ -])disabled(?: |$)")


@dataclass(frozen=True, slots=True)
class ShownStock:
    button: StockStatus = StockStatus.UNKNOWN  # the buy button's own word
    label: StockStatus | None = None  # unknown where labels disagree
    label_is_stock_line: bool = False  # as against a badge, which themes keep ready but unseen
    label_place: int = _LABEL_REACH
    buttons: int = 0  # usable or not, and outside other products' cards

    @property
    def has_button(self) -> bool:
        return self.buttons > 0

    @property
    def status(self) -> StockStatus:
        if self.button is StockStatus.UNKNOWN:
            return self.label or StockStatus.UNKNOWN
        if self.button is StockStatus.IN_STOCK and self.label is StockStatus.PREORDER:
            return self.label
        if self.button.buyable and self.label is StockStatus.SOLD_OUT and self.label_is_stock_line:
            return StockStatus.UNKNOWN
        return self.button


def read_shown_stock(
    document: Document, region: Region, neighbours: Neighbours, phrases: Phrases
) -> ShownStock:
    buttons = []
    for place, node in region.controls[:250]:
        status = _button_status(node, phrases) if place >= -12 else None
        if (
            status
            and not neighbours.hold(node)
            and not hidden_by_style_block(node, document.styles)
        ):
            buttons.append((place, status))
    first = next((place for place, _ in buttons if place >= 0), 0)
    said = [status for place, status in buttons if place <= first + 12]
    button = StockStatus.best(said)
    if said[:1] == [StockStatus.PREORDER]:
        button = StockStatus.PREORDER
    label = _label(document, region, neighbours, phrases, max(_LABEL_REACH, first + 8))
    return replace(label, button=button, buttons=len(buttons))


def _button_status(node: LexborNode, phrases: Phrases) -> StockStatus | None:
    """None for what is no buy button."""
    given = node.attributes
    if node.tag == "select" or (
        node.tag == "input"
        and (given.get("type") or "").lower() not in ("submit", "button", "image")
    ):
        return None
    text = text_of(node) or given.get("value") or given.get("alt") or given.get("aria-label") or ""
    if len(text) > _LABEL_CHARS:
        return None
    names = f"{marks(node)} {(given.get('name') or '').lower().replace('_', '-')}"
    said = phrases.meanings(text)
    is_marked = bool(_BUY_MARKS.search(names)) or given.get("name") == "add"
    if node.tag == "a" and not (is_marked or Meaning.BUY in said or re.search("btn|button", names)):
        return None
    if _CHOICE_MARKS.search(names) and not is_marked and Meaning.BUY not in said:
        return None
    disabled = "disabled" in given or given.get("aria-disabled") == "true"
    disabled = disabled or bool(_DISABLED_MARKS.search(names))
    if Meaning.SOLD_OUT in said and (disabled or Meaning.BUY not in said):
        return StockStatus.SOLD_OUT if is_marked or not re.search(r"\d", text) else None
    if Meaning.PREORDER in said and not disabled:
        return StockStatus.PREORDER
    if Meaning.NOTIFY in said or not (Meaning.BUY in said or is_marked):
        return None
    # A button may be disabled only until a size is chosen.
    return StockStatus.UNKNOWN if disabled else StockStatus.IN_STOCK


def _label(
    document: Document, region: Region, neighbours: Neighbours, phrases: Phrases, reach: int
) -> ShownStock:
    found: list[ShownStock] = []
    invites_waiting = False
    for line in region.lines:
        if line.place > reach:
            break
        if line.place < -8 or len(line.text) > _LABEL_CHARS * 2 or line.text.endswith("?"):
            continue
        whole = [(line.text, line.nodes[0])] if len(line.nodes) > 1 else []
        for text, node in (*whole, *line.pieces()):
            said = phrases.meanings(text) if len(text) <= _LABEL_CHARS else set()
            status = phrases.stock_status(text) if said - {Meaning.BUY} else StockStatus.UNKNOWN
            if status is StockStatus.UNKNOWN:
                continue
            ancestry = list(region.ancestry(node, 3))
            names = " ".join(f"{each.tag}! {marks(each)}" for each in ancestry)
            if "label!" in names or _CHOICE_MARKS.search(names) or neighbours.hold(node):
                break
            if any(hidden_by_style_block(each, document.styles) for each in ancestry):
                break
            if Meaning.NOTIFY in said and Meaning.SOLD_OUT not in said:
                invites_waiting = True
            elif "button!" not in names:
                is_badge = "badge" in names or "ribbon" in names
                is_stock_line = bool(_STOCK_MARKS.search(names)) and not is_badge
                found.append(ShownStock(StockStatus.UNKNOWN, status, is_stock_line, line.place))
            break
    if not found:
        return ShownStock(label=StockStatus.SOLD_OUT if invites_waiting else None)
    found = [each for each in found if each.label_is_stock_line] or found
    agree = len({each.label is StockStatus.SOLD_OUT for each in found}) == 1
    return found[0] if agree else ShownStock(label=StockStatus.UNKNOWN)
