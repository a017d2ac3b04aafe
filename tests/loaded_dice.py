"""Plays a rule set's checks with chosen dice."""

from adventure.rules.steps import Manner, Offer, Pending, Roll


def unfolded(then):
    return then.step() if isinstance(then, Pending) else then


def play(check, sheet, *moves):
    """A number is the die that falls, and a word is an option's id or a face as shown. Gives the step reached."""
    step = check.begin(sheet)
    for move in moves:
        if isinstance(step, Offer) and step.manner is Manner.UPFRONT and move not in offered(step):
            step = unfolded(step.options[0].then)
        if isinstance(step, Roll):
            [way] = [step.faces[move - 1]] if isinstance(move, int) else [f for f in step.faces if f.shown == move]
        else:
            [way] = [option for option in step.options if option.id == move]
        step = unfolded(way.then)
    return step


def offered(step):
    return [option.id for option in step.options] if isinstance(step, Offer) else []


def changes(before, result):
    return {key: value for key, value in result.sheet.items() if before[key] != value}


def applied(sheet, *effects):
    for effect in effects:
        sheet = sheet.with_value(effect.key, effect.formula.value(sheet))
    return sheet


def stage(bench, **values):
    return bench.rules.stage.type.words[bench.rules.stage.value(bench.sheet(**values))]
