"""Checks of what goes into a request's URL and headers. No message quotes a secret."""

import ipaddress
import re
import urllib.parse

import httpx

from hulkcore.errors import InvalidArgument, quoted

_TOKEN = re.compile(r"[!-~]{1,512}")
_SEGMENT = re.compile(r"[\w-]{1,100}", re.ASCII)
_LAST_PORT = 65535


def server(url: object) -> str:
    """Without a slash at the end. It may have a path, for a server behind a proxy."""
    form = "a server's address is like http://127.0.0.1:8000"
    if not isinstance(url, str):
        raise InvalidArgument(f"{form}, not {quoted(url)}")
    if re.search("[@?#]", url):
        raise InvalidArgument(f"{form}, with no user, password, query or fragment")
    try:
        parts = httpx.URL(url.strip())
        parts.host.encode("idna")
    except (httpx.InvalidURL, UnicodeError):
        raise InvalidArgument(f"{form}, not {quoted(url)}") from None
    has_place = parts.host and (parts.port is None or 0 < parts.port <= _LAST_PORT)
    if parts.scheme not in ("http", "https") or not has_place:
        raise InvalidArgument(f"{form}, not {quoted(url)}")
    return str(parts).rstrip("/")


def is_loopback(url: str) -> bool:
    host = urllib.parse.urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def segment(what: str, name: object) -> str:
    if not isinstance(name, str) or not _SEGMENT.fullmatch(name):
        raise InvalidArgument(f"{quoted(name)} is not {what}")
    return name


def secret(what: str, given: object) -> str | None:
    if given is None:
        return None
    if not isinstance(given, str) or not _TOKEN.fullmatch(given.strip()):
        raise InvalidArgument(f"{what} is one word of printable ASCII, and this one is not")
    return given.strip()
