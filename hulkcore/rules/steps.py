"""The table of the agenda's steps. A new step is one row here."""

from collections.abc import Callable
from typing import Final, NamedTuple

from hulkcore.rules import (
    aftermaths,
    ambushes,
    arrival,
    assault,
    bursts,
    casualties,
    chutes,
    conversion,
    deployment,
    explosions,
    facing,
    falls,
    fights,
    fire,
    free_shots,
    handling,
    jets,
    last_stand,
    malfunctions,
    melting,
    menu,
    objects,
    ordnance,
    overkill,
    prone,
    psi,
    questions,
    reactions,
    refusals,
    reinforcement,
    retreats,
    ripostes,
    snap_fire,
    splashes,
    state,
    sweeps,
    turns,
    turrets,
    victory,
    wandering,
)
from hulkcore.rules.armies import (
    backup,
    breeding,
    commissars,
    farseer,
    fates,
    meltas,
    punishments,
    ricochets,
    rounds,
    saves,
    screams,
    solos,
    stings,
    swordplay,
    watches,
    withdrawals,
)
from hulkcore.rules.psychic import (
    assail,
    aura,
    blast,
    card_phase,
    casting,
    control,
    force_battles,
    free_deeds,
    hellfire,
    lightning_arc,
    nemesis,
    scan,
    spells,
    unmasking,
    upkeep,
    vortex,
)
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Step


def _offer_nothing(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    pass


def _refuse_all(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    return refusals.refuse(Refusal.WRONG_DECISION)


def _ignore(g: state.Game, frame: state.Frame, action: Action) -> None:
    pass


class Handler(NamedTuple):
    """How a step runs and, if it asks a side, what it offers, accepts and does with the answer."""

    run: Callable[[state.Game, state.Frame], None]
    offer: Callable[[state.Game, state.Frame, menu.Menu], None] = _offer_nothing
    judge: Callable[[state.Game, state.Frame, Action], Verdict] = _refuse_all
    answer: Callable[[state.Game, state.Frame, Action], None] = _ignore


STEPS: Final = {
    Step.DEPLOY: Handler(deployment.run, deployment.offer, deployment.judge, deployment.answer),
    Step.CHOOSE_CARRIER: Handler(
        handling.run_choice, handling.offer_choice, handling.judge_choice, handling.answer_choice
    ),
    Step.START_TURN: Handler(turns.run_start_turn),
    Step.START_SIDE_TURN: Handler(turns.run_start_side_turn),
    Step.REINFORCE: Handler(
        reinforcement.run, reinforcement.offer, reinforcement.judge, reinforcement.answer
    ),
    Step.START_ACTION_PHASE: Handler(turns.run_start_action_phase),
    Step.ACT: Handler(turns.run_act, turns.offer_act, turns.judge_act, turns.answer_act),
    Step.AFTERMATH: Handler(aftermaths.run),
    Step.REACT: Handler(reactions.run, reactions.offer, reactions.judge, reactions.answer),
    Step.FREE_SHOT: Handler(
        free_shots.run,
        free_shots.offer,
        free_shots.judge,
        free_shots.answer,
    ),
    Step.BURN: Handler(fire.run_burn),
    Step.CASUALTIES: Handler(casualties.run),
    Step.JOLT: Handler(objects.run_jolt),
    Step.TURN_TO_FACE: Handler(
        facing.run_defender, facing.offer_defender, facing.judge_defender, facing.answer
    ),
    Step.REVEAL: Handler(conversion.run_reveal),
    Step.PLACE: Handler(
        conversion.run_place,
        conversion.offer_place,
        conversion.judge_place,
        conversion.answer_place,
    ),
    Step.FACE_NEW_MODEL: Handler(
        facing.run_new_model, facing.offer_new_model, facing.judge, facing.answer
    ),
    Step.START_END_PHASE: Handler(turns.run_start_end_phase),
    Step.START_WANDERING: Handler(wandering.run_start),
    Step.WANDER: Handler(wandering.run, wandering.offer, wandering.judge, wandering.answer),
    Step.CLEAN_UP: Handler(turns.run_clean_up),
    Step.FINISH_TURN: Handler(turns.run_finish_turn),
    Step.VICTORY: Handler(victory.run),
    Step.INSPIRE: Handler(
        psi.run_inspiration, psi.offer_inspiration, psi.judge_inspiration, psi.answer_inspiration
    ),
    Step.DEAL_POINTS: Handler(turns.run_deal_points),
    Step.BUY_TIME: Handler(
        questions.ask_next_undecided, psi.offer_purchase, psi.judge_purchase, psi.answer_purchase
    ),
    Step.ARRIVE: Handler(arrival.run, arrival.offer, arrival.judge, arrival.answer),
    Step.SCATTER: Handler(conversion.run_scatter),
    Step.CLOSE_ACTION_PHASE: Handler(turns.run_close_action_phase),
    Step.FIRE_AT_OPENER: Handler(aftermaths.run_fire_at_opener),
    Step.END_SIDE_TURN: Handler(turns.run_end_side_turn),
    Step.COMMITMENTS: Handler(reactions.run_commitments),
    Step.HOLD_FIRE: Handler(
        questions.ask_next_undecided,
        snap_fire.offer_holding,
        snap_fire.judge_holding,
        snap_fire.answer_holding,
    ),
    Step.SNAP_FIRE: Handler(snap_fire.run),
    Step.FRIENDLY_FIRE: Handler(snap_fire.run_friendly_fire),
    Step.OVERKILL: Handler(overkill.run, overkill.offer, overkill.judge, overkill.answer),
    Step.TEMPLATE: Handler(
        bursts.run_template, bursts.offer_template, bursts.judge_template, bursts.answer_template
    ),
    Step.EXTEND_FLAME: Handler(
        bursts.run_extension,
        bursts.offer_extension,
        bursts.judge_extension,
        bursts.answer_extension,
    ),
    Step.TURN_TURRET: Handler(
        turrets.run_choice, turrets.offer_choice, turrets.judge_choice, turrets.answer_choice
    ),
    Step.SCORCH: Handler(fire.run_scorch),
    Step.BLAST: Handler(explosions.run_blast),
    Step.WRECKAGE: Handler(explosions.run_wreckage),
    Step.SPLASH: Handler(splashes.run),
    Step.SWEEP: Handler(sweeps.run),
    Step.MALFUNCTION: Handler(malfunctions.run),
    Step.LAST_STAND: Handler(last_stand.run, last_stand.offer, last_stand.judge, last_stand.answer),
    Step.CHANNEL: Handler(
        fights.run_channel, fights.offer_channel, fights.judge_channel, fights.answer_channel
    ),
    Step.ROLL_FIGHT: Handler(fights.run_roll),
    Step.PARRY: Handler(
        fights.run_second_roll,
        fights.offer_second_roll,
        fights.judge_second_roll,
        fights.answer_second_roll,
    ),
    Step.REROLL: Handler(
        fights.run_second_roll,
        fights.offer_second_roll,
        fights.judge_second_roll,
        fights.answer_second_roll,
    ),
    Step.END_FIGHT: Handler(fights.run_end),
    Step.SUBSTITUTE: Handler(
        conversion.run_substitution,
        conversion.offer_substitution,
        conversion.judge_substitution,
        conversion.answer_substitution,
    ),
    Step.FACE_SPOTTED_MODEL: Handler(
        facing.run_new_model, facing.offer_new_model, facing.judge, facing.answer
    ),
    Step.AMBUSH: Handler(
        ambushes.run_choice, ambushes.offer_choice, ambushes.judge_choice, ambushes.answer_choice
    ),
    Step.LAY_AMBUSH: Handler(
        ambushes.run_laying, ambushes.offer_laying, ambushes.judge_laying, ambushes.answer_laying
    ),
    Step.SPRING: Handler(ambushes.run_spring),
    Step.STUMBLE: Handler(falls.run_stumble),
    Step.FALL: Handler(falls.run_fall),
    Step.DODGE: Handler(falls.run_aside, falls.offer_aside, falls.judge_aside, falls.answer_aside),
    Step.TUMBLE: Handler(falls.run_aside, falls.offer_aside, falls.judge_aside, falls.answer_aside),
    Step.LAND: Handler(falls.run_landing),
    Step.FACE_ANEW: Handler(facing.run_anew, facing.offer_new_model, facing.judge, facing.answer),
    Step.RISE: Handler(
        facing.run_defender, prone.offer_rising, prone.judge_rising, prone.answer_rising
    ),
    Step.RETREAT: Handler(retreats.run, retreats.offer, retreats.judge, retreats.answer),
    Step.CHUTE: Handler(chutes.run),
    Step.MELT: Handler(melting.run),
    Step.LOB: Handler(ordnance.run_lob),
    Step.EXTEND_JET: Handler(jets.run, bursts.offer_extension, jets.judge_extension, jets.answer),
    Step.RIPOSTE: Handler(ripostes.run),
    Step.CHANNEL_AT_DOOR: Handler(
        fights.run_channel, fights.offer_channel, fights.judge_channel, assault.answer_channel
    ),
    Step.BATTER: Handler(assault.run_battering),
    Step.DRAW_CARDS: Handler(card_phase.run),
    Step.DISCARD: Handler(
        card_phase.run_discard, card_phase.offer, card_phase.judge, card_phase.answer
    ),
    Step.AIM: Handler(casting.run_aim),
    Step.PICK_MODEL: Handler(
        casting.run_pick, unmasking.offer_enemies, casting.judge_pick, casting.answer_pick
    ),
    Step.DISPEL: Handler(
        force_battles.run, force_battles.offer, force_battles.judge, force_battles.answer
    ),
    Step.UPHOLD: Handler(
        force_battles.run, force_battles.offer, force_battles.judge, force_battles.answer
    ),
    Step.TAKE_EFFECT: Handler(spells.run),
    Step.END_CAST: Handler(casting.run_end),
    Step.AURA: Handler(aura.run, aura.offer, aura.judge, aura.answer),
    Step.CONTROL: Handler(
        control.run, free_deeds.offer, free_deeds.judge_controlled, free_deeds.answer_controlled
    ),
    Step.SCAN: Handler(scan.run, unmasking.offer_enemies, scan.judge, scan.answer),
    Step.ARC_STRIKE: Handler(lightning_arc.run_strike),
    Step.LEAP: Handler(
        lightning_arc.run_leap, lightning_arc.offer, lightning_arc.judge, lightning_arc.answer
    ),
    Step.INFERNO: Handler(hellfire.run),
    Step.ASSAIL: Handler(assail.run, assail.offer, assail.judge, assail.answer),
    Step.SPRAWL: Handler(assail.run, prone.offer_rising, prone.judge_rising, assail.answer_sprawl),
    Step.HURTLE: Handler(blast.run),
    Step.MIND_BLAST: Handler(nemesis.run),
    Step.FREE_ACTION: Handler(
        free_deeds.run_survivor,
        free_deeds.offer,
        free_deeds.judge_survivor,
        free_deeds.answer_survivor,
    ),
    Step.UPKEEP: Handler(upkeep.run),
    Step.DRIFT: Handler(vortex.run_drift),
    Step.LINGER: Handler(upkeep.run_linger),
    Step.DISPERSE: Handler(upkeep.run_dispersal, upkeep.offer, upkeep.judge, upkeep.answer),
    Step.END_UPKEEP: Handler(upkeep.run_end),
    Step.SAVE: Handler(saves.run),
    Step.RIFT: Handler(saves.run_rift),
    Step.WITHDRAW: Handler(
        withdrawals.run, withdrawals.offer, withdrawals.judge, withdrawals.answer
    ),
    Step.RALLY: Handler(commissars.run_rally),
    Step.PUNISH: Handler(punishments.run),
    Step.STAND_TO: Handler(rounds.run_stand_to),
    Step.BACKUP: Handler(backup.run, backup.offer, backup.judge, backup.answer),
    Step.MUSTER: Handler(
        backup.run_muster, backup.offer_muster, backup.judge_muster, deployment.answer
    ),
    Step.BREED: Handler(breeding.run, breeding.offer, breeding.judge, breeding.answer),
    Step.SOLO: Handler(solos.run, solos.offer, solos.judge, solos.answer),
    Step.SPOILS: Handler(swordplay.run_spoils),
    Step.ENGAGE: Handler(fights.run_engagement),
    Step.POTSHOT: Handler(stings.run_potshot),
    Step.RICOCHET: Handler(ricochets.run, ricochets.offer, ricochets.judge, ricochets.answer),
    Step.PIT: Handler(meltas.run_pit),
    Step.BURST: Handler(watches.run_burst),
    Step.SHOUT: Handler(screams.run_shout),
    Step.CONSULT: Handler(farseer.run_consulting),
    Step.KEEP: Handler(
        farseer.run_keeping, farseer.offer_keeping, farseer.judge_keeping, farseer.answer_keeping
    ),
    Step.FORESEE: Handler(
        fates.run_foreseeing,
        fates.offer_foreseeing,
        fates.judge_foreseeing,
        fates.answer_foreseeing,
    ),
    Step.FORETELL: Handler(
        fates.run_target, fates.offer_target, fates.judge_target, fates.answer_target
    ),
    Step.HASTEN: Handler(
        fates.run_target, fates.offer_haste, fates.judge_haste, fates.answer_haste
    ),
}
