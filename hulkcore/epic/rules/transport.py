"""Getting on and off vehicles, and into buildings."""

from hulkcore.epic.measures import CONTACT, cm_point, written
from hulkcore.epic.rules import ground, paths
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.state import Action, Piece
from hulkcore.errors import IllegalAction


def check_room_aboard(b: Battle, stand: Piece, vehicle: Piece) -> None:
    if stand.unit.kind != "infantry":
        raise IllegalAction("not_allowed", "only infantry can embark")
    if vehicle.status != "table":
        raise IllegalAction("unknown_target", f"{vehicle} is not on the table")
    if not vehicle.unit.carries:
        raise IllegalAction("no_room", f"{vehicle} carries no passengers")
    if len(vehicle.cargo) >= vehicle.unit.carries:
        message = f"{vehicle} carries {vehicle.unit.carries} stands, and has {len(vehicle.cargo)}"
        raise IllegalAction("no_room", message)


def check_embarking(b: Battle, stand: Piece, vehicle: Piece) -> None:
    check_room_aboard(b, stand, vehicle)
    if b.order_of(stand) not in ("advance", "fall_back") or b.order_of(vehicle) != "first_fire":
        message = "embarking needs advance or fall back orders, and a vehicle on first fire"
        raise IllegalAction("wrong_orders", message)
    if stand.unloaded:
        raise IllegalAction("not_now", f"{stand} has disembarked in this turn")


def embark(b: Battle, stand: Piece, vehicle: Piece) -> None:
    b.change(vehicle, cargo=(*vehicle.cargo, stand.id))
    b.change(stand, status="aboard", aboard=vehicle.id, done=b.phase == "movement")
    b.tell("embarked", f"{stand} boards {vehicle}.", piece=stand.id, target=vehicle.id)


def may_disembark_now(b: Battle, stand: Piece, vehicle_order: str) -> bool:
    """From a vehicle that advances, stands get off in its segment, and else in their own."""
    order = b.order_of(stand)
    if order not in ("advance", "charge") or vehicle_order not in ("advance", "first_fire"):
        return False
    return b.segment == ("advance" if vehicle_order == "advance" else order)


def plan_disembarking(b: Battle, stand: Piece, action: Action) -> Piece:
    if stand.status != "aboard":
        raise IllegalAction("not_allowed", f"{stand} is not aboard a vehicle")
    vehicle, (x, y) = b.pieces[stand.aboard], b.spot(action["to"])
    if not may_disembark_now(b, stand, b.order_of(vehicle)):
        message = (
            "disembarking needs advance or charge orders, and a vehicle on advance or first fire"
        )
        raise IllegalAction("wrong_orders", message)
    placed = stand._replace(status="table", x=x, y=y, aboard="", unloaded=True)
    ground.check_beside(stand, ground.gap(placed, vehicle), vehicle)
    ground.check_room(b, placed)
    building = paths.engagement(
        b, placed, ground.touching(b, placed), ground.buildings_touched(b, placed)
    )
    return placed._replace(assaulting=building, stormed=bool(building))


def disembark(b: Battle, placed: Piece) -> None:
    vehicle = b.pieces[b.pieces[placed.id].aboard]
    b.change(vehicle, cargo=tuple(name for name in vehicle.cargo if name != placed.id))
    b.put(placed)
    keys = {"piece": placed.id, "target": vehicle.id, "to": cm_point(placed.x, placed.y)}
    b.tell("disembarked", f"{placed} leaves {vehicle}.", **keys)


def inside(b: Battle, stand: Piece, action: Action) -> Piece:
    """The stand as it would be in that cell of a building which it touches, or is in."""
    x, y = b.spot(action["to"])
    building = ground.building_at(b, x, y)
    if stand.unit.kind != "infantry" or stand.status != "table" or building is None:
        raise IllegalAction("not_allowed", "`enter` takes a stand to a point in a building")
    if (far := ground.gap_to_building(b, stand, building.id)) > CONTACT:
        message = (
            f"{stand} is {written(far)} cm from {building}; it must begin the phase touching it"
        )
        raise IllegalAction("not_beside", message)
    is_new = stand.entered or stand.building != building.id
    return ground.set_down(b, stand, x, y)._replace(entered=is_new, assaulting="", done=True)


def plan_entering(b: Battle, stand: Piece, action: Action) -> Piece:
    if b.order_of(stand) == "fall_back":
        raise IllegalAction(
            "wrong_orders", "a stand that is falling back must keep out of buildings"
        )
    if stand.origin or stand.unloaded:
        raise IllegalAction(
            "not_now", f"{stand} has moved; it must begin the phase at the building"
        )
    placed = inside(b, stand, action)
    paths.check_disengaged(b, stand)
    return placed


def enter(b: Battle, placed: Piece) -> None:
    b.put(placed)
    keys = {"piece": placed.id, "building": placed.building, "to": cm_point(placed.x, placed.y)}
    b.tell("entered", f"{placed} takes a place in building {placed.building}.", **keys)
