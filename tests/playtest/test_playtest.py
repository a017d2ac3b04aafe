"""`adventure playtest`, as a designer runs it."""

import csv
import io
import json
from pathlib import Path

import pytest
from playtesting import kinds, roll

from adventure.cli import main
from adventure.cli.scenarios import opened
from adventure.playtest.study import Brief, Watcher, studied
from adventure.solve import exact
from adventure.solve.best_play import BestPlay
from adventure.solve.budget import Budget
from adventure.solve.liveness import Liveness
from adventure.solve.model import Model
from adventure.solve.value_iteration import StateSpace

TESTS = Path(__file__).parent.parent
EXPECTED = json.loads((TESTS / "examples" / "expected.json").read_text())
GATE = str(TESTS / "examples" / "tram_gate.yaml")


@pytest.mark.parametrize("case", EXPECTED, ids=lambda case: f"{case['scenario']}{case['rules']}")
def test_the_examples_match_an_independent_model(case, playtest):
    args = [TESTS / "examples" / case["scenario"], *(f"--rule={key}={value}" for key, value in case["rules"].items())]
    data = playtest(*args)
    assert (data["method"], data["unfinished"]) == ("exact", 0)
    assert data["endings"] == pytest.approx(case["random"], abs=1e-6)
    liveness = Liveness(Model(opened(str(args[0]), {key: str(value) for key, value in case["rules"].items()})))
    space = StateSpace(liveness, Budget())
    for ending, chance in case["best"].items():
        best = BestPlay(space, [ending])
        assert exact.solve(liveness, best, Budget()).endings[ending] == pytest.approx(chance, abs=1e-6)


@pytest.mark.parametrize("file", sorted((TESTS / "inputs" / "same").iterdir()), ids=lambda file: file.stem)
def test_files_as_people_save_them_give_the_same_odds(file, playtest):
    assert list(playtest(file)["endings"].values()) == pytest.approx([0.4, 0.6, 0])


def test_a_slow_loop_is_solved_exactly(story, playtest):
    steps = [{"choice": "Up", "set": {"n": "n + 1"}}, {"choice": "Down", "set": {"n": "n - 1"}}]
    ways_out = [{"if": "n == 200", "goto": "won"}, {"if": "n == 0", "goto": "gone"}]
    data = playtest(story({"walk": {"interrupt": ways_out, "choices": steps}}, variables={"n": 50}))
    assert data["endings"]["won"] == pytest.approx(50 / 200)  # the gambler's ruin
    assert data["decisions"] == pytest.approx(50 * 150)


def test_plays_that_never_end_are_counted_apart(story, playtest):
    scenes = {
        "fork": {"choices": [{"choice": "Out", "goto": "won"}, {"choice": "In", "goto": "cell"}]},
        "cell": {"choices": [{"choice": "Pace"}]},
    }
    data = playtest(story(scenes))
    assert (data["unfinished"], data["decisions"]) == pytest.approx((0.5, 1))
    assert "endless" in kinds(data)
    assert playtest(story(scenes), "--runs", 2000)["unfinished"] == pytest.approx(0.5, abs=0.05)


def test_counters_are_capped_and_words_are_dropped(story, playtest):
    words = [f"w{n}" for n in range(40)]
    chat = [{"choice": word, "set": {word: f"not {word}", "naps": "naps + 2"}} for word in words]
    leave = {"choice": "Leave", "goto": [{"if": "naps + visits(hub) >= 6", "goto": "won"}, "half"]}
    scenes = {"hub": {"text": [{"if": word, "text": word} for word in words], "choices": [*chat, leave]}}
    data = playtest(story(scenes, variables=dict.fromkeys(words, False) | {"naps": 0}))
    assert data["method"] == "exact"
    assert data["endings"]["won"] == pytest.approx((40 / 41) ** 3)
    assert data["scenes"]["hub"]["choices"].popitem()[1]["seen"] == pytest.approx(1)
    assert next(iter(data["scenes"]["hub"]["choices"].values()))["seen"] == pytest.approx(0.5)


def test_more_flags_than_fit_in_a_word(story, playtest):
    flags = [f"f{n}" for n in range(70)]
    choices = [{"choice": "Flip", "set": {flag: f"not {flag}" for flag in flags}}, {"choice": "Go", "goto": "count"}]
    scenes = {"hub": {"choices": choices}, "count": {"goto": [{"if": "+".join(flags) + " > 9", "goto": "won"}, "half"]}}
    assert playtest(story(scenes, variables=dict.fromkeys(flags, False)))["endings"]["won"] == pytest.approx(1 / 3)


@pytest.fixture
def sprawling(story):
    """Each of 24 switches is on half the time, and the ending needs most of them on."""
    flags = [f"f{n}" for n in range(24)]
    scenes = {
        flag: {"goto": after, "choices": [{"choice": v, "set": {flag: v}, "goto": after} for v in ("true", "false")]}
        for flag, after in zip(flags, [*flags[1:], "count"], strict=True)
    }
    scenes["count"] = {"goto": [{"if": "+".join(flags) + " >= 13", "goto": "won"}, "half"]}
    return story(scenes, variables=dict.fromkeys(flags, False))


def test_past_its_budget_it_samples_and_says_why(sprawling, playtest):
    data = playtest(sprawling, "--memory", 1)
    low, high = data["intervals"]["endings"]["won"]
    assert data["method"] == "sampled"
    assert low - 0.002 < (1 - 2704156 / 2**24) / 2 < high + 0.002
    assert data["too_big"]["variables"]["f0"] == 2


def test_best_play_that_cannot_be_solved_is_a_lower_bound(sprawling, playtest):
    goal = playtest(sprawling, "--memory", 1, "--goal", "victory", "--runs", 2000)["goal"]
    assert goal["lower_bound"]
    assert goal["chance"] > 0.95


def test_ties_go_to_the_shorter_play(story, playtest):
    choices = [{"choice": "Wait"}, {"choice": "Detour", "goto": "lane"}, {"choice": "Go", "goto": "won"}]
    scenes = {"hub": {"choices": choices}, "lane": {"choices": [{"choice": "On", "goto": "won"}]}}
    data = playtest(story(scenes), "--goal", "won")
    assert (data["endings"]["won"], data["decisions"]) == pytest.approx((1, 1))


def test_the_decision_that_matters_is_named(story, playtest):
    scenes = {"door": {"choices": [roll("Kick", {"goto": "won"}, {"goto": "gone"}), {"choice": "Key", "goto": "won"}]}}
    data = playtest(story(scenes), "--goal", "victory", "--thorough")
    assert data["goal"]["decisions"] == [{"scene": "door", "choice": "Key", "gain": pytest.approx(0.4, abs=1e-3)}]
    assert '"Kick" in door is never better than "Key"' in kinds(data)["never-better"]


def test_policies_have_their_tempers(story, playtest):
    talk = roll("Talk", {"goto": "won"}, {"goto": "gone"}, "noncombat")
    path = story({"door": {"choices": [talk, {"choice": "Leave", "goto": "half"}]}})
    assert playtest(path, "--policy", "cautious")["endings"]["half"] == pytest.approx(1)
    bold = playtest(path, "--policy", "bold")
    assert (bold["endings"]["won"], bold["reserve"]["at_ending"]) == (pytest.approx(1), {"7": pytest.approx(1)})


@pytest.mark.parametrize(
    "price", [{"once": True}, {"if": "hours < 3", "set": {"coins": "coins + 1", "hours": "hours + 1"}}]
)
def test_a_gain_with_a_price_is_no_farm(price, story, playtest):
    choices = [
        {"choice": "Busk", "set": {"coins": "coins + 1"}} | price,
        {"choice": "Buy", "if": "coins >= 1", "goto": "won"},
    ]
    assert "free-loop" not in kinds(playtest(story({"hub": {"choices": choices}}, variables={"coins": 0, "hours": 0})))


def test_a_seed_repeats_a_sample(playtest):
    first, again, other = (playtest(GATE, "--runs", 30000, "--seed", seed) for seed in (1, 1, 2))
    assert first == again
    assert first["endings"] != other["endings"]
    assert (first["method"], first["runs"]) == ("sampled", 30000)


def test_an_interruption_reports_what_it_has():
    class Impatient(Watcher):
        def advance(self, done):
            if done > 30_000:
                raise KeyboardInterrupt

    study = studied(opened(GATE), Brief(runs=10**9), Impatient())
    assert study.interrupted
    assert 20_000 < study.sample.runs < 50_000
    assert sum(study.figures.endings.values()) == pytest.approx(1)


def test_compare_takes_options_and_starting_values(playtest, capsys):
    values = playtest(GATE, "--compare", "dice=d10,1d6")["compare"]["values"]
    assert [each["endings"]["home"] for each in values.values()] == pytest.approx([0.899566667, 0.951684194])
    values = playtest(GATE, "--compare", "suspicion=0,3")["compare"]["values"]
    assert values["3"]["endings"]["home"] == 0
    assert main(["playtest", GATE, "--compare", "dice=d10,1d6"]) == 0
    assert "95.2%*" in capsys.readouterr().out


@pytest.mark.parametrize("extra", [[], ["--policy", "bold"], ["--goal", "machine", "--rule", "dice=3d6"]])
def test_read_tells_a_play_to_that_ending(extra, playtest):
    [play] = playtest(GATE, "--read", "machine", *extra)["playthroughs"]
    assert play["text"][-1] == "THE END: In Service (defeat)"
    assert any("combat" in line and ("3d6" if "--rule" in extra else "d10") in line for line in play["text"])


def test_a_writers_text_stays_text(story, tmp_path, capsys):
    label = "=1+1 <script>[/]$x$"
    path = story({"door": {"choices": [roll(label, {"goto": "won"}, {"goto": "gone"})]}}, title=label)
    assert main(["playtest", str(path), "--csv", "--html", str(tmp_path / "page.html")]) == 0
    cells = [cell for row in csv.reader(io.StringIO(capsys.readouterr().out)) for cell in row]
    assert any(label in cell for cell in cells)
    assert not any(cell.startswith("=") for cell in cells)
    page = (tmp_path / "page.html").read_text()
    assert "<script>" not in page
    assert "THE END" in page
    assert main(["playtest", str(path), "--full"]) == 0
    assert label in capsys.readouterr().out


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["--goal", "hme"], "did you mean `home`"),
        (["--rule", "dise=d12"], "did you mean `dice`"),
        (["--set", "suspicion=9"], "from 0 to 3"),
        (["--compare", "dice=d10"], "two or more"),
    ],
)
def test_bad_usage_is_explained(args, words, capsys):
    assert main(["playtest", GATE, *args]) == 2
    assert words in capsys.readouterr().err


def test_a_play_can_be_recorded_as_a_walkthrough(playtest, tmp_path, capsys):
    playtest(GATE, "--read", "fled", "--goal", "fled", "--rule", "dice=d12", "--record", tmp_path / "fled.walk")
    assert main(["test", GATE, str(tmp_path / "fled.walk")]) == 0
    assert "ends at `fled`" in capsys.readouterr().out


def test_a_number_with_no_bound_is_followed_until_nothing_is_left(story, playtest):
    choices = [
        {"choice": "Earn", "set": {"gold": "gold + 1"}},
        {"choice": "Spend", "set": {"gold": "gold - 1"}},
        {"choice": "Go", "goto": [{"if": "gold == 0", "goto": "won"}, "half"]},
    ]
    data = playtest(story({"hub": {"choices": choices}}, variables={"gold": 0}))
    assert data["method"] == "exact"
    assert data["endings"]["won"] == pytest.approx(5**-0.5, abs=1e-12)  # 1/3 of the sum of C(2n, n) / 9^n


def test_arithmetic_in_a_label_stops_a_play(story, playtest):
    scenes = {
        "fork": {"choices": [{"choice": "None", "set": {"n": 0}, "goto": "share"}, {"choice": "One", "goto": "share"}]},
        "share": {"choices": [{"choice": "Take ${10 // n}", "goto": "won"}]},
    }
    assert playtest(story(scenes, variables={"n": 1}))["unfinished"] == pytest.approx(0.5)


def test_a_check_is_charged_for_a_foes_blows(story, playtest):
    blow = roll("Hit", {}, {}, {"type": "combat", "against": "foe"}) | {"goto": "half"}
    data = playtest(story({"ring": {"choices": [blow | {"id": "hit"}]}}, cast={"foe": {"humanity": 0}}))
    assert data["scenes"]["ring"]["choices"]["hit"]["cost"] == pytest.approx(0.8)  # it cannot miss, if she does


@pytest.mark.parametrize("method", [[], ["--runs", 4000]])
@pytest.mark.parametrize(("difficulty", "cost"), [(1, 0), (11, 0.5)])  # one point short, and half the plays pay it
def test_decay_is_no_checks_cost(difficulty, cost, method, story, playtest):
    lift = roll("Lift", {}, {}, {"type": "core", "difficulty": difficulty}) | {"goto": "half", "id": "lift"}
    data = playtest(story({"yard": {"choices": [lift]}}, rules="battlebot", options={"decay_every": 1}), *method)
    assert data["scenes"]["yard"]["choices"]["lift"]["cost"] == pytest.approx(cost, abs=0.03)
    assert ("costly-check" in kinds(data)) == bool(cost)


def test_an_option_inside_a_check_can_be_what_matters(story, playtest):
    lift = roll("Lift", {"goto": "won"}, {"goto": "half"}, {"type": "core", "difficulty": 11})
    [point] = playtest(story({"yard": {"choices": [lift]}}, rules="battlebot"), "--goal", "won")["goal"]["decisions"]
    assert (point["choice"][:12], point["gain"]) == ("Lift: Stress", pytest.approx(0.5))


def test_policies_can_be_compared(playtest):
    values = playtest(GATE, "--compare", "policy=random,bold")["compare"]["values"]
    assert [each["policy"] for each in values.values()] == ["random", "bold"]
