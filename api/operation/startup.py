"""What the master does before it has workers: a port, a database, and room for connections."""

import contextlib
import gc
import multiprocessing
import os
import resource
import signal
import socket
from multiprocessing.connection import Connection

from hulkcore.errors import quoted

ORDINARY_CONNECTIONS = 5000
_OTHER_FILES = 200


class CannotStart(Exception):
    """The message is one line, and says why."""


def listen(host: str, port: int) -> socket.socket:
    """Left to itself, gunicorn tries a busy port for five seconds and logs each try."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        return socket.create_server(address, family=family, backlog=socket.SOMAXCONN)
    except socket.gaierror as error:
        reason = error.strerror
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno else str(error)
    except UnicodeError:
        reason = "that is not a host's name"
    raise CannotStart(f"cannot listen on port {port} of {quoted(host)}: {reason}")


def prepare_database(url: str, listener: socket.socket) -> str:
    """Creates or migrates it, and gives its name for people.

    A child does so, because the drivers must first be imported after a worker's monkey-patching.
    """
    forking = multiprocessing.get_context("fork")
    reading, writing = forking.Pipe(duplex=False)
    child = forking.Process(target=_prepare, args=(url, listener, writing), daemon=True)
    child.start()
    writing.close()
    with reading:
        try:
            answer: str | CannotStart = reading.recv()
        except EOFError:
            answer = CannotStart("the process that prepares the database has died")
    child.join()
    if isinstance(answer, CannotStart):
        raise answer
    return answer


def _prepare(url: str, listener: socket.socket, parent: Connection) -> None:
    listener.close()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    gc.disable()  # it has a moment to live, and spends it on imports
    from ..store import database

    try:
        database.prepare(url)
        parent.send(database.describe(url))
    except database.UnusableDatabase as error:
        parent.send(CannotStart(str(error)))


def room_for_connections(streams: int) -> int:
    """Raises the limit on open files, and gives how many connections a worker can hold."""
    wanted = streams + ORDINARY_CONNECTIONS + _OTHER_FILES
    allowed, ceiling = (
        wanted if limit == resource.RLIM_INFINITY else min(limit, wanted)
        for limit in resource.getrlimit(resource.RLIMIT_NOFILE)
    )
    if allowed < ceiling:
        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):  # macOS allows less than it says
            resource.setrlimit(resource.RLIMIT_NOFILE, (ceiling, hard))
            allowed = ceiling
    return max(allowed - _OTHER_FILES, allowed // 2)
