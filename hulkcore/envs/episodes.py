"""Games played by index, one after another, for the environments that keep a whole `Game`."""

from hulkcore.content.scenario import Scenario
from hulkcore.envs import layout, settings
from hulkcore.envs.drafting import Drafting
from hulkcore.envs.encoding import Encoding
from hulkcore.errors import InvalidArgument, quoted
from hulkcore.game import internals, seeds
from hulkcore.game.game import Game
from hulkcore.game.progress import Setup
from hulkcore.game.state import position_of
from hulkcore.rules.terms import Side
from hulkcore.search.learning import scoring

_TRIAL_DEALS = 20


def signs(scenario: Scenario) -> list[float]:
    """By seat, what the Marines' reward is multiplied by."""
    return [1.0 if side == Side.MARINES else -1.0 for side in scenario.names.sides_of_seats]


def new_game(scenario: Scenario, seed: str) -> Game:
    game = Game.__new__(Game)
    game._begin(Setup(scenario, seed, seed_chosen=True, dice=()))
    return game


def require_live_opening(scenario: Scenario) -> None:
    if all(new_game(scenario, str(seed)).is_over for seed in range(_TRIAL_DEALS)):
        name = quoted(scenario.mission["name"])
        raise InvalidArgument(f"the mission {name} is over before anybody has a choice")


class Episode:
    def __init__(self, game: Game, shaping: float) -> None:
        self.game = game
        self._shaping = shaping
        self.catch_up()
        self._score = self._shaping * self._potential()

    def catch_up(self) -> None:
        """Start a new draft, after the game has moved on."""
        self._draft, self._version = Drafting(self.game.state), self.game.version

    @property
    def draft(self) -> Drafting:
        if self._version != self.game.version:
            self.catch_up()
        return self._draft

    def choose(self, index: object) -> None:
        """Plays the action, if the index completes one."""
        draft = self.draft
        draft.choose(index)
        if draft.action is not None:
            self.game.apply(draft.state.decode(draft.action))

    def take_reward(self) -> float:
        """The Marines', since this was last called."""
        before = self._score
        self._score = self.draft.state.returns()[0] + self._shaping * self._potential()
        return self._score - before

    @property
    def is_truncated(self) -> bool:
        return scoring.is_truncated(position_of(self.draft.state))

    def _potential(self) -> float:
        course = layout.of(internals.scenario(self.game)).course
        return scoring.potential(position_of(self.draft.state), course) / scoring.ONE


class Series:
    """After `begin(seed)` the game is `Game(mission, seed=seed)`, and the next follow from that."""

    def __init__(self, encoding: Encoding, seed: int | str | None, shaping: float) -> None:
        require_live_opening(encoding._scenario)
        self.signs = signs(encoding._scenario)
        self._encoding = encoding
        self._shaping = settings.shaping(shaping)
        self._next_seed = seeds.given_or_fresh(seed)
        self._episode: Episode | None = None

    @property
    def episode(self) -> Episode:
        if self._episode is None:
            raise InvalidArgument("there is no game yet: call reset first")
        return self._episode

    def begin(self, seed: int | str | None) -> Episode:
        if seed is not None:
            self._next_seed = seeds.as_text(seed)
        while True:
            game = new_game(self._encoding._scenario, self._next_seed)
            self._next_seed = str(seeds.key(seeds.secret_of(self._next_seed), "next game", 0))
            if not game.is_over:
                self._episode = Episode(game, self._shaping)
                return self._episode
