"""A page's bytes as text, in whatever encoding it declares."""

import codecs
import re

_META_REACH = 16_384  # browsers stop at 1,024, then start again when they meet a later one
_HEADER_CHARSET = re.compile(r"""charset\s{0,9}=\s{0,9}["']?([\w:.-]{2,40})""", re.I)
_META_CHARSET = re.compile(
    rb"""<(?:meta[^<>]{0,200}?charset|\?xml[^<>]{0,60}?encoding)"""
    rb"""\s{0,9}=\s{0,9}["']?([\w:.-]{2,40})""",
    re.I,
)
_BOMS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LABELS_PYTHON_LACKS = {
    "windows-31j": "cp932",
    "windows-874": "cp874",
    "windows-949": "cp949",
    "iso-8859-8-i": "iso8859-8",
}
# Browsers read these labels as a larger encoding, and pages rely on it.
_SUPERSETS = {
    "ascii": "cp1252",
    "iso8859-1": "cp1252",
    "iso8859-9": "cp1254",
    "shift_jis": "cp932",
    "euc_kr": "cp949",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "big5": "big5hkscs",
    "tis-620": "cp874",
}
_WEB_FAMILIES = ("utf-8", "utf-16", "cp", "iso", "euc", "gb", "big5", "koi8", "mac", "shift")


def decode_page(body: bytes, content_type: str = "") -> str:
    for mark, name in _BOMS:
        if body.startswith(mark):
            return body.decode(name, "replace")
    declared = _declared(body, content_type)
    first = declared[0] if declared else ""
    if first.startswith("iso2022") or (first.startswith("utf-16") and b"\0" in body[:400]):
        return body.decode(first, "replace")
    # Other encodings are hardly ever valid UTF-8 by chance, whereas labels are often stale.
    try:
        return body.decode()
    except UnicodeDecodeError:
        pass
    if legacy := [name for name in declared if not name.startswith("utf")]:
        return body.decode(legacy[0], "replace")
    text = body.decode("utf-8", "replace")
    broken = text.count("\ufffd")
    sound = len(text) - len(text.encode("ascii", "ignore")) - broken
    return text if sound >= broken or (declared and sound) else body.decode("cp1252", "replace")


def _declared(body: bytes, content_type: str) -> list[str]:
    labels = _HEADER_CHARSET.findall(content_type)[:1]
    if meta := _META_CHARSET.search(body, 0, _META_REACH):
        labels.append(meta[1].decode())
    return [name for label in labels if (name := _codec(label.lower().removeprefix("x-")))]


def _codec(label: str) -> str | None:
    try:
        name = codecs.lookup(_LABELS_PYTHON_LACKS.get(label, label)).name
    except LookupError:
        return None
    name = _SUPERSETS.get(name, name)
    return name if name.startswith(_WEB_FAMILIES) else None
