"""Titans: their turns to move and fire, their shields, and infantry assaults on them."""

from collections.abc import Iterator

from hulkcore.epic.content.terms import other
from hulkcore.epic.measures import EVERYWHERE
from hulkcore.epic.rules import aiming, casualties, firing, ground, movement, questions, shooting
from hulkcore.epic.rules.battle import TITANS, Battle
from hulkcore.epic.rules.questions import passes
from hulkcore.epic.rules.state import Action, Piece, Step
from hulkcore.errors import IllegalAction

_SHIELD_RETURNS = 5
"""A house value."""
_CLIMBS, _KNEE_BREAKS = 6, 5


def take_turns(b: Battle, step: Step) -> None:
    """The sides alternate, a Titan at a time."""
    is_movement = b.phase == "movement"
    is_eligible = movement.is_eligible if is_movement else firing.is_eligible
    for side in (step.side, other(step.side)):
        titans = b.near(0, 0, EVERYWHERE, TITANS, side)
        if waiting := tuple(sorted(each.id for each in titans if is_eligible(b, each))):
            b.waiting, b.active = waiting, ""
            b.push(Step("move" if is_movement else "fire", side), Step("titans", other(side)))
            return


def repair(b: Battle) -> None:
    for titan in b.on_table():
        if titan.shields < titan.unit.shields and not ground.is_frozen(b, titan):
            dice = b.roll(titan.unit.shields - titan.shields)
            shields = titan.shields + sum(die >= _SHIELD_RETURNS for die in dice)
            b.change(titan, shields=shields)
            text = f"{titan} now has {shields} of its {titan.unit.shields} void shields."
            b.tell("shields_repaired", text, piece=titan.id, dice=dice, shields=shields)


def _victim(b: Battle, stand: Piece, weapon: str | None) -> Piece:
    is_able = stand.unit.kind == "infantry" and stand.status == "table"
    titans = ground.touching(b, stand, TITANS) if is_able else []
    if not titans:
        raise IllegalAction("not_allowed", f"{stand} is not a stand that touches an enemy Titan")
    if stand.fired or stand.ceased or stand.stunned:
        raise IllegalAction("already_fired", f"{stand} can make no other attack in this turn")
    ground.check_thawed(b, stand)
    if weapon is not None:
        found = aiming.find_mount(stand, weapon).weapon
        if found.weight != "heavy" or not found.vehicle:
            raise IllegalAction("no_effect", f"the {weapon} is no heavy weapon that harms a Titan")
    return titans[0]


def _offer(b: Battle, step: Step) -> Iterator[Action]:
    for titan in b.near(0, 0, EVERYWHERE, TITANS, other(step.side)):
        for stand in ground.touching(b, titan):
            for weapon in (None, *(mount.id for mount in stand.unit.mounts)):
                if ground.touching(b, stand, TITANS)[:1] == [titan] and passes(
                    _victim, b, stand, weapon
                ):
                    chosen = {"weapon": weapon} if weapon else {}
                    yield {"type": "assault_titan", "piece": stand.id, **chosen}


def _assault(b: Battle, step: Step, action: Action) -> None:
    stand, weapon = b.own(action["piece"], step.side), action.get("weapon")
    titan = _victim(b, stand, weapon)
    b.change(stand, ceased=True)
    dice = b.roll()
    climbs = dice[0] + 2 * titan.crippled >= _CLIMBS
    if climbs and weapon is None:
        dice += b.roll()
    text = (
        f"{stand} assaults {titan}, and {'gets through' if climbs else 'is shaken off'}: {dice[0]}."
    )
    b.tell("titan_assaulted", text, piece=stand.id, target=titan.id, dice=dice, success=climbs)
    if not climbs:
        casualties.destroy(b, stand, "titan")
    elif weapon is not None:
        mount = aiming.find_mount(stand, weapon)
        shot = aiming.rated(
            b, stand, mount, titan, mount.weapon.vehicle[0], b.order_of(stand), 0, False
        )
        shooting.attack(b, shot, mount.barrels, inside_shields=True)
    elif dice[1] + b.detachments[stand.detachment].elite >= _KNEE_BREAKS:
        casualties.critical(b, titan, "grenades", to_the_legs=True)
    else:
        casualties.superficial(b, titan, "grenades")


ASSAULT = questions.optional("assault_titan", _offer, {"assault_titan": _assault})
