import errno
import os
from pathlib import Path

import pytest

from adventure.core.files import typed_path, write_atomically


def is_page(head):
    return head.startswith(b"<page>")


@pytest.mark.parametrize("before", [None, b"", b"<page>old"])
def test_a_new_file_an_empty_one_and_our_own_are_written(tmp_path, before):
    file = tmp_path / "page.html"
    if before is not None:
        file.write_bytes(before)
    write_atomically(file, b"<page>new", is_page)
    assert {each.name: each.read_bytes() for each in tmp_path.iterdir()} == {"page.html": b"<page>new"}


def test_somebody_elses_file_and_a_folder_are_left_alone(tmp_path):
    file = tmp_path / "page.html"
    file.write_bytes(b"My novel")
    with pytest.raises(FileExistsError, match="did not write"):
        write_atomically(file, b"<page>", is_page)
    with pytest.raises(FileExistsError, match="not a plain file"):
        write_atomically(tmp_path, b"<page>")
    assert file.read_bytes() == b"My novel"


def test_a_full_disk_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    file = tmp_path / "page.html"
    file.write_bytes(b"<page>old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match=r"No space.*page\.html"):
        write_atomically(file, b"<page>new")
    assert {each.name: each.read_bytes() for each in tmp_path.iterdir()} == {"page.html": b"<page>old"}


def test_a_private_file_stays_private(tmp_path):
    file = tmp_path / "notes.txt"
    file.touch(0o600)
    before = file.stat().st_mode
    write_atomically(file, b"new")
    assert file.stat().st_mode == before


def test_a_tilde_is_a_home_only_where_there_is_one():
    assert typed_path("~/a") == Path.home() / "a"
    assert typed_path("~no-such-user/a").parts[-1] == "a"
