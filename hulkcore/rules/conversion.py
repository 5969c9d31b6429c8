"""Blips turn into models: when their player chooses, or when an enemy sees them."""

from hulkcore.kernels import flat, grid
from hulkcore.kernels.layout import NOT_ADJACENT, NOWHERE, Square
from hulkcore.rules import (
    actions,
    agenda,
    ambushes,
    bag,
    entries,
    ground,
    log,
    menu,
    movement,
    questions,
    refusals,
    roster,
    squares,
    state,
    teams,
    vision,
)
from hulkcore.rules.armies import troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import (
    NO_ENTRY,
    NO_PIECE,
    WHOLE_PRICE,
    Action,
    Crossing,
    Kind,
    Outcome,
    Phase,
    ProfileId,
    Side,
    Step,
)


def judge_voluntary(g: state.Game, blip: state.Piece, action: Action) -> Verdict:
    if blip.acted:
        return refusals.refuse(Refusal.ALREADY_ACTED)
    if blip.lurking and not g.mission.rules.lurkers_may_convert:
        return refusals.refuse(Refusal.LURKING)
    if blip.at == NOWHERE and entries.is_locked_down(g, blip.side, blip.entry):
        return refusals.refuse(Refusal.LOCKED_DOWN)
    return roster.listed_cost(g, blip, Kind.CONVERT)


def convert_voluntarily(g: state.Game, blip: state.Piece, action: Action, outcome: Outcome) -> None:
    _convert(g, blip, True)


def run_scatter(g: state.Game, frame: state.Frame) -> None:
    """A side in disarray has ended its phase. The blips that it had to convert now do so."""
    for blip in roster.of_side(g, frame.side):
        if roster.kit(g, blip).must_convert and judge_voluntary(g, blip, actions.NOTHING) >= 0:
            agenda.repeat(g)
            agenda.push(g, Step.VICTORY)
            _convert(g, blip, True)
            return


def run_reveal(g: state.Game, frame: state.Frame) -> None:
    """One blip at a time, because its models may hide the next."""
    if g.mission.has_ambushes and _springs_an_ambush(g):
        return
    if not vision.is_a_blip_seen(g, Side.MARINES):
        return
    for blip in roster.of_side(g, Side.STEALERS):
        if blip.at == NOWHERE or not roster.is_blip(g, blip):
            continue
        for spotter in roster.of_side(g, Side.MARINES):
            if vision.sees(g, spotter, blip.at):
                if roster.has_extras(g):
                    roster.extras(g).spotter = teams.seat_of(g, spotter)
                agenda.repeat(g)
                force(g, blip)
                return


def force(g: state.Game, blip: state.Piece) -> None:
    agenda.push(g, Step.VICTORY)
    _convert(g, blip, False)


def _springs_an_ambush(g: state.Game) -> bool:
    counter = ambushes.next_exposed(g)
    if counter != NO_PIECE:
        agenda.repeat(g)
        agenda.push(g, Step.VICTORY)
        agenda.push(g, Step.SPRING, piece=counter)
    return counter != NO_PIECE


def _convert(g: state.Game, blip: state.Piece, voluntary: bool) -> None:
    conversion = g.conversion
    counter = bag.counter_of(g, blip)
    log.mention(g, conversion.blip, blip.slot)
    conversion.origin = blip.at
    conversion.entry = blip.entry
    conversion.side = blip.side
    conversion.remaining = counter.count
    conversion.voluntary = voluntary
    conversion.lurking = blip.lurking
    conversion.ap = 0
    if roster.has_extras(g):
        roster.extras(g).hatching = bag.hidden_by(g, blip)
        roster.extras(g).brood = roster.squad_of(g, blip)
    # A blip has no points left when a fire dies down at the very end of its phase.
    is_fresh = voluntary or (blip.ap > 0 and not blip.acted)
    if g.phase == Phase.ACTION and g.turn_of == blip.side and is_fresh:
        conversion.ap = g.mission.profiles[hatching(g)].fresh_ap
    turn_over(g, blip, voluntary)
    if counter.is_plain and len(g.mission.broods) > 0:
        troopers.host(g).budget = WHOLE_PRICE * conversion.remaining
        conversion.remaining = 0
        agenda.push(g, Step.BREED)
    elif counter.is_plain and _may_substitute(g):
        agenda.push(g, Step.SUBSTITUTE)
    else:
        bring_first(g)


def turn_over(g: state.Game, blip: state.Piece, voluntary: bool) -> None:
    log.note(
        g,
        Happening.CONVERTED,
        blip.slot,
        at=blip.at,
        entry=blip.entry,
        amount=bag.counter_of(g, blip).count,
        counter=blip.count,
        flag=voluntary,
    )
    bag.discard(g, blip)
    roster.remove(g, blip)


def hatching(g: state.Game) -> ProfileId:
    if roster.has_extras(g):
        return roster.extras(g).hatching
    return g.mission.profiles[g.conversion.blip.profile].becomes


def owner(g: state.Game) -> int:
    return g.mission.squads[roster.extras(g).brood].seat if g.mission.has_teams else 0


def _may_substitute(g: state.Game) -> bool:
    """Once in a game for each seat. The count has been shown, so the question tells nothing."""
    least = g.mission.rules.substitute_from
    if least == 0 or g.conversion.remaining < least or not _has_model_left(g):
        return False
    return roster.extras(g).substituted_seats >> owner(g) & 1 == 0


def run_substitution(g: state.Game, frame: state.Frame) -> None:
    agenda.ask(g, g.conversion.side, owner(g))


def offer_substitution(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    menu.add(out, actions.plain(Kind.SUBSTITUTE))
    menu.add(out, actions.plain(Kind.PASS))


def judge_substitution(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if actions.kind(action) in (Kind.SUBSTITUTE, Kind.PASS):
        return refusals.FREE
    return refusals.refuse(Refusal.WRONG_DECISION)


def answer_substitution(g: state.Game, frame: state.Frame, action: Action) -> None:
    if questions.is_pass(action):
        questions.note_pass(g)
    else:
        extras = roster.extras(g)
        extras.substituted_seats |= 1 << owner(g)
        extras.hatching = g.mission.substitute
        log.note(g, Happening.SUBSTITUTED, side=g.conversion.side, amount=g.conversion.remaining)
        g.conversion.remaining = 1
        if g.conversion.ap > 0:
            g.conversion.ap = g.mission.profiles[extras.hatching].fresh_ap
    bring_first(g)


def bring_first(g: state.Game) -> None:
    conversion = g.conversion
    if conversion.entry != NO_ENTRY:
        room = g.mission.rules.entry_models - g.entries[conversion.entry].models
        for _ in range(room):
            if _has_model_left(g):
                _bring_model(g, NOWHERE)
    elif _has_model_left(g) and not squares.is_occupied(g, conversion.origin):
        _bring_model(g, conversion.origin)
    agenda.push(g, Step.PLACE)


def _has_model_left(g: state.Game) -> bool:
    in_play = g.forces[g.conversion.side].model_count
    return g.conversion.remaining > 0 and in_play < g.mission.rules.model_limit


def has_room_for_more(g: state.Game) -> bool:
    conversion = g.conversion
    if g.forces[conversion.side].model_count >= g.mission.rules.model_limit:
        return False
    if conversion.entry != NO_ENTRY:
        return g.entries[conversion.entry].models < g.mission.rules.entry_models
    return not squares.is_occupied(g, conversion.origin) or _has_room(g)


def _bring_model(g: state.Game, square: Square) -> None:
    conversion = g.conversion
    squad = roster.extras(g).brood if roster.has_extras(g) else 0
    model = roster.create(g, conversion.side, hatching(g), squad)
    model.ap = 0 if _is_spreading(g) and _is_further_off(g, square) else conversion.ap
    model.ammo = roster.profile(g, model).gun.ammo
    model.lurking = conversion.lurking
    conversion.remaining -= 1
    if square == NOWHERE:
        roster.put_in_entry(g, model, conversion.entry)
    else:
        roster.put(g, model, square)
    log.note(g, Happening.PLACED, model.slot, at=square, entry=model.entry, facing=model.facing)


def run_place(g: state.Game, frame: state.Frame) -> None:
    conversion = g.conversion
    side = conversion.side
    if _has_model_left(g) and _has_room(g):
        if conversion.voluntary:
            agenda.ask(g, side, owner(g))
        else:
            teams.ask_spotter(g, roster.enemy_of(side))
        return
    if conversion.remaining > 0:
        log.note(g, Happening.MODELS_LOST, side=side, amount=conversion.remaining)
    if len(g.mission.broods) > 0:
        if troopers.host(g).budget > 0:
            conversion.remaining = 0
            agenda.push(g, Step.BREED)
            return
        troopers.host(g).first_bred = 0
    by_spotter = g.mission.rules.spotter_faces_models and not conversion.voluntary
    flat.clear(conversion)
    agenda.push(g, Step.FACE_SPOTTED_MODEL if by_spotter else Step.FACE_NEW_MODEL, side=side)


def _has_room(g: state.Game) -> bool:
    if g.conversion.origin == NOWHERE:
        return False
    for square in squares.listed(g.board.adjacent, g.conversion.origin):
        if _judge_square(g, square) >= 0:
            return True
    for square in squares.listed(g.mission.links, g.conversion.origin):
        if _is_through_a_hole(g, square) and _judge_square(g, square) >= 0:
            return True
    for number in range(len(g.board.tiles) if _is_spreading(g) else 0):
        if _is_beside_the_brood(g, Square(number)) and _judge_square(g, Square(number)) >= 0:
            return True
    return False


def _is_spreading(g: state.Game) -> bool:
    """A blip may buy more than fit round it, so they may stand beside one another too."""
    return len(g.mission.broods) > 0 and troopers.host(g).first_bred > 0


def _is_further_off(g: state.Game, square: Square) -> bool:
    """Than a plain blip's models could stand. To get there takes a model's whole turn."""
    if square in (NOWHERE, g.conversion.origin) or _is_through_a_hole(g, square):
        return False
    return grid.direction(g.board, g.conversion.origin, square) == NOT_ADJACENT


def _is_beside_the_brood(g: state.Game, square: Square) -> bool:
    for beside in squares.listed(g.board.adjacent, square):
        is_taken = squares.is_occupied(g, beside)
        if is_taken and squares.occupant(g, beside).serial >= troopers.host(g).first_bred:
            return True
    return False


def _is_through_a_hole(g: state.Game, square: Square) -> bool:
    return ground.hole_between(g, g.conversion.origin, square) != NOWHERE


def offer_place(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    if _is_spreading(g):
        for number in range(len(g.board.tiles)):
            menu.add(out, actions.plain(Kind.PLACE, actions.aimed(number)))
        return
    menu.add_places_beside(g, out, g.conversion.origin)
    for square in squares.listed(g.mission.links, g.conversion.origin):
        menu.add(out, actions.plain(Kind.PLACE, actions.aimed(square)))


def judge_place(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if actions.kind(action) != Kind.PLACE:
        return refusals.refuse(Refusal.WRONG_DECISION)
    square = actions.square(action)
    is_beside = grid.direction(g.board, g.conversion.origin, square) != NOT_ADJACENT
    is_beside = is_beside or (_is_spreading(g) and _is_beside_the_brood(g, square))
    if not is_beside and not _is_through_a_hole(g, square):
        return refusals.refuse(Refusal.NOT_ADJACENT)
    return _judge_square(g, square)


def _judge_square(g: state.Game, square: Square) -> Verdict:
    """Where a section burns as one, models may be put anywhere in the fire that the blip was in."""
    conversion = g.conversion
    by_section = g.mission.rules.fire_crossing == Crossing.WITHIN_SECTION
    origin = conversion.origin if by_section else NOWHERE
    footing = movement.judge_placing(g, origin, square, g.mission.profiles[hatching(g)])
    if footing < 0:
        return footing
    enemy = roster.enemy_of(conversion.side)
    if conversion.voluntary:
        is_barred = vision.is_seen(g, enemy, square)
    else:
        is_barred = g.mission.rules.earlier_sight_bars_placing and vision.was_seen(g, enemy, square)
    return refusals.refuse(Refusal.IN_SIGHT) if is_barred else refusals.FREE


def answer_place(g: state.Game, frame: state.Frame, action: Action) -> None:
    _bring_model(g, actions.square(action))
    agenda.repeat(g)
