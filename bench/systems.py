"""Samples a command with perf, and sums its time by the system whose source file was running."""

import re
import subprocess
import tempfile
from collections import Counter

# The first pattern that the path within src/ matches.
SYSTEMS = {
    "sight lines, walls and heights": r"map/(trace|ground_hit|map|wall)",
    "perception": r"modes/royale/perception/",
    "paths": r"nav/",
    "planner": r"modes/royale/bots/planner/",
    "behaviours": r"modes/royale/bots/",
    "vehicles": r"modes/royale/rules/motion/(driving|vehicles|crashes)",
    "movement, contacts and the drop": r"engine/motion/|modes/royale/(state/bod|rules/motion/)",
    "zone": r"modes/royale/rules/(zone|circle)",
    "guns, grenades and damage": r"modes/royale/rules/combat/",
    "orders, tasks and loot": r"(engine|modes)/",
    "building the map": r"map/",
    "geometry and trigonometry": r"core/",
}
REST = "the rest"


def output_of(command: list[str], text: str = "") -> str:
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def sampled_offsets(command: list[str]) -> Counter[int]:
    """How often each place in the program's file was running; 0 stands for all other code."""
    with tempfile.NamedTemporaryFile() as data:
        output_of(["perf", "record", "-e", "cpu-clock", "-o", data.name, *command])
        text = output_of(["perf", "script", "-i", data.name, "-F", "ip", "--show-mmap-events"])
    mapping = re.search(r"\[0x(\w+)\(0x(\w+)\) @ (\w+).*r-xp .*/ringfall$", text, re.MULTILINE)
    assert mapping, "perf did not see the program start"
    start, size, offset = (int(number, 16) for number in mapping.groups())
    places = (int(line, 16) - start for line in re.findall(r"(?m)^ *([0-9a-f]+)$", text))
    return Counter(place + offset if 0 <= place < size else 0 for place in places)


def system_of(frames: str) -> str:
    """Code inlined from a header counts to the innermost source file around it."""
    if source := re.search(r".*/src/(\S+\.cpp):", frames):
        for system, pattern in SYSTEMS.items():
            if re.match(pattern, source[1]):
                return system
    return REST


def time_by_system(command: list[str]) -> list[tuple[str, float]]:
    samples = sampled_offsets(command)
    lines = output_of(["addr2line", "-a", "-i", "-e", command[0]], "\n".join(map(hex, samples)))
    totals: Counter[str] = Counter()
    for count, frames in zip(samples.values(), re.split(r"(?m)^0x\w+$", lines)[1:]):
        totals[system_of(frames)] += count
    return [(system, count / totals.total()) for system, count in totals.most_common()]
