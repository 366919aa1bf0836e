import json
import subprocess
import sys

import numpy as np
import pytest

import ringfall
from ringfall.program import program_path

# The mean of 1,000 matches of the interceptor against the guard, from docs/pursuit.md.
BUILT_IN_CAPTURES = 2.48


def integer_scores(policy, features):
    """The engine's arithmetic, as docs/learning.md gives it."""
    values = np.rint(features * 4096).astype(np.int64)
    for layer in policy["layers"]:
        scores = (np.array(layer["weights"]) @ values + layer["biases"]) >> layer["shift"]
        values = np.maximum(scores, 0)
    return scores


@pytest.mark.parametrize(
    "scenario, entry",
    [
        ("pursuit", {"role": "eagle"}),
        ("tanks", {"radius": 20}),
        ("cells", {"radius": 25}),
        ("royale", {}),
    ],
)
def test_the_engine_plays_a_saved_policy_as_numpy_does(tmp_path, scenario, entry):
    others = {"role": "chick"} if scenario == "pursuit" else {"bot": "idle"}
    overrides = {"time_limit": 90 if scenario == "royale" else 15}
    overrides["agents"] = [{"name": "me", **entry}, {"count": 3, **others}]
    env = ringfall.VectorEnv(scenario, 1, "me", 4, overrides=overrides, autoreset="disabled")
    counts = [len(choices) for choices in env.action_names.values()]
    random = np.random.default_rng(1)
    first = random.normal(0, 0.5, (16, len(env.feature_names))), random.normal(0, 0.1, 16)
    second = random.normal(0, 0.3, (sum(counts), 16)), random.normal(0, 0.1, sum(counts))
    ringfall.save_policy(tmp_path / "me.json", env, [first, second])
    policy = json.loads((tmp_path / "me.json").read_text())

    observations, infos = env.reset(seed=8)
    actions = set()
    while not infos["ended"][0]:
        scores = integer_scores(policy, observations[0])
        exact = second[0] @ np.maximum(first[0] @ observations[0] + first[1], 0) + second[1]
        assert scores / 4096 == pytest.approx(exact, abs=0.06)
        allowed = np.where(infos["action_mask"][0], scores, -(2**40))
        action = [part.argmax() for part in np.split(allowed, np.cumsum(counts)[:-1])]
        actions.add(tuple(action))
        observations, *_, infos = env.step([action])
    assert len(actions) > 1

    overrides["agents"][0]["bot"] = {"name": "policy", "file": tmp_path / "me.json"}
    results = ringfall.batch(scenario, "8", overrides=overrides)
    assert results["matches"]["hash"] == [env.state_hash()]
    assert "hash" in json.loads(results["origin"]["scenario"][0])["agents"][0]["bot"]


def test_layers_of_the_wrong_shape_are_refused(tmp_path):
    env = ringfall.VectorEnv("tanks", agents="dodger")
    with pytest.raises(ringfall.RingfallError, match="layer 0"):
        ringfall.save_policy(tmp_path / "a.json", env, [(np.ones((7, 2)), np.ones(7))])
    layer = np.full((7, len(env.feature_names)), np.nan), np.ones(7)
    with pytest.raises(ringfall.RingfallError, match="the weight nan"):
        ringfall.save_policy(tmp_path / "a.json", env, [layer])


def test_the_shipped_eagle_catches_more_than_the_interceptor():
    learned = ringfall.batch("pursuit", "1..60", overrides={"agents.0.bot": "learned"})
    assert learned.report["captures"]["low"] > BUILT_IN_CAPTURES


def test_the_shipped_hen_loses_fewer_than_the_guard():
    learned = ringfall.batch("pursuit", "1..40", overrides={"agents.1.bot": "learned"})
    assert learned.report["captures"]["high"] < BUILT_IN_CAPTURES


def test_netsim_refuses_a_policy(tmp_path):
    env = ringfall.VectorEnv("royale", overrides={"agents.0.count": 2})
    choices = sum(map(len, env.action_names.values()))
    layer = np.zeros((choices, 1)), np.zeros(choices)
    ringfall.save_policy(tmp_path / "a.json", env, [layer], inputs=env.feature_names[:1])
    bot = json.dumps({"name": "policy", "file": str(tmp_path / "a.json")})
    words = [program_path(), "netsim", "royale", "--set", f"agents.0.bot={bot}"]
    run = subprocess.run(words, capture_output=True, text=True, check=False)
    assert run.returncode == 2 and "agents.0.bot: found a trained policy" in run.stderr


def test_the_shipped_tank_beats_ten_random_ones():
    players = ringfall.batch("tanks", "1..60", overrides={"agents.0.bot": "learned"})["players"]
    assert sum(won for bot, won in zip(players["bot"], players["won"]) if bot == "learned") > 30


def test_self_play_saves_policies_that_play(tmp_path):
    pytest.importorskip("torch")
    words = "pursuit --agents eagle hen --steps 2000 --matches 8 --set time_limit=20".split()
    subprocess.run([sys.executable, "-m", "ringfall.train", *words, "--out", tmp_path], check=True)
    bots = {
        f"agents.{entry}.bot": {"name": "policy", "file": tmp_path / f"{name}.json", "label": name}
        for entry, name in enumerate(["eagle", "hen"])
    }
    assert {"eagle", "hen"} < set(ringfall.batch("pursuit", "1", overrides=bots)["players"]["bot"])
