"""One match, through Gymnasium's interface for one agent or PettingZoo's for several."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ringfall._interfaces import Box, EnvBase, MultiDiscrete, ParallelEnvBase
from ringfall._library import RingfallError, StrPath
from ringfall.vector_env import Flags, Floats, Infos, MatchState, VectorEnv


class _OneMatch:
    """What both share. `vector` has the names of the features, actions and reward terms."""

    render_mode = None

    def __init__(
        self,
        scenario: StrPath,
        agents: str | Sequence[str] | None,
        frame_skip: int,
        options: dict[str, Any],
    ) -> None:
        if options.pop("render_mode", None) is not None:
            raise RingfallError("render_mode: nothing is drawn; save a replay and view that")
        self.vector = VectorEnv(scenario, 1, agents, frame_skip, autoreset="disabled", **options)

    def get_state(self) -> MatchState:
        return self.vector.get_state()

    def save_replay(self, path: StrPath) -> None:
        self.vector.save_replay(path)

    def close(self) -> None:
        self.vector.close()

    def _spaces(self) -> tuple[Any, Any]:
        features = len(self.vector.feature_names)
        return Box(-1.0, 1.0, (features,), np.float32), MultiDiscrete(self.vector.choice_counts)

    def _by_agent(self, array: Any) -> Any:
        return array[0] if len(self.vector.agents) > 1 else array

    def _info_of(self, index: int, infos: Infos) -> Infos:
        mask = self._by_agent(infos["action_mask"])[index].astype(np.int8)
        info = {
            "action_mask": tuple(np.split(mask, np.cumsum(self.vector.choice_counts)[:-1])),
            "alive": bool(self._by_agent(infos["alive"])[index]),
            "seed": int(infos["seed"][0]),
            "tick": int(infos["tick"][0]),
        }
        if "reward_terms" in infos:
            terms = self._by_agent(infos["reward_terms"])[index].tolist()
            info["reward_terms"] = dict(zip(self.vector.reward_term_names, terms))
        return info


class Env(_OneMatch, EnvBase):  # type: ignore[misc]
    """Drives one agent: the named one, or else the first. Other options are those of VectorEnv."""

    metadata: dict[str, Any] = {"render_modes": []}

    def __init__(
        self, scenario: StrPath, agent: str | None = None, frame_skip: int = 1, **options: Any
    ) -> None:
        names = options.pop("agents", agent)
        if names is None:
            with VectorEnv(scenario, overrides=options.get("overrides", ())) as everyone:
                names = everyone.agents[0]
        super().__init__(scenario, names, frame_skip, options)
        if len(self.vector.agents) > 1:
            raise RingfallError(
                f"found {len(self.vector.agents)} agents; allowed: one, such as "
                f"{self.vector.agents[0]}. ParallelEnv and VectorEnv drive several"
            )
        self.observation_space, self.action_space = self._spaces()

    def reset(
        self, *, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[Floats, Infos]:
        if EnvBase is not object:
            EnvBase.reset(self, seed=seed)
        return self._shown(*self.vector.reset(seed=seed))

    def step(self, action: ArrayLike) -> tuple[Floats, float, bool, bool, Infos]:
        observations, rewards, terminated, truncated, infos = self.vector.step(
            np.asarray(action)[np.newaxis]
        )
        observation, info = self._shown(observations, infos)
        return observation, float(rewards[0]), bool(terminated[0]), bool(truncated[0]), info

    def action_masks(self) -> Flags:
        """The masks of all parts in one row, as sb3-contrib's MaskablePPO asks for them."""
        mask: Flags = self.vector.observe()[1]["action_mask"][0]
        return mask

    def set_state(self, state: MatchState) -> tuple[Floats, Infos]:
        return self._shown(*self.vector.set_state(state))

    def open_replay(self, path: StrPath, tick: int = 0) -> tuple[Floats, Infos]:
        return self._shown(*self.vector.open_replay(path, tick))

    def _shown(self, observations: Floats, infos: Infos) -> tuple[Floats, Infos]:
        return observations[0], self._info_of(0, infos)


_Start = tuple[dict[str, Floats], dict[str, Infos]]


class ParallelEnv(_OneMatch, ParallelEnvBase):  # type: ignore[misc]
    """Drives the named agents, or else all. Other options are those of VectorEnv."""

    metadata: dict[str, Any] = {"name": "ringfall", "render_modes": []}

    def __init__(
        self,
        scenario: StrPath,
        agents: str | Sequence[str] | None = None,
        frame_skip: int = 1,
        **options: Any,
    ) -> None:
        super().__init__(scenario, agents, frame_skip, options)
        self.possible_agents = list(self.vector.agents)
        self.agents = list(self.possible_agents)
        self._index = {name: index for index, name in enumerate(self.agents)}
        spaces = {name: self._spaces() for name in self.agents}
        self.observation_spaces = {name: pair[0] for name, pair in spaces.items()}
        self.action_spaces = {name: pair[1] for name, pair in spaces.items()}

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> _Start:
        return self._start(*self.vector.reset(seed=seed))

    def step(
        self, actions: Mapping[str, ArrayLike]
    ) -> tuple[
        dict[str, Floats], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Infos]
    ]:
        """Each of `agents` needs an action. One that is terminated or truncated then leaves it."""
        if wrong := (set(self.agents) - set(actions)) or (set(actions) - set(self._index)):
            raise RingfallError(
                f"{', '.join(sorted(wrong))}: allowed: an action for each of agents"
            )
        playing = self.agents
        idle = np.zeros(len(self.vector.choice_counts), np.int64)
        rows = np.array([actions[name] if name in playing else idle for name in self._index])
        observations, rewards, terminated, truncated, infos = self.vector.step(
            rows[np.newaxis] if len(rows) > 1 else rows
        )
        ends = self._named(terminated, bool), self._named(truncated, bool)
        result = (
            self._named(observations, np.asarray),
            self._named(rewards, float),
            *ends,
            {name: self._info_of(self._index[name], infos) for name in playing},
        )
        self.agents = [name for name in playing if not ends[0][name] and not ends[1][name]]
        return result

    def set_state(self, state: MatchState) -> _Start:
        return self._start(*self.vector.set_state(state))

    def open_replay(self, path: StrPath, tick: int = 0) -> _Start:
        return self._start(*self.vector.open_replay(path, tick))

    def _named(self, array: Any, kind: Any) -> dict[str, Any]:
        return {name: kind(self._by_agent(array)[self._index[name]]) for name in self.agents}

    def _start(self, observations: Floats, infos: Infos) -> _Start:
        finished = self._by_agent(infos["finished"])
        self.agents = [name for name, index in self._index.items() if not finished[index]]
        return self._named(observations, np.asarray), {
            name: self._info_of(self._index[name], infos) for name in self.agents
        }
