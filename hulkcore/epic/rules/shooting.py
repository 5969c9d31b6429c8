"""Rolling a shot: barrels, rolls of 7 and more, following fire and bursts."""

from hulkcore.epic import _geometry as geometry
from hulkcore.epic.content.cards import Mode
from hulkcore.epic.measures import Point, cm_point, written
from hulkcore.epic.rules import aiming, casualties, ground, hidden, orders, sight
from hulkcore.epic.rules.aiming import Shot
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.sight import Target
from hulkcore.epic.rules.state import Building, Counter, Piece
from hulkcore.errors import IllegalAction

FACES = 6


def second_roll(needed: int) -> int:
    """What must follow a 6, where more than 6 is needed."""
    return min(needed - 3, FACES)


def roll_to_hit(b: Battle, needed: int, dice: list[int]) -> bool:
    dice += b.roll()
    if needed <= FACES:
        return dice[-1] >= max(needed, 2)
    if dice[-1] < FACES:
        return False
    dice += b.roll()
    return dice[-1] >= second_roll(needed)


def under(b: Battle, centres: list[tuple[int, int, int]]) -> list[Piece | Counter]:
    """What lies even partly under any of these circles, oldest first."""
    names = {piece.id for x, y, radius in centres for piece in b.near(x, y, radius)}
    pieces = [piece for name, piece in b.pieces.items() if name in names] if names else []
    counters = [
        counter
        for counter in b.counters.values()
        if any(edge_from(b, counter, x, y) <= radius for x, y, radius in centres)
    ]
    found: list[Piece | Counter] = [*pieces, *counters]
    return [each for each in found if not ground.is_frozen(b, each)]


def edge_from(b: Battle, target: Target, x: int, y: int) -> int:
    if isinstance(target, Building):
        return b.scene.distance_to(target.id, x, y)
    return geometry.distance(target.x, target.y, x, y) - sight.radius_of(b, target)


def centre_of(b: Battle, shot: Shot, at: Point | None) -> Point:
    """Of the burst circle, which must cover the target."""
    target, radius = shot.target, b.cards.sizes["burst"]
    if at is None:
        if isinstance(target, Building):
            return b.scene.nearest_point(target.id, shot.firer.x, shot.firer.y)
        return target.x, target.y
    if not shot.mode.burst:
        raise IllegalAction("not_allowed", f"the {shot.mount.id} has no burst circle to place")
    if (far := edge_from(b, target, *at)) > radius:
        message = (
            f"{target} is {written(far)} cm from that point; the burst reaches {written(radius)}"
        )
        raise IllegalAction("out_of_range", message)
    return at


def spread(b: Battle, shot: Shot, centre: Point) -> list[Shot]:
    """The shot, and one for each other thing under its burst."""
    found = [shot]
    if not shot.mode.burst:
        return found
    for victim in under(b, [(*centre, b.cards.sizes["burst"])]):
        is_sheltered = victim.building == shot.target.id or getattr(victim, "hiding", False)
        modes = [
            each for each in aiming.modes_against(shot.mount, victim) if each.name == shot.mode.name
        ]
        if victim.id == shot.target.id or is_sheltered or not modes:
            continue
        is_covered = sight.view_of(b, shot.firer, shot.mount, victim) <= sight.IN_COVER
        found.append(
            aiming.rated(
                b, shot.firer, shot.mount, victim, modes[0], shot.order, shot.range, is_covered
            )
        )
    return found


def fire(b: Battle, shot: Shot, at: Point | None = None, inside_shields: bool = False) -> None:
    centre = centre_of(b, shot, at)
    for each in spread(b, shot, centre):
        if isinstance(each.target, Piece) and each.target.unit.kind == "infantry":
            orders.reveal(b, only=each.target.detachment)  # first fire gives it cover
    for each in spread(b, shot, centre):
        is_inside = inside_shields and each is shot
        attack(b, each, each.mount.barrels, centre if shot.mode.burst else None, is_inside)


def attack(
    b: Battle, shot: Shot, barrels: int, burst: Point | None = None, inside_shields: bool = False
) -> None:
    dice: list[int] = []
    hits = 0
    for _ in range(1 if isinstance(shot.target, Counter) else barrels):
        needed = shot.needed
        while roll_to_hit(b, needed, dice):
            hits, needed = hits + 1, shot.needed_again
            if not shot.mode.following:
                break
    outcome = {0: "no hit", 1: "1 hit"}.get(hits, f"{hits} hits")
    b.tell(
        "shot",
        f"{shot.firer} fires its {shot.mount.id} at {shot.target}, needing {shot.needed}:"
        f" {', '.join(map(str, dice))}, {outcome}.",
        piece=shot.firer.id,
        weapon=shot.mount.id,
        mode=shot.mode.name or None,
        target=shot.target.id,
        burst=burst and cm_point(*burst),
        needed=shot.needed,
        dice=dice,
        hits=hits,
        snap=shot.order == aiming.SNAP,
    )
    for _ in range(hits):
        strike(b, shot.target, shot.mode, "shot", inside_shields)


def strike(b: Battle, target: Target, mode: Mode, cause: str, inside_shields: bool = False) -> None:
    if isinstance(target, Building):
        casualties.hit_building(b, target, mode)
    elif isinstance(target, Counter):
        hidden.hit(b, target, mode)
    else:
        casualties.hit(b, target, mode, cause, inside_shields)
