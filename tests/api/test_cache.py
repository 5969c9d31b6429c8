import hulkcore
from hulkcore.game import internals
from hulkcore_api.cache import SittingCache
from hulkcore_api.matches import opening
from tests.api.support import CORRIDOR

GAME = hulkcore.Game(CORRIDOR)


def sittings(count):
    return [opening.seat(GAME, {}, None, 0).sitting for _ in range(count)]


def held(cache, wanted):
    return [cache.get(each.match.id) is not None for each in wanted]


def test_the_games_used_last_are_kept():
    cache, (one, two, three) = SittingCache(2, 1 << 30), sittings(3)
    cache.put(one)
    cache.put(two)
    cache.get(one.match.id)
    cache.put(three)
    assert held(cache, [one, two, three]) == [True, False, True]


def test_a_game_s_bytes_count_once_and_only_while_it_is_held():
    cache, made = SittingCache(100, 2 * internals.footprint(GAME)), sittings(4)
    for each in (made[0], made[0], made[1]):
        cache.put(each)
    cache.drop(made[1].match.id)
    cache.put(made[2])
    assert held(cache, made) == [True, False, True, False]
    cache.put(made[3])
    assert held(cache, made) == [False, False, True, True]
