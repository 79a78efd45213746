import asyncio
import copy

import pytest

from tests.support.damage import Home


@pytest.fixture(scope="session")
def lived_in(tmp_path_factory):
    return asyncio.run(Home(tmp_path_factory.mktemp("lived-in")).live_in())


@pytest.fixture
def homes(lived_in, tmp_path):
    """Makes copies of one lived-in folder, with a backup of all that is in it."""

    def another(name="data"):
        home = Home(lived_in.folder.root)
        home.copied_to(tmp_path / str(name))
        home.clock.now = lived_in.clock.now
        home.shop.items = copy.deepcopy(lived_in.shop.items)
        return home

    return another


@pytest.fixture
def home(homes):
    return homes()
