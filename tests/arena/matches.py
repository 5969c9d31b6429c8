"""A short mission to play, and folders of games that were never played."""

import json
from pathlib import Path

from hulkcore import arena
from tests.support import EAST, WEST, blip, genestealer, mission, terminator

PLAYERS = str(Path(__file__).with_name("players.py"))


def duel(name="Duel"):
    """A few actions long, and either side may win it."""
    return mission(
        "M...G+B",
        M=terminator(EAST),
        G=genestealer(WEST),
        B=blip(2),
        name=name,
        victory=[
            {
                "winner": "stealers",
                "reason": "slain",
                "when": [{"type": "wiped_out", "side": "marines"}],
            },
            {
                "winner": "marines",
                "reason": "held",
                "when": [{"type": "turn_ended", "at_least": 3}],
            },
        ],
    )


def untimed(report):
    """The games, without the one thing in them that is not repeatable."""
    counted = ("decisions", "choices")
    return [
        game | {"thought": [own[key] for own in game["thought"].values() for key in counted]}
        for game in report.games
    ]


def records(report):
    return [json.loads((report.folder / game["record"]).read_text()) for game in report.games]


def line(mission, pair, marines, stealers, winner, **keys):
    thought = {"decisions": 10, "choices": 5, "seconds": 0.03, "cpu_seconds": 0.02}
    return {
        "mission": mission,
        "pair": pair,
        "marines": marines,
        "stealers": stealers,
        "seed": f"{mission} {pair}",
        "winner": winner,
        "reason": "turn_limit",
        "turns": 3,
        "actions": 20,
        "forfeit": None,
        "thought": {"marines": thought, "stealers": thought},
        "record": None,
    } | keys


def made_up(lines, bots=("a", "b"), missions=("hill",)):
    """Written out as the first format has it, which every later release must still read."""
    setup = {
        "format": 1,
        "bots": {bot: {} for bot in bots},
        "missions": {name: {} for name in missions},
        "seed": "0",
        "timeout": 30.0,
        "max_actions": 20_000,
        "engine": "an old one",
    }
    Path("match").mkdir(exist_ok=True)
    Path("match/setup.json").write_text(json.dumps(setup))
    Path("match/results.jsonl").write_text("".join(json.dumps(each) + "\n" for each in lines))
    return arena.read("match")
