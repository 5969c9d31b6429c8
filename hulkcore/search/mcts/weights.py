"""The numbers that steer the script and the search. All are house values, read from a file.

Scores are in points. A share, a chance or a length that is marked * is in parts of ONE.
"""

from typing import Final

from hulkcore.kernels.flat import Array
from hulkcore.kernels.records import Record

ONE: Final = 1024


class Weights(Record):
    # The marines
    life: int  # what a marine would give to live
    vital_life: int
    post_life: int
    impatience: int  # * the share of that which each turn wears off,
    least_care: int  # * down to this
    haste: int  # * the most that is left, for each turn to spare before a deadline
    runner_pace: int  # for each action point nearer to his errand
    escort_pace: int
    post_pace: int
    hunter_pace: int
    lay_by: int  # * how much an escort prefers to be near the runner's goal
    cohesion: int  # for each step beyond
    leash: int  # * so many from the runner
    obstruction: int  # for standing on the runner's route
    vanguard: int  # * the steps ahead of a runner at which an escort leads him out
    shield: int  # * of the attacks on a vital marine that he stands in the way of
    kill: int
    standing_shot: int
    lane_clearing: int  # * of the peril from those whom he shoots
    readiness: int  # for overwatch,
    lane_watch: int  # and for each square that it covers
    vigilance: int  # for each of those, if it faces the nearest enemy
    masking: int  # for standing in a brother's overwatch
    brawl: int
    flame_kill: int
    flame_block: int  # * of the attacks that a fire stops
    flame_delay: int  # for a fire on the runner's route
    fuel: int
    early_point: int  # the price of a command point in each round
    middle_point: int
    late_point: int
    reserve: int  # and of the last ones, under threat
    cover: int  # * the chance that an enemy lives through a shot on overwatch
    one_blow: int  # * the chance that an enemy kills, by the blows that it has points for
    two_blows: int
    more_blows: int
    looming: int
    blip_blow: int
    blip_threat: int  # * against a model's
    flank: int  # * the factors on blows from the side, and from the front
    guarded: int
    closed_door: int
    behind_fire: int
    watch_first: int
    watch_next: int
    saturation: int  # * the blows at which he is as likely to die as not
    react_point: int  # the price of a point in a reaction, and the worth of each kind
    react_shot: int
    react_turn: int
    react_unjam: int
    react_watch: int
    react_flame: int
    react_watcher: int  # for the overwatch that a shot gives up
    react_idle: int  # * the urgency if the enemy cannot reach him,
    react_crowd: int  # * and for each that can
    post_lane: int  # * the squares of a lane that count
    post_distance: int  # * off a post's worth, for each step from the wall
    reserve_distance: int  # * the same, for a marine without overwatch
    post_door: int  # * what is left of a lane beyond a door
    post_overlap: int  # * what is left of a way in once it has a post
    vital_place: int  # * a vital marine's place in the file, from 0
    carrier_ahead: int

    # The Stealers
    fear: int  # * as `cover`
    progress: int  # for each step nearer to the prey
    prey: int
    vital_prey: int
    head_on: int  # * of that, from the front
    lone_life: int
    pack_life: int
    pack: int  # * the friends that make a pack
    exposure: int  # * the chance of dying where a marine aims,
    side_exposure: int  # * or could by turning
    blip_exposure: int
    poise: int  # for facing the way on
    aimed_square: int  # * the steps that it would go round to avoid each
    watched_square: int
    crowded_square: int
    marine_square: int
    lesser_prey: int
    ambush: int  # * or to wait on a runner's route,
    ambush_lead: int  # * so many steps ahead of him
    wall_first: int
    converting: int
    converting_range: int  # * in steps
    lost_model: int
    entry_to_marine: int  # what tells against an entry area: each step from these,
    entry_to_runner: int
    entry_to_goal: int
    entry_to_ambush: int
    entry_lurking: int  # having to wait,
    entry_crowd: int  # and each piece that is there

    # The search
    width: int  # the moves of the piece in hand that are tried,
    detours: int  # those of the pieces after it,
    second_thoughts: int  # and those of pieces that the script leaves idle
    variety: int  # off a move's score, for each like it that is being tried
    detour_cost: int
    trust: int  # * the simulations' worth of a thousand points of the script's score
    marine_horizon: int  # the Stealer phases that a simulation plays to the end of
    stealer_horizon: int
    arrival_horizon: int  # for reinforcements


class Doctrine(Record):
    weights: Array[Weights]  # by plan
    coefficients: Array[int]  # of the evaluation, by plan and feature
