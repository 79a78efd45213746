"""Giving back what a large check or a window used."""

import linecache
import sys

_HEAP_OPTIMIZE_RESOURCES = 3


def return_freed_memory() -> None:
    """The C library keeps freed memory for reuse, tens of megabytes after a few catalogues."""
    import ctypes

    linecache.clearcache()  # PySide reads the source of every module through it: 17 MB in all.
    if sys.platform == "win32":
        version_and_flags = (ctypes.c_uint32 * 2)(1, 0)
        size = ctypes.c_size_t(ctypes.sizeof(version_and_flags))
        set_information = ctypes.windll.kernel32.HeapSetInformation
        set_information(None, _HEAP_OPTIMIZE_RESOURCES, version_and_flags, size)  # of all heaps
    elif sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
