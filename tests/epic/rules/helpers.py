"""Lay out a table, script its dice, and play actions as text.

North is up, so y falls as a piece with facing 0 drives forward. The tests lean on these house
values, as the book's data cards are missing:

    unit          radius  save  CAF  AR  speed
    land-raider   1.5     3     4/2   0  16/24
    rhino         1.2     4     2/0  +1  20/30
    tactical      1       4     1
    support       1       4     0
    titan         3       2           0  12/18
"""

import pytest

import hulkcore
from hulkcore.epic import Game

IMPERIAL, REBEL = "imperial", "rebel"
FIRST_FIRE, ADVANCE, CHARGE, FALL_BACK, NONE = (
    "first_fire",
    "advance",
    "charge",
    "fall_back",
    "none",
)
rule = pytest.mark.rule
cases = pytest.mark.parametrize


def _unit(name):
    def make(x=None, y=None, order=NONE, **keys):
        place = {} if x is None else {"at": [round(x, 2), round(y, 2)]}
        return {"unit": name, "order": order, **place, **keys}

    return make


raider, rhino, whirlwind = map(_unit, ["land-raider", "rhino", "whirlwind"])
tactical, support, assault, devastator = map(
    _unit, ["tactical", "support", "assault", "devastator"]
)
titan, light_titan = map(_unit, ["titan", "light-titan"])


def turret(weapon, x, y, order=ADVANCE, **keys):
    """A Rhino with one barrel at its very centre, from where its range is measured."""
    return rhino(x, y, order, weapons=[f"{weapon} Tt"], **keys)


def bar(x=100, y=100, **keys):
    """A building of three cells, which reaches 4.5 cm west and east and 1.5 north and south."""
    return {"shape": "bar", "at": [x, y], **keys}


def layout(phase, *, buildings=(), victory=None, spares=True, first=IMPERIAL, **keys):
    """A ready position on a table 200 cm square.

    A keyword like `i1` or `r2` is a piece of that side, and any other is a key of `start`. The
    `spares` are a Rhino for each side in the far south, which keep the game from ending.
    """
    named = {name: keys.pop(name) for name in list(keys) if name[1:].isdigit()}
    if spares:
        named |= {"i99": rhino(2, 198), "r99": rhino(198, 198)}
    pieces = [
        {"id": name, "side": IMPERIAL if name[0] == "i" else REBEL, **piece}
        for name, piece in named.items()
    ]
    return {
        "ruleset": "epic",
        "table": [200, 200],
        "buildings": [{"id": f"b{n}", **each} for n, each in enumerate(buildings, 1)],
        "start": {"phase": phase, "first_player": first, "pieces": pieces, **keys},
        **({"victory": victory} if victory else {}),
    }


def battle(phase, *, dice=(), options=None, **keys):
    return Game(layout(phase, **keys), seed=1, dice=list(dice), options=options)


def play(game, *actions):
    """Returns the events of all the actions."""
    return [event for action in actions for event in game.apply(action)]


def asked(game):
    return game.to_act, game.decision


def decline(game):
    game.apply("pass" if game.decision in ("snap_fire", "takeout") else "done")


def skip_to(game, decision, side=None):
    """Decline everything before that decision, which must come before the next turn's moves."""
    while game.decision != decision or side not in (None, game.to_act):
        assert game.decision != "orders" or decision == "orders", f"no {decision} was asked"
        decline(game)
    return game


def rest_of_turn(game):
    """Decline everything up to the next orders. Returns who was asked what."""
    questions = []
    while not game.is_over and game.decision != "orders":
        questions.append(asked(game))
        decline(game)
    return questions


def give_orders(game, **orders):
    """Both sides give these orders, by detachment, and no others."""
    turn = game.view(None)["turn"]
    while game.decision == "orders" and game.view(None)["turn"] == turn:
        mine = [name for name in orders if detachment(game, name)["side"] == game.to_act]
        game.apply(f"order {mine[0]} {orders.pop(mine[0])}" if mine else "done")
    assert not orders
    return game


def _own(game, key, name):
    shown = next(each for each in game.view(IMPERIAL)[key] if each["id"] == name)
    if shown.get("side") != REBEL:
        return shown
    return next(each for each in game.view(REBEL)[key] if each["id"] == name)


def piece(game, name):
    """As its own side sees it."""
    return _own(game, "pieces", name)


def detachment(game, name):
    return _own(game, "detachments", name)


def building(game, name="b1"):
    return _own(game, "buildings", name)


def markers(game, kind):
    return [each for each in game.view(None)["markers"] if each["kind"] == kind]


def dead(game):
    """Routs apart, which may follow by themselves when the next turn begins."""
    lost = {each["id"] for each in game.view(None)["pieces"] if each["status"] == "destroyed"}
    return lost - routed(game)


def routed(game):
    return {event["piece"] for event in told(game, "destroyed") if event["cause"] == "rout"}


def firers(game):
    return {action["piece"] for action in game.legal_actions() if action["type"] == "fire"}


def told(game, kind):
    return [event for event in game.events(None) if event["type"] == kind]


def rolled(game):
    """Every die of the game so far."""

    def flat(dice):
        return [dice] if isinstance(dice, int) else [die for part in dice for die in flat(part)]

    return flat([event.get("dice") or [] for event in game.events(None)])


def needed(game, shot):
    return game.preview(shot)["needed"]


def refused(game, action):
    """The error with which the action is refused. The game must be left as it was."""
    before = game.view(game.to_act)
    with pytest.raises(hulkcore.IllegalAction) as caught:
        game.apply(action)
    assert game.view(game.to_act) == before
    return caught.value


def refusal(game, action):
    return refused(game, action).code


def verdict(game, action):
    """Play the action if it is legal. Returns None if it was, and else the refusal's code."""
    try:
        game.apply(action)
    except hulkcore.IllegalAction as error:
        return error.code
    return None


def accepts(game, action):
    """As `verdict`. An action that cannot be read is a fault of the test."""
    code = verdict(game, action)
    assert code not in ("malformed_action", "unknown_piece", "unknown_target", "unknown_weapon")
    return code is None
