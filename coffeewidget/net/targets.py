"""An address as it goes on the wire, parsed once so that every check sees the same host."""

from functools import lru_cache

import httpx
from msgspec import Struct

from coffeewidget.core.errors import BadInput, UnsafeAddress
from coffeewidget.core.text import shorten
from coffeewidget.net.addresses import site_of


class Target(Struct, frozen=True):
    url: httpx.URL
    host: str  # in ASCII
    origin: str  # scheme, host and port: the reach of one robots.txt
    site: str  # host and port without "www.": what is paced, and what may ask us to wait

    @classmethod
    @lru_cache(maxsize=128)  # A check asks about the same few addresses several times.
    def of(cls, address: str) -> "Target":
        try:
            url = httpx.URL(address.strip().partition("#")[0])
            usable = url.scheme in ("http", "https") and url.host and 0 < (url.port or 1) < 65536
            usable = usable and b"%" not in url.raw_host  # A proxy might decode it to another.
            if usable and url.userinfo:
                url = url.copy_with(username="", password="")
        except (httpx.InvalidURL, ValueError):
            usable = False
        if not usable:
            raise BadInput(f"“{shorten(address, 80)}” is not an http or https address.")
        place = url.netloc.decode("ascii")
        host = url.raw_host.decode("ascii")
        return cls(url, host, f"{url.scheme}://{place}", site_of(str(url)))

    @property
    def is_robots_txt(self) -> bool:
        return self.url.path == "/robots.txt"

    def redirected(self, location: str) -> "Target":
        try:
            return Target.of(str(self.url.join(location)))
        except (BadInput, httpx.InvalidURL, ValueError):
            raise self.bad_redirect() from None

    def bad_redirect(self) -> UnsafeAddress:
        return UnsafeAddress(f"{self.site} redirects to something that is not a web address.")
