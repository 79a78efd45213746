"""The built programs, used as a person would use them."""

import shutil
import socket
import sqlite3
import struct
import time
from contextlib import closing, suppress

import pytest

from coffeewidget import __version__
from tests.support.desktop import wait_until
from tests.support.push import serving
from tests.support.shops import ShopifyShop

WINDOWS_KEY = r"Software\Microsoft\Windows\CurrentVersion"
RUN_KEY = rf"{WINDOWS_KEY}\Run"
OVERRIDE_KEY = rf"{WINDOWS_KEY}\Explorer\StartupApproved\Run"
UNINSTALL_KEY = rf"{WINDOWS_KEY}\Uninstall\coffeewidget"
IDENTITY_KEY = r"Software\Classes\AppUserModelId\coffeewidget"
LINK_KEY = r"Software\Classes\coffeewidget"
WINDOWED = 2
CONSOLE = 3
TOPIC = "secret-beans"


@pytest.fixture
def shop(windows):
    """Followed, checked each minute, and with one size sold out."""
    with ShopifyShop() as shop:
        shop.items[0].bags[1].available = False
        windows.cli("add", shop.url)
        assert windows.cli("check", "--json")["events"] == []
        [source] = windows.cli("sources", "--json")["sources"]
        windows.cli("source", "set", source["id"], "--schedule", "1m")
        yield shop


def install(windows, *options, **env):
    return windows.run(windows.dist / "coffeewidget-installer.exe", "/S", *options, **env)


def uninstall(windows, *options):
    windows.run(windows.installed / "uninstall.exe", "/S", *options)
    # It goes on in a copy of itself.
    wait_until(lambda: UNINSTALL_KEY not in windows.registry(), "the uninstaller", 60)


def traces(windows):
    """Whatever bears our name, in the user's files and registry."""
    files = [path for path in windows.home.rglob("*") if "coffee" in path.name.lower()]
    keys = [
        key for key, values in windows.registry().items() if "coffee" in f"{key}{values}".lower()
    ]
    return [*files, *keys]


@pytest.fixture
def ntfy(windows):
    """The server of channel 1."""
    with serving() as server:
        windows.cli("channel", "add", typed=f"http://{server.host}/{TOPIC}")
        yield server


def push_children(windows):
    return windows.widgets(option="--push-child")


def see_restock(windows, shop, ntfy, name):
    """The running widget must find it by its own schedule, notify, and push."""
    windows.window("^coffeewidget")
    shop.items[0].bags[1].available = True
    seen = len(shop.requests)
    wait_until(lambda: "/products.json" in shop.paths[seen:], "the widget's check", 120)
    time.sleep(2)
    windows.screenshot(name)
    [event] = wait_until(
        lambda: [e for e in windows.cli("events", "--json")["events"] if e["delivered"]],
        "the alert",
        120,
    )
    assert (event["kind"], event["title"]) == ("restock", shop.items[0].title)
    [push] = wait_until(lambda: ntfy.received, "the push", 120)
    assert shop.items[0].title in push["title"]
    assert ntfy.headers[0]["X-Click"].startswith(f"{shop.url}/products/")
    wait_until(lambda: not push_children(windows), "the child to end", 60)
    log = "".join(path.read_text(encoding="utf-8") for path in windows.data.glob("logs/*.log"))
    assert "Traceback" not in log
    assert TOPIC not in log


def stored(data, sql):
    """From a copy, since Linux and Wine do not share SQLite's locks."""
    copy = data.parent / "copy"
    shutil.rmtree(copy, ignore_errors=True)
    copy.mkdir()
    for name in ("coffeewidget.db", "coffeewidget.db-wal"):
        with suppress(FileNotFoundError):
            shutil.copy(data / name, copy)
    with closing(sqlite3.connect(copy / "coffeewidget.db")) as database:
        rows = database.execute(sql).fetchall()
    shutil.rmtree(copy)
    return [value for (value,) in rows]


def toast_link(windows, data, action):
    """What the one toast so far would open. Wine shows no toast, but the link was made."""
    [token] = wait_until(lambda: stored(data, "SELECT token FROM toast_links"), "the toast", 120)
    folders = windows.registry()[rf"{LINK_KEY}\DataFolders"]
    [key] = [key for key, path in folders.items() if path == windows.path(data)]
    return f"coffeewidget:{action}/{key}/{token}"


def assert_takes_links(registry, program):
    assert registry[LINK_KEY]["URL Protocol"] == ""
    assert registry[rf"{LINK_KEY}\shell\open\command"]["@"] == f'"{program}" "%1"'


def assert_nothing_of_wine(windows, folder):
    system = {path.name.lower() for path in (windows.drive / "windows/system32").iterdir()}
    libraries = [path for path in folder.rglob("*") if path.suffix.lower() in (".dll", ".pyd")]
    assert len(libraries) > 20
    for path in libraries:
        # Wine has namesakes of Microsoft's redistributable runtime, which is shipped.
        assert path.name.lower() not in system or path.name.lower().startswith(("msvcp", "vcrun"))
        assert b"Wine builtin DLL" not in path.read_bytes()[:256], path


@pytest.mark.parametrize(
    ("name", "subsystem"),
    [
        ("coffeewidget.exe", WINDOWED),
        ("coffeewidget-installer.exe", WINDOWED),
        ("app/coffeewidget.exe", WINDOWED),
        ("app/coffeewidget-cli.exe", CONSOLE),
    ],
)
def test_icon_version_and_console(work, pytestconfig, name, subsystem):
    program = (work / "dist" / name).read_bytes()
    [header] = struct.unpack_from("<I", program, 0x3C)
    assert struct.unpack_from("<H", program, header + 92) == (subsystem,)
    assert f"ProductVersion\0{__version__}\0".encode("utf-16-le") in program
    assert (pytestconfig.rootpath / "packaging/icon.ico").read_bytes()[-2000:] in program
    assert b"UPX0" not in program[:4096]


def test_install_log_in_alert_upgrade_log_off_and_remove(windows, shop, ntfy):
    # Wine drops a shortcut's properties, and says only that it was asked to set them.
    remarks = install(windows, WINEDEBUG="-all,fixme+shell")[1]
    assert remarks.count("propertystore_SetValue") == 2
    program = windows.path(windows.installed / "coffeewidget.exe")
    registry = windows.registry()
    assert registry[RUN_KEY]["coffeewidget"] == f'"{program}" --autostart'
    assert registry[UNINSTALL_KEY]["DisplayVersion"] == __version__
    assert_takes_links(registry, program)
    assert b"coffeewidget.exe" in windows.shortcut.read_bytes()
    assert_nothing_of_wine(windows, windows.installed)
    licences = windows.installed / "coffeewidget-files/THIRD-PARTY-LICENCES.txt"
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in licences.read_text(encoding="utf-8")
    assert not windows.widgets()

    windows.log_in()
    see_restock(windows, shop, ntfy, "installed")
    windows.cli("channel", "remove", "1")
    windows.run(windows.installed / "coffeewidget-cli.exe", "--self-test")

    [old] = windows.widgets()
    retired = windows.installed / "coffeewidget-files/retired.dll"
    retired.touch()
    events = windows.cli("events", "--json")
    install(windows)
    windows.window("^coffeewidget")
    [new] = windows.widgets()
    assert new.pid != old.pid
    assert not retired.exists()
    assert windows.cli("events", "--json") == events
    assert "coffeewidget" in windows.registry()[RUN_KEY]

    # SQLite removes its write-ahead log only when the database is closed properly.
    journal = windows.data / "coffeewidget.db-wal"
    wait_until(journal.exists, "the engine")
    windows.log_off()
    wait_until(lambda: not windows.widgets(), "the widget to end")
    assert not journal.exists()

    windows.log_in()
    windows.window("^coffeewidget")
    uninstall(windows)
    assert not windows.widgets()
    assert [trace for trace in traces(windows) if str(windows.data) not in str(trace)] == []
    assert windows.cli("events", "--json") == events


def test_a_toasts_link_opens_its_coffee_while_the_app_runs_and_after_it_has_quit(windows):
    data = windows.home / "Own data"
    in_data = ("--data-dir", windows.path(data))
    program = windows.installed / "coffeewidget.exe"
    install(windows, "/NOAUTOSTART")
    windows.install_browser()
    with ShopifyShop() as shop:
        bag = shop.items[0].bags[1]
        bag.available = False
        windows.cli(*in_data, "add", shop.url)
        bag.available = True
        windows.cli(*in_data, "check")
        page = f"{shop.url}/products/item-1000?variant={bag.id}"
        running = windows.start(program, *in_data)
        link = toast_link(windows, data, "open")

        windows.open_link(f"{link}/")
        assert wait_until(windows.opened_pages, "the browser", 60) == [page]
        assert running.poll() is None
        windows.run(program, *in_data, "--quit")

        # What Windows makes of a link with a quote in it.
        windows.run(program, link, "--data-dir", r"C:\elsewhere", status=2)
        assert "further arguments" in (windows.data / "logs/links.log").read_text(encoding="utf-8")
        assert not (windows.drive / "elsewhere").exists()

        windows.open_link(link)
        wait_until(lambda: windows.opened_pages() == [page, page], "the browser again", 120)
        windows.window("^coffeewidget")
        windows.screenshot("clicked-after-quitting")
        assert len(windows.widgets()) == 1
        assert not (windows.data / "coffeewidget.db").exists()


def test_the_portable_program_alerts_after_a_temp_cleaner(windows, shop, ntfy):
    program = shutil.copy(windows.dist / "coffeewidget.exe", windows.home / "coffeewidget.exe")
    running = windows.start(program)
    windows.window("^coffeewidget")
    assert b"coffeewidget.exe" in windows.shortcut.read_bytes()
    registry = windows.registry()
    assert registry[IDENTITY_KEY]["IconUri"].startswith(windows.path(windows.data))
    assert_takes_links(registry, windows.path(program))
    [unpacked] = windows.home.rglob("_MEI*")
    assert_nothing_of_wine(windows, unpacked)

    files = sorted(unpacked.rglob("*.*"))
    windows.run("cmd", "/c", "del", "/s", "/q", windows.path(unpacked), status=None)
    assert sorted(unpacked.rglob("*.*")) == files
    # From outside Windows, where no open handle protects them.
    shutil.rmtree(unpacked / "coffeewidget")
    see_restock(windows, shop, ntfy, "portable")
    windows.open_link(toast_link(windows, windows.data, "mute"))
    wait_until(lambda: stored(windows.data, "SELECT id FROM products WHERE muted"), "the mute", 120)
    wait_until(lambda: list(unpacked.parent.glob("_MEI*")) == [unpacked], "the click's end", 60)

    windows.run(program, "--quit")
    assert running.wait(60) == 0
    assert not list(windows.home.rglob("_MEI*"))


def test_a_push_that_hangs_unpacks_nothing_and_does_not_hold_up_exit(windows, shop):
    program = windows.dist / "coffeewidget.exe"
    with socket.create_server(("127.0.0.1", 0)) as silent:
        silent.settimeout(180)
        address = f"ntfy://127.0.0.1:{silent.getsockname()[1]}/{TOPIC}?rto=900"
        windows.cli("channel", "add", typed=address)
        shop.items[0].bags[1].available = True
        windows.cli("check")
        running = windows.start(program)
        with silent.accept()[0]:
            [child] = push_children(windows)
            assert TOPIC not in f"{child.cmdline()} {child.environ()}"
            assert len(list(windows.home.rglob("_MEI*"))) == 1
            windows.run(program, "--quit")
            assert running.wait(30) == 0
            assert not windows.widgets()
    assert not list(windows.home.rglob("_MEI*"))
    assert stored(windows.data, "SELECT attempts FROM outbox") == [0]


def test_an_upgrade_keeps_the_choice_not_to_start_at_login(windows):
    install(windows, "/NOAUTOSTART")
    install(windows)
    assert "coffeewidget" not in windows.registry().get(RUN_KEY, {})

    name = ("/f", "/v", "coffeewidget")
    windows.run("reg", "add", rf"HKCU\{RUN_KEY}", *name, "/d", "x")
    disabled = ("/t", "REG_BINARY", "/d", "03" + "00" * 11)
    windows.run("reg", "add", rf"HKCU\{OVERRIDE_KEY}", *name, *disabled)
    install(windows)
    assert "coffeewidget" not in windows.registry()[RUN_KEY]


def test_a_double_click_ends_in_the_tray_and_removal_can_take_the_data(windows):
    installer = windows.start(windows.dist / "coffeewidget-installer.exe")
    window = windows.window("Setup")
    time.sleep(1)
    windows.screenshot("installer")
    windows.desktop.run("xdotool", "windowactivate", "--sync", window, "key", "Return")
    assert installer.wait(120) == 0
    windows.window("^Welcome")
    windows.cli("channel", "add", typed="ntfy://127.0.0.1:9/first")
    windows.cli("channel", "add", typed="ntfy://127.0.0.1:9/second")
    windows.screenshot("first-run")
    assert len([key for key in traces(windows) if "Credential" in str(key)]) == 2
    uninstall(windows, "/DELETEDATA")
    wait_until(lambda: not traces(windows), "the data to go")
