"""The heuristic bot plays the later armies, and uses what is their own."""

import pytest

import hulkcore
from tests.bots.matches import play_out
from tests.bots.playing import choice, ending, play_phase

SIDES = ("marines", "stealers")
either_side = pytest.mark.parametrize("side", SIDES)
TO_THE_DEATH = [
    ending(side, f"{side}_stand", {"type": "wiped_out", "side": enemy})
    for side, enemy in (SIDES, SIDES[::-1])
]


def battle(side, ours, theirs, *, board="a" * 24, start=(), victory=TO_THE_DEATH, **keys):
    """Each list has a unit and its x. Ours, `a0` and so on, face east and are to act."""
    enemy = SIDES[side == "marines"]
    pieces = [
        {"id": f"{letter}{number}", "unit": unit, "side": whose, "at": [x, 0], "facing": facing}
        for letter, whose, facing, force in (
            ("a", side, "east", ours),
            ("z", enemy, "west", theirs),
        )
        for number, (unit, x) in enumerate(force)
    ]
    start = {"turn_of": side, "pieces": pieces, **dict(start)}
    mission = {"board": board, "start": start, "victory": victory, **keys}
    return hulkcore.Game(mission, ruleset="bible", seed=1)


def happened(game, kind):
    return [event for event in game.events(None) if event["type"] == kind]


@either_side
def test_a_gun_closes_to_its_range_and_fires(side):
    game = battle(side, [("termagant", 0)], [("guardsman", 15)])
    played = play_phase(game)
    assert played[:3] == ["a0 move 1,0", "a0 move 2,0", "a0 move 3,0"]
    assert "a0 shoot 15,0" in played


@either_side
def test_a_gun_with_no_target_advances_and_keeps_overwatch(side):
    board = "a" * 8 + "\n" + ".......a\n" * 4
    pieces = [
        {"id": "a0", "unit": "guardsman", "side": side, "at": [0, 0], "facing": "east"},
        {
            "id": "z0",
            "unit": "trouper",
            "side": SIDES[side == "marines"],
            "at": [7, 4],
            "facing": "north",
        },
    ]
    game = battle(side, [], [], board=board, start={"pieces": pieces})
    assert play_phase(game) == ["a0 move 1,0", "a0 move 2,0", "a0 move 3,0", "a0 overwatch"]


@either_side
def test_one_with_no_gun_closes_and_assaults(side):
    played = play_phase(battle(side, [("ogryn-leader", 0)], [("termagant", 3)]))
    assert played[:3] == ["a0 move 1,0", "a0 move 2,0", "a0 assault 3,0"]


@either_side
def test_a_solo_goes_to_one_who_can_reach_the_enemy_and_ends_in_an_assault(side):
    game = battle(side, [("trouper", 0), ("great-harlequin", 1)], [("carnifex", 10)])
    assert choice(game) == "pass"  # a Carnifex is no match for him
    game = battle(side, [("trouper", 0), ("trouper", 1)], [("ripper-swarm", 10)])
    played = play_phase(game)
    assert played[0] == "a1 solo"
    assert "a1 assault 10,0" in played


@either_side
def test_wraithguard_are_ordered_to_fire(side):
    game = battle(
        side, [("warlock", 0), ("wraithguard", 1)], [("carnifex", 9)], start={"farseer": {side: []}}
    )
    played = play_phase(game)
    assert played[0] == "a0 psi_order shoot"
    assert "a1 shoot 9,0" in played


@either_side
@pytest.mark.parametrize(
    ("card", "target"), [("doom", "z0"), ("battle-fate", "a0"), ("temporal-haste", "a0")]
)
def test_a_card_of_the_farseers_is_played_on_the_nearest(side, card, target):
    enemies = [("carnifex", 9), ("termagant", 20)]
    game = battle(side, [("dire-avenger", 0)], enemies, start={"farseer": {side: [card]}})
    assert play_phase(game)[0] == f"invoke {card}"
    assert [event["target"] for event in happened(game, "foretold")] == [target]


@either_side
@pytest.mark.parametrize(
    "victory", [TO_THE_DEATH, [ending("marines", "held", {"type": "turn_ended", "at_least": 3})]]
)
def test_a_commissar_shoots_none_of_those_who_are_stuck_in_a_queue(side, victory):
    ours = [("commissar", 0), ("guardsman", 1), ("guardsman", 2), ("guardsman", 3)]
    game = battle(side, ours, [("carnifex", 4)], victory=victory)
    play_phase(game)
    idler = next(piece for piece in game.view(None)["pieces"] if piece["id"] == "a1")
    assert idler["ap"] + idler.get("idle_ap", 0) > 0
    game.apply("end_turn")
    assert not happened(game, "punished")


def test_blips_merge_and_breed():
    pieces = [
        {"id": "m1", "unit": "terminator", "at": [0, 0], "facing": "west"},
        *({"id": f"b{x}", "unit": "blip", "count": 2, "at": [x, 0]} for x in (3, 4)),
    ]
    game = battle("stealers", [], [], start={"pieces": pieces}, blips={"broods": ["patriarch"]})
    game.apply("b3 convert")
    assert choice(game) == "b4 merge"
    game.apply("b4 merge")
    assert "choose patriarch" in {
        hulkcore.format_action(hulkcore.bots.create("heuristic", seed=seed).choose(game))
        for seed in range(8)
    }


@pytest.mark.parametrize(
    ("west", "east"),
    [
        (["commissar", "guardsman", "heavy-guardsman"], ["warlock", "wraithguard", "fire-dragon"]),
        (["dark-reaper", "howling-banshee"], ["death-jester", "trouper"]),
        (["troupe-leader", "trouper"], ["warrior", "hormagaunt"]),
        (["gargoyle", "genestealer"], ["guard-sergeant", "ratling", "ogryn"]),
    ],
)
def test_armies_fight_to_the_end(west, east):
    ours, theirs = [(u, x) for x, u in enumerate(west)], [(u, 23 - x) for x, u in enumerate(east)]
    game = play_out(battle("marines", ours, theirs), "heuristic", "heuristic", seed=1)
    assert game.result["winner"] in SIDES
