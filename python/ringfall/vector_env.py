"""Many matches of one scenario, stepped together."""

import ctypes
import functools
import json
import weakref
from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ringfall import _library
from ringfall._interfaces import AutoresetMode, Box, MultiDiscrete, VectorEnvBase
from ringfall._library import Overrides, RingfallError, StrPath, c_text, library, whole_number

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]
Infos = dict[str, Any]
_Self = TypeVar("_Self")

_AUTORESETS = ("same_step", "next_step", "disabled")


class MatchState:
    """A copy of one match, with the memories of its bots. It lives in this process alone."""

    def __init__(self, handle: int) -> None:
        self._handle = handle
        weakref.finalize(self, library().ringfall_free_state, handle)

    def __deepcopy__(self, _memo: object) -> "MatchState":
        return self  # nothing changes it

    def __reduce__(self) -> Any:
        raise TypeError("a MatchState cannot be pickled; save a replay and open that")


class VectorEnv(VectorEnvBase):  # type: ignore[misc]
    """Gymnasium's vector interface. docs/learning.md describes features, actions and rewards.

    The first axis of each array is the match. If several agents are driven, the second is the
    agent, in the order of `agents`.

    Args:
        scenario: A file, a shipped scenario's name, or a replay.
        agents: The agents, entries of "agents" or teams to drive; all if absent.
        frame_skip: The ticks of one step.
        overrides: Values by path, as for --set.
        reward_weights: Weights by term, which replace those of the same terms.
        threads: 0 is all cores. No result depends on it.
        record: Whether matches keep their commands, for save_replay().
        replay_folder: Where to save every episode that ends.
        copy: If false, each call returns the same arrays, filled anew.
    """

    render_mode = None

    def __init__(
        self,
        scenario: StrPath,
        num_envs: int = 1,
        agents: str | Sequence[str] | None = None,
        frame_skip: int = 1,
        *,
        overrides: Overrides = (),
        reward_weights: Mapping[str, float] | None = None,
        threads: int = 0,
        autoreset: Literal["same_step", "next_step", "disabled"] = "same_step",
        record: bool = False,
        replay_folder: StrPath | None = None,
        copy: bool = True,
    ) -> None:
        if autoreset not in _AUTORESETS:
            raise RingfallError(
                f"autoreset: found {autoreset!r}; allowed: {', '.join(_AUTORESETS)}"
            )
        if agents is not None and len(agents) == 0:
            raise RingfallError("agents: found none; allowed: one or more names, or None for all")
        names = [agents] if isinstance(agents, str) else list(agents or ())
        changes = _library.assignments(overrides)
        options = _library.Options(
            scenario=c_text(scenario),
            overrides=_library.c_texts(changes),
            override_count=len(changes),
            agents=_library.c_texts(names),
            agent_count=len(names),
            num_envs=whole_number("num_envs", num_envs, 1),
            frame_skip=whole_number("frame_skip", frame_skip, 1),
            threads=whole_number("threads", threads),
            autoreset=_AUTORESETS.index(autoreset),
            record=bool(record),
            replay_folder=None if replay_folder is None else c_text(replay_folder),
        )
        self._open_handle: int = library().ringfall_open(options)
        self._release = weakref.finalize(self, library().ringfall_close, self._open_handle)
        self._copy = copy
        self.num_envs = int(num_envs)
        self.frame_skip = int(frame_skip)
        mode = autoreset if AutoresetMode is None else AutoresetMode[autoreset.upper()]
        self.metadata = {"autoreset_mode": mode, "render_modes": []}

        description = json.loads(library().ringfall_describe(self._handle))
        self.mode: str = description["mode"]
        self.tick_rate: int = description["tick_rate"]
        self.agents: list[str] = [agent["name"] for agent in description["agents"]]
        self.roles: list[str | None] = [agent["role"] for agent in description["agents"]]
        self.feature_names: list[str] = description["features"]
        self.action_names: dict[str, list[str]] = {
            part["name"]: part["choices"] for part in description["actions"]
        }
        self.choice_counts = [len(choices) for choices in self.action_names.values()]
        self.reward_weights: Mapping[str, float] = description["reward_weights"]
        self.reward_term_names = list(self.reward_weights)
        self.set_reward_weights(reward_weights or {})

        self._agent_axis = (len(self.agents),) if len(self.agents) > 1 else ()
        self._action_shape = (self.num_envs, *self._agent_axis, len(self.choice_counts))
        self._pointers = _library.Arrays()
        self._arrays: dict[str, NDArray[Any]] = {}
        self._renew_arrays()
        self._renew_final_observations()

    @functools.cached_property
    def single_observation_space(self) -> Any:
        return Box(-1.0, 1.0, (*self._agent_axis, len(self.feature_names)), np.float32)

    @functools.cached_property
    def observation_space(self) -> Any:
        return Box(-1.0, 1.0, self._arrays["observations"].shape, np.float32)

    @functools.cached_property
    def single_action_space(self) -> Any:
        return MultiDiscrete(np.broadcast_to(self.choice_counts, self._action_shape[1:]))

    @functools.cached_property
    def action_space(self) -> Any:
        return MultiDiscrete(np.broadcast_to(self.choice_counts, self._action_shape))

    def set_reward_weights(self, weights: Mapping[str, float]) -> None:
        for term, weight in weights.items():
            library().ringfall_set_reward_weight(self._handle, c_text(term), weight)
            self.reward_weights = {**self.reward_weights, term: float(weight)}

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> tuple[Floats, Infos]:
        """Match i gets the seed plus i, or its own of a list. With none, it goes on to its next.

        The option "reset_mask" has a flag for each match, and leaves those without it as they are.
        """
        chosen = (options or {}).get("reset_mask")
        if chosen is None and np.ndim(seed) == 0:  # type: ignore[arg-type]
            self._reset(_library.ALL_MATCHES, seed)
            return self.observe()
        seeds: Any = seed
        if np.ndim(seeds) == 0:
            seeds = [None if seeds is None else seeds + i for i in range(self.num_envs)]
        chosen = [True] * self.num_envs if chosen is None else chosen
        if len(seeds) != self.num_envs or len(chosen) != self.num_envs:
            raise RingfallError(f"seed and reset_mask need {self.num_envs} entries, one a match")
        for index in np.flatnonzero(chosen):
            self._reset(index, seeds[index])
        return self.observe()

    def step(self, actions: ArrayLike) -> tuple[Floats, Floats, Flags, Flags, Infos]:
        """Plays one step of each match. An action has the index of a choice for each part."""
        choices = self._checked(actions)
        arrays = self._fresh_arrays()
        library().ringfall_step(self._handle, choices.ctypes.data, self._pointers)
        infos = self._infos()
        infos["reward_terms"] = arrays["reward_terms"]
        if np.count_nonzero(arrays["ended"]):
            infos["final_obs"] = arrays["final_observations"]
            infos["_final_obs"] = arrays["ended"]
            self._renew_final_observations()
        return (
            arrays["observations"],
            arrays["rewards"],
            arrays["terminated"],
            arrays["truncated"],
            infos,
        )

    def observe(self) -> tuple[Floats, Infos]:
        """What the next actions are chosen from. It changes nothing."""
        arrays = self._fresh_arrays()
        library().ringfall_observe(self._handle, self._pointers)
        finished = arrays["terminated"] | arrays["truncated"]
        return arrays["observations"], {**self._infos(), "finished": finished}

    def get_state(self, index: int = 0) -> MatchState:
        return MatchState(library().ringfall_copy(self._handle, whole_number("index", index)))

    def set_state(self, state: MatchState, index: int = 0) -> tuple[Floats, Infos]:
        """Makes a match a copy of one that get_state() of this environment gave."""
        library().ringfall_restore(self._handle, whole_number("index", index), state._handle)
        return self.observe()

    def open_replay(self, path: StrPath, tick: int = 0, index: int = 0) -> tuple[Floats, Infos]:
        """Makes a match that of a replay of this scenario, at a tick."""
        library().ringfall_open_replay(
            self._handle, whole_number("index", index), c_text(path), whole_number("tick", tick)
        )
        return self.observe()

    def save_replay(self, path: StrPath, index: int = 0) -> None:
        """Saves a match from its start. If its episode has ended, the bots first play it out."""
        library().ringfall_save_replay(self._handle, whole_number("index", index), c_text(path))

    def state_hash(self, index: int = 0) -> str:
        """Of a match's whole state, as the program prints it."""
        value = ctypes.c_uint64()
        library().ringfall_hash(self._handle, whole_number("index", index), value)
        return f"{value.value:016x}"

    def close(self, **_options: Any) -> None:
        self.closed = True
        if hasattr(self, "_release"):
            self._release()

    def __enter__(self: _Self) -> _Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def __reduce__(self) -> Any:
        raise TypeError("an environment cannot be pickled or copied; make another, or get_state()")

    @property
    def _handle(self) -> int:
        if not self._release.alive:
            raise RingfallError("the environment is closed")
        return self._open_handle

    def _reset(self, index: int, seed: Any) -> None:
        value = (
            None if seed is None else ctypes.c_uint64(whole_number("seed", seed, 0, 2**64 - 1))
        )
        library().ringfall_reset(self._handle, index, value)

    def _checked(self, actions: ArrayLike) -> NDArray[np.int32]:
        given = np.asarray(actions)
        if given.shape != self._action_shape or given.dtype.kind not in "iub":
            raise RingfallError(
                f"found actions of {given.dtype} in the shape {given.shape}; allowed: whole "
                f"numbers in the shape {self._action_shape}"
            )
        choices = np.ascontiguousarray(given, np.int32)
        if choices is not given and not np.array_equal(choices, given):
            raise RingfallError(f"found the choice {given[choices != given][0]}, which is none")
        return choices

    @functools.cached_property
    def _forms(self) -> dict[str, tuple[tuple[int, ...], type]]:
        """The shape and type of each array that a step fills whole."""
        each = (self.num_envs, *self._agent_axis)
        return {
            "observations": ((*each, len(self.feature_names)), np.float32),
            "action_masks": ((*each, sum(self.choice_counts)), np.bool_),
            "alive": (each, np.bool_),
            "rewards": (each, np.float32),
            "reward_terms": ((*each, len(self.reward_term_names)), np.float32),
            "terminated": (each, np.bool_),
            "truncated": (each, np.bool_),
            "ended": (each[:1], np.bool_),
            "seeds": (each[:1], np.uint64),
            "ticks": (each[:1], np.int32),
        }

    def _give(self, name: str, array: NDArray[Any]) -> None:
        self._arrays[name] = array
        # Several times as quick as array.ctypes.data, and a step needs ten.
        setattr(self._pointers, name, ctypes.addressof(ctypes.c_char.from_buffer(array.data)))

    def _renew_arrays(self) -> None:
        for name, form in self._forms.items():
            self._give(name, np.empty(*form))

    def _renew_final_observations(self) -> None:
        self._give("final_observations", np.zeros(*self._forms["observations"]))

    def _fresh_arrays(self) -> dict[str, NDArray[Any]]:
        if self._copy:
            self._renew_arrays()
        return self._arrays

    def _infos(self) -> Infos:
        return {
            "action_mask": self._arrays["action_masks"],
            "alive": self._arrays["alive"],
            "ended": self._arrays["ended"],
            "seed": self._arrays["seeds"],
            "tick": self._arrays["ticks"],
        }
