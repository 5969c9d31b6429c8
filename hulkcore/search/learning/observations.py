"""What a seat may know, as bytes: planes over the floor, a row for each slot, and then facts.

It says nothing that the seat's view does not.
"""

from typing import Final

from hulkcore.kernels import flat
from hulkcore.kernels.layout import NOWHERE, Facing, Square
from hulkcore.rules import (
    bag,
    command,
    conditions,
    conversion,
    fights,
    hands,
    native,
    objects,
    roster,
    secrets,
    squares,
    state,
    teams,
)
from hulkcore.rules.terms import (
    DIE_FACES,
    NO_ENTRY,
    NO_PIECE,
    SIDES,
    Action,
    DoorState,
    ObjectId,
    Phase,
    Side,
    Step,
)
from hulkcore.search.learning import army_parts, card_parts, drafts, indices, optional_parts, sheets
from hulkcore.search.learning.sheets import Column, Fact, Format, Plane, Sheet

SPECTATOR: Final = -1


def player_to_act(g: state.Game) -> int:
    return SPECTATOR if g.over else g.mission.sides[g.to_act].first_seat + g.seat


def side_of(g: state.Game, player: int) -> Side:
    if player == SPECTATOR:
        return Side.NONE
    return Side(int(player >= g.mission.sides[Side.STEALERS].first_seat))


@native.exported_without_gil
def write_mask(draft: drafts.Draft, out: Sheet) -> None:
    flat.clear_part(out.cells, out.cursor, out.cursor + len(draft.options))
    for place in range(draft.option_count):
        out.cells[out.cursor + draft.options[place].index] = 1
    out.cursor += len(draft.options)


@native.exported_without_gil
@native.also_lean
def write(g: state.Game, form: Format, draft: drafts.Draft, player: int, out: Sheet) -> None:
    """Only the seat to act sees its draft."""
    flat.clear_part(out.cells, out.cursor, out.cursor + form.size)
    observer = side_of(g, player)
    for side in range(SIDES):
        for piece in roster.of_side(g, Side(side)):
            _write_piece(g, form, piece, observer, out)
    _write_board(g, out)
    _write_objects(g, form, out)
    _write_standing(g, form, out)
    _write_points(g, form, observer, out)
    if roster.has_extras(g):
        _write_extras(g, form, out)
    if form.has_optional_parts:
        optional_parts.write(g, form, out)
        if g.mission.has_cards:
            card_parts.write(g, form, observer, out)
        if g.mission.has_armies:
            army_parts.write(g, form, observer, out)
    if player != SPECTATOR:
        sheets.tell(form, out, Fact.SEAT, player, 1)
    sheets.mark_piece(g, form, out, g.active, Column.ACTIVE, 1)
    sheets.mark_piece(g, form, out, g.free_shot, Column.FREE_SHOT, 1)
    if not g.over:
        _write_decision(g, form, out)
        if player == player_to_act(g):
            _write_draft(g, form, draft, out)
        else:
            _write_piece_in_hand(g, form, indices.piece_in_hand(g), out)
    out.cursor += form.size


def _write_piece(
    g: state.Game, form: Format, piece: state.Piece, observer: Side, out: Sheet
) -> None:
    row = sheets.row_of(form, out, piece.slot)
    out.cells[row + Column.SIDE] = piece.side + 1
    out.cells[row + Column.OUTFIT] = piece.profile + 1
    out.cells[row + Column.AP] = piece.ap
    out.cells[row + Column.ACTED] = int(piece.acted)
    if piece.at != NOWHERE:
        _write_on_board(g, form, piece, row, out)
    elif piece.entry != NO_ENTRY:
        out.cells[row + Column.ENTRY] = piece.entry + 1
        out.cells[row + Column.LURKING] = int(piece.lurking)
        sheets.draw_one_more(g, out, Plane.OUTSIDE, g.mission.entries[piece.entry].onto)
    if not roster.is_blip(g, piece):
        _write_model(g, piece, row, out)
    elif secrets.knows_count(observer, piece.side):
        count = bag.counter_of(g, piece).count
        out.cells[row + Column.COUNT] = count
        sheets.draw(g, out, Plane.COUNT, piece.at, count)
        if roster.has_extras(g):
            out.cells[row + Column.HIDES] = bag.hidden_by(g, piece) + 1
    if roster.has_extras(g):
        _write_kit(g, form, piece, row, out)


def _write_on_board(g: state.Game, form: Format, piece: state.Piece, row: int, out: Sheet) -> None:
    """Most of a batch's writing, so it does without `draw` and its tests."""
    place = out.cursor + piece.at
    area = len(g.occupants)
    out.cells[place + area * (Plane.MARINES + piece.side)] = 1
    out.cells[place + area * (form.first_outfit + piece.profile)] = 1
    out.cells[place + area * Plane.AP] = piece.ap
    out.cells[row + Column.ON_BOARD] = 1
    sheets.put_point(g, out, row + Column.X, piece.at)


def _write_model(g: state.Game, model: state.Piece, row: int, out: Sheet) -> None:
    if model.facing != Facing.NONE:
        out.cells[row + Column.FACING] = model.facing + 1
        sheets.draw(g, out, Plane.NORTH + model.facing, model.at, 1)
    if model.overwatch:
        out.cells[row + Column.OVERWATCH] = 1
        sheets.draw(g, out, Plane.OVERWATCH, model.at, 1)
    if model.jammed:
        out.cells[row + Column.JAMMED] = 1
        sheets.draw(g, out, Plane.JAMMED, model.at, 1)
    if model.ammo > 0:
        out.cells[row + Column.AMMO] = model.ammo
    if model.turned_free:
        out.cells[row + Column.TURNED_FREE] = 1
    if model.run_shots > 0:
        out.cells[row + Column.SUSTAINED] = model.run_shots
        target = model.run_door if model.run_piece == NO_PIECE else g.pieces[model.run_piece].at
        sheets.put_point(g, out, row + Column.SUSTAINED_X, target)


def _write_kit(g: state.Game, form: Format, piece: state.Piece, row: int, out: Sheet) -> None:
    kit = roster.kit(g, piece)
    side = g.mission.sides[piece.side]
    out.cells[row + Column.SEAT] = side.first_seat + teams.seat_of(g, piece) + 1
    if command.is_by_squad(g) and command.has_pool(g, piece.side):
        out.cells[row + Column.SQUAD] = kit.squad + 1
    out.cells[row + Column.ON_GUARD] = int(kit.on_guard)
    sheets.draw(g, out, Plane.ON_GUARD, piece.at, int(kit.on_guard))
    out.cells[row + Column.PSI] = max(kit.psi, 0)  # a blade has none until it is rolled for
    out.cells[row + Column.RELOADS] = kit.reloads
    out.cells[row + Column.JAMS] = kit.jams
    out.cells[row + Column.COMMANDS] = int(kit.commands)
    out.cells[row + Column.JUST_MOVED] = int(kit.just_moved)
    out.cells[row + Column.TURN_PAID] = int(kit.turn_paid)
    out.cells[row + Column.HAS_DEPLOYED] = int(kit.has_deployed)
    out.cells[row + Column.HAS_SPAWNED] = int(kit.has_spawned)
    out.cells[row + Column.MUST_CONVERT] = int(kit.must_convert)
    if kit.committed != 0:
        verb = indices.first_verb(form.indexing, Action(kit.committed))
        out.cells[row + Column.COMMITTED] = verb + 1


def _write_board(g: state.Game, out: Sheet) -> None:
    for door in range(len(g.doors)):
        doorway = g.mission.door_squares[door]
        if g.doors[door] == DoorState.OPEN:
            sheets.draw(g, out, Plane.OPEN_DOOR, doorway, 1)
        elif g.doors[door] != DoorState.DESTROYED:
            sheets.draw(g, out, Plane.CLOSED_DOOR, doorway, 1)
            sheets.draw(g, out, Plane.SCRAMBLED, doorway, int(g.doors[door] == DoorState.SCRAMBLED))
    if g.fire_burns:
        for square in range(len(g.occupants)):
            sheets.draw(
                g, out, Plane.FIRE, Square(square), int(squares.is_burning(g, Square(square)))
            )
    for square in range(len(g.flames)):
        sheets.draw(g, out, Plane.FLAME_MARKERS, Square(square), g.flames[square].depth)
        sheets.draw(
            g, out, Plane.BARRIER, Square(square), int(squares.has_barrier(g, Square(square)))
        )


def _write_objects(g: state.Game, form: Format, out: Sheet) -> None:
    for number in range(len(g.items)):
        item = g.items[number]
        sheets.draw_one_more(g, out, Plane.OBJECTS, objects.whereabouts(g, ObjectId(number)))
        sheets.mark_piece(g, form, out, item.carrier, Column.CARRIES, number + 1)
        sheets.tell(form, out, Fact.OBJECT_STATE, number, item.state)
        sheets.tell(form, out, Fact.OBJECT_DAMAGED, number, int(item.damaged))


def _write_standing(g: state.Game, form: Format, out: Sheet) -> None:
    sheets.tell(form, out, Fact.TURN_OF, g.turn_of, 1)
    sheets.tell(form, out, Fact.TURN, 0, g.turn)
    sheets.tell(form, out, Fact.TURNS_LEFT, 0, form.max_turns - g.turn)
    sheets.tell(form, out, Fact.PHASE, g.phase, 1)
    for side in range(SIDES):
        sheets.tell(form, out, Fact.LOSSES, side, g.forces[side].losses)
        sheets.tell(form, out, Fact.ESCAPED, side, g.forces[side].escaped)
    for number in range(len(g.mission.conditions)):
        sheets.tell(
            form, out, Fact.PROGRESS, number, conditions.progress(g, g.mission.conditions[number])
        )
    in_bag = 0
    for counter in range(len(g.bag)):
        in_bag += g.bag[counter]
        sheets.tell(form, out, Fact.DISCARDS, counter, g.discards[counter])
    sheets.tell(form, out, Fact.BAG_SIZE, 0, in_bag)
    for entry in range(len(g.entries)):
        sheets.tell(form, out, Fact.SEALED, entry, int(g.entries[entry].sealed))


def _write_points(g: state.Game, form: Format, observer: Side, out: Sheet) -> None:
    for number in range(SIDES):
        side = Side(number)
        if command.has_pool(g, side):
            sheets.tell(form, out, Fact.POINTS_SPENT, side, g.forces[side].spent)
            if secrets.knows_command_points(g, observer, side):
                sheets.tell(form, out, Fact.POINTS_KNOWN, side, 1)
                sheets.tell(form, out, Fact.POINTS_DRAWN, side, g.forces[side].drawn)
    for squad in range(len(g.pools)):
        pool = g.pools[squad]
        sheets.tell(form, out, Fact.SQUAD_SPENT, squad, pool.spent + pool.grants_spent)
        sheets.tell(form, out, Fact.SQUAD_GRANTED, squad, pool.granted)
        if secrets.knows_command_points(g, observer, g.mission.squads[squad].side):
            sheets.tell(form, out, Fact.SQUAD_DRAWN, squad, pool.drawn)


def _write_extras(g: state.Game, form: Format, out: Sheet) -> None:
    extras = roster.extras(g)
    for side in range(SIDES):
        sheets.tell(form, out, Fact.IN_DISARRAY, side, int(g.forces[side].in_disarray))
    _tell_seats(g, form, out, Fact.SUBSTITUTED, Side.STEALERS, extras.substituted_seats)
    if g.mission.has_teams and g.phase == Phase.ACTION:
        _tell_seats(g, form, out, Fact.FINISHED, g.turn_of, extras.finished_seats)
    is_shared_out = g.mission.sides[Side.MARINES].seat_count > 1
    if is_shared_out and command.has_commanders_pool(g, Side.MARINES, extras.commanding_seat):
        sheets.tell(form, out, Fact.COMMANDER, extras.commanding_seat, 1)


def _tell_seats(g: state.Game, form: Format, out: Sheet, fact: Fact, side: Side, bits: int) -> None:
    for seat in range(g.mission.sides[side].seat_count):
        sheets.tell(form, out, fact, g.mission.sides[side].first_seat + seat, bits >> seat & 1)


def _write_decision(g: state.Game, form: Format, out: Sheet) -> None:
    frame = g.doing
    sheets.tell(form, out, Fact.TO_ACT, player_to_act(g), 1)
    sheets.tell(form, out, Fact.DECISION, form.decisions[frame.step], 1)
    if frame.step == Step.REACT:
        sheets.draw(g, out, Plane.SUBJECT, frame.square, 1)
        for model in roster.of_side(g, frame.side):
            if model.witness and teams.is_in_hand(g, model):
                sheets.mark_piece(g, form, out, model.slot, Column.WITNESS, 1)
    elif frame.step == Step.FREE_SHOT:
        sheets.mark_piece(g, form, out, frame.piece, Column.WITNESS, 1)
    elif frame.step in (Step.OVERKILL, Step.TEMPLATE, Step.EXTEND_FLAME, Step.HOLD_FIRE):
        sheets.draw(g, out, Plane.SUBJECT, frame.square, 1)
    elif frame.step in (Step.TURN_TO_FACE, Step.TURN_TURRET):
        sheets.tell(form, out, Fact.TOWARDS, frame.facing, 1)
    elif frame.step in (Step.PLACE, Step.SUBSTITUTE):
        _write_conversion(g, form, out)
    elif frame.step in (Step.CHANNEL, Step.PARRY, Step.REROLL, Step.LAST_STAND):
        _write_fight(g, form, roster.extras(g).fight, out)
    elif frame.step in (Step.CHOOSE_CARRIER, Step.WANDER):
        sheets.tell(form, out, Fact.OBJECT_IN_QUESTION, frame.item, 1)
        sheets.tell(
            form, out, Fact.REMAINING, 0, frame.remaining if frame.step == Step.WANDER else 0
        )


def _write_conversion(g: state.Game, form: Format, out: Sheet) -> None:
    sheets.draw(g, out, Plane.SUBJECT, g.conversion.origin, 1)
    sheets.tell(form, out, Fact.REMAINING, 0, g.conversion.remaining)
    sheets.tell(form, out, Fact.VOLUNTARY, 0, int(g.conversion.voluntary))
    if roster.has_extras(g):
        is_placing = g.doing.step == Step.PLACE
        outfit = conversion.hatching(g) if is_placing else g.mission.substitute
        sheets.tell(form, out, Fact.HATCHING, 0, outfit + 1)


def _write_fight(g: state.Game, form: Format, fight: state.Fight, out: Sheet) -> None:
    sheets.mark_piece(g, form, out, fight.attacker, Column.FIGHTS, 1)
    sheets.mark_piece(g, form, out, fight.defender, Column.FIGHTS, 2)
    for face in range(DIE_FACES):
        sheets.tell(form, out, Fact.DICE, face, hands.showing(hands.Hand(fight.attack), face + 1))
        showing = hands.showing(hands.Hand(fight.defence), face + 1)
        sheets.tell(form, out, Fact.DICE, DIE_FACES + face, showing)
    sheets.tell(form, out, Fact.SCORES, 0, fights.attack_score(g, fight))
    sheets.tell(form, out, Fact.SCORES, 1, fights.defence_score(g, fight))


def _write_draft(g: state.Game, form: Format, draft: drafts.Draft, out: Sheet) -> None:
    _write_piece_in_hand(g, form, draft.piece, out)
    sheets.draw(g, out, Plane.CHOSEN, draft.square, 1)
    sheets.tell(form, out, Fact.CHOSEN, 0, draft.length)
    if draft.verb != indices.NO_VERB:
        sheets.tell(form, out, Fact.VERB, draft.verb, 1)
        sheets.tell(form, out, Fact.CARD, draft.card, int(draft.card != drafts.NO_CARD))


def _write_piece_in_hand(g: state.Game, form: Format, slot: int, out: Sheet) -> None:
    if slot != NO_PIECE and g.pieces[slot].serial != 0:
        sheets.mark_piece(g, form, out, slot, Column.IN_HAND, 1)
        sheets.draw(g, out, Plane.IN_HAND, g.pieces[slot].at, 1)
