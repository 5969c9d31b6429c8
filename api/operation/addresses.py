"""Who a request is from."""

import functools
import ipaddress
import re
from wsgiref.types import WSGIEnvironment

_LONGEST_ADDRESS = 64
_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([\d.]+):\d+")
_IPV6_SITE_BITS = 64


def client(environ: WSGIEnvironment, trusted_proxies: int) -> str:
    """Each proxy adds its own peer to X-Forwarded-For. Anyone can write what comes before."""
    if trusted_proxies:
        hops = environ.get("HTTP_X_FORWARDED_FOR", "").rsplit(",", trusted_proxies)
        if len(hops) >= trusted_proxies and (
            found := _of(hops[-trusted_proxies][:_LONGEST_ADDRESS])
        ):
            return found
    return _of(environ.get("REMOTE_ADDR", "")) or "unknown"


@functools.lru_cache(maxsize=4096)
def _of(text: str) -> str | None:
    """One subscriber has a whole /64 of IPv6 addresses."""
    text = text.strip()
    if found := _WITH_PORT.fullmatch(text):
        text = found[1] or found[2] or ""
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return None
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    site = ipaddress.IPv6Network((int(address), _IPV6_SITE_BITS), strict=False)
    return str(address.ipv4_mapped or site)
