"""Play the bots against each other, and print the results: `python -m tests.bots.matches`."""

import argparse
import collections

import hulkcore
from hulkcore import bots

PAIRINGS = [("heuristic", "random"), ("random", "heuristic"), ("heuristic", "heuristic")]


def play_out(game, marines, stealers, seed):
    names = {"marines": marines, "stealers": stealers}
    players = {
        seat["name"]: bots.create(names[seat["side"]], seed=f"{seat['name']} {seed}")
        for seat in game.seats
    }
    while not game.is_over:
        game.apply(players[game.to_act].choose(game))
    return game


def winners(mission, marines, stealers, seeds, **settings):
    """How many games each side won. Draws are counted under None."""
    games = (
        play_out(hulkcore.Game(mission, seed=seed, **settings), marines, stealers, seed)
        for seed in seeds
    )
    return collections.Counter(game.result["winner"] for game in games)


def missions_for(ruleset):
    """The built-in missions that can be played under it: its own, and the first edition's."""
    own = {name: hulkcore.Game(name).mission["ruleset"] for name in hulkcore.mission_names()}
    return [name for name in own if own[name] in ("1e", ruleset)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="for each mission and pairing")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--ruleset", default="1e")
    parser.add_argument("--no-mirror", action="store_true", help="skip heuristic v heuristic")
    parser.add_argument("missions", nargs="*")
    given = parser.parse_args()
    seeds = range(given.first_seed, given.first_seed + given.games)
    pairings = PAIRINGS[:2] if given.no_mirror else PAIRINGS
    print("Marine wins / draws / Stealer wins, with the Marines' bot named first.\n")
    print("| Mission |", " | ".join(" v ".join(pairing) for pairing in pairings), "|")
    print("|---" * (len(pairings) + 1) + "|")
    for mission in given.missions or missions_for(given.ruleset):
        counts = (winners(mission, *pair, seeds, ruleset=given.ruleset) for pair in pairings)
        cells = [f"{won['marines']} / {won[None]} / {won['stealers']}" for won in counts]
        print(f"| `{mission}` |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
