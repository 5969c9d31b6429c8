"""Ready positions on the missions' boards, and whole games against Stealers who never move."""

import hulkcore
from tests.support import piece

FOUR_SEATS = {"marine_seats": 2, "stealer_seats": 2}


def model(unit, x, y, facing, **keys):
    return {"unit": unit, "at": [x, y], "facing": facing, **keys}


def on_board(name, *, turn_of="marines", cp=0, opened=(), changes=None, **pieces):
    """The mission under `marshall`, with these pieces for its forces and those doors open."""
    mission = hulkcore.load_mission(name)
    mission.pop("squads", None)
    mission["ruleset"] = "marshall"
    mission["blips"] |= {"start": 0, "bag": {"1": 20}}
    for door in mission["doors"]:
        door["open"] |= tuple(door["at"]) in opened
    mission["start"] = {
        "turn_of": turn_of,
        "command_points": cp,
        "pieces": [{"id": key, **unit} for key, unit in pieces.items()],
    }
    return hulkcore.Game({**mission, **(changes or {})}, seed=1)


def idle(game):
    """Do as little as may be, up to the Marines' next action phase."""
    turn = game.view(None)["turn"]
    while not game.is_over:
        view = game.view(None)
        if view["turn"] > turn and (view["turn_of"], game.decision) == ("marines", "act"):
            return
        if game.decision == "act":
            game.apply("end_turn")
        elif game.decision in ("inspire", "buy_time", "react", "substitute"):
            game.apply("pass")
        else:
            game.apply(game.legal_actions()[0])


def march(game, name, *orders):
    """Give one marine his orders, and wait for the next turn whenever he lacks the points."""
    for order in orders:
        try:
            game.apply(f"{name} {order}")
        except hulkcore.IllegalAction as refused:
            if refused.code not in ("not_enough_points", "command_points_only"):
                raise
            idle(game)
            game.apply(f"{name} {order}")
    return piece(game, name)


def along(xs, ys):
    return [f"move {x},{y}" for x in xs for y in ys]
