"""Proximal policy optimisation (Schulman et al., 2017) for actions of several masked parts."""

import dataclasses
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

_CLIP = 0.2
_GAE_LAMBDA = 0.95
_MINIBATCH = 1024
_MAX_GRADIENT = 0.5
_FORBIDDEN = -1e9  # the score of a masked choice


def _perceptron(widths: Sequence[int], last_gain: float) -> Any:
    layers = []
    for number, (inputs, outputs) in enumerate(zip(widths, widths[1:]), 2):
        layer = nn.Linear(inputs, outputs)
        nn.init.orthogonal_(layer.weight, last_gain if number == len(widths) else 2**0.5)
        nn.init.zeros_(layer.bias)
        layers += [layer, nn.ReLU()]
    return nn.Sequential(*layers[:-1])


class Actor:
    """The network that becomes a policy: from features to a score for each choice."""

    def __init__(self, features: int, hidden: Sequence[int], choice_counts: Sequence[int]) -> None:
        self.network = _perceptron([features, *hidden, sum(choice_counts)], 0.01)
        self.choice_counts = list(choice_counts)

    def log_chances(self, observations: Tensor, masks: Tensor) -> list[Tensor]:
        """For each part of the action."""
        scores = self.network(observations).masked_fill(~masks, _FORBIDDEN)
        return [part.log_softmax(-1) for part in scores.split(self.choice_counts, -1)]

    def sample(self, observations: Tensor, masks: Tensor) -> Tensor:
        """Draws actions, by adding Gumbel noise to the scores."""
        scores = self.network(observations).masked_fill(~masks, _FORBIDDEN)
        scores -= torch.rand_like(scores).clamp_(min=1e-20).log_().neg_().log_()
        return torch.stack([part.argmax(-1) for part in scores.split(self.choice_counts, -1)], -1)

    def layers(self) -> list[tuple[Any, Any]]:
        return [
            (layer.weight.detach().numpy(), layer.bias.detach().numpy())
            for layer in self.network[::2]
        ]


@dataclasses.dataclass
class Rollout:
    """Some steps of many agents. The axes are the step and the agent."""

    observations: Tensor  # with one more step, for the value at the end
    masks: Tensor
    actions: Tensor
    rewards: Tensor  # at a time limit, with the discounted value of the final observation
    alive: Tensor  # before the step; the dead decide nothing
    done: Tensor


def _log_chance_of(actions: Tensor, log_chances: list[Tensor]) -> Tensor:
    chosen = [part.gather(-1, choice) for part, choice in zip(log_chances, actions.split(1, -1))]
    return torch.cat(chosen, -1).sum(-1)


class Learner:
    """An actor with its critic."""

    def __init__(
        self, features: int, hidden: Sequence[int], choice_counts: Sequence[int], discount: float
    ) -> None:
        self.actor = Actor(features, hidden, choice_counts)
        self.critic = _perceptron([features, *hidden, 1], 1)
        self.discount = discount
        parameters = [*self.actor.network.parameters(), *self.critic.parameters()]
        self._optimizer = torch.optim.Adam(parameters, eps=1e-5, fused=True)

    def value(self, observations: Tensor) -> Tensor:
        return self.critic(observations).squeeze(-1)

    def update(
        self, rollout: Rollout, learning_rate: float, entropy_bonus: float, epochs: int
    ) -> None:
        self._optimizer.param_groups[0]["lr"] = learning_rate
        alive = rollout.alive
        with torch.no_grad():
            values = self.value(rollout.observations)
            advantages = self._advantages(rollout, values)[alive]
            if len(advantages) < 2:
                return
            returns = advantages + values[:-1][alive]
            advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
            observations = rollout.observations[:-1][alive]
            masks, actions = rollout.masks[alive], rollout.actions[alive]
            before = _log_chance_of(actions, self.actor.log_chances(observations, masks))

        for _ in range(epochs):
            for rows in torch.randperm(len(actions)).chunk(max(1, len(actions) // _MINIBATCH)):
                seen, advantage = observations[rows], advantages[rows]
                log_chances = self.actor.log_chances(seen, masks[rows])
                ratio = (_log_chance_of(actions[rows], log_chances) - before[rows]).exp()
                gain = torch.min(ratio * advantage, ratio.clamp(1 - _CLIP, 1 + _CLIP) * advantage)
                joined = torch.cat(log_chances, -1)
                entropy = -(joined.exp() * joined).sum(-1)
                error = (self.value(seen) - returns[rows]).square()
                self._optimizer.zero_grad()
                (error / 2 - gain - entropy_bonus * entropy).mean().backward()
                for network in (self.actor.network, self.critic):
                    nn.utils.clip_grad_norm_(network.parameters(), _MAX_GRADIENT)
                self._optimizer.step()

    def _advantages(self, rollout: Rollout, values: Tensor) -> Tensor:
        carried = self.discount * ~rollout.done
        advantages = rollout.rewards + carried * values[1:] - values[:-1]
        for step in reversed(range(len(advantages) - 1)):
            advantages[step] += _GAE_LAMBDA * carried[step] * advantages[step + 1]
        return advantages
