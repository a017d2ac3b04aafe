"""The playtester's findings: each is made where it is true, and nowhere else."""

import pytest
from playtesting import kinds, roll

from adventure.cli import main


def test_findings(story, playtest):
    choices = [
        {"choice": "Busk", "set": {"coins": "coins + 1"}},
        {"choice": "Buy", "if": "coins >= 9", "goto": "won"},
        roll("Steel yourself", {"goto": "half"}, {"goto": "gone"}, "save"),
        roll("Chat", {"goto": "half"}, {"goto": "half"}, "noncombat"),
    ]
    found = kinds(playtest(story({"hub": {"choices": choices}}, variables={"coins": 0})))
    assert "farms coins" in found["free-loop"]
    assert "Steel yourself" in found["cannot-fail"]
    assert "Chat" in found["costly-check"]
    assert "almost nobody sees the ending" in found["rare-ending"]


def test_putting_a_thing_off_is_not_better_than_doing_it(story, playtest):
    choices = [roll("Open", {"goto": "won"}, {"goto": "gone"}), {"choice": "Look"}]
    assert "never-better" not in kinds(playtest(story({"door": {"choices": choices}})))


def test_a_clock_is_no_farm_but_lowering_a_danger_is(story, playtest):
    choices = [{"choice": "Hide", "set": {"heat": "heat - 1"}}, {"choice": "Go", "goto": "gate"}]
    scenes = {"den": {"choices": choices}, "gate": {"goto": [{"if": "heat > 2", "goto": "gone"}, "won"]}}
    variables = {"heat": {"start": 5, "max": 5}, "day": {"start": 0, "max": 9}}
    assert "farms heat" in kinds(playtest(story(scenes, variables=variables)))["free-loop"]
    choices[0]["set"]["day"] = "day + 1"
    scenes["den"]["interrupt"] = [{"if": "day >= 6", "goto": "gate"}]
    assert "free-loop" not in kinds(playtest(story(scenes, variables=variables)))


def go(label, scene, **keys):
    return {"choice": label, "goto": scene, **keys}


def texts(data, kind):
    return [finding["text"] for finding in data["findings"] if finding["kind"] == kind]


@pytest.mark.parametrize("win", [go("Win", "won"), roll("Win", {"goto": "won"}, {"goto": "gone"})])
def test_a_way_back_to_a_choice_is_not_better_than_it(win, story, playtest):
    scenes = {"fork": {"choices": [win, go("Station", "station")]}, "station": {"choices": [go("Board", "half"), win]}}
    assert not texts(playtest(story(scenes)), "never-better")


def test_a_choice_that_is_best_for_a_rank_is_not_dominated(story, playtest):
    # Tossing gives each victory half the time, and so always wins. Picking gives either one 80% of the time.
    pick = [roll(end, {"goto": end}, {"goto": "gone"}, {"type": "noncombat", "sacrifice": False}) for end in "ab"]
    scenes = {"fork": {"choices": [go("Toss", {"draw": "prize"}), go("Pick", "pick")]}, "pick": {"choices": pick}}
    scenes |= {end: {"tags": ["prize"], "ending": "victory"} for end in "ab"}
    assert not texts(playtest(story(scenes)), "never-better")


def test_a_hopeless_choice_is_dominated(story, playtest):
    [text] = texts(playtest(story({"fork": {"choices": [go("Give up", "gone"), go("Go", "half")]}})), "never-better")
    assert text.startswith('"Give up" in fork is never better than "Go"')


def test_nothing_is_ruled_out_that_a_typed_answer_could_open(story, playtest):
    scenes = {
        "fork": {"choices": [go("Keypad", "pad"), roll("Kick", {"goto": "won"}, {"goto": "gone"})]},
        "pad": {"ask": {"into": "code", "prompt": "Code?"}, "goto": [{"if": "code == key", "goto": "half"}, "gone"]},
    }
    scenes["fork"]["set"] = {"key": "B${number}"}
    data = playtest(story(scenes, variables={"code": "x", "key": "y", "number": 12}))
    assert not texts(data, "never-better")
    assert "add --set code=ANSWER" in kinds(data)["typed-answer"]
    assert not any("No play can" in finding["text"] for finding in data["findings"])


def test_a_check_that_a_sacrifice_can_turn_is_not_foregone(story, playtest):
    # Only a player who has paid comes to the fight with little enough Humanity to win it.
    talk = roll("Talk", {"goto": "test"}, {"goto": "half"}, "noncombat")
    scenes = {"door": {"choices": [talk]}, "test": {"choices": [roll("Fight", {"goto": "won"}, {"goto": "gone"})]}}
    options = {"dice": "d8", "full_humanity": 8}
    assert not texts(playtest(story(scenes, options=options)), "cannot-succeed")
    assert texts(playtest(story(scenes, options=options | {"sacrifice": False})), "cannot-succeed")


def test_a_check_that_the_rules_waive_for_a_healthy_character_is_no_finding(story, playtest):
    lift = roll("Lift", {"goto": "won"}, {"goto": "gone"}, {"type": "core", "difficulty": 5})
    assert not texts(playtest(story({"yard": {"choices": [lift]}}, rules="battlebot")), "cannot-fail")


def test_a_long_shot_is_not_called_impossible(story, playtest):
    steps = [{"choice": "On", "set": {"n": "n + 1"}}, *(go(f"Off {way}", "half") for way in range(9))]
    scenes = {"wire": {"interrupt": [{"if": "n == 40", "goto": "won"}], "choices": steps}}  # one play in 10^40
    gone, won = sorted(texts(playtest(story(scenes, variables={"n": {"start": 0, "max": 40}})), "rare-ending"))
    assert "less than one play in a billion" in won
    assert gone == "No play can reach the ending gone."


BUSK = {"choice": "Busk", "set": {"coins": "coins + 1"}}
BUY = go("Buy", "won", **{"if": "coins >= 3"})


@pytest.mark.parametrize(
    "busk",
    [
        BUSK | {"goto": {"draw": "street"}},
        roll("Busk", {"set": {"coins": "coins + 1"}}, {"set": {"humanity": "humanity - 1"}}),
        roll("Busk", {"set": {"coins": "coins + 1"}}, {"set": {"coins": "coins - 1"}}),
        roll("Busk", {"set": {"coins": "coins + 1"}}, {"goto": "gone"}),
    ],
)
def test_a_loop_with_any_risk_is_not_free(busk, story, playtest):
    scenes = {
        "hub": {"choices": [busk, BUY]},
        "calm": {"tags": ["street"], "weight": 1_000_000, "goto": "hub"},
        "raid": {"tags": ["street"], "goto": "gone"},
    }
    assert not texts(playtest(story(scenes, variables={"coins": {"start": 0, "max": 9}})), "free-loop")


def test_a_free_loop_is_laid_at_the_choice_that_gains(story, playtest):
    busk = roll("Play", {"set": {"coins": "coins + 1"}, "goto": "street"}, {"goto": "street"})
    scenes = {"hub": {"choices": [BUSK, busk, BUY, go("Out", "street")]}, "street": {"choices": [go("In", "hub")]}}
    found = texts(playtest(story(scenes, variables={"coins": {"start": 0, "max": 9}})), "free-loop")
    assert sorted(text.split(" farms")[0] for text in found) == ['"Busk" in hub', '"Play" in hub']


@pytest.mark.parametrize(
    ("number", "top"),
    [("cyberpoints", {"options": {"cyberpoints": True}}), ("humanity", {"character": {"humanity": 4}})],
)
def test_the_rules_own_numbers_can_be_farmed(number, top, story, playtest):
    rest = {"choice": "Rest", "set": {number: f"{number} + 1"}}
    scenes = {"hub": {"choices": [rest, roll("Go", {"goto": "won"}, {"goto": "half"}, "noncombat")]}}
    assert texts(playtest(story(scenes, **top)), "free-loop")


@pytest.mark.parametrize("method", [[], ["--runs", 500]])
def test_what_a_hook_takes_after_every_check_is_no_checks_cost(method, story, playtest):
    fight = roll("Fight", {"goto": "won"}, {"goto": "half"})
    data = playtest(story({"ring": {"choices": [fight]}}, after_check={"set": {"humanity": "humanity - 1"}}), *method)
    assert data["reserve"]["at_ending"] == {"7": pytest.approx(1)}
    assert not texts(data, "costly-check")


def test_a_sample_does_not_say_that_the_plays_it_gave_up_never_end(story, capsys):
    step = {"choice": "On", "set": {"n": "n + 1"}}
    path = story({"road": {"interrupt": [{"if": "n == 2500", "goto": "won"}], "choices": [step]}}, variables={"n": 0})
    assert main(["playtest", str(path), "--runs", "10"]) == 0
    out = " ".join(capsys.readouterr().out.split())
    assert "0% Never ends (0.0–27.8) 100% Given up in a loop" in out
    assert "the chance of each ending is a lower bound" in out
