"""Train the parser on the CPU, from the folder of base_model.py or from an earlier model's."""

from __future__ import annotations

import argparse
import json
import os
import time
from pathlib import Path

import numpy as np
import torch
from batches import Batches, keywords_of
from examples import EXAMPLES, Example, read_file
from grammar import Grammar
from learning import FROZEN, TorchNetwork, losses, new_weights

from djx_core.parser.weights import load_weights, save_weights

# What the manual shows must always work, and the others are the nearest to how people write.
REPEATS = {"manual": 20, "voices": 3, "operators": 3} | dict.fromkeys(
    ["jobs", "office", "mixed", "long", "corpora", "tuning", "sheets"], 2
)
STEPS_BETWEEN_REPORTS = 80


def all_examples(seed: int) -> list[Example]:
    written = [
        each
        for path in sorted(EXAMPLES.glob("*.txt"))
        for each in list(read_file(path)) * REPEATS.get(path.stem.partition("_")[0], 1)
        if isinstance(each, Example)
    ]
    return written + list(Grammar(written, seed).examples())


def first_weights(folder: Path, examples: list[Example]) -> tuple[dict[str, torch.Tensor], list[str]]:
    known = json.loads(path.read_text()) if (path := folder / "keywords.json").exists() else []
    keywords = list(dict.fromkeys(known + keywords_of(examples)))
    weights = new_weights(len(keywords))
    for name, array in load_weights(folder).items():
        weights.setdefault(name, torch.empty(array.shape))[: len(array)] = torch.from_numpy(array)
    for name, tensor in weights.items():
        tensor.share_memory_().requires_grad_(not name.startswith(FROZEN))
    return weights, keywords


def optimizers_of(weights: dict[str, torch.Tensor]) -> list[torch.optim.Optimizer]:
    """New weights learn faster than the encoder's. Muon takes far fewer steps than Adam over new matrices."""
    encoder, matrices, rest = [], [], []
    for name, tensor in weights.items():
        is_matrix = tensor.ndim == 2 and name.startswith(("decoder", "point", "source", "linked"))
        if tensor.requires_grad:
            (encoder if name.startswith("encoder") else matrices if is_matrix else rest).append(tensor)
    groups = [{"params": encoder, "lr": 2e-4}, {"params": rest, "lr": 3e-3}]
    return [
        torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True),
        torch.optim.Muon(
            matrices, lr=2e-3, weight_decay=0.01, momentum=0.9, ns_steps=4, adjust_lr_fn="match_rms_adamw"
        ),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("start", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--samples", type=int, default=250_000)
    parser.add_argument("--rate", type=float, default=1, help="the share of the usual learning rate to start from")
    parser.add_argument("--decay", type=float, default=0.7, help="the last share of the run, over which it falls to 0")
    parser.add_argument("--lean", type=float, default=0.75, help="the first share of the run, which has few columns")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    torch.manual_seed(args.seed)
    torch.set_num_threads(1)
    examples = all_examples(args.seed)
    weights, keywords = first_weights(args.start, examples)
    last_losses = torch.full((len(examples),), -1.0).share_memory_().numpy()
    seen = torch.zeros(os.cpu_count(), dtype=torch.int64).share_memory_().numpy()
    # One process for each core, all changing the same weights with no lock: far faster than threads at this size.
    rank = next((rank for rank in range(1, len(seen)) if os.fork() == 0), 0)
    network, optimizers = TorchNetwork(weights), optimizers_of(weights)
    rates = [(group, group["lr"] * args.rate) for each in optimizers for group in each.param_groups]
    batches, recent = Batches(examples, keywords, last_losses, args.seed * len(seen) + rank), []
    for step, (places, batch) in enumerate(batches, 1):
        seen[rank] += len(places)
        done = min(seen.sum() / args.samples, 1)
        batches.lean_share = 0.9 if done < args.lean else 0.3
        for group, rate in rates:
            group["lr"] = rate * min(step / 20, 1, (1 - done) / args.decay)
        with torch.autocast("cpu", torch.bfloat16):
            loss, own = losses(network, {name: torch.from_numpy(array) for name, array in batch.items()})
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
        for optimizer in optimizers:
            optimizer.step()
            optimizer.zero_grad()
        last_losses[places] = own.numpy()
        recent += own.tolist()
        if rank == 0 and (done == 1 or step % STEPS_BETWEEN_REPORTS == 0):
            print(f"{time.strftime('%X')} {seen.sum():,} samples, loss {np.mean(recent):.2f}", flush=True)
            recent = []
            args.out.mkdir(parents=True, exist_ok=True)
            save_weights({name: tensor.detach().numpy() for name, tensor in weights.items()}, args.out)
            (args.out / "keywords.json").write_text(json.dumps(keywords))
        if done == 1:
            break


if __name__ == "__main__":
    main()
