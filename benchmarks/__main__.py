"""Measures, prints each table with its targets, and can write them into the docs."""

import argparse
import importlib
import shlex
import shutil
import signal
import sys
import time

from benchmarks.processes import ROOT, BenchmarkError, compile_bytecode
from benchmarks.report import conditions, with_section
from tests.support.desktop import PROGRAMS

PARTS = {
    "comparison": "beside a bare Qt window, urlwatch and changedetection.io",
    "scale": "500, 5,000 and 25,000 products: checks, memory, search, stalls and matching",
    "year": "a simulated year of 20 roasters",
    "alert_accuracy": "true, false and missed alerts in ten simulated years of 30 shops",
    "soak": "5,000 checks with faults",
    "excess": "replies that are too much: CPU, peak memory and what is said",
    "profiling": "reading a coffee's profile",
}
DOCUMENT = ROOT / "docs" / "performance.md"


def main() -> int:
    arguments = _arguments()
    if sys.platform != "linux" or not all(map(shutil.which, PROGRAMS)):
        sys.exit(f"The benchmarks need Linux, with {', '.join(PROGRAMS)}.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that its programs end too
    compile_bytecode()
    command = shlex.join(["python", "-m", "benchmarks", *sys.argv[1:]])
    missed = 0
    footnote = conditions(command)
    for part in arguments.parts or PARTS:
        started = time.monotonic()
        try:
            tables = importlib.import_module(f"benchmarks.{part}").measure(arguments.quick)
        except BenchmarkError as error:
            sys.exit(f"The part “{part}” could not be measured. {error}")
        text = "\n\n".join(table.markdown() for table in tables)
        print(f"## {part} ({time.monotonic() - started:.0f} s)\n\n{text}\n", flush=True)
        missed += sum(row.met is False for table in tables for row in table.rows)
        if arguments.write:
            page = with_section(DOCUMENT.read_text(encoding="utf-8"), part, f"{text}\n\n{footnote}")
            DOCUMENT.write_text(page, encoding="utf-8")
    print(f"{footnote}\nTargets missed: {missed}")
    return int(missed > 0)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        description=__doc__,
        epilog="parts:\n" + "\n".join(f"  {name:16}{about}" for name, about in PARTS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="only these; else all")
    modes = parser.add_mutually_exclusive_group()
    modes.add_argument("--quick", action="store_true", help="small sizes and few rounds")
    modes.add_argument("--write", action="store_true", help="update docs/performance.md")
    arguments = parser.parse_args()
    if unknown := [part for part in arguments.parts if part not in PARTS]:
        parser.error(f"there is no part “{unknown[0]}”; choose from {', '.join(PARTS)}")
    return arguments


if __name__ == "__main__":
    sys.exit(main())
