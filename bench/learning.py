#!/usr/bin/env python3
"""Measures the learning environment from Python, on one thread, with random actions.

Each step is one tick, and gives observations, masks and rewards. Only the steps of living agents
count. The time is the processor's. It exits with 1 if a rate is below its target. It needs the
package: install the wheel, or run

    RINGFALL_BUILD=build/release PYTHONPATH=python bench/learning.py
"""

import argparse
import sys
import time

import numpy as np

import ringfall

# The scenario, the driven agents, the matches, steps enough for whole episodes, and the target.
CASES = [
    ("pursuit", ["eagle"], 256, 4_000, 1_000_000),
    ("tanks", ["dodger"], 256, 2_000, 300_000),
    ("cells", ["hunter-1"], 4, 3_600, 0),
    ("royale", None, 2, 20_000, 400_000),
]


def agent_steps_a_second(env: ringfall.VectorEnv, steps: int) -> float:
    env.action_space.seed(1)
    actions = [env.action_space.sample().astype(np.int32) for _ in range(997)]
    _, infos = env.reset(seed=1)
    agent_steps = 0
    start = time.process_time()
    for step in range(steps):
        agent_steps += np.count_nonzero(infos["alive"])
        infos = env.step(actions[step % len(actions)])[-1]
    return agent_steps / (time.process_time() - start)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "scenarios", nargs="*", help="pursuit, tanks, cells or royale; all if absent"
    )
    chosen = parser.parse_args().scenarios
    if unknown := set(chosen) - {case[0] for case in CASES}:
        parser.error(f"found {min(unknown)}; allowed: {', '.join(case[0] for case in CASES)}")
    print("scenario  driven    matches  features  agent-steps a second     target")
    status = 0
    for scenario, agents, matches, steps, target in CASES:
        if chosen and scenario not in chosen:
            continue
        env = ringfall.VectorEnv(scenario, matches, agents, threads=1)
        rate = agent_steps_a_second(env, steps)
        driven = agents[0] if agents else "everyone"
        verdict = f"{target:11,}  {'met' if rate >= target else 'MISSED'}" if target else ""
        features = len(env.feature_names)
        print(f"{scenario:10}{driven:10}{matches:7}{features:10}{rate:22,.0f}{verdict}")
        status |= rate < target
    return status


if __name__ == "__main__":
    sys.exit(main())
