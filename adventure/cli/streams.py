"""Standard output and error, which may be closed, or be a pipe whose reader has gone."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO

READER_GONE = (errno.EPIPE, errno.EINVAL)  # the second is how Windows says it


class Persistent:
    """A stream that takes writes even after its reader has gone, and drops them."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)

    def write(self, text: str) -> int:
        with self.outliving_reader():
            self.stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self.outliving_reader():
            self.stream.flush()

    @contextmanager
    def outliving_reader(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if error.errno not in READER_GONE:
                raise
            discard_output(self.stream)


def discard_output(stream: TextIO) -> None:
    """Sends whatever the stream holds, and all that follows, to the null device."""
    with open(os.devnull, "wb") as null:
        os.dup2(null.fileno(), stream.fileno())


@contextmanager
def standard_streams() -> Iterator[None]:
    """Makes both streams safe to print to, and leaves nothing in them for Python to complain of as it exits."""
    with ExitStack() as stack:
        stdout = sys.stdout or stack.enter_context(open(os.devnull, "w", encoding="utf-8"))
        stderr = sys.stderr or stack.enter_context(open(os.devnull, "w", encoding="utf-8"))
        if isinstance(stdout, io.TextIOWrapper):
            stdout.reconfigure(errors="replace")  # a pipe on Windows, or an old locale, cannot hold every letter
        try:
            with redirect_stdout(stdout), redirect_stderr(Persistent(stderr)):
                yield
        finally:
            try:
                stdout.flush()
            except OSError:
                discard_output(stdout)
