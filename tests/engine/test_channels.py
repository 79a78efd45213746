"""From a change in a shop to an ntfy server, both on loopback."""

import pytest

from coffeewidget.core.channels import Push
from coffeewidget.core.errors import BadInput
from coffeewidget.engine.channels import ChannelSender
from tests.support.engine import Desk, check, follow, product_id
from tests.support.push import InProcessCourier, drop_of, serving
from tests.support.shops import coffee

pytestmark = pytest.mark.anyio


@pytest.fixture
def ntfy():
    with serving() as server:
        yield server


@pytest.fixture
async def channel(engine, ntfy):
    engine.channels = ChannelSender(engine.services, InProcessCourier)
    return await engine.channels.add(f"http://{ntfy.host}/beans")


@pytest.fixture
async def source(engine, shop):
    for bag in shop.items[0].bags:
        bag.available = False
    return await follow(engine, shop)


@pytest.fixture
def desk(engine, channel):
    return Desk(engine)


def titles(ntfy):
    return [message["title"] for message in ntfy.received]


def attention(engine):
    return engine.queries.overview(engine.now()).needing_attention


async def find(engine, shop, source, desk, *numbers):
    shop.items.extend(map(coffee, numbers))
    await check(engine, source)
    return await desk.settle()


def restock_a_star(engine, shop, source):
    engine.products.star(product_id(engine, source, shop.items[0]))
    shop.items[0].bags[0].available = True


async def test_a_failed_send_is_retried_and_never_holds_up_the_toast(
    engine, shop, source, desk, ntfy, clock
):
    ntfy.status = 503
    [toast] = await find(engine, shop, source, desk, 9)
    assert attention(engine) == 1
    ntfy.status = 200
    await desk.settle()
    assert ntfy.received == []
    clock.advance(minutes=1)
    await desk.settle()
    assert (titles(ntfy), attention(engine)) == ([toast], 0)
    assert ntfy.headers[0]["X-Click"] == desk.notices[0].url


async def test_a_drop_has_each_coffees_link_and_the_star_first(engine, shop, source, desk, ntfy):
    restock_a_star(engine, shop, source)
    await find(engine, shop, source, desk, *range(10, 17))
    [message] = ntfy.received
    links = [line for line in message["message"].splitlines() if line.startswith(shop.url)]
    assert len(set(links)) == 8
    assert "item-1000?" in links[0]
    assert ntfy.headers[0]["X-Priority"] == "high"


async def test_a_drop_that_is_short_of_room_still_marks_what_is_sold_out(
    engine, shop, source, desk, ntfy
):
    gone = coffee(9)
    for bag in gone.bags:
        bag.available = False
    shop.items.append(gone)
    await find(engine, shop, source, desk, *range(10, 36))
    [message] = ntfy.received
    briefs = [entry.splitlines()[1] for entry in message["message"].split("\n\n")]
    assert [brief.endswith("sold out") for brief in briefs] == [False] * 26 + [True]


async def test_a_channel_for_stars_gets_only_them(engine, shop, source, desk, ntfy, channel):
    await engine.channels.change(channel.id, stars_only=True)
    await engine.channels.add(f"http://{ntfy.host}/all")
    restock_a_star(engine, shop, source)
    await find(engine, shop, source, desk, *range(10, 17))
    stars, everything = ntfy.received
    assert (stars["topic"], stars["title"]) == ("beans", f"Back in stock: {shop.items[0].title}")
    assert (everything["topic"], everything["message"].count(shop.url)) == ("all", 8)


async def test_a_paused_channel_does_not_flood_when_resumed(
    engine, shop, source, desk, ntfy, channel, clock
):
    ntfy.statuses = [503]
    await find(engine, shop, source, desk, 9)
    await engine.channels.change(channel.id, paused=True)
    assert attention(engine) == 0
    assert await find(engine, shop, source, desk, 10)
    await engine.channels.change(channel.id, paused=False)
    clock.advance(minutes=2)
    assert await find(engine, shop, source, desk, 11) == titles(ntfy)
    assert len(ntfy.received) == 1


async def test_a_drop_that_fails_halfway_goes_on_where_it_stopped(engine, ntfy, channel, clock):
    engine.store.channels.queue(channel.id, drop_of(150), clock())
    ntfy.statuses = [200, 429]
    await engine.channels.send_waiting()
    assert len(ntfy.received) == 1
    clock.advance(minutes=1)
    await ChannelSender(engine.services, InProcessCourier).send_waiting()
    assert titles(ntfy) == [f"150 coffee alerts ({number}/3)" for number in (1, 2, 3)]
    assert not engine.channels.has_work()


async def test_a_new_address_gets_all_that_waits_at_once(engine, ntfy, channel, clock):
    engine.store.channels.queue(channel.id, drop_of(150), clock())
    ntfy.statuses = [200, 403]
    await engine.channels.send_waiting()
    with pytest.raises(BadInput):
        await engine.channels.change(channel.id, label="Lost", address="my phone")
    changed = await engine.channels.change(channel.id, address=f"http://{ntfy.host}/new")
    assert (changed.label, changed.error) == ("ntfy", None)
    await engine.channels.send_waiting()
    assert [message["topic"] for message in ntfy.received] == ["beans", "new", "new", "new"]
    assert list(engine.services.secrets.values()) == [f"http://{ntfy.host}/new"]


async def test_a_deleted_webhook_pauses_its_channel_until_it_is_edited(
    engine, ntfy, channel, clock, monkeypatch
):
    monkeypatch.setattr("apprise.plugins.discord.NotifyDiscord.notify_url", f"http://{ntfy.host}")
    await engine.channels.change(channel.id, address="discord://1/old")
    engine.store.channels.queue(channel.id, Push("a", "b"), clock())
    ntfy.statuses = [404]
    await engine.channels.send_waiting()
    assert (engine.queries.channels()[0].paused, attention(engine)) == (True, 1)
    assert not (await engine.channels.change(channel.id, address="discord://1/new")).paused


@pytest.mark.parametrize("stored", [None, '{"title": 1}', "{"])
async def test_an_earlier_releases_message_is_sent_as_is_a_damaged_one(
    engine, ntfy, channel, clock, stored
):
    body = "Hill\n250g · $19.00\nhttps://hill.test/a?variant=1"
    times = dict.fromkeys(("queued_at", "next_try"), clock().timestamp())
    row = {"channel_id": channel.id, "title": "New", "body": body, "attempts": 2, "push": stored}
    engine.store.database.insert("outbox", row | times)
    await engine.channels.send_waiting()
    assert ntfy.received == [{"topic": "beans", "title": "New", "message": body}]
    assert ntfy.headers[0]["X-Click"] == "https://hill.test/a?variant=1"


async def test_an_alert_that_is_given_up_says_so(engine, ntfy, channel, clock):
    engine.store.channels.queue(channel.id, Push("a", "b"), clock())
    clock.advance(days=2)
    await engine.channels.send_waiting()
    assert ntfy.received == []
    assert "given up" in engine.queries.channels()[0].error
