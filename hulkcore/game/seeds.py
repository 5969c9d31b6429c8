"""Seeds, and the keys made from them for the state's fast generator."""

import hashlib
import re
import secrets

from hulkcore import integers
from hulkcore.errors import InvalidArgument, quoted

LONGEST_SEED = 256
PORTABLE = 1 << 31
"""Every library's generator takes a seed below this."""

_PLAIN_NUMBER = re.compile("0|[1-9][0-9]*")
_HASH = re.compile("[0-9a-f]{64}")


def given_or_fresh(seed: object) -> str:
    return secrets.token_hex(32) if seed is None else as_text(seed)


def as_text(seed: object) -> str:
    """The number 7 and the string "7" are one seed."""
    if (number := integers.whole(seed)) is not None:
        if number.bit_length() <= 3 * LONGEST_SEED:
            return str(number)
    elif isinstance(seed, str) and len(seed) <= LONGEST_SEED and seed.isprintable():
        return seed
    rule = f"a whole number or up to {LONGEST_SEED} printable characters"
    raise InvalidArgument(f"a seed is {rule}, not {quoted(seed)}")


def as_key(seed: object) -> int:
    """For search, where a seed needs no secrecy."""
    text = as_text(seed)
    if _PLAIN_NUMBER.fullmatch(text) and int(text) < 1 << 62:
        return int(text)
    return key(secret_of(text), "search", 0)


def hash_of(seed: str) -> str:
    """Safe to publish. It is no help in finding `secret_of`, which the dice are keyed with."""
    return hashlib.sha256(seed.encode()).hexdigest()


def checked_hash(given: object) -> str:
    if isinstance(given, str) and _HASH.fullmatch(digits := given.strip().lower()):
        return digits
    raise InvalidArgument(f"a seed's hash is 64 hexadecimal digits, not {quoted(given)}")


def secret_of(seed: str) -> bytes:
    return hashlib.blake2b(seed.encode(), digest_size=32).digest()


def key(secret: bytes, purpose: str, number: int) -> int:
    """A keyed hash, so that the dice of one action say nothing about those of another."""
    digest = hashlib.blake2b(f"{purpose}:{number}".encode(), key=secret, digest_size=8).digest()
    return int.from_bytes(digest, "little", signed=True)
