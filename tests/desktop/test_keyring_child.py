import sys

import pytest

from benchmarks.file_keyring import FOLDER_VARIABLE
from coffeewidget.core.errors import BadInput, KeyringUnavailable
from coffeewidget.desktop.keyring_child import SecretsInChild
from coffeewidget.desktop.secrets import MAX_CHARACTERS

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def keyring_in_a_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "benchmarks.file_keyring.FileKeyring")
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))


def test_a_secret_is_kept_and_deleted(tmp_path):
    secrets = SecretsInChild()
    secrets.set("phone", "ntfy://café/エチオピア")
    assert (tmp_path / "phone").exists()
    assert secrets.get("phone") == "ntfy://café/エチオピア"
    secrets.delete("phone")
    assert secrets.get("phone") is None


def test_refusals_come_back_as_they_are(monkeypatch):
    with pytest.raises(BadInput, match="1,280"):
        SecretsInChild().set("phone", "x" * (MAX_CHARACTERS + 1))
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
    with pytest.raises(KeyringUnavailable, match="NoKeyringError"):
        SecretsInChild().get("phone")


def test_a_child_that_fails_is_not_taken_for_a_missing_secret(tmp_path):
    for command in ([str(tmp_path / "gone")], [sys.executable, "-c", "raise SystemExit(1)"]):
        with pytest.raises(KeyringUnavailable, match="did not run"):
            SecretsInChild(command).get("phone")


def test_a_child_that_hangs_is_ended():
    command = [sys.executable, "-c", "import threading; threading.Event().wait()"]
    with pytest.raises(KeyringUnavailable, match="does not answer"):
        SecretsInChild(command, timeout_s=0.1).get("phone")
