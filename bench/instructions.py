#!/usr/bin/env python3
"""Exits 1 if royale takes more instructions for each living agent-tick than its budget.

Unlike seconds, the count is the same in every run. The budget is for GCC 12 on x86-64.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

BUDGET = 400


def count(program: Path, scenario: str, matches: int) -> tuple[int, int]:
    """The instructions and the agent-ticks of the first so many seeds."""
    with tempfile.NamedTemporaryFile("r") as counts:
        command = ["valgrind", "--quiet", "--tool=cachegrind", "--cache-sim=no"]
        command += [f"--cachegrind-out-file={counts.name}", str(program), "batch", scenario]
        command += ["--seeds", f"1..{matches}", "--jobs", "1", "--json"]
        report = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
        (instructions,) = re.findall(r"(?m)^summary: (\d+)", counts.read())
    return int(instructions), json.loads(report)["agent_ticks"]


def instructions_an_agent_tick(program: Path, scenario: str) -> int:
    """Of the seeds 5 to 20, which leaves out the map and most of its path tables."""
    early, whole = (count(program, scenario, matches) for matches in (4, 20))
    return (whole[0] - early[0]) // (whole[1] - early[1])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="an optimised build of ringfall")
    cost = instructions_an_agent_tick(parser.parse_args().program, "royale")
    print(f"{cost} instructions for each living agent-tick; the budget is {BUDGET}")
    return int(cost > BUDGET)


if __name__ == "__main__":
    sys.exit(main())
