"""A game of Space Hulk, played with plain dicts."""

import dataclasses
from collections.abc import Mapping, Sequence
from typing import Any, Self, cast

from hulkcore.content import missions, rulesets
from hulkcore.content import scenario as scenarios
from hulkcore.content.names import CONCESSIONS
from hulkcore.errors import IllegalAction, InvalidArgument, InvalidRecord, quoted, unknown_seat
from hulkcore.game import (
    captions,
    codec,
    decisions,
    engines,
    explanations,
    previews,
    rebuilding,
    record_parts,
    records,
    routes,
    seeds,
    stepping,
    types,
    views,
    visibility,
)
from hulkcore.game.progress import Base, History, Played, Progress, Setup, Undo, checked_dice
from hulkcore.game.state import State, from_position, position_of
from hulkcore.kernels import dice as dice_kernel
from hulkcore.pictures import page
from hulkcore.rules import engine, refusals, teams, timer
from hulkcore.rules.refusals import Refusal
from hulkcore.rules.state import Game as Position
from hulkcore.rules.terms import Action, ReasonId, Side


class Game:
    """A mission, and a rule set, is a built-in name, a `pathlib.Path` or a mapping.

    `dice` are results to use, in order, before any random roll. Without a `seed` the game takes
    256 random bits. Everything that a game returns is a copy that the caller may keep or change.
    A rule set that names an engine of its own gives that engine's subclass.
    """

    _setup: Setup
    _progress: Progress[Position]

    def __new__(
        cls,
        mission: missions.Source | None = None,
        *,
        ruleset: rulesets.Source | None = None,
        seed: int | str | None = None,
        dice: Sequence[int] | None = None,
        options: Mapping[str, int | bool] | None = None,
    ) -> "Game":
        other = engines.of_game(mission, ruleset) if cls is Game else None
        return object.__new__(other.Game if other else cls)

    def __init__(
        self,
        mission: missions.Source,
        *,
        ruleset: rulesets.Source | None = None,
        seed: int | str | None = None,
        dice: Sequence[int] | None = None,
        options: Mapping[str, int | bool] | None = None,
    ) -> None:
        scenario = scenarios.load(mission, ruleset, options)
        text = seeds.given_or_fresh(seed)
        self._begin(Setup(scenario, text, seed is not None, checked_dice(dice)))

    @classmethod
    def from_view(
        cls,
        mission: missions.Source,
        view: Mapping[str, object],
        *,
        seed: int | str | None = None,
        ruleset: rulesets.Source | None = None,
    ) -> "Game":
        """A game that agrees with one seat's view. `seed` deals its secrets and rolls its dice.

        The view names the rule set and the options; `ruleset` is for house rules that the mission
        does not hold. The game has no earlier events, and so no `record`.
        """
        if other := engines.of_game(mission, ruleset):
            return cast(Game, other.Game.from_view(mission, view, seed=seed, ruleset=ruleset))
        return cls._from_parts(*rebuilding.parts(mission, ruleset, view, seed), History())

    def _begin(self, setup: Any) -> None:
        self._setup = setup
        self._progress, events = stepping.start(setup)
        self._history = History([], events)

    @classmethod
    def _from_parts(cls, setup: Any, progress: Progress[Any], history: History) -> Self:
        game = object.__new__(cls)
        game._setup, game._progress, game._history = setup, progress, history
        return game

    @property
    def mission(self) -> types.Mission:
        """The board, briefing and objectives, without a ready position's secrets."""
        return missions.copied(missions.without_secrets(self._setup.scenario.mission))

    @property
    def seats(self) -> list[types.Seat]:
        return views.seats(self._setup.scenario)

    @property
    def seed_hash(self) -> str:
        """The SHA-256 of the seed's text, in hex. Published before play, it fixes the dice."""
        return seeds.hash_of(self._setup.seed)

    @property
    def version(self) -> int:
        """How many actions have been accepted."""
        return self._progress.version

    @property
    def to_act(self) -> str | None:
        return decisions.seat(self._setup.scenario, self._progress.position)

    @property
    def decision(self) -> str | None:
        return decisions.name(self._progress.position)

    @property
    def is_over(self) -> bool:
        return self._progress.position.over

    @property
    def result(self) -> types.Result | None:
        return views.result(self._setup.scenario, self._progress.position)

    @property
    def state(self) -> State:
        """A copy of the position for search. It holds the true secrets, but other dice."""
        state = from_position(self._setup.scenario, self._progress.position)
        key = seeds.key(self._setup.secret, "state", self.version)
        dice_kernel.reseed(position_of(state).dice, key)
        return state

    def legal_actions(self) -> list[types.Action]:
        """Every action that `apply` accepts now, each once, in a repeatable order."""
        scenario, position = self._setup.scenario, self._progress.position
        legal = from_position(scenario, position).legal_actions()
        return codec.decode_all(scenario, position, cast(list[Action], legal))

    def apply(self, action: Mapping[str, object] | str) -> list[types.Event]:
        """Play up to the next decision, and return the new events as the acting seat sees them.

        Raises IllegalAction, and then changes nothing.
        """
        scenario, before = self._setup.scenario, self._progress
        encoded = self._encode(action)
        if (verdict := engine.judge(before.position, encoded)) < 0:
            raise explanations.refusal(scenario, before.position, encoded, verdict)
        decoded = codec.decode(scenario, before.position, encoded)
        played = stepping.play(self._setup, before, lambda g: engine.apply(g, encoded), decoded)
        return self._accept(decoded, played, before.position.to_act.word)

    def view(self, seat: str | None) -> types.View:
        """All that the seat may know. `None` is a spectator."""
        return views.view(self._setup, self._progress, seat, self._side_of(seat))

    def events(self, seat: str | None, after: int = 0) -> list[types.Event]:
        """The events with a `seq` above `after`, with other seats' secrets null."""
        side = self._side_named(seat)
        if type(after) is not int:
            raise InvalidArgument(f"`after` is a whole number, not {quoted(after)}")
        held = self._history.events
        first = max(after - (self._progress.seq - len(held)), 0)
        return _as_seen_by(held[first:], side)

    def preview(self, action: Mapping[str, object] | str) -> types.Preview:
        """The cost and exact odds of a legal action, without playing it."""
        return previews.preview(self._setup.scenario, self._progress.position, self._encode(action))

    def sight(self, piece: str) -> types.Sight:
        """The squares that a model sees, and those of them in its fire arc."""
        scenario, position = self._setup.scenario, self._progress.position
        return views.sight(scenario, position, codec.find_piece(scenario, position, piece))

    def reach(self, piece: str) -> list[types.Route]:
        """Each square and facing that a piece of the seat to act can get to now."""
        self._require_live()
        scenario, position = self._setup.scenario, self._progress.position
        walker = codec.find_piece(scenario, position, piece)
        if walker.side != position.to_act:
            message = f"{piece} is not a piece of the {position.to_act.word}, who are to act"
            raise IllegalAction(Refusal.ENEMY_PIECE.word, message)
        if not teams.is_in_hand(position, walker):
            raise IllegalAction(Refusal.TEAMMATES_PIECE.word, f"{piece} is a teammate's piece")
        return routes.reach(scenario, position, walker)

    def resign(self, seat: str) -> list[types.Event]:
        """Either seat may resign, at any decision."""
        return self._concede("resign", seat)

    def forfeit(self, seat: str) -> list[types.Event]:
        """Report that the seat has abandoned the game, which it loses."""
        return self._concede("forfeit", seat)

    def timeout(self) -> list[types.Event]:
        """Report that the view's `timer` has run out, which ends that side's action phase."""
        position = self._progress.position
        if (verdict := timer.judge_running_out(position)) < 0:
            raise explanations.plain_refusal(refusals.code_of(verdict))
        played = stepping.play(self._setup, self._progress, timer.run_out)
        return self._accept({"type": "timeout"}, played, position.turn_of.word)

    def undo(self) -> list[types.Event]:
        """Take back the last action, which is that of the view's `may_undo` seat."""
        self._require_live()
        played = self._taken_back()
        return self._accept({"type": "undo"}, played, played.events[0]["side"])

    def record(self) -> types.Record:
        """The whole game, with its seed and every secret. `hulkcore.replay` loads it."""
        if not self._has_history():
            raise InvalidRecord("this game was resumed without its history, or built from a view")
        return self._saved()

    def __copy__(self) -> "Game":
        history = History(list(self._history.actions), list(self._history.events))
        return self._from_parts(self._setup, self._progress, history)

    def __deepcopy__(self, memo: dict[int, object]) -> "Game":
        """What the two copies share is never changed."""
        return self.__copy__()

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickles name `replay` by this module, so it must stay importable from here."""
        if self._has_history():
            return replay, (self.record(),)
        undo, history = self._progress.undo, self._history
        progress = self._progress._replace(undo=undo if undo and undo.actions else None)
        saved = records.join(
            records.header(self._setup), records.checkpoint(self._setup.scenario, progress), history
        )
        saved["mission"] = self.mission
        return _resume, (saved, undo and undo.seat)

    def __repr__(self) -> str:
        status = self.result or f"{self.to_act} to {self.decision}"
        return f"<Game {self._setup.scenario.mission['name']!r}, version {self.version}, {status}>"

    def _repr_svg_(self) -> str:
        """For a notebook. It is a spectator's picture, since notebooks are shared."""
        mission, view = self.mission, self.view(None)
        return page.draw(mission, view, captions.of_view(mission, view, shows_secrets=False))

    def _has_history(self) -> bool:
        held = len(self._history.actions), len(self._history.events)
        return self._setup.leads_here and held == (self.version, self._progress.seq)

    def _saved(self) -> types.Record:
        return records.record(self._setup, self._progress, self._history)

    def _taken_back(self) -> Played[Any]:
        return stepping.take_back(self._setup, self._progress)

    def _concede(self, how: str, seat: str) -> list[types.Event]:
        side = self._side_named(seat)
        if side is None:
            raise InvalidArgument(f"a spectator cannot {how}")
        self._require_live()
        return self._accept({"type": how, "seat": seat}, self._lost(seat, CONCESSIONS[how]), side)

    def _lost(self, seat: str, reason: str) -> Played[Any]:
        side, why = self._side_of(seat), ReasonId(self._setup.scenario.names.reasons.index(reason))
        return stepping.play(self._setup, self._progress, lambda g: engine.concede(g, side, why))

    def _encode(self, action: object) -> Action:
        self._require_live()
        return codec.encode(self._setup.scenario, self._progress.position, action)

    def _require_live(self) -> None:
        if self.is_over:
            raise explanations.plain_refusal(Refusal.GAME_OVER)

    def _side_of(self, seat: object) -> Side:
        names = self._setup.scenario.names
        if seat is None:
            return Side.NONE
        if not isinstance(seat, str) or seat not in names.seats:
            raise InvalidArgument(unknown_seat(seat, names.seats))
        return Side(names.sides_of_seats[names.seats.index(seat)])

    def _side_named(self, seat: object) -> str | None:
        return None if seat is None else self._side_of(seat).word

    def _accept(self, action: Any, played: Played[Any], side: str | None) -> list[types.Event]:
        self._progress = played.progress
        self._history.actions.append(action)
        self._history.events += played.events
        return _as_seen_by(played.events, side)


def replay(record: Mapping[str, object]) -> Game:
    """The game that a record holds, at its last position and with its history as recorded."""
    if other := engines.of_record(record):
        return cast(Game, other.replay(record))
    setup = records.load_setup(record)
    progress = records.load_progress(setup, record)
    return Game._from_parts(setup, progress, record_parts.load_history(progress, record))


def _resume(saved: types.Record, may_undo: str | None) -> Game:
    """For a game that lacks its earlier history. Pickles name this function too."""
    setup = dataclasses.replace(records.load_setup(saved), leads_here=False)
    progress = records.load_progress(setup, saved)
    if may_undo and progress.undo is None:
        progress = progress._replace(undo=Undo(may_undo, Base(progress.position), ()))
    return Game._from_parts(setup, progress, History(saved["actions"], saved["events"]))


def _as_seen_by(events: list[types.Event], side: str | None) -> list[types.Event]:
    return [visibility.as_seen_by(event, side) for event in events]
