"""Read a mission's forces: squads or a ready position, blips and objects."""

from collections import Counter

from hulkcore.content import broods, document, features, limits, pieces, profiles, psychic, terrain
from hulkcore.content.drawing import Drawing
from hulkcore.content.fields import Fields, Known
from hulkcore.content.rulesets import Ruleset
from hulkcore.kernels import boards
from hulkcore.kernels.boards import Point
from hulkcore.rules.terms import WHOLE_PRICE

OBJECT_PLACES = ("squad", "carrier", "at")


def read_squads(top: Fields, ruleset: Ruleset, board: Drawing, mission: document.Mission) -> None:
    first_side = next(iter(ruleset.sides))
    recruits: list[tuple[Fields, document.Piece]] = []
    zones: list[tuple[set[Point], int]] = []
    deploying_last: list[tuple[Fields, document.Squad]] = []
    areas = top.known("areas", mission["areas"])
    for table in top.tables("squads", limits.SQUADS, document.Squad.__annotations__):
        taken = [squad["name"] for squad in mission["squads"]]
        name = terrain.unique_name(table, "name", taken, required=False)
        if table.is_readable and not table.has("name"):
            name = f"squad-{len(taken) + 1}"
            if name in taken:
                table.fault("name", f"give it a name, because {name!r} is taken")
        pieces.check_squad_name(table, "name", name or "", ruleset)
        squad: document.Squad = {
            "name": name or "",
            "pieces": [],
            "alternate": table.flag("alternate"),
            "one_per_section": table.flag("one_per_section"),
        }
        side = table.choice("side", ruleset.sides) or first_side
        if side != first_side:
            squad["side"] = side
        for key, given in table.items("pieces", limits.PIECES, required=True):
            written = {"unit": given} if isinstance(given, str) else given
            entry = table.child(key, written, pieces.RECRUIT_KEYS)
            piece = pieces.read_recruit(entry, ruleset, squad.get("side"))
            if piece["side"] not in ("", side) and not table.is_faulty("side"):
                entry.fault("", f"a squad belongs to the {side}, and this piece does not")
            elif piece["unit"] and ruleset.units[piece["unit"]].becomes:
                entry.fault("", "a blip is in no squad: `blips.start` says how many there are")
            elif piece["unit"] and ruleset.units[piece["unit"]].machine:
                entry.fault("", f"a {piece['unit']} is set up in play, or in a ready position")
            squad["pieces"].append(piece)
            recruits.append((entry, piece))
        if area := table.reference("area", areas):
            squad["area"] = area
        has_zone = mission["areas"][area]["squares"] if area else not table.has("area")
        if has_zone and board.letters and len(recruits) <= limits.PIECES:
            if side == first_side:
                _check_room(table, squad, board, mission, zones)
            else:
                deploying_last.append((table, squad))
        mission["squads"].append(squad)
    for table, squad in deploying_last:
        _check_room(table, squad, board, mission, zones)
    if len(recruits) <= limits.PIECES:
        pieces.settle_ids(recruits, ruleset)


def _check_room(
    table: Fields,
    squad: document.Squad,
    board: Drawing,
    mission: document.Mission,
    earlier: list[tuple[set[Point], int]],
) -> None:
    """Deployment must never run out of squares, wherever the earlier squads were put."""
    zone = set(board.letters)
    if "area" in squad:
        zone = set(map(tuple, mission["areas"][squad["area"]]["squares"]))
    zone -= closed_doors(mission) | features.squares_of(mission, features.NOT_FOR_DEPLOYMENT)
    places = [{point} for point in zone]
    if squad["one_per_section"]:
        sections = map(set, boards.find_sections(board.letters))
        places = [section for section in sections if section & zone]
    room = len(places)
    for other, size in earlier:
        room -= min(size, sum(not place.isdisjoint(other) for place in places))
    if room < len(squad["pieces"]):
        what = "sections" if squad["one_per_section"] else "squares"
        table.fault(
            "area", f"{len(squad['pieces'])} pieces may find only {max(room, 0)} free {what}"
        )
    earlier.append((zone, len(squad["pieces"])))


def closed_doors(mission: document.Mission) -> set[Point]:
    return {tuple(door["at"]) for door in mission["doors"] if not door["open"]}


def read_start(top: Fields, ruleset: Ruleset, board: Drawing, mission: document.Mission) -> Known:
    """Returns the pieces that may be carrying an object."""
    table = top.table("start", document.Start.__annotations__)
    headings = {entry["name"]: entry["heading"] for entry in mission["entries"]}
    entries = top.known("entries", headings)
    placed = [
        (entry, pieces.read_placed(entry, ruleset, board, entries, headings))
        for entry in table.tables("pieces", limits.PIECES, pieces.PLACED_KEYS)
    ]
    pieces.settle_ids(placed, ruleset)
    _check_standing_room(placed, ruleset, mission)
    start: document.Start = {
        "turn_of": table.choice("turn_of", ruleset.sides, "side") or next(iter(ruleset.sides)),
        "pieces": [piece for _, piece in placed],
    }
    if (count := len({piece["squad"] for _, piece in placed if "squad" in piece})) > limits.SQUADS:
        table.fault("", f"its pieces name {count} squads, and the limit is {limits.SQUADS}")
    if (points := table.number("command_points", 0, most_command_points(ruleset))) is not None:
        start["command_points"] = points
    mission["start"] = start
    if cards := psychic.read_start(table, ruleset, board, mission):
        start["psychic"] = cards
    if hands := broods.read_hands(table, ruleset, start["pieces"]):
        start["farseer"] = hands
    return _carriers(table, placed, ruleset)


def most_command_points(ruleset: Ruleset) -> int:
    return min(filter(None, (side.command_points for side in ruleset.sides.values())), default=0)


def _carriers(
    start: Fields, placed: list[tuple[Fields, document.Piece]], ruleset: Ruleset
) -> Known:
    sound = [piece for table, piece in placed if piece["unit"] and not table.is_faulty("id")]
    able = [
        piece["id"]
        for piece in sound
        if "take" in ruleset.units[piece["unit"]].costs and "entry" not in piece
    ]
    is_listed = start.is_readable and not start.is_faulty("pieces")
    return Known(able, is_listed and len(sound) == len(placed))


def _check_standing_room(
    placed: list[tuple[Fields, document.Piece]], ruleset: Ruleset, mission: document.Mission
) -> None:
    rules = ruleset.rules_for(mission)
    closed = closed_doors(mission)
    standing: dict[tuple[int, ...], str] = {}
    waiting: Counter[tuple[str, str]] = Counter()
    for table, piece in placed:
        if "at" in piece:
            point = tuple(piece["at"])
            if point in closed:
                table.fault("at", f"there is a closed door at {piece['at']}")
            elif point in standing:
                table.fault("at", f"{standing[point]} is already at {piece['at']}")
            standing[point] = piece["id"] or "another piece"
        elif "entry" in piece and piece["unit"]:
            what = "blips" if ruleset.units[piece["unit"]].becomes else "models"
            waiting[piece["entry"], what] += 1
            if waiting[piece["entry"], what] > (room := rules[f"entry_{what}"]):
                table.fault("entry", f"entry area {piece['entry']} holds at most {room} {what}")


def read_blips(top: Fields, ruleset: Ruleset, mission: document.Mission) -> None:
    table = top.table("blips", document.Blips.__annotations__)
    blips = mission["blips"]
    blips["start"] = table.number("start", 0, limits.PIECES) or 0
    blips["per_turn"] = table.number("per_turn", 0, limits.PIECES) or 0
    if table.has("bag"):
        counts = ruleset.bag_names
        faults_before = len(top.faults)
        bag = table.table("bag", counts)
        blips["bag"] = {count: bag.number(count, 0, limits.PIECES) or 0 for count in counts}
        if not any(blips["bag"].values()) and len(top.faults) == faults_before:
            table.fault("bag", "it holds no counter")
        elif len(top.faults) == faults_before and not ruleset.holds_a_blip(blips["bag"]):
            table.fault("bag", "it holds no counter that is ever a blip")
    if listed := broods.read(table, ruleset):
        blips["broods"] = listed
    if blips["start"] and top.has("start") and top.is_empty("squads"):
        table.fault("start", "a ready position lists its blips among its pieces")
    if (blips["start"] or blips["per_turn"]) and top.is_empty("entries"):
        table.fault("", "blips need an entry area, and the mission has none")


def read_objects(
    top: Fields, ruleset: Ruleset, board: Drawing, carriers: Known, mission: document.Mission
) -> None:
    squads = top.known("squads", (squad["name"] for squad in mission["squads"]))
    for table in top.tables("objects", limits.OBJECTS, document.Object.__annotations__):
        name = terrain.unique_name(table, "name", [each["name"] for each in mission["objects"]])
        item: document.Object = {"name": name or "", "label": table.line("label") or name or ""}
        if kind := table.choice("kind", ruleset.supplies, "kind of object"):
            item["kind"] = kind
        if sum(map(table.has, OBJECT_PLACES)) != 1:
            table.fault("", "give one of `squad`, `carrier` and `at`")
        if squad := table.reference("squad", squads):
            item["squad"] = squad
            if any(each["name"] == squad and "side" in each for each in mission["squads"]):
                table.fault(
                    "squad",
                    f"only a squad of the {next(iter(ruleset.sides))} starts with an object",
                )
        if carrier := table.reference("carrier", carriers):
            item["carrier"] = carrier
        if at := board.square(table, "at"):
            item["at"] = at
            if tuple(at) in closed_doors(mission):
                table.fault("at", f"there is a closed door at {at}")
        if name is not None:
            mission["objects"].append(item)
            _check_hands(table, ruleset, mission)


def _check_hands(table: Fields, ruleset: Ruleset, mission: document.Mission) -> None:
    """Where an object takes both hands, each needs a model of its own."""
    item = mission["objects"][-1]
    holder = item.get("carrier"), item.get("squad")
    held = [
        each for each in mission["objects"] if (each.get("carrier"), each.get("squad")) == holder
    ]
    has_a_canister = any(profiles.is_canister(each, ruleset) for each in held)
    if not (ruleset.rules["bulky_objects"] or has_a_canister):
        return
    if "carrier" in item and len(held) > 1:
        table.fault("carrier", f"{item['carrier']} can carry only one object")
    for piece in document.starting_pieces(mission):
        if piece["id"] == item.get("carrier") and piece.keys() & {"overwatch", "on_guard"}:
            table.fault("carrier", f"{piece['id']} needs both hands for overwatch or his guard")
    for squad in mission["squads"]:
        if item.get("squad") == squad["name"] and len(held) > len(squad["pieces"]):
            table.fault("squad", "each of its models can carry only one object")


def check_numbers(top: Fields, ruleset: Ruleset, mission: document.Mission) -> None:
    if (most := sum(slot_counts(mission, ruleset))) > limits.PIECES:
        counted = "counting every blip in the bag and the models that they may become"
        top.fault("", f"{most} pieces could be in play, {counted}; the limit is {limits.PIECES}")
    if top.faults:
        return
    if (most := len(profiles.outfits(mission, ruleset))) > limits.OUTFITS:
        counted = "different outfits (a unit with its weapons) could be in play"
        top.fault("", f"{most} {counted}; the limit is {limits.OUTFITS}")
    units = [ruleset.units[piece["unit"]] for piece in document.starting_pieces(mission)]
    most = sum(unit.machine or "deploy_turret" in unit.costs for unit in units)
    if most > limits.MACHINES:
        top.fault("", f"{most} machines could be in play; the limit is {limits.MACHINES}")


def slot_counts(mission: document.Mission, ruleset: Ruleset) -> list[int]:
    """The most pieces that each side can have in play at once. No secret affects it."""
    rules = ruleset.rules_for(mission)
    starting = [piece for piece in document.starting_pieces(mission) if piece["unit"]]
    counts = Counter(piece["side"] for piece in starting)
    blips = sum(ruleset.units[piece["unit"]].becomes is not None for piece in starting)
    bag = sum(mission["blips"]["bag"].values())
    drawn = bag if mission["blips"]["per_turn"] else min(mission["blips"]["start"], bag)
    models = rules["model_limit"]
    side = ruleset.units[ruleset.blip_unit].side
    spawners = [unit for piece in starting if (unit := ruleset.units[piece["unit"]]).spawns]
    may_breed = any(unit.side == side for unit in spawners) or any(
        ruleset.units[unit].spawns for unit in ruleset.hidden_units if blips + drawn
    )
    if not mission["blips"]["per_turn"] and not may_breed:
        largest = max([rules["largest_blip"], *(each.count for each in ruleset.counters.values())])
        prices = [ruleset.units[each.unit].price for each in profiles.broods(mission)]
        cheapest = min([WHOLE_PRICE, *filter(None, prices)])
        models = min(models, (blips + drawn) * largest * WHOLE_PRICE // cheapest)
    for unit in spawners:
        if unit.side != side:
            counts[unit.side] += max(unit.brood, 1)  # its young, or its one turret
    standing_models = counts[side] - blips
    most_models = max(standing_models, min(standing_models + models, rules["model_limit"]))
    if rules["backup"] and any(
        ruleset.units[piece["unit"]].calls_backup and piece["side"] == side for piece in starting
    ):
        most_models += standing_models  # a squad comes back whatever the limit
    counts[side] = blips + drawn + most_models
    return [counts[each] for each in ruleset.sides]
