"""Play on a Dask cluster. A task is one game, which its worker hands to a referee of its own."""

import contextlib
import dataclasses
import logging
import threading
import uuid
from collections.abc import Iterator
from concurrent.futures import Future
from typing import Any

from hulkcore.arena.children import ArenaError, Message
from hulkcore.arena.halls import Hall, Venue
from hulkcore.errors import InvalidArgument, quoted

_SECONDS_TO_CONNECT = 10
_SECONDS_IDLE = 10
"""Then a worker closes its hall unasked, since the client may have been killed."""
_FEWEST_ON_ORDER = 64


@dataclasses.dataclass
class _Booking:
    hall: Hall = dataclasses.field(default_factory=Hall)
    playing: int = 0
    timer: threading.Timer | None = None


_bookings: dict[str, _Booking] = {}
_lock = threading.Lock()


def require_dask() -> Any:
    try:
        import distributed
    except ImportError:
        raise ArenaError("a cluster needs Dask: pip install 'hulkcore[dask]'") from None
    return distributed


@contextlib.contextmanager
def dask(address: str) -> Iterator[Venue]:
    match = uuid.uuid4().hex
    with _without_logged_tracebacks(), _connected(address) as client:
        executor = client.get_executor(pure=False)
        threads = sum(client.nthreads().values())
        if not threads:  # not an error, since a cluster may grow on demand
            logging.getLogger(__name__).warning("Waiting for a worker to join the cluster.")

        def submit(fixture: str) -> Future[Message]:
            future: Future[Message] = executor.submit(_play, match, fixture)
            return future

        try:
            yield Venue(submit, max(4 * threads, _FEWEST_ON_ORDER))
        except Exception:
            if client.status == "running":
                raise
            problem = f"the Dask scheduler at {quoted(address)} was lost"
            raise ArenaError(f"{problem}: the finished games are kept, to resume from") from None
        finally:
            if client.status == "running":
                with contextlib.suppress(OSError):
                    executor.shutdown(wait=False)
                    client.run(_close, match, on_error="ignore")


@contextlib.contextmanager
def _without_logged_tracebacks() -> Iterator[None]:
    """Dask logs pages of them when it loses its scheduler, which would bury our one line."""

    def is_plain(record: logging.LogRecord) -> bool:
        return not record.exc_info

    logger = logging.getLogger("distributed.client")
    logger.addFilter(is_plain)
    try:
        yield
    finally:
        logger.removeFilter(is_plain)


def _connected(address: str) -> Any:
    distributed = require_dask()
    try:
        distributed.comm.get_address_host(address)  # a client that fails on this hangs at exit
        return distributed.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise InvalidArgument(f"no Dask scheduler answers at {quoted(address)}: {error}") from None


def _play(match: str, fixture: str) -> Message:
    with _lock:
        booking = _bookings.setdefault(match, _Booking())
        booking.playing += 1
        if booking.timer is not None:
            booking.timer.cancel()
    try:
        return booking.hall.play(fixture)
    finally:
        with _lock:
            booking.playing -= 1
            if not booking.playing:
                booking.timer = threading.Timer(_SECONDS_IDLE, _close, (match, True))
                booking.timer.daemon = True
                booking.timer.start()


def _close(match: str, only_if_idle: bool = False) -> None:
    with _lock:
        if match not in _bookings or (only_if_idle and _bookings[match].playing):
            return
        booking = _bookings.pop(match)
    booking.hall.close()
