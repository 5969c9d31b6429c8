"""Small crowded positions on several levels, with every kind of terrain.

The lowest level is a hall. An air shaft loops out of its east wall, and a chute, a lift and a
passage open off its south wall. Each higher level is a smaller hall, with ladders and pitfalls.
"""

import random

from hulkcore.content import rulesets
from tests.harness import menageries

_WIDTH, _HEIGHT = 7, 5
_SHAFT = [(7, 2), (8, 2), (8, 3), (8, 4), (7, 4)]
_BACK_WAY = [(2, 5), (2, 6), (2, 7), *((x, 8) for x in range(2, 12))]
"""Its end is far enough from the halls for an ambush."""
_CHUTE, _LIFT_DOOR, _CAR = (0, 5), (4, 5), [(4, 6), (5, 6)]
_APPROACHES = [(6, 2), (6, 4), (0, 4), (4, 4), (2, 4)]
_WAYS_IN_AND_OUT = [(6, 0), (0, 0)]
_HALLS = [(_WIDTH, _HEIGHT), (5, 4), (3, 3)]

_SPECIALISTS = [
    {"unit": "power-sergeant", "weapons": ["bolter", "melta"]},
    {"unit": "power-marine", "weapons": ["bolter", "crack", "grenade-plasma"]},
    {"unit": "librarian", "weapons": ["storm-bolter", "nemesis"], "psi": 2},
    {"unit": "flamer"},
    {"unit": "heavy", "overwatch": True},
    {"unit": "assault"},
]

_ENDINGS = [
    ("marines", {"type": "kills", "side": "marines", "at_least": 8}),
    ("marines", {"type": "escaped", "side": "marines", "at_least": 2}),
    ("marines", {"type": "tanks_destroyed", "at_least": 2}),
    ("marines", {"type": "lifts_destroyed", "at_least": 1}),
    ("marines", {"type": "canisters_dropped", "at_least": 2}),
    ("stealers", {"type": "wiped_out", "side": "marines"}),
]


def deck(seed, ruleset):
    rng, rules = random.Random(f"deck {seed}"), rulesets.load(ruleset)
    halls = [_hall(level) for level in range(rng.choice([2, 2, 2, 3]))]
    free = [point for hall in halls for point in hall]
    free = [point for point in free if point not in (*_APPROACHES, *_WAYS_IN_AND_OUT)]
    rng.shuffle(free)
    holes = _holes(rng, free, len(halls))
    tanks = [_tank(free), [free.pop()]]
    crates, rubble, doorways, walls = ([free.pop() for _ in range(count)] for count in (3, 4, 2, 2))
    ends = [end for hole in (*holes["ladders"], *holes["pitfalls"]) for end in (hole, _under(hole))]
    haunts = list(dict.fromkeys([*ends, *_APPROACHES, *_CAR, *rubble]))
    pieces = _pieces(rng, rules, haunts, free)
    letters = {point: letter for hall in halls for point, letter in hall.items()}
    letters |= dict.fromkeys(_SHAFT, "s") | dict.fromkeys([_LIFT_DOOR, *_CAR], "l") | {_CHUTE: "t"}
    letters |= dict.fromkeys(_BACK_WAY, "w")
    floor = {point: letter for point, letter in letters.items() if point not in _pillars(walls)}
    return {
        "format": 1,
        "name": f"Deck {seed}",
        "ruleset": ruleset,
        "board": _drawn(floor, 0),
        "levels": [_drawn(floor, level) for level in range(1, len(halls))],
        "doors": [{"at": list(at), "open": rng.random() < 0.5} for at in (*doorways, _LIFT_DOOR)],
        **{kind: _listed(points) for kind, points in holes.items()},
        "crates": _listed(crates),
        "rubble": _listed(rubble),
        "tanks": [{"squares": _listed(tank)} for tank in tanks],
        "shafts": [{"squares": _listed(_SHAFT)}],
        "chutes": [{"at": list(_CHUTE), "heading": "south"}],
        "lifts": [{"squares": _listed(_CAR), "door": list(_LIFT_DOOR)}],
        "entries": [{"name": "A", "onto": [_WIDTH - 1, 0], "heading": "west"}],
        "exits": [{"at": [0, 0]}],
        "objects": _objects(rng, rules, pieces, haunts),
        "rules": {"lurk_range": rng.randint(0, 2), "model_limit": rng.choice([8, 20])},
        "blips": {"per_turn": rng.randint(1, 2), "bag": menageries.any_bag(rng, rules)},
        "start": {
            "turn_of": rng.choice(["marines", "stealers"]),
            "command_points": rng.randint(0, 6),
            "pieces": pieces,
        },
        "victory": [
            {"winner": winner, "reason": condition["type"], "when": [condition]}
            for winner, condition in rng.sample(_ENDINGS, rng.randint(0, 2))
        ],
    }


def _point(x, y, level):
    return (x, y, level) if level else (x, y)


def _level(point):
    return point[2] if len(point) > 2 else 0


def _under(point):
    return _point(*point[:2], _level(point) - 1)


def _listed(points):
    return [list(point) for point in points]


def _hall(level):
    width, height = _HALLS[level]
    return {
        _point(x, y, level): "abcdef"[x // 3 * 2 + y // 3]
        for y in range(height)
        for x in range(width)
    }


def _pillars(walls):
    """Only well inside the lowest hall, where they cut nothing off."""
    return [
        at for at in walls if len(at) == 2 and 0 < at[0] < _WIDTH - 1 and 0 < at[1] < _HEIGHT - 1
    ]


def _drawn(floor, level):
    columns, rows = (range(most + 1) for most in _BACK_WAY[-1])
    return "\n".join("".join(floor.get(_point(x, y, level), "#") for x in columns) for y in rows)


def _holes(rng, free, levels):
    """Takes both ends of each. Now and then one hole is straight above another."""
    holes = {"ladders": [], "pitfalls": []}
    for level in range(1, levels):
        made = [*holes["ladders"], *holes["pitfalls"]]
        for kind in ("ladders", "pitfalls", "pitfalls")[: 4 - level]:
            sites = [at for at in free if _level(at) == level]
            stacked = [at for at in sites if _under(at) in made and rng.random() < 0.7]
            for at in [*stacked, *(at for at in sites if _under(at) in free)][:1]:
                holes[kind].append(at)
                free[:] = [each for each in free if each not in (at, _under(at))]
    return holes


def _tank(free):
    """Takes two squares side by side."""
    pair = next(pair for x, *rest in free if set(pair := [(x, *rest), (x + 1, *rest)]) <= {*free})
    free[:] = [at for at in free if at not in pair]
    return pair


def _pieces(rng, rules, haunts, free):
    """Most start on or by the terrain, since random play seldom walks far."""
    spots = _listed(sorted([*haunts, *free], key=lambda at: rng.random() + 0.7 * (at in haunts)))
    marines = [_marine(rng, rules, spots.pop()) for _ in range(rng.randint(4, 6))]
    places = [*menageries.at_close_quarters(rng, marines, spots), *_overhead(rng, marines, spots)]
    stealers = [menageries.any_stealer(rng, rules, at) for at in places]
    stealers.append(menageries.any_blip(rng, rules) | {"at": list(rng.choice(_SHAFT))})
    stealers += [menageries.any_stealer(rng, rules, spots.pop()) for _ in range(rng.randint(2, 5))]
    stealers += [{"unit": "ambush", "at": spots.pop(0)} for _ in range(rng.randint(0, 2))]
    if rng.random() < 0.3:
        stealers += [menageries.any_renegade(rng, rules, spots.pop()) for _ in range(2)]
    return [piece | {"id": f"p{number}"} for number, piece in enumerate([*marines, *stealers])]


def _overhead(rng, marines, spots):
    """Takes the squares straight above or below some of the marines."""
    for marine in marines:
        at = next((at for at in spots if at[:2] == marine["at"][:2]), None)
        if at and rng.random() < 0.4:
            spots.remove(at)
            yield at


def _marine(rng, rules, at):
    marine = menageries.any_marine(rng, rules, at)
    if rng.random() < 0.4:
        marine = {key: marine[key] for key in ("at", "facing", "squad")} | rng.choice(_SPECIALISTS)
    return marine


def _objects(rng, rules, pieces, haunts):
    """A canister goes for choice to a marine who is already at the shaft."""
    hands = [each for each in pieces if "take" in rules.units[each["unit"]].costs]
    hands = [each for each in hands if "side" not in each]
    hands.sort(key=lambda each: tuple(each["at"]) in _APPROACHES[:2])
    made = []
    for item in (
        {"name": "toxin", "kind": "canister"},
        {"name": "venom", "kind": "canister"},
        {"name": "box"},
    ):
        if hands and rng.random() < 0.5:
            carrier = hands.pop()
            carrier.pop("overwatch", None)
            made.append(item | {"carrier": carrier["id"]})
        else:
            made.append(item | {"at": list(rng.choice(haunts))})
    return made
