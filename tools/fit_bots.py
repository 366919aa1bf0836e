#!/usr/bin/env python3
"""Fits the bots of scenarios/base.json to the real matches of `ringfall realism`.

Each round plays every knob a little up and a little down at once, in the pattern of a Hadamard
matrix, so that all slopes come from the same trials. It then takes a damped step to the least
squared error. The result is a list of --set overrides. It needs the benchmarks built.
"""

import argparse
import json
import math
import subprocess
from pathlib import Path
from typing import Any, NamedTuple

Vector = list[float]

BUILD = Path(__file__).resolve().parent.parent / "build/release"
ISLANDS = list(range(1, 7))  # `realism` itself plays other islands, and other seeds


class Knob(NamedTuple):
    """One factor on a key of several temperaments or skills, which keeps their differences."""

    table: str
    key: str
    names: tuple[str, ...] = ()  # all, if empty
    step: float = 0.3  # of the factor's logarithm
    most: float = math.inf


CAREFUL = ("edge", "center", "looter", "camper")
KNOBS = [
    Knob("temperaments", "share", ("hunter",), 0.2),
    Knob("temperaments", "share", ("camper",)),
    Knob("temperaments", "hot_drop", CAREFUL, 0.35, 1),
    Knob("temperaments", "hot_drop", ("hunter",), 0.15, 1),
    Knob("temperaments", "elbow_room", (), 0.35, 600),
    Knob("temperaments", "loot_spots"),
    Knob("temperaments", "search_time"),
    Knob("temperaments", "aggression", CAREFUL, 0.35, 1),
    Knob("temperaments", "aggression", ("hunter",), 0.25, 1),
    Knob("temperaments", "attack_range", (), 0.4, 2000),
    Knob("temperaments", "personal_space", (), 0.25),
    Knob("temperaments", "wariness", (), 0.4, 20),
    Knob("temperaments", "courage", (), 0.5, 5),
    Knob("temperaments", "curiosity", CAREFUL, 0.45, 1),
    Knob("temperaments", "curiosity", ("hunter",), 0.3, 1),
    Knob("temperaments", "rush", (), 0.3, 1),
    Knob("temperaments", "finish", (), 0.25, 1),
    Knob("temperaments", "flee_health", (), 0.2, 0.95),
    Knob("temperaments", "fight_time", (), 0.4, 600),
    Knob("temperaments", "rest_time", (), 0.4),
    Knob("temperaments", "roam", (), 0.3, 2000),
    Knob("temperaments", "tardiness", (), 0.3, 600),
    Knob("temperaments", "patience", (), 0.25, 1),
    Knob("temperaments", "drive_distance", (), 0.25),
    Knob("temperaments", "greed", (), 0.3, 1),
    Knob("temperaments", "airdrop", (), 0.4, 1),
    Knob("temperaments", "brawl", (), 0.4, 1),
    Knob("temperaments", "turf", (), 0.25, 1),
    Knob("skills", "reaction", (), 0.2, 2),
    Knob("skills", "aim_error", (), 0.25),
    Knob("skills", "sloppiness", (), 0.2),
]

# The errors that count as one unit: a share of the lobby, and for figures a share of the real one.
CURVE_TOLERANCE = 0.02
CURVE_WEIGHT = 0.5  # neighbouring minutes tell much the same
DURATION_TOLERANCE = 0.02
FIGURE_TOLERANCES = {
    "gun_distance_p10": 0.5,
    "gun_distance_p50": 0.2,
    "gun_distance_p90": 0.2,
    "longest_kill_p50": 0.2,
    "zone_share": 0.35,
    "grenade_fire_vehicle_share": 0.35,
    "kills_0_share": 0.05,
    "kills_1_share": 0.15,
    "walked_mean": 0.15,
    "ridden_mean": 0.25,
    "knockdowns_p50": 0.2,
    "revives_p50": 0.4,
}
PULL_TO_START = 0.25  # the cost of a knob that is one step from where it began, squared
LONGEST_MOVE = 1.5  # of a knob in one round, in steps


def errors_of(result: dict[str, Any]) -> Vector:
    errors = []
    for played in result["sets"]:
        ours, real = played["alive"]["simulated"], played["alive"]["real"]
        for minute in range(2, 32):
            gap = ours[min(minute, len(ours) - 1)] - real[min(minute, len(real) - 1)]
            errors.append(CURVE_WEIGHT * gap / CURVE_TOLERANCE)
        errors.append(played["duration_error"] / DURATION_TOLERANCE)
        for name, tolerance in FIGURE_TOLERANCES.items():
            figure = played["figures"][name]
            if figure["real"] and not figure.get("rough"):
                # Symmetric and bounded, so that one far miss does not outweigh the rest.
                value = figure["simulated"] or 0
                errors.append(2 * (value - figure["real"]) / (value + figure["real"]) / tolerance)
    return errors


class Trials:
    def __init__(self, options: argparse.Namespace) -> None:
        check = [str(BUILD / "ringfall"), "check", "pubg-2018", "--json"]
        check += [word for assignment in options.set for word in ("--set", assignment)]
        self.start = json.loads(subprocess.check_output(check))["bots"]
        self.options = options
        self.played = 0
        self.player = subprocess.Popen(
            BUILD / "bench/realism_trials", stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def overrides(self, point: Vector) -> list[str]:
        assignments = []
        for knob, steps in zip(KNOBS, point):
            for name in knob.names or self.start[knob.table]:
                value = self.start[knob.table][name][knob.key] * math.exp(steps * knob.step)
                value = float(f"{min(value, knob.most):.3g}")
                number = round(value) if knob.key == "loot_spots" else round(value, 4)
                assignments.append(f"bots.{knob.table}.{name}.{knob.key}={number}")
        return assignments

    def play(self, point: Vector, islands: list[int], matches: int) -> dict[str, Any]:
        assert self.player.stdin and self.player.stdout
        first = self.options.first_seed + self.played
        self.played += matches
        trial = {
            "overrides": self.options.set + self.overrides(point),
            "seeds": [first, first + matches - 1],
            "islands": islands,
            "only": self.options.only,
        }
        print(json.dumps(trial), file=self.player.stdin, flush=True)
        result: dict[str, Any] = json.loads(self.player.stdout.readline())
        if "error" in result:
            raise SystemExit(result["error"])
        return result


def measure_slopes(trials: Trials, point: Vector, island: int, flip: int) -> list[Vector]:
    """For each knob, how the errors change with one step of it."""
    count = 1 << len(KNOBS).bit_length()
    slopes: list[Vector] = [[] for _ in KNOBS]
    for row in range(count):
        signs = [flip * (-1) ** (row & (column + 1)).bit_count() for column in range(len(KNOBS))]
        moved = [steps + sign for steps, sign in zip(point, signs)]
        errors = errors_of(trials.play(moved, [island], trials.options.matches))
        for slope, sign in zip(slopes, signs):
            slope[:] = [a + sign * b / count for a, b in zip(slope or [0.0] * len(errors), errors)]
    return slopes


def best_point(point: Vector, errors: Vector, slopes: list[Vector]) -> Vector:
    """The least of the linear model near the point, by coordinate descent."""
    best = list(point)
    for _ in range(200):
        for i, slope in enumerate(slopes):
            gradient = sum(a * b for a, b in zip(slope, errors)) + PULL_TO_START * best[i]
            wanted = best[i] - gradient / (sum(a * a for a in slope) + PULL_TO_START)
            wanted = max(point[i] - LONGEST_MOVE, min(wanted, point[i] + LONGEST_MOVE))
            errors = [error + a * (wanted - best[i]) for error, a in zip(errors, slope)]
            best[i] = wanted
    return best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--matches", type=int, default=4, help="for each set in each trial")
    parser.add_argument("--only", action="append", default=[], help="a set to fit; all if absent")
    parser.add_argument("--set", action="append", default=[], help="PATH=VALUE to start from")
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--out", type=Path, required=True, help="rewritten after each round")
    options = parser.parse_args()

    trials = Trials(options)
    point = [0.0] * len(KNOBS)
    slopes: list[Vector] = []
    for number in range(options.rounds + 1):
        result = trials.play(point, ISLANDS, 2 * options.matches)
        errors = errors_of(result)
        gaps = " ".join(f"{100 * played['gap']:.1f}" for played in result["sets"])
        print(f"round {number}: error {sum(e * e for e in errors):.0f}, gaps {gaps}", flush=True)
        options.out.write_text("\n".join(trials.overrides(point)) + "\n")
        if number == options.rounds:
            break
        # Slopes change slowly and are noisy, so those of earlier rounds count too.
        fresh = measure_slopes(trials, point, ISLANDS[number % len(ISLANDS)], (-1) ** number)
        weight = max(1 / (number + 1), 0.3)
        slopes = [
            [a + weight * (b - a) for a, b in zip(old, new)]
            for old, new in zip(slopes or fresh, fresh)
        ]
        point = best_point(point, errors, slopes)


if __name__ == "__main__":
    main()
