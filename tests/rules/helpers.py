"""Short readings of a game's view and events."""


def asked(game):
    return game.to_act, game.decision


def ids(game):
    return [shown["id"] for shown in game.view(None)["pieces"]]


def spent(game):
    return game.view(None)["command_points"]["marines"]["spent"]


def active(game):
    return game.view(None)["active"]


def pending(game):
    return game.view(None)["pending"]


def doors(game):
    return [door["state"] for door in game.view(None)["doors"]]


def flames(game):
    return {tuple(square) for square in game.view(None)["flames"]}


def losses(game, side):
    return game.view(None)["tallies"][side]["losses"]


def of_type(events, kind):
    return [event for event in events if event["type"] == kind]


def cost(game, action):
    return game.preview(action)["cost"]


def entry(x, y, heading, name="A"):
    return {"name": name, "onto": [x, y], "heading": heading}


def reinforce(game):
    """Put each new blip in the first area that takes it, and return their ids."""
    placed = []
    while game.decision == "reinforce":
        action = game.legal_actions()[0]
        game.apply(action)
        placed.append(action["piece"])
    return placed


def next_turn(game):
    """From the Marines' action phase to their next one, with nobody acting."""
    game.apply("end_turn")
    reinforce(game)
    return game.apply("end_turn")
