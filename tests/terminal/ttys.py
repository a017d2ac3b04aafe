"""The game in a pseudo-terminal, with pyte keeping the screen."""

import copy
import os
import subprocess
import sys
import termios
import time

import pexpect
import pyte

UP, DOWN, ENTER, ESCAPE, END = "\x1b[A", "\x1b[B", "\r", "\x1b", "\x1b[F"
PATIENCE = 20
OTHER_SCREEN = 1049


class Screen(pyte.Screen):
    """Adds what pyte lacks: a scrollback, and the second screen."""

    def __init__(self, columns, lines):
        super().__init__(columns, lines)
        self.scrolled = []
        self.put_by = None

    def index(self):
        if self.cursor.y == self.lines - 1 and not self.put_by:
            self.scrolled.append("".join(self.buffer[0][x].data for x in range(self.columns)).rstrip())
        super().index()

    def set_mode(self, *modes, **kwargs):
        if OTHER_SCREEN in modes:
            self.put_by = {y: copy.copy(line) for y, line in self.buffer.items()}, self.cursor.x, self.cursor.y
        super().set_mode(*modes, **kwargs)

    def reset_mode(self, *modes, **kwargs):
        if OTHER_SCREEN in modes and self.put_by:
            (lines, self.cursor.x, self.cursor.y), self.put_by = self.put_by, None
            self.buffer.clear()
            self.buffer.update(lines)
        super().reset_mode(*modes, **kwargs)


def environment(**changes):
    kept = {key: value for key, value in os.environ.items() if key not in ("NO_COLOR", "COLUMNS", "LINES", "LANG")}
    return kept | {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"} | changes


def piped(*arguments, typed="", cwd=None, **changes):
    command = [sys.executable, "-m", "adventure", *map(str, arguments)]
    data = typed if isinstance(typed, bytes) else typed.encode()
    done = subprocess.run(command, input=data, capture_output=True, timeout=60, cwd=cwd, env=environment(**changes))
    assert b"Traceback" not in done.stderr
    return done.returncode, done.stdout.decode(), done.stderr.decode()


class Terminal:
    def __init__(self, *arguments, columns=80, rows=24, cwd=None, **changes):
        self.screen = Screen(columns, rows)
        self.stream = pyte.ByteStream(self.screen)
        self.raw = b""
        command = ["-m", "adventure", *map(str, arguments)]
        self.child = pexpect.spawn(
            sys.executable, command, dimensions=(rows, columns), env=environment(**changes), cwd=cwd
        )
        self.child.delaybeforesend = None
        self.screen.write_process_input = self.child.send

    def __enter__(self):
        return self

    def __exit__(self, *fault):
        self.child.close(force=True)

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    @property
    def everything(self):
        return "\n".join([*self.screen.scrolled, self.text])

    def read(self, seconds):
        try:
            data = self.child.read_nonblocking(65536, seconds)
        except pexpect.TIMEOUT:
            return False
        self.raw += data
        self.stream.feed(data)
        return True

    def wait(self, *wanted, without=None):
        """Until the screen shows all that is wanted, and has stopped changing."""
        deadline = time.monotonic() + PATIENCE
        while True:
            if not self.read(0.02):
                text = self.text
                if all(words in text for words in wanted) and not (without and without in text):
                    return text
            assert time.monotonic() < deadline, f"no {wanted} on this screen:\n{self.text}"

    def press(self, keys, *wanted, without=None):
        self.child.send(keys)
        assert self.read(PATIENCE), f"{keys!r} did nothing on this screen:\n{self.text}"
        return self.wait(*wanted, without=without)

    def prompted(self, keys=""):
        """Presses keys, and waits for whichever comes next: a pause or a menu."""
        self.press(keys) if keys else self.wait()
        while not self.wait().rstrip().endswith(("to read on", "? help")):
            assert self.read(PATIENCE), self.text
        return self.text

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)

    def status(self, keys=""):
        """Presses keys that end the game, and gives its exit status."""
        self.child.send(keys)
        try:
            while self.read(PATIENCE):
                pass
        except pexpect.EOF:
            self.modes = termios.tcgetattr(self.child.child_fd)[3]
            self.child.wait()
        assert b"Traceback" not in self.raw
        return self.child.exitstatus
