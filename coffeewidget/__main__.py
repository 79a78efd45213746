"""The program's start: a toast's link or a command if one is given, else the widget."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from coffeewidget.cli.parser import parse_arguments
from coffeewidget.core.alerts.toast_links import has_our_scheme


def main(argv: Sequence[str] | None = None) -> int:
    collect_garbage_less_often()
    _prepare_streams()
    argv = sys.argv[1:] if argv is None else argv
    # Before any option is read: what follows a link may come from a web page.
    if argv and has_our_scheme(argv[0]):
        from coffeewidget.ui.link_launch import run_link

        return run_link(argv)
    arguments = parse_arguments(argv)
    if arguments.command:
        from coffeewidget.cli.main import run_command

        return run_command(arguments)
    try:
        from coffeewidget.ui.main import run
    except ImportError as error:
        print(
            f"coffeewidget: the window cannot open ({error}); install Qt's system libraries as "
            "docs/manual/install.md says, or use the commands in `coffeewidget --help`.",
            file=sys.stderr,
        )
        return 1
    return run(
        arguments.data_dir, demo=arguments.demo, autostart=arguments.autostart, quit=arguments.quit
    )


def collect_garbage_less_often() -> None:
    """Its searches while modules load, and again at exit, cost a tenth of a command's time."""
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)


def _prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # as in a windowed exe
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")  # A console's code page lacks most scripts.


if __name__ == "__main__":
    sys.exit(main())
