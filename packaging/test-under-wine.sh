#!/usr/bin/env bash
# Tests and builds the Windows version of this checkout on Debian, under Wine.
#
#   packaging/test-under-wine.sh [suite] [build] [programs]      all three by default
#
# Its files are kept for the next run in $COFFEEWIDGET_WINE_DIR, else in the user's cache folder:
# dist/ has the two programs, and screenshots/ what they looked like.
set -euo pipefail

CHECKOUT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
WORK=${COFFEEWIDGET_WINE_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/coffeewidget-wine}
mkdir -p "$WORK"
WORK=$(cd "$WORK" && pwd)
unset DISPLAY WAYLAND_DISPLAY
cd "$CHECKOUT"
# shellcheck source=packaging/wine/setup.sh
source packaging/wine/setup.sh

suite() {
    start_fresh_wine
    windows_python -m pytest -q -n 2 -p no:cacheprovider
}

build() {
    start_fresh_wine
    rm -rf "$WORK/dist"
    windows_python packaging/build.py --only programs \
        --dist "$(windows_path "$WORK/dist")" --work "$(windows_path "$WORK/build")"
    python3 packaging/build.py --only installer --dist "$WORK/dist"
}

programs() {
    stop_wine
    rm -rf "$WORK/screenshots"
    # As in CI, a missing desktop is a failure, not a skip. Three at once, since they mostly wait.
    CI=1 COFFEEWIDGET_WINE_DIR=$WORK python3 run.py test -v -n 3 packaging/wine
}

(($#)) || set -- suite build programs
for step; do
    if [[ ! $step =~ ^(suite|build|programs)$ ]]; then
        echo "There is no step '$step'; choose from suite, build and programs." >&2
        exit 2
    fi
done

exec 9>"$WORK/lock"
if ! flock --nonblock 9; then
    echo "Another run is using $WORK; wait for it, or set COFFEEWIDGET_WINE_DIR." >&2
    exit 1
fi
set_up_wine
trap stop_wine EXIT
for step; do
    echo "== Wine: $step (at $SECONDS s)"
    "$step" 9>&-
done
echo "== Wine: passed in $SECONDS s; see $WORK/dist and $WORK/screenshots"
