import hulkcore
from tests.api.support import CORRIDOR


def seated(client, mission=CORRIDOR, **settings):
    """A new game, as each seat that has a token."""
    created = client.create_game(mission, **{"seed": 1} | settings)
    return [client.game(created["id"], token) for token in created["tokens"].values()]


def bot(name="heuristic"):
    return hulkcore.bots.create(name, seed=1)
