"""The public facts that a view has no other key for, so that a game can be rebuilt from it.

They are the same for every seat. Most are fields of the saved position, under the same names.
"""

import hashlib
import json
from typing import Any

from hulkcore import caching
from hulkcore.content import missions
from hulkcore.content.scenario import Scenario
from hulkcore.game import army_views, forms, psychic_views
from hulkcore.kernels import flat, grid
from hulkcore.kernels.layout import SMOKE
from hulkcore.rules import roster, state
from hulkcore.search import identity

GAME_FIELDS = (
    *("burned_areas", "flamed_from_areas", "breached_walls"),
    *("last_serial", "bagful", "out_of_time", "turn_over"),
)
_FORCE_FIELDS = ("leaders", "shown", "has_no_points")
_POOL_FIELDS = ("bonus", "grants_spent", "rolled", "run_dry", "leader_escaped", "commander_escaped")


class _Savers:
    def __init__(self, scenario: Scenario) -> None:
        form_of = forms.Forms(scenario.names, len(scenario.empty.pieces)).of
        self.game = form_of(state.Game).brief(GAME_FIELDS)
        self.force = form_of(state.Force).brief(_FORCE_FIELDS)
        self.pool = form_of(state.Pool).brief(_POOL_FIELDS)
        self.frame = form_of(state.Frame).brief(state.Frame.FIELDS)
        self.fire = form_of(state.Flames).brief(("late", "fuel"))
        self.conversion = form_of(state.Conversion).save
        self.extras = form_of(state.Extras).brief(state.Extras.FIELDS)
        public = json.dumps(missions.without_secrets(scenario.mission), sort_keys=True)
        self.digest = hashlib.blake2b(public.encode(), digest_size=8).hexdigest()
        bag = scenario.mission["blips"]["bag"]
        self.unbagged = [
            (name, n) for n, name in enumerate(scenario.names.counters) if name not in bag
        ]


_savers = caching.once_for_each(_Savers)


def mission_digest(scenario: Scenario) -> str:
    """It tells one mission from another of the same name, or with other house rules."""
    return _savers(scenario).digest


def of(scenario: Scenario, g: state.Game, pieces: list[state.Piece]) -> dict[str, Any]:
    """The pieces are those in play, oldest first."""
    save = _savers(scenario)
    kept: dict[str, Any] = save.game(g)
    kept["mission"] = save.digest
    if not g.over:
        kept["steps"] = list(map(save.frame, [*g.agenda.part(0, g.agenda_depth), g.doing]))
    kept["forces"] = list(map(save.force, g.forces))
    kept["slots"] = [piece.slot for piece in pieces]
    if witnesses := g.pieces.having("witness"):
        kept["witnesses"] = [piece.slot for piece in witnesses]
    if g.conversion.blip.serial:
        kept["conversion"] = save.conversion(g.conversion)
    _add_counters(g, kept)
    if others := {name: g.discards[n] for name, n in save.unbagged if g.discards[n]}:
        kept["other_discards"] = others
    if roster.has_extras(g):
        _add_extras(scenario, g, pieces, kept)
        if g.mission.has_cards:
            kept["psychic"] = psychic_views.bookkeeping(scenario, g)
        if g.mission.has_armies:
            kept["host"] = army_views.bookkeeping(scenario, g)
    return kept


def _add_counters(g: state.Game, kept: dict[str, Any]) -> None:
    """Everyone knows which counters of a filling have yet to be shown, but not where they are."""
    unseen, earlier, fillings, bagful = list(g.bag), [], [], g.bagful
    for blip in g.pieces.having("bagful"):
        fillings.append([blip.slot, blip.bagful])
        if blip.bagful == bagful:
            unseen[blip.count] += 1
        else:
            earlier.append([blip.bagful, blip.count])
    kept["unseen"], kept["fillings"] = unseen, fillings
    if earlier:
        kept["unseen_of_earlier_fillings"] = sorted(earlier)
    if len(g.returns):
        kept["returns"] = list(g.returns)


def smoke(scenario: Scenario, g: state.Game) -> list[list[Any]]:
    """Each square that has any, with the bits that say in whose turns it was laid."""
    if not g.mission.has_smoke:
        return []
    filled = grid.squares_with(g.board, g.floor, SMOKE)
    return [[scenario.names.point(square), g.floor.cells[square] & SMOKE] for square in filled]


def _add_extras(
    scenario: Scenario, g: state.Game, pieces: list[state.Piece], kept: dict[str, Any]
) -> None:
    save, point = _savers(scenario), scenario.names.point
    g = flat.clone(g)
    identity.tidy(g)
    all_kits, earlier, stacks = g.kits, g.earlier_floor, g.flames.having("depth")
    kits = [(slot, all_kits[slot]) for slot in kept["slots"]]
    waiting = (each for each in pieces if each.count and roster.is_waiting(each))
    kept["extras"] = save.extras(roster.extras(g))
    kept["squads"] = [kit.squad for _, kit in kits]
    fires = list(map(save.fire, stacks))
    sometimes = {
        "pools": list(map(save.pool, g.pools)),
        "undecided": [slot for slot, kit in kits if kit.undecided],
        "committed": [[slot, kit.committed] for slot, kit in kits if kit.committed],
        "arriving": [[each.slot, each.count] for each in waiting if not roster.is_blip(g, each)],
        "stacks": [flames.stack for flames in stacks],
        "fires": fires if any(fires) else [],
        "smoke": smoke(scenario, g),
        "earlier_floor": [
            [point(n), earlier.cells[n]] for n in grid.squares_with(g.board, earlier, 255)
        ],
    }
    kept.update((key, listed) for key, listed in sometimes.items() if listed)
