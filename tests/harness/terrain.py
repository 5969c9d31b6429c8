"""What the book says of terrain and ambushes, checked from views and not by the rules' own code."""

from collections import defaultdict

from hulkcore.content import drawing
from hulkcore.game import internals

_MOST_AMBUSHES = 2
_MOST_HAULED = 4
_WHILE_PRONE = {"stand", "face", "solo"}
_ATTACKS = {"shoot", "fire", "flame", "assault", "overwatch", "self_destruct", "detonate"}


def is_sound(game, is_at_rest):
    view, units = game.view("stealers"), internals.scenario(game).ruleset.units
    for piece in view["pieces"]:
        piece["is_marine"] = units[piece["unit"]].side == "marines"
    view["ground"], view["drawn"] = _ground(view["terrain"]), internals.scenario(game).mission
    pieces = [piece for piece in view["pieces"] if piece["at"]]
    _nobody_is_where_he_cannot_be(view, pieces, is_at_rest)
    _wrecks_leave_their_traces(view)
    _ambushes_are_few_and_unknown(view)
    _canisters_are_whole(view)
    if not game.is_over:
        _actions_suit_the_ground(view, game.legal_actions())
    for piece in (each for each in pieces if "facing" in each):
        _sees_only_what_it_may(view, piece, game.sight(piece["id"])["visible"], is_at_rest)


def _ground(features):
    """The squares of each kind in each state, and in any state under None."""
    found = defaultdict(set)
    for each in features:
        for state in (each["state"], None):
            found[each["kind"], state].update(map(_full, each["squares"]))
    return found


def _squares(view, *kinds, state=None):
    return set().union(*(view["ground"][kind, state] for kind in kinds))


def _full(square):
    return (*square, 0)[:3]


def _is_near(one, other):
    """On the same square or the next, as seen from above."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) <= 1


def _is_open_between(view, one, other):
    """Squares that touch only at the corner of two walls are not neighbours."""
    floor = set(map(_full, drawing.floor_of(view["drawn"])))
    return bool({(one[0], *other[1:]), (other[0], *one[1:])} & floor)


def _nobody_is_where_he_cannot_be(view, pieces, is_at_rest):
    solid = _squares(view, "crate", "tank", state="intact") | _squares(
        view, "pitfall", state="molten"
    )
    for piece in pieces:
        at = _full(piece["at"])
        assert at not in solid, f"{piece['id']} stands in a crate, a tank or molten metal"
        assert not (piece["is_marine"] and at in _squares(view, "shaft")), "a marine is in a shaft"
        assert not (piece.get("prone") and piece.get("overwatch")), "a prone marine is watching"
        if is_at_rest and at in _squares(view, "chute"):
            assert piece["is_marine"], "a Stealer lives on in a chute"
            assert at in _squares(view, "chute", state="intact"), "he stays in an open chute"


def _wrecks_leave_their_traces(view):
    wrecked = _squares(view, "tank", state="destroyed")
    if "psychic" not in view:  # a Vortex or a Blast sweeps rubble away
        assert wrecked <= _squares(view, "rubble", "pitfall"), "a tank has left no rubble"
    broken = _squares(view, "ladder", state="destroyed")
    assert broken <= _squares(view, "pitfall"), "a ladder has left no hole"


def _ambushes_are_few_and_unknown(view):
    counters = [piece for piece in view["pieces"] if piece["unit"] == "ambush"]
    assert len(counters) <= _MOST_AMBUSHES, "there are too many ambush counters"
    assert all(piece["count"] is None for piece in counters), "an ambush's result is known"


def _canisters_are_whole(view):
    for item in (each for each in view["objects"] if each.get("kind") == "canister"):
        may_meet_a_vortex = "psychic" in view
        assert item["state"] != "destroyed" or may_meet_a_vortex, "a canister is destroyed"
        assert not item["damaged"], "a canister is damaged"
        assert item["state"] != "used" or item["armed"], "an unarmed canister is in a shaft"
    assert all(piece.get("hauled", 0) <= _MOST_HAULED for piece in view["pieces"])


def _actions_suit_the_ground(view, legal):
    pieces = {piece["id"]: piece for piece in view["pieces"]}
    carriers = {each["carrier"] for each in view["objects"] if each.get("kind") == "canister"}
    for action in (each for each in legal if each.get("piece")):
        piece, kind = pieces[action["piece"]], action["type"]
        assert not piece.get("prone") or kind in _WHILE_PRONE, f"he is prone, but may {kind}"
        assert piece["id"] not in carriers or kind not in _ATTACKS, f"a carrier may {kind}"
        if kind in ("move", "climb", "jump") and piece["at"]:
            _changes_level_by_a_hole(view, piece, kind, _full(action["to"]))
        if kind == "assault" and piece["at"] and _full(action["at"])[2] != _full(piece["at"])[2]:
            assert not piece["is_marine"], "a marine may assault another level"
            assert action["at"][:2] == piece["at"][:2], "an assault between levels slants"


def _changes_level_by_a_hole(view, piece, kind, to):
    start = _full(piece["at"])
    assert to[2] - start[2] in {"move": [0], "climb": [1, -1], "jump": [-1]}[kind]
    if kind != "move":
        hole, ladders = (*to[:2], max(start[2], to[2])), _squares(view, "ladder", state="intact")
        assert hole in _squares(view, "ladder", "pitfall"), f"he may {kind} through a floor"
        assert not (kind == "climb" and piece["is_marine"]) or hole in ladders, (
            "he climbs a pitfall"
        )


def _sees_only_what_it_may(view, piece, visible, is_at_rest):
    start, visible = _full(piece["at"]), set(map(_full, visible))
    assert not (piece.get("prone") and visible), "a prone marine sees"
    holes = [hole for hole in _squares(view, "ladder", "pitfall") if _is_near(hole, start)]
    for to in (at for at in visible if at[2] != start[2]):
        through = [hole for hole in holes if {hole[2], hole[2] - 1} == {start[2], to[2]}]
        assert any(_is_near(hole, to) for hole in through), f"{piece['id']} sees through a floor"
    counters = [each["at"] for each in view["pieces"] if each["unit"] == "ambush" and each["at"]]
    markers = view.get("psychic", {}).get("markers", [])
    frozen = [at for each in markers if each["power"] == "stasis" for at in each["squares"]]
    counters = [at for at in counters if at not in frozen]
    for at in map(_full, counters if is_at_rest and piece["side"] == "marines" else []):
        is_beside = at[2] == start[2] and _is_near(at, start) and _is_open_between(view, at, start)
        assert not is_beside, "an ambush next to a marine is not sprung"
        assert at not in visible, "an ambush in sight is not sprung"
