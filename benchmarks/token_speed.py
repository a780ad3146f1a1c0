"""Time token_count_filter beside a script around tokenizers' own batch call, as whole commands."""

import argparse
import sys
import tempfile
from pathlib import Path

from commands import DJX, median, output, seconds, stop_server
from make_corpus import main as make_corpus

REPEATS = 3
RECIPE = """
dataset_path: corpus.jsonl
export_path: out.jsonl
process:
- token_count_filter: {{tokenizer: {tokenizer}, max_tokens: 1024}}
"""
SCRIPT = """
import json, sys, time
from tokenizers import Tokenizer

tokenizer = Tokenizer.from_pretrained(sys.argv[1]).compile()
encoding_seconds = 0
with open("corpus.jsonl", "rb") as source, open("peer.jsonl", "wb") as target:
    while lines := source.readlines(8 << 20):
        texts, start = [json.loads(line)["text"] for line in lines], time.perf_counter()
        encodings = tokenizer.encode_batch(texts)
        encoding_seconds += time.perf_counter() - start
        target.writelines(line for line, encoding in zip(lines, encodings) if len(encoding) <= 1024)
print(encoding_seconds)
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--tokenizer", default="openai-community/gpt2")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        make_corpus(str(Path(folder, "corpus.jsonl")), args.rows)
        Path(folder, "recipe.yaml").write_text(RECIPE.format(tokenizer=args.tokenizer))
        apply = [DJX, "apply", "--plan", "recipe.yaml", "--yes", "--overwrite"]
        try:
            seconds(apply, folder)
            ours = median(lambda: seconds(apply, folder), REPEATS)
        finally:
            stop_server(folder)
        script = [sys.executable, "-c", SCRIPT, args.tokenizer]
        peer = median(lambda: seconds(script, folder, HF_HUB_OFFLINE="1"), REPEATS)
        bare = float(output(script, folder, HF_HUB_OFFLINE="1"))
        if Path(folder, "out.jsonl").read_bytes() != Path(folder, "peer.jsonl").read_bytes():
            sys.exit("The two kept different rows.")
        print(f"{args.rows:,} rows: djx, warm, {ours:.2f} s; the script {peer:.2f} s; {peer / ours:.2f}x its speed")
        print(f"The script spends {bare:.2f} s in encode_batch itself")


if __name__ == "__main__":
    main()
