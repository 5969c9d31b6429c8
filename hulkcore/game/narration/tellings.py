"""The keys and the sentence of each event. A new event is one row here."""

from typing import NamedTuple

from hulkcore.rules.events import Happening


class Telling(NamedTuple):
    keys: str
    text: str
    """Besides the keys it may use `phrases.PHRASES`."""
    type: str = ""
    """Where it is not the happening's own name."""
    optional: str = ""
    """A key that it has only under rules, or with a weapon, which need it."""


_SHOT = "piece target from at dice needed hit overwatch"
_ASSAULT = "piece target from at dice defence_dice score defence_score outcome"

TELLINGS = {
    Happening.TURN_STARTED: Telling("turn", "Turn {turn} begins."),
    Happening.PHASE_STARTED: Telling("side phase", "{phase_name} begins."),
    Happening.TURN_ENDED: Telling("side", "The {side} end their turn."),
    Happening.PASSED: Telling("side", "The {side} pass."),
    Happening.TIMED_OUT: Telling("side", "The {side} have run out of time."),
    Happening.GAME_OVER: Telling("winner reason", "{result} ({reason})."),
    Happening.COMMAND_POINTS_DRAWN: Telling(
        "side drawn", "{pool_name} draw command points.", optional="pool"
    ),
    Happening.COMMAND_POINTS_SPENT: Telling(
        "side piece points", "{piece} uses {points} CP.", optional="pool"
    ),
    Happening.COMMAND_POINTS_SHOWN: Telling(
        "side drawn spent", "{pool_name} had {drawn} CP, and spent {spent}.", optional="pool"
    ),
    Happening.DEPLOYED: Telling(
        "piece unit at facing", "{piece} deploys at {at}, facing {facing}."
    ),
    Happening.BAG_REFILLED: Telling("", "The discarded blips go back into the bag."),
    Happening.BLIP_DRAWN: Telling(
        "side piece unit count", "The {side} draw blip {piece}.", optional="hides"
    ),
    Happening.REINFORCED: Telling("piece entry lurking", "{piece} arrives {where}{verdict}."),
    Happening.STRAGGLER_REMOVED: Telling(
        "piece unit entry count",
        "{piece} {plight} {where}, and is removed{shown}.",
        optional="hides",
    ),
    Happening.MOVED: Telling("piece from entry to", "{piece} moves to {to}."),
    Happening.TURNED: Telling("piece at facing", "{piece} turns {facing}."),
    Happening.FACED: Telling("piece at facing", "{piece} faces {facing}."),
    Happening.EXITED: Telling("piece from", "{piece} leaves the board."),
    Happening.DOOR_OPENED: Telling("piece at", "{piece} opens the door at {at}."),
    Happening.DOOR_CLOSED: Telling("piece at", "{piece} closes the door at {at}."),
    Happening.DOOR_DESTROYED: Telling("piece at", "{culprit} destroys the door at {at}."),
    Happening.SHOT: Telling(
        _SHOT,
        "{piece} shoots at {aim}, needing {needed}: {dice}, {verdict}{rounds}.",
        optional="ammo",
    ),
    Happening.OVERWATCH_SHOT: Telling(
        _SHOT, "{piece} fires on overwatch at {aim}: {dice}, {verdict}{rounds}.", "shot", "ammo"
    ),
    Happening.OVERWATCH_SET: Telling("piece at", "{piece} goes on overwatch."),
    Happening.OVERWATCH_ENDED: Telling("piece at", "{piece} comes off overwatch."),
    Happening.JAMMED: Telling("piece at", "{piece}'s weapon jams."),
    Happening.JAM_CLEARED: Telling("piece at", "{piece} clears the jam."),
    Happening.FLAMED: Telling("piece from at ammo", "{piece} flames {at}; shots left: {ammo}."),
    Happening.SELF_DESTRUCTED: Telling("piece at", "{piece} self-destructs."),
    Happening.FIRE_SPREAD: Telling("squares", "Fire fills {squares}."),
    Happening.FIRE_ROLLED: Telling(
        "piece at dice needed hit", "{piece} is caught in the fire: {dice}, {verdict}."
    ),
    Happening.FIRE_ENDED: Telling("squares", "The fire goes out."),
    Happening.ASSAULT: Telling(
        _ASSAULT,
        "{piece} assaults {aim}: {score} ({dice}) against {defence_score} ({defence_dice}).",
    ),
    Happening.BATTERED: Telling(
        "piece from at dice score needed hit", "{piece} batters at {at}: {tally}, {verdict}."
    ),
    Happening.WALL_BREACHED: Telling("piece at wall", "{piece} breaks through the {wall}."),
    Happening.KILLED: Telling(
        "piece side unit at cause count", "{piece} is killed ({cause}){shown}.", optional="hides"
    ),
    Happening.CONVERTED: Telling(
        "piece at entry count voluntary",
        "{piece} converts {where}: it stands for {contents}.",
        optional="hides",
    ),
    Happening.PLACED: Telling("piece side unit at entry facing", "{piece} appears {where}."),
    Happening.MODELS_LOST: Telling("side count", "Models that cannot be placed are lost: {count}."),
    Happening.OBJECT_HANDLED: Telling(
        "piece object dice handling", "{piece} handles {label}: {dice}, {handling}."
    ),
    Happening.OBJECT_JOLTED: Telling("piece object dice", "The fight shakes {label}: {dice}."),
    Happening.OBJECT_CARRIED: Telling("piece object at", "{piece} carries {label}."),
    Happening.OBJECT_DROPPED: Telling("piece object at", "{piece} drops {label} at {at}."),
    Happening.OBJECT_DAMAGED: Telling("object at", "{label} is damaged."),
    Happening.OBJECT_DESTROYED: Telling("object at", "{label} is destroyed."),
    Happening.OBJECT_WANDERS: Telling(
        "side object at dice", "{label} wanders: {dice}, the {side} move it."
    ),
    Happening.OBJECT_MOVED: Telling("object from to dice", "{label} moves to {to}."),
    Happening.OBJECT_ESCAPED: Telling("piece object", "{piece} takes {label} off the board."),
    Happening.COMMAND_POINTS_ROLLED: Telling("side pool drawn", "{pool_name} roll {drawn} CP."),
    Happening.COMMAND_POINT_GRANTED: Telling(
        "side pool", "The Commander grants 1 CP to squad {pool}."
    ),
    Happening.HANDED_OVER: Telling("side seat next_seat", "{seat} hands the move to {next_seat}."),
    Happening.SEAT_FINISHED: Telling(
        "side seat next_seat", "{seat} has finished, and {next_seat} has the move."
    ),
    Happening.REACTION_COMMITTED: Telling("piece", "{piece} commits to a reaction."),
    Happening.REACTION_WASTED: Telling("piece", "{piece}'s reaction comes too late."),
    Happening.JAM_ROLLED: Telling("piece at dice jam", "{piece} rolls the jam die: {dice}."),
    Happening.BARREL_JAMMED: Telling("piece at jams", "One of {piece}'s guns jams."),
    Happening.OVERKILLED: Telling("piece target from at", "{piece}'s spare hit falls on {aim}."),
    Happening.GUN_EXPLODED: Telling("piece at", "{piece}'s weapon explodes."),
    Happening.RELOADED: Telling(
        "piece target ammo reload", "{piece} reloads {whose} weapon; shots left: {ammo}."
    ),
    Happening.FIRE_STACKED: Telling(
        "piece at ammo markers", "{piece} stacks the fire at {at} to {markers}; shots left: {ammo}."
    ),
    Happening.FIRE_FADED: Telling("squares", "The fire dies down."),
    Happening.OVERPOWERED: Telling(
        _ASSAULT, "{piece} assaults {aim}, whose hands are full, and wins with no roll.", "assault"
    ),
    Happening.GUARD_SET: Telling("piece at", "{piece} goes on guard."),
    Happening.GUARD_ENDED: Telling("piece at", "{piece} is no longer on guard."),
    Happening.FIGHT_ROLLED: Telling(
        "piece target from at dice defence_dice score defence_score",
        "{piece} and {aim} roll {score} ({dice}) against {defence_score} ({defence_dice}).",
    ),
    Happening.PARRIED: Telling(
        "piece die dice", "{piece} parries the {die}, which becomes a {dice}."
    ),
    Happening.REROLLED: Telling("piece die dice", "{piece} rolls the {die} again, for a {dice}."),
    Happening.PSI_SPENT: Telling(
        "piece points psi", "{piece}'s psi points fall by {points}, to {psi}."
    ),
    Happening.INSPIRED: Telling(
        "piece pool points", "{piece} adds {points} to the squad's command points."
    ),
    Happening.TIME_BOUGHT: Telling("piece seconds", "{piece} adds {seconds} seconds to the timer."),
    Happening.BARRIER_RAISED: Telling("piece at", "{piece} raises a barrier at {at}."),
    Happening.BARRIERS_FELL: Telling("squares", "The barriers fall."),
    Happening.STORM: Telling(
        "piece target at dice needed hit", "{piece} calls a storm on {aim}: {dice}, {verdict}."
    ),
    Happening.CHALLENGED: Telling("piece target at", "{piece} challenges {aim}."),
    Happening.TURRET_DEPLOYED: Telling("piece target at", "{piece} deploys {aim} at {at}."),
    Happening.DOOR_SCRAMBLED: Telling("piece at", "{piece} scrambles the door at {at}."),
    Happening.DOOR_UNSCRAMBLED: Telling("piece at", "{piece} unscrambles the door at {at}."),
    Happening.ENTRY_SEALED: Telling("piece entry", "{piece} seals entry area {entry}."),
    Happening.COUNTER_RETURNED: Telling(
        "side hides", "The {side} draw the {hides}, which goes back into the bag."
    ),
    Happening.UNIT_DRAWN: Telling("side piece unit", "The {side} draw a {unit}, {piece}."),
    Happening.SUBSTITUTED: Telling(
        "side count", "The {side} show one {substitute} in place of {count}."
    ),
    Happening.SPAWN_ROLLED: Telling(
        "piece at dice needed hit", "{piece} tries to spawn, needing {needed}: {dice}."
    ),
    Happening.DETONATED: Telling("piece at", "{piece} detonates."),
    Happening.FIRED: Telling(
        "piece weapon from at", "{piece} fires {weapon} at {at}{rounds}.", optional="ammo"
    ),
    Happening.SMOKE_LAID: Telling("squares", "Smoke fills {squares}."),
    Happening.SMOKE_CLEARED: Telling("squares", "The smoke clears from {squares}."),
    Happening.DOOR_BLASTED: Telling(
        "piece at dice needed hit",
        "The door at {at} is caught in a blast: {dice}, {verdict}.",
        "blast_rolled",
    ),
    Happening.BLAST_ROLLED: Telling(
        "piece at dice needed hit", "{piece} is caught in a blast: {dice}, {verdict}."
    ),
    Happening.PROTECTED: Telling("piece target at", "{piece} dies in place of {aim}."),
    Happening.DISARRAY: Telling("side", "The {side} fall into disarray."),
    Happening.OBJECT_ATTACKED: Telling(
        "piece object at cause dice needed hit", "{peril}: {dice}, {verdict}."
    ),
    Happening.AMBUSH_TAKEN: Telling(
        "side", "The {side} take an ambush counter in place of a blip."
    ),
    Happening.AMBUSH_LOST: Telling("side", "The {side} have nowhere to lay their ambush counter."),
    Happening.AMBUSH_ROLLED: Telling(
        "piece at dice needed real", "{piece} is sprung, and is real on {needed}: {dice}."
    ),
    Happening.CLIMBED: Telling("piece from to", "{piece} climbs to {to}."),
    Happening.JUMPED: Telling("piece from to", "{piece} jumps down to {to}."),
    Happening.LEAPT: Telling("piece at", "{piece} jumps into the hole at {at}."),
    Happening.FOOTING_ROLLED: Telling(
        "piece at dice needed falls", "{piece} crosses a pitfall, needing {needed}: {dice}."
    ),
    Happening.COLLISION_ROLLED: Telling(
        "piece target at dice needed survives",
        "{piece} comes down on {aim}, who needs {needed} to live: {dice}.",
    ),
    Happening.FELL: Telling("piece from to", "{piece} falls to {to}."),
    Happening.LANDING_ROLLED: Telling(
        "piece at dice needed upright", "{piece} needs {needed} to land on his feet: {dice}."
    ),
    Happening.KNOCKED_DOWN: Telling("piece at", "{piece} lies prone."),
    Happening.STOOD: Telling("piece at facing", "{piece} gets up, facing {facing}."),
    Happening.DEFLECTION_ROLLED: Telling(
        "piece at dice needed deflected", "{piece}'s shot meets rubble: {dice}, {passage}."
    ),
    Happening.TERRAIN_ROLLED: Telling(
        "kind at dice needed hit", "The {thing} at {at} falls on {needed}: {dice}, {verdict}."
    ),
    Happening.TERRAIN_DESTROYED: Telling(
        "piece kind at squares leaves", "The {thing} at {at} is destroyed."
    ),
    Happening.MELTED: Telling("piece at", "The floor at {at} melts."),
    Happening.COOLED: Telling(
        "squares", "The molten floor cools, and leaves a pitfall on {squares}."
    ),
    Happening.GRENADE_ROLLED: Telling(
        "piece at dice needed falls", "{piece}'s grenade lands on a hole: {dice}, {descent}."
    ),
    Happening.LIFT_CLOSED: Telling("at", "The lift's door at {at} closes."),
    Happening.OBJECT_ARMED: Telling("piece object at", "{piece} arms {label}."),
    Happening.OBJECT_SUNK: Telling("piece object at", "{piece} drops {label} down the air shaft."),
    Happening.RIPOSTED: Telling(
        "piece target dice needed hit",
        "{piece} fires at {aim} after the tie, needing {needed}: {dice}, {verdict}.",
    ),
    Happening.TRUMP_SET: Telling("suit", "The trump is the {suit} suit."),
    Happening.CARD_DRAWN: Telling("side card", "The {side} draw a card."),
    Happening.CARD_DISCARDED: Telling("side card", "The {side} discard {card}."),
    Happening.DECK_SHUFFLED: Telling("", "The discarded cards become the deck."),
    Happening.CAST: Telling("piece side card power at", "{piece} casts {power} at {at}."),
    Happening.CARD_PLAYED: Telling("side piece card use", "{piece} plays {card} {use}."),
    Happening.NULLIFIED: Telling("power at", "{power} is nullified."),
    Happening.SHIELDED: Telling("piece at", "{piece}'s Aura saves him."),
    Happening.CARDS_SHOWN: Telling("side cards", "The {side} are seen to hold {cards}."),
    Happening.MARKER_PLACED: Telling("power squares", "{power} fills {squares}."),
    Happening.MARKER_REMOVED: Telling("power squares why", "{power} {why}."),
    Happening.DECAY_ROLLED: Telling(
        "power at dice needed decays", "{power} at {at} decays on {needed}: {dice}."
    ),
    Happening.DRIFT_ROLLED: Telling(
        "at dice heading", "The Vortex at {at} rolls for drift: {dice}, {heading}."
    ),
    Happening.PSYCHIC_ROLLED: Telling(
        "piece target power at dice needed hit",
        "{power} strikes {aim}, needing {needed}: {dice}, {verdict}.",
    ),
    Happening.MIND_BLASTED: Telling(
        "piece target at dice defence_dice score defence_score hit",
        "{piece} blasts {aim}: {score} ({dice}) against {defence_score} ({defence_dice}).",
    ),
    Happening.TELEPORTED: Telling("piece from to", "{piece} teleports to {to}."),
    Happening.HURLED: Telling("piece from to", "{piece} is thrown to {to}."),
    Happening.FEATURE_HURLED: Telling("piece from to", "The wreckage flies to {to}."),
    Happening.POINTS_CHANGED: Telling("piece ap", "{piece} now has {ap} AP."),
    Happening.FORESIGHT_GAINED: Telling("piece turns", "{piece} sees a little way ahead."),
    Happening.CONTROLLED: Telling("piece target at", "{piece} takes control of {aim}."),
    Happening.KNELT: Telling("piece at", "{piece} goes on one knee."),
    Happening.AIMED: Telling("piece points", "{piece} takes aim, for +{points}."),
    Happening.PUNISHED: Telling(
        "piece target points", "{piece} punishes {aim}, who has {points} AP to answer for."
    ),
    Happening.RALLIED: Telling("piece ap", "{piece} is inspired, and now has {ap} AP."),
    Happening.DOZED: Telling(
        "piece dice needed dozes", "{piece} needs {needed} to keep his mind on the battle: {dice}."
    ),
    Happening.BACKUP_CALLED: Telling(
        "piece dice needed hit", "{piece} calls for back-up, needing {needed}: {dice}."
    ),
    Happening.WITHDRAWN: Telling("piece at", "{piece} falls back, and a new squad comes."),
    Happening.WOUNDED: Telling("piece at wounds", "{piece} is wounded; wounds left: {wounds}."),
    Happening.SAVE_ROLLED: Telling(
        "piece dice needed survives", "{piece}'s armour holds on {needed}: {dice}."
    ),
    Happening.DAMAGE_ROLLED: Telling(
        "piece dice damage", "{piece} rolls for damage: {dice}, {damage}."
    ),
    Happening.REGENERATED: Telling(
        "piece dice needed hit wounds",
        "{piece} regenerates on {needed}: {dice}; wounds left: {wounds}.",
    ),
    Happening.BRED: Telling("side option budget", "The {side} choose {option}."),
    Happening.VAULTED: Telling("piece from to", "{piece} leaps to {to}."),
    Happening.DANCE_BEGUN: Telling("piece", "{piece} begins a death dance."),
    Happening.DANCE_ENDED: Telling("piece", "{piece}'s dance ends."),
    Happening.STANCE_TAKEN: Telling("piece", "{piece} takes a defensive stance."),
    Happening.SOLO_BEGUN: Telling("piece ap", "{piece} performs a solo, with {ap} AP."),
    Happening.WEAPON_ROLLED: Telling("piece dice stuck", "{piece}'s weapon sticks on a 1: {dice}."),
    Happening.WEAPON_FREED: Telling("piece", "{piece} frees the weapon."),
    Happening.STORM_BEGUN: Telling("piece", "{piece} begins a shuriken storm."),
    Happening.PITFALL_ROLLED: Telling(
        "piece at dice needed hit", "The floor at {at} gives way on {needed}: {dice}."
    ),
    Happening.SHOUTED: Telling("piece at", "{piece} gives the war shout."),
    Happening.SCREAMED: Telling("piece target", "{piece}'s scream takes a die from {aim}."),
    Happening.PSI_ROLLED: Telling(
        "piece dice psi", "{piece} rolls {dice} for psi points, and has {psi}."
    ),
    Happening.ORDERED: Telling("piece option", "{piece} gives the {option} order."),
    Happening.FARSEER_ROLLED: Telling(
        "side dice", "The {side} roll for the Farseer's cards: {dice}."
    ),
    Happening.FARSEER_DREW: Telling("side option", "The {side} draw one of the Farseer's cards."),
    Happening.FARSEER_DISCARDED: Telling("side option", "The {side} discard {option}."),
    Happening.FARSEER_SHUFFLED: Telling("side", "The Farseer's discards become the deck."),
    Happening.INVOKED: Telling("side option", "The {side} invoke {option}."),
    Happening.FORETOLD: Telling("side option target", "The Farseer lays {option} on {aim}."),
    Happening.HASTENED: Telling("piece option", "{piece} pays half to {option}."),
    Happening.BONUS_ROLLED: Telling("piece dice", "{piece}'s squad gains {dice} AP."),
    Happening.BONUS_SPENT: Telling(
        "piece points", "{piece} uses {points} of the squad's bonus AP."
    ),
    Happening.SHOT_REROLLED: Telling(
        "piece dice die new_die",
        "{piece} rolls {dice}, and the {die} is rolled again for a {new_die}.",
    ),
    Happening.LOADED: Telling("piece weapon", "{piece} loads {weapon}."),
}
