import sys

from coffeewidget.desktop.program import launch_command


def test_the_console_program_names_its_windowed_twin(freeze):
    windowed = freeze("coffeewidget.exe", portable=False)
    freeze("coffeewidget-cli.exe", portable=False)
    assert launch_command() == [str(windowed)]


def test_a_renamed_portable_program_names_itself(freeze):
    freeze("coffeewidget.exe", portable=True)
    renamed = freeze("coffeewidget (1).exe", portable=True)
    assert launch_command() == [str(renamed)]


def test_python_without_a_console_is_preferred(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python.exe"))
    assert launch_command() == [str(tmp_path / "python.exe"), "-m", "coffeewidget"]
    (tmp_path / "pythonw.exe").touch()
    assert launch_command() == [str(tmp_path / "pythonw.exe"), "-m", "coffeewidget"]
