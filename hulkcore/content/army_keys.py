"""The keys of units and weapons that only the later armies use. `armoury` has the rest.

A mission in which no piece has any of them carries none of their state.
"""

from dataclasses import dataclass, field
from typing import Annotated

from hulkcore.content import limits
from hulkcore.content.keys import Key
from hulkcore.rules.terms import Target

TARGETS = tuple(each.word for each in Target)
MASK = "mask"
ARMIES = ("guard", "tyranids", "harlequins", "eldar")
_GUN, _MELEE, _MASK = ("gun",), ("melee",), (MASK,)
_DEAREST = 200


def _cost(text: str, low: int = 1, kinds: tuple[str, ...] = ()) -> Key:
    return Key(text, low, limits.POINTS, kinds=kinds, type="number")


UNIT_COSTS = {
    "kneel": _cost("Going on one knee, so that the friend behind sees past it."),
    "aim": _cost("Adding 1 to its next shot."),
    "shoot_and_move": _cost("A shot and then a step forward, with a gun that fires on the move."),
    "execute": _cost("A shot at a `conscript`, whose death gives the others a point."),
    "leap": _cost("A leap over an obstacle or a friend."),
    "dance": _cost("Beginning a death dance."),
    "stance": _cost("A defensive stance, if it has a close assault weapon."),
    "shuriken_storm": _cost("One more die for a gun that `storms`, once in a turn."),
    "order": _cost("An order to those who `needs_orders`."),
    "psi_order": _cost("The same, for a psi point as well.", low=0),
}
WEAPON_COSTS = {
    "melt": _cost("A shot at the floor, to make a pitfall.", kinds=_GUN),
    "overwatch_with": _cost("Going on overwatch with one of its `modes`.", kinds=_GUN),
    "free_weapon": _cost("Freeing it when it is stuck.", kinds=_MELEE),
    "shout": _cost("A roll against everyone in its bearer's section.", kinds=_MASK),
}


@dataclass(frozen=True, kw_only=True)
class UnitKeys:
    army: Annotated[str | None, Key("The later army that it belongs to.", words=ARMIES)] = None
    price: Annotated[int, Key("In blips: 6 is one model of a plain blip.", 0, _DEAREST)] = 0
    arms: Annotated[
        list[str], Key("The weapons that blips may buy it with.", 0, 20, names="weapons")
    ] = field(default_factory=list)
    unique: Annotated[bool, Key("Blips buy only one in a game.")] = False
    gun_or_blades: Annotated[bool, Key("It has a gun or close assault weapons, not both.")] = False
    wounds: Annotated[int, Key("The hits that it takes to kill it.", 1, 20)] = 1
    regenerates: Annotated[bool, Key("With `regeneration`, it regains a wound on a 6.")] = False
    save: Annotated[int, Key("The roll that stops a hit which is not psychic, or 0.", 0, 6)] = 0
    wraithbone: Annotated[bool, Key("Each hit on it is rolled on the damage table.")] = False
    prone_penalty: Annotated[int, Key("What it loses when prone, beyond the usual 1.", 0, 9)] = 0
    extra_dice: Annotated[int, Key("Added to its close assault dice.", 0, 4)] = 0
    extra_sustain: Annotated[int, Key("Further steps of its gun's sustained fire.", 0, 5)] = 0
    crack_shot: Annotated[bool, Key("It rolls one die of a missed shot again.")] = False
    pays_double: Annotated[bool, Key("To fire, to move and fire, and to reload.")] = False
    move_only_ap: Annotated[int, Key("How many of its `ap` are only for movement.", 0, 9)] = 0
    flies: Annotated[bool, Key("Rubble does not slow it.")] = False
    leaps_once: Annotated[bool, Key("It may leap only once in a turn.")] = False
    agile: Annotated[bool, Key("It turns to meet an attacker before the fight.")] = False
    solos: Annotated[bool, Key("It may be given the three points of a solo.")] = False
    unseen_beyond: Annotated[int, Key("The furthest that it is seen from, or 0.", 0, 50)] = 0
    stealth: Annotated[int, Key("The furthest that it is shot at from, or 0.", 0, 50)] = 0
    seconds: Annotated[int, Key("What it adds to its side's timer.", 0, 600)] = 0
    officer: Annotated[bool, Key("Command points go with the last, and it `minds`.")] = False
    conscript: Annotated[bool, Key("It may be punished, executed and inspired.")] = False
    punishes: Annotated[bool, Key("It shoots the idle, and its death costs a point.")] = False
    calls_backup: Annotated[bool, Key("With `backup`, it may call for its squad again.")] = False
    dim: Annotated[bool, Key("It may doze, and has command points only when minded.")] = False
    minds: Annotated[bool, Key("It minds the `dim` in its section and the next.")] = False
    uncommanded: Annotated[bool, Key("It cannot use command points.")] = False
    farseer: Annotated[bool, Key("Its side has the Farseer's cards.")] = False
    rolls_psi: Annotated[bool, Key("It rolls a die for psi points in each turn.")] = False
    needs_orders: Annotated[bool, Key("It only moves, unless it is given orders.")] = False


@dataclass(frozen=True, kw_only=True)
class WeaponKeys:
    army: Annotated[str | None, Key("The later army that it belongs to.", words=ARMIES)] = None
    price: Annotated[int, Key("Added to its bearer's, when blips buy it.", 0, _DEAREST)] = 0
    extra_dice: Annotated[
        int, Key("Added to its bearer's close assault dice.", 0, 2, kinds=("shield",))
    ] = 0
    moving_cost: Annotated[
        int, Key("What the shot that a step earns costs.", 0, limits.POINTS, kinds=_GUN)
    ] = 0
    single_watch: Annotated[bool, Key("Overwatch ends with its first shot.", kinds=_GUN)] = False
    ricochets: Annotated[
        int, Key("How many more targets a kill may lead on to.", 0, 9, kinds=_GUN)
    ] = 0
    storms: Annotated[bool, Key("It can fire a `shuriken_storm`.", kinds=_GUN)] = False
    much_harder_beyond: Annotated[
        list[str],
        Key("Those of `harder_beyond` that need two more.", 0, len(TARGETS), TARGETS, kinds=_GUN),
    ] = field(default_factory=list)
    pair: Annotated[bool, Key("It is two weapons, and goes with no `shield`.", kinds=_MELEE)] = (
        False
    )
    sticks: Annotated[bool, Key("After a kill, it is stuck on a 1.", kinds=_MELEE)] = False
    stores_psi: Annotated[bool, Key("It keeps what `rolls_psi` leaves.", kinds=_MELEE)] = False
    stings: Annotated[bool, Key("It fires before a close assault.", kinds=_MASK)] = False
    screams: Annotated[bool, Key("After three steps, it takes enemies' dice.", kinds=_MASK)] = False
