"""The keys and slots in which a game remembers its variables, visits, choices and falls."""

from adventure.core.expressions import roll_key
from adventure.core.sheet import FLAG, SPENT, Slot, SlotKind

FALLEN = "@fallen"  # lost, and the `lost` route has been taken for this fall
EVER_LOST = "@ever_lost"


def visits_key(scene: str) -> str:
    return f"visits:{scene}"


def once_key(scene: str, choice: str) -> str:
    return f"once:{scene}/{choice}"


def once_per_key(scene: str, choice: str) -> str:
    return f"once_per:{scene}/{choice}"


def variable_key(name: str, member: str = "") -> str:
    return f"var:{name}/{member}" if member else f"var:{name}"


FALL_SLOTS = tuple(Slot(key, 0, FLAG, 0, 1, kind=SlotKind.FALL) for key in (FALLEN, EVER_LOST))


def roll_slot(place: int) -> Slot:
    return Slot(roll_key(place), 0, kind=SlotKind.ROLL)


def visits_slot(scene: str) -> Slot:
    return Slot(visits_key(scene), 0, low=0, kind=SlotKind.VISITS, owner=scene)


def once_slot(scene: str, choice: str) -> Slot:
    return Slot(once_key(scene, choice), 0, FLAG, 0, 1, kind=SlotKind.ONCE, owner=scene, member=choice)


def once_per_slot(scene: str, choice: str) -> Slot:
    return Slot(once_per_key(scene, choice), (), SPENT, kind=SlotKind.ONCE_PER, owner=scene, member=choice)
