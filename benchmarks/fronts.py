"""Engage & Destroy as a ready position, repeated side by side to make a larger battle."""

import functools

import hulkcore
from benchmarks import positions
from hulkcore import bots

MISSION = "engage-and-destroy"
TURNS = 4
_ACROSS = 5


@functools.cache
def _set_up():
    game, bot = hulkcore.Game(MISSION, seed=1), bots.create("heuristic", seed=1)
    while game.decision != "orders":
        game.apply("edge north" if game.decision == "edge" else bot.choose(game))
    return game.view(None)


def position(copies):
    """Each copy has its own armies and buildings, and a table's worth of room."""
    view = _set_up()
    width, height = view["table"]

    def repeated(things, *keys, renamed=("id",)):
        return [
            {key: thing[key] for key in keys}
            | {key: f"{thing[key]}x{number}" for key in renamed}
            | {"at": shifted(thing["at"], number)}
            for number in range(copies)
            for thing in things
        ]

    def shifted(at, number):
        return [at[0] + width * (number % _ACROSS), at[1] + height * (number // _ACROSS)]

    pieces = repeated(view["pieces"], "side", "unit", "facing", renamed=("id", "detachment"))
    return {
        "ruleset": "epic",
        "table": [width * min(copies, _ACROSS), height * -(-copies // _ACROSS)],
        "buildings": repeated(view["buildings"], "shape", "facing", "height"),
        "start": {"phase": "orders", "pieces": pieces},
    }


@functools.cache
def games(copies, count):
    """The first few turns of so many games between heuristic bots."""
    options = {"max_turns": TURNS}
    return [
        positions.played_out(hulkcore.Game(position(copies), seed=seed, options=options), seed)
        for seed in range(count)
    ]
