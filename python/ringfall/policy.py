"""Saves a network as a file of integer weights, which the engine plays as an ordinary bot."""

import json
import math
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from ringfall._library import RingfallError, StrPath
from ringfall.vector_env import VectorEnv

# The engine's features and outputs are in 4,096ths.
_ONE = 4096

# Ten bits keep the file small, and change a trained network's scores by about a hundredth.
_LARGEST_WEIGHT = 511


def _integer_layer(weights: ArrayLike, biases: ArrayLike) -> dict[str, object]:
    matrix, vector = np.asarray(weights, np.float64), np.asarray(biases, np.float64)
    largest_weight, largest_bias = np.abs(matrix).max(initial=1e-9), np.abs(vector).max(initial=1)
    if not (largest_weight <= _LARGEST_WEIGHT and largest_bias < 2**18):
        raise RingfallError(
            f"found the weight {largest_weight} and the bias {largest_bias}; allowed: up to "
            f"{_LARGEST_WEIGHT} and {2**18}"
        )
    shift = math.floor(math.log2(min(_LARGEST_WEIGHT / largest_weight, 2**18 / largest_bias)))
    # The engine's shift rounds down, and half a step more makes that round to the nearest.
    half = (1 << shift) // 2
    return {
        "shift": shift,
        "biases": (np.rint(vector * _ONE * 2**shift).astype(np.int64) + half).tolist(),
        "weights": np.rint(matrix * 2**shift).astype(np.int64).tolist(),
    }


def save_policy(
    path: StrPath,
    env: VectorEnv,
    layers: Sequence[tuple[ArrayLike, ArrayLike]],
    *,
    inputs: Sequence[str] | None = None,
    role: str | None = None,
    temperature: float = 0,
    description: str | None = None,
) -> None:
    """Writes the file of the bot {"name": "policy", "file": PATH}.

    Args:
        env: The one that it was trained in, for the names and the time between decisions.
        layers: Weights and biases, as torch.nn.Linear has them, with a ReLU after each but the
            last. That gives a score for each choice of each part of the action.
        inputs: The names of the first layer's columns; all features if absent.
        role: The only role that it may play.
        temperature: 0 takes the best choice, and 1 draws one from the softmax of the scores.
    """
    names = env.feature_names if inputs is None else list(inputs)
    width = len(names)
    for number, (weights, biases) in enumerate(layers):
        shape = np.shape(weights)
        if shape[1:] != (width,) or np.shape(biases) != shape[:1]:
            raise RingfallError(
                f"layer {number}: found weights of the shape {shape} and biases of "
                f"{np.shape(biases)}; allowed: (N, {width}) and (N,)"
            )
        width = shape[0]
    choices = sum(env.choice_counts)
    if width != choices:
        raise RingfallError(f"found {width} outputs; allowed: {choices}, one for each choice")

    policy = {
        "format": 1,
        "description": description,
        "mode": env.mode,
        "role": role,
        "interval": round(env.frame_skip / env.tick_rate, 4),
        "temperature": temperature,
        "inputs": names,
        "actions": [{"name": name, "choices": each} for name, each in env.action_names.items()],
        "layers": [_integer_layer(*layer) for layer in layers],
    }
    text = json.dumps({key: value for key, value in policy.items() if value is not None}, indent=1)
    # One line for each row of numbers.
    text = re.sub(r"\[\n[-\d,\s]+\]", lambda row: "".join(row[0].split()), text)
    partial = Path(f"{path}.partial")
    partial.write_text(text + "\n")
    partial.replace(Path(path))
