import pytest
from PySide6.QtWidgets import QPushButton

from coffeewidget.core.alerts.rules import Rule
from coffeewidget.ui.search.likes import Likes
from tests.support.catalogues import item
from tests.support.filters import panel_of
from tests.support.forms import click, shown, texts, type_in


def test_likes_become_rules_that_can_each_be_met(app):
    likes = shown(app, Likes(app.context))
    assert likes.rules() == []
    for name in ("Ethiopia", "Washed", "Gesha", "Berry"):
        click(likes, name)
    with panel_of(likes, "Other origin") as panel:
        app.settle()
        type_in(panel, "Find", "yemeni", enter=True)
    assert likes.rules() == [
        Rule(countries=("Ethiopia", "Yemen"), processes=("washed",)),
        Rule(varieties=("Gesha",)),
        Rule(notes=("berry",)),
    ]
    assert (
        "A coffee alerts if it is both washed and from Ethiopia or Yemen; "
        "or if it is Gesha; or if it has berry notes."
    ) in texts(likes)


@pytest.mark.parametrize(
    ("ticked", "said"),
    [
        ("Kenya Brazil", "if it is from Kenya or Brazil."),
        ("Natural Honey", "if it is natural or honey."),
        ("Dark", "if its roast is medium-dark or dark or not stated."),
        ("Gesha Dark", "is Gesha. Its roast must also be medium-dark or dark or not stated."),
    ],
)
def test_it_says_just_what_will_alert(app, ticked, said):
    likes = shown(app, Likes(app.context))
    for name in ticked.split():
        click(likes, name)
    assert said in texts(likes)


def test_a_roast_keeps_out_only_what_is_known_to_have_another(app):
    likes = shown(app, Likes(app.context))
    click(likes, "Gesha")
    click(likes, "Light")
    rules = likes.rules()
    (rule,) = app.do(lambda engine: engine.rules.save_all(rules))
    assert rule.label == "Gesha, light roast"
    for roast, miss in [(None, None), ("medium_light", None), ("dark", "another roast")]:
        gesha = item(profile={"varieties": ("Gesha",), "roast": roast})
        assert rule.product_miss(gesha, "") == miss


def test_every_like_on_show_is_one_that_the_vocabulary_has(app):
    likes = shown(app, Likes(app.context))
    for chip in likes.findChildren(QPushButton):
        chip.click()
    rules = likes.rules()
    assert len(rules) == 3
    assert app.do(lambda engine: [*map(engine.rules.understood, rules)]) == rules
