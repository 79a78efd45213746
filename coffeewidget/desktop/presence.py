"""Whether a toast would interrupt the user right now."""

import sys

# From SHQueryUserNotificationState: a full-screen program, Direct3D full screen, presenting.
# A locked screen is not among them: those toasts should wait in the notification centre.
BUSY_STATES = frozenset({2, 3, 4})


def user_is_busy() -> bool:
    return notification_state() in BUSY_STATES


def notification_state() -> int | None:
    """None where the system does not say; other desktops hold toasts back by themselves."""
    if sys.platform == "win32":
        import ctypes

        state = ctypes.c_int()
        if ctypes.windll.shell32.SHQueryUserNotificationState(ctypes.byref(state)) == 0:
            return state.value
    return None
