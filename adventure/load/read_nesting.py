"""Reads the beats that nest in one another: choices, the outcomes of checks, and the sequels under `then`."""

import re

from adventure.core.formula import Formula
from adventure.core.problems import Problem, Where, listed
from adventure.core.sheet import FLAG
from adventure.load import keys
from adventure.load.choice_ids import SCENE_ITSELF, Holder
from adventure.load.read_beats import BeatReader
from adventure.load.read_prices import priced
from adventure.load.read_text import fingerprint
from adventure.load.yaml.diagnostics import Abandoned
from adventure.load.yaml.nodes import Map, Node, Scalar, Seq, Spoiled, as_written
from adventure.rules.check import Check
from adventure.rules.fields import LABEL, ListOf
from adventure.story.beats import Beat, Choice, Sequel, StoryletMenu, Trial

NESTING_KEYS = frozenset(["choices", "check", "outcomes", "then"])
RARE_KEYS = ("id", "locked", "once", "once_per", "price", "was")
TIGHT_COLON = re.compile(r"\w+:\S")
COPY_COST = 40  # for each beat that one outcome takes from another, since it is compiled again


class NestingReader:
    """Reads a beat with all that is nested in it. `count` is how many beats have been read, copies included."""

    def __init__(self, beats: BeatReader) -> None:
        self.beats = beats
        self.reader = beats.reader
        self.texts = beats.texts
        self.ids = beats.ids
        self.count = 0

    def beat(self, given: dict[str, Node], where: Where, holder: Holder, test: Formula | None = None) -> Beat:
        """`holder` stands for the beat itself, and `test` is the `if` beside it."""
        self.count += 1
        beat = self.beats.beat(given, where, test)
        if not NESTING_KEYS.isdisjoint(given):
            beat.choices = self.reader.attempt(self.choices, given.get("choices"), holder)
            beat.trial = self.trial(given, holder)
            beat.then = self.reader.attempt(self.sequels, given.get("then"), holder)
        return beat

    def choices(self, node: Node, holder: Holder) -> tuple[Choice | StoryletMenu, ...]:
        choices = []
        known_as: dict[tuple[str, str], Where] = {}
        for item in self.reader.items(node):
            is_offer = isinstance(item, Map) and "choice" not in item.pairs and item.get("offer")
            faults = self.reader.files.faults
            attempt = self.reader.attempt
            choice = attempt(self.offer, item, holder) if is_offer else attempt(self.choice, item, holder)
            if not choice or self.reader.files.faults > faults:
                continue
            choices.append(choice)
            if isinstance(item, Map) and item.get("id"):
                continue
            identity = ("choice", choice.written) if isinstance(choice, Choice) else ("offer", choice.tag)
            if identity in known_as:
                cure = "join their conditions in one `offer`" if is_offer else "give one a different `id`"
                message = f"saves could not tell this from the choice on line {known_as[identity].line + 1}"
                self.reader.report("duplicate", f"{message}; {cure}", item.where)
            known_as[identity] = item.where
        return tuple(choices)

    def choice(self, node: Node, holder: Holder) -> Choice:
        reader, attempt = self.reader, self.reader.attempt
        if isinstance(node, Scalar) and not TIGHT_COLON.match(reader.scalar(node)):
            raise Problem("bad-value", "a choice has keys; write `- choice: ` before its label", node.where)
        if isinstance(node, Map) and [name.lower() for name in node.pairs] == ["then"]:
            raise Problem(
                "bad-value", "`then` is not a choice; remove its dash, and line it up with `choices`", node.where
            )
        given = reader.keys(node, keys.CHOICE, "a choice")
        get, written = given.get, as_written(given["choice"])
        if not written and not isinstance(given["choice"], Spoiled):
            raise Problem("bad-value", "this choice has no words; give it a label", given["choice"].where)
        if "locked" in given and "if" not in given and "price" not in given:
            reader.report(
                "conflict", "`locked` says why the `if` fails, and there is none; add one", given["locked"].where
            )
        label = attempt(self.texts.aside, given["choice"], "a label") or ()
        test = attempt(reader.formula, get("if"), FLAG)
        if holder is SCENE_ITSELF and "id" not in given and "was" not in given:
            choice_id, former = self.ids.made(fingerprint(written), node.where), tuple[str, ...]()
        else:
            choice_id, former = self.identity(given, written, node.where, holder)
        if isinstance(own_id := get("id"), Scalar) and as_written(own_id) == choice_id:
            reader.files.note_name("choice", choice_id, "declared", own_id, words=(self.ids.scene,), body=node)
        beat = self.beat(given, node.where, Holder(choice_id, former), test)
        if given.keys().isdisjoint(RARE_KEYS):
            return Choice(choice_id, label, written, beat, test, was=former)
        choice = Choice(
            id=choice_id,
            label=label,
            written=written,
            beat=beat,
            test=test,
            locked=attempt(self.texts.aside, get("locked"), "a reason"),
            once=bool(attempt(reader.yes_no, get("once"))),
            once_per=attempt(self.once_per, get("once_per")),
            was=former,
        )
        return priced(choice, given["price"], self.beats.variables) if "price" in given else choice

    def identity(
        self, given: dict[str, Node], written: str, where: Where, holder: Holder
    ) -> tuple[str, tuple[str, ...]]:
        """A choice's id, and all that it may have been known by before."""
        was = self.reader.attempt(self.reader.value, given.get("was"), ListOf(LABEL)) or ()
        former = self.ids.former(written, [" ".join(name.split()) for name in was], holder)
        by_label = self.ids.of_label(written, holder)
        if self.reader.attempt(self.reader.label, given.get("id")):
            choice_id = self.ids.given(as_written(given["id"]), where, is_choice=True)
            former.append(by_label)  # giving it an id must not lose it
        else:
            choice_id = self.ids.made(by_label, where)
        return choice_id, tuple(name for name in dict.fromkeys(former) if name != choice_id)

    def once_per(self, node: Node) -> str:
        name = self.reader.known(node, self.beats.variables.variables, "variable")
        self.reader.used.add(name)
        return name

    def offer(self, node: Node, holder: Holder) -> StoryletMenu:
        reader = self.reader
        given = reader.keys(node, keys.OFFER, "an `offer`")
        tag = reader.name(given["offer"])
        self.beats.tags_used.append((tag, given["offer"].where))
        call = "as" in given and reader.word(given["as"], ("goto", "call")) == "call"
        if "goto" in given and not call:
            message = "an offer goes to the storylet picked; add `as: call` to go on afterwards"
            raise Problem("conflict", message, given["goto"].where)
        test = reader.attempt(reader.formula, given.get("if"), FLAG)
        offer_id = self.ids.made(f"offer:{tag}", node.where).removeprefix("offer:")
        return StoryletMenu(tag, call, test, self.beat(given, node.where, holder, test), offer_id)

    def sequels(self, node: Node, holder: Holder) -> tuple[Sequel, ...]:
        if isinstance(node, Seq) and node.items and all(isinstance(item, Scalar) for item in node.items):
            self.reader.attempt(self.texts.refuse_split_prose, node)
        return tuple(filter(None, (self.reader.attempt(self.sequel, item, holder) for item in self.reader.items(node))))

    def sequel(self, node: Node, holder: Holder) -> Sequel:
        """One beat under `then`, which may be written as its text alone."""
        reader = self.reader
        if isinstance(node, Scalar) and (node.text in self.ids.scene_ids or node.text in ("stay", "return")):
            raise Problem("bad-value", f"`then` takes beats, not a route; write `goto: {node.text[:80]}`", node.where)
        if isinstance(node, Map) and node.get("choice"):
            raise Problem("bad-value", "a choice cannot stand alone here; put `- choices:` above it", node.where)
        given: dict[str, Node] = {"text": node}
        if isinstance(node, Map) and not is_passage(node):
            given = reader.keys(node, keys.SEQUEL, "a beat of `then`")
        if reader.attempt(reader.label, given.get("id")):
            words = sequel_id = self.ids.given(as_written(given["id"]), node.where, is_choice=False)
        else:
            # Saves need an id only for its dice and its calls, so rewording it changes nothing.
            deeds = [as_written(given[key]) for key in ("do", "call", "check") if key in given]
            sequel_id = self.ids.made("then:" + fingerprint(" ".join([holder.words, *deeds])), node.where)
            words = fingerprint(as_written(given["text"])) if "text" in given else ""
        test = reader.attempt(reader.formula, given.get("if"), FLAG)
        return Sequel(sequel_id, self.beat(given, node.where, holder.within(words), test), test)

    def trial(self, given: dict[str, Node], holder: Holder) -> Trial | None:
        reader, node, outcomes = self.reader, given.get("check"), given.get("outcomes")
        if node and outcomes:
            check = reader.attempt(self.beats.check, node)
            written = reader.attempt(self.outcomes, outcomes, check, holder)
            return Trial(check, written, node.where) if check and written else None
        alone = node or outcomes
        if alone and not isinstance(alone, Spoiled) and not reader.files.mislaid & {"success", "failure"}:
            missing = "`outcomes`, with `success` and `failure`" if node else "the `check`"
            reader.report("missing-key", f"`check` and `outcomes` go together; add {missing}", alone.where)
        return None

    def outcomes(self, node: Node, check: Check | None, holder: Holder) -> dict[str, Beat]:
        """Each written outcome, built on those that it falls back to."""
        written: dict[str, Beat] = {}
        nested: dict[str, int] = {}  # how many beats each holds
        strays = False
        for degree, (key, value) in self.reader.caseless(node).items():
            if check and degree not in check.degrees:
                self.reader.record(self.beats.wrong_degree(key, check))
                strays = True
                continue
            before = self.count
            written[degree] = self.reader.attempt(self.outcome, value, key, holder.within(degree)) or Beat(key.where)
            nested[degree] = max(0, self.count - before - 1)
        missing = [degree for degree in ("success", "failure") if degree not in written]
        if not check or (missing and strays):
            raise Abandoned
        if missing:
            message = f"these outcomes have no {listed(missing)}; every check needs both `success` and `failure`"
            raise Problem("missing-key", message, node.where)
        built = {}
        for degree, beat in written.items():
            for base in list(check.fallbacks(degree))[1:]:
                if base in written:
                    beat = beat.over(written[base])
                    self.count += nested[base]
                    self.reader.files.spend(COPY_COST * nested[base], beat.where)
            built[degree] = beat
        return built

    def outcome(self, node: Node, key: Scalar, holder: Holder) -> Beat:
        if isinstance(node, Map):
            return self.beat(self.reader.keys(node, keys.OUTCOME, "an outcome"), node.where, holder)
        return Beat(key.where, self.beats.short_beat(node, keys.OUTCOME, "an outcome").text)


def is_passage(node: Map) -> bool:
    """Whether an item of `then` is a passage, such as a `cycle` or an `if` with an `else`, and no more than that."""
    names = {name.lower() for name in node.pairs}
    return names <= keys.PASSAGE.keys() and not names <= keys.SEQUEL.keys()
