"""Trains a policy for each named side of a scenario, by PPO, and saves it as integer weights.

Several sides learn against each other: each plays some matches against the scenario's own bots, and
the rest against a pool of the other sides' earlier selves.

    python -m ringfall.train pursuit --agents eagle hen --out trained
"""

import argparse
import itertools
import random
import shlex
import statistics
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from ringfall import RingfallError, VectorEnv, save_policy

try:
    import torch

    from ringfall.train.self_play import Side, make_sides
except ModuleNotFoundError as missing:
    sys.exit(f"error: training needs PyTorch, such as conda-forge's pytorch-cpu ({missing})")

# Far above the seeds that people evaluate on. Each environment has a range of its own.
_SEEDS_AN_ENV = 2**32
_REPORTS = 20


def _within(kind: Callable[[str], float], low: float, high: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not low <= kind(text) <= high:
            raise argparse.ArgumentTypeError(f"found {text}; allowed: {low} to {high}")
        return kind(text)

    return number


def _reward_weight(text: str) -> tuple[str, float]:
    term, _, weight = text.partition("=")
    try:
        return term, float(weight)
    except ValueError:
        raise argparse.ArgumentTypeError(f"found {text}; allowed: TERM=WEIGHT") from None


def _parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "python -m ringfall.train",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )

    def option(name: str, kind: Callable[[str], float], default: float, meaning: str) -> None:
        parser.add_argument(
            name, type=kind, default=default, metavar="N", help=f"{meaning}; {default} if absent"
        )

    count, share = _within(int, 1, 1_000_000), _within(float, 0, 1)
    add = parser.add_argument
    add("scenario", help="a file, or a shipped scenario's name")
    add("--agents", nargs="+", required=True, metavar="NAME", help="an agent, entry or team a side")
    add("--out", type=Path, required=True, metavar="FOLDER", help="for each side's NAME.json")
    add("--set", action="append", default=[], metavar="PATH=VALUE", help="overrides a scenario key")
    add("--reward", action="append", default=[], type=_reward_weight, metavar="TERM=WEIGHT")
    add(
        "--steps",
        nargs="+",
        type=_within(float, 1, 1e12),
        default=[2e6],
        metavar="N",
        help="decisions to learn from: one number for all sides, or one for each; 2e6 if absent",
    )
    option("--frame-skip", count, 10, "ticks between decisions")
    option("--matches", count, 128, "played at once, for each side")
    option("--pool-share", share, 0.25, "the share of those that are against earlier selves")
    option("--width", _within(int, 1, 256), 64, "of each of the two hidden layers")
    option("--epochs", count, 3, "passes over each batch of decisions")
    option("--discount", share, 0.99, "for each decision")
    option("--learning-rate", share, 0.002, "at first, falling to 0")
    option("--entropy-bonus", share, 0.01, "at first, falling to 0")
    option(
        "--temperature", _within(float, 0, 100), 1, "of the saved policy; 0 plays its best choice"
    )
    option("--threads", count, 1, "for the matches and for PyTorch")
    option("--seed", _within(int, 0, 2**16), 1, "of the weights and the matches")
    options = parser.parse_args()
    if len(options.steps) not in (1, len(options.agents)):
        parser.error("--steps takes one number, or one for each of --agents")
    return options


def _save(side: Side, path: Path, temperature: float) -> None:
    """A feature that never showed is left out, since its weights are still those it began with."""
    (first, biases), *rest = side.learner.actor.layers()
    roles = set(side.env.roles)
    save_policy(
        path,
        side.env,
        [(first[:, side.features_seen], biases), *rest],
        inputs=[side.env.feature_names[i] for i in np.flatnonzero(side.features_seen)],
        role=roles.pop() if len(roles) == 1 else None,
        temperature=temperature,
        description=f"python -m ringfall.train {shlex.join(sys.argv[1:])}",
    )


def _progress_of(side: Side) -> str:
    returns = [
        f"{statistics.fmean(arena.recent_returns):6.2f} against {rival}"
        for arena, rival in zip(side.arenas, ("bots", "the pool"))
        if arena.recent_returns
    ]
    return f"{side.name}: {', '.join(returns) or 'no episode has ended'}"


def _train(options: argparse.Namespace) -> None:
    torch.set_num_threads(options.threads)
    torch.manual_seed(options.seed)
    random.seed(options.seed)
    first_seeds = itertools.count((options.seed * 1024 + 1) * _SEEDS_AN_ENV, _SEEDS_AN_ENV)

    def open_env(names: Sequence[str], matches: int) -> VectorEnv:
        env = VectorEnv(
            options.scenario,
            matches,
            names,
            options.frame_skip,
            overrides=options.set,
            reward_weights=dict(options.reward),
            threads=options.threads,
        )
        env.reset(seed=next(first_seeds))
        return env

    hidden = [options.width] * 2
    sides = make_sides(
        options.agents, open_env, options.matches, options.pool_share, hidden, options.discount
    )
    options.out.mkdir(parents=True, exist_ok=True)
    paths = [options.out / f"{side.name.replace('/', '_')}.json" for side in sides]
    budgets = dict(zip(sides, itertools.cycle(options.steps)))

    def share_done(side: Side) -> float:
        return side.steps / float(budgets[side])

    print("done  processor  mean reward of an episode")
    reports = 0
    while share_done(side := min(sides, key=share_done)) < 1:
        left = 1 - share_done(side)
        side.train(options.learning_rate * left, options.entropy_bonus * left, options.epochs)
        done = min(1, *map(share_done, sides))
        if int(done * _REPORTS) > reports:
            reports = int(done * _REPORTS)
            # Saved as it goes, so that an interruption loses little.
            for each, path in zip(sides, paths):
                _save(each, path, options.temperature)
            progress = "; ".join(map(_progress_of, sides))
            print(f"{done:4.0%}  {time.process_time():7.0f} s  {progress}", flush=True)
    minutes = time.process_time() / 60
    print(f"Saved {', '.join(map(str, paths))} after {minutes:.1f} processor minutes.")


def main() -> int:
    try:
        _train(_parse_options())
    except (RingfallError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
