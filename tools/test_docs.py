#!/usr/bin/env python3
"""Runs the commands that the manual shows: each page's `sh` blocks, in order, in a fresh folder.

A command must exit with 0, or with what its comment says: `# exits 1`. A block is passed over after
`<!-- not run: REASON -->`. If there is a tests/docs/PAGE.sh, it first makes the files that a reader
would bring, with $RINGFALL_SOURCE for the checkout. The output that a tutorial shows must be among
what its commands print, unless --quick shortens them.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent
BLOCKS = re.compile(r"(<!-- not run: [^\n]*-->\n)?^```sh\n(.*?)^```", re.S | re.M)
# These examples of commands.md serve until they are stopped, or need a server that does.
ENDLESS = re.compile(r"^```sh\nringfall (serve|gateway|swarm) [^\n]*\n```", re.M)
ANY_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.S | re.M)
EXPECT = """set -eo pipefail
trap 'echo "exit $? from: $BASH_COMMAND" >&2' ERR
exits() { local code=0; "${@:2}" || code=$?; [[ $code == "$1" ]]; }
"""

# A few seeds and trials stand in for many. Statistics need the many, so these may also exit with 1.
QUICK = """#!/usr/bin/env bash
words=("$@") seeds=1..4
[[ $* == *--shard* ]] && seeds=1..16
[[ $1 == netsim ]] && seeds=1..2
for i in "${!words[@]}"; do
    [[ $1 != zones && $* != *--limit* && ${words[i]} == --seeds ]] && words[i + 1]=$seeds
    [[ ${words[i]} == --trials ]] && words[i + 1]=2
done
case $1 in
batch | sweep | tune | tournament | what-if | find)
    [[ $* == *--seeds* ]] || words+=(--seeds "$seeds")
    [[ $1 != tune || $* == *--trials* ]] || words+=(--trials 2) ;;
netsim) [[ $* == *--duration* ]] || words+=(--duration 120) ;;
compare | report) ;;
*) exec "$RINGFALL_PROGRAM" "$@" ;;
esac
"$RINGFALL_PROGRAM" "${words[@]}" || (($? == 1))
"""


def script_of(page: Path) -> str:
    given = SOURCE / "tests/docs" / f"{page.stem}.sh"
    script = given.read_text() if given.exists() else ""
    script += "".join(
        block
        for skipped, block in BLOCKS.findall(ENDLESS.sub("```sh\n```", page.read_text()))
        if not skipped
    )
    return re.sub(r"^(.*?)\s+# .*\bexits (\d).*$", r"exits \2 \1", script, flags=re.M)


def shorten_runs(folder: Path) -> None:
    """Puts QUICK ahead of the program on the PATH, where other programs find it too."""
    os.environ["RINGFALL_PROGRAM"] = shutil.which("ringfall") or sys.exit("found no ringfall")
    (folder / "ringfall").write_text(QUICK)
    (folder / "ringfall").chmod(0o755)
    os.environ["PATH"] = f"{folder}:{os.environ['PATH']}"


def lines_not_printed(page: Path, output: str) -> list[str]:
    """The widths of columns do not count, and "..." stands for lines that are left out."""
    printed = [line.split() for line in output.splitlines()] + [["..."], []]
    samples = [block for language, block in ANY_BLOCK.findall(page.read_text()) if not language]
    return [line for line in "".join(samples).splitlines() if line.split() not in printed]


def passes(page: Path, script: str, quick: bool) -> bool:
    start = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        ran = subprocess.run(
            ["bash", "-c", script],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
    is_shortened = quick and "--seeds" in script
    shows_output = page.name.startswith("tutorial-") and not is_shortened
    stale = lines_not_printed(page, ran.stdout) if shows_output else []
    passed = ran.returncode == 0 and not stale
    print(f"{'ok' if passed else 'FAILED':8}{page.name} ({time.monotonic() - start:.0f} s)")
    if ran.returncode:
        print(ran.stdout[-3000:])
    for line in stale:
        print(f"the page shows a line that was not printed: {line}")
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("pages", nargs="*", type=Path, help="the README and docs/ if absent")
    parser.add_argument("--quick", action="store_true", help="shorten batches to four seeds")
    parser.add_argument("--installed", action="store_true", help="use the ringfall on the PATH")
    options = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[attr-defined]

    os.environ["RINGFALL_SOURCE"] = str(SOURCE)
    if not options.installed:
        os.environ["PATH"] = f"{SOURCE / 'build/release'}:{os.environ['PATH']}"
    pages = options.pages or [SOURCE / "README.md", *sorted(SOURCE.glob("docs/*.md"))]
    scripts = {page: script for page in pages if (script := script_of(page))}
    if not scripts:
        sys.exit("found no command to run")
    with tempfile.TemporaryDirectory() as folder:
        if options.quick:
            shorten_runs(Path(folder))
        verdicts = [passes(page, EXPECT + text, options.quick) for page, text in scripts.items()]
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
