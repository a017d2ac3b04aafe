"""PyYAML's own parser, adjusted to accept and refuse what libyaml does, so that a file means the same under both.

Left as it is, it refuses `{prompt: Who goes there?}` and a tab between words, and lets through broken escapes.
"""

import re
from typing import Any

from yaml.error import Mark
from yaml.parser import Parser
from yaml.reader import Reader
from yaml.scanner import Scanner, ScannerError
from yaml.tokens import DirectiveToken, ScalarToken, TagToken

NESTING_LIMIT = 1000
BLANKS = re.compile(r"[ \t]*")
SPACES = re.compile(r" *")
COMMENT = re.compile(r"(?:#[^\n\0]*)?")
DOCUMENT_MARK = re.compile(r"(?:---|\.\.\.)[ \t\n\0]")
WORD = re.compile(r"(?:[^ \t\n\0:]|:(?![ \t\n\0]))*+")
WORD_IN_FLOW = re.compile(r"(?:[^ \t\n\0:,\[\]{}]|:(?![ \t\n\0,?\[\]{}]))*+")
BLOCK_INDICATORS = re.compile(r"[-+][1-9]?|[1-9][-+]?|")
TAG_LETTER = r"(?:[-\w;/?:@&=+$.!~*'()]|%[0-9A-Fa-f]{2})"
TAG = re.compile(rf"!<((?:{TAG_LETTER}|[,\[\]])+)>|(![-\w]*!|!)({TAG_LETTER}*)", re.ASCII)
DIRECTIVE = re.compile(r"%YAML[ \t]+1\.([12])[ \t]*(?:#[^\n\0]*)?(?=[\n\0])")
CODE_POINT = r"x[\dA-Fa-f]{2}|(?:u|U0000)(?![Dd][89A-Fa-f])[\dA-Fa-f]{4}|U00(?:0[1-9A-Fa-f]|10)[\dA-Fa-f]{4}"
UP_TO_BAD_ESCAPE = re.compile(rf'"(?:[^"\\]|\\[0abtnvfreNLP_ "/\\\t\n]|\\(?:{CODE_POINT}))*+(?=\\)', re.ASCII)


class PythonParser(Reader, Scanner, Parser):
    """Reads a text whose only line break is `\\n`."""

    def __init__(self, text: str, name: str) -> None:
        Reader.__init__(self, text.removeprefix("\ufeff"))
        Scanner.__init__(self)
        Parser.__init__(self)
        self.name = name

    def forward(self, length: int = 1) -> None:
        start, self.pointer = self.pointer, self.pointer + length
        self.index = self.pointer
        if breaks := self.buffer.count("\n", start, self.pointer):
            self.line += breaks
            self.column = self.pointer - self.buffer.rindex("\n", start, self.pointer) - 1
        else:
            self.column += length

    def take(self, pattern: re.Pattern[str]) -> str:
        """Moves past whatever the pattern matches here, and returns it."""
        found = pattern.match(self.buffer, self.pointer)
        text = found[0] if found else ""
        self.forward(len(text))
        return text

    def refusal(self, problem: str) -> ScannerError:
        return ScannerError(problem=problem, problem_mark=self.get_mark())

    def at_document_mark(self) -> bool:
        return self.column == 0 and bool(DOCUMENT_MARK.match(self.buffer, self.pointer))

    def scan_to_next_token(self) -> None:
        """A tab may separate tokens, though it may not indent."""
        while True:
            if self.column == 0 and self.peek() == "\ufeff":  # left by joining two files
                self.forward()
            self.take(BLANKS if self.flow_level or not self.allow_simple_key else SPACES)
            self.take(COMMENT)
            if self.peek() != "\n":
                return
            self.forward()
            if not self.flow_level:
                self.allow_simple_key = True

    def fetch_stream_end(self) -> None:
        if self.column:
            self.line, self.column = self.line + 1, 0
            self.stale_possible_simple_keys()
        super().fetch_stream_end()

    def fetch_flow_collection_start(self, TokenClass: Any) -> None:
        if len(self.indents) + self.flow_level >= NESTING_LIMIT:
            raise self.refusal("exceeded maximum nesting depth")
        super().fetch_flow_collection_start(TokenClass)

    def fetch_flow_collection_end(self, TokenClass: Any) -> None:
        super().fetch_flow_collection_end(TokenClass)
        self.flow_level = max(0, self.flow_level)

    def scan_plain(self) -> ScalarToken:
        """Unquoted text, which may hold tabs anywhere, and question marks even inside braces."""
        start = end = self.get_mark()
        pieces, gap = [], ""
        while not (self.at_document_mark() or self.peek() == "#"):
            if word := self.take(WORD_IN_FLOW if self.flow_level else WORD):
                pieces += [gap, word]
                end, gap = self.get_mark(), ""
                self.allow_simple_key = False
            if self.flow_level and self.peek() == ":" and self.peek(1) in ",?[]{}":
                raise self.refusal("found unexpected ':'")
            if self.peek() not in " \t\n":
                break
            gap = self.scan_gap()
            if not self.flow_level and self.column <= self.indent:
                break
        return ScalarToken("".join(pieces), True, start, end)

    def scan_gap(self) -> str:
        """The space between two words of unquoted text, with its line breaks folded."""
        blanks, breaks = self.take(BLANKS), 0
        while self.peek() == "\n":
            breaks += 1
            self.allow_simple_key = True
            self.forward()
            self.take(SPACES)
            if self.peek() == "\t" and self.column <= self.indent:
                raise self.refusal("found a tab character that violates indentation")
            self.take(BLANKS)
        if not breaks:
            return blanks
        return "\n" * (breaks - 1) or " "

    def scan_block_scalar_indicators(self, start_mark: Mark) -> tuple[bool | None, int | None]:
        indicators = self.take(BLOCK_INDICATORS)
        self.take(BLANKS)
        keeps_breaks = {"+": True, "-": False}.get(indicators.strip("123456789"))
        digit = indicators.strip("+-")
        return keeps_breaks, int(digit) if digit else None

    def scan_block_scalar_indentation(self) -> Any:
        found = super().scan_block_scalar_indentation()
        if self.peek() == "\t":
            raise self.refusal("found a tab character where an indentation space is expected")
        return found

    def scan_block_scalar_breaks(self, indent: int) -> Any:
        found = super().scan_block_scalar_breaks(indent)
        if self.peek() == "\t" and self.column < indent:
            raise self.refusal("found a tab character where an indentation space is expected")
        return found

    def scan_flow_scalar(self, style: str) -> Any:
        """Quoted text. An escape must name a character: neither half of a surrogate pair, nor one past the last."""
        if style == '"' and (found := UP_TO_BAD_ESCAPE.match(self.buffer, self.pointer)):
            self.forward(len(found[0]))
            raise self.refusal("found an escape that is no character")
        return super().scan_flow_scalar(style)

    def scan_tag(self) -> TagToken:
        start, found = self.get_mark(), TAG.match(self.buffer, self.pointer)
        assert found
        verbatim, handle, suffix = found.groups()
        self.forward(len(found[0]))
        if not (verbatim or suffix or handle == "!"):
            raise self.refusal("did not find expected tag URI")
        if self.peek() not in " \t\n\0" and not (self.flow_level and self.peek() == ","):
            raise self.refusal("did not find expected whitespace or line break")
        return TagToken((handle, suffix) if suffix else (None, verbatim or "!"), start, self.get_mark())

    def scan_directive(self) -> Any:
        start = self.get_mark()
        if not self.take(DIRECTIVE):
            raise self.refusal("found an unknown directive")
        return DirectiveToken("YAML", (1, 1), start, self.get_mark())

    def parse_flow_mapping_value(self) -> Any:
        """The missing value of `{key: }` is placed at what follows it."""
        event = super().parse_flow_mapping_value()  # type: ignore[no-untyped-call]
        if event.start_mark is event.end_mark:
            event.start_mark = event.end_mark = self.tokens[0].start_mark
        return event
