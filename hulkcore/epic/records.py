"""A game's header and checkpoint, in the record format that every rule set shares."""

from typing import Any

from hulkcore.epic import notation, positions, views
from hulkcore.epic.content import cards, missions
from hulkcore.epic.content.reading import Data
from hulkcore.epic.content.terms import SIDES
from hulkcore.epic.rules import engine, secrets
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.stepping import Progress, Setup, Undo
from hulkcore.errors import HulkcoreError, InvalidRecord
from hulkcore.game import records as shared
from hulkcore.game import seeds
from hulkcore.game.progress import checked_dice

_LARGEST_COUNT = 1 << 53


def header(setup: Setup) -> Data:
    """Its mission is the game's own, and must not be changed."""
    return {
        "format": shared.FORMAT,
        "mission": setup.scenario.mission,
        "ruleset": cards.NAME,
        "options": dict(setup.scenario.options),
        "seed": setup.seed,
        "seed_chosen": setup.seed_chosen,
        "dice": list(setup.dice),
    }


def checkpoint(progress: Progress) -> Data:
    """Its `undo` is the game's own, and must not be changed."""
    b, undo = progress.position, progress.undo
    run = undo and {
        "side": undo.seat,
        "position": positions.save(undo.base),
        "actions": list(undo.actions),
    }
    return {
        "version": progress.version,
        "seq": progress.seq,
        "dice_used": progress.dice_used,
        "result": b.result and dict(b.result),
        "position": positions.save(b),
        "undo": run,
    }


def load_setup(saved: object) -> Setup:
    shared.check_format(saved)
    mission, ruleset = shared._part(saved, "mission", dict), shared._part(saved, "ruleset", str)
    try:
        scenario = missions.scenario(mission, ruleset, shared._part(saved, "options", dict))
        seed = seeds.as_text(shared._part(saved, "seed", str))
        dice = checked_dice(shared._part(saved, "dice", list))
    except HulkcoreError as error:
        raise InvalidRecord(f"its set-up cannot be loaded: {error}") from None
    return Setup(scenario, seed, shared._part(saved, "seed_chosen", bool), dice)


def load_progress(setup: Setup, saved: Any, ours: bool = False) -> Progress:
    """What is `ours` was written by `checkpoint`: it may be damaged, but not forged."""
    b = _load_position(setup, saved, ours)
    if saved.get("result") != b.result:
        raise InvalidRecord("result: it is not that of the position")
    if b.over and saved.get("undo") is not None:
        raise InvalidRecord("undo: a finished game has nothing to take back")
    return Progress(
        b,
        version=shared._count(saved, "version", _LARGEST_COUNT),
        seq=shared._count(saved, "seq", _LARGEST_COUNT),
        dice_used=shared._count(saved, "dice_used", len(setup.dice)),
        undo=None if saved.get("undo") is None else _load_undo(setup, saved["undo"], ours),
    )


def _load_position(setup: Setup, saved: object, ours: bool) -> Battle:
    b = positions.load(setup.scenario, shared._part(saved, "position", dict))
    if not ours:
        dealt = b.copy()
        try_out(dealt, setup.draws("trial"))
        if positions.save(dealt) != positions.save(b):
            raise InvalidRecord("position: it lacks its secrets")
    return b


def try_out(b: Battle, draw: secrets.Draw) -> None:
    """Deal any unknown secrets, and see that it can be shown and that there is something to do."""
    try:
        secrets.deal(b, draw)
        views.of_position(b, None)
        is_live = b.over or engine.question(b).is_due(b.copy(), b.agenda[-1])
        is_playable = is_live and (b.over or bool(engine.legal_actions(b)))
    except positions.DAMAGE:
        is_playable = False
    if not is_playable:
        raise InvalidRecord("position: its decision does not fit it")


def _load_undo(setup: Setup, saved: object, ours: bool) -> Undo:
    seat, base = shared._part(saved, "side", str), _load_position(setup, saved, ours)
    try:
        actions = tuple(map(notation.checked, shared._part(saved, "actions", list)))
    except HulkcoreError as error:
        raise InvalidRecord(f"undo: {error}") from None
    if seat not in SIDES or not actions or base.over:
        raise InvalidRecord("undo: it needs a side, a live position and an action")
    return Undo(seat, base, actions)
