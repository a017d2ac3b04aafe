"""Samples first, since a play that gets somewhere is proof enough, and then searches every state for the rest."""

from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field

from adventure.core.problems import Problem, quoted
from adventure.core.sheet import NUMBER_LIMIT
from adventure.engine.nodes import Fail, Node
from adventure.engine.stepping import SCENE_RUN_LIMIT
from adventure.engine.trace import trace_of
from adventure.playtest.names import Names
from adventure.prove import faults
from adventure.prove.lookout import Inquiry, Lookout
from adventure.prove.parts import Part, Parts
from adventure.prove.paths import Before, PartialSweep, Ways, whole_graph
from adventure.prove.rough import rough_regions
from adventure.prove.scouts import MOST_MOVES, Scouts
from adventure.prove.silences import Silences
from adventure.prove.strolls import stroll
from adventure.prove.tracing import Tracer
from adventure.prove.trails import trail
from adventure.prove.verdict import Finding, Verdict
from adventure.solve.budget import Budget, TooBig
from adventure.solve.columns import joined
from adventure.solve.graph import Graph
from adventure.solve.liveness import Relevance
from adventure.solve.model import Model
from adventure.story.model import Scenario

PLAYS = 4000  # in a round
PATIENCE = 2  # rounds that find nothing new
RUNAWAY = 1000  # values of one number
PATH_SECONDS, PATH_MEGABYTES = 3, 600


@dataclass
class Error:
    """`near` are nodes that it comes at or after. `moves` is the best way to it so far."""

    problem: Problem
    near: set[Node] = field(default_factory=set)
    moves: list[str] | None = None
    shortest: bool = False

    def offer(self, moves: list[str]) -> None:
        if self.moves is None or len(moves) < len(self.moves):
            self.moves = moves


class Search:
    def __init__(
        self, scenario: Scenario, connected: Collection[str], silences: Silences, seconds: float, megabytes: float
    ) -> None:
        self.megabytes = megabytes
        self.scenario = scenario
        self.connected = connected
        self.silences = silences
        self.seconds = seconds
        self.parts = Parts(scenario)
        self.errors: dict[str, Error] = {}
        self.ruled_out: set[Part] = set()
        self.overruns: dict[Node, int] = {}  # by region: the scenes that its loop adds to a chain with no decision
        self.plays = self.unfinished = 0
        self.sound = False
        self.too_big: TooBig | None = None

    def add_to(self, verdict: Verdict) -> None:
        verdict.searched = True
        try:
            self.model = Model(self.scenario)
        except TooBig as too_big:
            verdict.excuse = f"could not begin, since there are over {too_big.limit}. Use `goto` for some of them"
            stroll(self.scenario, verdict, Budget(self.seconds / 12))
            return
        self.lookout, parts = Lookout(self.model, self.parts), self.parts
        for scene in self.scenario.scenes.values():  # also those that compiling has shown to be out of reach
            if scene.id in self.connected:
                parts.scene(scene)
        silenced = {part for part in parts.messages if self.silences.cover(parts.problem(part))}
        self.wanted = set(parts.messages) - silenced
        self.budget = Budget(self.seconds)
        self.sample()
        self.prove()
        self.find_paths()
        reached, program = self.lookout.reached, self.model.program
        for error in self.errors.values():
            way = None if error.moves is None else trail(program, error.problem, error.moves, error.shortest)
            verdict.findings.append(Finding(error.problem, way))
        missed = self.outermost(reached)
        if all(part in self.ruled_out for part in missed):  # or doubt about a mere holder would hide a warning
            missed = self.outermost(reached | self.open - self.wanted)
        verdict.findings += [Finding(parts.problem(part)) for part in missed if part in self.ruled_out]
        verdict.unsettled = [parts.problem(part) for part in missed if part not in self.ruled_out]
        verdict.surveyed = True
        verdict.silenced += len(silenced - reached)
        verdict.plays, verdict.unfinished, verdict.sound = self.plays, self.unfinished, self.sound
        if self.too_big and not verdict.proved:
            verdict.excuse = self.excuse(self.too_big)

    def excuse(self, too_big: TooBig) -> str:
        """Each search has only a share of the time, so the share is not worth naming."""
        timed = too_big.limit.endswith("seconds")
        why = "ran out of time" if timed else f"passed its limit of {too_big.limit}"
        why += f" at {quoted(too_big.scene)}" if too_big.scene else ""
        why += Names(self.model.program).cause(too_big)
        return f"{why}. A `max` on a number, or {'more --seconds' if timed else 'fewer variables'}, may let it finish"

    def outermost(self, reached: set[Part]) -> list[Part]:
        """The parts not reached, without those that lie inside another."""
        holders = self.parts.holders
        missed = (part for part in self.wanted - reached if not holders[part] or holders[part] & reached)
        return sorted(missed, key=lambda part: (part.place, part))

    def error(self, problem: Problem) -> Error:
        return self.errors.setdefault(str(problem), Error(problem))

    @property
    def open(self) -> set[Part]:
        """The parts that may yet earn a warning, and those that hold them."""
        missed = self.wanted - self.lookout.reached
        holders = {holder for part in missed for holder in self.parts.holders[part]}
        return (missed | holders) - self.lookout.reached - self.ruled_out

    def sample(self) -> None:
        """Goes on while it is finding things, since a round costs much less than a search."""
        idle = 0
        while idle < PATIENCE:
            before = len(self.lookout.reached)
            self.scout()
            idle = idle + 1 if len(self.lookout.reached) == before else 0
            if not self.open or self.budget.spent > self.seconds / 12:
                return

    def scout(self) -> None:
        count = min(PLAYS, max(100, MOST_MOVES // len(self.model.layout.nodes)))
        scouts = Scouts(self.lookout, self.lookout.asking(self.open), count, self.plays)
        scouts.play()
        self.plays += count
        self.unfinished += int((scouts.stop == scouts.stops.get(None, -1)).sum())
        for stop in scouts.stops:
            if isinstance(stop, Fail):
                self.error(stop.problem).offer(scouts.shortest_to(stop))
        self.scouts = scouts

    @property
    def left(self) -> float:
        return self.seconds - self.budget.spent

    def prove(self) -> None:
        """Roughly first. Then exactly: all that is still open at once if that fits, or else a group at a time."""
        suspects = self.roughly(self.open)
        if suspects is None and self.open:
            suspects = self.roughly(set())
        if suspects is None:
            suspects = set(self.model.layout.nodes)
            if self.running_away():  # no amount of time would do, so do not keep the writer waiting
                self.seconds = min(self.seconds, self.budget.spent + self.seconds / 20)
        groups: dict[frozenset[str], set[Part]] = defaultdict(set)
        for part, keys in self.needs().items():
            groups[keys].add(part)
        divisible = len(groups) + bool(suspects) > 1
        sound = self.exactly(self.open, suspects, self.left / (3 if divisible else 1))
        if not sound and divisible:
            sound = self.exactly(set(), suspects, self.left / 2)
            for place, keys in enumerate(sorted(groups, key=lambda keys: (len(keys), sorted(keys)))):
                self.exactly(groups[keys] & self.open, set(), self.left / min(2, len(groups) - place))
        self.sound = (sound or not suspects) and self.settle_long_runs()
        if not self.sound:
            self.settle_loops()

    def running_away(self) -> bool:
        """Whether the last search was stopped by a number with no `max`."""
        culprits = self.too_big.culprits.items() if self.too_big else ()
        return any(count > RUNAWAY and self.scenario.slots[key].high == NUMBER_LIMIT for key, count in culprits)

    def needs(self) -> dict[Part, frozenset[str]]:
        """What each open question reads."""
        needs = dict.fromkeys(self.open, frozenset[str]())
        for cues in self.lookout.asking(needs).values():
            for cue in cues:
                needs[cue.part] |= cue.test.reads & self.model.changing
        return needs

    def roughly(self, parts: set[Part]) -> set[Node] | None:
        """Rules out what it can, and gives the nodes that may still hide an error. None if it cannot be done."""
        generous = copy(self.lookout)
        generous.reached = set()  # what it sees may not be real
        inquiry, suspects = Inquiry(generous, parts), set[Node]()
        try:
            for nodes, graph, real in rough_regions(
                Relevance(self.model, inquiry.probes), Budget(self.left / 3, self.megabytes), inquiry.probe
            ):
                for problem in self.look_over(inquiry, nodes, graph):
                    known = self.error(problem) if real else self.errors.get(str(problem))
                    (known.near if known else suspects).update(nodes)
                if self.model.program.start in nodes:
                    self.trace_opening(graph)
        except TooBig as too_big:
            self.too_big = too_big
            return None
        self.ruled_out |= parts - generous.reached
        return suspects

    def trace_opening(self, graph: Graph) -> None:
        """The first region's graph holds a way to each of its errors, which saves building it again."""
        for problem, states in faults.faults(self.model.layout, graph):
            if (error := self.error(problem)).moves is None:
                error.offer(Ways(self.model, graph, graph.entries).to(states)[1])

    def exactly(self, parts: set[Part], suspects: set[Node], seconds: float) -> bool:
        """Settles some parts, and finds every error among the suspects, if it can in the time."""
        inquiry, reached = Inquiry(self.lookout, parts), self.lookout.reached
        if goals := suspects | set(inquiry.cues):
            if seconds <= 0:
                return False
            sweep = PartialSweep(
                Before(self.model, goals, inquiry.probes), Budget(seconds, self.megabytes), inquiry.probe
            )
            try:
                for region in sweep.regions():
                    for problem in self.look_over(inquiry, region.nodes, region.graph):
                        self.error(problem).near.update(region.nodes)
                    if not suspects and parts <= reached:
                        break
            except TooBig as too_big:
                self.too_big = too_big
                return False
        self.ruled_out |= parts - reached
        return True

    def look_over(self, inquiry: Inquiry, nodes: list[Node], graph: Graph) -> list[Problem]:
        inquiry.look_over(graph)
        if not self.model.layout.looped.isdisjoint(nodes):
            ahead, entrances = faults.scenes_ahead(self.model, graph)
            longest, scenes = int(ahead.max()), len(entrances.keys() & nodes)
            self.overruns[nodes[0]] = longest if longest > scenes else 0
        return [problem for problem, _ in faults.faults(self.model.layout, graph)]

    def settle_long_runs(self) -> bool:
        if faults.longest_chain(self.model.layout) + sum(self.overruns.values()) <= SCENE_RUN_LIMIT:
            return True
        try:
            graph = whole_graph(Before(self.model, self.model.layout.nodes), Budget(self.left, self.megabytes))
        except TooBig as too_big:
            self.too_big = too_big
            return False
        for problem, states in faults.long_runs(self.model, graph):
            error = self.error(problem)
            error.moves, error.shortest = Ways(self.model, graph, graph.entries).to(states)[1], True
        return True

    def settle_loops(self) -> None:
        """With no search to go by, a sampled play that never stopped is an error if it is past saving."""
        circling = sorted(self.scouts.circling.items(), key=lambda item: item[1] not in self.model.layout.doomed)
        for play, node in circling[:10]:
            moves = self.scouts.path(play)
            stop = trace_of(self.model.program, moves)[1].node
            if isinstance(stop, Fail):
                self.error(stop.problem).offer(moves)
            elif node in self.model.layout.doomed:
                self.error(faults.endless((self.model.layout.origin[node].scene,))).offer(moves)

    def find_paths(self) -> None:
        layout, budget = self.model.layout, Budget(2 * PATH_SECONDS)
        for error in self.errors.values():
            if not (error.shortest or budget.passed()):
                with suppress(TooBig):
                    self.shorten(Before(self.model, error.near or layout.nodes))
        budget = Budget(self.seconds)
        for error in self.errors.values():
            if error.moves is None:
                with suppress(TooBig):
                    before = Before(self.model, error.near)
                    error.moves = Tracer(before, budget).way_to(error.problem)

    def shorten(self, before: Before) -> None:
        """The graph holds every way to each of its regions, so it serves all the errors that lie only in those."""
        graph = whole_graph(before, Budget(PATH_SECONDS, PATH_MEGABYTES))
        ways, goals = Ways(self.model, graph, graph.entries), defaultdict(list)
        for problem, states in faults.faults(self.model.layout, graph):
            goals[str(problem)].append(states)
        for name, error in self.errors.items():
            if name in goals and (error.near or set(self.model.layout.nodes)) <= before.nodes:
                error.moves, error.shortest = ways.to(joined(goals[name]))[1], True
