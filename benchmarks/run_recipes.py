"""Time `djx apply` beside `dj-process` at its best, and check that both write the same rows and texts.

    python benchmarks/run_recipes.py                           every recipe on 100,000 rows: about seven minutes
    python benchmarks/run_recipes.py --rows 1000 quality web   a quick look
    python benchmarks/run_recipes.py --memory --rows 1000000 quality

Times are wall times of whole commands. "Cold" starts with no djx process running; "warm" is the same command again.
`dj-process` needs torch and Ray, so it runs from a virtual environment of its own, made on first use.
"""

import argparse
import contextlib
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

import psutil
import yaml
from commands import DJX, row, seconds, stop_server, table

from djx_core.running.kernels import FilterKernel, TextBatch, find_kernel
from djx_core.settings import cache_dir, cpu_count

HERE = Path(__file__).resolve().parent
TARGETS = {"quality": "25x", "web": "25x", "near_duplicates": "10x", "tidy": "2x", "sentences": "1x"}
REPEATS = 3
PEER_OPTIONS = {"turbo": True, "use_cache": False, "open_monitor": False}
PEER_PINNED = ("py-data-juicer", "jsonargparse", "scipy", "ftfy", "selectolax")

Command = list[str | Path]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("recipes", nargs="*", default=list(TARGETS), help="names in benchmarks/recipes, or paths")
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--dataset", type=Path, help="a JSONL file to use instead of the generated corpus")
    parser.add_argument("--peer", type=Path, default=cache_dir() / "dj-process", help="the environment of dj-process")
    parser.add_argument("--torch", default="torch", help="the torch requirement for a new environment")
    parser.add_argument("--memory", action="store_true", help="measure djx's peak memory on a tenth and on all rows")
    return parser.parse_args()


def prepare_peer(environment: Path, torch: str) -> Path:
    program = environment / "bin" / "dj-process"
    if not program.exists():
        print(f"Installing dj-process in {environment}", flush=True)
        packages = [*(f"{name}=={version(name)}" for name in PEER_PINNED), "aiohttp", "simhash-pybind", "ray", torch]
        subprocess.run([sys.executable, "-m", "venv", environment], check=True)
        subprocess.run([environment / "bin" / "pip", "install", "--quiet", *packages], check=True)
    return program


def make_corpus(folder: Path, rows: int) -> Path:
    corpus = folder / f"corpus-{rows}.jsonl"
    subprocess.run([sys.executable, HERE / "make_corpus.py", corpus, str(rows)], check=True)
    return corpus


def apply_command(recipe: Path, dataset: Path, export: Path) -> Command:
    return [DJX, "apply", "--plan", recipe, "--dataset", dataset, "--export", export, "--yes", "--timeout", "0"]


def timed(command: Command, folder: Path) -> float:
    return seconds(command, folder, HF_HOME=str(folder / "cache"), RAY_USAGE_STATS_ENABLED="0")


def time_peer(program: Path, recipe: Path, dataset: Path, export: Path) -> float:
    paths = {"dataset_path": str(dataset), "export_path": str(export)}
    config = export.with_suffix(".yaml")
    config.write_text(yaml.safe_dump(yaml.safe_load(recipe.read_bytes()) | paths | PEER_OPTIONS | {"np": cpu_count()}))
    return timed([program, "--config", config], export.parent)


def time_djx(recipe: Path, dataset: Path, export: Path) -> tuple[float, float]:
    """Cold and warm. A first run, which on a new machine also compiles, is not counted."""

    def cold_and_warm() -> list[float]:
        try:
            return [timed([*apply_command(recipe, dataset, export), "--overwrite"], export.parent) for _ in range(2)]
        finally:
            stop_server(export.parent)

    _, *times = (cold_and_warm() for _ in range(1 + REPEATS))
    cold, warm = map(statistics.median, zip(*times, strict=True))
    return cold, warm


def read_rows(export: Path) -> Iterator[tuple[object, str]]:
    with export.open("rb") as lines:
        yield from ((each.get("id"), each["text"]) for each in map(json.loads, lines))


def is_on_a_bound(text: str, recipe: Path) -> bool:
    """dj-process drops such a row when saving the statistic rounds it: 0.3 comes back as 0.30000000000000004."""
    kernels = [find_kernel(*item) for step in yaml.safe_load(recipe.read_bytes())["process"] for item in step.items()]
    filters = [kernel for kernel in kernels if isinstance(kernel, FilterKernel)]
    values = [kernel.measure(TextBatch([text])).item() for kernel in filters]
    return any(value % 1 and value in kernel.limits for kernel, value in zip(filters, values, strict=True))


def is_under_the_window(text: str, recipe: Path) -> bool:
    """dj-process takes all such texts for copies of each other."""
    windows = [
        params.get("window_size", 0)
        for step in yaml.safe_load(recipe.read_bytes())["process"]
        for params in step.values()
    ]
    return len([word for word in text.split(" ") if word]) < max(windows)


def compare_rows(ours: Path, theirs: Path, recipe: Path) -> str:
    their_rows, same, on_a_bound = read_rows(theirs), 0, 0
    expected = next(their_rows, None)
    for our_row in read_rows(ours):
        if our_row == expected:
            same, expected = same + 1, next(their_rows, None)
        elif is_on_a_bound(our_row[1], recipe) or is_under_the_window(our_row[1], recipe):
            on_a_bound += 1
        else:
            sys.exit(f"The rows differ.\ndjx:        {our_row!r:.500}\ndj-process: {expected!r:.500}")
    if expected:
        sys.exit(f"Only dj-process wrote {expected!r:.500}")
    return f"{same:,}" + (
        f" (djx also keeps {on_a_bound} that are exactly on a bound, or under the window)" if on_a_bound else ""
    )


def compare_speed(recipes: list[Path], dataset: Path, peer: Path, folder: Path) -> None:
    print(f"{dataset.name}, {dataset.stat().st_size / 1e6:.0f} MB, {cpu_count()} cores")
    table("Recipe", "Same rows out", "dj-process", "djx, cold", "djx, warm", "Target")
    for recipe in recipes:
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            ours, theirs = Path(scratch, "djx.jsonl"), Path(scratch, "peer.jsonl")
            our_seconds = time_djx(recipe, dataset, ours)
            peer_seconds = time_peer(peer, recipe, dataset, theirs)
            times = [f"{own:.2f} s, {peer_seconds / own:.1f}x" for own in our_seconds]
            cells = [recipe.stem, compare_rows(ours, theirs, recipe), f"{peer_seconds:.1f} s", *times]
            row(*cells, TARGETS.get(recipe.stem, "2x"))


def peak_megabytes(command: Command, folder: Path) -> float:
    """Add up the command's processes, with shared pages counted once. The server runs inside the command."""
    environment, peak = {**os.environ, "DJX_SERVER": "inline"}, 0
    with psutil.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL) as root:
        while root.poll() is None:
            with contextlib.suppress(psutil.Error):
                memories = [process.memory_full_info() for process in (root, *root.children(recursive=True))]
                peak = max(peak, sum(getattr(memory, "pss", memory.rss) for memory in memories))
            time.sleep(0.05)
    if root.returncode:
        sys.exit("djx failed")
    return peak / 1e6


def compare_memory(recipes: list[Path], datasets: list[Path], folder: Path) -> None:
    table("Recipe", "Dataset", "Peak memory, all processes")
    export = folder / "djx.jsonl"
    for recipe in recipes:
        for dataset in datasets:
            peak = peak_megabytes(apply_command(recipe, dataset, export), folder)
            export.unlink()
            row(recipe.stem, dataset.name, f"{peak:.0f} MB")


def main() -> None:
    args = parse_arguments()
    recipes = [HERE / "recipes" / f"{name}.yaml" if name in TARGETS else Path(name).resolve() for name in args.recipes]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        dataset = args.dataset.resolve() if args.dataset else make_corpus(folder, args.rows)
        if args.memory:
            smaller = [] if args.dataset else [make_corpus(folder, args.rows // 10)]
            compare_memory(recipes, [*smaller, dataset], folder)
        else:
            peer = prepare_peer(args.peer.resolve(), args.torch)
            timed([peer, "--help"], folder)  # Its first start reads and compiles libraries, which is not to be timed.
            compare_speed(recipes, dataset, peer, folder)


if __name__ == "__main__":
    main()
