"""The course of every search: lay the story out, sample plays, and prove what they leave open, within a budget."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress

from oxidd.util import DDMemoryError

from adventure.core.problems import listed
from adventure.engine.program import Program
from adventure.prove.allowance import Allowance, OutOfMemory, OutOfTime
from adventure.prove.flow import BEYOND, Goal
from adventure.prove.lowering import REPEAT_LIMIT, Asker, Lowering
from adventure.prove.prover import Doubt, Prover
from adventure.prove.replaying import Replayed, replays
from adventure.prove.simulation import Simulator, Visit
from adventure.story.model import Scenario

ROUND = 8  # plays
MOST_ROUNDS = 100
IDLE_ROUNDS = 2  # that find nothing new, before the search takes over
LEAST_SECONDS = 1.0  # for laying out a story and a first round of plays, however little is allowed
SAMPLING_SHARE = 0.25  # of the time, at most
LEAST_PATIENCE = 300  # steps
SHORTENING_SECONDS = 3  # for finding the shortest of the plays that are shown
SHORTENING_SHARE = 0.1  # of the time, which is kept back for that
INEXACT = "a product or quotient of large numbers, a text built from an answer, or a `once_per` of many values"


class Inquiry(ABC):
    """Some askers' questions about a story. If `carry_out` is cut short, what it had found by then still stands.

    `simulator` and `prover` are None until the work has come that far.
    """

    def __init__(self, scenario: Scenario, askers: Sequence[Asker], allowance: Allowance) -> None:
        self.scenario = scenario
        self.allowance = allowance
        self.program = Program(scenario)
        self.lowering = Lowering(self.program, askers, allowance)
        self.simulator: Simulator | None = None
        self.prover: Prover | None = None
        self.doubts: dict[Doubt, set[str]] = {}

    @abstractmethod
    def shown_goals(self) -> Collection[Goal]:
        """The goals whose plays will be shown, and so should be short."""

    @abstractmethod
    def after_sampling(self, simulator: Simulator) -> None:
        """Notes what the sampled plays have settled."""

    @abstractmethod
    def search(self, prover: Prover) -> None:
        """Settles the rest."""

    @abstractmethod
    def shorten(self, prover: Prover) -> None:
        """Looks for shorter plays to show."""

    @property
    @abstractmethod
    def is_settled(self) -> bool:
        """Whether every question has its answer."""

    def carry_out(self, watch: Callable[[Allowance], None]) -> None:
        self.allowance.supervise(self.run, watch)

    def run(self) -> None:
        allowance = self.allowance
        try:
            with allowance.until(max(allowance.seconds, LEAST_SECONDS)):
                allowance.begin("Laying out the story")
                self.simulator = Simulator(self.lowering.flow(), set(self.shown_goals()), allowance)
                allowance.begin("Playing")
                self.sample(self.simulator, rounds=1)
                self.after_sampling(self.simulator)
            with allowance.until(allowance.seconds * (1 - SHORTENING_SHARE)):
                allowance.begin("Bounding the values")
                self.prover = Prover(self.simulator, self.doubts, allowance)
                allowance.begin("Playing")
                self.sample(self.simulator, rounds=MOST_ROUNDS)
                self.after_sampling(self.simulator)
                with allowance.until((allowance.spent + allowance.deadline) / 2):
                    self.prover.share_out([self.prover.close])
                self.search(self.prover)
        except OutOfTime:
            self.doubts.setdefault(Doubt.TIME, set())
        except (OutOfMemory, DDMemoryError, MemoryError):
            self.doubts.setdefault(Doubt.MEMORY, set())
        if self.prover:
            allowance.begin("Shortening the plays")
            with allowance.until(min(allowance.seconds, allowance.spent + SHORTENING_SECONDS)):
                self.shorten(self.prover)

    def sample(self, simulator: Simulator, rounds: int) -> None:
        """Makes plays for as long as they find things more cheaply than searches would."""
        allowance, idle = self.allowance, 0
        with allowance.until(allowance.spent + allowance.left * SAMPLING_SHARE), suppress(OutOfTime):
            for _ in range(rounds):
                found = len(simulator.witnesses)
                for _ in range(ROUND):
                    simulator.sample(max(LEAST_PATIENCE, len(simulator.flow.locations)))
                idle = idle + 1 if len(simulator.witnesses) == found else 0
                if idle == IDLE_ROUNDS:
                    return

    @property
    def witnesses(self) -> dict[Goal, Visit]:
        return self.simulator.witnesses if self.simulator else {}

    @property
    def is_closed(self) -> bool:
        """Whether no play leaves what has been laid out. Until then, no answer can be "no"."""
        return bool(self.prover and BEYOND in self.prover.ruled_out)

    @property
    def ruled_out(self) -> set[Goal]:
        return self.prover.ruled_out if self.prover and self.is_closed else set()

    def replays(self, goal: Goal, visit: Visit, to_fault: bool = False) -> Iterator[Replayed]:
        assert self.simulator
        return replays(self.lowering, self.simulator.flow, goal, visit, to_fault=to_fault)

    def excuses(self) -> list[str]:
        """Why something was left open, and what might help."""
        doubts = dict(self.doubts) or {Doubt.TIME: set()}
        if self.allowance.is_full:
            doubts = {doubt: keys for doubt, keys in doubts.items() if doubt is not Doubt.TIME} | {Doubt.MEMORY: set()}
        return [self.excuse(doubt, keys) for doubt, keys in doubts.items()]

    def excuse(self, doubt: Doubt, unbounded: Collection[str]) -> str:
        slots = self.scenario.slots
        names = listed((slots[key].name for key in sorted(unbounded) if key in slots), "and", 4)
        bound = f"a `max` and a `min` on {names}" if names else ""
        match doubt:
            case Doubt.TIME:
                return f"The search ran out of time; {bound and bound + ', or '}more --seconds may let it finish."
            case Doubt.MEMORY if self.allowance.is_capped:
                return "The search ran out of the memory that this machine allows it."
            case Doubt.MEMORY:
                return "The search ran out of memory; more --memory may let it finish."
            case Doubt.LONG:
                return f"Only a play too long to replay could settle it{bound and f'; {bound} would shorten it'}."
            case Doubt.INEXACT:
                advice = bound and f"; {bound} may help"
                return f"The search cannot follow {INEXACT}, and no play bore out the worst case{advice}."
        if self.lowering.tangled:
            return f"Calls nest in so many ways that they repeat over {REPEAT_LIMIT:,} steps; use `goto` for some."
        if bound:
            return f"A check reads more values than can be tried; {bound} may let the search finish."
        return "A check can roll on through more values than can be tried; in its rule book, hold them with `min`."
