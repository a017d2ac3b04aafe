"""The parts of a story as the writer wrote them, and where a play comes to each."""

from collections.abc import Iterator

from adventure.core.formula import ALWAYS
from adventure.core.problems import Problem, Where, quoted
from adventure.engine.nodes import Attempt, End, Enter, Menu, Node, Say
from adventure.prove.flow import Goal, Watchpoint, goal_at
from adventure.prove.lowering import Asker
from adventure.prove.reading import first_words, scene_code
from adventure.story.beats import Beat
from adventure.story.conditions import both, one_or_more, unless
from adventure.story.journal import journal_showing
from adventure.story.model import Scenario, Scene
from adventure.story.showing import Alternative, Showing

PASSAGE = "unreachable-passage"
REQUIRED = ("success", "failure")


class Parts(Asker):
    """The parts of a story, each as a goal whose code is the warning that it earns if no play comes to it.

    `holders` gives the goals that each lies inside: it needs no warning unless one of them is reached.
    """

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.messages: dict[Goal, str] = {}
        self.holders: dict[Goal, set[Goal]] = {}
        self.after_a_fall = set(scenario.destinations(scenario.lost))
        self.blows: dict[int, Goal] = {}
        self.alternatives: dict[Showing, list[Watchpoint]] = {}
        for foe, blows in scenario.blows.items():
            for blow, beat in blows.items():
                if beat.text and (words := first_words(beat.text)):
                    message = f"no play shows this `{blow}` of {quoted(foe)}; let the foe strike, or remove it"
                    self.blows[id(beat.text)] = self.note(goal_at(PASSAGE, words.where, "blow"), message)
        self.enclosing: dict[Goal, Goal] = {}  # of each nested choice
        for scene in scenario.scenes.values():
            has_nesting = scene.beat.then or any(at.beat.then or at.beat.choices for at in scene.placed[1:])
            if has_nesting and not scene.ending:
                self.note_nested(scene.beat, goal_at(scene_code(scene), scene.where))

    def note_nested(self, beat: Beat, holder: Goal) -> None:
        """Notes each beat of a `then`, and what holds it and each nested choice."""
        for choice in beat.choices or ():
            part = goal_at("unreachable-choice", choice.beat.where)
            if part not in self.enclosing:  # two outcomes can hold the same choices
                self.enclosing[part] = holder
                self.note_nested(choice.beat, part)
        for outcome in beat.trial.outcomes.values() if beat.trial else ():
            self.note_nested(outcome, holder)
        for sequel in beat.then or ():
            part = goal_at(PASSAGE, sequel.beat.where, "then")
            if part in self.messages:
                return
            cause = "its `if` never holds here" if sequel.test else "all that is above it leads elsewhere"
            self.note(part, f"no play comes to this beat, because {cause}; change that, or remove the beat", holder)
            self.note_nested(sequel.beat, part)
            holder = holder if sequel.test else part

    def note(self, part: Goal, message: str, holder: Goal | None = None) -> Goal:
        self.messages.setdefault(part, message)
        self.holders.setdefault(part, set()).update([holder] if holder else [])
        return part

    def problem(self, part: Goal) -> Problem:
        return Problem(part.code, self.messages[part], part.where)

    def scene(self, scene: Scene) -> Goal:
        code, name = scene_code(scene), quoted(scene.id)
        what = f"no play reaches the ending {name}" if scene.ending else f"no play comes to {name}"
        if scene.id in self.after_a_fall:
            why = f"though `lost` names it; if no play should be lost that way, give it `ignore: [{code}]`"
        else:
            why = "though a route or tag names it; check the conditions on the way there"
        return self.note(goal_at(code, scene.where), f"{what}, {why}")

    def at_node(self, node: Node) -> Iterator[Watchpoint]:
        if isinstance(node, End) or (isinstance(node, Enter) and not node.scene.ending):
            yield Watchpoint(self.scene(node.scene))
        elif isinstance(node, Menu):
            yield from self.choices(node)
        elif isinstance(node, Attempt) and node.trial:
            yield Watchpoint(tried := goal_at("", node.where, "check"))
            for written in self.optional_degrees(node):
                message = f"no play gets `{written}` from this {node.check.label} check"
                self.note(self.degree(node, written), f"{message}; remove it, or change the odds here", tried)
            if reason := self.reason(node):
                self.note(reason, "no play is offered this boost; raise the difficulty, or remove the reason", tried)
        elif isinstance(node, Say) and node.opens:
            yield Watchpoint(goal_at(PASSAGE, node.opens, "then"))
        elif isinstance(node, Say) and id(node.text) in self.blows:
            yield Watchpoint(self.blows[id(node.text)])

    def choices(self, menu: Menu) -> Iterator[Watchpoint]:
        scene = self.scene(menu.scene)  # it holds them, so that choices which an `interrupt` forestalls are reported
        is_shown = one_or_more(entry.available for entry in menu.entries)
        for entry in menu.entries:
            choice = entry.choice
            whose = "its" if menu.is_nested else "this scene's"
            cause = "its `if` never holds here" if choice.test else f"{whose} menu is never shown"
            if choice.price:
                cause = (
                    "its `price` can never be paid"
                    if choice.price.listed is ALWAYS
                    else f"{cause} once it is affordable"
                )
            offered = self.offer_words(menu, choice.beat.where) or quoted(choice.written, 60)
            message = f"no play is offered {offered}, because {cause}; change the condition, or remove the choice"
            part = goal_at("unreachable-choice", choice.beat.where)
            self.note(part, message, self.enclosing.get(part, scene))
            yield Watchpoint(part, entry.available)
            if choice.locked and (words := first_words(choice.locked)):
                message = "no play sees this choice locked; remove `locked`, or tighten the `if`"
                locked = both(is_shown, both(entry.fresh, unless(entry.available)))
                yield Watchpoint(self.note(goal_at(PASSAGE, words.where, "locked"), message, part), locked)

    def offer_words(self, menu: Menu, where: Where) -> str:
        tags = (getattr(item, "tag", "") for item in menu.scene.every_choice() if item.beat.where is where)
        return f"a storylet tagged {quoted(tag)}" if (tag := next(tags, "")) else ""

    def optional_degrees(self, node: Attempt) -> list[str]:
        written = node.trial.outcomes if node.trial and self.scenario.rules.plays_degrees else ()
        return [degree for degree in written if degree not in REQUIRED]

    def degree(self, node: Attempt, written: str) -> Goal:
        assert node.trial
        return goal_at("unreachable-degree", node.trial.outcomes[written].where, written)

    def after_degree(self, node: Attempt, degree: str) -> Iterator[Watchpoint]:
        for written in self.optional_degrees(node):
            if written in node.check.fallbacks(degree):
                yield Watchpoint(self.degree(node, written))

    def reason(self, node: Attempt) -> Goal | None:
        words = first_words(node.check.prose)
        return goal_at(PASSAGE, words.where, "reason") if words else None

    def in_text(self, showing: Showing, node: Node) -> Iterator[Watchpoint]:
        if isinstance(node, Attempt) and (reason := self.reason(node)):
            yield Watchpoint(reason)
        if showing not in self.alternatives:
            self.alternatives[showing] = [
                watchpoint for each in showing.alternatives for watchpoint in self.alternative(each)
            ]
        yield from self.alternatives[showing]

    def at_every_pause(self) -> Iterator[Watchpoint]:
        for alternative in journal_showing(self.scenario.journal.values()).alternatives:
            yield from self.alternative(alternative)

    def alternative(self, alternative: Alternative) -> Iterator[Watchpoint]:
        kind, where, reached, shown, quotation = alternative
        cause = "its condition never holds" if kind.endswith("if") else "what stands before this `else` always holds"
        noun = "branch" if kind.startswith("inline") else "passage"
        what = f"the branch {quoted(quotation)}" if quotation else f"this {noun}"
        message = f"no play shows {what}, because {cause} here; change the condition, or remove the {noun}"
        part = goal_at(PASSAGE, where, f"{kind} {quotation}")
        yield Watchpoint(tested := part._replace(code=""), reached)
        yield Watchpoint(self.note(part, message, tested), shown)
