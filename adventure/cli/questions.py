"""The questions that `playtest` answers. Each gives a report, and the same figures as JSON."""

import argparse
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from adventure.cli import Refusal
from adventure.cli.scenarios import locate
from adventure.cli.variants import Request, forced_choices
from adventure.core.problems import listed, printable, quoted, suggestion
from adventure.engine.program import Program
from adventure.game.game import Game
from adventure.game.walkthrough import write_walkthrough
from adventure.load.books import BOOK
from adventure.playtest import reading
from adventure.playtest.changes import changes_data, changes_section
from adventure.playtest.comparison import Compared, comparison, comparison_data
from adventure.playtest.conditions import conditions
from adventure.playtest.jobs import Variant, aimed_at, examine_all
from adventure.playtest.names import Names
from adventure.playtest.report import Presentation, report
from adventure.playtest.scheduler import Scheduler, usable_cores
from adventure.playtest.sensitivity import sensitivity, sensitivity_data, sensitivity_report
from adventure.playtest.settings import Setting, settings_of
from adventure.playtest.study import blank_study, endings_of, prepared
from adventure.playtest.summary import ranks_of, rules_tested, what_was_tested
from adventure.playtest.targets import ALL_TRIED, COUNTS, Target, searched, verdict
from adventure.reports.model import Prose, Report, Section
from adventure.solve.budget import Budget
from adventure.story.model import Scenario

Reply: TypeAlias = tuple[Report, dict[str, Any]]


def answer(request: Request, scheduler: Scheduler) -> Reply:
    args = request.args
    for wanted in filter(None, (args.goal, args.measure, args.read)):
        refuse_unknown(request.written.scenario, wanted)
    if args.matters:
        return what_matters(request, scheduler)
    if args.read:
        return typical_play(request, scheduler)
    if args.against:
        return what_changed(request, scheduler)
    if args.target:
        return value_for_target(request, scheduler)
    return side_by_side(request, scheduler) if args.compare else one_study(request, scheduler)


def refuse_unknown(scenario: Scenario, wanted: str, others: Sequence[str] = ()) -> None:
    """Refuses a word that is neither one of the story's endings nor the rank of one, nor among `others`."""
    if not endings_of(scenario, wanted) and wanted not in others:
        known = [*others, *scenario.endings, *ranks_of(scenario)]
        cure = suggestion(wanted, known, f"use {listed(known)}" if known else "it has no endings yet")
        raise Refusal(printable(f"adventure: this story has no ending or rank `{wanted}`; {cure}"), 2)


def presentation(request: Request, player: str = "") -> Presentation:
    """The layout asked for, with a subtitle of the rules, the overrides and the way of playing."""
    args, kinds = request.args, {axis.kind for axis in request.axes}
    book = request.written.scenario.rules.book
    parts = [f"{book.title} rules"] if book.check_types and "book" not in kinds else []
    parts += [f"{key}={value}" for key, value in (*args.rule, *args.set) if key != BOOK]
    if player and "policy" not in kinds:
        parts.append(f"{player} play toward {args.goal}" if args.goal else f"{player} play")
    return Presentation(", ".join(parts), args.list, page=bool(args.html))


def with_playthroughs(result: Report, compared: Sequence[Compared]) -> Report:
    plays = [play for each in compared for play in each.study.playthroughs]
    return replace(result, sections=[*result.sections, Section("Typical playthroughs", plays)]) if plays else result


def studies_of(variants: Sequence[Variant], request: Request, scheduler: Scheduler) -> list[Compared]:
    """The variants that there was time to study, with each ending's best chance if that is asked for."""
    args = request.args
    with scheduler.saving(0.6 if args.each_ending else 0):
        studies = examine_all(variants, scheduler, playthroughs=bool(args.html) and len(variants) <= ALL_TRIED)
    done = [(variant, study) for variant, study in zip(variants, studies, strict=True) if study]
    found = [
        Compared(
            values=variant.labels,
            own=request.own_values(variant) or (False,) * len(variant.labels),
            study=study,
            names=names_of(variant),
            altered=request.is_altered(variant),
        )
        for variant, study in done
    ]
    if args.each_ending:
        only_players = [axis.kind for axis in request.axes] == ["policy"]  # which all have the same best chances
        aimed = aimed_at([variant for variant, _ in (done[:1] if only_players else done)], scheduler)
        for place, chances in enumerate(aimed):
            found[place] = found[place]._replace(aimed=chances)
    return found


def names_of(variant: Variant) -> Names:
    return Names(Program(variant.source.scenario))


def one_study(request: Request, scheduler: Scheduler) -> Reply:
    [variant] = request.variants()
    alone = variant._replace(brief=replace(variant.brief, cores=usable_cores()))
    [found] = studies_of([alone], request, scheduler)
    study, names, best = found.study, found.names, found.study.best_chance
    layout = presentation(request, study.policy)
    result = report(study, names, layout, best=best, aimed=found.aimed)
    data = comparison_data([], [found], layout.lists("findings"))
    return with_playthroughs(result, [found]), data | ({} if best is None else {"best_chance": best})


def side_by_side(request: Request, scheduler: Scheduler) -> Reply:
    variants = request.variants()
    compared = studies_of(variants, request, scheduler)
    done = {each.values for each in compared}
    missing = ["/".join(variant.labels) for variant in variants if variant.labels not in done]
    result, data = comparison_reply(request, [axis.key for axis in request.axes], compared)
    if missing:
        cause = "before Ctrl-C" if scheduler.interrupted else "in the time, which --seconds sets"
        result = opening_with(result, f"Not studied {cause}: {', '.join(missing)}.")
        data["compare"]["not_reached"] = missing
    return result, data


def comparison_reply(
    request: Request, keys: Sequence[str], compared: Sequence[Compared], opening: Sequence[Section] = ()
) -> Reply:
    layout = presentation(request, compared[0].study.policy)
    result = with_playthroughs(comparison(keys, compared, layout, opening), compared)
    return result, comparison_data(keys, compared, layout.lists("findings"))


def opening_with(result: Report, words: str) -> Report:
    return replace(result, sections=[Section("", [Prose(words)]), *result.sections])


def value_for_target(request: Request, scheduler: Scheduler) -> Reply:
    target: Target = request.args.target
    refuse_unknown(request.written.scenario, target.figure, ("lost", *COUNTS))
    [axis] = request.axes

    def figure(each: Compared) -> float:
        return target.of(each.study, each.names.scenario)

    def figures(numbers: list[int]) -> dict[int, float]:
        if compared and (scheduler.left <= 0 or scheduler.interrupted):
            return {}
        variants = [request.variant((str(number),)) for number in numbers]
        if not compared:
            request.refuse_wasted_starts(variants)
        with scheduler.saving(0.5):  # for the rounds to come
            found = studies_of(variants, request, scheduler)
        compared.extend(found)
        return {int(each.values[0]): figure(each) for each in found}

    compared: list[Compared] = []
    if axis.numbers and len(axis.numbers) > ALL_TRIED:
        searched(axis.numbers, target.wanted, figures)
        compared.sort(key=lambda each: int(each.values[0]))
    else:
        compared = studies_of(request.variants(), request, scheduler)
    nearest = min(compared, key=lambda each: abs(figure(each) - target.wanted))
    figures_by_value = {each.values[0]: figure(each) for each in compared}
    words = verdict(
        axis.key, figures_by_value, target, total=len(axis.numbers or axis.values), exact=nearest.study.exact
    )
    result, data = comparison_reply(request, [axis.key], compared)
    data["target"] = target._asdict() | {"value": nearest.values[0], "reached": figure(nearest)}
    return opening_with(result, words), data


def what_changed(request: Request, scheduler: Scheduler) -> Reply:
    args, [new] = request.args, request.variants()
    source = replace(request.source, path=locate(args.against))
    story = request.loaded(source)
    if args.goal and not endings_of(story, args.goal):
        raise Refusal(
            printable(f"adventure: {args.against} has no ending or rank `{args.goal}`; aim at one in both"), 2
        )
    old = Variant(source, replace(new.brief, forced=forced_choices(args.choose, story)), ("before",), "Before: ")
    compared = studies_of([old, new._replace(labels=("after",), topic="After: ")], request, scheduler)
    if len(compared) < 2:
        if scheduler.interrupted:
            raise KeyboardInterrupt
        raise Refusal("adventure: there was no time to study both versions; give more --seconds")
    before, after = compared
    result, data = comparison_reply(
        request, ["version"], compared, [changes_section(before, after, "scenes" in args.list)]
    )
    versions = data["compare"]["values"]
    data = versions["after"] | {"against": changes_data(before, after) | {"before": versions["before"]}}
    return opening_with(result, f"Before is {args.against}, and after is {args.scenario}."), data


def what_matters(request: Request, scheduler: Scheduler) -> Reply:
    [variant] = request.variants()
    brief = replace(variant.brief, goal="", measure=variant.brief.goal or variant.brief.measure)
    names = names_of(variant)
    if not names.scenario.endings:
        raise Refusal("adventure: this story has no endings yet, so nothing can matter to them")
    settings = chosen_settings(settings_of(names.scenario), request.args.only)
    found = sensitivity(variant.source, brief, settings, scheduler)
    result = sensitivity_report(found, names, presentation(request).subtitle)
    if brief.forced:
        result = opening_with(result, f"Always taken when offered: {', '.join(map(names.choice, brief.forced))}.")
    return result, rules_tested(names.scenario) | {"matters": sensitivity_data(found)}


def chosen_settings(settings: Sequence[Setting], only: Sequence[str]) -> list[Setting]:
    """The settings that `--only` names, or all. `skills` stands for every `skills.NAME`, and so does a foe's id."""
    settings = [each for each in settings if each.others]
    chosen: dict[str, Setting] = {}
    for name in filter(None, (name.strip() for names in only for name in names.split(","))):
        named = {each.name: each for each in settings if f"{each.name}.".lower().startswith(f"{name}.".lower())}
        if not named:
            known = [each.name for each in settings]
            cure = suggestion(name, known, f"use {listed(known)}" if known else "it has none")
            raise Refusal(printable(f"adventure: {quoted(name)} is no option or start that can be varied; {cure}"), 2)
        chosen |= named
    return list(chosen.values()) or settings


def typical_play(request: Request, scheduler: Scheduler) -> Reply:
    args, variants = request.args, request.variants()
    found, studies = [], []
    for place, variant in enumerate(variants):
        scheduler.watcher.topic, scenario = variant.topic, variant.source.scenario
        budget = Budget(max(0, scheduler.left) / (len(variants) - place), scheduler.megabytes)
        analysis = prepared(scenario, variant.brief, scheduler.watcher, budget)
        studies.append((blank_study(analysis), Names(analysis.model.program)))
        scheduler.watcher.stage("Looking for a typical play")
        [game], plays = reading.typical_games(analysis, [endings_of(scenario, args.read)])
        if not game:
            cure = "" if args.goal == args.read else f"; try adding --goal {args.read}"
            raise Refusal(printable(f"adventure: {variant.topic}none of {plays:,} plays reached `{args.read}`{cure}"))
        found.append(reading.playthrough(game, variant.topic))
        if args.record:
            record(game, args)
    first, names = studies[0]
    texts = [{"title": each.title, "text": [line.text for line in each.paragraphs]} for each in found]
    sections = [Section("", list(map(Prose, conditions(studies)))), Section("A typical playthrough", found)]
    result = Report(names.scenario.title, presentation(request, first.policy).subtitle, sections)
    return result, what_was_tested(first, names) | {"playthroughs": texts}


def record(game: Game, args: argparse.Namespace) -> None:
    """Writes a play as the walkthrough that `--record` names."""
    if os.path.lexists(args.record):
        raise Refusal(printable(f"adventure: {args.record} has been made in the meantime; name a new file"))
    try:
        write_walkthrough(game, args.record, dict(args.rule), text=False)
    except OSError as error:
        raise Refusal(printable(f"adventure: cannot write {args.record}: {error.strerror}")) from None
    print(printable(f"Wrote {args.record}"), file=sys.stderr)
