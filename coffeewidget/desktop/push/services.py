"""What each service can hold, and how it is given a link, a picture and a priority."""

import json
import logging
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote, unquote_plus

from apprise import Apprise, AppriseAsset, NotifyBase, NotifyFormat, NotifyLogEntry
from apprise.conversion import convert_between
from apprise.plugins.discord import NotifyDiscord
from apprise.plugins.ntfy import NotifyNtfy, NtfyPriority
from apprise.plugins.pushover import NotifyPushover, PushoverPriority

from coffeewidget.core.channels import Push
from coffeewidget.core.errors import BadInput
from coffeewidget.core.text import shorten
from coffeewidget.desktop.channel_addresses import (
    PUBLIC_NTFY,
    as_own_ntfy_server,
    for_apprise,
    refusal_of,
    unwrapped,
)
from coffeewidget.desktop.program import APP_NAME
from coffeewidget.desktop.push.messages import Message
from coffeewidget.desktop.push.protocol import AddressGone, ChannelError
from coffeewidget.desktop.secrets import MAX_CHARACTERS


class Service:
    """Any that Apprise knows: a title and text, within the limits that its plugin states."""

    def __init__(self, plugin: NotifyBase) -> None:
        self.name = str(plugin.service_name)
        self._plugin = plugin

    def fits(self, message: Message) -> bool:
        plugin = self._plugin
        has_title_field = plugin.title_maxlen > 0
        text = message.text
        if plugin.overflow_amalgamate_title or not has_title_field:
            text = f"{self._title(message)}\n{text}"
        if 0 < plugin.body_max_line_count <= text.count("\n"):
            return False
        if plugin.body_maxlen <= 0:
            return True
        target = plugin.resolve_format(NotifyFormat.TEXT)
        # Apprise may end each line with two characters, and mark a title up.
        added = text.count("\n") + (0 if target == NotifyFormat.TEXT else len("<b></b>"))
        written = convert_between(NotifyFormat.TEXT, target, text)  # type: ignore[no-untyped-call]
        return _characters(written) + added <= plugin.body_maxlen

    def send(self, message: Message) -> None:
        logging.getLogger("apprise").setLevel(logging.DEBUG)  # or the result holds no remarks
        sender = Apprise(asset=self._plugin.asset)
        sender.add(self._plugin)
        result = sender.notify(
            title=self._title(message),
            body=message.text,
            body_format=NotifyFormat.TEXT,
            log_level=logging.DEBUG,  # where it says why a connection failed
        )
        if not result:
            raise self._failure(list(result.logs()))

    def _title(self, message: Message) -> str:
        """Where it is part of the text, it leaves the greater part of a message to that."""
        plugin = self._plugin
        room = plugin.title_maxlen if plugin.title_maxlen > 0 else plugin.body_maxlen // 2
        return shorten(message.title, room) if room > 0 else message.title

    def _failure(self, entries: list[NotifyLogEntry]) -> ChannelError:
        """Apprise's remarks may quote the address, so only a status is taken from them."""
        remarks = " ".join(entry.message for entry in entries if entry.level != "DEBUG")
        # ntfy adds two digits of its own.
        if found := re.search(r"error=([45]\d\d)(\d\d)?\b", remarks):
            return self._refusal(int(found[1]), found[2])
        if "connection" not in remarks.lower():
            cause = "did not take the alert; check the address"
        elif any("SSLCertVerificationError" in entry.message for entry in entries):
            cause = "has a certificate that this computer does not trust; check the address"
        else:
            cause = "could not be reached; check the address and the network"
        return ChannelError(f"{self.name} {cause}.")

    def _refusal(self, status: int, detail: str | None) -> ChannelError:
        advice = "try again later" if status == 429 or status >= 500 else "check the address"
        return ChannelError(f"{self.name} refused the alert (HTTP {status}); {advice}.")


class Ntfy(Service):
    """What the address itself asks for (`click=`, `attach=`, `priority=`) is kept."""

    # Text of 4,096 bytes becomes a file, and so does a longer request than Apprise allows.
    MOST_BYTES = 4095
    # ntfy.sh gives Google's push service all of a message twice, and cuts that at 4,000 bytes.
    MOST_RELAYED_BYTES = 1450

    def __init__(self, plugin: NotifyNtfy) -> None:
        super().__init__(plugin)
        self._ntfy = plugin
        self._own_click = plugin.click
        self._own_attach = plugin.attach
        self._own_priority = str(plugin.priority)

    def fits(self, message: Message) -> bool:
        fields = [message.title, message.text, message.url, message.image]
        if (self._ntfy.host or PUBLIC_NTFY).lower() == PUBLIC_NTFY:
            relayed = json.dumps(fields, ensure_ascii=False).replace("&", r"\u0026")
            return len(relayed.encode()) <= self.MOST_RELAYED_BYTES
        request = len(json.dumps(fields)) + 200  # the topic, and the fields' names
        return (
            len(message.text.encode()) <= self.MOST_BYTES
            and request <= self._ntfy.ntfy_json_upstream_size_limit
        )

    def send(self, message: Message) -> None:
        # Apprise percent-encodes the link, percent and plus signs included.
        page, mark, query = (message.url or "").partition("?")
        self._ntfy.click = self._own_click or unquote(page) + mark + unquote_plus(query) or None
        self._ntfy.attach = self._own_attach or message.image
        self._ntfy.priority = self._priority(message)
        super().send(message)

    def _priority(self, message: Message) -> str:
        if message.starred and self._own_priority != NtfyPriority.MAX:
            return NtfyPriority.HIGH
        if message.follows and self._own_priority == NtfyPriority.NORMAL:
            return NtfyPriority.LOW  # A drop rings once.
        return self._own_priority

    def _refusal(self, status: int, detail: str | None) -> ChannelError:
        if (status, detail) == (429, "08"):
            return ChannelError("ntfy has had all the messages that it takes in a day.")
        if status in (401, 403):
            return ChannelError(
                f"ntfy refused the alert (HTTP {status}); give a login that may write to the "
                "topic, as in https://NAME:PASSWORD@HOST/TOPIC."
            )
        return super()._refusal(status, detail)


class Discord(Service):
    """A card with its picture for each coffee, unless the address has a template of its own."""

    MOST_CARDS = 10
    MOST_CHARACTERS = 6000  # in all cards
    MOST_DESCRIPTION = 4096
    STAR_COLOUR = 0xF0AC5C

    def __init__(self, plugin: NotifyDiscord) -> None:
        super().__init__(plugin)
        self._discord = plugin
        self._has_own_template = bool(plugin.template)

    def fits(self, message: Message) -> bool:
        if not self._takes_cards(message):
            return super().fits(message)
        sizes = [_characters(f"{part.title}{part.body}\n{part.url}") for part in message.parts]
        return (
            len(sizes) <= self.MOST_CARDS
            and sum(sizes) <= self.MOST_CHARACTERS
            and max(sizes) <= self.MOST_DESCRIPTION
        )

    def send(self, message: Message) -> None:
        if not self._takes_cards(message):
            super().send(message)
            return
        links = [part.url for part in message.parts]
        pings = self._discord.ping_payload(*self._discord.ping).get("content", "")  # `ping=`
        payload = {
            "content": f"{message.title} {pings}".strip(),
            "embeds": [self._card(part, links.count(part.url) == 1) for part in message.parts],
            "allowed_mentions": {"parse": ["users", "roles", "everyone"] if pings else []},
        }
        # Apprise sends several cards only from a template file, in which {{ opens a variable.
        with TemporaryDirectory() as folder:
            template = Path(folder, "message.json")
            template.write_text(json.dumps(payload).replace("{{", r"\u007b\u007b"), "ascii")
            self._discord.template.add(str(template))
            try:
                super().send(message)
            finally:
                self._discord.template.clear()

    def _takes_cards(self, message: Message) -> bool:
        return any(part.url for part in message.parts) and not self._has_own_template

    def _card(self, part: Push, is_linked: bool) -> dict[str, object]:
        """Discord shows only the first of the cards that lead to one address."""
        card = {
            "title": part.title,
            "description": part.body if is_linked else f"{part.body}\n{part.url or ''}".strip(),
            "url": is_linked and part.url,
            "thumbnail": part.image and {"url": part.image},
            "color": part.starred and self.STAR_COLOUR,
        }
        return {name: value for name, value in card.items() if value}

    def _refusal(self, status: int, detail: str | None) -> ChannelError:
        if status == 404:
            return AddressGone(
                "Discord no longer has this webhook, so the channel is paused; "
                "edit it, and paste a new one."
            )
        return super()._refusal(status, detail)


class Pushover(Service):
    def __init__(self, plugin: NotifyPushover) -> None:
        super().__init__(plugin)
        self._pushover = plugin
        self._own_url = plugin.supplemental_url
        self._own_priority = plugin.priority

    def send(self, message: Message) -> None:
        link = message.url if len(message.url or "") <= 512 else None  # its limit
        self._pushover.supplemental_url = self._own_url or link
        least = PushoverPriority.HIGH if message.starred else self._own_priority
        self._pushover.priority = max(self._own_priority, least)
        super().send(message)


def service_for(address: str) -> Service:
    address = unwrapped(address)
    match plugin := _plugin_for(address):
        # Of "my secret", Apprise would make two topics that anyone can guess.
        case NotifyNtfy() if plugin.topics and " " not in address.partition("?")[0]:
            return Ntfy(plugin)
        case NotifyDiscord():
            return Discord(plugin)
        case NotifyPushover():
            return Pushover(plugin)
        case NotifyNtfy() | None:
            raise refusal_of(address)
        case _:
            return Service(plugin)


def _plugin_for(address: str) -> NotifyBase | None:
    if len(address) > MAX_CHARACTERS:
        raise BadInput(f"An address may have {MAX_CHARACTERS:,} characters at most.")
    asset = AppriseAsset(
        app_id=APP_NAME,
        app_desc=APP_NAME,
        app_url="",
        # Without these, messages link to Apprise's logo on the web.
        image_url_mask="",
        image_url_logo="",
        interpret_emojis=False,
        # Either would move the send to an executor's thread.
        async_mode=False,
        service_timeout=0,
    )
    try:
        plugin = Apprise.instantiate(for_apprise(address), asset=asset)
        if plugin is None and (own_server := as_own_ntfy_server(address)):
            plugin = Apprise.instantiate(own_server, asset=asset)
    except Exception:  # some of its parsers raise, with the address in the text
        return None
    return plugin


def _characters(text: str) -> int:
    """As services count them: an emoji is two."""
    return len(text.encode("utf-16-le")) // 2
