"""What a designer would want pointed out, in plain words.

A finding says "cannot" or "never" of all plays only when it has seen every state that any play can reach.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from adventure.engine.nodes import Attempt, End, Question
from adventure.playtest.dominance import aims, dominated
from adventure.playtest.free_loops import free_loops
from adventure.playtest.names import Names, file_and_line
from adventure.playtest.stakes import results_of
from adventure.playtest.study import Analysis, Detail, Study, portion
from adventure.reports.figures import percent, points
from adventure.reports.model import Finding
from adventure.rules.check import Check
from adventure.rules.instructions import MakeOffer, RollDice
from adventure.rules.steps import Result, Roll
from adventure.solve.best_play import BestPlay
from adventure.solve.budget import TooBig
from adventure.solve.figures import CoverageKey, check_of
from adventure.solve.rollouts import LAP_LIMIT
from adventure.solve.value_iteration import StateSpace

MOST_FINDINGS = 10
BREAKAGES = ("fault", "endless")
RARE = 0.01
MOST_APART = 2  # rare endings that each have a finding of their own
NEGLIGIBLE = 1e-9  # below this, rounding may hide the difference between a long shot and an impossibility
COSTLIEST = 3
LEAST_COST = 0.005
LEAST_LOSS = 0.01  # that a dominated choice can bring on a mean play, before it is worth saying
FEWEST_TRIES = 200  # in a sample, before "never failed" is worth saying
QUICK_WORK = 3_000_000  # states, times aims: about a second of comparing choices
QUICK_SECONDS = 3
TOO_SLOW = "Choices were not compared with their neighbours, which takes a solve for each ending; add --thorough."


class Attainable(NamedTuple):
    """All that any play can come to: the endings, and for each check whether it passes (True) or fails (False)."""

    endings: set[str]
    results: set[tuple[CoverageKey, bool]]


def findings(study: Study, analysis: Analysis, names: Names) -> list[Finding]:
    """Every finding about a study. An interruption gives those found so far."""
    possible = None
    searched: list[Finding] = []
    try:
        if not study.interrupted:
            searched += farmed_rewards(study, analysis, names)
            possible, poor_choices = search_all_plays(study, analysis, names)
            searched += poor_choices
    except KeyboardInterrupt:
        study.interrupted = True
    if study.brief.detail >= Detail.OUTCOMES and not study.course and not study.interrupted:
        searched.append(
            Finding("There was no time to follow the sheet or the chapters; add --seconds.", kind="skipped")
        )
    if study.interrupted:
        searched.append(Finding("Loops and choices were not all examined, because of Ctrl-C.", kind="skipped"))
    return [
        *unfinished_plays(study),
        *choices_never_forced(study, names),
        *unanswered_questions(study, analysis, names),
        *rare_endings(study, names, possible),
        *one_sided_checks(study, analysis, names, possible),
        *searched,
        *(warning("rules", remark, size=1) for remark in names.scenario.rules.display.remarks()),
        *costly_checks(study, names),
    ]


def ranked(found: Iterable[Finding], every: bool) -> tuple[list[Finding], int]:
    """The findings to give, and how many are left out. Broken plays come first, then the rest by size."""
    ordered = sorted(found, key=lambda each: (each.kind not in BREAKAGES, -round(each.size or 0, 9)))
    skipped = [each for each in ordered if each.kind == "skipped"]
    sized = [each for each in ordered if each.kind != "skipped"]
    given = sized if every else sized[: MOST_FINDINGS - len(skipped)]
    return given + skipped, len(sized) - len(given)


def warning(kind: str, text: str, where: str = "", *, size: float) -> Finding:
    return Finding(text, where, warning=True, kind=kind, size=float(size))


def search_all_plays(study: Study, analysis: Analysis, names: Names) -> tuple[Attainable | None, list[Finding]]:
    """What is possible at all, if that can be known in the time, and the findings about dominated choices."""
    forced, thorough = study.brief.forced, study.brief.thorough
    if forced or steering_questions(analysis):
        reason = "--choose leaves some of them out" if forced else "a typed answer can change their worth"
        return None, [Finding(f"Choices were not compared with their neighbours, since {reason}.", kind="skipped")]
    if study.brief.goal and not thorough:
        return (possible_in(analysis.policy.space) if isinstance(analysis.policy, BestPlay) else None), []
    if not thorough and not (study.exact and study.work * len(aims(names.scenario)) < QUICK_WORK):
        return None, [Finding(TOO_SLOW, kind="skipped")]
    budget = portion(analysis.budget, 0.9)
    if not thorough:
        budget.seconds = min(budget.seconds, QUICK_SECONDS)
    try:
        space = StateSpace(analysis.liveness, budget)
        beaten = dominated(space)
    except TooBig as too_big:
        text = f"Comparing the choices {names.excuse(too_big)}." if thorough else TOO_SLOW
        return None, [Finding(text, kind="skipped")]
    found = []
    for worse, (neighbour, margin) in beaten.items():
        facing = max(study.seen(key)[0] for key in (worse, neighbour))
        if facing * margin >= LEAST_LOSS:
            text = (
                f'{names.choice(worse)} is never better than "{names.label(neighbour)}", for any ending but a defeat, '
                f"and is up to {points(margin)} worse. {percent(study.seen(worse)[0])} of plays take it."
            )
            size = study.seen(worse)[0] * margin
            found.append(Finding(text, names.where(worse), kind="never-better", size=float(size)))
    return possible_in(space), found


def steering_questions(analysis: Analysis) -> list[Question]:
    """The questions whose answers can steer the story."""
    questions = (node for node in analysis.model.layout.nodes if isinstance(node, Question))
    return [node for node in questions if node.ask.key in analysis.liveness.at(node.then)]


def unanswered_questions(study: Study, analysis: Analysis, names: Names) -> Iterator[Finding]:
    if study.policy == BestPlay.name:
        return
    for key, scene in {
        node.ask.key: analysis.model.layout.scene_of[node] for node in steering_questions(analysis)
    }.items():
        asked, name = study.seen(CoverageKey(scene))[0], names.slot(key)
        text = (
            f"What a player types for {name} in {scene} steers the story, and this player keeps the default. "
            f"{percent(asked)} of plays come to that scene. To play one who knows the answer, add --set {name}=ANSWER."
        )
        if asked:
            yield warning("typed-answer", text, names.where(CoverageKey(scene)), size=asked)


def possible_in(space: StateSpace) -> Attainable:
    possible = Attainable(set(), set())
    for region in space.regions:
        for node, states in region.graph.states_at.items():
            if isinstance(node, End):
                possible.endings.add(node.scene.id)
            elif isinstance(node, Attempt) and node.trial:
                phases = space.liveness.model.check_tables[node.check].phases
                for number in set(region.graph.phase[states.edges].tolist()):
                    if isinstance(step := phases[number].step, Result):
                        possible.results.add((check_of(node), node.check.succeeds(step.degree)))
    return possible


def unfinished_plays(study: Study) -> Iterator[Finding]:
    for problem, chance in study.figures.faults.items():
        yield warning("fault", f"{percent(chance)} of plays stop at an error: {problem}", size=chance)
    if share := study.figures.endless:
        fate = f"were given up in a loop, after at most {LAP_LIMIT:,} laps"
        if study.exact:
            fate = "go round a loop for ever"
        advice = "`adventure check` shows whether a play can get stuck."
        if study.brief.forced:
            advice = "A choice that is always taken keeps a play in its loop for as long as it is offered."
        yield warning("endless", f"{percent(share)} of plays {fate}. {advice}", size=share)


def choices_never_forced(study: Study, names: Names) -> Iterator[Finding]:
    for key in study.brief.forced:
        if not study.figures.times.get(key) and not study.figures.endless:
            text = f"--choose made no difference with {names.choice(key)}: none of these plays took it."
            yield warning("not-taken", text, names.where(key), size=1)


def rare_endings(study: Study, names: Names, possible: Attainable | None) -> Iterator[Finding]:
    """The size of each is how far it falls short of an even share of the plays."""
    if goal := study.brief.goal:
        if possible and possible.endings.isdisjoint(study.aim_endings):
            yield warning("rare-ending", f"No play can reach {goal}.", size=1)
        elif study.aim_chance < NEGLIGIBLE:
            yield warning("rare-ending", f"No way of playing was found that has a real chance of {goal}.", size=1)
        return
    endings = names.scenario.endings
    chances = {id: study.chance_of([id]) for id in endings}
    rare = sorted((id for id in endings if chances[id] < min(RARE, 0.5 / len(endings))), key=chances.__getitem__)
    for id in rare:
        if possible and id not in possible.endings:
            text = f"No play can reach the ending {names.ending(id)}."
            yield warning("rare-ending", text, file_and_line(endings[id].where), size=1 / len(endings))
    rare = [id for id in rare if not possible or id in possible.endings]
    for group in [rare] if len(rare) > MOST_APART else [[id] for id in rare]:
        odds = [f"{names.ending(id)}: {rarity(chances[id], study)}" for id in group]
        subject = "the ending" if len(group) == 1 else f"{len(group)} endings."
        who = "nobody" if study.exact and not any(chances[id] for id in group) else "almost nobody"
        text = f"Under {study.policy} play, {who} sees {subject} {'; '.join(odds)}."
        size = sum(1 / len(endings) - chances[id] for id in group)
        yield warning("rare-ending", text, file_and_line(endings[group[0]].where), size=size)


def rarity(chance: float, study: Study) -> str:
    if not study.exact:
        return f"{round(chance * study.sample.runs):,} of {study.sample.runs:,} sampled plays"
    if not chance:
        return "its chance works out at 0"
    if chance < NEGLIGIBLE:
        return "less than one play in a billion"
    return f"about one play in {float(f'{1 / chance:.2g}'):,.0f}"


def is_rolled(check: Check) -> bool:
    """Whether a check can ever throw dice, under the options in force."""
    return any(isinstance(instruction, RollDice) for instruction in check.interpreter.code)


def one_sided_checks(study: Study, analysis: Analysis, names: Names, possible: Attainable | None) -> Iterator[Finding]:
    """Checks that go only one way under `random`. One that another way of playing is known to turn is left out."""
    if study.policy != "random" or study.brief.forced:
        return
    for key, trial in names.trials():
        passes, failures = results_of(key, trial, study)
        if bool(passes) == bool(failures) or (possible and (key, not passes) in possible.results):
            continue
        rolled = any(isinstance(phase.step, Roll) for phase in analysis.model.check_tables[trial.check].phases)
        if passes and passes_by_design(key, trial.check, study, analysis):
            continue
        verb, tries = "fail" if passes else "succeed", passes + failures
        if possible:
            claim = f"cannot {verb}"
        elif study.exact and not study.figures.endless:  # the tries of a play that never ends are not counted
            claim = f"does not {verb} under random play"
        elif not study.exact and tries * study.sample.runs >= FEWEST_TRIES:
            claim = f"did not {verb} once in {tries * study.sample.runs:,.0f} tries"
        else:
            continue
        name, kind = names.choice(key), trial.check.label + ("" if rolled else ", never rolled")
        text = f"{name[0].upper()}{name[1:]} {claim} ({kind}). A mean play tries it {tries:.2g} times."
        yield warning(f"cannot-{verb}", text, names.where(key), size=min(1, tries) / len(dict(names.trials())))


def passes_by_design(key: CoverageKey, check: Check, study: Study, analysis: Analysis) -> bool:
    """Whether the rules let a check pass with no roll here, though they would put it to the test in other states.

    That is how they are meant to work, as with a Core check while Core is still high.
    """
    given = {degree for degree in check.degrees if study.figures.times.get(key._replace(degree=degree))}
    phases = analysis.model.check_tables[check].phases
    led_to = {number for phase in phases for number in phase.onward}
    openings = (phase.step for number, phase in enumerate(phases) if number not in led_to)
    waived = {step.degree for step in openings if isinstance(step, Result)}
    testable = any(isinstance(instruction, RollDice | MakeOffer) for instruction in check.interpreter.code)
    return testable and given <= waived


def farmed_rewards(study: Study, analysis: Analysis, names: Names) -> Iterator[Finding]:
    for key, reward in free_loops(analysis.liveness, study.brief.seed, portion(analysis.budget, 0.5)):
        taken, _ = study.seen(key)
        text = (
            f"{names.choice(key)} farms {names.slot(reward)} for free: it can be repeated at no risk or price. "
            f"{percent(taken)} of plays take it."
        )
        yield warning("free-loop", text, names.where(key), size=taken)


def costly_checks(study: Study, names: Names) -> Iterator[Finding]:
    rules = names.scenario.rules
    dearest = sorted(study.figures.cost.items(), key=lambda item: -round(item[1], 9))
    for key, cost in dearest[:COSTLIEST]:
        if cost >= LEAST_COST:
            amount = f"{'' if study.exact else 'about '}{cost:.2f} of {rules.full_reserve} {rules.reserve_name}"
            text = f"Costly to the self: {names.choice(key)} takes {amount} in a mean play."
            yield Finding(text, names.where(key), kind="costly-check", size=min(1, float(cost) / rules.full_reserve))
