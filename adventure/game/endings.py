"""The page of a story's endings, and how much of the story the player has seen."""

from adventure.game.log import Ending, Line, TurningPoint
from adventure.game.saves import OpenedSave
from adventure.game.session import Session
from adventure.game.views import Banner, Command, GaugeTable, ListView, MenuRow, MenuView, PageView, as_paragraph
from adventure.rules.display import Gauge
from adventure.story.model import Scene

BACK = Command("endings")
NOT_FOUND = "not found"


def titles_found(session: Session) -> dict[str, str]:
    """The title of each ending that has been found, by its scene. The one in hand counts even if it is not saved."""
    titles = {scene: ending.title for scene, ending in session.folder.endings().items()}
    if not session.debugged:
        titles |= {line.scene: line.title for line in session.game.point.lines if isinstance(line, Ending)}
    endings = session.scenario.endings.values()
    return {scene.id: titles[name] for scene in endings for name in (*scene.was, scene.id) if name in titles}


def count_found(session: Session) -> str:
    return f"{len(titles_found(session))} of {len(session.scenario.endings)}"


def share_seen(session: Session) -> str:
    """How many of the scenes have been entered and of the choices taken, in all games."""
    seen, scenes = session.seen, session.scenario.scenes.values()
    entered = sum(map(seen.has_entered, scenes))
    taken = [bool(seen.games_that_took(scene, choice)) for scene in scenes for choice in session.program.choices(scene)]
    return f"{entered} of {len(scenes)} scenes, {sum(taken)} of {len(taken)} choices"


def slots(session: Session) -> ListView | PageView:
    """A slot for each ending: its title if it has been found, and otherwise the writer's hint."""
    scenario, titles = session.scenario, titles_found(session)
    above = Banner(
        f"{scenario.title}: {count_found(session)} endings found", f"Seen in all games: {share_seen(session)}."
    )
    if not titles:
        hints = [Gauge(NOT_FOUND, scene.hint) for scene in scenario.endings.values()]
        return PageView([above, GaugeTable("", hints)])
    rows = []
    for scene in scenario.endings.values():
        if scene.id in titles:
            rank = "" if scene.ending == "unranked" else scene.ending or ""
            rows.append(MenuRow(as_paragraph(titles[scene.id]), Command("ending", scene.id), tag=rank))
        else:
            rows.append(MenuRow(as_paragraph(scene.hint or "?"), tag=NOT_FOUND))
    start = next(place for place, row in enumerate(rows) if row.command)
    return ListView([above], MenuView(rows, start=start))


def game_that_reached(session: Session, ending: Scene) -> OpenedSave | None:
    """The latest game that is still kept, and that finished at an ending."""
    for game in session.folder.games():
        if game.save.finished and game.save.records[-1].scene in (ending.id, *ending.was):
            return game
    return None


def uses(session: Session, ending: Scene) -> ListView | PageView:
    """What can be done with an ending that has been found."""
    above = Banner(titles_found(session).get(ending.id, ""))
    game = game_that_reached(session, ending)
    if not game:
        return PageView([above._replace(subtitle="The game that reached this ending is no longer kept.")], BACK)
    rows = [MenuRow(as_paragraph("Read it again"), Command("reread", game.path.name))]
    if len(game.save.records) > 1:
        label, about = "Go back from it to an earlier decision", "That starts a new game, and keeps the others."
        rows.append(MenuRow(as_paragraph(label), Command("decisions", game.path.name), about=about))
    return ListView([above], MenuView(rows), cancel=BACK)


def last_turn(game: OpenedSave) -> PageView:
    """A finished game's ending, in the words that the player was shown."""
    lines: list[Line] = [line for line in game.save.records[-1].lines if not isinstance(line, TurningPoint)]
    return PageView(lines, BACK)
