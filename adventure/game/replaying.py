"""What a player's earlier games offer this one: marks on the choices that they took, and a way to follow them."""

from adventure.engine.forecast import Forecaster
from adventure.engine.nodes import Entry, Menu
from adventure.game.log import Heading
from adventure.game.points import Item
from adventure.game.seen import choices_in, fingerprints_of
from adventure.game.session import Session
from adventure.story.beats import Choice
from adventure.story.text import Paragraph


def offered(session: Session) -> dict[Choice, Item]:
    """The story's own choices that can be taken now."""
    items = session.game.point.items
    return {item.move.source.choice: item for item in items if item.move and isinstance(item.move.source, Entry)}


def taken_before(session: Session) -> list[Item]:
    """The choices now on offer that were taken in another game, or in this one and then taken back."""
    menu = session.game.point.state.node
    if not isinstance(menu, Menu):
        return []
    found = []
    for choice, item in offered(session).items():
        games = session.seen.games_that_took(menu.scene, choice)
        if games - {session.name} or (
            games and fingerprints_of(menu.scene, choice).isdisjoint(choices_in(session.records))
        ):
            found.append(item)
    return found


def usual_choice(session: Session) -> Item | None:
    """The choice that the latest game to come this way took next."""
    menu, items = session.game.point.state.node, offered(session)
    if not isinstance(menu, Menu):
        return None
    choice = session.seen.next_taken(menu.scene, list(items), choices_in(session.records))
    return items[choice] if choice else None


def is_dangerous(session: Session, forecaster: Forecaster, item: Item) -> bool:
    return bool(item.move and forecaster.forecast(session.game.point.state, item.move).may_lose)


def holds_anything_new(session: Session) -> bool:
    """Whether the latest turn has unread text, a choice that has never been offered, or the start of a chapter."""
    point = session.game.point
    if any(isinstance(line, Heading) and line.opens_chapter for line in point.lines):
        return True
    paragraphs = [line for line in point.lines if isinstance(line, Paragraph)]
    return not all(map(session.seen.has_read, [*paragraphs, *(item.label for item in offered(session).values())]))
