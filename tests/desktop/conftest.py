import sys

import pytest


@pytest.fixture
def freeze(monkeypatch, tmp_path):
    """Makes the app believe that it is a built program, and returns that program's path."""

    def as_program(name, *, portable):
        program = tmp_path / "Programs" / name
        program.parent.mkdir(exist_ok=True)
        program.touch()
        unpacked = tmp_path / "_MEI1234" if portable else program.parent / "coffeewidget-files"
        monkeypatch.setattr(sys, "frozen", True, raising=False)
        monkeypatch.setattr(sys, "_MEIPASS", str(unpacked), raising=False)
        monkeypatch.setattr(sys, "executable", str(program))
        return program

    return as_program
