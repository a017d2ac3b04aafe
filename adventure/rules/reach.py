"""Rolling to reach a target, which Pilots and Battlebots grade alike."""

from adventure.rules.ruleset import Fallbacks

DEGREES: Fallbacks = {
    "triumph": "success",
    "success": None,
    "narrow": "success",
    "close": "failure",
    "failure": None,
    "fumble": "failure",
}
GLOSSES = {"narrow": "a bare success", "close": "fails by one"}
GUIDE = (
    "Reaching the number succeeds: narrow is exactly, and triumph is twice it or more. "
    "Missing it fails: close is one short, and fumble is a die that shows 1."
)


def degree_of(die: int, total: int, target: int) -> str:
    if total >= target:
        return "triumph" if total >= 2 * target else "narrow" if total == target else "success"
    return "fumble" if die == 1 else "close" if total == target - 1 else "failure"


def sum_shown(die: str, bonus: int, total: int) -> str:
    return f"{die} {'+' if bonus > 0 else '-'} {abs(bonus)} = {total}" if bonus else die
