"""A book's verb as effects that happen all at once, found by running its instructions symbolically."""

from collections import defaultdict
from collections.abc import Sequence

from adventure.core import operators
from adventure.core.folding import folded, substituted
from adventure.core.formula import ALWAYS, Effect, Formula, constant, reading
from adventure.core.problems import Problem, Where
from adventure.core.sheet import TEXT
from adventure.rules.instructions import Finish, Instruction, Jump
from adventure.rules.terms import LOCAL

SIZE_LIMIT = 10_000  # operators in a verb's effect on one slot


def verb_effects(code: Sequence[Instruction], where: Where) -> list[Effect]:
    values: dict[str, Formula] = {}  # each changed slot and local, in terms of the sheet as it was
    ways_in: dict[int, list[Formula]] = defaultdict(list, {0: [ALWAYS]})  # the conditions that reach each address
    for address, instruction in enumerate(code):
        if not ways_in[address]:
            continue
        here = folded(operators.any_of(*ways_in[address]))
        if isinstance(instruction, Effect):
            key, new = instruction.key, substituted(instruction.formula, values)
            unset = (
                constant("" if new.type == TEXT else 0, new.type) if key.startswith(LOCAL) else reading(key, new.type)
            )
            values[key] = folded(operators.either(here, new, values.get(key, unset)))
            ways_in[address + 1].append(here)
        elif isinstance(instruction, Jump) and instruction.to > address:
            test = substituted(instruction.unless, values) if instruction.unless else constant(0, ALWAYS.type)
            ways_in[address + 1].append(folded(operators.all_of(here, test)))
            ways_in[instruction.to].append(folded(operators.all_of(here, folded(operators.negation(test)))))
        elif not isinstance(instruction, Finish) or instruction.toll:
            message = "a verb cannot roll, offer, announce or repeat; keep to `if`, `let` and `set`, or make it a check"
            raise Problem("conflict", message, where)
    return [Effect(key, formula) for key, formula in values.items() if not key.startswith(LOCAL)]
