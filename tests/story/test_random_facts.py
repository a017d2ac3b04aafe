"""On random stories, the formulas for facts, names and introductions agree with reading every play."""

import pytest
from random_stories import stated_story
from stated import Reader, outcomes

from adventure.engine.events import Told
from adventure.engine.mentions import mentions_in
from adventure.story.mentions import NameFinder
from adventure.story.showing import Showing


@pytest.mark.parametrize("seed", range(24))
def test_each_text_that_play_shows(seed, tmp_path):
    scenario = stated_story(seed, tmp_path)
    finder, known = NameFinder(scenario), [entry.slot.key for entry in scenario.journal.values()]
    formulas, seen = {}, set()
    for state, events in outcomes(scenario, most=400, partial=True):
        told = [event for event in events if isinstance(event, Told)]
        next_sheets = [event.sheet for event in told[1:]] + [state.sheet]
        for (text, sheet, *_), later in zip(told, next_sheets, strict=False):
            if (text, sheet) in seen:
                continue
            seen.add((text, sheet))
            if text not in formulas:
                showing = Showing().add(text)
                formulas[text] = showing.claims, mentions_in(showing, finder, one_line=False)
            claims, mentions = formulas[text]
            reader = Reader(scenario)
            assert reader.read(text, sheet).only(known) == later.only(known)
            untrue = {each.fact.where.line for each in claims if each.when.value(sheet) and not each.holds.value(sheet)}
            assert untrue == reader.untrue
            assert {each.name for each in mentions if each.early.value(sheet)} == reader.early
