"""Where each node can show a name from the journal, as formulas of the sheet with which play arrives there."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from adventure.core import operators
from adventure.core.formula import ALWAYS, NEVER, Formula, constant
from adventure.engine.nodes import Assign, Branch, Draw, Enter, Menu, Node, Say
from adventure.story.conditions import both, one_or_more, substituted, unless
from adventure.story.interpreter import opening_tie
from adventure.story.mentions import Mention, NameFinder
from adventure.story.showing import Showing, TextPiece
from adventure.story.text import Text

STEPS_AHEAD = 300  # nodes looked at for the rest of a name that one text leaves unfinished


def mentions_at(node: Node, showing: Showing, finder: NameFinder) -> list[Mention]:
    """The names that begin in what a node shows, even if a text that is joined to it ends the name."""
    if not finder.names:
        return []
    if not isinstance(node, Say) or node.heading:
        return mentions_in(showing, finder, one_line=True)
    if showing not in finder.searched:  # calls repeat a text
        search = finder.search(showing.texts, one_line=False)
        finder.searched[showing] = list(search.mentions()), search.unfinished
    found, unfinished = finder.searched[showing]
    mentions = list(found)
    if unfinished:
        for texts in joined_texts(Lookahead(node.then, ALWAYS, {}, tuple(showing.texts))):
            mentions += finder.search(texts, one_line=False).mentions(spanning=True)
    return mentions


def mentions_in(showing: Showing, finder: NameFinder, one_line: bool) -> list[Mention]:
    """The names in texts that each stand alone, such as labels, a check's reason or the journal's entries."""
    return [mention for text in showing.texts for mention in finder.search([text], one_line).mentions()]


class Lookahead(NamedTuple):
    """A way on from a text: when play comes to `node`, the slots changed by then, and the texts shown."""

    node: Node
    when: Formula
    values: dict[str, Formula]
    texts: tuple[tuple[Text, list[TextPiece]], ...]


def joined_texts(start: Lookahead) -> Iterator[tuple[tuple[Text, list[TextPiece]], ...]]:
    """Each run of texts that play can show with no decision or check between, and whose last opens with a `join`."""
    ways = deque([start])
    for _ in range(STEPS_AHEAD):
        if not ways:
            return
        at = ways.popleft()
        if isinstance(at.node, Say) and not at.node.aside:
            showing = Showing(at.values).add(at.node.text, at.when)
            text, pieces = showing.texts[0]
            if not at.node.heading and any(opening_tie(text, piece.path) for piece in pieces):
                at = at._replace(texts=(*at.texts, (text, pieces)))
                yield at.texts
            elif any(piece.when is at.when for piece in pieces):
                continue
            else:
                at = at._replace(when=both(at.when, unless(showing.last_has_words())))
        ways += (way for way in ways_on(at) if way.when is not NEVER)


def ways_on(at: Lookahead) -> Iterator[Lookahead]:
    def way(node: Node, test: Formula = ALWAYS) -> Lookahead:
        return at._replace(node=node, when=both(at.when, substituted(test, at.values)))

    match node := at.node:
        case Say() | Enter():
            yield way(node.then)
        case Assign():
            changed = {key: substituted(value, at.values) for key, value in node.effects}
            yield way(node.then)._replace(values=at.values | changed)
        case Branch():
            yield way(node.yes, node.test)
            yield way(node.no, unless(node.test))
        case Menu():
            yield way(node.otherwise, unless(one_or_more(entry.available for entry in node.entries)))
        case Draw():
            eligible = [operators.binary(">", lot.weight, constant(0)) for lot in node.lots]
            yield from (way(lot.then, test) for lot, test in zip(node.lots, eligible, strict=True))
            yield way(node.otherwise, unless(one_or_more(eligible)))
