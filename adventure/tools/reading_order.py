"""The order in which to read a branching story from end to end."""

from collections.abc import Iterator
from statistics import median

from adventure.story.model import Scenario, Scene


def reading_order(scenario: Scenario) -> dict[str, list[Scene]]:
    """The chapters with their scenes, each after those that lead to it wherever no loop prevents that."""
    order = reverse_postorder(scenario)
    chapters: dict[str, list[int]] = {}
    for place, scene in enumerate(order):
        chapters.setdefault(scene.chapter, []).append(place)
    by_middle = sorted(chapters.items(), key=lambda item: (item[1][0] > 0, median(item[1])))
    return {chapter: [order[place] for place in places] for chapter, places in by_middle}


def reverse_postorder(scenario: Scenario) -> list[Scene]:
    """Of the scenes, by depth-first search from the start. Those that no route leads to come last."""
    written = {name: place for place, name in enumerate(scenario.scenes)}

    def onward(name: str) -> Iterator[str]:
        legs = (link.leg for link in scenario.links(scenario.scenes[name]))
        return iter(sorted(set(scenario.destinations(legs)), key=written.__getitem__, reverse=True))

    order: list[Scene] = []
    seen: set[str] = set()
    for root in (scenario.start, *scenario.scenes):
        stack = [] if root in seen else [(root, onward(root))]
        seen.add(root)
        finished = []
        while stack:
            name, ways = stack[-1]
            following = next((each for each in ways if each not in seen), None)
            if following is None:
                finished.append(scenario.scenes[name])
                stack.pop()
            else:
                seen.add(following)
                stack.append((following, onward(following)))
        order += reversed(finished)
    return order
