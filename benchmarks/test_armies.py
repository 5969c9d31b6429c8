"""Each army against each at equal points, from both ends of a symmetric board.

ARMY_GAMES and ARMY_SEED set the games for each way round, and the seed.
"""

import functools
import itertools
import os
from collections import Counter
from pathlib import Path

import pytest

import hulkcore
from hulkcore import bots
from hulkcore.arena import intervals, results, seating

BOARD = Path(__file__).with_name("crossroads.toml")
POINTS = 8
GAMES = int(os.environ.get("ARMY_GAMES", 5))
SEED = os.environ.get("ARMY_SEED", "table")
WORTH_TO_THE_WEST = {"marines": 1.0, None: 0.5, "stealers": 0.0}

# For each army: those who are bought once, and those who are then bought in turn.
SHOPPING = {
    "terminator": (["sergeant"], ["marine", "marine", "lightning-claws"]),
    "power-armour": (["sergeant", "heavy", "special"], ["marine", "marine", "assault"]),
    "guard": (
        ["sergeant", "commissar", "ogryn-leader", "heavy", "special"],
        ["guardsman", "guardsman", "assault", "ratling", "ogryn"],
    ),
    "eldar": (
        ["warlock", "wraithguard"],
        ["dire-avenger", "striking-scorpion", "howling-banshee", "fire-dragon", "dark-reaper"],
    ),
    "harlequins": (["troupe-leader", "death-jester"], ["trouper"]),
    "tyranids": (["warrior"], ["genestealer", "termagant", "hormagaunt", "termagant", "gargoyle"]),
}


@functools.cache
def roster(army):
    """It passes over whoever is too dear, until nobody more fits."""
    first, in_turn = SHOPPING[army]

    def of(models):
        return {"army": army, "limit": POINTS, "squads": [{"models": models}]}

    models, had = list(first), 0
    while len(models) > had:
        had = len(models)
        for rank in in_turn:
            if not hulkcore.check_roster(of([*models, rank]))["faults"]:
                models.append(rank)
    return of(models)


@functools.cache
def meeting(west, east):
    """The west has the Marines' side, and so moves first."""
    mission = hulkcore.field_roster(roster(west), BOARD)
    return hulkcore.field_roster(roster(east), mission, side="stealers")


def score(west, east, number):
    """The west's. The arena plays in this process, which spares starting its referees."""
    game = hulkcore.Game(meeting(west, east), seed=f"{SEED} {west} {east} {number}")
    result = seating.play_out(game, lambda _, seed: bots.create("heuristic", seed=seed))
    assert result["reason"] != results.CUT_OFF
    return WORTH_TO_THE_WEST[result["winner"]]


def cell(samples):
    low, high = intervals.of_mean(samples)
    return f"{sum(samples) / len(samples):.0%} ({100 * low:.0f}-{100 * high:.0f})"


def row(*cells):
    return "| " + " | ".join(cells) + " |"


@pytest.mark.strength
def test_armies_at_equal_points(note):
    played = {
        pair: [score(*pair, number) for number in range(GAMES)]
        for pair in itertools.permutations(SHOPPING, 2)
    }
    note(row("Army", "Points", "Models"))
    for army in SHOPPING:
        bought = roster(army)
        models = ", ".join(
            f"{n} {rank}" for rank, n in Counter(bought["squads"][0]["models"]).items()
        )
        note(row(f"`{army}`", str(hulkcore.check_roster(bought)["points"]), models))
    note(row("Score of", *(f"`{army}`" for army in SHOPPING), "All"))
    for army in SHOPPING:
        against = {
            other: played[army, other] + [1 - each for each in played[other, army]]
            for other in SHOPPING
            if other != army
        }
        cells = (cell(against[other]) if other in against else "" for other in SHOPPING)
        note(row(f"`{army}`", *cells, cell(list(itertools.chain(*against.values())))))
    games = list(itertools.chain(*played.values()))
    note(f"{len(games)} games, {games.count(0.5)} drawn. The side that moves first: {cell(games)}")
