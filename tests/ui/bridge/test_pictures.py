import struct
import subprocess
import sys
import zlib

import pytest
from PySide6.QtGui import QImage

from coffeewidget.core.errors import ShopError, TooLarge
from coffeewidget.core.sources import Action
from coffeewidget.demo.pictures import bag_picture
from coffeewidget.net.picture_sizes import at_width
from coffeewidget.ui.bridge import thumbnails
from coffeewidget.ui.bridge.pictures import Pictures, thumbnail
from tests.support.shops import Response, coffee

PNG = bag_picture("#aa5533", 1)


def pictures_asked(shop):
    return [path for path in shop.paths if path.startswith("/cdn/shop/")]


@pytest.fixture
def shop(shop):
    shop.items = [coffee(number) for number in range(20)]
    for item in shop.items:
        item.colour = "#aa5533"
    return shop


def test_only_pictures_in_view_are_fetched_and_only_once(app, shop):
    app.follow(shop)
    for start in (app.open_shell, app.restart):
        ready = []
        widget = start().widget
        app.context.thumbnails.ready.connect(ready.append)
        widget.grab()
        app.wait(lambda: not app.context.thumbnails._asked)
    asked = pictures_asked(shop)
    assert 3 <= len(asked) == len(set(asked)) <= 5


def test_a_failure_is_remembered_for_a_while(app, shop):
    source = app.follow(shop)
    url = f"{shop.url}/cdn/shop/none.png"
    pictures = app.do(Pictures)
    for minutes, expected in ((0, 1), (5, 1), (60, 2)):
        app.clock.advance(minutes=minutes)
        assert app.do(lambda engine: pictures.fetched(source.id, url, 64)) is None
        assert len(pictures_asked(shop)) == expected


def test_a_cache_only_roaster_is_not_asked(app, shop):
    source = app.follow(shop)
    app.do(lambda engine: engine.sources.configure(source.id, action=Action.CACHE_ONLY))
    app.do(
        lambda engine: Pictures(engine).download(source.id, f"{shop.url}/cdn/shop/item-1000.png")
    )
    assert pictures_asked(shop) == []


def test_the_folder_stays_under_its_cap(app, shop):
    source = app.follow(shop)
    cap = 4 * len(thumbnail(PNG))
    shop.routes["/p.png"] = Response(200, PNG, "image/png")

    async def fetch_many(engine):
        pictures = Pictures(engine, cap)
        return [await pictures.download(source.id, f"{shop.url}/p.png?{n}") for n in range(10)]

    assert app.do(fetch_many)[-1].is_file()
    assert sum(file.stat().st_size for file in app.folder.thumbnails.iterdir()) <= cap


def test_memory_holds_only_the_latest(app, shop, monkeypatch):
    monkeypatch.setattr(thumbnails, "MAX_MEMORY_BYTES", 2 * 4 * 64 * 64)
    source = app.follow(shop)
    kept = app.context.thumbnails
    urls = [f"{shop.url}/cdn/shop/{item.handle}.png" for item in shop.items[:3]]
    for url in urls:
        app.wait(lambda url=url: kept.pixmap(source.id, url, 64))
    assert [kept.pixmap(source.id, url, 64) is not None for url in urls] == [False, True, True]


def test_a_large_picture_is_made_small(qapp, tmp_path):
    large = QImage(2000, 1000, QImage.Format.Format_RGB32)
    large.fill(0)
    large.save(str(tmp_path / "large.jpg"))
    small = QImage.fromData(thumbnail((tmp_path / "large.jpg").read_bytes()))
    assert (small.width(), small.height()) == (256, 128)


def test_too_many_pixels_are_refused_from_the_header(qapp):
    header = b"IHDR" + struct.pack(">II", 20_000, 20_000) + PNG[24:29]
    with pytest.raises(TooLarge):
        thumbnail(PNG[:12] + header + struct.pack(">I", zlib.crc32(header)) + PNG[33:])


@pytest.mark.qt_log_ignore("libpng")
@pytest.mark.parametrize("data", [b"", b"<svg xmlns='http://www.w3.org/2000/svg'/>", PNG[:60]])
def test_what_is_no_picture_is_refused(qapp, data):
    with pytest.raises(ShopError):
        thumbnail(data)


@pytest.mark.parametrize(
    ("address", "small"),
    [
        ("https://cdn.shopify.com/s/a.png?v=1", "https://cdn.shopify.com/s/a.png?v=1&width=256"),
        ("https://a.test/cdn/shop/a.png?width=2048", "https://a.test/cdn/shop/a.png?width=256"),
        (
            "https://i0.wp.com/a.test/a.png?fit=9&ssl=1",
            "https://i0.wp.com/a.test/a.png?ssl=1&w=256",
        ),
        ("https://a.test/a.png?width=9", "https://a.test/a.png?width=9"),
    ],
)
def test_a_small_copy_is_asked_for_where_there_is_one(address, small):
    assert at_width(address, 256) == small


@pytest.mark.slow
def test_decoding_on_one_thread_does_not_deadlock_with_loading_on_another():
    script = """
import sys, threading
from PySide6.QtGui import QImage
from coffeewidget.demo.pictures import bag_picture
from coffeewidget.ui.bridge.pictures import thumbnail

sys.setswitchinterval(0.0005)
data, made = bag_picture("#b5532a", 1), []
decoder = threading.Thread(target=lambda: made.extend(thumbnail(data) for _ in range(300)))
decoder.start()
while decoder.is_alive():
    QImage.fromData(data)
sys.exit(len(made) != 300)
"""
    done = subprocess.run([sys.executable, "-c", script], stdin=subprocess.DEVNULL, timeout=120)
    assert done.returncode == 0
