"""The app's libraries as a user has them, in an environment of their own, as the peers have.

The development tools bring rich and pygments, and httpx loads both wherever it finds them.
"""

import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import platformdirs

from benchmarks.processes import ROOT


@cache
def app_python() -> Path:
    """It finds the app itself in this checkout, by its working folder or PYTHONPATH."""
    home = platformdirs.user_cache_path("coffeewidget-benchmarks") / "coffeewidget"
    options = ["--frozen", "--no-dev", "--no-install-project", "--compile-bytecode", "--quiet"]
    subprocess.run(
        [sys.executable, "run.py", "uv", "sync", *options, "--python", sys.executable],
        cwd=ROOT,
        env=os.environ | {"UV_PROJECT_ENVIRONMENT": str(home)},
        check=True,
    )
    return home / "bin" / "python"
