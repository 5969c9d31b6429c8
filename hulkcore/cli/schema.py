"""`hulkcore schema`: print the JSON Schema of mission files."""

import json

import click

import hulkcore


@click.command()
def schema() -> None:
    """Print the JSON Schema of mission files, for a text editor."""
    click.echo(json.dumps(hulkcore.mission_schema(), indent=2))
