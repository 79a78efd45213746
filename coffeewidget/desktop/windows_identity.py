"""Tells Windows who we are, so that toasts and the taskbar show our name and icon."""

import logging
import sys
from pathlib import Path

from coffeewidget.desktop.program import APP_NAME, is_portable

IDENTITY_KEY = rf"Software\Classes\AppUserModelId\{APP_NAME}"

log = logging.getLogger(__name__)

if sys.platform == "win32":
    import ctypes
    import winreg

    def register_app(icon: Path) -> None:
        """Call before the first window. A failure costs only looks, so it is logged, not raised."""
        try:
            ctypes.oledll.shell32.SetCurrentProcessExplicitAppUserModelID(APP_NAME)
            with winreg.CreateKey(winreg.HKEY_CURRENT_USER, IDENTITY_KEY) as key:
                winreg.SetValueEx(key, "DisplayName", 0, winreg.REG_SZ, APP_NAME)
                winreg.SetValueEx(key, "IconUri", 0, winreg.REG_SZ, str(icon))
                if is_portable():
                    _claim_shortcut(key)
        except OSError as error:
            log.warning("Could not register with Windows: %s", error)

    def _claim_shortcut(key: winreg.HKEYType) -> None:
        """Leaves the shortcut of another copy alone while that copy exists."""
        from coffeewidget.desktop.windows_shortcut import create_shortcut, start_menu

        shortcut = start_menu() / f"{APP_NAME}.lnk"
        try:
            owner = Path(winreg.QueryValueEx(key, "ShortcutTarget")[0])
        except FileNotFoundError:
            owner = None
        if not (shortcut.is_file() and owner and owner.is_file()):
            create_shortcut(shortcut, Path(sys.executable), APP_NAME)
            winreg.SetValueEx(key, "ShortcutTarget", 0, winreg.REG_SZ, sys.executable)

else:

    def register_app(icon: Path) -> None:
        """Other desktops take the name and icon from each toast."""
