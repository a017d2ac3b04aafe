"""What a designer would want pointed out, in plain words."""

from collections.abc import Iterator
from typing import NamedTuple

from adventure.playtest.dominance import dominated
from adventure.playtest.farms import farms
from adventure.playtest.names import Names, place
from adventure.playtest.study import Study
from adventure.reports.figures import percent
from adventure.rules.steps import Roll
from adventure.solve.best import Best
from adventure.solve.budget import Budget, TooBig
from adventure.solve.value_iteration import StateSpace
from adventure.solve.walkers import LAP_LIMIT

RARE = 0.01
COSTLIEST = 3
FEWEST_TRIES = 200  # in a sample, before "never failed" is worth saying
QUICK_WORK = 3_000_000  # states, times endings: about a second of comparing choices
QUICK_SECONDS = 3
STATES_A_REGION = 5000  # what a region's fixed costs are worth in states


class Note(NamedTuple):
    kind: str
    text: str
    where: str = ""
    warning: bool = True


def findings(study: Study, names: Names, thorough: bool) -> list[Note]:
    """An interruption gives those found so far."""
    notes = [*troubles(study), *rare_endings(study, names), *foregone_checks(study, names)]
    try:
        for sight, key in () if study.interrupted else farms(study.relevance, study.brief.seed):
            text = f"{names.choice(sight)} farms {names.slot(key)} for free: it can be repeated at no risk or price."
            notes.append(Note("free-loop", text, names.where(sight)))
        if not study.interrupted and (thorough or not study.brief.goal):
            notes += poor_choices(study, names, thorough)
    except KeyboardInterrupt:
        study.interrupted = True
    if study.interrupted:
        notes.append(Note("skipped", "Loops and choices were not all examined, because of Ctrl-C.", warning=False))
    remarks = [Note("rules", remark) for remark in study.scenario.rules.remarks()]
    return [*notes, *remarks, *costly_checks(study, names)]


def troubles(study: Study) -> Iterator[Note]:
    for problem, chance in study.figures.faults.items():
        yield Note("fault", f"{percent(chance)} of plays stop at an error: {problem}")
    if share := study.figures.endless:
        fate = (
            "go round a loop for ever" if study.exact else f"were given up in a loop, after at most {LAP_LIMIT:,} laps"
        )
        yield Note(
            "endless", f"{percent(share)} of plays {fate}. `adventure check` shows whether a play can get stuck."
        )
    if isinstance(study.policy, Best) and not study.policy.chance:
        yield Note("rare-ending", f"No play can reach {study.brief.goal}.")


def rare_endings(study: Study, names: Names) -> Iterator[Note]:
    for ending in () if study.brief.goal else study.scenario.endings.values():
        chance = study.figures.endings[ending.id]
        if chance >= RARE:
            continue
        name = names.ending(ending.id)
        if chance:
            text = f"Almost nobody sees the ending {name}: about one play in {float(f'{1 / chance:.2g}'):,.0f}."
        elif study.exact:
            text = f"No play under this policy reaches the ending {name}."
        else:
            text = f"None of {study.sample.runs:,} plays reached the ending {name}."
        yield Note("rare-ending", text, place(ending.where))


def foregone_checks(study: Study, names: Names) -> Iterator[Note]:
    """Only under `random`: a player who pays to be sure, or picks her moment, says nothing about the check."""
    for sight, trial in names.trials() if study.policy.name == "random" else ():
        passes = fails = 0.0
        for degree in trial.check.degrees:
            times = study.figures.times.get(sight._replace(degree=degree), 0)
            passes, fails = (passes + times, fails) if trial.check.succeeds(degree) else (passes, fails + times)
        tries = (passes + fails) * study.sample.runs
        if bool(passes) == bool(fails) or not (study.exact or tries >= FEWEST_TRIES):
            continue
        verb = "fail" if passes else "succeed"
        claim = f"cannot {verb}" if study.exact else f"did not {verb} once in {tries:,.0f} tries"
        rolled = any(isinstance(phase.step, Roll) for phase in study.model.insides[trial.check].phases)
        name, kind = names.choice(sight), trial.check.label + ("" if rolled else ", never rolled")
        yield Note(f"cannot-{verb}", f"{name[0].upper()}{name[1:]} {claim} ({kind}).", names.where(sight))


def poor_choices(study: Study, names: Names, thorough: bool) -> Iterator[Note]:
    aims = sum(scene.ending != "defeat" for scene in study.scenario.endings.values())
    quick = study.exact and (study.states + STATES_A_REGION * study.regions) * aims < QUICK_WORK
    skipped = "Choices were not compared with their neighbours, which takes a solve for each ending; add --thorough."
    if not (quick or thorough):
        yield Note("skipped", skipped, warning=False)
        return
    try:
        found = dominated(StateSpace(study.relevance, study.brief.budget() if thorough else Budget(QUICK_SECONDS)))
    except TooBig as too_big:
        yield Note("skipped", f"Comparing the choices {names.excuse(too_big)}." if thorough else skipped, warning=False)
        return
    for worse, neighbour in found.items():
        text = f'{names.choice(worse)} is never better than "{names.label(neighbour)}", for any ending but a defeat.'
        yield Note("never-better", text, names.where(worse), warning=False)


def costly_checks(study: Study, names: Names) -> Iterator[Note]:
    for sight, cost in sorted(study.figures.cost.items(), key=lambda item: -round(item[1], 9))[:COSTLIEST]:
        if cost >= 0.005:
            amount = f"{'' if study.exact else 'about '}{cost:.2f} of {study.scenario.rules.full_reserve}"
            text = f"Costly to the self: {names.choice(sight)} takes {amount} in a mean play."
            yield Note("costly-check", text, names.where(sight), warning=False)
