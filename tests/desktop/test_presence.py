import pytest

from coffeewidget.desktop import presence


@pytest.mark.parametrize(
    ("state", "busy"),
    [(None, False), (1, False), (2, True), (3, True), (4, True), (5, False), (6, False)],
)
def test_only_full_screen_and_presenting_are_busy(monkeypatch, state, busy):
    monkeypatch.setattr(presence, "notification_state", lambda: state)
    assert presence.user_is_busy() is busy


def test_the_system_gives_a_known_state_or_none():
    assert presence.notification_state() in (None, *range(1, 8))
