"""Tools that list what a recipe may hold besides its steps."""

from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, Field

from djx_core.errors import DjxError, did_you_mean
from djx_core.results import Result
from djx_servers.operators.describe import ParameterInfo, describe_parameters
from djx_servers.toolkit import tool

if TYPE_CHECKING:
    from djx_core.catalog import RecipeOption


class OptionInfo(BaseModel):
    default: Any
    type: str
    description: str | None = Field(exclude_if=lambda text: text is None)
    choices: list[str] = Field(exclude_if=lambda choices: not choices)


class SystemConfig(Result):
    config: dict[str, OptionInfo]
    total_count: int
    filter_applied: str | None
    warnings: list[str]


class DatasetFields(Result):
    fields: dict[str, OptionInfo]
    total_count: int
    filter_applied: str | None


class FormatterInfo(BaseModel):
    name: str
    description: str
    parameters: list[ParameterInfo]


class Formatters(Result):
    formatters: list[FormatterInfo]
    total_count: int
    include_ray: bool
    usage_hint: str


class StrategyInfo(BaseModel):
    type: str
    source: str
    executor_type: str
    required_fields: list[str]
    optional_fields: list[str]


class LoadStrategies(Result):
    strategies: list[StrategyInfo]
    total_count: int
    executor_type_filter: str
    source_config_common_fields: dict[str, str]
    dataset_object_fields: dict[str, str]
    usage_hint: str


@tool(tags=["context", "discovery", "configuration"])
def list_system_config(filter_prefix: str | None = None, include_descriptions: bool = True) -> SystemConfig:
    """The options of build_system_spec. Long: use filter_prefix."""
    from djx_core.catalog import load_catalog
    from djx_core.catalog.options import system_options

    options = system_options(load_catalog())
    config = _described(options, filter_prefix, include_descriptions)
    unmatched = f"No option starts with {filter_prefix!r}.{did_you_mean(filter_prefix or '', options)}"
    return SystemConfig(
        message=f"{len(config)} options.",
        config=config,
        total_count=len(config),
        filter_applied=filter_prefix,
        warnings=[] if config else [unmatched],
    )


@tool(tags=["context", "discovery", "dataset"])
def list_dataset_fields(filter_prefix: str | None = None, include_descriptions: bool = True) -> DatasetFields:
    """The input and export options of build_dataset_spec."""
    from djx_core.catalog import load_catalog
    from djx_core.catalog.options import dataset_options

    fields = _described(dataset_options(load_catalog()), filter_prefix, include_descriptions)
    return DatasetFields(
        message=f"{len(fields)} fields.", fields=fields, total_count=len(fields), filter_applied=filter_prefix
    )


@tool(tags=["context", "discovery", "dataset"])
def list_dataset_formatters(include_ray: bool = True) -> Formatters:
    """The formatters for dataset_source.generated."""
    from djx_core.catalog import load_catalog

    formatters = [
        FormatterInfo(
            name=name, description=entry.description, parameters=describe_parameters(entry.parameters.values())
        )
        for name, entry in load_catalog().formatters.items()
        if include_ray or not name.startswith("Ray")
    ]
    return Formatters(
        message=f"{len(formatters)} formatters.",
        formatters=formatters,
        total_count=len(formatters),
        include_ray=include_ray,
        usage_hint='Give dataset_source as {"generated": {"type": "TextFormatter", "dataset_path": "docs/"}}.',
    )


@tool(tags=["context", "discovery", "dataset"])
def list_dataset_load_strategies(executor_type: str = "default") -> LoadStrategies:
    """The kinds of source for dataset_source.config.

    Args:
        executor_type: default, ray, ray_partitioned, or * for all.
    """
    from djx_core.catalog import load_catalog

    catalog = load_catalog()
    executors = [*catalog.options["executor_type"].choices, "*"]
    if executor_type not in executors:
        raise DjxError("invalid_filter", f"executor_type must be one of {', '.join(executors)}.")
    strategies = [
        StrategyInfo(
            type=strategy.type,
            source=strategy.source,
            executor_type=strategy.executor,
            required_fields=list(strategy.required_fields),
            optional_fields=list(strategy.optional_fields),
        )
        for strategy in catalog.load_strategies
        if strategy.implemented and executor_type.removesuffix("_partitioned") in {"*", strategy.executor}
    ]
    return LoadStrategies(
        message=f"{len(strategies)} load strategies.",
        strategies=strategies,
        total_count=len(strategies),
        executor_type_filter=executor_type,
        source_config_common_fields={
            "type": "local or remote.",
            "source": "For a remote one, where it is kept, such as s3.",
            "path": "The file, folder, URL or dataset name.",
            "weight": "Its share of max_sample_num.",
            "split": "The split of a hub dataset.",
        },
        dataset_object_fields={
            "configs": "The list of sources.",
            "max_sample_num": "The rows to take in all. Weights apply only when it is set.",
        },
        usage_hint='Give dataset_source as {"config": {"configs": [{"type": "local", "path": "a.jsonl"}]}}. '
        "djx reads local, s3 and huggingface sources itself; only the engine's executors read the others.",
    )


def _described(options: "dict[str, RecipeOption]", prefix: str | None, with_help: bool) -> dict[str, OptionInfo]:
    return {
        name: OptionInfo(
            default=option.default,
            type=option.type_hint,
            description=option.description if with_help else None,
            choices=list(option.choices),
        )
        for name, option in options.items()
        if name.startswith(prefix or "")
    }
