import io

import pytest

from tests.cli.test_commands import run  # noqa: F401
from tests.support.push import serving


@pytest.mark.slow
def test_a_channel_is_paused_kept_to_stars_and_edited(run, monkeypatch):  # noqa: F811
    with serving() as ntfy:
        typed = f"http://{ntfy.host}/old\n\ufeffhttp://{ntfy.host}/new\r\n"
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        assert "Added ntfy" in run("channel", "add")
        assert "(paused)" in run("channel", "set", 1, "--paused", "--stars-only")
        run("channel", "set", 1, "--label", "Phone", "--address")
        assert run.json("channel", "list")["channels"] == [
            {"id": "1", "label": "Phone", "error": None, "paused": True, "stars_only": True}
        ]
        assert "Phone gets stars only" in run("channel", "set", 1, "--no-paused")
        run("channel", "test", 1)
    assert [message["topic"] for message in ntfy.received] == ["new"]


@pytest.mark.parametrize(("options", "cause"), [((), "Say what"), (("--paused",), "no channel 1")])
def test_a_change_that_cannot_be_made_says_why(run, options, cause):  # noqa: F811
    run("channel", "set", 1, *options, status=1)
    assert cause in run.errors
