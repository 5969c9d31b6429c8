"""Odds found by playing the real game with every fall of the dice. No preview code is used."""

from collections import defaultdict

from hulkcore.game import codec, internals
from hulkcore.game.state import from_position
from hulkcore.kernels import flat
from hulkcore.rules import engine

_CHOSEN_WITH_CARE = ("parry", "reroll", "template")


class TooManyDice(Exception):
    pass


class Enumeration:
    def __init__(self, game, most_dice=6):
        self._scenario, self._start = internals.scenario(game), game._progress.position
        self._log, self._most_dice = self._scenario.new_log(), most_dice

    def of_action(self, action, actor, target=None):
        """The chances that the target is destroyed and that the actor dies.

        The target is a piece's id, the square of a door or a wall, or an object's name.
        """
        self._actor, self._is_destroyed = self._piece(actor), self._test_for(target)
        self._known = {}
        return self._after(self._start, codec.encode(self._scenario, self._start, action))

    def of_route(self, route):
        """The chance that the walker dies. It stops at a step that has become impossible."""
        walker, killed = self._piece(route["actions"][0]["piece"]), 0.0
        ways = [(1.0, self._start)]
        for action in route["actions"]:
            step = codec.encode(self._scenario, self._start, action)
            ways = _merged(
                (chance * share, end)
                for chance, g in ways
                if engine.judge(g, step) >= 0
                for share, end in self._settled(g, step)
            )
            killed += sum(chance for chance, g in ways if _is_gone(g, walker))
            ways = [(chance, g) for chance, g in ways if not _is_gone(g, walker)]
        return killed

    def _piece(self, name):
        return codec.find_piece(self._scenario, self._start, name)

    def _test_for(self, target):
        names = self._scenario.names
        if target is None:
            return lambda g: False
        if isinstance(target, tuple) and target not in names.squares:
            return lambda g: g.breached_walls != self._start.breached_walls
        if isinstance(target, tuple):
            door = self._start.mission.door_at[names.squares[target]]
            return lambda g: g.doors[door].word == "destroyed"
        if target in names.objects:
            return lambda g: g.items[names.objects.index(target)].state.word == "destroyed"
        victim = self._piece(target)
        return lambda g: _is_gone(g, victim)

    def _falls(self, g, action):
        """The scripts are counted through like an odometer, each as long as the action needs."""
        log, script = self._log, []
        log.script_length = self._most_dice + 1
        while True:
            log.script.fill(script + [1] * (log.script_length - len(script)))
            log.event_count = log.dice_count = log.square_count = log.script_used = 0
            end = flat.clone(g)
            end.log = log
            assert engine.apply(end, action) >= 0
            end.log = None
            if log.script_used > self._most_dice:
                raise TooManyDice
            script += [1] * (log.script_used - len(script))
            yield 6.0 ** -len(script), end
            while script and script[-1] == 6:
                script.pop()
            if not script:
                return
            script[-1] += 1

    def _settled(self, g, action):
        for chance, end in _merged(self._falls(g, action)):
            if _is_at_rest(end):
                yield chance, end
            else:
                for share, later in self._settled(end, self._plain_answer(end)):
                    yield chance * share, later

    def _after(self, g, action):
        ends = [(chance, self._worth(end)) for chance, end in _merged(self._falls(g, action))]
        return tuple(sum(chance * worth[which] for chance, worth in ends) for which in (0, 1))

    def _worth(self, g):
        if _is_at_rest(g):
            return self._is_destroyed(g), _is_gone(g, self._actor)
        if (key := flat.block_bytes(g)) not in self._known:
            self._known[key] = self._best(g)
        return self._known[key]

    def _best(self, g):
        """A chooser wants first to live, and then to kill."""
        if g.doing.step.word not in _CHOSEN_WITH_CARE:
            return self._after(g, self._plain_answer(g))
        own = int(g.doing.piece == self._actor.slot)
        options = [self._after(g, answer) for answer in self._answers(g).values()]
        return min(options, key=lambda odds: (round(odds[own], 10), -odds[1 - own]))

    def _answers(self, g):
        legal = from_position(self._scenario, g).legal_actions()
        return {tuple(map(str, codec.decode(self._scenario, g, n).values())): n for n in legal}

    def _plain_answer(self, g):
        """Decline whatever is offered, but spare a friend."""
        answers = self._answers(g)
        declined = answers.pop(("pass",), None)
        if g.doing.step.word == "hold_fire":
            is_friend = g.pieces[g.occupants[g.doing.square]].side == g.to_act
            declined = None if is_friend else declined
        return next(iter(answers.values())) if declined is None else declined


def _is_at_rest(g):
    return g.over or g.doing.step.word == "act"


def _is_gone(g, piece):
    return g.pieces[piece.slot].serial != piece.serial


def _merged(ways):
    chances, positions = defaultdict(float), {}
    for chance, g in ways:
        key = flat.block_bytes(g)
        chances[key] += chance
        positions[key] = g
    return [(chances[key], g) for key, g in positions.items()]
