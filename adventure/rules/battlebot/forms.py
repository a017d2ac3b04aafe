"""The keys that a writer gives the Battlebot rules."""

from adventure.core.formula import ALWAYS
from adventure.rules.fields import CONDITION, PROSE, YES_NO, Amount, Field, Fields, Form, ListOf, Record, Whole

FULL_CORE = 10
HARDEST = 11

OPTIONS: Fields = {
    "decay_every": Field(Whole(0, 1000), "Core drops by 1 with every Nth check. 0 leaves decay to the story.", 4),
    "spirit_dice": Field(ListOf(Whole(2, 100)), "The dice that Spirit grows through.", (4, 6, 8, 10, 12)),
    "stress_after_boost": Field(YES_NO, "Whether a failed boost may still be stressed.", False),
}
CHARACTER: Fields = {"core": Field(Whole(0, FULL_CORE), "Core at the start.", FULL_CORE)}

DIFFICULTY = Field(Amount(1, HARDEST), "From 1 to 11.", required=True)
BOOST = Record(
    {
        "text": Field(PROSE, "Why it cares.", required=True),
        "if": Field(CONDITION, "The boost is offered only when this holds.", ALWAYS),
    },
    short="text",
)
CHECKS = {
    "core": Form(
        "What it was built for. Never rolled: Core must reach the difficulty, or be stressed or boosted.",
        {
            "difficulty": DIFFICULTY,
            "boost": Field(BOOST, "The reason that it cares, which lets it add a Spirit roll."),
            "all_in": Field(YES_NO, "`true` offers stress however wide the gap, down to Core 0.", False),
        },
    ),
    "spirit": Form("What it was not built for. The Spirit die must reach the difficulty.", {"difficulty": DIFFICULTY}),
}
