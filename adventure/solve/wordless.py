"""A check's instructions without the words that only a player reads. They run faster, and fewer states differ."""

from adventure.core.formula import NEVER, Effect, Formula, constant, parts, reading
from adventure.core.sheet import TEXT
from adventure.rules import instructions as keys
from adventure.rules.instructions import Announce, Instruction, MakeOffer, RollDice
from adventure.rules.interpreter import Interpreter
from adventure.rules.terms import LOCAL

BLANK = constant("", TEXT)


def wordless(interpreter: Interpreter) -> Interpreter:
    """The same check, with the same faces and options in the same order. Options keep their labels."""
    code = [without_words(instruction) for instruction in interpreter.code]
    return Interpreter(interpreter.book, code, interpreter.degrees, interpreter.lost)


def without_words(instruction: Instruction) -> Instruction:
    match instruction:
        case Effect(keys.NOTE, note):
            return Effect(keys.NOTE, dropped(note))
        case Announce(title=title, text=text) if dropped(title) is dropped(text) is BLANK:
            return Effect(keys.NOTE, BLANK)
        case MakeOffer():
            answers = [answer._replace(price=dropped(answer.price)) for answer in instruction.answers]
            prompt, brief = dropped(instruction.prompt), dropped(instruction.brief)
            return instruction._replace(
                prompt=prompt, brief=brief, ask=dropped(instruction.ask, NEVER), answers=answers
            )
        case RollDice():
            return instruction._replace(
                called=dropped(instruction.called),
                by=dropped(instruction.by),
                needs=dropped(instruction.needs),
                because=dropped(instruction.because),
                shown=dropped(instruction.shown, reading(keys.THROW, TEXT)),  # faces must still be told apart
            )
    return instruction


def dropped(words: Formula, instead: Formula = BLANK) -> Formula:
    """What stands in for some words. They are kept if they might fail, since that would stop a play."""
    for part in parts(words):
        divides = part.op in ("//", "%") and not (part.args[1].op == "const" and part.args[1].args[0])
        may_be_long = part.op == "slot" and part.type == TEXT and not part.args[0].startswith(LOCAL)
        if divides or may_be_long:
            return words
    return instead
