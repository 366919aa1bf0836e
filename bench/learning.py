#!/usr/bin/env python3
"""Measures the learning environment from Python, on one thread, with random actions.

Each step is one tick, and gives observations, masks and rewards. Only the steps of living agents
count. The time is the processor's. It needs the package: install the wheel, or run

    RINGFALL_BUILD=build/release PYTHONPATH=python bench/learning.py
"""

import argparse
import time

import numpy as np

import ringfall

# The scenario, the driven agents, the matches, and steps enough for whole episodes.
CASES = [
    ("pursuit", ["eagle"], 256, 4_000),
    ("tanks", ["dodger"], 256, 2_000),
    ("cells", ["hunter-1"], 4, 3_600),
    ("royale", None, 2, 20_000),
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


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("scenarios", nargs="*", help="of those above; all if absent")
    chosen = parser.parse_args().scenarios
    print("scenario  driven    matches  features  agent-steps a second")
    for scenario, agents, matches, steps in CASES:
        if chosen and scenario not in chosen:
            continue
        env = ringfall.VectorEnv(scenario, matches, agents, threads=1)
        rate = agent_steps_a_second(env, steps)
        driven = agents[0] if agents else "everyone"
        print(f"{scenario:10}{driven:10}{matches:7}{len(env.feature_names):10}{rate:22,.0f}")


if __name__ == "__main__":
    main()
