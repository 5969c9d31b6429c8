"""The table of what pieces can spend their points on. A new deed is one row here."""

from collections.abc import Callable
from typing import Final, NamedTuple

from hulkcore.rules import (
    assault,
    canisters,
    cargo,
    climbing,
    conversion,
    doors,
    engineering,
    explosions,
    flamer,
    handling,
    movement,
    ordnance,
    overwatch,
    powers,
    prone,
    securing,
    shooting,
    signs,
    spawning,
    state,
    supplies,
    tables,
    turrets,
)
from hulkcore.rules.aims import Aim
from hulkcore.rules.armies import (
    commissars,
    covering,
    dances,
    leaps,
    meltas,
    postures,
    screams,
    swordplay,
    warlocks,
    watches,
)
from hulkcore.rules.psychic import casting
from hulkcore.rules.refusals import Verdict
from hulkcore.rules.terms import Action, Kind, Outcome


def _no_roll(g: state.Game, piece: state.Piece, action: Action) -> Outcome:
    return Outcome.SUCCESS


def _certain(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> float:
    return 1.0 if outcome == Outcome.SUCCESS else 0.0


def _anywhere(g: state.Game, profile: tables.Profile, spot: int, action: Action) -> bool:
    return True


class Deed(NamedTuple):
    aim: Aim
    judge: Callable[[state.Game, state.Piece, Action], Verdict]
    """The one test of whether the deed is possible, and of its cost."""
    resolve: Callable[[state.Game, state.Piece, Action, Outcome], None]
    roll: Callable[[state.Game, state.Piece, Action], Outcome] = _no_roll
    odds: Callable[[state.Game, state.Piece, Action, Outcome], float] = _certain
    from_entry: bool = False
    when_laden: bool = False
    # The rest only save time, by ruling out what the judge would refuse.
    fits: Callable[[state.Game, tables.Profile, int, Action], bool] = _anywhere
    """False if it can never be done from that square and facing."""
    needs: int = signs.ALWAYS
    """One of these signs."""
    shuns: int = 0


DEEDS: Final = {
    Kind.MOVE: Deed(
        Aim.ADJACENT,
        movement.judge_step,
        movement.step,
        from_entry=True,
        when_laden=True,
        fits=movement.fits_step,
        shuns=signs.BLOCKED,
    ),
    Kind.TURN: Deed(
        Aim.FACING, movement.judge_turn, movement.turn, when_laden=True, fits=movement.fits_turn
    ),
    Kind.EXIT: Deed(
        Aim.NOTHING, movement.judge_exit, movement.leave, when_laden=True, fits=movement.fits_exit
    ),
    Kind.OPEN_DOOR: Deed(
        Aim.DOOR, doors.judge_opening, doors.open_door, from_entry=True, needs=signs.SHUT
    ),
    Kind.CLOSE_DOOR: Deed(
        Aim.DOOR, doors.judge_closing, doors.close_door, from_entry=True, shuns=signs.SHUT
    ),
    Kind.SHOOT: Deed(
        Aim.IN_ARC,
        shooting.judge,
        shooting.resolve,
        shooting.roll,
        shooting.odds,
        needs=signs.TARGET,
    ),
    Kind.OVERWATCH: Deed(
        Aim.NOTHING, overwatch.judge_setting, overwatch.begin, shuns=signs.WATCHING | signs.JAMMED
    ),
    Kind.CANCEL_OVERWATCH: Deed(
        Aim.NOTHING, overwatch.judge_cancelling, overwatch.cancel, needs=signs.WATCHING
    ),
    Kind.CLEAR_JAM: Deed(
        Aim.NOTHING, overwatch.judge_clearing, overwatch.clear_jam, needs=signs.JAMMED
    ),
    Kind.FLAME: Deed(Aim.IN_ARC, flamer.judge_shot, flamer.shoot),
    Kind.SELF_DESTRUCT: Deed(Aim.NOTHING, flamer.judge_self_destruction, flamer.self_destruct),
    Kind.ASSAULT: Deed(
        Aim.AHEAD,
        assault.judge,
        assault.resolve,
        assault.roll,
        assault.odds,
        from_entry=True,
        needs=signs.TARGET,
    ),
    Kind.BREACH: Deed(
        Aim.NOTHING,
        assault.judge_breach,
        assault.resolve_breach,
        assault.roll_battering,
        assault.battering_odds,
        fits=assault.fits_breach,
    ),
    Kind.CONVERT: Deed(
        Aim.NOTHING,
        conversion.judge_voluntary,
        conversion.convert_voluntarily,
        from_entry=True,
        shuns=signs.HAS_ACTED,
    ),
    Kind.TAKE: Deed(
        Aim.OBJECT, handling.judge_taking, handling.resolve, handling.roll, handling.odds
    ),
    Kind.GIVE: Deed(
        Aim.OBJECT_AND_ADJACENT,
        handling.judge_giving,
        handling.resolve,
        handling.roll,
        handling.odds,
    ),
    Kind.GUARD: Deed(Aim.NOTHING, overwatch.judge_guarding, overwatch.guard),
    Kind.RELOAD: Deed(Aim.NOTHING, supplies.judge_reloading, supplies.reload, when_laden=True),
    Kind.RELOAD_OTHER: Deed(
        Aim.ADJACENT,
        supplies.judge_helping,
        supplies.help_reload,
        when_laden=True,
        needs=signs.OCCUPIED,
    ),
    Kind.SALVO: Deed(
        Aim.SALVO,
        shooting.judge_salvo,
        shooting.resolve,
        shooting.roll,
        shooting.odds,
        needs=signs.TARGET,
    ),
    Kind.DETONATE: Deed(Aim.NOTHING, explosions.judge_detonation, explosions.detonate),
    Kind.BARRIER: Deed(Aim.ANYWHERE, powers.judge_barrier, powers.raise_barrier),
    Kind.STORM: Deed(
        Aim.ANYWHERE,
        powers.judge_storm,
        powers.storm,
        powers.roll_storm,
        powers.storm_odds,
        needs=signs.OCCUPIED,
    ),
    Kind.CHALLENGE: Deed(
        Aim.ANYWHERE, powers.judge_challenge, powers.challenge, needs=signs.OCCUPIED
    ),
    Kind.SPAWN: Deed(
        Aim.ADJACENT, spawning.judge_spawning, spawning.spawn, spawning.roll, spawning.odds
    ),
    Kind.DEPLOY_TURRET: Deed(Aim.ADJACENT, spawning.judge_deploying, spawning.deploy),
    Kind.TURN_TURRET: Deed(Aim.ANY_FACING, turrets.judge_turning, turrets.turn),
    Kind.FIRE_TURRET: Deed(
        Aim.ANYWHERE,
        turrets.judge_firing,
        turrets.fire,
        turrets.roll,
        turrets.odds,
        needs=signs.TARGET,
    ),
    Kind.SCRAMBLE: Deed(Aim.DOOR, engineering.judge_scrambling, engineering.scramble),
    Kind.UNSCRAMBLE: Deed(Aim.DOOR, engineering.judge_unscrambling, engineering.unscramble),
    Kind.DISABLE_DOOR: Deed(Aim.DOOR, engineering.judge_disabling, engineering.disable),
    Kind.SEAL: Deed(Aim.ENTRY, engineering.judge_sealing, engineering.seal),
    Kind.FIRE: Deed(Aim.ORDNANCE, ordnance.judge, ordnance.resolve, ordnance.roll, ordnance.odds),
    Kind.SECURE: Deed(Aim.ANY_ENTRY, securing.judge, engineering.seal, fits=securing.fits),
    Kind.DROP: Deed(Aim.OBJECT_AND_NEAR, cargo.judge_dropping, cargo.drop, when_laden=True),
    Kind.DESTROY_OBJECT: Deed(Aim.OBJECT, cargo.judge_smashing, cargo.smash, when_laden=True),
    Kind.SHOOT_OBJECT: Deed(
        Aim.OBJECT, cargo.judge_shot, cargo.resolve_shot, cargo.roll_shot, cargo.shot_odds
    ),
    Kind.ASSAULT_OBJECT: Deed(
        Aim.OBJECT, cargo.judge_blow, cargo.smash, cargo.roll_blow, assault.battering_odds
    ),
    Kind.CLIMB: Deed(Aim.LINK, climbing.judge_climb, climbing.climb, when_laden=True),
    Kind.JUMP: Deed(Aim.LANDING, climbing.judge_jump, climbing.jump, when_laden=True),
    Kind.STAND: Deed(Aim.ANY_FACING, prone.judge_standing, prone.stand, when_laden=True),
    Kind.ARM: Deed(Aim.OBJECT, canisters.judge_arming, canisters.arm, when_laden=True),
    Kind.CAST: Deed(Aim.NOTHING, casting.judge, casting.resolve),  # in no repertoire: see its offer
    Kind.KNEEL: Deed(Aim.NOTHING, postures.judge_kneeling, postures.kneel),
    Kind.AIM: Deed(Aim.NOTHING, postures.judge_aiming, postures.aim),
    Kind.STANCE: Deed(Aim.NOTHING, postures.judge_stance, postures.take_stance),
    Kind.SHURIKEN_STORM: Deed(Aim.NOTHING, postures.judge_storm, postures.storm),
    Kind.SHOOT_AND_MOVE: Deed(
        Aim.IN_ARC,
        covering.judge,
        covering.resolve,
        shooting.roll,
        shooting.odds,
        needs=signs.TARGET,
    ),
    Kind.EXECUTE: Deed(
        Aim.IN_ARC,
        commissars.judge_execution,
        commissars.execute,
        commissars.roll,
        commissars.odds,
        needs=signs.OCCUPIED,
    ),
    Kind.LEAP: Deed(Aim.LEAP, leaps.judge, leaps.leap, shuns=signs.BLOCKED),
    Kind.DANCE: Deed(Aim.NOTHING, dances.judge, dances.begin),
    Kind.FREE_WEAPON: Deed(Aim.NOTHING, swordplay.judge_freeing, swordplay.free_weapon),
    Kind.MELT: Deed(Aim.IN_ARC, meltas.judge, meltas.fire, shuns=signs.BLOCKED),
    Kind.OVERWATCH_WITH: Deed(Aim.LOAD, watches.judge_loading, watches.load),
    Kind.SHOUT: Deed(Aim.NOTHING, screams.judge_shout, screams.shout),
    Kind.ORDER: Deed(Aim.ORDER, warlocks.judge_order, warlocks.order),
    Kind.PSI_ORDER: Deed(Aim.ORDER, warlocks.judge_order, warlocks.order),
}
