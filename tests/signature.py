"""Hashes of seeded play. `python -m tests.signature` prints them as JSON.

`rules` hashes the events of games whose actions are chosen from the sorted action texts. It is
tracked in fixtures/signatures.json, and changes only with a rule, a mission or an event's keys.
`psychic` and `armies` are tracked like rule sets. They hash games with the psychic cards, and a
game of each pairing that has one of the later armies.
`python -m tests.signature --renew RULESET ...` tracks today's value for those rule sets alone.
`search` hashes previews, routes, playouts and resamples, which tuning may change.
"""

import argparse
import hashlib
import json
import sys
from pathlib import Path

import hulkcore
from hulkcore.content import army_keys
from tests.game import samples
from tests.harness import armies, checks, crowds, lineup

TRACKED = Path(__file__).parent / "fixtures" / "signatures.json"

_FIRST_EDITION_MISSIONS = 6
_MISSIONS = 10  # a mission added later changes no signature
_CROWDS = 30
_STEPS = 150
_COVENS_IN_PLACE_OF_CROWDS = 0.5

NAMES = (*hulkcore.ruleset_names(), lineup.PSYCHIC, lineup.ARMIES)


def _games(ruleset, count, every):
    """A rule set that has more than the crowds hold plays menageries, with options at random."""
    built_in = hulkcore.mission_names()[:_MISSIONS]
    if ruleset == lineup.PSYCHIC:
        for seed in range(0, int(count * _COVENS_IN_PLACE_OF_CROWDS), every):
            yield seed, lineup.game(lineup.PSYCHIC, "bible", seed)
    elif ruleset == lineup.ARMIES:
        pairings = [name for name, pair in armies.PAIRINGS.items() if pair[1] in army_keys.ARMIES]
        for seed in range(0, min(count, len(pairings)), every):
            yield seed, lineup.game(pairings[-1 - seed], armies.RULESET, seed)
    elif lineup.suits("menageries", ruleset):
        names = [*["menageries"] * count, *built_in]
        for seed in range(0, len(names), every):
            if lineup.suits(names[seed], ruleset):
                yield seed, lineup.game(names[seed], ruleset, seed)
    else:
        missions = [*built_in[:_FIRST_EDITION_MISSIONS], *map(crowds.crowd, range(count))]
        for seed in range(0, len(missions), every):
            yield seed, hulkcore.Game(missions[seed], ruleset=ruleset, seed=seed)


def _hashed(data):
    return hashlib.blake2b(json.dumps(data, sort_keys=True).encode(), digest_size=16).hexdigest()


def of_rules(ruleset, every=1):
    told = []
    for seed, game in _games(ruleset, _CROWDS, every):
        events = samples.played(game, seed, _STEPS).record()["events"]
        told += [{**event, "text": None} for event in events]
    return _hashed(told)


def of_search(ruleset, every=1):
    found = []
    for seed, start in _games(ruleset, _CROWDS // 3, every):
        for game in samples.walk(start, seed, 30):
            if game.version % 10 == 5:
                found += _search(game, seed)
    return _hashed(found)


def _search(game, seed):
    legal = game.legal_actions()
    # Compilers may fuse a multiplication with an addition, which changes the last digit.
    found = [legal, [_rounded(game.preview(action)) for action in legal]]
    if "piece" in legal[0] and game.decision in ("act", "react"):
        found.append([_rounded(route) for route in game.reach(legal[0]["piece"])])
    for player in range(len(game.seats)):
        state = game.state.resample(player, seed)
        found += [checks.all_views(checks.game_at(game, state)), state.playout(seed, 40)]
        found += checks.all_views(checks.game_at(game, state))
    return found


def _rounded(told):
    return {key: round(each, 9) if isinstance(each, float) else each for key, each in told.items()}


def of_everything(every):
    return {
        "compiled": "hulkcore.rules._compiled" in sys.modules,
        "rules": {name: of_rules(name, every) for name in NAMES},
        "search": {name: of_search(name, every) for name in NAMES},
    }


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.signature")
    parser.add_argument("--renew", nargs="+", choices=NAMES, metavar="RULESET")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="print for one game in N")
    given = parser.parse_args()
    if names := given.renew:
        tracked = json.loads(TRACKED.read_text()) | {name: of_rules(name) for name in names}
        TRACKED.write_text(json.dumps(tracked, indent=2) + "\n")
    else:
        print(json.dumps(of_everything(given.every), indent=2))


if __name__ == "__main__":
    main()
