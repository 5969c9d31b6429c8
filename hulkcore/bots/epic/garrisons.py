"""Hidden troops and stands in buildings: when they show themselves, and when they keep low."""

from hulkcore.bots.epic import gunnery
from hulkcore.bots.epic.appraisal import is_shaky
from hulkcore.bots.epic.outlook import DONE, Outlook
from hulkcore.epic.measures import fixed_point
from hulkcore.epic.rules import ground
from hulkcore.epic.rules.state import Action, Counter, Piece

_FOES_WEIGHED = 6
_GOOD_SHOT = 0.15
_LAST_TURN_HIDDEN = 10


def reveal(look: Outlook) -> Action:
    """Only as combat begins, when the enemy has moved and they shoot at once."""
    for action in look.offered("reveal") if look.b.phase == "combat" else ():
        counter = look.b.counters[action["counter"]]
        if counter.detachment and _should_spring(look, counter):
            return action
    return DONE


def _should_spring(look: Outlook, counter: Counter) -> bool:
    b = look.b
    if b.turn > _LAST_TURN_HIDDEN or (counter.building and b.buildings[counter.building].damage):
        return True
    stand = b.pieces[b.detachments[counter.detachment].pieces[0]]
    there = stand._replace(status="table", x=counter.x, y=counter.y, building=counter.building)
    return _best_shot(look, there, "first_fire") >= _GOOD_SHOT


def _best_shot(look: Outlook, stand: Piece, order: str) -> float:
    foes = look.nearest_foes(stand, _FOES_WEIGHED)
    return max((gunnery.estimate(look.b, stand, foe, order) for foe in foes), default=0)


def lie_low(look: Outlook) -> Action:
    """Those who could be shot, and have nothing to shoot."""
    b = look.b
    for action in look.offered("lie_low"):
        stand = b.pieces[action["piece"]]
        if stand.support or (not stand.fired and _best_shot(look, stand, b.order_of(stand))):
            continue
        foes = look.nearest_foes(stand, _FOES_WEIGHED)
        if any(gunnery.estimate(b, foe, stand, b.order_of(foe)) for foe in foes):
            return action
    return DONE


def occupy(look: Outlook) -> Action:
    for action in look.offered("enter"):
        building = ground.building_at(look.b, *fixed_point(action["to"]))
        if building and not is_shaky(building):
            return action
    return DONE


def casualty(look: Outlook) -> Action:
    def worth(action: Action) -> tuple[bool, int]:
        stand = look.b.pieces[action["piece"]]
        return stand.commander, stand.unit.points

    return min(look.legal, key=worth)
