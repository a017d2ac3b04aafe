"""Small random scenarios that use most of the language: loops, calls, storylets, foes, counters and faults.

`random_story` writes the plain kind. `wide_story` adds a few of the `TWISTS`, which are the forms that an analysis is
likeliest to get wrong. All at once would leave no story small enough for brute force.
"""

import json
import random

import yaml
from random_books import random_book, under_book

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
# Every text that a story compares an answer with, and two that none does.
ANSWERS = ["Kit", "Ash", "Heron", "none", "none yet", "B0", "B1", "B2", "B3", "Somebody", "Nobody"]
ENDINGS = {"won": "victory", "half": "partial", "gone": "defeat"}


def random_story(seed, folder):
    return saved(plain_story(seed), folder / f"story{seed}.yaml")


def wide_story(seed, folder, twists=None):
    r, story = random.Random(f"twists {seed}"), plain_story(seed)
    for twist in twists or r.sample(TWISTS, r.randint(1, 3)):
        twist(Draft(story, r))
    if not twists and seed % 4 == 1:
        story = with_own_book(story, f"book{seed}", folder, r)
    return saved(story, folder / f"wide{seed}.yaml")


def with_own_book(story, name, folder, r):
    (folder / "rules").mkdir(exist_ok=True)
    (folder / "rules" / f"{name}.yaml").write_text(yaml.safe_dump(random_book(r), sort_keys=False))
    return under_book(story, name, r)


def stated_story(seed, folder):
    """A plain story with a journal and facts, some of which do not hold."""
    return wide_story(seed, folder, [introductions, facts, *([hooks] if seed % 4 == 0 else [])])


def saved(story, path):
    path.write_text(yaml.safe_dump(story, sort_keys=False, width=2000))
    return load(path)


def plain_story(seed):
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
    return json.loads(json.dumps(story | {"scenes": scenes}))  # a copy with no shared parts, for a twist to edit


class Draft:
    """A story in the making, with ways to edit it at random places."""

    def __init__(self, story, r):
        self.story, self.r = story, r
        self.ids = [name for name in story["scenes"] if name[1:].isdigit()]
        self.scenes = [story["scenes"][name] for name in self.ids]
        self.choices = [choice for scene in self.scenes for choice in scene["choices"] if "choice" in choice]

    def declare(self, **variables):
        self.story["variables"] |= variables

    def beat(self):
        outcomes = [beat for choice in self.choices for beat in choice.get("outcomes", {}).values()]
        return self.r.choice([*self.scenes, *self.scenes, *self.choices, *outcomes])

    def set(self, name, *values):
        """Gives the variable each value somewhere."""
        for value in values:
            beat = self.beat()
            beat["set"] = beat.get("set", {}) | {name: value}

    def say(self, passage):
        self.beat()["text"].append(passage)

    def test(self, *tests):
        """Makes one or two of the tests decide something."""
        for _ in range(self.r.randint(1, 2)):
            test, choice, scene = self.r.choice(tests), self.r.choice(self.choices), self.r.choice(self.scenes)
            leg = {"if": test, "goto": self.r.choice([*ENDINGS, self.ids[-1]])}
            match self.r.choice(["if", "interrupt", "goto"]):
                case "if":
                    choice["if"] = test
                case "interrupt":
                    scene["interrupt"] = [*scene.get("interrupt", []), leg]
                case "goto":
                    route = choice.get("goto", "stay")
                    choice["goto"] = [leg, *(route if isinstance(route, list) else [route])]


def unbounded_counter(draft):
    r = draft.r
    draft.declare(score=r.choice([0, 0, -2]))
    draft.set("score", "score + 1", r.choice(["score + 2", "score + coins", "score + seen", "0", "day", "score - 1"]))
    draft.test("score >= 3", "score == 2", "score + coins > 4", "2 * score > 5", "score > day", "score in (1, 3)")


def falling_counter(draft):
    r = draft.r
    draft.declare(fuel=r.choice([3, 70, {"start": 4, "min": -2, "max": 4}]))
    draft.set("fuel", "fuel - 1", r.choice(["fuel - 2", "fuel - coins", "fuel - 35", "2"]))
    draft.test("fuel <= 0", "fuel < -1", "fuel == 1", "0 - fuel > coins")
    if r.random() < 0.4:
        draft.say("${700 // fuel} a day.")


def racing_counters(draft):
    draft.declare(ours=0, theirs=0)
    draft.set("ours", "ours + 1")
    draft.set("theirs", draft.r.choice(["theirs + 1", "theirs - 1", "theirs + ours", "max(theirs, ours)"]))
    draft.test("ours > theirs", "ours + theirs >= 3", "ours - theirs == 2", "min(ours, 2) > theirs")


def huge_number(draft):
    draft.declare(hoard=1)
    draft.set("hoard", draft.r.choice(["hoard * 1000", "hoard + 400000000", "hoard * hoard + 999", "hoard * -40000"]))
    draft.test("hoard >= 1000000000", "hoard + 5 > 1000000000", "hoard * hoard > 999999999", "hoard < 0")
    if draft.r.random() < 0.3:
        draft.say("${" + " * ".join(["hoard"] * 12) + "} grains.")


def division(draft):
    r = draft.r
    quotient = r.choice(["6 // (coins - 1)", "6 // (2 - day)", "-7 // max(1, coins)", "(6 // day if day > 0 else 0)"])
    match r.choice(["text", "guarded", "label", "locked", "title", "set", "test"]):
        case "text":
            draft.say(f"${{{quotient}}} each.")
        case "guarded":
            draft.say({"if": r.choice([*TESTS, "coins != 1"]), "text": f"${{{quotient}}} each."})
        case "label":
            r.choice(draft.choices)["choice"] += f" for ${{{quotient}}}"
        case "locked":
            r.choice(draft.choices).update({"if": r.choice(TESTS), "locked": f"It takes ${{{quotient}}}."})
        case "title":
            draft.story["scenes"][r.choice([*draft.ids, *ENDINGS])]["title"] = f"Part ${{{quotient}}}"
        case "set":
            draft.declare(share=0)
            draft.set("share", quotient)
        case "test":
            draft.test(f"{quotient} > 2", f"seen and {quotient} < 0", f"coins == 1 or {quotient} == -3")


def visits(draft):
    a, b = draft.r.choices([*draft.ids, "aside"], k=2)
    draft.test(f"visits({a}) >= 2", f"visits({a}) == 1", f"visits({a}) + visits({b}) > 2", f"visits({b}) == 0")


def scaled(draft):
    """Only Third has `scaled`. The other games get the same test with a plain figure."""
    figure = "scaled({})".format if draft.story["rules"] == "third" else str
    draft.declare(gold=0)
    draft.set("gold", "gold + 1500", "gold + 700")
    draft.test(f"gold > {figure(2000)}", f"gold < {figure('1400 + 1000 * coins')}", f"coins >= {figure(3)}")


def hooks(draft):
    r = draft.r
    hook = r.choice([{"set": r.choice(SETS)}, {"call": [{"if": r.choice(TESTS), "goto": "aside"}]}])
    draft.story[r.choice(["after_check", "after_title"])] = {"text": "Time passes.", **hook}
    r.choice(draft.scenes).setdefault("title", "A Place")


def offers(draft):
    r, way = draft.r, draft.r.choice(["call", "goto"])
    for name in ("well", "mast"):
        storylet = {"tags": ["camp"], "once": r.random() < 0.7, "set": r.choice(SETS)}
        storylet |= {"if": r.choice(TESTS)} if r.random() < 0.4 else {}
        draft.story["scenes"][name] = storylet | {"goto": "return" if way == "call" else r.choice(draft.ids)}
    r.choice(draft.scenes)["choices"].append({"offer": "camp", "as": way})


def once_per(draft):
    r = draft.r
    draft.declare(week=r.choice([0, {"start": 0, "max": 2}]))
    draft.set("week", r.choice(["week + 1", "week + 1", "1 - week"]))
    draft.test("week >= 2")
    for choice in r.sample(draft.choices, 2):
        choice["once_per"] = r.choice(["week", "week", "coins", "mood", "seen"])


def asking(draft):
    r = draft.r
    draft.declare(guess="none yet", code="none")
    draft.set("code", r.choice(["B${coins}", "heron", "${name}"]))
    for into in ("guess", r.choice(["guess", "name"])):
        draft.beat()["ask"] = {"into": into, "prompt": "Well?"}
    draft.test("guess == code", "guess == 'Heron'", "guess != name", "guess != code and guess != 'none yet'")


def sequences(draft):
    r = draft.r
    items = r.sample(["Dawn.", "Noon.", "${6 // coins} each.", "${6 // (day - 1)} a day."], r.randint(2, 3))
    passage = {r.choice(["sequence", "sequence", "cycle"]): items}
    draft.say({"if": r.choice(TESTS), "text": [passage]} if r.random() < 0.3 else passage)


def long_sum(draft):
    ones = " + 1" * 70
    if draft.r.random() < 0.5:
        draft.say(f"${{6 // (coins - 1){ones}}} coins.")
    else:
        draft.test(f"coins{ones} > 71", f"day{ones} - coins == 70")


def introductions(draft):
    r = draft.r
    draft.story["journal"] = {
        "oskar": {"also": ["the diver"], "text": "He dives."},
        "vane": {"name": "Oskar Vane"},
        "kit": {"name": "Kit"},
        "goal": {"name": "Get home", "if": r.choice(TESTS), "text": r.choice(["Soon.", "Soon.", "Ask Oskar."])},
    }
    draft.story["passages"] = {"meet": {"if": "not known(oskar)", "text": "Oskar nods.", "introduces": "oskar"}}
    for _ in range(r.randint(2, 4)):
        entry, test = r.choice(["oskar", "oskar", "vane", "kit"]), r.choice([*TESTS, "known(oskar)", "not known(vane)"])
        draft.say(
            r.choice(
                [
                    {"use": "meet"},
                    {"text": "Somebody comes.", "introduces": entry},
                    {"if": test, "text": "It is Oskar Vane.", "else": "Nobody comes.", "introduces": entry},
                    {"by": "coins", "cases": {"1-2": "Oskar counts."}, "introduces": entry},
                ]
            )
        )
    vane = {"if": r.choice(TESTS), "text": "Vane", "join": True}
    named = [
        "Oskar waits.",
        {"if": "known(oskar)", "text": "Oskar waves."},
        "${name} waits.",
        {"text": ["Oskar", vane]},
    ]
    for passage in r.sample([*named, "It is the ${'diver' if seen else 'dog'}."], 2):
        draft.say(passage)
    if r.random() < 0.3:
        r.choice(draft.choices)["choice"] += " with Oskar"
    draft.test("known(oskar)", "not known(vane)", "known(kit) or seen")


def facts(draft):
    r = draft.r
    claims = [*TESTS, "coins < 3", "day < 3", "not (rope in pack and lamp in pack)", "mood == high or day < 2"]
    claims += ["known(oskar)", "known(oskar) or not known(vane)"] if "journal" in draft.story else []
    draft.story["always"] = r.sample(claims[len(TESTS) :], r.randint(0, 2))
    for _ in range(2):
        draft.beat()["assume"] = r.choice(claims)
        draft.say({"if": r.choice(TESTS), "text": "So it is.", "else": "It is not.", "assume": r.choice(claims)})


def foretelling(draft):
    """Stakes, a turning point and a surprise."""
    r = draft.r
    draft.beat()["stakes"] = {"if": r.choice(TESTS), "text": "the roof falls", "else": "${coins} coins"}
    draft.beat()["turning_point"] = "You had ${coins} coins."
    draft.beat()["surprise"] = True


def conversation(draft):
    """Nested choices, `then`, `chosen` and `menu`."""
    r = draft.r
    name, scene = r.choice(list(zip(draft.ids, draft.scenes, strict=True)))

    def reply(label):
        made = {"choice": label, "text": ["So."], "set": r.choice(SETS)}
        return made | r.choice(
            [{}, {}, {"once": True, "goto": "stay"}, {"if": r.choice(TESTS)}, {"call": "aside"}, {"goto": "half"}]
        )

    choice = r.choice([choice for choice in scene["choices"] if "choice" in choice])
    holder = r.choice(list(choice.get("outcomes", {}).values()) or [choice])
    holder["choices"] = [reply("Yes") | {"id": "agree"}, reply("No")]
    roll = {"check": r.choice(CHECKS[draft.story["rules"]]), "outcomes": {"success": "Well.", "failure": "Ill."}}
    sequels = [{"id": "topics", "text": ["And?"], "choices": [reply("Yes"), reply("No")]}, roll, {"text": ["Then."]}]
    r.choice([scene, choice, holder])["then"] = [
        sequel | ({"if": r.choice(TESTS)} if r.random() < 0.3 else {}) for sequel in sequels[: r.randint(1, 3)]
    ]
    scene.setdefault("goto", r.choice([*ENDINGS, draft.ids[-1]]))
    r.choice(draft.choices)["goto"] = {"menu": r.choice([name, f"{name}.topics"])}
    draft.test(f"chosen({name}.agree)", f"not chosen({name}.agree)")


def dice(draft):
    """`roll` and `%`."""
    r = draft.r
    draft.declare(luck={"start": 0, "min": -2, "max": 4})
    rolls = ["roll(d3)", "roll(2d2) - coins", "luck + roll(dF)", "roll(2d3kh1) - roll(d2)", "roll(${coins}d2>=2)"]
    draft.set("luck", *r.sample([*rolls, "(luck + roll(d2)) % 3", "7 % (day - 1)"], 2))
    draft.test("luck >= 2", "luck % 2 == 1", "luck > coins", "luck % -3 == -1")


def asking_a_number(draft):
    draft.declare(stake={"start": 1, "min": 0, "max": 3})
    draft.beat()["ask"] = {"into": "stake", "prompt": "How many?"}
    draft.test("stake == 3", "stake > coins", "stake * 2 == day")


def prices(draft):
    r = draft.r
    for choice in r.sample(draft.choices, 2):
        if "coins" not in choice.get("set", {}):
            choice["price"] = {"coins": r.choice([1, 2, "1 + seen"])}
    draft.set("spare", "true")
    r.choice(draft.scenes)["set"] = {"coins": "coins + 2"}
    draft.say({"shuffle": ["Dawn.", "Noon.", "Dusk."]})


def plain(draft):
    """Takes the rule book out of a story."""
    story = draft.story
    for key in ("options", "character", "cast", "lost"):
        story.pop(key, None)
    for choice in draft.choices:
        choice.pop("check", None)
        choice.pop("outcomes", None)
    story["scenes"]["half"]["ending"] = "unranked"
    story.update(json.loads(json.dumps(story).replace("stage <= fraying", "day == 1")), rules="none")


TWISTS = [
    unbounded_counter,
    falling_counter,
    racing_counters,
    huge_number,
    division,
    visits,
    scaled,
    hooks,
    offers,
    once_per,
    asking,
    sequences,
    long_sum,
    conversation,
    dice,
    prices,
]
