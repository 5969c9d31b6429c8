"""Share the objective out among the marines."""

import itertools

from hulkcore import caching
from hulkcore.bots.heuristic import objectives, posts, walks
from hulkcore.bots.heuristic.errands import Order, burn, confront, go_to, leave, wreck
from hulkcore.bots.heuristic.scene import MARINES, Piece, Scene
from hulkcore.bots.heuristic.terrain import FAR, Pose, any_facing
from hulkcore.content.document import Door

_LAST_STRETCH = 12
"""This near to the goal, an escort looks for a place to let the runner by."""
_CLOSE_BEHIND = 8
"""An escort with the runner this near behind him leaves by the exit, to clear it."""
_ROOM_TO_RETURN = 8
"""Escorts follow no nearer than this to a dead end that the runner must come back from."""
_BODYGUARDS = 2
_SHORT_WALK = 12
_WRECKED_FOR = {"tanks_destroyed": "tank", "lifts_destroyed": "lift"}


def _can_open(marine: Piece, door: Door) -> bool:
    match door.get("bulkhead"):
        case "engineered":
            return marine.unit.servo_arms
        case "welded":
            return marine.blade is not None and marine.blade.cuts_doors
    return door.get("bulkhead") != "sealing" and not marine.is_laden


class Orders:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._terrain = scene, scene.terrain
        self.wanted = objectives.to_achieve(scene)
        self._free_to_leave: dict[Piece, bool] = {}
        self.errands = self._errands()
        self._runners: dict[str, Order] = {}
        self._send_runners()
        self._send_for_bulkheads()

    def of(self, marine: Piece) -> Order:
        if marine.id in self._runners:
            return self._runners[marine.id]
        if supply := self._resupply(marine):
            return supply
        if self._runners:
            return self._escort(marine)
        return self._guards.get(marine.id) or self.hunt or go_to("wait", [marine.square])

    def points_left(self, marine: Piece, order: Order) -> int:
        points = walks.points_to(self._terrain, marine.unit_name, order.poses)
        return points[marine.square][marine.pose.facing]

    def place_in_line(self, marine: Piece) -> int:
        """Those in front must move first."""
        runner = self._nearest_runner(marine)
        order = self._runners[runner.id] if runner else self.of(marine)
        return self._terrain.steps_to(order.goal)[marine.square]

    @caching.lazy
    def points_to_go(self) -> int:
        """Until the last errand is reached, by the nearest marine who can do it."""
        efforts = map(self._effort, self.errands)
        return max((effort for effort in efforts if effort < FAR), default=0)

    @property
    def fuel_needed(self) -> int:
        """A shot for each fire, and one to keep if running dry would lose before the win."""
        fires = sum(errand.kind in ("burn", "flame_from") for errand in self.errands)
        must_last = any(c["type"] == "out_of_fuel" for c in objectives.against_marines(self._scene))
        return fires + (must_last and len(self.wanted) > fires)

    @caching.lazy
    def hunt(self) -> Order | None:
        """After the stealers, or their entry areas, if the objective is to kill."""
        if not self._wants(*objectives.KILLING):
            return None
        units = [each["unit"] for each in self.wanted if each["type"] == "unit_lost"]
        prey = [piece.square for piece in self._scene.stealers if piece.unit_name in units]
        prey = prey or [piece.square for piece in self._scene.stealers]
        prey = prey or [entry.square for entry in self._scene.entries.values()]
        return confront(self._terrain, "hunt", frozenset(prey)) if prey else None

    @caching.lazy
    def guard_posts(self) -> list[Pose]:
        walls = (self._terrain.walls[name] for name in objectives.walls_at_stake(self._scene))
        ward = frozenset(pose.square for wall in walls for pose in wall)
        count = sum(piece.side == MARINES for piece in self._scene.pieces.values())
        if not ward:
            return []
        return posts.guarding(self._terrain, ward, count) or [Pose(min(ward), 0)]

    @caching.lazy
    def doomed(self) -> frozenset[int]:
        """The squares of the tanks and lifts to be destroyed, or else of the chutes to leave by."""
        kinds = [_WRECKED_FOR[each["type"]] for each in self.wanted if each["type"] in _WRECKED_FOR]
        kinds += ["chute"] * any(errand.kind == "exit" for errand in self.errands)
        return frozenset().union(*(goal for kind in kinds for goal in self._standing(kind)))

    def _standing(self, kind: str) -> list[frozenset[int]]:
        features = self._scene.features
        return [each.squares for each in features if (each.kind, each.state) == (kind, "intact")]

    def _wants(self, *kinds: str) -> bool:
        return any(condition["type"] in kinds for condition in self.wanted)

    def _errands(self) -> list[Order]:
        """Leaving the board comes last, since whoever has left can do no more."""
        terrain, errands = self._terrain, []
        for condition in self.wanted:
            match condition["type"]:
                case "burned":
                    errands.append(burn(self._scene, terrain.areas[condition["area"]]))
                case "flamed_from":
                    errands.append(go_to("flame_from", terrain.areas[condition["area"]]))
                case "breached":
                    wall = terrain.walls[condition["wall"]]
                    errands.append(Order("breach", frozenset(p.square for p in wall), wall))
                case "object_destroyed" if at := objectives.item(self._scene, condition)["at"]:
                    errands.append(burn(self._scene, terrain.squares([at])))
                case "object_escaped":
                    item = objectives.item(self._scene, condition)
                    if item["at"] and not item["carrier"]:
                        errands.append(self._fetch(terrain.square(item["at"])))
                case "sealed":
                    errands += self._sealing(condition["goal"] - condition["progress"])
                case "canisters_dropped":
                    errands += self._hauling(condition["goal"] - condition["progress"])
                case kind if kind in _WRECKED_FOR:
                    wrecks = (wreck(self._scene, at) for at in self._standing(_WRECKED_FOR[kind]))
                    lacking = condition["goal"] - condition["progress"]
                    errands += sorted(wrecks, key=self._effort)[:lacking]
        if errands or self.hunt:
            return errands
        if self._wants("escaped", "object_escaped"):
            return [leave(self._scene)]
        if self._wants("blockade"):
            zones = posts.blockading(terrain, tuple(self._scene.entries.values()))
            return [go_to("blockade", zone) for zone in zones]
        return []

    def _fetch(self, square: int) -> Order:
        if self._terrain.rules["bulky_objects"]:
            return go_to("fetch", [square])
        return go_to("fetch", [square, *self._terrain.around[square].values()])

    def _hauling(self, count: int) -> list[Order]:
        """Those who have a canister take it to a shaft, and others fetch what more is needed."""
        terrain, shafts = self._terrain, self._terrain.land.shafts
        mouths = {near for square in shafts for near in terrain.around[square].values()} - shafts
        held = sum(marine.hauls for marine in self._scene.marines)
        loose = (each["at"] for each in objectives.canisters(self._scene) if not each["carrier"])
        fetches = sorted((self._fetch(terrain.square(at)) for at in loose if at), key=self._effort)
        deliver = go_to("deliver", mouths - terrain.land.obstacles - terrain.land.pitfalls)
        return fetches[: max(count - held, 0)] + [deliver] * (held > 0 or not fetches)

    def _sealing(self, count: int) -> list[Order]:
        """For the nearest entry areas, and first those with a gate, which anyone can shut."""
        scene, errands = self._scene, []
        for square in sorted({entry.square for entry in scene.entries.values()}):
            errand = go_to("seal", [square])
            if objectives.sealing_deed(scene, square) != "seal":
                errand = confront(self._terrain, "seal", errand.goal)
            errands.append(errand)

        def rank(errand: Order) -> tuple[bool, bool, bool, int]:
            effort, mouth = self._effort(errand), min(errand.goal)
            enemy = scene.enemy_at(mouth)
            fit = (each for each in scene.marines if self._is_fit(each, errand))
            is_held = enemy is not None and not any(each.can_hurt(enemy) for each in fit)
            return effort >= FAR, is_held, not objectives.has_gate(scene, mouth), effort

        return sorted(errands, key=rank)[:count]

    def _effort(self, errand: Order) -> int:
        fit = (each for each in self._scene.marines if self._is_fit(each, errand))
        return min((self.points_left(marine, errand) for marine in fit), default=FAR)

    def _resupply(self, marine: Piece) -> Order | None:
        """An empty gun is worth a short walk to a reload."""
        if marine.ammo != 0 or marine.reloads or marine.is_laden:
            return None
        steps = self._terrain.steps_from(marine.square)
        loose = [
            self._terrain.square(item["at"])
            for item in self._scene.view["objects"]
            if item["at"] and not item["carrier"] and "kind" in item
            if set(marine.weapons) & set(self._terrain.ruleset.supplies[item["kind"]].reloads)
        ]
        nearest = min(loose, key=steps.__getitem__, default=None)
        return None if nearest is None or steps[nearest] > _SHORT_WALK else self._fetch(nearest)

    def _send_for_bulkheads(self) -> None:
        """Where there is no way round one, the nearest marine who can open it goes to do so."""
        scene, terrain = self._scene, self._terrain
        breaks = terrain.rules["bulkheads_break"]
        for name, errand in list(self._runners.items()) if terrain.barred else ():
            route = terrain.downhill(scene.pieces[name].square, terrain.steps_to(errand.goal))
            if (doorway := next((at for at in route if at in terrain.barred), None)) is None:
                continue
            door = terrain.doors[doorway]
            order = confront(terrain, "open", frozenset([doorway]))
            if "terminal" in door:
                order = order._replace(poses=any_facing([terrain.square(door["terminal"])]))
            fit = [marine for marine in scene.marines if breaks or _can_open(marine, door)]
            if fit and order not in self._runners.values():
                opener = min(fit, key=lambda marine: self.points_left(marine, order))
                self._runners[opener.id] = order

    def _send_runners(self) -> None:
        """The nearest fit marine takes each errand. Others join in where more are of use."""
        offers = sorted(
            (self.points_left(marine, errand), number, rank, marine.id)
            for number, errand in enumerate(self.errands)
            for rank, marine in enumerate(self._scene.marines)
            if self._is_fit(marine, errand)
        )
        offers = [offer for offer in offers if offer[0] < FAR]
        taken = set()
        for _, number, _, name in offers:
            if number not in taken and name not in self._runners:
                self._runners[name] = self.errands[number]
                taken.add(number)
        for _, number, _, name in offers:
            if self.errands[number].kind in ("burn", "exit", "blockade", "deliver"):
                self._runners.setdefault(name, self.errands[number])

    def _is_fit(self, marine: Piece, errand: Order) -> bool:
        if errand.kind in ("burn", "flame_from"):
            return marine.can_flame
        if errand.kind == "seal":
            return objectives.can_seal(self._scene, marine, min(errand.goal))
        if errand.kind == "exit":
            carries = objectives.carries_a_prize(self._scene, marine)
            return (carries or self._wants("escaped")) and self._may_leave(marine)
        if errand.kind == "wreck":
            return marine.can_shoot or not any(each.can_shoot for each in self._scene.marines)
        return marine.hauls == (errand.kind == "deliver")

    def _may_leave(self, marine: Piece) -> bool:
        if marine not in self._free_to_leave:
            self._free_to_leave[marine] = self._is_safe_to_leave(marine)
        return self._free_to_leave[marine]

    def _is_safe_to_leave(self, marine: Piece) -> bool:
        ending = objectives.Deed(marine, leaves=True).ending(self._scene)
        if ending is None or ending["winner"] == MARINES:
            return True
        return ending["winner"] is None and all(each in ending["when"] for each in self.wanted)

    def _nearest_runner(self, marine: Piece) -> Piece | None:
        runners = [self._scene.pieces[name] for name in self._runners]
        if marine in runners:
            return marine
        return min(
            runners,
            key=lambda runner: self._terrain.steps_from(runner.square)[marine.square],
            default=None,
        )

    def _escort(self, marine: Piece) -> Order:
        """Follow the runner from behind. In front, clear his way and then step out of it."""
        runner = self._nearest_runner(marine) or marine
        errand = self._runners[runner.id]
        steps = self._terrain.steps_to(errand.goal)
        is_leading = marine.square in self.routes
        is_behind = all(
            steps[marine.square] > steps[self._scene.pieces[name].square]
            for name, order in self._runners.items()
            if order is errand
        )
        if errand.kind == "seal":
            if not is_leading and not self._is_bodyguard(marine, runner):
                return go_to("wait", [marine.square])
            is_behind &= len(self.errands) == 1 or steps[marine.square] > _ROOM_TO_RETURN
        if steps[marine.square] > _LAST_STRETCH if is_leading else is_behind:
            return errand._replace(kind="escort")
        gap = self._terrain.steps_from(runner.square)[marine.square]
        if (
            errand.kind == "exit"
            and is_leading
            and gap <= _CLOSE_BEHIND
            and self._may_leave(marine)
        ):
            return errand
        lay_by = posts.lay_by(self._scene, marine, self.routes, errand.goal)
        return go_to("escort", errand.goal if lay_by is None else [lay_by])

    def _is_bodyguard(self, marine: Piece, runner: Piece) -> bool:
        """One of the nearest few. A crowd would block a runner who has to turn back."""
        steps = self._terrain.steps_from(runner.square)
        escorts = (each for each in self._scene.marines if each.id not in self._runners)
        return marine in sorted(escorts, key=lambda each: steps[each.square])[:_BODYGUARDS]

    @caching.lazy
    def routes(self) -> frozenset[int]:
        """The squares that those on errands have yet to cross."""
        taken = self._runners.values()
        later = [e.goal for e in self.errands if e.kind == "seal" and e not in taken]
        squares = set[int]()
        for name, errand in self._runners.items():
            squares |= posts.thoroughfare(
                self._terrain, self._scene.pieces[name].square, errand.goal
            )
            for goal in later if errand.kind == "seal" else ():
                squares |= posts.thoroughfare(self._terrain, min(errand.goal), goal)
        return frozenset(squares)

    @caching.lazy
    def _guards(self) -> dict[str, Order]:
        """Squared distances make a file of marines shift along, rather than pass one another."""
        marines: list[Piece] = list(self._scene.marines)
        held: list[Pose | None] = list(self.guard_posts)
        held += [None] * (len(marines) - len(held))

        def effort(one: int, post: int) -> int:
            pose = held[post]
            return self._terrain.steps_from(pose.square)[marines[one].square] ** 2 if pose else 0

        for _ in range(2):
            for one, other in itertools.combinations(range(len(marines)), 2):
                if effort(one, other) + effort(other, one) < effort(one, one) + effort(
                    other, other
                ):
                    held[one], held[other] = held[other], held[one]
        return {
            marine.id: Order("guard", frozenset([pose.square]), frozenset([pose]))
            for marine, pose in zip(marines, held, strict=True)
            if pose
        }
