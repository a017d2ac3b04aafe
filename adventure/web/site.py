"""Builds a story's site: the page, the runtime, and one archive with the game's code and the story's files."""

import errno
import hashlib
import html
import io
import json
import zipfile
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module, metadata, resources
from pathlib import Path, PurePosixPath
from string import Template
from typing import Any

from adventure import __version__
from adventure.core.files import write_atomically
from adventure.core.wording import harmless
from adventure.game.session import Session
from adventure.game.views import as_json
from adventure.game.walkthrough import name_of
from adventure.load import books
from adventure.load.yaml.prepared import rows_of
from adventure.load.yaml.tree import Files
from adventure.story.model import Scenario
from adventure.web import runtime
from adventure.web.host import LIBRARY_ARCHIVE, TREES, PagePlayer
from adventure.web.storage import Mirror
from adventure.web.stripping import stripped

PAGE, ARCHIVE, NOTICES = "index.html", "game.zip", "tinsoul-notices.txt"
SIGNATURE = b'<meta name="generator" content="Tin Soul publish">'
SCRIPTS = ("page.css", "draw.js", "page.js", "worker.js")
PACKAGES = ("core", "rules", "story", "load", "engine", "game", "web")  # all of the program that play needs
LIBRARIES = {"yaml": "PyYAML", "wcwidth": "wcwidth"}
ROOT = PurePosixPath("/game")  # where the worker unpacks the archive
SEEDS_COMPARED = 12


def site_of(scenario: Scenario, rules: Mapping[str, str], pyodide: Mapping[str, bytes]) -> dict[str, bytes]:
    """Each file of the site, by its path. `rules` are the overrides that the scenario was loaded with."""
    story, places = story_places(scenario)
    read = {str(place): file.read_bytes() for file, place in places.items()}
    read |= {f"adventure/content/rules/{name}.yaml": books.built_in_file(name).read_bytes() for name in books.BUILT_IN}
    trees = {place: rows_of(Files().parse(place, data)) for place, data in read.items()}
    archive = zipped(program_files() | read | {TREES: json.dumps(trees, separators=(",", ":")).encode()})
    static = resources.files("adventure.web") / "static"
    files = {name: (static / name).read_bytes() for name in SCRIPTS} | {ARCHIVE: archive}
    # Not every server knows `.mjs` for a script.
    files |= {f"pyodide/{name.replace('.mjs', '.js')}": data for name, data in pyodide.items()}
    overrides = dict(rules)
    if books.BOOK in overrides and not scenario.rules.book.built_in:
        overrides[books.BOOK] = str(ROOT / places[Path(scenario.rules.book.file)])
    settings = {
        "story": str(ROOT / story),
        "name": story.name,
        "rules": overrides,
        "edition": hashlib.sha256(b"".join(files.values())).hexdigest()[:12],  # so that no cache serves an old file
        "opening": opening(scenario, rules),
    }
    page = Template((static / PAGE).read_text("utf-8")).substitute(
        title=html.escape(harmless(scenario.title)),
        blurb=html.escape(harmless(scenario.blurb)),
        language=html.escape(scenario.language),
        accent=scenario.rules.book.colour,
        edition=settings["edition"],
        settings=json.dumps(settings).replace("<", "\\u003c"),
    )
    return {PAGE: page.encode(errors="replace"), NOTICES: notices().encode(), **files}


def story_places(scenario: Scenario) -> tuple[PurePosixPath, dict[Path, PurePosixPath]]:
    """Where the story goes in the archive, and each file that it was read from.

    Saves are kept by a story's path. This one has the title in it, so that two stories on one host keep apart.
    """
    mark = hashlib.sha256(scenario.title.encode(errors="replace")).hexdigest()[:8]
    home, own_home = PurePosixPath("stories", mark), books.folder_beside(scenario.path).parent
    story = home / (name_of(scenario.path) if scenario.path.is_dir() else scenario.path.name)
    places = {}
    for file in map(Path, scenario.notes.sources):
        if file.is_file() and not books.is_built_in(file):
            if file.is_relative_to(own_home):
                places[file] = (story if scenario.path.is_dir() else home) / file.relative_to(own_home).as_posix()
            else:
                places[file] = PurePosixPath("books", file.name)
    return story, places


@cache
def program_files() -> dict[str, bytes]:
    ours = [module for name in PACKAGES for module in modules_of(f"adventure.{name}")]
    files = {place: stripped(source) for place, source in ours}
    files["adventure/__init__.py"] = (resources.files("adventure") / "__init__.py").read_bytes()
    files["adventure/content/__init__.py"] = b""
    # Play seldom needs a library, so they stay packed.
    return files | {LIBRARY_ARCHIVE: zipped(dict(module for name in LIBRARIES for module in modules_of(name)))}


def modules_of(package: str) -> Iterator[tuple[str, bytes]]:
    folder = Path(import_module(package).__path__[0])
    for file in sorted(folder.rglob("*.py")):
        yield f"{package.replace('.', '/')}/{file.relative_to(folder).as_posix()}", file.read_bytes()


def opening(scenario: Scenario, rules: Mapping[str, str]) -> Any:
    """The first view, to show while the game loads. It stops at the first thing that differs with the luck."""
    first, *others = (
        PagePlayer(Session(scenario, rules, seed=seed, storage=Mirror())).open() for seed in range(SEEDS_COMPARED)
    )
    shared = 0
    while shared < len(first.blocks) and all(
        view.blocks[: shared + 1] == first.blocks[: shared + 1] for view in others
    ):
        shared += 1
    shown = as_json(first._replace(blocks=first.blocks[:shared]))
    return shown if all(view == first for view in others) else shown | {"prompt": None}


def notices() -> str:
    parts = [
        f"This site was made with Tin Soul {__version__}. It carries the following, unchanged.",
        f"Pyodide {runtime.VERSION.partition('.')[0]}, under the Mozilla Public License 2.0, with CPython under the "
        "Python Software Foundation's licence.\nIts source and licences are at https://github.com/pyodide/pyodide",
    ]
    for name in LIBRARIES.values():
        licences = [file.read_text("utf-8") for file in metadata.files(name) or () if file.name.startswith("LICENSE")]
        parts += [f"{name} {metadata.version(name)}", *licences]
    return "\n\n".join(parts)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """An archive that is the same whenever its files are."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def zipped_site(files: Mapping[str, bytes]) -> bytes:
    """The site with its page at the top, as itch.io takes it. The first member's name marks the archive as ours."""
    return zipped({NOTICES: files[NOTICES], **files})


def is_our_archive(head: bytes) -> bool:
    return head.startswith(b"PK") and NOTICES.encode() in head[:100]


def check_folder(folder: Path) -> None:
    """Raises `OSError` unless the folder is new, empty but for hidden files, or a site that was made here."""
    if not folder.exists():
        return
    if not folder.is_dir():
        raise NotADirectoryError(errno.ENOTDIR, "it is not a folder; pick another name", str(folder))
    is_ours = (folder / PAGE).is_file() and SIGNATURE in (folder / PAGE).read_bytes()
    if not is_ours and any(not file.name.startswith(".") for file in folder.iterdir()):
        reason = "it holds something that this command did not write; pick another folder, or empty it first"
        raise FileExistsError(errno.EEXIST, reason, str(folder))


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Replaces the site's own files and leaves any others. The page goes first, since it marks the folder as ours."""
    check_folder(folder)
    for name, data in files.items():
        write_atomically(folder / name, data)
