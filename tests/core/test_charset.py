import locale

import pytest

from adventure.core.charset import lacks_glyphs


@pytest.mark.parametrize(
    ("term", "lacks"),
    [("vt100", True), ("vt220-w", True), ("linux", True), ("vte-256color", False), ("vte", False), ("xterm", False)],
)
def test_only_old_terminals_lack_the_glyphs(term, lacks, monkeypatch, capsys):
    monkeypatch.delenv("ADVENTURE_ASCII", raising=False)
    monkeypatch.setattr(locale, "getencoding", lambda: "UTF-8")
    monkeypatch.setenv("TERM", term)
    assert lacks_glyphs() == lacks
