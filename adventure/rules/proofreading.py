"""Checks a rule book with no story: every expression and step is compiled, and every check is played out."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import product
from time import process_time
from typing import Any

from adventure.core.dice import BadDice
from adventure.core.formula import BadArithmetic, Formula, constant
from adventure.core.problems import Problem, Where, quoted, suggestion
from adventure.core.reaching import reached
from adventure.core.sheet import FLAG, Sheet
from adventure.rules import fields as kinds
from adventure.rules.book import CAST, Book, Clause, Keys, Values
from adventure.rules.check import Check
from adventure.rules.fields import Amount, Dice, Kind, ListOf, MapOf, Record, Whole, Word
from adventure.rules.in_force import Rules, Unplayable
from adventure.rules.instructions import DEGREE, Finish, successors
from adventure.rules.interpreter import NeverFinishes
from adventure.rules.steps import Pending, Result, Roll
from adventure.rules.terms import Bindings
from adventure.rules.unfolding import explored, ways_on

FIGURES = (1, 3, 10)  # tried in turn for each number that a story must give a check
SOMEONE = "someone"
STEPS_EXPLORED, FACES_EXPLORED = 200, 4000
PROBLEMS_REPORTED = 20
SECONDS = 4  # of processor time; a built-in book takes a fiftieth of that
TAKEN_PREFIXES = ("@", "var:", "visits:", "once:", "once_per:", "known:", "let:")  # of the slots that are not a book's


class Specimen(Rules):
    """A book under made-up keys. Its refusals are compiled but not heeded, as the keys are nobody's choice."""

    def refuse(self, refusals: Sequence[Clause], bindings: Bindings) -> None:
        for refusal in refusals:
            for each in self.names.each(refusal["each"], bindings):
                self.names.fixed(self.names.condition(refusal["if"], each), refusal.where)
                self.names.text(refusal["text"], each)


def made_up(kind: Kind, figure: int) -> Any:
    """A value that a story might give a key, as it would be read."""
    match kind:
        case Whole(low, high):
            return max(low, min(high, figure))
        case Amount(low, high):
            return constant(max(low, min(high, figure)))
        case Word(words):
            return words[0]
        case Dice():
            return "d6"
        case ListOf(item):
            return (made_up(item, figure),)
        case MapOf(key, item):
            return {made_up(key, figure): made_up(item, figure)}
        case Record(fields):
            return {name: made_up(field.kind, figure) for name, field in fields.items()}
    return {kinds.YES_NO: True, kinds.CONDITION: constant(1, FLAG), kinds.PROSE: ()}.get(kind, SOMEONE)


def filled(keys: Keys, figure: int, every: bool = False) -> Values:
    """Each key's default, and a made-up value for those that are required or, with `every`, have no default."""
    fields = {name: key.field for name, key in keys.items()}
    return {
        name: made_up(field.kind, figure) if field.required or (every and field.default is None) else field.default
        for name, field in fields.items()
    }


def specimen(book: Book) -> Rules:
    character = {"name": "", **filled(book.character.keys, FIGURES[1])}
    foe = {"name": "Someone", **filled(book.lists[CAST].keys, FIGURES[1], every=True)}
    return Specimen(book, filled(book.options, FIGURES[1]), character, {SOMEONE: foe}, process_time() + SECONDS)


def proofread(book: Book) -> list[Problem]:
    """Everything that can be found wrong with a book before it has a story."""
    problems: list[Problem] = []

    @contextmanager
    def noting(where: Where) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            problems.append(problem)
        except Unplayable as fault:
            problems.append(Problem("conflict", str(fault), where))

    with noting((book.top["self"] or book.top).where):
        rules = specimen(book)
        for where, trial in trials(rules):
            with noting(where):
                trial()
            if len(set(map(str, problems))) >= PROBLEMS_REPORTED or any(each.code == "too-big" for each in problems):
                break
        return problems or [problem for problem in unused(rules) if problem.where.name == book.file]
    return problems


def trials(rules: Rules) -> Iterator[tuple[Where, Callable[[], object]]]:
    """Everything to compile or play out, in pieces that can each fail by themselves."""
    book = rules.book
    for kind, mechanic in book.check_types.items():
        if not mechanic.member or mechanic.member == next(iter(rules.names.members[mechanic.clause["each"].text])):
            yield mechanic.clause.where, partial(try_check, rules, kind)
    for (name, verb), every in product(book.verb_types.items(), (False, True)):
        given = filled(verb.keys, FIGURES[1], every)
        yield verb.clause.where, partial(rules.verb, name, given)
    if book.has_foes:
        yield book.top["cast"].where, lambda: play_out([rules.strike(SOMEONE)], rules, book.top["cast"].where)
    yield book.top.where, lambda: compile_all(rules, rules.sheet())


def try_check(rules: Rules, kind: str) -> None:
    mechanic = rules.book.check_types[kind]
    for every in (False, True):
        checks = [rules.check(kind, filled(mechanic.keys, figure, every)) for figure in FIGURES]
        play_out(list(dict.fromkeys(checks)), rules, mechanic.clause.where)


def compile_all(rules: Rules, sheet: Sheet, verbs: Sequence[tuple[str, Values]] = ()) -> None:
    """Compiles all that a story could come to need, so that a fault in the book cannot wait for play to meet it."""
    names, display = rules.names, rules.display
    for name, given in verbs:
        rules.verb(name, given)
    for foe in rules.cast if rules.book.has_foes else ():
        rules.strike(foe)
    for check in rules.checks.values():
        refuse_bad_ends(check)
    for name, each in rules.readable().items():
        if not isinstance(each, Formula):
            each.make(constant(1) if each.words is None else next(iter(each.words), SOMEONE))
        elif each.type.name not in ("number", "flag", "word", "text"):
            raise Problem(
                "wrong-type", f"a story cannot read {quoted(name)}; move it to `workings`", rules.book.top.where
            )
    for list_name, group in rules.book.lists.items():
        for name in (*group.sheet, *group.definitions):
            names.of_group(list_name, next(iter(names.members[list_name]), ""), name)
    keys = Counter(slot.key for slot in rules.slots())
    for value in names.whole_sheet():
        if keys[value.slot.key] > 1 or value.slot.key.startswith(TAKEN_PREFIXES):
            message = f"the name {quoted(value.slot.key)} is taken; give this another `saved_as`"
            raise Problem("duplicate", message, value.clause.where)
        display.stake(value.slot, value.slot.low, value.slot.low)
        display.news(value.slot, value.slot.low, value.slot.low)
    for foe in rules.cast:
        display.foe_status(foe, sheet)
    display.status(sheet)
    display.sections(sheet)
    display.help()
    display.remarks()
    display.habit()


def refuse_bad_ends(check: Check) -> None:
    """Some way must lead from every instruction to the end, and every way to the end must give a degree."""
    code = check.interpreter.code
    finish = code[-1]
    assert isinstance(finish, Finish)
    reachable = reached([0], lambda address: successors(code, address))
    leads_here = defaultdict(list)
    for address in reachable:
        for following in successors(code, address):
            leads_here[following].append(address)
    if reachable - reached((at for at in reachable if isinstance(code[at], Finish)), leads_here.__getitem__):
        raise never_finishes(finish.where)
    if DEGREE in check.interpreter.live[0]:
        message = "some way through these steps has no degree by the time that one is needed"
        raise Problem("no-way-on", f"{message}; give every way a `degree` or `result`, using `else`", finish.where)


def never_finishes(where: Where) -> Problem:
    return Problem("endless", "this check can never finish; give its loop a way out that the dice can take", where)


def play_out(checks: list[Check], rules: Rules, where: Where) -> None:
    """A fault that shows at only some figures may never be met, and is left for `adventure check` to find."""
    for check in checks:
        refuse_bad_ends(check)
    faults = [fault_in(check, rules, where) for check in checks]
    if faults[0] and all(faults):
        raise faults[0]


def fault_in(check: Check, rules: Rules, where: Where) -> Problem | None:
    leads_here: dict[Pending | Result, list[Pending | None]] = defaultdict(list)
    steps: set[Pending | None] = set()
    ends: list[Pending | None] = []
    faces = 0
    rules.names.check_deadline(where)
    try:
        for pending, step in explored(check.begin(rules.sheet()), STEPS_EXPLORED):
            faces += len(step.faces) if isinstance(step, Roll) else 1
            rules.names.check_deadline(where)
            if faces > FACES_EXPLORED:
                break
            steps.add(pending)
            ends += [pending] if isinstance(step, Result) else []
            for then in () if isinstance(step, Result) else ways_on(step):
                leads_here[then].append(pending)
    except NeverFinishes:
        return never_finishes(where)
    except BadArithmetic as bad:
        return Problem("bad-value" if isinstance(bad, BadDice) else "arithmetic", str(bad), where)
    # A result is a way out, and for all that is known so is a step that was not explored.
    ends += [before for then, befores in leads_here.items() if then not in steps for before in befores]
    can_finish = reached(ends, lambda pending: leads_here[pending] if pending else [])
    return never_finishes(where) if steps - can_finish else None


def unused(rules: Rules) -> Iterator[Problem]:
    """A house rule under a misspelt name would otherwise change nothing, and say nothing."""
    book, used = rules.book, rules.names.used
    definitions = book.character.definitions.items()
    sections: dict[str, dict[str, Where]] = {
        "step": {name: steps[0].where for name, steps in book.top["steps"].items() if steps},
        "table": {name: table.where for name, table in book.tables.items()},
        "option": {name: clause.where for name, clause in book.top["options"].items()},
        "definition": {name: each.where for name, each in definitions if not each.public},
    }
    for noun, places in sections.items():
        in_use = [name for name in places if (noun, name) in used]
        for name in places.keys() - in_use:
            cure = suggestion(name, in_use, "use it, or remove it")
            yield Problem("unknown-name", f"nothing uses the {noun} {quoted(name)}; {cure}", places[name])
