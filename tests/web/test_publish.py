"""`adventure publish`, with a stand-in for the runtime. `tests/browser` plays the real thing."""

import hashlib
import io
import json
import re
import subprocess
import sys
import tarfile
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from adventure.cli import main
from adventure.load.yaml.nodes import Map, Scalar
from adventure.load.yaml.prepared import rows_of, tree_from
from adventure.load.yaml.tree import Files
from adventure.web import runtime, site

STORY = """
title: </script><b>Tea & $title
blurb: '"><img src=x>'
rules: none
scenes:
  hut:
    text: [The kettle is on., {random: [Rain., Sun., Fog.]}]
    choices: [{choice: Drink, goto: end}]
  end: {text: It is cold., ending: unranked}
"""
STAND_IN = {name: f"the file {name}".encode() for name in runtime.HASHES}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ADVENTURE_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(runtime, "HASHES", {name: hashlib.sha256(data).hexdigest() for name, data in STAND_IN.items()})
    Path("tea.yaml").write_text(STORY)
    Path("package").mkdir()
    for name, data in STAND_IN.items():
        Path("package", name).write_bytes(data)
    return tmp_path


@pytest.fixture
def server(monkeypatch):
    """Serves `server.files` as a release archive, and counts the requests."""

    class Release(BaseHTTPRequestHandler):
        def do_GET(self):
            server.requests += 1
            buffer = io.BytesIO()
            with tarfile.open(fileobj=buffer, mode="w:bz2") as archive:
                for name, data in server.files.items():
                    member = tarfile.TarInfo(f"pyodide/{name}")
                    member.size = len(data)
                    archive.addfile(member, io.BytesIO(data))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(buffer.getvalue()[: server.cut_at])

    server = HTTPServer(("127.0.0.1", 0), Release)
    server.files, server.requests, server.cut_at = dict(STAND_IN), 0, None
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setenv("ADVENTURE_RUNTIME_URL", f"http://127.0.0.1:{server.server_port}/core.tar.bz2")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    yield server
    server.shutdown()
    server.server_close()


def publish(*more, story="tea.yaml"):
    return main(["publish", story, "--runtime", "package", *(more or ("--out", "site"))])


def settings():
    return json.loads(re.search(r'application/json">(.*?)</script>', Path("site/index.html").read_text("utf-8"))[1])


def test_the_page_holds_the_writers_words_as_text_and_only_the_opening_that_luck_cannot_change():
    assert publish() == 0
    page = Path("site/index.html").read_text("utf-8")
    assert "<b>" not in page and "<img" not in page and "&lt;b&gt;Tea &amp; $title" in page
    banner, paragraph = settings()["opening"]["blocks"]
    assert (banner["title"], paragraph["spans"][0]["words"]) == ("</script><b>Tea & $title", "The kettle is on.")
    assert settings()["opening"]["prompt"] is None


@pytest.mark.parametrize("kind", ["own book", "another book"])
def test_the_archive_alone_can_play_the_story(kind):
    book = "title: Coins\nchecks: {toss: {steps: {roll: d2, degree: {success: total > 0}}}}\n"
    for name in ("tale/rules", "elsewhere"):
        Path(name).mkdir(parents=True)
        Path(name, "coins.yaml").write_text(book)
    Path("elsewhere/house.yaml").write_text("extends: coins\ntitle: House\n")
    Path("tale/scenario.yaml").write_text(STORY.replace("rules: none", "rules: coins"))
    Path("tale/private notes.txt").write_text("Mine")
    more = ["--rules", "elsewhere/house.yaml"] if kind == "another book" else []
    assert publish("--out", "site", *more, story="tale") == 0
    with zipfile.ZipFile("site/game.zip") as archive:
        assert not [name for name in archive.namelist() if "private" in name]
        archive.extractall("game")
    given = json.loads(json.dumps(settings()).replace('"/game/', '"game/'))
    code = (
        "import sys; sys.path.insert(0, 'game'); from adventure.web.host import Host, install; "
        f"install('game'); host = Host({given['story']!r}, {given['rules']!r}); "
        "print(host.answer('{\"name\": \"open\"}')); assert 'yaml' not in sys.modules; "
        "[print(host.answer('{\"name\": \"%s\"}' % name)) for name in ('help', 'transcript', 'walkthrough')]"
    )
    done = subprocess.run([sys.executable, "-I", "-S", "-c", code], capture_output=True, text=True)
    assert done.stderr == ""
    assert ("House rules" if more else "Coins rules") in done.stdout and "The kettle is on." in done.stdout


def test_a_prepared_tree_is_the_parsed_one_with_its_places_and_aliases():
    def spelt_out(node):
        if isinstance(node, Scalar):
            return node.text, node.style, place(node.where), place(node.end)
        if isinstance(node, Map):
            pairs = [(name, spelt_out(key), spelt_out(value)) for name, (key, value) in node.pairs.items()]
            return pairs, node.flow, set(node.merged), place(node.where), place(node.end)
        return [spelt_out(item) for item in node.items], node.flow, place(node.where)

    def place(where):
        return where.name, where.line, where.column

    text = STORY + "a: &a {x: é, y: !!str 1}\nb: *a\nc:\n  <<: *a\n  y: |\n    Two\n    lines\n  z:\n"
    parsed = Files().parse("tea.yaml", text.encode())
    prepared = tree_from(json.loads(json.dumps(rows_of(parsed))), "tea.yaml")
    assert spelt_out(prepared) == spelt_out(parsed)
    assert prepared.get("a") is prepared.get("b")


def test_a_story_with_an_error_is_not_published(capsys):
    Path("tea.yaml").write_text(STORY.replace("{choice: Drink,", "{choice: Drink, if: visits(hut) > 1,"))
    assert publish() == 1
    assert "dead-end" in capsys.readouterr().out and not Path("site").exists()


def test_it_replaces_only_a_site_or_an_archive_that_it_made():
    Path("site").mkdir()
    Path("site/index.html").write_text("Mine")
    with zipfile.ZipFile("mine.zip", "w") as archive:
        archive.writestr("index.html", "Mine")
    before = Path("mine.zip").read_bytes()
    assert [publish(), publish("--zip", "mine.zip"), publish("--out", "tea.yaml"), publish("--out", ".")] == [1] * 4
    assert (Path("site/index.html").read_text(), Path("mine.zip").read_bytes()) == ("Mine", before)

    Path("site/index.html").unlink()
    assert publish("--out", "site", "--zip", "tea.zip") == 0
    first = settings()["edition"]
    Path("site/cover.png").write_text("Mine")
    Path("tea.yaml").write_text(STORY.replace("cold", "hot"))
    assert publish("--out", "site", "--zip", "tea.zip") == 0
    assert Path("site/cover.png").read_text() == "Mine" and settings()["edition"] != first
    with zipfile.ZipFile("tea.zip") as archive:
        assert "index.html" in archive.namelist()
        assert all(archive.read(name) == Path("site", name).read_bytes() for name in archive.namelist())


def test_the_site_names_no_other_host():
    publish()
    for name in (site.PAGE, *site.SCRIPTS):
        assert "://" not in Path("site", name).read_text("utf-8")


def test_the_runtime_is_fetched_once_and_again_if_its_copy_is_damaged(server):
    assert [main(["publish", "tea.yaml", "--out", "site"]) for _ in range(2)] == [0, 0]
    assert server.requests == 1
    (runtime.kept_folder() / "pyodide.asm.wasm").write_text("damaged")
    assert main(["publish", "tea.yaml", "--out", "site"]) == 0
    assert (server.requests, Path("site/pyodide/pyodide.asm.wasm").read_bytes()) == (2, STAND_IN["pyodide.asm.wasm"])


@pytest.mark.parametrize("fault", ["altered", "cut short", "offline"])
def test_a_runtime_that_cannot_be_had_says_what_to_do(server, fault, capsys):
    if fault == "altered":
        server.files["pyodide.mjs"] = b"something else"
    elif fault == "cut short":
        server.cut_at = 60
    else:
        server.shutdown()
        server.server_close()
    assert main(["publish", "tea.yaml", "--out", "site"]) == 1
    assert "--runtime" in capsys.readouterr().err
    assert not Path("site").exists() and not runtime.kept_folder().exists()


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("pyodide.mjs", None, "has no pyodide.mjs"),
        ("pyodide.mjs", "changed", "not as it was released"),
        ("package.json", '{"version": "0.27.1"}', "holds Pyodide 0.27.1"),
    ],
)
def test_a_folder_that_is_not_the_runtime_is_refused(name, text, cause, capsys):
    Path("package", name).write_text(text) if text else Path("package", name).unlink()
    assert publish() == 1
    assert cause in capsys.readouterr().err
