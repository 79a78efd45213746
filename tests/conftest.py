import os
import socket

import pytest
from hypothesis import HealthCheck, settings

from tests.support.clock import FakeClock

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["NO_PROXY"] = os.environ["no_proxy"] = "127.0.0.1,localhost"

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """No name is looked up, so a default address such as the bank's is never reached."""
    look_up = socket.getaddrinfo

    def numbers_only(host, port, family=0, type=0, proto=0, flags=0):
        if host not in ("localhost", b"localhost"):
            flags |= socket.AI_NUMERICHOST
        return look_up(host, port, family, type, proto, flags)

    monkeypatch.setattr(socket, "getaddrinfo", numbers_only)


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def engine(tmp_path, clock):
    from tests.support.engine import quick_engine

    engine = quick_engine(tmp_path / "data", clock)
    yield engine
    await engine.close()


@pytest.fixture
def shop():
    from tests.support.shops import ShopifyShop

    with ShopifyShop() as shop:
        yield shop
