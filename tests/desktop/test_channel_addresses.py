import re

import pytest

from coffeewidget.core.errors import BadInput
from coffeewidget.desktop.channel_addresses import new_topic_address, topic_of


@pytest.mark.parametrize(
    ("address", "link"),
    [
        ("ntfy://beans", "ntfy://ntfy.sh/beans"),
        ("ntfy://ntfy.sh/beans?priority=low", "ntfy://ntfy.sh/beans"),
        ("http://ntfy.sh/beans/json", "ntfy://ntfy.sh/beans"),
        ("https://me:password@Push.test:8443/beans", "ntfy://push.test:8443/beans"),
        ("ntfy://push.test/beans", "ntfy://push.test/beans?secure=false"),
        ("https://discord.com/api/webhooks/1/token", None),
        ("tgram://1:token/42", None),
        ("json://127.0.0.1/hook", None),
    ],
)
def test_the_phones_link_has_the_server_and_no_login(address, link):
    topic = topic_of(address)
    assert (topic and topic.phone_link) == link


@pytest.mark.parametrize(
    ("typed", "server"),
    [
        ("", "https://ntfy.sh"),
        (" HTTP://ntfy.sh/ ", "https://ntfy.sh"),
        ("push.test:8443", "https://push.test:8443"),
        ("nas", "https://nas"),
        ("http://me:password@10.0.0.2", "http://10.0.0.2"),
    ],
)
def test_a_new_topic_is_random_and_easy_to_type(typed, server):
    first = topic_of(new_topic_address(typed))
    assert first.server == server
    assert re.fullmatch(r"coffee(-[^\W01ilo_A-Z]{4}){4}", first.name)
    assert topic_of(new_topic_address(typed)).name != first.name


@pytest.mark.parametrize("typed", ["my server", "ntfy.sh/topic", "ftp://a.test", "discord.com"])
def test_what_is_no_server_is_refused_with_an_example(typed):
    with pytest.raises(BadInput, match=r"such as ntfy\.example\.org"):
        new_topic_address(typed)
