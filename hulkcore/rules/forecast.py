"""The rolls that a rehearsal leaves open, and the chance that they kill.

A roll that can change nothing but whether one piece lives is only counted. That keeps a fire in a
crowd, or a long walk under overwatch, to a single rehearsal.
"""

from typing import Final

from hulkcore.kernels.flat import Array
from hulkcore.kernels.records import Byte, Long, Record, Short
from hulkcore.rules import charts, malfunctions, native, rolls, roster, rubble, snap_fire, state
from hulkcore.rules.armies import marksmanship
from hulkcore.rules.terms import DIE_FACES, NO_PIECE, DoorId, Slot

MOST_WAIVED: Final = 62
"""The bits of `Danger.waived`."""
_BURN_BITS: Final = 8
_MOST_PILES: Final = 127


class Danger(Record):
    """What is left open for one piece."""

    waived: Long  # a bit for each of its volleys that counts only for jams
    point_blank: Long  # a bit for each that it fired from beside the mark
    burns: Long  # a byte counts the rolls that kill it on each score, that for 1 lowest
    volleys: Short  # that it fired on overwatch at the mark
    blasts: Short


class Exposure(Record):
    actor: Slot
    target: Slot
    mark: Slot  # whom the watchers fire at
    door: DoorId  # the closed one that is aimed at
    feature: Short  # or the terrain
    floor: Byte  # how much of the agenda lies beyond the action
    actor_died: bool
    target_died: bool  # or the door, wall or object has been destroyed
    volley_is_split: bool  # then this rehearsal holds only if every volley that counts misses
    volleys_are_played: bool  # die by die, and never counted
    is_blind: bool  # to the end of the game, which might depend on what a dead blip hid
    dangers: Array[Danger]  # by slot
    piles: Array[Byte]  # of rubble, by slot * MOST_WAIVED + volley, if the mission has terrain


def add_burn(danger: Danger, score: int) -> None:
    danger.burns += 1 << _BURN_BITS * (score - 1)


@native.exported
def death_chance(before: state.Game, risks: Exposure) -> float:
    return 1.0 - _survival(before, risks, risks.actor, risks.actor_died)


@native.exported
def kill_chance(before: state.Game, risks: Exposure) -> float:
    return 1.0 - _survival(before, risks, risks.target, risks.target_died)


def _survival(before: state.Game, risks: Exposure, slot: Slot, has_died: bool) -> float:
    if has_died:
        return 0.0
    survival = 1.0 if slot == NO_PIECE else _outlives_rolls(before, risks.dangers[slot])
    if risks.mark != NO_PIECE and (slot == risks.mark or risks.volley_is_split):
        for watcher in roster.by_age(before):
            danger = risks.dangers[watcher.slot]
            if danger.volleys > 0:
                hits = _hit_chance(before, watcher, before.pieces[risks.mark], risks)
                survival *= 1.0 - _outlives_rolls(before, danger) * hits
    return survival


def _outlives_rolls(g: state.Game, danger: Danger) -> float:
    survival = 1.0
    for score in range(1, DIE_FACES + 1):
        for _ in range(danger.burns >> _BURN_BITS * (score - 1) & (1 << _BURN_BITS) - 1):
            survival *= 1.0 - rolls.chance_of_at_least(1, score)
    for _ in range(danger.blasts):
        survival *= 1.0 - rolls.chance_of_at_least(1, g.mission.rules.blast_score)
    return survival


def _hit_chance(g: state.Game, watcher: state.Piece, mark: state.Piece, risks: Exposure) -> float:
    """That one of its volleys kills before its guns fail, worked from the last volley back."""
    danger = risks.dangers[watcher.slot]
    gun = roster.profile(g, watcher).gun
    profile = roster.profile(g, mark)
    dice = gun.dice - int(gun.fires_bullets and profile.bullet_proof)
    needed = marksmanship.eased(g, watcher, mark.slot, charts.score(gun, profile.target_class))
    hit = rolls.chance_of_hits(dice, needed, profile.hits_to_kill)
    blast = rolls.chance_of_at_least(1, malfunctions.score_against(profile.target_class))
    missing_faces = min(needed - 1, DIE_FACES) if dice >= profile.hits_to_kill else DIE_FACES
    passes_jam_die = 1.0 - 1.0 / DIE_FACES if gun.jam_die else 1.0
    barrels = snap_fire.working_barrels(g, watcher)
    volleys = danger.volleys
    if gun.ammo > 0:
        volleys = min(volleys, watcher.ammo)
    chance = 0.0
    while volleys > 0:
        is_worn = dice >= gun.dice and malfunctions.is_worn(g, watcher, volleys)
        one_match = rolls.chance_of_one_match(dice) if gun.jams or is_worn else 0.0
        volleys -= 1
        if volleys < MOST_WAIVED and danger.waived >> volleys & 1 != 0:
            chance *= (1.0 - one_match * DIE_FACES) * passes_jam_die
        else:
            passes = rubble.chance_of_passing(_piles_met(risks, watcher.slot, volleys))
            vain_match = one_match * (missing_faces + (DIE_FACES - missing_faces) * (1.0 - passes))
            chance = hit * passes + (1.0 - hit * passes - vain_match) * passes_jam_die * chance
            if is_worn and volleys < MOST_WAIVED and danger.point_blank >> volleys & 1 != 0:
                chance += vain_match * blast
    survival = 1.0
    for _ in range(barrels):
        survival *= 1.0 - chance
    return 1.0 - survival


def note_piles(risks: Exposure, watcher: Slot, piles: int) -> None:
    """In the way of its next volley."""
    volley = risks.dangers[watcher].volleys
    if piles > 0 and volley < MOST_WAIVED:
        risks.piles[watcher * MOST_WAIVED + volley] = min(piles, _MOST_PILES)


def _piles_met(risks: Exposure, watcher: Slot, volley: int) -> int:
    is_kept = len(risks.piles) > 0 and volley < MOST_WAIVED
    return risks.piles[watcher * MOST_WAIVED + volley] if is_kept else 0
