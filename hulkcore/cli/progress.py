"""Show how many games have been played, on standard error."""

import contextlib
import sys
from collections.abc import Callable, Iterator

import click


@contextlib.contextmanager
def of_games(if_stopped: str) -> Iterator[Callable[[int, int], None]]:
    """A log, where no bar can be drawn, gets a line for each tenth."""
    bar = None
    with contextlib.ExitStack() as stack:

        def progress(done: int, total: int) -> None:
            nonlocal bar
            if bar is None:
                if done:
                    click.echo(f"{done:,} of {total:,} games were played before.", err=True)
                hidden = done == total or not sys.stderr.isatty()
                bar = stack.enter_context(
                    click.progressbar(
                        length=total - done,
                        label="Games",
                        show_pos=True,
                        file=sys.stderr,
                        hidden=hidden,
                    )
                )
                return
            bar.update(1)
            if bar.hidden and 10 * done // total > 10 * (done - 1) // total:
                click.echo(f"{done:,} of {total:,} games", err=True)

        try:
            yield progress
        except SystemExit:
            stack.close()
            if bar is not None:
                click.echo(if_stopped, err=True)
            raise
