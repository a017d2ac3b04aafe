"""Records what release 0.1.0 does, for the tests in this folder. It runs on no later version.

    git worktree add ../released 55e166e && make -C ../released .venv-dev/ready
    PYTHONPATH=tests ../released/.venv-dev/bin/python tests/pinned/record.py

Recording again can pin more cases. It can never make a failing one pass.
"""

import io
import json
import lzma
import os
import random
import re
import shutil
import tempfile
from contextlib import chdir
from pathlib import Path

import yaml
from adventure.authoring.walkthrough import folder_of
from adventure.scenario import shelf
from released import PINNED, exact_figures, keyboard_of, output_of, play_arguments, resumed, rule_arguments, scenario

STORIES = ["candor", "queenright", "salvage-value"]
TUTORIALS = ["grey-by-appointment", "no-trouble-at-all", "minus-four"]
DICE = [["dice=d12"], ["dice=d20"], ["dice=3d6"], ["dice=1d6"]]
THIRD = [
    ["degrees=false", "sacrifice=false"],
    ["loss=extreme", "foe_at_zero=falls"],
    ["dice=3d6", "at_zero=plays_on"],
    ["cyberpoints=false", "saving_throws=false"],
]
PILOT = [["risk_cells=2", "redemption_bonus=3"], ["risk_cells=6", "acclimatize_after=1", "redemption_bonus=-2"]]
BATTLEBOT = [["decay_every=0", "spirit_dice=[6, 20]"], ["decay_every=1"], ["stress_after_boost=true"]]
OTHER_RULES = {
    "candor": DICE + THIRD,
    "queenright": PILOT,
    "salvage-value": BATTLEBOT,
    "grey-by-appointment": DICE + THIRD,
    "no-trouble-at-all": PILOT,
    "minus-four": BATTLEBOT,
    "ferry": [["dice=d12"]],
}
TABLES = {
    "third": [[], *DICE, ["cyberpoints=true", "saving_throws=true"], *THIRD[1:3]],
    "pilot": [[], *PILOT],
    "battlebot": [[], BATTLEBOT[0], ["decay_every=1", "stress_after_boost=true"]],
}
# What a play is worth keeping for, besides its chapters and the degrees that it rolls.
EVENTS = re.compile(
    r"sacrificed|^> (?:Roll again|Let it stand|Stress|Boost)|Decay\."
    r"|[Rr]edemption|takes over|[Ss]upport|strikes|^\[save",
    re.M,
)
DEGREES = re.compile(r"^\[.*Rolled [^:]*: (\w+)", re.M)


class RandomPlayer(io.StringIO):
    """A keyboard that answers whatever the screen last asked, and keeps the autosave from before each line."""

    def __init__(self, seed, home):
        super().__init__()
        self.random = random.Random(seed)
        self.home = home
        self.screen = io.StringIO()
        self.menu = ""
        self.typed = []
        self.saves = []
        self.first = ["rerolls"] if seed % 3 == 0 else []

    def readline(self):
        [autosave] = self.home.glob("saves/*/game-*.json")
        self.saves.append(autosave.read_text("utf-8"))
        self.typed.append(self.first.pop() if self.first else self.next_line())
        return self.typed[-1] + "\n"

    def next_line(self):
        if last_point(self.saves[-1])["at"] == "question":
            return self.random.choice(["Zoë", "", "Mary Ann"])
        if self.typed[-1:] != ["odds"]:  # the one command after which the menu is not printed again
            self.menu = self.screen.getvalue().rpartition("\n\n")[2]
            if command := self.random.choices(["", "odds", "sheet", "undo", "recap"], [70, 22, 4, 3, 1])[0]:
                return command
        numbers, sacrifices = re.findall(r"^(\d+)\. ", self.menu, re.M), re.findall(r"\b(\d+s) to ", self.menu)
        return self.random.choice(numbers * 3 + sacrifices)


def last_point(save):
    return json.loads(save.splitlines()[-2])


def new_home():
    home = Path(tempfile.mkdtemp(dir="."))
    os.environ["ADVENTURE_HOME"] = str(home.absolute())
    return home


def played(story, rules, seed):
    player = RandomPlayer(seed, new_home())
    play = {"story": story, "rules": rules, "seed": seed, "typed": player.typed}
    output = output_of(*play_arguments(play), keyboard=player, screen=player.screen)
    [autosave] = player.home.glob("saves/*/game-*.json")
    return play | {"output": output, "saves": [*player.saves, autosave.read_text("utf-8")]}


def chapters_of(story):
    """Each scene's file."""
    path = Path(shelf.shipped().get(story, scenario(story)))
    files = sorted(path.glob("*.yaml")) if path.is_dir() else [path]
    trees = {file.stem: yaml.load(file.read_bytes(), yaml.CBaseLoader) for file in files}
    return {scene: chapter for chapter, tree in trees.items() for scene in tree.get("scenes", {})}


def places_of(play, chapters):
    """For each chapter and each kind of stop that the play has, the number of lines typed before it is saved there."""
    places = {}
    for count, save in enumerate(play["saves"]):
        point = last_point(save)
        places[chapters[point["scene"]] if point["at"] == "choices" else point["at"]] = count
        if point["at"] == "choices" and point.get("calls"):
            places["call"] = count
    return places


def features_of(play, chapters):
    events = {*EVENTS.findall(play["output"]), *DEGREES.findall(play["output"])}
    scenes = {point["scene"] for point in json.loads(play["saves"][-1])["points"]}
    return events | set(places_of(play, chapters)) | {chapters[scene] for scene in scenes}


def chosen_plays(story, chapters):
    """The richest play under each set of other rules, and as many under the story's own as show anything new."""
    plays = []
    candidates = [played(story, [], seed) for seed in range(1, 31)]
    features = {play["seed"]: features_of(play, chapters) for play in candidates}
    while any(features.values()):
        plays.append(max(candidates, key=lambda play: len(features[play["seed"]])))
        shown = features[plays[-1]["seed"]]
        features = {seed: each - shown for seed, each in features.items()}
    for number, rules in enumerate(OTHER_RULES[story], 1):
        candidates = [played(story, rules, 100 * number + seed) for seed in range(3)]
        plays.append(max(candidates, key=lambda play: len(features_of(play, chapters))))
    return plays


def saves_of(story, plays, chapters):
    """A save for each chapter and kind of stop, and one under the first of the other rules."""
    moments = {}
    for play in plays:
        for place, count in places_of(play, chapters).items():
            if not play["rules"]:
                moments.setdefault(place, (play, count))
            elif play["rules"] == OTHER_RULES[story][0] and place == "check":
                moments[f"check under {play['rules'][0]}"] = play, count
    saves = []
    for place, (play, count) in moments.items():
        settings = '{"ask_always": true}' if "rerolls" in play["typed"][:count] else ""
        save = {"story": story, "place": place, "settings": settings}
        save["file"] = play["saves"][count].replace(str(PINNED), "/stories")
        save["typed"] = play["typed"][count:]
        save["transcript"], save["output"] = resumed(save, new_home())
        assert place == "ending" or save["output"].splitlines()[-1] == play["output"].splitlines()[-1]
        saves.append(save)
    return saves


def walkthroughs_of(story, plays):
    """With approved text: those that the story shipped with, and one written by each of the plays."""
    folder = new_home().absolute()
    if story in shelf.shipped():
        shutil.copytree(folder_of(shelf.shipped()[story]), folder, dirs_exist_ok=True)
    for play in plays:
        new_home()
        file = folder / f"seed-{play['seed']}.walk"
        lines = [*play["typed"][:-1], f"walkthrough {file}"]
        output_of(*play_arguments(play), keyboard=keyboard_of(lines))
    files = sorted(folder.glob("*.walk"))
    output_of("test", scenario(story), *files, "--approve", "--with-text")
    return {file.name: file.read_text("utf-8") for file in files}


def games():
    found = {"plays": [], "saves": [], "walkthroughs": {}}
    for story in OTHER_RULES:
        chapters = chapters_of(story)
        plays = chosen_plays(story, chapters)
        found["saves"] += saves_of(story, plays, chapters)
        found["walkthroughs"][story] = walkthroughs_of(story, plays)
        found["plays"] += [{key: part for key, part in play.items() if key != "saves"} for play in plays]
    return found


def playtested(story, *options):
    data = json.loads(output_of("playtest", story, *options, "--seconds", 600, "--json"))
    assert data["method"] == "exact"
    return data


def odds_of(story):
    """Under random play and best play. Best play toward each ending is quick enough only in the tutorials."""
    found = {"random": exact_figures(playtested(story))}
    goals = ["victory"]
    if story in TUTORIALS:
        goals += [key.removeprefix("endings / ") for key in found["random"] if key.startswith("endings / ")]
        for rules in OTHER_RULES[story]:
            found[" & ".join(rules)] = exact_figures(playtested(story, *rule_arguments(rules)))
    return found | {"best": {goal: playtested(story, "--goal", goal)["goal"]["chance"] for goal in goals}}


def tables():
    found = []
    for game, every_rules in TABLES.items():
        for rules in every_rules:
            data = json.loads(output_of("odds", game, *rule_arguments(rules), "--json"))
            found.append({"game": game, "rules": rules, "options": data["options"], "figures": data["figures"]})
    return found


def write(name, data):
    text = (json.dumps(data, indent=1) + "\n").encode()
    (PINNED / name).write_bytes(lzma.compress(text, preset=8) if name.endswith(".xz") else text)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        write("games.json.xz", games())
        write("tables.json.xz", tables())
        write("endings.json", {story: odds_of(story) for story in STORIES + TUTORIALS})
