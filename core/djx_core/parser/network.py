"""A BERT encoder and a small decoder with pointers. The same code runs on NumPy here and on PyTorch in training."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

Tensor = Any  # NumPy's or PyTorch's
KeysAndValues = tuple[Tensor, Tensor]

WIDTH, HEADS, ENCODER_LAYERS, DECODER_LAYERS = 384, 12, 12, 3
PRETRAINED_LAYERS = 6  # Training leaves these as they are, so a token's traits and slots join it after them.
MOST_ACTIONS = 160


class Network:
    """Shapes are (batch, tokens, width). A mask is added to scores, so it holds 0 or a large negative number."""

    def __init__(self, weights: Mapping[str, Tensor]) -> None:
        self.weights = weights

    def encode(self, ids: Tensor, traits: Tensor, slots: Tensor, links: Tensor, mask: Tensor = None) -> Tensor:
        states = self.norm("embedding_norm", self.look_up("tokens", ids) + self.weights["places"][: ids.shape[1]])
        for layer in range(ENCODER_LAYERS):
            if layer == PRETRAINED_LAYERS:
                states = states + self.look_up("traits", traits).sum(2) + self.look_up("slots", slots).sum(2)
            name = f"encoder.{layer}"
            attended = self._attention(f"{name}.self", states, self._keys_and_values(f"{name}.self", states), mask)
            states = self.norm(f"{name}.self_norm", states + attended)
            states = self.norm(f"{name}.feed_norm", states + self._feed(name, states))
        memory, shares = self.norm("memory_norm", states), links * links
        # A column or a value takes on the words that name it, and with them its place in the request.
        return memory + self.linear("linked", shares / (shares.sum(-1)[..., None] + 1e-6) @ memory)

    def read(self, memory: Tensor) -> list[KeysAndValues]:
        """What each layer of the decoder attends to."""
        return [self._keys_and_values(f"decoder.{layer}.cross", memory) for layer in range(DECODER_LAYERS)]

    def decode(
        self,
        states: Tensor,
        read: list[KeysAndValues],
        past: list[KeysAndValues] | None = None,
        masks: tuple[Tensor, Tensor] = (None, None),
    ) -> tuple[Tensor, list[KeysAndValues]]:
        """`states` embed the actions that follow those in `past`. `masks` are for the actions and for the input."""
        start = past[0][0].shape[2] if past else 0
        states = states + self.weights["action_places"][start : start + states.shape[1]]
        seen = []
        for layer in range(DECODER_LAYERS):
            name = f"decoder.{layer}"
            normed = self.norm(f"{name}.self_norm", states)
            keys, values = self._keys_and_values(f"{name}.self", normed)
            if past:
                keys, values = (np.concatenate(pair, 2) for pair in zip(past[layer], (keys, values), strict=True))
            seen.append((keys, values))
            states = states + self._attention(f"{name}.self", normed, (keys, values), masks[0])
            normed = self.norm(f"{name}.cross_norm", states)
            states = states + self._attention(f"{name}.cross", normed, read[layer], masks[1])
            states = states + self._feed(name, self.norm(f"{name}.feed_norm", states))
        return self.norm("decoder_norm", states), seen

    def choosing(self, states: Tensor, memory: Tensor, links: Tensor, mask: Tensor = 0) -> Tensor:
        """A score for each token as the next action. A column or a value gains if the words at hand name it."""
        at_hand = self.softmax(self.pointing("pointer_words", states, memory) + mask)
        support = 20 * at_hand @ links.swapaxes(-1, -2) + (links[..., None, :, 0] == 0) + 1e-3
        return self.pointing("pointer", states, memory) + self.log(support) + mask

    def pointing(self, name: str, states: Tensor, memory: Tensor) -> Tensor:
        """A score for each token of the input."""
        return self.linear(name, states) @ memory.swapaxes(-1, -2) / WIDTH**0.5

    def _keys_and_values(self, name: str, states: Tensor) -> KeysAndValues:
        return _heads(self.linear(f"{name}.key", states)), _heads(self.linear(f"{name}.value", states))

    def _attention(self, name: str, states: Tensor, source: KeysAndValues, mask: Tensor) -> Tensor:
        attended = self.attend(_heads(self.linear(f"{name}.query", states)), *source, mask)
        return self.linear(f"{name}.out", attended.swapaxes(1, 2).reshape(states.shape))

    def _feed(self, name: str, states: Tensor) -> Tensor:
        return self.linear(f"{name}.down", self.gelu(self.linear(f"{name}.up", states)))

    # Training overrides the rest.

    def look_up(self, name: str, ids: Tensor) -> Tensor:
        return self.weights[name][ids]

    def linear(self, name: str, states: Tensor) -> Tensor:
        flat = (self.weights[f"{name}.weight"] @ states.reshape(-1, states.shape[-1]).T).T
        return (flat + self.weights[f"{name}.bias"]).reshape(*states.shape[:-1], -1)

    def norm(self, name: str, states: Tensor) -> Tensor:
        centred = states - states.mean(-1, keepdims=True)
        scaled = centred / np.sqrt((centred * centred).mean(-1, keepdims=True) + 1e-6)
        return scaled * self.weights[f"{name}.weight"] + self.weights[f"{name}.bias"]

    def gelu(self, states: Tensor) -> Tensor:
        return 0.5 * states * (1 + np.tanh(states * (0.7978845608 + 0.0356774081 * states * states)))

    def attend(self, queries: Tensor, keys: Tensor, values: Tensor, mask: Tensor) -> Tensor:
        return self.softmax(queries * (WIDTH // HEADS) ** -0.5 @ keys.swapaxes(-1, -2)) @ values

    def softmax(self, scores: Tensor) -> Tensor:
        shares = np.exp(scores - scores.max(-1, keepdims=True))
        return shares / shares.sum(-1, keepdims=True)

    def log(self, values: Tensor) -> Tensor:
        return np.log(values)


def _heads(states: Tensor) -> Tensor:
    return states.reshape(*states.shape[:2], HEADS, WIDTH // HEADS).swapaxes(1, 2)
