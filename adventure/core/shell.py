"""Commands that are printed for the user to paste into a shell."""

import os
import re
import shlex
from typing import Literal

Shell = Literal["posix", "cmd", "powershell"]


def users_shell() -> Shell:
    """The kind of shell that started this program. On Windows, Git Bash sets `SHELL`, and cmd.exe sets `PROMPT`."""
    if os.name != "nt" or "SHELL" in os.environ:
        return "posix"
    return "cmd" if "PROMPT" in os.environ else "powershell"


def command_line(*words: str | os.PathLike[str], shell: Shell | None = None) -> str:
    """The words as one command, quoted for the user's shell. Give a file as a `Path`, so that it is never an option."""
    texts = [word if isinstance(word, str) else as_argument(word) for word in words]
    shell = shell or users_shell()
    if shell == "posix":
        return shlex.join(texts)
    return " ".join(quoted_for_windows(text, shell) for text in texts)


def as_argument(path: os.PathLike[str]) -> str:
    text = os.fspath(path)
    return os.path.join(os.curdir, text) if text.startswith("-") else text


def quoted_for_windows(word: str, shell: Shell) -> str:
    """One argument. Double quotes suit both shells, unless the word holds something that one of them expands."""
    if re.fullmatch(r"[\w./\\:=+-]+", word):
        return word
    if shell == "powershell" and re.search(r'[$`"“”„]', word):
        return "'" + re.sub(r"['‘’‚‛]", r"\g<0>\g<0>", word) + "'"
    # In cmd.exe a pair of percent signs names a variable, and they can be escaped only outside the quotes.
    pieces = word.split("%") if shell == "cmd" and word.count("%") > 1 else [word]
    return "^%".join(map(in_double_quotes, pieces))


def in_double_quotes(text: str) -> str:
    text = re.sub(r'\\+(?="|\Z)', r"\g<0>\g<0>", text)  # or the last backslash would escape the quote
    return '"' + text.replace('"', '""') + '"'
