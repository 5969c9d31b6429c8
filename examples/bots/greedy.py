"""A bot in 30 lines: hulkcore play rescue --stealers examples/bots/greedy.py"""

import math
import random

import hulkcore


class Greedy:
    def __init__(self, seed=None):
        self.random = random.Random(seed)

    def choose(self, game):
        if game.decision not in ("act", "react"):
            return hulkcore.bots.default_action(game)  # deploying, facing and the like
        pieces = {piece["id"]: piece for piece in game.view(game.to_act)["pieces"]}

        def worth(action):
            """Attack when the odds are good, or else close in, or else watch, or else stop."""
            odds, me = game.preview(action), pieces.get(action.get("piece"))
            gain = {"end_turn": 0, "pass": 0, "overwatch": 0.1, "move": 0.3, "open_door": 0.3}
            if action["type"] == "move" and me["at"]:
                foes = [p["at"] for p in pieces.values() if p["at"] and p["side"] != me["side"]]
                steps = [math.dist(at, me["at"]) - math.dist(at, action["to"]) for at in foes]
                gain["move"] = 0.2 * sum(steps) / max(len(steps), 1)
            return 10 * odds["kill"] - odds["killed"] + gain.get(action["type"], -0.1)

        actions = game.legal_actions()
        return max(self.random.sample(actions, len(actions)), key=worth)
