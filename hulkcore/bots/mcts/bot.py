"""Search when a move is needed, and then carry it out action by action."""

import random
from typing import Any

from hulkcore.bots import checks
from hulkcore.bots.mcts import advice, house, race, settings
from hulkcore.bots.mcts.inquiry import Inquiry
from hulkcore.bots.mcts.memory import Memory
from hulkcore.bots.mcts.workshop import Workshop
from hulkcore.game import internals, seeds, types
from hulkcore.game.game import Game
from hulkcore.game.state import State, position_of
from hulkcore.kernels import flat
from hulkcore.rules.terms import Action, Step
from hulkcore.search.mcts import briefing, choices, minds, script
from hulkcore.search.mcts.moves import NO_ACTION

_LEFT_TO_THE_SCRIPT = (
    *(Step.DEPLOY, Step.MUSTER, Step.FACE_NEW_MODEL, Step.FACE_SPOTTED_MODEL),
    Step.DISCARD,
)
"""What these decide is too far off, or too slight, for a search to see."""


class MctsBot:
    """It remembers each seat's move in hand, and nothing else. Use it from one thread at a time."""

    def __init__(
        self,
        seed: int | str | None = None,
        simulations: int | None = None,
        seconds: float | None = None,
        threads: int = 1,
        evaluate: advice.Evaluate | None = None,
        batch: int = settings.USUAL_BATCH,
    ) -> None:
        self._secret = seeds.secret_of(seeds.given_or_fresh(seed))
        self._settings = settings.checked(simulations, seconds, threads, batch, evaluate)
        self._shop: Workshop | None = None
        self._memories: dict[int, Memory] = {}

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_shop": None, "_memories": {}}

    def choose(self, game: Game) -> types.Action:
        checks.require_live(game)
        checks.require_playable("mcts", game)
        budget = self._settings.new_budget()
        key = seeds.key(self._secret, "mcts", game.version)
        true = game.state
        player = true.current_player()
        known = true.resample(player, key)  # all that follows is blind, since it sees only this
        legal = known.legal_actions()
        if len(legal) == 1:
            return known.decode(legal[0])
        shop = self._shop_for(game)
        root = position_of(known)
        memory = self._memories.setdefault(player, Memory())
        intent = memory.recall(known, game.version)
        minds.take_up(shop.mind, intent or shop.new_intent())
        action = script.follow(root, shop.mind)
        if action == NO_ACTION:
            action = self._think(shop, known, budget, random.Random(key))
        memory.keep(known, game.version, intent, action, flat.clone(shop.mind.intent))
        return known.decode(action)

    def _shop_for(self, game: Game) -> Workshop:
        scenario = internals.scenario(game)
        if self._shop is None or self._shop.scenario is not scenario:
            self._shop = Workshop(scenario, house.doctrine())
            self._memories = {}
        return self._shop

    def _think(
        self, shop: Workshop, known: State, budget: race.Budget, chance: random.Random
    ) -> Action:
        root, mind = position_of(known), shop.mind
        briefing.prepare(root, shop.brief)
        inquiry = Inquiry(shop, self._settings, root, budget, chance)
        evaluate = self._settings.evaluate
        if evaluate is not None and (priors := advice.ask(evaluate, [known.clone()]).priors):
            action = inquiry.best_action(priors[0])
            minds.drop(mind.intent)
            return action
        action = NO_ACTION
        while action == NO_ACTION:  # a piece that stays as it is has taken no action
            if budget.is_spent or root.doing.step in _LEFT_TO_THE_SCRIPT:
                return script.next_action(root, mind)
            choices.gather(root, mind, shop.search.listed)
            listed = shop.search.listed.best.part(0, shop.search.listed.count)
            intent = flat.clone(mind.intent)
            move = listed[0].move if len(listed) == 1 else inquiry.best_move(listed, intent)
            minds.take_up(mind, intent)
            script.adopt(root, mind, move)
            action = script.follow(root, mind)
        return action
