"""Compiles one scene. This is the only place that knows the order in which a story's parts act.

Nodes are built backwards: each method is given what comes next, and returns what comes first.
"""

from typing import TYPE_CHECKING

from adventure.core import operators
from adventure.core.formula import ALWAYS, Effect, Formula, constant, reading
from adventure.core.problems import Problem, Where, quoted
from adventure.core.sheet import FLAG, SPENT
from adventure.engine.nodes import (
    ENTRY,
    MENU,
    Assign,
    Attempt,
    Branch,
    Draw,
    End,
    Enter,
    Entry,
    Fail,
    Frame,
    Frames,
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

if TYPE_CHECKING:
    from adventure.engine.program import Program

CALL_LIMIT = 16
HOOK = "/hook"  # ends the step of a frame that a hook opened
FALL = (Effect(FALLEN, ALWAYS), Effect(EVER_LOST, ALWAYS))

Site = tuple[str, str]  # a choice's id (empty for the scene's own beat) and a step within it


class SceneCompiler:
    """A scene under one stack of open calls."""

    def __init__(self, program: "Program", scene: Scene, frames: Frames) -> None:
        self.program = program
        self.scenario = program.scenario
        self.rules = program.scenario.rules
        self.scene = scene
        self.frames = frames
        self.returns: dict[Site, Node] = {}  # the places that a call can come back to
        self.sites: dict[Node, Site] = {}
        self.menu: Menu | None = None
        self.entry = self.arrival()

    @staticmethod
    def fall_test(scenario: Scenario) -> Formula:
        return operators.all_of(scenario.rules.lost, operators.negation(reading(FALLEN, FLAG)))

    def arrival(self) -> Node:
        scene, beat = self.scene, self.scene.beat
        then: Node
        if scene.ending:
            then = End(scene)
        elif scene.choices:
            then = self.hub()
        elif scene.trial:
            then = self.attempt(scene.trial, None, self.goto(beat, "", "goto") if beat.goto else None)
        else:
            then = self.goto(beat, "", "goto")
        instead = self.returns.get(("", "goto")) if scene.trial else None
        first = self.beat(beat, ("", "call"), then, instead)
        if scene.title and not scene.ending:  # an ending's title comes after its text
            first = Say(scene.title, self.hook("after_title", ("", "title"), first), heading=True)
        if (key := visits_key(scene.id)) in self.scenario.slots:
            first = Assign([Effect(key, operators.binary("+", reading(key), constant(1)))], scene.where, first)
        return first

    def hub(self) -> Node:
        scene = self.scene
        stuck = f"no choice is available in {quoted(scene.id)}; add one that always is, or give the scene a `goto`"
        otherwise = self.goto(scene.beat, "", "goto") if scene.beat.goto else self.fail("dead-end", stuck, scene.where)
        menu = self.menu = Menu(scene, self.frames, otherwise)
        hub = self.mark(self.route(scene.interrupt, ("", "interrupt"), menu), ("", MENU))
        menu.entries += map(self.offer, self.program.choices(scene))
        return hub

    def offer(self, choice: Choice) -> Entry:
        onward = self.goto(choice.beat, choice.id, "goto") if choice.beat.goto else self.returns["", MENU]
        then = self.attempt(choice.trial, choice, onward) if choice.trial else onward
        first = self.beat(choice.beat, (choice.id, "call"), then, onward if choice.trial else None)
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
            then = self.goto(beat, owner, f"{degree}/goto") if beat.goto else onward
            assert then  # the reader refuses an outcome with nowhere to go
            engaged = not any(verb.name == "disengage" for verb in beat.verbs or ())
            foe = check.against if engaged else None
            starts[degree] = self.beat(beat, (owner, f"{degree}/call"), then, None, may_fall, foe, "after_check")
            if may_fall and self.rules.can_return:
                still = operators.all_of(reading(FALLEN, FLAG), self.rules.lost)
                starts[degree] = Assign([Effect(FALLEN, still)], trial.where, starts[degree])
        playable = trial.outcomes if self.rules.plays_degrees else ("success", "failure")
        played = {degree: next(d for d in check.fallbacks(degree) if d in playable) for degree in check.degrees}
        outcomes = {degree: starts[written] for degree, written in played.items()}
        return Attempt(
            f"{self.scene.id}/{owner}", owner, check, trial.where, outcomes, played, self.scene, choice, trial
        )

    def beat(
        self,
        beat: Beat,
        site: Site,
        then: Node,
        instead: Node | None,
        may_fall: bool = False,
        foe: str | None = None,
        hook: str = "",
    ) -> Node:
        """Text, set, do, strike, the fall, a hook, ask, call. After a fall that returns, `instead` skips a check."""
        if beat.call:
            then = self.route(beat.call, site, self.mark(then, site), calls=True)
        if beat.ask:
            then = Question(beat.ask, then)
        then = self.hook(hook, site, then)
        if may_fall or foe or self.endangers(beat):
            resume = self.mark(instead or then, (site[0], f"{site[1]}/lost"))
            fallen = then if self.scene.ending else self.lost(resume, site, beat.where)
            then = Branch(self.program.fall, beat.where, Assign(FALL, beat.where, fallen, self.rules.falling), then)
        return self.deeds(beat, site, self.strike(foe, site, beat.where, then) if foe else then)

    def hook(self, name: str, site: Site, then: Node) -> Node:
        """Hooks are silent in the scenes that a hook calls, or they would call themselves for ever."""
        beat = self.scenario.hooks.get(name)
        if not beat or self.scene.id in self.program.hooked or any(frame.step.endswith(HOOK) for frame in self.frames):
            return then
        if beat.call:  # a place of its own to return to, so that its frame is shared with no other call
            then = Assign((), beat.where, then)
        return self.beat(beat, (site[0], site[1] + HOOK), then, None)

    def deeds(self, beat: Beat, site: Site, then: Node) -> Node:
        for verb in reversed(beat.verbs or ()):
            after = then
            if verb.name == "strike":
                then = self.strike(verb.given["strike"], site, verb.where, then)
            elif verb.name != "disengage" and (effects := self.rules.verb(verb.name, verb.given)):
                then = Assign(effects, verb.where, then)
            then = Branch(verb.test, verb.where, then, after) if verb.test else then
        for name, line in reversed(list(beat.sets.items())):
            if name in self.program.calendars:
                today = self.scenario.variables[name].formula
                then = Assign([forget_past(key, today) for key in self.program.calendars[name]], line.where, then)
            then = Assign(line.effects, line.where, then)
        return Say(beat.text, then) if beat.text else then

    def endangers(self, beat: Beat) -> bool:
        effects = [effect for line in beat.sets.values() for effect in line.effects]
        for verb in beat.verbs or ():
            if verb.name == "strike":
                return True
            effects += [] if verb.name == "disengage" else self.rules.verb(verb.name, verb.given)
        return any(effect.key in self.rules.lost.reads for effect in effects)

    def strike(self, foe: str, site: Site, where: Where, then: Node) -> Node:
        check, blows = self.rules.strike(foe), self.scenario.blows[foe]
        outcomes = {blow: self.deeds(blows[blow], site, then) if blow in blows else then for blow in check.degrees}
        name = f"{self.scene.id}/{site[0]}/strike:{foe}"
        return Attempt(name, site[0], check, where, outcomes, {blow: blow for blow in outcomes}, self.scene, None, None)

    def lost(self, resume: Node, site: Site, where: Where) -> Node:
        route = self.scene.lost or self.scenario.lost
        if not route:
            return self.fail(
                "no-lost-route", "the character is lost here with nowhere to go; add a `lost` route", where
            )
        return self.route(route, (site[0], "lost"), self.nothing_drawn(route), resume=resume)

    def goto(self, beat: Beat, owner: str, step: str) -> Node:
        assert beat.goto
        return self.mark(self.route(beat.goto, (owner, step), self.nothing_drawn(beat.goto)), (owner, step))

    def nothing_drawn(self, route: Route) -> Node:
        return self.fail("dead-end", "no storylet is eligible for this draw; add an `else`", route[-1].where)

    def route(self, route: Route, site: Site, otherwise: Node, calls: bool = False, resume: Node | None = None) -> Node:
        """With `calls`, each leg is a call that comes back to `otherwise`. A leg of `lost` comes back to `resume`."""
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
                then = Draw(f"{self.scene.id}/{site[0]}/draw:{leg.to}", lots, leg.where, otherwise)
            else:
                then = self.go(leg, leg.to, calls, back)
            otherwise = Branch(leg.test, leg.where, then, otherwise) if leg.test else then
        return otherwise

    def go(self, leg: Leg, scene: str, calls: bool, back: Node) -> Node:
        if leg.kind == "stay":
            nowhere = "`stay` has no choices to return to here; name a scene"
            return self.returns.get(("", MENU)) or self.fail("dead-end", nowhere, leg.where)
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
            return (*back.frames, Frame(back.scene.id, ENTRY, "", lost))
        choice, step = self.sites[back]
        return (*self.frames, Frame(self.scene.id, step, choice, lost))

    def mark(self, node: Node, site: Site) -> Node:
        self.returns[site] = node
        self.sites.setdefault(node, site)
        return node

    def fail(self, code: str, message: str, where: Where) -> Node:
        return Fail(Problem(code, message, where))


def once_per(key: str, variable: Formula) -> tuple[Formula, Effect]:
    """Whether a choice is still open for the variable's present value, and the effect that spends it."""
    operands = reading(key, SPENT), variable
    return operators.negation(Formula("spent", operands, FLAG)), Effect(key, Formula("spend", operands, SPENT))


def forget_past(key: str, today: Formula) -> Effect:
    return Effect(key, Formula("since", (reading(key, SPENT), today), SPENT))
