"""Seat tokens, which are stored only as hashes, and the tickets that stand in for them in a URL."""

import hashlib
import hmac
import secrets

from . import limits


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hashed(text: str) -> str:
    """A token has 256 random bits, so it needs no salt and no slow hash."""
    return hashlib.sha256(text.encode()).hexdigest()


def are_same(one: str, other: str) -> bool:
    return hmac.compare_digest(one.encode(), other.encode())


def new_ticket(token_hash: str, now: float) -> str:
    """Signed with the seat's hash, so that any worker can check it and a new token ends it."""
    return _signed(token_hash, str(int(now) + limits.TICKET_SECONDS + 1))


def is_ticket_of(token_hash: str, ticket: str, now: float) -> bool:
    expiry = ticket.partition(".")[0]
    return are_same(ticket, _signed(token_hash, expiry)) and now < int(expiry)


def _signed(token_hash: str, expiry: str) -> str:
    return f"{expiry}.{hmac.new(token_hash.encode(), expiry.encode(), 'sha256').hexdigest()}"
