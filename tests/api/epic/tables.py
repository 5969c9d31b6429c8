from tests.epic.rules.helpers import ADVANCE, FIRST_FIRE, layout, raider

DUEL = layout("movement", spares=False, i1=raider(50, 60, ADVANCE), r1=raider(70, 40))
AMBUSH = layout("movement", spares=False, i1=raider(50, 60, ADVANCE), r1=raider(70, 40, FIRST_FIRE))
COUNCIL = layout("orders", spares=False, i1=raider(50, 60), i2=raider(90, 60), r1=raider(70, 40))
SHORT = {"max_turns": 1, "buildings": 2}


def order_of(view, name):
    return next(each["order"] for each in view["detachments"] if each["id"] == name)
