"""The prover's answers, held against a walk through every whole state with the engine that plays the game."""

import random
import re
from collections import deque

import pytest
import stated
import yaml
from brute_force import BruteForce, TooMany
from random_stories import (
    ANSWERS,
    TESTS,
    asking_a_number,
    conversation,
    dice,
    facts,
    hooks,
    introductions,
    offers,
    plain,
    random_story,
    stated_story,
    visits,
    wide_story,
)

from adventure.core.formula import ALWAYS
from adventure.engine import stepping
from adventure.engine.events import Entered, Resolved, Told
from adventure.engine.nodes import End, Fail, Menu, Question
from adventure.engine.program import Program
from adventure.game.walkthrough import Walkthrough
from adventure.load.loader import load
from adventure.prove import check
from adventure.prove.allowance import Allowance
from adventure.prove.entering import Entering
from adventure.prove.inquiry import Inquiry
from adventure.prove.meetings import Meetings
from adventure.story.beats import Choice
from adventure.story.text import Pick
from adventure.tools.replay import replay

MOST_STATES = 1200
DEGREES = {"noncombat": ["good", "abysmal"], "spirit": ["triumph"], "core": ["boosted"], "continence": ["close"]}


def seeds(quick, all_told):
    more = (pytest.param(seed, marks=pytest.mark.exhaustive) for seed in range(quick, all_told))
    return pytest.mark.parametrize("seed", [*range(quick), *more])


@pytest.fixture(autouse=True)
def sampling(seed, monkeypatch):
    """Every other story gets no sampled plays, so that the search has everything left to do."""
    monkeypatch.setattr(stepping, "SCENE_RUN_LIMIT", 300)  # or the walk reads an endless loop's text 10,000 times
    if seed % 2:
        monkeypatch.setattr(Inquiry, "sample", lambda self, simulator, rounds: None)


def fewest_choices(walk):
    """For each state, by a breadth-first search in which only a choice counts."""
    onward = [[] for _ in walk.states]
    for edge in walk.edges:
        onward[edge.source].append(edge.target)
    choices, queue = {0: 0}, deque([0])
    while queue:
        here = queue.popleft()
        cost = isinstance(walk.states[here].node, Menu)
        for after in onward[here]:
            if choices[here] + cost < choices.get(after, 10**9):
                choices[after] = choices[here] + cost
                (queue.append if cost else queue.appendleft)(after)
    return choices


def faults(walk):
    """Each error that stops a game, with the fewest choices that lead to it."""
    found = {}
    for number, choices in fewest_choices(walk).items():
        node = walk.states[number].node
        if isinstance(node, Fail) and node.problem.code != "endless":
            place = node.problem.code, node.problem.where
            found[place] = min(choices, found.get(place, choices))
    return found


def can_go_on_for_ever(walk):
    if any(isinstance(state.node, Fail) and state.node.problem.code == "endless" for state in walk.states):
        return True
    before = [[] for _ in walk.states]
    for edge in walk.edges:
        before[edge.target].append(edge.source)
    stops = [n for n, state in enumerate(walk.states) if isinstance(state.node, End | Fail) or n >= walk.explored]
    stopping = set(stops)
    for number in stops:
        stops += set(before[number]) - stopping
        stopping.update(before[number])
    return len(stopping) < len(walk.states)


def entries(walk):
    return [*walk.opening, *(entry for edge in walk.edges for entry in edge.entered)]


@seeds(30, 1500)
def test_errors_scenes_and_choices(seed, tmp_path):
    """Of a story too big to walk, all that the walk came to must be among the answers."""
    scenario = wide_story(seed, tmp_path, {3: [plain, dice], 4: [asking_a_number]}.get(seed % 15))
    walk = BruteForce(scenario, 600, ANSWERS, partial=True)
    verdict = check(scenario, seconds=20)
    errors = [finding for finding in verdict.findings if finding.problem.severity == "error"]
    stopping = {(problem.code, problem.where): play for problem, play, _ in errors if problem.code != "endless"}
    for (code, where), play in stopping.items():
        result = replay(Program(scenario), Walkthrough("", play.seed, {}, play.steps))
        assert (result.obstacle, result.fault.code, result.fault.where) == (None, code, where)

    unreached = {problem.where for problem, _, _ in verdict.findings if problem.code.startswith("unreachable-")}
    menus = [state for state in walk.states if isinstance(state.node, Menu)]
    entered = {entry.scene for entry in entries(walk)} | {state.node.scene for state in menus}
    offered = {move.source.choice.beat.where for state in menus for move in state.moves}
    places = {scene.where for scene in entered if not scene.ending} | offered
    assert unreached.isdisjoint((where.name, where.line, where.column) for where in places)

    goes_on, expected = any(problem.code == "endless" for problem, _, _ in errors), faults(walk)
    if verdict.sound:
        assert expected.keys() <= stopping.keys()
        assert goes_on >= can_go_on_for_ever(walk)
    if walk.complete and "hoard" not in scenario.variables:  # a product of huge numbers has no exact diagram
        assert verdict.proved, verdict.excuses
        assert goes_on == can_go_on_for_ever(walk)
        assert {
            place: sum(step.kind == "choose" for step in play.steps) for place, play in stopping.items()
        } == expected
        missed = {scene.where.line for scene in scenario.scenes.values() if scene not in entered}
        assert missed <= {where.line for where in unreached} or "menu:" in scenario.path.read_text()


@seeds(16, 600)
def test_facts_and_names(seed, tmp_path):
    twist = [conversation, dice, offers, visits, hooks][seed % 5]
    scenario = stated_story(seed, tmp_path) if seed % 3 else wide_story(seed, tmp_path, [introductions, facts, twist])
    expected = stated.broken(scenario, MOST_STATES)
    if not expected:
        pytest.skip("too many states for brute force")
    verdict = check(scenario)
    assert verdict.proved
    problems = [problem for problem, _, _ in verdict.findings]
    untrue = {problem.where.line for problem in problems if problem.code == "untrue"}
    early = {re.search("`(.*?)`", problem.message)[1] for problem in problems if problem.code == "not-introduced"}
    if any(beat.ask for beat in scenario.every_beat()):  # the walk types nothing
        untrue, early = untrue & expected[0], early & expected[1]
    assert (untrue, early) == expected


@seeds(8, 400)
def test_the_values_on_entering_a_scene(seed, tmp_path):
    scenario = random_story(seed, tmp_path)
    try:
        walk = BruteForce(scenario, MOST_STATES, ["Kit", "Lee"])
    except TooMany:
        pytest.skip("too many states for brute force")
    scene = f"s{1 + seed % 5 % 2}"
    sheets = [entry.sheet for entry in entries(walk) if entry.scene.id == scene]
    inquiry = Entering(scenario, scene, ALWAYS, Allowance())
    inquiry.run()
    assert inquiry.is_settled
    assert inquiry.answer == ("yes" if sheets else "no")
    for each in inquiry.possible:
        values = {each.formula.value(sheet) for sheet in sheets}
        if each.listed:
            assert each.values == values, each.name
        elif values and each.formula.type.name == "number":
            assert (min(each.values), max(each.values)) == (min(values), max(values)), each.name


def first_meetings(scenario):
    """The lines on which "Oskar" can be read first, by a walk that stops wherever it is."""
    program, lines = Program(scenario), set()
    outcomes, seen = [stepping.begin(program)], set()
    for state, events in outcomes:
        texts = [(event.text, event.sheet) for event in events if isinstance(event, Told)]
        texts += [(move.source.choice.label, state.sheet) for move in state.moves if isinstance(state.node, Menu)]
        shown = (words for text, sheet in texts for words in words_shown(text, sheet))
        if first := next((words for words in shown if "Oskar" in words.source), None):
            lines.add(first.where.line)
        elif state not in seen:
            seen.add(state)
            if len(seen) > MOST_STATES:
                pytest.skip("too many states for brute force")
            outcomes += [stepping.apply(program, state, move) for move in state.moves]
            if isinstance(state.node, Question):
                outcomes += [stepping.answer(program, state, words) for words in ("Kit", "Lee")]
    return lines


def words_shown(text, sheet):
    for passage in text:
        if isinstance(passage, Pick):
            yield from words_shown(case.text if (case := passage.chosen(sheet)) else (), sheet)
        else:
            yield passage


@seeds(8, 400)
def test_first_meetings(seed, tmp_path):
    def mentions(draft):
        for _ in range(5):
            draft.say({"if": draft.r.choice(TESTS), "text": "It is Oskar."})
        draft.say("So much for Oskar.")
        draft.r.choice(draft.choices)["choice"] += " with Oskar"

    scenario = wide_story(seed, tmp_path, [mentions])
    expected = first_meetings(scenario)
    inquiry = Meetings(scenario, {"Oskar": []}, False, Allowance())
    inquiry.run()
    assert inquiry.is_settled
    assert {meeting.where.line for meeting in inquiry.found()["Oskar"]} == expected


def wordy_story(seed, folder):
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


class Reached:
    """The parts of a story that some play comes to (`seen`), and those that one comes next to (`met`)."""

    def __init__(self, scenario):
        self.scenario, self.seen, self.met = scenario, set(), set()
        program = Program(scenario)
        states = [self.note(*stepping.begin(program))]
        done = set(states)
        for state in states:
            if len(done) > MOST_STATES:
                pytest.skip("too many states for brute force")
            outcomes = [stepping.apply(program, state, move) for move in state.moves]
            if isinstance(state.node, Question):
                outcomes += [stepping.answer(program, state, words) for words in ("Kit", "Lee")]
            new = {self.note(*outcome) for outcome in outcomes} - done
            done |= new
            states += new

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
        for scene in self.scenario.scenes.values():
            if scene.id not in self.seen:
                missed.add(("ending" if scene.ending else "scene", scene.where.line))
            else:
                missed |= {("choice", c.beat.where.line) for c in scene.choices if isinstance(c, Choice)} - self.seen
        return missed


@seeds(16, 400)
def test_passages_and_degrees(seed, tmp_path):
    scenario = wordy_story(seed, tmp_path)
    expected = Reached(scenario).unreached()
    verdict = check(scenario)
    assert verdict.proved
    warned = [problem for problem, _, _ in verdict.findings if problem.code.startswith("unreachable-")]
    assert {(p.code.removeprefix("unreachable-"), p.where.line) for p in warned} == expected
