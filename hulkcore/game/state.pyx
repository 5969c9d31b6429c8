"""The search state: the rules with integer actions, and no events or history."""

cimport cython
from cpython.list cimport PyList_New, PyList_SET_ITEM
from cpython.ref cimport Py_INCREF, Py_XDECREF, PyObject
from libc.stdint cimport INT64_MAX, int64_t, uint64_t

from hulkcore.kernels.digest cimport bytes_after
from hulkcore.kernels.flat cimport Block, View, start, view_of
from hulkcore.rules._structs cimport Game, Menu, SideRules

from hulkcore import errors, integers
from hulkcore.game import codec, explanations, records, seeds, views
from hulkcore.game.outcomes import USUAL_LIMIT, of_action
from hulkcore.rules import engine, secrets, state
from hulkcore.search import identity
from hulkcore.search import playout as playouts

cdef object GameRecord = state.Game
cdef object apply_action = engine.apply
cdef object list_legal = engine.list_legal

cdef enum:
    TERMINAL_PLAYER = -4  # OpenSpiel's number
    ACTION_BITS = 62
    BOXES = 1 << 15

cdef struct Box:
    int64_t action
    PyObject* boxed  # owned, or NULL

cdef Box[BOXES] boxes


cdef inline PyObject* boxed(int64_t action) except NULL:
    """A borrowed int. Most actions have been legal before, and to make each anew is slow."""
    # Any hash is right. This one keeps the squares and facings of one deed together in memory.
    cdef Py_ssize_t place = (action >> 26) + (action >> 13 & 0x1FFC) + (action & 0x7FFF) * 1291
    cdef Box* box = &boxes[place & (BOXES - 1)]
    if box.action != action or box.boxed == NULL:
        refill(box, action)
    return box.boxed


cdef int refill(Box* box, int64_t action) except -1:
    cdef object number = action
    Py_INCREF(number)
    Py_XDECREF(box.boxed)
    box.action, box.boxed = action, <PyObject*>number
    return 0


@cython.final
@cython.no_gc
cdef class State(Block):
    """A position for search. Get one from `Game.state`. The names follow OpenSpiel's."""

    cdef object scenario
    cdef list menus

    def __init__(self):
        raise TypeError("a State comes from Game.state")

    cdef inline Game* game(self) except NULL:
        if self.data == NULL:
            raise TypeError("a State comes from Game.state")
        return <Game*>self.data

    cdef inline View record(self):
        return view_of(GameRecord, <char*>self.game(), self)

    cdef inline View borrow_menu(self):
        return self.menus.pop() if self.menus else self.scenario.new_menu()

    cdef inline Py_ssize_t hashed_bytes(self):
        return bytes_after(self, &(<Game*>self.data).dice)

    cdef side_of(self, player):
        number = integers.whole(player)
        sides = self.scenario.names.sides_of_seats
        if number is None or not 0 <= number < len(sides):
            raise errors.InvalidArgument(f"there is no player {errors.quoted(player)}")
        return sides[number]

    def current_player(self):
        """The index in `Game.seats` of the player to act, or -4 once the game is over."""
        cdef Game* game = self.game()
        if game.over:
            return TERMINAL_PLAYER
        return (<SideRules*>start(&game.mission.sides))[game.to_act].first_seat + game.seat

    def is_terminal(self):
        return self.game().over != 0

    def returns(self):
        """For each player 1 for a win, -1 for a loss, and otherwise 0."""
        cdef Game* game = self.game()
        sides = self.scenario.names.sides_of_seats
        if not game.over or game.winner < 0:
            return [0.0] * len(sides)
        return [1.0 if side == game.winner else -1.0 for side in sides]

    def legal_actions(self):
        """One int for each of `Game.legal_actions()`, in the same order."""
        cdef View record = self.record()
        cdef View scratch = self.borrow_menu()
        list_legal(record, scratch)
        cdef Menu* menu = <Menu*>scratch.address
        cdef list legal = PyList_New(menu.legal_count)
        cdef const int64_t* listed = <int64_t*>start(&menu.legal)
        cdef PyObject* action
        cdef Py_ssize_t index
        for index in range(len(legal)):
            action = boxed(listed[index])
            Py_INCREF(<object>action)
            PyList_SET_ITEM(legal, index, <object>action)
        self.menus.append(scratch)
        return legal

    def apply_action(self, action):
        """Play an int from `legal_actions`. Any other raises IllegalAction and changes nothing."""
        cdef View record = self.record()
        if type(action) is not int or action >> ACTION_BITS:
            action = codec.checked_int(record, action)
        verdict = apply_action(record, action)
        if <int64_t>verdict < 0:
            raise explanations.refusal(self.scenario, record, action, verdict)

    cpdef State clone(self):
        """An independent copy, dice included."""
        cdef State twin = State.__new__(State)
        self.game()
        twin.copy_from(self)
        twin.scenario = self.scenario
        twin.menus = self.menus
        return twin

    def resample(self, player, seed):
        """A copy with new dice, and with the secrets hidden from `player` dealt anew."""
        cdef State twin = self.clone()
        secrets.resample(twin.record(), self.side_of(player), seeds.as_key(seed))
        return twin

    def view(self, player):
        """What the player knows, in the form of `Game.view`. Its `version` and `seq` are 0."""
        side = self.side_of(player)
        return views.of_position(self.scenario, self.record(), int(player), side)

    def position_hash(self):
        """64 bits that stand for the position, with its secrets and without its dice."""
        cdef State twin = self.clone()
        return <uint64_t><int64_t>identity.of_position(twin.record(), twin.hashed_bytes())

    def information_state_key(self, player):
        """64 bits that stand for the player, and for all that he knows of the position."""
        cdef State twin = self.clone()
        side = self.side_of(player)
        key = identity.of_knowledge(twin.record(), twin.hashed_bytes(), side, int(player))
        return <uint64_t><int64_t>key

    def outcomes(self, action, limit=USUAL_LIMIT):
        """Each state that the action can lead to, as (chance, state), the likeliest first.

        Raises TooManyOutcomes as soon as more than `limit` results of draws are to be tried.
        """
        cdef View record = self.record()
        action = codec.checked_int(record, action)
        verdict = engine.judge(record, action)
        if verdict < 0:
            raise explanations.refusal(self.scenario, record, action, verdict)
        ends = of_action(self.scenario, record, action, limit)
        return [(chance, from_position(self.scenario, end)) for chance, end in ends]

    def playout(self, seed, max_steps=None):
        """Reseed the dice and play uniformly random actions in place. Returns how many."""
        limit = INT64_MAX if max_steps is None else min(_step_limit(max_steps), INT64_MAX)
        key = seed if type(seed) is int and not seed >> ACTION_BITS else seeds.as_key(seed)
        cdef View record = self.record()
        cdef View scratch = self.borrow_menu()
        played = playouts.play(record, scratch, key, limit)
        self.menus.append(scratch)
        return played

    def encode(self, action):
        """The int for an action, given as a dict or as text."""
        return codec.encode(self.scenario, self.record(), action)

    def decode(self, action):
        """The dict for an int."""
        cdef View record = self.record()
        return codec.decode(self.scenario, record, codec.checked_int(record, action))

    def __copy__(self):
        return self.clone()

    def __deepcopy__(self, memo):
        return self.clone()

    def __reduce__(self):
        return _unpickle, (records.save_state(self.scenario, self.record()),)

    def __sizeof__(self):
        return object.__sizeof__(self) + self.size


def from_position(scenario, View position not None):
    cdef State made = State.__new__(State)
    if type(position) is not GameRecord:
        raise TypeError("expected a Game record")
    made.copy_from(position.block)
    made.scenario = scenario
    made.menus = scenario.spare_menus
    return made


def position_of(State search_state not None):
    """The state's own record, for the engine's tools."""
    return search_state.record()


def scenario_of(State search_state not None):
    search_state.game()
    return search_state.scenario


def _step_limit(max_steps):
    limit = integers.whole(max_steps)
    if limit is None or limit < 0:
        given = errors.quoted(max_steps)
        raise errors.InvalidArgument(f"max_steps is a whole number from 0 up, not {given}")
    return limit


def _unpickle(saved):
    """Pickles name this function, so it can never be moved or renamed."""
    return from_position(*records.load_state(saved))
