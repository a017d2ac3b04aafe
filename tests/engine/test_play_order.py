"""What a story does when played, from the format's and the rules' own statements of order."""

import pytest
from loading import INPUTS, block, loaded

from adventure.engine import stepping
from adventure.engine.program import Program
from adventure.game.game import Game
from adventure.game.log import Ending, Fault, Heading
from adventure.load.loader import load
from adventure.story.text import Paragraph

THIRD = "rules: third\noptions: {sacrifice: false}\n"
FRAIL = THIRD + "character: {humanity: 1}\n"
FOE = "cast: {foe: {humanity: 3, hit: HIT, miss: MISS}}\n"
PILOT = "rules: pilot\noptions: {risk_cells: 1}\ncharacter: {issues: [cynicism]}\n"
ENDINGS = "  end: {ending: victory}\n  other: {ending: partial}\n  gone: {ending: defeat}\n"


class Play:
    """`dice` are the degrees that the coming rolls give, or the scenes that the coming draws do."""

    def __init__(self, scenes, top=THIRD, variables="{n: 0}", dice=(), seed=1):
        source = f"title: T\n{top}variables: {variables}\nscenes:\n{block(scenes, 2)}{ENDINGS}"
        self.dice = list(dice)
        self.game = Game(Program(loaded(source)), seed, self.rig)
        self.game.begin()

    def rig(self, state, move):
        if not self.dice:
            return move
        wanted = self.dice.pop(0)
        return next(each for each in state.moves if wanted in (each.id, getattr(each.source, "degree", None)))

    def choose(self, label):
        self.game.choose(next(item for item in self.game.point.items if item.label.plain == label))
        return self.told

    @property
    def told(self):
        """The prose since the last decision, with any ending as `<id>` and any fault as `!code`."""
        shown = {
            Paragraph: lambda line: line.plain,
            Heading: lambda line: f"[{line.words}]",
            Ending: lambda line: f"<{line.scene}>",
            Fault: lambda line: f"!{line.code}",
        }
        return " ".join(shown[type(line)](line) for line in self.game.point.lines if type(line) in shown)

    @property
    def menu(self):
        return [item.label.plain for item in self.game.point.items if item.move]


def test_a_beat_acts_in_its_order_however_it_is_written():
    play = Play(
        """
        a:
          goto: b
          call: c
          ask: {into: name, prompt: 'Name, at ${hp}?'}
          do: {damage: n}
          set: {n: n + 2, m: n * 10}
          text: text ${n}
        b: {text: goto, goto: end}
        c: {text: 'call ${name} ${m}', goto: return}
        """,
        PILOT,
        "{n: 1, m: 0, name: Ash}",
    )
    assert (play.told, play.game.point.prompt) == ("text 1", "Name, at 17?")
    play.game.answer("*Bo* ${n}")
    assert play.told == "call *Bo* ${n} 30 goto <end>"


def test_a_choice_with_no_goto_stays_without_replaying_the_scene():
    play = Play("""
        a:
          text: visit ${visits(a)}
          choices: [{choice: Wait, text: waited}, {choice: Stay, goto: stay}, {choice: Again, goto: a}]
        """)
    assert [play.told, *map(play.choose, ["Wait", "Stay", "Again"])] == ["visit 1", "waited", "", "visit 2"]


def test_a_scenes_goto_waits_until_no_choice_is_available():
    play = Play("a: {choices: [{choice: A, once: yes}, {choice: B, if: n == 0, set: {n: 1}}], goto: end}")
    assert (play.choose("A"), play.menu, play.choose("B")) == ("", ["B"], "<end>")


def test_an_ending_ends_the_story_whatever_else_holds():
    play = Play("a: {ending: partial, set: {humanity: 0}, lost: gone, goto: end, choices: [{choice: A}]}")
    assert play.told == "<a>"


@pytest.mark.parametrize(("n", "ending"), [(0, "<gone>"), (1, "<other>"), (2, "<end>")])
def test_the_first_match_of_a_route_wins(n, ending):
    assert (
        Play("a: {goto: [{if: n > 1, goto: end}, {if: n > 0, goto: other}, gone]}", THIRD, f"{{n: {n}}}").told == ending
    )


def test_a_number_is_kept_within_its_bounds():
    scenes = "a: {set: {n: n + 9, m: m - 9, humanity: 99}, goto: b}\nb: {text: '${n} ${m} ${humanity}', goto: end}"
    assert Play(scenes, THIRD, "{n: {max: 4}, m: {start: 2, max: 4}}").told == "4 0 8 <end>"


DEGREES = """
    a:
      choices:
        - choice: Try
          text: before
          check: noncombat
          goto: show
          outcomes:
            success: {text: S, set: {n: 1, m: 1}}
            good: {set: {m: 2}}
            outstanding: O
            failure: {text: 'F${humanity}', set: {n: 7}, goto: other}
            terrible: {text: T, goto: show}
    show: {text: '${n}${m}', goto: end}
"""


@pytest.mark.parametrize(
    ("degree", "told"),
    [
        ("adequate", "S 11 <end>"),
        ("good", "S 12 <end>"),
        ("great", "S 12 <end>"),
        ("outstanding", "O 12 <end>"),
        ("failure", "F5 <other>"),
        ("terrible", "T 70 <end>"),
        ("abysmal", "T 70 <end>"),
    ],
)
def test_a_degree_builds_on_the_next_written_along_its_arrows(degree, told):
    play = Play(DEGREES, THIRD + "character: {humanity: 6}\n", "{n: 0, m: 0}", [degree])
    assert play.choose("Try") == f"before {told}"


def test_without_degrees_only_success_and_failure_play():
    play = Play(DEGREES, "rules: third\noptions: {degrees: no}\n", "{n: 0, m: 0}", ["outstanding"])
    assert play.choose("Try") == "before S 11 <end>"


CHECK = "check: noncombat, outcomes: {success: S, failure: {text: F, set: {n: 5}, goto: end}}"


def test_a_fall_finishes_the_outcome_and_replaces_its_goto():
    play = Play(f"a: {{{CHECK}, goto: end}}\nb: {{text: '${{n}}', goto: gone}}", FRAIL + "lost: b\n", dice=["failure"])
    assert play.told == "F 5 <gone>"


def test_a_scenes_lost_comes_before_the_scenarios():
    assert Play("a: {set: {humanity: 0}, lost: other, goto: end}", THIRD + "lost: gone\n").told == "<other>"


def test_lost_is_taken_once_for_a_fall_and_set_cannot_undo_it():
    scenes = f"a: {{set: {{humanity: 0}}, goto: end}}\nb: {{set: {{humanity: 5}}, {CHECK}, text: B, goto: other}}"
    assert Play(scenes, THIRD + "lost: b\n").told == "B F <end>"


def test_a_choice_that_falls_by_its_own_beat_skips_its_check():
    play = Play(f"a: {{choices: [{{choice: A, text: own, set: {{humanity: 0}}, {CHECK}}}]}}", THIRD + "lost: gone\n")
    assert play.choose("A") == "own <gone>"


def test_a_fall_with_no_route_is_a_fault():
    assert Play("a: {set: {humanity: 0}, goto: end}").told == "!no-lost-route"


PASSENGER = """
    a:
      choices:
        - choice: Walk
          check: {type: continence, target: 4}
          goto: on
          outcomes: {success: S, failure: F}
    on: {text: on, goto: a}
    passenger:
      text: carried
      choices:
        - choice: Wait
          check: redemption
          outcomes: {success: closer, failure: no, redeemed: {text: free, goto: return}}
"""


def test_lost_as_a_call_resumes_where_she_fell_and_she_can_fall_again():
    play = Play(PASSENGER, PILOT + "lost: {call: passenger}\n")
    for _ in range(2):
        play.dice = ["fumble"]
        assert play.choose("Walk") == "F carried"
        while (told := play.choose("Wait")) in ("closer", "no"):
            assert play.menu == ["Wait"]
        assert (told, play.menu) == ("free on", ["Walk"])


FIGHT = """
    a:
      check: {type: combat, against: foe}
      goto: [{if: humanity < 2, goto: other}, end]
      outcomes:
        success: 'S${foe.humanity}'
        failure: F
        misfire: {text: fled, do: disengage}
"""


@pytest.mark.parametrize(
    ("humanity", "dice", "told"),
    [
        (2, ["solid", "miss"], "S2 MISS <end>"),
        (2, ["grazing", "hit"], "F HIT <other>"),
        (1, ["damaging", "hit"], "F HIT <gone>"),
        (8, ["misfire"], "fled <end>"),
    ],
)
def test_the_foe_strikes_after_the_outcome_and_before_the_route(humanity, dice, told):
    top = f"{THIRD}{FOE}character: {{humanity: {humanity}}}\nlost: gone\n"
    assert Play(FIGHT, top, dice=dice).told == told


def test_a_foe_who_is_down_does_not_strike():
    assert Play(FIGHT, THIRD + "cast: {foe: {hit: HIT, miss: MISS}}\n", dice=["solid"]).told == "S0 <end>"


def test_strike_gives_a_foe_a_blow_anywhere():
    assert (
        Play("a: {text: A, do: {strike: foe}, goto: end}", FRAIL + FOE + "lost: gone\n", dice=["hit"]).told
        == "A HIT <gone>"
    )


def test_a_call_plays_on_until_return_through_scenes_and_choices():
    play = Play("""
        a: {call: [{if: n == 1, goto: gone}, b], goto: z}
        b: {text: B, call: c, goto: d}
        c: {text: C, goto: return}
        d: {choices: [{choice: Back, goto: return}, {choice: Off, goto: other}]}
        z: {text: Z, goto: end}
        """)
    assert (play.told, play.choose("Back")) == ("B C", "Z <end>")
    play.game.undo(0)
    assert play.choose("Off") == "<other>"


@pytest.mark.parametrize(("depth", "told"), [(16, "<end>"), (17, "!bad-call")])
def test_calls_nest_sixteen_deep(depth, told):
    scenes = f"""
        a: {{call: b, goto: end}}
        b: {{set: {{n: n + 1}}, call: [{{if: n < {depth}, goto: b}}], goto: c}}
        c: {{goto: return}}
    """
    assert Play(scenes).told == told


def test_return_with_no_call_open_is_a_fault():
    assert Play("a: {goto: return}").told == "!bad-call"


ROAD = """
    dust: {tags: [road], weight: n + 3, label: Follow, text: dust, goto: return}
    well: {tags: [road], once: true, title: Well, goto: return}
    wolf: {tags: [road, night], if: n > 0, text: wolf, goto: return}
"""


def test_a_draw_is_by_weight_among_the_eligible():
    program = Play(f"    a: {{call: {{draw: road}}, goto: end}}{ROAD}").game.program
    state, _ = stepping.begin(program)
    assert {move.id: move.weight for move in state.moves} == {"dust": 3, "well": 1}


def test_a_draw_with_nothing_eligible_takes_its_else_and_a_call_does_nothing():
    assert Play(f"    a: {{call: {{draw: night}}, goto: {{draw: night, else: other}}}}{ROAD}").told == "<other>"


def test_an_offer_lists_the_eligible_and_a_once_storylet_is_spent():
    play = Play(f"    a: {{choices: [{{offer: road, as: call, text: go, set: {{n: 1}}}}]}}{ROAD}")
    assert play.menu == ["Follow", "Well"]
    assert (play.choose("Well"), play.menu) == ("go [Well]", ["Follow", "wolf"])


def test_an_interrupt_is_tested_before_every_showing_of_the_menu():
    play = Play("a: {text: A, interrupt: [{if: n >= 2, goto: end}], choices: [{choice: Work, set: {n: n + 1}}]}")
    assert [play.told, play.choose("Work"), play.choose("Work")] == ["A", "", "<end>"]


@pytest.mark.parametrize(("step", "third_day"), [("n + 1", True), ("1 - n", False)])
def test_once_per_is_once_for_each_value(step, third_day):
    play = Play(f"a: {{choices: [{{choice: Eat, once_per: n}}, {{choice: Sleep, set: {{n: {step}}}}}]}}")
    for _ in range(2):
        assert play.menu == ["Eat", "Sleep"]
        play.choose("Eat")
        assert play.menu == ["Sleep"]
        play.choose("Sleep")
    assert ("Eat" in play.menu) == third_day


def test_a_locked_choice_shows_its_reason_until_it_opens():
    play = Play("a: {choices: [{choice: Pay, if: n > 0, locked: 'You have ${n}.'}, {choice: Earn, set: {n: 1}}]}")
    assert (play.menu, play.game.point.items[0].detail) == (["Earn"], "You have 0.")
    play.choose("Earn")
    assert play.menu == ["Pay", "Earn"]


def test_a_set_gains_and_loses_members():
    scenes = """
        a: {text: '${pack}', set: {pack: pack + lamp + honey_jar - rope}, goto: b}
        b: {text: '${pack} ${count(pack)} ${rope in pack}', set: {pack: []}, goto: c}
        c: {text: '${pack}', goto: end}
    """
    told = Play(scenes, THIRD, "{pack: {set_of: [rope, lamp, honey_jar], start: [rope]}}").told
    assert told == "rope lamp and honey jar 2 false nothing <end>"


def showings(passage, times, seed=1):
    play = Play(f"a: {{choices: [{{choice: Go, text: {passage}}}]}}", seed=seed)
    return [play.choose("Go") for _ in range(times)]


def test_a_sequence_stays_on_its_last_and_a_cycle_goes_round():
    assert showings("{sequence: [A, B, C]}", 5) == list("ABCCC")
    assert showings("{cycle: [A, B, C]}", 5) == list("ABCAB")
    assert showings("[{cycle: [A, B]}, {cycle: [A, B]}]", 2) == ["A A", "B B"]


@pytest.mark.parametrize("seed", range(5))
def test_random_text_never_repeats_running_and_leaves_the_dice_alone(seed):
    shown = showings("{random: [A, B, C]}", 40, seed)
    assert set(shown) == set("ABC") and all(shown[place] != shown[place + 1] for place in range(39))
    rolls = []
    for text in ("X", "{random: [X, X]}"):
        check = "check: combat, outcomes: {success: S, failure: F, misfire: M}"
        play = Play(f"a: {{choices: [{{choice: Go, text: {text}, {check}}}]}}", seed=seed)
        rolls.append([play.choose("Go") for _ in range(20)])
    assert rolls[0] == rolls[1]


def test_after_check_plays_between_the_strike_and_the_route():
    top = f"{THIRD}{FOE}after_check: {{text: hook, set: {{humanity: 1}}}}\n"
    assert Play(FIGHT, top, dice=["solid", "miss"]).told == "S2 MISS hook <other>"


def test_hooks_are_silent_in_the_scenes_that_they_call():
    scenes = f"""
        a: {{title: A, text: own, {CHECK}, goto: z}}
        aside: {{title: Aside, goto: deeper}}
        deeper: {{title: Deeper, {CHECK}, goto: return}}
        z: {{title: Z, ending: victory}}
    """
    play = Play(scenes, THIRD + "after_title: {text: t, call: aside}\nafter_check: c\n", dice=["good"] * 2)
    assert play.told == "[A] t [Aside] [Deeper] S own S c <z>"


def test_a_hook_can_lose_the_character_or_leave_for_good():
    assert (
        Play("a: {title: A, text: own, goto: end}", THIRD + "lost: gone\nafter_title: {set: {humanity: 0}}\n").told
        == "[A] <gone>"
    )
    assert (
        Play("a: {title: A, goto: end}\nb: {title: B, goto: other}", THIRD + "after_title: {call: b}\n").told
        == "[A] [B] <other>"
    )


@pytest.mark.parametrize(
    "change", ["n: n * n * n * n * n * n * n * n * n * n * n * n", "t: '${t}${t}'", "n: 1 // (n - 2)"]
)
def test_a_value_that_outgrows_its_limit_is_a_fault(change):
    assert Play(f"a: {{set: {{{change}}}, goto: a}}", THIRD, "{n: 2, t: ab}").told == "!arithmetic"


@pytest.mark.parametrize(("change", "held"), [("n * 7", "1000000000"), ("n - 400000000", "-1000000000")])
def test_a_stored_number_is_held_at_the_limit(change, held):
    lap = f"a: {{set: {{n: {change}}}, goto: [{{if: visits(a) < 20, goto: a}}, b]}}\nb: {{text: '${{n}}', goto: end}}"
    assert Play(lap, THIRD, "{n: 2}").told == f"{held} <end>"


@pytest.mark.parametrize(("scenes", "told"), [(9_999, "<end>"), (10_000, "!endless")])
def test_ten_thousand_scenes_may_pass_with_no_decision(scenes, told):
    assert Play(f"a: {{set: {{n: n + 1}}, goto: [{{if: n < {scenes}, goto: a}}, end]}}").told == told


@pytest.mark.parametrize(
    ("name", "item", "code"), [("choices_run_out", 0, "dead-end"), ("loop_without_choice", 1, "endless")]
)
def test_a_flawed_story_stops_with_a_fault_that_can_be_undone(name, item, code):
    game = Game(Program(load(INPUTS / "flawed" / f"{name}.yaml")), 1, lambda state, move: state.moves[-1])
    first = game.begin()
    last = game.choose(first.items[item])
    assert last.over and last.lines[-1].code == code and len(last.lines) < 20
    assert game.undo(0).items == first.items
