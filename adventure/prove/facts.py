"""What a writer has stated: facts, and names that must not be shown before they are known."""

from collections.abc import Iterable, Iterator

from adventure.core.formula import ALWAYS, NEVER, Formula, reads_of
from adventure.core.problems import Problem, quoted
from adventure.core.sheet import TEXT
from adventure.engine.mentions import mentions_at, mentions_in
from adventure.engine.nodes import Node
from adventure.prove.allowance import Allowance
from adventure.prove.bounds import Bounds
from adventure.prove.flow import BEYOND, Edge, EdgeKind, Flow, Goal, Location, Watchpoint, goal_at
from adventure.prove.lowering import Asker
from adventure.prove.preimages import Preimages
from adventure.story.conditions import both, unless
from adventure.story.hazards import Hazards
from adventure.story.journal import journal_showing
from adventure.story.mentions import Mention, NameFinder
from adventure.story.model import Scenario
from adventure.story.showing import Claim, Showing
from adventure.story.text import Fact, known_key

IDLE_SHARE = 0.1  # of the room for diagrams, since those of the story itself are still held


class Facts(Asker):
    """The facts and the mentions of names, each as a goal that no play should come to.

    `shown` gives the slots whose values explain each.
    """

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.finder = NameFinder(scenario)
        self.hazards = Hazards(scenario.slots)
        self.problems: dict[Goal, Problem] = {}
        self.shown: dict[Goal, frozenset[str]] = {}
        self.entries: dict[Goal, str] = {}  # of the journal, for each mention
        self.stated: dict[Goal, Fact] = {}

    def in_text(self, showing: Showing, node: Node) -> Iterator[Watchpoint]:
        yield from map(self.broken, showing.claims)
        yield from self.too_soon(mentions_at(node, showing, self.finder))

    def at_every_pause(self) -> Iterator[Watchpoint]:
        journal = journal_showing(self.scenario.journal.values())
        yield from (self.broken(Claim(fact, ALWAYS, fact.claim)) for fact in self.scenario.always)
        yield from map(self.broken, journal.claims)
        yield from self.too_soon(mentions_in(journal, self.finder, one_line=False))

    def broken(self, claim: Claim) -> Watchpoint:
        """A fact that cannot be worked out, as when it divides by zero, does not hold."""
        fact = claim.fact
        goal = goal_at("untrue", fact.where)
        if goal not in self.problems:
            message = f"a play can make {quoted(fact.written, 80)} untrue; mend the story or the fact"
            self.problems[goal] = Problem(goal.code, message, fact.where)
            self.shown[goal], self.stated[goal] = fact.claim.reads, fact
        return Watchpoint(goal, both(claim.when, unless(self.hazards.holding(claim.holds))))

    def too_soon(self, mentions: Iterable[Mention]) -> Iterator[Watchpoint]:
        for mention in mentions:
            goal = goal_at("not-introduced", mention.where, mention.name)
            if mention.early is not NEVER:
                message = f"a play can show {quoted(mention.name)} before anything introduces {quoted(mention.entry)}"
                cure = f"introduce it sooner, or test {quoted(f'known({mention.entry})', 60)}"
                self.problems.setdefault(goal, Problem(goal.code, f"{message}; {cure}", mention.where))
                self.entries[goal] = mention.entry
                self.shown[goal] = self.shown.get(goal, frozenset()) | mention.shown.reads | {known_key(mention.entry)}
                yield Watchpoint(goal, mention.early)

    def idle(self, allowance: Allowance) -> Iterator[Problem]:
        """The facts that say nothing about the story, since no values at all could make them other than they are."""
        facts = list(self.stated.values())
        if not facts:
            return
        formulas = [formula for fact in facts for formula in (fact.claim, fact.given or ALWAYS)]
        anywhere, steps = with_any_values(self.scenario, formulas, allowance)

        def can_hold(test: Formula) -> bool:
            return steps.where(anywhere, test).satisfiable()

        for fact in facts:
            written = quoted(fact.written, 80)
            holds = self.hazards.holding(fact.claim)
            if not (can_hold(holds) and can_hold(unless(holds))):
                message = f"{written} is {str(can_hold(holds)).lower()} whatever happens in play"
                yield Problem("idle-fact", f"{message}; state what the text relies on, or remove it", fact.where)
            elif fact.given and not can_hold(both(fact.given, unless(holds))):
                message = f"{written} follows from the `if` beside it, so it proves nothing"
                yield Problem("idle-fact", f"{message}; state what the `if` leaves out, or remove it", fact.where)


def with_any_values(scenario: Scenario, formulas: list[Formula], allowance: Allowance) -> tuple[Location, Preimages]:
    """A location of a story in which the slots that some formulas read can hold anything at all."""
    start = here = Location()
    for key in sorted(reads_of(formulas)):
        kind = EdgeKind.ANSWER if scenario.slots[key].type == TEXT else EdgeKind.LUCK
        here.edges.append(Edge(here, Location(), kind=kind, label=key))
        here = here.edges[0].target
    here.watchpoints = [Watchpoint(BEYOND, formula) for formula in formulas]
    flow = Flow(start, scenario.slots)
    return here, Preimages(flow, Bounds(flow, allowance), allowance, IDLE_SHARE)
