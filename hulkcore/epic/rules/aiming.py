"""Whether a weapon may fire at a target, and the roll that it needs."""

from collections.abc import Iterator
from typing import NamedTuple

from hulkcore.epic.content.cards import Mode, Mount
from hulkcore.epic.content.terms import other
from hulkcore.epic.measures import CONTACT, EVERYWHERE, written
from hulkcore.epic.rules import ground, sight
from hulkcore.epic.rules.battle import HULLS, STANDS, Battle
from hulkcore.epic.rules.orders import spoken
from hulkcore.epic.rules.questions import passes
from hulkcore.epic.rules.sight import Target
from hulkcore.epic.rules.state import Building, Counter, Piece
from hulkcore.errors import IllegalAction, unknown

AT_A_COUNTER = 9
SNAP = "snap"
"""In place of the firer's order: first fire, but without its bonus."""


class Shot(NamedTuple):
    firer: Piece
    mount: Mount
    target: Target
    mode: Mode
    order: str
    range: int
    cover: int
    """What it takes from the roll."""
    needed: int
    needed_again: int
    """For following fire, which gains nothing from being elite."""


def find_target(b: Battle, name: str) -> Target:
    target: Target | None = b.pieces.get(name) or b.buildings.get(name) or b.counters.get(name)
    if target is None:
        names = [*b.pieces, *b.buildings, *b.counters]
        raise IllegalAction("unknown_target", unknown("target", name, names))
    return target


def find_mount(piece: Piece, name: str) -> Mount:
    mounts = {mount.id: mount for mount in piece.unit.mounts}
    if name not in mounts:
        raise IllegalAction("unknown_weapon", unknown(f"weapon of {piece}:", name, mounts))
    return mounts[name]


def check_firer(b: Battle, piece: Piece, order: str) -> None:
    if piece.status != "table":
        raise IllegalAction("not_now", f"{piece} is not on the table")
    if piece.stunned or piece.unloaded:
        raise IllegalAction("not_now", f"{piece} has left a vehicle in this turn")
    if piece.hiding:
        raise IllegalAction("no_sight", f"{piece} is lying low")
    if order == "fall_back" or (order == "charge" and piece.unit.kind == "infantry"):
        raise IllegalAction("wrong_orders", f"{piece} may not fire on {spoken(order)} orders")
    ground.check_thawed(b, piece)


def check_weapon(piece: Piece, mount: Mount, order: str) -> None:
    weapon = mount.weapon
    if piece.fired.count(mount.id) > (piece.frenzied and weapon.weight == "basic"):
        raise IllegalAction("already_fired", f"{piece} has fired its {mount.id} in this turn")
    is_set_up = weapon.weight == "heavy" and piece.unit.kind == "infantry"
    if (is_set_up or weapon.overheats) and order not in ("first_fire", SNAP):
        raise IllegalAction("wrong_orders", f"the {mount.id} of {piece} needs first fire orders")


def modes_against(mount: Mount, target: Target) -> tuple[Mode, ...]:
    if isinstance(target, Counter):
        return tuple(mode for mode in mount.weapon.infantry if mode.burst)
    if isinstance(target, Piece) and target.unit.kind == "infantry":
        return mount.weapon.infantry
    return mount.weapon.vehicle


def aim(b: Battle, piece: Piece, mount: Mount, target: Target, order: str, mode: str = "") -> Shot:
    """The target need not be where the table has it, so that a move can be looked ahead in."""
    _check_target(b, piece, target)
    _check_close_combat(b, piece, target, order)
    shot = line_up(b, piece, mount, target, order, mode)
    if isinstance(target, Piece):
        if target.unit.kind == "infantry":
            _check_closest(b, piece, mount, target)
        _check_shielded(b, piece, target, order)
    return shot


def line_up(
    b: Battle, piece: Piece, mount: Mount, target: Target, order: str, mode: str = ""
) -> Shot:
    """By arc, range and sight alone."""
    modes = modes_against(mount, target)
    if not modes:
        raise IllegalAction("no_effect", f"the {mount.id} cannot harm {target}")
    if not sight.is_in_arc(b, piece, mount, target):
        arc = f"the {mount.arc} degree arc of the {mount.id}"
        raise IllegalAction("out_of_arc", f"{target} is outside {arc}")
    distance = max(sight.range_to(b, piece, mount, target), 0)
    chosen = _mode(mount, modes, mode, order, distance, target)
    view = sight.view_of(b, piece, mount, target)
    if view == sight.UNSEEN:
        raise IllegalAction(
            "no_sight", f"the {mount.id} of {piece} has no line of sight to {target}"
        )
    return rated(b, piece, mount, target, chosen, order, distance, view == sight.IN_COVER)


def _mode(
    mount: Mount, modes: tuple[Mode, ...], name: str, order: str, distance: int, target: Target
) -> Mode:
    named = [mode for mode in modes if name in ("", mode.name)]
    if not named:
        names = [mode.name for mode in modes if mode.name]
        raise IllegalAction("unknown_weapon", unknown(f"mode of the {mount.id}:", name, names))
    usable = [mode for mode in named if not mode.first_fire or order in ("first_fire", SNAP)]
    if not usable:
        raise IllegalAction("wrong_orders", f"{named[0].name} fire needs first fire orders")
    for mode in usable:
        if distance <= mode.bands[-1][0]:
            return mode
    reach = written(max(mode.bands[-1][0] for mode in usable))
    message = f"{target} is {written(distance)} cm away; the {mount.id} reaches {reach}"
    raise IllegalAction("out_of_range", message)


def rated(
    b: Battle,
    piece: Piece,
    mount: Mount,
    target: Target,
    mode: Mode,
    order: str,
    distance: int,
    is_covered: bool,
) -> Shot:
    if isinstance(target, Counter):
        return Shot(piece, mount, target, mode, order, distance, 0, AT_A_COUNTER, AT_A_COUNTER)
    needed = next((roll for far, roll in mode.bands if distance <= far), mode.bands[-1][1])
    needed += order == "charge"
    is_steady = order == "first_fire" and not mount.weapon.overheats
    cover = 0
    if isinstance(target, Building):
        needed -= 1 + is_steady
    else:
        needed += b.order_of(target) == "fall_back"
        if target.unit.kind != "infantry":
            cover = int(is_covered)
            needed -= target.unit.armour + is_steady
        elif ground.is_in_hard_cover(b, target):
            cover = 2
        else:
            cover = int(is_covered or b.order_of(target) == "first_fire")
    needed += cover
    is_elite = b.detachments[piece.detachment].elite and piece.unit.kind == "infantry"
    first = needed - (is_elite and not mode.burst)
    return Shot(piece, mount, target, mode, order, distance, cover, first, needed)


def _check_target(b: Battle, piece: Piece, target: Target) -> None:
    if isinstance(target, Building):
        if target.rubble or target.id == piece.building:
            raise IllegalAction("not_allowed", f"{target} is rubble, or {piece} is inside it")
        if ground.is_building_frozen(b, target.id):
            raise IllegalAction("frozen", f"{target} is in a stasis field")
    elif target.side == piece.side:
        raise IllegalAction("not_allowed", f"{target} is not an enemy")
    elif isinstance(target, Piece) and target.status != "table":
        raise IllegalAction("unknown_target", f"{target} is not on the table")
    else:
        ground.check_thawed(b, target)


def _engaging(b: Battle, piece: Piece, target: Target) -> list[Piece]:
    """The piece's opponents, less a target that will have broken off by the time of the shot."""
    foes = ground.opponents(b, piece)
    if foes and isinstance(target, Piece) and ground.gap(piece, target) > CONTACT:
        place = (target.x, target.y)
        return [foe for foe in foes if foe.id != target.id or (foe.x, foe.y) == place]
    return foes


def _check_close_combat(b: Battle, piece: Piece, target: Target, order: str) -> None:
    is_touched = isinstance(target, Piece) and ground.gap(piece, target) <= CONTACT
    at_a_titan = is_touched and isinstance(target, Piece) and target.unit.kind == "titan"
    if at_a_titan and piece.unit.kind == "infantry" and order != SNAP:
        raise IllegalAction("engaged", f"{piece} touches {target}, and may only assault it")
    if b.segment == "close_combat" and not at_a_titan:
        raise IllegalAction("not_now", f"{piece} may now fire only at a Titan that it touches")
    if foes := _engaging(b, piece, target):
        if order not in ("first_fire", SNAP):
            raise IllegalAction("engaged", f"{piece} is in close combat")
        if not is_touched and all(foe.id != target.id for foe in foes):
            raise IllegalAction("engaged", f"{piece} may fire only at those that engage it")


def _check_closest(b: Battle, piece: Piece, mount: Mount, target: Piece) -> None:
    distance = sight.range_to(b, piece, mount, target)
    far = distance - CONTACT - 1 + (piece.unit.radius if piece.unit.kind == "infantry" else 0)
    foes = _engaging(b, piece, target)
    for stand in b.near(*sight.muzzle(piece, mount), far, STANDS, target.side):
        if stand.id == target.id or ground.is_frozen(b, stand) or (foes and stand not in foes):
            continue
        if sight.is_in_arc(b, piece, mount, stand) and sight.view_of(b, piece, mount, stand):
            nearer = f"{stand} is {written(sight.range_to(b, piece, mount, stand))} cm away"
            message = f"{nearer} and {target} {written(distance)}: the closest stand must be shot"
            raise IllegalAction("not_closest", message)


def escorts(b: Battle, piece: Piece, target: Piece) -> list[Piece]:
    """Those that the scenario makes the piece attack, if it can, in place of this target."""
    rule = b.scenario.mission.get("shielded")
    if not rule or (rule["unit"], rule["from"]) != (target.unit.name, piece.unit.name):
        return []
    if rule.get("side", target.side) != target.side or rule["by"] == rule["unit"]:
        return []
    vehicles = b.near(piece.x, piece.y, EVERYWHERE, HULLS, target.side)
    return [
        each for each in vehicles if each.unit.name == rule["by"] and not ground.is_frozen(b, each)
    ]


def _check_shielded(b: Battle, piece: Piece, target: Piece, order: str) -> None:
    for escort in escorts(b, piece, target):
        if any(passes(line_up, b, piece, mount, escort, order) for mount in piece.unit.mounts):
            message = f"{piece} may not fire at {target} while it could fire at {escort}"
            raise IllegalAction("forced_target", message)


def _candidates(b: Battle, piece: Piece, mount: Mount) -> Iterator[Target]:
    far, enemy = mount.weapon.reach + piece.unit.radius, other(piece.side)
    yield from b.near(piece.x, piece.y, far, side=enemy)
    yield from (counter for counter in b.counters.values() if counter.side == enemy)
    if mount.weapon.vehicle:
        yield from (b.buildings[name] for name in b.scene.buildings_near(piece.x, piece.y, far))


def shots(b: Battle, piece: Piece, order: str) -> Iterator[Shot]:
    """Every one that the piece may take now, in each mode."""
    if not passes(check_firer, b, piece, order):
        return
    for mount in piece.unit.mounts:
        if not passes(check_weapon, piece, mount, order):
            continue
        for target in _candidates(b, piece, mount):
            modes = modes_against(mount, target)
            if not modes or not sight.is_in_arc(b, piece, mount, target):
                continue
            for mode in modes:
                try:
                    shot = aim(b, piece, mount, target, order, mode.name)
                except IllegalAction:
                    continue
                yield shot
