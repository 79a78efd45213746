from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from coffeewidget.core.channels import Push
from coffeewidget.desktop.push.messages import MOST_MESSAGES, messages_for
from tests.support.push import drop_of


def within(limit):
    return lambda message: len(message.text) <= limit


@given(st.integers(2, 10), st.integers(50, 900))
def test_every_link_goes_whole_and_in_order(count, limit):
    drop = drop_of(count)
    texts = [message.text for message in messages_for(drop, within(limit))]
    assert max(map(len, texts)) <= limit
    links = [word for text in texts for word in text.split() if word.startswith("https:")]
    assert links == [part.url for part in drop.parts]


@given(st.text("ab \n", max_size=300), st.integers(1, 60))
def test_text_that_is_too_long_is_split_and_loses_no_letter(body, limit):
    texts = [message.text for message in messages_for(Push("t", f"a{body}"), within(limit))]
    assert all(0 < len(text) <= limit for text in texts)
    assert "".join("".join(texts).split()) == "".join(f"a{body}".split())


def test_details_go_only_to_save_a_message():
    [roomy] = messages_for(drop_of(7), within(900))
    [tight] = messages_for(drop_of(7), within(600))
    assert (roomy.text.count("blackcurrant"), tight.text.count("Hill · $19.00")) == (7, 7)


def test_a_drop_beyond_all_limits_says_how_many_it_leaves_out():
    *told, last = messages_for(replace(drop_of(100), left_out=5), within(160))
    assert [len(message.parts) for message in told] == [2] * MOST_MESSAGES
    assert last.text == "And 45 more alerts: see Activity in coffeewidget."
    assert last.title == "100 coffee alerts (31/31)"


def test_a_link_that_fills_a_message_by_itself_causes_no_flood():
    link = "https://hill.test/" + "a" * 1500

    def fits(message):
        return len(f"{message.text}{message.url}") <= 1450

    messages = messages_for(Push("New", "Bombe", link), fits)
    assert len(messages) == 2
    assert link in "".join(message.text for message in messages)
