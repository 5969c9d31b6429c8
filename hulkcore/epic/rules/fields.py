"""What support missiles leave behind: blind, stasis and vortex fields, and mines."""

from hulkcore.epic import _geometry as geometry
from hulkcore.epic.measures import CM, SLACK, Point, cm_point
from hulkcore.epic.rules import casualties, ground, shooting
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.questions import passes
from hulkcore.epic.rules.state import Counter, Marker, Piece, Step

MINE_TRIGGER, MINE_BLAST = 3 * CM, 6 * CM
_DISSIPATES, _STAYS = 2, 4
_DEGREES_A_PIP = 60


def place(b: Battle, kind: str, x: int, y: int, side: str, load: str = "") -> Marker:
    name = ""
    while not name or any(name in each for each in (b.markers, b.pieces, b.buildings, b.counters)):
        b.markers_made += 1
        name = f"k{b.markers_made}"
    marker = Marker(name, kind, x, y, side, load, b.turn)
    b.put_marker(marker)
    keys = {"marker": name, "kind": kind, "at": cm_point(x, y), "side": side, "load": load or None}
    b.tell("marker_placed", f"{marker} is placed.", **keys, secret=["load"])
    return marker


def create(b: Battle, kind: str, x: int, y: int, side: str) -> None:
    """A stasis or a vortex field."""
    marker = place(b, kind, x, y, side)
    if kind == "vortex":
        _annihilate(b, marker, (x, y))
    else:
        _cancel_stasis(b, marker)


def direction(one: int, die: int) -> int:
    """On the deviation template, whose first arrow points this way."""
    return one + (die - 1) * _DEGREES_A_PIP


def _annihilate(b: Battle, vortex: Marker, start: Point) -> None:
    path, radius = (*start, vortex.x, vortex.y), b.cards.sizes["vortex"]
    for piece in b.on_table():
        reach = radius + piece.unit.radius
        is_hit = geometry.first_within(*path, piece.x, piece.y, reach) is not None
        if is_hit and not ground.is_frozen(b, piece):
            casualties.critical(b, piece, "vortex")
    for name in b.scene.walls(*path, radius):
        casualties.collapse(b, b.buildings[name])
    for counter in list(b.counters.values()):
        reach = radius + b.cards.sizes["counter"]
        is_hit = geometry.first_within(*path, counter.x, counter.y, reach) is not None
        if is_hit and not ground.is_frozen(b, counter):
            casualties.destroy_counter(b, counter, "vortex")


def _cancel_stasis(b: Battle, field: Marker, start: Point | None = None) -> None:
    path, reach = (*(start or (field.x, field.y)), field.x, field.y), 2 * b.cards.sizes["stasis"]
    met = [
        each
        for each in ground.stasis_fields(b)
        if each.id != field.id and geometry.first_within(*path, each.x, each.y, reach) is not None
    ]
    for each in [field, *met] if met else []:
        b.remove_marker(each, "meets another, and dissipates")


def _roll_for(b: Battle, marker: Marker) -> Point | None:
    """Returns where it would drift to, if it does."""
    dice = b.roll()
    is_blind = marker.kind == "blind"
    goes = dice[0] <= (1 if is_blind else _DISSIPATES)
    outcome = "dissipates" if goes else "stays" if is_blind or dice[0] <= _STAYS else "drifts"
    if outcome == "drifts":
        dice += b.roll(3)
    text = f"{marker} {outcome}: {', '.join(map(str, dice))}."
    b.tell("marker_rolled", text, marker=marker.id, dice=dice, outcome=outcome)
    if goes:
        b.remove_marker(marker, "is removed")
    if outcome != "drifts":
        return None
    return b.clamped(*geometry.ahead(marker.x, marker.y, direction(0, dice[1]), sum(dice[2:]) * CM))


def _of_kind(b: Battle, kind: str) -> list[Marker]:
    return [marker for marker in b.markers.values() if marker.kind == kind]


def before_combat(b: Battle, step: Step) -> None:
    for marker in _of_kind(b, "blind"):
        _roll_for(b, marker)
    for field in _of_kind(b, "stasis"):
        if field.id in b.markers and (goal := _roll_for(b, field)):
            _drift_stasis(b, field, goal)


def _drift_stasis(b: Battle, field: Marker, goal: Point) -> None:
    """It stops at the first piece that it comes to."""
    path, radius = (field.x, field.y, *goal), b.cards.sizes["stasis"]
    meetings = [
        geometry.first_within(*path, piece.x, piece.y, radius + piece.unit.radius)
        for piece in b.on_table()
        if not ground.is_frozen(b, piece)
        and (piece.x - field.x) * (goal[0] - field.x) + (piece.y - field.y) * (goal[1] - field.y)
        > 0
    ]
    if stops := [far for far in meetings if far is not None]:
        goal = geometry.along(*path, min(stops))
    moved = field._replace(x=goal[0], y=goal[1])
    b.put_marker(moved)
    _cancel_stasis(b, moved, (field.x, field.y))


def at_end_of_turn(b: Battle, step: Step) -> None:
    for vortex in _of_kind(b, "vortex"):
        if goal := _roll_for(b, vortex):
            moved = vortex._replace(x=goal[0], y=goal[1])
            b.put_marker(moved)
            _annihilate(b, moved, (vortex.x, vortex.y))
    for mine in _of_kind(b, "mine"):
        if mine.exploded:
            b.remove_marker(mine, "is spent")


def arm_mines(b: Battle) -> None:
    for mine in _of_kind(b, "mine"):
        if mine.turn < b.turn:
            b.put_marker(mine._replace(armed=True))


def danger(b: Battle, marker: Marker, piece: Piece) -> int | None:
    """How near the piece's centre must come to set it off."""
    if marker.id in piece.struck:
        return None
    if marker.kind == "vortex":
        return b.cards.sizes["vortex"] + piece.unit.radius
    if marker.kind == "mine" and marker.armed:
        return (MINE_BLAST if marker.exploded else MINE_TRIGGER) + piece.unit.radius
    return None


def set_off(b: Battle, marker: Marker, piece: Piece) -> None:
    if marker.kind == "vortex" or marker.exploded:
        _harm(b, marker, piece)
        return
    b.irreversible = True
    text = f"{piece} sets off {marker}: it is {'a dummy' if marker.load == 'dummy' else 'live'}."
    b.tell("mine_flipped", text, marker=marker.id, piece=piece.id, load=marker.load)
    if marker.load != "explosive":
        b.remove_marker(marker, "is removed")
        if marker.load != "dummy":
            create(b, marker.load, marker.x, marker.y, marker.side)
        if marker.load == "stasis" and not ground.is_frozen(b, piece):
            # It set the mine off by coming within reach, so it is just inside a field of that size.
            x, y = geometry.along(piece.x, piece.y, marker.x, marker.y, 2 * SLACK)
            if not piece.building and passes(ground.check_clear, b, piece._replace(x=x, y=y)):
                b.change(piece, x=x, y=y)
        return
    b.put_marker(marker._replace(exploded=True))
    for victim in shooting.under(b, [(marker.x, marker.y, MINE_BLAST)]):
        if isinstance(victim, Counter):
            casualties.destroy_counter(b, victim, "mine")
        else:
            _harm(b, marker, victim)


def _harm(b: Battle, marker: Marker, piece: Piece) -> None:
    b.change(piece, struck=(*b.pieces[piece.id].struck, marker.id))
    casualties.critical(b, piece, marker.kind, to_the_legs=marker.kind == "mine")
