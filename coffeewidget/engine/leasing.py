"""Waiting for the one place from which a source may be read and recorded."""

import asyncio
from contextlib import AbstractContextManager

from coffeewidget.store.store import Store

LEASE_POLL_S = 0.1


async def lease_of(store: Store, source_id: int) -> AbstractContextManager[object]:
    while (lease := store.leases.take(source_id)) is None:
        await asyncio.sleep(LEASE_POLL_S)
    return lease
