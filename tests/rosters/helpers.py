from collections import Counter
from pathlib import Path

import hulkcore

EXAMPLE = Path(__file__).parents[2] / "examples" / "rosters" / "strike-force.toml"
TERMINATOR, POWER = "terminator", "power-armour"


def roster(*squads, army=TERMINATOR, **keys):
    return {"army": army, "squads": list(squads), **keys}


def ready(kind, *options, **keys):
    return {"type": kind, "options": list(options), **keys}


def models(*listed, **keys):
    return {"models": list(listed), **keys}


def bought(squad, army=TERMINATOR):
    """Its points, and how many it has of each "unit weapon weapon +reloads"."""
    check = hulkcore.check_roster(roster(squad, models("sergeant"), army=army))
    assert check["faults"] == []
    found = Counter()
    for each in check["squads"][0]["models"]:
        spare = [f"+{each['reloads']}"] if each["reloads"] else []
        found[" ".join([each["unit"], *sorted(each["weapons"]), *spare])] += each["count"]
    return check["squads"][0]["points"], dict(found)


def faults(source, **keys):
    found = hulkcore.check_roster(source, **keys)["faults"]
    return [f"{each['where']}: {each['message']}" for each in found]


def random_roster(rng):
    """A legal one."""
    listed = rng.choice(hulkcore.force_lists())

    def pick(key, offers):
        offer = rng.choice(listed[offers])
        options = [each["name"] for each in offer["options"] for _ in range(each["most"])]
        return {key: offer["name"], "options": [name for name in options if rng.random() < 0.25]}

    def squad():
        if rng.random() < 0.5:
            return pick("type", "squads")
        return models(*(pick("rank", "ranks") for _ in range(rng.randint(1, 6))))

    while True:
        made = roster(*(squad() for _ in range(rng.randint(1, 3))), army=listed["name"])
        if not faults(made):
            return made
