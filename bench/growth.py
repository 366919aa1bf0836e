#!/usr/bin/env python3
"""Measures how cost grows with the work, by processor time, and exits 1 past a limit."""

import argparse
import json
import math
import os
import resource
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from speed import Bench, run

Changes = dict[str, object]

# A run that takes this many seconds has missed its limit by far, and is stopped.
GIVE_UP = 20


def square_map(side: float, **more: object) -> Changes:
    return {"size": [round(side), round(side)], **more}


def cells_of(agents: int, side: int, scale: int) -> Changes:
    bots = {"greedy": 6, "hunter": 3, "random": 1}
    return {
        "agents": [{"count": agents * scale * n // 10, "bot": bot} for bot, n in bots.items()],
        "map": square_map(side * math.sqrt(scale)),
        "pellets.count": 5000 * scale,
        "viruses.count": 30 * scale,
    }


def densities(scale: int) -> dict[str, tuple[str, Changes]]:
    """Scenarios with `scale` times the agents and the area, by what they are called."""
    root = math.sqrt(scale)
    tanks = [{"count": 150 * scale, "radius": 20, "bot": bot} for bot in ("random", "dodger")]
    roles = {"eagle": 100 * scale, "hen": 1, "chick": 900 * scale - 1}
    return {
        "royale, 200": (
            "royale",
            {
                "agents.0.count": 200 * scale,
                "map.size": square_map(2530 * root)["size"],
                "flight": None,
                "time_limit": 600,
            },
        ),
        "tanks, 300": (
            "tanks",
            {"agents": tanks, "map": square_map(5020 * root, cell_size=50), "time_limit": 5},
        ),
        "cells, 100": ("cells", cells_of(100, 5000, scale)),
        "cells, 1,000": ("cells", cells_of(1000, 5000, scale) | {"time_limit": 30}),
        "pursuit, 1,000": (
            "pursuit",
            {
                "agents": [{"role": role, "count": count} for role, count in roles.items()],
                "map": square_map(1265 * root),
                "time_limit": 5,
            },
        ),
    }


def pile(count: int, x: int = 500, **more: object) -> Changes:
    return {"count": count, "position": [x, 500], **more}


CROWDS: dict[str, tuple[str, Changes]] = {
    "cells at one point": ("cells", {"agents": [pile(10000)]}),
    "large hunters at one point": ("cells", {"agents": [pile(3000, bot="hunter", radius=50)]}),
    "cells beside their predators": (
        "cells",
        {"agents": [pile(1500, radius=20), pile(1500, x=640)], "speed": {"top": 0, "min": 0}},
    ),
    "cells that see everything": (
        "cells",
        {"agents": [{"count": 5000}], "sight.base": 32000, "pellets.count": 100000},
    ),
    "cells in two teams": (
        "cells",
        {"agents": [{"count": 5000, "team": team, "bot": "hunter"} for team in "ab"]},
    ),
    "cells burst into 64": (
        "cells",
        {
            "agents": [{"count": 2000, "radius": 40, "bot": "hunter"}],
            "map.size": [16000, 16000],
            "viruses": {"count": 1000, "radius": 5, "regrow": 0, "pieces": 64},
            "splitting.max_cells": 64,
        },
    ),
    "royale at one point": (
        "royale",
        {"agents": [pile(10000)], "map": square_map(1000), "circles": None, "flight": None},
    ),
    "royale with long sight": (
        "royale",
        {"agents.0.count": 10000, "perception.sight": 2000, "flight": None},
    ),
    "3,000 tanks": densities(10)["tanks, 300"],
    "dodgers in a corridor": (
        "tanks",
        {
            "agents": [
                {"count": 8, "radius": 0.01, "bot": "dodger"},
                {"count": 9, "bot": {"name": "dodger", "foresight": 200}},
            ],
            "map": {"size": [3000, 10], "cell_size": 256},
            "time_limit": 300,
        },
    ),
    "10,000 in pursuit": densities(10)["pursuit, 1,000"],
}


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost_of(command: list[str], give_up: int = GIVE_UP) -> Cost:
    """A command that is stopped has cost `give_up` seconds."""

    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (give_up, give_up))

    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, preexec_fn=limit
    ) as process:
        assert process.stderr
        complaint = process.stderr.read().decode()
        _, status, usage = os.wait4(process.pid, 0)
    seconds = usage.ru_utime + usage.ru_stime
    stopped = os.waitstatus_to_exitcode(status) == -signal.SIGKILL and seconds > give_up - 1
    if status != 0 and not stopped:
        sys.exit(f"failed: {' '.join(command)}\n{complaint}")
    return Cost(seconds, usage.ru_maxrss * 1024 / 1e6)


def sets(changes: Changes) -> list[str]:
    """A map is replaced whole, where other objects are merged."""
    cleared = ["--set=map=null"] if "map" in changes else []
    return cleared + [f"--set={key}={json.dumps(value)}" for key, value in changes.items()]


class Growth:
    def __init__(self, build: Path, folder: Path | None, replay: Path | None) -> None:
        self.bench = Bench(build, 0)
        self.program = str(build / "ringfall")
        self.folder = folder
        self.replay = replay

    def cells(self) -> None:
        """10 us at a floor of 6.3 ns."""
        table = run([str(self.bench.build / "bench/cells_bench"), "index.kind=grid"]).output
        heading, *_, whole_match = table.splitlines()
        floor = float(heading.split()[2])
        *_, measured, scaled = map(float, whole_match.split()[2:])
        detail = f"{measured:.1f} us at a floor of {floor:.2f} ns; {scaled:.1f} us at 6.3 ns"
        self.bench.at_most("a tick of cells, times the floor", scaled * 1000 / 6.3, 1587, detail)

    def growth(self) -> None:
        self.tenfold()
        for name, (scenario, changes) in CROWDS.items():
            self.crowd(name, scenario, *sets({"time_limit": 2} | changes))
        for file in sorted(self.folder.glob("*.json")) if self.folder else []:
            self.crowd(file.stem, str(file))

    def tenfold(self) -> None:
        """Ten small matches beside one large one. A match of no length gives what each process
        spends once, on its map, which is left out."""
        for name in densities(1):
            costs = []
            for scale in (1, 10):
                scenario, changes = densities(scale)[name]
                matches = 10 // scale
                playing = cost_of(self.bench.batch(scenario, matches) + sets(changes))
                loading = cost_of([self.program, "check", scenario, *sets(changes)])
                costs.append(max(playing.seconds - loading.seconds, 1e-3) / matches)
            detail = f"{costs[0] * 1000:.0f} and {costs[1] * 1000:.0f} ms a match"
            self.bench.at_most(f"{name} agents tenfold, times", costs[1] / costs[0], 15, detail)

    def crowd(self, name: str, *arguments: str) -> None:
        seconds = cost_of([self.program, "run", *arguments]).seconds
        self.bench.at_most(f"{name}, s", seconds, 3, "stopped" if seconds > GIVE_UP - 1 else "")

    def huge(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            replay = str(self.replay or f"{folder}/huge.rfr")
            if not self.replay:
                changes = sets({"agents.0.count": 10000, "map.size": [8000, 8000]})
                cost_of([self.program, "run", "royale", *changes, "--out", replay], 300)
            page = Path(folder, "huge.html")
            view = cost_of([self.program, "view", replay, "--out", str(page)], 300)
            size = f"a page of {page.stat().st_size / 1e6:.0f} MB" if page.exists() else "stopped"
            self.bench.at_most("view of 10,000 agents, s", view.seconds, 60, size)
            for ending, *table in (
                ["db"],
                ["csv", "--table=agents"],
                ["jsonl", "--table=snapshots"],
            ):
                out = Path(folder, f"huge.{ending}")
                export = cost_of([self.program, "export", replay, "--out", str(out), *table], 300)
                detail = f"{out.stat().st_size / 1e6:.0f} MB written in {export.seconds:.0f} s"
                self.bench.at_most(f"its export as .{ending}, MB", export.megabytes, 300, detail)
                out.unlink()


def main() -> int:
    parts = ["cells", "growth", "huge"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder of the preset `bench`")
    parser.add_argument("parts", nargs="*", metavar="part", help=f"some of: {', '.join(parts)}")
    parser.add_argument("--scenarios", type=Path, help="a folder of more crowded ones to time")
    parser.add_argument("--replay", type=Path, help="a huge match, to save recording one")
    options = parser.parse_intermixed_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no part {min(unknown)}; allowed: {', '.join(parts)}")
    if options.scenarios and not any(options.scenarios.glob("*.json")):
        parser.error(f"no scenario in {options.scenarios}")

    growth = Growth(options.build, options.scenarios, options.replay)
    for part in options.parts or parts:
        getattr(growth, part)()
    return int(growth.bench.missed)


if __name__ == "__main__":
    sys.exit(main())
