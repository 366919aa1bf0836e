#!/usr/bin/env python3
"""The real server against its targets, on loopback. Exits 1 if one is missed."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

SOURCE = Path(__file__).resolve().parent.parent
PROGRAM = os.environ.get("RINGFALL", str(SOURCE / "build/release/ringfall"))
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@dataclass
class Run:
    swarm: Any  # its JSON
    server: Any  # its last status
    samples: list[Any]  # its status each second
    cores: float  # that the server kept busy


@contextmanager
def started(*arguments: str) -> Iterator["subprocess.Popen[str]"]:
    environment = {**os.environ, "AGONES_SDK_HTTP_PORT": ""}
    with subprocess.Popen(
        [PROGRAM, *arguments, "--json"], stdout=subprocess.PIPE, text=True, env=environment
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def status_of(url: str) -> Any:
    with DIRECT.open(url + "/status.json", timeout=60) as response:
        return json.load(response)


def play(serve: list[str], swarm: list[str], seconds: float, matches: int | None = None) -> Run:
    """For that long, or until that many matches have ended."""
    fixed = ["--port", "0", "--seed", "1", "--countdown", "60", "--duration", str(seconds + 300)]
    with tempfile.TemporaryDirectory() as out, started("serve", *serve, *fixed, "--out", out) as s:
        assert s.stdout
        url = json.loads("".join(s.stdout.readline() for _ in range(4)))["url"]
        with started("swarm", url, *swarm, "--duration", str(seconds)) as clients:
            began = time.monotonic()
            samples = [status_of(url)]
            while clients.poll() is None:
                time.sleep(1)
                samples.append(status_of(url))
                if matches and samples[-1]["matches_total"] >= matches:
                    clients.terminate()
            busy = (
                samples[-1]["process_cpu_seconds_total"] - samples[0]["process_cpu_seconds_total"]
            )
            cores = busy / (time.monotonic() - began)
            return Run(json.loads(clients.communicate()[0]), samples[-1], samples, cores)


def below(name: str, value: float, limit: float) -> bool:
    met = value < limit
    print(f"  {name:<44}{value:>10.4g}   under {limit:<6g}{'ok' if met else 'MISSED'}")
    return met


def all_played(run: Run) -> bool:
    print(f"  {'cores that the server kept busy':<44}{run.cores:>10.2f}")
    missing = run.swarm["clients"] - run.swarm["joined"]
    return below("clients that never joined", missing, 1) & below(
        "desyncs at the clients", run.swarm["desyncs"], 1
    )


def room(scale: float) -> bool:
    run = play(["royale-200", "--audit"], ["--clients", "200"], 180 * scale)
    print(f"  {'positions audited':<44}{run.server['audited_positions_total']:>10}")
    return (
        all_played(run)
        & below("tick p95, ms", run.server["tick_ms"]["p95"], 5)
        & below("push p95, ms", run.server["aoi_push_ms"]["p95"], 2)
        & below("Mbit/s in the worst second", run.server["worst_second_bytes"] * 8 / 1e6, 10)
        & below("false positions", run.server["desyncs_total"], 1)
        & below("leaks", run.server["leaks_total"], 1)
    )


def rooms(scale: float) -> bool:
    run = play(["royale", "--rooms", "8"], ["--clients", "800"], 180 * scale)
    return (
        all_played(run)
        & below("rooms left empty", 8 - max(s["rooms_running"] for s in run.samples), 1)
        & below("tick p95, ms", run.server["tick_ms"]["p95"], 40)
    )


def memory(scale: float) -> bool:
    """Without the flight, so that a short match has its looting and its fights."""
    short = ["--set", "flight=null", "--set", f"time_limit={20 * scale:g}"]
    run = play(
        ["royale", "--rooms", "8", "--spectator-delay", "0", *short], ["--clients", "800"], 900, 80
    )
    peaks = [0.0] * 10
    for sample in run.samples:
        turn = min(sample["matches_total"] // 8, 9)
        peaks[turn] = max(peaks[turn], sample["process_resident_memory_bytes"] / 2**20)
    print("  resident MiB in each round:", *(f"{peak:.0f}" for peak in peaks))
    return (
        all_played(run)
        & below("matches not played", 80 - run.server["matches_total"], 1)
        & below("the last round's memory over the third's", peaks[9] / peaks[2], 1.1)
    )


def relay(_scale: float) -> bool:
    link = ["--rtt", "150", "--jitter", "10", "--loss", "0.05", "--outage", "10:10"]
    run = play(["royale", "--set", "flight=null"], ["--clients", "100", *link], 30)
    returns = run.swarm["reconnect_ms"]
    return (
        all_played(run)
        & below("clients that did not return", 100 - returns["count"], 1)
        & below("the slowest return, ms", returns["max"] or 0, 3000)
    )


def main() -> int:
    parts = {part.__name__: part for part in (room, rooms, memory, relay)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--scale", type=float, default=1, help="shortens the matches")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    met = True
    for name in options.parts or parts:
        print(name, flush=True)
        met &= parts[name](options.scale)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
