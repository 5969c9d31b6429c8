"""The memory that the native search works in, sized for a mission."""

from hulkcore import caching
from hulkcore.content.scenario import Scenario
from hulkcore.kernels import flat, records
from hulkcore.kernels.layout import FACINGS, Dice
from hulkcore.rules import state
from hulkcore.search.mcts import atlas, choices, errands, evaluation, minds, simulation, tree
from hulkcore.search.mcts.weights import Doctrine

_MOST_NODES = 1 << 16
_EDGES_FOR_A_NODE = 16


@caching.once_for_each
def _atlases(scenario: Scenario) -> tuple[atlas.Atlas, atlas.Atlas]:
    """The Stealers' and the Marines', which differ only where there are shafts or pitfalls."""
    known = _survey(scenario, on_foot=False)
    differs = "shafts" in scenario.mission or "pitfalls" in scenario.mission
    return known, _survey(scenario, on_foot=True) if differs else known


def _survey(scenario: Scenario, on_foot: bool) -> atlas.Atlas:
    size = len(scenario.board.tiles)
    known = records.allocate(
        atlas.Atlas,
        link_counts=size,
        links=size * atlas.MOST_LINKS,
        lanes=size * FACINGS,
        queue=size,
        steps=size * size,
    )
    atlas.survey(scenario.opening, known, on_foot)
    return known


class Workshop:
    def __init__(self, scenario: Scenario, doctrine: Doctrine) -> None:
        self.scenario = scenario
        self._squares, self._slots = len(scenario.board.tiles), len(scenario.empty.pieces)
        self.brief = self._new_briefing(doctrine)
        self._no_intent = records.allocate(
            minds.Intent, rested=self._slots, path=minds.LONGEST_PATH
        )
        self._no_intent.block_size = len(flat.block_bytes(self._no_intent))
        minds.drop(self._no_intent)
        self._no_run = records.allocate(
            simulation.Simulation, trail=simulation.DEEPEST, deed_counts=2 * self._slots
        )
        self.search = self._new_search()
        self._minds: list[minds.Mind] = []
        self._runs: list[simulation.Simulation] = []
        self.mind = self.thinkers(1)[0]

    def thinkers(self, count: int) -> list[minds.Mind]:
        """A mind for each thread."""
        self._minds += [self._new_mind() for _ in range(count - len(self._minds))]
        return self._minds[:count]

    def runs(self, count: int) -> list[simulation.Simulation]:
        self._runs += [self._new_run() for _ in range(count - len(self._runs))]
        return self._runs[:count]

    def new_intent(self) -> minds.Intent:
        return flat.clone(self._no_intent)

    def new_tree(self, simulations: int, root_width: int) -> tree.Tree:
        nodes = min(simulations + 1, _MOST_NODES)
        edges = nodes * max(_EDGES_FOR_A_NODE, min(root_width, 4 * _EDGES_FOR_A_NODE))
        return records.allocate(tree.Tree, nodes=2 * nodes + 1, edges=edges + root_width)

    def _new_briefing(self, doctrine: Doctrine) -> errands.Briefing:
        poses = self._squares * FACINGS
        brief = records.allocate(
            errands.Briefing,
            errands=errands.MOST_ERRANDS,
            duties=self._slots,
            openness=len(self.scenario.empty.entries),
            traffic=self._squares,
            on_route=self._squares,
            ring=poses,
            is_queued=poses,
            fields=errands.MOST_ERRANDS * poses,
        )
        brief.atlas, brief.marches = _atlases(self.scenario)
        brief.doctrine = doctrine
        return brief

    def _new_search(self) -> simulation.Search:
        search = records.allocate(simulation.Search, listed=choices.MOST)
        search.scratch = flat.clone(self.scenario.empty)
        search.game_bytes = len(flat.block_bytes(self.scenario.empty))
        search.hashed_bytes = search.game_bytes - vars(state.Game)["dice"].offset - Dice.SHAPE.size
        return search

    def _new_mind(self) -> minds.Mind:
        poses = self._squares * FACINGS
        mind = records.allocate(
            minds.Mind,
            own=minds.MOST_LISTED,
            spare=choices.MOST,
            open_floor=len(self.scenario.empty.floor.cells),
            foes=minds.MOST_FOES,
            walked=poses,
            footprints=poses,
            perils=poses,
            ground=self._squares,
            flood=self._squares,
            hazards=len(self.scenario.board.sections.starts),
            features=len(evaluation.Feature),
        )
        mind.brief, mind.menu, mind.intent = self.brief, self.scenario.new_menu(), self.new_intent()
        return mind

    def _new_run(self) -> simulation.Simulation:
        run = flat.clone(self._no_run)
        run.game, run.intent = flat.clone(self.scenario.empty), self.new_intent()
        return run
