"""The parser's network on PyTorch: its first weights, and its loss."""

from __future__ import annotations

import torch
from batches import IGNORED, PAD
from torch.nn import functional

from djx_core.parser.encoding import SLOTS, TRAITS
from djx_core.parser.network import DECODER_LAYERS, HEADS, MOST_ACTIONS, PRETRAINED_LAYERS, WIDTH, Network

FAR_BELOW = -1e4
# Tokens stay as pretrained, so that words that no example has keep their neighbours.
FROZEN = ("tokens", "places", "embedding_norm", *(f"encoder.{layer}." for layer in range(PRETRAINED_LAYERS)))


class TorchNetwork(Network):
    def look_up(self, name, ids):
        return functional.embedding(ids, self.weights[name])

    def linear(self, name, states):
        return functional.linear(states, self.weights[f"{name}.weight"], self.weights[f"{name}.bias"])

    def norm(self, name, states):
        return functional.layer_norm(
            states, (WIDTH,), self.weights[f"{name}.weight"], self.weights[f"{name}.bias"], 1e-6
        )

    def gelu(self, states):
        return functional.gelu(states)

    def attend(self, queries, keys, values, mask):
        scores = queries * (WIDTH // HEADS) ** -0.5 @ keys.transpose(-1, -2)
        return (scores + mask.to(scores.dtype)).softmax(-1) @ values

    def softmax(self, scores):
        return scores.float().softmax(-1)

    def log(self, values):
        return values.float().log()


def new_weights(keyword_count: int) -> dict[str, torch.Tensor]:
    tables = {"traits": TRAITS, "slots": SLOTS, "keywords": keyword_count, "action_places": MOST_ACTIONS}
    weights = {
        name: torch.randn(rows, WIDTH) * (0.02 if name in ("traits", "slots") else 0.5) for name, rows in tables.items()
    }
    linears = {"keyword": (keyword_count, WIDTH), "background": (1, WIDTH)}
    linears |= dict.fromkeys(["pointer", "pointer_words", "pointed", "source", "linked"], (WIDTH, WIDTH))
    norms = ["decoder_norm", "memory_norm"]
    for name in (f"decoder.{layer}" for layer in range(DECODER_LAYERS)):
        linears |= {f"{name}.up": (3 * WIDTH, WIDTH), f"{name}.down": (WIDTH, 3 * WIDTH)}
        linears |= {
            f"{name}.{side}.{part}": (WIDTH, WIDTH)
            for side in ("self", "cross")
            for part in ("query", "key", "value", "out")
        }
        norms += [f"{name}.{side}_norm" for side in ("self", "cross", "feed")]
    for name, shape in linears.items():
        weights |= {f"{name}.weight": torch.randn(shape) * 0.025, f"{name}.bias": torch.zeros(shape[0])}
    weights["linked.weight"] = 0.5 * torch.eye(WIDTH)
    for name in norms:
        weights |= {f"{name}.weight": torch.ones(WIDTH), f"{name}.bias": torch.zeros(WIDTH)}
    return weights


def losses(network: TorchNetwork, batch: dict[str, torch.Tensor]) -> tuple[torch.Tensor, torch.Tensor]:
    """The loss of the batch, and that of each program."""
    padding = (batch["ids"] == PAD)[:, None] * FAR_BELOW
    memory = network.encode(batch["ids"], batch["traits"], batch["slots"], batch["links"], padding[:, None])
    actions = batch["actions"]
    earlier = functional.pad(actions[:, :-1].clamp(min=0), (1, 0))
    table = network.weights["keywords"].expand(len(actions), -1, -1)
    table = torch.cat([table, network.linear("pointed", memory)], 1)
    states = table.gather(1, earlier[..., None].expand(-1, -1, WIDTH))
    later = torch.full((actions.shape[1],) * 2, FAR_BELOW).triu(1)
    states, _ = network.decode(states, network.read(memory), masks=(later, padding[:, None]))
    pointers = network.choosing(states, memory, batch["links"], padding)
    scores = torch.cat([network.linear("keyword", states).float(), pointers], -1)
    each = functional.cross_entropy(scores.flatten(0, 1), actions.flatten(), reduction="none").view(actions.shape)
    # Without the root, long programs would outweigh the short ones, which are the commonest.
    loss = (each.sum(1) / (actions != IGNORED).sum(1).sqrt()).mean() / 3
    for scored, wanted in (
        (network.linear("background", memory)[..., 0], batch["background"]),
        (network.pointing("source", states, memory), batch["sources"]),
    ):
        errors = functional.binary_cross_entropy_with_logits(
            scored.float(), wanted.clamp(min=0).float(), reduction="none"
        )
        loss = loss + 0.3 * (errors * (wanted >= 0)).sum() / (wanted >= 0).sum()
    return loss, each.detach().sum(1)
