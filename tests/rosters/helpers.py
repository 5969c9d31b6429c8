from collections import Counter
from pathlib import Path

import hulkcore

EXAMPLE = Path(__file__).parents[2] / "examples" / "rosters" / "strike-force.toml"
TERMINATOR, POWER = "terminator", "power-armour"
MARINES = (TERMINATOR, POWER)


def roster(*squads, army=TERMINATOR, **keys):
    return {"army": army, "squads": list(squads), **keys}


def ready(kind, *options, **keys):
    return {"type": kind, "options": list(options), **keys}


def models(*listed, **keys):
    return {"models": list(listed), **keys}


def bought(squad, army=TERMINATOR):
    """Its points, and how many it has of each "unit weapon weapon +reloads"."""
    leader = [models("sergeant")] * (army in MARINES)
    check = hulkcore.check_roster(roster(squad, *leader, army=army))
    assert check["faults"] == []
    found = Counter()
    for each in check["squads"][0]["models"]:
        spare = [f"+{each['reloads']}"] if each["reloads"] else []
        found[" ".join([each["unit"], *sorted(each["weapons"]), *spare])] += each["count"]
    return check["squads"][0]["points"], dict(found)


def faults(source, **keys):
    found = hulkcore.check_roster(source, **keys)["faults"]
    return [f"{each['where']}: {each['message']}" for each in found]


def random_roster(rng, armies=MARINES):
    """A legal one, of one of these armies."""
    listed = rng.choice([each for each in hulkcore.force_lists() if each["name"] in armies])

    def pick(key, offers):
        offer = rng.choice(listed[offers])
        options = [each["name"] for each in offer["options"] for _ in range(each["most"])]
        chance = 0.25 if listed["name"] in MARINES else min(0.25, 2 / (len(options) or 1))
        return {key: offer["name"], "options": [name for name in options if rng.random() < chance]}

    def squad():
        if rng.random() < 0.5:
            return pick("type", "squads")
        return models(*(pick("rank", "ranks") for _ in range(rng.randint(1, 6))))

    while True:
        made = roster(*(squad() for _ in range(rng.randint(1, 3))), army=listed["name"])
        if not faults(made):
            return made
