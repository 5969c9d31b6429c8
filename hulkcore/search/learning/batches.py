"""Many games of one mission, each stepped by one index, and begun again when it ends."""

from typing import Final

from hulkcore.kernels import dice, flat
from hulkcore.kernels.flat import Array
from hulkcore.kernels.layout import Dice
from hulkcore.kernels.records import Byte, Long, Record, Shared
from hulkcore.rules import engine, menu, native, state
from hulkcore.rules.terms import Action, Side
from hulkcore.search.learning import drafts, observations, scoring, sheets

ALL_LEGAL: Final = -1


class Lane(Record):
    """One game after another. Each has new dice from `seeds`, whatever the other lanes do."""

    game: Shared[state.Game]
    seeds: Dice
    potential: int
    draft: drafts.Draft


class Lanes(Record):
    opening: Shared[state.Game]
    form: Shared[sheets.Format]
    course: Shared[scoring.Course]
    scratch: Shared[menu.Menu]
    finals: Shared[sheets.Sheet]  # every seat's, for each game that ends in a step
    sampler: Dice
    game_bytes: int
    first_side: int  # these two as `engine.start` takes them
    command_points: int
    seat_count: int
    is_shaped: bool
    lanes: Array[Shared[Lane]]
    chosen: Array[Long]  # by lane, as are the rest
    players: Array[Byte]
    played: Array[bool]
    terminated: Array[bool]
    truncated: Array[bool]
    wins: Array[Byte]  # the Marines': 1, -1 or 0
    gains: Array[int]  # in their potential


@native.exported_without_gil
def reset(batch: Lanes, seed: int, seen: sheets.Sheet, masks: sheets.Sheet) -> None:
    dice.reseed(batch.sampler, seed)
    for lane in batch.lanes:
        _seed_from(batch.sampler, lane.seeds)
    for number in range(len(batch.lanes)):
        _clear_results(batch, number)
        _deal(batch, batch.lanes[number])
        _show(batch, number, seen, masks)


@native.exported_without_gil
def step(batch: Lanes, seen: sheets.Sheet, masks: sheets.Sheet) -> int:
    """Returns ALL_LEGAL, or the first lane whose index is masked, and then changes nothing."""
    for number in range(len(batch.lanes)):
        if drafts.result_of(batch.lanes[number].draft, batch.chosen[number]) == drafts.MASKED:
            return number
    for number in range(len(batch.lanes)):
        if number + 1 < len(batch.lanes):
            flat.prefetch(batch.lanes[number + 1].game, batch.game_bytes)
        _clear_results(batch, number)
        _step_lane(batch, number)
        _show(batch, number, seen, masks)
    return ALL_LEGAL


@native.exported_without_gil
def choose_at_random(batch: Lanes) -> None:
    for number in range(len(batch.lanes)):
        draft = batch.lanes[number].draft
        batch.chosen[number] = draft.options[dice.below(batch.sampler, draft.option_count)].index


def _seed_from(source: Dice, seeded: Dice) -> None:
    high = dice.below(source, 1 << 30)
    dice.reseed(seeded, high << 30 | dice.below(source, 1 << 30))


def _clear_results(batch: Lanes, number: int) -> None:
    batch.played[number] = False
    batch.terminated[number] = False
    batch.truncated[number] = False
    batch.wins[number] = 0
    batch.gains[number] = 0


def _deal(batch: Lanes, lane: Lane) -> None:
    """Again, if the game is over before anybody is asked. The caller knows that not all are."""
    g = lane.game
    while True:
        flat.copy_block(g, batch.opening, batch.game_bytes)
        _seed_from(lane.seeds, g.dice)
        engine.start(g, batch.first_side, batch.command_points)
        if not g.over:
            break
    lane.potential = scoring.potential(g, batch.course)
    drafts.begin(g, batch.form.indexing, batch.scratch, lane.draft)


def _step_lane(batch: Lanes, number: int) -> None:
    lane = batch.lanes[number]
    g = lane.game
    result = drafts.result_of(lane.draft, batch.chosen[number])
    if result == drafts.UNFINISHED:
        drafts.extend(g, batch.form.indexing, batch.scratch, lane.draft, batch.chosen[number])
        return
    engine.apply_legal(g, Action(result))
    batch.played[number] = True
    if batch.is_shaped:
        potential = scoring.potential(g, batch.course)
        batch.gains[number] = potential - lane.potential
        lane.potential = potential
    if g.over:
        _report_end(batch, number)
        _deal(batch, lane)
    else:
        drafts.begin(g, batch.form.indexing, batch.scratch, lane.draft)


def _report_end(batch: Lanes, number: int) -> None:
    lane = batch.lanes[number]
    g = lane.game
    batch.truncated[number] = scoring.is_truncated(g)
    batch.terminated[number] = not batch.truncated[number]
    batch.wins[number] = int(g.winner == Side.MARINES) - int(g.winner == Side.STEALERS)
    for player in range(batch.seat_count):
        observations.write(g, batch.form, lane.draft, player, batch.finals)


def _show(batch: Lanes, number: int, seen: sheets.Sheet, masks: sheets.Sheet) -> None:
    lane = batch.lanes[number]
    player = observations.player_to_act(lane.game)
    batch.players[number] = player
    observations.write(lane.game, batch.form, lane.draft, player, seen)
    observations.write_mask(lane.draft, masks)
