"""The Guard, Tyranids, Harlequins and Eldar in a picture."""

import hulkcore
from tests.pictures import hosts
from tests.pictures.reading import Picture, symbols


def test_each_state_has_its_badge():
    picture = Picture(hulkcore.render(hosts.before_the_turn_ends()))
    badges = {"kiss": "soloist", "mime": "stance", "rat": "aim", "reap": "loaded", "wg": "orders"}
    for name, badge in (badges | {"dire": "haste", "g2": "wounds"}).items():
        assert f"badge-{badge}" in symbols(picture.piece(name))
    assert "wounds left" in "".join(picture.part("key").itertext())


def test_a_model_on_the_other_side_has_its_base_and_no_horns():
    trouper = {"id": "q1", "unit": "trouper", "at": [0, 0], "facing": "east", "side": "stealers"}
    marine = {"id": "m1", "unit": "terminator", "at": [2, 0], "facing": "west"}
    game = hulkcore.Game({"board": "aaa", "start": {"pieces": [trouper, marine]}}, ruleset="bible")
    assert symbols(Picture(hulkcore.render(game)).piece("q1")) == {
        *("base-stealers", "unit-trouper", "facing"),
        *("weapon-shuriken-pistol", "weapon-harlequin-sword"),
    }


def test_the_farseers_card_is_named_only_to_its_side():
    game = hulkcore.Game(hosts.ALLIES, seed=1)
    assert "temporal-haste" in hulkcore.render(game, seat="marines")
    theirs = hulkcore.render(game, seat="stealers")
    assert "temporal-haste" not in theirs
    assert "1 hidden" in theirs
