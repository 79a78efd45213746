"""Apprise's real plugins, each pointed at a server on loopback."""

import email
import email.policy
import json
import re
import socket
import socketserver
from urllib.parse import parse_qs, unquote

import pytest
import requests
from hypothesis import given
from hypothesis import strategies as st

from coffeewidget.core.channels import Push
from coffeewidget.core.errors import BadInput
from coffeewidget.desktop.push.inert import inert
from coffeewidget.desktop.push.protocol import AddressGone, ChannelError
from tests.support.push import InProcessCourier, drop_of, serving

pytestmark = pytest.mark.anyio

SECRET = "s3cretT0ken"
DISCORD = f"discord://1234567890/{SECRET}"
TELEGRAM = f"tgram://123456789:{SECRET}/42"
SLACK = f"slack://T1234/B1234/{SECRET}"
LINK = "https://hill.test/products/bombe_honey?variant=4&x=1"
HOSTILE = "@everyone <@1> <!channel> **bold** __it__ ||x|| `c` [a](b) <b>B&W</b>"


describe = InProcessCourier().describe


async def deliver(address, push):
    sent = 0
    while await InProcessCourier().send(address, push, sent):
        sent += 1


async def send(address, title, body, url=None, **more):
    await deliver(address, Push(title, body, url, **more))


def header(service, name):
    return [headers[name] for headers in service.headers]


class Smtp(socketserver.StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 ready\r\n")
        for line in self.rfile:
            if line.upper().startswith(b"DATA"):
                self.wfile.write(b"354 go on\r\n")
                message = b"".join(iter(self.rfile.readline, b".\r\n"))
                parsed = email.message_from_bytes(message, policy=email.policy.default)
                self.server.received.append(parsed)
            self.wfile.write(b"250 ok\r\n")


@pytest.fixture
def service(monkeypatch):
    with serving() as server:
        for address in (
            "discord.NotifyDiscord.notify_url",
            "telegram.NotifyTelegram.notify_url",
            "slack.NotifySlack.webhook_url",
        ):
            monkeypatch.setattr(f"apprise.plugins.{address}", f"http://{server.host}/hook")
        yield server


async def test_ntfy_gets_the_alert_as_written(service):
    body = "Black & White, 250 g: £12.50 (was £14.00)"
    await send(f" ntfy://{service.host}/{SECRET}\n", "Cheaper: Café Granja", body, LINK)
    [message] = service.received
    assert (message["topic"], message["title"]) == (SECRET, "Cheaper: Café Granja")
    assert message["message"] == f"{body}\n{LINK}"


@pytest.mark.parametrize(
    ("link", "click"),
    [
        (LINK, LINK),
        ("https://a.test/caf%C3%A9?size=250+g", "https://a.test/caf%C3%A9?size=250%20g"),
        ("https://a.test/café", "https://a.test/caf%C3%A9"),
        ("HTTPS://a.test/a b", "https://a.test/a%20b"),
        ("https://a.test/\r\nX-Email: c@a.test", None),
        ("javascript:alert(1)", None),
    ],
)
async def test_a_tap_on_ntfy_opens_the_product(service, link, click):
    await send(f"ntfy://{service.host}/{SECRET}", "New", "https://roaster.test", link)
    assert header(service, "X-Click") == [click]


async def test_the_users_own_click_is_kept(service):
    await send(f"ntfy://{service.host}/{SECRET}?click=https://mine.test/", "New", "", LINK)
    assert header(service, "X-Click") == ["https://mine.test/"]


@pytest.fixture
def posts(monkeypatch):
    """What would have gone to a service whose host cannot be put on loopback."""
    seen = []

    def record(_, request, **options):
        seen.append(request)
        response = requests.Response()
        response.status_code = 200
        return response

    monkeypatch.setattr("requests.Session.send", record)
    return seen


@pytest.mark.parametrize(
    ("server", "url"),
    [
        *((start, "https://ntfy.sh/") for start in ("ntfy:/", "ntfy.sh", "NTFY://Ntfy.sh")),
        *((f"{scheme}://ntfy.sh", "https://ntfy.sh/") for scheme in ("ntfys", "http", "https")),
        ("ntfy://me:password@ntfy.sh", "https://ntfy.sh/"),
        ("ntfy://tk_abc@ntfy.sh:80", "https://ntfy.sh/"),
        ("push.home.test", "https://push.home.test/"),
        ("nas:8443", "https://nas:8443/"),
        ("http://my_nas", "http://my_nas/"),
        ("http://[::1]:8080", "http://[::1]:8080/"),
        ("\ufeff<https://ntfy.sh", "https://ntfy.sh/"),
        ("https://me:password@push.home.test:8443", "https://push.home.test:8443/"),
        ("http://push.home.test", "http://push.home.test/"),
        ("ntfy://push.home.test", "http://push.home.test/"),
    ],
)
async def test_ntfy_is_plain_http_only_for_an_own_server_that_is_written_so(posts, server, url):
    """Addresses are read at each send, so this holds for those that were stored earlier too."""
    await send(f"{server}/{SECRET}", "New", "", LINK)
    [post] = posts
    assert (post.url, json.loads(post.body)["topic"]) == (url, SECRET)
    assert post.headers["X-Click"] == LINK
    assert ("Authorization" in post.headers) == ("@" in server)


@pytest.mark.parametrize("host", ["https://ptb.discord.com", "canary.discordapp.com"])
@pytest.mark.parametrize("version", ["", "/v10"])
@pytest.mark.parametrize("query", ["", "?thread_id=5"])
async def test_any_discord_clients_webhook_is_taken(posts, host, version, query):
    webhook = f"webhooks/1234567890/{SECRET}{query}"
    await send(f"{host}/api{version}/{webhook}", "New", "Bombe")
    assert [post.url for post in posts] == [f"https://discord.com/api/{webhook}"]


@pytest.mark.parametrize(
    "address",
    [
        DISCORD,
        f"{DISCORD}?format=markdown",
        TELEGRAM,
        f"{TELEGRAM}?format=markdown",
        SLACK,
        f"{SLACK}?blocks=yes",
    ],
)
@pytest.mark.parametrize("in_drop", [False, True])
async def test_shop_text_cannot_mention_or_format(service, address, in_drop):
    push = Push(HOSTILE, f"{HOSTILE}\n# heading", LINK, brief=HOSTILE)
    await deliver(address, Push("2 alerts", parts=(push, push)) if in_drop else push)
    sent = json.dumps(service.received, ensure_ascii=False)
    assert "everyone" in sent
    for markup in ("@", "<!", "**bold", "__", "||", "`", "](", "<b>B", "\\n# h"):
        assert markup not in sent
    assert "caronc" not in sent, "it would make the service fetch Apprise's logo"


async def test_telegram_gets_valid_html(service):
    await send(TELEGRAM, "B&W", "&lt;b&gt;")
    assert "B&amp;W" in service.received[0]["text"]
    assert "&amp;lt;b" in service.received[0]["text"]


@pytest.mark.parametrize("options", ["", "&format=html"])
async def test_e_mail_takes_no_header_or_tag_from_a_shop(options):
    with serving(Smtp) as server:
        address = f"mailto://{server.host}?smtp=127.0.0.1&from=a@a.test&to=b@a.test{options}"
        await send(address, "New =?utf-8?q?x?=\r\nBcc: c@a.test", "<img src=x>\n.\nBombe")
    [message] = server.received
    assert message["Bcc"] is None
    assert message["Subject"].replace("\u200b", "") == "New =?utf-8?q?x?= Bcc: c＠a.test"
    text = message.get_body().get_content()
    assert "Bombe" in text
    assert "<img" not in text


@given(st.text("@<>*_~`|[]()#\\ \nab"))
def test_no_markup_survives(text):
    assert not re.search(r"[@<>*_~`\\]|\|\||\]\(|^#", inert(text), re.MULTILINE)


def test_a_link_still_leads_to_the_same_place():
    link = "https://hill.test/a_(b)/<@1>*é?c=d"
    assert unquote(inert(link)) == link
    assert not set("()<>@*") & set(inert(link))


@pytest.mark.parametrize(("status", "advice"), [(401, "check the address"), (503, "try again")])
async def test_a_refusal_is_explained_without_the_secret(service, status, advice):
    service.status = status
    with pytest.raises(ChannelError, match=f"Discord refused .*{status}.*{advice}") as raised:
        await send(DISCORD, "a", "b")
    assert SECRET not in str(raised.value)
    assert raised.value.__context__ is None


async def test_a_dead_service_is_explained():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(ChannelError, match="ntfy could not be reached"):
            await send(f"ntfy://127.0.0.1:{closed.getsockname()[1]}/{SECRET}", "a", "b")


@pytest.mark.parametrize(
    ("address", "name"),
    [
        ("ntfy://topic", "ntfy"),
        ("https://ntfy.sh/topic", "ntfy"),
        (f'"https://discord.com/api/webhooks/1234567890/{SECRET}"', "Discord"),
        (TELEGRAM, "Telegram"),
        (f"https://hooks.slack.com/services/T1234/B1234/{SECRET}", "Slack"),
    ],
)
async def test_the_service_is_named(address, name):
    assert await describe(address) == name


@pytest.mark.parametrize(
    "address",
    [
        "",
        SECRET,
        f"nope://{SECRET}",
        f"tgram://{SECRET}",
        "ntfy://" + SECRET * 999,
        f"https://t.me/{SECRET}",
        f"https://a.test/products/{SECRET}",
        f"topic/{SECRET}",
        "https://ntfy.sh",
        f"ntfy.sh/my {SECRET}!",
        f"https://discord.com/channels/1/{SECRET}",
    ],
)
async def test_a_bad_address_is_refused_without_being_repeated(address):
    with pytest.raises(BadInput) as described:
        await describe(address)
    with pytest.raises(BadInput) as sent:
        await send(address, "a", "b")
    assert SECRET not in f"{described.value} {sent.value}"


@pytest.mark.parametrize("ending", ["/", "/json", "/sse", "#top"])
async def test_a_topics_feed_is_not_a_second_topic(posts, ending):
    await send(f"https://ntfy.sh/{SECRET}{ending}", "New", "Bombe")
    assert [json.loads(post.body)["topic"] for post in posts] == [SECRET]


@pytest.mark.parametrize("ending", ["/", "/slack", "/github", "?wait=true"])
async def test_a_webhook_is_taken_with_any_ending(posts, ending):
    webhook = f"https://discord.com/api/webhooks/1234567890/{SECRET}"
    await send(webhook + ending, "New", "Bombe", LINK)
    assert [post.url for post in posts] == [webhook]


@pytest.mark.parametrize(
    ("options", "starred", "priority"),
    [
        ("", False, None),
        ("", True, "high"),
        ("?priority=min", False, "min"),
        ("?priority=max", True, "max"),
    ],
)
async def test_ntfy_gets_the_picture_and_a_stars_priority(service, options, starred, priority):
    picture = "https://hill.test/a.jpg"
    address = f"ntfy://{service.host}/a{options}"
    await send(address, "New", "Bombe", LINK, image=picture, starred=starred)
    assert (service.received[0]["attach"], header(service, "X-Priority")) == (picture, [priority])


async def test_pushover_gets_the_link_and_a_stars_priority(posts):
    await send(f"pover://{'u' * 30}@{'a' * 30}", "New", "Bombe", LINK, starred=True)
    form = parse_qs(posts[0].body)
    assert (form["url"], form["priority"]) == ([LINK], ["1"])


def links_in(texts):
    return re.findall(r"https://hill.test/products/\S+", "\n".join(texts))


async def test_a_small_drop_is_one_message_that_tells_all(service):
    drop = drop_of(7, starred=[0])
    await deliver(f"ntfy://{service.host}/a", drop)
    [message] = service.received
    assert (message["title"], message["attach"]) == ("7 coffee alerts", drop.parts[0].image)
    assert message["message"].startswith("★ New: Lot 0\nWashed Kenyan")
    assert links_in([message["message"]]) == [part.url for part in drop.parts]
    assert (header(service, "X-Click"), header(service, "X-Priority")) == ([None], ["high"])


@pytest.mark.parametrize("words", ["エチオピア" * 40, "☕🫘" * 60, '"' * 300])
async def test_ntfy_never_turns_a_large_drop_into_a_file(service, words):
    parts = tuple(Push("New", words, part.url) for part in drop_of(40).parts)
    await deliver(f"ntfy://{service.host}/a", Push("40 coffee alerts", parts=parts))
    texts = [message["message"] for message in service.received]
    assert links_in(texts) == [part.url for part in parts]
    assert max(len(text.encode()) for text in texts) < 4096
    assert header(service, "X-Priority") == [None, *["low"] * (len(texts) - 1)]


async def test_the_public_ntfy_gets_what_its_relay_passes_on_whole(posts):
    drop = drop_of(40)
    await deliver(f"ntfy.sh/{SECRET}", drop)
    assert links_in(json.loads(post.body)["message"] for post in posts) == [
        part.url for part in drop.parts
    ]
    assert len(posts) == 3
    assert max(len(post.body) for post in posts) < 1700


async def test_discord_gets_a_card_for_each_coffee_ten_at_a_time(service):
    drop = drop_of(23, words="{{name}} }} washed", starred=[0])
    await deliver(f"{DISCORD}?:name=variable", drop)
    assert [len(message["embeds"]) for message in service.received] == [10, 10, 3]
    assert service.received[2]["content"] == "23 coffee alerts (3/3)"
    assert all(message["allowed_mentions"] == {"parse": []} for message in service.received)
    cards = [card for message in service.received for card in message["embeds"]]
    assert [(card["url"], card["thumbnail"]["url"], card["description"]) for card in cards] == [
        (part.url, part.image, part.body) for part in drop.parts
    ]
    assert ["color" in card for card in cards[:2]] == [True, False]


async def test_discord_counts_the_characters_of_all_cards_and_hides_no_twin(service):
    await deliver(DISCORD, Push("9 alerts", parts=(Push("New", "word " * 200, LINK),) * 9))
    for message in service.received:
        cards = message["embeds"]
        assert sum(len(card["title"] + card["description"]) for card in cards) <= 6000
        assert all("url" not in card and LINK in card["description"] for card in cards)
    assert [len(message["embeds"]) for message in service.received] == [5, 4]


async def test_a_discord_address_that_pings_still_does(service):
    await send(f"{DISCORD}?ping=@12345", "New @everyone", "Bombe", LINK)
    [message] = service.received
    assert re.findall(r"\S*@\S*", message["content"]) == ["<@12345>"]
    assert "users" in message["allowed_mentions"]["parse"]


async def test_another_service_is_held_to_its_plugins_limit(service):
    drop = drop_of(100)
    await deliver(TELEGRAM, drop)
    texts = [message["text"] for message in service.received]
    assert links_in(texts) == [part.url for part in drop.parts]
    assert len(texts) == 3
    assert max(map(len, texts)) <= 4096


@pytest.mark.parametrize(
    ("code", "advice"), [(42908, "in a day"), (42901, "try again later"), (40301, "give a login")]
)
async def test_ntfys_own_codes_are_explained(service, code, advice):
    service.status = code // 100
    service.refusal = json.dumps({"code": code, "error": "no"}).encode()
    with pytest.raises(ChannelError, match=advice):
        await send(f"ntfy://{service.host}/a", "a", "b")


async def test_a_deleted_webhook_is_not_to_be_tried_again(service):
    service.status = 404
    with pytest.raises(AddressGone):
        await send(DISCORD, "a", "b")
