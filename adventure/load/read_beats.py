"""Reads a beat's own parts: its text, changes, verbs, routes and check."""

from adventure.core import operators
from adventure.core.formula import Formula
from adventure.core.problems import Problem, Where, listed, nearest, quoted, suggestion
from adventure.core.sheet import FLAG, NUMBER, TEXT
from adventure.load import keys
from adventure.load.choice_ids import ChoiceIds
from adventure.load.read_variables import VariableReader
from adventure.load.yaml.diagnostics import Abandoned
from adventure.load.yaml.nodes import Map, Node, Scalar, is_empty
from adventure.rules.book import Book
from adventure.rules.check import Check
from adventure.rules.fields import CAST_ID, Field, Fields, Form, Word
from adventure.rules.in_force import Rules, Unplayable
from adventure.story.beats import Ask, Beat, Leg, Route, Verb
from adventure.story.text import Text, text_reads

FOE_VERBS = {
    "disengage": Form("In an outcome against a foe: the foe does not strike back."),
    "strike": Form("Gives a foe a blow.", {"strike": Field(CAST_ID, "The foe who strikes.")}),
}
# What writers put in a `goto` in place of a scene.
GUESSES = {
    **dict.fromkeys(["back", "previous", "resume"], "write `return` to end a call, or `stay` for this scene's menu"),
    **dict.fromkeys(["end", "the end", "ending", "done", "finish"], "to end the story, go to a scene with an `ending`"),
}
# Beside any of these, a `then` does not play straight after the `set`.
NO_THEN_NEXT = ("choices", "check", "ending", "offer", "ask", "call")


def verbs_of(book: Book) -> dict[str, Form]:
    return {**book.verbs, **(FOE_VERBS if book.has_foes else {})}


class BeatReader:
    """Reads the parts of a beat that hold no further beats."""

    def __init__(self, variables: VariableReader, rules: Rules, ids: ChoiceIds) -> None:
        self.reader = variables.reader
        self.texts = variables.texts
        self.variables = variables
        self.rules = rules
        self.ids = ids
        self.scene_ids = ids.scene_ids
        self.verb_forms = verbs_of(rules.book)
        self.verbs_used: list[Verb] = []  # the book's own
        self.tags_used: list[tuple[str, Where]] = []
        self.check_fields = {
            kind: {"type": Field(Word((kind,)), form.help), **form.fields} for kind, form in rules.book.checks.items()
        }

    def beat(self, given: dict[str, Node], where: Where, test: Formula | None = None) -> Beat:
        """`test` is the `if` beside it."""
        attempt = self.reader.attempt
        beat = Beat(
            where=where,
            text=attempt(self.texts.text, given["text"]) if "text" in given else None,
            sets=(attempt(self.variables.assignments, given["set"]) if "set" in given else None) or {},
            verbs=attempt(self.verbs, given["do"]) if "do" in given else None,
            ask=attempt(self.ask, given["ask"]) if "ask" in given else None,
            call=attempt(self.call, given["call"]) if "call" in given else None,
            goto=attempt(self.goto, given["goto"]) if "goto" in given else None,
            stakes=self.aside(given, "stakes"),
            surprise=attempt(self.reader.yes_no, given["surprise"]) if "surprise" in given else None,
            turning_point=self.aside(given, "turning_point"),
            assume=self.texts.facts.facts(given["assume"], test) if "assume" in given else None,
        )
        if beat.text and any(line.rolls for line in beat.sets.values()):
            self.warn_of_order(beat, given)
        return beat

    def warn_of_order(self, beat: Beat, given: dict[str, Node]) -> None:
        """A beat's `text` is shown before its `set`, which surprises a writer who throws dice and tells of them."""
        order = list(given)
        if order.index("text") < order.index("set"):
            return
        reads = text_reads(beat.text or ())
        thrown = {name: line for name, line in beat.sets.items() if line.rolls}
        stale = [name for name, line in thrown.items() if any(effect.key in reads for effect in line.effects)]
        if not stale:
            return
        is_hook_or_blow = self.texts.owner.startswith(("hook:", "cast:"))
        has_free_then = not is_hook_or_blow and given.keys().isdisjoint(NO_THEN_NEXT)
        cure = "move the text under `then`" if has_free_then else "set it in the beat before this one"
        message = (
            f"`text` is shown before `set`, so it has the old {listed(stale, 'and')}; "
            f"for the new value {cure}, or for the old move `set` below `text`"
        )
        self.reader.warnings.append(Problem("set-above-text", message, given["set"].where))

    def aside(self, given: dict[str, Node], key: str) -> Text | None:
        return self.reader.attempt(self.texts.aside, given[key], f"`{key}`") if key in given else None

    def short_beat(self, node: Node, fields: Fields, what: str) -> Beat:
        """A beat that may be written as its text alone."""
        if isinstance(node, Map):
            return self.beat(self.reader.keys(node, fields, what), node.where)
        text = self.texts.text(node)
        return Beat(node.where, None if is_empty(node) else text)

    def ask(self, node: Node) -> Ask:
        given = self.reader.keys(node, keys.ASK, "`ask`")
        variables = self.variables.variables
        variable = variables[self.reader.known(given["into"], variables, "variable", role="set")]
        if variable.formula.type not in (TEXT, NUMBER) or not variable.slots:
            message = f"`{variable.name}` is not a text or a number variable; start it as one, or use `choices`"
            raise Problem("wrong-type", message, given["into"].where)
        prompt = self.texts.text(given["prompt"])
        self.texts.facts.refuse_order(prompt, "a prompt", given["prompt"].where)
        [slot] = variable.slots
        if slot.type == TEXT:
            return Ask(slot.key, prompt)
        return Ask(slot.key, prompt, range(slot.low, slot.high + 1))

    def goto(self, node: Node, may_call: bool = False) -> Route:
        route = self.legs(node, None, may_call)
        if not route or (route[-1].test and route[-1].kind != "draw"):
            raise Problem(
                "no-way-on", "no entry of this route may match; end the list with a bare scene id", node.where
            )
        return route

    def call(self, node: Node, test: Formula | None = None) -> Route:
        route = self.legs(node, test, False)
        for leg in route:
            if leg.kind in ("stay", "return"):
                raise Problem("conflict", f"`{leg.kind}` is not a scene to call; use it with `goto`", leg.where)
        return route

    def legs(self, node: Node, test: Formula | None, may_call: bool) -> Route:
        """A route that may fall through, with `test` added to each of its legs."""
        if isinstance(node, Scalar):
            if node.text in self.scene_ids and node.text:
                self.reader.files.note_name("scene", node.text, "reached", node)
                return (Leg("scene", node.text, test, node.where),)
            if node.text.lower() in ("stay", "return"):
                return (Leg(node.text.lower(), "", test, node.where),)
            guess = ("scene", node.text) not in self.reader.renamed and GUESSES.get(node.text.lower())
            if guess and node.text not in self.reader.files.mislaid and not nearest(node.text, self.scene_ids):
                raise Problem("unknown-scene", f"no scene is called {quoted(node.text)}; {guess}", node.where)
            if " if " in node.text:
                message = "a route is not an expression; write a list of `- {if: ..., goto: ...}` that ends in a scene"
                raise Problem("bad-value", message, node.where)
            scene = self.reader.known(node, self.scene_ids, "scene", "unknown-scene", role="reached")
            return (Leg("scene", scene, test, node.where),)
        if isinstance(node, Map):
            return self.leg(node, test, may_call)
        route: list[Leg] = []
        parts = [self.reader.attempt(self.legs, item, test, may_call) for item in self.reader.items(node)]
        for part in parts:
            if part is None:
                raise Abandoned
            if part and route and route[-1].test is test and route[-1].kind != "draw":
                raise Problem(
                    "conflict", "the entry above always matches, so this is never tried; move it up", part[0].where
                )
            route += part
        return tuple(route)

    def leg(self, node: Map, test: Formula | None, may_call: bool) -> Route:
        faults = self.reader.files.faults
        given = self.reader.keys(node, keys.LEG, "an entry of a route")
        if self.reader.files.faults > faults:
            raise Abandoned
        if given.keys() == {"else"}:  # a natural way to end a list
            return self.legs(given["else"], test, may_call)
        if "else" in given and "if" not in given and "draw" not in given:
            raise Problem("conflict", "this `else` has no `if`, so it is never taken; add one", given["else"].where)
        if "call" in given and not may_call:
            raise Problem("conflict", "only `lost` has `call` in its route; write `goto` here", given["call"].where)
        if sum(key in given for key in ("goto", "call", "draw", "menu")) != 1:
            raise Problem(
                "missing-key",
                "an entry of a route has one `goto`, `menu` or `draw`; give it exactly one, lined up with its `if`",
                node.where,
            )
        own = test
        if "if" in given:
            own = operators.all_of(*filter(None, [test, self.reader.formula(given["if"], FLAG)]))
        if "draw" in given:
            self.tags_used.append((self.reader.name(given["draw"]), given["draw"].where))
            route: Route = (Leg("draw", self.tags_used[-1][0], own, given["draw"].where),)
        elif "menu" in given:
            scene, menu = self.ids.menu(given["menu"])
            route = (Leg("scene", scene, own, given["menu"].where, menu=menu),)
        elif "call" in given:
            route = tuple(leg._replace(call=True) for leg in self.call(given["call"], own))
        else:
            route = self.legs(given["goto"], own, may_call)
        return route + (self.legs(given["else"], test, may_call) if "else" in given else ())

    def verbs(self, node: Node) -> tuple[Verb, ...]:
        if not self.verb_forms:
            raise Problem("conflict", f"the {self.rules.book.title} rules have no verbs; use `set`", node.where)
        return tuple(filter(None, (self.reader.attempt(self.verb, item) for item in self.reader.items(node))))

    def verb(self, node: Node) -> Verb:
        reader = self.reader
        if isinstance(node, Map) and any(key.lower() in keys.CONDITIONAL_VERBS for key in node.pairs):
            return self.conditional_verb(node)
        if isinstance(node, Map) and node.pairs:
            names = [key for key, _ in node.pairs.values()]
            named = [key for key in names if key.text.lower() in self.verb_forms]
            if len(named) > 1:
                raise Problem("conflict", "each verb needs an entry of its own; start each with `- `", named[1].where)
            name = reader.word((named or names)[0], self.verb_forms)
            if not self.verb_forms[name].fields:
                raise Problem("bad-value", f"`{name}` takes no value; write it alone, with no colon", names[0].where)
            given = reader.keys(node, self.verb_forms[name].fields, f"`{name}`")
        else:
            name, given = reader.word(node, self.verb_forms), {}
        fields = self.verb_forms[name].fields
        if name in fields and name not in given:
            raise Problem(
                "missing-key", f"`{name}` needs a value; write `{name}: ...` ({fields[name].help})", node.where
            )
        verb = Verb(name, reader.values(given, fields), node.where)
        if name not in FOE_VERBS:
            self.verbs_used.append(verb)
            self.rules.enrol(self.rules.book.verb_types[name], verb.given)
        return verb

    def conditional_verb(self, node: Map) -> Verb:
        given = self.reader.keys(node, keys.CONDITIONAL_VERBS, "a verb with an `if`")
        verb = self.verb(given["do"])
        if verb.test or verb.name == "disengage":
            cure = (
                "join them with `and`" if verb.test else "give the outcome a `strike` with the opposite `if` after it"
            )
            what = "this verb has two `if`s" if verb.test else "`disengage` cannot have an `if`"
            raise Problem("conflict", f"{what}; {cure}", verb.where)
        return verb._replace(test=self.reader.formula(given["if"], FLAG))

    def refuse_disengage(self, beat: Beat) -> None:
        for verb in beat.verbs or ():
            if verb.name == "disengage":
                self.reader.report("conflict", "`disengage` does nothing here; put it in an outcome", verb.where)

    def check(self, node: Node) -> Check:
        reader, named = self.reader, node
        if not self.rules.book.checks:
            cure = "throw dice with `roll` under `set`, as in `luck: roll(2d6)`, or change `rules`"
            raise Problem("conflict", f"`rules: {self.rules.book.id}` has no checks; {cure}", node.where)
        if isinstance(node, Map):
            if not (found := node.get("type")):
                raise Problem(
                    "missing-key", f"this check needs a `type`; use {listed(self.rules.book.checks)}", node.where
                )
            named = found
        kind = reader.word(named, self.rules.book.checks)
        needed = [name for name, field in self.check_fields[kind].items() if field.required]
        if needed and not isinstance(node, Map):
            lines = listed([f"type: {kind}", *(f"{name}: ..." for name in needed)], "and")
            cure = f"write {lines} on lines of their own, indented under `check:`"
            raise Problem("missing-key", f"a `{kind}` check needs {listed(needed, 'and')}; {cure}", node.where)
        given = reader.keys(node, self.check_fields[kind], f"a `{kind}` check") if isinstance(node, Map) else {}
        try:
            return self.rules.check(kind, reader.values(given, self.rules.book.checks[kind].fields))
        except Unplayable as fault:
            raise Problem("conflict", str(fault), given.get(fault.key, node).where) from None

    def wrong_degree(self, key: Scalar, check: Check) -> Problem:
        owners = self.rules.book.owners_of(key.text.lower())
        what = f"belongs to {owners}" if owners else "is not a degree"
        if key.text.lower() in keys.CHOICE:
            what = f"{quoted(key.text)} is among the degrees; indent it under one, or line it up with `outcomes`"
            return Problem("wrong-degree", what, key.where)
        cure = f"a {check.label} check has {listed(check.degrees, 'and')}"
        return Problem(
            "wrong-degree",
            f"{quoted(key.text)} {what}; {cure if owners else suggestion(key.text, check.degrees, cure)}",
            key.where,
        )
