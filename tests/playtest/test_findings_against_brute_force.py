"""What the findings claim of every play, against a walk of every whole state of generated stories."""

from random_stories import random_story

from adventure.engine import stepping
from adventure.engine.events import Resolved
from adventure.engine.nodes import End
from adventure.engine.program import Program
from adventure.playtest.findings import search_all_plays
from adventure.playtest.names import Names
from adventure.playtest.study import Brief, Watcher, prepared, study_of
from adventure.solve.figures import check_of

MOST_STATES = 500


def everything_possible(scenario):
    """The endings that a play can reach, and each check's results. None if the story is too big."""
    program = Program(scenario)
    start, events = stepping.begin(program)
    states, seen = [start], {start}
    for state in states:
        if len(states) > MOST_STATES:
            return None
        for move in state.moves:
            after, more = stepping.apply(program, state, move)
            events += [event for event in more if isinstance(event, Resolved)]
            if after not in seen:
                seen.add(after)
                states.append(after)
    resolved = [event for event in events if isinstance(event, Resolved) and event.attempt.trial]
    return (
        {state.node.scene.id for state in states if isinstance(state.node, End)},
        {(check_of(event.attempt), event.attempt.check.succeeds(event.degree)) for event in resolved},
    )


def test_what_is_possible_is_all_that_is_possible(tmp_path):
    compared = 0
    for seed in range(30):
        scenario = random_story(seed, tmp_path)
        if (expected := everything_possible(scenario)) is None:
            continue
        analysis = prepared(scenario, Brief(thorough=True, runs=100), Watcher())
        possible, _ = search_all_plays(study_of(analysis, Watcher()), analysis, Names(analysis.model.program))
        if possible:
            assert possible == expected, seed
            compared += 1
    assert compared >= 10
