"""Which hosts are this computer or its own network, however they are written."""

import ipaddress
import re
from ipaddress import IPv4Address, IPv6Address

_LOOPBACK_NAMES = (".localhost", ".localhost.localdomain", ".ip6-localhost", ".ip6-loopback")
_LOCAL_NAMES = (".local", ".localdomain", ".internal", ".lan", ".home.arpa")
_NUMBER = re.compile(r"0x[0-9a-f]{0,32}|0[0-7]{0,32}|[1-9][0-9]{0,9}")
# IPv6 ranges whose last 32 bits are an IPv4 address: mapped, compatible, translated and NAT64.
_IPV4_CARRIERS = (0xFFFF, 0, 0xFFFF0000, 0x0064FF9B << 64)


def is_private(host: str) -> bool:
    """By its spelling alone. A name without a dot belongs to the local network."""
    name = _plain(host)
    if address := literal_address(name):
        return not address.is_global or address.is_multicast or _is_site_local(address)
    return "." not in name or f".{name}".endswith(_LOOPBACK_NAMES + _LOCAL_NAMES)


def is_loopback(host: str) -> bool:
    name = _plain(host)
    if address := literal_address(name):
        return address.is_loopback or address.is_unspecified
    return f".{name}".endswith(_LOOPBACK_NAMES)


def literal_address(host: str) -> IPv4Address | IPv6Address | None:
    if ":" not in host:
        return _ipv4(host)
    try:
        address = ipaddress.IPv6Address(host.partition("%")[0])
    except ValueError:
        return None
    if int(address) > 1 and int(address) >> 32 in _IPV4_CARRIERS:
        return IPv4Address(int(address) & 0xFFFFFFFF)
    return address.sixtofour or address


def _plain(host: str) -> str:
    return host.lower().rstrip(".")


def _is_site_local(address: IPv4Address | IPv6Address) -> bool:
    return isinstance(address, IPv6Address) and address.is_site_local


def _ipv4(host: str) -> IPv4Address | None:
    """As resolvers read it: one to four numbers, each decimal, octal or hexadecimal."""
    parts = host.split(".")
    if len(parts) > 4 or not all(_NUMBER.fullmatch(part) for part in parts):
        return None
    *leading, last = map(_number, parts)
    if any(number > 255 for number in leading) or last >> 8 * (4 - len(leading)):
        return None
    return IPv4Address(int.from_bytes(bytes(leading).ljust(4, b"\0")) + last)


def _number(part: str) -> int:
    if part.startswith("0x"):
        return int(part[2:] or "0", 16)
    return int(part, 8 if part.startswith("0") else 10)
