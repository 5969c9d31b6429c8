"""Score a marine's moves: each pose that he can walk to, with each way of ending there."""

from typing import Final

from hulkcore.kernels import arcs, grid, sight
from hulkcore.kernels.layout import FACINGS, NOWHERE, Square
from hulkcore.rules import (
    actions,
    command,
    doors,
    entries,
    objects,
    overwatch,
    roster,
    squares,
    state,
)
from hulkcore.rules.terms import (
    DIE_FACES,
    NEVER,
    NO_PIECE,
    Action,
    DoorState,
    EntryId,
    Kind,
    ObjectId,
    Side,
    Spread,
)
from hulkcore.search.mcts import atlas, briefing, errands, gaze, moves, paying, threats, walks
from hulkcore.search.mcts.errands import NO_ERRAND, Plan, Task
from hulkcore.search.mcts.minds import Mind
from hulkcore.search.mcts.moves import NO_ACTION
from hulkcore.search.mcts.weights import ONE

_POINTS_IN_A_MOVE: Final = 3
"""Command points; more only if they would finish an errand."""
_RESERVED_POINTS: Final = 2
_ERRAND_DONE: Final = 8000
_SCRUPLE: Final = 5
"""A flamer waits some turns for a brother to get clear, if the fire would not end the game."""
_CHORE_DONE: Final = 2000
_MOST_FLAME_TARGETS: Final = 32
_LAST_STRETCH: Final = 4
_WORTH_A_WATCH: Final = 9


def explore(g: state.Game, mind: Mind, marine: state.Piece) -> None:
    gaze.for_a_marine(g, mind, marine.slot)
    walks.explore(g, mind, marine, _budget(g, mind, marine))


def _budget(g: state.Game, mind: Mind, marine: state.Piece) -> int:
    spare = command.left(g, marine)
    errand = mind.brief.duties[marine.slot].errand
    to_go = errands.points(mind.brief, errand, atlas.pose_of(g, marine))
    is_runner = errands.task_of(mind.brief, marine) not in (Task.ESCORT, Task.POST, Task.HUNT)
    if is_runner and to_go <= marine.ap + spare + _LAST_STRETCH:
        return marine.ap + spare
    return marine.ap + min(spare, _POINTS_IN_A_MOVE)


def list_moves(g: state.Game, mind: Mind, marine: state.Piece, out: moves.Options) -> None:
    budget = _budget(g, mind, marine)
    explore(g, mind, marine)
    threats.assess(g, mind, marine, budget)
    if marine.at == NOWHERE:
        moves.offer(out, moves.make(marine.slot, atlas.NO_POSE, NO_ACTION), moves.WORST)
    for index in range(mind.walked_count):
        _offer_endings(g, mind, marine, mind.walked[index], budget, out)
    if marine.at != NOWHERE:
        _offer_chores(g, mind, marine, out)


def _offer_endings(
    g: state.Game, mind: Mind, marine: state.Piece, where: int, budget: int, out: moves.Options
) -> None:
    weights = mind.brief.weights
    cost = mind.footprints[where].cost
    peril = mind.perils[where]
    place = _worth_of_place(g, mind, marine, where)
    life = threats.life(g, mind, marine)
    flanks = _flanks(mind, where)
    stance = _stance(g, mind, marine, where, peril.bare) if cost == 0 else peril.bare
    standing = place - _risk(mind, life, flanks + stance) - _price(g, mind, marine, cost)
    if cost == 0 and marine.overwatch:
        standing += _readiness(g, mind, where)
    moves.offer(out, moves.make(marine.slot, where, NO_ACTION), standing)
    if objects.has_hands_full(g, marine):
        _offer_errand(g, mind, marine, where, budget, standing, out)
        return
    if briefing.can(g, marine, Kind.SHOOT) and _is_loaded(g, marine):
        _offer_gunnery(g, mind, marine, where, budget, place, out)
    elif marine.ammo > 0 and briefing.can(g, marine, Kind.FLAME):
        _offer_flames(g, mind, marine, where, budget, place, out)
    if peril.bare > 0:
        guard = roster.listed_cost(g, marine, Kind.GUARD)
        if guard != NEVER and cost + guard <= budget:
            score = place - _risk(mind, life, flanks + (peril.bare * weights.guarded >> 10))
            _offer(marine, where, Kind.GUARD, score - _price(g, mind, marine, cost + guard), out)
        ahead = atlas.ahead(g, where)
        if cost < budget and ahead != NOWHERE and _can_shut(g, mind, ahead):
            score = place - _risk(mind, life, flanks + (peril.bare * weights.closed_door >> 10))
            score -= _price(g, mind, marine, cost + 1)
            _offer(marine, where, Kind.CLOSE_DOOR, score, out, ahead)
    _offer_errand(g, mind, marine, where, budget, standing, out)


def _offer(
    marine: state.Piece, where: int, kind: Kind, score: int, out: moves.Options, place: int = 0
) -> None:
    deed = actions.by(marine.slot, kind, actions.aimed(place))
    moves.offer(out, moves.make(marine.slot, where, deed), score)


def _is_loaded(g: state.Game, marine: state.Piece) -> bool:
    return not marine.jammed and (marine.ammo > 0 or roster.profile(g, marine).gun.ammo == 0)


def _can_shut(g: state.Game, mind: Mind, doorway: Square) -> bool:
    is_open = doors.is_in_state(g, doorway, DoorState.OPEN) and not squares.is_occupied(g, doorway)
    return is_open and not briefing.has_gate(g, doorway)


def _stance(g: state.Game, mind: Mind, marine: state.Piece, where: int, blows: int) -> int:
    if marine.overwatch:
        return mind.perils[where].watched
    return blows * mind.brief.weights.guarded >> 10 if overwatch.is_on_guard(g, marine) else blows


def _flanks(mind: Mind, where: int) -> int:
    blows = 0
    for quarters in range(1, FACINGS):
        blows += mind.perils[atlas.pose(atlas.square_of(where), where + quarters)].bare
    return blows * mind.brief.weights.flank >> 10


def _risk(mind: Mind, life: int, blows: int) -> int:
    return 0 if blows <= 0 else int(life * blows / (blows + mind.brief.weights.saturation))


def _readiness(g: state.Game, mind: Mind, where: int) -> int:
    weights = mind.brief.weights
    if mind.foe_count == 0:
        return 0
    known = mind.brief.atlas
    foe = atlas.whereabouts(g, g.pieces[mind.foes[0]])
    is_far = atlas.steps(known, foe, atlas.square_of(where)) > _WORTH_A_WATCH
    if is_far and g.mission.rules.overwatch_hits_friends:
        return 0  # it would only bar his brothers' way
    ahead = atlas.ahead(g, where)
    each = weights.lane_watch
    if ahead != NOWHERE and atlas.steps(known, foe, ahead) < atlas.steps(
        known, foe, atlas.square_of(where)
    ):
        each += weights.vigilance
    return weights.readiness + each * known.lanes[where]


def _price(g: state.Game, mind: Mind, marine: state.Piece, cost: int) -> int:
    """Command points get cheaper with each round, but the last are kept for reactions."""
    weights = mind.brief.weights
    extra = cost - marine.ap
    if extra <= 0:
        return cost
    each = weights.early_point
    if mind.intent.round > 0:
        each = weights.middle_point if mind.intent.round == 1 else weights.late_point
    price = cost + extra * each
    if (
        mind.intent.pack > 0
        and g.mission.rules.reactions
        and not g.mission.rules.command_points_lapse
    ):
        price += weights.reserve * min(
            max(extra + _RESERVED_POINTS - command.left(g, marine), 0), extra
        )
    return price


def _worth_of_place(g: state.Game, mind: Mind, marine: state.Piece, where: int) -> int:
    brief = mind.brief
    weights = brief.weights
    square = atlas.square_of(where)
    errand = brief.duties[marine.slot].errand
    task = errands.task_of(brief, marine)
    pace = weights.runner_pace
    worth = 0
    if task == Task.ESCORT:
        pace = weights.escort_pace
        runner = g.pieces[brief.errands[errand].runner]
        if runner.serial != 0 and runner.at != NOWHERE:
            gap = atlas.steps(brief.atlas, runner.at, square)
            worth -= weights.cohesion * max(gap * ONE - weights.leash, 0) >> 10
            worth -= weights.obstruction * int(brief.on_route[square] and gap <= _LAST_STRETCH)
    elif task == Task.POST:
        pace = weights.post_pace
    elif task == Task.HUNT:
        pace = weights.hunter_pace
    worth -= pace * errands.points(brief, errand, where)
    worth -= weights.masking * gaze.watchers(mind, square)
    ground = mind.ground[square]
    if ground.shielded == mind.walk:
        worth += min(ground.shield, weights.vital_life) * weights.shield >> 10
    return worth


def _sees(g: state.Game, marine: state.Piece, where: int, square: Square) -> bool:
    origin = atlas.square_of(where)
    facing = atlas.facing_of(where)
    if not sight.sees(g.board, g.floor, origin, facing, square, marine.at):
        return False
    is_in_range = grid.distance(g.board, origin, square) <= roster.profile(g, marine).gun.range
    return is_in_range and arcs.in_arc(g.board, origin, facing, square)


def _target(g: state.Game, mind: Mind, marine: state.Piece, where: int) -> Square:
    """A blip counts, since it will have been revealed."""
    for index in range(mind.foe_count):
        square = g.pieces[mind.foes[index]].at
        if square != NOWHERE and _sees(g, marine, where, square):
            return square
    return NOWHERE


def _expected_kills(g: state.Game, marine: state.Piece, run: int, shots: int, most: int) -> int:
    """In thousandths. Sustained fire makes a kill likelier with each miss."""
    gun = roster.profile(g, marine).gun
    standing = 1.0
    spare = 0.0
    for shot in range(shots):
        needed = max(gun.needed - run - shot, gun.sustained_floor)
        miss = 1.0
        for _ in range(gun.dice):
            miss *= (needed - 1) / DIE_FACES
        spare += 1.0 - standing
        standing *= miss
    return int(ONE * min(1.0 - standing + 0.4 * spare, 1.0 * most))


def _offer_gunnery(
    g: state.Game,
    mind: Mind,
    marine: state.Piece,
    where: int,
    budget: int,
    place: int,
    out: moves.Options,
) -> None:
    """So many shots, with or without overwatch after them. The move holds only the first deed."""
    weights = mind.brief.weights
    footprint = mind.footprints[where]
    cost = footprint.cost
    peril = mind.perils[where]
    life = threats.life(g, mind, marine)
    flanks = _flanks(mind, where)
    watch = roster.listed_cost(g, marine, Kind.OVERWATCH)
    target = _target(g, mind, marine, where)
    each = max(roster.listed_cost(g, marine, Kind.SHOOT), 1)
    has_stepped = cost > 0 and atlas.square_of(footprint.earlier) != atlas.square_of(where)
    gun = roster.profile(g, marine).gun
    is_free = cost > 0 and (gun.fires_on_the_move if has_stepped else gun.fires_on_the_turn)
    run = marine.run_shots if cost == 0 else 0
    best = moves.WORST
    for shots in range((budget - cost) // each + 1 if target != NOWHERE else 1):
        kills = 0
        if target != NOWHERE:
            kills = _expected_kills(g, marine, run, shots + int(is_free), max(peril.queue, 1))
        cleared = peril.in_lane * kills * weights.lane_clearing // max(peril.queue, 1) >> 20
        left = max(peril.bare - cleared, 0)
        spent = cost + shots * each
        worth = place + (weights.kill * kills >> 10)
        score = moves.WORST
        if kills > 0:
            score = worth - _risk(mind, life, flanks + left) - _price(g, mind, marine, spent)
        is_watching = spent == 0 and marine.overwatch
        if watch != NEVER and spent + watch <= budget and not is_watching:
            risk = _risk(mind, life, flanks + left * peril.watched // max(peril.bare, 1))
            watching = (
                worth + _readiness(g, mind, where) - risk - _price(g, mind, marine, spent + watch)
            )
            if shots == 0:
                _offer(marine, where, Kind.OVERWATCH, watching, out)
            else:
                score = max(score, watching)
        if shots == 0 and kills > 0:
            moves.offer(out, moves.make(marine.slot, where, NO_ACTION), score)
        elif shots > 0:
            best = max(best, score)
    if best > moves.WORST:
        _offer(
            marine, where, Kind.SHOOT, best + weights.standing_shot * int(cost == 0), out, target
        )


def may_flame(g: state.Game, mind: Mind, origin: Square, square: Square) -> bool:
    """Whether the fire would not lose the game."""
    brief = mind.brief
    if g.mission.areas_at[origin] & brief.forbidden_flamers != 0:
        return False
    for other in squares.listed(g.board.sections, squares.section(g, square)):
        if g.mission.areas_at[other] & brief.forbidden_fires != 0:
            return False
    return True


def has_fuel_to_spare(g: state.Game, mind: Mind, marine: state.Piece) -> bool:
    has_reload = roster.has_extras(g) and roster.kit(g, marine).reloads > 0
    return marine.ammo > mind.brief.fuel_needed or has_reload


def _is_flammable(g: state.Game, marine: state.Piece, where: int, square: Square) -> bool:
    is_own = squares.section(g, square) == squares.section(g, atlas.square_of(where))
    if is_own and roster.profile(g, marine).gun.spread == Spread.SECTION:
        return False
    return not squares.has_closed_door(g, square) and _sees(g, marine, where, square)


def _offer_flames(
    g: state.Game,
    mind: Mind,
    marine: state.Piece,
    where: int,
    budget: int,
    place: int,
    out: moves.Options,
) -> None:
    weights = mind.brief.weights
    spent = mind.footprints[where].cost + roster.listed_cost(g, marine, Kind.FLAME)
    if spent > budget or mind.foe_count == 0 or not has_fuel_to_spare(g, mind, marine):
        return
    origin = atlas.square_of(where)
    fills_sections = roster.profile(g, marine).gun.spread == Spread.SECTION
    price = _price(g, mind, marine, spent) + weights.fuel
    peril = mind.perils[where]
    last = -1
    for number in range(min(squares.count_listed(g.board.arcs, where), _MOST_FLAME_TARGETS)):
        square = squares.nth_listed(g.board.arcs, where, number)
        section = squares.section(g, square)
        if (fills_sections and section == last) or squares.is_burning(g, square):
            continue
        if not _is_flammable(g, marine, where, square) or not may_flame(g, mind, origin, square):
            continue
        last = section
        worth = worth_of_fire(g, mind, marine, square)
        hazard = mind.hazards[section]
        if hazard.stamp == mind.walk:
            worth += min(hazard.worth, weights.vital_life) * weights.flame_block >> 10
        blows = _flanks(mind, where) + (peril.bare * weights.behind_fire >> 10)
        worth -= _risk(mind, threats.life(g, mind, marine), blows)
        worth -= weights.flame_delay * int(mind.brief.on_route[square])
        _offer(marine, where, Kind.FLAME, place + worth - price, out, square)


def worth_of_fire(g: state.Game, mind: Mind, marine: state.Piece, square: Square) -> int:
    """Of those that it would burn, both friend and foe."""
    fills_sections = roster.profile(g, marine).gun.spread == Spread.SECTION
    worth = 0
    for other in squares.listed(g.board.sections, squares.section(g, square)):
        is_reached = fills_sections or grid.distance(g.board, square, other) <= 1
        if not is_reached or not squares.is_occupied(g, other) or other == marine.at:
            continue
        victim = squares.occupant(g, other)
        if victim.side == Side.MARINES:
            worth -= mind.brief.weights.vital_life
        elif not roster.profile(g, victim).fire_proof and (fills_sections or other == square):
            worth += mind.brief.weights.flame_kill * (1 + int(roster.is_blip(g, victim)))
    return worth


def _offer_errand(
    g: state.Game,
    mind: Mind,
    marine: state.Piece,
    where: int,
    budget: int,
    standing: int,
    out: moves.Options,
) -> None:
    number = mind.brief.duties[marine.slot].errand
    if number == NO_ERRAND:
        return
    deed = _errand_deed(g, marine, where, mind.brief.errands[number])
    if deed == NO_ACTION:
        return
    fills_sections = roster.profile(g, marine).gun.spread == Spread.SECTION
    if actions.kind(deed) == Kind.FLAME and fills_sections and mind.brief.has_more_to_do:
        harm = min(worth_of_fire(g, mind, marine, actions.square(deed)), 0)
        standing += _SCRUPLE * harm * threats.care(g, mind, marine) >> 10
    cost = roster.listed_cost(g, marine, actions.kind(deed))
    if cost != NEVER and mind.footprints[where].cost + cost <= budget:
        moves.offer(out, moves.make(marine.slot, where, deed), standing + _ERRAND_DONE)


def _errand_deed(g: state.Game, marine: state.Piece, where: int, errand: errands.Errand) -> Action:
    square = atlas.square_of(where)
    task = errand.task
    if task == Task.EXIT and g.mission.exit_at[square]:
        return actions.by(marine.slot, Kind.EXIT)
    if task in (Task.BURN, Task.FLAME_FROM, Task.SMASH) and briefing.can(g, marine, Kind.FLAME):
        return _errand_flame(g, marine, where, errand)
    if task == Task.BREACH and g.mission.wall_at[where] == errand.subject:
        return actions.by(marine.slot, Kind.BREACH)
    if task == Task.SEAL and not entries.is_sealed(g, EntryId(errand.subject)):
        onto = g.mission.entries[errand.subject].onto
        if not briefing.has_gate(g, onto):
            seal = actions.by(marine.slot, Kind.SEAL, actions.aimed(errand.subject))
            return seal if square == onto else NO_ACTION
        if atlas.ahead(g, where) == onto and not squares.is_occupied(g, onto):
            return actions.by(marine.slot, Kind.CLOSE_DOOR, actions.aimed(onto))
    if task == Task.FETCH and g.items[errand.subject].carrier == NO_PIECE:
        lying = g.items[errand.subject].at
        is_in_reach = lying == atlas.ahead(g, where) and not g.mission.rules.bulky_objects
        if lying != NOWHERE and (lying == square or is_in_reach):
            return actions.by(marine.slot, Kind.TAKE, actions.aimed(detail=errand.subject))
    return NO_ACTION


def _errand_flame(g: state.Game, marine: state.Piece, where: int, errand: errands.Errand) -> Action:
    origin = atlas.square_of(where)
    if errand.task == Task.FLAME_FROM:
        if (g.mission.areas_at[origin] & ~g.flamed_from_areas) >> errand.subject & 1 == 0:
            return NO_ACTION
    elif errand.task == Task.BURN and g.burned_areas >> errand.subject & 1 != 0:
        return NO_ACTION
    for square in squares.listed(g.board.arcs, where):
        is_wanted = errand.task == Task.FLAME_FROM
        if errand.task == Task.BURN:
            is_wanted = _would_burn(g, marine, square, errand.subject)
        elif errand.task == Task.SMASH:
            is_wanted = _would_reach(
                g, marine, square, objects.whereabouts(g, ObjectId(errand.subject))
            )
        if is_wanted and marine.ammo > 0 and _is_flammable(g, marine, where, square):
            return actions.by(marine.slot, Kind.FLAME, actions.aimed(square))
    return NO_ACTION


def _would_burn(g: state.Game, marine: state.Piece, square: Square, area: int) -> bool:
    if g.mission.areas_at[square] >> area & 1 != 0:
        return True
    return _would_reach(g, marine, square, squares.nth_listed(g.mission.areas, area, 0))


def _would_reach(g: state.Game, marine: state.Piece, aim: Square, square: Square) -> bool:
    if square == NOWHERE or roster.profile(g, marine).gun.spread != Spread.SECTION:
        return aim == square
    return squares.section(g, aim) == squares.section(g, square)


def _offer_chores(g: state.Game, mind: Mind, marine: state.Piece, out: moves.Options) -> None:
    """What he can do where he stands, and the rules allow now."""
    where = atlas.pose_of(g, marine)
    best = out.best[0].score
    if marine.jammed:
        _offer_if_legal(g, marine, actions.by(marine.slot, Kind.CLEAR_JAM), best + 1, out)
    if marine.ammo == 0 and briefing.can(g, marine, Kind.RELOAD):
        _offer_if_legal(g, marine, actions.by(marine.slot, Kind.RELOAD), best + 1, out)
    if _blocks_the_exit(g, mind, marine):
        _offer_if_legal(g, marine, actions.by(marine.slot, Kind.EXIT), best + 1, out)
    for item in range(len(g.items)):
        if mind.brief.doomed_items >> item & 1 != 0:
            smash = actions.by(marine.slot, Kind.DESTROY_OBJECT, actions.aimed(detail=item))
            _offer_if_legal(g, marine, smash, best + _ERRAND_DONE, out)
        if g.items[item].carrier == NO_PIECE and objects.is_fragile(g, ObjectId(item)):
            take = actions.by(marine.slot, Kind.TAKE, actions.aimed(detail=item))
            if mind.brief.plan == Plan.CARRY:
                _offer_if_legal(g, marine, take, best + _CHORE_DONE, out)
    ahead = atlas.ahead(g, where)
    if ahead == NOWHERE:
        return
    assault = actions.by(marine.slot, Kind.ASSAULT, actions.aimed(ahead))
    if squares.is_occupied(g, ahead):
        melee = roster.profile(g, marine).melee
        is_a_match = melee.dice + melee.bonus > 2 and not briefing.can(g, marine, Kind.SHOOT)
        brawl = mind.brief.weights.brawl
        _offer_if_legal(g, marine, assault, best + (brawl if is_a_match else -brawl), out)
    elif squares.has_closed_door(g, ahead) and _has_freed_his_hands(g, marine):
        opening = actions.by(marine.slot, Kind.OPEN_DOOR, actions.aimed(ahead))
        _offer_if_legal(g, marine, opening, out.best[0].score + 1, out)
    elif squares.has_closed_door(g, ahead) and _leads_on(g, mind, marine, ahead):
        if objects.has_hands_full(g, marine):
            _put_down(g, marine, best + 1, out)
        elif walks.opening_cost(g, marine, ahead) == NEVER:
            _offer_if_legal(g, marine, assault, best + 1, out)
        elif marine.ap > 0 and mind.perils[where].bare == 0:
            opening = actions.by(marine.slot, Kind.OPEN_DOOR, actions.aimed(ahead))
            _offer_if_legal(g, marine, opening, best + 1, out)


def _blocks_the_exit(g: state.Game, mind: Mind, marine: state.Piece) -> bool:
    is_spare = errands.task_of(mind.brief, marine) == Task.ESCORT
    is_spare = is_spare and not mind.brief.duties[marine.slot].is_vital
    return is_spare and g.mission.exit_at[marine.at] and mind.brief.on_route[marine.at]


def _has_freed_his_hands(g: state.Game, marine: state.Piece) -> bool:
    for item in range(len(g.items) if g.mission.rules.bulky_objects else 0):
        if g.items[item].carrier == NO_PIECE and g.items[item].at == marine.at:
            return True
    return False


def _leads_on(g: state.Game, mind: Mind, marine: state.Piece, square: Square) -> bool:
    errand = mind.brief.duties[marine.slot].errand
    here = errands.points(mind.brief, errand, atlas.pose_of(g, marine))
    if here == 0:
        return errands.task_of(mind.brief, marine) == Task.BURN
    return errands.points(mind.brief, errand, atlas.pose(square, marine.facing)) < here


def _put_down(g: state.Game, marine: state.Piece, score: int, out: moves.Options) -> None:
    for item in range(len(g.items)):
        drop = actions.by(marine.slot, Kind.DROP, actions.aimed(marine.at, item))
        _offer_if_legal(g, marine, drop, score, out)


def _offer_if_legal(
    g: state.Game, marine: state.Piece, deed: Action, score: int, out: moves.Options
) -> None:
    if paying.legal_form(g, deed) != NO_ACTION:
        moves.offer(out, moves.make(marine.slot, atlas.pose_of(g, marine), deed), score)
