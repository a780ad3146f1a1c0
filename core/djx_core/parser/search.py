"""The likeliest programs for a request, by beam search."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from djx_core.parser.actions import END, Action, as_program
from djx_core.parser.encoding import MODEL, Encoded, Field, arrays, encode
from djx_core.parser.network import MOST_ACTIONS, Network
from djx_core.parser.program import Program
from djx_core.parser.weights import load_weights

Floats = NDArray[np.float32]

_BEAM = 8
_FAR_BEHIND = 8.0  # in log probability: about one in three thousand


class Parse(NamedTuple):
    program: Program
    probability: float
    sources: Floats  # for each step and each token of the request, the chance that the step comes from it


@dataclass
class Parsed:
    encoded: Encoded
    background: Floats  # for each token of the request, the chance that it is only context
    parses: list[Parse]  # the likeliest first


class _Path(NamedTuple):
    score: float
    actions: tuple[int, ...]
    states: tuple[Floats, ...]


@cache
def _model() -> tuple[Network, list[str]]:
    return Network(load_weights(MODEL)), json.loads((MODEL / "keywords.json").read_bytes())


def parse(request: str, fields: Sequence[Field]) -> Parsed:
    """Raises TooLong."""
    (network, keywords), encoded = _model(), encode(request, fields)
    ids, traits, slots, links = arrays([encoded], len(encoded.ids))
    memory = network.encode(ids, traits, slots, links)
    of_request = memory[0, : len(encoded.spans)]
    parsed = Parsed(encoded, _sigmoid(network.linear("background", of_request)[:, 0]), [])
    for path in sorted(_paths(network, memory, links[0], keywords.index(END)), key=lambda each: -each.score):
        actions: list[Action] = [
            keywords[each] if each < len(keywords) else each - len(keywords) for each in path.actions
        ]
        with suppress(ValueError):
            program, ends = as_program(actions, encoded)
            if program:
                sources = network.pointing("source", np.stack([path.states[end + 1] for end in ends]), of_request)
                parsed.parses.append(Parse(program, float(np.exp(path.score)), _sigmoid(sources)))
    return parsed


def _paths(network: Network, memory: Floats, links: Floats, end: int) -> Iterator[_Path]:
    embeddings = np.concatenate([network.weights["keywords"], network.linear("pointed", memory)[0]])
    read, past = network.read(memory), None
    paths, best = [_Path(0.0, (), ())], -np.inf
    for _ in range(MOST_ACTIONS):
        last = [path.actions[-1] if path.actions else end for path in paths]
        states, past = network.decode(embeddings[last][:, None], read, past)
        states = states[:, 0]
        scores = np.concatenate([network.linear("keyword", states), network.choosing(states, memory[0], links)], 1)
        scores -= scores.max(1, keepdims=True)
        scores += np.array([path.score for path in paths])[:, None] - np.log(np.exp(scores).sum(1, keepdims=True))
        floor, longer, rows = max(best, scores.max()) - _FAR_BEHIND, [], []
        for place in np.argsort(-scores, axis=None)[:_BEAM].tolist():
            row, action = divmod(place, scores.shape[1])
            if (score := float(scores[row, action])) < floor:
                break
            seen = (*paths[row].states, states[row])
            if action == end:
                best = max(best, score)
                yield _Path(score, paths[row].actions, seen)
            else:
                longer.append(_Path(score, (*paths[row].actions, action), seen))
                rows.append(row)
        if not longer:
            return
        paths, past = longer, [(keys[rows], values[rows]) for keys, values in past]


def _sigmoid(scores: Floats) -> Floats:
    return (0.5 + 0.5 * np.tanh(scores / 2)).astype(np.float32)
