"""No seat learns another team's secret. Twins are games that differ only in such secrets."""

from hulkcore.game import internals, invariants
from hulkcore.game.state import position_of
from tests.harness.looks import as_text, attempt, game_at, raw, some_actions, teams

_SECRET_KEYS = {
    "blip_drawn": ("count", "hides"),
    "command_points_drawn": ("drawn",),
    "card_drawn": ("card",),
    "farseer_drew": ("option",),
}
_DRAWS = {"blip_drawn", "unit_drawn", "counter_returned", "card_drawn", "farseer_drew"}
_CARDS_SHOWN = {"card_played", "card_discarded", "cards_shown", "farseer_discarded", "invoked"}
_ACTIONS_TRIED = 6


def events_are_sound(game, after):
    sides = {None: None} | {seat["name"]: seat["side"] for seat in game.seats}
    numbers = list(range(after + 1, internals.seq(game) + 1))
    told = {}
    for seat, side in sides.items():
        events = game.events(seat, after)
        assert told.setdefault(side, events) == events, "teammates are told different things"
        assert [event["seq"] for event in events] == numbers
        for event in events:
            assert event["text"].endswith("."), event
            assert "None" not in event["text"], event
            for key in event.keys() & _SECRET_KEYS.get(event["type"], ()):
                assert (event[key] is None) == (event["side"] != side), "an event shows a secret"


def no_secret_shows(game, state, rng, steps=0):
    """To each team and to a spectator, the game is the same with the secrets dealt anew.

    The twins are then played side by side for so many `steps`, or until a secret comes out.
    """
    for players in teams(game).values():
        seats = [game.seats[player]["name"] for player in players]
        dealt = _resample(game, state, players, rng)
        twins = [game_at(game, each) for each in (state, dealt)]
        if len(seats) > 1:
            one, other = (twins[0].view(seat) | {"seat": None} for seat in rng.sample(seats, 2))
            assert one == other, "teammates see different things"
        look_alike(twins, seats, rng)
        for _ in range(steps):
            if not play_alike(twins, seats, rng):
                break
            look_alike(twins, seats, rng)


def _resample(game, state, players, rng):
    dealt, seed = state.resample(players[0], rng.getrandbits(32)), rng.getrandbits(32)
    broken = invariants.broken(internals.scenario(game), position_of(dealt))
    assert not broken, f"a resample is impossible: {broken}"
    again = raw(dealt.resample(players[-1], seed))
    assert again == raw(state.resample(players[0], seed)), "a resample depends on a secret"
    return dealt


def look_alike(twins, seats, rng):
    one, other = twins
    for observer in (rng.choice(seats), None):
        assert as_text(one.view(observer)) == as_text(other.view(observer)), "a view shows a secret"
    if one.to_act not in seats:
        return
    state, legal = one.state, one.state.legal_actions()
    assert legal == other.state.legal_actions(), "the legal actions show a secret"
    for action in map(state.decode, rng.sample(legal, min(len(legal), _ACTIONS_TRIED))):
        assert one.preview(action) == other.preview(action), "a preview shows a secret"
    for action in map(state.decode, some_actions(state, rng, _ACTIONS_TRIED)):
        answers = [attempt(each.preview, action) for each in twins]
        assert answers[0] == answers[1], "a refusal shows a secret"


def play_alike(twins, seats, rng):
    """Play an action that both allow. Returns whether they are still twins."""
    if twins[0].is_over:
        return False
    state, seq = twins[0].state, internals.seq(twins[0])
    shared = set(state.legal_actions()) & set(twins[1].state.legal_actions())
    if not shared:
        assert twins[0].decision == "keep", "the twins have no action in common"
        assert twins[0].to_act not in seats, "a seat's own cards are dealt anew"
        return False
    action = state.decode(rng.choice(sorted(shared)))
    for twin in twins:
        twin.apply(action)
    for observer in (rng.choice(seats), None):
        told = [twin.events(observer, seq) for twin in twins]
        for pair in zip(*told, strict=False):
            if as_text(pair[0]) != as_text(pair[1]):
                assert all(map(may_differ, pair)), f"an event shows a secret: {pair}"
                return False
        assert len(told[0]) == len(told[1]), "the number of events shows a secret"
    return True


def may_differ(event):
    """By the rules it shows a secret, or depends on what is left in the bag.

    Which pool a marine's points come from tells whether his squad has any left.
    """
    is_spent_by_squad = event["type"] == "command_points_spent" and "pool" in event
    return is_final(event) or is_spent_by_squad


def is_final(event):
    """It draws or shows a secret, so that its action cannot be taken back."""
    is_gone = event["type"] in ("killed", "straggler_removed") and event["unit"] == "blip"
    if is_gone:
        return event["count"] is not None
    if event["type"] == "cast":
        return event["power"] != "nemesis_blast"
    return event["type"] in _DRAWS | _CARDS_SHOWN | {"converted"} or "drawn" in event
