import os
import shlex
from pathlib import Path

import pytest

from adventure.core.shell import command_line


@pytest.mark.parametrize(
    ("word", "cmd", "powershell"),
    [
        (r"C:\stories\été.yaml", r"C:\stories\été.yaml", r"C:\stories\été.yaml"),
        (r"C:\My Stories\it's", '"C:\\My Stories\\it\'s"', '"C:\\My Stories\\it\'s"'),
        ("cover=a,b", '"cover=a,b"', '"cover=a,b"'),
        ("this&that", '"this&that"', '"this&that"'),
        ("", '""', '""'),
        ("it's $5", '"it\'s $5"', "'it''s $5'"),
        ("a%PATH%b", '"a"^%"PATH"^%"b"', '"a%PATH%b"'),
        ('Say "no"', '"Say ""no"""', "'Say \"no\"'"),
    ],
)
def test_each_shell_gets_its_own_quotes(word, cmd, powershell):
    assert command_line("check", word, shell="cmd") == f"check {cmd}"
    assert command_line("check", word, shell="powershell") == f"check {powershell}"
    assert shlex.split(command_line("check", word, shell="posix")) == ["check", word]


def test_a_file_is_never_taken_for_an_option():
    assert command_line("check", "--strict", Path("-x"), shell="cmd") == f"check --strict .{os.sep}-x"
