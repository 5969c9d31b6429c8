"""Off-table support: calling it up, where it lands, and what it does there."""

from collections.abc import Iterator
from typing import Any

from hulkcore.epic import _geometry as geometry
from hulkcore.epic.content.cards import Mode, Support
from hulkcore.epic.content.terms import other
from hulkcore.epic.measures import CM, EVERYWHERE, Point, cm, cm_point, written, written_point
from hulkcore.epic.rules import aiming, casualties, fields, ground, questions, shooting, sight
from hulkcore.epic.rules.battle import HULLS, Battle
from hulkcore.epic.rules.questions import passes
from hulkcore.epic.rules.state import Action, Counter, Piece, Step
from hulkcore.errors import IllegalAction, unknown

AVAILABLE = ON_TARGET = 4
SCATTER = 6 * CM
BLIND_MARKERS, MINE_COUNTERS = 3, 4
_TARGETS_OFFERED = 8


def check_caller(b: Battle, piece: Piece) -> None:
    detachment = b.detachments[piece.detachment]
    army = b.scenario.mission.get("sides", {}).get(piece.side, {})
    ground.check_commander(piece)
    if "reserve_points" in army and not detachment.reserve:
        raise IllegalAction("not_allowed", "this side's support is for its reinforcements only")
    if detachment.order != "first_fire":
        raise IllegalAction("wrong_orders", "calling up support needs first fire orders")
    if ground.opponents(b, piece):
        raise IllegalAction("engaged", f"{piece} is in close combat")
    if detachment.called or piece.heroic or piece.stunned or piece.support:
        raise IllegalAction("not_now", f"{piece} can call up nothing more in this turn")
    ground.check_thawed(b, piece)


def seems_able_to_call(b: Battle, side: str) -> bool:
    """To the enemy, who cannot tell a missile that was lost from a barrage that was kept."""
    return side in b.discards and any(passes(check_caller, b, each) for each in b.on_table(side))


def offer_to_call(b: Battle, piece: Piece) -> Iterator[Action]:
    if b.support[piece.side] and passes(check_caller, b, piece):
        for name in sorted(set(b.support[piece.side])):
            yield {"type": "call_support", "piece": piece.id, "support": name}


def call(b: Battle, step: Step, action: Action) -> None:
    piece, name, held = b.own(action["piece"], step.side), action["support"], b.support[step.side]
    check_caller(b, piece)
    if name not in held:
        raise IllegalAction("not_allowed", unknown("support counter in hand", name, held))
    dice = b.roll()
    comes = dice[0] + b.detachments[piece.detachment].elite >= AVAILABLE
    b.change_detachment(piece.detachment, called=True)
    b.change(piece, called=True, support=name if comes else "")
    if comes:
        place = held.index(name)
        b.support[step.side] = held[:place] + held[place + 1 :]
    text = f"{piece} calls for support, and {'gets it' if comes else 'gets none'}: {dice[0]}."
    keys = {
        "piece": piece.id,
        "side": piece.side,
        "support": name,
        "dice": dice,
        "available": comes,
    }
    b.tell("support_called", text, **keys, secret=["support"])


def check_firing(b: Battle, piece: Piece, x: int, y: int, keeps: bool = False) -> None:
    if not piece.support or piece.called:
        raise IllegalAction("not_allowed", f"{piece} has no support counter to fire")
    aiming.check_firer(b, piece, b.order_of(piece))
    if keeps and not b.options["maintained_barrages"]:
        raise IllegalAction("not_allowed", "barrages are not maintained in this game")
    if keeps and b.cards.support[piece.support].effect != "barrage":
        raise IllegalAction("not_allowed", "only a barrage can be kept")
    if not sight.sees_point(b, piece, x, y):
        raise IllegalAction("no_sight", f"{piece} has no line of sight to {written_point(x, y)}")


def offer_to_fire(b: Battle, piece: Piece) -> Iterator[Action]:
    enemy = other(piece.side)
    targets = [(each.x, each.y) for each in b.near(piece.x, piece.y, EVERYWHERE, side=enemy)]
    targets += [(each.x, each.y) for each in b.counters.values() if each.side == enemy]
    seen = [at for at in dict.fromkeys(targets) if passes(check_firing, b, piece, *at)]
    for at in seen[:_TARGETS_OFFERED]:
        action = {"type": "fire_support", "piece": piece.id, "at": cm_point(*at)}
        yield action
        if passes(check_firing, b, piece, *at, keeps=True):
            yield {**action, "keep": True}


def fire(b: Battle, piece: Piece, action: Action) -> None:
    aim, keeps = b.spot(action["at"]), action.get("keep", False)
    check_firing(b, piece, *aim, keeps)
    card, dice, at = b.cards.support[piece.support], b.roll(), aim
    homewards = geometry.bearing(piece.x - aim[0], piece.y - aim[1])
    if deviates := dice[0] < ON_TARGET:
        dice += b.roll(3)
        way = fields.direction(homewards, dice[1])
        at = b.clamped(*geometry.ahead(*aim, way, sum(dice[2:]) * CM))
    shown = "mines" if card.effect == "mines" else piece.support  # the load stays secret
    landing = f"{'deviates to' if deviates else 'lands on'} {written_point(*at)}"
    text = f"{piece} calls down {shown.replace('-', ' ')}, which {landing}."
    points = {"aim": cm_point(*aim), "at": cm_point(*at)}
    b.tell("support_fired", text, piece=piece.id, support=shown, dice=dice, **points)
    b.change(piece, support="")
    if card.effect != "barrage":
        _land_missile(b, piece.side, card, at)
        return
    has_struck = _barrage(b, card, at, homewards)
    if keeps and (has_struck or not deviates) and casualties.is_alive(b, piece):
        b.change(piece, support=piece.support, called=True)
    else:
        b.support[piece.side] += (piece.support,)


def lapse(b: Battle, step: Step) -> None:
    for piece in [each for each in b.pieces.values() if each.support and not each.called]:
        casualties.lose_support(b, piece, "it was not fired")


def _barrage(b: Battle, card: Support, at: Point, homewards: int) -> bool:
    template, burst = b.cards.sizes["deviation"], b.cards.sizes["burst"]
    dice = b.roll(2)
    bursts = [
        geometry.ahead(*at, fields.direction(homewards, die), template + burst) for die in dice
    ]
    circles = [cm_point(*centre) for centre in (at, *bursts)]
    b.tell("barrage", f"The barrage spreads: {dice[0]}, {dice[1]}.", dice=dice, circles=circles)
    victims = shooting.under(b, [(*at, template), *((*centre, burst) for centre in bursts)])
    for victim in victims:
        if isinstance(victim, Counter):
            needed = aiming.AT_A_COUNTER
        else:
            needed = card.infantry if victim.unit.kind == "infantry" else card.vehicle
        if needed:
            rolled: list[int] = []
            hits = shooting.roll_to_hit(b, needed, rolled)
            text = f"The barrage {'hits' if hits else 'misses'} {victim}, needing {needed}."
            b.tell("barrage_rolled", text, target=victim.id, needed=needed, dice=rolled, hit=hits)
            if hits:
                shooting.strike(b, victim, Mode(critical=card.critical, save=card.save), "barrage")
    return bool(victims)


def _land_missile(b: Battle, side: str, card: Support, at: Point) -> None:
    if card.effect == "haywire":
        for vehicle in b.near(*at, b.cards.sizes["deviation"], HULLS):
            if not ground.is_frozen(b, vehicle):
                casualties.destroy(b, vehicle, "haywire", may_bail_out=True)
    elif card.effect == "blind":
        b.push(Step("place_marker", side, {"kind": "blind", "at": list(at), "left": BLIND_MARKERS}))
    elif card.effect == "mines":
        data = {"kind": "mine", "at": list(at), "left": MINE_COUNTERS}
        b.push(Step("place_marker", side, {**data, "load": card.load, "live": card.live}))
    else:
        fields.create(b, card.effect, *at, side)


def _check_marker(b: Battle, step: Step, x: int, y: int, is_live: bool) -> None:
    far = geometry.distance(x, y, *step.data["at"])
    if far > SCATTER:
        message = (
            f"that is {written(far)} cm from the point of impact; {written(SCATTER)} is the most"
        )
        raise IllegalAction("outside_zone", message)
    if not b.holds(x, y) or ground.building_at(b, x, y):
        raise IllegalAction("occupied", "a marker may not be placed on a building")
    live = step.data.get("live", 0)
    if not (live if is_live else step.data["left"] - live):
        raise IllegalAction("not_allowed", f"no {'live mine' if is_live else 'dummy'} is left")


def _offer_marker(b: Battle, step: Step) -> Iterator[Action]:
    x, y = step.data["at"]
    ring = (
        geometry.ahead(x, y, way, far) for far in (3 * CM, SCATTER - 2) for way in range(0, 360, 60)
    )
    for to in ((x, y), *ring):
        for is_live in (False, True):
            if passes(_check_marker, b, step, *to, is_live):
                yield {
                    "type": "place_marker",
                    "to": cm_point(*to),
                    **({"live": True} if is_live else {}),
                }


def _place_marker(b: Battle, step: Step, action: Action) -> None:
    (x, y), is_live, data = b.spot(action["to"]), action.get("live", False), step.data
    _check_marker(b, step, x, y, is_live)
    is_mine = data["kind"] == "mine"
    b.amend(left=data["left"] - 1, **({"live": data["live"] - is_live} if is_mine else {}))
    load = data["load"] if is_live else "dummy" if is_mine else ""
    fields.place(b, data["kind"], x, y, step.side, load)


def _pending(b: Battle, step: Step) -> dict[str, Any]:
    data = step.data
    area = {"centre": cm_point(*data["at"]), "radius": cm(SCATTER)}
    return {"kind": data["kind"], "left": data["left"], "live": data.get("live"), **area}


PLACE_MARKER = questions.Question(
    "place_marker",
    lambda b, step: step.data["left"] > 0 and any(_offer_marker(b, step)),
    _offer_marker,
    {"place_marker": _place_marker},
    pending=_pending,
)
