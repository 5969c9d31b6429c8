"""A game as a versioned document: its header, a checkpoint, and its history."""

from functools import partial
from typing import Any

from hulkcore.content import missions
from hulkcore.content import scenario as scenarios
from hulkcore.content.scenario import Scenario
from hulkcore.errors import HulkcoreError, InvalidRecord, needs_newer, quoted
from hulkcore.game import checkpoints, notation, positions, seeds, types, views
from hulkcore.game.progress import History, Progress, Seeded, Setup, checked_dice
from hulkcore.game.record_parts import copies, count, part
from hulkcore.kernels.plain import copied
from hulkcore.rules import state

FORMAT = 1


def header(setup: Setup) -> types.Header:
    return header_under(setup.scenario.ruleset.name, setup)


def header_under(ruleset: str, setup: Seeded[Any]) -> types.Header:
    """Its mission is the game's own, and must not be changed."""
    return {
        "format": FORMAT,
        "mission": setup.scenario.mission,
        "ruleset": ruleset,
        "options": dict(setup.scenario.options),
        "seed": setup.seed,
        "seed_chosen": setup.seed_chosen,
        "dice": list(setup.dice),
    }


def checkpoint(scenario: Scenario, progress: Progress[state.Game]) -> types.Checkpoint:
    result = views.result(scenario, progress.position)
    return checkpoints.save(progress, partial(positions.save, scenario), result)


def record(setup: Setup, progress: Progress[state.Game], history: History) -> types.Record:
    """A copy, which shares nothing with the game."""
    own_header = header(setup)
    own_header["mission"] = missions.copied(own_header["mission"])
    own = History(copies(history.actions), copies(history.events))
    return join(own_header, copied(checkpoint(setup.scenario, progress)), own)


def join(
    saved_header: types.Header, saved_checkpoint: types.Checkpoint, history: History
) -> types.Record:
    return {
        **saved_header,
        "actions": history.actions,
        "events": history.events,
        **saved_checkpoint,
    }


def load_setup(saved: object, ours: bool = False) -> Setup:
    """What is `ours` was written by `header` or `checkpoint`: it may be damaged, but not forged."""
    scenario = _load_scenario(saved, ours)
    try:
        seed = seeds.as_text(part(saved, "seed", str))
        dice = checked_dice(part(saved, "dice", list))
    except HulkcoreError as error:
        raise InvalidRecord(str(error)) from None
    return Setup(scenario, seed, part(saved, "seed_chosen", bool), dice)


def load_progress(setup: Setup, saved: Any, ours: bool = False) -> Progress[state.Game]:
    scenario = setup.scenario
    load = partial(positions.load, scenario, trial=not ours)
    result_of = partial(views.result, scenario)
    progress = checkpoints.load(setup, saved, load, result_of, notation.checked)
    if (undo := progress.undo) and (undo.seat not in scenario.names.seats or not undo.actions):
        raise InvalidRecord("undo: it needs a side and an action")
    return progress


def save_state(scenario: Scenario, g: state.Game) -> dict[str, Any]:
    """A resampled state must not carry the true secrets of a ready position in its mission."""
    return {
        "format": FORMAT,
        "mission": missions.copied(missions.without_secrets(scenario.mission)),
        "ruleset": scenario.ruleset.name,
        "options": dict(scenario.options),
        "position": positions.save(scenario, g),
        "dice_key": g.dice.key,
    }


def load_state(saved: object) -> tuple[Scenario, state.Game]:
    scenario = _load_scenario(saved)
    g = positions.load(scenario, part(saved, "position", dict))
    g.dice.key = count(saved, "dice_key", (1 << 64) - 1)
    return scenario, g


def check_format(saved: object) -> None:
    number = part(saved, "format", int)
    if number > FORMAT:
        raise InvalidRecord(needs_newer("record format", number, FORMAT))
    if number != FORMAT:
        raise InvalidRecord(f"record format {quoted(number)} does not exist")


def _load_scenario(saved: object, ours: bool = False) -> Scenario:
    check_format(saved)
    parts = (
        part(saved, "mission", dict),
        part(saved, "ruleset", str),
        part(saved, "options", dict),
    )
    try:
        return (scenarios.load_again if ours else scenarios.load)(*parts)
    except HulkcoreError as error:
        raise InvalidRecord(f"its mission cannot be loaded: {error}") from None
