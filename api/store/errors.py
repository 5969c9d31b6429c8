"""How the database fails. No message holds a URL's password or a statement's values."""

import contextlib
from collections.abc import Iterator

import sqlalchemy as sa

from ..operation import metrics

_OUR_OWN_FAULTS = (sa.exc.IntegrityError, sa.exc.ProgrammingError, sa.exc.DataError)


class UnusableDatabase(Exception):
    """It cannot be opened as given."""


class Unavailable(Exception):
    """It is down, locked, full or unreadable, for now."""


class Conflict(Exception):
    """Someone else changed the match first, and nothing was stored."""


@contextlib.contextmanager
def outages() -> Iterator[None]:
    try:
        yield
    except _OUR_OWN_FAULTS:
        raise
    except (sa.exc.DBAPIError, sa.exc.TimeoutError) as error:
        metrics.DATABASE_ERRORS.inc()
        raise Unavailable(reason_of(error)) from None


def reason_of(error: Exception) -> str:
    return " ".join(str(getattr(error, "orig", error)).split())
