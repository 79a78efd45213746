from dataclasses import fields, replace
from decimal import Decimal

import pytest

from coffeewidget.coffee.glossary import Glossary
from coffeewidget.core.alerts.rules import Rule
from coffeewidget.core.events import EventKind
from coffeewidget.core.money import Money
from coffeewidget.ui.settings.rule_form import RuleForm
from tests.support.catalogues import bag, item
from tests.support.coffee import reader
from tests.support.filters import panel_of, tick
from tests.support.forms import (
    Key,
    click,
    dialog_of,
    press,
    shown,
    texts,
    type_in,
    wait_for_text,
)
from tests.support.shops import coffee
from tests.support.stocked import stock
from tests.support.windows import settings


@pytest.fixture
def window(app, shop):
    shop.items += [coffee(6), coffee(21)]  # washed Ethiopians, at $10.40 and $9.20 per 100 g
    app.follow(shop)
    return settings(app, "alerts")


def opened(app, window, button="New rule"):
    click(window, button)
    dialog = dialog_of(app, window)
    app.settle()
    return dialog


def rules(app):
    app.settle()
    return app.store.preferences.rules()


def test_washed_ethiopian_or_gesha_small_cheap_and_never_at_night(app, window):
    dialog = opened(app, window)
    assert "Matches 7 coffees now" in texts(dialog)
    tick(dialog, "Origin", "Ethiopia")
    tick(dialog, "Process", "Washed")
    with panel_of(dialog, "Bag and price") as panel:
        type_in(panel, "Largest size", "250")
        wait_for_text(app, dialog, "Matches 2 coffees now")
        type_in(panel, "Highest unit price", "$10")
        wait_for_text(app, dialog, "Matches 1 coffee now")
        type_in(panel, "Highest unit price", "$12")
    click(dialog, "Save and add another")
    wait_for_text(app, dialog, "Saved")
    with panel_of(dialog, "Variety") as panel:
        app.settle()
        type_in(panel, "Find", "geisha", enter=True)
    click(dialog, "Save")
    app.wait(lambda: len(window.page.rules.entries.rows) == 2)
    click(window, "Quiet hours")

    limits = Rule(max_weight_g=250, max_unit_price=Money(Decimal(12), "USD"))
    assert rules(app) == [
        replace(limits, id=1, countries=("Ethiopia",), processes=("washed",)),
        replace(limits, id=2, varieties=("Gesha",)),
    ]
    assert app.context.settings.quiet_hours


def test_completion_takes_the_last_word_and_does_not_save(app, window):
    dialog = opened(app, window)
    with panel_of(dialog, "More") as panel:
        app.settle()
        field = type_in(panel, "Tasting notes", "berry, jasm")
        assert field.popup().model().index(0, 0).data() == "jasmine"
        press(Key.Key_Return)
        assert field.text() == "berry, jasmine"
    assert rules(app) == []


def test_every_field_of_a_rule_survives_the_form(app):
    full = Rule(
        "Mine",
        ("Kenya",),
        ("Nyeri",),
        ("Smith, Jr",),
        ("washed",),
        ("SL28",),
        ("light",),
        ("berry",),
        ("filter",),
        False,
        True,
        1500,
        2200,
        ("https://gone.example",),
        ("lot",),
        ("pods",),
        100,
        1000,
        ("whole_bean",),
        Money(Decimal("1200"), "JPY"),
        Money(Decimal("9.50"), "CAD"),
        "lb",
        Decimal("7.5"),
        (EventKind.SOLD_OUT,),
        False,
        4,
        Glossary(reader()).words("Washed  ethiopian"),
    )
    assert all(getattr(full, field.name) != field.default for field in fields(Rule))
    form = shown(app, RuleForm(app.context, full))
    assert form.more.is_open
    assert form.rule() == full
    for name, field in (("Bag and price", "Smallest size"), ("More", "Lowest altitude")):
        with panel_of(form, name) as panel:
            type_in(panel, field, "1500" if name == "More" else "100")
    app.settle()
    assert form.rule() == full
    form.show_rule(Rule())
    tick(form, "Roast", "Dark")
    assert form.rule() == Rule(roasts=("dark",))


def test_what_cannot_be_understood_is_named_and_not_saved(app):
    dialog = opened(app, settings(app, "alerts"))

    def is_refused(told):
        wait_for_text(app, dialog, told)
        click(dialog, "Save")
        return rules(app) == [] and told in dialog.note.text()

    for dropdown, name, typed, told in [
        ("Bag and price", "Largest size", "big", "Largest size: “big” is no bag size"),
        ("Bag and price", "Highest unit price", "cheap", "is not a price"),
        ("More", "Lowest altitude", "high", "is no altitude"),
    ]:
        with panel_of(dialog, dropdown) as panel:
            field = type_in(panel, name, typed)
        assert is_refused(told)
        field.clear()
    click(dialog, dialog.form.more.button.accessibleName())
    for typed, told in [("nan", "is no percentage"), ("150", "under 100 percent")]:
        type_in(dialog, "Least drop", typed)
        assert is_refused(told)


def test_an_edited_rule_that_was_meant_as_two_becomes_two(app, window):
    both = Rule(countries=("Kenya",), varieties=("Gesha",), max_weight_g=250)
    stock(app.store, item(bag(weight_g=250), profile={"varieties": ("Gesha",)}))
    app.do(lambda engine: engine.rules.save(replace(both, name="Mine")))
    dialog = opened(app, window, "Edit Mine")
    assert "No coffee is both, but there are 1 for Kenya and 1 for Gesha" in texts(dialog)
    click(dialog, "Make two rules")
    assert rules(app) == [
        replace(both, id=1, name="Mine", varieties=()),
        replace(both, id=2, countries=()),
    ]


def test_a_rule_outside_my_bag_says_so(app, window):
    app.do(lambda engine: engine.settings.change({"my_sizes": "200g-500g"}))
    app.do(lambda engine: engine.rules.save(Rule("Big", min_weight_g=1000)))
    assert "it can never alert" in texts(window)
    said = texts(opened(app, window, "Edit Big"))
    assert "Matches no coffee now" in said
    assert "outside those of your bag" in said


def test_a_rule_opens_its_matches(app, window):
    rule = app.do(lambda engine: engine.rules.save(Rule("Big", min_weight_g=1000)))
    wanted = []
    app.context.wanted.matches.connect(wanted.append)
    click(window, "Show the matches of Big")
    assert wanted == [rule]


def test_edit_duplicate_switch_off_and_delete(app, window):
    app.do(lambda engine: engine.rules.save(Rule("Big", min_weight_g=1000)))
    dialog = opened(app, window, "Edit Big")
    with panel_of(dialog, "Bag and price") as panel:
        type_in(panel, "Smallest size", "2 lb")
    click(dialog, "Save")
    assert [rule.min_weight_g for rule in rules(app)] == [907]
    click(opened(app, window, "Duplicate Big"), "Save")
    assert [rule.name for rule in rules(app)] == ["Big", "Big (copy)"]
    click(window, "Rule: Big (copy)")
    click(opened(app, window, "Delete Big"), "Delete")
    assert [(rule.name, rule.enabled) for rule in rules(app)] == [("Big (copy)", False)]
    assert "With no rule on, every coffee alerts" in texts(window)
