"""What `hulkcore.Game` and the other modules of `game/` need in order to reach this game."""

from collections.abc import Mapping
from typing import Any

from hulkcore.epic import description, mission_files, pictures, records, stepping, views
from hulkcore.epic.content import missions
from hulkcore.epic.game import Game, replay
from hulkcore.epic.notation import checked, format_action, parse_action
from hulkcore.epic.rules import forces, secrets
from hulkcore.epic.stepping import Setup
from hulkcore.game import internals, playback, seeds, storage
from hulkcore.game import stepping as shared_stepping
from hulkcore.game.progress import History, Progress

__all__ = [
    "Game",
    "checked",
    "description",
    "format_action",
    "mission_files",
    "missions",
    "parse_action",
    "pictures",
    "pieces_in",
    "replay",
    "resume",
]

_BYTES_FOR_A_GAME = 20_000
_BYTES_FOR_A_CARD = 1000
_BYTES_FOR_A_PIECE = 2000
_BYTES_FOR_A_GIVEN_DIE = 8
_MANY_THINGS = 80
"""Listing the shots takes time by the square of the pieces: about 50 ms with this many."""


def pieces_in(record: Mapping[str, object]) -> int:
    """The most in any position of a record that has not been read yet, and may be damaged."""
    found: list[Any] = [record, record.get("undo")]
    for key in ("position", "pieces"):
        found = [each.get(key) for each in found if isinstance(each, Mapping)]
    return max((len(each) for each in found if isinstance(each, list)), default=0)


def resume(saved_header: object, saved_checkpoint: object) -> Game:
    return _resumed(records.load_setup(saved_header), saved_checkpoint)


def _resumed(setup: Setup, saved_checkpoint: object) -> Game:
    progress = records.load_progress(setup, saved_checkpoint, ours=True)
    return Game._from_parts(setup, progress, History())


@shared_stepping.start.register
def _start(setup: Setup) -> Any:
    return stepping.start(setup)


@internals.checked.register
def _checked(game: Game, action: object) -> Any:
    return checked(action)


@internals.previewed.register
def _previewed(game: Game) -> Any:
    return [(action, game.preview(action)) for action in game.legal_actions()]


@storage.header.register
def _header(game: Game) -> Any:
    return records.header(game._setup)


@storage.checkpoint.register
def _checkpoint(game: Game) -> Any:
    return records.checkpoint(game._progress)


@storage.resume_like.register
def _resume_like(game: Game, saved_checkpoint: object) -> Game:
    return _resumed(game._setup, saved_checkpoint)


@internals.resampled.register
def _resampled(game: Game, seat: str | None, seed: int | str) -> Game:
    old, now = game._setup, game._progress
    setup = Setup(old.scenario, seeds.as_text(seed), old.seed_chosen, dice=(), leads_here=False)
    b = secrets.masked(now.position, game._side_named(seat))
    secrets.deal(b, setup.draws("deal"))
    return Game._from_parts(setup, Progress(b, now.version, now.seq, dice_used=0), History())


@internals.footprint.register
def _footprint(game: Game) -> int:
    """With the pieces that are still to be bought, since a cache weighs a game only once."""
    cards, b = game._setup.scenario.cards, game._progress.position
    return (
        _BYTES_FOR_A_GAME
        + _BYTES_FOR_A_CARD * (len(cards.units) + len(cards.weapons))
        + _BYTES_FOR_A_PIECE * (_most_on_table(game) + len(b.buildings))
        + _BYTES_FOR_A_GIVEN_DIE * len(game._setup.dice)
    )


@internals.is_large.register
def _is_large(game: Game) -> bool:
    b = game._progress.position
    return len(b.pieces) + len(b.buildings) + len(b.counters) + len(b.markers) > _MANY_THINGS


@internals.most_on_table.register
def _most_on_table(game: Game) -> int:
    scenario, b = game._setup.scenario, game._progress.position
    if not scenario.options["buy_forces"] or b.phase != "setup":
        return len(b.pieces)
    armies = scenario.mission["sides"].values()
    points = sum(
        army["points"] + army.get("reserve_points", 0) + forces.MOST_OVERSPENT for army in armies
    )
    cheapest = min(unit.points for unit in scenario.cards.units.values())
    return len(b.pieces) + int(points // cheapest)


@internals.has_state.register
def _has_state(game: Game) -> bool:
    return False


@internals.mission.register
def _mission(game: Game) -> Any:
    return missions.without_secrets(game._setup.scenario.mission)


@playback.view_of.register
def _view_of(game: Game, seat: str | None) -> Any:
    if seat != playback.ALL:
        return game.view(seat)
    return game.view(None) | views.of_known(game._progress.position)
