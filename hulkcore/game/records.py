"""A game as a versioned document: its header, a checkpoint, and its history."""

from collections.abc import Mapping
from typing import Any, TypeVar

from hulkcore.content import missions, values
from hulkcore.content import scenario as scenarios
from hulkcore.content.scenario import Scenario
from hulkcore.errors import HulkcoreError, InvalidRecord, needs_newer, quoted
from hulkcore.game import notation, positions, seeds, types, views
from hulkcore.game.progress import Base, History, Progress, Setup, Undo, checked_dice
from hulkcore.kernels.plain import copied
from hulkcore.rules import state

FORMAT = 1

_T = TypeVar("_T")
_LARGEST_COUNT = 1 << 53
_DEEPEST_NESTING = 12
_MOST_VALUES = 20_000
"""In one action or event. A fire that fills the largest board takes 6,000."""


def header(setup: Setup) -> types.Header:
    """Its mission is the game's own, and must not be changed."""
    return {
        "format": FORMAT,
        "mission": setup.scenario.mission,
        "ruleset": setup.scenario.ruleset.name,
        "options": dict(setup.scenario.options),
        "seed": setup.seed,
        "seed_chosen": setup.seed_chosen,
        "dice": list(setup.dice),
    }


def checkpoint(scenario: Scenario, progress: Progress) -> types.Checkpoint:
    """Its `undo` is the game's own, and must not be changed."""
    return {
        "version": progress.version,
        "seq": progress.seq,
        "dice_used": progress.dice_used,
        "result": views.result(scenario, progress.position),
        "position": positions.save(scenario, progress.position),
        "undo": _save_undo(scenario, progress.undo) if progress.undo else None,
    }


def _save_undo(scenario: Scenario, undo: Undo) -> dict[str, Any]:
    base = undo.base
    if base.saved is None:
        base.saved = positions.save(scenario, base.position)
    return {"side": undo.seat, "position": base.saved, "actions": list(undo.actions)}


def record(setup: Setup, progress: Progress, history: History) -> types.Record:
    """A copy, which shares nothing with the game."""
    own_header = header(setup)
    own_header["mission"] = missions.copied(own_header["mission"])
    own = History(_copies(history.actions), _copies(history.events))
    return join(own_header, copied(checkpoint(setup.scenario, progress)), own)


def _copies(items: list[_T]) -> list[_T]:
    """One at a time, so that a long game holds up no other thread."""
    return [copied(item) for item in items]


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
        seed = seeds.as_text(_part(saved, "seed", str))
        dice = checked_dice(_part(saved, "dice", list))
    except HulkcoreError as error:
        raise InvalidRecord(str(error)) from None
    return Setup(scenario, seed, _part(saved, "seed_chosen", bool), dice)


def load_progress(setup: Setup, saved: Any, ours: bool = False) -> Progress:
    scenario = setup.scenario
    position = positions.load(scenario, _part(saved, "position", dict), trial=not ours)
    if saved.get("result") != views.result(scenario, position):
        raise InvalidRecord("result: it is not that of the position")
    if position.over and saved.get("undo") is not None:
        raise InvalidRecord("undo: a finished game has nothing to take back")
    return Progress(
        position,
        version=_count(saved, "version", _LARGEST_COUNT),
        seq=_count(saved, "seq", _LARGEST_COUNT),
        dice_used=_count(saved, "dice_used", len(setup.dice)),
        undo=None if saved.get("undo") is None else _load_undo(scenario, saved["undo"], ours),
    )


def load_history(progress: Progress, saved: object) -> History:
    """It is kept as it was recorded, and only its shape is checked."""
    history = History(_plain_list(saved, "actions"), _plain_list(saved, "events"))
    if len(history.actions) != progress.version or len(history.events) != progress.seq:
        raise InvalidRecord("the numbers of actions and events are not its `version` and `seq`")
    for number, event in enumerate(history.events, start=1):
        seq = event.get("seq")
        if type(seq) is not int or seq != number or not isinstance(event.get("text"), str):
            raise InvalidRecord(f"events[{number - 1}]: expected `seq` {number} and a `text`")
    return history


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
    g = positions.load(scenario, _part(saved, "position", dict))
    g.dice.key = _count(saved, "dice_key", (1 << 64) - 1)
    return scenario, g


def check_format(saved: object) -> None:
    number = _part(saved, "format", int)
    if number > FORMAT:
        raise InvalidRecord(needs_newer("record format", number, FORMAT))
    if number != FORMAT:
        raise InvalidRecord(f"record format {quoted(number)} does not exist")


def _load_scenario(saved: object, ours: bool = False) -> Scenario:
    check_format(saved)
    parts = (
        _part(saved, "mission", dict),
        _part(saved, "ruleset", str),
        _part(saved, "options", dict),
    )
    try:
        return (scenarios.load_again if ours else scenarios.load)(*parts)
    except HulkcoreError as error:
        raise InvalidRecord(f"its mission cannot be loaded: {error}") from None


def _load_undo(scenario: Scenario, saved: object, ours: bool) -> Undo:
    seat = _part(saved, "side", str)  # the key is older than teams
    base = Base(positions.load(scenario, _part(saved, "position", dict), trial=not ours))
    try:
        actions = tuple(map(notation.checked, _part(saved, "actions", list)))
    except HulkcoreError as error:
        raise InvalidRecord(f"undo: {error}") from None
    if seat not in scenario.names.seats or not actions:
        raise InvalidRecord("undo: it needs a side and an action")
    return Undo(seat, base, actions)


def _part(saved: object, key: str, kind: type[_T]) -> _T:
    if not isinstance(saved, Mapping):
        raise InvalidRecord(f"expected a record, not {quoted(saved)}")
    if key not in saved:
        raise InvalidRecord(f"{key}: it is missing")
    value = saved[key]
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise InvalidRecord(f"{key}: expected {kind.__name__}, not {quoted(value)}")
    return value


def _count(saved: object, key: str, highest: int) -> int:
    value = _part(saved, key, int)
    if not 0 <= value <= highest:
        raise InvalidRecord(f"{key}: {quoted(value)} is out of range")
    return value


def _plain_list(saved: object, key: str) -> list[Any]:
    listed = _part(saved, key, list)
    for number, item in enumerate(listed):
        if not isinstance(item, dict) or not isinstance(item.get("type"), str):
            raise InvalidRecord(f"{key}[{number}]: expected an object with a `type`")
        if not _is_plain(item):
            raise InvalidRecord(f"{key}[{number}]: it is not plain, printable JSON data")
    return _copies(listed)


def _is_plain(item: object) -> bool:
    level, room = [item], _MOST_VALUES
    for _ in range(_DEEPEST_NESTING):
        below: list[object] = []
        for value in level:
            if isinstance(value, dict) and all(type(key) is str for key in value):
                below += [*value, *value.values()]
            elif isinstance(value, list):
                below += value
            elif not _is_plain_scalar(value):
                return False
            if len(below) > room:
                return False
        if not below:
            return True
        level, room = below, room - len(below)
    return False


def _is_plain_scalar(value: object) -> bool:
    if isinstance(value, str):
        return not values.CONTROL_CHARACTER.search(value)
    return value is None or (isinstance(value, int | float) and abs(value) <= _LARGEST_COUNT)
