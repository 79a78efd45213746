"""Exchange rates in the European Central Bank's format. The figures are invented."""

from collections.abc import Mapping
from datetime import date

from coffeewidget.demo.server import Response

PER_EURO = {
    "AUD": "1.75", "BRL": "6.3", "CAD": "1.6", "CHF": "0.95", "CNY": "8.3", "CZK": "24.5",
    "DKK": "7.46", "GBP": "0.87", "HKD": "9.1", "HUF": "390", "IDR": "19400", "ILS": "3.8",
    "INR": "104", "ISK": "146", "JPY": "180", "KRW": "1700", "MXN": "21.4", "MYR": "4.8",
    "NOK": "11.7", "NZD": "2", "PHP": "68", "PLN": "4.25", "RON": "5.1", "SEK": "11",
    "SGD": "1.5", "THB": "37", "TRY": "50", "USD": "1.16", "ZAR": "20",
}  # fmt: skip


def daily_rates(day: date, per_euro: Mapping[str, str] = PER_EURO) -> Response:
    rows = "".join(f"<Cube currency='{code}' rate='{rate}'/>" for code, rate in per_euro.items())
    text = (
        '<?xml version="1.0" encoding="UTF-8"?>'
        '<gesmes:Envelope xmlns:gesmes="http://www.gesmes.org/xml/2002-08-01"'
        ' xmlns="http://www.ecb.int/vocabulary/2002-08-01/eurofxref">'
        f"<Cube><Cube time='{day}'>{rows}</Cube></Cube></gesmes:Envelope>"
    )
    return Response(200, text.encode(), "text/xml")
