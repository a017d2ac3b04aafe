"""A formula gives the same over a column as it does state by state."""

import random

import numpy as np
import pytest

from adventure.core import operators
from adventure.core.formula import COMPARISONS, BadArithmetic, Formula, constant, reading, within
from adventure.core.sheet import FLAG, NUMBER, NUMBER_LIMIT, Sheet, Slot, counter, flag
from adventure.solve.batch import Batch
from adventure.solve.vectorising import ColumnEvaluator

SLOTS = {slot.key: slot for slot in (Slot("big", 0), counter("small", 0, 127), flag("flag"), Slot("fixed", 7))}


def number(r, depth):
    if not depth:
        return r.choice([constant(r.choice([0, 1, -3, 1000, 10**30])), *(reading(key) for key in SLOTS)])
    a, b = number(r, depth - 1), number(r, r.randrange(depth))
    return r.choice(
        [
            Formula(r.choice(["+", "-", "*", "*", "//", "%", "min", "max"]), (a, b), NUMBER),
            operators.either(condition(r, depth - 1), a, b),
            within(a, -200, 200),
            operators.total([condition(r, depth - 1), condition(r, 0)]),
        ]
    )


def condition(r, depth):
    a, b = number(r, depth), number(r, depth)
    test, held = operators.binary(r.choice(list(COMPARISONS)), a, b), reading("flag", FLAG)
    joined = r.choice([operators.all_of, operators.any_of])
    return r.choice([test, operators.negation(test), joined(held, test), operators.among(a, [b, constant(1)])])


@pytest.mark.parametrize("seed", range(2))
def test_columns_agree_with_the_formula_itself(seed):
    r, evaluator = random.Random(seed), ColumnEvaluator(SLOTS, {"big", "small", "flag"})
    rows = [
        (r.choice([0, 1, -2, NUMBER_LIMIT, -NUMBER_LIMIT]), r.choice([0, 2, 127]), r.randrange(2)) for _ in range(30)
    ]
    big, small, flags = zip(*rows, strict=True)
    columns = {"big": np.array(big, np.int32), "small": np.array(small, np.int8), "flag": np.array(flags, np.int8)}
    for _ in range(150):
        formula = number(r, 3)
        found = evaluator.values(formula, Batch(columns, np.arange(len(rows))))
        for row, value in zip(rows, found.tolist(), strict=True):
            try:
                expected = formula.value(Sheet(zip([*columns, "fixed"], [*row, 7], strict=True)))
            except BadArithmetic:
                continue
            assert value == expected
