"""One bad value spoils only itself."""

import shutil

import pytest

from coffeewidget.store.safekeeping import recovery
from coffeewidget.store.safekeeping.diagnosis import diagnosis
from coffeewidget.store.safekeeping.layout import CACHES, DERIVED, expected_layout
from coffeewidget.store.safekeeping.opening import heal
from tests.support.damage import OWNED, read_everything, told
from tests.support.engine import Desk, alerts

pytestmark = pytest.mark.anyio

NO_UTF_8 = "CAST(x'4b69ff72' AS TEXT)"
BAD_VALUES = [
    "variants SET price = '1x.00' WHERE id = 2",
    "variants SET reference = 'NaN' WHERE id = 2",
    "variants SET availability = 'in_stocj' WHERE id = 2",
    "variants SET options = '[[1' WHERE id = 2",
    "variants SET weight_g = 'heavy' WHERE id = 2",
    f"products SET title = {NO_UTF_8} WHERE id = 1",
    "product_readings SET reading = '{\"profile\": 3}' WHERE product_id = 1",
    "product_readings SET description = x'0102' WHERE product_id = 1",
    "sources SET status = 'complfted'",
    "sources SET next_due = 1e300",
    "sources SET schedule = '1Om'",
    f"sources SET name = {NO_UTF_8}",
    "stars SET target = '5.0O'",
    "corrections SET value = '[3]'",
    "corrections SET field = 'regioo'",
    "events SET kind = 'price_drxp' WHERE id = 1",
    "history SET price = '-' WHERE variant_id = 2",
    "lows SET price = price || 'x'",
    "purchases SET profile = '{'",
    "signatures SET signature = '[]' WHERE product_id = 1",
    "tastes SET traits = '[' WHERE product_id = 1",
    "replies SET body = x'789c00'",
    "app_state SET value = '{'",
    "app_state SET key = 'snoozed_until', value = '\"soon\"' WHERE key = 'paused'",
]


@pytest.mark.parametrize(
    ("harm", "backed_up"),
    [*((harm, False) for harm in BAD_VALUES), *((harm, True) for harm in BAD_VALUES[::3])],
)
async def test_it_is_named_and_mended_and_raises_no_alert(home, harm, backed_up):
    if not backed_up:
        shutil.rmtree(home.folder.backups)
    home.run("INSERT OR REPLACE INTO app_state VALUES ('paused', 'false')")
    kept = home.counts(set(OWNED) - {"corrections"})
    home.run(f"UPDATE {harm}")
    assert "damaged value" in diagnosis(home.folder)

    assert heal(home.folder, home.clock())
    assert diagnosis(home.folder) is None
    async with home.engine() as engine:
        assert "Some stored values were damaged" in told(engine)
        assert alerts(await home.check(engine)) == []
        assert {card.title for card in read_everything(engine)} == {
            i.title for i in home.shop.items
        }
        home.shop.items[1].bags[1].cents -= 150
        assert len(alerts(await home.check(engine))) == 1
    assert home.counts(kept) == kept
    assert home.run("SELECT price FROM variants WHERE id = 2") == [("20.00",)]


async def test_a_check_that_meets_a_bad_price_still_tells_of_the_other_sizes_and_coffees(home):
    home.run("UPDATE variants SET price = '1x.00' WHERE id = 2")
    for item in home.shop.items[:2]:
        item.bags[2].cents -= 900
    async with home.engine() as engine:
        assert [title for _, title in alerts(await home.check(engine))] == [
            item.title for item in home.shop.items[:2]
        ]
        assert f"Read again: a size of “{home.shop.items[0].title}” (price)" in told(engine)


async def test_a_bad_rule_and_a_bad_target_come_back_from_the_backup(home):
    home.run("UPDATE rules SET criteria = '{\"roasts\": 7}'")
    home.run("UPDATE stars SET target = '5.0O'")
    async with home.engine() as engine:
        desk = Desk(engine)
        home.clock.advance(hours=2)
        await desk.settle()
        assert "Put back from the last backup: rule 1; the star of" in desk.problems[0]
        assert [rule.name for rule in engine.queries.rules()] == ["Light"]
    assert home.run("SELECT target + 0 FROM stars") == [(5,)]


async def test_a_bad_rule_without_a_backup_is_switched_off_and_can_be_removed(home):
    shutil.rmtree(home.folder.backups)
    home.run('UPDATE rules SET criteria = \'{"name": "Lig\'')
    home.shop.items[1].bags[1].cents -= 150  # Only a change is put to the rules.
    async with home.engine() as engine:
        assert (await home.check(engine)).source.health.status == "completed"
        assert "for you to edit or remove: rule 1" in told(engine)
        [rule] = engine.queries.rules()
        assert not rule.enabled
        engine.rules.remove(rule.id)
    assert '"name": "Lig' in (home.folder.set_aside / "values.txt").read_text(encoding="utf-8")


async def test_a_bug_is_not_hidden_and_has_the_database_read_only_once(home, monkeypatch):
    looks = []
    monkeypatch.setattr(recovery, "heal", lambda *_: looks.append(1))

    async def bug():
        raise ZeroDivisionError

    async with home.engine() as engine:
        for _ in range(3):
            with pytest.raises(ZeroDivisionError):
                await engine.backups.healer.retrying(bug)
    assert len(looks) == 1


def test_what_the_user_adds_to_the_database_is_no_damage(home):
    home.run("CREATE VIEW mine AS SELECT title FROM products")
    assert diagnosis(home.folder) is None


def test_the_replaceable_tables_exist():
    assert {*CACHES, *DERIVED} <= expected_layout().tables.keys()
