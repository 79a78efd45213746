import pytest

from tests.support.crawling import Follower
from tests.support.shops import HtmlShop


@pytest.fixture
def shop():
    with HtmlShop() as running:
        yield running


@pytest.fixture
def follower(shop, clock, tmp_path):
    return Follower(shop, clock, tmp_path)
