"""Small crowded positions, stocked from all that a rule set has: units, weapons, doors, objects."""

import random

from hulkcore.content import drawing, rulesets
from hulkcore.content.armoury import WEAPON_KINDS
from hulkcore.rules.terms import Bulkhead
from tests.harness.crowds import FACINGS

BULKHEADS = [kind.word for kind in Bulkhead if kind != Bulkhead.NONE]

_LEFT_TO_THE_COVENS = ("grey-knight", "hybrid-psyker")
_ENDINGS = [
    ("marines", {"type": "kills", "side": "marines", "at_least": 8}),
    ("marines", {"type": "escaped", "side": "marines", "at_least": 2}),
    ("marines", {"type": "object_escaped", "object": "box"}),
    ("marines", {"type": "burned", "area": "corner"}),
    ("stealers", {"type": "wiped_out", "side": "marines"}),
    ("stealers", {"type": "object_destroyed", "object": "box"}),
    ("stealers", {"type": "breached", "wall": "hull"}),
]


def menagerie(seed, ruleset):
    """A ready position. The marines tend to start in the west, and the Stealers in the east."""
    rng, rules = random.Random(f"menagerie {seed}"), rulesets.load(ruleset)
    width, height = rng.randint(7, 9), rng.randint(5, 6)
    letters = {
        (x, y): "abcdef"[x // 3 * 2 + y // 3]
        for y in range(height)
        for x in range(width)
        if y == 0 or x == 0 or rng.random() < 0.85
    }
    free = [list(point) for point in rng.sample(list(letters), len(letters))]
    doorways = [free.pop() for _ in range(len(free) // 7)]
    free.sort(key=lambda point: point[0] + rng.uniform(0, 7))
    marines = [any_marine(rng, rules, free.pop(0)) for _ in range(rng.randint(3, 6))]
    stealers = [any_stealer(rng, rules, at) for at in at_close_quarters(rng, marines, free)]
    stealers += [any_stealer(rng, rules, free.pop()) for _ in range(rng.randint(3, 7))]
    stealers += _bodyguards(rules, stealers, free)
    if rules.sides["stealers"].may_watch and rng.random() < 0.5:
        stealers += [any_renegade(rng, rules, free.pop()) for _ in range(min(3, len(free) - 1))]
    pieces = [*marines, *stealers, {**any_blip(rng, rules), "entry": "A"}]
    for number, piece in enumerate(pieces):
        piece["id"] = f"p{number}"
    engineers = [each["at"] for each in marines if rules.units[each["unit"]].servo_arms]
    return {
        "format": 1,
        "name": f"Menagerie {seed}",
        "ruleset": ruleset,
        "board": "\n".join(
            "".join(letters.get((x, y), "#") for x in range(width)) for y in range(height)
        ),
        "doors": [_door(rng, at, marines) for at in doorways],
        "entries": [
            {"name": "A", "onto": [width - 1, 0], "heading": "west"},
            {"name": "B", "onto": rng.choice([*engineers, doorways[0]]), "heading": "north"},
        ],
        "exits": [{"at": [0, 0]}, {"at": [0, 1]}],
        "areas": {"corner": {"squares": [[width - 1, 0]]}},
        "walls": [{"name": "hull", "squares": [[x, 0] for x in range(width)], "facing": "north"}],
        "objects": _objects(rng, rules, marines, free),
        "rules": {
            "lurk_range": rng.randint(0, 3),
            "may_lurk": rng.random() < 0.8,
            "model_limit": rng.choice([8, 20]),
            **({"secure_entries": True} if "secure" in rules.units["terminator"].costs else {}),
        },
        "blips": {"per_turn": rng.randint(0, 3), "bag": any_bag(rng, rules)},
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


def _units(rules, side):
    return [
        name
        for name, unit in rules.units.items()
        if unit.side == side and not (unit.becomes or unit.army) and name not in _LEFT_TO_THE_COVENS
    ]


def any_marine(rng, rules, at):
    name = rng.choice(_units(rules, "marines"))
    unit = rules.units[name]
    weapons = list(unit.weapons)
    if not unit.machine and rng.random() < 0.45:
        weapons = _any_weapons(rng, rules)
    marine = _model(rng, name, at, "east") | {"weapons": weapons, "squad": rng.choice("aabc")}
    gun = rules.weapon_of("gun", weapons)
    if gun and gun.ammo:
        marine["ammo"] = rng.choice([0, 1, 3, gun.ammo])
    if gun and "reload" in gun.costs:
        marine["reloads"] = rng.randint(0, 1)
    if unit.psi:
        marine["psi"] = rng.choice([1, 6, unit.psi])
    stances = [None, *["on_guard"] * ("guard" in unit.costs)]
    if gun and gun.overwatch_range:
        stances += ["overwatch", "overwatch", "overwatch", *["jammed"] * (gun.jams or gun.jam_die)]
    if stance := rng.choice(stances):
        marine[stance] = True
    return marine


def any_renegade(rng, rules, at):
    """A marine of the other side."""
    marine = any_marine(rng, rules, at) | {
        "side": "stealers",
        "facing": rng.choice(["west", "north"]),
    }
    del marine["squad"]
    return marine


def _any_weapons(rng, rules):
    chosen = []
    for kind in WEAPON_KINDS:
        known = [name for name, weapon in rules.weapons.items() if weapon.kind == kind]
        known = [name for name in known if not rules.weapons[name].army]
        known = [name for name in known if not rules.weapons[name].rounds]
        if known and rng.random() < (0.3 if kind == "shield" else 0.9):
            chosen.append(rng.choice(known))
    return [name for name in chosen if rules.weapons[name].both_hands] or chosen


def any_stealer(rng, rules, at):
    if rng.random() < 0.25:
        return {**any_blip(rng, rules), "at": at}
    return _model(rng, rng.choice(_units(rules, "stealers")), at, "west")


def at_close_quarters(rng, marines, free):
    """Takes the squares in front of some of the marines."""
    for marine in marines:
        at = list(drawing.ahead(marine["at"], marine["facing"]))
        if at in free and rng.random() < 0.5:
            free.remove(at)
            yield at


def _bodyguards(rules, stealers, free):
    guards = [name for name, unit in rules.units.items() if unit.protects]
    for leader in (each for each in stealers if rules.units[each["unit"]].synapse):
        for at in (list(drawing.ahead(leader["at"], facing)) for facing in FACINGS):
            if guards and at in free:
                free.remove(at)
                return [{"unit": guards[0], "at": at, "facing": leader["facing"]}]
    return []


def _model(rng, unit, at, usual_facing):
    return {"unit": unit, "at": at, "facing": rng.choice([*FACINGS, usual_facing, usual_facing])}


def blip_secrets(ruleset):
    """All that a blip of a ready position may be."""
    rules = rulesets.load(ruleset)
    counts = range(rules.rules["smallest_blip"], rules.rules["largest_blip"] + 1)
    return [{"count": count} for count in counts] + [
        {"hides": each.unit, "count": each.count}
        for each in rules.counters.values()
        if not rules.units[each.unit].stalks and not rules.units[each.unit].protects
    ]


def any_blip(rng, rules):
    return {"unit": rules.blip_unit, **rng.choice(blip_secrets(rules.name))}


def any_bag(rng, rules):
    """A small one, so that it runs out, and its rarer counters come up."""
    names = rules.counter_names[rules.rules["smallest_blip"] :]
    return {name: rng.randint(1, 2) for name in ["1", *rng.sample(names, len(names) // 3 + 1)]}


def _door(rng, at, marines):
    door = {"at": at, "open": rng.random() < 0.5}
    if rng.random() < 0.5:
        door["bulkhead"] = rng.choice(BULKHEADS)
    if door.get("bulkhead") == "one_way":
        door["worked_from"] = rng.choice(FACINGS)
    elif door.get("bulkhead") == "terminal":
        door["terminal"] = rng.choice(marines)["at"]
    return door


def _objects(rng, rules, marines, free):
    """A reload tends to go to someone who has a use for it. Canisters are left to the decks."""
    hands = [each for each in marines if "take" in rules.units[each["unit"]].costs]
    made = []
    for kind in [*(name for name, each in rules.supplies.items() if not each.canister), None]:
        fits = set(rules.supplies[kind].reloads) if kind else set()
        users = [
            each
            for each in hands
            if fits & set(each["weapons"]) or (kind and rules.units[each["unit"]].servo_arms)
        ]
        item = {"name": kind, "kind": kind} if kind else {"name": "box"}
        if hands and rng.random() < (0.7 if users else 0.25):
            hands.remove(carrier := rng.choice(users or hands))
            made.append({**item, "carrier": carrier["id"]})
        else:
            made.append({**item, "at": rng.choice([*free, *(each["at"] for each in marines)])})
    return made
