import subprocess
import sys

import gymnasium
import pandas
import pytest
from gymnasium.utils.env_checker import check_env

import ringfall


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("scenario", ["pursuit", "tanks", "cells", "royale"])
def test_gymnasium_accepts_the_environment(scenario):
    check_env(ringfall.Env(scenario, frame_skip=3), skip_render_check=True)


def test_gymnasium_wraps_the_vector_environment():
    env = ringfall.VectorEnv(
        "pursuit", 2, "eagle", 10, overrides={"time_limit": 1}, autoreset="next_step"
    )
    env = gymnasium.wrappers.vector.RecordEpisodeStatistics(env)
    env.reset(seed=1)
    infos = [env.step(env.action_space.sample())[-1] for _ in range(2)]
    assert infos[-1]["episode"]["l"].tolist() == [2, 2]


def test_numpy_alone_is_enough():
    code = """
import sys
sys.modules.update(gymnasium=None, pettingzoo=None, torch=None, pandas=None)
import ringfall
env = ringfall.VectorEnv("pursuit", num_envs=4, agents=["eagle"])
env.reset(seed=1)
assert env.step(env.action_space.sample())[0] in env.observation_space
env = ringfall.Env("tanks")
_, info = env.reset(seed=1)
assert env.action_space.sample(info["action_mask"]) in env.action_space
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_batch_gives_tables_that_agree_with_its_report():
    results = ringfall.batch("tanks", range(1, 6), overrides={"agents.0.bot": "random"})
    matches = pandas.DataFrame(results["matches"])
    assert sorted(matches["seed"]) == list("12345")
    assert matches["duration"].mean() == pytest.approx(results.report["duration"]["mean"])
    assert len(pandas.DataFrame(results["players"])) == 55
    with pytest.raises(ringfall.RingfallError, match="no such file"):
        ringfall.batch("tonks")
