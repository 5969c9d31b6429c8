"""The folder in which several workers keep their metrics, so that any of them can add them up."""

import fcntl
import os
import shutil
import tempfile
from pathlib import Path

FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"


def begin(workers: int) -> None:
    """In the master, since a worker reads the variable as it imports `prometheus_client`."""
    os.environ.pop(FOLDER_VARIABLE, None)
    if workers > 1:
        folder = os.environ[FOLDER_VARIABLE] = tempfile.mkdtemp(prefix="hulkcore-metrics-")
        fcntl.flock(os.open(folder, os.O_RDONLY), fcntl.LOCK_SH)  # or systemd would age it out


def forget_gauges(pid: int) -> None:
    """A dead worker's counts stay in the totals, but its streams are gone."""
    if folder := os.environ.get(FOLDER_VARIABLE):
        Path(folder, f"gauge_livesum_{pid}.db").unlink(missing_ok=True)


def end() -> None:
    if folder := os.environ.get(FOLDER_VARIABLE):
        shutil.rmtree(folder, ignore_errors=True)
