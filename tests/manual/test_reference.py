import argparse
import re
from importlib import import_module
from pathlib import Path

import pytest

from adventure.core import limits
from adventure.core.sheet import NUMBER_LIMIT
from adventure.engine.compiler import CALL_LIMIT
from adventure.engine.stepping import SCENE_RUN_LIMIT
from adventure.load import keys
from adventure.rules.fields import Field
from adventure.tools import read_walkthrough

DOCS = Path(__file__).parents[2] / "docs"
FORMAT, TOOLS = ((DOCS / page).read_text(encoding="utf-8") for page in ("format.md", "tools.md"))

# The sections of the reference whose tables must list each table of keys.
HOMES = {
    "PASSAGE": ["Text"],
    "LEG": ["Routes"],
    "ASK": ["Beats"],
    "CONDITIONAL_VERBS": ["Beats"],
    "DEEDS": ["Beats"],
    "BEAT": ["Beats"],
    "HOOK": ["Beats"],
    "HOOKS": ["Hooks"],
    "TRIAL": ["Choices"],
    "CHOICE": ["Choices", "Beats"],
    "WORD": ["Variables"],
    "NESTED": ["Beats"],
    "OUTCOME": ["Beats"],
    "SEQUEL": ["Beats", "Conversation"],
    "OFFER": ["Storylets"],
    "SCENE": ["Scenes", "Beats", "Storylets"],
    "DECLARATION": ["Variables"],
    "NAMED": ["Cast"],
    "BLOWS": ["Cast"],
    "PART": ["Files"],
    "SCENARIO": ["Top level", "Files"],
    "WAS": ["Scenes"],
    "OFFERED": ["Choices"],
    "JOURNAL_ENTRY": ["The journal"],
}
TABLES = {
    name: table
    for name, table in vars(keys).items()
    if name.isupper() and isinstance(table, dict) and any(isinstance(field, Field) for field in table.values())
}


def section(heading):
    return FORMAT.split(f"\n## {heading}\n")[1].split("\n## ")[0]


def in_column(text, column):
    rows = [line.split("|")[1:] for line in text.splitlines() if line.startswith("|")]
    return {word for row in rows for word in re.findall(r"`(\w+)`", row[column])}


@pytest.mark.parametrize("table", TABLES)
def test_the_reference_lists_every_key_where_it_belongs(table):
    listed = in_column("\n".join(map(section, [*HOMES.get(table, []), "Silencing a warning"])), 0)
    assert set(TABLES[table]) - listed == set()


def test_the_limits_are_the_programs():
    rows = section("Limits").split("|---|---|\n")[1].split("\n\n")[0].splitlines()
    stated = [int(re.search(r"[\d,]+", row.split("|")[2])[0].replace(",", "")) for row in rows]
    assert stated == [
        *(limits.SIZE_LIMIT // 2**20, limits.SCENE_LIMIT, limits.DEPTH_LIMIT, limits.LENGTH_LIMIT, NUMBER_LIMIT),
        *(len(str(limits.PRODUCT_LIMIT - 1)), limits.TEXT_LIMIT, limits.INSERTED_LIMIT),
        *(CALL_LIMIT, SCENE_RUN_LIMIT, limits.VALUE_LIMIT, limits.WORD_LIMIT),
    ]
    assert f"{read_walkthrough.SIZE_LIMIT // 2**20} MB and {read_walkthrough.STEP_LIMIT:,} steps" in TOOLS


def test_every_key_of_a_walkthrough_is_described():
    described = TOOLS.split("### The walkthrough format")[1]
    assert [key for key in (*read_walkthrough.WALKTHROUGH, *read_walkthrough.STEP) if f"`{key}`" not in described] == []


@pytest.mark.parametrize("command", ["new", "schema", "map", "script", "rename", "test"])
def test_every_option_is_described(command):
    parser = argparse.ArgumentParser(add_help=False)
    import_module(f"adventure.cli.{command}").arguments(parser)
    described = TOOLS.split(f"\n## adventure {command}\n")[1].split("\n## ")[0]
    assert [option for option in re.findall(r"--[\w-]+", parser.format_usage()) if option not in described] == []


@pytest.mark.parametrize("page", ["writing.md", "format.md", "tools.md"])
def test_links_lead_somewhere(page):
    def exists(file, anchor):
        target = DOCS / (file or page)
        headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE) if target.exists() else []
        anchors = [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
        return anchor in anchors if anchor else target.exists()

    links = re.findall(r"\]\(([\w/.]*)#?([\w-]*)\)", (DOCS / page).read_text(encoding="utf-8"))
    assert sorted({link for link in links if not exists(*link)}) == []
