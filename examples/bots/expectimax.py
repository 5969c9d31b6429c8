"""A search of your own: expectimax over exact outcomes, with a table of the positions seen.

    python examples/bots/expectimax.py
    hulkcore play examples/missions/hold-the-corner.toml --marines examples/bots/expectimax.py

It looks a few actions ahead and counts heads, so it suits a fight and not a whole mission.
"""

import random

import hulkcore

MOST_RESULTS_TRIED = 500
DISCOUNT = 0.99  # what is good is better sooner


class Expectimax:
    def __init__(self, depth=2, deals=2, seed=None):
        self.depth, self.deals, self.random = depth, deals, random.Random(seed)

    def choose(self, game):
        if game.decision not in ("act", "react"):
            return hulkcore.bots.default_action(game)
        values = self.values(game)
        return game.state.decode(max(values, key=values.get))

    def values(self, game):
        """Each legal action's worth, from -1 to 1, averaged over deals of the other's secrets."""
        state = game.state
        player = state.current_player()
        search = Search([seat["side"] for seat in game.seats], player, self.random)
        deals = [state.resample(player, self.random.getrandbits(32)) for _ in range(self.deals)]
        return {
            action: sum(search.after(deal, action, self.depth) for deal in deals) / len(deals)
            for action in state.legal_actions()
        }


class Search:
    def __init__(self, sides, player, chance):
        self.sides, self.player, self.random = sides, player, chance
        self.table = {}

    def after(self, state, action, depth):
        outcomes = self.outcomes(state, action)
        return DISCOUNT * sum(chance * self.value(end, depth - 1) for chance, end in outcomes)

    def outcomes(self, state, action):
        try:
            return state.outcomes(action, limit=MOST_RESULTS_TRIED)
        except hulkcore.TooManyOutcomes:
            sample = state.resample(state.current_player(), self.random.getrandbits(32))
            sample.apply_action(action)  # with new dice
            return [(1.0, sample)]

    def value(self, state, depth):
        if state.is_terminal():
            return state.returns()[self.player]
        key = state.position_hash(), depth
        if key not in self.table:
            self.table[key] = self.best(state, depth) if depth else self.estimate(state)
        return self.table[key]

    def best(self, state, depth):
        is_ours = self.sides[state.current_player()] == self.sides[self.player]
        values = (self.after(state, action, depth) for action in state.legal_actions())
        return max(values) if is_ours else min(values)

    def estimate(self, state):
        """Between the ends of the game, by the models that each side has lost."""
        tallies = state.view(self.player)["tallies"]
        lead = tallies["stealers"]["losses"] - 3 * tallies["marines"]["losses"]
        return (lead if self.sides[self.player] == "marines" else -lead) / (abs(lead) + 10)


DUEL = {
    "format": 1,
    "name": "Duel",
    "board": "aaaaa",
    "start": {
        "turn_of": "marines",
        "command_points": 0,
        "pieces": [
            {"id": "m", "unit": "terminator", "at": [0, 0], "facing": "east"},
            {"id": "g", "unit": "genestealer", "at": [4, 0], "facing": "west"},
        ],
    },
    "victory": [
        {"winner": "marines", "reason": "won", "when": {"type": "wiped_out", "side": "stealers"}},
        {"winner": "stealers", "reason": "won", "when": {"type": "wiped_out", "side": "marines"}},
    ],
}

if __name__ == "__main__":
    duel = hulkcore.Game(DUEL)
    worths = Expectimax(depth=3, deals=1).values(duel)
    for each in sorted(worths, key=worths.get, reverse=True):
        print(f"{worths[each]:6.3f}  {hulkcore.format_action(duel.state.decode(each))}")
