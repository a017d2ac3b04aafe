"""One story as a player has it: each command changes the game or asks about it, and is answered with a view."""

import time
from collections.abc import Callable

from adventure.core.limits import ANSWER_LIMIT
from adventure.core.problems import ScenarioError, quoted, suggestion
from adventure.core.wording import harmless, some
from adventure.engine.forecast import Forecaster
from adventure.engine.nodes import End, Fail, Question
from adventure.engine.trace import BadAnswer
from adventure.game import commands, debug, endings, files, journal, pages, replaying, saves
from adventure.game.menu_view import MenuWriter
from adventure.game.narrator import Narrator
from adventure.game.records import Unreadable
from adventure.game.saves import OpenedSave
from adventure.game.session import Session
from adventure.game.views import (
    Closed,
    Command,
    EntryView,
    GaugeTable,
    Listing,
    MenuRow,
    MenuView,
    Notice,
    PageView,
    Prompt,
    QuestionView,
    View,
    as_paragraph,
)
from adventure.rules.display import Gauge

NAME_LIMIT = 100
MENU_KEYS = {"m": "menu", "escape": "menu", ":": "type", "/": "type"}


class Player:
    """Plays a session by commands. Each command is the method `do_NAME`, which may give a prompt of its own.

    In `plain` mode there are no keys, and an ending closes the game unless the story's files are being watched.
    """

    def __init__(
        self,
        session: Session,
        *,
        plain: bool = False,
        debugging: bool = False,
        watching: bool = False,
        from_title: bool = False,
    ) -> None:
        self.session = session
        self.plain = plain
        self.debugging = debugging
        self.watching = watching
        self.from_title = from_title
        self.narrator = Narrator(session, plain)
        self.forecaster = Forecaster(session.program)
        self.allowed = {command.name: command for command in commands.available(debugging)}
        self.keys = {command.key: name for name, command in self.allowed.items()} | MENU_KEYS
        self.menu: MenuView | None = None  # as last shown
        self.begun = False
        self.warned = False

    def open(self, may_have_moved: bool = False) -> View:
        """The first view. A story that may have moved offers the game that was saved at its old place."""
        offer = files.game_from_before_a_move(self.session) if may_have_moved else None
        return self.view(offer) if offer else self.send(Command("begin"))

    def send(self, command: Command) -> View:
        if self.begun and not command.early and command.name != "reload":
            self.session.note_read()
        handler: Callable[[str], Prompt | None] | None = getattr(self, f"do_{command.name}", None)
        if command.name in commands.BY_NAME and command.name not in self.allowed:
            self.say(f"{quoted(command.name)} works only in a game started with --debug.")
        elif command.name == "choose":
            return self.view(self.choose(command.argument, command.way))
        elif handler:
            return self.view(self.attempt(handler, command.argument))
        return self.view(None)

    def attempt(self, handler: Callable[[str], Prompt | None], argument: str) -> Prompt | None:
        try:
            return handler(argument)
        except (debug.Refused, Unreadable) as refusal:
            self.say(str(refusal), warning=True)
        except ScenarioError as error:
            self.narrator.show([Listing(str(error))])
            self.say("That save's rules no longer fit the story.", warning=True)
        return None

    def view(self, prompt: Prompt | None) -> View:
        if prompt is None:
            prompt = self.story_prompt() if self.begun else self.closed(to_title=self.from_title)
        return self.narrator.view(prompt, self.keys)

    def say(self, words: str, warning: bool = False) -> None:
        self.narrator.say(words, warning)

    def save(self) -> None:
        self.session.save()
        self.narrator.pass_on_notices()

    # What the story is asking.

    def story_prompt(self) -> MenuView | QuestionView:
        point = self.session.game.point
        if isinstance(node := point.state.node, Question):
            return QuestionView(
                point.prompt, default=str(point.state.sheet[node.ask.key]), takes_words=node.ask.numbers is None
            )
        menu = self.afterwards() if point.over else self.choices()
        self.menu = menu._replace(status=[*self.own_gauges(), *menu.status], hints=self.hints())
        return self.menu

    def choices(self) -> MenuView:
        session, point = self.session, self.session.game.point
        menu = MenuWriter(self.forecasts(), point, self.narrator.glosses).menu()
        taken = [item.move.id for item in replaying.taken_before(session) if item.move]
        rows = [row._replace(taken_before=bool(row.command and row.command.argument in taken)) for row in menu.rows]
        return menu._replace(rows=rows, journal=list(journal.notes(session.scenario, point.state.sheet).values()))

    def forecasts(self) -> Forecaster:
        if self.forecaster.program is not self.session.program:  # the story has been loaded again
            self.forecaster = Forecaster(self.session.program)
        return self.forecaster

    def afterwards(self) -> MenuView:
        """What can be done at an ending, or at a fault in the story."""
        points = self.session.game.points
        leave = {"title": "Back to the title menu"} if self.from_title else {"quit": "Quit"}
        back = {"history": "Go back to an earlier decision"} if len(points) > 1 else {}
        if isinstance(points[-1].state.node, End):
            # The first does no harm, since a player who has been pressing 1 may press it once more.
            offers = {"recap": "Look back over this game", **back, "new": "Play again"}
            offers |= {"transcript": "Write the story as Markdown", **leave, "endings": "See which endings are left"}
        else:
            undo = {"undo": "Undo the last decision"} if back else {}
            offers = {**undo, **back, "walkthrough": "Write a bug report for the story's writer", **leave}
        return MenuView([MenuRow(as_paragraph(label), Command(name)) for name, label in offers.items()])

    def own_gauges(self) -> list[Gauge]:
        """What the program itself puts in the status line."""
        session = self.session
        gauges = [Gauge("Autosave", "FAILING")] if session.unsaved else []
        if self.debugging:
            scenes = (point.scene for point in reversed(session.game.points))  # a fault may come before any new scene
            gauges.append(Gauge("scene", next(filter(None, scenes), session.scenario.start)))
        if session.forced_roll.degree:
            gauges.append(Gauge("forcing", session.forced_roll.degree))
        return gauges

    def hints(self) -> list[tuple[str, str]]:
        """The keys that are of use here, the most useful last."""
        session = self.session
        hints = [("c", "sheet")] if session.scenario.rules.book.checks else []
        hints += [("m", "menu"), ("u", "undo")]
        if session.scenario.journal:
            hints.append(("n", "journal"))
        if session.game.undone:
            hints.append(("U", "redo"))
        elif replaying.usual_choice(session):
            hints.append(("f", "run on"))
        return [*hints, ("?", "help")]

    # Playing.

    def do_begin(self, argument: str) -> None:
        """Opens the game in hand, whether it is new or resumed."""
        session, narrator = self.session, self.narrator
        self.begun = True
        narrator.show([pages.banner(session)])
        if made := len(session.game.points) - 1:
            self.say(f"Resuming after {some(made, 'decision')}.")
        if self.plain:
            self.say("Type a choice's number, or a word such as undo, sheet, help or quit.")
        self.save()
        if made:
            narrator.show(() if session.game.point.over else pages.so_far(session))
            narrator.look()
        else:
            narrator.tell_turn()
            if replaying.usual_choice(session):
                key = "`skip`" if self.plain else "The f key"
                self.say(f"Choices that you have taken before are marked. {key} takes them again, up to anything new.")

    def choose(self, move: str, way: str) -> Prompt | None:
        game = self.session.game
        item = next((item for item in game.point.items if item.move and item.move.id == move), None)
        if not (item and self.begun):
            self.say("That choice is no longer on offer.")
            return None
        rows = self.menu.rows if self.menu else ()
        matters = any(row.stakes or row.danger for row in rows if row.command and row.command.argument == move)
        game.choose(item, way)
        return self.tell(roll_matters=matters)

    def do_answer(self, argument: str) -> Prompt | None:
        point = self.session.game.point
        if not isinstance(point.state.node, Question):
            return None
        words = harmless(" ".join(argument.split()))
        if len(words) > ANSWER_LIMIT:
            self.say(f"That is too long. An answer holds {ANSWER_LIMIT:,} characters.")
            return None
        words = words or str(point.state.sheet[point.state.node.ask.key])
        if not words:
            self.say("Type an answer.")
            return None
        try:
            self.session.game.answer(words)
        except BadAnswer as bad:
            self.say(str(bad))
            return None
        return self.tell()

    def tell(self, roll_matters: bool = False) -> Closed | None:
        """Saves and tells the turn that has just been played."""
        self.save()
        self.narrator.tell_turn(roll_matters)
        return self.closed_at_ending()

    def closed_at_ending(self) -> Closed | None:
        is_finished = isinstance(self.session.game.point.state.node, End)
        return self.closed() if is_finished and self.plain and not self.watching else None

    def do_skip(self, argument: str) -> Prompt | None:
        session, item = self.session, replaying.usual_choice(self.session)
        if not item:
            self.say("No earlier game has gone on from here, so this is yours to choose.")
            return None
        if replaying.is_dangerous(session, self.forecasts(), item):
            self.say("What you chose here before is a danger to you now, so this is yours to choose.")
            return None
        while item and not replaying.is_dangerous(session, self.forecasts(), item):
            session.game.choose(item)
            item = None if replaying.holds_anything_new(session) else replaying.usual_choice(session)
            if session.game.point.over:
                self.save()  # the ending's figures count this game
            self.narrator.tell_turn()
        self.save()
        return self.closed_at_ending()

    def do_type(self, line: str) -> Prompt | None:
        """A command as the player typed it. Only those in the table can be typed."""
        if not line:
            return EntryView("Type a command.", "type")
        name, argument = commands.typed(line)[:2]
        if name in self.allowed or name == "menu":
            handler: Callable[[str], Prompt | None] = getattr(self, f"do_{name}")
            return handler(argument)
        if name in commands.BY_NAME:
            self.say(f"{quoted(name)} works only in a game started with --debug.")
        else:
            cure = suggestion(name, self.allowed, "type a choice's number, or help.")
            self.say(f"There is no command {quoted(name)}; {cure}")
        return None

    # Going back.

    def do_undo(self, argument: str) -> None:
        made = len(self.session.game.points) - 1
        if argument and not (argument.isdecimal() and len(argument) < 10 and int(argument)):
            self.say("Write undo, or undo 3 to take back three decisions.")
        elif made:
            self.go_back(max(0, made - int(argument or 1)))
        else:
            self.say("There is nothing to undo.")

    def do_redo(self, argument: str) -> Prompt | None:
        if not self.session.redo():
            self.say("There is nothing to redo.")
            return None
        self.save()
        self.narrator.retell_turn()
        return self.closed_at_ending()

    def do_history(self, argument: str) -> Prompt | None:
        decisions = pages.decision_list(self.session.scenario, self.session.records)
        if not decisions.menu.rows:
            self.say("There is nothing to undo.")
            return None
        return decisions

    def do_rewind(self, argument: str) -> None:
        """Goes back to the point with this number, in the game in hand or in the old one whose file follows it."""
        number, _, file = argument.partition(" ")
        if file and not self.resume(self.old_game(file)):
            return
        if file:
            self.begun = True
            self.narrator.show([pages.banner(self.session)], familiar=True)
        if number.isdecimal() and int(number[:9]) < len(self.session.game.points) - 1:
            self.go_back(int(number[:9]))
        elif file:
            self.save()
            self.narrator.look()

    def go_back(self, wanted: int) -> None:
        points = self.session.game.points
        place = next((at for at in range(wanted, -1, -1) if not points[at].standing.gone), None)
        if place is None:
            self.say("That decision is no longer in the story, and nor is any before it. `new` starts again.", True)
            return
        if place < wanted:
            self.say("That decision is no longer in the story, so this goes back to one that is.", warning=True)
        self.narrator.show([Notice(f"Taken back: {pages.decision_of(points[place + 1].lines)}")], familiar=True)
        self.session.undo(place)
        self.save()
        self.narrator.look(familiar=True)

    # Looking things up.

    def do_look(self, argument: str) -> None:
        self.narrator.look()

    def do_menu(self, argument: str) -> Prompt:
        return pages.command_list(self.session.scenario, self.plain, self.debugging)

    def do_sheet(self, argument: str) -> Prompt:
        return PageView(list(pages.sheet(self.session.scenario, self.session.game.point.state.sheet)))

    def do_journal(self, argument: str) -> Prompt | None:
        scenario = self.session.scenario
        if not scenario.journal:
            self.say("This story keeps no journal.")
            return None
        return PageView(list(journal.page(journal.notes(scenario, self.session.game.point.state.sheet).values())))

    def do_recap(self, argument: str) -> Prompt:
        return PageView(list(pages.recap(self.session)))

    def do_help(self, argument: str) -> Prompt:
        return PageView(list(pages.help_page(self.session.scenario, self.plain, self.debugging)))

    def do_endings(self, argument: str) -> Prompt:
        return endings.slots(self.session)

    def do_ending(self, scene: str) -> Prompt | None:
        ending = self.session.scenario.endings.get(scene)
        return endings.uses(self.session, ending) if ending else None

    def do_reread(self, file: str) -> Prompt:
        return endings.last_turn(self.old_game(file))

    def do_decisions(self, file: str) -> Prompt:
        decisions = pages.decision_list(self.session.scenario, self.old_game(file).save.records, file)
        return decisions._replace(cancel=endings.BACK)

    def old_game(self, file: str) -> OpenedSave:
        return saves.opened(self.session.folder.path / file, self.session.folder.storage)

    # Saves, files and settings.

    def do_save(self, name: str) -> Prompt | None:
        if not name:
            return EntryView("A name for this save:", "save", default=f"Decision {len(self.session.game.points)}")
        self.session.save_as(harmless(" ".join(name.split()))[:NAME_LIMIT])
        self.save()
        return None

    def do_load(self, name: str) -> Prompt | None:
        if name:
            return self.do_open(name)
        listed = files.save_list(self.session)
        if not listed:
            self.say("There is no other save of this story.")
        return listed

    def do_open(self, name: str) -> Prompt | None:
        opened = files.save_called(self.session, name)
        if not opened:
            self.say(f"No save that can be opened is called {quoted(name)}. `load` alone lists them all.")
        elif self.resume(opened):
            self.do_begin("")
        return None

    def resume(self, opened: OpenedSave) -> bool:
        if not self.may_leave():
            return False
        self.session.resume(opened)
        return True

    def do_transcript(self, name: str) -> Prompt | None:
        return self.export(files.transcript_export(self.session), name)

    def do_walkthrough(self, name: str) -> Prompt | None:
        if self.session.debugged:
            self.say("A walkthrough cannot replay a `jump` or a `set`. Undo them first.", warning=True)
            return None
        return self.export(files.walkthrough_export(self.session, for_writer=self.debugging or self.watching), name)

    def export(self, export: files.Export, name: str) -> Prompt | None:
        if not name:
            return EntryView(f"Write the {export.noun} to which file?", export.noun, default=export.free_name())
        self.narrator.show([export.write(name)])
        return None

    def do_rerolls(self, argument: str) -> None:
        always = not self.session.settings.ask_always
        self.session.change_settings(self.session.settings._replace(ask_always=always))
        self.say(f"Re-rolls will be offered {'after every roll' if always else 'only after a roll that falls short'}.")
        self.save()

    def do_pauses(self, argument: str) -> None:
        pauses = not self.session.settings.pauses
        self.session.change_settings(self.session.settings._replace(pauses=pauses))
        self.say(f"The screen will {'pause' if pauses else 'not pause'} before a roll that matters or an ending.")
        self.save()

    # Leaving.

    def do_new(self, argument: str) -> None:
        if self.may_leave():
            self.session.begin()
            self.session.notices.append(Notice("A new game begins. `load` lists the one before."))
            self.do_begin("")

    def do_title(self, argument: str) -> Prompt | None:
        return self.closed(to_title=True) if self.may_leave() else None

    def do_quit(self, argument: str) -> Prompt | None:
        return self.closed() if self.may_leave() else None

    def do_leave(self, argument: str) -> Prompt:
        return self.closed()

    def may_leave(self) -> bool:
        """An unsaved game is left only at the second time of asking."""
        if not self.begun:
            return True
        self.save()
        if self.session.unsaved and not self.warned and not self.plain:
            self.warned = True
            self.say("This game is not saved. Do that again to leave it all the same.", warning=True)
            return False
        return True

    def closed(self, to_title: bool = False) -> Closed:
        session = self.session
        if self.begun and not session.game.point.over:
            self.save()
            self.say("This game has NOT been saved." if session.unsaved else "The game is saved.", session.unsaved)
        has_failed = session.unsaved or isinstance(session.game.point.state.node, Fail)
        return Closed(status=int(has_failed), to_title=to_title)

    # For writers.

    def do_reload(self, argument: str) -> None:
        try:
            self.session.reload()
        except ScenarioError as error:
            self.narrator.show([Listing(str(error))])
            self.say("The edit has errors, so play goes on with the story as it was.", warning=True)
            return
        self.say(f"Reloaded at {time.strftime('%H:%M:%S')}.")
        self.save()
        self.narrator.look_after_edit()

    def do_jump(self, scene: str) -> Prompt | None:
        if not scene:
            return EntryView("Jump to which scene?", "jump")
        self.session.game.debug("jump", scene)
        return self.tell()

    def do_set(self, line: str) -> Prompt | None:
        if not line:
            return EntryView("Set what? Write NAME VALUE.", "set")
        self.session.game.debug("set", *debug.name_and_value(harmless(line)))
        return self.tell()

    def do_force(self, degree: str) -> Prompt | None:
        if not degree:
            return EntryView("Force which degree?", "force")
        self.session.forced_roll.force(self.session.scenario, degree)
        self.say(f"The next roll that can be {self.session.forced_roll.degree} will be.")
        return None

    def do_why(self, argument: str) -> None:
        reasons = debug.hidden(self.session.scenario, self.session.game.point.state)
        notices = [Notice(f"{label}: {reason}") for label, reason in reasons]
        self.narrator.show(notices or [Notice("Nothing is hidden.")])

    def do_values(self, argument: str) -> Prompt:
        values = debug.values(self.session.scenario, self.session.game.point.state.sheet)
        return PageView([GaugeTable("Values", [Gauge(name, value or "''") for name, value in values.items()])])
