"""A Pilot's vocabulary: levels, skills and issues."""

from adventure.core.sheet import Sheet

LEVELS = ("none", "basic", "advanced", "expert")
SIDES = (4, 6, 8, 12)
EXPERT = len(LEVELS) - 1
UNRATED = -1
LEVEL_CAPTIONS = tuple(f"{level} (d{sides})" for level, sides in zip(LEVELS, SIDES, strict=True))

SKILLS = {
    "payload": "Carrying.",
    "grav_control": "Balance, jumping and climbing.",
    "locomotion": "Speed.",
    "force": "Strength. A die under half its sides counts as half.",
    "surveillance": "Spotting things.",
    "surveillance.soft": "Spotting things through software.",
    "surveillance.hard": "Spotting things with the senses.",
    "mobilization": "Reflexes.",
    "interpretation": "Listening, and hearing what is meant.",
    "communication": "Saying what she means.",
    "technology": "Repair, programming and engineering.",
    "counter_detection": "Stealth.",
    "counter_detection.soft": "Hiding from software.",
    "counter_detection.hard": "Hiding from the senses.",
    "data_mining": "Finding things out.",
    "data_mining.immediate": "Finding things out on the spot.",
    "data_mining.prolonged": "Long research.",
    "martial_conflict": "Fighting, guarding and sizing up a fight.",
    "continence": "Keeping control of the suit.",
}
ISSUES = (
    "entitlement",
    "servility",
    "inaction",
    "something_to_prove",
    "naivete",
    "cynicism",
    "excessiveness",
    "severity",
)


def parent(skill: str) -> str:
    return skill.partition(".")[0]


def title(skill: str) -> str:
    whole, _, half = skill.replace("_", " ").partition(".")
    return f"{whole} ({half})" if half else whole


def level_slots(skill: str) -> frozenset[str]:
    return frozenset({f"skill:{skill}", f"skill:{parent(skill)}"})


def level(sheet: Sheet, skill: str) -> int:
    """An unrated half uses its parent's level."""
    own: int = sheet[f"skill:{skill}"]
    return sheet[f"skill:{parent(skill)}"] if own == UNRATED else own
