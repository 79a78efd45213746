"""Installed as a Python package, far from the checkout, the app still does its main job."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.shops import ShopifyShop

CHECKOUT = Path(__file__).resolve().parent.parent


def run(*command, cwd):
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def uv(*arguments, cwd):
    return run(sys.executable, CHECKOUT / "run.py", "uv", *arguments, cwd=cwd)


def built_wheel(folder):
    uv("build", "--out-dir", folder, CHECKOUT, cwd=folder)
    return next(folder.glob("*.whl"))


def git_url(_):
    """What is committed, so also a check that nothing needed is ignored."""
    return f"git+{CHECKOUT.as_uri()}"


@pytest.mark.parametrize("package", [built_wheel, git_url])
def test_a_restock_alerts_and_the_dictionaries_are_found(package, tmp_path):
    environment = tmp_path / "environment"
    uv("venv", "--python", sys.executable, environment, cwd=tmp_path)
    uv("pip", "install", "--python", environment, package(tmp_path), cwd=tmp_path)
    program = environment / ("Scripts" if os.name == "nt" else "bin") / "coffeewidget"

    def app(*arguments):
        return run(program, "--data-dir", tmp_path / "data", *arguments, cwd=tmp_path)

    with ShopifyShop() as shop:
        coffee = shop.items[0]
        coffee.bags[1].available = False
        app("add", shop.url)
        assert json.loads(app("check", "--json"))["events"] == []
        coffee.bags[1].available = True
        [event] = json.loads(app("check", "--json"))["events"]
    assert (event["kind"], event["title"], event["alert"]) == ("restock", coffee.title, True)

    # Only the dictionaries know what a country is.
    products = {each["title"]: each for each in json.loads(app("list", "--json"))["products"]}
    assert products[coffee.title]["profile"]["countries"] == [coffee.title.split()[0]]
    assert list(environment.rglob("coffeewidget/assets/icon.png"))
    assert list(environment.rglob("coffeewidget/docs/manual/using.md"))
