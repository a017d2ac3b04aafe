"""The keys that a writer gives the Third rules."""

from adventure.rules.fields import CAST_ID, YES_NO, Field, Fields, Form, Whole, Word
from adventure.rules.third.checks import CYBERPOINT_CAP
from adventure.rules.third.dice import DICE

OPTIONS: Fields = {
    "dice": Field(Word(tuple(DICE)), "The dice that every roll uses.", "d10"),
    "degrees": Field(YES_NO, "`false` plays only the `success` and `failure` outcomes.", True),
    "cyberpoints": Field(YES_NO, "Whether she has tokens for re-rolls.", False),
    "saving_throws": Field(YES_NO, "Whether `save` checks roll.", False),
    "sacrifice": Field(YES_NO, "Whether she may pay 1 Humanity in place of a non-combat roll.", True),
    "loss": Field(Word(("any", "extreme")), "`extreme`: only `abysmal` and `brilliant` take Humanity.", "any"),
    "foe_at_zero": Field(Word(("fights_on", "falls")), "What a foe does at Humanity 0.", "fights_on"),
    "at_zero": Field(Word(("lost", "plays_on")), "`plays_on` (3d6 only): Humanity 0 is not lost.", "lost"),
}
CHARACTER: Fields = {
    "humanity": Field(Whole(0, 8), "On the d10 scale: 8 for an artist, 7 or 6 for police or military.", 8),
}
CAST: Fields = {
    "humanity": Field(Whole(0, 8), "On the d10 scale: 3 or 4 for an assassin. Leave out for a robot or gadget."),
    "cyberpoints": Field(Whole(0, CYBERPOINT_CAP), "Re-rolls that it spends on its misses.", 0),
}

SACRIFICE = Field(YES_NO, "`false` forbids paying Humanity in place of this roll.", True)
AGAINST = Field(CAST_ID, "The foe, who strikes back afterwards.")
CHECKS = {
    "noncombat": Form("Living: roll Humanity or less. Failure costs 1 Humanity.", {"sacrifice": SACRIFICE}),
    "combat": Form("Fighting: roll over Humanity.", {"against": AGAINST}),
    "telepresence": Form(
        "Her mind in the network.",
        {
            "destructive": Field(YES_NO, "`true` resolves it as combat.", False),
            "sacrifice": SACRIFICE,
            "against": AGAINST,
        },
    ),
    "save": Form("At low Humanity, a roll to keep the old programming down. Failure makes her lost."),
}
