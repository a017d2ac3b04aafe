"""`assume`, `always`, `introduces` and `known`: what loads, what play does, and what the checker is given."""

import pytest
from loading import carets, loaded, refused, story

from adventure.engine import stepping
from adventure.engine.program import Program
from adventure.engine.showing import shown_at
from adventure.game.game import Game
from adventure.game.log import in_words

JOURNAL = "journal: {oskar: {text: A diver.}, ada: }\npassages: {meet: {text: Hello., introduces: oskar}}\n"


def played(scene, top="", more="", **starts):
    """The first turn's lines, and what is known after it."""
    point = Game(Program(loaded(story(scene, JOURNAL + top) + more, starts=starts)), 1).begin()
    known = [entry for entry in ("oskar", "ada") if point.state.sheet[f"known:{entry}"]]
    return " ¶ ".join(map(in_words, point.lines)), known


@pytest.mark.parametrize(
    ("text", "shown", "known"),
    [
        ("[{text: A, introduces: oskar}, '${known(oskar)} ${known(ada)}']", "A ¶ true false", ["oskar"]),
        ("[{text: '${known(ada)}', introduces: [ada, oskar]}]", "false", ["oskar", "ada"]),
        ("[{if: flag, text: A, else: B, introduces: oskar}]", "B", []),
        ("[{if: not known(ada), text: A, else: B, introduces: ada}, {if: known(ada), text: C}]", "A ¶ C", ["ada"]),
        ("[{by: n, cases: {1: A}, else: B, introduces: oskar}]", "B", []),
        ("[{by: n, cases: {0: A}, introduces: oskar}]", "A", ["oskar"]),
        ("[{text: {if: flag, text: A}, introduces: oskar}, B]", "B", []),
        ("[{sequence: ['A', B], introduces: oskar}]", "A", ["oskar"]),
        ("[{use: meet}, {if: known(oskar), text: B, introduces: ada}]", "Hello. ¶ B", ["oskar", "ada"]),
        ("[{if: known(oskar), text: B, introduces: ada}, {use: meet}]", "Hello.", ["oskar"]),
        ("[{text: A, assume: [flag, 1 // n > 0]}]", "A", []),
    ],
)
def test_a_passage_introduces_when_it_has_been_shown(text, shown, known):
    assert played(f"text: {text}\nchoices: [{{choice: Go, goto: end}}]") == (shown, known)


def test_titles_hooks_prompts_and_endings_introduce():
    menu = "choices: [{choice: Go, goto: end}]"
    assert played(f"title: {{use: meet}}\ntext: ${{known(oskar)}}\n{menu}") == ("== Hello. == ¶ true", ["oskar"])
    assert played(f"title: T\n{menu}", "after_title: [{use: meet}]")[1] == ["oskar"]
    assert played(f"ask: {{into: name, prompt: {{use: meet}}}}\n{menu}")[1] == ["oskar"]
    assert played("title: {use: meet}\nending: victory")[1] == ["oskar"]


def test_known_is_still_a_name_for_a_variable():
    source = story("text: ${known} ${known(ada)}\nset: {known: known + 1}\ngoto: end", JOURNAL, "known: 4")
    assert in_words(Game(Program(loaded(source)), 1).begin().lines[0]) == "4 false"


def claims(node, sheet):
    return [
        (each.fact.written, bool(each.holds.value(sheet))) for each in shown_at(node).claims if each.when.value(sheet)
    ]


def test_the_facts_that_must_hold_at_each_node():
    scene = """
        assume: n == 0
        text:
          - {text: A, introduces: ada, assume: not known(ada)}
          - {text: B, assume: [known(ada), flag]}
          - {if: flag, text: C, else: D, assume: n == 5}
        choices:
          - {choice: Open, assume: n > 1, goto: end}
          - {choice: Shut, if: flag, locked: No., assume: n > 2}
    """
    scenario = loaded(story(scene, JOURNAL + "always: ['min(n, 1) >= 0']"))
    program = Program(scenario)
    first = program.start.then
    assert claims(first, scenario.sheet) == [("n == 0", True)]
    assert claims(first.then, scenario.sheet) == [("not known(ada)", True), ("known(ada)", True), ("flag", False)]
    state, _ = stepping.begin(program)
    assert claims(state.node, state.sheet) == [("n > 1", False)]
    assert [fact.written for fact in scenario.always] == ["min(n, 1) >= 0"]


def test_an_outcome_takes_the_facts_of_the_degree_that_it_builds_on():
    outcomes = "outcomes: {success: {assume: flag}, great: A, good: {assume: []}, failure: B}"
    written = loaded(story(f"check: noncombat\n{outcomes}\ngoto: end", "lost: end")).scenes["hall"].trial.outcomes
    assert [len(written[degree].assume or ()) for degree in ("success", "good", "failure")] == [1, 0, 0]
    assert written["great"].assume == written["good"].assume


GO = "\ngoto: end"
TANGLE = ", ".join(["{if: not known(ada), text: A, introduces: ada}"] * 30)


@pytest.mark.parametrize(
    ("scene", "top", "code", "words"),
    [
        ("text: {text: A, introduces: ‸oscar}" + GO, "", "unknown-name", "did you mean `oskar`?"),
        ("text:\n  text: A\n  introduces: ‸oskar, ada" + GO, "", "bad-value", "[oskar, ada]"),
        ("text: {if: ‸known(bo), text: A}" + GO, "", "unknown-name", "no journal entry is called `bo`"),
        ("text:\n  - A\n  - ‸introduces: ada" + GO, "", "missing-key", "remove its dash"),
        ("text: A\n‸introduces: ada" + GO, "", "unknown-key", "it goes on a passage"),
        ("text: {text: A, assume: ‸n}" + GO, "", "wrong-type", "compare it"),
        ("choices: [{choice: {text: A, introduces: ‸ada}}]", "", "conflict", "a label cannot introduce"),
        ("choices: [{‸choice: {use: meet}}]", "", "conflict", "uses a passage that does"),
        ("choices: [{choice: A, if: flag, locked: {text: B, introduces: ‸ada}}]", "", "conflict", "a reason cannot"),
        ("text: {cycle: ['A', {text: B, introduces: ‸ada}]}" + GO, "", "conflict", "beside `cycle`"),
        (
            "tags: t\ntitle: {text: A, introduces: ‸ada}\nchoices: [{offer: t}]",
            "",
            "conflict",
            "give the scene a `label`",
        ),
        ("ask: {into: name, ‸prompt: {if: not known(oskar), use: meet}}" + GO, "", "conflict", "a prompt cannot"),
        (f"text: ‸[{TANGLE}]" + GO, "", "too-big", "depend on one another"),
        (GO, "always: [‸nn > 0]", "unknown-name", "`nn`"),
    ],
)
def test_refusals(scene, top, code, words):
    source, places = carets(story(scene, JOURNAL + top))
    [problem] = refused(source)
    assert (problem.code, problem.where[1:]) == (code, places[0]) and words in problem.message, problem


@pytest.mark.parametrize(
    ("entry", "code", "words"),
    [
        ("‸A diver.", "bad-value", "after `name:` or `text:`"),
        ("{name: ‸'${name}'}", "bad-value", "fixed words"),
        ("{also: [‸'...']}", "bad-value", "no letter"),
        ("{if: ‸flag}", "conflict", "never shown"),
        ("{‸text: {cycle: [A, B]}}", "conflict", "cannot have a `cycle`"),
        ("{text: {text: A, introduces: ‸ada}}", "conflict", "the journal cannot introduce"),
    ],
)
def test_a_faulty_entry_is_reported_once(entry, code, words):
    source, places = carets(story("text: {text: A, introduces: ada}" + GO, f"journal:\n  ada: {entry}"))
    [problem] = refused(source)
    assert (problem.code, problem.where[1:]) == (code, places[0]) and words in problem.message, problem
