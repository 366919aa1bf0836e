import json
import subprocess

import numpy as np
import pytest

import ringfall
from ringfall.program import program_path

SMALL_ROYALE = {
    "map": {"size": [200, 200]},
    "team_size": 2,
    "time_limit": 40,
    "weapons": {"rifle": {"damage": 10, "interval": 0.3, "muzzle_speed": 300}},
    "loadout": {"rifle": 1},
    "knockdown": {},
    "circles": {"phases": [{"wait": 5, "shrink": 20, "radius": 5, "dps": 10}]},
    "agents": [{"name": "us", "count": 3}, {"count": 5}],
}
CASES = {
    "pursuit": ({"extends": "pursuit", "time_limit": 12}, ["hen", "chick-2"]),
    "tanks": ({"extends": "tanks", "time_limit": 12}, ["raider-3", "raider-1"]),
    "cells": (
        {
            "extends": "cells",
            "time_limit": 12,
            "map": {"size": [500, 500]},
            "pellets": {"count": 60},
            "viruses": {"count": 2},
            "agents": [{"name": "us", "count": 2, "radius": 22}, {"count": 4, "bot": "hunter"}],
        },
        ["us"],
    ),
    "royale": (SMALL_ROYALE, ["us"]),
}


def write(folder, scenario):
    path = folder / "scenario.json"
    path.write_text(json.dumps(scenario))
    return path


def program(*words):
    return subprocess.run([program_path(), *words], check=True, stdout=subprocess.PIPE).stdout


@pytest.fixture(params=CASES)
def make(request, tmp_path):
    scenario, agents = CASES[request.param]
    path = write(tmp_path, scenario)
    return lambda count, **options: ringfall.VectorEnv(path, count, agents, 7, **options)


def play(env, steps, seed=0):
    """Everything that some steps of random actions give, as one list of arrays."""
    env.action_space.seed(seed)
    results = []
    for _ in range(steps):
        *arrays, infos = env.step(env.action_space.sample())
        results += [*arrays, *infos.values()]
    return results


def same(first, second):
    return len(first) == len(second) and all(map(np.array_equal, first, second))


def choose(env, **names):
    return [
        choices.index(names.get(part, choices[0])) for part, choices in env.action_names.items()
    ]


def feature(env, observation, name):
    return observation[..., env.feature_names.index(name)]


def test_threads_change_no_result(make):
    runs = []
    for threads, seed in [(1, 5), (3, 5), (3, 6)]:
        env = make(5, threads=threads)
        env.reset(seed=seed)
        runs.append(play(env, 130))
        assert env.observe()[1]["seed"].min() >= seed + 5
    assert same(runs[0], runs[1])
    assert not same(runs[0], runs[2])


def test_features_have_distinct_names_and_stay_in_their_space(make):
    env = make(2)
    assert len(set(env.feature_names)) == len(env.feature_names)
    for _ in range(60):
        assert play(env, 1)[0] in env.observation_space


def test_recorded_episodes_verify_with_their_bots(make, tmp_path):
    play(make(2, replay_folder=tmp_path / "replays"), 120)
    replays = sorted((tmp_path / "replays").iterdir())
    assert {"1.rfr", "2.rfr"} <= {path.name for path in replays}
    program("verify", "--bots", *replays)


def test_a_restored_match_plays_on_as_the_original_did(make, tmp_path):
    env = make(1, record=True, autoreset="disabled")
    play(env, 9)
    seen = env.observe()[0]
    state = env.get_state()
    first = play(env, 25, seed=1)
    for _ in range(2):
        env.reset(seed=77)
        assert np.array_equal(env.set_state(state)[0], seen)
        assert same(play(env, 25, seed=1), first)
    env.save_replay(tmp_path / "copy.rfr")
    program("verify", "--bots", tmp_path / "copy.rfr")


def test_a_replay_opens_at_any_tick(make, tmp_path):
    env = make(2, record=True)
    play(env, 3)
    middle = env.state_hash(1)
    play(env, 4)
    env.save_replay(tmp_path / "a.rfr", index=1)

    _, infos = env.open_replay(tmp_path / "a.rfr", tick=21, index=0)
    assert (infos["tick"][0], infos["seed"][0], env.state_hash(0)) == (21, 2, middle)
    play(env, 4, seed=9)
    env.save_replay(tmp_path / "b.rfr")
    program("verify", "--bots", tmp_path / "b.rfr")
    with pytest.raises(ringfall.RingfallError, match="allowed: 0 to 49"):
        env.open_replay(tmp_path / "a.rfr", tick=50)


def test_a_replay_of_the_program_opens_and_so_does_its_fork(tmp_path):
    match, fork = tmp_path / "match.rfr", tmp_path / "fork.rfr"
    program("run", "pursuit", "--seed=4", "--set=time_limit=20", "--out", match)
    program("fork", match, "--tick=50", "--set=wingspan=9", "--out", fork)
    for replay in (match, fork):
        env = ringfall.Env(replay, "hen")
        env.open_replay(replay, 333)
        assert env.vector.state_hash().encode() in program(
            "inspect", replay, "--tick=333", "--json"
        )
    other = ringfall.Env("pursuit", overrides={"agents.0.speed": 9})
    with pytest.raises(ringfall.RingfallError, match="another state at tick 333"):
        other.open_replay(match, 333)


@pytest.mark.parametrize("time_limit", [1, 10])
def test_an_end_and_a_time_limit_are_told_apart(tmp_path, time_limit):
    birds = [
        {"name": "eagle", "role": "eagle", "position": [10, 30], "heading": 0},
        {"name": "chick", "role": "chick", "position": [21.9, 30], "bot": "idle"},
    ]
    path = write(tmp_path, {"extends": "pursuit", "time_limit": time_limit, "agents": birds})
    env = ringfall.VectorEnv(path, 1, "eagle", 20, reward_weights={"seconds": -0.25})
    start, _ = env.reset(seed=1)
    assert feature(env, start, "chicks.0.position.x") == pytest.approx(11.9 / 21.9, abs=1e-3)

    # The eagle flies 5 a second, and reaches 2.
    for _ in range(min(time_limit, 2)):
        observations, rewards, terminated, truncated, infos = env.step([choose(env)])
    caught = time_limit > 1
    assert (terminated[0], truncated[0]) == (caught, not caught)
    assert rewards[0] == caught - 0.25
    assert infos["reward_terms"][0, env.reward_term_names.index("kills")] == caught
    final = feature(env, infos["final_obs"], "chicks.0.position.x")
    assert final == pytest.approx(0 if caught else 6.9 / 16.9, abs=1e-3)
    assert feature(env, observations, "chicks.0.position.x") == feature(
        env, start, "chicks.0.position.x"
    )


@pytest.mark.parametrize(
    "autoreset, ticks, seeds",
    [
        ("same_step", [10, 20, 10, 20], [3, 3, 4, 4]),
        ("next_step", [10, 20, 0, 10], [3, 3, 4, 4]),
        ("disabled", [10, 20, 20, 20], [3, 3, 3, 3]),
    ],
)
def test_modes_of_automatic_reset(autoreset, ticks, seeds):
    env = ringfall.VectorEnv(
        "pursuit", 1, "hen", 10, overrides=["time_limit=1"], autoreset=autoreset
    )
    env.reset(seed=3)
    infos = [env.step([[0, 0]])[-1] for _ in range(4)]
    assert [each["tick"][0] for each in infos] == ticks
    assert [each["seed"][0] for each in infos] == seeds


def test_a_mask_resets_only_some_matches():
    env = ringfall.VectorEnv("tanks", 3, "dodger")
    play(env, 2)
    _, infos = env.reset(seed=50, options={"reset_mask": np.array([False, True, False])})
    assert infos["seed"].tolist() == [1, 51, 3]
    assert infos["tick"].tolist() == [2, 0, 2]


def test_a_tank_is_warned_of_a_bullet_and_told_of_its_death(tmp_path):
    scenario = {
        "mode": "tanks",
        "map": {"size": [400, 400]},
        "bullets": [{"position": [90, 200], "velocity": [200, 0], "damage": 100}],
        "agents": [
            {"name": "a", "radius": 10, "position": [200, 200]},
            {"name": "b", "radius": 10, "position": [50, 50]},
            {"name": "c", "radius": 10, "position": [350, 50]},
        ],
    }
    env = ringfall.ParallelEnv(write(tmp_path, scenario), frame_skip=20)
    observations, _ = env.reset(seed=1)
    # It arrives in half of the second that is looked ahead.
    assert feature(env.vector, observations["a"], "stay.danger") == pytest.approx(1 / 3, abs=1e-3)
    assert feature(env.vector, observations["b"], "stay.danger") == 0
    observations, rewards, terminated, _, infos = env.step(dict.fromkeys("abc", [0, 0]))
    assert terminated == {"a": True, "b": False, "c": False} and env.agents == ["b", "c"]
    assert rewards["a"] == env.vector.reward_weights["deaths"] and not observations["a"].any()
    assert infos["a"]["reward_terms"]["damage_taken"] == 100
    assert infos["a"]["reward_terms"]["seconds"] == pytest.approx(0.55)


def walled(tmp_path, wall, **more):
    rows = ["........."] + [f"....{wall}...."] * 7 + ["........."]
    scenario = {
        "map": {"rows": rows, "cell_size": 4},
        "weapons": {"rifle": {"damage": 50}},
        "loadout": {"rifle": 1},
        "agents": [
            {"name": "me", "position": [6, 18]},
            {"name": "foe", "position": [30, 18], "bot": "idle"},
        ],
        **more,
    }
    return write(tmp_path, scenario)


def test_a_hidden_enemy_is_in_no_feature_and_the_router_goes_round_the_wall(tmp_path):
    path = walled(tmp_path, "#")
    env = ringfall.Env(path, frame_skip=20)
    moved = ringfall.Env(path, frame_skip=20, overrides={"agents.1.position": [28, 21]})
    for each in (env, moved):
        each.reset(seed=1)
    observation, *_, info = env.step(choose(env.vector))
    assert np.array_equal(observation, moved.step(choose(env.vector))[0])
    assert info["action_mask"][list(env.vector.action_names).index("fire")].tolist() == [
        1,
        0,
        0,
        0,
        0,
    ]

    env.step(choose(env.vector, move="to_square", column="24", row="16"))
    for _ in range(14):
        observation, *_ = env.step(choose(env.vector))
    # The middle of that square is at (27.56, 18.56).
    x, y, near = (
        feature(env.vector, observation, f"enemies.0.position.{part}")
        for part in ("x", "y", "near")
    )
    assert (30 * x / near, 30 * y / near) == pytest.approx((2.44, -0.56), abs=0.3)
    _, reward, terminated, _, info = env.step(choose(env.vector, fire="enemy_0"))
    assert terminated and info["reward_terms"]["win"] == 1 and reward == 6


def test_a_learner_throws_at_its_enemy_and_drops_what_it_cannot_use(tmp_path):
    path = walled(
        tmp_path,
        ".",
        weapons={"rifle": {"damage": 50, "ammunition": "rounds", "magazine": 5}},
        ammunition={"rounds": {}},
        throwables={"bottle": {"effect": "fire", "radius": 2, "damage": 100, "duration": 5}},
        loadout={"rifle": 1, "rounds": 20, "bottle": 1},
    )
    env = ringfall.Env(path, "me", frame_skip=20)
    env.reset(seed=1)

    def use(choice):
        """What it may do next."""
        *_, terminated, _, info = env.step(choose(env.vector, use=choice))
        mask = info["action_mask"][-1]
        return terminated, {
            name for name, flag in zip(env.vector.action_names["use"], mask) if flag
        }

    assert {"throw_fire", "drop_gun"} <= (allowed := use("nothing")[1])
    assert not {"throw_smoke", "throw_fragments", "drop_rounds"} & allowed
    assert "drop_rounds" in (allowed := use("drop_gun")[1]) and "drop_gun" not in allowed
    assert "drop_rounds" not in use("drop_rounds")[1]
    # The enemy stands 24 m away, and burns only if the bottle lands within 2 m of it.
    assert "throw_fire" not in use("throw_fire")[1]
    assert any(use("nothing")[0] for _ in range(6))


def test_an_agent_that_will_return_is_not_terminated(tmp_path):
    circles = {"phases": [{"wait": 500, "shrink": 1, "dps": 0}] * 3}
    path = walled(
        tmp_path, ".", redeploy={"delay": 3, "lives": 1, "until_phase": 3}, circles=circles
    )
    env = ringfall.VectorEnv(path, frame_skip=20, autoreset="disabled")
    lives = []
    while not lives or not lives[-1][1]:
        _, _, terminated, _, infos = env.step([[choose(env, fire="enemy_0"), choose(env)]])
        state = (bool(infos["alive"][0, 1]), bool(terminated[0, 1]))
        lives += [state] if state not in lives[-1:] else []
    assert lives[-3:] == [(False, False), (True, False), (False, True)]


@pytest.mark.parametrize(
    "options, words",
    [
        ({"agents": ["egle"]}, 'did you mean "eagle"'),
        ({"agents": ["flock", "hen"]}, "the agent hen twice"),
        ({"agents": []}, "agents: found none"),
        ({"num_envs": 2**32 + 1}, "num_envs: found 4294967297"),
        ({"frame_skip": 0.5}, "frame_skip: found 0.5"),
        ({"overrides": {"wingspan": -1}}, "wingspan: found -1"),
        ({"reward_weights": {"kill": 1}}, 'did you mean "kills"'),
        ({"autoreset": "never"}, "allowed: same_step"),
    ],
)
def test_bad_options_are_named(options, words):
    with pytest.raises(ringfall.RingfallError, match=words):
        ringfall.VectorEnv("pursuit", **options)


def test_bad_calls_are_refused_and_move_nothing(tmp_path):
    env = ringfall.VectorEnv("pursuit", 2, "eagle")
    state = ringfall.VectorEnv("pursuit", 2, "eagle").get_state()
    for call, words in [
        (lambda: env.step([[0, 0], [0, 3]]), 'choice 3 for "pace" of eagle in match 1'),
        (lambda: env.step([[0, 0], [0, 2**32]]), "choice 4294967296"),
        (lambda: env.step([0, 0]), r"in the shape \(2, 2\)"),
        (lambda: env.step(np.zeros((2, 2))), "float64"),
        (lambda: env.reset(seed=-1), "seed: found -1"),
        (lambda: env.set_state(state), "another environment"),
        (lambda: env.save_replay(tmp_path / "a.rfr"), "the option record"),
    ]:
        with pytest.raises(ringfall.RingfallError, match=words):
            call()
    assert env.observe()[1]["tick"].tolist() == [0, 0]
    env.close()
    with pytest.raises(ringfall.RingfallError, match="closed"):
        env.reset()
