"""`hulkcore serve`."""

import click


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="The port to listen on; 0 takes any that is free.",
)
@click.option(
    "--database",
    metavar="URL",
    default="sqlite:///hulkcore.db",
    show_default=True,
    help="The SQLite file that games are stored in. It is created if it is missing.",
)
def serve(host: str, port: int, database: str) -> None:
    """Serve the JSON API."""
    # Imported here, so that the other commands do not wait for Flask and SQLAlchemy.
    from . import server
    from .store.database import UnusableDatabase

    try:
        server.run(host, port, database)
    except (server.CannotListen, UnusableDatabase) as error:
        raise click.ClickException(str(error)) from None
