"""When a game ends, and who has won."""

from collections.abc import Iterator

from hulkcore.epic.content.terms import SIDES, other
from hulkcore.epic.measures import CONTACT
from hulkcore.epic.rules import ground
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.state import LOST, Piece

_OPERATIONAL = ("table", "aboard", "hidden")


def end(b: Battle, winner: str | None, reason: str) -> None:
    b.result = {"winner": winner, "reason": reason}
    b.agenda, b.waiting = [], ()
    outcome = f"The {winner} side wins" if winner else "The game is drawn"
    b.tell("game_over", f"{outcome}: {reason.replace('_', ' ')}.", winner=winner, reason=reason)


def _counted(b: Battle, side: str) -> Iterator[Piece]:
    is_any = b.scenario.mission["victory"].get("count", "all") == "all"
    own = (piece for piece in b.pieces.values() if piece.side == side)
    return (piece for piece in own if is_any or piece.unit.kind == "vehicle")


def points(b: Battle, side: str) -> int:
    """The battle rating of what it has destroyed."""
    lost = (piece for piece in _counted(b, other(side)) if piece.status in LOST)
    return sum(each.unit.points * (1 + b.detachments[each.detachment].elite) for each in lost)


def _is_beaten(b: Battle, side: str, reserves_count: bool) -> bool:
    """A side that never had anything that counts is judged by all its pieces, if it had any."""
    alive = (*_OPERATIONAL, "reserve") if reserves_count else _OPERATIONAL
    is_by_count = b.scenario.mission["victory"]["kind"] == "last_standing" and any(
        _counted(b, side)
    )
    pieces = _counted(b, side) if is_by_count else (p for p in b.pieces.values() if p.side == side)
    has_had_any = False
    for piece in pieces:
        if piece.status in alive:
            return False
        has_had_any = True
    return has_had_any


def check(b: Battle, at_end_of_turn: bool = False) -> None:
    victory = b.scenario.mission["victory"]
    beaten = [side for side in SIDES if _is_beaten(b, side, not at_end_of_turn)]
    is_last_turn = at_end_of_turn and b.turn >= b.options["max_turns"]
    if result := _objective(b, beaten, at_end_of_turn):
        end(b, *result)
    elif victory["kind"] == "points" and (beaten or is_last_turn):
        leads = {side: points(b, side) - points(b, other(side)) for side in SIDES}
        ahead = [side for side in SIDES if leads[side] >= victory.get("margins", {}).get(side, 1)]
        end(b, ahead[0] if ahead else None, "victory_points")
    elif beaten and victory["kind"] != "convoy":
        end(b, other(beaten[0]) if len(beaten) == 1 else None, "wiped_out")
    elif is_last_turn:
        end(b, None, "turn_limit")


def _objective(b: Battle, beaten: list[str], at_end_of_turn: bool) -> tuple[str | None, str] | None:
    victory = b.scenario.mission["victory"]
    if victory["kind"] == "convoy":
        return _convoy(b, victory["side"], victory["detachment"], victory["goal"], beaten)
    if victory["kind"] == "destroy":
        quarry = b.named(b.detachments[victory["detachment"]].pieces)
        if all(piece.status in LOST for piece in quarry):
            return other(victory["side"]), "target_destroyed"
    if victory["kind"] == "hold" and at_end_of_turn:
        name = victory["building"]
        for stand in ground.occupants(b, name):
            foes = (each for each in b.on_table(other(stand.side)) if each.unit.kind == "infantry")
            if not stand.entered and all(
                ground.gap_to_building(b, each, name) > CONTACT for each in foes
            ):
                return stand.side, "building_held"
    return None


def _convoy(
    b: Battle, side: str, detachment: str, goal: int, beaten: list[str]
) -> tuple[str | None, str] | None:
    convoy = b.named(b.detachments[detachment].pieces)
    escaped = sum(piece.left_by == b.edges.get(other(side)) for piece in convoy)
    if escaped >= goal:
        return side, "convoy_escaped"
    if side in beaten and not any(each.left_by for each in b.pieces.values() if each.side == side):
        return other(side), "wiped_out"
    can_escape = escaped + sum(piece.status in _OPERATIONAL for piece in convoy) >= goal
    return (None, "convoy_stopped") if beaten and not can_escape else None


def describe(b: Battle) -> str:
    victory = b.scenario.mission["victory"]
    side, name = victory.get("side"), victory.get("detachment")
    what = "vehicles" if victory.get("count") == "vehicles" else "units"
    match victory["kind"]:
        case "points":
            margins = {each: victory.get("margins", {}).get(each, 1) for each in SIDES}
            leads = " and ".join(f"the {each} side with {lead}" for each, lead in margins.items())
            return (
                f"Destroyed {what} score their battle rating. By the lead needed to win: {leads}."
            )
        case "convoy":
            return (
                f"The {side} side wins by taking {victory['goal']} of detachment {name} off the"
                " enemy's edge, and loses if all its force is destroyed."
            )
        case "hold":
            return (
                f"Hold building {victory['building']} for a whole turn, with no enemy at its walls."
            )
        case "destroy":
            return f"The {side} side loses if all of detachment {name} is destroyed."
    return f"The last side with {what} on the table wins."
