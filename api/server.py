"""Run the app under gunicorn.

The master imports neither Flask nor a database's driver. Each worker does, once it is patched.
"""

import contextlib
import dataclasses
import logging
import os
import signal
import socket
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any
from wsgiref.types import WSGIApplication

import click
import gevent
from gunicorn import glogging
from gunicorn.app.base import BaseApplication

from . import worker
from .operation import logs, shared_metrics, startup
from .settings import Serving, Settings

Build = Callable[[Settings], WSGIApplication]

_MOST_CONNECTIONS_FOR_STREAMS = 0.8
_READABLE = 1

_log = logging.getLogger(__name__)


def build_api(settings: Settings) -> WSGIApplication:
    from .app import build

    return build(settings)


def run(serving: Serving, settings: Settings, build: Build) -> None:
    """Serves what `build` gives in each worker, until a signal ends the process."""
    with startup.listen(serving.host, serving.port) as listener:
        database = startup.prepare_database(settings.database, listener)
        logs.configure(serving.log_level)
        connections = startup.room_for_connections(settings.max_streams)
        settings = _leaving_room(settings.listening_on(listener.getsockname()[0]), connections)
        shared_metrics.begin(serving.workers)
        _Server(listener, serving, connections, lambda: build(settings), database).run()


def _leaving_room(settings: Settings, connections: int) -> Settings:
    """Streams must never take every connection, or nobody could move."""
    most = max(
        int(connections * _MOST_CONNECTIONS_FOR_STREAMS),
        connections - startup.ORDINARY_CONNECTIONS,
    )
    if settings.max_streams <= most:
        return settings
    _log.warning("the limit on open files (ulimit -Hn) leaves room for only %d streams", most)
    return dataclasses.replace(settings, max_streams=most)


class _Logger(glogging.Logger):
    def setup(self, cfg: Any) -> None:
        """Gunicorn's messages go where all others do."""
        self.cfg = cfg
        self.error_log.propagate = True


class _Server(BaseApplication):
    def __init__(
        self,
        listener: socket.socket,
        serving: Serving,
        connections: int,
        load: Callable[[], WSGIApplication],
        database: str,
    ) -> None:
        host, port = listener.getsockname()[:2]
        self._url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        self._descriptor = listener.detach()
        self.serving = serving
        self._connections = connections
        self.load = load
        self._database = database
        self._lifeline = os.pipe()
        self._roll_call = _roll_call(serving.workers)
        self._under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        super().__init__()

    def load_config(self) -> None:
        settings = {
            "bind": f"fd://{self._descriptor}",
            "workers": self.serving.workers,
            "worker_class": worker.Worker,
            "worker_connections": self._connections,
            "graceful_timeout": worker.SECONDS_TO_FINISH + 2,
            "logger_class": _Logger,
            "control_socket_disable": True,
            "forwarder_headers": "",  # or a SCRIPT_NAME header would change the path
            "pre_request": lambda worker, request: None,  # the default logs the raw path
            "on_starting": self._choose_signals,
            "post_fork": lambda arbiter, child: os.close(self._lifeline[1]),
            "post_worker_init": self._worker_ready,
            "child_exit": lambda _, gone: shared_metrics.forget_gauges(gone.pid),
            "on_exit": self._tidy,
        }
        for name, value in settings.items():
            self.cfg.set(name, value)

    def _choose_signals(self, arbiter: Any) -> None:
        """On SIGHUP gunicorn would reload, and so outlive its terminal and keep the port."""
        arbiter.handle_hup = (lambda: None) if self._under_nohup else arbiter.handle_term

    def _worker_ready(self, ready: worker.Worker) -> None:
        self._orphaned = gevent.get_hub().loop.io(self._lifeline[0], _READABLE)
        self._orphaned.start(_die_with_parent)
        if os.read(self._roll_call, 1) == b"!" and ready.alive:
            games = f"with the games in {self._database}"
            click.echo(f"Serving on {self._url} {games}. Ctrl-C stops it.")

    def _tidy(self, arbiter: Any) -> None:
        shared_metrics.end()
        # SQLite's last connection folds the log into the file, but workers can close at once.
        if Path(f"{self._database}-wal").exists():
            with (
                contextlib.suppress(sqlite3.Error),
                contextlib.closing(sqlite3.connect(self._database, timeout=0)) as connection,
            ):
                connection.execute("PRAGMA schema_version")


def _die_with_parent() -> None:
    """An orphaned worker would hold the port against a restart."""
    shared_metrics.end()
    os._exit(1)


def _roll_call(workers: int) -> int:
    """A pipe that each worker reads a byte of when it is ready. The last to do so reads `!`."""
    reading, writing = os.pipe()
    os.write(writing, b"!".rjust(workers))
    os.close(writing)
    return reading
