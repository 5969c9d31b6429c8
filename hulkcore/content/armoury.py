"""What a rule set says of its units, weapons, blip counters and objects."""

from dataclasses import dataclass, field

BEARINGS = ("front", "right", "rear", "left")
WEAPON_KINDS = ("gun", "melee", "shield")


@dataclass(frozen=True)
class Weapon:
    kind: str
    """One of `WEAPON_KINDS`. A piece has at most one of each."""
    dice: int = 0
    costs: dict[str, int] = field(default_factory=dict)

    needed: int = 0
    sustained_floor: int | None = None
    """The lowest that sustained fire brings `needed` to. None if it has no sustained fire."""
    range: int | None = None
    overwatch_range: int = 0
    ammo: int | None = None
    spread: str = "section"
    fires_on_the_move: bool = False
    fires_on_the_turn: bool = False
    fires_bullets: bool = False
    jams: bool = False
    """On overwatch, when its dice match."""
    jam_die: bool = False
    """On overwatch, when one more die shows a six."""
    overkills: bool = False
    explodes: bool = False
    """In sustained fire, when its dice match."""

    bonus: int = 0
    cuts_doors: bool = False
    bonus_to: list[str] = field(default_factory=lambda: list(BEARINGS))
    parries: list[str] = field(default_factory=list)
    channels: list[str] = field(default_factory=list)
    blocks: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Unit:
    side: str
    prefix: str
    """What the ids of its pieces begin with."""
    ap: int
    costs: dict[str, int] = field(default_factory=dict)
    weapons: list[str] = field(default_factory=list)
    becomes: str | None = None
    """For a blip, the unit that it converts into."""
    fresh_ap: int | None = None
    """In the phase in which it is converted, if not `ap`."""
    assault_bonus: int = 0
    fixed_score: int | None = None
    hits_to_kill: int = 1
    barrels: int = 1
    psi: int = 0
    stalks: int = 0
    dread: int = 0
    spawns: str | None = None
    brood: int = 0
    leads: bool = False
    commands: bool = False
    machine: bool = False
    servo_arms: bool = False
    mighty_blow: bool = False
    dumb: bool = False
    fire_proof: bool = False
    bullet_proof: bool = False
    storm_prone: bool = False
    synapse: bool = False
    protects: bool = False
    explodes: bool = False


@dataclass(frozen=True)
class Counter:
    """A blip counter that names its unit."""

    unit: str
    count: int = 1
    once: bool = False


@dataclass(frozen=True)
class Supply:
    """A kind of object that reloads guns, and what it does when it is destroyed."""

    reloads: list[str]
    flames: int = 0
    explodes: bool = False
