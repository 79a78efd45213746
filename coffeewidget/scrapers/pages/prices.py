"""Prices in text, as any locale writes them."""

import re
from decimal import Decimal
from typing import NamedTuple

from coffeewidget.core.money import Money
from coffeewidget.core.text import plain_forms
from coffeewidget.scrapers.pages.currencies import CODES, SIGNS, currency_of_sign

MAX_TEXT_CHARS = 2_000

_THREE_DECIMALS = frozenset({"KWD", "BHD", "OMR", "JOD", "TND"})
# "5,000 ft" and "TRY 3 COFFEES" are no prices, unless the page uses that currency or gives cents.
_ALSO_WORDS = frozenset(
    {"r", "fr", "ft", "din", "kn", "tk", "try", "pen", "gel", "mad", "rub", "cop"}
)
_NUMBER = re.compile(
    r"(?<![\d.,])(?:\d{1,3}(?:[ '’]\d{3}(?!\d)){1,3}(?:[.,]\d{1,2}(?!\d))?"
    r"|\d{1,12}(?:[.,]\d{1,6}){0,4}|\.\d\d)(?!\d)"
    r"|(?<=[^\W\d]\.)\d{1,12}(?:[.,]\d{1,6}){0,4}"
)
_LETTER = "[A-Za-zÀ-ɏЀ-ӿ]"
_SIGN = "(?:{}|(?i:{}))".format(
    "|".join(sorted(CODES)),
    "|".join(re.escape(sign) for sign in sorted(SIGNS, key=len, reverse=True) if sign != "r"),
)
_SIGN_BEFORE = re.compile(rf"(?:(?<!{_LETTER})({_SIGN}|R)\.?|([$€£¥])) ?$")
_SIGN_AFTER = re.compile(rf"(?:[.,][-–—]{{1,2}})? ?({_SIGN})(?!{_LETTER})")
_CODE_BEFORE = re.compile(r"\b([A-Z]{3}) ?$")
_CODE_AFTER = re.compile(r" ?([A-Z]{3})\b")
_CENTS_AFTER_EURO = re.compile(r" ?(\d\d)(?![\d.,%]| ?[€%a-zA-Z]\b| ?[€%])")
# Cents in an element of their own come with a space: "130, 38 zł", "£12. 50", "$12 .50".
_SPLIT_CENTS = re.compile(r"(?: ([.,]) ?|([.,]) )(\d\d)(?![.,]?\d| ?%)")
_HAS_CENTS = re.compile(r"[.,]\d\d?$")
_WORD_BEFORE = re.compile(r"(?:([^\W\d]+)\.?|[#№]) ?$")
_WORD_AFTER = re.compile(r" ?-?([^\W\d]+)")
_LEADS_A_PRICE = frozenset(
    {"price", "from", "now", "was", "only", "preis", "ab", "nur", "prix", "dès", "precio", "desde"}
    | {"prezzo", "da", "prijs", "vanaf", "pris", "fra", "från", "cena", "od", "preço", "hinta"}
)
_TRAILS_A_PRICE = frozenset({"each", "ea", "per", "inc", "incl", "inkl", "ex", "excl", "vat", "to"})
_MACHINE_NUMBER = re.compile(r"\d{1,12}(?:\.\d{1,20})?")
_PLAIN_NUMBER = re.compile(r"\d+(?:\.\d\d?)?")


class WrittenPrice(NamedTuple):
    money: Money
    start: int
    end: int


def read_price(text: str, hint: str | None = None) -> Money | None:
    """The first price in a text. `hint` is the currency that the page seems to use."""
    text = plain_digits(text[:MAX_TEXT_CHARS])
    if signed := find_prices(text, hint):
        return signed[0].money
    for number in _NUMBER.finditer(text):
        if (
            (cents := _split_cents(text, number))
            and cents.end() == len(text)
            and not number.start()
        ):
            return Money.of(_amount(_joined(number, cents), hint), hint)
        if not text[number.end() :].lstrip().startswith("%"):
            return Money.of(_amount(number[0], hint), hint)
    return None


def data_price(value: object, currency: str | None) -> Money | None:
    """A price from a data field, where "12.500" is twelve and a half but "12,50 €" turns up too."""
    if isinstance(value, str) and not _MACHINE_NUMBER.fullmatch(value.strip()):
        return None if value.lstrip().startswith("-") else read_price(value, currency)
    is_number = isinstance(value, str | int | float) and not isinstance(value, bool)
    return Money.of(value, currency) if is_number else None


def minor_price(value: object, currency: str | None) -> Money | None:
    """A price given in hundredths."""
    whole = data_price(value, None)
    return Money.of(whole.amount / 100, currency) if whole else None


def plain_digits(text: str) -> str:
    """With ordinary digits and single ordinary spaces."""
    return " ".join(plain_forms(text).split())


def find_prices(text: str, hint: str | None = None) -> list[WrittenPrice]:
    """Each amount that has a currency sign or code beside it, in text from `plain_digits`."""
    found: list[WrittenPrice] = []
    taken = 0
    for number in _NUMBER.finditer(text, 0, MAX_TEXT_CHARS):
        start, end = number.span()
        if start < taken or text[end : end + 1] == "%":
            continue
        digits = number[0]
        before = _SIGN_BEFORE.search(text, max(taken, start - 8), start)
        if (cents := _split_cents(text, number)) and (
            _ends_a_price(text, cents.end()) if before else _starts_a_price(text, taken, start)
        ):
            digits = _joined(number, cents)
            end = cents.end()
        after = _SIGN_AFTER.match(text, end)
        if before:
            sign = before[1] or before[2]
            start = before.start()
            code = _CODE_BEFORE.search(text, max(taken, start - 5), start)
            code = code or _CODE_AFTER.match(text, end)
            if code and code[1] in CODES and not text[code.end() :][:2].strip()[:1].isdigit():
                sign = code[1]
                start = min(start, code.start())
                end = max(end, code.end())
        elif after and not (digits.isdigit() and _belongs_to_next(text, after)):
            sign = after[1]
            end = after.end()
            if sign == "€" and digits.isdigit() and (cents := _CENTS_AFTER_EURO.match(text, end)):
                digits = f"{digits}.{cents[1]}"
                end = cents.end()
            elif (code := _CODE_AFTER.match(text, end)) and code[1] in CODES:
                sign = code[1]
                end = code.end()
        else:
            continue
        currency = currency_of_sign(sign, hint)
        is_borne_out = currency and (currency == hint or digits[-3:-2] in (".", ","))
        if sign.rstrip(".").lower() in _ALSO_WORDS and not is_borne_out:
            continue
        taken = end
        if money := Money.of(_amount(digits, currency), currency):
            found.append(WrittenPrice(money, start, end))
    return found


def _split_cents(text: str, number: re.Match[str]) -> re.Match[str] | None:
    return None if _HAS_CENTS.search(number[0]) else _SPLIT_CENTS.match(text, number.end())


def _joined(number: re.Match[str], cents: re.Match[str]) -> str:
    return f"{number[0]}{cents[1] or cents[2]}{cents[3]}"


def _starts_a_price(text: str, taken: int, start: int) -> bool:
    """In "Pack of 6, 24 €" the 6 belongs to the words before it."""
    word = _WORD_BEFORE.search(text, max(taken, start - 20), start)
    return word is None or (word[1] or "").lower() in _LEADS_A_PRICE


def _ends_a_price(text: str, end: int) -> bool:
    """In "$12, 16 oz" the 16 belongs to the word after it."""
    word = _WORD_AFTER.match(text, end)
    return word is None or word[1].lower() in _TRAILS_A_PRICE or bool(_SIGN_AFTER.match(text, end))


def _belongs_to_next(text: str, sign: re.Match[str]) -> bool:
    """In "Lot 12 $18", the sign is not the 12's."""
    rest = text[sign.end() : sign.end() + 12]
    spaced = sign[0].startswith(" ")
    if rest[:1].isdigit():
        return spaced or sign[1] != "€"
    return (
        spaced and sign[1] in "$£¥€" and bool(re.match(r" \d++[.,]\d[\d.,]*+(?! ?[$£¥€/%])", rest))
    )


def _amount(digits: str, currency: str | None) -> Decimal | None:
    if _PLAIN_NUMBER.fullmatch(digits):  # spares most shops the import
        return Decimal(digits)
    from price_parser import Price

    fraction = currency in _THREE_DECIMALS or digits.startswith("0.")
    point = "." if fraction and "." in digits else None
    return Price.fromstring(digits.replace("’", "'"), decimal_separator=point).amount
