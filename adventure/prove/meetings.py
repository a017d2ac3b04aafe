"""The passages in which a player can first meet each of some names."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from adventure.core.formula import NEVER, Effect, Formula, reading
from adventure.core.problems import Place
from adventure.core.sheet import FLAG, flag
from adventure.engine.mentions import mentions_at, mentions_in
from adventure.engine.nodes import Node
from adventure.prove.allowance import Allowance
from adventure.prove.flow import Goal, Watchpoint, goal_at
from adventure.prove.inquiry import Inquiry
from adventure.prove.lowering import Asker
from adventure.prove.proper_names import is_within
from adventure.prove.prover import GIVING_UP, Prover
from adventure.prove.simulation import Simulator, Visit
from adventure.prove.verdict import Evidence
from adventure.story.conditions import both, one_or_more, unless
from adventure.story.journal import journal_showing
from adventure.story.mentions import Mention, NameFinder
from adventure.story.model import Scenario
from adventure.story.showing import Showing


class Meeting(NamedTuple):
    """A place where a name can be shown for the first time. One that is not `certain` was not ruled out either."""

    name: str
    where: Place
    certain: bool
    evidence: Evidence | None


def met_key(name: str) -> str:
    return f"met:{name}"


class FirstMentions(Asker):
    """The questions of whether each mention can be the first. Any mention raises a flag for its name.

    To meet a name is to meet those within it, so "Oskar Vane" is a meeting with "Oskar" too.
    """

    def __init__(self, scenario: Scenario, names: Mapping[str, list[str]]) -> None:
        forms = {name: [name, *short] for name, short in names.items()}
        self.finder = NameFinder(scenario, {form: [name] for name in forms for form in forms[name]})
        self.within = {
            whole: [name for name in names if any(is_within(form, whole) for form in forms[name])]
            for whole in self.finder.names
        }
        self.slots = [flag(met_key(name)) for name in names]
        self.journal = journal_showing(scenario.journal.values())
        self.goals: dict[Goal, None] = {}
        self.mentions: dict[Node, list[Mention]] = {}

    def in_text(self, showing: Showing, node: Node) -> Iterator[Watchpoint]:
        self.mentions[node] = mentions_at(node, showing, self.finder)
        return self.firsts(self.mentions[node])

    def at_every_pause(self) -> Iterator[Watchpoint]:
        return self.firsts(mentions_in(self.journal, self.finder, one_line=False))

    def firsts(self, mentions: list[Mention]) -> Iterator[Watchpoint]:
        for name, mention, earlier in self.in_order(mentions):
            test = both(unless(reading(met_key(name), FLAG)), both(mention.shown, unless(earlier)))
            if test is not NEVER:
                self.goals[goal := goal_at("meeting", mention.where, name)] = None
                yield Watchpoint(goal, test)

    def in_order(self, mentions: list[Mention]) -> Iterator[tuple[str, Mention, Formula]]:
        """Each mention of each name, with when an earlier one of these is shown."""
        shown: dict[str, list[Formula]] = defaultdict(list)
        for mention in mentions:
            for name in self.within[mention.name]:
                yield name, mention, one_or_more(shown[name])
                shown[name].append(mention.shown)

    def after_text(self, node: Node) -> Iterator[Effect]:
        shown = {
            name: one_or_more([earlier, mention.shown]) for name, mention, earlier in self.in_order(self.mentions[node])
        }
        for name, when in shown.items():
            yield Effect(met_key(name), one_or_more([reading(met_key(name), FLAG), when]))


class Meetings(Inquiry):
    """The search for every first meeting with some names, each given with its short forms.

    `with_plays` asks for a play to each.
    """

    def __init__(
        self, scenario: Scenario, names: Mapping[str, list[str]], with_plays: bool, allowance: Allowance
    ) -> None:
        self.names = names
        self.with_plays = with_plays
        self.mentions = FirstMentions(scenario, names)
        super().__init__(scenario, [self.mentions], allowance)
        self.plays: dict[Goal, Evidence] = {}

    def shown_goals(self) -> Collection[Goal]:
        return self.mentions.goals if self.with_plays else ()

    def after_sampling(self, simulator: Simulator) -> None:
        for goal in self.shown_goals():
            if witness := simulator.witnesses.get(goal):
                self.write_down(goal, witness)

    def search(self, prover: Prover) -> None:
        by_name = defaultdict(list)
        for goal in self.mentions.goals:
            by_name[goal.detail].append(goal)
        self.allowance.begin("Proving", len(by_name))
        prover.share_out(partial(self.settle, prover, goals) for goals in by_name.values())

    def settle(self, prover: Prover, goals: list[Goal]) -> None:
        prover.settle(*goals)
        for goal in goals:
            if self.with_plays and goal in self.witnesses and goal not in self.plays:
                self.write_down(goal, self.witnesses[goal])

    def write_down(self, goal: Goal, witness: Visit, shortest: bool = False) -> None:
        if play := next(self.replays(goal, witness), None):
            self.plays[goal] = play.evidence(shortest, {})

    def shorten(self, prover: Prover) -> None:
        for goal in sorted(self.plays, key=lambda goal: len(self.plays[goal].steps)):
            with suppress(*GIVING_UP):
                if witness := prover.shortest(prover.states(goal)):
                    self.write_down(goal, witness, shortest=True)

    @property
    def is_settled(self) -> bool:
        return self.is_closed and not self.mentions.goals.keys() - self.witnesses.keys() - self.ruled_out

    def found(self) -> dict[str, list[Meeting]]:
        """Each name's meetings, in the order of the files."""
        meetings: dict[str, list[Meeting]] = {name: [] for name in sorted(self.names)}
        for goal in sorted(self.mentions.goals.keys() - self.ruled_out):
            meetings[goal.detail].append(Meeting(goal.detail, goal.where, goal in self.witnesses, self.plays.get(goal)))
        return meetings
