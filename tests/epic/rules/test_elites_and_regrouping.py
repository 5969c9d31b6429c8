"""Elite marksmen, and dead stands that return."""

from tests.epic.rules.helpers import (
    FIRST_FIRE,
    NONE,
    accepts,
    bar,
    battle,
    cases,
    dead,
    piece,
    play,
    refusal,
    rhino,
    rule,
    support,
    tactical,
    told,
)


@rule("epic.elite")
@cases(
    ("weapon", "dice", "hits"),
    [
        ("bolter", [3], 1),
        ("bolter", [2], 0),
        ("multi-launcher", [5], 1),
        ("multi-launcher", [4], 0),
        ("plasma-cannon", [3, 3], 1),
        ("plasma-cannon", [3, 4, 3], 2),
    ],
)
def test_elites_add_one_but_not_to_bursts_nor_to_the_following_rolls(weapon, dice, hits):
    firer = tactical(100, 110, FIRST_FIRE, elite=True, weapons=[weapon])
    game = battle("combat", dice=dice, i1=firer, r1=tactical(100, 100))
    play(game, f"i1 fire {weapon} r1")
    assert (told(game, "shot")[0]["dice"], told(game, "shot")[0]["hits"]) == (dice, hits)


def mauled(order=NONE, commander=True, second=tactical, of="A", **keys):
    return battle(
        "end",
        spares=False,
        options={"regrouping": True},
        i1=tactical(100, 100, order, detachment="A", commander=commander),
        i2=tactical(order=order, detachment="A", status="destroyed"),
        i3=second(order=order, detachment=of, status="destroyed"),
        **keys,
    )


@rule("epic.regroup")
def test_two_dead_stands_make_one_beside_the_commander_once_a_turn():
    more = {name: tactical(detachment="A", status="destroyed") for name in ("i4", "i5")}
    game = mauled(**more)
    assert refusal(game, "i2 regroup 105,100") == "not_beside"
    play(game, "i2 regroup 102.5,100")
    statuses = sorted(piece(game, f"i{n}")["status"] for n in (2, 3, 4, 5))
    assert statuses == ["destroyed", "destroyed", "discarded", "table"]
    assert not accepts(game, f"{min(dead(game))} regroup 97.5,100")


@rule("epic.regroup")
@cases(
    ("keys", "allowed"),
    [
        ({"order": FIRST_FIRE}, False),
        ({"commander": False}, False),
        ({"second": support}, False),
        ({"of": "B"}, False),
        ({"r1": rhino(100, 20)}, False),
        ({"r1": rhino(100, 73.9), "buildings": [bar(100, 90)]}, False),
        ({"r1": rhino(100, 73.7), "buildings": [bar(100, 90)]}, True),
    ],
)
def test_what_stops_a_detachment_from_regrouping(keys, allowed):
    assert accepts(mauled(**keys), "i2 regroup 100,102.5") == allowed


@rule("epic.regroup", "epic.support.stasis")
@cases(("field_y", "allowed"), [(96.5, False), (95, True)])
def test_a_commander_in_stasis_gathers_nobody(field_y, allowed):
    game = battle(
        "end",
        options={"regrouping": True},
        buildings=[bar(103, 104, facing=90)],
        markers=[{"id": "k1", "kind": "stasis", "at": [100, field_y]}],
        i1=tactical(100, 100, detachment="A", commander=True),
        i2=tactical(detachment="A", status="destroyed"),
        i3=tactical(detachment="A", status="destroyed"),
    )
    assert accepts(game, "i2 regroup 100,102.5") == allowed
