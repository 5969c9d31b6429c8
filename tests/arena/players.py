"""Bots for the arena's tests. Each runs in a process of its own, as a user's would."""

import os
import random
import signal
import time
from pathlib import Path


class Careless:
    """It takes no seed, and prints."""

    def choose(self, game):
        print("thinking")
        return random.choice(game.legal_actions())


class Faulty:
    """As the Marines it fails in the way that the mission's name says."""

    def choose(self, game):
        fault = game.mission["name"] if game.to_act == "marines" else None
        if fault == "raise":
            raise KeyError("no plan")
        if fault == "hang":
            signal.signal(signal.SIGTERM, signal.SIG_IGN)
            time.sleep(3600)
        if fault == "die":
            os._exit(3)
        if fault == "tamper":
            action = game.legal_actions()[0]
            game.resign("stealers")
            return action
        return {"cheat": "M move 9,9", "babble": 7}.get(fault) or game.legal_actions()[0]


class Stuck:
    """While the file `hold` exists it stops as the Marines, and says where it is."""

    def choose(self, game):
        if game.to_act == "marines" and Path("hold").exists():
            with Path("held").open("w") as pipe:
                print("stuck", file=pipe, flush=True)
                time.sleep(3600)
        return game.legal_actions()[0]


class Gunner:
    """It shoots whenever it can, and does nothing else."""

    def choose(self, game):
        shots = [action for action in game.legal_actions() if action["type"] == "shoot"]
        return shots[0] if shots else {"type": "end_turn" if game.decision == "act" else "pass"}


class Tiring:
    """As the Marines it is `Stuck` from its process's third game on."""

    games = 0

    def __init__(self):
        Tiring.games += 1  # the first is made on trial

    def choose(self, game):
        return Stuck().choose(game) if Tiring.games > 3 else Gunner().choose(game)
