"""Flatten a mission and its rule set into the tables that the rules read."""

import itertools

from hulkcore.content import armies, document, forces, grounds, profiles, psychic, victory
from hulkcore.content.names import Names
from hulkcore.content.rulesets import Options, Ruleset
from hulkcore.kernels import boards, grid, records
from hulkcore.kernels.layout import FACINGS, NOWHERE, Board, Facing, Square
from hulkcore.rules import ambushes, squares, tables
from hulkcore.rules.terms import (
    NEVER,
    NO_DOOR,
    NO_WALL,
    AreaId,
    Bulkhead,
    Crossing,
    DoorId,
    Kind,
    ObjectId,
    Power,
    ProfileId,
    ReasonId,
    Side,
    Slot,
    Test,
    WallId,
)


class Flattener:
    def __init__(
        self,
        mission: document.Mission,
        ruleset: Ruleset,
        options: Options,
        endings: list[document.Ending],
        names: Names,
        board: Board,
    ) -> None:
        self._mission, self._ruleset, self._names, self._board = mission, ruleset, names, board
        self._rules = ruleset.rules_for(mission, options)
        with_hands = psychic.sides_with_psykers(mission, ruleset)
        has_cards = self._rules["psychic_cards"] and bool(with_hands)
        repertoires = [
            profiles.repertoire(each, ruleset, mission, has_cards) for each in names.outfits
        ]
        square_count = len(names.points)
        spot_count = square_count * FACINGS + len(names.entries)
        features = document.features(mission)
        has_terrain = bool(features) or profiles.may_melt(names.outfits, ruleset)
        has_armies = armies.are_in_play(names.outfits, ruleset)
        self.tables = records.allocate(
            tables.Mission,
            sides=len(names.sides),
            profiles=len(names.outfits),
            ordnance=len(names.ordnance),
            costs=len(names.outfits) * len(Kind),
            repertoires=sum(map(len, repertoires)),
            rows=len(names.outfits) * spot_count,
            squads=len(names.seating.squads),
            door_squares=len(mission["doors"]),
            door_kinds=len(mission["doors"]),
            door_at=square_count,
            features=len(features),
            feature_at=square_count * has_terrain,
            exit_at=square_count,
            areas_at=square_count,
            wall_at=square_count * FACINGS,
            wall_attackers=len(names.walls),
            entries=len(names.entries),
            near_entry=len(names.entries) * square_count,
            recruits=_slots_for_recruits(mission, ruleset),
            portables=len(names.objects),
            counters=len(names.counters),
            bag_mix=len(names.counters),
            endings=len(endings),
            conditions=sum(len(ending["when"]) for ending in endings),
            cards=len(names.cards) * has_cards,
            spells=len(Power) * has_cards,
            drills=len(names.outfits) * has_armies,
            broods=len(names.broods),
            enlisted=len(document.starting_pieces(mission)) * has_armies,
        )
        self.tables.spot_count = spot_count
        self.tables.has_terrain = has_terrain
        if has_cards:
            psychic.fill(self.tables, ruleset.deck, with_hands)
        if has_armies:
            armies.fill(self.tables, mission, names, ruleset)
        self.tables.has_veils = has_cards or has_armies
        self._fill_rules(options)
        self._fill_sides()
        self._fill_profiles(repertoires)
        self._fill_ordnance()
        self._drop_what_no_piece_can_use()
        self._fill_counters()
        self._fill_ambushes()
        self._fill_objects()
        self._fill_doors_and_exits()
        grounds.fill(self.tables, mission, names, board)
        self._fill_entries()
        self._fill_areas_and_walls()
        self._fill_deployment()
        self._fill_endings(endings)

    def _fill_rules(self, options: Options) -> None:
        rules = self._rules | {"fire_crossing": Crossing[self._rules["fire_crossing"].upper()]}
        for name in tables.Rules.FIELDS:
            setattr(self.tables.rules, name, rules[name])
        if options.get("novice"):
            self.tables.rules.turn_seconds += self._rules["novice_seconds"]

    def _fill_sides(self) -> None:
        first_slot = 0
        slot_counts = forces.slot_counts(self._mission, self._ruleset)
        for side, given, slots in zip(
            self.tables.sides, self._ruleset.sides.values(), slot_counts, strict=True
        ):
            side.command_points = given.command_points
            side.may_watch = given.may_watch
            side.timed = given.timed
            side.first_slot, side.slot_count = first_slot, slots
            first_slot += slots
        self._fill_seats()
        blips = self._mission["blips"]
        reinforced = self.tables.sides[_side(self._ruleset.units[self._ruleset.blip_unit].side)]
        reinforced.starting_blips = blips["start"]
        reinforced.reinforcements = blips["per_turn"]

    def _fill_seats(self) -> None:
        seating = self._names.seating
        self.tables.has_teams = seating.has_teams
        for side, name in zip(self.tables.sides, self._names.sides, strict=True):
            side.first_seat, side.first_squad = seating.first_seat(name), seating.first_squad(name)
            side.seat_count = sum(seat.side == name for seat in seating.seats)
        for squad, given in zip(self.tables.squads, seating.squads, strict=True):
            squad.side, squad.seat = _side(given.side), given.seat

    def _fill_counters(self) -> None:
        bag = self._mission["blips"]["bag"]
        self.tables.bag_mix.fill(bag.get(name, 0) for name in self._names.counters)
        for counter, name in zip(self.tables.counters, self._names.counters, strict=True):
            if given := self._ruleset.counters.get(name):
                counter.count, counter.once = given.count, given.once
                counter.unit = self._profile_of(given.unit)
            else:
                counter.count, counter.is_plain = int(name), True
        if self._ruleset.substitute is None:
            self.tables.rules.substitute_from = 0
        else:
            self.tables.substitute = self._profile_of(self._ruleset.substitute)

    def _fill_ambushes(self) -> None:
        if (unit := self._ruleset.ambush_unit) is None:
            return
        self.tables.ambush_profile = self._profile_of(unit)
        are_laid = any(piece["unit"] == unit for piece in document.starting_pieces(self._mission))
        self.tables.has_ambushes = are_laid or self._rules["ambushes"]
        if self._rules["ambushes"]:
            self.tables.sides[Side.STEALERS].slot_count += ambushes.MOST_IN_PLAY

    def _fill_objects(self) -> None:
        supplies = self._ruleset.supplies
        for portable, item in zip(self.tables.portables, self._mission["objects"], strict=True):
            portable.canister = profiles.is_canister(item, self._ruleset)
            self.tables.has_burdens |= portable.canister or self._rules["bulky_objects"]
            if (kind := item.get("kind")) and not portable.canister:
                portable.supply = list(supplies).index(kind) + 1
                portable.flames, portable.explodes = supplies[kind].flames, supplies[kind].explodes

    def _profile_of(self, unit: str) -> ProfileId:
        return ProfileId(self._names.outfits.index(profiles.Outfit.standard(self._ruleset, unit)))

    def _fill_profiles(self, repertoires: list[list[Kind]]) -> None:
        outfits, ruleset = self._names.outfits, self._ruleset
        self.tables.blip_profile = self._profile_of(ruleset.blip_unit)
        has_cards = self.tables.has_cards
        self.tables.has_psykers = not has_cards and any(
            ruleset.units[outfit.unit].psi for outfit in outfits
        )
        self.tables.repertoires.fill(itertools.chain.from_iterable(repertoires))
        listed = [profiles.costs(outfit, ruleset, has_cards) for outfit in outfits]
        self.tables.costs.fill(costs.get(kind, NEVER) for costs in listed for kind in Kind)
        first = 0
        for profile, outfit, deeds in zip(self.tables.profiles, outfits, repertoires, strict=True):
            profiles.fill(profile, outfit, ruleset, outfits)
            profile.first_deed, profile.deed_count = first, len(deeds)
            first += len(deeds)
            side = self.tables.sides[_side(ruleset.units[outfit.unit].side)]
            side.has_guns |= profile.gun.dice > 0
            self.tables.has_command_bonuses |= profile.command_bonus != 0
            self.tables.has_inspirers |= profile.inspires > 0

    def _fill_ordnance(self) -> None:
        for gun, name in zip(self.tables.ordnance, self._names.ordnance, strict=True):
            profiles.fill_gun(gun, self._ruleset.weapons[name])
            self.tables.has_smoke |= gun.smoke

    def _drop_what_no_piece_can_use(self) -> None:
        """A side with no leader has no pool, and Stealers with no gun or guard keep no watch."""
        for name, side in zip(self._names.sides, self.tables.sides, strict=True):
            outfits = profiles.outfits_of(name, self._mission, self._ruleset)
            own = [self.tables.profiles[self._names.outfits.index(each)] for each in outfits]
            side.has_guns |= side.may_watch and any(profile.gun.dice for profile in own)
            is_leaderless = all(profile.command_bonus <= -side.command_points for profile in own)
            if own and is_leaderless and not side.has_farseer:
                side.command_points = 0
            may_guard = any(Kind.GUARD in profiles.costs(each, self._ruleset) for each in outfits)
            if _side(name) == Side.STEALERS and not may_guard:
                side.may_watch &= any(profile.gun.overwatch_range for profile in own)

    def _fill_doors_and_exits(self) -> None:
        every_square = self._names.squares.values()
        doorways = [self._names.square(door["at"]) for door in self._mission["doors"]]
        door_at = {square: DoorId(number) for number, square in enumerate(doorways)}
        self.tables.door_squares.fill(doorways)
        self.tables.door_at.fill(door_at.get(square, NO_DOOR) for square in every_square)
        near: list[list[Square]] = [[] for _ in every_square]
        for doorway in sorted(doorways):
            for beside in squares.listed(self._board.adjacent, doorway):
                near[beside].append(doorway)
        for kind, door, doorway in zip(
            self.tables.door_kinds, self._mission["doors"], doorways, strict=True
        ):
            kind.bulkhead = Bulkhead[door.get("bulkhead", "none").upper()]
            kind.worked_from = Facing[door.get("worked_from", "none").upper()]
            kind.terminal = self._names.square(door["terminal"]) if "terminal" in door else NOWHERE
            if kind.terminal != NOWHERE and doorway not in near[kind.terminal]:
                near[kind.terminal].append(doorway)
        self.tables.doors_near = boards.square_lists(near)
        for way_out in self._mission["exits"]:
            self.tables.exit_at[self._names.square(way_out["at"])] = True

    def _fill_entries(self) -> None:
        for number, given in enumerate(self._mission["entries"]):
            entry = self.tables.entries[number]
            entry.onto = self._names.square(given["onto"])
            entry.heading = Facing[given["heading"].upper()]
            row, near = number * len(self._names.points), self.tables.near_entry
            for square in grid.within_steps(self._board, entry.onto, self._rules["lurk_range"]):
                near[row + square] = True

    def _fill_areas_and_walls(self) -> None:
        """After the named areas comes the whole board, for a squad that may deploy anywhere."""
        names = self._names
        areas = [list(map(names.square, self._mission["areas"][a]["squares"])) for a in names.areas]
        areas.append(list(names.squares.values()))
        self.tables.areas = boards.square_lists(areas)
        masks = [0] * len(names.points)
        for number, members in enumerate(areas):
            for square in members:
                masks[square] |= 1 << number
        self.tables.areas_at.fill(masks)
        self.tables.wall_at.fill(itertools.repeat(NO_WALL, len(self.tables.wall_at)))
        for number, wall in enumerate(self._mission["walls"]):
            self.tables.wall_attackers[number] = _side(wall["attacker"])
            for point in wall["squares"]:
                spot = names.square(point) * FACINGS + Facing[wall["facing"].upper()]
                self.tables.wall_at[spot] = WallId(number)

    def _fill_deployment(self) -> None:
        areas = self._names.areas
        next_slots = [side.first_slot for side in self.tables.sides]
        for squad in self._mission["squads"]:
            side = _side(squad.get("side", self._names.sides[0]))
            first, size = next_slots[side], len(squad["pieces"])
            for number, recruit in enumerate(self.tables.recruits.part(first, first + size)):
                recruit.placed_by = Side((side + number * squad["alternate"]) % len(next_slots))
                recruit.area = AreaId(areas.index(squad["area"]) if "area" in squad else len(areas))
                recruit.alone_in_section = squad["one_per_section"]
            for portable, item in zip(self.tables.portables, self._mission["objects"], strict=True):
                if item.get("squad") == squad["name"]:
                    portable.first_carrier, portable.carrier_count = Slot(first), size
            next_slots[side] += size
            self.tables.recruit_count += size

    def _fill_endings(self, endings: list[document.Ending]) -> None:
        first = 0
        for ending, given in zip(self.tables.endings, endings, strict=True):
            ending.winner = Side.NONE if given["winner"] == victory.DRAW else _side(given["winner"])
            ending.reason = ReasonId(self._names.reasons.index(given["reason"]))
            ending.first_condition, ending.condition_count = first, len(given["when"])
            for condition in given["when"]:
                self._fill_condition(self.tables.conditions[first], condition)
                first += 1

    def _fill_condition(self, condition: tables.Condition, given: document.Condition) -> None:
        names = self._names
        condition.test = Test[given["type"].upper()]
        self.tables.has_blockade |= condition.test == Test.BLOCKADE
        condition.goal = given.get("at_least", 1)
        condition.number = given.get("fewer_than", 0)
        if "side" in given:
            condition.side = _side(given["side"])
        if "unit" in given:
            condition.unit = names.units.index(given["unit"])
        if "area" in given:
            condition.area = AreaId(names.areas.index(given["area"]))
        if "object" in given:
            condition.item = ObjectId(names.objects.index(given["object"]))
        if "wall" in given:
            condition.wall = WallId(names.walls.index(given["wall"]))


def _slots_for_recruits(mission: document.Mission, ruleset: Ruleset) -> int:
    """Each side's come first among its slots."""
    if second := sum(len(squad["pieces"]) for squad in mission["squads"] if "side" in squad):
        return forces.slot_counts(mission, ruleset)[0] + second
    return sum(len(squad["pieces"]) for squad in mission["squads"])


def _side(name: str) -> Side:
    return Side[name.upper()]
