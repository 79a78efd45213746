"""The same facts read alike, however the shop lays them out."""

import pytest

from coffeewidget.coffee.markup import plain_text
from tests.support.coffee import profiled

FACTS = [
    ("Origin", "Huila, Colombia"),
    ("Producer", "Ana Mora"),
    ("Process", "Honey"),
    ("Variety", "Java, Pink Bourbon"),
    ("Altitude", "1,700 - 1,850"),
    ("Roast Level", "Light"),
    ("Tasting Notes", "Honey, Verjus & Plum"),
]
EXPECTED = {
    "countries": ["Colombia"],
    "region": "Huila",
    "producers": ["Ana Mora"],
    "process": "honey",
    "varieties": ["Java", "Pink Bourbon"],
    "altitude_m": [1700, 1850],
    "roast": "light",
    "notes": ["honey", "verjus", "plum"],
}
STORY = "<p>Our dark roast from Brazil was a natural, grown at 900 m, with notes of cedar.</p>"


def each(pattern, between=""):
    return between.join(pattern.format(k=k, v=v, K=k.upper()) for k, v in FACTS)


LAYOUTS = {
    "colon": each("<p>{k}: {v}</p>"),
    "bold and breaks": each("<strong>{k}:</strong>&nbsp;{v}<br>"),
    "colon outside the bold": each("<li><b>{k}</b> : {v}</li>"),
    "bar": each("<p>{K} | {v}</p>"),
    "dash": each("<p>{k} - {v}</p>"),
    "long dash": each("<p>{k}—{v}</p>"),
    "slashes": each("<p>{K} // {v}</p>"),
    "slash": each("<p>{K} / {v}</p>"),
    "dots": each("<p>{k}........{v}</p>"),
    "emoji": each("<p>🌱 {k}: {v}</p>"),
    "bullets": each("• {k}: {v}<br>"),
    "brackets": each("【{k}】{v}<br>"),
    "full-width colon": each("{k}：{v}<br>"),
    "cells": "<table>" + each("<tr>\n<th>{k}</th>\n<td><p>{v}</p></td></tr>") + "</table>",
    "cells with colons": "<table>" + each("<tr><td>{k}:</td><td>{v}</td></tr>") + "</table>",
    "pairs in one row": "<table><tr>" + each("<td>{k}</td><td>{v}</td>") + "</tr></table>",
    "pairs in cells": "<table><tr>" + each("<td><b>{k}</b><br>{v}</td>") + "</tr></table>",
    "header row": f"<table><tr>{each('<th>{k}</th>')}</tr><tr>{each('<td>{v}</td>')}</tr></table>",
    "two columns": f"<div>{each('{k}<br>')}</div><div>{each('{v}<br>')}</div>",
    "definitions": "<dl>" + each("<dt>{k}</dt><dd>{v}</dd>") + "</dl>",
    "headings": each("<h4>{k}</h4><p>{v}</p>"),
    "label above": each("<p>{k}:<br>{v}</p>"),
    "spans": each("<div><span>{k}</span><span>{v}</span></div>"),
    "bold only": each("<p><b>{K}</b> {v}</p>"),
    "one line": each("{k}: {v}", " "),
    "one line with bars": each("{k}: {v}", " | "),
    "one line of sentences": each("{k}: {v}.", " "),
    "no breaks at all": each("<b>{k}:</b> {v}"),
    "unknown labels between": each("{k}: {v}", ". Moisture level: 11%. "),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_labelled_values_win_over_the_story(layout):
    assert profiled(EXPECTED, html=f"{STORY}<div>{LAYOUTS[layout]}</div>{STORY}") == EXPECTED


def test_plain_text_lines():
    assert profiled(EXPECTED, html=each("{k}: {v}", "\r\n")) == EXPECTED


def test_facts_from_outside_the_description():
    assert profiled(EXPECTED, html=STORY, facts=tuple(FACTS)) == EXPECTED


@pytest.mark.parametrize("pattern", ["{k}:{v}", "{k}_{v}", "{K}: {v}"])
def test_tags_with_keys(pattern):
    tags = tuple(each(pattern, "\n").split("\n"))
    assert profiled(EXPECTED, html=STORY, tags=tags) == EXPECTED


def test_a_list_under_a_label():
    html = "<h3>We taste</h3><ul><li>Plum</li><li>Verjus</li></ul><p>We roast it every week.</p>"
    assert profiled({"notes": 0}, html=html) == {"notes": ["plum", "verjus"]}


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<p>a\nb</p><p>c<br/>d</p>", "a b\nc\nd"),
        ("a &amp; b&nbsp;&lt;c&gt;", "a & b <c>"),
        ("<style>p{}</style><script>x<y</script><!-- <p>no</p> -->a", "a"),
        ("<p class=\"[&>*]:x\" title='>'>a</p>", "a"),
        ("<table><tr><td>a</td><td>b</td></tr></table>c", "a\tb\nc"),
        ("<b>Eth</b>iopia, 1 < 2", "Ethiopia, 1 < 2"),
        ("a<p unfinished", "a"),
    ],
)
def test_plain_text(html, text):
    assert plain_text(html) == text
