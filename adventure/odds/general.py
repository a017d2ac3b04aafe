"""The exhibits for a check that its book gives none for. It is tried along whatever changes its odds."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

from adventure.core.formula import BadArithmetic
from adventure.core.problems import Problem
from adventure.core.sheet import FLAG
from adventure.load.book_odds import AXIS, EXHIBIT
from adventure.load.yaml.nodes import Scalar, Seq
from adventure.odds.exhibits import Exhibitor
from adventure.odds.trials import Setup
from adventure.rules import fields as kinds
from adventure.rules.book import CAST, Clause, Keys, Phrase, Source
from adventure.rules.fields import Amount, Kind, MapOf, Whole, Word, defaults
from adventure.rules.in_force import Unplayable
from adventure.rules.instructions import MakeOffer

MOST_ROWS = 21
MOST_AXES = 4
MOST_COLUMNS = 12
TURNS_CHARTED = 30
FLAGS = ["false", "true"]


class OddsFactor(NamedTuple):
    """Something that might change a check's odds. `path` is as `vary` has it."""

    path: str
    values: Sequence[str]
    required: bool = False

    @property
    def name(self) -> str:
        section, *names = self.path.split(".")
        return ("foe's " if section == "foe" else "") + names[-1].replace("_", " ")


def numbers(low: int, high: int) -> list[str]:
    """Some values to try: all of a short range, round ones from a longer, and the small ones of any other."""
    if high - low > 1000:
        low, high = max(low, min(high, 0)), min(high, max(low, 0) + 30)
    step = next(step for step in (1, 5, 10, 50) if (high - low) // step <= 30)
    return [str(number) for number in range(low, high + 1) if number % step == 0 or number in (low, high)]


def values_of(kind: Kind) -> Sequence[str]:
    match kind:
        case Whole(low, high) | Amount(low, high):
            return numbers(low, high)
        case Word(words):
            return words[:MOST_ROWS]
        case kinds.Dice(_, examples):
            return examples or ["d6"]
        case kinds.CAST_ID:
            return [CAST]
    return FLAGS if kind in (kinds.YES_NO, kinds.CONDITION) else ["something"]


def variables_in(section: str, keys: Keys, member: str) -> Iterator[OddsFactor]:
    """Of a key with a value for each of a list, only one is tried: the check's own member's, or the first."""
    for name, key in keys.items():
        kind = key.field.kind
        if isinstance(kind, MapOf) and isinstance(kind.key, Word):
            entry = member if member in kind.key.words else kind.key.words[0]
            yield OddsFactor(f"{section}.{name}.{entry}", values_of(kind.value))
        else:
            yield OddsFactor(f"{section}.{name}", values_of(kind), key.field.required)


class CheckStudy:
    """Finds what one type of check depends on, and writes its exhibits."""

    def __init__(self, exhibitor: Exhibitor, kind: str) -> None:
        self.exhibitor = exhibitor
        self.book = exhibitor.laboratory.book
        self.mechanic = self.book.check_types[kind]
        self.where = self.mechanic.clause.where
        self.setup = exhibitor.laboratory.base.under({"check": kind, "answers": (), "only": self.source("not lost")})
        self.assumed: dict[str, str] = {}  # the values that the book leaves to a story, by their names

    def source(self, text: str) -> Source:
        return Source(text, self.where)

    def axis(self, variable: OddsFactor, most: int = MOST_ROWS) -> Clause:
        every = -(-len(variable.values) // most)
        over = Seq([Scalar(value, "", self.where, self.where) for value in variable.values[::every]], True, self.where)
        given = {"heading": variable.name.capitalize(), "vary": variable.path, "over": over}
        return Clause(defaults(AXIS) | given, self.where)

    def cases(self, heading: str, cases: Mapping[str, Mapping[str, Any]]) -> Clause:
        return Clause(defaults(AXIS) | {"heading": heading, "cases": cases}, self.where)

    def exhibit(self, kind: str, title: str, **keys: Any) -> Clause:
        return Clause(defaults(EXHIBIT) | {kind: Phrase((title,), self.where), **keys}, self.where)

    def at(self, variable: OddsFactor, value: str) -> Setup:
        return self.setup.under(self.exhibitor.varied(self.axis(variable), value))

    def odds(self, variable: OddsFactor, measure: str = "") -> dict[str, Any]:
        """The degrees, or a chance, at each value that can be played."""
        found: dict[str, Any] = {}
        for value in variable.values:
            with suppress(Unplayable, BadArithmetic, Problem):
                trial = self.exhibitor.trial(self.at(variable, value).under({"chance": self.source(measure or "true")}))
                if trial.start is not None:
                    found[value] = trial.figure(trial.course.stands[-1]) if measure else trial.degrees()
        return found

    def variables(self) -> list[OddsFactor]:
        """The check's keys, the sheet, the character and any foe. It settles those that a story must give."""
        book, member, own = self.book, self.mechanic.member, self.book.character
        found = list(variables_in("keys", self.mechanic.keys, member))
        if any(variable.required and variable.values == [CAST] for variable in found):
            self.setup = self.setup.under({"foe": {}})
            found += variables_in("foe", book.lists[CAST].keys, member)
        found += variables_in("character", own.keys, member)
        given = self.setup.given["character"]
        required = [each for each in found if each.required and each.path.removeprefix("character.") not in given]
        for variable in required:
            self.setup = self.at(variable, variable.values[len(variable.values) // 4])
        for variable in required:
            chances = self.odds(variable, "succeeded") or {variable.values[0]: 0}
            fairest = min(chances, key=lambda value: abs(chances[value] - 0.5))
            self.setup = self.at(variable, fairest)
            self.assumed |= {variable.name: fairest} if len(variable.values) > 1 else {}
        trial = self.exhibitor.trial(self.setup)
        for name in own.sheet:
            slot = trial.rules.names.sheet_value("", "", name).slot
            if slot.key in trial.turn.slots:
                found.append(OddsFactor(f"sheet.{name}", FLAGS if slot.type == FLAG else numbers(slot.low, slot.high)))
                found = [each for each in found if each.path != f"character.{name}"]
        return sorted(found, key=lambda each: each.path.startswith("keys.") and not each.required)

    def influences(self) -> list[OddsFactor]:
        """The variables that change the odds, each over the stretch in which it does."""
        found = []
        for variable in self.variables():
            odds = self.odds(variable) if len(variable.values) > 1 else {}
            changes = [place for place, (one, other) in enumerate(pairwise(odds.values())) if one != other]
            if changes:
                found.append(variable._replace(values=list(odds)[changes[0] : changes[-1] + 2]))
        return found[:MOST_AXES]

    def exhibits(self) -> Iterator[Clause]:
        """They are to be drawn from `setup`, as it stands once the first has been given."""
        influences = self.influences()
        assumed = ", ".join(f"{name} {value}" for name, value in self.assumed.items())
        assumed = f" with {assumed}" if assumed else ""
        lead = f"Unless a table says otherwise, a new character tries it{assumed} and spends nothing."
        yield self.exhibit("say", f"{self.mechanic.help} {lead}".strip())
        first = self.axis(influences[0]) if influences else None
        yield self.exhibit(
            "bars", f"Degrees{f' by {influences[0].name}' if influences else ''}, best to worst", rows=first
        )
        for variable in influences:
            yield self.exhibit("table", f"Degrees by {variable.name}", rows=self.axis(variable), places=1)
        if not influences:
            yield self.exhibit("table", "Degrees", places=1)
        if len(influences) > 1:
            title = f"Success by {influences[0].name} and {influences[1].name}"
            columns = self.axis(influences[1], MOST_COLUMNS)
            yield self.exhibit("table", title, rows=first, columns=columns, chance=self.source("succeeded"), places=0)
        yield from self.costs(first)

    def costs(self, first: Clause | None) -> Iterator[Clause]:
        """What it does to the self, and what each answer to its offers is worth."""
        trial = self.exhibitor.trial(self.setup)
        rules, check, strike = trial.rules, trial.turn.check, trial.turn.strike
        assert check
        columns: dict[str, dict[str, Any]] = {"Success": {"chance": self.source("succeeded")}}
        writes = check.writes | (strike.writes if strike else set())
        until_lost = {"until": self.source("lost")}
        if writes & rules.reserve.reads:
            columns[f"Mean change in {rules.reserve_name}"] = {"change": self.book.top["self"]["left"], "places": 2}
        if can_lose := bool(writes & rules.lost.reads):
            columns["Mean checks until lost"] = {**until_lost, "count": self.source("true")}
        if len(columns) > 1:
            yield self.exhibit("table", "What it costs", rows=first, columns=self.cases("", columns))
        offers = (each for each in check.interpreter.code if isinstance(each, MakeOffer))
        ways = {each.id.replace("_", " "): {"answers": (each.id,)} for offer in offers for each in offer.answers}
        if len(ways) > 1:
            rows = self.cases("Answer", ways)
            yield self.exhibit(
                "table", "Giving one answer whenever it is offered", rows=rows, columns=self.cases("", columns)
            )
        if can_lose:
            chart = {**until_lost, "chance": self.source("lost"), "turns": self.source(str(TURNS_CHARTED))}
            lines = self.cases("", ways if len(ways) > 1 else {"lost": {}})
            yield self.exhibit("chart", "Chance of being lost", columns=lines, across="Checks", **chart)
