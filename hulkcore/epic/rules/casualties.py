"""Damage, saving throws, and the one path that every loss takes."""

from hulkcore.epic.content.cards import Mode
from hulkcore.epic.rules import ground
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.state import IN_PLAY, Building, Counter, Piece

UNSTABLE = 3
"""Critical hits on a building."""


def is_alive(b: Battle, piece: Piece) -> bool:
    return b.pieces[piece.id].status in IN_PLAY


def lose_support(b: Battle, piece: Piece, why: str) -> None:
    """A barrage may be called up again, but a missile is gone. Only its side sees which it was."""
    name = b.pieces[piece.id].support
    if not name:
        return
    b.change(piece, support="")
    b.irreversible = True
    is_kept = b.cards.support[name].effect == "barrage"
    if is_kept:
        b.support[piece.side] += (name,)
    else:
        b.discards = b.discards | {piece.side: b.discards.get(piece.side, 0) + 1}
    text = f"{piece} loses its support counter: {why}."
    b.tell(
        "support_lost",
        text,
        piece=piece.id,
        side=piece.side,
        support=name,
        kept=is_kept,
        secret=["support", "kept"],
    )


def destroy(b: Battle, piece: Piece, cause: str, may_bail_out: bool = False) -> None:
    piece = b.pieces[piece.id]
    lose_support(b, piece, "the commander is dead")
    if piece.aboard:
        carrier = b.pieces[piece.aboard]
        b.change(carrier, cargo=tuple(name for name in carrier.cargo if name != piece.id))
    gone = {"building": "", "aboard": "", "assaulting": "", "cargo": (), "commander": False}
    b.change(piece, status="destroyed", **gone)
    b.has_new_losses = True
    b.tell(
        "destroyed",
        f"{piece} is destroyed ({cause.replace('_', ' ')}).",
        piece=piece.id,
        cause=cause,
    )
    for passenger in b.named(piece.cargo):
        is_safe = may_bail_out and saves(b, passenger)
        placed = next(ground.places_beside(b, piece, passenger), None) if is_safe else None
        if placed is None:
            destroy(b, passenger, "wreck")
        else:
            b.put(placed._replace(stunned=True, done=True))
            b.tell("bailed_out", f"{passenger} escapes the wreck.", piece=passenger.id)


def saves(b: Battle, piece: Piece, modifier: int = 0) -> bool:
    dice, needed = b.roll(), piece.unit.save - modifier
    saved = dice[0] >= needed
    text = f"{piece} {'makes' if saved else 'fails'} its saving throw: {dice[0]}, needing {needed}."
    b.tell("saving_throw", text, piece=piece.id, dice=dice, needed=needed, saved=saved)
    return saved


def superficial(b: Battle, piece: Piece, cause: str, modifier: int = 0) -> None:
    """A saving throw, on pain of destruction, or for a Titan of damage."""
    if not is_alive(b, piece) or saves(b, piece, modifier):
        return
    if piece.unit.kind == "titan":
        critical(b, piece, cause)
    else:
        destroy(b, piece, cause, may_bail_out=True)


def critical(b: Battle, piece: Piece, cause: str, to_the_legs: bool = False) -> None:
    if not is_alive(b, piece):
        return
    if piece.unit.kind == "titan":
        piece = b.pieces[piece.id]
        piece = b.change(piece, damage=piece.damage + 1, crippled=piece.crippled or to_the_legs)
        text = f"{piece} has taken {piece.damage} damage of {piece.unit.structure}."
        b.tell("titan_damaged", text, piece=piece.id, damage=piece.damage, crippled=piece.crippled)
        if piece.damage < piece.unit.structure:
            return
    destroy(b, piece, cause)


def has_damaged_reactor(titan: Piece) -> bool:
    """A house rule."""
    return 2 * titan.damage >= titan.unit.structure


def hit(b: Battle, piece: Piece, mode: Mode, cause: str, inside_shields: bool = False) -> None:
    piece = b.pieces[piece.id]
    if piece.status not in IN_PLAY:
        return
    if piece.unit.kind == "infantry":
        superficial(b, piece, cause, mode.save)
    elif piece.shields and not inside_shields:
        b.change(piece, shields=piece.shields - 1)
        b.tell(
            "shield_lost",
            f"{piece} loses a void shield.",
            piece=piece.id,
            shields=piece.shields - 1,
        )
    else:
        outcome = _roll_damage(b, piece, mode)
        if outcome == "critical":
            critical(b, piece, cause)
        elif outcome == "superficial":
            superficial(b, piece, cause)


def damage_of(mode: Mode, die: int) -> str:
    if die >= mode.critical:
        return "critical"
    return "superficial" if die > mode.deflected else "deflected"


def _roll_damage(b: Battle, target: Piece | Building, mode: Mode) -> str:
    dice = b.roll()
    outcome = damage_of(mode, dice[0])
    text = f"The hit on {target} is {outcome}: {dice[0]}."
    b.tell("damage_rolled", text, piece=target.id, dice=dice, outcome=outcome)
    return outcome


def hit_building(b: Battle, building: Building, mode: Mode) -> None:
    if _roll_damage(b, building, mode) == "critical":
        damage = b.buildings[building.id].damage + 1
        b.put_building(building._replace(damage=damage))
        text = f"{building} has taken {damage} critical {'hit' if damage == 1 else 'hits'}."
        b.tell("building_damaged", text, building=building.id, damage=damage)


def collapse(b: Battle, building: Building) -> None:
    if building.rubble or building.indestructible or ground.is_building_frozen(b, building.id):
        return
    inside = ground.occupants(b, building.id) + ground.attackers(b, building.id)
    b.put_building(building._replace(rubble=True))
    b.tell("collapsed", f"{building} collapses.", building=building.id)
    for stand in inside:
        destroy(b, stand, "collapse")
    for counter in [each for each in b.counters.values() if each.building == building.id]:
        destroy_counter(b, counter, "collapse")


def flip(b: Battle, counter: Counter) -> list[Piece]:
    """Take a hidden set-up counter off the table. Returns the stands that it stood for."""
    del b.counters[counter.id]
    b.irreversible = True
    name = counter.detachment
    text = f"{counter} is {f'detachment {name}' if name else 'a dummy'}."
    b.tell("counter_flipped", text, counter=counter.id, side=counter.side, detachment=name or None)
    stands = b.named(b.detachments[name].pieces) if name else []
    return [stand for stand in stands if stand.status == "hidden"]


def destroy_counter(b: Battle, counter: Counter, cause: str) -> None:
    for stand in flip(b, counter):
        destroy(b, stand, cause)
