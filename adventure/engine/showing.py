"""What each node shows, as formulas of the sheet with which play arrives there."""

from adventure.engine.nodes import End, Menu, Node, Question, Say
from adventure.story.conditions import both, one_or_more, unless
from adventure.story.showing import Showing
from adventure.story.text import Marked, Words


def shown_at(node: Node) -> Showing:
    """A check's reason is not among these. It is `Showing().add(reason)`, on the sheet of the offer that shows it."""
    showing = Showing()
    match node:
        case Say():
            showing.add(node.text)
        case End():
            showing.add(node.scene.title or (Words(node.scene.id, (), node.scene.where),))
        case Question():
            showing.add(node.ask.prompt)
        case Menu():
            add_menu(node, showing)
    return showing


def add_menu(menu: Menu, showing: Showing) -> None:
    # With nothing available the menu is passed by, and its locks are never seen.
    is_shown = one_or_more(entry.available for entry in menu.entries)
    for entry in menu.entries:
        listed = entry.available
        if facts := entry.choice.beat.assume:
            showing.add((Marked((), facts),), listed)
        if entry.choice.locked:
            locked = both(is_shown, both(entry.fresh, unless(entry.available)))
            if entry.choice.price:
                locked = both(locked, unless(entry.choice.price.explains_itself))
            showing.add(entry.choice.locked, locked)
            listed = one_or_more([listed, showing.last_has_words()])  # an empty reason hides the choice
        if price := entry.choice.price:
            listed = one_or_more([listed, both(is_shown, both(entry.fresh, price.listed))])
        showing.add(entry.choice.label, listed)
