"""A game's header and checkpoint, in the record format that every rule set shares."""

import contextlib
from collections.abc import Callable
from functools import partial
from typing import Any

from hulkcore.epic import notation, positions, views
from hulkcore.epic.content import cards, missions
from hulkcore.epic.content.reading import Data
from hulkcore.epic.content.terms import SIDES
from hulkcore.epic.rules import engine, secrets
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.stepping import Setup
from hulkcore.errors import HulkcoreError, InvalidRecord
from hulkcore.game import checkpoints, seeds
from hulkcore.game import records as shared
from hulkcore.game.progress import Progress, checked_dice
from hulkcore.game.record_parts import part


def header(setup: Setup) -> Any:
    return shared.header_under(cards.NAME, setup)


def checkpoint(progress: Progress[Battle]) -> Any:
    result = progress.position.result
    return checkpoints.save(progress, positions.save, result and dict(result))


def load_setup(saved: object) -> Setup:
    shared.check_format(saved)
    mission, ruleset = part(saved, "mission", dict), part(saved, "ruleset", str)
    try:
        scenario = missions.scenario(mission, ruleset, part(saved, "options", dict))
        seed = seeds.as_text(part(saved, "seed", str))
        dice = checked_dice(part(saved, "dice", list))
    except HulkcoreError as error:
        raise InvalidRecord(f"its set-up cannot be loaded: {error}") from None
    return Setup(scenario, seed, part(saved, "seed_chosen", bool), dice)


def load_progress(setup: Setup, saved: Any, ours: bool = False) -> Progress[Battle]:
    """What is `ours` was written by `checkpoint`: it may be damaged, but not forged."""
    load = partial(_load_position, setup, ours=ours)
    progress = checkpoints.load(setup, saved, load, lambda b: b.result, notation.checked)
    undo = progress.undo
    if undo and (undo.seat not in SIDES or not undo.actions or undo.base.position.over):
        raise InvalidRecord("undo: it needs a side, a live position and an action")
    return progress


def _load_position(setup: Setup, saved: Data, ours: bool) -> Battle:
    b = positions.load(setup.scenario, saved)
    if ours:
        _require(_is_asked, b)
    else:
        dealt = b.copy()
        try_out(dealt, setup.draws("trial"))
        if positions.save(dealt) != positions.save(b):
            raise InvalidRecord("position: it lacks its secrets")
    return b


def try_out(b: Battle, draw: secrets.Draw) -> None:
    """Deal any unknown secrets, and see that it can be shown and that there is something to do."""

    def is_playable(b: Battle) -> bool:
        secrets.deal(b, draw)
        views.of_position(b, None)
        return _is_asked(b) and (b.over or bool(engine.legal_actions(b)))

    _require(is_playable, b)


def _is_asked(b: Battle) -> bool:
    """Its decision is due, with nobody left waiting whom the rules would have passed over."""
    settled = b.copy()
    is_due = b.over or engine.question(b).is_due(settled, b.agenda[-1])
    return is_due and settled.waiting == b.waiting


def _require(test: Callable[[Battle], bool], b: Battle) -> None:
    with contextlib.suppress(*positions.DAMAGE):
        if test(b):
            return
    raise InvalidRecord("position: its decision does not fit it")
