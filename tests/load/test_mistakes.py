"""Each mistake earns exactly one error, at the `‸`, which names its cause or its cure."""

import random
import re

import pytest
from loading import block, carets, loaded, refused, story

from adventure.core.codes import CODES
from adventure.core.problems import ScenarioError

Q = "needs-quotes"
PILOT = "character: {issues: [cynicism]}\ncast: {foe: {}}"


def text(words):
    return story(f"text: {words}\ngoto: end")


def passage(lines):
    return story(f"text:\n  - Before.\n{block(lines, 2)}goto: end")


def choice(lines, **more):
    return story(f"choices:\n  - choice: Knock\n{block(lines, 4)}  - choice: Go\n    goto: end", **more)


def label(words):
    return story(f"choices:\n  - choice: {words}\n    goto: end")


def outcome(lines):
    return choice(f"check: noncombat\noutcomes:\n  failure: No.\n{block(lines, 2)}")


def when(condition):
    return choice(f"if: {condition}")


def variable(lines):
    return story(variables=lines)


def edited(old, new):
    return choice("once: true").replace(old, new, 1)


HASHES = [
    (text("Room ‸#3 is dark"), Q, "'Room #3 is dark'"),
    (text("‸#3 is dark"), Q, "`#3`"),
    (text("Press ‸#"), Q, "comment"),
    (text("'Room' ‸#3"), Q, "`#3`"),
    (text('"Knock at" ‸#3 twice'), Q, "`#3`"),
    (text("Knock at room\n  ‸#3 twice"), Q, "`#3`"),
    (text("Knock at room\n  ‸#3 twice\n  and wait"), Q, "`#3`"),
    (text("Knock at\n  room ‸#3 twice"), Q, "`#3`"),
    (text("Knock at ‸#3\n  twice"), Q, "`#3`"),
    (text("\n  ‸#3 is the room\n  to try"), Q, "`#3`"),
    (text("‸#3 is the room\n  to try"), Q, "`#3`"),
    (text("|\n    Knock at\n  ‸#3 twice"), Q, "`#3`"),
    (passage("- Room ‸#3"), Q, "`#3`"),
    (passage("- ‸#3 is dark"), Q, "`#3`"),
    (passage("- cycle:\n    - One\n    - ‸#2"), Q, "`#2`"),
    (passage("- lines:\n    - ‸#1 Dust\n    - Two"), Q, "`#1`"),
    (passage("- by: n\n  cases:\n    1: ‸#1 fan"), Q, "`#1`"),
    (passage("- if: flag\n  text: A\n  else: ‸#1 fan"), Q, "`#1`"),
    (passage("- {if: flag, text: Room ‸#3}"), Q, "`#3}`"),
    (label("‸#1 fan"), Q, "`#1`"),
    (outcome("success: Room ‸#3"), Q, "`#3`"),
    (outcome("success: ‸#3 opens"), Q, "`#3`"),
    (choice("set:\n  name: Unit ‸#7"), Q, "`#7`"),
    (choice("set:\n  name: ‸#7"), Q, "`#7`"),
    (choice("if: flag\nlocked: Needs key ‸#2"), Q, "`#2`"),
    (when("name == 'Unit ‸#7'"), Q, "`#7'`"),
    (story("title: Dock ‸#9\ngoto: end"), Q, "`#9`"),
    (story(top="blurb: The ‸#1 story"), Q, "`#1`"),
    (variable("alias: Unit ‸#7"), Q, "`#7`"),
    (edited("title: T", "title: ‸#1"), Q, "`#1`"),
]
SIGNS = [
    (text("She says‸: no"), Q, "'She says: no'"),
    (text("It's this‸: no"), Q, '"It\'s this: no"'),
    (text("She says‸:"), Q, "colon"),
    (text("She looks up and\n  says‸: no"), Q, "colon"),
    (text("\n  She says‸: no"), Q, "colon"),
    (text("\n  She looks up and\n  says‸: no"), Q, "colon"),
    (text("\n  She says‸: no\n  and leaves"), Q, "colon"),
    (text("“Listen‸: no”"), Q, "straight quotes"),
    (passage("- Time‸: 05:52"), Q, "'Time: 05:52'"),
    (passage("- She says‸:"), Q, "colon"),
    (passage("- She says‸: this: no"), Q, "'She says: this: no'"),
    (passage("- She says‸: no,\n  and leaves"), Q, "colon"),
    (passage("- Bram‸: 'Hello,' he says"), Q, "colon"),
    (passage("- lines:\n    - TO‸: Unit 7"), Q, "'TO: Unit 7'"),
    (passage("- by: n\n  cases:\n    1: Status‸: fine"), Q, "colon"),
    (outcome("success: Threat‸: none"), Q, "colon"),
    (outcome("success:\n  Threat‸: none"), Q, "colon"),
    (choice("set:\n  name: Unit‸: 7"), Q, "colon"),
    (story("title: Part 1‸: Dust\ngoto: end"), Q, "colon"),
    (story(top="blurb:\n  A story‸: short"), Q, "colon"),
    (edited("title: T", "title: Tin‸: A Story"), Q, "colon"),
    (label("‸[Lie] I am fine"), Q, "'[Lie] I am fine'"),
    (label("‸[Leave]"), Q, "'[Leave]'"),
    (label("[Well‸, hello]"), Q, "comma"),
    (label("‸[Lie]: I am fine"), Q, "`[`"),
    (label("‸[Lie I am fine"), "yaml", "never closed"),
    (passage("- ‸[Static]"), Q, "'[Static]'"),
    (passage("- ‸[Radio] Come in"), Q, "`[`"),
    (passage("- ‸[Radio]: Come in"), Q, "`[`"),
    (passage("- random: [Well‸, hello., Bye.]"), Q, "comma"),
    (edited("title: T", "title: ‸[Draft]"), Q, "`[`"),
    (text("‸{name} waits"), Q, "`{`"),
    (text("{‸name}"), Q, "${"),
    (text("{{‸name}}"), Q, "${name}"),
    (text('‸"Hello," she says'), Q, "'\"Hello,\" she says'"),
    (text("‸'Hello,' she says"), Q, "\"'Hello,' she says\""),
    (text('‸"It\'s me," she says'), Q, "`|`"),
    (text('‸"Hello'), Q, "never closed"),
    (text("‸'Tis late"), Q, "never closed"),
    (text("'It‸'s late'"), Q, "apostrophe"),
    (text('"Five ‸\\* two"'), Q, "single quotes"),
    (passage('- ‸"Hello\n- Goodbye"'), Q, "never closed"),
    (passage('- ‸"One." "Two."'), Q, '`"`'),
    (text("‸*Sigh* she says"), Q, "'*Sigh* she says'"),
    (text("‸*Sigh*"), Q, "`*`"),
    (text("‸*sigh"), Q, "`*sigh`"),
    (text("‸*Zoë"), Q, "`*`"),
    (text("‸>12"), Q, "`>`"),
    (text("‸>5"), Q, "'>5'"),
    (text("> ‸#1"), Q, "`#1`"),
    (passage("- lines: [TO‸: Unit 7, Hello]"), Q, "colon"),
    (passage("- status‸: fine"), Q, "colon"),
    (passage("- ‸goto: end"), "unknown-key", "indentation"),
    (story("text: |\n  Hello.\n  ‸choices:\n    - choice: Go\ngoto: end"), "yaml", "would be printed"),
    (text("‸* a star"), Q, "`*`"),
    (text("‸*Very well* she says"), Q, "`*`"),
    (passage("- ‸**Stop**"), Q, "`*`"),
    (text("‸&Co sells rope"), Q, "`&Co`"),
    (text("‸& so on"), Q, "`&`"),
    (text("‸&c. and so on"), Q, "`&`"),
    (text("‸!Hola amigo"), Q, "`!`"),
    (text("‸!!! Alarm"), Q, "'!!! Alarm'"),
    (text("‸% of nothing"), Q, "`%`"),
    (text("‸@home all day"), Q, "`@`"),
    (text("‸`ls` she types"), Q, "backtick"),
    (text("‸> run"), Q, "`>`"),
    (text("‸| the wall"), Q, "`|`"),
    (text("‸, she says"), Q, "`,`"),
    (text("‸- Hello, she says"), Q, "`-`"),
    (label("‸-"), Q, "`-`"),
    (label("‸?"), Q, "`?`"),
    (text("‸? she says"), Q, "`?`"),
    (passage("- ‸- Hello, she says"), Q, "`-`"),
    (passage("- ‸? she says"), Q, "`?`"),
    (text('‸"\\e[2J"'), "control-character", "control characters"),
    (text("Bell‸\x07"), "control-character", "U+0007"),
    (text("Wait‸\x85"), "control-character", "U+0085"),
    (text("Bad ‸\x9b2J"), "control-character", "U+009B"),
]
BRACES = [
    (outcome("success: {text: Yes, ‸slowly, then fast, goto: end}"), Q, "comma"),
    (outcome("success: {text: Yes, ‸she says: go}"), Q, "comma"),
    (outcome("success: {text: It costs 1,‸000}"), Q, "comma"),
    (outcome("success: {text: “Yes, ‸dear”}"), Q, "curly"),
    (outcome("success: {text: You have ‸${n} left}"), Q, "`${`"),
    (outcome("success: {text: ‸${n}}"), Q, "`${`"),
    (outcome("success: {text: Time‸: late}"), Q, "`:`"),
    (outcome("success: {text: She ‸[sic] waits}"), Q, "`[`"),
    (outcome('success: {text: ‸"Yes," she says}'), Q, '`"`'),
    (outcome("success: {text: ‸*Yes* she says}"), Q, "`*`"),
    (outcome("success: {text: ‸@home}"), Q, "`@`"),
    (outcome("success: {text: Yes ‸goto: end}"), "yaml", "comma is missing"),
    (outcome("success: {text: Yes, ‸goto:end}"), "yaml", "`goto: end`"),
    (outcome("success: ‸{text: Yes, goto: end"), "yaml", "never closed"),
    (outcome("success: {text: Yes}‸}"), "yaml", "closes nothing"),
    (choice("set: {n: min(n, ‸3)}"), Q, "whole expression"),
    (choice("set: {n: flag ? 1 ‸: 2}"), "expression", "A if CONDITION else B"),
    (choice("set: {flag: ‸!flag}"), Q, "not flag"),
    (choice("set: {‸n += 1}"), "yaml", "name: value"),
    (story("goto:\n  - {if: max(n, ‸1) > 2, goto: end}\n  - end"), Q, "whole expression"),
    (story("goto:\n  - {if: ‸!flag, goto: end}\n  - end"), Q, "`not flag`"),
    (passage("- by: day\n  cases:\n    ‸[monday, tuesday]: Early"), Q, "remove the brackets"),
]
LAYOUT = [
    (edited("        once", "‸\tonce"), "tab", "indent with spaces"),
    (edited("        once", "    ‸\tonce"), "tab", "indent with spaces"),
    (edited("        once", "‸" + "\xa0" * 8 + "once"), "tab", "non-breaking"),
    (edited("  n: 0", "‸\xa0\xa0n: 0"), "tab", "non-breaking"),
    (choice("set: {n: 1, ‸\xa0flag: true}"), "unknown-name", "`flag`"),
    (edited("  end:", " ‸\xa0end:"), "tab", "non-breaking"),
    (edited("once: true", "‸once:\xa0true"), "yaml", "not an ordinary one"),
    (edited("once: true", "‸once:true"), "yaml", "`once: true`"),
    (edited("title: T", "‸title:T"), "yaml", "`title: T`"),
    (edited("choice: Knock", "‸choice:Knock"), "yaml", "`choice: Knock`"),
    (story("‸goto:end"), "yaml", "`goto: end`"),
    (outcome("success:\n  ‸goto:end"), "yaml", "`goto: end`"),
    (edited("once: true", "‸once true"), "yaml", "`once:`"),
    (edited("once: true", "‸once; true"), "yaml", "`once:`"),
    (edited("hall:", "‸hall"), "yaml", "`hall:`"),
    (edited("choices:", "‸choices"), "yaml", "`choices:`"),
    (edited("once: true", " ‸once: true"), "yaml", "line it up"),
    (edited(" once: true", "‸once: true"), "yaml", "4 or 8"),
    (edited("  once: true", "‸once: true"), "yaml", "dashes"),
    (edited("- choice: Go", " ‸- choice: Go"), "yaml", "by 6"),
    (edited("- choice: Go", "‸-choice: Go"), "yaml", "`- `"),
    (edited("- choice: Go", "‸– choice: Go"), "yaml", "`- `"),
    (edited("  end:", " ‸end:"), "yaml", "0 or 2"),
    (edited("  end:", "‸end:"), "unknown-key", "other scenes"),
    (edited("  end:", "    ‸end:"), "unknown-key", "other scenes"),
    (story("text: Hello\n‸- choice: Go\n  goto: end"), "yaml", "`choices:`"),
    (story("choices: ‸- choice: Go"), "yaml", "line below"),
    (story("choices:\n  choice: A\n  ‸choice: B\n  goto: end"), "duplicate", "`- `"),
    (story("choices:\n  - ‸Go home"), "bad-value", "- choice: "),
    (text("One line\n‸and another"), "yaml", "indent them"),
    (text("|\n‸One line"), "yaml", "indent them"),
    (text("|\n    One line\n  ‸and another"), "yaml", "line the two up"),
    (choice("text: |\n  She waits.\n  ‸goto: end"), "yaml", "would be printed"),
    (choice("text: >\n  She waits.\n  ‸goto: end"), "yaml", "would be printed"),
    (passage("- One\n  ‸- Two"), "yaml", "move it left"),
    (story("‸// a note\ngoto: end"), "yaml", "`# `"),
    (story() + "‸---\nscenes:\n  more: {ending: defeat}", "yaml", "ignored"),
    (story("goto: end\n‸GOTO: hall"), "duplicate", "already on line"),
    (story("Text:\n‸text: B\ngoto: end"), "duplicate", "already on line"),
    (choice("set: {humanity: 1, ‸Humanity: 2}"), "duplicate", "already on line"),
    (outcome("success: A\n‸Success: B"), "duplicate", "already on line"),
    (passage("- by: day\n  cases:\n    monday: A\n    ‸Monday: B"), "duplicate", "overlaps"),
    (passage("- by: n\n  cases:\n    1-9: A\n    20: B\n    ‸4+: C").replace("20", "0"), "duplicate", "overlaps"),
    (
        story(top="character:\n  issues: cynicism\n  skills: {force: basic, ‸Force: expert}", rules="pilot"),
        "duplicate",
        "line",
    ),
    (variable("‸n: 3"), "duplicate", "already on line"),
    (edited("- choice: Go", "- ‸choice: Knock"), "duplicate", "`id`"),
    ("‸```yaml\n" + story(), "yaml", "remove the line"),
    ("‸", "missing-key", "not a scenario"),
    ("‸Once upon a time.", "missing-key", "not a scenario"),
    ("‸{\\rtf1\\ansi title: T}", "encoding", "plain text"),
]
EXPRESSIONS = [
    (when("‸!flag"), Q, "`not flag`"),
    (when("‸! flag and n > 1"), Q, "`not flag and n > 1`"),
    (when("‸n > 1 and !flag"), "expression", "`not`"),
    (when("‸n = 1"), "expression", "`==`"),
    (when("‸n => 1"), "expression", "`>=`"),
    (when("‸n <> 1"), "expression", "`!=`"),
    (when("‸flag && flag"), "expression", "`and`"),
    (when("‸flag || flag"), "expression", "`or`"),
    (when("‸n is 1"), "expression", "`==`"),
    (when("‸n / 2 > 1"), "expression", "`//`"),
    (when("‸n > 1.5"), "expression", "whole number"),
    (when("‸n > 1,000"), "expression", "without commas"),
    (when("‸n > 1 and < 5"), "expression", "both sides"),
    (when("‸(n > 1"), "expression", "`)`"),
    (when("‸flag, n > 1"), "expression", "`and`"),
    (when("‸${flag}"), "expression", "bare name"),
    (when("‸name == “Ash”"), "expression", "straight quotes"),
    (when("‸'Ash' == name"), Q, "\"'Ash' == name\""),
    (when("‸name == Ash"), "unknown-name", "quotes"),
    (when("‸flg"), "unknown-name", "`flag`"),
    (when("‸Flag"), "unknown-name", "`flag`"),
    (when("‸day == munday"), "unknown-name", "`monday`"),
    (when("‸lump in pack"), "unknown-name", "`lamp`"),
    (when("‸visits(ned) > 0"), "unknown-scene", "no scene"),
    (when("‸visit(end) > 0"), "unknown-name", "`visits`"),
    (when("‸__import__('os')"), "unknown-name", "no function"),
    (when("‸n"), "wrong-type", "> 0"),
    (when("‸name > 'A'"), "wrong-type", "no order"),
    (when("‸day == 1"), "wrong-type", "`monday`"),
    (when("‸n > 1000000001"), "too-big", "1,000,000,000"),
    (when("‸" + "n + " * 250 + "n > 1"), "too-big", "1,000 characters"),
    (when("‸" + "(" * 65 + "flag" + ")" * 65), "too-big", "64"),
    (choice("set:\n  n: flag ? 1 ‸: 2"), "expression", "A if CONDITION else B"),
    (choice("set: {n: ‸+1}"), "expression", "`n + 1`"),
    (choice("set: ‸n += 1"), "bad-value", "`n: n + 1`"),
    (choice("set:\n  ‸- n: 1"), "bad-value", "dashes"),
    (choice("set: {flag: ‸1}"), "wrong-type", "`true`"),
    (choice("set: {pack: ‸lamp}"), "wrong-type", "`[lamp]`"),
    (choice("set: {‸stage: whole}"), "conflict", "not set"),
    (choice("set: {‸n: }"), "bad-value", "no value"),
    (text("You have ‸${n left"), "expression", "never closed"),
    (text("|\n  Well.\n  You have ‸${m2} left"), "unknown-name", "`m2`"),
    (text("Oh ‸${}"), "expression", "empty"),
    (variable("a: {means: ‸b}\nb: {means: n}"), "unknown-name", "above"),
    (variable("a: {means: ‸a}"), "unknown-name", "circle"),
]
KEYS = [
    (story("‸txt: Hello\ngoto: end"), "unknown-key", "`text`"),
    (choice("set:\n‸flag: true\nn: 1"), "unknown-key", "`set` has nothing under it"),
    (choice("check: combat\noutcomes:\n‸success: A\nfailure: B"), "unknown-key", "indent `success`"),
    (choice("if: flag\n‸else: No"), "unknown-key", "`locked`"),
    (choice("‸ending: victory"), "unknown-key", "only a scene"),
    (story("choices:\n  ‸Go home: end"), "unknown-key", "- choice: "),
    (story("goto: ‸end if flag else hall"), "bad-value", "list"),
    (story("goto: more") + "‸scenes:\n  more: {ending: defeat}", "duplicate", "just one"),
    (passage("- ‸if flag:\n    text: A"), "unknown-key", "`if: flag`"),
    (passage("- {if: flag, text: A}\n- ‸else: B"), "conflict", "remove its dash"),
    (when("‸lamp"), "unknown-name", "`lamp in pack`"),
    (when("‸[flag, flag]"), "bad-value", "`lit and"),
    (edited("n: 0", "‸n = 0"), "yaml", "`n:`"),
    (edited("title: T\nrules", "  title: T\n‸rules"), "yaml", "lines up with nothing"),
    (story("‸go_to: end"), "unknown-key", "`goto`"),
    (story("‸choice:\n  - choice: Go\n    goto: end"), "unknown-key", "`choices`"),
    (choice("check: noncombat\n‸outcome:\n  success: A\n  failure: B"), "unknown-key", "`outcomes`"),
    (when("flag").replace("variables", "‸varaibles"), "unknown-key", "`variables`"),
    (edited("title: T\n", "‸"), "missing-key", "`title`"),
    (edited("rules: third", "rules: ‸thrid"), "unknown-name", "`third`"),
    (story(top="format: ‸2\nwonders: 7"), "newer-format", "upgrade"),
    (story(top="start: ‸hal"), "unknown-scene", "`hall`"),
    (story(top="options: {dice: ‸d7}"), "conflict", "`full_humanity`"),
    (story(top="options: {at_zero: ‸plays_on}"), "conflict", "3d6"),
    (story(top="character: {humanity: ‸0}"), "conflict", "lost"),
    (edited("once: true", "once: ‸maybe"), "bad-value", "`true`"),
    (edited("victory", "‸win"), "bad-value", "`victory`"),
    (choice("check: ‸noncombat"), "missing-key", "`outcomes`"),
    (outcome("‸sucess: A"), "wrong-degree", "`success`"),
    (outcome("success: A\n‸brilliant: B"), "wrong-degree", "belongs to combat"),
    (outcome("success: A\n‸goto: end"), "wrong-degree", "indent it"),
    (choice("check: noncombat\n‸outcomes:\n  success: A"), "missing-key", "`failure`"),
    (choice("check: ‸force\noutcomes: {success: A, failure: B}", top=PILOT, rules="pilot"), "missing-key", "`target`"),
    (choice("do: {strike: ‸fo}", top=PILOT, rules="pilot"), "unknown-name", "`foe`"),
    (choice("do: {‸rest: true}", top=PILOT, rules="pilot"), "bad-value", "no value"),
    (choice("do: ‸disengage", top=PILOT, rules="pilot"), "conflict", "outcome"),
    (story(rules="‸pilot"), "missing-key", "issue"),
    (choice("locked: ‸Not yet"), "conflict", "`if`"),
    (choice("ask: {into: ‸flag, prompt: How many?}"), "wrong-type", "number variable"),
    (story("text: Hello").replace("hall", "‸hall"), "no-way-on", "leads nowhere"),
    (story("goto:\n  ‸- {if: flag, goto: end}"), "no-way-on", "bare scene id"),
    (story("goto:\n  - end\n  - ‸hall"), "conflict", "never tried"),
    (story("goto: {goto: end, else: ‸hall}"), "conflict", "no `if`"),
    (story("goto: ‸stay"), "conflict", "name a scene"),
    (story("goto: {draw: ‸road, else: end}"), "unknown-scene", "tag"),
    (story("if: ‸flag\ngoto: end"), "conflict", "storylets"),
    (story("was: end\ngoto: end").replace("hall", "‸hall"), "conflict", "still in use"),
    (story("ignore: ‸dead-end\ngoto: end"), "bad-value", "unreachable"),
    (passage("- ‸if: flag"), "missing-key", "`text:`"),
    (passage("- text: A\n  else: ‸B"), "conflict", "`if`"),
    (passage("- text: A\n  cycle: ‸[B, C]"), "conflict", "both"),
    (passage("- by: name\n  cases:\n    Ash: A\n    ‸else: B"), "bad-value", "line `else` up"),
    (passage("- use: ‸rain"), "unknown-name", "passage"),
    (story(top="passages:\n  rain: {use: ‸rain}"), "conflict", "itself"),
    (story("text: ${has_key}\ngoto: end", variables="‸has-key: false"), "bad-value", "`has_key`"),
    (story("text: ${m}\nset: {m: 1}\ngoto: end", variables="m: {‸strat: 1}"), "unknown-key", "`start`"),
    (variable("m: {start: ‸5, max: 3}"), "bad-value", "0 to 3"),
    (variable("m: ‸1.5"), "bad-value", "whole number"),
    (variable("m:\n  one_of: ‸a, b"), "bad-value", "`[a, b]`"),
    (variable("m: ‸[a, b]"), "bad-value", "one_of"),
    (variable("‸m:"), "bad-value", "no starting value"),
    (variable("‸humanity: 3"), "conflict", "`character`"),
    (variable("m: ‸" + "x" * 10_001), "too-big", "10,000"),
]
GUESSES = [
    (story("choices:\n  - ‸Sleep\n    goto: end"), "yaml", "`- choice: Sleep`"),
    (story("choices:\n- choice: Wait\n  once: true\n- ‸Go to bed\n  goto: end"), "yaml", "`- choice: Go to bed`"),
    (story("choices:\n  - choice: Wait\n  ‸-choice: Go\n    goto: end"), "yaml", "a plain dash and a space"),
    (story("goto: ‸back"), "unknown-scene", "`return`"),
    (story("goto: ‸The End"), "unknown-scene", "a scene with an `ending`"),
    (choice("set: ‸n + 1"), "bad-value", "`n: n + 1`"),
    (when("‸pack has rope"), "expression", "`rope in pack`"),
    (when("‸n is more than 1"), "expression", "`n > 1`"),
    (when("‸flag and n at least 2"), "expression", "`n >= 2`"),
    (variable("faith: 3\n  ‸was: trust"), "yaml", "`start: 3`"),
    (variable("faith: 3\n  ‸max: 5"), "yaml", "`start: 3`"),
    (text("|\n  The stove ticks.\n  ‸use: rain"), "yaml", "make the text a list"),
    (
        choice("check: ‸force\noutcomes: {success: A, failure: B}", top=PILOT, rules="pilot"),
        "missing-key",
        "`type: force` and `target: ...`",
    ),
]
MISTAKES = HASHES + SIGNS + BRACES + LAYOUT + EXPRESSIONS + KEYS + GUESSES


def caret_line(source):
    return next(line for line in source.split("\n") if "‸" in line).strip()[:50]


@pytest.mark.parametrize(("source", "code", "words"), MISTAKES, ids=[caret_line(case[0]) for case in MISTAKES])
def test_a_mistake_gets_one_error_with_its_place_cause_and_cure(source, code, words):
    source, [place] = carets(source)
    problems = refused(source)
    assert [(problem.code, problem.where[1:]) for problem in problems] == [(code, place)]
    assert words in problems[0].message
    assert re.fullmatch(r".+story\.yaml:\d+:\d+: error\[[a-z-]+\]: .+; .+", str(problems[0]))
    assert not re.search(r"\b(scalar|token|mapping|node|flow|parser|stream)\b", problems[0].message)


@pytest.mark.parametrize(("before", "after"), [("-2", "{start: -2, was: a}"), ("{max: 3}", "{max: 3, was: a}")])
def test_a_renamed_number_keeps_its_limits(before, after):
    assert loaded(variable(f"b: {after}")).slots["var:b"] == loaded(variable(f"b: {before}")).slots["var:b"]


def test_every_code_of_loading_has_a_mistake_here():
    codes = list(CODES)
    assert {code for _, code, _ in MISTAKES} | {"unreadable"} == set(codes[: codes.index("dead-end")])


def test_one_run_reports_every_fault_and_nothing_that_follows_from_them():
    source, places = carets(
        block("""
        title: Tin‸: A Story
        rules: third
        variables:
          coins: {start: 0, ‸mx: 4}
          seen: false
        scenes:
          hall:
            text: ‸"Hello," she says.
            choices:
              - choice: ‸[Lie] I am fine
                if: ‸! seen
                goto: ‸yrad
              - choice: Pay at desk ‸#3
                set: {coins: coins - 1, ‸sen: true}
                goto: cellar
          cellar:
            text: Dark.
              ‸goto: yard
          yard: {ending: victory, text: Well, ‸well}
          attic:
            text: ‸*Dust* everywhere.
            goto: ‸nowhere
        """)
    )
    assert [problem.where[1:] for problem in refused(source)] == places


@pytest.mark.parametrize("words", ["She says: no", "[Lie] Fine", '"Hi," she says', "*Sigh* it's #3", "- No", "@home"])
def test_the_quoting_that_a_message_spells_out_gives_the_words_as_typed(words):
    [problem] = refused(label(words))
    mended = loaded(label(problem.message.partition("quotes: ")[2]))
    assert mended.scenes["hall"].choices[0].written == words


@pytest.mark.parametrize(
    "place", [text, label, lambda words: passage(f"- {words}"), lambda words: outcome(f"success: {{text: {words}}}")]
)
def test_unquoted_prose_comes_through_whole_or_is_refused_on_its_line(place):
    rng = random.Random(1)
    for _ in range(120):
        words = ["Rain", "on", "Zoë"]
        at, sign = rng.randrange(3), rng.choice([*"#:-?[]{\"'*&!%@,|>`“", ": ", "- ", "? ", ", "])
        words[at] = rng.choice([sign + words[at], f"{words[at]}{sign}x"])
        source = place(typed := " ".join(words))
        try:
            hall = loaded(source).scenes["hall"]
        except ScenarioError as error:
            [problem] = error.problems
            assert typed in source.split("\n")[problem.where.line], typed
        else:
            texts = [*(beat.text or () for beat in hall.beats()), *(each.label for each in hall.choices)]
            assert typed in [each.source for text in texts for each in text], typed
