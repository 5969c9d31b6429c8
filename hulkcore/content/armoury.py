"""What a rule set says of its sides, units, weapons, blip counters and objects.

The ranges are house values, chosen so that nothing within them overflows the rules' tables.
"""

from dataclasses import dataclass, field
from typing import Annotated

from hulkcore.content import army_keys, limits
from hulkcore.content.keys import Key
from hulkcore.rules.terms import MOST_MASTERY, MOST_PSI, Effect, Side, Spread, Target

SIDES = (Side.MARINES.word, Side.STEALERS.word)
BEARINGS = ("front", "right", "rear", "left")
ORDNANCE = "ordnance"
WEAPON_KINDS = ("gun", "melee", "shield", ORDNANCE, army_keys.MASK)
MOST_CARRIED = 8
TARGETS = army_keys.TARGETS
_MODEL_CLASSES = TARGETS[: Target.DOOR] + TARGETS[Target.ASPECT :]
_PREFIXES = tuple("abcdefghijklmnopqrstuvwxyz")
_GUN, _MELEE, _IN_HAND = ("gun",), ("melee",), ("melee", "shield")
_FIRED = ("gun", ORDNANCE)
_CHARTED = (*_FIRED, "melee", army_keys.MASK)


def _cost(text: str, low: int = 1, high: int = limits.POINTS, kinds: tuple[str, ...] = ()) -> Key:
    """Only what cannot be done over and over may be free."""
    return Key(text, low, high, kinds=kinds, type="number")


UNIT_COSTS = {
    "forward": _cost("A step to one of the three squares ahead. For a blip, any step."),
    "backward": _cost("A step to one of the three squares behind."),
    "sideways": _cost("A step to the left or the right."),
    "turn": _cost("A quarter turn.", low=0),
    "second_turn": _cost("A quarter turn straight after a free one."),
    "half_turn": _cost("A half turn."),
    "open_door": _cost("Opening a door."),
    "close_door": _cost("Closing a door."),
    "assault": _cost("A close assault."),
    "guard": _cost("Going on guard."),
    "exit": _cost("Leaving the board by an exit.", low=0),
    "convert": _cost("A blip's turning into models.", low=0),
    "take": _cost("Taking an object."),
    "give": _cost("Handing an object on."),
    "drop": _cost("Setting an object down."),
    "destroy_object": _cost("Smashing an object that it carries. It may then attack reloads too."),
    "reload_other": _cost("Reloading a friend's gun from an object that it carries."),
    "barrier": _cost("Raising a psychic barrier."),
    "storm": _cost("A psychic storm."),
    "challenge": _cost("Taking a psi point from an enemy."),
    "spawn": _cost("Rolling for one of its young."),
    "detonate": _cost("Blowing itself up.", low=0),
    "deploy_turret": _cost("Setting up its turret."),
    "turn_turret": _cost("Turning a turret from afar."),
    "fire_turret": _cost("Firing a turret from afar."),
    "scramble": _cost("Locking a closed door."),
    "unscramble": _cost("Unlocking a door."),
    "disable_door": _cost("Wrecking an open door."),
    "seal": _cost("Sealing an entry area."),
    "secure": _cost("Securing an entry area, where the mission allows it."),
    "climb": _cost("Going up or down a ladder."),
    "scale": _cost("Climbing up through a pitfall."),
    "jump": _cost("Jumping down the hole that it stands on."),
    "stand": _cost("Getting up when it is prone.", low=0),
    "crawl": _cost("A step into an air shaft."),
    "arm": _cost("Arming a canister."),
    **army_keys.UNIT_COSTS,
}

WEAPON_COSTS = {
    "shoot": _cost("An aimed shot.", kinds=_GUN),
    "salvo": _cost("Several rounds at one target.", kinds=_GUN),
    "overwatch": _cost("Going on overwatch.", kinds=_GUN),
    "cancel_overwatch": _cost("Ending overwatch.", low=0, high=0, kinds=_GUN),
    "clear_jam": _cost("Clearing a jam.", low=0, kinds=_GUN),
    "flame": _cost("A shot of fire.", kinds=_GUN),
    "self_destruct": _cost("Setting off all its fuel.", low=0, kinds=_GUN),
    "reload": _cost("Reloading.", kinds=_GUN),
    "fire": _cost("A shot of ordnance.", kinds=(ORDNANCE,)),
    "detonate": _cost("Blowing up its bearer, and everyone beside him.", low=0),
    "disable_door": _cost("Breaking the closed door ahead, with no roll.", kinds=_MELEE),
    **army_keys.WEAPON_COSTS,
}


def _gun(text: str, low: int = 0, high: int = 0) -> Key:
    return Key(text, low, high, kinds=_GUN)


def _fired(text: str, low: int = 0, high: int = 0) -> Key:
    return Key(text, low, high, kinds=_FIRED)


def _ordnance(text: str, low: int = 0, high: int = 0, words: tuple[str, ...] = ()) -> Key:
    return Key(text, low, high, words, kinds=(ORDNANCE,))


def _against(target: str, otherwise: str = "`needed`", kinds: tuple[str, ...] = _FIRED) -> Key:
    text = f"The same against {target}, where 7 cannot harm. By default, {otherwise}."
    return Key(text, 1, 7, kinds=kinds)


def _bearings(text: str, kinds: tuple[str, ...] = _MELEE) -> Key:
    return Key(text, 0, len(BEARINGS), BEARINGS, kinds=kinds)


@dataclass(frozen=True)
class SideRules:
    command_points: Annotated[int, Key("The most that it can draw, or 0 for none.", 0, 12)] = 0
    may_watch: Annotated[bool, Key("Its models may go on overwatch.")] = False
    timed: Annotated[bool, Key("Its action phase is against the timer.")] = False


@dataclass(frozen=True)
class Weapon(army_keys.WeaponKeys):
    kind: Annotated[
        str, Key("A piece has at most one of each, ordnance apart.", words=WEAPON_KINDS)
    ]
    dice: Annotated[int, Key("For a shot or a close assault.", 0, 6, kinds=_FIRED + _MELEE)] = 0
    costs: Annotated[dict[str, int], Key("What it can do, and for how many points.")] = field(
        default_factory=dict
    )

    needed: Annotated[
        int,
        Key(
            "The roll on which a die hits, or fire kills. With one, a blade shoots on a tie.",
            0,
            6,
            kinds=_CHARTED,
        ),
    ] = 0
    vs_hybrid: Annotated[int | None, _against("a hybrid", kinds=_CHARTED)] = None
    vs_power_armour: Annotated[int | None, _against("power armour", kinds=_CHARTED)] = None
    vs_terminator: Annotated[int | None, _against("a Terminator", kinds=_CHARTED)] = None
    vs_aspect: Annotated[int | None, _against("an Aspect Warrior", "as power armour", _CHARTED)] = (
        None
    )
    vs_heavy_aspect: Annotated[int | None, _against("a heavy one", "as a Terminator", _CHARTED)] = (
        None
    )
    vs_light_aspect: Annotated[int | None, _against("a light one", "as a hybrid", _CHARTED)] = None
    vs_door: Annotated[int | None, _against("a door")] = None
    vs_bulkhead: Annotated[int | None, _against("a bulkhead", "7")] = None
    close_range: Annotated[int, _gun("In squares, for `harder_beyond`.", 0, limits.BOARD_SIDE)] = 0
    harder_beyond: Annotated[
        list[str],
        Key(
            "The classes that an aimed shot needs one more for, beyond `close_range`.",
            0,
            len(TARGETS),
            TARGETS,
            kinds=_GUN,
        ),
    ] = field(default_factory=list)
    sustained_floor: Annotated[
        int | None, _gun("The lowest that sustained fire brings `needed` to, if it has any.", 1, 6)
    ] = None
    range: Annotated[int | None, _fired("In squares, if it has a limit.", 1, limits.BOARD_SIDE)] = (
        None
    )
    overwatch_range: Annotated[int, _gun("In squares.", 0, limits.BOARD_SIDE)] = 0
    ammo: Annotated[int | None, _fired("A full load, if it can run out.", 1, limits.AMMO)] = None
    reloads: Annotated[int | None, _gun("Its spare loads, if not `spare_loads`.", 0, 9)] = None
    wears_out_after: Annotated[
        int,
        _gun("After so many rounds, it bursts when its dice match. 0 is never.", 0, limits.AMMO),
    ] = 0
    recharges: Annotated[
        bool, _fired("After a shot, it cannot fire until the turn after next.")
    ] = False
    burden: Annotated[int, _gun("The action points that it takes from its bearer.", 0, 9)] = 0
    modes: Annotated[
        list[str],
        Key("The ordnance that it also fires.", 0, MOST_CARRIED, names="weapons", kinds=_GUN),
    ] = field(default_factory=list)
    rounds: Annotated[
        int, _ordnance("What a gun's mode takes from that gun. 0 if it is no mode.", 0, limits.AMMO)
    ] = 0
    effect: Annotated[
        str, _ordnance("What it strikes.", words=tuple(each.word for each in Effect))
    ] = "target"
    min_range: Annotated[int, _ordnance("In squares.", 0, limits.BOARD_SIDE)] = 0
    thrown: Annotated[bool, _ordnance("It reaches only a section next to its bearer's.")] = False
    smoke: Annotated[bool, _ordnance("It blocks sight in its section for a turn.")] = False
    grenade: Annotated[bool, _ordnance("It never goes up a hole, and may drop down one.")] = False
    melts: Annotated[
        bool, _fired("It leaves a pitfall: ordnance on any square, a gun on a 4 after a kill.")
    ] = False
    markers: Annotated[int, _ordnance("The most squares that a `jet` sets alight.", 1, 9)] = 1
    deflects: Annotated[bool, _fired("Rubble may stop it, and it cannot harm a ladder.")] = False
    vaporises: Annotated[bool, _fired("A crate that it hits leaves no rubble.")] = False
    spread: Annotated[
        str,
        Key("What a shot of fire lights.", words=tuple(each.word for each in Spread), kinds=_GUN),
    ] = "section"
    fires_on_the_move: Annotated[
        bool, _fired("A step earns a free shot. Ordnance may take one that the gun earns.")
    ] = False
    fires_on_the_turn: Annotated[bool, _gun("So does a turn, unless that is free.")] = False
    fires_bullets: Annotated[bool, _fired("It loses a die against the `bullet_proof`.")] = False
    jams: Annotated[bool, _gun("On overwatch, it jams when its dice match.")] = False
    jam_die: Annotated[bool, _gun("On overwatch, it jams when one more die shows a 6.")] = False
    overkills: Annotated[bool, _gun("A hit to spare may fall on a second target.")] = False
    explodes: Annotated[bool, _gun("In sustained fire, it blows up when its dice match.")] = False

    bonus: Annotated[
        int,
        Key(
            "Added to the close assault score. That of ordnance counts to the front.",
            -9,
            9,
            kinds=_FIRED + _MELEE,
        ),
    ] = 0
    skill: Annotated[int, Key("Added too, wherever the enemy is.", 0, 9, kinds=_IN_HAND)] = 0
    flank_dice: Annotated[
        int | None, Key("The most dice against an enemy who is not in front.", 1, 6, kinds=_MELEE)
    ] = None
    guts_section: Annotated[
        bool, Key("`detonate` clears his section, and may replace a defence.", kinds=_MELEE)
    ] = False
    blast_range: Annotated[
        int,
        Key(
            "That of its psychic blast, with cards. 0 is none.", 0, limits.BOARD_SIDE, kinds=_MELEE
        ),
    ] = 0
    cuts_doors: Annotated[bool, Key("It breaks a door with no roll.", kinds=_MELEE)] = False
    both_hands: Annotated[bool, Key("Its bearer has no other weapon.", kinds=_MELEE)] = False
    no_grip: Annotated[bool, Key("Its bearer takes no object.", kinds=_MELEE)] = False
    bonus_to: Annotated[
        list[str], _bearings("Where the enemy must be for the bonus.", _GUN + _MELEE)
    ] = field(default_factory=lambda: list(BEARINGS))
    parries: Annotated[
        list[str], _bearings("Where it makes an enemy roll a die again.", _IN_HAND)
    ] = field(default_factory=list)
    parry_count: Annotated[int, Key("How often it does so in one fight.", 1, 2, kinds=_IN_HAND)] = 1
    channels: Annotated[list[str], _bearings("Where psi points or cards may be added.")] = field(
        default_factory=list
    )
    blocks: Annotated[list[str], _bearings("Where it takes a die from an enemy.", _IN_HAND)] = (
        field(default_factory=list)
    )


@dataclass(frozen=True)
class Unit(army_keys.UnitKeys):
    side: Annotated[str, Key("Whose it is.", words=SIDES)]
    prefix: Annotated[str, Key("The letter that its pieces' ids begin with.", words=_PREFIXES)]
    ap: Annotated[int, Key("Its action points.", 0, limits.POINTS)]
    costs: Annotated[dict[str, int], Key("What it can do, and for how many points.")] = field(
        default_factory=dict
    )
    weapons: Annotated[
        list[str],
        Key("At most one of each kind, ordnance apart.", 0, MOST_CARRIED, names="weapons"),
    ] = field(default_factory=list)
    becomes: Annotated[str | None, Key("What a plain blip converts into.", names="units")] = None
    fresh_ap: Annotated[
        int | None, Key("In the phase in which it is converted, if not `ap`.", 0, limits.POINTS)
    ] = None
    assault_bonus: Annotated[int, Key("Added to its close assault score.", -9, 9)] = 0
    target_class: Annotated[str, Key("Which of a gun's scores kills it.", words=_MODEL_CLASSES)] = (
        TARGETS[0]
    )
    command_bonus: Annotated[
        int, Key("Added to the side's command points, if it is the best in play.", -12, 12)
    ] = 0
    inspires: Annotated[
        int, Key("Friends within so many squares add 1 in close assault.", 0, 50)
    ] = 0
    fixed_score: Annotated[int | None, Key("In close assault, in place of dice.", 0, 20)] = None
    hits_to_kill: Annotated[int, Key("The hits of one shot that kill it.", 1, 6)] = 1
    barrels: Annotated[int, Key("Guns that fire together on overwatch, and jam apart.", 1, 4)] = 1
    psi: Annotated[int, Key("Its psi points, for the whole game.", 0, MOST_PSI)] = 0
    mastery: Annotated[
        int, Key("Above 0 it plays psychic cards, and the higher the cheaper.", 0, MOST_MASTERY)
    ] = 0
    stalks: Annotated[
        int,
        Key("It comes from the bag straight to the board, at least so far from enemies.", 0, 50),
    ] = 0
    dread: Annotated[int, Key("The seconds that it takes off the enemy's timer.", 0, 600)] = 0
    spawns: Annotated[str | None, Key("Its young, or its turret.", names="units")] = None
    brood: Annotated[int, Key("How many of its young may be in play.", 0, 9)] = 0
    leads: Annotated[bool, Key("It adds time, and gives its squad command points.")] = False
    commands: Annotated[bool, Key("It gives the side a pool beside the squads' own.")] = False
    machine: Annotated[bool, Key("A turret: always on overwatch, and no casualty.")] = False
    servo_arms: Annotated[bool, Key("It handles objects on the squares beside it.")] = False
    spares_friends: Annotated[bool, Key("It makes no area attack that would reach a friend.")] = (
        False
    )
    sure_footed: Annotated[bool, Key("It never falls, and may assault through a hole.")] = False
    clumsy: Annotated[bool, Key("It has one parry fewer than its weapons give.")] = False
    mighty_blow: Annotated[bool, Key("To its front, it adds its lowest die to its best.")] = False
    dumb: Annotated[bool, Key("It attacks no door, and leaves no enemy beside it.")] = False
    fire_proof: Annotated[bool, Key("Fire neither harms nor bars it.")] = False
    bullet_proof: Annotated[bool, Key("A gun that fires bullets loses a die against it.")] = False
    storm_prone: Annotated[bool, Key("A psychic storm can kill it.")] = False
    synapse: Annotated[bool, Key("Its death ends reinforcements, and shows the blips.")] = False
    protects: Annotated[bool, Key("It arrives beside a `synapse`, and dies in its place.")] = False
    explodes: Annotated[bool, Key("Its death is a blast.")] = False


@dataclass(frozen=True)
class Counter:
    """A blip counter that names its unit."""

    unit: Annotated[str, Key("What it hides.", names="units")]
    count: Annotated[int, Key("How many of them.", 1, 9)] = 1
    once: Annotated[bool, Key("It leaves the game when it is shown.")] = False


@dataclass(frozen=True)
class Supply:
    """A kind of object: a reload, with what it does when it is destroyed, or a canister."""

    reloads: Annotated[list[str], Key("The guns that it fits.", 0, 20, names="weapons")] = field(
        default_factory=list
    )
    canister: Annotated[bool, Key("It is no reload, but a load to drop into an air shaft.")] = False
    flames: Annotated[int, Key("The fire markers that it leaves when destroyed.", 0, 99)] = 0
    explodes: Annotated[bool, Key("Its destruction is a blast.")] = False
