# shellcheck shell=bash
# Sourced by test-under-wine.sh, with CHECKOUT and WORK set: a Wine prefix with Windows Python and
# the locked Windows libraries. Each step is skipped when its result is already there.

PYTHON_HOME=$WORK/python
SITE_PACKAGES=$PYTHON_HOME/Lib/site-packages
TEMPLATE=$WORK/template

export WINEPREFIX=$WORK/prefix WINEARCH=win64 WINEDEBUG=-all LC_ALL=C.UTF-8
# Wine names the profile after this, so every path has a space and letters beyond ASCII.
export USER="Zoë Kōhī"
# No offer to download Mono or Gecko, no entries in the Linux menus, and our mscms.dll.
export WINEDLLOVERRIDES="mscoree,mshtml=;winemenubuilder.exe=d;mscms=n"

uv() { python3 "$CHECKOUT/run.py" uv "$@"; }
windows_path() { echo "Z:${1//\//\\}"; }
quietly() { "$@" </dev/null >/dev/null 2>&1; }

# Ends the programs of our prefix only.
stop_wine() { wineserver -k 2>/dev/null || true; wineserver -w; }

# Wine's services would inherit, and hold open, the output of the first program to start.
start_fresh_wine() {
    stop_wine
    rm -rf "$WINEPREFIX"
    cp -a "$TEMPLATE" "$WINEPREFIX"
    quietly wineserver -p
    quietly wineboot
}

windows_python() {
    # conda keeps OpenSSL and SQLite in Library\bin; Python under Wine needs a pipe to write to.
    # Qt's offscreen platform finds fonts only where it is told, and Wine hides QT_ variables.
    WINEPATH=$(windows_path "$PYTHON_HOME/Library/bin") WINEQT_QPA_FONTDIR='C:\windows\Fonts' \
        PYTHONPYCACHEPREFIX=$(windows_path "$WORK/pycache") \
        wine "$PYTHON_HOME/python.exe" "$@" </dev/null 2>&1 | cat
}

install_debian_packages() {
    local package missing=() as_root=()
    for package in wine wine64 nsis gcc-mingw-w64-x86-64-win32 fonts-liberation; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing with apt-get: ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get -qq update
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq install -y --no-install-recommends "${missing[@]}" >/dev/null
}

install_windows_python() {
    [[ -e $PYTHON_HOME/ready ]] && return
    if ! command -v micromamba >/dev/null; then
        echo "micromamba fetches Windows Python from conda-forge; install it and try again." >&2
        exit 1
    fi
    rm -rf "$PYTHON_HOME"
    MAMBA_ROOT_PREFIX=$WORK/mamba micromamba create --quiet --yes --platform win-64 \
        --prefix "$PYTHON_HOME" --channel conda-forge python=3.11
    rm -rf "${PYTHON_HOME:?}/lib" # a second Lib, as Windows sees it, with only pip in it
    touch "$PYTHON_HOME/ready"
}

install_windows_libraries() {
    uv export --quiet --project "$CHECKOUT" --frozen --all-groups --no-emit-project \
        >"$WORK/requirements.txt"
    uv pip sync --quiet --python-platform windows --python-version 3.11 --only-binary :all: \
        --link-mode copy --target "$SITE_PACKAGES" "$WORK/requirements.txt"
    windows_path "$CHECKOUT" >"$SITE_PACKAGES/checkout.pth"
}

create_template() {
    [[ -e $TEMPLATE/ready ]] && return
    local -x WINEPREFIX=$TEMPLATE
    quietly wineboot --init
    quietly wine winecfg -v win10
    local classes='HKLM\Software\Microsoft\WindowsRuntime\ActivatableClassId'
    quietly wine reg add "$classes\\Windows.UI.ViewManagement.UISettings" \
        /f /v DllPath /d 'C:\windows\system32\uisettings.dll'
    quietly wine reg add 'HKCU\Software\Wine\Fonts\Replacements' \
        /f /v 'Segoe UI' /d 'Liberation Sans'
    wineserver -w
    cp /usr/share/fonts/truetype/liberation*/LiberationSans-*.ttf "$TEMPLATE/drive_c/windows/Fonts"
    touch "$TEMPLATE/ready"
}

install_stand_ins() {
    local name target imports
    imports=$(x86_64-w64-mingw32-objdump -p "$SITE_PACKAGES"/PySide6/Qt6{Core,Gui}.dll \
        "$SITE_PACKAGES/PySide6/plugins/platforms/qwindows.dll")
    for name in bcryptprimitives icuuc mscms uisettings; do
        awk -v dll="$name.dll" '
            BEGIN { print "EXPORTS" }
            /DLL Name:/ { wanted = tolower($3) == dll }
            !NF { wanted = 0 }
            wanted && $1 ~ /^[0-9a-f]+$/ { print $NF " = nothing" }
        ' <<<"$imports" | awk '!seen[$0]++' >"$WORK/$name.def"
        target=$TEMPLATE/drive_c/windows/system32/$name.dll
        rm -f "$target"
        x86_64-w64-mingw32-gcc -shared -s -o "$target" \
            "$CHECKOUT/packaging/wine/stand_ins.c" "$WORK/$name.def"
    done
}

set_up_wine() {
    install_debian_packages
    install_windows_python
    install_windows_libraries
    create_template
    install_stand_ins
}
