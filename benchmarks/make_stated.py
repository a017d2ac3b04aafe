"""make_stated.py STORY FOLDER: a copy of a story with 50 names in its journal and 300 facts, all of which hold.

A name is introduced by each scene in which it can first be met. A fact is one that sampled plays suggest and that
`check` does not refute. Half of them relate two values that both vary where the fact stands.
"""

import random
import shutil
import sys
from collections import defaultdict
from itertools import combinations
from pathlib import Path

import yaml

from adventure.engine import stepping
from adventure.engine.events import Entered
from adventure.engine.nodes import End
from adventure.engine.program import Program
from adventure.load.loader import files_of, load
from adventure.prove import check
from adventure.prove.allowance import Allowance
from adventure.prove.meetings import Meetings
from adventure.prove.proper_names import proper_names
from adventure.prove.reading import Reading

NAMES, FACTS, ALWAYS, PLAYS = 50, 300, 10, 600


def tests_of(scenario):
    """Each flag, word and member of a set, as a condition and the function that works it out."""
    for name, variable in scenario.variables.items():
        formula, words = variable.formula, variable.formula.type.words
        if variable.slots and formula.type.name == "flag":
            yield name, formula.value
        elif variable.slots and formula.type.name == "set":
            yield from ((f"{word} in {name}", held.value) for word, held in zip(words, formula.args, strict=True))
        elif variable.slots:
            for place, word in enumerate(words):
                yield f"{name} == {word}", lambda sheet, value=formula.value, place=place: value(sheet) == place


def sampled(scenario, chance):
    """For each scene, the sets of tests that held on entering it."""
    program, tests, seen = Program(scenario), dict(tests_of(scenario)), defaultdict(set)
    for _ in range(PLAYS):
        state, events = stepping.begin(program)
        for _ in range(1000):
            for scene, sheet in (event for event in events if isinstance(event, Entered)):
                seen[scene.id].add(frozenset(test for test, value in tests.items() if value(sheet)))
            if isinstance(state.node, End):
                break
            lucky = state.moves[:2] if state.is_roll and chance.random() < 0.6 else state.moves
            state, events = stepping.apply(program, state, chance.choice(lucky))
    return seen


def exclusions(samples):
    """The pairs of tests of different variables that each hold sometimes, but never together."""
    sometimes = sorted(frozenset.union(*samples) - frozenset.intersection(*samples))
    holding = {test: {n for n, sample in enumerate(samples) if test in sample} for test in sometimes}
    for a, b in combinations(sometimes, 2):
        if a.split()[0] != b.split()[0] and holding[a].isdisjoint(holding[b]):
            yield len(holding[a]) * len(holding[b]) / len(samples), f"not ({a} and {b})"


def likely_facts(scenario, chance):
    """Pairs of a scene and a fact, where `always` has no scene."""
    seen = {scene: sorted(samples, key=sorted) for scene, samples in sampled(scenario, chance).items()}
    everywhere = [sample for samples in seen.values() for sample in samples]
    sometimes = frozenset.union(*everywhere) - frozenset.intersection(*everywhere)
    pairs, singles = [], []
    for scene, samples in seen.items():
        if len(samples) > 30:
            pairs += [(scene, fact) for _, fact in sorted(exclusions(samples), reverse=True)[:6]]
            singles += [(scene, test) for test in sorted(frozenset.intersection(*samples) & sometimes)]
            absent = sorted(sometimes - frozenset.union(*samples))
            singles += [(scene, f"not ({test})") for test in chance.sample(absent, min(2, len(absent)))]
    chance.shuffle(pairs)
    chance.shuffle(singles)
    always = [("", fact) for _, fact in sorted(exclusions(everywhere), reverse=True)[:ALWAYS]]
    return always + [fact for both in zip(pairs, singles, strict=False) for fact in both][: 2 * FACTS]


def introductions(scenario):
    """The journal, and the entries that each scene introduces."""
    text = " ".join(line for lines in scenario.notes.sources.values() for line in lines)
    names = proper_names(Reading(scenario))
    commonest = sorted(names, key=lambda name: -sum(map(text.count, [name, *names[name]])))[: NAMES + 10]
    meetings = Meetings(scenario, {name: names[name] for name in commonest}, False, Allowance())
    meetings.run()
    journal, introduced = {}, defaultdict(list)
    for name, found in meetings.found().items():
        scenes = {scene_at(scenario, meeting.where) for meeting in found}
        if found and all(scenes) and len(journal) < NAMES:
            entry = f"name{len(journal)}"
            journal[entry] = {"name": name, "also": names[name], "text": "A note."}
            for scene in sorted(scenes):
                introduced[scene].append(entry)
    return journal, introduced


def scene_at(scenario, where):
    """None for a place that is in no scene, or in a title, which comes before anything that could introduce it."""
    above = [s for s in scenario.scenes.values() if s.where.name == where.name and s.where.line <= where.line]
    is_title = scenario.notes.sources[where.name][where.line].lstrip().startswith("title:")
    return max(above, key=lambda scene: scene.where.line).id if above and not is_title else None


def node(value):
    return yaml.compose(yaml.safe_dump(value, width=999))


def write(story, folder, journal, introduced, facts):
    """Edits the YAML's nodes, so that every value stays as it was typed."""
    stated = defaultdict(list)
    for scene, fact in facts:
        stated[scene].append(fact)
    for file in files_of(story):
        top = yaml.compose(file.read_text(encoding="utf-8"), Loader=yaml.CSafeLoader)
        for name, scene in (pair for key, scenes in top.value if key.value == "scenes" for pair in scenes.value):
            if name.value in stated:
                scene.value.append((node("assume"), node(stated[name.value])))
            if name.value in introduced:
                text = node([{"text": "Here they are.", "introduces": introduced[name.value]}])
                for old in (value for key, value in scene.value if key.value == "text"):
                    text.value += old.value if isinstance(old, yaml.SequenceNode) else [old]
                scene.value = [(node("text"), text), *(pair for pair in scene.value if pair[0].value != "text")]
        (folder / file.name).write_text(yaml.serialize(top, Dumper=yaml.CSafeDumper, width=999), encoding="utf-8")
    (folder / "stated.yaml").write_text(yaml.safe_dump({"journal": journal, "always": stated[""]}))


def main(story, folder):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    scenario = load(story)
    journal, introduced = introductions(scenario)
    facts = likely_facts(scenario, random.Random(1))
    write(story, folder, journal, introduced, facts)
    stated = load(folder)
    untrue = {problem.where[:2] for problem, *_ in check(stated, seconds=300).findings if problem.code == "untrue"}
    written = [("", fact) for fact in stated.always]
    written += [(scene.id, fact) for scene in stated.scenes.values() for fact in scene.beat.assume or ()]
    refuted = {(scene, fact.written) for scene, fact in written if (fact.where.name, fact.where.line) in untrue}
    facts = [fact for fact in facts if fact not in refuted][:FACTS]
    write(story, folder, journal, introduced, facts)
    print(f"{len(journal)} names and {len(facts)} facts")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
