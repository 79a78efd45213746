"""A reply, as a scraper sees it."""

import zlib
from collections.abc import Mapping

from coffeewidget.core.errors import StorageError
from coffeewidget.core.replies import PackedReply, SavedReply


class Reply:
    """Holds its body decoded, packed or both, and makes the other form only when asked."""

    def __init__(
        self, head: SavedReply, *, body: bytes | None = None, zlib_body: bytes | None = None
    ) -> None:
        self.head = head
        self.url = head.final_url
        self.status = head.status
        self.headers: Mapping[str, str] = head.headers
        self.digest = head.digest
        self._body = body
        self._zlib_body = zlib_body

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300

    @property
    def content_type(self) -> str:
        """The whole header, with its charset."""
        return self.headers.get("content-type", "")

    @property
    def body(self) -> bytes:
        if self._body is None:
            try:
                self._body = PackedReply(self.head, self._zlib_body or b"").body()
            except zlib.error:
                raise StorageError(
                    f"The saved reply from {self.url} is damaged; force a refresh to replace it."
                ) from None
        return self._body

    def packed(self) -> PackedReply:
        if self._zlib_body is None:
            self._zlib_body = zlib.compress(self.body, 1)
        return PackedReply(self.head, self._zlib_body)
