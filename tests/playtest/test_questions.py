"""`--choose`, the starts that `--set` and `--compare` refuse, and what every report says it was made under."""

import shlex

import pytest
from playtesting import kinds, roll

from adventure.cli import main

KICK = roll("Kick the “door”", {"goto": "won"}, {"goto": "gone"})  # passed one time in five
DOOR = {
    "door": {
        "choices": [KICK, {"choice": "Use the key", "id": "key", "goto": "won"}, {"choice": "Leave", "goto": "half"}]
    }
}
JOB = {"job": {"one_of": ["smith", "thief", "monk"]}}
GATE = {"gate": {"goto": [{"if": "job == smith", "goto": "won"}, {"if": "job == thief", "goto": "half"}, "gone"]}}


@pytest.fixture
def refusal(capsys):
    def run(*args):
        assert main(["playtest", *map(str, args)]) == 2
        return capsys.readouterr().err

    return run


@pytest.mark.parametrize("words", ["Kick the “door”", 'kick  the "DOOR"', "kick", "door.Kick the “door”"])
@pytest.mark.parametrize("player", [[], ["--policy", "cautious"], ["--policy", "bold"], ["--goal", "won"]])
def test_a_chosen_choice_is_taken_by_every_player(words, player, story, playtest):
    data = playtest(story(DOOR), "--choose", words, *player)
    assert data["endings"] == pytest.approx({"won": 0.2, "half": 0, "gone": 0.8})
    assert "Kick" in data["player"]
    assert not any("can reach" in finding["text"] for finding in data["findings"])


def test_the_first_chosen_that_is_offered_wins(story, playtest):
    assert playtest(story(DOOR), "--choose", "key", "--choose", "Leave", "--runs", 50)["endings"]["won"] == 1
    locked = {
        "door": {"choices": [{"choice": "Key", "if": "job == monk", "goto": "won"}, *DOOR["door"]["choices"][::2]]}
    }
    data = playtest(story(locked, variables=JOB), "--choose", "Key", "--choose", "Leave")
    assert data["endings"]["half"] == 1
    assert '"Key" in door' in kinds(data)["not-taken"]


def test_a_chosen_play_can_be_read(story, playtest):
    [play] = playtest(story(DOOR), "--choose", "kick", "--read", "won")["playthroughs"]
    assert any("Kick" in line for line in play["text"])


def test_choose_explains_a_miss(story, refusal):
    assert "did you mean `Leave`" in refusal(story(DOOR), "--choose", "Laeve")
    assert "part of 2 choices" in refusal(story(DOOR), "--choose", "the")


@pytest.mark.parametrize("through_a_scene", [False, True])
def test_a_start_that_a_choice_overwrites_is_refused_with_commands_that_work(through_a_scene, story, refusal, playtest):
    jobs = JOB["job"]["one_of"]
    beats = {job: {"set": {"job": job}, "goto": "gate"} for job in jobs}
    choices = [{"choice": f"A {job}'s life"} | ({"goto": job} if through_a_scene else beats[job]) for job in jobs]
    path = story({"start": {"choices": choices}} | (beats if through_a_scene else {}) | GATE, variables=JOB)
    message = refusal(path, "--compare", "job=smith,thief,monk")
    assert "overwrites `job`" in message
    commands = [shlex.split(line)[2:] for line in message.splitlines() if line.startswith("  adventure")]
    assert [max((odds := playtest(*each)["endings"]), key=odds.get) for each in commands] == ["won", "half", "gone"]
    for job in ("smith", "thief"):  # the story's own start misleads as much as another
        assert f"{job}'" in refusal(path, "--set", f"job={job}")


@pytest.mark.parametrize(
    ("beat", "asked"),
    [
        ({"set": {"humanity": 5}}, ["--set", "humanity=6"]),
        ({"set": {"humanity": 5}}, ["--set", "humanity=8"]),
        ({"set": {"humanity": 5}}, ["--compare", "humanity=4,6", "--policy", "cautious"]),
        ({"set": {"n": "min(n, 2)"}}, ["--compare", "n=3,4"]),
        ({"text": "You have ${n}.", "set": {"n": 1}}, ["--set", "n=4"]),
        ({"set": {"n": 1}}, ["--set", "n=4", "--compare", "dice=d10,3d6"]),
        ({"set": {"n": 1}}, ["--set", "n=4", "--read", "won"]),
    ],
)
def test_an_overwritten_start_is_refused(beat, asked, story, refusal):
    scenes = {"start": beat | {"goto": [{"if": "n > 5", "goto": "half"}, "door"]}} | DOOR
    message = refusal(story(scenes, variables={"n": 0}), *asked)
    assert "overwrites" in message
    assert "change that `set`" in message


@pytest.mark.parametrize(
    ("start", "asked"),
    [
        ({"set": {"n": "n + 1"}, "goto": "test"}, []),
        ({"set": {"m": "n", "n": 0}, "goto": "test"}, []),
        ({"choices": [{"choice": "A", "set": {"n": 0}, "goto": "test"}, {"choice": "B", "goto": "test"}]}, []),
        ({"text": "You have ${n}.", "set": {"n": 1}, "goto": "test"}, ["--read", "won"]),
        ({"text": "You have ${n}.", "goto": "won"}, []),
        ({"choices": [{"choice": "A", "set": {"n": 0}, "goto": "won"}, {"choice": "B", "goto": "won"}]}, []),
    ],
)
def test_a_start_that_can_matter_is_accepted(start, asked, story, playtest):
    scenes = {"start": start, "test": {"goto": [{"if": "n + m > 5", "goto": "half"}, "won"]}}
    assert playtest(story(scenes, variables={"n": 0, "m": 0}), "--set", "n=7", *asked)["title"] == "Test"


def test_an_early_ending_does_not_save_an_overwritten_start(story, refusal):
    choices = [{"choice": "Quit", "goto": "gone"}, {"choice": "Steal", "set": {"job": "thief"}, "goto": "gate"}]
    assert "--choose Steal" in refusal(
        story({"start": {"choices": choices}} | GATE, variables=JOB), "--set", "job=thief"
    )


@pytest.mark.parametrize("asked", [[], ["--csv"], ["--read", "half"], ["--compare", "core=9,10"], ["--goal", "half"]])
def test_a_report_gives_its_options_and_its_player(asked, story, capsys):
    path = story(
        {"yard": {"choices": [{"choice": "Go", "goto": "half"}]}}, rules="battlebot", options={"decay_every": 3}
    )
    assert main(["playtest", str(path), *asked]) == 0
    out = " ".join(capsys.readouterr().out.split())
    assert "decay_every=3" in out
    assert "spirit_dice=[4, " in out
    assert ("The best player aims at half" if "--goal" in asked else "When Core falls short") in out
    assert "sacrific" not in out
