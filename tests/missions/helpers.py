"""Ready positions on the real boards, with the missions' own rules and endings."""

import hulkcore


def at(unit, x, y):
    return {**unit, "at": [x, y]}


def on_board(name, *, turn_of="marines", cp=0, opened=(), options=None, changes=None, **pieces):
    """The mission with the given pieces in place of its squads, and those doors open."""
    mission = hulkcore.load_mission(name)
    del mission["squads"]
    mission["blips"]["start"] = 0
    for door in mission["doors"]:
        door["open"] = tuple(door["at"]) in opened
    mission["start"] = {
        "turn_of": turn_of,
        "command_points": cp,
        "pieces": [{"id": key, **unit} for key, unit in pieces.items()],
    }
    return hulkcore.Game({**mission, **(changes or {})}, seed=1, options=options)


def rescue(place, **keys):
    """`place` is the id of the C.A.T.'s carrier, or its square."""
    (given,) = hulkcore.load_mission("rescue")["objects"]
    del given["squad"]
    given["carrier" if isinstance(place, str) else "at"] = place
    return on_board("rescue", changes={"objects": [given]}, **keys)


def cat(game):
    """Its square, its carrier, and whether it is damaged."""
    (shown,) = game.view(None)["objects"]
    return shown["at"], shown["carrier"], shown["damaged"]


def set_up(game):
    """Take the first legal action until play begins, and return who was asked what."""
    questions = []
    while game.decision != "act":
        questions.append((game.to_act, game.decision))
        game.apply(game.legal_actions()[0])
    return questions


def ending(game):
    return game.result and (game.result["winner"], game.result["reason"])
