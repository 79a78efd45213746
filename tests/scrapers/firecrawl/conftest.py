"""A loopback stand-in for Firecrawl's documented v2 API, which also serves the shop's own pages."""

import json
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from coffeewidget.core.snapshots import Listed
from coffeewidget.core.sources import Source
from coffeewidget.scrapers.base import FirecrawlAccess, ScrapeJob
from tests.support.memory import MemoryHosts, MemoryLedger, quick_fetcher

KEY = "fc-test-0123456789"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        page = self.server.html.get(self.path)
        self.answer(404 if page is None else 200, page or "", "text/html")

    def do_POST(self):
        payload = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        service, sent = self.server, self.headers["Authorization"]
        service.calls.append((self.path, payload))
        status = service.errors.pop(0) if service.errors else 200
        if sent != f"Bearer {KEY}":
            status = 401
        if status != 200:
            body = {"success": False, "error": f"Refused: {sent}"}
        elif self.path == "/v2/map":
            links = [{"url": link, "title": ""} for link in service.links()]
            body = {"success": True, "links": [link["url"] for link in links[:1]] + links[1:]}
        else:
            body = {"success": True, "data": service.scrape(payload)}
        self.answer(status, json.dumps(body), "application/json")

    def answer(self, status, text, kind):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *arguments):
        pass


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.html = {}  # what the shop itself sends
        self.products = {}  # what a browser would show
        self.unsure = set()  # paths that the product format gives up on
        self.unmapped = set()
        self.metadata = {}
        self.errors = []
        self.calls = []

    def stock(self, name, **sizes):
        """`stock("guji", small=(18, True))`"""
        self.products[f"/products/{name}"] = {
            "title": name.title(),
            "variants": [
                {
                    "title": size,
                    "price": {"amount": amount, "currency": "GBP"},
                    "availability": {"inStock": in_stock},
                }
                for size, (amount, in_stock) in (sizes or {"small": (18, True)}).items()
            ],
        }

    def links(self):
        paths = [*(path for path in self.products if path not in self.unmapped), "/about", "/"]
        return [self.url + path for path in paths] + ["https://other.example/products/x"]

    def scrape(self, payload):
        path, form = payload["url"].removeprefix(self.url), payload["formats"][0]
        found = self.products.get(path)
        metadata = {"statusCode": 200 if found or form == "links" else 404, "url": payload["url"]}
        data = {"metadata": metadata | self.metadata.get(path, {})}
        if form == "links":
            data["links"] = self.links()
        elif form != "product":
            data["json"] = found
        elif found and path not in self.unsure:
            data["product"] = found
        return data

    def scraped(self):
        """The last part of each address since the last asking."""
        calls, self.calls = self.calls, []
        return [p["url"].rpartition("/")[2] for route, p in calls if route == "/v2/scrape"]


class Follower:
    """Carries a source from check to check, as the engine does."""

    def __init__(self, service, clock):
        self.clock = clock
        self.ledger, self.memory = MemoryLedger(), MemoryHosts()
        self.access = FirecrawlAccess(KEY, 500, self.ledger, service.url)
        self.source = Source(service.url + "/", "generic")
        self.fetcher = quick_fetcher(clock, self.memory)
        self.known, self.notes, self.starred = {}, {}, set()

    async def check(self, read, **options):
        now, self.visit = self.clock(), self.fetcher.visit(self.source.url)
        known = {k: replace(v, starred=k in self.starred) for k, v in self.known.items()}
        snapshot = await read(
            ScrapeJob(
                self.source, self.visit, now, known, self.notes, firecrawl=self.access, **options
            )
        )
        if not self.source.has_baseline:
            self.known |= {key: Listed(url) for key, url in snapshot.unread.items()}
        self.known |= {i.id: Listed(i.url, i.raw_hash, read_at=now) for i in snapshot.items}
        self.known = {key: v for key, v in self.known.items() if key in snapshot.present}
        self.notes, self.source = snapshot.notes, replace(self.source, has_baseline=True)
        return snapshot


@pytest.fixture
def service():
    with StandIn() as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.005,))
        thread.start()
        yield server
        server.shutdown()
        thread.join()


@pytest.fixture
async def follower(service, clock):
    following = Follower(service, clock)
    yield following
    await following.fetcher.aclose()
