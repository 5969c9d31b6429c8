"""The weapons, units and powers of the later rule sets get used."""

import pytest

import hulkcore
from tests.bots.playing import burned, choice, ending, play_phase
from tests.support import EAST, NORTH, SOUTH, WEST, blip, flamer, genestealer, position, terminator

HOLD_OUT = [ending("marines", "held", {"type": "turn_ended", "at_least": 3})]
SEAL_ONE = [ending("marines", "sealed", {"type": "sealed", "at_least": 1})]
BEND = """
    M...##
    ###.##
    ###..G
"""


def unit(name, facing=EAST, **keys):
    return {"unit": name, "facing": facing, **keys}


def marshall(diagram, **keys):
    return position(diagram, **{"ruleset": "marshall", "victory": HOLD_OUT, **keys})


def types(texts):
    return {hulkcore.parse_action(text)["type"] for text in texts}


def test_an_empty_flamer_reloads():
    game = position("M...", ruleset="2e", M=flamer(EAST, ammo=0, reloads=1), victory=HOLD_OUT)
    assert choice(game) == "M reload"


def test_a_flamer_bars_a_corridor_with_a_fire_that_will_last():
    board = """
        M...##
        ###.##
        ###B##
    """
    game = position(board, ruleset="2e", M=flamer(EAST), B=blip(), victory=HOLD_OUT)
    play_phase(game)
    assert [stack["markers"] for stack in game.view(None)["flame_stacks"]] == [2]


def test_a_marine_shuts_the_bulkhead_over_an_entry_area():
    game = position(
        "M...",
        ruleset="2e",
        M=terminator(EAST),
        doors=[{"at": [3, 0], "bulkhead": True}],
        entries=[{"name": "A", "onto": [3, 0], "heading": WEST}],
        victory=SEAL_ONE,
    )
    assert play_phase(game) == ["M move 1,0", "M move 2,0", "M close_door 3,0"]


def test_a_techmarine_seals_an_entry_area():
    entries = [{"name": "A", "onto": [0, 0], "heading": EAST}]
    game = marshall("M...", M=unit("techmarine"), entries=entries, victory=SEAL_ONE)
    assert play_phase(game) == ["M seal A"]


def test_a_techmarine_sets_up_his_turret_to_face_the_enemy():
    board = """
        M.........#
        #########.#
        #########.B
    """
    game = marshall(board, M=unit("techmarine"), B=blip())
    assert play_phase(game)[0] == "M deploy_turret 1,0"
    [turret] = (each for each in game.view(None)["pieces"] if each["unit"] == "tarantula")
    assert turret["facing"] == EAST


@pytest.mark.parametrize(
    ("facing", "answer"), [(EAST, "M fire_turret 5,0"), (NORTH, "M turn_turret east")]
)
def test_a_techmarine_works_his_turret(facing, answer):
    pieces = {"M": unit("techmarine"), "T": unit("tarantula", facing), "G": genestealer(WEST)}
    assert choice(marshall("MT...G", **pieces)) == answer


def test_a_techmarine_locks_a_door_on_the_enemy():
    game = marshall("M+..B", M=unit("techmarine"), B=blip())
    assert choice(game) == "M scramble 1,0"


@pytest.mark.parametrize(
    ("marine", "door", "answer"),
    [
        (unit("techmarine"), "engineered", "M open_door 1,0"),
        (terminator(EAST, weapons=["storm-bolter", "chainfist"]), "welded", "M assault 1,0"),
    ],
)
def test_the_marine_who_can_opens_a_bulkhead_for_the_flamer(marine, door, answer):
    game = marshall(
        "M....\nF####",
        M=marine,
        F=flamer(NORTH),
        doors=[{"at": [1, 0], "bulkhead": door, "open": False}],
        areas={"nest": {"squares": [[4, 0]]}},
        victory=[ending("marines", "burned", burned("nest"))],
    )
    assert answer in play_phase(game)


def test_a_librarian_storms_what_he_cannot_see():
    assert choice(marshall(BEND, M=unit("librarian"), G=genestealer(WEST))) == "M storm 5,2"


def test_a_librarian_bars_the_way_to_a_pack():
    pack = {"G": genestealer(WEST, at=[3, 1]), "H": genestealer(WEST, at=[3, 2])}
    game = marshall(BEND.replace("G", "."), M=unit("librarian"), **pack)
    assert choice(game) == "M barrier 1,0"


def test_a_marine_with_no_gun_goes_on_guard():
    game = marshall(BEND, M=unit("assault-terminator"), G=genestealer(WEST))
    assert "guard" in types(play_phase(game))


@pytest.mark.parametrize(("enemy", "charges"), [("termagaunt", True), ("hive-tyrant", False)])
def test_a_marine_with_claws_charges_only_what_he_is_a_match_for(enemy, charges):
    game = marshall("M..G", M=unit("assault-terminator"), G=unit(enemy, WEST))
    assert ("assault" in types(play_phase(game))) == charges


def test_a_techmarine_steps_onto_an_occupied_entry_area_that_he_can_seal_at_once():
    entries = [{"name": "A", "onto": [1, 0], "heading": WEST}]
    pack = {"G": genestealer(WEST, entry="A"), "H": genestealer(WEST, entry="A")}
    game = marshall("M.", M=unit("techmarine"), entries=entries, victory=SEAL_ONE, cp=1, **pack)
    assert play_phase(game) == ["M move 1,0", "M seal A"]


@pytest.mark.parametrize(("enemy", "kind"), [("genestealer", "shoot"), ("broodlord", "salvo")])
def test_a_salvo_is_kept_for_what_one_missile_cannot_kill(enemy, kind):
    gunner = terminator(EAST, weapons=["cyclone", "power-fist"])
    assert types([choice(marshall("M...G", M=gunner, G=unit(enemy, WEST)))]) == {kind}


def test_a_surrounded_marine_sets_off_his_hammer():
    pack = {"G": genestealer(SOUTH), "H": genestealer(WEST), "J": genestealer(NORTH)}
    game = marshall(
        "#G#\n.MH\n#J#",
        M=terminator(WEST, weapons=["thunder-hammer"]),
        K=terminator(EAST, at=[0, 1]),
        **pack,
    )
    assert "M detonate" not in play_phase(game)
    game = marshall(
        "##G#\nK.MH\n##J#",
        M=terminator(WEST, weapons=["thunder-hammer"]),
        K=terminator(WEST),
        **pack,
    )
    assert choice(game) == "M detonate"


def test_nobody_walks_under_a_brothers_overwatch():
    game = marshall(
        "KM......",
        M=terminator(EAST),
        K=terminator(EAST, overwatch=True),
        exits=[{"at": [7, 0]}],
        victory=[ending("marines", "out", {"type": "escaped", "side": "marines", "at_least": 2})],
    )
    assert play_phase(game)[:2] == ["K cancel_overwatch", "M move 2,0"]


@pytest.mark.parametrize(
    ("bug", "diagram", "kind"),
    [
        ("termagaunt", "M.....G", "shoot"),
        ("warrior", "M........G", "shoot"),
        ("hive-tyrant", "M.....G", "shoot"),
        ("hormagaunt", "M...G", "assault"),
        ("lictor", "M...G", "assault"),
        ("tyrant-guard", "M..G", "assault"),
        ("spore-mine", "M..G", "detonate"),
        ("biovore", "M.......G.", "spawn"),
    ],
)
def test_each_bug_attacks_in_its_own_way(bug, diagram, kind):
    game = marshall(diagram, turn_of="stealers", M=terminator(WEST), G=unit(bug, WEST))
    assert kind in types(play_phase(game))


def test_a_bug_that_cannot_open_a_door_makes_way_for_one_that_can():
    board = """
        M.+...DG
        #####.##
    """
    pieces = {"M": terminator(WEST), "D": unit("tyrant-guard", WEST), "G": genestealer(WEST)}
    played = play_phase(marshall(board, turn_of="stealers", **pieces))
    assert {"D move 5,1", "G open_door 2,0"} <= set(played)


def test_a_patriarch_with_nothing_else_to_do_challenges_a_librarian():
    game = marshall("M#G", turn_of="stealers", M=unit("librarian"), G=unit("patriarch", WEST))
    assert choice(game) == "G challenge 0,0"
