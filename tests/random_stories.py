"""Small random scenarios that use most of the language: loops, calls, storylets, foes, counters and faults."""

import random

import yaml

from adventure.load.loader import load

SETUPS = {
    "third": lambda r: {
        "options": {"dice": r.choice(["d10", "1d6"]), "cyberpoints": r.random() < 0.2, "saving_throws": True},
        "character": {"humanity": r.choice([2, 3, 4])},
        "cast": {"foe": {"humanity": 1, "hit": {"set": {"seen": "true"}}}},
    },
    "pilot": lambda r: {
        "options": {"risk_cells": 2, "acclimatize_after": 1, "redemption_bonus": 3},
        "character": {"issues": ["cynicism"], "hp": 2},
        "cast": {"foe": {"hp": 6}},
    },
    "battlebot": lambda r: {
        "options": {"decay_every": 2, "spirit_dice": [4, 6], "stress_after_boost": r.random() < 0.5},
        "character": {"core": 3},
    },
}
CHECKS = {
    "third": ["noncombat", "noncombat", "save", {"type": "combat", "against": "foe"}],
    "pilot": [
        {"type": "continence", "target": 2, "task": "walking"},
        {"type": "continence", "target": 3},
        {"type": "force", "target": "3 + coins", "support": {"by": "Odile", "if": "seen"}},
        {"type": "attack", "against": "foe"},
        {"type": "redemption", "months": 2},
    ],
    "battlebot": [
        {"type": "spirit", "difficulty": "3 + seen"},
        {"type": "core", "difficulty": 5, "boost": {"text": "It cares.", "if": "rope in pack"}},
    ],
}
TESTS = ["seen", "not seen", "coins >= 2", "coins == 0", "rope in pack", "day > 1", "stage <= fraying", "name == 'Kit'"]
SETS = [
    {"seen": "not seen"},
    {"seen": "true"},
    {"coins": "coins + 1"},
    {"coins": "coins - 1"},
    {"day": "day + 1"},
    {"pack": "pack + rope"},
    {"pack": "pack - rope + lamp"},
    {"mood": "low"},
    {"name": "Kit"},
]
ENDINGS = {"won": "victory", "half": "partial", "gone": "defeat"}


def random_story(seed, folder):
    r = random.Random(seed)
    rules = list(SETUPS)[seed % 3]
    ids = [f"s{n}" for n in range(r.randint(3, 5))]

    def maybe(chance, **keys):
        return keys if r.random() < chance else {}

    def route(here):
        def place():
            return r.choice(ids if r.random() < 0.15 else [*ids[here + 1 :] * 2, *ENDINGS])

        if r.random() < 0.1:
            return {"draw": "road", "else": place()}
        return [{"if": r.choice(TESTS), "goto": place()}, place()] if r.random() < 0.4 else place()

    def beat():
        text = [{"if": "mood == low", "text": "Grey day.", "else": "A fine day for it."}]
        return {"text": text, **maybe(0.5, set=r.choice(SETS)), **maybe(0.07, call="aside")}

    def choice(here, number):
        made = {"choice": f"Choice {number}", **beat(), **maybe(0.75, goto=route(here)), **maybe(0.2, once=True)}
        made |= maybe(0.3, **{"if": r.choice(TESTS)}) | maybe(0.1, once_per="day")
        outcomes = {degree: beat() | maybe(0.5, goto=route(here)) for degree in ("success", "failure")}
        return made | maybe(0.5, check=r.choice(CHECKS[rules]), outcomes=outcomes)

    scenes = {
        name: beat() | maybe(0.8, goto=route(here)) | {"choices": [choice(here, n) for n in range(r.randint(2, 3))]}
        for here, name in enumerate(ids)
    }
    scenes[ids[0]] |= maybe(0.15, ask={"into": "name", "prompt": "Name?"})
    scenes[ids[1]] |= maybe(0.3, interrupt=[{"if": "day >= 2", "goto": ids[-1]}])
    scenes[ids[-1]] |= maybe(0.15, set={"spare": "4 // (coins - 1) > 0"})
    scenes["aside"] = {"choices": [{"choice": "Wait", "set": r.choice(SETS)}, {"choice": "Go", "goto": "return"}]}
    scenes["aside"]["choices"][0] |= maybe(0.8, goto="return")
    scenes["dust"] = {"tags": ["road"], "weight": "1 + coins", "goto": ids[-1]}
    scenes["rain"] = {"tags": ["road"], "if": "seen", "set": r.choice(SETS), "goto": r.choice(ids)}
    scenes |= {name: {"ending": rank, "text": "The end."} for name, rank in ENDINGS.items()}
    variables = {
        "seen": False,
        "spare": False,
        "coins": {"start": 0, "max": 3},
        "day": {"start": 0, "max": 3},
        "pack": {"set_of": ["rope", "lamp"]},
        "mood": {"one_of": ["high", "low"]},
        "name": "Ash",
    }
    lost = r.choice(["gone", ids[-1], {"call": "aside"}])
    story = {"title": "Random", "rules": rules, **SETUPS[rules](r), "variables": variables, "lost": lost}
    path = folder / f"story{seed}.yaml"
    path.write_text(yaml.safe_dump(story | {"scenes": scenes}, sort_keys=False))
    return load(path)
