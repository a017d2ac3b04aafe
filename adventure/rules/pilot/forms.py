"""The keys that a writer gives the Pilot rules."""

from adventure.core.formula import ALWAYS, constant
from adventure.rules.fields import (
    CAST_ID,
    CONDITION,
    LABEL,
    NAME,
    YES_NO,
    Amount,
    Field,
    Fields,
    Form,
    ListOf,
    MapOf,
    Record,
    Whole,
    Word,
)
from adventure.rules.pilot.skills import ISSUES, LEVELS, SKILLS

MOST_MONTHS = 120

SKILL, LEVEL, ISSUE = Word(tuple(SKILLS)), Word(LEVELS), Word(ISSUES)
BONUSES = MapOf(LABEL, Amount())

OPTIONS: Fields = {
    "risk_cells": Field(Whole(1, 100), "The length of the zombification bar.", 4),
    "acclimatize_after": Field(Whole(1, 100), "Successes at one task that end its checks.", 3),
    "redemption_bonus": Field(Whole(-12, 12), "Added to redemption rolls.", 0),
}
MARTIAL: Fields = {
    "hp": Field(Whole(1), "Hit points.", 20),
    "evasion": Field(Whole(), "What an attacker must roll.", 4),
    "damage": Field(Whole(), "What a hit deals, before shield and armour.", 6),
    "armour": Field(Whole(), "Taken off each hit, after the shield.", 0),
    "shield": Field(Whole(0, 100), "The percentage of each hit that is absorbed.", 0),
}
CHARACTER: Fields = {
    "skills": Field(MapOf(SKILL, LEVEL), "Skill: level. An unlisted skill is `none`, a d4.", {}),
    "bonuses": Field(MapOf(SKILL, BONUSES), "Skill: {label: number}, for knacks and equipment.", {}, late=True),
    "issues": Field(ListOf(ISSUE), "Her self-mastery issues. The story may also give them.", ()),
    "risk": Field(Whole(), "Risk cells filled at the start.", 0),
    **MARTIAL,
}
CAST: Fields = {
    **MARTIAL,
    "martial": Field(LEVEL, "The level that it strikes with.", "none"),
    "zombie": Field(YES_NO, "Whether it starts as a zombie.", False),
}

SUPPORT = Record(
    {
        "by": Field(LABEL, "The friend's name.", required=True),
        "if": Field(CONDITION, "The friend helps only when this holds.", ALWAYS),
    },
    short="by",
)
BONUS = Field(BONUSES, "Label: number, for the situation or a friend's help.", {})
SKILL_CHECK: Fields = {
    "target": Field(Amount(), "What the die and its bonuses must reach.", required=True),
    "bonus": BONUS,
    "support": Field(SUPPORT, "A friend who offers one re-roll after a failure."),
}
CHECKS = {
    **{skill: Form(use, SKILL_CHECK) for skill, use in SKILLS.items()},
    "continence": Form(
        "Keeping control. On failure the suit takes over.",
        {
            **SKILL_CHECK,
            "issue": Field(ISSUE, "A Pilot without this issue is `untempted`."),
            "task": Field(NAME, "A name for this sort of temptation, so that she can get used to it."),
            "vigilance": Field(YES_NO, "`true` makes her roll even when acclimatized.", False),
        },
    ),
    "attack": Form(
        "Martial conflict against a foe's evasion.",
        {"against": Field(CAST_ID, "The foe, who strikes back afterwards.", required=True), "bonus": BONUS},
    ),
    "redemption": Form(
        "A zombie's monthly rolls, stopping at the first success.",
        {
            "months": Field(Amount(1, MOST_MONTHS), "How many months to try for.", constant(1)),
            "for": Field(CAST_ID, "The cast member to redeem, if not the Pilot."),
        },
    ),
}
VERBS = {
    "rest": Form("Clears strain, and forgets unfinished counts towards acclimatization."),
    "shock": Form("An emotional upheaval: forgets all acclimatization."),
    "damage": Form("Hurts the suit.", {"damage": Field(Amount(0), "Raw damage; shield and armour apply.")}),
    "train": Form(
        "Raises a skill.",
        {"train": Field(SKILL, "The skill to raise by a level."), "to": Field(LEVEL, "The level to set instead.")},
    ),
    "issue": Form("Gives her an issue.", {"issue": Field(ISSUE, "The issue that she gains.")}),
}
