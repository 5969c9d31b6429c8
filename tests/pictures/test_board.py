"""A picture's board shows what the view holds, where the view has it."""

import random
import re

import pytest

import hulkcore
from hulkcore.content.drawing import floor_of
from hulkcore.pictures.plan import Plan
from tests.harness import crowds, lineup
from tests.pictures.reading import Picture, symbols, text
from tests.support import EAST, NORTH, WEST, blip, dice, genestealer, mission, terminator


def squares(listed):
    return {tuple(each["at"] if isinstance(each, dict) else each) for each in listed}


def check_piece(picture, piece, view):
    drawn = picture.piece(piece["id"])
    shape = "blip" if "count" in piece else f"unit-{piece['unit']}"
    if piece["at"]:
        assert picture.squares[tuple(piece["at"])][shape] == (piece.get("facing") or NORTH)
    elif piece["entry"]:
        assert drawn in picture.root.find(f".//*[@data-entry='{piece['entry']}']").iter()
    else:
        assert drawn not in picture.part("board").iter()
    if "count" in piece:
        assert text(drawn, "count") == str(piece["count"]).replace("None", "?")
    for state in ("overwatch", "jammed", "on_guard", "lurking", "sustained", "recharging"):
        assert (f"badge-{state}" in symbols(drawn)) == bool(piece.get(state))
    assert ("active" in symbols(drawn)) == (view["active"] == piece["id"])
    if "ammo" in piece:
        assert text(drawn.find("*[@data-badge='ammo']"), "number") == str(piece["ammo"])
    assert f"{piece['id']}, {piece['unit']}: " in picture.description


def check(game, seat):
    view, picture = game.view(seat), Picture(hulkcore.render(game, seat=seat))
    assert len(picture.root.findall(".//*[@data-piece]")) == len(view["pieces"])
    for piece in view["pieces"]:
        check_piece(picture, piece, view)
    for door in view["doors"]:
        kind = "bulkhead" if "bulkhead" in door else "door"
        assert f"{kind}-{door['state']}" in picture.squares[tuple(door["at"])]
    assert picture.holding("scrambled") == squares(d for d in view["doors"] if "scrambled" in d)
    assert picture.holding("fire") == squares(view["flames"])
    stacks = view.get("flame_stacks", [])
    assert squares(stacks) >= picture.holding("stack") >= squares(stacks) - squares(view["flames"])
    assert picture.holding("stack") >= squares(each for each in stacks if each["markers"] > 1)
    assert picture.holding("barrier") == squares(view.get("barriers", []))
    assert picture.holding("smoke") == squares(view.get("smoke", []))
    assert picture.holding("exit") == squares(game.mission["exits"])
    for item in view["objects"]:
        assert item["label"].lower() in picture.words.lower()
        if item["at"]:
            assert any(each.startswith("object") for each in picture.squares[tuple(item["at"])])
    for pool in view["command_points"].values() if view["turn"] else ():
        assert ("secret" if pool["drawn"] is None else f"{pool['drawn']} drawn") in picture.words
    return set().union(*picture.squares.values())


def test_positions_of_random_games_are_drawn_as_their_views_say():
    chance, seen = random.Random(1), set()
    games = [hulkcore.Game(name, seed=1) for name in ("rescue", "ghost-signals", "welding-detail")]
    games += [hulkcore.Game(crowds.crowd(seed), seed=seed) for seed in range(4)]
    games += [
        hulkcore.Game(lineup.mission("menageries", "marshall", n), ruleset="marshall", seed=n)
        for n in range(10)
    ]
    for game in games:
        for _ in range(4):
            seen |= check(game, chance.choice([None, *(seat["name"] for seat in game.seats)]))
            for _ in range(25):
                if not game.is_over:
                    legal = game.legal_actions()
                    kind = chance.choice(sorted({action["type"] for action in legal}))
                    game.apply(chance.choice([each for each in legal if each["type"] == kind]))
    assert seen >= {"fire", "stack", "barrier", "object", "door-open", "badge-overwatch", "blip"}


@pytest.mark.parametrize("name", hulkcore.mission_names())
def test_a_mission_s_floor_and_entry_areas_are_all_there_and_apart(name):
    written, picture = hulkcore.load_mission(name), Picture(hulkcore.render(name))
    flat = Plan(written).decks.flat
    floor = list(map(flat, floor_of(written)))
    outline = picture.root.find(".//*[@class='hc-floor']").get("d")
    runs = [[int(n) // 100 for n in run] for run in re.findall(r"M(\d+) (-?\d+)h(\d+)", outline)]
    covered = [(x + step, y) for x, y, length in runs for step in range(length)]
    assert sorted(covered) == sorted(floor)
    for entry in written["entries"]:
        assert picture.squares[flat(entry["onto"])]["entry"] == entry["heading"]
        bay = picture.root.find(f".//*[@data-entry='{entry['name']}']/{{*}}rect")
        x, y, width, height = (int(bay.get(key)) for key in ("x", "y", "width", "height"))
        columns, rows = (range(a // 100, (a + b) // 100 + 1) for a, b in ((x, width), (y, height)))
        covered += [(x, y) for x in columns for y in rows]
    assert len(covered) == len(set(covered))
    assert " ".join(written["briefing"].split()) in picture.words


def test_a_door_lies_across_its_corridor():
    picture = Picture(hulkcore.render(mission("M+.\n##+\n##.", M=terminator(EAST))))
    assert [picture.squares[at]["door-closed"] for at in ((1, 0), (2, 1))] == [EAST, NORTH]


def test_a_wall_is_drawn_whole_until_it_is_breached():
    wall = {"name": "duct", "squares": [[3, 0]], "facing": EAST}
    game = hulkcore.Game(
        mission("M+.G", M=terminator(WEST), G=genestealer(EAST), walls=[wall], turn_of="stealers")
    )
    assert Picture(hulkcore.render(game)).squares[3, 0]["wall"] == EAST
    with dice(game, 6, 6, 6):
        game.apply("G assault 4,0")
    assert Picture(hulkcore.render(game)).holding("wall-breached") == {(3, 0)}


def test_a_unit_with_no_art_is_drawn_by_its_side_and_initials():
    unit = {"side": "marines", "prefix": "v", "ap": 4, "weapons": ["power-glove"], "costs": {}}
    rules = {"extends": "1e", "units": {"void-scout": unit}}
    scout = {"unit": "void-scout", "facing": WEST}
    picture = Picture(hulkcore.render(mission("M.", M=scout, ruleset=rules)))
    assert picture.squares[0, 0]["side-marines"] == WEST
    assert text(picture.piece("M"), "initials") == "VS"


def test_a_mission_s_own_unit_is_drawn_as_the_one_that_it_is_like():
    units = {"old-gunner": {"like": "gunner"}, "gunner": {"like": "hybrid", "weapons": ["beamer"]}}
    rules, gunner = {"extends": "bible", "units": units}, {"unit": "old-gunner", "facing": WEST}
    picture = Picture(hulkcore.render(mission("M.H", M=terminator(EAST), H=gunner, ruleset=rules)))
    assert symbols(picture.piece("H")) >= {"unit-hybrid", "weapon-beamer"}
    assert text(picture.piece("H"), "kin") == "OG"


def test_a_marine_on_the_other_side_is_marked_and_a_hybrid_is_not():
    pieces = {
        "M": terminator(EAST),
        "T": terminator(WEST) | {"side": "stealers"},
        "H": {"unit": "hybrid", "facing": WEST},
    }
    picture = Picture(hulkcore.render(mission("M.TH", ruleset="bible", **pieces)))
    assert picture.holding("renegade") == {(2, 0)}


def test_smoke_and_a_gun_that_recharges_are_drawn():
    marine = terminator(EAST) | {"weapons": ["plasma", "blind"]}
    pieces = [
        marine | {"id": "M", "at": [0, 0]},
        genestealer(WEST) | {"id": "G", "at": [3, 0]},
    ]
    game = hulkcore.Game({"board": "aabb", "start": {"pieces": pieces}}, ruleset="bible", dice=[1])
    game.apply("M shoot 3,0")
    game.apply("M fire 2,0 blind")
    assert check(game, None) >= {"smoke", "badge-recharging"}


def test_a_weapon_may_have_its_own_drawing_on_one_unit():
    for unit, ruleset, drawing in (
        ("tarantula", "marshall", "weapon-heavy-bolter-on-tarantula"),
        ("power-heavy", "bible", "weapon-heavy-bolter"),
    ):
        drawn = mission("M.", M={"unit": unit, "facing": EAST}, ruleset=ruleset)
        shown = symbols(Picture(hulkcore.render(drawn)).piece("M"))
        assert [each for each in shown if each.startswith("weapon-")] == [drawing]


def test_an_entry_area_with_floor_behind_it_is_put_elsewhere_and_linked():
    inner = [{"name": name, "onto": [2, 0], "heading": EAST} for name in ("A", "B")]
    drawn = mission("M+...", M=terminator(WEST), B=blip(entry="B"), entries=inner)
    picture = Picture(hulkcore.render(drawn))
    assert len(picture.root.findall(".//*[@class='hc-bay-link']")) == 2
    assert [y != 0 for _, y in picture.holding("blip")] == [True]
