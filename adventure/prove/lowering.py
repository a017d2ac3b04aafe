"""Turns the engine's nodes into a flow graph, in which every way that play can fail is a location of its own."""

from collections.abc import Hashable, Iterable, Iterator, Sequence

from adventure.core import operators
from adventure.core.formula import ALWAYS, NEVER, Effect, Formula, constant, reading
from adventure.core.limits import ANSWER_LIMIT
from adventure.core.problems import Where
from adventure.core.sheet import Slot
from adventure.engine.nodes import Assign, Attempt, Branch, Draw, End, Enter, Fail, Menu, Node, Question, Say
from adventure.engine.program import Program
from adventure.engine.showing import shown_at
from adventure.prove.allowance import Allowance
from adventure.prove.flow import BEYOND, Edge, EdgeKind, Flow, Goal, Location, Watchpoint, goal_at
from adventure.prove.once_per import OncePer
from adventure.prove.unfolding import AT_OFFER, AT_REASON, FAILS, NEVER_ENDS, UNFOLDED_NO_FURTHER, Unfolding, mechanics
from adventure.rules.check import Check
from adventure.story.conditions import both, one_or_more, unless
from adventure.story.hazards import Hazards, length_key, length_slots
from adventure.story.showing import Showing
from adventure.story.text import Vary

REPEAT_LIMIT = 120_000  # steps; calls that nest in many orders multiply the scenes
NEVER_FINISHES = "this check can go on for ever, with no result in reach; give its rule a way out"


class Asker:
    """Whoever has questions about a story. It gives the watchpoints for each kind of place, and by default has none."""

    slots: Sequence[Slot] = ()  # its own, which only `after_text` changes

    def at_node(self, node: Node) -> Iterable[Watchpoint]:
        return ()

    def in_text(self, showing: Showing, node: Node) -> Iterable[Watchpoint]:
        """For a node's texts, or for the reason that a check shows."""
        return ()

    def after_text(self, node: Node) -> Iterable[Effect]:
        """What it remembers of a node's texts."""
        return ()

    def after_degree(self, node: Attempt, degree: str) -> Iterable[Watchpoint]:
        return ()

    def at_every_pause(self) -> Iterable[Watchpoint]:
        """For each decision and ending."""
        return ()


class Lowering:
    """The translation of one program into a flow graph, with some askers' watchpoints in it.

    `faults` are the goals at which play stops with an error. `tangled` says that calls were cut short.
    """

    def __init__(self, program: Program, askers: Sequence[Asker], allowance: Allowance) -> None:
        self.program = program
        self.askers = askers
        self.allowance = allowance
        slots = program.scenario.slots
        added = [*length_slots(slots.values()), *(slot for asker in askers for slot in asker.slots)]
        self.slots = {**slots, **{slot.key: slot for slot in added}}
        self.hazards = Hazards(self.slots)
        self.once_per = OncePer(program, self.slots)
        self.locations: dict[Node, Location] = {}
        self.waiting: list[Node] = []
        self.faults: dict[Goal, Location] = {}
        self.beyond = Location(watchpoints=[Watchpoint(BEYOND)])
        self.tangled = False
        self.unfoldings: dict[Check, Unfolding] = {}
        self.alike: dict[Hashable, Unfolding] = {}
        self.said: dict[int, Showing] = {}  # by the text's identity, since calls repeat it
        self.lucky: dict[str, Vary] = {}  # the slots that luck fills, each with the passage whose item it picks
        self.at_pauses = [watchpoint for asker in askers for watchpoint in asker.at_every_pause()]

    def flow(self) -> Flow:
        start = self.location(self.program.start)
        while self.waiting:
            self.allowance.check()
            node = self.waiting.pop()
            self.lower(node, self.locations[node])
        return Flow(start, self.slots)

    def location(self, node: Node) -> Location:
        if isinstance(node, Fail):
            return self.fault(node.problem.code, node.problem.where, node.problem.message)
        if node not in self.locations:
            self.locations[node] = Location(node.scene, enters=True) if isinstance(node, Enter) else Location()
            self.waiting.append(node)
        return self.locations[node]

    def fault(self, code: str, where: Where, message: str = "") -> Location:
        goal = goal_at(code, where, message)
        if goal not in self.faults:
            self.faults[goal] = Location(watchpoints=[Watchpoint(goal)])
        return self.faults[goal]

    def lower(self, node: Node, here: Location) -> None:
        for formula, where in worked_out(node):
            here = self.unless_failing(here, ALWAYS, formula, where)
        counting: tuple[Effect, ...] = ()
        if isinstance(node, Say | Menu | Question | End):
            here, counting = self.show(here, self.showing(node), node)
        for asker in self.askers:
            self.ask(here, asker.at_node(node))
        if self.at_pauses and isinstance(node, Menu | Question | End):
            pauses = one_or_more(entry.available for entry in node.entries) if isinstance(node, Menu) else ALWAYS
            self.ask(here, (Watchpoint(goal, both(pauses, test)) for goal, test in self.at_pauses))
        match node:
            case Enter() if self.program.repeated > REPEAT_LIMIT:
                self.tangled = True
                here.lead_to(self.beyond)
            case Enter() | Say():
                here.lead_to(self.location(node.then), effects=counting)
            case Assign():
                effects = (*self.once_per.effects(node.effects), *self.hazards.lengths(node.effects))
                here.lead_to(self.location(node.then), effects=effects)
            case Branch():
                here.lead_to(self.location(node.yes), node.test)
                here.lead_to(self.location(node.no), unless(node.test))
            case Menu():
                here.scene = node.scene
                ways = [(entry.choice.id, entry.available, entry.then) for entry in node.entries]
                self.fork(here, EdgeKind.CHOICE, ways, node.otherwise, counting)
            case Draw():
                ways = [(lot.id, has_weight(lot.weight), lot.then) for lot in node.lots]
                self.fork(here, EdgeKind.DRAW, ways, node.otherwise, ())
            case Question() if node.ask.numbers is not None:
                here = here.lead_to(Location(), effects=counting)
                here.edges.append(Edge(here, self.location(node.then), kind=EdgeKind.NUMBER, label=node.ask.key))
            case Question():
                answered, length = Location(), length_key(node.ask.key)
                here = here.lead_to(Location(), effects=counting)
                here.edges.append(Edge(here, answered, kind=EdgeKind.ANSWER, label=node.ask.key))
                longest = operators.extreme("max", [reading(length), constant(ANSWER_LIMIT)])
                answered.lead_to(self.location(node.then), effects=(Effect(length, longest),))
            case Attempt():
                self.attempt(node, here)

    def ask(self, here: Location, watchpoints: Iterable[Watchpoint]) -> None:
        here.watchpoints += [Watchpoint(goal, self.once_per.formula(test)) for goal, test in watchpoints]

    def unless_failing(self, here: Location, when: Formula, formula: Formula, where: Where) -> Location:
        """Where play stands once it has worked out a formula, if it does so at all."""
        fails = self.hazards.failure(self.once_per.formula(formula))
        if fails is NEVER:
            return here
        fails = both(self.once_per.formula(when), fails)
        here.lead_to(self.fault("arithmetic", where), fails)
        return here.lead_to(Location(), unless(fails))

    def showing(self, node: Say | Menu | Question | End) -> Showing:
        if not isinstance(node, Say):
            return shown_at(node)
        if id(node.text) not in self.said:
            self.said[id(node.text)] = shown_at(node)
        return self.said[id(node.text)]

    def show(self, here: Location, showing: Showing, node: Node) -> tuple[Location, tuple[Effect, ...]]:
        """Where play stands once some texts are shown, and the effects that move their varying passages on."""
        counting = []
        for key, (passage, slot, after) in showing.counters.items():
            self.slots[key] = slot
            if after and not isinstance(node, Attempt):  # a reason is only a view, so any item may be its next
                counting.append(Effect(key, self.once_per.formula(after)))
            else:
                self.lucky[key] = passage
                here.edges.append(Edge(here, Location(), kind=EdgeKind.LUCK, label=key))
                here = here.edges[-1].target
        for when, formula, where in showing.hazards:
            here = self.unless_failing(here, when, formula, where)
        for asker in self.askers:
            self.ask(here, asker.in_text(showing, node))
            counting += [Effect(key, self.once_per.formula(value)) for key, value in asker.after_text(node)]
        return here, tuple(counting)

    def fork(
        self,
        here: Location,
        kind: EdgeKind,
        moves: list[tuple[str, Formula, Node]],
        otherwise: Node,
        effects: tuple[Effect, ...],
    ) -> None:
        for move, test, then in moves:
            here.edges.append(Edge(here, self.location(then), self.once_per.formula(test), effects, kind, move))
        none_open = unless(one_or_more(edge.guard for edge in here.edges))
        here.lead_to(self.beyond if none_open is NEVER else self.location(otherwise), none_open)

    def attempt(self, node: Attempt, here: Location) -> None:
        targets = {}
        if self.at_pauses:
            targets[AT_OFFER] = Location(watchpoints=list(self.at_pauses))
        if node.check.prose:
            targets[AT_REASON] = Location()
            self.show(targets[AT_REASON], Showing().add(node.check.prose), node)
        if node.check not in self.unfoldings:
            key = mechanics(node.check.interpreter.code), *node.check.degrees, *targets
            if key not in self.alike:
                self.alike[key] = Unfolding(node.check, self.slots, list(targets), self.allowance)
            self.unfoldings[node.check] = self.alike[key]
        check = self.unfoldings[node.check]
        if saturated := check.saturated.values():
            self.slots |= {slot.key: slot for each in saturated for slot in (each.given, each.returned)}
            here = here.lead_to(Location(), effects=tuple(each.before for each in saturated))
        here.check = check
        for degree, then in node.outcomes.items():
            targets[degree] = Location()
            for asker in self.askers:
                self.ask(targets[degree], asker.after_degree(node, degree))
            targets[degree].lead_to(self.location(then))
        if additions := tuple(each.after for each in saturated if each.slot.key in node.check.writes):
            for label, target in targets.items():
                targets[label] = Location()
                targets[label].lead_to(target, effects=additions)
        targets[FAILS] = self.fault("arithmetic", node.where)
        targets[NEVER_ENDS] = self.fault("endless", node.where, NEVER_FINISHES)
        targets[UNFOLDED_NO_FURTHER] = self.beyond
        here.edges += [Edge(here, target, kind=EdgeKind.DEGREE, label=label) for label, target in targets.items()]


def worked_out(node: Node) -> Iterator[tuple[Formula, Where]]:
    """The formulas that the engine works out at a node, in its order, each with where it reports a failure."""
    match node:
        case Branch():
            yield node.test, node.where
        case Assign():
            yield from ((formula, node.where) for _, formula in node.effects if formula.type.name != "spent")
        case Menu():
            yield from ((entry.available, entry.choice.beat.where) for entry in node.entries)
        case Draw():
            yield from ((lot.weight, lot.where) for lot in node.lots)


def has_weight(weight: Formula) -> Formula:
    """When a storylet can be drawn, in a form that intervals can narrow."""
    if weight.op == "if" and weight.args[2].op == "const" and not weight.args[2].args[0]:
        return both(weight.args[0], has_weight(weight.args[1]))
    if weight.op == "const":
        return ALWAYS if weight.args[0] else NEVER
    return operators.binary("!=", weight, constant(0))
