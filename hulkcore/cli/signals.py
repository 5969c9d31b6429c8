"""Turn the signals that end a command into SystemExit, so that it can tidy up."""

import contextlib
import signal
import sys
from collections.abc import Iterator

_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP")
_SIGNAL_EXIT_BASE = 128


@contextlib.contextmanager
def as_exits() -> Iterator[None]:
    """Ctrl-C and a closed terminal among them."""
    with contextlib.ExitStack() as stack:
        for number in (getattr(signal, name) for name in _SIGNALS if hasattr(signal, name)):
            if signal.getsignal(number) != signal.SIG_IGN:
                before = signal.signal(number, lambda got, _: sys.exit(_SIGNAL_EXIT_BASE + got))
                stack.callback(signal.signal, number, before)
        yield
