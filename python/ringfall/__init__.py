"""Ringfall's matches as learning environments, and its batches as tables.

env = ringfall.VectorEnv("pursuit", num_envs=256, agents=["eagle"])
observations, infos = env.reset(seed=1)
observations, rewards, terminated, truncated, infos = env.step(env.action_space.sample())
"""

from ringfall._library import RingfallError
from ringfall.env import Env, ParallelEnv
from ringfall.policy import save_policy
from ringfall.program import Batch, batch
from ringfall.vector_env import MatchState, VectorEnv

__all__ = [
    "Batch",
    "Env",
    "MatchState",
    "ParallelEnv",
    "RingfallError",
    "VectorEnv",
    "batch",
    "save_policy",
]
