"""Time recipes with a small local model, beside Data-Juicer's own executor with its fastest options.

    python benchmarks/local_model.py

It needs torch and transformers, and downloads distilbert/distilgpt2. Both sides start cold.
"""

import argparse
import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml
from commands import DJX, row, seconds, table
from run_recipes import HERE, PEER_OPTIONS

from djx_core.settings import cpu_count

MODEL = {"llm_perplexity_filter": {"hf_model": "distilbert/distilgpt2", "min_score": 0, "max_score": 1e9}}
CHARACTERS = 300


def measure(steps, dataset, folder, *flags, **options):
    recipe = {"dataset_path": str(dataset), "export_path": "out.jsonl", "process": steps, **options}
    (folder / "plan.yaml").write_text(yaml.safe_dump(recipe))
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    command = [DJX, "apply", "--plan", "plan.yaml", "--yes", "--overwrite", "--timeout", "0", *flags]
    wall = seconds(command, folder, DJX_SERVER="inline")
    processor = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    return f"{wall:.1f} s ({processor:.1f} CPU)", [json.loads(line)["id"] for line in (folder / "out.jsonl").open()]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rows", type=int, default=200, help="how many reach the model")
    args = parser.parse_args()
    cleaning = yaml.safe_load((HERE / "recipes/web.yaml").read_bytes())["process"]
    cleaning = [step for step in cleaning if not any("deduplicator" in name for name in step)]
    few = {"specified_numeric_field_filter": {"field_key": "number", "min_value": 1, "max_value": args.rows}}
    cases = {
        "The model alone": ([MODEL], args.rows),
        "Cleaning, then the model on every row": ([*cleaning, MODEL], args.rows),
        "Cleaning, then the model on one row in 50": ([*cleaning, few, MODEL], 50 * args.rows),
        "Cleaning, then the model on one row in 500": ([*cleaning, few, MODEL], 500 * args.rows),
    }
    table("Recipe", "Rows in", "Rows out", "dj-process", "djx")
    with tempfile.TemporaryDirectory() as scratch:
        folder, dataset = Path(scratch), Path(scratch, "in.jsonl")
        for name, (steps, count) in cases.items():
            subprocess.run([sys.executable, HERE / "make_corpus.py", dataset, str(count)], check=True)
            rows = enumerate(map(json.loads, dataset.read_text().splitlines()), 1)
            short = [{"id": each["id"], "number": number, "text": each["text"][:CHARACTERS]} for number, each in rows]
            dataset.write_text("".join(json.dumps(each) + "\n" for each in short))
            theirs, their_rows = measure(
                steps, dataset, folder, "--engine", "dj-process", np=cpu_count(), **PEER_OPTIONS
            )
            ours, our_rows = measure(steps, dataset, folder)
            row(
                name,
                count,
                len(our_rows) if our_rows == their_rows else f"{len(our_rows)}, not {len(their_rows)}",
                theirs,
                ours,
            )


if __name__ == "__main__":
    main()
