"""The parts of a report on what hangs on each decision, choice and check."""

from collections.abc import Iterator

from adventure.core.wording import some
from adventure.playtest.names import Names
from adventure.playtest.stakes import FEWEST_PLAYS, ranked_checks, ranked_decisions
from adventure.playtest.study import Study, wilson_interval
from adventure.playtest.summary import KEY_DECISIONS, LEAST_GAIN, endings_in_order, ranks_of
from adventure.reports.model import Block, Cell, Number, Percent, Table

USUAL_DECISIONS = 4  # where there is no goal
USUAL_CHECKS = 6


def sampled_note(study: Study, what: str) -> str:
    advice = "; --thorough works them out exactly" if study.exact and not study.brief.thorough else ""
    return f" {what} are sampled from {some(study.course.plays if study.course else 0, 'play')}{advice}."


def decision_table(study: Study, names: Names, every: bool) -> Iterator[Block]:
    """Each option's worth, at the weightiest decisions or at all of them."""
    decisions = every_one = ranked_decisions(study)
    if not every:
        most = KEY_DECISIONS if study.brief.goal else USUAL_DECISIONS
        decisions = [each for each in decisions[:most] if each.gain >= LEAST_GAIN]
    rows: list[list[Cell]] = []
    for decision in decisions:
        for place, option in enumerate(decision.options):
            gain = None if place else Number(100 * decision.gain)
            rows.append(
                [names.option(option.key), decision.scene, gain, Percent(option.taken), option.worth, option.change]
            )
    note = (
        f"Worth is the chance of {names.aim(study.aim)} for anyone offered the option who takes it, and plays on as "
        "this player does. Change sets that against their usual play from there, in percentage points. "
        "Gain is what choosing well at that decision adds to a whole play, over choosing at random. "
        "Where some options are not always offered, the shares taken can add up to over 100%."
    )
    if not study.options_exact:
        note += sampled_note(study, "These")
    if len(decisions) < len(every_one):
        note += f" --list choices gives all {len(every_one):,} decisions, and how each choice's takers end."
    if rows:
        columns = ["Option", "Scene", "Gain", "Taken when offered", "Worth", "Change"]
        yield Table("Each option's worth", columns, rows, note)


def taker_tables(study: Study, names: Names) -> Iterator[Block]:
    """How those who take each choice end: by rank if that is shorter, and by ending."""
    endings = endings_in_order(study, names.scenario)
    ranks = {rank.capitalize(): ids for rank, ids in ranks_of(names.scenario).items()}
    if 1 < len(ranks) < len(endings):
        yield from taker_table("Outcomes by choice, by rank", ranks, study, names)
    yield from taker_table("Outcomes by choice", {names.ending(id): [id] for id in endings}, study, names)


def taker_table(title: str, columns: dict[str, list[str]], study: Study, names: Names) -> Iterator[Block]:
    takers, plays = study.outcomes.takers, study.outcomes.plays
    rows: list[list[Cell]] = []
    for key in names.choices:
        if key in takers and plays.get(key, FEWEST_PLAYS) >= FEWEST_PLAYS:
            shares = [sum(takers[key][ending] for ending in endings) for endings in columns.values()]
            cells = [Percent(share, wilson_interval(share, plays[key]) if key in plays else None) for share in shares]
            rows.append([names.choice(key), Percent(study.seen(key)[0]), *cells])
    note = "Of the plays that ever take a choice, the share that end each way."
    if not plays.keys().isdisjoint(takers):
        note += sampled_note(study, "Those with an interval") + f" One taken in under {FEWEST_PLAYS} is left out."
    if rows:
        yield Table(title, ["Choice", "Plays that take it", *columns], rows, note, shaded=True)


def check_table(study: Study, names: Names, every: bool) -> Iterator[Block]:
    checks = ranked_checks(study, names)
    shown = checks if every else checks[:USUAL_CHECKS]
    rows: list[list[Cell]] = [
        [names.choice(check.key), Number(check.tries, places=2), check.passed, check.swing] for check in shown
    ]
    note = (
        "Swing is how much likelier, in percentage points, a pass makes "
        f"{names.aim(study.aim)} than a failure does, for the same player in the same state. "
        "The order is by tries times swing."
    )
    if study.course and not study.checks_exact:
        note += sampled_note(study, "Swings")
    if len(shown) < len(checks):
        note += f" --list checks gives all {len(checks):,}."
    if rows:
        columns = ["Check", "Tries per play", "Passed when tried", "Swing"]
        yield Table("Checks by what hangs on them", columns, rows, note)
