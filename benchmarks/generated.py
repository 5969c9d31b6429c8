"""How often the Marines win generated missions: `python -m benchmarks.generated`.

`heuristic` plays both sides, once on each seed's mission. It is no measure of play between people.
"""

import itertools
import statistics
import time

import click

import hulkcore
from hulkcore.arena import intervals
from hulkcore.generator import recipes

Kind = tuple[str, str, str]
"""An objective, a size and a rule set."""


def marines_win(mission: hulkcore.Mission, seed: str) -> bool:
    game = hulkcore.Game(mission, seed=seed)
    bots = {side: hulkcore.bots.create("heuristic", seed=seed) for side in ("marines", "stealers")}
    while game.result is None:
        game.apply(bots[game.to_act].choose(game))
    return game.result["winner"] == "marines"


def cell(wins: dict[Kind, list[bool]], *wanted: str) -> str:
    games = [won for kind, each in wins.items() if set(wanted) <= set(kind) for won in each]
    low, high = intervals.of_mean(games)
    return f"{statistics.mean(games):.0%} ({100 * low:.0f}-{100 * high:.0f})"


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(1), default=20, help="Of each kind of mission.")
def main(games: int) -> None:
    objectives, sizes, rulesets = recipes.objectives(), recipes.sizes(), hulkcore.ruleset_names()
    wins: dict[Kind, list[bool]] = {}
    seconds: dict[str, list[float]] = {size: [] for size in sizes}
    for objective, size, ruleset in itertools.product(objectives, sizes, rulesets):
        played = wins[objective, size, ruleset] = []
        for seed in (f"{ruleset}-{number}" for number in range(games)):
            started = time.process_time()
            made = hulkcore.generate_mission(seed, size=size, objective=objective, ruleset=ruleset)
            seconds[size].append(time.process_time() - started)
            played.append(marines_win(made, seed))
        click.echo(f"{objective} {size} {ruleset}: {sum(played)} of {games}", err=True)
    columns = [*sizes, *rulesets]
    click.echo(f"| | {' | '.join(columns)} |")
    for objective in objectives:
        click.echo(f"| {objective} | {' | '.join(cell(wins, objective, c) for c in columns)} |")
    click.echo(f"In all: {cell(wins)}")
    for size, each in seconds.items():
        median, longest = 1000 * statistics.median(each), 1000 * max(each)
        click.echo(f"Making a {size} mission: median {median:.0f} ms, longest {longest:.0f} ms")


if __name__ == "__main__":
    main()
