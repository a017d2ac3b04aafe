"""beside_ink.py [--record]: one conversation in ink and in Tin Soul, played with the same choices. Needs npm.

With --record, what inkjs shows in the first few plays is kept for the tests, which then need no Node.
"""

import json
import random
import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
FOLDER = HERE.parent / "tests" / "conversation"
PEERS = HERE / ".peers"
PLAYS, RECORDED = 2000, 12

sys.path.insert(0, str(FOLDER.parent))
from conversation.playing import STORY, heard  # noqa: E402

INKJS = """
const { Compiler } = require("inkjs/full"), fs = require("fs");
const story = new Compiler(fs.readFileSync(process.argv[1], "utf8")).Compile();
const plays = JSON.parse(fs.readFileSync(0, "utf8")).map(picks => {
  const heard = [];
  story.ResetState();
  for (const pick of picks) {
    while (story.canContinue) heard.push(story.Continue().trim());
    if (!story.currentChoices.length) break;
    heard.push(story.currentChoices.map(choice => choice.text));
    story.ChooseChoiceIndex(pick % story.currentChoices.length);
  }
  return heard.filter(each => each.length);
});
console.log(JSON.stringify(plays));
"""


def main():
    if not (PEERS / "node_modules" / "inkjs").exists():
        subprocess.run(["npm", "install", "--silent", "--prefix", PEERS, "inkjs"], check=True)
    source, chance = FOLDER / "pawnshop.ink", random.Random(0)
    plays = [[chance.randrange(60) for _ in range(30)] for _ in range(PLAYS)]
    command = ["node", "-e", INKJS, source]
    run = subprocess.run(command, input=json.dumps(plays).encode(), cwd=PEERS, check=True, stdout=subprocess.PIPE)
    theirs = json.loads(run.stdout)
    same = sum(heard(picks) == shown for picks, shown in zip(plays, theirs, strict=True))
    print(f"{same:,} of {PLAYS:,} plays give the same words and menus")
    ink, ours = source.read_text("utf-8"), STORY.path.read_text("utf-8")
    lines, our_lines = len(ink.splitlines()), len(ours.splitlines())
    print(f"lines: {lines} in ink, {our_lines} here, {our_lines / lines:.2f} times")
    print(f"named scenes: {len(re.findall('(?m)^===', ink))} in ink, {len(STORY.scenes)} here")
    if "--record" in sys.argv:
        kept = (json.dumps(play) for play in zip(plays[:RECORDED], theirs, strict=False))
        (FOLDER / "inkjs.jsonl").write_text("\n".join(kept) + "\n", "utf-8")
    return same != PLAYS


if __name__ == "__main__":
    sys.exit(main())
