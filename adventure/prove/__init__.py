"""The checker: what can be read off a scenario, and then what only a search of its states can tell."""

from adventure.prove.reading import Reading
from adventure.prove.silences import Silences
from adventure.prove.verdict import Finding, Verdict
from adventure.story.model import Scenario

SECONDS = 60
MEGABYTES = 2000


def check(scenario: Scenario, quick: bool = False, seconds: float = SECONDS, megabytes: float = MEGABYTES) -> Verdict:
    """`seconds` of the processor's time go to the search, after which the rest is only sampled."""
    silences, reading = Silences(scenario.notes), Reading(scenario)
    verdict = Verdict([Finding(problem) for problem in reading.warnings()], reading.counts())
    if not quick:
        from adventure.prove.search import Search  # numpy and scipy come with it

        Search(scenario, reading.connected, silences, seconds, megabytes).add_to(verdict)
    unique = {str(finding.problem): finding for finding in verdict.findings}  # an alias repeats its anchor's faults
    kept = [finding for finding in unique.values() if not silences.cover(finding.problem)]
    verdict.silenced += len(unique) - len(kept)
    verdict.findings = sorted(kept, key=lambda finding: (finding.problem.severity == "error", finding.problem.where))
    return verdict
