"""Run inside a frozen program by `--self-test`: uses each part that is loaded late or by name.

PyInstaller reports success when such a part is missing.
"""

import importlib
import os
import pkgutil
import sys
import traceback
from typing import NoReturn


def push_through_the_child() -> None:
    """To a server on loopback. First of all, since the other checks load Apprise here."""
    import asyncio
    import json

    from coffeewidget.core.channels import Push
    from coffeewidget.desktop.channels import Courier

    received = []

    async def take(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        await reader.readuntil(b"\r\n\r\n")
        received.append(json.loads(await reader.readuntil(b"}")))
        writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n")
        writer.close()

    async def push() -> None:
        async with await asyncio.start_server(take, "127.0.0.1", 0) as server, Courier() as courier:
            assert await courier.describe("mailto://me:secret@example.com") == "E-Mail"
            port = server.sockets[0].getsockname()[1]
            await courier.send(f"http://127.0.0.1:{port}/beans", Push("Kōhī", "Café"))

    asyncio.run(push())
    assert received == [{"topic": "beans", "title": "Kōhī", "message": "Café"}]
    assert "apprise" not in sys.modules


def our_modules() -> None:
    import coffeewidget

    names = [found.name for found in pkgutil.walk_packages(coffeewidget.__path__, "coffeewidget.")]
    assert "coffeewidget.scrapers.registry" in names
    for name in names:
        if name != "coffeewidget.desktop.notifier":  # for the other systems
            importlib.import_module(name)


def our_files() -> None:
    from coffeewidget.core.dictionaries import bundled_folder
    from coffeewidget.desktop.assets import ICON, manual_folder

    assert ICON.is_file()
    assert (manual_folder() / "using.md").is_file()
    assert any(bundled_folder().glob("*/*.toml"))
    assert (ICON.parents[2] / "THIRD-PARTY-LICENCES.txt").is_file()


def database_and_network() -> None:
    import sqlite3
    import ssl

    import httpx
    import truststore

    sqlite3.connect(":memory:").close()
    httpx.Client(http2=True, verify=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)).close()
    assert "käffee.test".encode("idna")


def parsers() -> None:
    from markdownify import markdownify
    from price_parser import Price
    from protego import Protego
    from pydantic import TypeAdapter
    from rapidfuzz import fuzz
    from rapidfuzz.distance import OSA
    from selectolax.lexbor import LexborHTMLParser

    assert LexborHTMLParser("<p>a</p>").text() == "a"
    assert markdownify("<b>a</b>") == "**a**"
    assert Price.fromstring("£4.50").amount_text == "4.50"
    assert not Protego.parse("User-agent: *\nDisallow: /").can_fetch("/a", "b")
    assert TypeAdapter(int).validate_python("1") == 1
    assert fuzz.ratio("a", "a") == 100
    assert OSA.distance("ab", "ba") == 1


def export_schema() -> None:
    from coffeewidget.engine.export.schema import Artifact

    assert Artifact.model_json_schema()["properties"]


def schedules() -> None:
    from apscheduler.schedulers.asyncio import AsyncIOScheduler

    for trigger in ("date", "interval", "cron"):
        AsyncIOScheduler(timezone="America/Bogota").add_job(print, trigger)


def toasts() -> None:
    """Each namespace reads a data file on import, and calls return types from the first three."""
    for name in (
        "winrt.windows.foundation",
        "winrt.windows.foundation.collections",
        "winrt.windows.storage.streams",
        "coffeewidget.desktop.windows_notifier",
    ):
        importlib.import_module(name)


def secrets_and_channels() -> None:
    import certifi
    import keyring.backend
    from apprise import NotificationManager

    from coffeewidget.desktop.keyring_child import SecretsInChild

    assert SecretsInChild().get("self-test") is None
    assert "WinVaultKeyring" in [type(each).__name__ for each in keyring.backend.get_all_keyring()]
    assert "BEGIN CERTIFICATE" in certifi.contents()
    assert len(list(NotificationManager().plugins())) > 150


def qt_plugins() -> None:
    from PySide6.QtGui import QImageReader
    from PySide6.QtNetwork import QNetworkInformation
    from PySide6.QtWidgets import QApplication, QStyleFactory

    QApplication([])  # PySide keeps it.
    formats = {bytes(name.data()) for name in QImageReader.supportedImageFormats()}
    assert formats >= {b"png", b"jpeg", b"webp", b"gif"}, formats
    assert "windows11" in QStyleFactory.keys()  # noqa: SIM118
    assert QNetworkInformation.availableBackends()


def main() -> NoReturn:
    failed = False
    for check in (
        push_through_the_child,
        *(our_modules, our_files, database_and_network, parsers, export_schema, schedules),
        *(toasts, secrets_and_channels, qt_plugins),
    ):
        try:
            check()
            print("ok", check.__name__)
        except Exception:
            print("FAILED", check.__name__, traceback.format_exc())
            failed = True
    print(end="", flush=True)
    # Under Wine, ending Qt just after its start at times runs a wait on a freed object.
    os._exit(failed)
