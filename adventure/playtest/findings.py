"""What a designer would want pointed out, in plain words.

A finding says "cannot" or "never" of all plays only when it has seen every state that any play can reach.
"""

from collections.abc import Iterator
from typing import NamedTuple

from adventure.engine.nodes import Attempt, End, Question
from adventure.playtest.dominance import aims, dominated
from adventure.playtest.free_loops import free_loops
from adventure.playtest.names import Names, file_and_line
from adventure.playtest.study import Study, endings_of
from adventure.reports.figures import percent
from adventure.reports.model import Finding
from adventure.rules.steps import Result, Roll
from adventure.solve.batch import PHASE
from adventure.solve.best_play import BestPlay
from adventure.solve.budget import Budget, TooBig
from adventure.solve.figures import CoverageKey, check_of
from adventure.solve.rollouts import LAP_LIMIT
from adventure.solve.value_iteration import StateSpace

RARE = 0.01
NEGLIGIBLE = 1e-9  # below this, rounding may hide the difference between a long shot and an impossibility
COSTLIEST = 3
LEAST_COST = 0.005
FEWEST_TRIES = 200  # in a sample, before "never failed" is worth saying
QUICK_WORK = 3_000_000  # states, times aims: about a second of comparing choices
QUICK_SECONDS = 3
STATES_A_REGION = 5000  # what a region's fixed costs are worth in states
TOO_SLOW = "Choices were not compared with their neighbours, which takes a solve for each ending; add --thorough."


class Possible(NamedTuple):
    """All that any play can come to: the endings, and for each check whether it passes (True) or fails (False)."""

    endings: set[str]
    results: set[tuple[CoverageKey, bool]]


def findings(study: Study, names: Names, thorough: bool) -> list[Finding]:
    """Every finding about a study. An interruption gives those found so far."""
    possible = None
    searched: list[Finding] = []
    try:
        if not study.interrupted:
            searched += farmed_rewards(study, names)
            possible, poor_choices = search_all_plays(study, names, thorough)
            searched += poor_choices
    except KeyboardInterrupt:
        study.interrupted = True
    if study.interrupted:
        searched.append(Finding("Loops and choices were not all examined, because of Ctrl-C.", kind="skipped"))
    return [
        *unfinished_plays(study),
        *choices_never_forced(study, names),
        *rare_endings(study, names, possible),
        *one_sided_checks(study, names, possible),
        *searched,
        *(warning("rules", remark) for remark in study.scenario.rules.display.remarks()),
        *costly_checks(study, names),
    ]


def warning(kind: str, text: str, where: str = "") -> Finding:
    return Finding(text, where, warning=True, kind=kind)


def search_all_plays(study: Study, names: Names, thorough: bool) -> tuple[Possible | None, list[Finding]]:
    """What is possible at all, if that can be known in the time, and the findings about dominated choices."""
    if study.model.forced or answers_matter(study):
        reason = "--choose leaves some of them out" if study.model.forced else "a typed answer can change their worth"
        return None, [Finding(f"Choices were not compared with their neighbours, since {reason}.", kind="skipped")]
    if study.brief.goal and not thorough:
        return (possible_in(study.policy.space) if isinstance(study.policy, BestPlay) else None), []
    work = (study.states + STATES_A_REGION * study.regions) * len(aims(study.scenario))
    if not thorough and not (study.exact and work < QUICK_WORK):
        return None, [Finding(TOO_SLOW, kind="skipped")]
    try:
        space = StateSpace(study.liveness, study.brief.budget() if thorough else Budget(QUICK_SECONDS))
        neighbours = dominated(space)
    except TooBig as too_big:
        text = f"Comparing the choices {names.excuse(too_big)}." if thorough else TOO_SLOW
        return None, [Finding(text, kind="skipped")]
    found = []
    for worse, neighbour in neighbours.items():
        text = f'{names.choice(worse)} is never better than "{names.label(neighbour)}", for any ending but a defeat.'
        found.append(Finding(text, names.where(worse), kind="never-better"))
    return possible_in(space), found


def answers_matter(study: Study) -> bool:
    """Whether anything that a player types can steer the story. The analysis cannot try every answer."""
    questions = (node for node in study.model.layout.nodes if isinstance(node, Question))
    return any(node.ask.key in study.liveness.at(node.then) for node in questions)


def possible_in(space: StateSpace) -> Possible:
    possible = Possible(set(), set())
    for region in space.regions:
        for node, states in region.graph.states_at.items():
            if isinstance(node, End):
                possible.endings.add(node.scene.id)
            elif isinstance(node, Attempt) and node.trial:
                phases = space.liveness.model.check_tables[node.check].phases
                for number in set(states.batch[PHASE].tolist()):
                    if isinstance(step := phases[number - 1].step, Result):
                        possible.results.add((check_of(node), node.check.succeeds(step.degree)))
    return possible


def unfinished_plays(study: Study) -> Iterator[Finding]:
    for problem, chance in study.figures.faults.items():
        yield warning("fault", f"{percent(chance)} of plays stop at an error: {problem}")
    if share := study.figures.endless:
        fate = f"were given up in a loop, after at most {LAP_LIMIT:,} laps"
        if study.exact:
            fate = "go round a loop for ever"
        advice = "`adventure check` shows whether a play can get stuck."
        if study.model.forced:
            advice = "A choice that is always taken keeps a play in its loop for as long as it is offered."
        yield warning("endless", f"{percent(share)} of plays {fate}. {advice}")


def choices_never_forced(study: Study, names: Names) -> Iterator[Finding]:
    for key in study.model.forced:
        if not study.figures.times.get(key) and not study.figures.endless:
            text = f"--choose made no difference with {names.choice(key)}: none of these plays took it."
            yield warning("not-taken", text, names.where(key))


def rare_endings(study: Study, names: Names, possible: Possible | None) -> Iterator[Finding]:
    if goal := study.brief.goal:
        if possible and possible.endings.isdisjoint(endings_of(study.scenario, goal)):
            yield warning("rare-ending", f"No play can reach {goal}.")
        elif study.goal_chance < NEGLIGIBLE:
            yield warning("rare-ending", f"No way of playing was found that has a real chance of {goal}.")
        return
    for ending in study.scenario.endings.values():
        chance, name, runs = study.figures.endings[ending.id], names.ending(ending.id), study.sample.runs
        if chance >= RARE:
            continue
        if possible and ending.id not in possible.endings:
            text = f"No play can reach the ending {name}."
        elif not study.exact:
            plays = f"Only {round(chance * runs):,}" if chance else "None"
            text = f"{plays} of {runs:,} plays reached the ending {name}."
        else:
            odds = "less than one play in a billion"
            if chance >= NEGLIGIBLE:
                odds = f"about one play in {float(f'{1 / chance:.2g}'):,.0f}"
            text = f"Under {study.policy.name} play, almost nobody sees the ending {name}: {odds}."
        yield warning("rare-ending", text, file_and_line(ending.where))


def one_sided_checks(study: Study, names: Names, possible: Possible | None) -> Iterator[Finding]:
    """Checks that go only one way under `random`. One that another way of playing is known to turn is left out."""
    if study.policy.name != "random" or study.model.forced:
        return
    for key, trial in names.trials():
        times = {True: 0.0, False: 0.0}  # by whether it was passed
        for degree in trial.check.degrees:
            times[trial.check.succeeds(degree)] += study.figures.times.get(key._replace(degree=degree), 0)
        if bool(times[True]) == bool(times[False]):
            continue
        always_passed = bool(times[True])
        verb = "fail" if always_passed else "succeed"
        tries = times[always_passed] * study.sample.runs
        if possible and (key, not always_passed) in possible.results:
            continue
        if possible:
            claim = f"cannot {verb}"
        elif study.exact and not study.figures.endless:  # the tries of a play that never ends are not counted
            claim = f"does not {verb} under random play"
        elif not study.exact and tries >= FEWEST_TRIES:
            claim = f"did not {verb} once in {tries:,.0f} tries"
        else:
            continue
        rolled = any(isinstance(phase.step, Roll) for phase in study.model.check_tables[trial.check].phases)
        name, kind = names.choice(key), trial.check.label + ("" if rolled else ", never rolled")
        yield warning(f"cannot-{verb}", f"{name[0].upper()}{name[1:]} {claim} ({kind}).", names.where(key))


def farmed_rewards(study: Study, names: Names) -> Iterator[Finding]:
    for key, reward in free_loops(study.liveness, study.brief.seed):
        text = f"{names.choice(key)} farms {names.slot(reward)} for free: it can be repeated at no risk or price."
        yield warning("free-loop", text, names.where(key))


def costly_checks(study: Study, names: Names) -> Iterator[Finding]:
    rules = study.scenario.rules
    dearest = sorted(study.figures.cost.items(), key=lambda item: -round(item[1], 9))
    for key, cost in dearest[:COSTLIEST]:
        if cost >= LEAST_COST:
            amount = f"{'' if study.exact else 'about '}{cost:.2f} of {rules.full_reserve} {rules.reserve_name}"
            text = f"Costly to the self: {names.choice(key)} takes {amount} in a mean play."
            yield Finding(text, names.where(key), kind="costly-check")
