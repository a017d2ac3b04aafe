"""A scenario's graph of steps, built a scene at a time as it is needed."""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property, partial

from adventure.core import operators
from adventure.core.formula import Formula
from adventure.core.reaching import reached
from adventure.engine.addresses import Frames, Part
from adventure.engine.compiler import SceneCompiler
from adventure.engine.nodes import Enter, Node
from adventure.story.beats import Beat, Choice, Leg, StoryletMenu
from adventure.story.model import Scenario, Scene, Storylet
from adventure.story.slots import once_per_key

SCENE_STEPS = 3  # what even an empty scene costs to compile


class Program:
    """A scenario compiled to nodes. Each scene is compiled when play first needs it."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.entrances: dict[tuple[str, Frames, str | None], Enter] = {}
        self.compilers: dict[tuple[str, Frames], SceneCompiler] = {}
        self.compiled: set[str] = set()
        self.repeated = 0  # about how many steps have been compiled again, for another stack of calls
        self.offers: dict[Beat, list[Choice]] = {}  # by the beat of the `offer`
        self.hooked = {scene for beat in scenario.hooks.values() for scene in scenario.destinations(beat.call)}
        self.fall = SceneCompiler.fall_test(scenario)

    @property
    def start(self) -> Enter:
        return self.enter(self.scenario.start, ())

    def enter(self, scene: str, frames: Frames, menu: str | None = None) -> Enter:
        """The way into a scene, or with a `menu` straight to those choices, as in a `Leg`."""
        if frames and scene not in self.returning:
            frames = ()  # these calls have been left for good
        key = scene, frames, menu
        if key not in self.entrances:
            build = partial(self.first_node, scene, frames, menu)
            self.entrances[key] = Enter(self.scenario.scenes[scene], frames, build, resumes=menu is not None)
        return self.entrances[key]

    def first_node(self, scene: str, frames: Frames, menu: str | None) -> Node:
        compiler = self.compiler(scene, frames)
        return compiler.entry if menu is None else compiler.menu_under(menu)

    def compiler(self, scene: str, frames: Frames) -> SceneCompiler:
        if (scene, frames) not in self.compilers:
            if scene in self.compiled:
                self.repeated += self.steps_in(self.scenario.scenes[scene])
            self.compiled.add(scene)
            self.compilers[scene, frames] = SceneCompiler(self, self.scenario.scenes[scene], frames)
        return self.compilers[scene, frames]

    def steps_in(self, scene: Scene) -> int:
        """About how many nodes a scene compiles to."""
        beats = list(scene.beats())
        ways = (way for beat in beats for route in (beat.goto, beat.call) for way in self.scenario.destinations(route))
        lines = sum(len(beat.sets) + len(beat.verbs or ()) for beat in beats)
        return SCENE_STEPS + max(len(beats), len(self.choices(scene))) + lines + sum(1 for _ in ways)

    def resume(self, frames: Frames) -> Node:
        """Where the innermost call returns to. Raises `KeyError` if the scenario has no such place."""
        *outer, frame = frames
        if frame.back.part is Part.ENTRY:
            return self.enter(frame.back.scene, tuple(outer))
        return self.compiler(frame.back.scene, tuple(outer)).returns[frame.back]

    def choices(self, scene: Scene) -> list[Choice]:
        """All of a scene's choices, nested or not, with each `offer` spelled out as one for every storylet."""
        spelled_out = ([item] if isinstance(item, Choice) else self.offered(item) for item in scene.every_choice())
        return [choice for choices in spelled_out for choice in choices]

    def offered(self, offer: StoryletMenu) -> list[Choice]:
        """A choice for each storylet that an `offer` can find."""
        if offer.beat not in self.offers:
            self.offers[offer.beat] = [storylet_choice(offer, *tagged) for tagged in self.scenario.tagged[offer.tag]]
        return self.offers[offer.beat]

    @cached_property
    def returning(self) -> set[str]:
        """The scenes from which a `goto: return` can still be reached."""
        leads_here = defaultdict(list)
        found = set()
        for scene in self.scenario.scenes.values():
            legs = [link.leg for link in self.scenario.links(scene) if not link.is_call]
            if any(leg.kind == "return" for leg in legs):
                found.add(scene.id)
            for destination in self.scenario.destinations(legs):
                leads_here[destination].append(scene.id)
        return reached(found, leads_here.__getitem__)

    @cached_property
    def calendars(self) -> dict[str, list[str]]:
        """For each variable that only ever rises, the `once_per` slots whose past values can never come up again."""
        scenario, calendars = self.scenario, defaultdict(list)
        for scene in scenario.scenes.values():
            for choice in scene.every_choice():
                if isinstance(choice, Choice) and choice.once_per and scenario.variables[choice.once_per].slots:
                    calendars[choice.once_per].append(once_per_key(scene.id, choice.id))
        if not calendars:
            return {}
        beats = [beat for scene in scenario.scenes.values() for beat in scene.beats()]
        for beat in [*beats, *scenario.shared_beats()]:
            for name, line in beat.sets.items():
                if name in calendars and not rises(line.written, scenario.variables[name].formula):
                    del calendars[name]
        return dict(calendars)


def storylet_choice(offer: StoryletMenu, scene: Scene, storylet: Storylet) -> Choice:
    route = (Leg("scene", scene.id, None, offer.beat.where),)
    return Choice(
        id=f"{offer.id}:{scene.id}",
        label=storylet.label,
        written=storylet.written,
        beat=replace(offer.beat, call=route) if offer.call else replace(offer.beat, goto=route),
        test=operators.all_of(*filter(None, [offer.test, storylet.eligible])),
        was=tuple(f"{offer.id}:{name}" for name in scene.was),
    )


def rises(formula: Formula, variable: Formula) -> bool:
    """Whether a formula is the variable plus constants that are not negative."""
    if formula.op != "+" or variable not in formula.args:
        return False
    steps = list(formula.args)
    steps.remove(variable)
    return all(step.op == "const" and step.args[0] >= 0 for step in steps)
