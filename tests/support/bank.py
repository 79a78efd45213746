"""A bank on loopback. `engine.settings.change(bank.settings("USD"))` turns conversion on."""

from coffeewidget.demo.bank import daily_rates
from coffeewidget.demo.server import LoopbackServer


class Bank(LoopbackServer):
    def __init__(self, clock):
        self.clock = clock
        self.per_euro = {"USD": "1.25", "GBP": "0.8", "INR": "100", "JPY": "160"}
        self.day = None  # today's
        self.reply = None  # a Response, in place of the rates
        self.requests = 0
        super().__init__()

    def settings(self, home_currency):
        return {"rates_url": f"{self.url}/daily.xml", "home_currency": home_currency}

    def answer(self, request):
        self.requests += 1
        return self.reply or daily_rates(self.day or self.clock().date(), self.per_euro)
