"""Text files as people and their editors save them."""

import codecs


def decode_user_text(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32 with or without a BOM, else Windows-1252; with plain newlines."""
    return _decode(data).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    start = data[:400]
    if start.count(0) > len(start) // 4:
        little_endian = start[1::2].count(0) > start[::2].count(0)
        return data.decode("utf-16-le" if little_endian else "utf-16-be", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
