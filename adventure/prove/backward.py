"""Backward reachability: every state from which play can come to some goal states."""

import heapq
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from adventure.prove.acceleration import Accelerator
from adventure.prove.bit_vectors import States
from adventure.prove.flow import Edge, Location
from adventure.prove.preimages import Preimages

SLOW_LAPS = 8  # round a loop, before it is accelerated


class Growth(NamedTuple):
    """A location's set, just after it grew. From the new states, `edges` lead into a set that was found earlier.

    There are no edges for the goal itself. A `cycle` of them may have to be gone round several times.
    """

    time: int
    states: States
    edges: tuple[Edge, ...]
    cycle: bool = False


class Backward:
    """A least fixed point, with a set of states for each location.

    Only the edges that `follows` accepts are followed. Where a value has no exact diagram, the sets hold the states
    that `surely` lead to the goal, or else all that may. With `costs`, the search is breadth first: all that can be
    done with `cost` of those edges is found before any more is.
    """

    def __init__(
        self,
        steps: Preimages,
        goal: Mapping[Location, States],
        *,
        surely: bool = False,
        follows: Callable[[Edge], bool] | None = None,
        costs: Callable[[Edge], bool] | None = None,
    ) -> None:
        self.steps = steps
        self.goal = goal
        self.surely = surely
        self.follows = follows
        self.costs = costs
        self.cost = 0
        self.time = 0
        self.found: dict[Location, States] = {}  # with any unknown tests still in them
        self.history: dict[Location, list[Growth]] = defaultdict(list)
        self.agenda: list[tuple[int, int, int, Edge]] = []  # by loop from the last, then by lap, then by rank
        self.position = (0, 0, 0)
        self.waiting: set[Edge] = set()
        self.deferred: dict[Edge, None] = {}
        self.accelerator = Accelerator(steps)

    def at(self, location: Location) -> States:
        return self.history[location][-1].states if self.history[location] else self.steps.space.false

    def growth(self, location: Location, assignment: list[tuple[int, bool]]) -> Growth | None:
        """When a state was first found."""
        history = self.history[location]
        place = bisect_left(history, True, key=lambda growth: growth.states.eval(assignment))
        return history[place] if place < len(history) else None

    def __iter__(self) -> Iterator[Location]:
        """Carries out the search, giving each location as its set grows."""
        steps, next_leap = self.steps, SLOW_LAPS
        yield from (location for location, states in self.goal.items() if self.add(location, states, ()))
        while self.agenda or self.deferred:
            steps.allowance.check()
            steps.space.tidy()
            if not self.agenda:
                yield from self.pay()
                continue
            loop, lap, rank, edge = heapq.heappop(self.agenda)
            if loop != self.position[0]:
                next_leap = SLOW_LAPS
            self.position = loop, lap, rank
            self.waiting.remove(edge)
            if self.add(edge.source, steps.before(edge, self.at(edge.target), self.surely), (edge,)):
                yield edge.source
                if lap >= next_leap and not self.costs:
                    next_leap = lap + 1
                    yield from self.leap(edge.source)

    def finish(self) -> "Backward":
        for _ in self:
            pass
        return self

    def pay(self) -> Iterator[Location]:
        """Takes one step back along every edge that costs."""
        self.cost += 1
        self.position = (0, 0, 0)
        earlier = []
        for edge in self.deferred:
            self.steps.allowance.check()
            earlier.append((edge, self.steps.before(edge, self.at(edge.target), self.surely)))
        self.deferred = {}
        yield from (edge.source for edge, states in earlier if self.add(edge.source, states, (edge,)))

    def add(self, location: Location, states: States, edges: tuple[Edge, ...], cycle: bool = False) -> bool:
        """Says whether the location's set has grown."""
        old = self.found.get(location, self.steps.space.false)
        if (new := old | states) == old:
            return False
        self.found[location] = new
        resolved = self.steps.resolved(new, self.surely)
        if resolved == self.at(location):
            return False
        self.time += 1
        self.history[location].append(Growth(self.time, resolved, edges, cycle))
        for edge in self.steps.incoming[location]:
            if edge not in self.waiting and (not self.follows or self.follows(edge)):
                self.schedule(edge)
        return True

    def schedule(self, edge: Edge) -> None:
        if self.costs and self.costs(edge):
            self.deferred[edge] = None
            return
        flow = self.steps.flow
        loop, rank = -1 - flow.loop_of[edge.source], flow.edge_rank[edge]
        present_loop, lap, present_rank = self.position
        self.waiting.add(edge)
        heapq.heappush(self.agenda, (loop, lap + (rank <= present_rank) if loop == present_loop else 0, rank, edge))

    def leap(self, location: Location) -> Iterator[Location]:
        """Finds the cycle that the search is creeping round, if any, and goes round it any number of times at once."""
        path: dict[Location, Edge] = {}
        while location not in path:
            latest = next((growth for growth in reversed(self.history[location]) if not growth.cycle), None)
            if not (latest and latest.edges):
                return
            path[location] = latest.edges[0]
            location = latest.edges[0].target
        cycle = tuple(path.values())[list(path).index(location) :]
        if self.add(location, self.accelerator.before(cycle, self.at(location)), cycle, cycle=True):
            yield location
