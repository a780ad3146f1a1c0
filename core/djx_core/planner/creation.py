"""The whole way from a request to a saved plan."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import PurePath
from typing import Any

from djx_core.access import checked_path
from djx_core.catalog import load_catalog
from djx_core.datasets.inspection import inspect_dataset
from djx_core.datasets.options import OutputOptions, ReadOptions
from djx_core.datasets.sampling import drawing_once
from djx_core.datasets.source import DatasetSource
from djx_core.errors import DjxError
from djx_core.plan import store
from djx_core.plan.credentials import refuse_credentials
from djx_core.plan.plan import Plan, PlanStep, load_plan
from djx_core.plan.results import CreatedPlan, PlannedStep
from djx_core.plan.text_columns import default_text_keys, is_chinese
from djx_core.planner import suggest_operators
from djx_core.planner.calls import Call, Said
from djx_core.planner.calls import is_chinese as is_in_chinese
from djx_core.planner.data import describe_data
from djx_core.planner.steps import NO_THRESHOLD, add_step
from djx_core.planner.suggestion import Mode, SuggestedStep, Suggestion
from djx_core.validation import Report, validate_plan
from djx_core.validation.specs import Binding, ProcessSpec, SystemSpec, assemble, dataset_spec_for

SAMPLE_ROWS = 200
_SYSTEM_OPTIONS = ("executor_type", "np", "custom_operator_paths", "ray_address")


@dataclass(frozen=True)
class PlanRequest:
    """What the user asked for. create_plan describes the fields."""

    intent: str
    source: DatasetSource | None
    export_path: str
    system: SystemSpec
    output_path: str = ""
    mode: Mode = "auto"
    text_keys: Sequence[str] = ()
    encoding: str | None = None
    read_options: ReadOptions | None = None
    output_options: OutputOptions | None = None
    operators: Sequence[PlanStep] = ()
    answers: Sequence[int] = ()


def create_plan(request: PlanRequest, *, include_stages: bool = False) -> CreatedPlan:
    """Inspect, choose the steps, build the three specs, assemble, validate and save."""
    stages: dict[str, Any] = {}
    try:
        with drawing_once():
            created = _create(request, stages)
    except DjxError as error:
        if include_stages:
            error.details["stages"] = stages
        raise
    created.stages = stages if include_stages else None
    return created


def inspected(source: DatasetSource, encoding: str | None) -> dict[str, Any]:
    return inspect_dataset(source, sample_size=SAMPLE_ROWS, encoding=encoding).model_dump()


def amend_plan(path: str, request: PlanRequest, *, include_stages: bool = False) -> CreatedPlan:
    """Plan again from a saved plan's request, changed as `request.intent` says.

    What `request` leaves empty is the plan's.
    """
    old = load_plan(path)
    options = {name: old.recipe[name] for name in _SYSTEM_OPTIONS if name in old.recipe}
    request = replace(
        request,
        source=request.source or old.source,
        export_path=request.export_path or str(old.recipe.get("export_path") or ""),
        system=SystemSpec.model_validate(options | request.system.options()),
        output_path=request.output_path or path,
        encoding=request.encoding or old.djx.encoding,
        read_options=request.read_options or old.djx.read,
    )
    profile = _profile_for(request)
    if not request.text_keys and old.names_text and old.text_columns != profile["text_keys"] and profile["text_keys"]:
        request = replace(request, text_keys=old.text_columns)
        profile = _profile_for(request)
    before = _origin_of(old, request, profile)
    if before is None:
        message = (
            f"The steps in {path} are not those that its request gives, so words cannot amend it without losing them."
        )
        raise DjxError("plan_invalid", message, next_actions=[f"Edit {path}, or plan again with the whole request."])
    if old.djx.output is not None and before.output_options is None:  # They came from flags.
        request = replace(request, output_options=request.output_options or old.djx.output)
    intent = f"{old.user_intent}\n{request.intent}"  # The planners read a last line as second thoughts.
    return create_plan(replace(request, intent=intent), include_stages=include_stages)


def _origin_of(plan: Plan, request: PlanRequest, profile: dict[str, Any]) -> Suggestion | None:
    """The reading of the plan's request that has its steps."""
    if not plan.user_intent.strip():
        return None
    request = replace(request, intent=plan.user_intent, mode="offline", answers=())
    first = _steps_for(request, profile)
    choices = (choice.number for question in first.unresolved for choice in question.choices)
    readings = chain([first], (_steps_for(replace(request, answers=[number]), profile) for number in choices))
    steps = [step.model_dump() for step in plan.steps]
    return next((each for each in readings if [step.model_dump() for step in each.operators] == steps), None)


def _profile_for(request: PlanRequest) -> dict[str, Any]:
    """The inspection, with what the user said of how to read the data and where its text is."""
    profile = inspected(_source(request), request.encoding)
    if keys := list(request.text_keys):
        profile |= {"text_keys": keys, "text_keys_given": True, "chinese": is_chinese(profile, keys)}
    return profile | {"encoding": request.encoding, "read_options": request.read_options}


def _source(request: PlanRequest) -> DatasetSource:
    if request.source is None or not request.export_path:
        missing = ["dataset_source" if request.source is None else "export_path"]
        raise DjxError(
            "missing_required", "A plan needs a dataset and an export (--dataset, --export).", requires=missing
        )
    return request.source.reading(request.read_options)


def _create(request: PlanRequest, stages: dict[str, Any]) -> CreatedPlan:
    if not request.intent.strip() and not request.operators:
        raise DjxError("missing_required", "The intent is empty. Say what to do with the data.", requires=["intent"])
    source = _source(request)
    refuse_credentials({"intent": request.intent, **source.to_recipe(), **request.system.options()})
    profile = _profile_for(request)
    stages["inspect_dataset"] = {name: value for name, value in profile.items() if name != "read_options"}
    suggestion = _steps_for(request, profile)
    refuse_credentials(suggestion.model_dump(include={"operators"}))
    stages["suggest_operators"] = suggestion.model_dump()
    if suggestion.unresolved:
        unresolved = stages["suggest_operators"]["unresolved"]
        raise DjxError(
            suggestion.error_type, suggestion.problem, next_actions=suggestion.next_actions, unresolved=unresolved
        )

    process = ProcessSpec(operators=[PlanStep(name=step.name, params=step.params) for step in suggestion.operators])
    is_read = not request.operators and suggestion.source == "offline"
    text_keys = list(request.text_keys) or _found_text_keys(process.operators, request, profile, is_settled=is_read)
    extras = {"encoding": request.encoding} if request.encoding else {}
    export_path = _export_for(request, suggestion)
    dataset = dataset_spec_for(source, export_path, profile, Binding(text_keys=text_keys), extras)
    stages.update(dataset_spec=dataset.model_dump(), process_spec=process.model_dump())
    stages["system_spec"] = request.system.model_dump()

    plan = assemble(
        request.intent or ", ".join(step.name for step in request.operators), dataset, process, request.system
    )
    plan.djx.output = suggestion.output_options
    plan = plan.overridden(read_options=request.read_options, output_options=request.output_options)
    if set(plan.text_columns) & set(profile["candidate_chat_keys"]):
        plan.djx.text_columns = plan.text_columns
    report = validate_plan(plan)
    plan.warnings = [warning for warning in suggestion.warnings if not _is_a_risk_note(warning, report)]
    report.write_into(plan)
    stages.update(assemble_plan=plan.to_payload(), plan_validate={"validation_errors": report.errors})
    report.require_valid(operator_names=plan.operator_names)

    path = request.output_path or str(store.default_path(plan.plan_id))
    store.save_plan(plan, path, overwrite=_holds_a_plan(path))
    store.remember(plan)
    return _created(plan, path, text_keys, suggestion, report, given=bool(request.operators))


def _steps_for(request: PlanRequest, profile: Mapping[str, Any]) -> Suggestion:
    paths = request.system.custom_operator_paths
    if not request.operators:
        return suggest_operators(
            request.intent,
            modality=profile["modality"],
            dataset_profile=profile,
            custom_operator_paths=paths,
            mode=request.mode,
            answers=request.answers,
        )
    operators = load_catalog(paths).operators
    suggestion, data = (
        Suggestion(retrieval_source="", chinese=is_in_chinese(request.intent)),
        describe_data(None, profile),
    )
    for step in request.operators:
        if step.name in operators:
            add_step(suggestion, operators, Call(step.name, step.params), "", data, verbatim=True)
        else:  # validation names the fault
            suggestion.operators.append(SuggestedStep(name=step.name, params=step.params))
    return suggestion


def _export_for(request: PlanRequest, suggestion: Suggestion) -> str:
    """Splits and shards that the request asks for need a folder, and a format needs its suffix."""
    options, path = suggestion.output_options, PurePath(request.export_path)
    if options is None or not path.suffix:
        return request.export_path
    if options.splits or options.shard_rows or options.shard_size:
        suffix = next((each for each in ("jsonl", "json", "csv", "tsv", "parquet") if path.suffix == f".{each}"), None)
        suggestion.output_options = options.model_copy(update={"format": options.format or suffix})
        changed = str(path.with_suffix(""))
    else:
        suggestion.output_options, changed = None, str(path.with_suffix(f".{options.format}"))
    if PurePath(changed) != path:
        said = Said(
            f"To be written as the request asks, the export is {changed}.",
            f"按请求的写出方式，导出位置改为 {changed}。",
        )
        suggestion.warnings.append(said.to(suggestion.chinese))
    return changed


def _is_a_risk_note(warning: str, report: Report) -> bool:
    """The planner and validation both name a default bound that applies."""
    operator, _, said = warning.partition(": ")
    noted = (risk.place.endswith(f"({operator})") and risk.label == "default_bound" for risk in report.risks)
    return said.startswith(NO_THRESHOLD) and any(noted)


def _found_text_keys(
    steps: Sequence[PlanStep], request: PlanRequest, profile: Mapping[str, Any], *, is_settled: bool
) -> list[str]:
    """The data's own text columns.

    Doubt about them matters only if a step reads text, and no question has settled it.
    """
    operators = load_catalog(request.system.custom_operator_paths).operators
    known = [operators[step.name] for step in steps if step.name in operators and "text_key" not in step.params]
    readers = [
        each.name
        for each in known
        if "text_key" in each.parameters and ("text" in each.tags or "text" in each.columns.reads)
    ]
    if not readers or (is_settled and profile["text_keys"]):
        return list(profile["text_keys"])
    to_fill = [key for key in profile["keys"] if key == "text" or len(profile["keys"]) == 1]
    if not profile["text_keys"] and _source(request).generated and to_fill:
        return to_fill
    if not profile["text_keys"]:
        raise DjxError(
            "no_text_column",
            f"{readers[0]} works on text, but no column looks like text: {', '.join(profile['keys'][:30])}.",
            next_actions=["Name the column with --text-key (the text_keys input)."],
            requires=["text_keys"],
        )
    return default_text_keys(profile)


def _holds_a_plan(path: str) -> bool:
    """Planning again to the same path replaces the earlier plan, and nothing else."""
    try:
        return checked_path(path).is_file() and bool(load_plan(path).plan_id)
    except DjxError:
        return False


def _created(
    plan: Plan, path: str, text_keys: list[str], suggestion: Suggestion, report: Report, *, given: bool
) -> CreatedPlan:
    steps = [
        PlannedStep(name=step.name, params=step.params, summary=explanation.summary, answers=explanation.answers)
        for step, explanation in zip(plan.steps, suggestion.explanations, strict=True)
    ]
    return CreatedPlan(
        message=f"Saved a plan of {len(steps)} step{'s' * (len(steps) != 1)} to {path}.",
        next_actions=["Show the steps and risk_notes to the user; preview_plan, then apply_recipe once they agree."],
        plan_path=path,
        plan_id=plan.plan_id,
        modality=plan.modality,
        text_keys=text_keys,
        operator_names=plan.operator_names,
        steps=steps,
        background=suggestion.background,
        export_path=plan.recipe["export_path"],
        output_options=plan.djx.output,
        risk_notes=plan.risk_notes,
        warnings=plan.warnings,
        missing=report.missing,
        source="given" if given else suggestion.source,
        planner_model=suggestion.planner_model,
        retrieval_source=suggestion.retrieval_source,
        retrieval_candidate_count=suggestion.retrieval_candidate_count,
    )
