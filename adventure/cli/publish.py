"""`adventure publish`: checks a story, and writes a site that plays it in a browser."""

import argparse
import sys

from adventure.cli import Refusal
from adventure.cli.check import examine
from adventure.cli.proving import add_budget
from adventure.cli.scenarios import add_rule, add_scenario, locate, opened
from adventure.core.files import check_replaceable, typed_path, write_atomically
from adventure.core.problems import printable
from adventure.core.shell import command_line
from adventure.web import runtime, site


def arguments(parser: argparse.ArgumentParser) -> None:
    add_scenario(parser)
    parser.add_argument("--out", type=typed_path, metavar="FOLDER", help="write the site here")
    parser.add_argument("--zip", type=typed_path, metavar="FILE", help="write it as one archive, as itch.io takes it")
    parser.add_argument(
        "--runtime", type=typed_path, metavar="FOLDER", help="an unpacked `pyodide` npm package, in place of a download"
    )
    parser.add_argument("--quick", action="store_true", help="read the story without searching its states")
    add_budget(parser)
    add_rule(parser)
    parser.set_defaults(json=False, strict=False, scenarios=())


def run(args: argparse.Namespace) -> int:
    if not (args.out or args.zip):
        raise Refusal("adventure: say where the site goes, with --out FOLDER or --zip FILE", 2)
    path = locate(args.scenario)
    if args.out:
        site.check_folder(args.out)
    if args.zip:
        check_replaceable(args.zip, site.is_our_archive)
    if examine(args.scenario, path, args)["verdict"] == "failed":
        sys.stdout.flush()
        raise Refusal("adventure: nothing was published; mend the errors first")
    files = site.site_of(opened(args.scenario, dict(args.rule)), dict(args.rule), pyodide_for(args))
    if args.out:
        site.write_site(args.out, files)
        serve = command_line("python", "-m", "http.server", "--bind", "localhost", "--directory", args.out)
        print(printable(f"Wrote {args.out / site.PAGE}. To try it, run this and open http://localhost:8000"))
        print(printable(f"  {serve}"))
    if args.zip:
        write_atomically(args.zip, site.zipped_site(files), site.is_our_archive)
        print(printable(f"Wrote {args.zip}"))
    return 0


def pyodide_for(args: argparse.Namespace) -> dict[str, bytes]:
    try:
        if args.runtime:
            return runtime.from_package(args.runtime)
        if files := runtime.kept():
            return files
        print(printable(f"Fetching Pyodide {runtime.VERSION}, about 6 MB. This is done once."), file=sys.stderr)
        return runtime.fetched()
    except runtime.NoRuntime as fault:
        raise Refusal(printable(f"adventure: {fault}")) from None
