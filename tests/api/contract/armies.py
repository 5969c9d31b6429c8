"""Short scripts, with their dice, for every action, decision and event of the later armies."""

from tests.support import EAST, WEST, blip, genestealer, mission, terminator

FIRST_LISTED = "?"
"""In a script, for an answer that depends on the cards that are drawn."""


def _model(unit, facing=EAST, **keys):
    return {"unit": unit, "facing": facing, **keys}


def _script(diagram, unit, actions, dice=(), farseer=None, **keys):
    """M is of that unit, and G a Genestealer. Two more, walled off, keep the game from ending."""
    cast = {"M": _model(unit) if isinstance(unit, str) else unit}
    cast |= {"G": genestealer(WEST)} if "G" in diagram else {}
    far = {"Y": terminator(WEST), "Z": genestealer(WEST)}
    keys["rules"] = {"reactions": False} | keys.get("rules", {})
    drawn = mission(f"{diagram}#Y#Z", ruleset="bible", **cast | keys | far)
    if farseer is not None:
        drawn["start"]["farseer"] = {"marines": farseer}
    return {"mission": drawn, "seed": 1, "dice": list(dice)}, actions.split("; ")


def _guard():
    yield _script("M...G", "guardsman", "M kneel; M stand east")
    yield _script("M...G", "guardsman", "M shoot_and_move 4,0; M move 1,0", [1])
    yield _script("M...G", "ratling", "M aim")
    yield _script("M..", "ogryn", "M move 1,0", [1])
    men = {name: _model("guardsman") for name in "AB"}
    yield _script("MAB", "commissar", "M execute 1,0; end_turn", [6] * 6, **men)
    yield _script(
        "M.AG",
        _model("com-link", squad="a"),
        "G assault 2,0; end_turn; M call_backup; ?",
        [6, 6, 6, 1, 6, 6, 6],
        A=_model("guardsman", squad="a"),
        turn_of="stealers",
        rules={"backup": True},
    )


def _tyranids():
    beast = _model("carnifex", WEST)
    regenerating = {"rules": {"regeneration": True}, "C": beast}
    yield _script("M..C", "terminator", "M shoot 3,0; end_turn; end_turn", [6] * 6, **regenerating)
    broods = {"blips": {"broods": ["termagant"]}, "turn_of": "stealers"}
    bought = "B convert; C merge; choose termagant; ?; ?; pass"
    yield _script("M#.BC..", "terminator", bought, B=blip(1), C=blip(1), **broods)
    entries = [{"name": "A", "onto": [2, 0], "heading": "east"}]
    waiting = blip(1) | {"entry": "A"}
    yield _script("M#...", "terminator", "B convert; pass", B=waiting, entries=entries, **broods)


def _harlequins():
    yield _script("M...", "trouper", "pass; M leap 2,0; M stance", rubble=[[1, 0]])
    yield _script("MG.", "trouper", "pass; M dance; M assault 1,0; pass; end_turn", [6, 1, 1, 1])
    kiss = "M solo; M assault 1,0; M free_weapon"
    yield _script("MG.", "troupe-leader", kiss, [6, 1, 1, 1, 1])


def _eldar():
    def plain(diagram, unit, actions, dice=(), **keys):
        return _script(diagram, unit, actions, dice, farseer=[], **keys)

    yield plain("M..G", "avenger-exarch", "M shuriken_storm; M shoot 3,0", [1, 2, 3, 4])
    yield plain("M...", "fire-dragon", "M melt 2,0", [6])
    yield plain("M...", "dark-reaper", "M overwatch_with reaper-frag")
    yield plain("M...G", "banshee-exarch", "M shout", [1] * 3)
    yield plain("M...G", "howling-banshee", "M move 1,0; M move 2,0; M move 3,0; end_turn")
    orders = "M order shoot; M psi_order door"
    yield plain("MW.", "warlock", orders, [4], W=_model("wraithguard"))
    for unit in ("fire-dragon", "wraithguard"):
        yield plain("MG", unit, "G assault 0,0", [6, 6, 6, 1, 1], turn_of="stealers")
    web = _model("reaper-exarch", weapons=["web-of-skulls"])
    yield plain("M.GH", web, "M shoot 2,0; target 3,0", [6] * 6, H=genestealer(WEST))


def _farseer():
    haste = "invoke temporal-haste; target 0,0; choose move; end_turn; invoke mind-war"
    yield _script("M..", "dire-avenger", haste, farseer=["temporal-haste", "mind-war"])
    bonus = "invoke force-of-asuryan; target 0,0; M move 1,0 cp"
    yield _script("M..", "dire-avenger", bonus, [3], farseer=["force-of-asuryan"])
    turns = "; ".join(["?; end_turn; pass; end_turn"] * 3)
    yield _script("M..", "dire-avenger", turns, [6] * 12)


def scripts():
    for army in (_guard, _tyranids, _harlequins, _eldar, _farseer):
        yield from army()
