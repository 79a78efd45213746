"""From the address that a service shows to its users to the one that Apprise takes."""

import re
import secrets

from msgspec import Struct

from coffeewidget.core.errors import BadInput

PUBLIC_NTFY = "ntfy.sh"

_DISCORD = re.compile(
    r"(?:https?://)?(?:(?:ptb|canary|www)\.)?discord(?:app)?\.com/api(?:/v\d+)?/webhooks/"
    r"(?P<webhook>\d+/[-\w]+)(?:/slack|/github)?/?(?P<query>\?[^#]*)?(?:#.*)?",
    re.IGNORECASE,
)
# To a phone ntfy:// means HTTPS. To Apprise it means plain HTTP, which would expose the topic.
_PUBLIC_NTFY = re.compile(
    r"(?:(?:ntfy|http)s?://)?(?P<login>[^/@]+@)?ntfy\.sh(?::80|:443)?(?P<rest>/.+)", re.IGNORECASE
)
_SERVER = r"(?P<login>[^/@]+@)?(?P<host>[\w.-]+|\[[0-9a-f:]+\])(?P<port>:\d{1,5})?"
_TOPIC = r"/(?P<topic>[-\w]{1,64})"
_FLAGS = re.IGNORECASE | re.ASCII
_SERVER_PAGE = re.compile(rf"(?:(?P<scheme>https?)://)?{_SERVER}/?", _FLAGS)
_TOPIC_PAGE = re.compile(
    rf"(?:(?P<scheme>https?)://|(?=[^/]+[.:]\w)){_SERVER}{_TOPIC}"
    # Its feeds, which Apprise would take for a second topic that anyone can guess.
    r"(?:/(?:json|sse|raw|ws|publish|send|trigger))?/?(?P<query>\?[^#]*)?(?:#.*)?",
    _FLAGS,
)
_APPRISE_TOPIC = re.compile(rf"(?P<scheme>ntfys?)://{_SERVER}{_TOPIC}/?(?:\?.*)?", _FLAGS)
_BARE_TOPIC = re.compile(r"ntfys?://(?P<topic>[-\w]{1,64})/?(?:\?.*)?", _FLAGS)
# Their invitations and profiles look like a topic's page, and are pasted by mistake.
_NOT_NTFY = {"t.me", "telegram.me", "wa.me", "discord.gg", "discord.com", "discordapp.com"}
_EASY_TO_TYPE = "abcdefghjkmnpqrstuvwxyz23456789"


class Topic(Struct, frozen=True):
    """Of ntfy, as a phone subscribes to it."""

    name: str
    host: str = PUBLIC_NTFY  # with any port
    secure: bool = True

    @property
    def server(self) -> str:
        return f"{'https' if self.secure else 'http'}://{self.host}"

    @property
    def phone_link(self) -> str:
        """Makes the Android app subscribe. A web address would only open a browser."""
        return f"ntfy://{self.host}/{self.name}{'' if self.secure else '?secure=false'}"


def new_topic_address(server: str) -> str:
    """With 79 random bits, since a topic's name is all that keeps others out."""
    server = unwrapped(server) or PUBLIC_NTFY
    found = _SERVER_PAGE.fullmatch(server)
    if not found or found["host"].lower() in _NOT_NTFY:
        raise BadInput("That is not a server's address; write one such as ntfy.example.org.")
    groups = ("".join(secrets.choice(_EASY_TO_TYPE) for _ in range(4)) for _ in range(4))
    scheme = "" if found["scheme"] else "https://"
    return f"{scheme}{server.rstrip('/')}/coffee-{'-'.join(groups)}"


def topic_of(address: str) -> Topic | None:
    """None for any other service."""
    address = for_apprise(unwrapped(address))
    if found := _BARE_TOPIC.fullmatch(address):
        return Topic(found["topic"])
    if found := _APPRISE_TOPIC.fullmatch(as_own_ntfy_server(address) or address):
        host = found["host"].lower() + (found["port"] or "")
        return Topic(found["topic"], host, secure=found["scheme"].lower() == "ntfys")
    return None


def unwrapped(address: str) -> str:
    """Without what a chat, a shell or a file puts around it."""
    return address.strip().strip("\"'<>`“”‘’\ufeff\u200b ")


def for_apprise(address: str) -> str:
    if found := _DISCORD.fullmatch(address):
        query = re.sub(r"(?<=[?&])thread_id=", "thread=", found["query"] or "")
        return f"https://discord.com/api/webhooks/{found['webhook']}{query}"
    if found := _PUBLIC_NTFY.fullmatch(address):
        page = _TOPIC_PAGE.fullmatch(address)
        rest = page.expand(r"/\g<topic>\g<query>") if page else found["rest"]
        return f"ntfys://{found['login'] or ''}{PUBLIC_NTFY}{rest}"
    return address


def as_own_ntfy_server(address: str) -> str | None:
    """For `https://HOST/TOPIC`, once no other service has claimed it."""
    found = _TOPIC_PAGE.fullmatch(address)
    if not found or found["host"].lower() in _NOT_NTFY:
        return None
    scheme = "ntfy" if (found["scheme"] or "").lower() == "http" else "ntfys"
    # Or Apprise takes a host that it finds odd for a topic, and sends to ntfy.sh.
    query = f"{found['query']}&mode=private" if found["query"] else "?mode=private"
    return found.expand(rf"{scheme}://\g<login>\g<host>\g<port>/\g<topic>") + query


def refusal_of(address: str) -> BadInput:
    """Says what is wanted, and never repeats what was given."""
    if "discord" in address.lower():
        advice = "in Discord, open Edit Channel > Integrations > Webhooks, and copy a webhook's URL"
    elif "ntfy" in address.lower():
        advice = "write ntfy.sh/TOPIC, with a topic of up to 64 letters, digits, - and _"
    else:
        advice = "use one such as ntfy.sh/TOPIC, tgram://TOKEN/CHAT or a Discord webhook's URL"
    return BadInput(f"That is not the address of a notification service; {advice}.")
