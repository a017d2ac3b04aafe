"""The checker's findings, held against a walk through every whole state with the engine that plays the game."""

import random
from collections import deque

import pytest
import yaml
from random_stories import TESTS, random_story

from adventure.engine import stepping
from adventure.engine.events import Entered, Resolved, Told
from adventure.engine.nodes import End, Fail, Menu, Question
from adventure.engine.program import Program
from adventure.game.walkthrough import Walkthrough
from adventure.load.loader import load
from adventure.prove import check
from adventure.prove.inquiry import Inquiry
from adventure.story.model import Choice
from adventure.story.text import Pick
from adventure.tools.replay import replay

MOST_STATES = 1200
DEGREES = {"noncombat": ["good", "abysmal"], "spirit": ["triumph"], "core": ["boosted"], "continence": ["close"]}


def story(seed, folder):
    """With conditions in its words that play does not depend on, and some optional degrees."""
    path, r = random_story(seed, folder).path, random.Random(seed)
    written = yaml.safe_load(path.read_text())
    for scene in written["scenes"].values():
        for choice in scene.get("choices", ()):
            choice["text"] = [{"if": " and ".join(r.sample(TESTS, 2)), "text": "So.", "else": "Not so."}]
            if kind := choice.get("check"):
                kind = kind if isinstance(kind, str) else kind["type"]
                choice["outcomes"] |= dict.fromkeys(DEGREES.get(kind, ()), "Well.")
    path.write_text(yaml.safe_dump(written, sort_keys=False))
    return load(path)


class Walked:
    def __init__(self, scenario):
        self.program, self.seen, self.met, self.before = Program(scenario), set(), set(), {}
        start = self.note(*stepping.begin(self.program))
        self.choices, queue, done = {start: 0}, deque([start]), set()
        while queue:
            if (state := queue.popleft()) in done:
                continue
            if len(done) > MOST_STATES:
                pytest.skip("too many states for brute force")
            done.add(state)
            for outcome in self.ways(state):
                after, cost = self.note(*outcome), isinstance(state.node, Menu)
                self.before.setdefault(after, []).append(state)
                if self.choices[state] + cost < self.choices.get(after, 10**9):
                    self.choices[after] = self.choices[state] + cost
                    (queue.append if cost else queue.appendleft)(after)

    def ways(self, state):
        yield from (stepping.apply(self.program, state, move) for move in state.moves)
        if isinstance(state.node, Question):
            yield from (stepping.answer(self.program, state, words) for words in ("Kit", "Lee"))

    def note(self, state, events):
        for event in events:
            if isinstance(event, Entered):
                self.seen.add(event.scene.id)
            elif isinstance(event, Told):
                for pick in (passage for passage in event.text if isinstance(passage, Pick)):
                    self.met |= {("passage", case.where.line) for case in pick.cases}
                    self.seen.add(("passage", pick.chosen(event.sheet).where.line))
            elif isinstance(event, Resolved) and (trial := event.attempt.trial):
                lines = {d: b.where.line for d, b in trial.outcomes.items() if d not in ("success", "failure")}
                self.met |= {("degree", line) for line in lines.values()}
                self.seen |= {("degree", lines[d]) for d in trial.check.fallbacks(event.degree) if d in lines}
                self.met |= {("passage", words.where.line) for words in trial.check.prose}
        for option in getattr(state.step, "options", ()):
            self.seen |= {("passage", words.where.line) for words in option.reason or ()}
        if isinstance(state.node, Menu):
            self.seen |= {("choice", move.source.choice.beat.where.line) for move in state.moves}
        return state

    def unreached(self):
        missed = self.met - self.seen
        for scene in self.program.scenario.scenes.values():
            if scene.id not in self.seen:
                missed.add(("ending" if scene.ending else "scene", scene.where.line))
            else:
                missed |= {("choice", c.beat.where.line) for c in scene.choices if isinstance(c, Choice)} - self.seen
        return missed

    def faults(self):
        """Each with the fewest choices that lead to it."""
        found = {}
        for state, choices in self.choices.items():
            if isinstance(state.node, Fail) and state.node.problem.code != "endless":
                found[str(state.node.problem)] = min(choices, found.get(str(state.node.problem), choices))
        return found

    def can_go_on_for_ever(self):
        stops = [s for s in self.choices if isinstance(s.node, End | Fail)]
        if any(isinstance(s.node, Fail) and s.node.problem.code == "endless" for s in stops):
            return True
        stopping = set(stops)
        for state in stops:
            new = set(self.before.get(state, ())) - stopping
            stopping |= new
            stops += new
        return len(stopping) < len(self.choices)


@pytest.mark.parametrize("seed", range(10, 45))
def test_it_finds_just_what_brute_force_does(seed, tmp_path, monkeypatch):
    scenario = story(seed, tmp_path)
    walked = Walked(scenario)
    if seed % 2:  # so that the search has everything left to do
        monkeypatch.setattr(Inquiry, "sample", lambda self, simulator: None)
    verdict = check(scenario)
    assert verdict.proved
    warned = [problem for problem, _ in verdict.findings if problem.code.startswith("unreachable-")]
    assert {(p.code.removeprefix("unreachable-"), p.where.line) for p in warned} == walked.unreached()
    errors = [finding for finding in verdict.findings if finding.problem.severity == "error"]
    assert any(problem.code == "endless" for problem, _ in errors) == walked.can_go_on_for_ever()
    faults = walked.faults()
    assert {str(problem) for problem, _ in errors if problem.code != "endless"} == set(faults)
    for problem, trail in errors:
        result = replay(walked.program, Walkthrough("", 0, {}, trail.steps))
        assert not result.obstacle
        if problem.code != "endless":
            assert (str(result.fault), result.changes) == (str(problem), [])
            choices = sum(step.kind == "choose" for step in trail.steps)
            assert trail.shortest and choices == faults[str(problem)]
