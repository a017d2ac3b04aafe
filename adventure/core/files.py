"""Finding files alike on every system, and writing them so that nothing is lost."""

import errno
import os
import stat
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

HEAD_SIZE = 65536

# Given a file's first `HEAD_SIZE` bytes, says whether this program wrote it.
Recogniser = Callable[[bytes], bool]


def typed_path(text: str) -> Path:
    """A path as a shell would read it: `~` is a home folder, and the `~name` of an unknown user is only a name."""
    return Path(os.path.expanduser(text))


def files_in(folder: Path, *suffixes: str) -> list[Path]:
    """A folder's files of some kinds, by code point on every system, without the hidden ones that editors leave."""
    files = (file for file in folder.glob("*") if file.suffix.lower() in suffixes and not file.name.startswith("."))
    return sorted(files, key=lambda file: file.name)


def check_replaceable(path: Path, made_by_us: Recogniser | None = None) -> None:
    """Raises `FileExistsError` if the path holds anything but a plain file, or a file that somebody else wrote."""
    if not path.exists():
        return
    if not path.is_file():
        raise FileExistsError(errno.EEXIST, "it is not a plain file; pick another name", str(path))
    if made_by_us is None:
        return
    with path.open("rb") as file:
        head = file.read(HEAD_SIZE)
    if head and not made_by_us(head):
        reason = "it holds something that this command did not write; pick another name, or delete it first"
        raise FileExistsError(errno.EEXIST, reason, str(path))


def write_atomically(path: Path, data: bytes, made_by_us: Recogniser | None = None) -> os.stat_result:
    """Writes a file, which is either as it was or complete whenever the process dies or the disk fills.

    Missing folders are made. Returns the status of what was written, whatever happens to the file afterwards.
    """
    check_replaceable(path, made_by_us)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.stem[:50]}.{os.getpid()}.draft")
    try:
        draft.unlink(missing_ok=True)  # in a stranger's folder it could be a link to some other file
        with draft.open("xb") as file:
            with suppress(OSError):  # the file may be new, and not every disk has permissions
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        status = draft.stat()
        draft.replace(path)
        return status
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # nobody has heard of the draft
    finally:
        with suppress(OSError):
            draft.unlink()
