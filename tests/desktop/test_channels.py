"""The child process that sends pushes, and ones that misbehave in its place."""

import asyncio
import socket
import subprocess
import sys

import psutil
import pytest
import trustme

from coffeewidget.core.channels import Push
from coffeewidget.core.errors import BadInput
from coffeewidget.desktop.channels import Courier, child_command
from coffeewidget.desktop.push.protocol import ChannelError
from tests.support.push import serving

pytestmark = [pytest.mark.anyio, pytest.mark.slow]

SECRET = "s3cretT0ken"
PUSH = Push("Café エチオピア", "Bombe")


def children():
    ours = psutil.Process().children()
    return [child for child in ours if child_command()[-1] in child.cmdline()]


async def test_one_child_serves_a_block_and_only_a_pipe_tells_it_the_address():
    star = Push("a", "b", "https://hill.test/a", "https://hill.test/a.jpg", starred=True)
    with serving() as service:
        address = f"http://{service.host}/{SECRET}"
        async with Courier() as courier:
            assert children() == []
            with pytest.raises(BadInput, match="not the address"):
                await courier.describe("my phone")
            assert await courier.send(address, star) is False
            await courier.send(address, PUSH)
            [child] = children()
            assert SECRET not in f"{child.cmdline()} {child.environ()}"
    assert not child.is_running()
    assert service.received[1] == {"topic": SECRET, "title": PUSH.title, "message": "Bombe"}
    assert (service.headers[1]["X-Click"], service.headers[1]["X-Priority"]) == (None, None)


@pytest.mark.parametrize(
    ("script", "timeout_s", "message"),
    [
        ("import os; input(); os._exit(3)", 60, "ended unexpectedly"),
        ("print('[1]', flush=True); input(); input()", 60, "ended unexpectedly"),
        ("input(); input()", 0.5, "did not answer in time"),
    ],
)
async def test_a_child_that_dies_babbles_or_hangs_is_an_error(script, timeout_s, message):
    async with Courier([sys.executable, "-c", script], timeout_s) as courier:
        for _ in range(2):  # Each try has a fresh one.
            with pytest.raises(ChannelError, match=message):
                await courier.send("json://127.0.0.1:9", PUSH)


async def test_a_program_that_is_gone_is_an_error(tmp_path):
    async with Courier([str(tmp_path / "gone")]) as courier:
        with pytest.raises(ChannelError, match="cannot be started"):
            await courier.describe("json://127.0.0.1:9")


async def test_cancelling_ends_a_child_that_waits_for_a_silent_service():
    async def send(port):
        async with Courier() as courier:
            await courier.send(f"ntfy://127.0.0.1:{port}/a?rto=900", PUSH)

    with socket.create_server(("127.0.0.1", 0)) as silent:
        silent.settimeout(60)
        sending = asyncio.create_task(send(silent.getsockname()[1]))
        connection, _ = await asyncio.to_thread(silent.accept)
        with connection:
            [child] = children()
            sending.cancel()
            await asyncio.wait([sending], timeout=30)
    assert (sending.cancelled(), child.is_running()) == (True, False)


def test_the_sender_never_loads_apprise_and_logs_no_address(tmp_path):
    (tmp_path / "truststore.py").write_text("raise SystemExit")  # The user's folder is not read.
    script = """
import asyncio, logging, os, sys
from coffeewidget.core.channels import Push
from coffeewidget.desktop.channels import Courier
import coffeewidget.engine.engine
logging.basicConfig(level=1)
os.chdir(sys.argv[1])
async def main():
    async with Courier() as courier:
        await courier.send(input(), Push("a", "b"))
asyncio.run(main())
assert not {"apprise", "requests"} & set(sys.modules)
"""
    with serving() as service:
        address = f"http://{service.host}/{SECRET}".encode()
        command = [sys.executable, "-c", script, tmp_path]
        done = subprocess.run(command, input=address, capture_output=True, timeout=120)
    assert (done.returncode, len(service.received)) == (0, 1), done.stderr
    assert SECRET.encode() not in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only here a variable names the system's store")
async def test_the_systems_certificates_are_trusted_and_no_others(monkeypatch, tmp_path):
    scanner = trustme.CA()
    scanner.cert_pem.write_to_path(tmp_path / "system.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "system.pem"))
    with serving(authority=scanner) as scanned, serving(authority=trustme.CA()) as forged:
        async with Courier() as courier:
            await courier.send(f"https://{scanned.host}/{SECRET}", PUSH)
            with pytest.raises(ChannelError, match="certificate that this computer does not trust"):
                await courier.send(f"https://{forged.host}/{SECRET}", PUSH)
    assert (len(scanned.received), forged.received) == (1, [])
