"""Logs as one JSON object a line, on standard error."""

import contextlib
import datetime
import json
import logging
import os
import sys
import threading
from types import TracebackType

_STDERR = 2
_CHATTY_LIBRARIES = ("alembic", "psycopg", "sqlalchemy")

_log = logging.getLogger(__name__)


def configure(level: str) -> None:
    """For this process and those that it forks."""
    logging.basicConfig(level=level.upper(), handlers=[_JsonLines()], force=True)
    for name in _CHATTY_LIBRARIES:  # below this level they show statements, or URLs
        logging.getLogger(name).setLevel(max(logging.WARNING, logging.root.level))
    logging.captureWarnings(True)
    sys.excepthook = uncaught
    threading.excepthook = lambda args: uncaught(args.exc_type, args.exc_value, args.exc_traceback)


def uncaught(
    kind: type[BaseException], error: BaseException | None, traceback: TracebackType | None
) -> None:
    _log.error("an exception was not caught", exc_info=(kind, error or kind(), traceback))


class _JsonLines(logging.Handler):
    """A record's `fields`, given through `extra`, become keys of its line."""

    def handle(self, record: logging.LogRecord) -> bool:
        """A line is one write, so greenlets and real threads need not share a lock."""
        self.emit(record)
        return True

    def emit(self, record: logging.LogRecord) -> None:
        try:
            line = self.format(record).encode() + b"\n"
            with contextlib.suppress(OSError):  # a full disk or a closed terminal
                while line:
                    line = line[os.write(_STDERR, line) :]
        except Exception:
            self.handleError(record)

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.datetime.fromtimestamp(record.created, datetime.UTC)
        entry = {
            "time": time.isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
            "logger": record.name,
            "pid": record.process,
        }
        if record.exc_info:
            entry["exception"] = logging.Formatter().formatException(record.exc_info)
        return json.dumps(entry, default=str)  # all ASCII, so no text can steer a terminal
