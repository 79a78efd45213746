"""Fits a push to a service: every coffee with its link, in as few messages as that takes."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from coffeewidget.core.channels import Push
from coffeewidget.core.text import counted, shorten
from coffeewidget.desktop.push.inert import inert
from coffeewidget.net.addresses import is_web_link

MAX_TITLE = 150
MAX_LINK = 2048  # Discord refuses a message that has a longer one.
MAX_PICTURE_LINK = 400
# Half of what ntfy.sh takes at once, so that the next alert still gets through.
MOST_MESSAGES = 30
STAR = "★ "


@dataclass(frozen=True, slots=True)
class Message:
    """All its text is inert."""

    title: str
    text: str  # with the links
    parts: tuple[Push, ...] = ()  # the alerts that `text` holds whole
    url: str | None = None  # what a tap opens
    image: str | None = None
    starred: bool = False
    follows: bool = False  # another message of the same push


Fits = Callable[[Message], bool]


def messages_for(push: Push, fits: Fits) -> list[Message]:
    """A drop tells less of each coffee if that saves a message."""
    push = _made_inert(push)
    if not push.parts:
        text = _lines(push.body, push.url) or push.title
        whole = Message(push.title, text, (push,), push.url, push.image, push.starred)
        return _with_followers_marked(list(_pieces(whole, fits)))
    briefs = [replace(part, body=part.brief or part.body) for part in push.parts]
    drop = min(
        (_drop(push, parts, fits) for parts in (push.parts, briefs)),
        key=lambda drop: (drop.left_out, len(drop.messages)),
    )
    numbered = [
        replace(message, title=_numbered(push.title, number, len(drop.messages)))
        for number, message in enumerate(drop.messages, 1)
    ]
    return _with_followers_marked(numbered)


class _Drop(NamedTuple):
    messages: list[Message]
    left_out: int


def _drop(push: Push, parts: Sequence[Push], fits: Fits) -> _Drop:
    whole = _listing(push.title, parts)
    if fits(whole) and not push.left_out:
        return _Drop([whole], 0)
    title = _numbered(push.title, MOST_MESSAGES, MOST_MESSAGES)  # as long as it can get
    messages: list[Message] = []
    while parts and len(messages) < MOST_MESSAGES:
        count = 1
        while count < len(parts) and fits(_listing(title, parts[: count + 1])):
            count += 1
        messages.extend(_pieces(_listing(title, parts[:count]), fits))
        parts = parts[count:]
    if left_out := len(parts) + push.left_out:
        rest = f"And {counted(left_out, 'more alert')}: see Activity in coffeewidget."
        messages.extend(_pieces(Message(title, rest), fits))
    return _Drop(messages, left_out)


def _listing(title: str, parts: Sequence[Push]) -> Message:
    """A tap on several coffees opens the list of them."""
    parts = [replace(part, title=STAR + part.title) if part.starred else part for part in parts]
    return Message(
        title,
        "\n\n".join(_lines(part.title, part.body, part.url) for part in parts),
        tuple(parts),
        url=parts[0].url if len(parts) == 1 else None,
        image=parts[0].image,
        starred=any(part.starred for part in parts),
    )


def _pieces(message: Message, fits: Fits) -> Iterator[Message]:
    """Breaks text that is too long between words, and a word only if it must."""
    if fits(message):
        yield message
        return
    if not fits(replace(message, text="x" * 200, parts=())):
        message = replace(message, url=None, image=None)  # They leave too little room for text.

    def piece(text: str) -> Message:
        return replace(message, text=text.strip(), parts=())

    text = ""
    for word in re.findall(r"\S+\s*", message.text):
        for unit in [word] if fits(piece(word)) else word:
            if text.strip() and not fits(piece(text + unit)):
                yield piece(text)
                text = ""
            text += unit
    yield piece(text)


def _with_followers_marked(messages: list[Message]) -> list[Message]:
    return [messages[0], *(replace(message, follows=True) for message in messages[1:])]


def _numbered(title: str, number: int, count: int) -> str:
    return f"{title} ({number}/{count})" if count > 1 else title


def _lines(*lines: str | None) -> str:
    return "\n".join(filter(None, lines))


def _made_inert(push: Push) -> Push:
    image = _link(push.image)
    return replace(
        push,
        title=inert(shorten(push.title, MAX_TITLE)),
        body=inert(push.body).strip(),
        brief=inert(push.brief),
        url=_link(push.url),
        image=image if image and len(image) <= MAX_PICTURE_LINK else None,
        parts=tuple(map(_made_inert, push.parts)),
    )


def _link(url: str | None) -> str | None:
    if not url or not is_web_link(url):
        return None
    scheme, _, rest = url.partition(":")
    link = inert(f"{scheme.lower()}:{rest}".replace(" ", "%20"))
    return link if len(link) <= MAX_LINK else None
