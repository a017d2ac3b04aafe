"""Published stories, played in Chromium from a subfolder of a local server."""

import json
import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from released import keyboard_of, output_of

pytestmark = pytest.mark.browser
RUNTIME = Path(__file__).parents[2] / "build" / "pyodide"
MARKUP = "<img src=x onerror=\"document.title='run'\"></script>"
SMALL = f"""
title: Tea <b>time</b>
rules: none
variables: {{name: ''}}
journal:
  oskar: {{name: Oskar, under: People, text: He keeps the <i>lock</i>.}}
scenes:
  hut:
    text: [{{text: Oskar looks up., introduces: oskar}}, {json.dumps(MARKUP)}]
    choices:
      - {{choice: Take a <u>cup</u>, goto: talk}}
      - {{choice: Leave, goto: road}}
  talk:
    text: He asks your name.
    ask: {{into: name, prompt: Your name?}}
    choices:
      - {{choice: Drink, text: 'Good health, ${{name}}.', goto: bed}}
  bed: {{text: You sleep., ending: victory}}
  road: {{text: You walk., ending: defeat, hint: Do not stay.}}
"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("server")
    (root / "tea.yaml").write_text(SMALL)
    for name, story in (("candor", "candor"), ("tea", root / "tea.yaml")):
        output_of("publish", story, "--quick", "--out", root / "games" / name, "--runtime", RUNTIME)
    return root


@pytest.fixture(scope="module")
def address(root):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=root)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/games/"
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def reader(browser, address, tmp_path, monkeypatch):
    """A new profile, which must ask nothing of another host and meet no error in a script."""
    monkeypatch.setenv("ADVENTURE_HOME", str(tmp_path))
    context, faults = browser.new_context(base_url=address, reduced_motion="reduce", has_touch=True), []
    context.set_default_timeout(120_000)
    context.on("request", lambda request: request.url.startswith((address, "blob:")) or faults.append(request.url))
    context.on("weberror", lambda error: faults.append(error.error))
    yield context
    context.close()
    assert faults == []


def settled(page):
    page.wait_for_selector("body[data-state=ready], body[data-state=failed]", state="attached")
    assert page.inner_text("#loading") == ""
    return page


def opened(reader, path):
    page = reader.new_page()
    page.goto(path)
    return settled(page)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        settled(page)


def click(page, name):
    page.get_by_role("button", name=name).click()
    settled(page)


def downloaded(page, name):
    press(page, "m")
    with page.expect_download() as download:
        click(page, name)
    return download.value.path()


def test_a_play_with_a_reload_has_the_same_dice_and_words_as_in_the_terminal(reader, tmp_path):
    page = opened(reader, "candor/?seed=11")
    press(page, "P")
    shown, made = [], 0
    while not page.locator(".ending").count():
        press(page, "1")
        made += 1
        if made == 15:
            shown = page.locator(".prose").all_inner_texts()
            choices = page.locator("#prompt .label").all_inner_texts()
            page.reload()
            assert "Resuming after 15 decisions" in settled(page).inner_text("#text")
            assert page.locator("#prompt .label").all_inner_texts() == choices
    shown += page.locator(".prose").all_inner_texts()
    printed = output_of("play", "candor", "--plain", "--seed", 11, keyboard=keyboard_of(["1"] * made))
    assert f"THE END: {page.inner_text('.ending h2')}" in printed
    words = " ".join(printed.replace("*", "").split())
    assert len(shown) > 100 and [each for each in shown if " ".join(each.replace("*", "").split()) not in words] == []
    for rolled in page.locator(".roll > span > b").all_inner_texts():
        assert f"Rolled {rolled}" in printed
    [in_terminal] = tmp_path.glob("saves/candor/game-*.json")
    in_browser = downloaded(page, "Save this game as a file")
    assert json.loads(in_browser.read_text())["points"] == json.loads(in_terminal.read_text())["points"]


def test_a_phone_reader_has_the_journal_undo_endings_and_marks_and_the_writers_text_stays_text(reader):
    page = reader.new_page()
    page.set_viewport_size({"width": 340, "height": 640})
    page.goto("tea/")
    page.get_by_role("button", name="Take a <u>cup</u>").tap()  # before the game has loaded
    page.get_by_label("Your name?").wait_for()
    page.keyboard.type("Una <q>")
    press(page, "Enter", "1")
    assert "Good health, Una <q>." in page.inner_text("#text") and MARKUP in page.inner_text("#text")
    assert (page.title(), page.locator("main img, main u, main q").count()) == ("Tea <b>time</b>", 0)
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    assert "You sleep." in page.evaluate("document.activeElement.innerText")
    click(page, "See which endings are left")
    assert "1 of 2 endings" in page.inner_text("dialog") and "Do not stay." in page.inner_text("dialog")
    press(page, "Escape")
    click(page, "Play again")
    assert page.get_by_role("button", name="Taken before").all_inner_texts()[0].count("Take a") == 1
    click(page, "Journal")
    assert "He keeps the <i>lock</i>." in page.inner_text("dialog")
    click(page, "Close")
    press(page, "2")
    click(page, "Undo")
    assert page.locator("#prompt .label").all_inner_texts() == ["Take a <u>cup</u>", "Leave"]


def test_two_tabs_lose_nothing_and_a_save_moves_to_and_from_the_terminal(reader, tmp_path, root):
    one, other = opened(reader, "tea/"), opened(reader, "tea/")
    press(one, "1")
    press(other, "2")
    assert "this one now has its own" in one.inner_text("#text") + other.inner_text("#text")
    press(other, "L", "1")
    assert other.get_by_label("Your name?").is_visible()

    one.get_by_label("Your name?").fill("Una")
    press(one, "Enter")
    file = downloaded(one, "Save this game as a file")
    typed = [f"load {file}", "1", "quit"]
    assert "Good health, Una." in output_of("play", root / "tea.yaml", "--plain", keyboard=keyboard_of(typed))

    output_of("play", root / "tea.yaml", "--plain", "--new", keyboard=keyboard_of(["1", "Kit"]))
    [latest] = [save for save in tmp_path.glob("saves/*/game-*.json") if "Kit" in save.read_text()]
    for save, expected in ((root / "tea.yaml", "is damaged"), (latest, "Resuming after 2 decisions")):
        press(one, "m")
        with one.expect_file_chooser() as chooser:
            click(one, "Open a game from a file")
        chooser.value.set_files(save)
        one.get_by_text(expected).wait_for()
        settled(one)
    press(one, "1")
    assert "Good health, Kit." in one.inner_text("#text")


@pytest.mark.parametrize(
    "refusal",
    [
        "indexedDB.open = () => { throw new DOMException('No', 'SecurityError') }",
        "IDBObjectStore.prototype.put = function () { try { this.transaction.abort() } catch {} }",
    ],
    ids=["blocked", "full"],
)
def test_a_browser_that_will_not_store_the_game_says_so_and_plays_on(reader, root, refusal):
    script = f"{refusal};\n{(root / 'games/tea/worker.js').read_text()}"
    reader.route(re.compile("worker.js"), lambda route: route.fulfill(body=script, content_type="text/javascript"))
    page = opened(reader, "tea/")
    assert "will not store the game" in page.get_by_role("alert").inner_text()
    press(page, "2")
    assert "You walk." in page.inner_text("#text")
