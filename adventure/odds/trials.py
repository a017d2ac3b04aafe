"""One trial from a book's `odds`: the rules set up as it says, its turns taken, and its figure measured."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from functools import cached_property
from math import inf
from typing import Any, NamedTuple

from adventure.core.formula import Formula
from adventure.core.problems import Problem, Where, listed, quoted, suggestion
from adventure.core.sheet import FLAG, NUMBER, Sheet
from adventure.load.book_odds import MEASURES, TRIAL
from adventure.load.reader import FieldReader
from adventure.load.yaml.nodes import Map, Node, Scalar
from adventure.load.yaml.tree import Files
from adventure.odds.turns import Exchange, Rest, Spread, TurnsTaken, course, tidied
from adventure.reports.model import Cell, Number, Percent
from adventure.rules import terms
from adventure.rules.book import CAST, Book, BookText, Keys, Source, Values, fields_of
from adventure.rules.fields import Record, defaults
from adventure.rules.in_force import Rules, frozen
from adventure.rules.instructions import DEGREE
from adventure.rules.proofreading import filled
from adventure.rules.terms import Bindings

SECTIONS = ("options", "character", "foe", "sheet", "keys")  # the keys of a setup whose own keys are merged
MOST_TURNS = 1000
TRIAL_COST = 100  # as against 1 for a position or a face
WORK_LIMIT = 400_000  # for one table or chart; it takes some seconds
REPORT_LIMIT = 5 * WORK_LIMIT


class TooMuchWork(Exception):
    """A table has too many positions to work out."""


class Setup(NamedTuple):
    """The keys of a trial, as laid down so far by an exhibit and its axes, and the names that the axes have bound."""

    given: Mapping[str, Any]
    bindings: Bindings
    where: Where

    def under(self, changes: Mapping[str, Any]) -> "Setup":
        """With some keys changed. A new measure replaces the old."""
        changes = {key: value for key, value in changes.items() if key in TRIAL and value is not None}
        replaced = MEASURES if changes.keys() & MEASURES else ()
        given = {key: value for key, value in self.given.items() if key not in replaced}
        for key, value in changes.items():
            given[key] = {**given.get(key, {}), **value} if key in SECTIONS else value
        return self._replace(given=given)

    @property
    def measure(self) -> str:
        return next((key for key in self.given if key in MEASURES), "")


class Laboratory:
    """What the trials of one book share. `chosen` and `starts` are from the command line, and outlast no exhibit's."""

    def __init__(self, book: Book, chosen: Mapping[str, Node], starts: Mapping[str, Node]) -> None:
        self.book = book
        self.chosen = chosen
        self.base = Setup({"options": chosen, "character": starts}, {}, book.top.where)
        self.files = Files()
        self.reader = FieldReader(self.files)
        self.reader.cast_ids = [CAST]
        self.rules: dict[Hashable, Rules] = {}
        self.turns: dict[Hashable, Exchange] = {}
        self.work = 0
        self.limit = WORK_LIMIT

    def allow_more(self) -> None:
        self.limit = min(self.work + WORK_LIMIT, REPORT_LIMIT)

    def charge(self, work: int) -> None:
        self.work += work
        if self.work > self.limit:
            raise TooMuchWork

    def read(self, written: Mapping[str, Node], keys: Keys, noun: str) -> Values:
        """The values of some keys, read as a story's are. A dotted name is one entry of a key that is a mapping."""
        fields, values = fields_of(keys), Values()
        for dotted, node in written.items():
            name, _, entry = dotted.partition(".")
            name = self.reader.look_up(name.lower(), fields, noun, node.where)
            if entry:
                node = Map({entry: (Scalar(entry, "", node.where, node.where), node)}, False, node.where, node.where)
            value = self.reader.attempt(self.reader.value, node, fields[name].kind)
            if self.files.problems:
                problem = self.files.problems[0]
                self.files.problems.clear()
                raise problem
            merges = isinstance(value, dict) and not isinstance(fields[name].kind, Record)
            values[name] = values.get(name, {}) | value if merges else value
        return values

    def rules_for(self, setup: Setup) -> Rules:
        """Raises `Unplayable` if the book refuses the setup."""
        book, given = self.book, setup.given
        cast_keys = book.lists[CAST].keys
        options = defaults(book.option_fields) | self.read(given["options"], book.options, "option")
        character = {"name": "", **filled(book.character.keys, 1)}
        character |= self.read(given["character"], book.character.keys, "key of the character")
        cast = {}
        if "foe" in given:
            cast[CAST] = {"name": "Foe", **filled(cast_keys, 1), **self.read(given["foe"], cast_keys, "key of a foe")}
        identity = frozen(options), frozen(character), frozen(cast)
        if identity not in self.rules:
            self.charge(TRIAL_COST)
            self.rules[identity] = Rules(book, options, character, cast)
        return self.rules[identity]


class BareTrial:
    """One setup, tried. Its methods raise `Problem`, `Unplayable`, `BadArithmetic` or `TooMuchWork`."""

    def __init__(self, laboratory: Laboratory, setup: Setup) -> None:
        self.laboratory = laboratory
        self.setup = setup
        self.given = setup.given
        self.rules = laboratory.rules_for(setup)
        self.book = laboratory.book
        self.bindings = {**setup.bindings, CAST: terms.member(CAST, CAST if "foe" in self.given else "")}

    def words(self, text: BookText | None) -> str:
        return self.rules.names.words(text, self.bindings, self.setup.where)

    def number(self, source: Source) -> int:
        return self.rules.names.number(source, self.bindings, 0)

    @cached_property
    def turn(self) -> Exchange:
        rules, where = self.rules, self.setup.where
        noun = "verb" if "verb" in self.given else "check"
        if noun not in self.given:
            raise Problem("missing-key", "this has nothing to try; give it a `check` or a `verb`", where)
        mechanics = self.book.verb_types if noun == "verb" else self.book.check_types
        name = self.laboratory.reader.look_up(self.given[noun], mechanics, noun, where)
        keys = mechanics[name].keys
        values = defaults(fields_of(keys)) | self.laboratory.read(self.given.get("keys", {}), keys, f"key of `{name}`")
        if missing := [key for key in keys if keys[key].field.required and values[key] is None]:
            raise Problem("missing-key", f"`{name}` needs {listed(missing, 'and')}; add that under `keys`", where)
        preferred = self.given.get("answers")
        identity = rules, noun, name, frozen(values), preferred
        if identity not in self.laboratory.turns:
            check = rules.check(name, values) if noun == "check" else None
            self.laboratory.turns[identity] = Exchange(
                check=check,
                strike=rules.strike(check.against) if check and check.against else None,
                effects=() if check else rules.verb(name, values),
                preferred=preferred,
                charge=self.laboratory.charge,
            )
        return self.laboratory.turns[identity]

    @cached_property
    def formulas(self) -> dict[str, Formula]:
        """The trial's expressions. They can ask about the latest check's `degree`, and whether it `succeeded`."""
        names, where = self.rules.names, self.setup.where
        bindings = {**self.bindings, "degree": terms.local("degree", self.book.degree_type)}
        if check := self.turn.check:
            good = [degree for degree in check.degrees if check.succeeds(degree)]
            bindings["succeeded"] = terms.is_one_of(bindings["degree"], good)
        wanted = {"until": FLAG, "only": FLAG, "given": FLAG, "chance": FLAG, "count": FLAG}
        wanted |= {"mean": NUMBER, "change": NUMBER}
        with names.blaming(where):
            return {key: names.formula(self.given[key], bindings, wanted[key]) for key in wanted if key in self.given}

    def value(self, key: str, rest: Rest) -> int:
        degree = self.book.degree_type.words.index(rest.degree) if rest.degree else -1
        return int(self.formulas[key].value(Sheet(rest.sheet | {DEGREE: degree})))

    @cached_property
    def start(self) -> Sheet | None:
        """The slots that matter, before the first turn. None if the figure is to be left blank."""
        names = self.rules.names
        used = self.turn.slots.union(*(formula.reads for formula in self.formulas.values()))
        values = dict(self.rules.sheet())
        for name, source in self.given.get("sheet", {}).items():
            with names.blaming(source.where):
                target = names.target(name, self.bindings)
            if target:
                value = names.fixed(names.formula(source, self.bindings, target.slot.type), source.where)
                if not target.slot.low <= value <= target.slot.high:
                    return None
                values[target.slot.key] = value
        start = Sheet({key: value for key, value in values.items() if key in used})
        return start if "only" not in self.formulas or self.value("only", Rest(start, "")) else None

    @cached_property
    def course(self) -> TurnsTaken:
        assert self.start is not None
        answers = [name for noun, name in self.rules.names.used if noun == "answer"]
        for name in self.given.get("answers", ()):
            if name not in answers:
                cure = suggestion(name, answers, "name one of the `answers` of an `offer`")
                raise Problem("unknown-name", f"no answer is called {quoted(name)}; {cure}", self.setup.where)
        has_end = "until" in self.formulas
        turns = self.number(self.given["turns"]) if "turns" in self.given else None if has_end else 1
        if turns is not None and not 0 <= turns <= MOST_TURNS:
            raise Problem("bad-value", f"`turns` is from 0 to {MOST_TURNS:,}; change it", self.given["turns"].where)
        self.laboratory.charge(TRIAL_COST)
        return course(self.turn, self.start, turns, lambda rest: has_end and bool(self.value("until", rest)))

    def cell(self) -> Cell:
        """The figure at the end."""
        if self.start is None:
            return None
        figure: float | None
        if self.setup.measure == "count":
            figure = inf if self.course.endless else self.total("count", self.course.visits)
        else:
            figure = self.figure(self.course.stands[-1])
        if figure is None:
            return self.given.get("otherwise")
        kind = Percent if self.setup.measure == "chance" else Number
        return kind(figure, places=self.given.get("places", 1))

    def figure(self, spread: Spread) -> float | None:
        """The measure of where things stand. None if nothing is left once `given` has been applied."""
        measure = self.setup.measure
        if measure not in ("chance", "mean", "change"):
            message = "this has nothing to measure; give it a `chance`, `mean` or `change`"
            raise Problem("missing-key", message, self.setup.where)
        if "given" in self.formulas:
            spread = {rest: chance for rest, chance in spread.items() if self.value("given", rest)}
        if "given" in self.formulas or measure != "chance":
            if not (whole := sum(spread.values())):
                return None
            spread = {rest: chance / whole for rest, chance in spread.items()}
        before = self.value(measure, Rest(self.start, "")) if measure == "change" and self.start else 0
        return self.total(measure, spread, before)

    def total(self, key: str, spread: Spread, less: int = 0) -> float:
        return tidied(sum(amount * (self.value(key, rest) - less) for rest, amount in spread.items()))

    def degrees(self) -> dict[str, float]:
        """The chance of each degree that the last check can be played as."""
        check = self.turn.check
        if not check:
            raise Problem("conflict", "a verb has no degrees; give this a `mean` to measure", self.setup.where)
        chances: dict[str, float] = defaultdict(float)
        for rest, chance in self.course.stands[-1].items() if self.start is not None else ():
            if rest.degree:
                chances[rest.degree if self.rules.plays_degrees else check.fallbacks(rest.degree)[-1]] += chance
        return {degree: tidied(chance) for degree, chance in chances.items()}
