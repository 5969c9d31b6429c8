"""Positions with the Imperial Guard, and readings that the Tyranids' tests share."""

import json

import hulkcore
from tests.bible.helpers import end_phases, points_left, unit
from tests.support import EAST, legal, piece


def guardsman(facing=EAST, **keys):
    return unit("guardsman", facing, **keys)


def commissar(facing=EAST, **keys):
    return unit("commissar", facing, **keys)


def ogryn(facing=EAST, **keys):
    return unit("ogryn", facing, **keys)


def wounds(game, name):
    return piece(game, name)["wounds"]


def deeds(game, name="M"):
    return {text.split()[1] for text in legal(game, f"{name} ")}


def totals(game, side="marines"):
    """Every number of command points that the side gets in forty turns, from one of its own."""
    found = set()
    for _ in range(40):
        end_phases(game, 2)
        has_rolled = game.view(side)["command_points"].get(side, {}).get("drawn")
        found.add(points_left(game, side) if has_rolled else 0)
    return found


def reopened(game):
    """The game from its saved record, and as rebuilt from the view of the seat to act."""
    saved = hulkcore.replay(json.loads(json.dumps(game.record())))
    rebuilt = hulkcore.Game.from_view(game.mission, game.view(game.to_act), seed=1)
    return saved, rebuilt


def plays_on_alike(game, *actions):
    """Whether its reopened copies keep in step with it through these actions, which roll no die."""
    games = [game, *reopened(game)]
    offers = [[legal(each)] for each in games]
    for action in actions:
        for each, offered in zip(games, offers, strict=True):
            each.apply(action)
            offered.append(legal(each))
    boards = [each.view(None)["pieces"] for each in games]
    return offers == offers[:1] * 3 and boards == boards[:1] * 3
