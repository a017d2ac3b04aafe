"""Seeded random play of every rule book under random options. It knows a game only through its book."""

import random
from contextlib import suppress
from pathlib import Path

import pytest
from loaded_dice import unfolded

from adventure.core.expressions import Function
from adventure.core.formula import constant, reading, within
from adventure.core.sheet import FLAG, NUMBER, Sheet, counter
from adventure.engine import stepping
from adventure.engine.nodes import End
from adventure.engine.program import Program
from adventure.load.books import GAMES, built_in
from adventure.load.loader import load
from adventure.rules import fields as kinds
from adventure.rules.fields import Amount, Dice, ListOf, MapOf, Record, Whole, Word
from adventure.rules.in_force import Rules, Unplayable
from adventure.rules.steps import Offer, Result, Roll

STORY_SLOTS = [counter("mood", 2, 6), counter("trust", 1, 1)]
CAST = ("ash", "bay")
EXAMPLES = {"third": ("tram_gate", {}), "pilot": ("causeway", {"risk": "0"}), "battlebot": ("fence", {})}


def settings(field):
    """The values of an option that are worth trying."""
    match field.kind:
        case Word(words):
            return words
        case Whole(low, high):
            return tuple(dict.fromkeys([field.default, low, min(high, max(low, 0) + 1), min(high, 12)]))
        case Dice(_, examples):
            return *examples, "2d6", "4dF+5"
        case ListOf():
            return field.default, field.default[:1], field.default[:1] * 2 + field.default[-1:]
    return True, False


def any_options(game, luck, **fixed):
    """Options that the book accepts, or None if no draw of the others suits those that are fixed."""
    fields = game.option_fields
    for _ in range(200):
        options = {
            key: luck.choice(settings(field)) if luck.random() < 0.5 else field.default for key, field in fields.items()
        } | fixed
        with suppress(Unplayable):
            Rules(game, options, kinds.defaults(game.character_fields), {})
            return options
    return None


def any_value(kind, luck):
    match kind:
        case Whole(low, high):
            return luck.randint(low, min(high, low + 12))
        case Amount(low, high):
            number = constant(luck.randint(max(low, -1), min(high, 9)))
            return luck.choice([number, number, within(reading("mood"), low, high)])
        case Word(words):
            return luck.choice(words)
        case ListOf(item):
            return tuple(any_value(item, luck) for _ in range(luck.randint(1, 5)))
        case MapOf(key, value):
            return {any_value(key, luck): any_value(value, luck) for _ in range(luck.randint(0, 3))}
        case Record(fields):
            return any_values(fields, luck)
    choices = {kinds.YES_NO: (True, False), kinds.CONDITION: [reading("trust", FLAG)], kinds.CAST_ID: CAST}
    return luck.choice(choices.get(kind, ("one", "two")))


def any_values(fields, luck, needed=""):
    given = (key for key, field in fields.items() if field.required or key == needed or luck.random() < 0.6)
    return kinds.defaults(fields) | {key: any_value(fields[key].kind, luck) for key in given}


def retried(make):
    for _ in range(1000):
        with suppress(Unplayable):
            return make()
    return make()


class Table:
    """One game with a random character, cast, checks and effects."""

    def __init__(self, game, options, luck):
        self.luck = luck

        def set_up():
            cast = {foe: {"name": foe, **any_values(game.cast_fields, luck)} for foe in CAST if game.cast_fields}
            return Rules(game, options, any_values(game.character_fields, luck), cast)

        rules = self.rules = retried(set_up)
        self.checks = [
            retried(lambda kind=kind, form=form: rules.check(kind, any_values(form.fields, luck)))
            for kind, form in game.checks.items()
            for _ in range(2)
        ]
        self.checks += map(rules.strike, rules.cast if game.has_foes else ())
        self.slots = {slot.key: slot for slot in [*rules.slots(), *STORY_SLOTS]}
        self.effects = [
            rules.story_effect(name, any_value(Amount(), luck))
            for name, slot in rules.writable().items()
            if slot.type == NUMBER
        ]
        for verb, form in game.verbs.items():
            self.effects += rules.verb(verb, any_values(form.fields, luck, needed=verb))
        self.formulas = [rules.stage, rules.reserve, rules.lost, *(effect.formula for effect in self.effects)]
        for name in rules.readable().values():
            if not isinstance(name, Function):
                self.formulas.append(name)
            else:
                self.formulas += map(name.make, [reading("mood")] if name.words is None else name.words)

    def start(self):
        return Sheet({key: slot.start for key, slot in self.slots.items()})

    def anywhere(self):
        """Any sheet within bounds, to reach what play from the start seldom does."""
        pick = self.luck.randint
        return Sheet({key: self.luck.choice([s.low, s.high, pick(s.low, s.high)]) for key, s in self.slots.items()})

    def assert_in_bounds(self, sheet):
        assert sheet.keys() == self.slots.keys()
        for key, value in sheet.items():
            assert isinstance(value, int) and self.slots[key].low <= value <= self.slots[key].high, key

    def assert_readable(self, sheet):
        for formula in self.formulas:
            assert formula.value(sheet.only(formula.reads)) == formula.value(sheet)
        assert 0 <= self.rules.reserve.value(sheet) <= self.rules.full_reserve
        assert (self.rules.stage.value(sheet) == 0) == bool(self.rules.lost.value(sheet))
        assert all(slot.show(sheet[key]) for key, slot in self.slots.items())
        gauges = [
            *self.rules.display.status(sheet),
            *(g for part in self.rules.display.sections(sheet).values() for g in part),
        ]
        gauges += [gauge for foe in self.rules.cast for gauge in self.rules.display.foe_status(foe, sheet)]
        assert all(gauge.label and gauge.have >= 0 for gauge in gauges)

    def play(self, check, sheet):
        """Plays the whole sheet and, in step with it, one that has only what the check says that it reads."""
        step, shadow = check.begin(sheet), check.begin(Sheet(dict.fromkeys(check.writes, 0) | sheet.only(check.reads)))
        for _ in range(200):
            if isinstance(step, Result):
                break
            ways, shadows = ways_of(check, step), ways_of(check, shadow)
            assert [way[:3] for way in ways] == [way[:3] for way in shadows]
            for way in {way.then.sheet for way in ways}:
                self.assert_in_bounds(way)
                assert {key for key in sheet if way[key] != sheet[key]} <= check.writes
            index = self.luck.randrange(len(ways))
            step, shadow = unfolded(ways[index].then), unfolded(shadows[index].then)
        assert step.degree in check.degrees and step[1:] == shadow[1:]
        assert shadow.sheet.keys() == check.reads | check.writes
        assert step.sheet == {**sheet, **shadow.sheet.only(check.writes)}
        return step.sheet


def ways_of(check, step):
    if isinstance(step, Roll):
        assert all(type(face.weight) is int and face.weight > 0 for face in step.faces)
        assert all(face.degree in (*check.degrees, "") for face in step.faces)
        assert len({face.shown for face in step.faces}) == len(step.faces) > 0  # a save knows a face by its words
        return step.faces
    assert isinstance(step, Offer)
    assert len({option.id for option in step.options}) == len(step.options) > 1
    assert any(option.habit for option in step.options) and not step.options[0].price
    return step.options


@pytest.mark.parametrize("game", [built_in(name) for name in GAMES], ids=GAMES)
def test_any_options_keep_the_contract(game):
    for seed in range(15):
        luck = random.Random(seed)
        table = Table(game, any_options(game, luck), luck)
        rules, sheet = table.rules, table.start()
        table.assert_in_bounds(sheet)
        assert not rules.lost.value(sheet)
        assert all(words.endswith(".") for words in rules.display.help().values())
        for turn in range(1, 40):
            before = sheet = table.anywhere() if turn % 6 == 0 else sheet
            if luck.random() < 0.2:
                effect = luck.choice(table.effects)
                sheet = sheet.with_value(effect.key, effect.formula.value(sheet))
                assert rules.lost.value(sheet) >= rules.lost.value(before)
            else:
                sheet = table.play(luck.choice(table.checks), sheet)
                assert rules.can_return or rules.lost.value(sheet) >= rules.lost.value(before)
            table.assert_in_bounds(sheet)
            if turn % 3 == 0:
                table.assert_readable(sheet)


@pytest.mark.parametrize("game", [built_in(name) for name in GAMES], ids=GAMES)
def test_every_degree_falls_back_to_success_or_failure(game):
    table = Table(game, kinds.defaults(game.option_fields), random.Random(0))
    for check in table.checks[: 2 * len(game.checks)]:
        assert {list(check.fallbacks(degree))[-1] for degree in check.degrees} == {"success", "failure"}
        assert all(table.rules.book.owners_of(degree) for degree in check.degrees)


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_story_reaches_an_ending_under_each_setting_of_each_option(name):
    game, luck, (story, starts) = built_in(name), random.Random(name), EXAMPLES[name]
    for key, field in game.option_fields.items():
        for value in settings(field):
            if not (options := any_options(game, luck, **{key: value})):
                continue
            options = {key: value for key, value in options.items() if value is not None}
            typed = {key: str(list(value) if isinstance(value, tuple) else value) for key, value in options.items()}
            program = Program(load(Path(__file__).parents[1] / "examples" / f"{story}.yaml", typed, starts))
            for _ in range(2):
                state, _ = stepping.begin(program)
                for _ in range(5000):
                    if not state.moves:
                        break
                    state, _ = stepping.apply(program, state, luck.choice(state.moves))
                assert isinstance(state.node, End), typed
