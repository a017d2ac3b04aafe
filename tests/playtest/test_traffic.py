"""The shares on `map --odds`, against a walk of every whole state in which each leg leaves a mark."""

from collections import Counter, defaultdict

import numpy as np
import pytest
from brute_force import habit
from random_stories import random_story
from scipy.sparse import csc_array, identity
from scipy.sparse.linalg import spsolve

from adventure.engine import stepping
from adventure.engine.compiler import SceneCompiler
from adventure.engine.events import Told
from adventure.engine.nodes import Say
from adventure.engine.program import Program
from adventure.playtest.traffic import Departure, scene_traffic
from adventure.story.beats import StoryletMenu

MOST_STATES = 600


def departure_by(leg, scene, scenario, calls):
    def among(route):
        return any(leg is each for each in route or ())

    if leg.kind == "stay" or any(among(beat.call) for beat in scenario.hooks.values()):
        return None
    if not scene.lost and among(scenario.lost):
        return Departure("fall")
    if leg.kind == "return":
        return Departure("return")
    kind = "call" if calls else "interrupt" if among(scene.interrupt) else "lost" if among(scene.lost) else "goto"
    for offer in scene.choices:
        if isinstance(offer, StoryletMenu) and leg.where is offer.beat.where and not among(offer.beat.goto):
            return Departure(kind, offer.tag, True)
    return Departure(kind, leg.to, leg.kind == "draw")


def true_shares(scenario, monkeypatch):
    """None if the story is too big, or has a loop that is never left."""
    go = SceneCompiler.go

    def marked(self, leg, scene, calls, back):
        departure = departure_by(leg, self.scene, scenario, calls)
        node = go(self, leg, scene, calls, back)
        return Say([self.scene.id, departure], node) if departure else node

    def marks(events):
        return [tuple(event.text) for event in events if isinstance(event, Told) and isinstance(event.text, list)]

    with monkeypatch.context() as patch:
        patch.setattr(SceneCompiler, "go", marked)
        program = Program(scenario)
        start, opening = stepping.begin(program)
        states, numbers, edges = [start], {start: 0}, []
        for number, state in enumerate(states):
            if len(states) > MOST_STATES:
                return None
            total = sum(habit(state, move) for move in state.moves)
            for move in (move for move in state.moves if habit(state, move)):
                after, events = stepping.apply(program, state, move)
                if numbers.setdefault(after, len(states)) == len(states):
                    states.append(after)
                edges.append((number, numbers[after], habit(state, move) / total, marks(events)))
    if not edges or any(getattr(getattr(state.node, "problem", None), "code", "") == "endless" for state in states):
        return None
    source, target, chance, _ = zip(*edges, strict=True)
    step = csc_array((chance, (target, source)), shape=(len(states),) * 2)
    visits = spsolve(identity(len(states), format="csc") - step * (1 - 1e-13), np.eye(1, len(states))[0])
    if visits.max() > 1e5:
        return None
    times = Counter(marks(opening))
    for number, _, chance, taken in edges:
        for mark in taken:
            times[mark] += visits[number] * chance
    by_scene = defaultdict(dict)
    for (scene, departure), count in times.items():
        by_scene[scene][departure] = count
    return {
        (scene, departure): count / sum(counts.values())
        for scene, counts in by_scene.items()
        for departure, count in counts.items()
    }


def test_shares_match_brute_force(tmp_path, monkeypatch):
    kinds = Counter()
    for seed in range(45):
        scenario = random_story(seed, tmp_path)
        if (expected := true_shares(scenario, monkeypatch)) is None:
            continue
        shares = scene_traffic(scenario).shares
        found = {(scene, departure): share for scene in shares for departure, share in shares[scene].items() if share}
        assert found == pytest.approx(expected, abs=1e-6), seed
        kinds.update("tag" if departure.is_tag else departure.kind for _, departure in found)
    assert {"goto", "call", "return", "fall", "tag"} <= kinds.keys()
