"""The declarations of ringfall.h, for ctypes, and where the compiled files lie."""

import ctypes
import functools
import json
import os
from collections.abc import Mapping, Sequence
from ctypes import POINTER, c_char_p, c_float, c_int, c_int32, c_uint64, c_void_p
from pathlib import Path
from typing import Any

StrPath = str | os.PathLike[str]

# What --set takes: values by path, or PATH=VALUE texts.
Overrides = Mapping[str, object] | Sequence[str]

ALL_MATCHES = -1


class RingfallError(ValueError):
    """Bad input or failed I/O. The message names the cause."""


class Options(ctypes.Structure):
    _fields_ = [
        ("scenario", c_char_p),
        ("overrides", POINTER(c_char_p)),
        ("agents", POINTER(c_char_p)),
        ("replay_folder", c_char_p),
        ("override_count", c_int32),
        ("agent_count", c_int32),
        ("num_envs", c_int32),
        ("frame_skip", c_int32),
        ("threads", c_int32),
        ("autoreset", c_int32),
        ("record", c_int32),
    ]


ARRAY_NAMES = (
    "observations",
    "action_masks",
    "alive",
    "rewards",
    "reward_terms",
    "terminated",
    "truncated",
    "final_observations",
    "ended",
    "seeds",
    "ticks",
)


class Arrays(ctypes.Structure):
    _fields_ = [(name, c_void_p) for name in ARRAY_NAMES]


# By name: the type of the result, and those of the arguments.
_FUNCTIONS: dict[str, tuple[Any, list[Any]]] = {
    "open": (c_void_p, [POINTER(Options)]),
    "close": (None, [c_void_p]),
    "describe": (c_char_p, [c_void_p]),
    "set_reward_weight": (c_int, [c_void_p, c_char_p, c_float]),
    "reset": (c_int, [c_void_p, c_int32, POINTER(c_uint64)]),
    "observe": (c_int, [c_void_p, POINTER(Arrays)]),
    "step": (c_int, [c_void_p, c_void_p, POINTER(Arrays)]),
    "copy": (c_void_p, [c_void_p, c_int32]),
    "restore": (c_int, [c_void_p, c_int32, c_void_p]),
    "free_state": (None, [c_void_p]),
    "open_replay": (c_int, [c_void_p, c_int32, c_char_p, c_int32]),
    "save_replay": (c_int, [c_void_p, c_int32, c_char_p]),
    "hash": (c_int, [c_void_p, c_int32, POINTER(c_uint64)]),
}


def compiled_file(installed: str, built: str) -> Path:
    """A file of the wheel or, if $RINGFALL_BUILD names a CMake build folder, of that."""
    folder = os.environ.get("RINGFALL_BUILD")
    path = Path(folder, built) if folder else Path(__file__).parent / installed
    if not path.exists():
        raise FileNotFoundError(
            f"{path} is missing: install the wheel that tools/python-package builds, or set "
            "RINGFALL_BUILD to the folder that tools/build fills"
        )
    return path.absolute()


@functools.cache
def library() -> ctypes.CDLL:
    """The shared library, whose functions raise a RingfallError when they fail."""
    loaded = ctypes.CDLL(str(compiled_file("lib/libringfall.so", "src/api/libringfall.so")))
    loaded.ringfall_error.restype = c_char_p

    def check(result: Any, _function: Any, _arguments: Any) -> Any:
        if result is None or result == -1:
            raise RingfallError(loaded.ringfall_error().decode(errors="replace"))
        return result

    for name, (result, arguments) in _FUNCTIONS.items():
        function = getattr(loaded, f"ringfall_{name}")
        function.restype = result
        function.argtypes = arguments
        if result is not None:
            function.errcheck = check
    return loaded


def whole_number(name: str, value: Any, low: int = 0, high: int = 2**31 - 1) -> int:
    """Checks a value before ctypes takes it, since that would wrap one that is too large."""
    if not hasattr(value, "__index__") or not low <= value <= high:
        raise RingfallError(f"{name}: found {value!r}; allowed: a whole number, {low} to {high}")
    return int(value)


def c_text(text: StrPath) -> bytes:
    encoded = os.fsencode(text)
    if b"\0" in encoded:
        raise RingfallError(f"found a null character in {text!r}")
    return encoded


def c_texts(texts: Sequence[str]) -> Any:
    return (c_char_p * len(texts))(*map(c_text, texts))


def assignments(overrides: Overrides) -> list[str]:
    if not isinstance(overrides, Mapping):
        return [overrides] if isinstance(overrides, str) else list(overrides)

    def plain(value: Any) -> object:
        return value.tolist() if hasattr(value, "tolist") else os.fspath(value)

    return [f"{path}={json.dumps(value, default=plain)}" for path, value in overrides.items()]
