"""The caches that take no lock."""

import threading

from hulkcore import caching


def test_the_least_recently_used_goes_when_there_are_too_many():
    recent = caching.Recent(2, 100, len)
    for word in ("a", "b", "a", "c"):
        assert recent.get(word, word.upper) == word.upper()
    assert recent.values() == ["A", "C"]
    assert recent.get("a", lambda: "built again") == "A"


def test_heavy_values_push_others_out_but_the_latest_stays():
    recent = caching.Recent(10, 5, len)
    for word, kept in [("ab", 1), ("cde", 2), ("f", 2), ("far too heavy", 1), ("g", 1)]:
        recent.get(word, word.upper)
        assert (len(recent.values()), recent.values()[-1]) == (kept, word.upper())


class Slow:
    def __init__(self, work):
        self.work, self.memos = work, {}

    @caching.lazy
    def value(self):
        return self.work()


def test_a_lazy_value_is_worked_out_once_for_each_instance():
    count = iter(range(10))
    one, other = Slow(count.__next__), Slow(count.__next__)
    assert [one.value, other.value, one.value] == [0, 1, 0]
    built = caching.once_for_each(lambda owner: owner.work())
    assert [built(one), built(other), built(one)] == [2, 3, 2]


def test_two_threads_can_work_out_lazy_values_at_once():
    meeting, arrivals = threading.Barrier(2, timeout=30), []
    threads = [
        threading.Thread(target=lambda: arrivals.append(Slow(meeting.wait).value)) for _ in range(2)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert sorted(arrivals) == [0, 1]
