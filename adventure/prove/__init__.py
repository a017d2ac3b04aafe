"""The checker: what can be read off a scenario, and then what only a search of its states can tell."""

from collections.abc import Callable

from adventure.prove.allowance import MEGABYTES, SECONDS, Allowance
from adventure.prove.reading import Reading
from adventure.prove.silences import Silences
from adventure.prove.verdict import Diagnosis, Verdict
from adventure.story.model import Scenario


def check(
    scenario: Scenario,
    quick: bool = False,
    seconds: float = SECONDS,
    megabytes: float = MEGABYTES,
    watch: Callable[[Allowance], None] = lambda allowance: None,
) -> Verdict:
    """The verdict on a scenario, within some processor time and memory. `watch` is told how the search is going."""
    silences, reading = Silences(scenario.notes), Reading(scenario)
    verdict = Verdict([Diagnosis(problem) for problem in reading.warnings()], reading.counts())
    if not quick:
        from adventure.prove.survey import Survey  # the decision diagram library comes with it

        allowance = Allowance(seconds, megabytes)
        survey = Survey(scenario, reading.connected, silences, allowance)
        survey.carry_out(watch)
        survey.add_to(verdict)
    unique = {str(finding.problem): finding for finding in verdict.findings}  # an alias repeats its anchor's faults
    kept = [finding for finding in unique.values() if not silences.cover(finding.problem)]
    verdict.silenced += len(unique) - len(kept)
    verdict.findings = sorted(kept, key=lambda finding: (finding.problem.severity == "error", finding.problem.where))
    return verdict
