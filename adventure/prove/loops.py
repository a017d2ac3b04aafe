"""Plays that can never finish, and runs of scenes that the game would stop, as sets of states to ask about."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from graphlib import TopologicalSorter
from itertools import islice
from typing import NamedTuple

from adventure.core.limits import ANSWER_LIMIT, SIZE_LIMIT
from adventure.core.problems import Problem, listed, quoted
from adventure.core.reaching import reached
from adventure.engine import stepping
from adventure.engine.nodes import Assign, Attempt, Enter, Menu, Node, Question, Say, exits
from adventure.prove.backward import Backward
from adventure.prove.bit_vectors import States
from adventure.prove.flow import Edge, EdgeKind, Location
from adventure.prove.prover import Doubt, Prover, Unsettled
from adventure.prove.simulation import Play, Visit
from adventure.prove.unfolding import VIEWS
from adventure.story.model import Scene
from adventure.story.text import Text, Words, walk

COPIES_A_CHECK = 4  # of the sheet, between a move and the next
SETTLING_STEPS = 3000  # for a trapped play to sink to the scenes that it never leaves, and again to show them all


class Endless(NamedTuple):
    """An error, the states in which it has happened, and a play that comes to one."""

    problem: Problem
    states: Mapping[Location, States]
    witness: Visit
    is_stopped: bool = False  # by the game, as it does a run of scenes


def loops(prover: Prover) -> Iterator[list[Location]]:
    """The strong components that play may go round, with the locations that it may come to."""
    flow, bounds = prover.flow, prover.bounds
    for loop in flow.loops:
        locations = [location for location in loop if location in bounds.boxes]
        if any(edge in bounds.open and flow.is_looped(edge) for location in locations for edge in location.edges):
            yield locations


def traps(prover: Prover, loop: list[Location]) -> Iterator[Endless]:
    """Each way that a play can be caught in a loop. An ending or an error is always in reach if there is none."""
    reported: list[Location] = []
    while True:
        inexact = prover.steps.inexact
        caught = unable_to_leave(prover, loop, reported, surely=True)
        visit = prover.reach(caught)
        if visit and prover.steps.inexact > inexact:  # it may only have seemed to be caught
            caught = unable_to_leave(prover, loop, reported, surely=False)
            if not (visit := prover.reach(caught)):
                raise Unsettled(Doubt.INEXACT)
        if not visit:
            return
        play = Play(visit)
        later = [play.visit() for _ in islice(prover.simulator.wander(play), 2 * SETTLING_STEPS) if play.location.scene]
        later = later[len(later) // 2 :]
        never_left = {each.location for each in later}
        locations = [location for location in loop if location in never_left]
        scenes = list(dict.fromkeys(location.scene for location in locations if location.scene))
        states = {location: states for location, states in caught.items() if location.scene in scenes}
        yield Endless(going_round(scenes), states, visit if visit.location in states else later[0])
        reported += states


def unable_to_leave(
    prover: Prover, loop: list[Location], reported: list[Location], surely: bool
) -> dict[Location, States]:
    """The states at a loop's scenes from which play can come neither to a way out nor to a trap already reported."""
    flow, space = prover.flow, prover.space
    inside = set(loop)
    edges = (edge for location in loop for edge in location.edges if edge in prover.bounds.open)
    ways_out = [edge.target for edge in edges if not flow.is_looped(edge)]

    def follows(edge: Edge) -> bool:
        return edge.source in inside and not (edge.kind is EdgeKind.DEGREE and edge.label in VIEWS)

    goal = dict.fromkeys([*ways_out, *reported], space.true)
    search = Backward(prover.steps, goal, surely=surely, follows=follows)
    for location in search:
        prover.latest = search.at(location)
    return {location: ~search.at(location) for location in loop if location.scene}


def going_round(scenes: list[Scene]) -> Problem:
    names = listed((scene.id for scene in scenes), "and", 6)
    fate = f"stay in {names}" if len(scenes) == 1 else f"go round {names}"
    message = f"a play can {fate} for ever, with no ending in reach; give the loop a way out"
    beat = scenes[0].beat
    if len(scenes) == 1 and beat.choices and beat.goto and not beat.then:
        message += ". The scene's `goto` waits until no choice is left; to take it after any one, put it under `then`"
    return Problem("endless", message, scenes[0].where)


def long_runs(prover: Prover, nodes: Iterable[Node], sheet_size: int) -> Iterator[Endless]:
    """Each scene from which play goes on without a decision, whatever the dice, until the game stops it."""
    limit, steps, space = safe_run(nodes, sheet_size), prover.steps, prover.space

    def runs_on(edge: Edge) -> bool:
        return not edge.is_decision and edge in prover.bounds.open

    def onward(location: Location) -> Iterator[Location]:
        return (edge.target for edge in location.edges if runs_on(edge))

    ahead = scenes_ahead(prover)
    suspects = [place for place in prover.bounds.boxes if place.enters and ahead.get(place, limit + 1) > limit]
    region = reached(suspects, onward)
    pauses = {}
    for location in filter(region.__contains__, prover.flow.locations):
        pauses[location] = space.false if location.edges else space.true
        for edge in location.edges:
            if edge.is_decision and edge in prover.bounds.open:
                pauses[location] |= steps.transfer(edge).guard

    def follows(edge: Edge) -> bool:
        return edge.source in region and runs_on(edge)

    soon = Backward(steps, pauses, surely=True, follows=follows, costs=lambda edge: edge.target.enters)
    in_time = {}
    for location in soon:
        if soon.cost >= limit:
            break
        prover.latest = in_time[location] = soon.at(location)
    else:
        return  # any other state never comes to a decision, and is in a trap
    ever = Backward(steps, pauses, follows=follows).finish()
    late = {location: ever.at(location) & ~in_time.get(location, space.false) for location in suspects}
    while visit := prover.reach(late):
        visit = prover.shortest(late) or visit
        assert visit.location.scene
        yield Endless(overlong(visit.location.scene), {visit.location: late[visit.location]}, visit, is_stopped=True)
        run = reached([visit.location], onward)
        late = {location: states for location, states in late.items() if location not in run}


def safe_run(nodes: Iterable[Node], sheet_size: int) -> int:
    """How many scenes can surely go by with no decision. The game stops heavy ones sooner than light ones."""
    shares: dict[Node, float] = {}  # of the game's limits, from a node to the next scene or decision

    def own_share(node: Node) -> float:
        if isinstance(node, Say):
            return most_letters(node.text) / SIZE_LIMIT
        copies = {Assign: 1, Attempt: COPIES_A_CHECK}.get(type(node), 0)
        return copies * (sheet_size + stepping.COPIES_A_CHANGE) / stepping.COPY_LIMIT

    def onward(node: Node) -> list[Node]:
        after = [node.otherwise] if isinstance(node, Menu) else [] if isinstance(node, Question) else exits(node)
        return [each for each in after if not isinstance(each, Enter)]

    graph = {node: onward(node) for node in nodes}
    for node in TopologicalSorter(graph).static_order():
        shares[node] = own_share(node) + max((shares[each] for each in graph.get(node, ())), default=0)
    heaviest = max(shares.values(), default=0)
    return max(1, min(stepping.SCENE_RUN_LIMIT, int(1 / heaviest) - 1)) if heaviest else stepping.SCENE_RUN_LIMIT


def most_letters(text: Text) -> int:
    """A bound on a text's length as it is shown."""
    prose = (passage for passage in walk(text) if isinstance(passage, Words))
    return sum(len(words.source) + ANSWER_LIMIT * len(words.inserts) for words in prose)


def scenes_ahead(prover: Prover) -> dict[Location, int]:
    """The most scenes that can follow each location with no decision, by Kahn's topological sort.

    A location that leads to a loop with no decision in it is left out.
    """
    edges = {edge for edge in prover.bounds.open if not edge.is_decision}
    ways_on = Counter(edge.source for edge in edges)
    ahead: Counter[Location] = Counter()
    ready = [location for location in prover.bounds.boxes if not ways_on[location]]
    for location in ready:
        ahead[location] += location.enters
        for edge in edges.intersection(prover.steps.incoming[location]):
            ahead[edge.source] = max(ahead[edge.source], ahead[location])
            ways_on[edge.source] -= 1
            if not ways_on[edge.source]:
                ready.append(edge.source)
    return {location: ahead[location] for location in ready}


def overlong(scene: Scene) -> Problem:
    message = (
        f"from {quoted(scene.id)}, so many scenes go by with no decision that the game stops; add a choice on the way"
    )
    return Problem("endless", message, scene.where)
