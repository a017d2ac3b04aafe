"""Compiles one scene. This is the only place that knows the order in which a story's parts act.

Nodes are built backwards: each method is given what comes next, and returns what comes first.
"""

from collections.abc import Set
from typing import NamedTuple, Protocol

from adventure.core import operators
from adventure.core.formula import ALWAYS, Effect, Formula, constant, reading
from adventure.core.problems import Problem, Where, quoted
from adventure.core.sheet import FLAG, SPENT
from adventure.engine.addresses import Address, Frame, Frames, LuckSite, Part
from adventure.engine.nodes import (
    Aside,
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
from adventure.story.beats import Beat, Choice, DiceRoll, Leg, Route, Sequel, StoryletMenu, Trial
from adventure.story.model import Scenario, Scene
from adventure.story.showing import introductions
from adventure.story.slots import EVER_LOST, FALLEN, once_key, once_per_key, visits_key
from adventure.story.text import Marked, Text

CALL_LIMIT = 16
FALL = (Effect(FALLEN, ALWAYS), Effect(EVER_LOST, ALWAYS))


class Linker(Protocol):
    """What a scene's compiler needs of the program as a whole."""

    scenario: Scenario
    fall: Formula
    hooked: set[str]

    @property
    def calendars(self) -> dict[str, list[str]]: ...
    def enter(self, scene: str, frames: Frames, menu: str | None = None) -> Enter: ...
    def resume(self, frames: Frames) -> Node: ...
    def offered(self, offer: StoryletMenu) -> list[Choice]: ...


class BeatContext(NamedTuple):
    """Where a beat stands in its scene. `owner` and `degrees` are as in an address, and `stay` is where that leads."""

    owner: str = ""
    degrees: str = ""
    stay: Node | None = None


class SceneCompiler:
    """Compiles a scene under one stack of open calls. `entry` is its first node, and `menus` are its menus."""

    def __init__(self, program: Linker, scene: Scene, frames: Frames) -> None:
        self.program = program
        self.scenario = program.scenario
        self.rules = program.scenario.rules
        self.scene = scene
        self.frames = frames
        self.returns: dict[Address, Node] = {}  # the places that a call can come back to
        self.addresses: dict[Node, Address] = {}
        self.menus: list[Menu] = []
        self.entry = self.arrival()

    @staticmethod
    def fall_test(scenario: Scenario) -> Formula:
        """Whether the character is lost, and the `lost` route has yet to be taken for it."""
        return operators.all_of(scenario.rules.lost, operators.negation(reading(FALLEN, FLAG)))

    def arrival(self) -> Node:
        scene, beat = self.scene, self.scene.beat
        if scene.ending:
            end = self.introducing(scene.title, scene.where, End(scene))
            first = self.beat(beat, Address(scene.id, Part.CALL), end)
        else:
            first = self.whole_beat(beat, BeatContext(), onward=None)
        first = assuming(beat, first)
        if scene.title and not scene.ending:  # an ending's title comes after its text
            first = self.hook("after_title", Address(scene.id, Part.TITLE), first)
            first = Say(scene.title, self.introducing(scene.title, scene.where, first), heading=True)
        if (key := visits_key(scene.id)) in self.scenario.slots:
            first = Assign([Effect(key, operators.binary("+", reading(key), constant(1)))], scene.where, first)
        return first

    def address(self, part: Part, at: BeatContext) -> Address:
        return Address(self.scene.id, part, at.owner, at.degrees)

    def whole_beat(self, beat: Beat, at: BeatContext, onward: Node | None, choice: Choice | None = None) -> Node:
        """A scene's, a choice's or a sequel's beat with all that it holds. With no route, it leads `onward`."""
        address = self.address(Part.CALL, at)
        if not beat.trial:
            return self.beat(beat, address, self.rest(beat, at, onward))
        after = self.after(beat, at, onward)
        return self.beat(beat, address, self.attempt(beat.trial, choice, at, after), instead=after)

    def rest(self, beat: Beat, at: BeatContext, onward: Node | None) -> Node:
        """What follows the `call` of a beat that has no check: its choices, its `then` and its route."""
        after = self.after(beat, at, onward)
        if beat.choices:
            return self.menu(beat, at, after)
        return after or self.loose_end(beat.where)

    def after(self, beat: Beat, at: BeatContext, onward: Node | None) -> Node | None:
        """Where a beat's choices or outcomes come together: its `then`, and then its route."""
        if beat.goto:
            first = self.route(beat.goto, at.owner, self.nothing_drawn(beat.goto), stay=at.stay)
            onward = self.mark(first, self.address(Part.GOTO, at))
        if not beat.then:
            return onward
        for sequel in reversed(beat.then):
            onward = self.sequel(sequel, at._replace(owner=sequel.id), onward)
        assert onward
        return self.mark(onward, self.address(Part.THEN, at))

    def sequel(self, sequel: Sequel, at: BeatContext, onward: Node | None) -> Node:
        where = sequel.beat.where
        first = Say((), assuming(sequel.beat, self.whole_beat(sequel.beat, at, onward)), opens=where)
        return Branch(sequel.test, where, first, onward or self.loose_end(where)) if sequel.test else first

    def loose_end(self, where: Where) -> Node:
        return self.fail("dead-end", "nothing follows this; give the scene a `goto`", where)

    def menu(self, beat: Beat, at: BeatContext, after: Node | None) -> Node:
        """A beat's choices. The scene's own follow its `interrupt`, and come round again if it has no `then`."""
        scene, is_own = self.scene, beat is self.scene.beat
        stuck = f"no choice is available in {quoted(scene.id)}; add one that always is, or give the scene a `goto`"
        otherwise = after or self.fail("dead-end", stuck, beat.where)
        menu = Menu(scene, self.frames, self.address(Part.MENU, at), otherwise)
        self.menus.append(menu)
        first = self.mark(self.route(scene.interrupt, "", menu) if is_own else menu, menu.address)
        onward = first if is_own and not beat.then else after
        for item in beat.choices or ():
            for choice in [item] if isinstance(item, Choice) else self.program.offered(item):
                menu.entries.append(self.menu_entry(choice, BeatContext(choice.id, at.degrees, stay=first), onward))
        return first

    def menu_entry(self, choice: Choice, at: BeatContext, onward: Node | None) -> Entry:
        first = self.whole_beat(choice.beat, at, onward, choice)
        unspent, spend = [], []
        key = once_key(self.scene.id, choice.id)
        if key in self.scenario.slots:  # it is `once`, or `chosen` asks about it
            spend.append(Effect(key, ALWAYS))
        if choice.once:
            unspent.append(operators.negation(reading(key, FLAG)))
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

    def attempt(self, trial: Trial, choice: Choice | None, at: BeatContext, onward: Node | None) -> Node:
        check, owner = trial.check, at.owner
        may_fall = not check.writes.isdisjoint(self.rules.lost.reads)
        starts: dict[str, Node] = {}
        for degree, beat in trial.outcomes.items():
            inside = at._replace(degrees=f"{at.degrees} {degree}".lstrip())
            then = self.rest(beat, inside, onward)
            engaged = not any(verb.name == "disengage" for verb in beat.verbs or ())
            foe = check.against if engaged else None
            address = self.address(Part.CALL, inside)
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
        if foe:
            then = self.strike(foe, address, beat.where, then)
        if beat.turning_point:
            then = Say(beat.turning_point, then, aside=Aside.TURNING_POINT)
        return foretelling(beat, self.effects(beat, address, then))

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
            cleared = [Effect(roll.key, constant(0)) for roll in line.rolls]
            then = Assign([*line.effects, *cleared], line.where, then)
            for roll in reversed(line.rolls):
                then = self.throw(roll, address.choice, line.where, then)
        return Say(beat.text, self.introducing(beat.text, beat.where, then)) if beat.text else then

    def throw(self, roll: DiceRoll, owner: str, where: Where, then: Node) -> Node:
        """A draw among the totals of whichever dice the roll comes to."""
        site = LuckSite(self.scene.id, owner, "roll", "dice")
        first = then
        for test, totals, fault in reversed(roll.cases):
            lots = [
                Lot(str(total), where, constant(weight), Assign([Effect(roll.key, constant(total))], where, then))
                for total, weight in totals.items()
            ]
            thrown = Fail(fault) if fault else Draw(site, lots, where, otherwise=lots[0].then)
            first = Branch(test, where, thrown, thrown if first is then else first) if test else thrown
        return first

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

    def nothing_drawn(self, route: Route) -> Node:
        return self.fail("dead-end", "no storylet is eligible for this draw; add an `else`", route[-1].where)

    def route(
        self,
        route: Route,
        choice: str,
        otherwise: Node,
        *,
        calls: bool = False,
        resume: Node | None = None,
        stay: Node | None = None,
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
                        scene.id,
                        scene.where,
                        operators.either(storylet.eligible, storylet.weight, constant(0)),
                        self.go(leg, scene.id, calls, back),
                    )
                    for scene, storylet in self.scenario.tagged[leg.to]
                ]
                then = Draw(LuckSite(self.scene.id, choice, "draw", leg.to), lots, leg.where, otherwise)
            elif leg.kind == "stay":
                then = stay or self.own_menu(leg.where)
            else:
                then = self.go(leg, leg.to, calls, back)
            otherwise = Branch(leg.test, leg.where, then, otherwise) if leg.test else then
        return otherwise

    def own_menu(self, where: Where) -> Node:
        """Where `stay` leads from outside any choice."""
        if not self.scene.choices or self.scene.ending:
            return self.fail("dead-end", "`stay` has no choices to return to here; name a scene", where)
        return self.program.enter(self.scene.id, self.frames, menu="")

    def go(self, leg: Leg, scene: str, calls: bool, back: Node) -> Node:
        if leg.kind == "return":
            if self.frames:
                return self.program.resume(self.frames)
            return self.fail(
                "bad-call",
                "`return` is reached with no call open; come here by `call`, or by an `offer` with `as: call`",
                leg.where,
            )
        if not (calls or leg.call):
            return self.program.enter(scene, self.frames, leg.menu)
        for depth, frame in enumerate(self.frames):
            if leg.call and frame.lost:  # a second fall starts the same call again
                return self.program.enter(scene, self.frames[: depth + 1], leg.menu)
        frames = self.frames_back_to(back, leg.call)
        if len(frames) > CALL_LIMIT:
            return self.fail("bad-call", f"calls are nested more than {CALL_LIMIT} deep; use `goto`", leg.where)
        return self.program.enter(scene, frames, leg.menu)

    def frames_back_to(self, back: Node, lost: bool) -> Frames:
        # Calls that come back to the same place share a frame, and so share the called scenes' nodes.
        if isinstance(back, Enter) and not back.resumes:
            return (*back.frames, Frame(Address(back.scene.id, Part.ENTRY), lost))
        return (*self.frames, Frame(self.addresses[back], lost))

    def menu_under(self, owner: str) -> Node:
        """Where a `menu` leg leads."""
        return self.returns[next(menu.address for menu in self.menus if menu.address.choice == owner)]

    def mark(self, node: Node, address: Address) -> Node:
        """Notes a node as the place that a call can come back to."""
        self.returns[address] = node
        self.addresses.setdefault(node, address)
        return node

    def fail(self, code: str, message: str, where: Where) -> Node:
        return Fail(Problem(code, message, where))


def assuming(beat: Beat, then: Node) -> Node:
    """The facts of a scene, an outcome or a sequel, as a text with no words. Only the checker looks at them."""
    return Say((Marked((), beat.assume),), then) if beat.assume else then


def foretelling(beat: Beat, then: Node) -> Node:
    """What a beat lets a menu say of it beforehand: its `stakes`, and then nothing more if it is a `surprise`."""
    if beat.surprise:
        then = Say((), then, aside=Aside.SURPRISE)
    return Say(beat.stakes, then, aside=Aside.STAKES) if beat.stakes else then


def once_per(key: str, variable: Formula) -> tuple[Formula, Effect]:
    """Whether a choice is still open for the variable's present value, and the effect that spends it."""
    operands = reading(key, SPENT), operators.comparable(variable)
    return operators.negation(Formula("spent", operands, FLAG)), Effect(key, Formula("spend", operands, SPENT))


def forget_past(key: str, today: Formula) -> Effect:
    """The effect that drops from a `once_per` slot the values that a rising variable has left behind."""
    return Effect(key, Formula("since", (reading(key, SPENT), today), SPENT))
