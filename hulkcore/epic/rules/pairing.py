"""Who fights whom. Nobody is ganged up on while another could be given an opponent instead.

A step holds the `contacts` of one brawl, and its `fights` so far: each is two lists of pieces,
of which at least one holds a single piece.
"""

from collections.abc import Iterator, Sequence

from hulkcore.epic.rules import ground, questions
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.state import Action, Step
from hulkcore.errors import IllegalAction

_Contact = Sequence[str]


def begin(b: Battle, step: Step) -> None:
    foes = {each.id: [foe.id for foe in ground.opponents(b, each)] for each in b.on_table()}
    steps, seen = [], set[str]()
    for name in foes:
        if name in seen or not foes[name]:
            continue
        brawl = [name]
        for member in brawl:
            brawl += [foe for foe in foes[member] if foe not in brawl]
        seen.update(brawl)
        for piece in b.named(brawl):
            b.change(piece, ceased=True)  # it cannot assault a Titan as well
        own = [each for each in brawl if b.pieces[each].side == b.first]
        contacts = [[each, foe] for each in own for foe in foes[each]]
        # The attacker lines his stands up against a building's defenders.
        stormers = [each.side for each in b.named(brawl) if each.assaulting]
        steps.append(Step("pair", [*stormers, b.first][0], {"contacts": contacts, "fights": []}))
    b.push(*steps)


def _most_pairs(contacts: Sequence[_Contact]) -> int:
    """The size of a largest matching, by augmenting paths."""
    partners: dict[str, str] = {}

    def seat(one: str, tried: set[str]) -> bool:
        for own, foe in contacts:
            if own == one and foe not in tried:
                tried.add(foe)
                if foe not in partners or seat(partners[foe], tried):
                    partners[foe] = one
                    return True
        return False

    return sum(seat(one, set()) for one in dict.fromkeys(own for own, _ in contacts))


def _choices(step: Step) -> list[_Contact]:
    fights = step.data["fights"]
    placed = {name: fight for fight in fights for team in fight for name in team}
    free = [each for each in step.data["contacts"] if not placed.keys() & set(each)]
    if free:
        most = _most_pairs(free)
        return [
            pair
            for pair in free
            if _most_pairs([each for each in free if not set(each) & set(pair)]) == most - 1
        ]
    return [
        pair
        for pair in step.data["contacts"]
        for team in (0, 1)
        if pair[team] not in placed and placed[pair[1 - team]][1 - team] == [pair[1 - team]]
    ]


def _join(b: Battle, step: Step, pair: _Contact) -> Step:
    fights = list(step.data["fights"])
    for index, fight in enumerate(fights):
        if pair[0] in fight[0] or pair[1] in fight[1]:
            fights[index] = [list(dict.fromkeys([*fight[team], pair[team]])) for team in (0, 1)]
            return b.amend(fights=fights)
    return b.amend(fights=[*fights, [[pair[0]], [pair[1]]]])


def _is_due(b: Battle, step: Step) -> bool:
    """There is a choice only if someone has two possible opponents, who are not both his alone."""
    while choices := _choices(step):
        is_one_fight = any(
            len({pair[team] for pair in step.data["contacts"]}) == 1 for team in (0, 1)
        )
        placed = {name for fight in step.data["fights"] for team in fight for name in team}
        named = [name for pair in choices for name in pair if name not in placed]
        forced = [pair for pair in choices if all(named.count(name) < 2 for name in pair)]
        if not (forced or is_one_fight):
            return True
        step = _join(b, step, (forced or choices)[0])
    return False


def _offer(b: Battle, step: Step) -> Iterator[Action]:
    own = int(step.side != b.first)
    for pair in _choices(step):
        yield {"type": "pair", "piece": pair[own], "target": pair[1 - own]}


def _answer(b: Battle, step: Step, action: Action) -> None:
    piece, target = b.find(action["piece"]), b.find(action["target"])
    for pair in _choices(step):
        if set(pair) == {piece.id, target.id}:
            _join(b, step, pair)
            b.tell("paired", f"{piece} will fight {target}.", piece=piece.id, target=target.id)
            return
    message = f"{piece} cannot fight {target}: they must be in contact, and leave nobody unopposed"
    raise IllegalAction("not_allowed", message)


def _close(b: Battle, step: Step) -> None:
    steps = []
    for fight in step.data["fights"]:
        (foe,), gang = sorted(fight, key=len)
        steps.append(Step("assault", b.pieces[gang[0]].side, {"pieces": gang, "foe": foe}))
    b.push(*steps)


QUESTION = questions.Question(
    "pair",
    _is_due,
    _offer,
    {"pair": _answer},
    close=_close,
    pending=lambda b, step: {"pieces": sorted({name for pair in _choices(step) for name in pair})},
)
