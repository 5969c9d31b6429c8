from tests.api.support import create, problem


def test_anyone_may_ask_what_a_model_sees(table):
    corridor = [[x, 0] for x in range(1, 8)]
    assert table.get("/pieces/M/sight").json == {"visible": corridor, "in_arc": corridor}


def test_a_piece_that_is_not_yet_in_place_sees_and_reaches_nothing(client):
    table = create(client, "suicide-mission")
    piece = table.view()["pending"]["piece"]
    assert table.get(f"/pieces/{piece}/sight").json == {"visible": [], "in_arc": []}
    assert table.get(f"/pieces/{piece}/reach", table.view()["to_act"]).json == []


def test_a_route_is_played_as_one_sequence(table):
    routes = table.get("/pieces/M/reach", "marines").json
    (route,) = (each for each in routes if (each["to"], each["facing"]) == ([3, 0], "south"))
    assert route["cost"] == 4  # three steps and a turn
    marine = table.submit("marines", *route["actions"]).json["view"]["pieces"][0]
    assert (marine["at"], marine["facing"], marine["ap"]) == ([3, 0], "south", 0)


def test_reach_is_only_for_a_piece_of_the_seat_to_act(table):
    assert problem(table.get("/pieces/M/reach")) == (401, "token_required")
    assert problem(table.get("/pieces/M/reach", "stealers")) == (409, "not_your_decision")
    assert problem(table.get("/pieces/G/reach", "marines")) == (409, "enemy_piece")


def test_an_unknown_piece_is_not_found(table):
    assert problem(table.get("/pieces/X/sight")) == (404, "unknown_piece")
    assert problem(table.get("/pieces/X/reach", "marines")) == (404, "unknown_piece")
