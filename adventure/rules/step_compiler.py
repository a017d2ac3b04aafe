"""Compiles a book's steps, for one use of a check or verb, to a list of instructions."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice, product

from adventure.core import dice, operators
from adventure.core.folding import folded
from adventure.core.formula import ALWAYS, Effect, Formula, constant, reading, within
from adventure.core.problems import Problem, Where, listed, quoted, suggestion
from adventure.core.sheet import FLAG, NUMBER, TEXT
from adventure.rules import terms
from adventure.rules.book import Clause, Fallbacks, Source, successes
from adventure.rules.instructions import (
    DEGREE,
    NOTE,
    Announce,
    Answer,
    Bonus,
    Finish,
    Instruction,
    Jump,
    MakeOffer,
    RollDice,
)
from adventure.rules.names import BookNames
from adventure.rules.terms import Bindings

STEP_LIMIT = 2000  # in one check, with every `do` and `each` written out
EXAMPLES_TRIED = 20  # of a roll's notation
TONES = {"alarm": "hijack", "relief": "redeemed"}  # the kind of moment that each makes
WAS_LOST = terms.local("was lost ", FLAG)
ROLL_NAMES = {
    **{name: terms.local(name) for name in ("rolled", "counted", "total", "highest", "lowest", "tries")},
    **{name: terms.local(name, TEXT) for name in ("throw", "arithmetic")},
    "showing": ALWAYS,  # lets `showing(...)` be used
}
RESERVED = (*ROLL_NAMES, "degree", "succeeded", "loses", "note", "options", "character", "lost", "stage")
WHOLE_CHECK = ""  # among the steps that something is the last part of, stands for the check itself

Tails = frozenset[str]


class StepCompiler:
    """Writes the instructions for one use of a check or a verb.

    `frozen` are the slots that cannot change for a character who was lost as the steps began.
    """

    def __init__(self, names: BookNames, bindings: Bindings, degrees: Fallbacks, frozen: frozenset[str]) -> None:
        self.names = names
        self.degree_type = names.book.degree_type
        self.degrees = degrees
        self.frozen = frozen
        self.code: list[Instruction] = []
        self.open: dict[str, int] = {}  # where each named step that is being compiled begins
        self.written_out = 0
        self.dead = False  # within steps that the story's options rule out, which are checked and then dropped
        self.finished = False  # just after a `result` that every way comes to
        degree = terms.local("degree", self.degree_type)
        succeeded = terms.is_one_of(degree, successes(degrees))
        self.bindings: dict[str, Formula] = {**bindings, "degree": degree, "succeeded": succeeded}
        self.fixed_names = set(bindings)

    def compile(self, steps: Sequence[Clause], where: Where) -> list[Instruction]:
        self.code.append(Effect(WAS_LOST.args[0], constant(0, FLAG)))
        self.steps(steps, frozenset([WHOLE_CHECK]))
        self.code.append(Finish(where))
        return self.code

    def degree(self, word: str) -> Formula:
        return terms.known(self.degree_type.words.index(word), self.degree_type)

    def steps(self, steps: Sequence[Clause] | None, tails: Tails) -> None:
        """`tails` are the named steps that nothing is left of once these are done."""
        for place, step in enumerate(steps or (), 1):
            own_tails = tails if place == len(steps or ()) and not step["each"] else frozenset()
            for member in self.names.each(step["each"], {}):
                with self.binding(member), self.only_if(not self.finished):
                    self.step(step, own_tails)

    @contextmanager
    def binding(self, names: Bindings) -> Iterator[None]:
        shadowed = {name: self.bindings[name] for name in names if name in self.bindings}
        self.bindings.update(names)
        yield
        for name in names:
            del self.bindings[name]
        self.bindings.update(shadowed)

    @contextmanager
    def only_if(self, possible: bool) -> Iterator[None]:
        start, dead, finished = len(self.code), self.dead, self.finished
        self.dead = dead or not possible
        yield
        self.dead = dead
        if not possible:
            del self.code[start:]
            self.finished = finished

    def step(self, step: Clause, tails: Tails) -> None:
        self.written_out += 1
        self.names.check_deadline(step.where)
        if self.written_out > STEP_LIMIT:
            message = f"with every `do` and `each` written out, this is over {STEP_LIMIT:,} steps; use fewer"
            raise Problem("too-big", message, step.where)
        test = self.names.condition(step["if"], self.bindings)
        if test.op == "const":
            with self.only_if(bool(test.args[0])):
                self.actions(step, tails)
            with self.only_if(not test.args[0]):
                self.steps(step["else"], tails)
            return
        self.code.append(to_else := Jump(step.where, test))
        self.actions(step, tails)
        self.code.append(past_else := Jump(step.where))
        to_else.to, self.finished = len(self.code), False
        self.steps(step["else"], tails)
        past_else.to, self.finished = len(self.code), False

    def actions(self, step: Clause, tails: Tails) -> None:
        """All that a step or an answer does, in the order that the manual gives."""
        if step["roll"]:
            self.roll(step)
        else:
            self.code += self.lets(step)
            self.code += self.grade(step["degree"], step)
            if step["toll"]:
                self.toll(step, tails)
                return
            self.code += self.sets(step)
        if announce := step["announce"]:
            title, text = self.text(announce, "title"), self.text(announce, "text")
            self.code.append(Announce(TONES[announce["tone"]], title, text, announce["late"]))
        if step["answers"]:
            self.offer(step, frozenset() if step["do"] or step["result"] else tails)
        if isinstance(step["do"], Source):
            self.named_step(step["do"], frozenset() if step["result"] else tails)
        else:
            self.steps(step["do"], frozenset() if step["result"] else tails)
        if step["result"]:
            self.code += [*self.grade(step["result"], step), Finish(step.where)]
            self.finished = True

    def text(self, clause: Clause, key: str) -> Formula:
        return self.names.text(clause[key], self.bindings)

    def named_step(self, name: Source, tails: Tails) -> None:
        steps: Mapping[str, list[Clause]] = self.names.book.top["steps"]
        if name.text not in steps:
            cure = suggestion(name.text, steps, "add it under `steps`")
            raise Problem("unknown-name", f"no step is called {quoted(name.text)}; {cure}", name.where)
        self.names.used.add(("step", name.text))
        if name.text not in self.open:
            self.open[name.text] = len(self.code)
            self.steps(steps[name.text], tails | {name.text})
            del self.open[name.text]
        elif name.text in tails:  # a tail call is a loop
            self.code.append(Jump(name.where, None, self.open[name.text]))
        else:
            message = f"{quoted(name.text)} can do itself again only as the last thing that it does; move this down"
            raise Problem("conflict", message, name.where)

    def lets(self, step: Clause) -> list[Effect]:
        effects = []
        for name, source in step["let"].items():
            if name in RESERVED or name in self.fixed_names or name in self.names.book.character.sheet:
                cure = "use `set` to change it" if name in self.names.book.character.sheet else "choose another name"
                raise Problem("conflict", f"`{name}` already has a meaning here; {cure}", source.where)
            earlier = self.bindings.get(name)
            value = self.names.formula(source, self.bindings, earlier.type if earlier else None)
            if value.type.name not in ("number", "flag", "word", "text") or terms.list_of(value):
                message = "`let` holds a number, a flag, a word or a text; name this under the check's `with`"
                raise Problem("wrong-type", message, source.where)
            self.bindings[name] = earlier or terms.local(name, value.type)
            effects.append(Effect(self.bindings[name].args[0], value))
        return effects

    def sets(self, step: Clause) -> list[Effect]:
        effects = []
        for name, source in step["set"].items():
            with self.names.blaming(source.where):
                target = self.names.target(name, self.bindings)
            value = self.names.formula(source, self.bindings, target.slot.type if target else None)
            if not target or target.slot.low == target.slot.high:
                continue
            key, value = target.slot.key, folded(within(value, target.slot.low, target.slot.high))
            if key in self.frozen and not self.dead:
                self.code[0] = Effect(WAS_LOST.args[0], self.names.given["lost"])
                value = operators.either(WAS_LOST, reading(key), value)
            effects.append(Effect(key, value))
        return effects

    def toll(self, step: Clause, tails: Tails) -> None:
        if len(step["set"]) != 1 or WHOLE_CHECK not in tails:
            message = "a `toll` is the last thing that a check does, and sets one value; move it down, or split it"
            raise Problem("conflict", message, step.where)
        self.code += [Finish(step.where, step["toll"], effect) for effect in self.sets(step)]

    def grade(self, degree: Source | Mapping[Source, Source] | None, step: Clause) -> list[Effect]:
        """The effects that give the check a degree: one that is named or worked out, or the first whose test holds."""
        if not degree:
            return []
        if isinstance(degree, Source):
            value = self.own_degree(degree)
        else:
            value = self.degree("failure" if "failure" in self.degrees else "miss")
            for name, test in reversed(list(degree.items())):
                holds = self.names.condition(None if test.text == "otherwise" else test, self.bindings)
                value = folded(operators.either(holds, self.own_degree(name), value))
        return [Effect(NOTE, self.text(step, "note")), Effect(DEGREE, value)]

    def own_degree(self, source: Source) -> Formula:
        value = self.names.formula(source, self.bindings, self.degree_type)
        possible = [] if self.dead else [value]
        while possible:
            each = possible.pop()
            possible += each.operands[1:] if each.op == "if" else ()
            if each.op == "const" and (word := self.degree_type.words[each.args[0]]) not in self.degrees:
                message = f"this check has no degree `{word}`; add it to the check's `degrees`, or use"
                raise Problem("wrong-degree", f"{message} {listed(self.degrees)}", source.where)
        return value

    def roll(self, step: Clause) -> None:
        names, notation = self.names, self.text(step, "roll")
        with names.blaming(step["roll"].where):
            for example in [] if self.dead else examples(notation):
                dice.parsed(example, names.book.dice)
        bonuses = tuple(bonus for clause in step["bonus"] for bonus in self.bonuses(clause))
        called = self.text(step, "called") if step["called"] else notation
        by, needs = self.text(step, "by"), self.text(step, "needs")
        repeat = names.formula(step["repeat"], self.bindings, NUMBER) if step["repeat"] else constant(1)
        self.bindings |= ROLL_NAMES
        counts_as = names.formula(step["counts_as"], self.bindings, NUMBER) if step["counts_as"] else None
        grading = (*self.lets(step), *self.grade(step["degree"], step))
        usual = operators.joined([ROLL_NAMES["throw"], ROLL_NAMES["arithmetic"]])
        instruction = RollDice(
            notation=notation,
            called=called,
            by=by,
            needs=needs,
            bonuses=bonuses,
            repeat=repeat,
            counts_as=counts_as or ROLL_NAMES["rolled"],
            grading=grading,
            graded=bool(step["degree"]),
            shown=self.text(step, "shown") if step["shown"] else usual,
            at_once=tuple(self.sets(step)),
            because=self.text(step, "because"),
            where=step["roll"].where,
        )
        self.code.append(instruction)

    def bonuses(self, clause: Clause) -> Iterator[Bonus]:
        test, added = self.names.condition(clause["if"], self.bindings), clause["add"]
        if (added_type := self.names.formula(added, self.bindings).type).name in ("word", "text"):
            message = "this is a word, not a number; to add the one that it names, make the words a list, as in"
            raise Problem(
                "wrong-type", f"{message} `bonus: stats(using)` with `stats: {{for_each: stat}}`", added.where
            )
        if added_type != terms.BONUSES:
            label = self.text(clause, "label") if clause["label"] else self.bonus_label(added)
            yield Bonus(label, self.names.formula(added, self.bindings, NUMBER), test)
            return
        for label, amount in self.names.formula(added, self.bindings).args[0]:
            amount = self.kept(amount, f"{added.text} {label}", added.where) if amount.reads else amount
            counts = folded(operators.all_of(test, folded(operators.binary("!=", amount, constant(0)))))
            yield Bonus(constant(label, TEXT), amount, counts)

    def bonus_label(self, added: Source) -> Formula:
        """What a bonus with no label is called: its name, or that of the member which it is looked up by."""
        if re.fullmatch(r"[-+]?\d+", added.text):
            return constant("bonus", TEXT)
        if found := re.fullmatch(r"-?(?:\w+\.)*(\w+)", added.text):
            return constant(found[1].replace("_", " "), TEXT)
        looked_up = re.fullmatch(r"\w+\((\w+)\)", added.text)
        member = self.bindings.get(looked_up[1]) if looked_up else None
        if member and terms.list_of(member) and (title := self.names.attribute(member, "title")):
            return title
        message = "a player would be shown this expression; give it a name, as in `bonus: {add: ..., label: skill}`"
        raise Problem("missing-key", message, added.where)

    def kept(self, amount: Formula, name: str, where: Where) -> Formula:
        """A story's bonus is worked out at the check's first roll, so that a re-roll has the same."""
        value, is_kept = terms.local(f"bonus {name}"), terms.local(f"has bonus {name}", FLAG)
        self.code.append(Jump(where, operators.negation(is_kept), len(self.code) + 3))
        self.code += [Effect(value.args[0], amount), Effect(is_kept.args[0], ALWAYS)]
        return value

    def offer(self, step: Clause, tails: Tails) -> None:
        answers: Mapping[str, Clause] = step["answers"]
        self.names.used.update(("answer", name) for name in answers)
        first = next(iter(answers.values()))
        if first["if"]:
            message = "the first answer is always open, and spends nothing; put such an answer above this one"
            raise Problem("conflict", message, first.where)
        with self.binding({"loses": terms.known(tuple(answers), terms.LIST)}):
            ask = self.names.condition(step["ask"], self.bindings)
            offer = MakeOffer(self.text(step, "offer"), self.text(step, "brief"), step["upfront"], ask, [])
            headings = [self.answer(name, clause) for name, clause in answers.items()]
        self.code.append(offer)
        exits = []
        for answer, clause in zip(headings, answers.values(), strict=True):
            possible = answer.test.op != "const" or bool(answer.test.args[0])
            offer.answers.extend([answer._replace(to=len(self.code))] if possible else [])
            with self.only_if(possible):
                self.actions(clause, tails)
                exits.append(Jump(clause.where))
                self.code.append(exits[-1])
            self.finished = False
        for jump in exits:
            jump.to = len(self.code)

    def answer(self, name: str, clause: Clause) -> Answer:
        names = self.names
        return Answer(
            id=name,
            test=names.condition(clause["if"], {**self.bindings, "loses": terms.known((), terms.LIST)}),
            label=self.text(clause, "label")
            if clause["label"]
            else constant(name.replace("_", " ").capitalize(), TEXT),
            price=self.text(clause, "price"),
            habit=names.condition(clause["habit"], self.bindings),
            reason=names.formula(clause["reason"], self.bindings, terms.PROSE).args[0] if clause["reason"] else (),
            to=0,
        )


def examples(text: Formula) -> list[str]:
    """A few things that a text can come to, with 2 for any number that play will settle. None if it cannot be told."""
    if text.op == "const":
        return [text.args[0]]
    if text.op == "if":
        return [*examples(text.operands[1]), *examples(text.operands[2])][:EXAMPLES_TRIED]
    if text.op == "join":
        return ["".join(pieces) for pieces in islice(product(*map(examples, text.operands)), EXAMPLES_TRIED)]
    return ["2"] if text.op == "spell" and text.operands[0].type == NUMBER else []
