"""Samples first, since a play that gets somewhere is proof enough, and then searches every state for the rest."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field

import numpy as np

from adventure.analysis.batch import Batch
from adventure.analysis.budget import Budget, TooBig
from adventure.analysis.model import Model
from adventure.analysis.policies import Every
from adventure.analysis.relevance import Relevance
from adventure.analysis.sweep import Solved, Sweep
from adventure.authoring.checker import faults
from adventure.authoring.checker.lookout import Lookout
from adventure.authoring.checker.parts import Cue, Part, Parts
from adventure.authoring.checker.paths import Ways, whole_graph
from adventure.authoring.checker.scouts import Scouts
from adventure.authoring.checker.silences import Silences
from adventure.authoring.checker.trails import followed, trail
from adventure.authoring.checker.verdict import Finding, Verdict
from adventure.engine.nodes import Attempt, End, Fail, Node
from adventure.engine.stepping import SCENE_RUN_LIMIT
from adventure.playtest.names import Names
from adventure.scenario.model import Scenario
from adventure.scenario.problems import Problem

PLAYS = 4000  # in a round
ROUNDS = 4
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
    def __init__(self, scenario: Scenario, connected: Collection[str], silences: Silences, seconds: float) -> None:
        self.scenario = scenario
        self.connected = connected
        self.silences = silences
        self.seconds = seconds
        self.parts = Parts(scenario)
        self.errors: dict[str, Error] = {}
        self.ruled_out: set[Part] = set()
        self.plays = 0
        self.sound = False
        self.too_big: TooBig | None = None

    def add_to(self, verdict: Verdict) -> None:
        verdict.searched = True
        try:
            self.model = Model(self.scenario)
        except TooBig as too_big:
            verdict.excuse = f"has over {too_big.limit}"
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
        for part in sorted(self.wanted - reached, key=lambda part: part.place):
            if not parts.holders[part] or not reached.isdisjoint(parts.holders[part]):
                if part in self.ruled_out:
                    verdict.findings.append(Finding(parts.problem(part)))
                else:
                    verdict.unsettled.append(parts.problem(part))
        verdict.silenced += len(silenced - reached)
        verdict.plays, verdict.sound = self.plays, self.sound
        if self.too_big and not verdict.proved:
            verdict.excuse = Names(program).excuse(self.too_big)

    def error(self, problem: Problem) -> Error:
        return self.errors.setdefault(str(problem), Error(problem))

    @property
    def open(self) -> set[Part]:
        """The parts that may yet earn a warning, and those that hold them."""
        wanted = self.wanted - self.lookout.reached - self.ruled_out
        holders = {holder for part in wanted for holder in self.parts.holders[part]}
        return wanted | (holders - self.lookout.reached - self.ruled_out)

    def sample(self) -> None:
        for _ in range(ROUNDS):
            before = len(self.lookout.reached)
            self.scout()
            if not self.open or len(self.lookout.reached) == before or self.budget.spent > self.seconds / 10:
                return

    def scout(self) -> None:
        scouts = Scouts(self.lookout, self.lookout.asking(self.open), PLAYS, self.plays)
        scouts.play()
        self.plays += PLAYS
        for stop in scouts.stops:
            if isinstance(stop, Fail):
                self.error(stop.problem).offer(scouts.shortest_to(stop))
        self.scouts = scouts

    def prove(self) -> None:
        """All the open questions at once if that fits, and otherwise the errors first and then a group at a time."""
        if self.sweep(self.open, self.seconds / 4, everywhere=True):
            return
        plain = {part for part, keys in self.needs().items() if not keys}
        if not self.sweep(plain, (self.seconds - self.budget.spent) / 2, everywhere=True):
            self.settle_loops()
        groups: dict[frozenset[str], set[Part]] = defaultdict(set)
        for part, keys in self.needs().items():
            groups[keys].add(part)
        for place, keys in enumerate(sorted(groups, key=lambda keys: (len(keys), sorted(keys)))):
            left = self.seconds - self.budget.spent
            if left > 0 and (parts := groups[keys] & self.open):
                self.sweep(parts, left / min(2, len(groups) - place), everywhere=False)

    def needs(self) -> dict[Part, frozenset[str]]:
        """What each open question needs kept, beyond what decides the course of play."""
        plain, needs = Relevance(self.model, self.lookout.hazards), dict.fromkeys(self.open, frozenset[str]())
        for node, cues in self.lookout.asking(needs).items():
            for cue in cues:
                needs[cue.part] |= (cue.test.reads & self.model.changing) - set(plain.at(node))
        return needs

    def sweep(self, parts: set[Part], seconds: float, everywhere: bool) -> bool:
        """Settles some parts, if it can in the time. `everywhere` goes through the whole story, and finds its errors."""
        model, lookout = self.model, self.lookout
        cues = lookout.asking(parts)
        probes = {node: list(hazards) for node, hazards in lookout.hazards.items()}
        for node, asked in cues.items():
            probes.setdefault(node, []).extend(cue.test for cue in asked)

        def probe(node: Node, batch: Batch) -> None:
            lookout.arriving(node, batch, cues.get(node, []))
            lookout.test_texts(node, batch)

        sweep = Sweep(Relevance(model, probes), Every(model), Budget(seconds), probe)
        sweep.possible_only = True
        self.overrun = 0
        try:
            for region in sweep.regions():
                self.look_over(region, cues)
                if not (everywhere or any(cue.part not in lookout.reached for asked in cues.values() for cue in asked)):
                    break
        except TooBig as too_big:
            self.too_big = too_big
            return False
        self.ruled_out |= parts - lookout.reached
        if everywhere:
            self.sound = self.settle_long_runs()
        return True

    def look_over(self, region: Solved, cues: dict[Node, list[Cue]]) -> None:
        graph = region.graph
        for node, station in graph.stations.items():
            if node in cues and isinstance(node, End):
                self.lookout.arriving(node, station.batch, cues[node])
            elif node in cues and isinstance(node, Attempt):
                self.lookout.checking(node, station.batch, cues[node])
        for node in region.nodes:
            cues.pop(node, None)
        for problem, _ in faults.faults(self.lookout, graph):
            self.error(problem).near.update(region.nodes)
        if not self.model.layout.looped.isdisjoint(region.nodes):
            ahead, entrances = faults.scenes_ahead(self.model, graph)
            self.overrun += max(0, int(ahead.max()) - len(entrances))

    def settle_long_runs(self) -> bool:
        if faults.longest_chain(self.model.layout) + self.overrun <= SCENE_RUN_LIMIT:
            return True
        try:
            graph = whole_graph(self.lookout, self.model.layout.nodes, Budget(self.seconds - self.budget.spent))
        except TooBig as too_big:
            self.too_big = too_big
            return False
        for problem, states in faults.long_runs(self.model, graph):
            error = self.error(problem)
            error.moves, error.shortest = Ways(self.model, graph, graph.entries).to(states)[1], True
        return True

    def settle_loops(self) -> None:
        """With no search to go by, a sampled play that never stopped is an error if the game itself would stop it."""
        for play, node in list(self.scouts.circling.items())[:10]:
            moves = self.scouts.path(play)
            stop = followed(self.model.program, moves)[1].node
            if isinstance(stop, Fail):
                self.error(stop.problem).offer(moves)
            elif node in self.model.layout.doomed:
                self.error(faults.endless((self.model.layout.origin[node].scene,))).offer(moves)

    def find_paths(self) -> None:
        layout, budget = self.model.layout, Budget(4 * PATH_SECONDS)
        for error in list(self.errors.values()):
            if error.shortest or budget.passed():
                continue
            try:
                graph = whole_graph(self.lookout, error.near or layout.nodes, Budget(PATH_SECONDS, PATH_MEGABYTES))
            except TooBig:
                continue
            ways = Ways(self.model, graph, graph.entries)
            goals = defaultdict(list)
            for problem, states in faults.faults(self.lookout, graph):
                goals[str(problem)] += states.tolist()
            if goals[str(error.problem)]:
                error.moves, error.shortest = ways.to(np.array(goals[str(error.problem)]))[1], True
