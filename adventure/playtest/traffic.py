"""How often random play sees each scene and takes each route, for the map.

Two routes can lead to one scene, so entries alone cannot tell them apart. The story is therefore instrumented: each
route passes through an empty scene of its own, a counter, and the solver's visits to that scene are the route's.
"""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from adventure.core import operators
from adventure.core.formula import constant
from adventure.engine.program import Program
from adventure.playtest.study import Brief, Watcher, prepared, study_of, take_sample
from adventure.solve.budget import Budget
from adventure.solve.figures import CoverageKey
from adventure.story.beats import Beat, Choice, Leg, Route, StoryletMenu, Trial
from adventure.story.model import Scenario, Scene

PLAYS = 20_000
SECONDS = 30


class Departure(NamedTuple):
    """One way out of a scene.

    `kind` is `goto`, `call`, `interrupt`, `lost`, `fall` (the scenario's `lost` route) or `return`. `to` is a scene's
    id or, with `is_tag`, a tag of storylets. It is empty for a fall or a return.
    """

    kind: str
    to: str = ""
    is_tag: bool = False


class Traffic(NamedTuple):
    """By scene: the chance that a play enters it, and how its departures divide. One that is never left has none."""

    exact: bool
    seen: dict[str, float]
    shares: dict[str, dict[Departure, float]]


class Instrumenter:
    """Builds the story with counters. `tallies` gives, by scene, what to add up for each departure."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.program = Program(scenario)
        self.counters: dict[tuple[str, Departure, str, str, str | None], Scene] = {}
        self.tallies: dict[str, dict[Departure, list[CoverageKey]]] = defaultdict(lambda: defaultdict(list))

    def instrumented(self) -> Scenario:
        scenes = [self.scene(scene) for scene in self.scenario.scenes.values()]
        return replace(self.scenario, scenes={scene.id: scene for scene in (*scenes, *self.counters.values())}, lost=())

    def scene(self, scene: Scene) -> Scene:
        return replace(
            scene,
            beat=self.beat(scene, scene.beat),
            interrupt=self.route(scene, scene.interrupt, "interrupt"),
            lost=self.route(scene, scene.lost, "lost") or self.route(scene, self.scenario.lost, "fall"),
        )

    def choice(self, scene: Scene, choice: Choice | StoryletMenu) -> Choice | StoryletMenu:
        if isinstance(choice, Choice):
            return replace(choice, beat=self.beat(scene, choice.beat))
        departure = Departure("call" if choice.call else "goto", choice.tag, is_tag=True)
        tally = self.tallies[scene.id][departure]
        offered = [CoverageKey(scene.id, each.id) for each in self.program.offered(choice)]
        tally += [key for key in offered if key not in tally]  # two outcomes can hold the same `offer`
        return choice._replace(beat=self.beat(scene, choice.beat))

    def trial(self, scene: Scene, trial: Trial | None) -> Trial | None:
        if trial is None:
            return None
        return trial._replace(outcomes={degree: self.beat(scene, beat) for degree, beat in trial.outcomes.items()})

    def beat(self, scene: Scene, beat: Beat) -> Beat:
        call = beat.call and self.route(scene, beat.call, "call")
        goto = beat.goto and self.route(scene, beat.goto, "goto")
        choices = beat.choices and tuple(self.choice(scene, choice) for choice in beat.choices)
        then = beat.then and tuple(sequel._replace(beat=self.beat(scene, sequel.beat)) for sequel in beat.then)
        return replace(beat, call=call, goto=goto, choices=choices, trial=self.trial(scene, beat.trial), then=then)

    def route(self, scene: Scene, route: Route, kind: str) -> Route:
        return tuple(leg if leg.stays_in(scene.id) else self.leg(scene, leg, kind) for leg in route)

    def leg(self, scene: Scene, leg: Leg, kind: str) -> Leg:
        """A leg to the counter, taken just when this one would be."""
        test = leg.test
        if leg.kind == "draw":  # a draw with nothing eligible passes on to the next leg
            storylets = [storylet for _, storylet in self.scenario.tagged[leg.to]]
            weights = [operators.either(each.eligible, each.weight, constant(0)) for each in storylets]
            drawable = operators.any_of(*(operators.binary(">", weight, constant(0)) for weight in weights))
            test = operators.all_of(test, drawable) if test else drawable
        return leg._replace(kind="scene", to=self.counter(scene, leg, kind).id, test=test, menu=None)

    def counter(self, scene: Scene, leg: Leg, kind: str) -> Scene:
        """The empty scene that goes on to where the leg does."""
        if kind == "fall":
            departure = Departure("fall")
        elif leg.kind == "return":
            departure = Departure("return")
        else:
            departure = Departure(kind, leg.to, is_tag=leg.kind == "draw")
        key = scene.id, departure, leg.kind, leg.to, leg.menu
        if key not in self.counters:
            name = f"\0{len(self.counters)}"  # no writer's id holds a control character
            self.counters[key] = replace(
                scene,
                id=name,
                title=(),
                beat=Beat(leg.where, goto=(leg._replace(test=None, call=False),)),
                interrupt=(),
                lost=(),
                ending=None,
                storylet=None,
            )
            self.tallies[scene.id][departure].append(CoverageKey(name))
        return self.counters[key]


def scene_traffic(scenario: Scenario, watcher: Watcher | None = None) -> Traffic:
    """Raises `TooBig` if the scenario's calls nest in too many ways."""
    watcher = watcher or Watcher()
    instrumenter = Instrumenter(scenario)
    analysis = prepared(instrumenter.instrumented(), Brief(), watcher, Budget(SECONDS))
    study = study_of(analysis, watcher)
    exact = study.exact and study.figures.unsure.isdisjoint(map(CoverageKey, scenario.scenes))
    if study.exact and not exact:
        take_sample(study, analysis, PLAYS, watcher)
    shares = {}
    for scene, tallies in instrumenter.tallies.items():
        times = {departure: sum(study.figures.times.get(key, 0) for key in keys) for departure, keys in tallies.items()}
        if total := sum(times.values()):
            shares[scene] = {departure: float(count / total) for departure, count in times.items()}
    seen = {scene: float(study.seen(CoverageKey(scene))[0]) for scene in scenario.scenes}
    return Traffic(exact, seen, shares)
