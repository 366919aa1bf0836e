#!/usr/bin/env python3
"""Measures whole processes beside the floor, and exits 1 if a figure is past its limit."""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from instructions import instructions_an_agent_tick
from systems import time_by_system

LIMITS = {"royale": 5, "royale-squads": 8, "royale-200": 8, "pubg-2018": 8}  # times the floor
INSTRUCTIONS_OF_1_0 = 326  # for an agent-tick of royale


class Run(NamedTuple):
    output: str
    seconds: float
    megabytes: float

    def agent_tick_ns(self) -> float:
        return self.seconds * 1e9 / int(json.loads(self.output)["agent_ticks"])


def run(command: list[str]) -> Run:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout
        output = process.stdout.read().decode()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"failed: {' '.join(command)}")
    return Run(output, time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6)


class Bench:
    def __init__(self, build: Path, matches: int) -> None:
        self.build = build
        self.count = matches
        self.missed = False

    def batch(self, scenario: str, matches: int, jobs: int = 1, *changes: str) -> list[str]:
        command = [str(self.build / "ringfall"), "batch", scenario, "--json"]
        command += ["--seeds", f"1..{matches}", "--jobs", str(jobs)]
        return command + [f"--set={change}" for change in changes]

    def floor_samples(self) -> list[float]:
        return [float(run([str(self.build / "bench/floor")]).output) for _ in range(5)]

    def beside_floor(self, command: list[str]) -> tuple[Run, float]:
        """The floor is the median of runs just before and just after."""
        before = self.floor_samples()
        return run(command), median(before + self.floor_samples())

    def show(self, name: str, value: float, limit: str, holds: bool, detail: str) -> None:
        self.missed = self.missed or not holds
        print(f"{name:36}{value:7.2f}  {limit:12}{'' if holds else 'MISSED':8}{detail}", flush=True)

    def at_most(self, name: str, value: float, limit: float, detail: str = "") -> None:
        self.show(name, value, f"at most {limit:g}", value <= limit, detail)

    def scenarios(self) -> None:
        for scenario, limit in LIMITS.items():
            played, floor = self.beside_floor(self.batch(scenario, self.count))
            cost = played.agent_tick_ns()
            match = played.seconds * 1000 / self.count
            detail = f"{match:.0f} ms a match; {cost:.1f} ns an agent-tick; floor {floor:.2f} ns"
            self.at_most(f"{scenario}, times the floor", cost / floor, limit, detail)

    def instructions(self) -> None:
        for scenario in LIMITS:
            cost = instructions_an_agent_tick(self.build / "ringfall", scenario)
            name = f"{scenario}, instructions"
            print(f"{name:36}{cost:7}  an agent-tick; royale took {INSTRUCTIONS_OF_1_0} in 1.0")

    def start(self) -> None:
        command = [str(self.build / "ringfall"), "run", "pubg-2018", "--set", "time_limit=0.05"]
        self.at_most("first tick on the 8 km map, s", run(command).seconds, 1)

    def jobs(self) -> None:
        one, two = (run(self.batch("royale", self.count, jobs)).seconds for jobs in (1, 2))
        detail = f"{one * 1000 / self.count:.0f} and {two * 1000 / self.count:.0f} ms a match"
        self.show("two jobs, times as fast", one / two, "at least 1.8", one / two >= 1.8, detail)

    def replays(self) -> None:
        table, floor = self.beside_floor([str(self.build / "bench/replay_bench")])
        rows = [[float(word) for word in line.split()] for line in table.output.splitlines()[1:]]
        _, _, sizes, playing, recording, verifying, seeks, added = zip(*rows)
        detail = f"{median(playing):.0f} ms a match become {median(recording):.0f}"
        self.at_most("recording adds, times the floor", median(added) / floor, 4, detail)
        detail = f"{median(verifying):.0f} ms a match"
        self.at_most("verifying, times recording", sum(verifying) / sum(recording), 1, detail)
        self.at_most("largest replay, MB", max(sizes), 2)
        self.at_most("slowest seek, ms", max(seeks), 50)

    def crowd(self) -> None:
        """The largest island, and one of a tenth of its area. One flight line would crowd the
        larger one's players into a strip, so both start on the ground."""
        costs = []
        for agents, side in ((200, 2530), (2000, 8000)):
            changes = f"agents.0.count={agents}", f"map.size=[{side},{side}]", "flight=null"
            matches = max(1, self.count * 200 // agents)
            costs.append(run(self.batch("royale", matches, 1, *changes)).agent_tick_ns())
        detail = f"{costs[1]:.1f} and {costs[0]:.1f} ns an agent-tick"
        self.at_most("2,000 agents, times the cost of 200", costs[1] / costs[0], 1.5, detail)

    def memory(self) -> None:
        few, many = (run(self.batch("pubg-2018", count, 2)).megabytes for count in (100, 1000))
        self.at_most("1,000 matches on 8 km, two jobs, MB", many, 200, f"{few:.0f} MB for 100")

    def of_growth(self, part: str) -> None:
        script = Path(__file__).with_name("growth.py")
        self.missed |= subprocess.call([str(script), str(self.build), part]) != 0

    def cells(self) -> None:
        self.of_growth("cells")

    def growth(self) -> None:
        self.of_growth("growth")

    def huge(self) -> None:
        self.of_growth("huge")

    def profile(self) -> None:
        print("\nwhere the time of royale goes")
        for system, share in time_by_system(self.batch("royale", self.count)):
            print(f"  {system:34}{share:7.1%}")


def main() -> int:
    parts = ["scenarios", "instructions", "start", "jobs", "replays", "crowd", "memory"]
    parts += ["cells", "growth", "huge", "profile"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder of the preset `bench`")
    parser.add_argument("parts", nargs="*", metavar="part", help=f"some of: {', '.join(parts)}")
    parser.add_argument("--matches", type=int, default=500, help="in a batch (default: 500)")
    options = parser.parse_intermixed_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no part {min(unknown)}; allowed: {', '.join(parts)}")

    bench = Bench(options.build, options.matches)
    for part in options.parts or parts:
        getattr(bench, part)()
    return int(bench.missed)


if __name__ == "__main__":
    sys.exit(main())
