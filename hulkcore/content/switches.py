"""The keys of a rule set's `[rules]`. A default is the first edition's."""

from typing import NamedTuple

from hulkcore.content import keys, limits
from hulkcore.rules.terms import Crossing

Value = int | bool | str


class Switch(NamedTuple):
    default: Value
    text: str
    low: int = 0
    high: int = 0
    """Both are 0 for a flag or a word."""
    words: tuple[str, ...] = ()


SWITCHES = {
    "stealers_first": Switch(False, "The Stealers have the first phase of each turn."),
    "turn_seconds": Switch(120, "The time allowed for a timed side's action phase.", 1, 3600),
    "leader_seconds": Switch(30, "More time for each leader.", 0, 600),
    "timed_leaders": Switch(2, "The most leaders who add time.", 0, 50),
    "escaped_leaders_add_time": Switch(True, "A leader who has left the board still adds time."),
    "free_shot_outlasts_timer": Switch(False, "A step's free shot may be taken after time is up."),
    "novice_seconds": Switch(60, "More time with the `novice` option.", 0, 600),
    "open_command_points": Switch(False, "Command points are no secret."),
    "command_points_lapse": Switch(False, "They are for their side's own phase only."),
    "own_command_phases": Switch(
        False, "A side draws as its own turn opens, for that turn and the enemy's next."
    ),
    "squad_command_points": Switch(False, "Each squad with a leader has a pool of its own."),
    "commander": Switch(False, "The first leader also commands: he gives the whole side a pool."),
    "reactions": Switch(True, "A model that sees an enemy act may answer with command points."),
    "joint_reactions": Switch(False, "Every witness may react, and all choose before any rolls."),
    "doors_provoke": Switch(False, "A door's change allows a reaction, and fire at its opener."),
    "closing_doors_provoke": Switch(False, "Whoever sees a door shut may react."),
    "departures_provoke": Switch(False, "A step out of sight, or a birth, allows a reaction."),
    "shots_precede_answers": Switch(
        False, "A free shot comes before the overwatch and reaction that its step draws."
    ),
    "reactions_spare_bystanders": Switch(False, "A reaction shoots only the enemy that acted."),
    "door_work_draws_fire": Switch(
        True, "Overwatch fires at a model who works a door, even if that does not reveal him."
    ),
    "stealers_seal_bulkheads": Switch(False, "Stealers too may close a `sealing` bulkhead."),
    "bulkheads_break": Switch(
        False, "A bulkhead can be battered, cut for 2 points, or blown up on a 5."
    ),
    "free_turns_provoke": Switch(True, "A turn that costs nothing draws overwatch and reactions."),
    "free_turn_needs_move": Switch(False, "A turn is free only straight after a step."),
    "free_turns_may_be_paid": Switch(
        False, "Command points buy a free turn at the cost of `second_turn`."
    ),
    "half_turns_earn_shots": Switch(
        True, "A gun that `fires_on_the_turn` does so after a half turn too."
    ),
    "fire_blocks_diagonals": Switch(False, "Fire counts as an obstacle beside a diagonal step."),
    "strict_corners": Switch(False, "A diagonal step may cut no corner but one friend's."),
    "strict_backward_corners": Switch(
        False, "A backward diagonal step may not pass a wall's corner."
    ),
    "narrow_doorways": Switch(False, "Sight passes through a doorway only along a row or column."),
    "unseen_models_block": Switch(
        True, "A piece that the viewer cannot see still blocks his sight."
    ),
    "ganging_up": Switch(
        False,
        "An attacker adds 1 for each living friend who has assaulted that enemy in this phase.",
    ),
    "turn_on_tie": Switch(True, "A defender who ties may turn to his attacker."),
    "door_score": Switch(6, "The close assault score that breaks a door.", 1, 20),
    "runs_outlast_activations": Switch(False, "Sustained fire survives a friend's activation."),
    "overwatch_hits_friends": Switch(False, "Overwatch also fires at a friend who moves."),
    "hold_fire": Switch(False, "Before each overwatch shot, its player may end the overwatch."),
    "spare_loads": Switch(0, "The reloads that a model which can reload has with it.", 0, 9),
    "fire_score": Switch(2, "The roll on which fire kills.", 1, 7),
    "victims_roll_for_fire": Switch(False, "At the same odds, a high roll spares fire's victim."),
    "blast_score": Switch(4, "The roll on which a blast kills.", 1, 7),
    "flames_in_a_stack": Switch(1, "The most markers that a flamer may pile on a square.", 1, 99),
    "fire_crossing": Switch(
        Crossing.WITHIN_SECTION.word,
        "When a piece may step into fire.",
        words=tuple(each.word for each in Crossing),
    ),
    "fire_crosses_doors": Switch(True, "Fire fills its section through a door that opens."),
    "fire_holds_doors": Switch(False, "A door cannot be closed on fire."),
    "fire_shields": Switch(False, "Nothing can be shot into a burning square."),
    "fire_fades_each_phase": Switch(False, "A marker goes after each phase, and not each turn."),
    "fire_outlasts_phase": Switch(
        False, "A section's fire stacks, and a marker goes after the next side's turn."
    ),
    "fire_kills_by_chart": Switch(
        False, "A section's fire kills by its gun's own scores, and not by `fire_score`."
    ),
    "fire_burns_lingerers": Switch(False, "A Stealer who ends his phase in fire rolls again."),
    "fire_burns_actors": Switch(False, "A piece rolls again for each action in fire."),
    "smallest_blip": Switch(1, "The lowest count of a plain blip.", 0, 1),
    "largest_blip": Switch(3, "The highest count of a plain blip.", 1, 9),
    "model_limit": Switch(20, "The most Stealer models in play.", 0, limits.PIECES),
    "blips_return_to_bag": Switch(False, "A counter that is shown goes straight back in the bag."),
    "blips_keep_distance": Switch(True, "A blip may not move next to an enemy."),
    "converting_activates": Switch(True, "Converting a blip ends the active piece's activation."),
    "spotter_faces_models": Switch(False, "Whoever forces a conversion chooses the facings too."),
    "earlier_sight_bars_placing": Switch(
        False, "A forced conversion may not use squares that were in sight before."
    ),
    "substitute_from": Switch(0, "The least count that may be shown as the substitute.", 0, 9),
    "may_lurk": Switch(True, "Pieces may wait in entry areas."),
    "lurk_range": Switch(6, "A marine this near an entry area makes new blips lurk.", 0, 50),
    "lurkers_may_convert": Switch(True, "A blip that is forced to lurk may convert."),
    "converted_must_enter": Switch(False, "Models left in an entry area after the phase are lost."),
    "lockdown": Switch(False, "A marine on overwatch or on guard shuts the entry area he faces."),
    "secure_entries": Switch(
        False, "A marine with a `secure` cost may shut an entry area from beside it."
    ),
    "entry_blips": Switch(3, "The blips that an entry area holds.", 1, 20),
    "entry_models": Switch(3, "The models that an entry area holds.", 1, 20),
    "bulky_objects": Switch(False, "An object takes both hands, and is handled with no roll."),
    "terrain": Switch(False, "A mission may have levels, and ladders, crates and the like."),
    "ambushes": Switch(False, "The Stealers may lay an ambush counter in place of a blip."),
    "ambush_score": Switch(5, "The roll on which an ambush counter hides a model.", 1, 7),
    "carriers_fight_unarmed": Switch(False, "An object's carrier has no melee weapon or shield."),
    "psi_only_fights": Switch(False, "Psi points buy no command points and no time."),
    "psi_breaks_doors": Switch(False, "Psi points may be added to an assault on a door."),
    "psychic_cards": Switch(False, "Psykers play psychic cards, and have no psi points."),
    "backup": Switch(False, "The last of a squad, if he `calls_backup`, may roll for a new one."),
    "regeneration": Switch(False, "A model that `regenerates` may regain a wound in each turn."),
    "hurried_deeds": Switch(30, "The paid actions that a Mind War leaves the enemy.", 1, 1000),
}

IN_MISSIONS = (
    *("reactions", "may_lurk", "lurk_range", "model_limit", "entry_blips", "entry_models"),
    *("turn_seconds", "leader_seconds", "novice_seconds", "stealers_first", "secure_entries"),
    *("backup", "regeneration", "hurried_deeds"),
)
"""Those that a mission's own `[rules]` may change."""

NEVER_OPTIONS = (
    *("smallest_blip", "largest_blip", "model_limit", "entry_blips", "entry_models"),
    *("squad_command_points", "bulky_objects", "secure_entries", "free_turns_may_be_paid"),
    "terrain",
)
"""A mission is checked against these before any option is known."""

KEYS = {name: keys.for_value(*switch) for name, switch in SWITCHES.items()}

OPTIONS = {
    "max_turns": keys.for_value(60, "The game is drawn after this many turns.", 1, limits.TURNS),
    "novice": keys.for_value(False, "A timed side has `novice_seconds` more."),
    "marine_seats": keys.for_value(1, "The Marine players.", 1, limits.SEATS),
    "stealer_seats": keys.for_value(1, "The Stealer players.", 1, limits.SEATS),
    **{name: key for name, key in KEYS.items() if not key.words and name not in NEVER_OPTIONS},
}
"""All that a rule set may offer as options, each with its widest range."""
