"""Who plays whom: each side meets the scripted bots, and earlier selves of the other sides."""

import collections
import copy
import random
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor

from ringfall.train.ppo import Actor, Learner, Rollout
from ringfall.vector_env import Infos, VectorEnv

ROLLOUT_STEPS = 64
_POOL_SIZE = 40
_UPDATES_A_SNAPSHOT = 20
_LATEST_SHARE = 0.5  # of the opponents that are drawn from a pool

# Opens some matches in which these agents are driven.
EnvFactory = Callable[[Sequence[str], int], VectorEnv]


class Side:
    """The agents that share one policy, with the earlier selves of that policy."""

    def __init__(self, name: str, env: VectorEnv, hidden: Sequence[int], discount: float) -> None:
        self.name = name
        self.env = env  # in which it alone is driven
        self.learner = Learner(len(env.feature_names), hidden, env.choice_counts, discount)
        self.steps = 0
        self.features_seen = np.zeros(len(env.feature_names), np.bool_)
        self._updates = 0
        self._pool: collections.deque[Actor] = collections.deque(maxlen=_POOL_SIZE)
        self.arenas = [Arena(env, self, [])]

    def draw_self(self) -> Actor:
        if not self._pool or random.random() < _LATEST_SHARE:
            return self.learner.actor
        return random.choice(self._pool)

    def train(self, learning_rate: float, entropy_bonus: float, epochs: int) -> None:
        """Plays some steps in each arena, and learns from them."""
        with torch.no_grad():
            parts = [arena.play() for arena in self.arenas]
        rollout = Rollout(*(torch.cat(tensors, 1) for tensors in zip(*parts)))
        self.features_seen |= rollout.observations.flatten(0, 1).abs().amax(0).numpy() > 0
        self.steps += int(rollout.alive.sum())
        if self._updates % _UPDATES_A_SNAPSHOT == 0:
            self._pool.append(copy.deepcopy(self.learner.actor))
        self._updates += 1
        self.learner.update(rollout, learning_rate, entropy_bonus, epochs)


class Arena:
    """Matches in which one side learns. Its agents come first, and then those of each rival."""

    def __init__(self, env: VectorEnv, side: Side, rivals: Sequence[Side]) -> None:
        self._env = env
        self._side = side
        self._rivals = rivals
        self._sizes = [len(each.env.agents) for each in (side, *rivals)]
        self._returns = torch.zeros(env.num_envs, self._sizes[0])
        self.recent_returns: collections.deque[float] = collections.deque(maxlen=500)
        self._take(*env.observe())

    def _by_side(self, array: Any) -> Any:
        """With the axes match, agent and the rest, for each side."""
        tensor = torch.from_numpy(array)
        return (tensor if sum(self._sizes) > 1 else tensor.unsqueeze(1)).split(self._sizes, 1)

    def _take(self, observations: Any, infos: Infos) -> None:
        self._observations = self._by_side(observations)
        self._masks = self._by_side(infos["action_mask"])
        self._alive = self._by_side(infos["alive"])[0]

    def play(self) -> list[Tensor]:
        """The members of a Rollout."""
        actors = [self._side.learner.actor, *(rival.draw_self() for rival in self._rivals)]
        steps = [self._step(actors) for _ in range(ROLLOUT_STEPS)]
        columns = [list(column) for column in zip(*steps)]
        columns[0].append(self._observations[0])
        return [torch.stack(column).flatten(1, 2) for column in columns]

    def _step(self, actors: Sequence[Actor]) -> tuple[Tensor, ...]:
        seen, masks, alive = self._observations[0], self._masks[0], self._alive
        actions = [
            actor.sample(*view) for actor, *view in zip(actors, self._observations, self._masks)
        ]
        observations, *results, infos = self._env.step(torch.cat(actions, 1).squeeze(1).numpy())
        rewards, terminated, truncated = (self._by_side(array)[0] for array in results)
        self._take(observations, infos)

        self._returns += rewards
        if "final_obs" in infos:
            ended = torch.from_numpy(infos["ended"])
            self.recent_returns.extend(self._returns[ended].mean(1).tolist())
            self._returns[ended] = 0
            # The time limit is no part of the game, so what would have followed still counts.
            learner = self._side.learner
            final = self._by_side(infos["final_obs"])[0][truncated]
            rewards[truncated] += learner.discount * learner.value(final)
        return seen, masks, actions[0], rewards, alive, terminated | truncated


def make_sides(
    names: Sequence[str],
    open_env: EnvFactory,
    matches: int,
    pool_share: float,
    hidden: Sequence[int],
    discount: float,
) -> list[Side]:
    """Each side gets this many matches. A lone one meets only the scripted bots."""
    in_pool = min(round(matches * pool_share), matches - 1) if len(names) > 1 else 0
    sides = [Side(name, open_env([name], matches - in_pool), hidden, discount) for name in names]
    for side in sides if in_pool > 0 else ():
        rivals = [other for other in sides if other is not side]
        env = open_env([each.name for each in (side, *rivals)], in_pool)
        side.arenas.append(Arena(env, side, rivals))
    return sides
