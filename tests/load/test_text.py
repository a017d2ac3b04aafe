"""Text prints as typed, apart from its little markup."""

import json
import random

import pytest
from loading import block, loaded, refused, story

from adventure.story.page import paragraphs, plain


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
            for text in ["a * b * c", "2*3*4", "one*", "** two**", "* * *", "[lie] [/] :skull: {n} $5 $n 雨"]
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


@pytest.mark.parametrize(
    ("pieces", "expected"),
    [
        (["The pilot", "’s coat", "—wet—hangs at 8:"], "The pilot’s coat—wet—hangs at 8:"),
        (["It is", "'ll", "do"], "It is'll do"),
        (["He says", "'sit down'"], "He says 'sit down'"),
        (["Get", "’em"], "Get ’em"),
        (["“Go", ",” she says", "?!", "(", "twice", ")."], "“Go,” she says?! (twice)."),
        (['She says, "', "Go", '" and goes'], 'She says, "Go" and goes'),
        (['"Go."', '"No."'], '"Go." "No."'),
        (["wet—", "cold", "— and dark —", "yes"], "wet—cold — and dark — yes"),
        (["half-", "dead", "-ish", "-5", "%"], "half-dead-ish -5%"),
        (["Wait", "...and", ":skull:", ".5"], "Wait ...and :skull: .5"),
        (["港の灯り", "が消えた。", "「朝」", "。"], "港の灯りが消えた。「朝」。"),
        (["한국어", "문장"], "한국어 문장"),
    ],
)
def test_a_join_has_a_space_unless_punctuation_or_the_script_forbids_one(pieces, expected):
    text = [pieces[0], *({"text": piece, "join": True} for piece in pieces[1:])]
    assert shown(json.dumps(text, ensure_ascii=False)) == expected


def test_a_tight_join_has_no_space():
    assert shown("['at 8:', {text: '05', join: tight}, {if: flag, text: x, join: tight}, B]") == "at 8:05 ¶ B"
    assert "`tight`" in refused(story("text: {text: a, join: close}\ngoto: end"))[0].message


def test_lines_keep_their_spaces_and_blank_lines():
    drawing = "\n  lines: |\n    +---+\n    | ${n} |\n\n      ${'x  y'}   z\n"
    assert shown(drawing) == "+---+\n| 0 |\n\n  x  y   z"
    assert shown("\n  lines: |\n    │ a   b │\n    │\n    ─\n") == "│ a   b │\n│\n─"
    assert shown("{lines: ['  a   b', c]}") == "  a   b\nc"


@pytest.mark.parametrize(
    "text",
    [
        "|\n  港の灯りが\n  消えた。\n  A b\n  c 朝 夜",
        ">\n  港の灯りが\n  消えた。\n  A b\n  c 朝 夜",
        "港の灯りが\n  消えた。\n  A b\n  c 朝 夜",
        "'港の灯りが\n  消えた。\n  A b\n  c 朝 夜'",
        '"港の灯り\\\n  が\n  消えた。\n  A b\n  c 朝 夜"',
        "|\n  港の灯りが\n  ${'消え\n  た'}。\n  A b\n  c 朝 夜",
    ],
)
def test_a_line_break_in_japanese_is_not_a_space(text):
    assert shown(text) == "港の灯りが消えた。A b c 朝 夜"


def test_emphasis_in_scripts_with_marks_or_without_spaces():
    assert shown("|\n  これは*港の、灯り*\n  です") == "これは«港の、灯り»です"
    assert shown("अ*नहीं*क") == "अ«नहीं»क"


def test_a_title_keeps_its_no_break_space_and_reflows_as_prose_does():
    scenario = loaded(story().replace("title: T", "title: 12\xa0000\nblurb: 港の\n  灯り"))
    assert (scenario.title, scenario.blurb) == ("12\xa0000", "港の灯り")


def test_a_quotation_can_hold_both_kinds_of_quote():
    assert shown("""${'For God''s "sake"'} ${"a ""b"" c's"}${''}""") == """For God's "sake" a "b" c's"""


@pytest.mark.parametrize("name", ["पैसा", "เงิน", "می\u200cروم", "cafe\u0301"])
def test_a_name_can_have_marks(name):
    variables = f"{name}: 1\nw: {{one_of: [a, {name}], start: {name}}}"
    text = f"text: ['${{{name} + 1}}', {{by: w, cases: {{a-{name}: x}}}}]\nset: {{{name}: {name} + 1}}\ngoto: end"
    scenario = loaded(story(text, variables=variables))
    assert plain(scenario.scenes["hall"].beat.text, scenario.sheet) == "2 x"


def test_an_accent_is_the_same_however_it_is_saved():
    one, two = "caf\xe9", "cafe\u0301"
    text = f"text: ${{{two}}} ${{t == 'CAF\xc9'}}\nset: {{{two}: 2}}\ngoto: end"
    scenario = loaded(story(text, variables=f"{one}: 1\nt: {two}"))
    assert plain(scenario.scenes["hall"].beat.text, scenario.sheet) == "1 true"


def test_capital_starts_a_sentence_with_any_value():
    scenario = loaded(story("text: ${capital(day)}. ${capital(pack)}. ${capital('the Lid')}.\ngoto: end"))
    [paragraph] = paragraphs(scenario.scenes["hall"].beat.text, scenario.sheet)
    assert paragraph.plain == "Monday. Rope. The Lid."


def test_a_line_break_inside_an_insert_is_a_space():
    scenario = loaded(story("text: |\n  A ${'long\n  way' if flag else 'short\n    step'}.\ngoto: end"))
    [paragraph] = paragraphs(scenario.scenes["hall"].beat.text, scenario.sheet)
    assert paragraph.plain == "A short step."
