"""Previews and routes against the game itself, played with every fall of the dice."""

import random
from collections import Counter

import pytest

import hulkcore
from tests.content import random_rules
from tests.game import samples
from tests.odds.enumeration import Enumeration, TooManyDice
from tests.odds.helpers import odds, scene, unit, watcher
from tests.support import EAST, NORTH, SOUTH, WEST

STEALER, MINE = unit("genestealer", WEST), unit("spore-mine", WEST)
TYRANT, GUARD = unit("hive-tyrant", WEST), unit("tyrant-guard", WEST)
MARINE, FLAMER = unit("terminator", EAST), unit("flamer", EAST)
BUGS = {"turn_of": "stealers"}
WORN = {
    "extends": "bible",
    "weapons": {"assault-cannon": {"wears_out_after": 1, "dice": 2}, "full-auto": {"dice": 2}},
}
"""With two dice, so that every fall can be counted."""
HEAVY, FOE = unit("heavy", EAST), watcher(WEST) | {"side": "stealers"}


def store(kind, **place):
    return {"objects": [{"name": "box", "kind": f"{kind}-reload", **place}]}


def case(name, ruleset, diagram, *actions, target=None, **keys):
    """The last action is previewed, once the others have been played."""
    return pytest.param(ruleset, diagram, actions, target, keys, id=name)


CASES = [
    case(
        "a shield's two parries, against a gang",
        *(
            "bible",
            "MG\nH#",
            "H assault 0,0",
            "pass",
            "M face east",
            "G assault 0,0",
            "pass",
            "M parry 6",
        ),
        **{"target": "G", "M": unit("assault", EAST), "G": STEALER, "H": unit("genestealer", NORTH)}
        | BUGS,
        dice=[1, 1, 1, 6, 6, 5, 2, 3],
    ),
    case(
        "a worn cannon beside its target",
        *(WORN, "MG\n+N", "M shoot 1,0", "M shoot 1,0"),
        **{"target": "G", "M": HEAVY, "G": STEALER, "N": MARINE, "dice": [1, 2]},
    ),
    case(
        "full auto from a worn cannon, through a door",
        *(WORN, "M.G+H", "M fire 2,0 full-auto"),
        **{"target": "G", "M": HEAVY, "G": STEALER, "H": STEALER},
    ),
    case(
        "a blast that may silence a watcher",
        *("bible", "M.W\n..G", "M fire 2,1 cyclone"),
        **{"target": "G", "M": MARINE | {"weapons": ["cyclone"]}, "W": FOE, "G": STEALER},
        sections="aab\naab",
    ),
    case(
        "a free shot before the overwatch",
        *("bible", "M..W", "M move 1,0", "M shoot 3,0"),
        **{"target": "W", "M": unit("power-marine", EAST), "W": FOE},
    ),
    case(
        "a parry, and then overwatch with its jam die",
        *("2e", "MG.W", "G assault 0,0", "M parry 6"),
        **{"target": "G", "M": unit("sergeant", EAST), "G": STEALER, "W": watcher(WEST)} | BUGS,
        dice=[6, 3, 1, 4],
    ),
    case(
        "a carried object in a fight with a parry",
        *("2e", "MG", "M assault 1,0"),
        **{"target": "G", "M": unit("sergeant", EAST), "G": STEALER},
        objects=[{"name": "cat", "carrier": "M"}],
    ),
    case(
        "a shot that may overkill",
        *("2e", "M.+G", "M shoot 2,0"),
        **{"target": (2, 0), "M": MARINE, "G": STEALER},
    ),
    case(
        "a second marker on a survivor",
        *("2e", "F.G", "F flame 2,0", "F extend_flame 2,0"),
        **{"target": "G", "dice": [6], "F": FLAMER, "G": STEALER},
    ),
    case(
        "a re-roll after a parry",
        *("marshall", "MG", "G assault 0,0", "M parry 6", "M reroll 2"),
        **{"target": "G", "dice": [6, 3, 1, 2, 4], "G": STEALER} | BUGS,
        M=unit("sergeant", EAST, on_guard=True),
    ),
    case(
        "a row of mines",
        *("marshall", "M.\nST", "M shoot 0,1"),
        **{"target": "S", "M": unit("terminator", SOUTH, "bolt-gun")},
        **dict.fromkeys("ST", MINE),
    ),
    case(
        "a mine that may set off another beside the shooter",
        *("marshall", "MT\n.S", "M shoot 1,1"),
        **{"target": "S", "M": unit("terminator", EAST, "bolt-gun"), "S": MINE, "T": MINE},
    ),
    case(
        "a blow at a mine",
        *("marshall", "MS", "M assault 1,0"),
        **{"target": "S", "M": MARINE, "S": MINE},
    ),
    case(
        "a mine in the flames",
        *("marshall", "FS", "F flame 1,0"),
        **{"target": "S", "F": unit("flamer", EAST, "hand-flamer"), "S": MINE},
    ),
    case(
        "a guard who falls to the first shot that would kill his tyrant",
        *("marshall", "W..YD", "Y move 2,0"),
        **{"W": watcher(EAST), "Y": TYRANT, "D": GUARD} | BUGS,
    ),
    case(
        "a cannon that may blow up beside a mine",
        *("marshall", "M.G\nS##", "M shoot 2,0", "M shoot 2,0"),
        **{"target": "G", "dice": [1, 1, 2], "G": STEALER, "S": MINE},
        M=unit("terminator", EAST, "assault-cannon"),
    ),
    case(
        "a shot at missiles from beside them",
        *("marshall", "M.", "M shoot_object box"),
        **{"target": "box", "M": MARINE} | store("missile", at=[1, 0]),
    ),
    case(
        "a blow at missiles",
        *("marshall", "M.", "M assault_object box"),
        **{"target": "box", "M": MARINE} | store("missile", at=[1, 0]),
    ),
    case(
        "fuel under the target of a flamer",
        *("marshall", "F.G", "F flame 2,0"),
        **{"target": "G", "F": FLAMER, "G": STEALER} | store("flamer", at=[2, 0]),
    ),
    case(
        "missiles that are put down in a fire",
        *("marshall", "F.\n#T", "F flame 1,0", "pass", "T drop box 1,0"),
        **{"F": unit("flamer", EAST, "hand-flamer"), "T": unit("techmarine", NORTH)},
        **store("missile", carrier="T"),
    ),
    case(
        "a mine that rolls to survive the flames, on missiles that do not",
        {"extends": "marshall", "rules": {"victims_roll_for_fire": True}},
        *("FS", "F flame 1,0"),
        **{"target": "S", "F": unit("flamer", EAST, "hand-flamer"), "S": MINE},
        **store("missile", at=[1, 0]),
    ),
    case(
        "a shot from within a fire",
        *("marshall", "F.G\n..W", "F flame 2,0", "F template north_east", "pass", "end_turn"),
        "G shoot 0,0",
        **{"target": "F", "dice": [1], "F": FLAMER, "G": unit("termagaunt", WEST)},
        W=unit("terminator", NORTH),
    ),
    case(
        "a door that lets the flames in",
        *("marshall", "F.+G", "F flame 1,0", "F template south_east", "pass", "end_turn"),
        "G assault 2,0",
        **{"target": (2, 0), "F": FLAMER, "G": STEALER},
    ),
    case(
        "a storm on a blip",
        *("marshall", "L+B", "L storm 2,0"),
        **{"target": "B", "L": unit("librarian", EAST), "B": {"unit": "blip", "count": 4}},
    ),
    case(
        "a birth under overwatch",
        *("marshall", "W..V.", "V spawn 4,0"),
        **{"W": watcher(EAST), "V": unit("biovore", WEST)} | BUGS,
    ),
    case(
        "a birth that may block the overwatch",
        *("marshall", "W..V.", "V spawn 2,0"),
        **{"W": watcher(EAST), "V": unit("biovore", WEST)} | BUGS,
    ),
    case(
        "a turret that cannot strike back, but fires",
        *("marshall", "TG", "G assault 0,0"),
        **{"target": "T", "T": watcher(EAST, "tarantula"), "G": unit("termagaunt", WEST)} | BUGS,
    ),
    case(
        "a reaction",
        *("marshall", "M..G", "G move 2,0", "M shoot 2,0 cp"),
        **{"target": "G", "cp": 2, "M": MARINE, "G": STEALER} | BUGS,
    ),
]


@pytest.mark.parametrize(("ruleset", "diagram", "actions", "target", "keys"), CASES)
def test_a_preview(ruleset, diagram, actions, target, keys):
    *earlier, action = actions
    game = scene(ruleset, diagram, *earlier, **keys)
    counted = Enumeration(game).of_action(action, action.split()[0], target)
    assert odds(game, action) == pytest.approx(counted, abs=1e-10)


WALKS = {
    "a cannon that wears out": (WORN, "W...G", {"W": watcher(EAST, "heavy"), "G": STEALER}),
    "jam dice": ("2e", "W....G\n##.###", {"W": watcher(EAST), "G": STEALER}),
    "twin guns": ("marshall", "W...G", {"W": watcher(EAST, "tarantula"), "G": STEALER}),
    "two hits": ("marshall", "W....G", {"W": watcher(EAST), "G": unit("broodlord", WEST)}),
    "a bodyguard": ("marshall", "W.....G\n#####D.", {"W": watcher(EAST), "G": TYRANT, "D": GUARD}),
    "a mine": ("marshall", "W...G\n##S##", {"W": watcher(EAST), "G": MINE, "S": MINE}),
    "a door": ("marshall", "W.+.G", {"W": watcher(EAST), "G": unit("hormagaunt", WEST)}),
}


@pytest.mark.parametrize("name", WALKS)
def test_the_risk_of_every_route(name):
    ruleset, diagram, pieces = WALKS[name]
    game = scene(ruleset, diagram, **pieces, **BUGS)
    routes, enumeration = game.reach("G"), Enumeration(game)
    assert len({route["killed"] for route in routes}) > 2
    for route in routes:
        assert route["killed"] == pytest.approx(enumeration.of_route(route), abs=1e-10), route


def compare(game, action):
    """The preview, if its dice are few enough to count and no blip is involved."""
    view = game.view(None)
    at = {tuple(piece["at"]): piece for piece in view["pieces"] if piece["at"]}
    actor = next(piece for piece in view["pieces"] if piece["id"] == action["piece"])
    square = tuple(action.get("at", ()))
    victim = at.get(square, {}) if square != tuple(actor["at"] or ()) else {}
    if action["type"] == "exit" or "blip" in (actor["unit"], victim.get("unit")):
        return None
    shut = [door["at"] for door in view["doors"] if door["state"] in ("closed", "scrambled")]
    target = victim.get("id")
    if action["type"] in ("shoot_object", "assault_object"):
        target = action["object"]
    elif square and (list(square) in shut or list(square) not in random_rules.FLOOR):
        target = square
    try:
        counted = Enumeration(game, most_dice=4).of_action(action, actor["id"], target)
    except TooManyDice:
        return None
    assert odds(game, action) == pytest.approx(counted, abs=1e-10), action
    return counted


def compare_in_a_crowd(seed, rules):
    rng, uncertain = random.Random(seed), Counter()
    game = hulkcore.Game(random_rules.mission(rng, rules), seed=seed)
    for _ in samples.walk(game, seed, 30):
        if game.decision != "act":
            continue
        by_type = {}
        for action in game.legal_actions():
            if "piece" in action:
                by_type.setdefault(action["type"], []).append(action)
        for kind, actions in by_type.items():
            counted = compare(game, rng.choice(actions))
            uncertain[kind] += any(0 < chance < 1 - 1e-9 for chance in counted or ())
    return +uncertain


@pytest.mark.parametrize("ruleset", ["2e", "marshall", "bible"])
def test_previews_in_random_crowds(ruleset):
    uncertain = sum((compare_in_a_crowd(n, {"extends": ruleset}) for n in range(6)), Counter())
    assert uncertain.keys() >= {"shoot", "assault"}
