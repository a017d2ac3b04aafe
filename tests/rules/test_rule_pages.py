"""Each rule set's page names everything that a writer can use, and its example loads."""

import re
from pathlib import Path

import pytest
from bare_rules import Bench

from adventure.load.books import GAMES, built_in
from adventure.load.loader import load
from adventure.rules.fields import Word

PAGES = Path(__file__).parents[2] / "docs" / "rules"


@pytest.mark.parametrize("name", GAMES)
def test_the_page_is_complete(name, tmp_path):
    page, game = (PAGES / f"{name}.md").read_text("utf-8"), built_in(name)
    example, prose = re.search(r"```yaml\n(.*?)```(.*)", page, re.DOTALL).groups()
    (tmp_path / "example.yaml").write_text(example, "utf-8")
    assert load(tmp_path / "example.yaml").rules.book is game

    bench = Bench(game, {}, cast={"ID": {}} if game.cast_fields else {})
    forms = {**game.checks, **game.verbs}
    wanted = {*forms, *bench.rules.readable(), *bench.rules.writable()}
    for fields in (game.option_fields, game.character_fields, game.cast_fields, *(f.fields for f in forms.values())):
        wanted |= {*fields, *(word for f in fields.values() if isinstance(f.kind, Word) for word in f.kind.words)}
    for kind, form in game.checks.items():
        needed = {key: "ID" if key == "against" else 4 for key, field in form.fields.items() if field.required}
        wanted |= bench.check(kind, **needed).degrees.keys()
    assert wanted - set(re.findall(r"[\w.]+", " ".join(re.findall(r"`([^`]+)`", prose)))) == set()
