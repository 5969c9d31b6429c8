"""Before the battle: the ground, buying a force, and setting it up."""

from itertools import islice

from hulkcore.bots.epic.aims import Aims
from hulkcore.bots.epic.appraisal import Appraisal
from hulkcore.bots.epic.outlook import DONE, PASS, Outlook
from hulkcore.epic.measures import CM, fixed_point
from hulkcore.epic.rules import forces, ground
from hulkcore.epic.rules.state import Action

_SITES_WEIGHED = 4
_OPEN_GROUND = 20 * CM
_MOST_COUNTERS = 2
_DEADLY = ("barrage", "haywire", "vortex")
_WANTED, _WELCOME, _STOPGAP = 8.0, 2.0, 0.01


def place_building(look: Outlook) -> Action:
    offered = look.question.offer(look.b, look.step)
    return [PASS, *islice(offered, look.chance.randint(1, _SITES_WEIGHED))][-1]


def edge(look: Outlook) -> Action:
    """A convoy wants the short way across, and its enemy the long."""
    if look.victory["kind"] != "convoy":
        return look.chance.choice(look.legal)
    is_wide = look.b.scenario.width >= look.b.scenario.height
    is_ours = look.victory["side"] == look.side
    edges = ("north", "south") if is_wide == is_ours else ("east", "west")
    return {"type": "edge", "edge": look.chance.choice(edges)}


def nominate(look: Outlook) -> Action:
    """The enemy is put where there is least cover."""
    near = look.b.scene.buildings_near
    return min(look.legal, key=lambda each: len(near(*fixed_point(each["to"]), _OPEN_GROUND)))


def buy(look: Outlook) -> Action:
    b = look.b
    has_caller = any(
        piece.commander
        and b.detachments[piece.detachment].reserve == bool(_purse(look)["reserve_points"])
        for piece in b.pieces.values()
        if piece.side == look.side
    )
    counters = [
        each
        for each in look.offered("buy_support")
        if b.cards.support[each["support"]].effect in _DEADLY and _is_affordable(look, each)
    ]
    if (
        has_caller
        and counters
        and DONE in look.legal
        and len(b.support[look.side]) < _MOST_COUNTERS
    ):
        return look.chance.choice(counters)
    return buy_troops(look)


def buy_troops(look: Outlook) -> Action:
    """It never overspends, unless it can have no force otherwise."""
    troops = look.offered("buy") + look.offered("buy_custom")
    wares = [each for each in troops if _is_affordable(look, each)]
    if wares:
        return look.chance.choices(wares, [_appeal(look, each) for each in wares])[0]
    return DONE if DONE in look.legal else look.legal[0]


def _purse(look: Outlook) -> dict[str, int]:
    return look.question.pending(look.b, look.step)


def _is_affordable(look: Outlook, action: Action) -> bool:
    purse = _purse(look)
    is_reserve = action.get("reserve") or ("support" in action and purse["reserve_points"])
    prefix = "reserve_" if is_reserve else ""
    left = purse[f"{prefix}points"] - purse[f"{prefix}spent"]
    return 0 < forces.cost(look.b, look.side, action) <= left


def _appeal(look: Outlook, action: Action) -> float:
    """Only stands can hold a building. Anywhere else it wants guns that can kill a vehicle."""
    cards = look.b.cards
    names = action.get("units") or cards.detachments[action["kind"]].units
    unit = cards.units[names[-1]]
    if look.victory["kind"] == "hold":
        appeal = _WANTED if unit.kind == "infantry" else _STOPGAP
    elif not any(mount.weapon.vehicle for mount in unit.mounts):
        appeal = _STOPGAP
    else:
        appeal = _WANTED if unit.kind == "vehicle" else _WELCOME
    return appeal / (1 + ("units" in action) + ("elite" in action))


def dismiss(look: Outlook) -> Action:
    b = look.b
    return min(
        look.legal,
        key=lambda each: sum(
            piece.unit.points for piece in b.named(b.detachments[each["detachment"]].pieces)
        ),
    )


def deploy(look: Outlook) -> Action:
    b, places = look.b, look.offered("deploy")
    if ride := next((each for each in look.offered("embark") if _has_seats(look, each)), None):
        return ride
    if not places:
        return look.legal[0]
    aims, waiting = Aims(look), b.named(each["piece"] for each in places)
    # A side with nothing on the table that counts has lost, whatever is still to come.
    piece = max(waiting, key=lambda each: (aims.counts(each), each.unit.points))
    spots = [
        (action, ground.set_down(b, piece, *fixed_point(action["to"])))
        for action in places
        if action["piece"] == piece.id
    ]
    judge = Appraisal(look, aims, spots[0][1], "first_fire")
    return max(spots, key=lambda spot: judge.of(spot[1]).score)[0]


def _has_seats(look: Outlook, action: Action) -> bool:
    """Stands ride only if one detachment of vehicles can take them all."""
    b = look.b
    stand, carriers = b.pieces[action["piece"]], b.pieces[action["target"]].detachment
    if any(each.detachment != carriers for each in look.placed(stand.detachment)):
        return False
    everyone = b.named(b.detachments[stand.detachment].pieces)
    seats = sum(each.unit.carries - len(each.cargo) for each in b.members(carriers))
    return seats >= sum(each.status == "reserve" for each in everyone)
