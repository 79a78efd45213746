"""The command without its pauses between requests, which cost minutes and no work.

python -m benchmarks.unpaced [ARGUMENT ...]
"""

import sys
from functools import partial


def drop_pauses() -> None:
    from coffeewidget import app
    from coffeewidget.net.fetcher import UNPACED

    app.build_engine = partial(app.build_engine, fetch_options=UNPACED)


if __name__ == "__main__":
    from coffeewidget.__main__ import collect_garbage_less_often, main

    collect_garbage_less_often()  # as the command does, before it loads the engine
    drop_pauses()
    sys.exit(main())
