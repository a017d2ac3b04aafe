"""The full screen, as a terminal shows it."""

import re
import signal
import termios

import pytest
from game.sittings import EXAMPLES, begun, edit, in_a_check, resumed, told
from terminal.ttys import DOWN, END, ENTER, ESCAPE, Terminal

GATE = EXAMPLES / "tram_gate.yaml"


def story(folder, text, choices, extra=""):
    path = folder / "story.yaml"
    menu = "".join(f"      - {{choice: '{label}', goto: end}}\n" for label in choices)
    path.write_text(
        f"title: T\nrules: battlebot\n{extra}scenes:\n  start:\n    text: {text}\n    choices:\n{menu}"
        "  end: {title: Done, ending: victory, text: Over.}\n",
        encoding="utf-8",
    )
    return path


@pytest.mark.parametrize(("name", "columns"), [("tram_gate", 80), ("causeway", 40), ("fence", 80)])
def test_each_example_plays_to_an_ending(name, columns):
    with Terminal("play", EXAMPLES / f"{name}.yaml", "--seed", 4, columns=columns) as terminal:
        screen = terminal.prompted()
        for _ in range(150):
            if "Play again" in screen:
                break
            screen = terminal.prompted(" " if "to read on" in screen else "1")
        assert "THE END" in screen
        terminal.press("1", "This game", "Decisions", "Endings found  1 of")  # one press too many does no harm
        terminal.press("1" + ENTER, "THE END", "5  Quit")
        assert terminal.status("5") == 0
        assert "? help" not in terminal.everything  # the live part leaves nothing behind


def test_odds_sacrifice_sheet_help_and_undo():
    with Terminal("play", GATE, "--seed", 5) as terminal:
        screen = terminal.wait("? help")
        assert re.search(r"❯ 1  Ask the attendant about her cough +living +60%", screen)
        assert re.search(r"d10, needs 6 or under .*\n  Fail: lose 1 Humanity.\n\nHumanity ●●●●●●○○", screen)
        terminal.press("o", "outstanding 20%", "a bare success 10%", "abysmal 20%", "10% chance: win a Cyberpoint")
        terminal.press("o", "? help", without="abysmal")
        terminal.press(DOWN + DOWN, "❯ 3", "d10, needs over 6")
        terminal.press("c", "Noor", "mostly yourself")
        terminal.press(ESCAPE, "The new gate is a hoop", "? help")
        terminal.press("?", "The rules: Third", "Fighting")
        terminal.press("q", "? help")
        roll = re.search(r"◇ .*rolled \d+.*", terminal.press("1", "Roll again", "1 Cyberpoint"))[0]
        terminal.press("u", "Taken back", "1 ✓ Ask", "3   Cook")
        terminal.press("1", "Roll again")
        assert terminal.everything.count(roll) == 2
        terminal.press("u", "3   Cook")
        terminal.press("s", "100%", "No roll. You will pay 1 Humanity")
        terminal.prompted("2")
        assert "✓ sacrificed\n  ▼ Humanity 6 → 5" in terminal.everything


@pytest.mark.parametrize("columns", [80, 40])
def test_no_word_of_a_long_turn_scrolls_away_unread(tmp_path, columns):
    lengths = [30, 60, 5, 500, 40, 40, 90, 20]
    words = iter(f"w{number}" for number in range(sum(lengths)))
    path = story(tmp_path, str([" ".join(next(words) for _ in range(count)) for count in lengths]), "ABCDE")
    with Terminal("play", path, columns=columns) as terminal:
        screens = [terminal.prompted()]
        while "to read on" in screens[-1]:
            screens.append(terminal.prompted(" "))
        assert set(re.findall(r"w\d+", " ".join(screens))) == {f"w{number}" for number in range(sum(lengths))}
        assert len(re.findall(r"w\d+", terminal.everything)) == sum(lengths)
        assert "5  E" in screens[-1]


def test_commands_work_at_a_stop_and_text_that_has_been_read_never_stops(tmp_path):
    page = str([f"Paragraph {number} " + "word " * 40 for number in range(9)])
    scenes = "".join(f"  s{n}: {{text: {page}, choices: [{{choice: On{n}, goto: s{n + 1}}}]}}\n" for n in range(3))
    scenes = "".join(line.replace("Paragraph", f"Part{n}") for n, line in enumerate(scenes.splitlines(keepends=True)))
    (path := tmp_path / "long.yaml").write_text(f"title: T\nrules: none\nscenes:\n{scenes}  s3: {{ending: victory}}\n")
    with Terminal("play", path) as terminal:
        screen = terminal.prompted()
        while "Part2" not in screen:
            screen = terminal.prompted(" " if "to read on" in screen else "1")
        terminal.press("?", "How to play")
        terminal.press(ESCAPE, "Part2 0", "to read on")
        terminal.press("uu", "Part0 8", "1 ✓ On0", "? help")
        terminal.press("1", "Part1 8", "On1", "? help")
        terminal.resize(50, 20)
        terminal.wait("Part1 8", "On1", "? help")
        terminal.press("1", "Part2 0", "to read on")


def test_ctrl_c_cancels_a_prompt_and_clears_an_answer(ferry):
    with Terminal("play", ferry, rows=40) as terminal:
        terminal.wait("What do they call you?")
        terminal.press("Xan", "Xan")
        terminal.press("\x03", "What do they call you?", without="Xan")
        terminal.press("Bo" + ENTER, "? help")
        for key, words in (("S", "A name for this save"), ("h", "Take back which"), ("c", "esc back")):
            terminal.press(key, words)
            terminal.press("\x03", "? help", without=words)


@pytest.mark.parametrize("columns", [40, 120])
def test_danger_is_on_its_row_and_the_journal_stands_beside_a_wide_menu(ford, columns):
    with Terminal("play", ford, columns=columns, rows=40) as terminal:
        screen = terminal.wait("? help")
        assert screen.splitlines()[0].strip() == "THE FORD"
        assert re.search(r"Drink the oil.*\n +! You will be lost", screen)
        assert ("│ Cross the river: Before the water" in screen) == (columns > 80)


def test_a_menu_taller_than_the_screen_scrolls(tmp_path):
    path = story(tmp_path, "Pick one.", [f"Door {number}" for number in range(1, 61)])
    with Terminal("play", path) as terminal:
        terminal.wait("Pick one.", "❯  1  Door 1", "more", "? help")
        terminal.press(END, "❯ 60  Door 60", "Pick one.")
        terminal.press("4", "❯  4  Door 4")
        terminal.prompted("2")
        assert "❯ Door 42" in terminal.everything


def test_a_question_a_note_lines_and_a_locked_choice(ferry):
    with Terminal("play", ferry) as terminal:
        terminal.wait("│ Answer as you like.", "TO: Passenger\nFROM: Harbour", "What do they call you?", "Ash")
        terminal.press("[b]Bo[/]" + ENTER, "Welcome, [b]Bo[/].")
        if "to read on" in terminal.prompted():
            terminal.prompted(" ")
        terminal.wait("×  Board the ferry", "Locked: You have 2.")
        terminal.press(END + ENTER, "❯ ×")
        assert terminal.status("q") == 0
    assert len(resumed(ferry).game.points) == 2


@pytest.mark.parametrize("keys", ["\x03", "\x04", "c\x04", "S\x04", signal.SIGTERM])
def test_leaving_saves_and_puts_the_terminal_back(ferry, keys):
    begun(ferry, "Bo")
    with Terminal("play", ferry, rows=40) as terminal:
        terminal.wait("? help")
        terminal.press("2", "wet wool", "? help")
        if isinstance(keys, str):
            assert terminal.status(keys) == 0
            assert terminal.text.rstrip().endswith("The game is saved.")
        else:
            terminal.child.kill(keys)
            assert terminal.status() == 128 + keys
        assert terminal.modes & termios.ECHO and terminal.modes & termios.ICANON
        assert not terminal.screen.cursor.hidden and not terminal.screen.put_by
        assert "? help" not in terminal.text
    assert resumed(ferry).game.point.scene == "inn"


def test_a_resize_sets_the_text_and_the_menu_again():
    with Terminal("play", GATE, rows=30) as terminal:
        terminal.wait("? help")
        terminal.press(DOWN, "❯ 2")
        terminal.resize(40, 30)
        screen = terminal.wait("The new gate is a hoop of white\nplastic.", "❯ 2", "? help")
        assert screen.count("Cook its power") == 1
        terminal.resize(100, 30)
        assert terminal.wait("white plastic. The man", "❯ 2", "? help").count("Cook its power") == 1


def test_no_color_and_ascii(tmp_path):
    with Terminal("play", GATE, "--seed", 5, NO_COLOR="1", LC_ALL="C") as terminal:
        terminal.wait("> 1  Ask", "OOOOOO..", "? help")
        terminal.press("1", "rolled 9 - x abysmal", "? help")
        assert terminal.raw.isascii()
        codes = {code for each in re.findall(rb"\x1b\[([\d;]*)m", terminal.raw) for code in each.split(b";")}
        assert codes <= {b"", b"0", b"1", b"2", b"3", b"7"}


def test_a_fault_in_the_story_offers_undo(ferry):
    edit(ferry, ("day + 1", "day + 1 // (fare - 2)"))
    begun(ferry, "Bo")
    with Terminal("play", ferry, rows=40) as terminal:
        terminal.wait("? help")
        terminal.press("5", "fault in the story", "error[arithmetic]", "❯ 1  Undo the last decision")
        terminal.press(ENTER, "Taken back: Sleep", "5 ✓ Sleep")


def test_history_named_saves_and_files(ferry, tmp_path):
    in_a_check(ferry, "Bo", "Sleep", "Visit", "Go down", "Talk")
    with Terminal("play", ferry, rows=50, cwd=tmp_path) as terminal:
        terminal.wait("Resuming after 5 decisions", "rolled", "Roll again", "? help")
        terminal.press("S", "A name for this save")
        terminal.press("cat" + ENTER, "Saved as “cat”", "? help")
        terminal.press("h", "1  Talk to the cat", "4  Sleep", "Humanity")
        terminal.press("4", "Taken back: Sleep", "? help")
        terminal.press("L", "cat: The Inn, 5 decisions")
        terminal.press("1", "Roll again", "? help")
        terminal.press("mt", "ferry.md")
        terminal.press(ENTER, "The transcript is in", "? help")
    assert "Talk to the cat" in (tmp_path / "ferry.md").read_text(encoding="utf-8")
    assert "Barrels." in told(resumed(ferry))


def test_watch_reloads_in_place_and_survives_a_broken_edit(ferry):
    begun(ferry, "Bo", "Visit", "Go down")
    with Terminal("play", ferry, "--watch", "--debug", rows=50) as terminal:
        terminal.wait("Barrels.", "scene cellar", "? help")
        edit(ferry, ("Barrels.", "Kegs."), ("Climb back", "Climb out"))
        terminal.wait("Reloaded", "Kegs.", "2  Climb out")
        edit(ferry, ("call: cellar", "call: celar"))
        terminal.wait("error[unknown-scene]", "play goes on", "2  Climb out")
        terminal.press("2", "scene inn")
        terminal.press(":jump quay" + ENTER, "scene quay")
        terminal.press("W", "`fare >= 4` is false")


def test_the_title_menu_continues_lists_and_returns(ferry):
    begun(ferry, "Bo", "Visit")
    with Terminal() as terminal:
        terminal.wait("T I N   S O U L", "Continue", "The Ferry", "Stories", "tutorial", "Endings found")
        terminal.press(ENTER, "wet wool", "? help")
        terminal.press("T", "T I N   S O U L")
        terminal.press("7", "none yet")
        terminal.press("1", "0 of", "endings found", "not found")
        terminal.press(ESCAPE, "tutorial")
        assert terminal.status("q") == 0
