"""Random house rules, and crowded missions that use whatever they offer."""

import random

import hulkcore
from hulkcore.content import armoury, changes, keys, rulesets, switches

BOARD = "aaabbbccc\naaabbbccc\naaa#d#ccc\neeeedffff"
FLOOR = [[x, y] for y, row in enumerate(BOARD.split()) for x, c in enumerate(row) if c != "#"]
FACINGS = ["north", "east", "south", "west"]
BULKHEADS = ["plain", "sealing", "engineered", "one_way", "terminal", "welded", "crushing"]


def value(rng, key, ruleset):
    choices = list(getattr(ruleset, key.names)) if key.names else list(key.words)
    if key.type == "flag":
        return rng.random() < 0.7
    if key.type == "number":
        small = rng.randint(key.low, min(key.high, key.low + 4))
        return rng.choice([key.low, key.high, small, small])
    if key.type == "list":
        return rng.sample(choices, rng.randint(0, min(key.high, 2)))
    return rng.choice(choices)


def some(rng, declared, ruleset, most):
    names = [name for name in declared if name != "costs"]
    chosen = rng.sample(names, rng.randint(1, min(most, len(names))))
    return {name: value(rng, declared[name], ruleset) for name in chosen}


def change(rng, ruleset):
    """One small change, which may well be refused."""
    section = rng.choice(
        ["rules", "sides", "blips", "options", *changes.SECTIONS, "units", "units"]
    )
    if section == "rules":
        return {section: some(rng, switches.KEYS, ruleset, 4)}
    if section == "sides":
        side = rng.choice(armoury.SIDES)
        return {section: {side: some(rng, keys.of(armoury.SideRules), ruleset, 3)}}
    if section == "blips":
        bag = {name: rng.randint(0, 2) for name in ruleset.bag_names}
        return {section: rng.choice([{"bag": bag}, some(rng, changes.BLIPS, ruleset, 1)])}
    if section == "options":
        return {section: {rng.choice([*switches.OPTIONS, "marine_seats", "stealer_seats"]): {}}}
    declared = changes.SECTIONS[section]
    known = list(ruleset.supplies if section == "objects" else getattr(ruleset, section))
    entry = some(rng, declared.keys, ruleset, 2)
    if declared.costs and rng.random() < 0.5:
        entry = {"costs": some(rng, declared.costs, ruleset, 2)}
        entry["costs"] |= {rng.choice(list(declared.costs)): False}
    if known and rng.random() < 0.8:
        return {section: {rng.choice(known): entry if rng.random() < 0.95 else False}}
    like = {"like": rng.choice(known)} if declared.costs else {}
    return {section: {f"new-{rng.randrange(3)}": like | entry}}


def merged(one, other):
    if not (isinstance(one, dict) and isinstance(other, dict)):
        return other
    return one | {key: merged(one.get(key), given) for key, given in other.items()}


def house_rules(rng):
    rules = {"extends": rng.choice(hulkcore.ruleset_names())}
    ruleset = rulesets.check(rules)
    for _ in range(rng.choice([0, 10, 40, 80])):
        trial = merged(rules, change(rng, ruleset))
        try:
            rules, ruleset = trial, rulesets.check(trial)
        except hulkcore.InvalidMission:
            continue
    return rules


def recruit(rng, ruleset):
    piece = {"unit": rng.choice(list(ruleset.units))}
    extras = {
        "side": rng.choice(armoury.SIDES),
        "weapons": rng.sample(list(ruleset.weapons), rng.randint(0, min(3, len(ruleset.weapons)))),
        "ammo": rng.choice([0, 1, 99]),
        "reloads": rng.choice([0, 9]),
        "psi": rng.choice([0, 31]),
    }
    return piece | {key: given for key, given in extras.items() if rng.random() < 0.15}


def placed(rng, ruleset):
    place = {"at": rng.choice(FLOOR), "facing": rng.choice(FACINGS)}
    piece = recruit(rng, ruleset) | (place if rng.random() < 0.9 else {"entry": "A"})
    if rng.random() < 0.15:
        hidden = rng.choice([{}, {"count": rng.randrange(7)}, {"hides": piece["unit"]}])
        return {"unit": ruleset.blip_unit, "at": place["at"]} | hidden
    extras = {"overwatch": True, "on_guard": True, "jammed": True, "squad": rng.choice("AB")}
    return piece | {key: given for key, given in extras.items() if rng.random() < 0.2}


def door(rng):
    kind = rng.choice([False, False, True, *BULKHEADS])
    needs = {
        "one_way": {"worked_from": rng.choice(FACINGS)},
        "terminal": {"terminal": rng.choice(FLOOR)},
    }
    return {"at": rng.choice(FLOOR), "open": rng.random() < 0.5, "bulkhead": kind} | needs.get(
        kind, {}
    )


def mission(rng, rules):
    """It grows by the parts that the reader accepts."""
    ruleset, is_ready = rulesets.check(rules), rng.random() < 0.7
    start, squads = {"turn_of": rng.choice(armoury.SIDES), "pieces": []}, []
    written = {
        "ruleset": rules,
        "board": BOARD,
        "entries": [
            {"name": "A", "onto": [8, 3], "heading": "west"},
            {"name": "B", "onto": [8, 0], "heading": "south"},
        ],
        "exits": [{"at": [0, 3]}],
        "walls": [{"name": "wall", "squares": [[4, 0]], "facing": "north"}],
        "rules": {"stealers_first": True} if rng.random() < 0.2 else {},
        "doors": [],
        "objects": [],
        "victory": [{"winner": "draw", "reason": "x", "when": {"type": "sealed", "at_least": 2}}],
        **({"start": start} if is_ready else {"squads": squads}),
    }

    def offer(holder, part):
        holder.append(part)
        try:
            hulkcore.load_mission(written)
        except hulkcore.InvalidMission:
            holder.pop()

    for _ in range(25):
        if is_ready:
            offer(start["pieces"], placed(rng, ruleset))
        elif len(squads) < 2:
            offer(squads, {"pieces": [recruit(rng, ruleset)], "alternate": rng.random() < 0.3})
        else:
            offer(rng.choice(squads)["pieces"], recruit(rng, ruleset))
    for number in range(3):
        offer(written["doors"], door(rng))
        where = rng.choice([{"at": rng.choice(FLOOR)}, {"squad": "squad-1"}, {"carrier": "m1"}])
        kind = rng.choice([None, *ruleset.supplies])
        offer(written["objects"], {"name": f"box-{number}", "kind": kind} | where)
    written["blips"] = {"start": 0 if is_ready else 2, "per_turn": rng.choice([0, 1, 4])}
    return written


def options(rng, rules):
    chosen = {"max_turns": 4}
    for name, option in rulesets.check(rules).options.items():
        if name != "max_turns" and rng.random() < 0.5:
            is_flag = option.minimum is None
            most = 2 if name == "marine_seats" else option.maximum
            chosen[name] = not option.default if is_flag else rng.choice([option.minimum, most])
    return chosen


def game(seed):
    """None if the reader refuses what was drawn."""
    rng = random.Random(seed)
    rules = house_rules(rng)
    written, chosen = mission(rng, rules), options(rng, rules)
    try:
        return hulkcore.Game(written, seed=seed, options=chosen)
    except (hulkcore.InvalidMission, hulkcore.InvalidArgument):
        return None
