"""The game as a front end has it: commands in and views out."""

import json
import random

import pytest
from game.sittings import edit

from adventure.game.app import App
from adventure.game.commands import COMMANDS
from adventure.game.log import Chosen, Ending, Heading, in_words
from adventure.game.player import Player
from adventure.game.session import session_of
from adventure.game.storage import DISK
from adventure.game.views import (
    CANCEL,
    Closed,
    Command,
    EntryView,
    JournalNews,
    ListView,
    MenuView,
    PageView,
    Pause,
    QuestionView,
    as_json,
    command_of,
)
from adventure.story.text import Paragraph
from adventure.terminal.plain import words_of
from adventure.web.storage import Mirror

TO_THE_END = "Whistle", "Pay", "Rest", "Walk", "Go in"


class Front:
    """Keeps the latest view, and picks rows by the start of their labels."""

    def __init__(self, path, seed=1, storage=DISK, may_have_moved=False, **modes):
        self.player = Player(session_of(path, {}, seed=seed, storage=storage), **modes)
        self.view = self.player.open(may_have_moved)

    @property
    def rows(self):
        prompt = self.view.prompt
        return (prompt.menu if isinstance(prompt, ListView) else prompt).rows

    @property
    def text(self):
        page = self.view.prompt.blocks if isinstance(self.view.prompt, PageView) else []
        return "\n".join(map(words_of, [*self.view.blocks, *page]))

    def pick(self, *labels):
        for label in labels:
            self.view = self.player.send(next(row.command for row in self.rows if row.label.plain.startswith(label)))
        return self

    def send(self, name, argument="", **fields):
        self.view = self.player.send(Command(name, argument, **fields))
        return self

    def blocks(self, kind):
        return [block for block in self.view.blocks if isinstance(block, kind)]

    def marked(self):
        return [row.label.plain for row in self.rows if row.taken_before]


@pytest.mark.parametrize("seed", range(4))
def test_a_front_that_knows_only_json_can_do_everything_with_no_disk(ferry, ford, home, tmp_path, monkeypatch, seed):
    monkeypatch.chdir(tmp_path)
    chance, storage = random.Random(seed), Mirror()
    player = Player(session_of([ferry, ford][seed % 2], {}, seed=seed, storage=storage))
    view, kinds = json.loads(json.dumps(as_json(player.open()))), set()
    names = [command.name for command in COMMANDS if command.name not in ("quit", "title")]
    for _ in range(250):
        prompt = view["prompt"]
        kinds.add(prompt["type"])
        if prompt["type"] == "PageView":
            sent = prompt["then"]
        elif prompt["type"] == "EntryView":
            sent = {"name": prompt["command"], "argument": prompt["default"]}
        elif prompt["type"] == "QuestionView":
            sent = {"name": "answer", "argument": "Bo"}
        else:
            rows = [row["command"] for row in prompt.get("menu", prompt)["rows"] if row["command"]]
            sent = chance.choice(rows) if chance.random() < 0.7 else {"name": chance.choice(names)}
        if sent["name"] not in ("quit", "title"):
            view = json.loads(json.dumps(as_json(player.send(command_of(sent)))))
    assert kinds >= {each.__name__ for each in (MenuView, ListView, PageView, EntryView)}
    assert sorted(path.name for path in tmp_path.iterdir()) == ["ferry.yaml", "ford.yaml"]
    assert not home.exists() and any(path.name == "seen.txt" for path in storage.files)


def test_a_stale_or_untypable_command_changes_nothing(ferry):
    front = Front(ferry)
    for name, argument in [("choose", "x"), ("type", "leave"), ("type", "rewind 0"), ("jump", "inn"), ("rewind", "9")]:
        assert isinstance(front.send(name, argument).view.prompt, QuestionView)
    assert "holds 200 characters" in front.send("answer", "x" * 201).text
    assert len(front.player.session.game.points) == 1


def test_the_journal_lists_what_is_known_and_signs_its_changes(ford):
    front = Front(ford)
    assert front.blocks(JournalNews) == [JournalNews(["Cross the river"])]
    assert "Bet" not in front.send("journal").text
    assert front.send("cancel").pick("Whistle").blocks(JournalNews) == [JournalNews(["Bet"])]
    assert (
        "Goals:\n  Cross the river: Before the water rises.\nFriends:\n  Bet: Your dog." in front.send("journal").text
    )
    assert "Bet: Your dog." in Front(ford, seed=None).send("journal").text
    assert "Bet" not in front.send("undo").send("journal").text


def test_a_resumed_game_opens_with_its_turning_points_and_goals(ford):
    edit(ford, ("visits(far_bank)", "visits(inn)"), ("cyberpoints: true", "cyberpoints: false"))
    front = next(front for seed in range(9) if "Humanity: 1" in (front := Front(ford, seed).pick("Wade")).text)
    assert "let go" not in front.text
    text = Front(ford, seed=None).text
    assert "So far:\n  You let go in the river.\nGoals:\n  Cross the river: Before the water rises." in text


def test_choices_from_other_games_or_taken_back_are_marked(ford):
    front = Front(ford).pick("Pay", "Rest")
    assert front.marked() == []
    assert front.send("undo").marked() == ["Rest"]
    assert Front(ford, seed=None).marked() == ["Rest"]
    edit(ford, ("choice: Pay the ferryman", "choice: Pay him, was: Pay the ferryman"))
    assert Front(ford).marked() == ["Pay him"]


def test_games_from_before_the_record_was_kept_count(ford):
    folder = Front(ford).pick("Pay").player.session.folder
    (folder.path / "seen.txt").unlink()
    assert Front(ford).marked() == ["Pay the ferryman"]


def test_text_is_familiar_once_it_has_been_seen_to_its_end(ford):
    def familiar(front):
        return [front.view.blocks[place].plain for place in front.view.familiar]

    front = Front(ford).pick("Pay")
    assert familiar(front.send("undo", early=True).pick("Pay")) == []
    assert familiar(front.send("undo").pick("Pay")) == ["Mud, and a road."]


def test_an_ending_is_new_the_first_time_and_familiar_the_next(ford):
    first, second = (Front(ford).pick(*TO_THE_END).view for _ in range(2))
    prose = [place for place, block in enumerate(first.blocks) if isinstance(block, Paragraph)]
    assert prose and (list(first.familiar), list(second.familiar)) == ([], prose)


def test_skip_follows_the_last_game_and_stops_at_a_chapter_or_anything_new(ford):
    assert "yours to choose" in Front(ford).send("skip").text
    Front(ford).pick(*TO_THE_END)
    edit(ford, ("A lamp is lit.", "A lamp gutters."))
    front = Front(ford)
    for run in (["Whistle", "Pay the ferryman"], ["Rest", "Walk on"], ["Go in"]):
        assert [line.words for line in front.send("skip").blocks(Chosen)] == run


def test_skip_never_walks_into_a_loss(ford):
    Front(ford).pick("Drink")
    assert "a danger to you" in Front(ford).send("skip").text


def test_redo_goes_forward_until_another_choice_is_made(ford):
    front = Front(ford).pick("Whistle", "Pay", "Rest").send("undo", "3").send("redo").send("redo")
    assert "Mud, and a road." in front.text and len(session_of(ford, {}).game.points) == 3
    assert "nothing to redo" in front.pick("Walk").send("redo").text


def test_history_shows_the_self_and_the_place_at_each_decision(ford):
    edit(ford, ("Rest, text", "Rest, set: {humanity: humanity + 1}, text"))
    rows = Front(ford).pick("Pay", "Rest", "Walk").send("history").rows
    assert [(row.group, row.label.plain, row.tag) for row in rows] == [
        ("The Far Bank", "Walk on", "Humanity 3"),
        ("", "Rest", "Humanity 2"),
        ("The Bank", "Pay the ferryman", "Humanity 2"),
    ]


def test_an_ending_has_a_slot_and_can_be_reread_or_rewound_into_a_new_game(ford):
    assert "not found: Not every lamp is for you." in Front(ford).send("endings").text
    Front(ford).pick(*TO_THE_END)
    front = Front(ford).pick("Pay").send("endings")
    assert [row.label.plain for row in front.rows] == ["Home", "Not every lamp is for you.", "?"]
    assert front.view.prompt.above[0].subtitle == "Seen in all games: 4 of 8 scenes, 5 of 10 choices."
    assert "The door shuts." in front.pick("Home", "Read").text
    front.send("endings").pick("Home", "Go back", "Go in", "Go by")
    games = [(len(game.save.records), game.save.records[-1].scene) for game in front.player.session.folder.games()]
    assert sorted(games) == [(1, "bank"), (2, "far_bank"), (6, "home"), (6, "road")]


def test_only_a_chapters_first_title_opens_it(ford):
    front = Front(ford)
    headings = front.blocks(Heading) + front.pick("Pay").blocks(Heading) + front.pick("Walk").blocks(Heading)
    assert [heading.opens_chapter for heading in headings] == [True, True, False]


def test_a_roll_that_matters_and_an_ending_wait_unless_that_is_turned_off(ford):
    assert [pause.words for pause in Front(ford).pick("Wade").blocks(Pause)] == ["living · d10 · needs 2 or under"]
    kinds = list(map(type, Front(ford).pick(*TO_THE_END).view.blocks))
    assert kinds[kinds.index(Pause) - 1 :][:3] == [Paragraph, Pause, Ending]
    Front(ford).send("pauses")
    assert Front(ford).pick("Wade").blocks(Pause) == []


def test_a_story_that_has_moved_offers_its_old_game_and_keeps_its_endings(ford, tmp_path):
    Front(ford).pick(*TO_THE_END)
    Front(ford).pick("Pay")
    (tmp_path / "elsewhere").mkdir()
    front = Front(ford.rename(tmp_path / "elsewhere" / "crossing.yaml"), seed=None, may_have_moved=True)
    assert "Mud, and a road." in front.pick("Continue").text
    assert front.send("endings").rows[0].label.plain == "Home"


def test_a_watched_edit_shows_the_new_words_of_the_scene_in_hand(ford):
    front = Front(ford, watching=True).pick("Pay", "Rest", "Rest")
    assert "Mud" not in front.send("reload").text
    edit(ford, ("Mud, and a road.", "Sand, and a road."))
    assert [in_words(block) for block in front.send("reload").blocks(Paragraph)] == ["Sand, and a road.", "You rest."]
    front = Front(ford, watching=True).pick("Pay", "Rest")
    edit(ford, ("      - {choice: Walk on", "      - {choice: Wait}\n      - {choice: Walk on"))
    front.send("reload").pick("Wait")
    edit(ford, ("You rest.", "You doze."))
    assert [in_words(block) for block in front.send("reload").blocks(Paragraph)] == ["You doze."]


def test_the_title_menu_pairs_stories_with_tutorials_and_keeps_its_numbers(ford):
    app = App(plain=False)
    before = app.send(CANCEL).prompt.menu
    assert [row.within for row in before.rows] == [False, True] * 3 + [False]
    Front(ford).pick("Pay")
    menu = app.send(CANCEL).prompt.menu
    assert (menu.rows[:-1], menu.rows[menu.start].label.plain) == (before.rows, "The Ford")
    assert isinstance(app.send(menu.rows[menu.start].command).prompt, MenuView)
    assert app.send(Command("title")).prompt.leaving == "quit"
    assert app.send(Command("leave")).prompt == Closed()
