"""Stories with conversation, a journal, facts, stakes and prices, and their saves, give only diagnostics when mangled.

The YAML and the JSON stay well formed, to get past the parsers. FUZZ_RUNS and FUZZ_SEED choose how much, and which.
"""

import copy
import json
import os
import random

import pytest
import yaml

from adventure.core.problems import ScenarioError
from adventure.game.player import Player
from adventure.game.records import Unreadable, parsed
from adventure.game.session import Session
from adventure.game.views import Command, as_json
from adventure.load import keys
from adventure.load.loader import load
from adventure.load.yaml.tree import Files
from adventure.prove import check
from adventure.tools.manuscript import Manuscript
from adventure.tools.occurrences import NameIndex
from adventure.web.storage import Mirror

RUNS = int(os.environ.get("FUZZ_RUNS", 120))
SEED = int(os.environ.get("FUZZ_SEED", 0))
STORY = yaml.safe_load("""
title: Market
rules: third
lost: gone
variables:
  coins: {start: 9, max: 20, show: Coins}
  luck: 0
  word: none
  met: false
  pack: {set_of: [rope, lamp], show: Pack}
always: [coins >= 0]
old_saves: {met: chosen(stall.talk) or known(ida), luck: visits(stall)}
journal:
  ida: {name: Ida, also: [the chandler], under: People, was: seller, text: {if: met, text: Kind., else: Busy.}}
  goal: {name: Buy a lamp, under: Goals, if: lamp not in pack, text: 'You have ${coins}.'}
passages: {hello: {text: Ida nods., introduces: ida, assume: coins < 21}}
scenes:
  stall:
    title: Stall
    assume: luck < 7
    text: [{use: hello}, {cycle: [Rain., Sun.]}]
    choices:
      - choice: Talk
        id: talk
        set: {met: true, luck: roll(d6)}
        choices:
          - {choice: Ask, once: true, ask: {into: word, prompt: What}, goto: {menu: talk}}
          - {choice: Buy, price: {coins: 4}, if: known(ida), locked: No., set: {pack: pack + lamp}, was: Pay}
          - choice: Haggle
            stakes: her temper
            check: noncombat
            outcomes:
              success: {turning_point: You won., choices: [{choice: Gloat}, {choice: Thank, call: aside}]}
              failure: {stakes: a coin, surprise: true, set: {coins: coins - 1}, then: [Oh., {goto: stay}]}
        then:
          - {if: chosen(talk), text: She turns away.}
          - {id: after, choices: [{choice: Again, goto: {menu: stall.after}}, {choice: Enough, goto: stay}]}
      - {choice: Leave, assume: coins >= 0, once_per: coins, if: met, goto: [{if: lamp in pack, goto: home}, stall]}
      - {offer: extra, as: call}
  aside: {tags: extra, label: Listen, text: A bell., choices: [{choice: Back, goto: return}]}
  home: {ending: victory, text: Light., hint: Buy it.}
  gone: {ending: defeat}
""")
KEYS = sorted({*keys.SCENE, *keys.CHOICE, *keys.PASSAGE, *keys.ASK, "menu", "journal", "always", "old_saves", "also"})
ODDITIES = [
    None,
    True,
    -1,
    0,
    1,
    7,
    10**9,
    10**30,
    0.5,
    "",
    " ",
    "x",
    "1 // luck",
    "${",
    "${word}",
    "a.b",
    [],
    {},
    [[]],
]
PAGES = ("journal", "recap", "sheet", "endings", "history", "undo", "redo", "skip")


def places_in(value):
    """Each list or mapping, with each of its indices or keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places_in(value[key])


def mangled(original, chance, new_keys=()):
    document = copy.deepcopy(original)
    for _ in range(chance.choice([1, 1, 2, 3])):
        places = list(places_in(document))
        (holder, key), (source, source_key) = chance.choice(places), chance.choice(places)
        alike = [each[name] for each, name in places if type(each[name]) is type(holder[key])]
        value = copy.deepcopy(chance.choice([source[source_key], chance.choice(ODDITIES), chance.choice(alike)]))
        how = chance.randrange(6)
        if how == 0:
            del holder[key]
        elif how == 1 and isinstance(holder, list):
            holder.insert(key, value)
        elif how == 1 and new_keys:
            holder[chance.choice(new_keys)] = value
        elif how == 2 and isinstance(holder, dict) and isinstance(source, dict):
            holder[source_key] = copy.deepcopy(source[source_key])
        else:
            holder[key] = value
    return document


def written(story, folder):
    path = folder / "market.yaml"
    path.write_text(yaml.dump(story, Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper), sort_keys=False))
    return path


def play(session, chance, turns):
    """Plays as a front end does, with a look at some page after each turn, and gives the save."""
    player = Player(session)
    as_json(player.open(False))
    for _ in range(turns):
        view = as_json(player.send(Command("cancel")))
        rows = [each["command"] for each, key in places_in(view["prompt"]) if key == "command" and each[key]]
        moves = [row for row in rows if row["name"] == "choose"]
        command = Command("choose", chance.choice(moves)["argument"]) if moves else Command("answer", "lamp!")
        as_json(player.send(command))
        as_json(player.send(Command(chance.choice(PAGES))))
    assert len(parsed(session.document()).records) == len(session.game.points)
    return session.document()


def new_game(path, seed):
    return Session(load(path), {}, seed=seed, storage=Mirror())


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ADVENTURE_HOME", str(tmp_path))


def test_a_mangled_story_is_refused_or_plays_and_takes_an_old_save(tmp_path):
    chance, loaded = random.Random(SEED), 0
    saves = [parsed(play(new_game(written(STORY, tmp_path), seed), chance, 15)) for seed in range(3)]
    assert max(len(save.records) for save in saves) > 5
    for run in range(RUNS):
        story = mangled(STORY, chance, KEYS)
        path = written(story, tmp_path)
        try:
            session = new_game(path, run)
        except ScenarioError as error:
            assert error.problems and all("; " in problem.message for problem in error.problems), str(error)
            continue
        loaded += 1
        play(session, chance, 8)
        session.restore(chance.choice(saves))
        play(session, chance, 2)
        check(session.scenario, quick=True)
        assert NameIndex(path, {}).subjects()
        assert Manuscript(session.scenario, [Files().read(path, path)]).markdown()
    assert loaded > RUNS // 10


def test_a_mangled_save_of_a_conversation_is_refused_or_plays(tmp_path):
    chance, opened = random.Random(SEED), 0
    path = written(STORY, tmp_path)
    saves = [json.loads(play(new_game(path, seed), chance, 10)) for seed in range(4)]
    # In a new edition, `met` and the journal have to be worked out from the save.
    older = json.loads(json.dumps(saves).replace('"var:met"', '"var:gone"').replace('"known:ida"', '"known:gone"'))
    scenario = load(path)
    for _ in range(RUNS):
        try:
            save = parsed(json.dumps(mangled(chance.choice(saves + older), chance)).encode())
        except Unreadable:
            continue
        opened += 1
        session = Session(scenario, {}, storage=Mirror())
        session.restore(save)
        play(session, chance, 2)
    assert opened > RUNS // 10
