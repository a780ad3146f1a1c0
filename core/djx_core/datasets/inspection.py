"""A quick look at a dataset: its columns, what they hold, and a few rows."""

import json
import re
import shlex
from itertools import islice
from pathlib import Path
from typing import Any

from djx_core.datasets.columns import Column, Columns
from djx_core.datasets.datafile import format_suffix
from djx_core.datasets.dataset import Dataset, open_dataset
from djx_core.datasets.json_writer import to_json
from djx_core.datasets.records import Record
from djx_core.datasets.reports import Inspection, KeyStats, UnreadableRow
from djx_core.datasets.sampling import Sample
from djx_core.datasets.scripts import is_chinese, script_shares
from djx_core.datasets.source import DatasetSource
from djx_core.errors import DjxError

MAX_COLUMNS_DESCRIBED = 50
_PREVIEW_ROWS = 3
_PREVIEW_CHARACTERS = 2400
_SECRET = re.compile("key_id|secret|token|password|access_key", re.IGNORECASE)


def inspect_dataset(source: DatasetSource, *, sample_size: int = 20, encoding: str | None = None) -> Inspection:
    dataset = open_dataset(source, encoding=encoding, download=False)
    sample = readable_sample(dataset, sample_size)
    columns = Columns(sample.rows)
    described = list(dict.fromkeys([*islice(columns.top, MAX_COLUMNS_DESCRIBED), *columns.text_keys]))
    text_columns = columns.text_candidates[:MAX_COLUMNS_DESCRIBED]
    scripts = {name: script_shares(columns.all[name].texts) for name in text_columns}
    return Inspection(
        **overview(source, dataset, sample, columns, columns.text_keys),
        chinese=any(is_chinese(scripts.get(name, {})) for name in columns.text_keys),
        scanned_lines=sample.size,
        keys=list(columns.top),
        candidate_text_keys=text_columns,
        candidate_chat_keys=columns.of_kind("chat"),
        candidate_image_keys=columns.of_kind("image_ref"),
        candidate_image_bytes_keys=columns.of_kind("image_bytes"),
        candidate_audio_keys=columns.of_kind("audio_ref"),
        candidate_video_keys=columns.of_kind("video_ref"),
        key_stats={name: _key_stats(columns.all[name]) for name in described},
        nested_keys={name: column.kind for name, column in columns.nested.items()},
        scripts={name: next(iter(shares), "none") for name, shares in scripts.items()},
        sample_preview=_preview(sample),
    )


def readable_sample(dataset: Dataset, size: int, seed: int = 0) -> Sample:
    """A sample with at least one row."""
    sample = dataset.sample(size, seed)
    if sample.bad and not sample.records:
        first = sample.bad[0]
        place = f"{first.file}, line {first.line}" if first.line else first.file
        raise DjxError("dataset_unreadable", f"No sampled row can be read. {place}: {first.cause}.")
    if not sample.records:
        names = ", ".join(source.name for source in dataset.inputs)
        raise DjxError("dataset_empty", " ".join([f"{names or 'The dataset'} has no rows.", *sample.notices]))
    if sample.total_rows == len(dataset.files) and format_suffix(Path(sample.records[0].file)) == ".json":
        _refuse_wrapped_rows(sample.records[0], alone=sample.total_rows == 1)
    return sample


def _refuse_wrapped_rows(record: Record, *, alone: bool) -> None:
    """A table inside one JSON object would pass for a single row, which no filter or deduplicator can look into."""
    row, columns = record.row, Columns([record.row])
    if columns.has_named_text:
        return
    lists = [
        key
        for key, value in row.items()
        if isinstance(value, list) and len(value) > 1 and isinstance(value[0], dict) and (alone or key == "data")
    ]
    nested = [value for value in row.values() if isinstance(value, dict) and len(value) > 1]
    if lists:
        key = max(lists, key=lambda key: len(row[key]))
        command = shlex.join(["jq", "-c", f".[{json.dumps(key, ensure_ascii=False)}][]", record.file])
        inside, fix = f"its rows are the items of {key!r}", f"Save them as JSON Lines: {command} > rows.jsonl"
    elif row.keys() >= {"columns", "data"} or (alone and len(nested) == len(row) > 0):
        inside = "it holds a whole table, as pandas writes by default"
        fix = 'Save it with df.to_json("rows.jsonl", orient="records", lines=True).'
    else:
        return
    message = f"{record.file} is one JSON object rather than a list of rows: {inside}."
    raise DjxError("dataset_unreadable", message, next_actions=[fix, "If it is meant as one row, name it .jsonl."])


def overview(
    source: DatasetSource, dataset: Dataset, sample: Sample, columns: Columns, text_keys: list[str]
) -> dict[str, Any]:
    """The fields that an inspection and a profile share."""
    warnings = sample.notices[:8]
    if sample.bad:
        warnings.append(f"{len(sample.bad):,} of {sample.size:,} sampled rows cannot be read; a run sets them aside.")
    if len(columns.top) > MAX_COLUMNS_DESCRIBED:
        warnings.append(f"Only the first {MAX_COLUMNS_DESCRIBED} of {len(columns.top):,} columns are described.")
    config = source.config or source.generated or {"configs": [{"type": "local", "path": source.path}]}
    return {
        "message": f"Read {sample.describe()}.",
        "dataset": _without_secrets(config),
        "inspected_path": dataset.inputs[0].name if dataset.inputs else "",
        "formats": sorted({file.format for file in dataset.files}),
        "file_count": len(dataset.files),
        "total_rows": sample.total_rows,
        "total_rows_exact": sample.exact,
        "sampled_records": len(sample.records),
        "modality": columns.modality,
        "text_keys": text_keys,
        "unreadable_rows": [UnreadableRow(file=b.file, line=b.line or None, cause=b.cause) for b in sample.bad[:3]],
        "warnings": warnings,
    }


def _without_secrets(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_secrets(item) for key, item in value.items() if not _SECRET.search(key)}
    return [_without_secrets(item) for item in value] if isinstance(value, list) else value


def _key_stats(column: Column) -> KeyStats:
    lengths = [len(text) for text in column.texts]
    average = round(sum(lengths) / max(len(lengths), 1), 1)
    return KeyStats(count=len(column.values), kinds=dict(column.kinds), avg_text_len=average)


def _preview(sample: Sample) -> list[dict[str, Any]]:
    shown: list[dict[str, Any]] = []
    room = _PREVIEW_CHARACTERS
    for row in sample.rows[:_PREVIEW_ROWS]:
        text = to_json(_shortened(row))
        if (room := room - len(text)) < 0:
            return shown or [json.loads(to_json(_shortened(row, characters=40, depth=1)))]
        shown.append(json.loads(text))
    return shown


def _shortened(value: Any, characters: int = 120, depth: int = 5) -> Any:
    if isinstance(value, str):
        return value if len(value) <= characters else f"{value[:characters]}..."
    if isinstance(value, bytes):
        return f"<{len(value):,} bytes>"
    if isinstance(value, dict | list | tuple) and not depth:
        return "..."
    if isinstance(value, dict):
        return {key: _shortened(item, characters, depth - 1) for key, item in islice(value.items(), 30)}
    if isinstance(value, list | tuple):
        rest = [f"... {len(value) - 4:,} more"] if len(value) > 4 else []
        return [_shortened(item, characters, depth - 1) for item in value[:4]] + rest
    return value
