"""Reads a choice's `price`, which stands for an `if`, a `set` and some words beside the label."""

from dataclasses import replace

from adventure.core import operators
from adventure.core.formula import ALWAYS, Effect, constant, reading, within
from adventure.core.problems import Problem, quoted
from adventure.core.sheet import NUMBER, NUMBER_LIMIT, Slot
from adventure.load.read_variables import VariableReader
from adventure.load.yaml.nodes import Map, Node, Scalar
from adventure.rules.fields import Amount
from adventure.story.beats import Assignment, Choice, Price, PricePart


def priced(choice: Choice, node: Node, variables: VariableReader) -> Choice:
    """The choice, made available only if its price can be paid, and made to pay it."""
    reader = variables.reader
    if not isinstance(node, Map):
        raise Problem("bad-value", "a price names what it is paid in; write it as in `price: {coins: 5}`", node.where)
    charges, tests, payments = [], [choice.test] if choice.test else [], {}
    for key, value in node.pairs.values():
        name, slot, label = purse_named(key, variables)
        if name in choice.beat.sets:
            message = f"`price` takes this from {quoted(name)} already; remove it from `set`"
            raise Problem("conflict", message, choice.beat.sets[name].where)
        purse, amount = reading(slot.key), reader.amount(value, Amount(0, NUMBER_LIMIT))
        left = operators.binary("-", purse, amount)
        floor = 0 if slot.low == -NUMBER_LIMIT else slot.low  # only a `min` of its own lets it run into debt
        tests.append(operators.binary(">=", left, constant(floor)))
        is_own = name in variables.variables
        effect = (
            Effect(slot.key, within(left, slot.low, slot.high)) if is_own else variables.rules.story_effect(name, left)
        )
        payments[name] = Assignment((effect,), left, value.where)
        charges.append(PricePart(label, amount, purse))
        reader.expressions.append((tests[-1], value.where))
    if not charges:
        return choice
    return replace(
        choice,
        beat=replace(choice.beat, sets={**payments, **choice.beat.sets}),
        test=operators.all_of(*tests),
        price=Price(tuple(charges), listed=choice.test or ALWAYS),
    )


def purse_named(key: Scalar, variables: VariableReader) -> tuple[str, Slot, str]:
    """The name, the slot and the label of the number that a price is paid from."""
    name = variables.reader.known(key, {**variables.writable, **variables.variables}, "variable", role="set")
    variables.reader.used.add(name)
    variable = variables.variables.get(name)
    slots = variable.slots if variable else (variables.writable[name],)
    if not slots or slots[0].type != NUMBER:
        raise Problem("wrong-type", f"{quoted(name)} is not a number that can be spent; use `if` and `set`", key.where)
    return name, slots[0], (variable.show if variable else slots[0].label) or name.replace("_", " ")
