"""What runs a command. It returns the exit status, or None for success."""

from argparse import Namespace
from collections.abc import Awaitable, Callable, Mapping

from coffeewidget.engine.engine import Engine

Handlers = Mapping[str, Callable[[Engine, Namespace], Awaitable[int | None]]]  # by command
