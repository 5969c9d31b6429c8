"""`hulkcore generate`: make a new mission, and write it as TOML."""

from pathlib import Path

import click

from hulkcore.cli import loading, saving
from hulkcore.cli.screen import Screen
from hulkcore.content import rulesets
from hulkcore.generator import missions, recipes, settings


@click.command()
@click.argument("file", required=False, type=click.Path(allow_dash=True, path_type=Path))
@click.option("--seed", metavar="N", help="A number or text. One seed gives one mission.")
@click.option(
    "--size",
    type=click.Choice(list(recipes.sizes()), case_sensitive=False),
    default=settings.USUAL_SIZE,
    show_default=True,
    help="Of the board and the forces.",
)
@click.option(
    "--objective",
    type=click.Choice([settings.ANY, *recipes.objectives()], case_sensitive=False),
    default=settings.ANY,
    show_default=True,
    help="What the Marines must do.",
)
@click.option(
    "--ruleset",
    metavar="NAME|FILE",
    default=rulesets.DEFAULT,
    show_default=True,
    help="A rule set, or a file of house rules.",
)
@click.option("--overwrite", is_flag=True, help="Replace FILE if it exists.")
def generate(
    file: Path | None, seed: str | None, size: str, objective: str, ruleset: str, overwrite: bool
) -> None:
    """Make a new mission from the box's tiles.

    It is written to FILE, or else printed: as TOML, unless FILE ends in .json.
    """
    seed = settings.fresh_seed() if seed is None else seed
    rules = loading.ruleset_source(ruleset) or rulesets.DEFAULT
    mission = missions.generate_mission(seed, size=size, objective=objective, ruleset=rules)
    text = missions.as_file(mission, seed, size, objective)
    if file is None or file == Path("-"):
        click.echo(text.encode(), nl=False)
        return
    saving.require_free(file, overwrite, inputs=[rules])
    saving.write_mission(file, mission, text)
    Screen().say(f"Wrote {mission['name']} (seed {seed}) to {file}.")
