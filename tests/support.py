"""Draw a position, script its dice, and play actions as text."""

import contextlib
import dataclasses
import textwrap

import pytest

import hulkcore

NORTH, EAST, SOUTH, WEST = "north", "east", "south", "west"


def _unit(name):
    def make(facing=None, **keys):
        return {"unit": name, **({"facing": facing} if facing else {}), **keys}

    return make


terminator, sergeant, flamer, genestealer = map(
    _unit, ["terminator", "sergeant", "flamer", "genestealer"]
)


def blip(count=1, **keys):
    return {"unit": "blip", "count": count, **keys}


def rows(diagram):
    return textwrap.dedent(diagram).strip("\n").splitlines()


def mission(diagram, *, sections=None, turn_of="marines", cp=0, **keys):
    """In a diagram `.` is floor, `#` wall, `+` a closed door, `/` an open one, a capital a piece.

    A keyword that is one capital letter describes that piece, whose id is the letter; pieces are
    listed in keyword order, and one that is not drawn gives its own `at` or `entry`. `sections`
    draws the same board in section letters; without it all is one section. `cp=None` draws the
    command points. Other keywords are keys of the mission.
    """
    marks = {(x, y): mark for y, row in enumerate(rows(diagram)) for x, mark in enumerate(row)}
    places = {mark: {"at": list(point)} for point, mark in marks.items() if mark.isupper()}
    pieces = [
        {"id": name, **places.get(name, {}), **keys.pop(name)}
        for name in list(keys)
        if name.isupper()
    ]
    plain = ["".join("#" if mark in "# " else "a" for mark in row) for row in rows(diagram)]
    return {
        "format": 1,
        "name": "Test",
        "board": "\n".join(rows(sections) if sections else plain),
        "doors": [
            {"at": list(point), "open": mark == "/"}
            for point, mark in marks.items()
            if mark in "+/"
        ],
        "start": {"turn_of": turn_of, "command_points": cp, "pieces": pieces},
        **keys,
    }


def position(diagram, *, seed=1, options=None, **keys):
    return hulkcore.Game(mission(diagram, **keys), seed=seed, options=options)


@contextlib.contextmanager
def dice(game, *results):
    """The block must roll exactly these dice, in this order."""
    used, seq = game._progress.dice_used, game._progress.seq
    game._setup = dataclasses.replace(game._setup, dice=game._setup.dice[:used] + results)
    yield
    rolled, in_fight = [], False
    for event in game.events(None):
        # A fight that waited for a choice ends by telling its dice again.
        is_retold = in_fight and event["type"] == "assault"
        in_fight = event["type"] == "fight_rolled" or (in_fight and not is_retold)
        if event["seq"] > seq and not is_retold:
            rolled += event.get("dice", []) + event.get("defence_dice", [])
    assert rolled == list(results)


def play(game, *actions):
    """Returns the events of all the actions."""
    return [event for action in actions for event in game.apply(action)]


def piece(game, name):
    """As its own side sees it, or None if it is not in play."""
    for seat in ("marines", "stealers"):
        for shown in game.view(seat)["pieces"]:
            if shown["id"] == name and shown["side"] == seat:
                return shown
    return None


def legal(game, starting=""):
    texts = map(hulkcore.format_action, game.legal_actions())
    return {text for text in texts if text.startswith(starting)}


def refusal(game, action):
    """The code with which the action is refused."""
    with pytest.raises(hulkcore.IllegalAction) as caught:
        game.apply(action)
    return caught.value.code
