"""Typical playthroughs, played again as real games so that they can be read."""

from collections.abc import Collection, Sequence

import numpy as np

from adventure.engine.nodes import Question
from adventure.game import log
from adventure.game.game import Game
from adventure.playtest.names import Names
from adventure.playtest.study import Analysis, Study
from adventure.playtest.summary import endings_in_order
from adventure.reports.model import Playthrough, PlaythroughLine
from adventure.solve.rollouts import Rollouts
from adventure.solve.sampling import generator

SEARCH = (2000, *[20_000] * 10)  # plays in each try; most endings turn up in the first


def typical_games(analysis: Analysis, wanted: Sequence[Collection[str]]) -> tuple[list[Game | None], int]:
    """For each set of endings, the play of median length among those that reach it, if any; and the plays tried."""
    model, policy, seed = analysis.model, analysis.policy, analysis.brief.seed
    games: list[Game | None] = [None] * len(wanted)
    for attempt, count in enumerate(SEARCH):
        walk = Rollouts(model, policy, count, generator(seed, 3, attempt), record=True)
        walk.budget = analysis.budget if attempt else None
        walk.play()
        length = np.bincount(np.concatenate([stride.plays for stride in walk.strides or ()]), minlength=count)
        for place, endings in enumerate(wanted):
            plays = walk.ended_at(endings).nonzero()[0]
            if len(plays) and not games[place]:
                by_length = plays[length[plays].argsort(kind="stable")]
                median = int(by_length[len(plays) // 2])
                games[place] = Game.of_moves(model.program, seed, walk.path(median))
        if all(games) or analysis.budget.passed():
            break
    return games, sum(SEARCH[: attempt + 1])


def typical_of_each_rank(study: Study, analysis: Analysis, topic: str) -> list[Playthrough]:
    """For each rank, a play to the likeliest of its endings that the sample reached."""
    scenario = analysis.model.scenario
    likeliest: dict[str | None, list[str]] = {}
    for ending in endings_in_order(study, scenario):
        if study.sample.sums.endings.get(ending):
            likeliest.setdefault(scenario.endings[ending].ending, [ending])
    games, _ = typical_games(analysis, list(likeliest.values()))
    return [playthrough(game, topic) for game in games if game]


def playthrough(game: Game, topic: str) -> Playthrough:
    return Playthrough(topic + Names(game.program).ending(game.point.scene), playthrough_lines(game))


def playthrough_lines(game: Game) -> list[PlaythroughLine]:
    """All that a game showed its player, with the prompt of each question before its answer."""
    lines: list[PlaythroughLine] = []
    for point in game.points:
        lines += map(playthrough_line, point.lines)
        if isinstance(point.state.node, Question):
            lines.append(PlaythroughLine(point.prompt))
    return lines


def playthrough_line(line: log.Line) -> PlaythroughLine:
    match line:
        case log.Heading():
            return PlaythroughLine(line.words, "heading")
        case log.Chosen():
            return PlaythroughLine(line.words, "choice")
        case log.RollLine() | log.Change():
            return PlaythroughLine(log.in_words(line), "aside")
        case log.Ending():
            return PlaythroughLine(log.in_words(line), "heading")
    return PlaythroughLine(log.in_words(line))
