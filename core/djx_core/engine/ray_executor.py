"""The engine's Ray executor, with djx's passes loaded as operators and in place of its reader and exporter."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from djx_core.engine.bootstrap import import_engine
from djx_core.files import dump_yaml, write_text

Transform = Callable[[Any], Any]
"""Takes a Ray dataset and gives one."""
Stage = Transform | tuple[str, Mapping[str, Any]]
"""A transform, or the name and parameters of one of the engine's operators."""

_PASS = "djx_pass_pipeline"


def execute(stages: Sequence[Stage], work_dir: Path) -> None:
    """Run the stages in order on the Ray to which this process is connected."""
    import_engine()
    import ray
    from data_juicer.config import init_configs
    from data_juicer.core.data.ray_dataset import RayDataset
    from data_juicer.core.executor.ray_executor import RayExecutor

    _register_passes(stages)
    recipe = work_dir / "recipe.yaml"
    write_text(recipe, dump_yaml(_options(work_dir)))
    config = init_configs(["--config", str(recipe)])
    config.process = [
        {stage[0]: {**stage[1], "work_dir": str(work_dir)}} if isinstance(stage, tuple) else {_PASS: {"stage": number}}
        for number, stage in enumerate(stages)
    ]
    executor = RayExecutor(config)
    # The engine's reader guesses types, and stops at a bad line. The first pass reads the input itself.
    executor.datasetbuilder = SimpleNamespace(
        executor_type="ray", load_dataset=lambda: RayDataset(ray.data.from_items([{"start": 0}]), cfg=config)
    )
    executor.run(skip_export=True, skip_return=True)


def _options(work_dir: Path) -> dict[str, Any]:
    return {
        "executor_type": "ray",
        "dataset_path": str(work_dir),
        "export_path": str(work_dir / "unused.jsonl"),
        "work_dir": str(work_dir),
        "process": [],
        **dict.fromkeys(("strict_preflight", "auto_op_parallelism", "use_dag"), False),
    }


def _register_passes(stages: Sequence[Any]) -> None:
    from data_juicer.ops import OPERATORS, Pipeline

    @OPERATORS.register_module(_PASS)
    class Pass(Pipeline):  # type: ignore[misc]
        def __init__(self, stage: int) -> None:
            super().__init__()
            self.run = stages[stage]
