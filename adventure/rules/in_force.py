"""The rules in force: a book set up with one story's options, character and cast."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from functools import partial
from typing import Any

from adventure.core import operators
from adventure.core.expressions import Function
from adventure.core.formula import NEVER, Effect, Formula, constant, reading, within
from adventure.core.problems import Problem, Where, listed, quoted, suggestion
from adventure.core.sheet import FLAG, NUMBER, Sheet, Slot
from adventure.rules import fields as kinds
from adventure.rules import terms
from adventure.rules.book import CAST, STRIKE, Book, Clause, Definition, Fallbacks, Keys, Mechanic, Values
from adventure.rules.book_expressions import STAGE, stage_of
from adventure.rules.check import Check
from adventure.rules.display import Display
from adventure.rules.instructions import Instruction
from adventure.rules.interpreter import Interpreter
from adventure.rules.names import BookNames, own_bindings
from adventure.rules.step_compiler import StepCompiler
from adventure.rules.steps import Moment
from adventure.rules.terms import Bindings
from adventure.rules.verbs import verb_effects


class Unplayable(Exception):
    """A story asks for something that its book refuses. `key` names the value at fault, and `foe` whose it is."""

    def __init__(self, message: str, key: str = "", foe: str = "") -> None:
        super().__init__(message)
        self.key = key
        self.foe = foe


class Rules:
    """The engine, the screen and the analyses know a game only through this.

    The options, character and cast arrive with their defaults filled in. Any method may raise `Unplayable` for a fault
    of the story's, or `Problem` for one of the book's. `reserve` is how much of the self is left, of `full_reserve`.
    That is 0 in a book with no self.
    """

    def __init__(
        self, book: Book, options: Values, character: Values, cast: Mapping[str, Values], deadline: float | None = None
    ) -> None:
        self.book = book
        self.options = dict(options)
        self.character = character
        self.cast = cast
        self.names = names = BookNames(book, self.options, character, cast, deadline)
        self.checks: dict[Hashable, Check] = {}
        self.verbs: dict[Hashable, list[Effect]] = {}
        for name, key in book.options.items():
            if key.default_from and options[name] is None:
                self.options[name] = names.number(key.default_from, {}, 0)
        self.review(book.verb_types)
        own: Clause | None = book.top["self"]
        self.reserve, self.full_reserve, self.reserve_name = self.the_self(own) if own else (constant(0), 0, "")
        self.lost, self.stage = NEVER, constant(len(STAGE.words) - 1, STAGE)
        if own:
            self.lost = names.formula(own["lost"], {}, FLAG) if own["lost"] else at_most_zero(self.reserve)
            self.stage = named("stage", stage_of(self.reserve, self.full_reserve, self.lost))
        names.given.update(lost=self.lost, stage=self.stage)
        self.can_return = bool(own and own["returns"])
        self.falling = Moment("lost", own["fall"]["title"], own["fall"]["text"]) if own else None
        self.to_fall: str = own["to_fall"] if own else ""  # follows "You could"
        self.plays_degrees = bool(names.fixed(names.condition(book.top["plays_degrees"], {}), book.top.where))
        self.display = Display(names, self.reserve_name, self.reserve, self.full_reserve)
        with names.blaming((own or book.top).where):
            starts_lost = self.lost.value(self.sheet())
        if starts_lost:
            raise Unplayable("with these figures the character would start lost; change them")

    def the_self(self, own: Clause) -> tuple[Formula, int, str]:
        """How much of the self is left, how much there can be, and what it is called."""
        names, left = self.names, own["left"]
        reserve = names.formula(left, {}, NUMBER)
        itself = names.sheet_value("", "", left.text).slot if left.text in self.book.character.sheet else None
        full = names.number(own["full"], {}, itself.high if itself else 0)
        if not 0 < full <= 1000:
            raise Problem("missing-key", "the self needs a top, from 1 to 1,000; give it `full`", own.where)
        return reserve, full, own["name"] or (itself and itself.label) or left.text.capitalize()

    def review(self, verbs_used: Collection[str]) -> None:
        """Tests the book's refusals. It is called again once the story has been read, and its verbs are known."""
        self.refuse(self.book.top["refuse"], {"story_does": terms.known(tuple(verbs_used), terms.LIST)})

    def refuse(self, refusals: Sequence[Clause], bindings: Bindings) -> None:
        for refusal in refusals:
            for each in self.names.each(refusal["each"], bindings):
                if self.names.fixed(self.names.condition(refusal["if"], each), refusal.where):
                    foe = each[CAST].args[0] if CAST in each else ""
                    raise Unplayable(self.names.words(refusal["text"], each, refusal.where), refusal["at"], foe)

    def slots(self) -> list[Slot]:
        """Asked for after every check has been built, since checks can add members to a list."""
        return [value.slot for value in self.names.whole_sheet()]

    def sheet(self) -> Sheet:
        """The book's own values as a story begins."""
        return Sheet({slot.key: slot.start for slot in self.slots()})

    def readable(self) -> dict[str, Formula | Function]:
        """The names that a story's expressions can use."""
        found: dict[str, Formula | Function] = {"stage": self.stage} if self.full_reserve else {}
        for list_name, member, prefix in [("", "", ""), *((CAST, foe, f"{foe}.") for foe in self.cast)]:
            group = self.names.group(list_name)
            for name, clause in group.sheet.items():
                if clause["story"] != "hidden":
                    slot = self.names.sheet_value(list_name, member, name).slot
                    found[prefix + name] = reading(slot.key, slot.type)
            for name, definition in group.definitions.items():
                if definition.public:
                    found[prefix + name] = self.exposed(name, definition, own_bindings(list_name, member))
        return found

    def exposed(self, name: str, definition: Definition, bindings: Bindings) -> Formula | Function:
        if not definition.parameters:
            return named(name, self.names.expanded(definition, bindings))
        [parameter] = definition.parameters

        def called(argument: Formula) -> Formula:
            return named(name, self.names.expanded(definition, {parameter: argument}))

        if parameter not in self.book.lists:
            return Function(called)
        return Function(lambda word: called(terms.member(parameter, word)), self.names.members[parameter], parameter)

    def writable(self) -> dict[str, Slot]:
        """The names that a story can `set`."""
        clauses = self.book.character.sheet
        return {name: self.names.sheet_value("", "", name).slot for name in clauses if clauses[name]["story"] == "sets"}

    def story_effect(self, name: str, value: Formula) -> Effect:
        """A story's `set` of one of those. It cannot change the self once the character is lost."""
        slot = self.names.sheet_value("", "", name).slot
        value = within(value, slot.low, slot.high)
        if slot.key in self.reserve.reads | self.lost.reads:
            value = operators.either(self.lost, reading(slot.key), value)
        return Effect(slot.key, value)

    def check(self, kind: str, given: Values) -> Check:
        identity = kind, frozen(given)
        if identity not in self.checks:
            mechanic = self.book.check_types[kind]
            clause, bindings = mechanic.clause, self.bindings(mechanic, given)
            self.refuse(clause["refuse"], bindings)
            label = self.names.words(clause["label"], bindings, clause.where) or kind.replace("_", " ")
            degrees = self.degrees(self.names.words(clause["degrees"], bindings, clause.where), clause["degrees"].where)
            compile = partial(self.interpreter, clause["steps"], bindings, degrees, clause.where)
            self.checks[identity] = Check(
                label, degrees, self.foe(clause, bindings), prose(given, mechanic.keys), compile
            )
        return self.checks[identity]

    def enrol(self, mechanic: Mechanic, given: Values) -> None:
        """Adds what a check or a verb names to any list that has no members of its own."""
        for name, key in mechanic.keys.items():
            if key.member_of and key.field.kind == kinds.NAME and given[name]:
                self.names.members[key.member_of].setdefault(given[name], {})

    def bindings(self, mechanic: Mechanic, given: Values) -> Bindings:
        self.enrol(mechanic, given)
        bindings = {name: terms.term(given[name], key) for name, key in mechanic.keys.items()}
        if mechanic.member:
            bindings |= own_bindings(mechanic.clause["each"].text, mechanic.member)
        for name, source in mechanic.clause["with"].items():
            bindings[name] = self.names.formula(source, bindings)
        if foe := mechanic.clause.get("foe"):
            bindings.setdefault(CAST, self.names.formula(foe, bindings))
        return bindings

    def degrees(self, name: str, where: Where) -> Fallbacks:
        if name not in self.book.degrees:
            cure = suggestion(name, self.book.degrees, f"use {listed(self.book.degrees)}, or list the degrees here")
            raise Problem("unknown-name", f"no degrees are called {quoted(name)}; {cure}", where)
        return self.book.degrees[name]

    def foe(self, clause: Clause, bindings: Bindings) -> str | None:
        if not clause["foe"]:
            return None
        foe = self.names.formula(clause["foe"], bindings)
        if terms.list_of(foe) != CAST or not self.book.has_foes:
            message = "`foe` is a key with `type: cast`, and the `cast` needs a `strike`; add whichever is missing"
            raise Problem("conflict", message, clause["foe"].where)
        return str(foe.args[0]) or None

    def strike(self, foe: str) -> Check:
        """A foe's blow, with the degrees of `STRIKE`."""
        if foe not in self.checks:
            clause = self.book.top["cast"]
            compile = partial(self.interpreter, clause["strike"], own_bindings(CAST, foe), STRIKE, clause.where)
            self.checks[foe] = Check(f"{self.cast[foe]['name']} strikes", STRIKE, None, (), compile)
        return self.checks[foe]

    def verb(self, name: str, given: Values) -> list[Effect]:
        """Asked for after every check has been built."""
        identity = name, frozen(given)
        if identity not in self.verbs:
            mechanic = self.book.verb_types[name]
            code = self.code(mechanic.clause["steps"], self.bindings(mechanic, given), {}, mechanic.clause.where)
            self.verbs[identity] = verb_effects(code, mechanic.clause.where)
        return self.verbs[identity]

    def code(self, steps: Sequence[Clause], bindings: Bindings, degrees: Fallbacks, where: Where) -> list[Instruction]:
        kept = frozenset[str]() if self.can_return else self.reserve.reads | self.lost.reads
        with self.names.blaming(where):
            return StepCompiler(self.names, bindings, degrees, kept).compile(steps, where)

    def interpreter(self, steps: Sequence[Clause], bindings: Bindings, degrees: Fallbacks, where: Where) -> Interpreter:
        return Interpreter(self.book, self.code(steps, bindings, degrees, where), degrees, self.lost)

    def scaled_names(self) -> list[str]:
        """Readable numbers whose meaning depends on the options, so that a bare number beside one is suspect."""
        return [value.slot.key for value in self.names.whole_sheet() if value.clause["rescales"]]

    def rescaled(self, saved: Values, full_reserve: int) -> Values:
        """Values saved under another `full_reserve`, on today's scale: to the nearest point, but never down to 0."""
        return saved | {
            key: max(1, (2 * had * self.full_reserve + full_reserve) // (2 * full_reserve))
            for key in self.scaled_names()
            if type(had := saved.get(key)) is int and had > 0
        }


def at_most_zero(number: Formula) -> Formula:
    return operators.binary("<=", number, constant(0))


def named(name: str, formula: Formula) -> Formula:
    """Marks a formula as the book's, so that nothing takes its insides for the writer's."""
    return formula if formula.op == "slot" else Formula("named", (formula,), formula.type, name)


def frozen(value: Any) -> Hashable:
    return tuple((key, frozen(each)) for key, each in value.items()) if isinstance(value, dict) else value


def prose(given: Values, keys: Keys) -> tuple[Any, ...]:
    """All the story's text among a check's keys."""
    passages: list[Any] = []
    for name, key in keys.items():
        if given[name] and (key.parts or key.field.kind == kinds.PROSE):
            passages += prose(given[name], key.parts) if key.parts else given[name]
    return tuple(passages)
