"""The Techmarine, and what he does to doors, entry areas and objects."""

import pytest

import hulkcore
from tests.marshall.marines.helpers import (
    MISSILES,
    RELOAD,
    armed,
    bug_phase,
    item,
    position,
    rolling,
    scores,
    techmarine,
    thing,
)
from tests.rules.helpers import asked, cost, doors, entry, ids, of_type, reinforce
from tests.support import (
    EAST,
    NORTH,
    WEST,
    blip,
    flamer,
    genestealer,
    legal,
    piece,
    play,
    refusal,
    terminator,
)

profile = pytest.mark.rule("marshall.unit.techmarine")
on_doors = pytest.mark.rule("marshall.tech.doors")
seal = pytest.mark.rule("marshall.tech.seal")
carry = pytest.mark.rule("marshall.tech.carry")


@profile
@pytest.mark.parametrize(("best", "left"), [(1, "TG"), (2, "G")])
def test_in_a_fight_he_rolls_nothing_and_scores_1(best, left):
    game = bug_phase("TG", T=techmarine(EAST), G=genestealer(WEST))
    assert scores(rolling(game, [1, best, 1], "G assault 0,0")) == (best, 1)
    assert ids(game) == list(left)


@profile
def test_he_has_only_a_bolt_gun_and_so_no_guard():
    game = position("T", T=techmarine(EAST))
    assert (piece(game, "T")["weapons"], refusal(game, "T guard")) == (["bolt-gun"], "unit_cannot")


@profile
def test_he_alone_steps_sideways_for_2():
    game = position("T.N", T=techmarine(NORTH), N=terminator(NORTH))
    assert refusal(game, "N move 1,0") == "no_sidestep"
    play(game, "T move 1,0")
    assert (piece(game, "T")["facing"], piece(game, "T")["ap"]) == (NORTH, 2)


@on_doors
def test_for_2_he_scrambles_a_door_which_nobody_can_then_open():
    game = position("T+G", T=techmarine(EAST), G=genestealer(WEST))
    play(game, "T scramble 1,0")
    assert (piece(game, "T")["ap"], game.view(None)["doors"][0]["scrambled"]) == (2, True)
    assert {refusal(game, "T open_door 1,0"), refusal(game, "T scramble 1,0")} == {"scrambled"}
    play(game, "end_turn", "end_turn", "end_turn")
    assert (refusal(game, "G open_door 1,0"), doors(game)) == ("scrambled", ["closed"])
    rolling(game, [6, 1, 1], "G assault 1,0")
    assert doors(game) == ["destroyed"]


@on_doors
def test_for_2_more_he_undoes_it():
    game = position("T+", T=techmarine(EAST), cp=1)
    assert refusal(game, "T unscramble 1,0") == "not_scrambled"
    play(game, "T scramble 1,0", "T unscramble 1,0")
    assert piece(game, "T")["ap"] == 0
    play(game, "T open_door 1,0")
    assert doors(game) == ["open"]


@on_doors
def test_for_1_he_destroys_an_open_door_for_good():
    game = position("T/", T=techmarine(EAST))
    rolling(game, [], "T disable_door 1,0")
    assert (doors(game), piece(game, "T")["ap"]) == (["destroyed"], 3)
    assert refusal(game, "T close_door 1,0") == "no_open_door"


@on_doors
def test_he_scrambles_only_closed_doors_and_disables_only_open_ones_in_front_of_him():
    game = position("/++\n+T+\n.//", T=techmarine(EAST))
    assert legal(game, "T scramble") == {"T scramble 2,0", "T scramble 2,1"}
    assert legal(game, "T disable_door") == {"T disable_door 2,2"}


@on_doors
@seal
@pytest.mark.parametrize("action", ["scramble 1,0", "disable_door 1,1", "seal A"])
def test_a_terminator_does_none_of_it(action):
    game = position("M+\n./", M=terminator(EAST), entries=[entry(0, 0, EAST)])
    assert refusal(game, f"M {action}") == "unit_cannot"


def at_an_entry():
    entries = [entry(0, 0, EAST), entry(20, 0, WEST, "B")]
    blips = {"per_turn": 1, "bag": {"3": 4}}
    return position("T+" + "." * 19, T=techmarine(WEST), entries=entries, blips=blips)


@seal
def test_for_4_he_seals_the_entry_that_he_stands_on_and_no_blip_comes_there_again():
    game = at_an_entry()
    assert (cost(game, "T seal A"), refusal(game, "T seal B")) == (4, "not_at_entry")
    play(game, "T seal A")
    assert (game.view(None)["sealed_entries"], refusal(game, "T seal A")) == (["A"], "entry_sealed")
    play(game, "end_turn")
    assert [action["entry"] for action in game.legal_actions()] == ["B"]


@seal
def test_blips_that_lurk_there_go_back_in_the_bag_unseen():
    game = at_an_entry()
    play(game, "end_turn")
    (lurker,) = reinforce(game)
    play(game, "end_turn")
    assert (piece(game, lurker)["entry"], game.view(None)["bag_size"]) == ("A", 3)
    (removal,) = of_type(play(game, "T seal A"), "straggler_removed")
    assert (ids(game), game.view(None)["bag_size"], removal["count"]) == (["T"], 4, None)
    assert game.view(None)["tallies"]["stealers"]["losses"] == 0


@seal
def test_a_ready_positions_blip_is_not_shown_either():
    def seen_after_sealing(count):
        lurker = blip(count, entry="A")
        game = position("T", T=techmarine(WEST), B=lurker, entries=[entry(0, 0, EAST)])
        bag_size = game.view(None)["bag_size"]
        play(game, "T seal A")
        game = hulkcore.replay(game.record())
        assert (ids(game), game.view(None)["bag_size"]) == (["T"], bag_size)
        return game.view("marines"), game.events("marines")

    assert seen_after_sealing(1) == seen_after_sealing(6)


@seal
def test_with_every_entry_sealed_no_blip_arrives():
    game = position("T", T=techmarine(WEST), entries=[entry(0, 0, EAST)], blips={"per_turn": 1})
    play(game, "T seal A", "end_turn")
    assert (ids(game), asked(game)) == (["T"], ("stealers", "act"))


@carry
def test_he_picks_up_and_sets_down_on_any_square_beside_him():
    objects = [thing(at=[0, 1]), thing(name="far", at=[3, 0])]
    game = position(".T..\n..+#", T=techmarine(EAST), objects=objects)
    assert refusal(game, "T take far") == "object_out_of_reach"
    play(game, "T take box")
    assert legal(game, "T drop") == {
        f"T drop box {at}" for at in ("0,0", "1,0", "2,0", "0,1", "1,1")
    }
    play(game, "T drop box 2,0")
    assert (item(game)["at"], item(game)["carrier"], piece(game, "T")["ap"]) == ([2, 0], None, 2)


@carry
def test_a_load_does_not_hinder_him_but_he_carries_only_one():
    objects = [thing(carrier="T"), thing(name="other", at=[0, 0])]
    game = position("T+", T=techmarine(EAST), objects=objects)
    assert {"T open_door 1,0", "T shoot 1,0", "T overwatch", "T scramble 1,0"} <= legal(game)
    assert refusal(game, "T take other") == "one_object_only"


@carry
def test_with_a_load_he_still_scores_1_in_a_fight():
    game = bug_phase("TG", T=techmarine(EAST), G=genestealer(WEST), objects=[thing(carrier="T")])
    rolling(game, [1, 1, 1], "G assault 0,0")
    assert ids(game) == ["T", "G"]


@carry
@pytest.mark.rule("marshall.reload")
def test_for_2_he_reloads_a_gunner_in_his_front_three_squares():
    gunners = {name: flamer(EAST, ammo=1) for name in "ABCDE"}
    game = position(
        "DA\nTB\nEC", T=techmarine(EAST), **gunners, objects=[thing(RELOAD, carrier="T")]
    )
    assert legal(game, "T reload_other") == {f"T reload_other 1,{y}" for y in range(3)}
    play(game, "T reload_other 1,0")
    assert (piece(game, "A")["ammo"], piece(game, "A")["ap"], piece(game, "T")["ap"]) == (6, 4, 2)
    assert (item(game)["state"], refusal(game, "T reload_other 1,1")) == ("used", "no_reload")


@carry
@pytest.mark.parametrize("load", [thing(RELOAD, carrier="T"), thing(MISSILES, at=[0, 0])])
def test_he_must_be_carrying_the_right_kind(load):
    game = position("TM", T=techmarine(EAST), M=armed(EAST, "cyclone", ammo=0), objects=[load])
    assert refusal(game, "T reload_other 1,0") == "no_reload"
