"""Whether a piece may follow a path: distance, turns, obstacles, and what it ends up touching."""

from itertools import pairwise
from typing import NamedTuple

from hulkcore.epic import _geometry as geometry
from hulkcore.epic.content.terms import other
from hulkcore.epic.measures import CM, CONTACT, SLACK, Point, written
from hulkcore.epic.rules import aiming, ground
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.orders import spoken
from hulkcore.epic.rules.questions import passes
from hulkcore.epic.rules.state import Action, Building, Piece
from hulkcore.errors import IllegalAction

STOMP_COST = 2 * CM
LEAST_RETREAT = 4 * CM
_LEAST_PART = CM // 2
_TURNS = {"advance": 2, "charge": 1, "fall_back": 1}
_QUARTER, _HALF, _FULL = 90, 180, 360


class Stop(NamedTuple):
    """The end of a leg, with the facing along that leg. The numbers are running totals."""

    x: int
    y: int
    facing: int
    turns: int
    length: int
    cost: int


class Move(NamedTuple):
    stops: list[Stop]
    ending: str
    """`stop`, `more`, `exit` or `embark`."""
    target: str
    """What it rams, overruns, stomps, assaults or boards."""
    piece: Piece
    """As it will be at the end."""


def allowance(b: Battle, piece: Piece) -> int:
    detachment = b.detachments[piece.detachment]
    if piece.crippled or detachment.order not in _TURNS:
        return 0
    is_slow = detachment.order == "advance" and not detachment.doubled
    return piece.unit.advance if is_slow else piece.unit.charge


def turns_allowed(b: Battle, piece: Piece) -> int:
    """A Titan on first fire orders may turn in place."""
    order = b.order_of(piece)
    if piece.crippled:
        return 0
    return _TURNS.get(order, int(piece.unit.kind == "titan" and order == "first_fire"))


def plan(b: Battle, piece: Piece, action: Action) -> Move:
    """For a `move`, an `exit` or an `embark`."""
    _check_free_to_go(b, piece, action)
    points = [b.spot(point) for point in action.get("path", ())]
    if piece.building:
        piece = _at_the_door(b, piece, points)
    target = _find_target(b, piece, action)
    if target is not None:
        points.append(_contact(b, piece, points[-1] if points else (piece.x, piece.y), target))
    stops = _stops(b, piece, points, action)
    last = stops[-1]
    is_stomp = piece.unit.kind == "titan" and isinstance(target, Piece)
    _check_limits(b, piece, last.cost + STOMP_COST * is_stomp, last.turns)
    for start, end in pairwise(stops):
        _check_leg(b, piece, start, end)
    after = piece._replace(x=last.x, y=last.y, facing=last.facing)
    if action.get("more") and last.length < _LEAST_PART and last.turns == piece.turns:
        short = f"{written(last.length)} cm; it must go {written(_LEAST_PART)} or turn"
        raise IllegalAction("not_allowed", f"this part of the move of {piece} is {short}")
    if action["type"] == "exit":
        if (far := min(ground.edges_at(b, last.x, last.y).values())) > 0:
            raise IllegalAction("not_allowed", f"the path ends {written(far)} cm short of an edge")
        return Move(stops, "exit", "", after)
    if action["type"] == "embark":
        return Move(stops, "embark", action["target"], after._replace(aboard=action["target"]))
    ground.check_room(b, after)
    struck = _attack(
        b, after, target, has_moved=last.length > 0 or b.pieces[piece.id].building != ""
    )
    if piece.unit.kind == "vehicle" and struck:
        _check_collision(b, piece, b.pieces[struck], stops)
    return Move(stops, "more" if action.get("more") else "stop", struck, after)


def _check_free_to_go(b: Battle, piece: Piece, action: Action) -> None:
    is_retreat = b.order_of(piece) == "fall_back"
    if piece.status != "table":
        raise IllegalAction("not_now", f"{piece} is aboard {piece.aboard}, and must disembark")
    if action.get("reverse") and not (is_retreat and piece.unit.kind == "vehicle"):
        raise IllegalAction("wrong_orders", "only a vehicle that is falling back may reverse")
    if action.get("more") and is_retreat:
        raise IllegalAction("wrong_orders", "falling back is done in one move")
    check_disengaged(b, piece)


def check_disengaged(b: Battle, piece: Piece) -> None:
    if piece.unit.kind == "infantry" and b.order_of(piece) != "fall_back":
        for foe in ground.opponents(b, piece):
            if foe.unit.kind == "infantry":
                raise IllegalAction("engaged", f"{piece} can leave {foe} only by falling back")


def _at_the_door(b: Battle, piece: Piece, points: list[Point]) -> Piece:
    if not points:
        message = f"the path of {piece} must begin beside building {piece.building}"
        raise IllegalAction("not_beside", message)
    x, y = points.pop(0)
    outside = piece._replace(x=x, y=y, building="")
    far = ground.gap_to_building(b, outside, piece.building)
    ground.check_beside(piece, far, f"building {piece.building}")
    ground.check_room(b, outside)
    return outside


def _find_target(b: Battle, piece: Piece, action: Action) -> Piece | Building | None:
    if "target" not in action:
        return None
    target = aiming.find_target(b, action["target"])
    if isinstance(target, Building) and action["type"] == "move":
        return target
    if not isinstance(target, Piece) or target.status != "table":
        raise IllegalAction("unknown_target", f"{target} is not a piece on the table")
    if target.building:
        raise IllegalAction("blocked", f"{target} is inside building {target.building}")
    ground.check_thawed(b, target)
    if action["type"] == "move" and target.side == piece.side:
        raise IllegalAction("not_allowed", f"{target} is not an enemy")
    if target.id in piece.struck:
        raise IllegalAction("not_allowed", f"{piece} has attacked {target} in this move")
    return target


def _contact(b: Battle, piece: Piece, start: Point, target: Piece | Building) -> Point:
    if isinstance(target, Building):
        goal, reach = b.scene.nearest_point(target.id, *start), piece.unit.radius
    else:
        goal, reach = (target.x, target.y), piece.unit.radius + target.unit.radius
    far = geometry.distance(*start, *goal) - reach
    return geometry.along(*start, *goal, far) if far > SLACK else start


def _turns_between(one: int, another: int) -> int:
    angle = abs((another - one + _HALF) % _FULL - _HALF)
    return -(-angle // _QUARTER)


def _stops(b: Battle, piece: Piece, points: list[Point], action: Action) -> list[Stop]:
    stop = Stop(piece.x, piece.y, piece.facing, piece.turns, 0, piece.moved)
    stops, is_stand = [stop], piece.unit.kind == "infantry"
    astern = _HALF if action.get("reverse") else 0
    may_spin = b.order_of(piece) == "fall_back" and not piece.moved
    for x, y in points:
        length = geometry.distance(stop.x, stop.y, x, y)
        if not length:
            continue
        straight_on = geometry.ahead(stop.x, stop.y, stop.facing + astern, length)
        facing = stop.facing
        # Rounding is forgiven, but not in a string of tiny legs, which could add up to a sidestep.
        slack = SLACK if length >= CM or len(stops) == len(points) else 0
        if geometry.distance(*straight_on, x, y) > slack:
            facing = (geometry.bearing(x - stop.x, y - stop.y) + astern) % _FULL
        turns = 0 if is_stand or may_spin else _turns_between(stop.facing, facing)
        cost = 2 * length if astern else length
        if is_stand:
            for name in b.scene.walls(stop.x, stop.y, x, y, piece.unit.radius):
                if b.buildings[name].rubble:
                    cost += b.scene.length_inside(name, stop.x, stop.y, x, y)
        stop = Stop(x, y, facing, stop.turns + turns, stop.length + length, stop.cost + cost)
        stops.append(stop)
        may_spin = False
    if (facing := action.get("facing", stop.facing)) != stop.facing:
        turns = 0 if is_stand or may_spin else _turns_between(stop.facing, facing)
        stops.append(stop._replace(facing=facing, turns=stop.turns + turns))
    return stops


def _check_limits(b: Battle, piece: Piece, cost: int, turns: int) -> None:
    given = "its crippled legs" if piece.crippled else f"{spoken(b.order_of(piece))} orders"
    if cost > (most := allowance(b, piece)):
        message = f"{piece} moves {written(cost)} cm; {given} allow {written(most)}"
        raise IllegalAction("too_far", message)
    if turns > (most := turns_allowed(b, piece)):
        message = f"{piece} needs {turns} turns of up to 90 degrees; {given} allow {most}"
        raise IllegalAction("too_many_turns", message)


def _check_leg(b: Battle, piece: Piece, start: Stop, end: Stop) -> None:
    line, unit = (start.x, start.y, end.x, end.y, piece.unit.radius), piece.unit
    for name in b.scene.walls(*line):
        building = b.buildings[name]
        if unit.kind == "vehicle" or not (building.rubble or building.height < unit.knee):
            what = f"the rubble of {building}" if building.rubble else building
            raise IllegalAction("blocked", f"{piece} cannot move through {what}")
    is_jump = unit.jumps and b.order_of(piece) in ("charge", "fall_back")
    for name in b.scene.swept(*line):
        if name in b.markers:
            if b.markers[name].kind == "stasis":
                raise IllegalAction("blocked", f"nothing may enter {b.markers[name]}")
        elif name != piece.id:
            body = b.pieces[name]
            is_low = body.unit.kind != "titan"
            if not (is_low and (is_jump or unit.kind == "titan" or name in piece.struck)):
                raise IllegalAction("blocked", f"{piece} cannot move through {body}")


def _attack(b: Battle, piece: Piece, target: Piece | Building | None, has_moved: bool) -> str:
    """What the move's end sets upon."""
    if piece.unit.kind == "titan":
        if isinstance(target, Piece) and target.unit.kind == "titan":
            raise IllegalAction("not_allowed", "a Titan cannot stomp on another")
        if isinstance(target, Piece) and not allowance(b, piece):
            raise IllegalAction("wrong_orders", f"{piece} cannot move, and so cannot stomp")
        return target.id if isinstance(target, Piece) else ""
    met = [target] if isinstance(target, Piece) else []
    met += ground.touching(b, piece) if has_moved else []
    if piece.unit.kind == "infantry":
        walls = [target] if isinstance(target, Building) else []
        return engagement(
            b, piece, met, walls + (ground.buildings_touched(b, piece) if has_moved else [])
        )
    met = [each for each in met if each.id not in piece.struck]
    is_charge = b.order_of(piece) == "charge"
    for foe in met:
        if foe.unit.kind == "titan" and not (is_charge and foe is target):
            continue
        if not is_charge:
            raise IllegalAction("wrong_orders", f"{piece} needs charge orders to run into {foe}")
        if foe.unit.kind == "infantry" and ground.is_in_hard_cover(b, foe):
            raise IllegalAction("not_allowed", f"{foe} is in hard cover, and cannot be overrun")
        return foe.id
    return ""


def _check_collision(b: Battle, piece: Piece, target: Piece, stops: list[Stop]) -> None:
    """Of a ram or an overrun."""
    last = stops[-1]
    arrival = next(stop for stop in stops if stop.length == last.length) if last.length else last
    is_ahead = geometry.in_arc(target.x - last.x, target.y - last.y, 0, arrival.facing, _HALF)
    if ground.gap(piece, target) <= CONTACT and not is_ahead:
        raise IllegalAction("not_allowed", f"{piece} must turn to {target}, or draw clear of it")
    if target.unit.kind == "infantry":
        return
    if arrival.facing != last.facing:
        message = f"a ram ends the move of {piece}, which cannot then turn"
        raise IllegalAction("not_allowed", message)
    for escort in aiming.escorts(b, piece, target):
        if passes(plan, b, piece, {"type": "move", "target": escort.id}):
            message = f"{piece} may not ram {target} while it could ram {escort}"
            raise IllegalAction("forced_target", message)


def engagement(b: Battle, stand: Piece, met: list[Piece], walls: list[Building]) -> str:
    """The building that a stand assaults by touching these, if any."""
    held = [each for each in walls if ground.occupants(b, each.id, other(stand.side))]
    detachment = b.detachments[stand.detachment]
    if (met or held) and detachment.order != "charge" and not detachment.eager:
        what = met[0] if met else f"{held[0]}, which the enemy holds"
        raise IllegalAction("wrong_orders", f"{stand} needs charge orders to touch {what}")
    return held[0].id if held else ""


def has_retreated(b: Battle, piece: Piece) -> bool:
    """Far enough, and further from every enemy than when the turn began."""
    x, y = piece.origin or (b.pieces[piece.id].x, b.pieces[piece.id].y)
    if piece.building or geometry.distance(x, y, piece.x, piece.y) < LEAST_RETREAT:
        return False
    for foe in b.on_table(other(piece.side)):
        was = foe.origin or (foe.x, foe.y)
        now = geometry.distance(piece.x, piece.y, foe.x, foe.y)
        if now <= geometry.distance(x, y, was[0], was[1]):
            return False
    return True
