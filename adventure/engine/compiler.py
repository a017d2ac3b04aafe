"""Compiles one scene. This is the only place that knows the order in which a story's parts act.

Nodes are built backwards: each method is given what comes next, and returns what comes first.
"""

from collections.abc import Set
from typing import TYPE_CHECKING

from adventure.core import operators
from adventure.core.formula import ALWAYS, Effect, Formula, constant, reading
from adventure.core.problems import Problem, Where, quoted
from adventure.core.sheet import FLAG, SPENT
from adventure.engine.addresses import Address, Frame, Frames, LuckSite, Part
from adventure.engine.nodes import (
    Assign,
    Attempt,
    Branch,
    Draw,
    End,
    Enter,
    Entry,
    Fail,
    Lot,
    Menu,
    Node,
    Question,
    Say,
)
from adventure.story.model import (
    EVER_LOST,
    FALLEN,
    Beat,
    Choice,
    Leg,
    Route,
    Scenario,
    Scene,
    Trial,
    once_key,
    once_per_key,
    visits_key,
)
from adventure.story.showing import introductions
from adventure.story.text import Marked, Text

if TYPE_CHECKING:
    from adventure.engine.program import Program

CALL_LIMIT = 16
FALL = (Effect(FALLEN, ALWAYS), Effect(EVER_LOST, ALWAYS))


class SceneCompiler:
    """Compiles a scene under one stack of open calls. `entry` is its first node."""

    def __init__(self, program: "Program", scene: Scene, frames: Frames) -> None:
        self.program = program
        self.scenario = program.scenario
        self.rules = program.scenario.rules
        self.scene = scene
        self.frames = frames
        self.returns: dict[Address, Node] = {}  # the places that a call can come back to
        self.addresses: dict[Node, Address] = {}
        self.before_menu = Address(scene.id, Part.MENU)
        self.menu: Menu | None = None
        self.entry = self.arrival()

    @staticmethod
    def fall_test(scenario: Scenario) -> Formula:
        """Whether the character is lost, and the `lost` route has yet to be taken for it."""
        return operators.all_of(scenario.rules.lost, operators.negation(reading(FALLEN, FLAG)))

    def arrival(self) -> Node:
        scene, beat = self.scene, self.scene.beat
        then: Node
        if scene.ending:
            then = self.introducing(scene.title, scene.where, End(scene))
        elif scene.choices:
            then = self.hub()
        elif scene.trial:
            then = self.attempt(scene.trial, None, self.goto(beat) if beat.goto else None)
        else:
            then = self.goto(beat)
        instead = self.returns.get(Address(scene.id, Part.GOTO)) if scene.trial else None
        first = assuming(beat, self.beat(beat, Address(scene.id, Part.CALL), then, instead=instead))
        if scene.title and not scene.ending:  # an ending's title comes after its text
            first = self.hook("after_title", Address(scene.id, Part.TITLE), first)
            first = Say(scene.title, self.introducing(scene.title, scene.where, first), heading=True)
        if (key := visits_key(scene.id)) in self.scenario.slots:
            first = Assign([Effect(key, operators.binary("+", reading(key), constant(1)))], scene.where, first)
        return first

    def hub(self) -> Node:
        """The scene's `interrupt`, and then its menu."""
        scene = self.scene
        stuck = f"no choice is available in {quoted(scene.id)}; add one that always is, or give the scene a `goto`"
        otherwise = self.goto(scene.beat) if scene.beat.goto else self.fail("dead-end", stuck, scene.where)
        menu = self.menu = Menu(scene, self.frames, otherwise)
        hub = self.mark(self.route(scene.interrupt, "", menu), self.before_menu)
        menu.entries += map(self.menu_entry, self.program.choices(scene))
        return hub

    def menu_entry(self, choice: Choice) -> Entry:
        onward = self.goto(choice.beat, choice.id) if choice.beat.goto else self.returns[self.before_menu]
        then = self.attempt(choice.trial, choice, onward) if choice.trial else onward
        address = Address(self.scene.id, Part.CALL, choice.id)
        first = self.beat(choice.beat, address, then, instead=onward if choice.trial else None)
        unspent, spend = [], []
        if choice.once:
            key = once_key(self.scene.id, choice.id)
            unspent.append(operators.negation(reading(key, FLAG)))
            spend.append(Effect(key, ALWAYS))
        if choice.once_per:
            test, effect = once_per(
                once_per_key(self.scene.id, choice.id), self.scenario.variables[choice.once_per].formula
            )
            unspent.append(test)
            spend.append(effect)
        tests = [*unspent, choice.test] if choice.test else unspent
        return Entry(
            choice,
            operators.all_of(*unspent) if unspent else ALWAYS,
            operators.all_of(*tests) if tests else ALWAYS,
            Assign(spend, choice.beat.where, first) if spend else first,
        )

    def attempt(self, trial: Trial, choice: Choice | None, onward: Node | None) -> Node:
        check, owner = trial.check, choice.id if choice else ""
        may_fall = not check.writes.isdisjoint(self.rules.lost.reads)
        starts: dict[str, Node] = {}
        for degree, beat in trial.outcomes.items():
            then = self.goto(beat, owner, degree) if beat.goto else onward
            assert then  # the reader refuses an outcome with nowhere to go
            engaged = not any(verb.name == "disengage" for verb in beat.verbs or ())
            foe = check.against if engaged else None
            address = Address(self.scene.id, Part.CALL, owner, degree)
            first = self.beat(beat, address, then, may_fall=may_fall, foe=foe, hook="after_check")
            starts[degree] = self.after_change(check.writes, trial.where, assuming(beat, first))
        playable = trial.outcomes if self.rules.plays_degrees else ("success", "failure")
        played = {degree: next(d for d in check.fallbacks(degree) if d in playable) for degree in check.degrees}
        outcomes = {degree: starts[written] for degree, written in played.items()}
        return Attempt(
            site=LuckSite(self.scene.id, owner),
            check=check,
            where=trial.where,
            outcomes=outcomes,
            played=played,
            scene=self.scene,
            choice=choice,
            trial=trial,
        )

    def beat(
        self,
        beat: Beat,
        address: Address,
        then: Node,
        *,
        instead: Node | None = None,
        may_fall: bool = False,
        foe: str | None = None,
        hook: str = "",
    ) -> Node:
        """A beat's parts in their order: text, set, do, a strike, the fall, a hook, ask, call.

        After a fall that returns, play goes to `instead` if there is one, which skips a check.
        """
        if beat.call:
            then = self.route(beat.call, address.choice, self.mark(then, address), calls=True)
        if beat.ask:
            then = self.introducing(beat.ask.prompt, beat.where, Question(beat.ask, then))
        then = self.hook(hook, address, then)
        if may_fall or foe or self.endangers(beat):
            resume = self.mark(instead or then, address._replace(after_fall=True))
            fallen = then if self.scene.ending else self.lost(resume, address, beat.where)
            then = Branch(self.program.fall, beat.where, Assign(FALL, beat.where, fallen, self.rules.falling), then)
        return self.effects(beat, address, self.strike(foe, address, beat.where, then) if foe else then)

    def hook(self, name: str, address: Address, then: Node) -> Node:
        """A hook's beat. Hooks are silent in the scenes that a hook calls, or they would call themselves for ever."""
        beat = self.scenario.hooks.get(name)
        inside_hook = any(frame.back.hook and not frame.back.after_fall for frame in self.frames)
        if not beat or self.scene.id in self.program.hooked or inside_hook:
            return then
        if beat.call:  # a place of its own to return to, so that its frame is shared with no other call
            then = Assign((), beat.where, then)
        return self.beat(beat, address._replace(hook=True), then)

    def effects(self, beat: Beat, address: Address, then: Node) -> Node:
        """A beat's text, `set` and `do`."""
        for verb in reversed(beat.verbs or ()):
            after = then
            if verb.name == "strike":
                then = self.strike(verb.given["strike"], address, verb.where, then)
            elif verb.name != "disengage" and (effects := self.rules.verb(verb.name, verb.given)):
                then = Assign(effects, verb.where, self.after_change({key for key, _ in effects}, verb.where, then))
            then = Branch(verb.test, verb.where, then, after) if verb.test else then
        for name, line in reversed(list(beat.sets.items())):
            if name in self.program.calendars:
                today = self.scenario.variables[name].formula
                then = Assign([forget_past(key, today) for key in self.program.calendars[name]], line.where, then)
            then = Assign(line.effects, line.where, then)
        return Say(beat.text, self.introducing(beat.text, beat.where, then)) if beat.text else then

    def introducing(self, text: Text, where: Where, then: Node) -> Node:
        """What a text makes known, as an assignment. It follows a `Say`, and comes before a node where play waits."""
        effects = introductions(text) if self.scenario.journal else []
        return Assign(effects, where, then) if effects else then

    def endangers(self, beat: Beat) -> bool:
        """Whether a beat can leave the character lost."""
        effects = [effect for line in beat.sets.values() for effect in line.effects]
        for verb in beat.verbs or ():
            if verb.name == "strike":
                return True
            if verb.name != "disengage":
                effects += self.rules.verb(verb.name, verb.given)
        return any(effect.key in self.rules.lost.reads for effect in effects)

    def after_change(self, keys: Set[str], where: Where, then: Node) -> Node:
        """Where the rules may have brought a lost character back, makes ready for another fall."""
        if not self.rules.can_return or keys.isdisjoint(self.rules.lost.reads):
            return then
        still = operators.all_of(reading(FALLEN, FLAG), self.rules.lost)
        return Assign([Effect(FALLEN, still)], where, then)

    def strike(self, foe: str, address: Address, where: Where, then: Node) -> Node:
        check, blows = self.rules.strike(foe), self.scenario.blows[foe]
        then = self.after_change(check.writes, where, then)
        outcomes = {blow: self.effects(blows[blow], address, then) if blow in blows else then for blow in check.degrees}
        return Attempt(
            site=LuckSite(self.scene.id, address.choice, "strike", foe),
            check=check,
            where=where,
            outcomes=outcomes,
            played={blow: blow for blow in outcomes},
            scene=self.scene,
            choice=None,
            trial=None,
        )

    def lost(self, resume: Node, address: Address, where: Where) -> Node:
        route = self.scene.lost or self.scenario.lost
        if not route:
            return self.fail(
                "no-lost-route", "the character is lost here with nowhere to go; add a `lost` route", where
            )
        return self.route(route, address.choice, self.nothing_drawn(route), resume=resume)

    def goto(self, beat: Beat, choice: str = "", degree: str = "") -> Node:
        assert beat.goto
        first = self.route(beat.goto, choice, self.nothing_drawn(beat.goto))
        return self.mark(first, Address(self.scene.id, Part.GOTO, choice, degree))

    def nothing_drawn(self, route: Route) -> Node:
        return self.fail("dead-end", "no storylet is eligible for this draw; add an `else`", route[-1].where)

    def route(
        self, route: Route, choice: str, otherwise: Node, *, calls: bool = False, resume: Node | None = None
    ) -> Node:
        """A route's legs, tried in order.

        With `calls`, each leg is a call that comes back to `otherwise`. A leg of `lost` comes back to `resume`.
        """
        back = resume or otherwise
        for leg in reversed(route):
            then: Node
            if leg.kind == "draw":
                lots = [
                    Lot(
                        scene,
                        operators.either(storylet.eligible, storylet.weight, constant(0)),
                        self.go(leg, scene.id, calls, back),
                    )
                    for scene, storylet in self.scenario.tagged[leg.to]
                ]
                then = Draw(LuckSite(self.scene.id, choice, "draw", leg.to), lots, leg.where, otherwise)
            else:
                then = self.go(leg, leg.to, calls, back)
            otherwise = Branch(leg.test, leg.where, then, otherwise) if leg.test else then
        return otherwise

    def go(self, leg: Leg, scene: str, calls: bool, back: Node) -> Node:
        if leg.kind == "stay":
            nowhere = "`stay` has no choices to return to here; name a scene"
            return self.returns.get(self.before_menu) or self.fail("dead-end", nowhere, leg.where)
        if leg.kind == "return":
            if self.frames:
                return self.program.resume(self.frames)
            return self.fail(
                "bad-call",
                "`return` is reached with no call open; come here by `call`, or by an `offer` with `as: call`",
                leg.where,
            )
        if not (calls or leg.call):
            return self.program.enter(scene, self.frames)
        for depth, frame in enumerate(self.frames):
            if leg.call and frame.lost:  # a second fall starts the same call again
                return self.program.enter(scene, self.frames[: depth + 1])
        frames = self.frames_back_to(back, leg.call)
        if len(frames) > CALL_LIMIT:
            return self.fail("bad-call", f"calls are nested more than {CALL_LIMIT} deep; use `goto`", leg.where)
        return self.program.enter(scene, frames)

    def frames_back_to(self, back: Node, lost: bool) -> Frames:
        # Calls that come back to the same place share a frame, and so share the called scenes' nodes.
        if isinstance(back, Enter):
            return (*back.frames, Frame(Address(back.scene.id, Part.ENTRY), lost))
        return (*self.frames, Frame(self.addresses[back], lost))

    def mark(self, node: Node, address: Address) -> Node:
        """Notes a node as the place that a call can come back to."""
        self.returns[address] = node
        self.addresses.setdefault(node, address)
        return node

    def fail(self, code: str, message: str, where: Where) -> Node:
        return Fail(Problem(code, message, where))


def assuming(beat: Beat, then: Node) -> Node:
    """The facts of a scene or an outcome, as a text with no words. Only the checker looks at them."""
    return Say((Marked((), beat.assume),), then) if beat.assume else then


def once_per(key: str, variable: Formula) -> tuple[Formula, Effect]:
    """Whether a choice is still open for the variable's present value, and the effect that spends it."""
    operands = reading(key, SPENT), operators.comparable(variable)
    return operators.negation(Formula("spent", operands, FLAG)), Effect(key, Formula("spend", operands, SPENT))


def forget_past(key: str, today: Formula) -> Effect:
    """The effect that drops from a `once_per` slot the values that a rising variable has left behind."""
    return Effect(key, Formula("since", (reading(key, SPENT), today), SPENT))
