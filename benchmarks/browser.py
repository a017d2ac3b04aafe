"""Times a published story in Chromium, from a local server, each run in a new profile.

Run `make browser` first, for the runtime. Then: python benchmarks/browser.py [STORY...]
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import sync_playwright

RUNTIME = Path(__file__).parents[1] / "build" / "pyodide"
RUNS, CHOICES = 3, 30
READY = "body[data-state=ready]"
# Notes, on the page's own clock, when the first prose is there and when each command has been answered.
WATCH = """
window.times = {answers: []};
addEventListener("keydown", (event) => (times.asked = event.timeStamp), true);
new MutationObserver(() => {
  if (document.querySelector(".prose")) times.text ??= performance.now();
  if (document.body?.dataset.state !== "ready") return;
  times.ready ??= performance.now();
  if (times.asked) times.answers.push(performance.now() - times.asked);
  times.asked = 0;
}).observe(document, {subtree: true, childList: true, attributeFilter: ["data-state"]});
"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


def timed(browser, address):
    with browser.new_context() as profile:
        page = profile.new_page()
        page.add_init_script(WATCH)
        page.goto(address)
        page.wait_for_selector(READY, state="attached")
        for key in "P" + "1" * CHOICES:  # with no pause before a roll
            page.keyboard.press(key)
            page.wait_for_selector(READY, state="attached")
        return page.evaluate("times")


def main():
    with tempfile.TemporaryDirectory() as root, sync_playwright() as playwright:
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=root))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for number, story in enumerate(sys.argv[1:] or ["candor", "queenright", "salvage-value"]):
            command = ["adventure", "publish", story, "--quick", "--out", f"{root}/{number}", "--runtime", RUNTIME]
            subprocess.run([sys.executable, "-m", *command], check=True, capture_output=True)
            runs = [timed(browser, f"http://127.0.0.1:{server.server_port}/{number}/?seed={n}") for n in range(RUNS)]
            text, ready = (statistics.median(run[key] for run in runs) for key in ("text", "ready"))
            answers = sorted(answer for run in runs for answer in run["answers"][1:])
            middle, high = statistics.median(answers), answers[len(answers) * 95 // 100]
            print(f"{story}: opening text {text:.0f} ms, game ready {ready:.0f} ms,", end=" ")
            print(f"a choice {middle:.0f} ms (95th percentile {high:.0f}, slowest {answers[-1]:.0f})")


if __name__ == "__main__":
    main()
