"""Backing up and restoring."""

from argparse import Namespace

from coffeewidget.cli.handler import Handlers
from coffeewidget.cli.terminal import print_result
from coffeewidget.engine.engine import Engine


async def back_up(engine: Engine, arguments: Namespace) -> None:
    saved = await engine.backups.back_up(arguments.file)
    for sentence in saved.sentences():
        print_result(sentence)


async def restore(engine: Engine, arguments: Namespace) -> None:
    restored = await engine.backups.restore(arguments.file)
    for sentence in restored.sentences():
        print_result(sentence)


HANDLERS: Handlers = {
    "backup": back_up,
    "restore": restore,
}
