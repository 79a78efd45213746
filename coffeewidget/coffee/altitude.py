"""Growing altitude, in metres."""

import re

from coffeewidget.coffee.evidence import Evidence
from coffeewidget.core.text import plain_forms

METRES_PER_FOOT = 0.3048
PLAUSIBLE = range(100, 3001)
HIGHEST_TYPED = 5000

_FIGURE = r"(\d[.,' ]\d{3}|\d{3,4})(?![.,]?\d| ?[cm]m\b)"
_UNIT = (
    r"(?: ?\+)?[ -]?(ft|feet|foot|fasl|'|m\.? ?a\.? ?s\.? ?l|mamsl|amsl|msl|msnm|m\.s\.n\.m|müm|mdm"
    r"|möh|moh|mnm|mslm|meters?|metres?|mètres?|metros|metri|metern|mtrs?|mts|m|メートル"
    r"|msn|manm|mdpl|mpy|mys|møh|metriä|metrin|metra|metrar|metrum|metres|pies|pieds|fuß|fot)"
    r"(?![a-z²2])"
)
_UP_TO = "to|and|bis|und|à|a|ai|et|y|e|i|en|tot|till?|og|och|ja|hasta|até|fins a|から"
_ALTITUDE = re.compile(
    rf"(?=\d)(?<![\d.,]){_FIGURE}(?:{_UNIT})?\.?(?: a\.?s\.?l\.?)?"
    rf"(?: ?(?:[-–—~〜−/]+|{_UP_TO})(?: (?:los|els|os|i))? ?{_FIGURE}(?:{_UNIT})?)?"
)
_FEET = ("ft", "feet", "foot", "fasl", "'", "pies", "pieds", "fuß", "fot")
_FIGURE_WITH_UNIT = re.compile(r"[0-9][0-9][0-9][ +-]{0,3}[mfapMFA'メｍ]")
_KILOMETRES_UP = re.compile(r"(?<![\d.,])([0-2][.,]\d\d?) ?km(?= above (?:the )?sea)")
_SHORT_LINE_WORDS = 12
_HIGHLANDS = range(1050, 2501)  # a height even where no word says so: distances are round or short
_HEIGHT = re.compile(
    r"altitud|elevat|sea level|a\.?s\.?l|msl|msnm|müm|möh|moh|höhe|altura|hoogte|höjd|標高"
    r"|grow|situated|located|perched|nestled|sits|high|cultiv|farm|estate|above"
    r"|nivel del mar|nivell del mar|nível do mar|alçada|slm|s\.l\.m|zeeniveau|meeresspiegel|havet"
    r"|høyde|højde|korkeu|merenpinna|hæð|sjávarmál"
)


def read_altitude(evidence: Evidence) -> tuple[int, int] | None:
    stated = [m for value in evidence.values("altitude") for m in _metres(value, bare=True)]
    if stated:
        return min(stated), max(stated)
    text = f"{evidence.text}\n{evidence.tags.text}"
    if "km above" in text:
        text = _KILOMETRES_UP.sub(lambda km: f"{float(km[1].replace(',', '.')) * 1000:.0f} m", text)
    for line in text.split("\n"):
        if _FIGURE_WITH_UNIT.search(line) and (found := _metres(line, bare=False)):
            return min(found), max(found)
    return None


def read_typed_altitude(text: str) -> tuple[int, int] | None:
    """As a person types it: "1800", "1800-2100", "4500 ft". Without a unit it is in metres."""
    text = plain_forms(text).lower().strip()
    if match := _ALTITUDE.search(text):
        metres = _in_metres(match, in_feet=(match[4] or match[2]) in _FEET)
    else:  # A shop never says so, but a rule may start at 0.
        metres = [int(low[1])] if (low := re.fullmatch(r"(\d\d?) ?m?", text)) else []
    return (min(metres), max(metres)) if metres and max(metres) <= HIGHEST_TYPED else None


def _metres(text: str, *, bare: bool) -> list[int]:
    """The first figure or range. `bare`: a label has said what it is, so it needs no unit."""
    text = plain_forms(text).lower()
    is_height = bare or text.count(" ") <= _SHORT_LINE_WORDS or _HEIGHT.search(text)
    plausible = PLAUSIBLE if is_height else _HIGHLANDS
    for match in _ALTITUDE.finditer(text):
        unit = match[4] or match[2]
        if not unit and not bare:
            continue
        in_feet = unit in _FEET if unit else max(_in_metres(match, in_feet=False)) > PLAUSIBLE[-1]
        metres = _in_metres(match, in_feet=in_feet)
        if all(figure in plausible for figure in metres):
            return metres
    return []


def _in_metres(match: re.Match[str], *, in_feet: bool) -> list[int]:
    figures = [int(re.sub(r"\D", "", figure)) for figure in (match[1], match[3]) if figure]
    return [round(figure * METRES_PER_FOOT) for figure in figures] if in_feet else figures
