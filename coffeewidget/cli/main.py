"""Runs one command on the engine, and turns its failure into a sentence and an exit status."""

import asyncio
import logging
import os
import sys
from argparse import Namespace
from contextlib import suppress

from coffeewidget.app import build_engine
from coffeewidget.cli import checking
from coffeewidget.cli.handler import Handler
from coffeewidget.cli.terminal import print_message
from coffeewidget.core.errors import CoffeeWidgetError, StorageError, may_be_damage
from coffeewidget.engine.engine import Engine
from coffeewidget.store.logs import start_log
from coffeewidget.store.paths import DataFolder

log = logging.getLogger(__name__)


def run_command(arguments: Namespace) -> int:
    handler = None
    try:
        if arguments.command == "doctor":
            from coffeewidget.cli import doctor  # It loads all that it examines.

            return doctor.run(arguments)
        folder = DataFolder.open(arguments.data_dir)
        handler = start_log(folder.logs, "command-line")
        status = asyncio.run(_run(folder, arguments))
        sys.stdout.flush()
        return status
    except CoffeeWidgetError as error:
        print_message(f"coffeewidget: {error}")
    except KeyboardInterrupt:
        print_message("coffeewidget: interrupted; what was finished is kept.")
    except BrokenPipeError:
        # The reader has gone, as `head` does; Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        log.exception("The command failed")
        print_message(
            f"coffeewidget: unexpected {type(error).__name__}; see the log in the data folder."
        )
    finally:
        if handler:
            logging.getLogger().removeHandler(handler)
            with suppress(OSError):
                handler.close()
    return 1


async def _run(folder: DataFolder, arguments: Namespace) -> int:
    engine = build_engine(folder)
    if engine.settings.problem:
        print_message(f"coffeewidget: {engine.settings.problem}")
    try:
        return await _run_mending(engine, arguments)
    finally:
        for problem in engine.settings.dictionary_problems:
            print_message(f"coffeewidget: {problem}")
        with suppress(StorageError):  # The command has said what is wrong with the database.
            _tell_mishaps(engine)
            engine.backups.clock_watch.look()
        if engine.has_written or engine.backups.healer.generation:
            with suppress(OSError):
                folder.nudge.write_text(str(os.getpid()), encoding="ascii")
        await engine.close()


async def _run_mending(engine: Engine, arguments: Namespace) -> int:
    """A command that meets damage has it mended, and is run again if that repeats nothing."""
    handler = _handler_of(arguments)
    try:
        engine.backups.clock_watch.look()
        return await handler(engine, arguments) or 0
    except Exception as error:
        is_ours = may_be_damage(error) and not isinstance(error, BrokenPipeError)
        if not is_ours or not await engine.backups.healer.heal():
            raise
    if engine.has_written:
        raise StorageError("The command met damage, which is now mended; see if it took effect.")
    return await handler(engine, arguments) or 0


def _handler_of(arguments: Namespace) -> Handler:
    """`check` is run on a timer, so it loads no other command."""
    if arguments.command == "check":
        return checking.check
    from coffeewidget.cli.all_handlers import HANDLERS

    name = " ".join(filter(None, [arguments.command, getattr(arguments, "action", None)]))
    return HANDLERS[name]


def _tell_mishaps(engine: Engine) -> None:
    mishaps = engine.backups.mishaps
    if untold := mishaps.unprinted():
        for text in untold:
            print_message(f"coffeewidget: {text}")
        mishaps.mark_printed()
