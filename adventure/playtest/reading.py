"""Typical playthroughs, played again as real games so that they can be read."""

from collections.abc import Collection, Sequence

import numpy as np

from adventure.engine.nodes import Question
from adventure.engine.program import Program
from adventure.engine.stepping import Move, State
from adventure.game import log
from adventure.game.game import Game
from adventure.reports.model import PlaythroughLine
from adventure.rules.steps import Manner, Offer
from adventure.solve.model import Model
from adventure.solve.moving import Policy
from adventure.solve.sampling import generator
from adventure.solve.walkers import Walk

SEARCH = (2000, *[20_000] * 10)  # plays in each try; most endings turn up in the first


def typical(model: Model, policy: Policy, wanted: Sequence[Collection[str]], seed: int) -> list[Game | None]:
    """For each set of endings, the play of middling length among those that reach it. None if none was found."""
    games: list[Game | None] = [None] * len(wanted)
    for attempt, count in enumerate(SEARCH):
        walk = Walk(model, policy, count, generator(seed, 3, attempt), record=True)
        walk.play()
        length = np.bincount(np.concatenate([stride.plays for stride in walk.strides or ()]), minlength=count)
        for place, endings in enumerate(wanted):
            plays = walk.ended_at(endings).nonzero()[0]
            if len(plays) and not games[place]:
                middling = plays[length[plays].argsort(kind="stable")[len(plays) // 2]]
                games[place] = played(model.program, walk.path(int(middling)), seed)
        if all(games):
            break
    return games


def played(program: Program, steps: Sequence[str], seed: int) -> Game:
    """The game that makes these moves, dice included."""
    at = 0

    def rig(state: State, lucky: Move) -> Move:
        nonlocal at
        while not any(move.id == steps[at] for move in state.moves):  # an offer that the game took without asking
            at += 1
        at += 1
        return next(move for move in state.moves if move.id == steps[at - 1])

    game = Game(program, seed, rig)
    game.ask_always = True
    game.begin()
    made = len(game.point.steps)
    while made < len(steps) and not game.point.over:
        state, step, at = game.point.state, steps[made], made + 1
        if isinstance(state.node, Question):
            game.answer(step or state.sheet[state.node.ask.key])
            made += not (step or state.sheet[state.node.ask.key])  # an empty answer is not among the point's steps
        else:
            game.choose(next(i for i in game.point.items if i.move and i.move.id == step), *steps[at : at + 1])
        made += len(game.point.steps)
    return game


def as_fiction(game: Game) -> list[PlaythroughLine]:
    paragraphs = []
    for before, point in zip([None, *game.points], game.points, strict=False):
        offer = before.state.step if before else None
        unasked = isinstance(offer, Offer) and offer.manner is Manner.QUIET and point.steps[0] == offer.options[0].id
        if before and isinstance(before.state.node, Question):
            paragraphs.append(PlaythroughLine(before.prompt))
        for line in point.lines[unasked:]:
            if isinstance(line, log.Heading | log.Chosen):
                paragraphs.append(PlaythroughLine(line.words, "heading" if isinstance(line, log.Heading) else "choice"))
            elif isinstance(line, log.RollLine | log.Change):
                paragraphs.append(PlaythroughLine(log.in_words(line), "aside"))
            else:
                paragraphs.append(
                    PlaythroughLine(log.in_words(line), "heading" if isinstance(line, log.Ending) else "prose")
                )
    return paragraphs
