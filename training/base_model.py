"""Fetch the pretrained encoder, and keep only the tokens of English and Chinese: base_model.py FOLDER [TEXT_FILE ...]

The weights go to FOLDER, and the tokens to the parser's model folder. An English token stays if the examples or the
text files use it.
"""

import json
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import regex
from examples import EXAMPLES
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

from djx_core.parser.encoding import MARKS, MODEL
from djx_core.parser.network import ENCODER_LAYERS
from djx_core.parser.tokens import Vocabulary
from djx_core.parser.weights import save_weights

BASE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
LAYER_NAMES = {
    "attention.self.query": "self.query",
    "attention.self.key": "self.key",
    "attention.self.value": "self.value",
    "attention.output.dense": "self.out",
    "attention.output.LayerNorm": "self_norm",
    "intermediate.dense": "up",
    "output.dense": "down",
    "output.LayerNorm": "feed_norm",
}


def is_simplified_chinese(piece):
    return bool(regex.fullmatch(r"▁?\p{Han}+", piece)) and b"?" not in piece.lstrip("▁").encode("gb2312", "replace")


def main(folder, *text_files):
    pieces = [
        tuple(each) for each in json.loads(Path(hf_hub_download(BASE, "tokenizer.json")).read_text())["model"]["vocab"]
    ]
    pretrained = load_file(hf_hub_download(BASE, "model.safetensors"))
    whole, uses = Vocabulary(pieces), Counter()
    for path in [*EXAMPLES.glob("*.txt"), *map(Path, text_files)]:
        uses.update([token.id for token in whole.tokens(path.read_text("utf-8"))] * (1 + (path.parent == EXAMPLES)))
    kept = [
        number
        for number, (piece, _) in enumerate(pieces)
        if number > 3 and (uses[number] >= 2 or is_simplified_chinese(piece) or regex.fullmatch("▁?[!-@[-~]?", piece))
    ]
    scores = dict.fromkeys(MARKS, 0) | {pieces[number][0]: round(pieces[number][1], 2) for number in kept}
    (MODEL / "tokens.json").write_text(json.dumps(scores, ensure_ascii=False, separators=(",", ":")), "utf-8")
    # A new mark starts out as the word that it is named after.
    marks = [*range(4), *(next(whole.tokens(mark.strip("<>"))).id for mark in MARKS[4:])]
    weights = {
        "tokens": pretrained["embeddings.word_embeddings.weight"][marks + kept],
        "places": pretrained["embeddings.position_embeddings.weight"]
        + pretrained["embeddings.token_type_embeddings.weight"][0],
    }
    for kind in ("weight", "bias"):
        weights[f"embedding_norm.{kind}"] = pretrained[f"embeddings.LayerNorm.{kind}"]
        for layer in range(ENCODER_LAYERS):
            for theirs, ours in LAYER_NAMES.items():
                weights[f"encoder.{layer}.{ours}.{kind}"] = pretrained[f"encoder.layer.{layer}.{theirs}.{kind}"]
    Path(folder).mkdir(parents=True, exist_ok=True)
    save_weights({name: array.astype(np.float32) for name, array in weights.items()}, Path(folder))
    print(len(kept), "tokens")


if __name__ == "__main__":
    main(*sys.argv[1:])
