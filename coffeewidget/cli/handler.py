"""What runs a command. It returns the exit status, or None for success."""

from argparse import Namespace
from collections.abc import Awaitable, Callable, Mapping

from coffeewidget.engine.engine import Engine

Handler = Callable[[Engine, Namespace], Awaitable[int | None]]
Handlers = Mapping[str, Handler]  # by command
