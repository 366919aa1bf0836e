#!/usr/bin/env python3
"""Prints how a scenario's pacing answers to each of some rules, halved and doubled."""

import argparse
import json
import subprocess
from typing import Any

MINUTES = (3, 10, 15)


def paths_of_rules(scenario: dict[str, Any]) -> dict[str, list[str]]:
    def each(section: str, key: str) -> list[str]:
        entries = value_at(scenario, section)
        names = entries if isinstance(entries, dict) else range(len(entries))
        return [f"{section}.{name}.{key}" for name in names]

    return {
        "sight": ["perception.sight"],
        "loot": each("loot.regions", "rolls"),
        "health": each("agents", "health"),
        "damage": each("weapons", "damage"),
        "zone damage": each("circles.phases", "dps") + each("circles.phases", "dps_ramp"),
        "players": each("agents", "count"),
        "map side": ["map.size", "circles.start.radius", "circles.start.center"],
    }


def value_at(scenario: Any, path: str) -> Any:
    for key in path.split("."):
        scenario = scenario[int(key) if isinstance(scenario, list) else key]
    return scenario


def scaled(value: float | list[float], factor: float) -> str:
    if isinstance(value, list):
        return f"[{','.join(scaled(part, factor) for part in value)}]"
    return f"{value * factor:g}"


def row_of(name: str, report: dict[str, Any]) -> str:
    alive = report["alive_curve"]["alive"]
    cells = [f"{100 * alive[min(minute, len(alive) - 1)]:.0f}" for minute in MINUTES]
    cells += [f"{report['duration']['p50']:.0f}"]
    cells += [f"{report['kill_distance'][rank]:.0f}" for rank in ("p50", "p90")]
    cells += [f"{100 * report['death_causes']['zone']:.1f}"]
    return f"| {name} | {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="?", default="royale")
    parser.add_argument("--seeds", default="1..60")
    parser.add_argument("--ringfall", default="build/release/ringfall")
    options = parser.parse_args()

    def run(*words: str) -> dict[str, Any]:
        result: dict[str, Any] = json.loads(
            subprocess.check_output([options.ringfall, *words, "--json"])
        )
        return result

    scenario = run("check", options.scenario)
    batch = ("batch", options.scenario, "--seeds", options.seeds)
    print(row_of("unchanged", run(*batch)), flush=True)
    for rule, paths in paths_of_rules(scenario).items():
        for word, factor in (("halved", 0.5), ("doubled", 2)):
            changes = [f"--set={path}={scaled(value_at(scenario, path), factor)}" for path in paths]
            print(row_of(f"{rule} {word}", run(*batch, *changes)), flush=True)


if __name__ == "__main__":
    main()
