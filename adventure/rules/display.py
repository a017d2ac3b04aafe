"""What a rule book shows the player: gauges, the character sheet, stakes, news and help."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from adventure.core.formula import BadArithmetic, Formula
from adventure.core.sheet import FLAG, NUMBER, TEXT, Sheet, Slot, spelled
from adventure.rules import terms
from adventure.rules.book import CAST, BookText, Clause
from adventure.rules.fields import MapOf
from adventure.rules.names import BookNames, own_bindings
from adventure.rules.terms import Bindings, SheetValue

CHANGE = {"before": terms.local("before"), "after": terms.local("after"), "caption": terms.local("caption", TEXT)}


class Gauge(NamedTuple):
    """A figure for the status line or the sheet: `have` out of `full` pips, or else `text`.

    `style` is `self`, `token`, `cell` or `bar`; the screen picks the glyphs.
    """

    label: str
    text: str = ""
    have: int = 0
    full: int = 0
    style: str = ""


def worked_out(formula: Formula, sheet: Sheet) -> Any:
    """A value that is only shown cannot stop a play, so one that fails is shown as unknown."""
    try:
        value = formula.value(sheet)
    except BadArithmetic:
        return "?" if formula.type == TEXT else 0
    return value.strip() if formula.type == TEXT else int(value)


class Display:
    """A book's words and gauges, for one story. `reserve` is what is left of the self, called `name`, of `full`."""

    def __init__(self, names: BookNames, name: str, reserve: Formula, full: int) -> None:
        self.names = names
        self.top = names.book.top
        self.name = name
        self.reserve = reserve
        self.full = full

    @cached_property
    def sheet_values(self) -> dict[str, SheetValue]:
        return {value.slot.key: value for value in self.names.whole_sheet()}

    def status(self, sheet: Sheet, fighting: bool = False) -> list[Gauge]:
        """The status line, with the self first if the book has one."""
        first, shown = [], frozenset[str]()
        if self.top["self"]:
            own: Clause = self.top["self"]["gauge"]
            have = self.names.formula(own["have"], {}, NUMBER) if own["have"] else self.reserve
            first = [Gauge(own["label"] or self.name, have=worked_out(have, sheet), full=self.full, style=own["style"])]
            shown = have.reads
        if self.top["gauges"] is None:
            slots = (self.names.sheet_value("", "", name).slot for name in self.names.book.character.sheet)
            return [*first, *(Gauge(s.label, s.show(sheet[s.key])) for s in slots if s.label and s.key not in shown)]
        return [*first, *self.gauges(self.top["gauges"], {"fighting": terms.known(int(fighting), FLAG)}, sheet)]

    def foe_status(self, foe: str, sheet: Sheet) -> list[Gauge]:
        return self.gauges(self.top["cast"]["gauges"] if self.top["cast"] else {}, own_bindings(CAST, foe), sheet)

    def sections(self, sheet: Sheet) -> dict[str, list[Gauge]]:
        """Further sections of the character sheet, by heading. A book with none shows its character's own figures."""
        if not self.top["sections"]:
            return {"Character": list(self.figures())}
        return {heading: self.gauges(clauses, {}, sheet) for heading, clauses in self.top["sections"].items()}

    def figures(self) -> Iterator[Gauge]:
        """The character's numbers and words that are not on the sheet, with each member's where a key has one."""
        names, own = self.names, self.names.book.character
        for name, key in own.keys.items():
            value = None if name in own.sheet else names.attribute(names.character, name)
            values = {name: value}
            if value and value.type == terms.MAP and isinstance(members := key.field.kind, MapOf):
                given, otherwise = value.args[0]
                values = {each: given.get(each, otherwise) for each in getattr(members.key, "words", ())}
            for label, each in values.items():
                if each and terms.is_given(each) and each.type.name in ("number", "word", "text"):
                    yield Gauge(label.replace("_", " ").capitalize(), spelled(each.args[0], each.type))

    def gauges(self, clauses: Mapping[str, Clause], bindings: Bindings, sheet: Sheet) -> list[Gauge]:
        found = (
            self.gauge(name, clause, each, sheet)
            for name, clause in clauses.items()
            for each in self.names.each(clause["each"], bindings)
        )
        return [gauge for gauge in found if gauge]

    def gauge(self, name: str, clause: Clause, bindings: Bindings, sheet: Sheet) -> Gauge | None:
        label, text = (worked_out(self.names.text(clause[key], bindings), sheet) for key in ("label", "text"))
        gauge = Gauge(label or name, text)
        if clause["have"]:
            have = worked_out(self.names.formula(clause["have"], bindings, NUMBER), sheet)
            full = worked_out(self.names.formula(clause["full"] or clause["have"], bindings, NUMBER), sheet)
            gauge = Gauge(label or name, have=max(0, have), full=max(0, have, full), style=clause["style"])
        return gauge if worked_out(self.names.condition(clause["if"], bindings), sheet) else None

    def stake(self, slot: Slot, before: int, after: int) -> str:
        """A change that may come, as a few words to follow "Fail:"."""
        if words := self.change("stake", slot, before, after):
            return words
        if slot.captions or slot.type != NUMBER:
            return f"{slot.label} becomes {slot.show(after)}"
        return f"{'gain' if after > before else 'lose'} {abs(after - before)} {slot.label}"

    def news(self, slot: Slot, before: int, after: int) -> str:
        """A sentence for a slot's new value, where the two values side by side would be obscure."""
        return self.change("news", slot, before, after)

    def change(self, key: str, slot: Slot, before: int, after: int) -> str:
        if not (value := self.sheet_values.get(slot.key)):
            return ""
        text = self.names.text(value.clause[key], {**value.bindings, **CHANGE})
        values = dict(zip((each.args[0] for each in CHANGE.values()), (before, after, slot.show(after)), strict=True))
        if not text.reads <= values.keys():
            self.names.fixed(text, value.clause.where)
        return str(worked_out(text, Sheet(values)))

    def help(self) -> dict[str, str]:
        """The rules in force, in a player's words, by heading. A book with no `help` lends that of its checks."""
        if not self.top["help"]:
            checks = self.names.book.checks
            return {name.replace("_", " ").capitalize(): form.help for name, form in checks.items() if form.help}
        topics = {heading: self.words(text) for heading, text in self.top["help"].items()}
        return {heading: words for heading, words in topics.items() if words}

    def remarks(self) -> list[str]:
        """What a designer should know about these options, for the playtester to pass on."""
        return list(filter(None, map(self.words, self.top["remarks"])))

    def habit(self) -> str:
        """How a player who chooses at random answers the book's offers."""
        return self.words(self.top["habit"])

    def words(self, text: BookText | None) -> str:
        where = self.top.where if text is None or isinstance(text, list) else text.where
        return self.names.words(text, {}, where)
