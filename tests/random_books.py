"""Small random rule books, with the forms that no built-in one has: pools, loops, ungraded rolls and open counters."""

ROLLS = ["d4", "2d3", "2dF+2", "2d4kh1", "${charm + 1}d2", "3d2>=2", "d3!1", "${heart}d2kh1", "d(odd)"]
CHECKS = ["try", "try", {"type": "try", "need": "2 + coins"}, {"type": "try", "need": 1}, "wager"]


def random_book(r):
    def maybe(chance, step):
        return [step] if r.random() < chance else []

    throw = {"roll": r.choice(ROLLS), "degree": {"great": "total >= need + 2", "success": "total >= need"}}
    throw |= r.choice([{}, {}, {"bonus": "charm"}, {"set": {"charm": "charm + (lowest == 1)"}}, {"repeat": 2}])
    again = {"if": "charm > 0", "price": "1 Charm", "set": {"charm": "charm - 1"}, "do": "throw"}
    retries = [
        {"if": "not succeeded", "offer": "Again?", "answers": {"stop": "Stop", "again": again}},
        {"if": "rolled == 2 and not succeeded", "do": "throw"},
        {"offer": "Give up?", "ask": "not succeeded", "answers": {"keep": "Keep", "yield": {"degree": "failure"}}},
    ]
    pay = {"if": "heart > 1", "habit": r.random() < 0.5, "set": {"heart": "heart - 1"}, "result": "success"}
    cost = r.choice(["heart - 1", "heart - 1", "heart - 1 - (tally > 1)", "heart - 2 // (2 - tally)"])
    steps = [
        *maybe(0.4, {"offer": "Pay?", "upfront": True, "answers": {"roll": "Roll", "pay": pay}}),
        "throw",
        {"if": "not succeeded", "set": {"heart": cost}},
        *maybe(0.4, {"if": "degree == great", "set": {"tally": "tally + 1", "marked": "not marked"}}),
        *maybe(0.2, {"if": "marked or tally >= 2", "set": {"heart": "heart - 1"}, "toll": "wear"}),
    ]
    wager = [
        {"roll": "d2", "let": {"theirs": "total + marked"}},
        {"roll": "d3", "degree": {"success": "total > theirs"}},
        {"set": {"charm": "charm + (1 if succeeded else -1)", "heart": "heart + (tally == 1)"}},
    ]
    return {
        "title": "Random",
        "dice": {"odd": [0, {"value": 1, "weight": 2}, 4]},
        "sheet": {
            "heart": {"show": "Heart", "start": r.randint(2, 3), "max": 3},
            "charm": {"show": "Charm", "start": r.randint(0, 1), "max": 2},
            "tally": r.choice([{"start": 0}, {"start": 0, "max": 2}]),
            "marked": False,
        },
        "values": {"scaled(figure)": "figure"},
        "self": {"left": "heart", **r.choice([{}, {}, {"returns": True}, {"lost": "heart == 0 or tally > 2"}])},
        "checks": {
            "try": {"keys": {"need": 3}, "degrees": {"great": "success"}, "steps": steps},
            "wager": {"steps": wager},
        },
        "steps": {"throw": [throw, *maybe(0.7, r.choice(retries))]},
    }


def under_book(story, name, r):
    """The same story, with each of its checks replaced by one of a random book's."""

    def replaced(value):
        if isinstance(value, list):
            return list(map(replaced, value))
        if not isinstance(value, dict):
            return value
        return {key: r.choice(CHECKS) if key == "check" else replaced(each) for key, each in value.items()}

    kept = {key: value for key, value in story.items() if key not in ("options", "character", "cast")}
    return replaced(kept) | {"rules": name}
