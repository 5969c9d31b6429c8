"""What the server, the bots and the arena ask of a game beyond its public members. Not public.

Another engine registers its own form of each function that dispatches on the game's type.
"""

from functools import singledispatch
from typing import cast

from hulkcore.content import missions
from hulkcore.content.scenario import Scenario
from hulkcore.game import decisions, engines, notation, previews, seeds, types
from hulkcore.game.game import Game
from hulkcore.game.progress import History, Progress, Setup
from hulkcore.game.state import from_position
from hulkcore.kernels import flat
from hulkcore.rules import secrets
from hulkcore.rules.terms import Action

_BYTES_FOR_A_GAME = 2000
_BYTES_FOR_A_GIVEN_DIE = 8


@singledispatch
def checked(game: Game, action: object) -> types.Action:
    """A clean copy of an action or its text, whatever the position. Raises MalformedAction."""
    return notation.checked(action)


@singledispatch
def previewed(game: Game) -> list[tuple[types.Action, types.Preview]]:
    """Each legal action with its preview. None has to be read in again, which saves a third."""
    scenario, position = game._setup.scenario, game._progress.position
    legal = from_position(scenario, position).legal_actions()
    return previews.of_all(scenario, position, cast(list[Action], legal))


@singledispatch
def resampled(game: Game, seat: str | None, seed: int | str) -> Game:
    """The game with a new seed, and with the secrets hidden from the seat dealt anew.

    It has no history, and so no `record`, which would show a ready position's secrets.
    """
    observer, text, now = game._side_of(seat), seeds.as_text(seed), game._progress
    position = flat.clone(now.position)
    secrets.resample(position, observer, seeds.as_key(text))
    setup = Setup(game._setup.scenario, text, game._setup.seed_chosen, dice=())
    return Game._from_parts(setup, Progress(position, now.version, now.seq, dice_used=0), History())


def seq(game: Game) -> int:
    return game._progress.seq


def seed(game: Game) -> str:
    return game._setup.seed


def is_seed_chosen(game: Game) -> bool:
    return game._setup.seed_chosen


def bot_seed(game: Game) -> str:
    """A seed for this decision. It says nothing about the game's own, or about its dice."""
    return str(seeds.key(game._setup.secret, "bot", game.version))


def has_target(game: Game) -> bool:
    """Whether the reaction that is being asked about has anything to attack."""
    return decisions.has_target(game._progress.position)


def is_own_free_shot(game: Game) -> bool:
    return decisions.is_own_free_shot(game._progress.position)


@singledispatch
def footprint(game: Game) -> int:
    """Roughly the bytes that it keeps alive, its history apart, if it shares none with another."""
    setup = game._setup
    positions = 2 * len(flat.block_bytes(game._progress.position))  # with the one to undo to
    own = _BYTES_FOR_A_GAME + positions + _BYTES_FOR_A_GIVEN_DIE * len(setup.dice)
    return setup.scenario.footprint + own


@singledispatch
def is_large(game: Game) -> bool:
    """Whether work on it may take several times as long as in any built-in mission."""
    return game._setup.scenario.is_large


@singledispatch
def most_on_table(game: Game) -> int:
    """How many pieces an open table may come to hold. A board of squares is no such table."""
    return 0


@singledispatch
def has_state(game: Game) -> bool:
    """Whether it has a `state`, without which no bot searches."""
    return True


def scenario(game: Game) -> Scenario:
    if not isinstance(game._setup.scenario, Scenario):
        engines.require_space_hulk(mission(game))
    return game._setup.scenario


@singledispatch
def mission(game: Game) -> types.Mission:
    """`game.mission` without the cost of a copy: to be written out, and never changed."""
    return missions.without_secrets(game._setup.scenario.mission)
