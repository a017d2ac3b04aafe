"""Ways to play a saved game from a test."""

from pathlib import Path

from adventure.engine.forecast import Forecaster
from adventure.engine.nodes import Question
from adventure.game.log import in_words
from adventure.game.menu_view import MenuWriter
from adventure.game.session import session_of

FIXTURES = Path(__file__).parent / "fixtures"
FERRY = FIXTURES / "ferry.yaml"
EXAMPLES = Path(__file__).parents[1] / "examples"


def begun(path, *decisions, seed=1, rules=None):
    session = session_of(path, rules or {}, seed=seed)
    session.save()
    return played(session, *decisions)


def resumed(path):
    return session_of(path, {})


def played(session, *decisions):
    """Each decision is an answer, or the start of a choice's label."""
    for words in decisions:
        game = session.game
        if isinstance(game.point.state.node, Question):
            game.answer(words)
        else:
            game.choose(next(item for item in game.point.items if item.move and item.label.plain.startswith(words)))
        session.save()
    return session


def at_random(game, chance):
    if isinstance(game.point.state.node, Question):
        game.answer(chance.choice(["Bo", "Zoë", "*x*"]))
    else:
        game.choose(
            chance.choice([item for item in game.point.items if item.move]), chance.choice(["", "", "sacrifice"])
        )


def menu_of(session):
    return MenuWriter(Forecaster(session.program), session.game.point, glosses={}).menu()


def labels(session):
    return [item.label.plain for item in session.game.point.items if item.move]


def told(session):
    return [in_words(line) for point in session.game.points for line in point.lines]


def sheet(session):
    return session.game.point.state.sheet


def notices(session):
    return " ".join(notice.words for notice in session.notices)


def edit(path, *swaps):
    text = path.read_text(encoding="utf-8")
    for old, new in swaps:
        assert old in text
        text = text.replace(old, new)
    path.write_text(text, encoding="utf-8")


def in_a_check(path, *decisions):
    """A game that has just failed the last decision's roll, and is being offered another."""
    for seed in range(100):
        session = begun(path, *decisions, seed=seed)
        if session.game.point.state.step:
            return session
    raise AssertionError("no roll failed")
