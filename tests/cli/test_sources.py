import pytest

from tests.cli import test_commands
from tests.support.shops import WooShop, page

run = test_commands.run


@pytest.fixture
def followed(run, shop):
    run("add", shop.url)
    run("star", shop.items[4].title)
    return shop


def test_a_roaster_is_renamed_and_moved_at_once(run, followed):
    with WooShop(coffees=4) as new:
        said = run("source", "set", "1", "--name", "Mine", "--url", new.url)
    assert "4 of its 5 products" in said
    assert f"Starred, and among those: {followed.items[4].title}." in run.errors
    [source] = run.json("sources")["sources"]
    assert (source["name"], source["url"]) == ("Mine", new.url)
    assert "Changed Test Roasters" in run("source", "set", "mine", "--name", "default")


def test_a_refusal_of_one_option_changes_none(run, followed):
    before = run.json("sources")
    with WooShop() as new:
        run("source", "set", "1", "--url", new.url, "--schedule", "5s", status=1)
        new.fault = lambda *_: page("Not found", "", 404)
        run("source", "set", "1", "--url", new.url, "--name", "Mine", "--muted", status=1)
    assert run.json("sources") == before


def test_adding_a_shop_again_that_cannot_be_read_detects_it_afresh(run, followed):
    with WooShop() as rebuilt:
        followed.fault = lambda request, _: rebuilt.answer(request)
        run("check", status=1)
        assert "source set 1 --url" in run("source", "show", "1")
        assert "5 of its 5 products" in run("add", followed.url)
    assert len(run.json("list", "--starred")["products"]) == 1


def test_bookmarks_contact_nobody_until_a_folder_is_chosen(run, shop, tmp_path):
    with WooShop() as other:
        link = '<DT><A HREF="{}">Shop</A>'.format
        file = tmp_path / "bookmarks.html"
        file.write_text(f"<DL>{link(other.url)}<DT><H3>Coffee</H3><DL>{link(shop.url)}</DL></DL>")
        assert "Coffee" in run("import", file, status=1)
        assert "--folder" in run.errors
        run("import", file, "--folder", "tea", status=1)
        assert not shop.requests
        assert "Shop: Following" in run("import", file, "--folder", "coffee")
    assert not other.requests
