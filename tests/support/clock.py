import asyncio
from datetime import UTC, datetime, timedelta


class FakeClock:
    """A wall clock that moves only when told, and a sleep that takes no time."""

    def __init__(self, now=datetime(2026, 3, 2, 12, tzinfo=UTC)):
        self.now = now
        self.slept = []

    def __call__(self):
        return self.now

    def advance(self, **span):
        self.now += timedelta(**span)

    async def sleep(self, seconds):
        self.slept.append(seconds)
        await asyncio.sleep(0)
