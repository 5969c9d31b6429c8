"""The invariants of the turn, and of each side's tallies, command points and seats."""

from hulkcore.content import document
from hulkcore.content.scenario import Scenario
from hulkcore.game.invariants.checks import Checks
from hulkcore.rules import command, roster, state
from hulkcore.rules.terms import Phase, Side

_LARGEST_TALLY = 1 << 30


def counters(scenario: Scenario, g: state.Game, pieces: list[state.Piece]) -> Checks:
    starting = document.starting_pieces(scenario.mission)
    yield 0 <= g.turn <= scenario.options["max_turns"], "the turn is out of range"
    yield (g.turn == 0) == (g.phase == Phase.SETUP), "the turn does not fit the phase"
    yield g.turn_of != Side.NONE, "it is nobody's turn"
    yield len(starting) <= g.last_serial < _LARGEST_TALLY, "the last serial is out of range"
    yield g.over or not g.turn_over, "the turn is over but the game is not"
    yield g.over or g.winner == Side.NONE, "a live game has a winner"
    bonuses = {0, *(profile.command_bonus for profile in g.mission.profiles)}
    bonuses |= {bonus - 1 for bonus in bonuses if g.mission.has_commissars}
    for number, (force, side) in enumerate(zip(g.forces, g.mission.sides, strict=True)):
        bonus = command.bonus(g, Side(number))
        is_drawn_well = bonus in bonuses and force.drawn <= side.command_points + bonus
        yield is_drawn_well and 0 <= force.spent <= force.drawn, "command points are wrong"
        tallies = force.losses, force.escaped, force.leaders
        yield all(0 <= tally < _LARGEST_TALLY for tally in tallies), "a tally is out of range"
    leaders = [piece.side for piece in pieces if roster.profile(g, piece).leads]
    for number, force in enumerate(g.forces):
        yield force.leaders >= leaders.count(Side(number)), "a leader is not counted"


def pools(g: state.Game) -> Checks:
    commanding = roster.extras(g).commanding_seat
    for pool, squad in zip(g.pools, g.mission.squads, strict=False):
        highest = g.mission.sides[squad.side].command_points + pool.bonus
        is_drawn_well = g.over or pool.drawn <= (highest if pool.rolled else 0)
        is_spent_well = 0 <= pool.spent <= pool.drawn and pool.bonus >= 0
        is_dry = pool.spent == pool.drawn or not pool.run_dry
        yield is_drawn_well and is_spent_well and is_dry, "a squad's command points are wrong"
        is_a_teammates = squad.side == Side.MARINES and squad.seat != commanding
        yield 0 <= pool.grants_spent <= pool.granted, "a squad's grants are wrong"
        yield is_a_teammates or not pool.granted, "the Commander's own seat has a grant"
    granted = sum(pool.granted for pool in g.pools)
    yield granted <= g.forces[Side.MARINES].spent, "points were granted that nobody had"


def seats(g: state.Game) -> Checks:
    extras, sides = roster.extras(g), g.mission.sides
    stealers = sides[Side.STEALERS]
    yield 0 <= extras.seat_in_hand < max(side.seat_count for side in sides), "no such seat moves"
    yield 0 <= extras.commanding_seat < sides[Side.MARINES].seat_count, "no such seat commands"
    yield 0 <= extras.spotter < sides[Side.MARINES].seat_count, "no such seat has seen a blip"
    yield 0 <= extras.blips_dealt < stealers.seat_count, "no such seat has the next blip"
    yield extras.hand_overs >= 0 and extras.seconds_bought >= 0, "a tally is out of range"
    if g.conversion.blip.serial:
        yield 0 <= extras.brood - stealers.first_squad < stealers.seat_count, "no seat converts"
        yield not g.mission.profiles[extras.hatching].is_blip, "a blip converts into a blip"
