"""Gymnasium's and PettingZoo's classes where they are installed, and stand-ins where not."""

import importlib
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray


class _Space:
    def __init__(self, shape: tuple[int, ...], dtype: Any) -> None:
        self.shape = shape
        self.dtype = np.dtype(dtype)
        self.seed()

    def seed(self, seed: int | None = None) -> None:
        self.np_random = np.random.default_rng(seed)

    def contains(self, value: ArrayLike) -> bool:
        raise NotImplementedError

    def __contains__(self, value: ArrayLike) -> bool:
        return self.contains(value)


class _Box(_Space):
    def __init__(self, low: float, high: float, shape: tuple[int, ...], dtype: Any) -> None:
        super().__init__(shape, dtype)
        self.low = np.full(shape, low, dtype)
        self.high = np.full(shape, high, dtype)

    def sample(self) -> NDArray[Any]:
        return self.np_random.uniform(self.low, self.high).astype(self.dtype)

    def contains(self, value: ArrayLike) -> bool:
        array = np.asarray(value)
        return array.shape == self.shape and bool(
            np.all((self.low <= array) & (array <= self.high))
        )


class _MultiDiscrete(_Space):
    def __init__(self, nvec: ArrayLike) -> None:
        self.nvec = np.array(nvec, np.int64)
        super().__init__(self.nvec.shape, np.int64)

    def sample(self, mask: tuple[NDArray[np.int8], ...] | None = None) -> NDArray[np.int64]:
        if mask is None:
            return self.np_random.integers(self.nvec)
        return np.array([self.np_random.choice(np.flatnonzero(flags)) for flags in mask])

    def contains(self, value: ArrayLike) -> bool:
        array = np.asarray(value)
        fits = array.shape == self.shape and array.dtype.kind in "iu"
        return fits and bool(np.all((0 <= array) & (array < self.nvec)))


def _installed(module: str, name: str, stand_in: Any) -> Any:
    try:
        return getattr(importlib.import_module(module), name, stand_in)
    except ImportError:
        return stand_in


Box = _installed("gymnasium.spaces", "Box", _Box)
MultiDiscrete = _installed("gymnasium.spaces", "MultiDiscrete", _MultiDiscrete)
AutoresetMode = _installed("gymnasium.vector", "AutoresetMode", None)
EnvBase = _installed("gymnasium", "Env", object)
VectorEnvBase = _installed("gymnasium.vector", "VectorEnv", object)
ParallelEnvBase = _installed("pettingzoo", "ParallelEnv", object)
