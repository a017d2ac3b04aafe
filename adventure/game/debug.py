"""What `--debug` lets a writer do to a game: jump, set a value, force a degree and ask why a choice is hidden."""

import re
from collections import Counter
from collections.abc import Collection, Iterator

from adventure.core.expressions import TRUTH
from adventure.core.formula import BadArithmetic, Formula
from adventure.core.problems import listed, quoted, suggestion
from adventure.core.sheet import FLAG, TEXT, Sheet, Slot, SlotKind, spelled
from adventure.engine import stepping
from adventure.engine.addresses import Address, Frame, Frames, Part
from adventure.engine.events import Changed
from adventure.engine.nodes import Attempt, Entry, Menu
from adventure.engine.program import Program
from adventure.engine.stepping import Move, Outcome, State
from adventure.load.read_values import WHOLE
from adventure.rules.steps import Face, Roll
from adventure.story.beats import Beat
from adventure.story.model import Scenario, Variable


class Refused(Exception):
    """The command cannot be carried out, for the reason given."""


def known(word: str, names: Collection[str], noun: str) -> str:
    if word not in names:
        raise Refused(f"No {noun} is called {quoted(word)}; {suggestion(word, names, f'use {listed(names)}')}")
    return word


def carry_out(program: Program, state: State, command: tuple[str, ...]) -> Outcome:
    """Plays a `jump` or a `set`."""
    match command:
        case "jump", scene:
            entrance = program.enter(known(scene, program.scenario.scenes, "scene"), way_back(program, state))
            return stepping.settle(program, entrance, state.sheet)
        case "set", name, value:
            return assigned(program, state, name, value)
    raise Refused("Write `jump SCENE` or `set NAME VALUE`.")


def name_and_value(line: str) -> tuple[str, str]:
    """The two parts of `NAME VALUE`, `NAME=VALUE` or `NAME = VALUE`."""
    name, *value = re.split(r"\s*=\s*|\s+", line.strip(), maxsplit=1)
    return name, "".join(value)


def way_back(program: Program, state: State) -> Frames:
    """Where a `return` after a jump goes: to the open call, or else to these choices, or else to the start."""
    if isinstance(state.node, Menu):
        return state.node.frames or (Frame(state.node.address),)
    return (Frame(Address(program.scenario.start, Part.ENTRY)),)


def assigned(program: Program, state: State, name: str, words: str) -> Outcome:
    """Sets a value, and goes back to the choices as a beat would, so an `interrupt` or a fall takes effect."""
    scenario, menu = program.scenario, state.node
    if not isinstance(menu, Menu):
        raise Refused("A value can be set only at a scene's choices. Go on, undo or jump first.")
    variables = {each.name: each for each in scenario.variables.values() if each.slots}
    own = own_values(scenario)
    variable = variables.get(known(name, variables | own, "value"))
    if variable and variable.formula.type.name == "set":
        values = members(variable, words)
    else:
        slot = variable.slots[0] if variable else own[name]
        values = {slot.key: parsed(slot, words)}
    sheet, compiler = Sheet(state.sheet | values), program.compiler(menu.scene.id, menu.frames)
    address, choices = Address(menu.scene.id, Part.DEBUG), compiler.returns[menu.address]
    back = compiler.beat(Beat(menu.scene.where), address, choices, may_fall=True)
    after, events = stepping.settle(program, back, sheet)
    slots = (scenario.slots[key] for key in values if sheet[key] != state.sheet[key])
    changes = [
        Changed(
            slot._replace(label=slot.label or "/".join(filter(None, [slot.name, slot.member]))),
            state.sheet[slot.key],
            sheet[slot.key],
        )
        for slot in slots
    ]
    return after, [*changes, *events]


def own_values(scenario: Scenario) -> dict[str, Slot]:
    """The book's values, each by its key. One such as `skill:force` also goes by its last part, if no other does."""
    slots = {slot.key: slot for slot in scenario.rules.slots()}
    short = Counter(key.rpartition(":")[2] for key in slots)
    return slots | {name: slot for key, slot in slots.items() if short[name := key.rpartition(":")[2]] == 1}


def members(variable: Variable, words: str) -> dict[str, object]:
    every = variable.formula.type.words
    given = [word for word in words.strip("[]").replace(",", " ").split() if word != "nothing" or word in every]
    held = {known(word, every, "member of this set") for word in given}
    return {slot.key: int(word in held) for slot, word in zip(variable.slots, every, strict=True)}


def parsed(slot: Slot, words: str) -> object:
    if slot.type == TEXT:
        return words
    if slot.type == FLAG:
        return TRUTH[known(words.lower(), TRUTH, "truth value")]
    if slot.type.words:
        return slot.type.words.index(known(words, slot.type.words, "word of this variable"))
    for place, caption in enumerate(slot.captions):  # `expert (d12)` is known by either part
        if words.lower() in (caption.lower(), *caption.lower().removesuffix(")").split(" (")):
            return place + slot.low
    if not (WHOLE.fullmatch(words) and slot.low <= int(words) <= slot.high):
        captions = f", or {listed(slot.captions)}" if slot.captions else ""
        raise Refused(f"{quoted(words)} will not do; use a whole number from {slot.low:,} to {slot.high:,}{captions}.")
    return int(words)


class ForcedRoll:
    """A `rig` for a game. It makes the next roll that has the wanted degree come out that way."""

    def __init__(self) -> None:
        self.degree = ""

    def force(self, scenario: Scenario, degree: str) -> None:
        checks = [trial.check for scene in scenario.scenes.values() for trial in scene.trials().values()]
        checks += map(scenario.rules.strike, scenario.blows)
        self.degree = known(degree.lower(), {each: None for check in checks for each in check.degrees}, "degree")

    def __call__(self, state: State, lucky: Move) -> Move:
        if not isinstance(state.node, Attempt) or self.degree not in state.node.check.degrees:
            return lucky
        check, degree, self.degree = state.node.check, self.degree, ""
        faces = [(move, move.source.degree) for move in state.moves if isinstance(move.source, Face)]
        exact = [move for move, given in faces if given == degree]
        # `success` may be no face's own degree. The face that falls back to it soonest is the nearest.
        near = sorted(
            (move for move, given in faces if degree in check.fallbacks(given)),
            key=lambda move: distance(state, move, degree),
        )
        assert isinstance(state.step, Roll)
        return [*exact, *near][0] if exact or near else Move("forced", 1, check.interpreter.forced(state.step, degree))


def distance(state: State, move: Move, degree: str) -> tuple[bool, int]:
    """Faces that play the wanted degree's own outcome come first."""
    assert isinstance(state.node, Attempt) and isinstance(move.source, Face)
    played, given = state.node.played, move.source.degree
    return played[given] != played[degree], list(state.node.check.fallbacks(given)).index(degree)


def values(scenario: Scenario, sheet: Sheet) -> dict[str, str]:
    """Every variable and named expression, then the rules' own values."""
    shown = {name: value_of(variable.formula, sheet) for name, variable in scenario.variables.items()}
    return shown | {slot.key: slot.show(sheet[slot.key]) for slot in scenario.rules.slots()}


def value_of(formula: Formula, sheet: Sheet) -> str:
    try:
        return spelled(formula.value(sheet), formula.type)
    except BadArithmetic as bad:
        return f"({bad})"


def hidden(scenario: Scenario, state: State) -> Iterator[tuple[str, str]]:
    """Each choice that is not available, with the reason."""
    available = {move.id for move in state.moves}
    for entry in state.node.entries if isinstance(state.node, Menu) else ():
        if entry.choice.id not in available:
            yield entry.choice.written, reason(scenario, entry, state.sheet)


def reason(scenario: Scenario, entry: Entry, sheet: Sheet) -> str:
    choice = entry.choice
    if not (choice.test and entry.fresh.value(sheet)):
        return f"already taken for this `{choice.once_per}`" if choice.once_per else "already taken, and it is `once`"
    places = dict(scenario.notes.expressions)
    test = choice.test
    while test not in places and test.op == "and":  # a storylet's own conditions, joined to its offer's
        test = next(part for part in test.args if not part.value(sheet))
    if test not in places:
        return "a `once` storylet that has been entered"
    where = places[test]
    written = scenario.notes.sources[where.name][where.line][where.column :].strip()
    now = ", ".join(dict.fromkeys(present(scenario, key, sheet) for key in sorted(test.reads)))
    return f"`{written}` is false" + (f": {now}" if now else "")


def present(scenario: Scenario, key: str, sheet: Sheet) -> str:
    """A value that a condition reads, under the name that the writer knows it by."""
    slot = scenario.slots[key]
    if slot.kind is SlotKind.VARIABLE and slot.member:
        return f"{slot.name} holds {value_of(scenario.variables[slot.name].formula, sheet)}"
    return f"{slot.name} is {slot.show(sheet[key])}"
