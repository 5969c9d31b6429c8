"""Which marines are fit for each errand, and who is sent on it."""

from hulkcore.kernels.layout import Square
from hulkcore.rules import objects, roster, squares, state
from hulkcore.rules.terms import NO_DOOR, Bulkhead, Kind, Side
from hulkcore.search.mcts import atlas, errands
from hulkcore.search.mcts.errands import ANYONE, FAR, NO_ERRAND, Briefing, Task


def anyone_can(g: state.Game, kind: Kind) -> bool:
    for marine in roster.of_side(g, Side.MARINES):
        if roster.can(g, marine, kind):
            return True
    return False


def has_gate(g: state.Game, square: Square) -> bool:
    """Whether an open bulkhead there would seal the entry area behind it."""
    door = g.mission.door_at[square]
    is_sealing = door != NO_DOOR and g.mission.door_kinds[door].bulkhead == Bulkhead.SEALING
    return is_sealing and not squares.has_closed_door(g, square)


def sealing_deed(g: state.Game, entry: int) -> Kind:
    """The one with which the marines would shut the entry area."""
    if has_gate(g, g.mission.entries[entry].onto):
        return Kind.CLOSE_DOOR
    must_secure = g.mission.rules.secure_entries and not anyone_can(g, Kind.SEAL)
    return Kind.SECURE if must_secure else Kind.SEAL


def can_seal(g: state.Game, marine: state.Piece, entry: int) -> bool:
    return roster.can(g, marine, sealing_deed(g, entry))


def is_fit(g: state.Game, brief: Briefing, marine: state.Piece, errand: errands.Errand) -> bool:
    if roster.profile(g, marine).machine:
        return False
    if errand.task in (Task.BURN, Task.FLAME_FROM, Task.SMASH):
        return roster.can(g, marine, Kind.FLAME) and (
            marine.ammo > 0 or roster.can(g, marine, Kind.RELOAD)
        )
    if errand.task == Task.SEAL:
        return can_seal(g, marine, errand.subject)
    if errand.task == Task.EXIT and errand.subject != ANYONE:
        return g.items[errand.subject].carrier == marine.slot
    if errand.task == Task.EXIT and brief.duties[marine.slot].is_vital:
        force = g.forces[Side.MARINES]
        return force.piece_count + force.escaped <= brief.leavers
    if errand.task == Task.DELIVER or objects.carries_canister(g, marine):
        return errand.task == Task.DELIVER and objects.carries_canister(g, marine)
    if errand.task == Task.FETCH:
        return roster.can(g, marine, Kind.TAKE)
    return True


def send(g: state.Game, brief: Briefing) -> None:
    """The nearest fit marine takes each errand. Others join in where more are of use."""
    for _ in range(brief.errand_count):
        least = FAR
        runner = 0
        chosen = NO_ERRAND
        for marine in roster.of_side(g, Side.MARINES):
            number = _nearest_errand(g, brief, marine, True)
            effort = errands.points(brief, number, atlas.pose_of(g, marine))
            if number != NO_ERRAND and effort < least:
                least = effort
                runner = marine.slot
                chosen = number
        if chosen != NO_ERRAND:
            brief.duties[runner].errand = chosen
            brief.errands[chosen].runner = runner
    for marine in roster.of_side(g, Side.MARINES):
        duty = brief.duties[marine.slot]
        if duty.errand == NO_ERRAND:
            duty.errand = _nearest_errand(g, brief, marine, False)
        is_leaving = errands.task_of(brief, marine) == Task.EXIT
        if is_leaving and brief.errands[duty.errand].subject != ANYONE:
            duty.is_vital |= objects.is_carrying(g, marine)


def _nearest_errand(g: state.Game, brief: Briefing, marine: state.Piece, is_first: bool) -> int:
    best = NO_ERRAND
    least = FAR
    for number in range(brief.errand_count if brief.duties[marine.slot].errand < 0 else 0):
        errand = brief.errands[number]
        takes_many = errand.task in (Task.BURN, Task.EXIT, Task.BLOCKADE, Task.HUNT, Task.BREACH)
        takes_many |= errand.task in (Task.WRECK, Task.DELIVER)
        is_open = errand.runner < 0 if is_first else takes_many
        effort = errands.points(brief, number, atlas.pose_of(g, marine))
        if is_open and effort < least and is_fit(g, brief, marine, errand):
            best = number
            least = effort
    return best
