"""The Pyodide runtime that a site carries: fetched once, checked against its hashes, and kept."""

import hashlib
import io
import json
import os
import tarfile
from collections.abc import Mapping
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path, PurePosixPath
from urllib.request import urlopen

from adventure.core.files import write_atomically
from adventure.game.storage import DISK

VERSION = "314.0.8"
ADDRESS = f"https://github.com/pyodide/pyodide/releases/download/{VERSION}/pyodide-core-{VERSION}.tar.bz2"
HASHES = {  # SHA-256
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
SIZE_LIMIT = 64 * 2**20
PATIENCE = 30  # seconds with no word from the server
BY_HAND = f"run `npm pack pyodide@{VERSION}` on any machine, unpack the result, and give its folder with --runtime"


class NoRuntime(Exception):
    """The runtime cannot be had. The message says what to do."""


def faulty(files: Mapping[str, bytes]) -> list[str]:
    return [name for name, digest in HASHES.items() if hashlib.sha256(files.get(name, b"")).hexdigest() != digest]


def files_under(folder: Path) -> dict[str, bytes]:
    return {name: (folder / name).read_bytes() for name in HASHES if (folder / name).is_file()}


def from_package(folder: Path) -> dict[str, bytes]:
    """The runtime in an unpacked npm package. Another patch of the same Python is taken on the writer's word."""
    files, version = files_under(folder), VERSION
    if missing := [name for name in HASHES if name not in files]:
        raise NoRuntime(f"{folder} has no {missing[0]}, so it is not the runtime; {BY_HAND}")
    with suppress(OSError, ValueError, LookupError, TypeError):
        version = str(json.loads((folder / "package.json").read_bytes())["version"])
    if version.partition(".")[0] != VERSION.partition(".")[0]:
        raise NoRuntime(f"{folder} holds Pyodide {version}, and {VERSION} is needed; {BY_HAND}")
    if version == VERSION and (changed := faulty(files)):
        raise NoRuntime(f"{folder / changed[0]} is not as it was released; {BY_HAND}")
    return files


def kept_folder() -> Path:
    return DISK.home / f"pyodide-{VERSION}"


def kept() -> dict[str, bytes] | None:
    """The runtime from an earlier fetch, if it is still whole."""
    files = files_under(kept_folder())
    return None if faulty(files) else files


def address() -> str:
    return os.environ.get("ADVENTURE_RUNTIME_URL") or ADDRESS


def fetched() -> dict[str, bytes]:
    """Fetches the runtime and keeps it. Nothing in the archive is written anywhere until it has matched its hash."""
    files = {}
    try:
        with urlopen(address(), timeout=PATIENCE) as response:
            archive = response.read(SIZE_LIMIT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as members:
            for member in members:
                name = PurePosixPath(member.name).name
                if name in HASHES and (file := members.extractfile(member)):
                    files[name] = file.read(SIZE_LIMIT)
    except (OSError, ValueError, EOFError, HTTPException, tarfile.TarError) as error:
        cause = str(getattr(error, "reason", error)).partition("\n")[0]
        message = f"the runtime could not be fetched from {address()} ({cause}); try again when online, or {BY_HAND}"
        raise NoRuntime(message) from None
    if changed := faulty(files):
        raise NoRuntime(f"{changed[0]} from {address()} does not match its hash, and was not used; {BY_HAND}")
    with suppress(OSError):  # it can be fetched again
        for name, data in files.items():
            write_atomically(kept_folder() / name, data)
    return files
