"""Constant folding and substitution, by which a rule book's expressions shrink to what one story needs of them."""

from collections.abc import Mapping

from adventure.core.formula import BadArithmetic, Formula, constant
from adventure.core.sheet import NUMBER, Sheet


def folded(formula: Formula) -> Formula:
    """One node made as simple as its constant operands allow. The operands are taken to be folded already."""
    op, operands = formula.op, formula.operands
    if op == "if" and operands[0].op == "const":
        picked = operands[1] if operands[0].args[0] else operands[2]
        if picked.type == formula.type:
            return picked
        return folded(Formula("+", (picked, constant(0)), NUMBER))  # a flag, where a number is due
    if op in ("and", "or"):
        deciding = op == "or"
        if any(operand.op == "const" and bool(operand.args[0]) == deciding for operand in operands):
            return constant(int(deciding), formula.type)
        open_operands = tuple(operand for operand in operands if operand.op != "const")
        if 0 < len(open_operands) < len(operands):
            return open_operands[0] if len(open_operands) == 1 else Formula(op, open_operands, formula.type)
    if formula.reads or op == "const":
        return formula
    try:
        return constant(formula.value(Sheet()), formula.type)
    except BadArithmetic:
        return formula  # it fails only if play comes to it


def substituted(formula: Formula, values: Mapping[str, Formula]) -> Formula:
    """The formula with each of these slots replaced by a formula of its own."""
    done: dict[Formula, Formula] = {}

    def replaced(part: Formula) -> Formula:
        if part.reads.isdisjoint(values):
            return part
        if part.op == "slot":
            return values[part.args[0]]
        if part not in done:
            done[part] = folded(Formula(part.op, tuple(map(replaced, part.operands)), part.type, part.name))
        return done[part]

    return replaced(formula)
