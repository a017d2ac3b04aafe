"""What a menu says of each choice before it is taken."""

import random
from collections import defaultdict
from fractions import Fraction

import pytest
from game.sittings import EXAMPLES, at_random, begun, edit, menu_of, played, told
from random_stories import TWISTS, foretelling, wide_story

from adventure.engine import stepping
from adventure.engine.forecast import Forecaster
from adventure.engine.nodes import Attempt
from adventure.game.player import Player
from adventure.game.session import Session
from adventure.game.views import Command, QuestionView
from adventure.load import shelf

SHORT = """
title: T
rules: battlebot
options: {decay_every: 0}
character: {core: %d}
lost: end
scenes:
  start:
    choices:
      - choice: Lift
        check: {type: core, difficulty: 6%s}
        outcomes: {success: {goto: end}, failure: {stakes: the roof falls, goto: end}}
  end: {ending: victory}
"""


def rows(session):
    return {row.label.plain: row for row in menu_of(session).rows}


def test_a_roll_in_the_scene_behind_a_choice_shows_its_odds(ford):
    wade = rows(begun(ford))["Wade across"]
    assert (wade.tag, wade.odds, wade.chances.how) == ("non-combat", "20%", "d10, needs 2 or under")
    assert (wade.stakes, wade.danger) == ("Fail: lose 1 Humanity.", "")


def test_the_writers_stakes_wait_until_their_names_are_known(ford):
    assert rows(begun(ford, "Whistle"))["Wade across"].stakes == "Fail: the river takes Bet, lose 1 Humanity."


def test_a_sure_cost_is_on_the_row_and_a_price_is_not_said_twice(ford):
    assert rows(begun(ford))["Pay the ferryman"].cost == "-3 Coins, Pack: lose rope"
    edit(ford, ("set: {coins: coins - 3, ", "price: {coins: 3}, set: {"))
    assert rows(begun(ford))["Pay the ferryman (Coins: 3)"].cost == "Pack: lose rope"


@pytest.mark.parametrize("variable", ["{start: 0, show: Miles, quiet: QUIET}", "{means: n, show: Miles, quiet: QUIET}"])
@pytest.mark.parametrize(("quiet", "cost"), [("true", ""), ("false", "+8 Miles")])
def test_a_quiet_variable_is_no_cost(tmp_path, variable, quiet, cost):
    changes = "n: 8" if "means" in variable else "miles: 8"
    variables = f"variables:\n  n: 0\n  miles: {variable.replace('QUIET', quiet)}\n"
    choices = f"[{{choice: Walk, set: {{{changes}}}, goto: stay}}, {{choice: Rest, goto: end}}]"
    scenes = f"scenes:\n  road: {{choices: {choices}}}\n  end: {{ending: unranked}}\n"
    (path := tmp_path / "road.yaml").write_text(f"title: T\nrules: third\n{variables}{scenes}")
    assert rows(begun(path))["Walk"].cost == cost


def test_a_choice_that_can_or_will_lose_the_character_is_marked(ford):
    edit(ford, ("humanity: 2}", "humanity: 1}"))
    found = rows(begun(ford))
    assert (found["Wade across"].danger, found["Drink the oil"].danger) == ("you could be lost", "you will be lost")
    assert not found["Pay the ferryman"].danger


@pytest.mark.parametrize("label", ["Open the crate", "Take the path"])
def test_a_surprise_tells_nothing(ford, label):
    row = rows(begun(ford))[label]
    assert not (row.odds or row.cost or row.danger or row.stakes or row.all_stakes)


def test_dice_in_a_set_are_looked_through(ford):
    edit(ford, ("Drink the oil, set: {humanity: 0}", "Drink the oil, set: {humanity: humanity - roll(d4) + 1}"))
    row = rows(begun(ford))["Drink the oil"]
    assert (row.danger, "50% chance: lose 2 Humanity, be lost." in row.stakes) == ("you could be lost", True)


def test_a_chance_that_counts_a_later_roll_says_so(ford):
    again = "    check: noncombat\n    outcomes: {success: {goto: far_bank}, failure: {goto: far_bank}}\n"
    edit(
        ford,
        ("success: {goto: far_bank}", "success: {goto: rapids}"),
        ("  ambush:\n", f"  rapids:\n{again}  ambush:\n"),
    )
    assert (
        rows(begun(ford))["Wade across"].stakes == "96% chance, with the next roll: lose 1 Humanity."
    )  # 0.8 + 0.2 * 0.8


OPPOSED = """
title: Opposed
checks:
  wrestle:
    steps:
      - {roll: d8, by: The bear, let: {theirs: total}}
      - {roll: d6, degree: {success: total > theirs}}
"""


def test_an_opponents_roll_is_told_from_the_players(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "opposed.yaml").write_text(OPPOSED)
    choice = "{choice: Grapple, check: wrestle, outcomes: {success: Won., failure: Lost.}, goto: end}"
    scenes = f"scenes:\n  wood:\n    choices:\n      - {choice}\n  end: {{ending: unranked}}\n"
    (path := tmp_path / "bear.yaml").write_text(f"title: T\nrules: opposed\n{scenes}")
    row = rows(session := begun(path))["Grapple"]
    assert (row.chances.how, row.odds) == ("d6 against The bear's d8", "31.2%")  # 15 of 48
    assert told(played(session, "Grapple"))[1].startswith("[wrestle: The bear's d8. Rolled ")


def test_a_gauge_shows_its_limit(ford):
    assert menu_of(begun(ford)).status[-1].text == "31 of 60"


@pytest.mark.parametrize(
    ("core", "boost", "answer"),
    [(5, "", "Stress the system"), (3, "", "Accept failure"), (3, ", boost: It matters.", "Boost with Spirit")],
)
def test_an_offer_starts_on_the_answer_that_carries_the_choice_out_and_is_survived(tmp_path, core, boost, answer):
    (path := tmp_path / "short.yaml").write_text(SHORT % (core, boost))
    session = begun(path)
    assert rows(session)["Lift"].stakes.startswith("Accept failure: the roof falls. Stress the system: ")
    menu = menu_of(played(session, "Lift"))
    assert (menu.rows[0].label.plain, menu.rows[menu.start].label.plain) == ("Accept failure", answer)


def test_a_reroll_of_a_success_says_what_could_be_gained(ford):
    edit(ford, ("humanity: 2}", "humanity: 6}"))
    offers = (
        menu_of(session) for seed in range(99) if (session := begun(ford, "Wade", seed=seed)).game.point.state.step
    )
    menu = next(menu for menu in offers if menu.rows[0].odds == "succeeds")
    assert (menu.start, menu.rows[1].about) == (0, "You have succeeded, but there is a 30% chance of doing better.")


@pytest.mark.parametrize("seed", [*range(24), *(pytest.param(n, marks=pytest.mark.exhaustive) for n in range(24, 400))])
def test_in_any_story_a_row_is_marked_if_it_loses_the_character_and_a_sure_loss_comes(tmp_path, seed):
    chance = random.Random(seed)
    has_surprise = seed % 3 == 0
    story = wide_story(seed, tmp_path, [*chance.sample(TWISTS, 2), foretelling] if has_surprise else None)
    player = Player(Session(story, {}, seed=seed))
    view, game = player.open(), player.session.game
    while not game.point.over and len(game.points) < 25:
        if isinstance(view.prompt, QuestionView):
            view = player.send(Command("answer", chance.choice(["Kit", "2", ""])))
            continue
        row = chance.choice([row for row in view.prompt.rows if row.command])
        tries = game.point.standing.tallies.tries
        view = player.send(row.command)
        has_drawn = any("/draw:" in key for key, _ in game.point.standing.tallies.tries.items() - tries.items())
        has_fallen = story.rules.falling in game.point.lines
        if has_fallen and not (has_surprise or has_drawn or story.rules.lost.value(game.points[-2].state.sheet)):
            assert row.danger
        if row.danger.startswith("you will") and not game.point.state.step:
            assert has_fallen or story.rules.lost.value(game.point.state.sheet)


def sheets_by_every_face(program, state, chance, found):
    """Follows each face of each roll, and the first answer of each offer, to the next decision of the story's."""
    if isinstance(state.node, Attempt) and state.step:
        moves = state.moves if state.is_roll else state.moves[:1]
        for move in moves:
            share = Fraction(move.weight, sum(each.weight for each in moves)) if state.is_roll else 1
            sheets_by_every_face(program, stepping.apply(program, state, move)[0], chance * share, found)
    else:
        found[state.sheet] += chance
    return found


@pytest.mark.parametrize("name", ["grey-by-appointment", "no-trouble-at-all", "tram_gate", "causeway"])
def test_a_forecast_is_what_every_face_of_the_dice_comes_to(name):
    compared = 0
    for seed in range(4):
        session, chance = begun(shelf.shipped().get(name, EXAMPLES / f"{name}.yaml"), seed=seed), random.Random(seed)
        forecaster = Forecaster(session.program)
        while not session.game.point.over and len(session.game.points) < 15:
            state = session.game.point.state
            for move in state.moves:
                forecast, sheets = forecaster.forecast(state, move), defaultdict(Fraction)
                for future in forecast.futures:
                    sheets[future.sheet] += future.chance
                has_surprise = any(beat.surprise for beat in session.scenario.every_beat())
                if not has_surprise and all(future.finished for future in forecast.futures):
                    assert sheets == sheets_by_every_face(session.program, forecast.after, 1, defaultdict(Fraction))
                    compared += len(sheets) > 1
            at_random(session.game, chance)
    assert compared or has_surprise
