"""A view turned back into a saved position. What its seat does not know has stand-in values."""

from collections import defaultdict
from typing import Any

from hulkcore.content.scenario import Scenario
from hulkcore.errors import InvalidArgument, quoted, unknown
from hulkcore.game import army_views, bookkeeping, codec, psychic_views, types
from hulkcore.rules import roster
from hulkcore.rules.terms import DoorState, Slot

_PIECE_KEYS = ("side", "at", "entry", "ap", "ammo", "overwatch", "jammed", "lurking", "acted")
_KIT_KEYS = (
    *("psi", "reloads", "jams", "commands", "on_guard", "just_moved", "turn_paid"),
    *("has_deployed", "has_spawned", "must_convert", "fired", "recharging", "grenades"),
    *("prone", "hauled", "foresight", "drained"),
)


def saved_position(scenario: Scenario, view: types.View) -> dict[str, Any]:
    """The view has the right shape. Damaged bookkeeping may raise any of the usual errors."""
    return _Reader(scenario, view).position()


class _Reader:
    def __init__(self, scenario: Scenario, view: types.View) -> None:
        self.scenario, self.names, self.view = scenario, scenario.names, view
        self.kept = view["bookkeeping"]
        if len(view["pieces"]) != len(self.kept["slots"]):
            raise InvalidArgument("view.pieces: they are not those that its `bookkeeping` lists")
        self.slots = dict(zip((p["id"] for p in view["pieces"]), self.kept["slots"], strict=True))
        self.bag = list(self.kept["unseen"])
        self.fillings = dict(self.kept["fillings"])
        self.earlier: dict[int, list[int]] = defaultdict(list)
        for filling, counter in self.kept.get("unseen_of_earlier_fillings", ()):
            self.earlier[filling].append(counter)

    def position(self) -> dict[str, Any]:
        view, kept = self.view, self.kept
        saved = _picked(kept, (*bookkeeping.GAME_FIELDS, "conversion", "returns"))
        saved |= _picked(view, ("turn", "turn_of", "phase", "flames", "sealed_entries"))
        saved |= self._decision()
        saved |= {
            "active": self._slot(view["active"], "active"),
            "free_shot": self._slot(view["free_shot"], "free_shot"),
            "forces": [self._force(side) for side in range(len(self.names.sides))],
            "pieces": [self._piece(piece, place) for place, piece in enumerate(view["pieces"])],
            "doors": list(map(_door, view["doors"])),
            "items": [self._item(item, place) for place, item in enumerate(view["objects"])],
            "bag": self.bag,
            "discards": self._discards(),
        }
        if roster.has_extras(self.scenario.empty):
            saved |= self._extras()
        if self.scenario.empty.mission.has_cards:
            psychic_views.add_to_saved(self.scenario, view, saved)
        if self.scenario.empty.mission.has_armies:
            army_views.add_to_saved(view, saved)
        return saved

    def _decision(self) -> dict[str, Any]:
        if result := self.view["result"]:
            winner = result["winner"] or "none"
            return {"over": True, "winner": winner, "reason": result["reason"], "agenda": []}
        seat, seating = self.view["to_act"], self.names.seating
        if seat not in self.names.seats:
            raise InvalidArgument(f"view.to_act: {unknown('seat', seat, self.names.seats)}")
        player = self.names.seats.index(seat)
        side = seating.seats[player].side
        *agenda, doing = self.kept["steps"]
        number = player - seating.first_seat(side)
        return {"to_act": side, "seat": number, "agenda": agenda, "doing": doing}

    def _slot(self, piece: str | None, where: str) -> int | None:
        if piece is not None and piece not in self.slots:
            raise InvalidArgument(f"view.{where}: there is no piece {quoted(piece)} in play")
        return None if piece is None else self.slots[piece]

    def _force(self, side: int) -> dict[str, Any]:
        tally: object = self.view["tallies"].get(self.names.sides[side], {})
        force = self.kept["forces"][side] | _picked(tally, ("losses", "escaped", "in_disarray"))
        if self.scenario.empty.mission.sides[side].command_points:
            force |= self._points(self.names.pool(side, -1), 0)
        return dict(force)

    def _points(self, pool: str, grants_spent: int) -> dict[str, int]:
        if (shown := self.view["command_points"].get(pool)) is None:
            return {}
        spent = shown["spent"] - grants_spent
        drawn = spent if shown["drawn"] is None else shown["drawn"]
        return {"spent": spent, "drawn": drawn, **_picked(shown, ("granted",))}

    def _piece(self, shown: types.PieceView, place: int) -> dict[str, Any]:
        slot, where = self.kept["slots"][place], f"pieces[{place}]"
        saved: dict[str, Any] = _picked(shown, (*_PIECE_KEYS, "turned_free")) | {
            "slot": slot,
            "serial": self.names.serial(shown["id"]),
            "profile": [shown["unit"], *shown.get("weapons", ())],
            "facing": shown.get("facing") or "none",
            "witness": slot in self.kept.get("witnesses", ()),
            "bagful": self.fillings.get(slot, 0),
        }
        if saved["serial"] is None:
            raise InvalidArgument(f"view.{where}.id: no piece can be called {quoted(shown['id'])}")
        if "count" in shown:
            saved["count"] = self._counter(shown, saved["bagful"], where)
        else:
            saved["count"] = dict(self.kept.get("arriving", ())).get(slot, 0)
        if run := shown.get("sustained"):
            saved["run_shots"] = run["shots"]
            saved["run_piece"] = self._slot(run["target"], f"{where}.sustained.target")
            saved["run_door"] = run["at"] if run["target"] is None else None
        if roster.has_extras(self.scenario.empty):
            foes = [self._slot(foe, f"{where}.assaulted") for foe in shown.get("assaulted", ())]
            saved["kit"] = _picked(shown, _KIT_KEYS) | {
                "assaulted": codec.as_foes(Slot(slot) for slot in foes if slot is not None),
                "squad": self.kept["squads"][place],
                "undecided": slot in self.kept.get("undecided", ()),
                "committed": dict(self.kept.get("committed", ())).get(slot, 0),
            }
        return saved

    def _counter(self, blip: types.PieceView, filling: int, where: str) -> int:
        """A hidden one is any of its filling: all of them are then dealt anew."""
        is_current, earlier = filling == self.kept["bagful"], self.earlier[filling]
        if blip["count"] is None:
            counter = earlier.pop() if filling and not is_current else 0
        else:
            alike = [
                number
                for number, each in enumerate(self.scenario.empty.mission.counters)
                if each.count == blip["count"]
                and blip.get("hides") in (None, self.names.hidden_units[number])
            ]
            if not alike:
                raise InvalidArgument(f"view.{where}.count: the rules have no such blip")
            counter = max(alike, key=lambda n: self.bag[n] if is_current else earlier.count(n))
        if is_current:
            self.bag[counter] -= 1
        return counter

    def _item(self, shown: types.ObjectView, place: int) -> dict[str, Any]:
        return _picked(shown, ("state", "damaged", "armed")) | {
            "carrier": self._slot(shown["carrier"], f"objects[{place}].carrier"),
            "at": None if shown["carrier"] else shown["at"],
        }

    def _discards(self) -> list[int]:
        others = self.kept.get("other_discards", {})
        return [(others | self.view["discards"]).get(name, 0) for name in self.names.counters]

    def _extras(self) -> dict[str, Any]:
        kept, stacks = self.kept, self.view.get("flame_stacks", [])
        fires = kept.get("fires", [{}] * len(stacks))
        return {
            "extras": [kept["extras"]],
            "pools": [
                pool | self._points(name, pool.get("grants_spent", 0))
                for name, pool in zip(self.names.squads, kept.get("pools", ()), strict=False)
            ],
            "markers": [
                [shown["at"], {"depth": shown["markers"], "stack": stack, **fire}]
                for shown, stack, fire in zip(stacks, kept.get("stacks", ()), fires, strict=True)
            ],
            "barriers": self.view.get("barriers", []),
            "smoke": kept.get("smoke", []),
            "terrain": self.view.get("terrain", []),
            "earlier_floor": kept.get("earlier_floor", []),
        }


def _door(shown: types.DoorView) -> str:
    return DoorState.SCRAMBLED.word if shown.get("scrambled") else shown["state"]


def _picked(source: Any, keys: tuple[str, ...]) -> dict[str, Any]:
    return {key: source[key] for key in keys if key in source}
