import csv
import io
import json
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from coffeewidget.__main__ import main
from coffeewidget.app import build_engine
from coffeewidget.engine.export.diagnostics import diagnostics
from coffeewidget.engine.export.schema import Artifact
from coffeewidget.net.fetcher import UNPACED
from tests.support.bank import Bank
from tests.support.engine import FakeSecrets
from tests.support.shops import FAULTS, ShopifyShop, coffee, mug


class Command:
    def __init__(self, folder, capsys):
        self.folder = folder
        self._capsys = capsys
        self.secrets = FakeSecrets()

    def __call__(self, *arguments, status=0):
        code = main(["--data-dir", str(self.folder), *map(str, arguments)])
        out, self.errors = self._capsys.readouterr()
        assert code == status, self.errors
        return out

    def json(self, *arguments, status=0):
        return json.loads(self(*arguments, "--json", status=status))


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    command = Command(tmp_path / "data", capsys)
    quick = partial(build_engine, fetch_options=UNPACED, secrets=command.secrets)
    monkeypatch.setattr("coffeewidget.cli.main.build_engine", quick)
    return command


@pytest.fixture
def followed(run, shop):
    shop.items.append(mug())
    assert "Following Test Roasters (shopify): 5 coffees." in run("add", shop.url)
    return shop


def test_check_prints_the_agreed_json(run, followed):
    followed.items[0].bags[1].cents = 1500
    report = run.json("check")
    assert (
        report["sources"][0].items()
        >= {"url": followed.url, "status": "completed", "error": None}.items()
    )
    [event] = report["events"]
    assert (
        event.items()
        >= {
            "id": "1",
            "kind": "price_drop",
            "alert": True,
            "title": "Rwanda Huye Washed No. 0",
            "variant": "250g",
            "old_price": "20.00",
            "new_price": "15.00",
            "currency": "USD",
            "delivered": False,
        }.items()
    )
    assert run.json("events")["events"] == [event]
    assert "$15.00, was $20.00" in run("events")
    assert (run.folder / "nudge").exists()


def test_check_prints_its_json_also_when_a_source_fails(run, followed):
    followed.fault = FAULTS["cut_off"]
    [source] = run.json("check", "--retries", "0", status=1)["sources"]
    assert source["status"] == "failed"
    assert source["error"] in run("sources")
    run("source", "show", "1", "--save-reply", run.folder / "reply")
    assert (run.folder / "reply").read_bytes().startswith(b'{"products"')


def test_list_shows_coffees_and_its_json_marks_the_rest(run, followed):
    assert "Mug" not in run("list")
    assert "1 more product" in run.errors
    assert "Mug" in run("list", "--all")
    products = {product["id"]: product for product in run.json("list")["products"]}
    assert not products["900"]["is_coffee"]
    assert products["1000"]["variants"][1].items() >= {"price": "20.00", "weight_g": 250}.items()
    assert products["1000"]["profile"]["countries"] == ["Rwanda"]


def test_inspect_reads_a_file_with_no_request_and_stores_nothing(run, shop, tmp_path):
    saved = tmp_path / "products.json"
    saved.write_text(json.dumps({"products": [shop.row(coffee(1))]}), encoding="utf-8")
    [product] = run.json("inspect", shop.url, "--from-file", saved)["products"]
    assert (product["title"], shop.requests) == (coffee(1).title, [])
    assert "Ethiopia" in run("inspect", f"{shop.url}/products/item-1010")
    assert run.json("sources") == {"sources": []}


def test_import_gives_a_result_for_each_line_and_reads_its_own_export(run, followed, tmp_path):
    run("export", "--csv", "sources", "--output", tmp_path / "list.csv")
    run("remove", "test roasters")
    with (tmp_path / "list.csv").open("a", encoding="utf-8") as file:
        file.write("Typo,not an address\n")
    second, third = run("import", tmp_path / "list.csv", status=1).splitlines()
    assert second.startswith("Line 2: Following")
    assert third.startswith("Line 3:")


def test_rules_stars_mutes_and_corrections(run, followed):
    added = run(
        "rule", "add", "--country", "kenyan,peru", "--max-size", "8.8oz", "--max-price", "$30"
    )
    assert "matches 1 coffee now" in added
    assert "at your target already" in run("star", "sidama", "--size", "250 g", "--target", "25")
    run("correct", "huye", "countries", "peru")
    run("correct", "huye", "weight_g", "125g", "--size", "100g")
    run("mute", "embu")
    for item in followed.items:
        item.bags[0].cents -= 100 + item.id % 7 * 60
    events = {event["title"].split()[0]: event for event in run.json("check", "--full")["events"]}
    assert [name for name, event in events.items() if event["alert"]] == ["Rwanda"]
    assert events["Kenya"]["reason"] == "This coffee is muted"
    assert run.json("show", "huye")["variants"][0]["weight_g"] == 125
    assert "target $25.00" in run("show", f"{followed.url}/products/item-1010")
    run("correct", "huye", "--reset")
    run("rule", "disable", "1")
    assert run.json("rule", "list")["rules"][0].items() >= {"matches": 1, "enabled": False}.items()


def test_source_options_and_settings(run, followed):
    run("source", "set", "1", "--schedule", "0 9 * * 5", "--action", "skip", "--no-new-alerts")
    source = run.json("source", "show", followed.url)
    assert (source["schedule"], source["action"], source["alert_on_new"]) == (
        "0 9 * * 5",
        "skip",
        False,
    )
    assert run.json("check")["sources"] == []
    assert "skipped" in run("source", "show", "1")
    run("settings", "quiet_hours=yes", "thresholds.min_drop_percent=5", "loyalty_schemes=nectar")
    settings = run.json("settings")
    assert (settings["quiet_hours"], settings["thresholds"]["min_drop_percent"]) == (True, 5)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["add", "not a shop"], "address"),
        (["add", "ftp://shop.test"], "http"),
        (["remove", "99"], "No source"),
        (["star", "no"], "fits several"),
        (["star", "huye", "--size", "5kg"], "100g, 250g, 1kg"),
        (["star", "huye", "--target", "5 EUR"], "priced in USD"),
        (["correct", "huye", "process", "boiled"], "not a known process"),
        (["rule", "add", "--country", "Narnia"], "not a known country"),
        (["rule", "add", "--max-price", "12"], "currency"),
        (["source", "set", "1", "--schedule", "often"], "cron"),
        (["settings", "colour=red"], "no setting"),
        (["snooze", "later"], "30m"),
        (["import", "missing.csv"], "cannot be read"),
        (["export", "--output", "missing/folder/out.jsonl"], "could not be saved"),
    ],
)
def test_bad_input_gets_one_sentence(run, followed, arguments, cause):
    assert run(*arguments, status=1) == ""
    assert cause in run.errors
    assert run.errors.count("\n") == 1


def test_a_dead_host_stores_nothing(run):
    with ShopifyShop() as gone:
        url = gone.url
    run("settings", "retries=0")
    run("add", url, status=1)
    assert run.errors.count("\n") == 1
    assert run.json("sources") == {"sources": []}


def test_wrong_usage_exits_with_2(run):
    with pytest.raises(SystemExit, match="2"):
        run("check", "--retries", "many")


def test_shop_text_is_never_an_escape_or_a_formula(run, shop, tmp_path):
    shop.items[0].title = "=HYPERLINK(1);@SUM(2) \x1b[2J Kenya 珈琲"
    run("add", shop.url)
    assert "\x1b" not in run("list")
    for table in ("catalogue", "history"):
        run("export", "--csv", table, "--output", tmp_path / "out.csv")
        text = (tmp_path / "out.csv").read_bytes().decode()
        assert text.startswith("\ufeff")
        assert "珈琲" in text
        for delimiter in ",;":
            cells = [
                cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row
            ]
            assert not [cell for cell in cells if cell.startswith(("=", "@"))]


def test_export_writes_artifacts_of_the_published_schema(run, followed):
    artifacts = [Artifact.model_validate_json(line) for line in run("export").splitlines()]
    first = artifacts[0]
    assert len(artifacts) == 6
    assert (first.source, first.normalization.country) == ("shopify", "Rwanda")
    assert (first.audit.response_status, first.normalization.llm_enrichment) == (200, None)
    assert first.audit.response_size_bytes > 1000
    assert first.product.description_md.startswith("A light roast")
    published = Path(__file__).parents[2] / "docs" / "artifact.schema.json"
    assert json.loads(run("export", "--schema")) == json.loads(published.read_bytes())


@pytest.mark.anyio
async def test_diagnostics_hold_no_secret(engine):
    engine.services.settings_file.change(contact="me@example.com")
    await engine.channels.add("json://127.0.0.1:9/hush", "hush")
    text = diagnostics(engine.services)
    assert "Channel 1" in text
    assert "hush" not in text
    assert "me@example" not in text


def test_secrets_come_from_standard_input_and_reach_no_file(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("json://127.0.0.1:9/hush\nfc-hush\n"))
    run("channel", "add")
    run("firecrawl-key")
    assert len([secret for secret in run.secrets.values() if "hush" in secret]) == 2
    assert not [p for p in run.folder.rglob("*") if p.is_file() and b"hush" in p.read_bytes()]
    run("channel", "remove", "1")
    run("firecrawl-key", "--remove")
    assert run.secrets == {}


@pytest.mark.slow
def test_an_ordinary_check_imports_no_qt_and_nothing_heavy(run, followed):
    run("settings", "sound=true")
    script = "import sys; from coffeewidget.__main__ import main; "
    script += "main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", script, "--data-dir", str(run.folder), "check"]
    done = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=True
    )
    assert "completed" in done.stdout
    heavy = {"PySide6", "pydantic", "selectolax", "apprise", "keyring"}
    unused = ["coffee", "cli.all_handlers", "desktop.channels", "engine.scheduler"]
    unused += ["engine.delivery", "engine.export", "engine.lists", "engine.commands.baskets"]
    heavy.update(f"coffeewidget.{name}" for name in unused)
    assert not heavy & set(done.stdout.split())


def test_an_archived_source_is_not_checked_even_by_name(run, followed):
    run("source", "set", 1, "--archived")
    followed.requests.clear()
    run("check", 1, status=1)
    assert ("archived" in run.errors, followed.requests) == (True, [])


def test_for_you_lists_what_is_in_stock_in_my_bag_with_reasons(run, followed):
    followed.items[1].bags[1].available = False
    run("check")
    run("settings", "my_grind=whole_bean", "my_sizes=200g-500g")
    run("rule", "add", "--country", "colombia")
    products = run.json("list", "--for-you")["products"]
    titles = [product["title"] for product in products]
    assert (len(titles), titles[0]) == (4, followed.items[2].title)
    assert followed.items[1].title not in titles
    assert all(product["why"] for product in products)
    assert products[0]["why"] in run("list", "--for-you", "colombia")


def test_each_variant_has_its_lowest_price_and_its_price_at_home(run, followed, clock):
    def bag():
        listing = run.json("list", "rwanda")
        variant = listing["products"][0]["variants"][1]
        return variant["lowest_price"], variant["home_price"], listing["rates_date"]

    assert bag() == ("20.00", None, None)
    with Bank(clock) as bank:
        run("settings", *(f"{key}={value}" for key, value in bank.settings("EUR").items()))
        for cents in (1500, 2500):
            followed.items[0].bags[1].cents = cents
            run("check")
    assert bag() == ("15.00", "20.00", f"{clock():%Y-%m-%d}")
    assert "$10.00 (~€8.00)" in run("list", "rwanda")


def test_words_find_what_they_mean_and_also_what_holds_each_of_them(run, shop):
    shop.items[0].title = "Night Owl Dark Roast"
    shop.items[0].description = "<p>Tasting notes: milk chocolate</p>"
    run("add", shop.url)
    assert "Night Owl" in run("list", "dark", "chocolate")
    assert "Kenya Embu" in run("list", "washed", "kenyan")
