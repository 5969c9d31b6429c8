"""What the server counts, for Prometheus.

Every label comes from a fixed set. Anyone may read these, so none measures what depends on a
seat's secret, such as how long a bot thinks.
"""

import os

import prometheus_client
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, multiprocess

from ..matches.clocks import Alarm
from .shared_metrics import FOLDER_VARIABLE

MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8"

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
_OWN = CollectorRegistry()
prometheus_client.ProcessCollector(registry=_OWN)

REQUESTS = Counter(
    "hulkcore_requests", "Requests answered.", ["method", "route", "status"], registry=_OWN
)
REQUEST_SECONDS = Histogram(
    "hulkcore_request_seconds",
    "From a request's headers to its reply's.",
    ["method", "route"],
    buckets=_SECONDS,
    registry=_OWN,
)
GAMES_CREATED = Counter("hulkcore_games_created", "Games created.", registry=_OWN)
ACTIONS = Counter("hulkcore_actions", "Actions committed, by anyone.", registry=_OWN)
OPEN_STREAMS = Gauge(
    "hulkcore_open_streams", "Streams and long polls.", multiprocess_mode="livesum", registry=_OWN
)
COMMIT_SECONDS = Histogram(
    "hulkcore_commit_seconds", "Write transactions.", buckets=_SECONDS, registry=_OWN
)
DATABASE_ERRORS = Counter(
    "hulkcore_database_errors", "Times that the database was unavailable.", registry=_OWN
)

# A series is there from the start, or Prometheus would miss its first step.
_BOTS = Counter("hulkcore_bot_decisions", "Bots' decisions.", ["outcome"], registry=_OWN)
BOT_CHOICES, BOT_FAILURES = _BOTS.labels("chosen"), _BOTS.labels("failed")
_CLOCKS = Counter("hulkcore_clocks_fired", "Clocks that ran out.", ["clock"], registry=_OWN)
CLOCKS_FIRED = {alarm: _CLOCKS.labels(alarm.name.lower()) for alarm in Alarm}


def exposition() -> bytes:
    if FOLDER_VARIABLE not in os.environ:
        return prometheus_client.generate_latest(_OWN)
    of_all_workers = CollectorRegistry()
    multiprocess.MultiProcessCollector(of_all_workers)  # type: ignore[no-untyped-call]
    return prometheus_client.generate_latest(of_all_workers)
