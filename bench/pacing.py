#!/usr/bin/env python3
"""Sets pubg-2018's pacing, solo and in squads, beside real matches. Exits 1 on a miss."""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple

TEAM_SIZES = {"solo": 1, "squad": 4}


class Figure(NamedTuple):
    name: str
    value: float
    low: float
    high: float


def near(name: str, value: float, real: float, margin: float) -> Figure:
    return Figure(f"{name} (real: {real:g})", value, real - margin, real + margin)


def curve_gaps(played: dict[str, Any], real: dict[str, Any]) -> list[float]:
    """In points, minute by minute. A curve that has ended keeps its last value."""
    ours = played["alive_curve"]["alive"]
    theirs = real["alive_every_60s"]
    return [
        100 * (ours[min(minute, len(ours) - 1)] - theirs[min(minute, len(theirs) - 1)])
        for minute in range(max(len(ours), len(theirs)))
    ]


def figures(played: dict[str, Any], real: dict[str, Any]) -> list[Figure]:
    length = real["duration"]["p50"]
    found = [
        Figure("widest gap in the alive curve", max(curve_gaps(played, real), key=abs), -5, 5),
        near("median length, s", played["duration"]["p50"], length, 0.05 * length),
        near("median first kill, s", played["first_kill"]["p50"], real["first_kill"]["p50"], 20),
        Figure("zone deaths, %", 100 * played["death_causes"]["zone"], 2, 10),
        Figure("median gun kill distance, m", played["kill_distance"]["p50"], 8, 30),
    ]
    for name in ("knockdowns", "revives"):
        if count := real[f"{name}_p50"]:
            found.append(near(f"median {name}", played[name]["p50"], count, 0.35 * count))
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags go to `batch`.")
    parser.add_argument("real", type=Path, help="the real figures, as docs/pacing.md describes")
    parser.add_argument("--ringfall", default="build/release/ringfall")
    options, flags = parser.parse_known_args()
    reals = json.loads(options.real.read_text())

    missed = False
    for mode, size in TEAM_SIZES.items():
        command = [options.ringfall, "batch", "pubg-2018", "--set", f"team_size={size}", "--json"]
        played = json.loads(subprocess.check_output(command + flags))
        print(f"{mode}, {played['matches']} matches")
        for name, value, low, high in figures(played, reals[mode]):
            verdict = "" if low <= value <= high else "  MISSED"
            missed = missed or bool(verdict)
            print(f"  {name:36}{value:8.1f}  in {low:.0f}..{high:.0f}{verdict}")
        print("  gaps:", *(f"{gap:.1f}" for gap in curve_gaps(played, reals[mode])))
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
