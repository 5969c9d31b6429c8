"""Run the app under gunicorn."""

import os
import signal
import socket
import threading
from typing import Any

import click
import flask
from gunicorn.app.base import BaseApplication

from hulkcore.errors import quoted

from .app import on_store
from .store import database
from .store.games import GameStore
from .worker import Worker

_SETTINGS = {
    "workers": 1,
    "worker_class": Worker,
    "threads": 8,
    "keepalive": 5,
    "graceful_timeout": 3,
    "loglevel": "warning",
    "control_socket_disable": True,
}


class CannotListen(Exception):
    pass


def run(host: str, port: int, database_url: str) -> None:
    """Serves until a signal ends the process."""
    with _listen(host, port) as listener:
        store = GameStore(database.connect(database_url))
        store.engine.dispose()  # an SQLite connection must not cross a fork
        _Server(listener, store).run()


def _listen(host: str, port: int) -> socket.socket:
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
    raise CannotListen(f"cannot listen on port {port} of {quoted(host)}: {reason}")


class _Server(BaseApplication):
    def __init__(self, listener: socket.socket, store: GameStore) -> None:
        host, port = listener.getsockname()[:2]
        self._url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        self._descriptor = listener.detach()
        self._store = store
        self._app = on_store(store)
        self._lifeline = os.pipe()
        self._under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        super().__init__()

    def load_config(self) -> None:
        own = {
            "bind": f"fd://{self._descriptor}",
            "on_starting": self._stop_on_hangup,
            "post_worker_init": self._worker_ready,
            "on_exit": self._tidy,
        }
        for name, value in (_SETTINGS | own).items():
            self.cfg.set(name, value)

    def load(self) -> flask.Flask:
        return self._app

    def _stop_on_hangup(self, arbiter: Any) -> None:
        """Gunicorn would reload, and so outlive its terminal and keep the port."""
        if not self._under_nohup:
            arbiter.handle_hup = arbiter.handle_term

    def _worker_ready(self, worker: Any) -> None:
        threading.Thread(target=self._die_with_parent, daemon=True).start()
        if worker.age == 1:
            path = self._store.engine.url.database
            click.echo(f"Serving on {self._url} with the games in {path}. Ctrl-C stops it.")

    def _die_with_parent(self) -> None:
        """An orphaned worker would hold the port against a restart."""
        reading, writing = self._lifeline
        os.close(writing)
        os.read(reading, 1)
        os._exit(1)

    def _tidy(self, arbiter: Any) -> None:
        """The last connection to close folds the write-ahead log into the database's file."""
        self._store.ping()
        self._store.engine.dispose()
