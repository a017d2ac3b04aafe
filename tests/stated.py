"""What a story's facts and names come to in play, found by playing it every way and reading what is shown.

It follows each text for itself, and so shares nothing with the formulas that the checker is given.
"""

import re

from adventure.engine import stepping
from adventure.engine.events import Told
from adventure.engine.nodes import End, Menu, Question
from adventure.engine.program import Program
from adventure.rules.steps import Offer
from adventure.story.page import plain
from adventure.story.text import Marked, Pick, Styled, Words


class Reader:
    """Collects the lines of the facts that are broken, and the names that are shown too soon."""

    def __init__(self, scenario):
        self.scenario = scenario
        checked = [entry for entry in scenario.journal.values() if entry.is_checked]
        self.names = {name: entry.id for entry in checked for name in (entry.name, *entry.also)}
        self.pattern = re.compile(r"\b(?:" + "|".join(sorted(self.names, key=len, reverse=True) or ["(?!)"]) + r")\b")
        self.untrue, self.early = set(), set()

    def read(self, text, sheet):
        """Gives the sheet after the text."""
        self.sheet, self.page = sheet, []  # each character that is shown, with the entries that it may name
        self.follow(text, set(), "\n")
        for found in self.pattern.finditer("".join(char for char, _ in self.page)):
            if not any(self.names[found[0]] in known for _, known in self.page[found.start() : found.end()]):
                self.early.add(found[0])
        return self.sheet

    def follow(self, text, introducing, gap):
        """Whether anything is shown. It knows only the joins that the random stories have."""
        shown = not text
        for passage in text:
            if isinstance(passage, Words):
                known = introducing | {entry for entry in self.scenario.journal if self.sheet[f"known:{entry}"]}
                self.page += [(char, known) for char in gap + plain((passage,), self.sheet)]
                shown = True
            elif isinstance(passage, Pick):
                case = next((each for each in passage.cases if not each.test or each.test.value(self.sheet)), None)
                shown |= bool(case) and self.follow(case.text, introducing, gap)
            elif isinstance(passage, Styled):
                shown |= self.follow(passage.text, introducing, " " if passage.style == "join" else gap)
            elif isinstance(passage, Marked):
                before = self.sheet
                if self.follow(passage.text, introducing | set(passage.introduces), gap):
                    shown = True
                    self.hold(passage.facts, before)
                    for entry in passage.introduces:
                        self.sheet = self.sheet.with_value(f"known:{entry}", 1)
        return shown

    def hold(self, facts, sheet):
        self.untrue |= {fact.where.line for fact in facts or () if not fact.claim.value(sheet)}

    def arrive(self, state, events):
        for event in events:
            if isinstance(event, Told):
                self.read(event.text, event.sheet)
        if isinstance(state.node, Menu):
            for move in state.moves:
                self.hold(move.source.choice.beat.assume, state.sheet)
                self.read(move.source.choice.label, state.sheet)
        if isinstance(state.node, Menu | Question | End) or isinstance(state.step, Offer):
            self.hold(self.scenario.always, state.sheet)
            for entry in self.scenario.journal.values():
                if entry.listed.value(state.sheet):
                    self.read(entry.text, state.sheet)


def outcomes(scenario, most, partial=False):
    """Each state that play can come to, with the events on the way to it. None past `most`, unless `partial`."""
    program = Program(scenario)
    found, seen = [stepping.begin(program)], set()
    for state, _ in found:
        if state not in seen:
            seen.add(state)
            if len(seen) > most:
                return found if partial else None
            found += [stepping.apply(program, state, move) for move in state.moves]
    return found


def broken(scenario, most=3000):
    """The lines of the facts that a play breaks, and the names that one shows too soon. None if it is too big."""
    reader, found = Reader(scenario), outcomes(scenario, most)
    for state, events in found or ():
        reader.arrive(state, events)
    return found and (reader.untrue, reader.early)
