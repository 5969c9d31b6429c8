"""`hulkcore verify`: check a record against the rules, and its dice against a seed's hash."""

from pathlib import Path

import click

import hulkcore
from hulkcore.cli import loading
from hulkcore.cli.screen import harmless
from hulkcore.game import summaries


@click.command()
@click.argument("file", type=click.Path(readable=False, path_type=Path))
@click.option("--seed-hash", metavar="HEX", help="The seed's SHA-256, as published before play.")
def verify(file: Path, seed_hash: str | None) -> None:
    """Check a game record against the rules and a seed's hash."""
    record, game = loading.read_record(file)
    try:
        hulkcore.verify(record, seed_hash)
    except hulkcore.InvalidRecord as error:
        raise hulkcore.InvalidRecord(f"{file} is not verified: {error}") from None
    click.echo(harmless(f"{file} is verified: {_summary(game)}; {_dice(game, seed_hash)}."))


def _summary(game: hulkcore.Game) -> str:
    """A hash covers only the seed, so a player must see that this is the game that he played."""
    result = game.result
    ending = "unfinished"
    if result is not None:
        ending = summaries.winning(result["winner"]) if result["winner"] else "drawn"
        ending += f" ({result['reason']})"
    return f"{summaries.title(game.mission)}, version {game.version}, {ending}"


def _dice(game: hulkcore.Game, seed_hash: str | None) -> str:
    if seed_hash is None:
        return "it follows the rules, and no --seed-hash was given to check its seed"
    caveat = ", which the game's creator chose" if game.view(None)["seed_chosen"] else ""
    return f"it follows the rules, and its dice come from the seed with that hash{caveat}"
