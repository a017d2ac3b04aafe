"""Everything that `check` asks of a story, and the verdict that the answers add up to."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from functools import partial

from oxidd.util import DDMemoryError

from adventure.core.problems import Problem
from adventure.prove import loops
from adventure.prove.allowance import Allowance, OutOfMemory, OutOfTime
from adventure.prove.bit_vectors import States
from adventure.prove.facts import Facts
from adventure.prove.flow import BEYOND, Goal, Location, goal_at
from adventure.prove.inquiry import LEAST_SECONDS, Inquiry, excuse
from adventure.prove.parts import Parts
from adventure.prove.prover import Doubt, Prover, Unsettled
from adventure.prove.replaying import causes, values
from adventure.prove.silences import Silences
from adventure.prove.simulation import Visit
from adventure.prove.verdict import Diagnosis, Verdict
from adventure.story.model import Scenario

SHORTENING_SECONDS = 4  # for finding the shortest ways to all the errors
SHORTENING_SHARE = 0.1  # of the time, which is kept back for that


class Survey:
    """Call `run`, and then `add_to`. If the run is cut short, what it had found by then still stands."""

    def __init__(
        self, scenario: Scenario, connected: Collection[str], silences: Silences, allowance: Allowance
    ) -> None:
        self.scenario = scenario
        self.silences = silences
        self.allowance = allowance
        self.parts = Parts(scenario)
        self.facts = Facts(scenario)
        for scene in scenario.scenes.values():  # also those that compiling will show to be out of reach
            if scene.id in connected:
                self.parts.scene(scene)
        self.inquiry: Inquiry | None = None
        self.prover: Prover | None = None
        self.errors: dict[Goal, Diagnosis] = {}
        self.endless: dict[Goal, loops.Endless] = {}
        self.idle_facts: list[Problem] = []
        self.open: set[object] = {BEYOND}  # the questions about errors that have no answer yet
        self.doubts: dict[Doubt, set[str]] = {}

    def run(self) -> None:
        allowance = self.allowance
        try:
            with allowance.until(max(allowance.seconds, LEAST_SECONDS)):
                inquiry = self.first_look()
            with allowance.until(allowance.seconds * (1 - SHORTENING_SHARE)):
                self.prover = prover = Prover(inquiry.simulator, allowance)
                self.doubts = prover.doubts
                self.search(inquiry, prover)
                self.idle_facts = list(self.facts.idle(allowance))
        except OutOfTime:
            self.doubts.setdefault(Doubt.TIME, set())
        except (OutOfMemory, DDMemoryError):
            self.doubts.setdefault(Doubt.MEMORY, set())
        if self.inquiry and self.prover:
            self.shorten(self.inquiry, self.prover)

    def first_look(self) -> Inquiry:
        self.allowance.stage = "Laying out the story"
        self.inquiry = inquiry = Inquiry(self.scenario, [self.parts, self.facts], self.allowance)
        inquiry.simulator.errors |= self.facts.problems.keys()
        self.allowance.stage = "Playing"
        inquiry.sample()
        for goal in self.error_goals(inquiry):
            if witness := inquiry.simulator.witnesses.get(goal):
                self.confirm(inquiry, goal, witness)
        return inquiry

    def error_goals(self, inquiry: Inquiry) -> list[Goal]:
        stated = [goal for goal, problem in self.facts.problems.items() if not self.silences.cover(problem)]
        return [*(goal for goal in inquiry.lowering.faults if goal in inquiry.flow.watchpoints), *stated]

    def search(self, inquiry: Inquiry, prover: Prover) -> None:
        allowance = self.allowance
        allowance.stage = "Unfolding the checks"
        with allowance.until((allowance.spent + allowance.deadline) / 2):
            prover.share_out([prover.close])
        tasks: list[Callable[[], None]] = [
            partial(self.find_error, inquiry, prover, g) for g in self.error_goals(inquiry)
        ]
        tasks += [
            partial(self.find_endless, inquiry, partial(loops.traps, prover, loop)) for loop in loops.loops(prover)
        ]
        tasks.append(partial(self.find_endless, inquiry, partial(loops.long_runs, prover)))
        self.open |= set(tasks)
        if BEYOND in prover.ruled_out:
            self.open.remove(BEYOND)

        def answer(task: Callable[[], None]) -> None:
            task()
            self.open.remove(task)

        unseen = [part for part in self.parts.messages if part not in inquiry.simulator.witnesses]
        wanted = [part for part in unseen if not self.is_silenced(part)]
        prover.share_out(
            [*(partial(answer, task) for task in tasks), *(partial(self.find_part, prover, p) for p in wanted)]
        )
        with allowance.until(min(allowance.deadline, allowance.spent + LEAST_SECONDS)):  # only to count them
            for part in set(unseen).difference(wanted):
                with suppress(OutOfTime, Unsettled):
                    prover.settle(part)

    def is_silenced(self, part: Goal) -> bool:
        return self.silences.cover(self.parts.problem(part))

    def find_part(self, prover: Prover, part: Goal) -> None:
        prover.settle(part)
        if part in prover.ruled_out:
            for holder in sorted(self.parts.holders[part]):
                prover.settle(holder)

    def find_error(self, inquiry: Inquiry, prover: Prover, goal: Goal) -> None:
        prover.settle(goal)
        witness = inquiry.simulator.witnesses.get(goal)
        if witness and goal not in self.errors and not self.confirm(inquiry, goal, witness):
            raise Unsettled(Doubt.INEXACT)

    def find_endless(self, inquiry: Inquiry, search: Callable[[], Iterator[loops.Endless]]) -> None:
        for endless in search():
            goal = goal_at(endless.problem.code, endless.problem.where, endless.problem.message)
            self.endless[goal] = endless
            if goal not in self.errors and not self.confirm(inquiry, goal, endless.witness):
                raise Unsettled(Doubt.INEXACT)

    def confirm(self, inquiry: Inquiry, goal: Goal, witness: Visit, shortest: bool = False) -> bool:
        """Notes an error if the real game bears it out."""
        for play in inquiry.replays(goal, witness):
            if goal in self.facts.problems:
                problem = self.facts.problems[goal]
                explained = values(self.scenario, self.facts.shown[goal], play.sheet)
            elif goal in inquiry.lowering.faults and goal.code != "endless":
                if not (play.fault and (play.fault.code, play.fault.where) == goal[:2]):
                    continue
                problem, explained = play.fault, causes(inquiry.program, play.fault, play)
            else:
                problem = Problem(goal.code, goal.detail, goal.where)
                explained = causes(inquiry.program, problem, play)
            self.errors[goal] = Diagnosis(problem, play.evidence(shortest, dict(explained)))
            return True
        return False

    def shorten(self, inquiry: Inquiry, prover: Prover) -> None:
        """Looks for the way to each error with the fewest choices, beginning with those that are nearest the start."""
        allowance = self.allowance
        allowance.stage = "Shortening the ways to the errors"
        goals = sorted(
            self.errors, key=lambda goal: len(evidence.steps) if (evidence := self.errors[goal].evidence) else 0
        )
        deadline = min(allowance.seconds, allowance.spent + SHORTENING_SECONDS)
        for goal in goals:
            with allowance.until(deadline), suppress(OutOfTime, Unsettled, OutOfMemory, DDMemoryError):
                states: Mapping[Location, States] = (
                    self.endless[goal].states if goal in self.endless else prover.states(goal)
                )
                if witness := prover.shortest(states):
                    self.confirm(inquiry, goal, witness, shortest=True)

    def add_to(self, verdict: Verdict) -> None:
        verdict.searched = True
        verdict.sound = not self.open
        verdict.findings += [*self.errors.values(), *map(Diagnosis, self.idle_facts)]
        if inquiry := self.inquiry:
            verdict.plays, verdict.unfinished = inquiry.simulator.count, inquiry.simulator.unfinished
            self.add_parts(verdict, set(inquiry.simulator.witnesses))
        if not verdict.proved:
            doubts = dict(self.doubts) or {Doubt.TIME: set()}
            verdict.excuses = [inquiry.excuse(*each) if inquiry else excuse(each[0]) for each in doubts.items()]

    def add_parts(self, verdict: Verdict, reached: set[Goal]) -> None:
        """A part that no play reaches earns a warning, unless it lies inside another."""
        ruled_out = set(self.prover.ruled_out) if self.prover and BEYOND not in self.open else set()
        verdict.surveyed = True
        for part in sorted(self.parts.messages.keys() - reached, key=lambda part: (part.where, part)):
            holders = self.parts.holders[part]
            if self.is_silenced(part):
                verdict.silenced += 1
            elif not holders or holders & reached:
                if part in ruled_out:
                    verdict.findings.append(Diagnosis(self.parts.problem(part)))
                else:
                    verdict.unsettled.append(self.parts.problem(part))
            elif part in ruled_out and not holders <= ruled_out | self.parts.messages.keys():
                verdict.unsettled.append(self.parts.problem(part))
