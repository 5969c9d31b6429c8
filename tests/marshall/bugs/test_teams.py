"""Several players on a side."""

import pytest

import hulkcore
from tests.marshall.bugs.helpers import bug_turn, hiding, pools, position, reinforced, settle, unit
from tests.rules.helpers import asked, entry, of_type, pending
from tests.support import (
    EAST,
    WEST,
    blip,
    dice,
    genestealer,
    legal,
    play,
    refusal,
    sergeant,
    terminator,
)

FOUR = {"marine_seats": 2, "stealer_seats": 2}
SEATS = ["marines-1", "marines-2", "stealers-1", "stealers-2"]


def table(**keys):
    """A and G belong to their sides' first seats, B and H to the second."""
    keys.setdefault("options", FOUR)
    return position(
        "A....G\nB....H",
        A=sergeant(EAST, squad="one"),
        B=sergeant(EAST, squad="two"),
        G=genestealer(WEST),
        H=genestealer(WEST),
        **keys,
    )


def squads(*names):
    return {name: terminator(EAST, squad=name, at=[x, 0]) for x, name in enumerate(names)}


def shown(game, key, seat=None):
    return {each["id"]: each.get(key) for each in game.view(seat)["pieces"]}


def actors(game):
    return {action["piece"] for action in game.legal_actions() if "piece" in action}


def test_the_seats_are_numbered_within_their_sides_and_index_the_players():
    game = table()
    assert game.seats == [{"name": name, "side": name.split("-")[0]} for name in SEATS]
    for number, seat in enumerate(SEATS):
        assert (game.to_act, game.state.current_player()) == (seat, number)
        play(game, "end_turn")
    assert (game.to_act, game.view(None)["turn"]) == ("marines-1", 2)


def test_a_side_of_one_keeps_its_plain_name_and_has_nobody_to_hand_over_to():
    game = table(options={"stealer_seats": 2})
    assert [seat["name"] for seat in game.seats] == ["marines", "stealers-1", "stealers-2"]
    assert (actors(game), refusal(game, "hand_over")) == ({"A", "B"}, "no_teammate")
    assert refusal(table(options=None), "hand_over") == "no_teammate"


def test_squads_are_dealt_to_the_seats_in_turn():
    game = position("...", options={"marine_seats": 2}, **squads("A", "B", "C"))
    assert shown(game, "seat") == {"A": "marines-1", "B": "marines-2", "C": "marines-1"}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"marine_seats": 3}, "each needs a squad"),
        ({"marine_seats": 0}, "marine_seats"),
        ({"stealer_seats": 9}, "stealer_seats"),
    ],
)
def test_an_impossible_table_is_refused(options, words):
    with pytest.raises(hulkcore.InvalidArgument, match=words):
        table(options=options)


def test_a_seat_plays_only_its_own_pieces():
    game = table()
    assert (actors(game), refusal(game, "B move 1,1")) == ({"A"}, "teammates_piece")
    with pytest.raises(hulkcore.IllegalAction, match="teammate"):
        game.reach("B")
    play(game, "end_turn", "end_turn")
    assert (actors(game), refusal(game, "H move 4,1")) == ({"G"}, "teammates_piece")


def test_a_seat_that_hands_over_gets_the_move_back_and_one_that_ends_its_turn_does_not():
    game = table()
    (told,) = of_type(play(game, "hand_over"), "handed_over")
    assert (told["seat"], told["next_seat"], actors(game)) == ("marines-1", "marines-2", {"B"})
    play(game, "B move 1,1", "end_turn")
    assert (game.to_act, game.view(None)["finished_seats"]) == ("marines-1", ["marines-2"])
    assert refusal(game, "hand_over") == "no_teammate"
    play(game, "A move 1,0", "end_turn")
    assert (game.to_act, game.view(None)["finished_seats"]) == ("stealers-1", [])


def test_the_move_cannot_go_round_for_ever():
    game = table()
    play(game, "hand_over", "hand_over")
    assert refusal(game, "hand_over") == "no_teammate"
    play(game, "A move 1,0", "hand_over")
    assert game.to_act == "marines-2"


def test_an_activation_outlasts_a_hand_over_but_not_a_teammates_own():
    game = table(cp=1)
    play(game, "A move 1,0", "hand_over", "B move 1,1 cp", "hand_over")
    assert (shown(game, "ap")["A"], pools(game)) == (3, {"one": 1, "two": 0})
    play(game, "hand_over", "B move 2,1")
    assert shown(game, "ap")["A"] == 0


def test_a_shot_on_the_move_does_not_wait_for_a_hand_over():
    game = table()
    play(game, "A move 1,0", "hand_over", "hand_over")
    assert game.preview("A shoot 5,0")["cost"] == 1


def test_a_seat_without_pieces_is_passed_over():
    game = table()
    with dice(game, 6, 1):
        play(game, "A shoot 5,0", "end_turn", "end_turn")
    assert game.to_act == "stealers-2"
    play(game, "end_turn")
    assert game.to_act == "marines-1"


def test_one_timer_runs_for_the_whole_team():
    game = table()
    assert game.view("marines-2")["timer"] == {"side": "marines", "seconds": 180, "running": True}
    game.timeout()
    assert asked(game) == ("stealers-1", "act")


def test_each_seat_commits_its_own_reactions_before_any_die_is_rolled():
    game = table(cp=1, turn_of="stealers")
    play(game, "G move 4,0")
    assert (asked(game), pending(game)["witnesses"]) == (("marines-1", "react"), ["A"])
    assert refusal(game, "B shoot 4,0") == "teammates_piece"
    with dice(game):
        play(game, "A shoot 4,0")
    assert (asked(game), actors(game)) == (("marines-2", "react"), {"B"})
    with dice(game, 1, 2):
        play(game, "pass")
    play(game, "G move 3,0")
    assert asked(game) == ("marines-2", "react")


def test_one_seats_pass_does_not_speak_for_the_other():
    game = table(cp=1, turn_of="stealers")
    play(game, "G move 4,0", "pass")
    assert asked(game) == ("marines-2", "react")
    play(game, "pass")
    assert asked(game) == ("stealers-1", "act")


def test_a_choice_in_a_fight_is_its_models_own_seats():
    game = bug_turn(
        "A#BG", options=FOUR, **squads("A"), B=sergeant(EAST, squad="B"), G=genestealer(WEST)
    )
    play(game, "G assault 2,0")
    assert asked(game) == ("marines-2", "parry")


def test_blips_are_dealt_to_the_seats_in_turn_from_one_turn_to_the_next():
    game = reinforced(
        ".#M",
        {"1": 9},
        per_turn=3,
        options={"stealer_seats": 2},
        M=terminator(EAST),
        entries=[entry(0, 0, EAST), entry(0, 0, "south", "B")],
    )
    placers = []
    while len(placers) < 6:
        placers += [game.to_act] * (game.decision == "reinforce")
        game.apply(game.legal_actions()[-1])
    assert placers == ["stealers-1", "stealers-2"] * 3


def test_models_and_their_young_stay_with_the_seat_of_their_blip():
    game = bug_turn("B#C.", options={"stealer_seats": 2}, B=blip(), C=hiding("biovore"))
    play(game, "hand_over", "C convert")
    assert asked(game) == ("stealers-2", "face")
    with dice(game, 6):
        play(game, "v3 face east", "v3 spawn 3,0")
    assert asked(game) == ("stealers-2", "face")
    assert shown(game, "seat") == {"B": "stealers-1", "v3": "stealers-2", "s4": "stealers-2"}


def test_the_seat_whose_marine_sees_a_blip_places_it_and_its_owner_picks_the_broodlord():
    game = position(
        "A#B+Y.#X", options=FOUR, **squads("A"), B=terminator(EAST, squad="B"), X=blip(), Y=blip(4)
    )
    play(game, "hand_over", "B open_door 3,0")
    assert asked(game) == ("stealers-2", "substitute")
    play(game, "pass")
    assert asked(game) == ("marines-2", "place")
    play(game, "place 5,0")
    assert asked(game) == ("marines-2", "face")


@pytest.mark.rule("marshall.unit.broodlord")
def test_each_seat_has_a_broodlord_of_its_own():
    game = bug_turn("B#C#D", options={"stealer_seats": 2}, B=blip(4), C=blip(4), D=blip(4))
    play(game, "B convert", "substitute", "g4 face east", "D convert")
    assert (game.decision, game.view(None)["substituted_seats"]) == ("face", ["stealers-1"])
    settle(game)
    play(game, "end_turn", "C convert")
    assert legal(game) == {"substitute", "pass"}


def test_each_seat_deploys_its_own_squad_and_speaks_for_its_own_librarian():
    game = hulkcore.Game("rescue", ruleset="marshall", options=FOUR, seed=1)
    questions = []
    while game.decision != "act":
        questions.append(asked(game))
        game.apply(game.legal_actions()[0])
    deploying = [(seat, "deploy") for seat in SEATS[:2] for _ in range(5)]
    assert questions == [*deploying, ("marines-1", "carry")]
    game = position(
        "..", options=FOUR, **squads("A"), L=unit("librarian", EAST, squad="B", at=[1, 0])
    )
    play(game, "end_turn", "end_turn", "end_turn")
    assert asked(game) == ("marines-2", "buy_time")


@pytest.mark.rule("marshall.blips")
def test_a_team_shares_its_secrets_and_the_other_team_has_none_of_them():
    options = FOUR | {"open_command_points": False}
    game = position(
        "..#B#C", options=options, cp=4, **squads("M", "N"), B=blip(5), C=hiding("warrior")
    )
    for seat in [*SEATS, None]:
        is_marine, is_bug = seat in SEATS[:2], seat in SEATS[2:]
        drawn = [pool["drawn"] for pool in game.view(seat)["command_points"].values()]
        told = [each["drawn"] for each in of_type(game.events(seat), "command_points_drawn")]
        assert drawn == told == [4 if is_marine else None] * 2
        secrets = shown(game, "count", seat)["B"], shown(game, "hides", seat)["C"]
        assert secrets == ((5, "warrior") if is_bug else (None, None))


def test_a_team_wins_and_loses_together():
    game = table()
    game.resign("stealers-2")
    assert (game.result["winner"], game.state.returns()) == ("marines", [1, 1, -1, -1])


def test_a_sides_name_is_no_seat_where_it_has_several():
    with pytest.raises(hulkcore.InvalidArgument, match="have the seats marines-1, marines-2"):
        table().view("marines")


def test_a_teammates_name_is_no_seat_where_a_side_has_one():
    with pytest.raises(hulkcore.InvalidArgument, match="one seat, 'marines', unless an option"):
        hulkcore.Game("welding-detail").view("marines-2")
