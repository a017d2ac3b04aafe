"""Text prints as typed, apart from its little markup."""

import json
import random

import pytest
from loading import block, loaded, story

from adventure.story.page import paragraphs


def shown(text, top="", **starts):
    """Paragraphs joined by ` ¶ `, with emphasis in «» and notes in ()."""
    scenario = loaded(story(f"text: {text}\ngoto: end", top), starts=starts)
    told = []
    for paragraph in paragraphs(scenario.scenes["hall"].beat.text, scenario.sheet):
        words = "".join(f"«{span.words}»" if span.emphasis else span.words for span in paragraph.spans)
        told.append(f"({words})" if paragraph.note else words)
    return " ¶ ".join(told)


@pytest.mark.parametrize(
    "text",
    [
        "|\n  One\n  two.\n\n  Three.",
        "|-\n  One  two.\n  \n\n  Three.",
        ">\n  One\n  two.\n\n  Three.",
        ">-\n  One\n    two.\n\n  Three.",
        "One\n  two.\n\n  Three.",
        "\n  One two.\n\n\n  Three.",
        "'One\n  two.\n\n  Three.'",
        '"One\n  two.\n\n  Three."',
        '"One\\ntwo.\\n\\nThree."',
        "[One two., Three.]",
        "\n  - One two.\n  -\n  - - Three.\n    - ''",
    ],
)
def test_in_every_style_a_blank_line_starts_a_paragraph_and_a_break_is_a_space(text):
    assert shown(text) == "One two. ¶ Three."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a *b c* d *e*.", "a «b c» d «e»."),
        ("un*believ*able", "un«believ»able"),
        ("*${name}* has ${n + 1} on ${day}", "«Ash» has 1 on monday"),
        ("a \\*b\\* \\${n} c\\d", "a *b* ${n} c\\d"),
        ("${'*a*'} ${'}'}", "*a* }"),
        *(
            (text, text)
            for text in ["a * b * c", "2*3*4", "one*", "**two**", "* * *", "[lie] [/] :skull: {n} $5 $n 雨"]
        ),
    ],
)
def test_markup(text, expected):
    assert shown(json.dumps(text, ensure_ascii=False)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "C# and a#b",
        "At 12:30, see http://x.y",
        "-5 degrees",
        "?! Oh",
        "A & B * C % @ [d] {e} 'f' \"g\" - h",
        "“Curly,” she says",
        "No",
        "null",
        "1e3",
        "0x1F",
    ],
)
def test_prose_that_yaml_takes_as_typed_needs_no_quotes(text):
    assert shown(text) == text


@pytest.mark.parametrize(
    "comment",
    [
        "   # a note",
        "\n# a note",
        "\n#goto: hall",
        "\n#note",
        "\n  # a note",
        "\n  #- old line",
        "\n\t\n",
        "\n\t# a note",
    ],
)
def test_real_comments_are_left_alone(comment):
    assert (
        loaded(
            story("text: Hi@@\ngoto: end #why").replace("@@", comment.replace("\n", "\n    ").replace("    \t", "\t"))
        )
        .scenes["hall"]
        .beat.text[0]
        .source
        == "Hi"
    )


def test_a_wrapped_line_may_look_like_a_key():
    assert (
        shown("|\n  You have two\n  choices:\n\n  an\n  ending: or not") == "You have two choices: ¶ an ending: or not"
    )


def test_any_words_without_markup_come_through_a_block():
    rng = random.Random(1)
    for _ in range(60):
        words = ["".join(rng.choices("ab#:-?[]{}&!|>%@`'\",é雨", k=rng.randint(1, 4))) for _ in range(12)]
        assert shown("|\n  " + "".join(word + rng.choice([" ", "\n  "]) for word in words)) == " ".join(words)


CASES = block(
    """
    - by: n
      cases: {-3--1: below, 0: none, '1, 3': odd, 4-6: some, 8+: many}
      else: other
    - by: day
      cases:
        Monday-tuesday: early
    - if: flag
      by: name
      cases:
        Bo, Cy: friend
      else: stranger
    """,
    2,
)


@pytest.mark.parametrize(
    ("starts", "expected"),
    [
        ({}, "none ¶ early ¶ stranger"),
        ({"n": "-2", "day": "wednesday", "name": "Cy"}, "below ¶ stranger"),
        ({"n": "3", "day": "tuesday", "name": "Cy", "flag": "yes"}, "odd ¶ early ¶ friend"),
        ({"n": "6", "flag": "yes"}, "some ¶ early ¶ stranger"),
        ({"n": "7"}, "other ¶ early ¶ stranger"),
        ({"n": "800"}, "many ¶ early ¶ stranger"),
    ],
)
def test_cases(starts, expected):
    assert shown(f"\n{CASES}", **starts) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[A., {text: B, join: yes}, {text: ', c', join: yes}, D]", "A. B, c ¶ D"),
        ("[A., {if: flag, text: B, join: yes}, C]", "A. ¶ C"),
        ("[A., {if: flag, text: B, else: [C., D], join: yes}]", "A. C. ¶ D"),
        ("[A., {lines: ['TO: B', {if: flag, text: X}, C]}, D]", "A. ¶ TO: B\nC ¶ D"),
        ("\n  lines: |\n    TO: B\n    C", "TO: B\nC"),
        ("[{note: Press u.}, A]", "(Press u.) ¶ A"),
        ("[A., {use: sky, join: yes}]", "A. Rain on monday."),
    ],
)
def test_passages(text, expected):
    assert shown(text, "passages:\n  sky: {use: rain}\n  rain: Rain on ${day}.") == expected


def test_capital_starts_a_sentence_with_any_value():
    scenario = loaded(story("text: ${capital(day)}. ${capital(pack)}. ${capital('the Lid')}.\ngoto: end"))
    [paragraph] = paragraphs(scenario.scenes["hall"].beat.text, scenario.sheet)
    assert paragraph.plain == "Monday. Rope. The Lid."


def test_a_line_break_inside_an_insert_is_a_space():
    scenario = loaded(story("text: |\n  A ${'long\n  way' if flag else 'short\n    step'}.\ngoto: end"))
    [paragraph] = paragraphs(scenario.scenes["hall"].beat.text, scenario.sheet)
    assert paragraph.plain == "A short step."
