"""The game's loop: show what happened, take a decision or a command, save."""

import time
from collections.abc import Sequence
from itertools import pairwise

from adventure.core.limits import TEXT_LIMIT
from adventure.core.problems import ScenarioError, quoted, suggestion
from adventure.core.wording import harmless
from adventure.engine.nodes import End, Question
from adventure.engine.trace import BadAnswer
from adventure.game import debug
from adventure.game.log import Chosen, Ending, Heading, Line
from adventure.game.records import Unreadable
from adventure.game.session import Notice, Session
from adventure.rules.display import Gauge
from adventure.story.text import Paragraph
from adventure.terminal import commands, files, menu_view, pages
from adventure.terminal.front import Ballot, Banner, Edited, Front, Leave, Listing, Picked, Row, Table, Typed, said


class Done(Exception):
    """Play stops. The player may want the title menu next."""

    def __init__(self, to_title: bool = False) -> None:
        self.to_title = to_title


class Player:
    """Each command is the method `do_NAME`."""

    def __init__(self, session: Session, front: Front, debugging: bool = False, from_title: bool = False) -> None:
        self.session = session
        self.front = front
        self.debugging = debugging
        self.from_title = from_title
        self.commands = {command.name: command for command in commands.available(debugging)}
        self.keys = {command.key: name for name, command in self.commands.items()}
        self.keys |= {"m": "menu", "escape": "menu", ":": "type", "/": "type"}
        self.warned = False

    def run(self) -> Done:
        try:
            self.open()
            while True:
                try:
                    self.turn()
                except Edited:
                    self.reload()
        except Leave:
            return self.close(Done())
        except Done as done:
            return self.close(done)

    def say(self, words: str, warning: bool = False) -> None:
        self.front.show(Notice(words, warning))

    def save(self) -> None:
        self.session.save()
        self.front.show(*self.session.notices)
        self.session.notices.clear()

    def open(self) -> None:
        session = self.session
        self.front.accent = session.scenario.rules.book.colour
        self.front.show(pages.banner(session))
        if made := len(session.game.points) - 1:
            self.say(f"Resuming after {made} decision{'s' * (made > 1)}.")
        if self.front.plain:
            self.say("Type a choice's number, or a word such as undo, sheet, help or quit.")
        self.save()
        self.do_look()

    def close(self, done: Done) -> Done:
        if not self.session.game.point.over:
            self.save()
            unsaved = self.session.unsaved
            self.say("This game has NOT been saved." if unsaved else "The game is saved.", unsaved)
        return done

    def turn(self) -> None:
        session, front, point = self.session, self.front, self.session.game.point
        if point.over:
            reply: Picked | Typed | str = self.afterwards()
        elif isinstance(node := point.state.node, Question):
            reply = front.answer(point.prompt, str(point.state.sheet[node.ask.key]))
        else:
            reply = front.decide(self.dressed(menu_view.ballot(session.program, point)))
        if isinstance(reply, Typed):
            self.obey(reply)
        elif isinstance(reply, Picked):
            session.game.choose(point.items[reply.row], reply.way)
            self.tell()
        elif 0 < len(words := harmless(" ".join(reply.split()))) <= TEXT_LIMIT:
            try:
                session.game.answer(words)
            except BadAnswer as bad:
                self.say(str(bad))
            else:
                self.tell()
        else:
            self.say(f"That is too long. An answer holds {TEXT_LIMIT:,} characters." if words else "Type an answer.")

    def dressed(self, ballot: Ballot) -> Ballot:
        session = self.session
        extra = [Gauge("Autosave", "FAILING")] if session.unsaved else []
        if self.debugging:
            scenes = (point.scene for point in reversed(session.game.points))  # a fault may come before any new scene
            extra += [Gauge("scene", next(filter(None, scenes), session.scenario.start))]
            extra += [Gauge("forcing", session.forced_roll.degree)] if session.forced_roll.degree else []
        return ballot._replace(keys=self.keys, status=[*extra, *ballot.status])

    def tell(self) -> None:
        """A turn that has just been played."""
        self.save()
        self.narrate(self.session.game.point.lines)
        self.end_if_plain()

    def narrate(self, lines: Sequence[Line]) -> None:
        if not (lines and isinstance(lines[-1], Ending) and isinstance(self.session.game.point.state.node, End)):
            self.front.show(*lines)
        elif self.front.plain:  # whoever reads a pipe looks for the ending in its last line
            self.front.show(*lines[:-1], *pages.brief_recap(self.session, plain=True), lines[-1])
        else:
            self.front.show(*lines, *pages.brief_recap(self.session, plain=False))

    def end_if_plain(self) -> None:
        if self.front.plain and not self.front.edited and isinstance(self.session.game.point.state.node, End):
            raise Done

    def afterwards(self) -> Typed:
        """What can be done at an ending, or at a fault in the story."""
        points = self.session.game.points
        leave = ("title", "Back to the title menu") if self.from_title else ("quit", "Quit")
        back = [("history", "Go back to an earlier decision")] if len(points) > 1 else []
        if isinstance(points[-1].state.node, End):
            # The first does no harm, since a player who has been pressing 1 may press it once more.
            recap = ("recap", self.commands["recap"].does)
            offers = [recap, *back, ("new", "Play again"), ("transcript", "Write the story as Markdown"), leave]
        else:
            undo = [("undo", "Undo the last decision")] if back else []
            offers = [*undo, *back, ("walkthrough", "Write a bug report for the story's writer"), leave]
        reply = self.front.decide(self.dressed(Ballot([Row(said(label)) for _, label in offers])))
        return Typed(offers[reply.row][0]) if isinstance(reply, Picked) else reply

    def obey(self, typed: Typed) -> None:
        name = typed.command
        if name == "type" and not self.front.plain:
            if line := self.front.enter("Type a command."):
                self.obey(commands.typed(line))
        elif name == "menu":
            rows = [
                Row(said(command.does), "" if self.front.plain else command.key) for command in self.commands.values()
            ]
            if (
                place := self.front.pick(Ballot(rows, keys=self.keys), Banner(self.session.scenario.title))
            ) is not None:
                self.obey(Typed(list(self.commands)[place]))
        elif name in self.commands:
            try:
                getattr(self, f"do_{name}")(typed.argument)
            except debug.Refused as refusal:
                self.say(str(refusal), True)
        elif name in commands.BY_NAME:
            self.say(f"{quoted(name)} works only in a game started with --debug.")
        else:
            cure = suggestion(name, self.commands, "type a choice's number, or help.")
            self.say(f"There is no command {quoted(name)}; {cure}")

    def reload(self) -> None:
        try:
            self.session.reload()
        except ScenarioError as error:
            self.front.show(Listing(str(error)))
            self.say("The edit has errors, so play goes on with the story as it was.", True)
            return
        self.front.accent = self.session.scenario.rules.book.colour
        self.say(f"Reloaded at {time.strftime('%H:%M:%S')}.")
        self.save()
        self.do_look()

    def do_look(self, argument: str = "") -> None:
        """From the latest turn that had any prose, since a turn may be no more than a roll."""
        points = self.session.game.points
        worded = (
            at for at in reversed(range(len(points))) if any(type(line) is Paragraph for line in points[at].lines)
        )
        first = max(next(worded, 0), len(points) - 5)
        lines = [line for point in points[first:] for line in point.lines]
        if not any(isinstance(line, Heading) for line in lines):
            earlier = (line for point in reversed(points[:first]) for line in reversed(point.lines))
            lines[:0] = [heading] if (heading := next((e for e in earlier if isinstance(e, Heading)), None)) else []
        elif isinstance(lines[0], Chosen):
            del lines[0]
        self.narrate(lines)

    def do_undo(self, argument: str) -> None:
        made = len(self.session.game.points) - 1
        if argument and not (argument.isdecimal() and len(argument) < 10 and int(argument)):
            self.say("Write undo, or undo 3 to take back three decisions.")
        elif made:
            self.go_back(max(0, made - int(argument or 1)))
        else:
            self.say("There is nothing to undo.")

    def do_history(self, argument: str) -> None:
        points, rows, heading = self.session.game.points, [], ""
        for before, point in pairwise(points):
            heading = next((line.words for line in reversed(before.lines) if isinstance(line, Heading)), heading)
            rows.append(Row(said(decision_of(point.lines)), heading))
        if not rows:
            self.say("There is nothing to undo.")
        elif (place := self.front.pick(Ballot(rows[::-1]), Banner("Take back which decision?"))) is not None:
            self.go_back(len(rows) - 1 - place)

    def go_back(self, wanted: int) -> None:
        points = self.session.game.points
        place = next((at for at in range(wanted, -1, -1) if not points[at].standing.gone), None)
        if place is None:
            self.say("That decision is no longer in the story, and nor is any before it. `new` starts again.", True)
            return
        if place < wanted:
            self.say("That decision is no longer in the story, so this goes back to one that is.", True)
        self.say(f"Taken back: {decision_of(points[place + 1].lines)}")
        self.session.undo(place)
        self.save()
        self.do_look()

    def do_sheet(self, argument: str) -> None:
        self.front.page(*pages.sheet(self.session.scenario, self.session.game.point.state.sheet))

    def do_recap(self, argument: str) -> None:
        self.front.page(*pages.recap(self.session))

    def do_help(self, argument: str) -> None:
        self.front.page(*pages.help_page(self.session.scenario, self.front.plain, self.debugging))

    def do_save(self, argument: str) -> None:
        if name := argument or self.front.enter("A name for this save:", f"Decision {len(self.session.game.points)}"):
            self.session.save_as(harmless(" ".join(name.split()))[:100])
            self.save()

    def do_load(self, argument: str) -> None:
        try:
            if (opened := files.save_to_load(self.session, self.front, argument)) and self.may_leave():
                self.session.resume(opened)
                self.open()
        except Unreadable as fault:
            self.say(str(fault), True)
        except ScenarioError as error:
            self.front.show(Listing(str(error)), Notice("That save's rules no longer fit the story.", True))

    def do_transcript(self, argument: str) -> None:
        files.write_transcript(self.session, self.front, argument)

    def do_walkthrough(self, argument: str) -> None:
        files.write_walkthrough(self.session, self.front, argument, self.debugging or bool(self.front.edited))

    def do_rerolls(self, argument: str) -> None:
        self.session.set_asking(always := not self.session.ask_always)
        self.say(f"Re-rolls will be offered {'after every roll' if always else 'only after a roll that falls short'}.")
        self.save()

    def do_new(self, argument: str) -> None:
        if self.may_leave():
            self.session.begin()
            self.say("A new game begins. `load` lists the one before.")
            self.open()

    def do_title(self, argument: str) -> None:
        if self.may_leave():
            raise Done(to_title=True)

    def do_quit(self, argument: str) -> None:
        if self.may_leave():
            raise Done

    def may_leave(self) -> bool:
        """An unsaved game is left only at the second time of asking."""
        self.save()
        if self.session.unsaved and not self.warned and not self.front.plain:
            self.warned = True
            self.say("This game is not saved. Do that again to leave it all the same.", True)
            return False
        return True

    def do_jump(self, argument: str) -> None:
        if scene := argument or self.front.enter("Jump to which scene?"):
            self.session.game.debug("jump", scene)
            self.tell()

    def do_set(self, argument: str) -> None:
        if words := harmless(argument or self.front.enter("Set what? Write NAME VALUE.")):
            name, value = [*words.replace("=", " ", "=" in "".join(words.split()[:2])).split(maxsplit=1), "", ""][:2]
            self.session.game.debug("set", name, value)
            self.tell()

    def do_force(self, argument: str) -> None:
        if degree := argument or self.front.enter("Force which degree?"):
            self.session.forced_roll.force(self.session.scenario, degree)
            self.say(f"The next roll that can be {self.session.forced_roll.degree} will be.")

    def do_why(self, argument: str) -> None:
        reasons = debug.hidden(self.session.scenario, self.session.game.point.state)
        self.front.show(
            *([Notice(f"{label}: {reason}") for label, reason in reasons] or [Notice("Nothing is hidden.")])
        )

    def do_values(self, argument: str) -> None:
        values = debug.values(self.session.scenario, self.session.game.point.state.sheet)
        self.front.page(Table("Values", [Gauge(name, value or "''") for name, value in values.items()]))


def decision_of(lines: Sequence[Line]) -> str:
    return next((line.words for line in lines if isinstance(line, Chosen)), "")
