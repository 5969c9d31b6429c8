"""How the database fails. No message holds a URL's password or a statement's values."""

import contextlib
import logging
import time
from collections.abc import Iterator

import sqlalchemy as sa

from ..operation import metrics

_log = logging.getLogger(__name__)

_OUR_OWN_FAULTS = (sa.exc.IntegrityError, sa.exc.ProgrammingError, sa.exc.DataError)
_PERMISSION_DENIED = "42501"
_SECONDS_BETWEEN_REPORTS = 10


class UnusableDatabase(Exception):
    """It cannot be opened as given."""


class Unavailable(Exception):
    """It is down, locked, full or unreadable, for now."""


class Conflict(Exception):
    """Someone else changed the match first, and nothing was stored."""


class Outages:
    """Those of one database. However many requests meet one, it takes few lines of the log."""

    def __init__(self) -> None:
        self.failures = 0
        self._quiet_until = 0.0

    @contextlib.contextmanager
    def watch(self) -> Iterator[None]:
        try:
            yield
        except (sa.exc.DBAPIError, sa.exc.TimeoutError) as error:
            if _is_our_own_fault(error):
                raise
            raise self.note(error) from None

    def note(self, error: Exception) -> Unavailable:
        self.failures += 1
        metrics.DATABASE_ERRORS.inc()
        if (now := time.monotonic()) >= self._quiet_until:
            self._quiet_until = now + _SECONDS_BETWEEN_REPORTS
            _log.error("the database is unavailable: %s", reason_of(error))
        return Unavailable(reason_of(error))


def _is_our_own_fault(error: Exception) -> bool:
    state = getattr(getattr(error, "orig", None), "sqlstate", None)
    return isinstance(error, _OUR_OWN_FAULTS) and state != _PERMISSION_DENIED


def reason_of(error: Exception) -> str:
    return " ".join(str(getattr(error, "orig", error)).split())
