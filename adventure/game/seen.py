"""What a player has met in all their games of one story: scenes, paragraphs and the choices that each game took.

The record has a line for each: a letter, a fingerprint and, for a choice, the game's name.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from hashlib import blake2b
from itertools import islice, pairwise

from adventure.game.records import PointRecord
from adventure.game.saves import SEEN, SaveFolder
from adventure.story.beats import Choice
from adventure.story.model import Scene
from adventure.story.text import Paragraph

SCENE, WORDS, CHOICE = "s", "w", "c"
GAMES_GATHERED = 30


def fingerprint(*parts: str) -> str:
    return blake2b("\0".join(parts).encode(errors="replace"), digest_size=6).hexdigest()


def choices_in(records: Sequence[PointRecord]) -> list[str]:
    """The fingerprint of each of the story's choices that was taken from one of some records to the next."""
    return [
        fingerprint(before.scene, record.steps[0])
        for before, record in pairwise(records)
        if before.at == "choices" and record.steps and not record.debug_command
    ]


def fingerprints_of(scene: Scene, choice: Choice) -> set[str]:
    """A choice's fingerprint under each name that it has had."""
    return {fingerprint(place, name) for place in (scene.id, *scene.was) for name in (choice.id, *choice.was)}


class Seen:
    """One story's record. `takings` has each game's choices in order, with the latest game last.

    Nothing depends on it, so a record that cannot be written is passed over in silence.
    """

    def __init__(self, folder: SaveFolder) -> None:
        self.folder = folder
        self.marks: set[str] = set()  # the lines for scenes and paragraphs
        self.takings: dict[str, list[str]] = {}
        self.takers: dict[str, set[str]] = defaultdict(set)  # the games that took each choice
        lines = folder.lines_of(SEEN)
        self.take_in(lines)
        if not lines:
            self.gather(folder)

    def take_in(self, lines: Iterable[str]) -> None:
        for line in lines:
            match line.split(" ", 2):
                case [kind, choice, game] if kind == CHOICE:
                    self.takings[game] = self.takings.pop(game, [])
                    self.takings[game].append(choice)
                    self.takers[choice].add(game)
                case _:
                    self.marks.add(line)

    def add(self, lines: Iterable[str]) -> None:
        new = [line for line in lines if line not in self.marks]
        self.take_in(new)
        with suppress(OSError):
            self.folder.add_lines(SEEN, new)

    def gather(self, folder: SaveFolder) -> None:
        """Takes in the saved games of a folder that has no record, such as one from before records were kept."""
        for game in reversed(list(islice(folder.games(), GAMES_GATHERED))):
            records = game.save.records
            self.note_turns(game.path.stem, records)
            self.note_read(line for record in records for line in record.lines)

    def note_turns(self, game: str, records: Sequence[PointRecord]) -> None:
        scenes = {f"{SCENE} {fingerprint(scene)}" for record in records for scene in record.visits}
        self.add([*sorted(scenes), *(f"{CHOICE} {choice} {game}" for choice in choices_in(records))])

    def note_read(self, lines: Iterable[object]) -> None:
        """Notes the paragraphs among some lines."""
        self.add(dict.fromkeys(f"{WORDS} {fingerprint(line.plain)}" for line in lines if isinstance(line, Paragraph)))

    def has_read(self, paragraph: Paragraph) -> bool:
        return f"{WORDS} {fingerprint(paragraph.plain)}" in self.marks

    def has_entered(self, scene: Scene) -> bool:
        return any(f"{SCENE} {fingerprint(name)}" in self.marks for name in (scene.id, *scene.was))

    def games_that_took(self, scene: Scene, choice: Choice) -> set[str]:
        return {game for each in fingerprints_of(scene, choice) for game in self.takers.get(each, ())}

    def next_taken(self, scene: Scene, choices: Sequence[Choice], so_far: Sequence[str]) -> Choice | None:
        """The one of some choices that the latest game to get further took next, after those taken `so_far`."""
        offered = {each: choice for choice in choices for each in fingerprints_of(scene, choice)}
        for takings in reversed(self.takings.values()):
            done = Counter(offered[each] for each in so_far if each in offered)
            for choice in (offered[each] for each in takings if each in offered):
                if not done[choice]:
                    return choice
                done[choice] -= 1
        return None
