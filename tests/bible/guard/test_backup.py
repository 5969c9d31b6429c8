"""The last man of a squad calls for another, if he has the com-link."""

import pytest

import hulkcore
from tests.bible.guard.helpers import guardsman, plays_on_alike
from tests.bible.helpers import FAR_END, position, rolling, settle, unit
from tests.rules.helpers import asked, ids, losses, pending
from tests.support import EAST, WEST, genestealer, legal, play, terminator

pytestmark = pytest.mark.rule("bible.guard.backup", "bible.guard.com-link")

AGREED = {"backup": True}
CALL = "L call_backup"


def bereaved(diagram="L#.NG", last="com-link", rules=AGREED, **keys):
    """N is killed from behind, and the Guard's turn opens."""
    pieces = {
        "L": unit(last, EAST, squad="A"),
        "N": unit("heavy-guardsman", WEST, weapons=["las-cannon"], squad="A"),
        "G": genestealer(WEST),
    }
    game = position(diagram, turn_of="stealers", rules=rules, **pieces | keys)
    rolling(game, [6, 1, 1, 1], "G assault 3,0", "end_turn")
    return game


def guard(game):
    return [shown for shown in game.view(None)["pieces"] if shown["side"] == "marines"]


def test_he_is_asked_as_his_turn_opens():
    game = bereaved()
    assert (asked(game), legal(game)) == (("marines", "backup"), {CALL, "pass"})


@pytest.mark.parametrize("die", [5, 6])
def test_on_5_or_6_he_leaves_and_the_same_squad_arrives_ready_to_act(die):
    game = bereaved()
    rolling(game, [die], CALL)
    assert asked(game) == ("marines", "deploy")
    settle(game)
    assert [(shown["unit"], shown["weapons"], shown["ap"]) for shown in guard(game)] == [
        ("com-link", ["bolt-pistol"], 5),
        ("heavy-guardsman", ["las-cannon"], 5),
    ]
    assert ("L" in ids(game), losses(game, "marines")) == (False, 1)
    assert asked(game) == ("marines", "act")


@pytest.mark.parametrize("die", [1, 4])
def test_otherwise_he_stays_and_tries_again_only_in_his_next_turn(die):
    game = bereaved()
    rolling(game, [die], CALL)
    assert (ids(game), asked(game), CALL in legal(game)) == (["L", "G"], ("marines", "act"), False)
    play(game, "end_turn")
    assert asked(game) == ("stealers", "act")
    play(game, "end_turn")
    assert asked(game) == ("marines", "backup")


def test_he_need_not_call():
    game = bereaved()
    rolling(game, [], "pass")
    assert (ids(game), asked(game)) == (["L", "G"], ("marines", "act"))


@pytest.mark.parametrize(
    ("keys", "decision"),
    [
        ({"rules": {}}, "act"),
        ({"last": "guard-sergeant"}, "act"),
        ({"O": guardsman(WEST, at=[2, 0], squad="A")}, "act"),
        ({"O": guardsman(WEST, at=[2, 0], squad="B")}, "backup"),
    ],
    ids=["not-agreed", "no-com-link", "squadmate", "other-squad"],
)
def test_the_players_must_have_agreed_and_he_must_be_the_last_of_his_own_squad(keys, decision):
    assert bereaved(**keys).decision == decision


def test_he_cannot_call_for_a_squad_whose_other_men_have_escaped():
    pieces = {"L": unit("com-link", EAST, squad="A"), "N": guardsman(squad="A")}
    game = position("L.N", exits=[{"at": [2, 0]}], rules=AGREED, **pieces)
    play(game, "N exit", "end_turn", "end_turn")
    assert (ids(game), asked(game)) == (["L"], ("marines", "act"))


def test_nor_if_he_has_always_been_alone():
    game = position("L", L=unit("com-link", EAST, squad="A"), rules=AGREED)
    assert asked(game) == ("marines", "act")


def test_a_man_with_no_room_is_lost():
    game = bereaved()
    play(game, "pass", "end_turn", "G move 3,0", "end_turn")
    rolling(game, [5], CALL)
    settle(game)
    assert [(shown["unit"], shown["at"]) for shown in guard(game)] == [("com-link", [0, 0])]


def test_his_leaving_does_not_lose_the_game():
    wiped_out = {"type": "wiped_out", "side": "marines"}
    game = bereaved(victory=[{"winner": "stealers", "reason": "dead", "when": [wiped_out]}])
    rolling(game, [5], CALL)
    settle(game)
    assert (game.is_over, len(guard(game))) == (False, 2)


def test_the_new_squad_may_call_in_its_turn():
    game = bereaved()
    rolling(game, [5], CALL)
    for square in ("0,0", "3,0"):
        play(game, f"{pending(game)['piece']} deploy {square} west")
    rolling(game, [6, 1, 1, 1], "end_turn", "G assault 3,0", "end_turn")
    assert asked(game) == ("marines", "backup")


def test_a_squad_that_was_deployed_comes_back_to_its_area_with_full_loads():
    squad = {"name": "A", "area": "dock", "side": "stealers"}
    mission = {
        "board": "aaabbbbc",
        "areas": {"dock": {"letters": "a"}, "post": {"letters": "c"}},
        "squads": [
            {"area": "post", "pieces": [{"id": "M", "unit": "terminator"}]},
            squad | {"pieces": [{"id": "L", "unit": "com-link"}, "special-guardsman"]},
        ],
        "rules": AGREED,
        "victory": [FAR_END],
    }
    game = hulkcore.Game(mission, ruleset="bible", seed=1)
    play(game, "M deploy 7,0 west", "L deploy 0,0 west")
    play(game, f"{pending(game)['piece']} deploy 2,0 west")
    rolling(game, [4, 1], "M shoot 2,0", "end_turn")
    assert asked(game) == ("stealers", "backup")
    rolling(game, [5], CALL)
    assert {tuple(action["to"]) for action in game.legal_actions()} == {(0, 0), (1, 0), (2, 0)}
    settle(game)
    _, link, flamer = game.view(None)["pieces"]
    assert (link["side"], flamer["side"], flamer["ammo"]) == ("stealers", "stealers", 6)


def test_he_leaves_behind_what_he_carried():
    game = bereaved(objects=[{"name": "box", "carrier": "L"}])
    rolling(game, [5], CALL)
    (box,) = game.view(None)["objects"]
    assert (box["carrier"], box["at"]) == (None, [0, 0])


def test_a_game_can_be_saved_before_the_call():
    assert plays_on_alike(bereaved(), "pass")


@pytest.mark.parametrize("placed", [0, 1])
def test_and_as_the_squad_arrives(placed):
    game = bereaved(T=terminator(WEST, at=[2, 0]))
    rolling(game, [5], CALL)
    for _ in range(placed):
        game.apply(game.legal_actions()[0])
    assert plays_on_alike(game, game.legal_actions()[0])
