"""Firing. Losses count at once, so each weapon in turn takes the shot that destroys most."""

from collections.abc import Iterator

from hulkcore.bots.epic import gunnery
from hulkcore.bots.epic.aims import Aims
from hulkcore.bots.epic.outlook import DONE, PASS, Outlook
from hulkcore.epic.content.cards import Mount
from hulkcore.epic.measures import CM, cm, fixed_point
from hulkcore.epic.rules import aiming, ground, journey, shooting, sight, snap_fire, support
from hulkcore.epic.rules.aiming import Shot
from hulkcore.epic.rules.battle import STANDS
from hulkcore.epic.rules.questions import passes
from hulkcore.epic.rules.state import Action, Building, Counter, Piece
from hulkcore.errors import IllegalAction

_TARGETS_WEIGHED = 8
_A_COUNTER = 50
_GLANCES, _LATER_TARGETS = 4, 4
_BIRD_IN_THE_HAND = 1.05
"""Whoever waits for the combat phase may be dead by then."""
_LEAST_SNAP_SHOT = 0.12
_BLAST, _TOO_CLOSE = 7 * CM, 12 * CM
_FRENZY_RANGE = 20 * CM


def fire(look: Outlook) -> Action:
    b, aims = look.b, Aims(look)
    waiting = [each for each in b.named(b.waiting) if each.status == "table"]
    for piece in sorted(waiting, key=lambda each: each.detachment != b.active):
        if special := _support(look, aims, piece) or _frenzy(look, piece):
            return special
        for _, shot in best_shots(look, aims, piece, b.order_of(piece)):
            mode = {"mode": shot.mode.name} if shot.mode.name else {}
            aimed = {"weapon": shot.mount.id, "target": shot.target.id, **mode}
            return {"type": "fire", "piece": piece.id, **aimed}
    return DONE


def best_shots(look: Outlook, aims: Aims, piece: Piece, order: str) -> Iterator[tuple[float, Shot]]:
    """For each weapon that can do any good, its best shot and the worth of that."""
    if not passes(aiming.check_firer, look.b, piece, order):
        return
    for mount in piece.unit.mounts:
        if passes(aiming.check_weapon, piece, mount, order):
            shots = _shots(look, aims, piece, mount, order)
            weighed = ((_worth(look, aims, shot), shot) for shot in shots)
            if (best := max(weighed, key=lambda each: each[0], default=None)) and best[0] > 0:
                yield best


def _shots(look: Outlook, aims: Aims, piece: Piece, mount: Mount, order: str) -> Iterator[Shot]:
    b, far, found = look.b, mount.weapon.reach + piece.unit.radius, 0
    targets: list[sight.Target] = [*b.near(piece.x, piece.y, far, side=look.enemy)]
    others: list[sight.Target] = [building for building, _ in aims.nests]
    others += [each for each in b.counters.values() if each.side == look.enemy]
    for target in others + targets:
        modes = aiming.modes_against(mount, target)
        if not modes or sight.range_to(b, piece, mount, target) > far:
            continue
        for mode in modes if sight.is_in_arc(b, piece, mount, target) else ():
            try:
                shot = aiming.aim(b, piece, mount, target, order, mode.name)
            except IllegalAction:
                continue
            yield shot
            found += isinstance(target, Piece)
        if found >= _TARGETS_WEIGHED:
            return


def _worth(look: Outlook, aims: Aims, shot: Shot) -> float:
    """Of all that is under its burst, friends included."""
    total, b = 0.0, look.b
    for each in shooting.spread(b, shot, shooting.centre_of(b, shot, None)):
        target = each.target
        if isinstance(target, Building):
            worth = next(worth for nest, worth in aims.nests if nest.id == target.id)
        else:
            worth = _A_COUNTER if isinstance(target, Counter) else aims.worth(target)
            worth *= 1 if target.side == look.enemy else -1
        total += gunnery.harm(each) * worth
    return total


def _support(look: Outlook, aims: Aims, piece: Piece) -> Action | None:
    b = look.b

    def worth(action: Action) -> float:
        at = fixed_point(action["at"])
        foes, friends = (
            b.near(*at, _BLAST, side=look.enemy),
            b.near(*at, _TOO_CLOSE, side=look.side),
        )
        return 1 + sum(map(aims.worth, foes)) - sum(map(aims.worth, friends))

    offered = list(support.offer_to_fire(b, piece)) if piece.support else []
    best = max(offered, key=lambda each: (worth(each), "keep" in each), default=None)
    return best if best and worth(best) > 0 else None


def _frenzy(look: Outlook, piece: Piece) -> Action | None:
    """A commander risks it only with enemy stands in reach of the small arms that it doubles."""
    b = look.b
    if not (piece.commander and b.options["heroic_actions"]) or piece.heroic or piece.support:
        return None
    if not any(
        sight.sees(b, piece, foe)
        for foe in b.near(piece.x, piece.y, _FRENZY_RANGE, STANDS, look.enemy)
    ):
        return None
    action = {"type": "heroic", "piece": piece.id, "feat": "fire"}
    return action if look.allows(action) else None


def snap(look: Outlook) -> Action:
    """A piece snap fires if it would have no better shot in the combat phase."""
    b, aims, trip = look.b, Aims(look), journey.of(look.b, look.step)
    halt = journey.next_halt(b, trip)[0]
    steps = {trip.travelled + (halt - trip.travelled) * n // _GLANCES for n in range(_GLANCES + 1)}
    glances = [(far, trip.at(far)) for far in sorted(steps, reverse=True)]
    for piece in b.near(trip.piece.x, trip.piece.y, _reach(look, trip), side=look.side):
        if piece.fired or piece.support or b.order_of(piece) != "first_fire":
            continue
        bands = gunnery.table(b, piece.unit, trip.piece.unit, aiming.SNAP)
        now, far = max((gunnery.rough(b, bands, piece, there), far) for far, there in glances)
        if now < _LEAST_SNAP_SHOT:
            continue
        if now * aims.worth(trip.piece) * _BIRD_IN_THE_HAND > _later(look, aims, piece, trip):
            action = {"type": "snap_fire", "piece": piece.id, "after": cm(far)}
            if passes(snap_fire.plan, b, look.step, action):
                return action
    return PASS


def _reach(look: Outlook, trip: journey.Journey) -> int:
    return trip.length + max(weapon.reach for weapon in look.b.cards.weapons.values())


def _later(look: Outlook, aims: Aims, piece: Piece, trip: journey.Journey) -> float:
    b, end = look.b, trip.at(trip.length)
    foes = [each for each in look.nearest_foes(piece, _LATER_TARGETS) if each.id != end.id]
    if trip.ending in ("stop", "more") and not (trip.target or ground.touching(b, end)):
        foes.append(end)
    worths = (gunnery.estimate(b, piece, foe, "first_fire") * aims.worth(foe) for foe in foes)
    return max(worths, default=0)
