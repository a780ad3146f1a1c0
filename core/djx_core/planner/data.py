"""The dataset as a planner knows it: its columns, what they hold, and a sample of rows that no model is shown."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any

from pydantic import BaseModel, ValidationError

from djx_core.datasets import columns as sampled
from djx_core.datasets.column_names import media_kind
from djx_core.datasets.options import ReadOptions
from djx_core.datasets.records import RowData
from djx_core.datasets.reports import ColumnProfile, Distribution, KeyStats, SuggestedOperator
from djx_core.datasets.sampling import Sample
from djx_core.datasets.source import DatasetSource
from djx_core.datasets.text import TextView
from djx_core.errors import DjxError
from djx_core.plan.text_columns import rival_text_keys

WHOLE_EXAMPLE = "@example"
MEDIA = ("video", "image", "audio")
_SAMPLE_ROWS = 500
_MOST_COLUMNS = 200
_LONGEST_LABEL = 40
_DATE = re.compile(r"\d{4}[-/.年]\d\d?[-/.月]\d\d?")
_FORMATTED_NUMBER = re.compile(r"[-+$¥￥€£]?\d[\d,，.．]*%?")
_FLAGS = {"true": True, "yes": True, "y": True, "是": True, "false": False, "no": False, "n": False, "否": False}
_KINDS = {"numeric_text": "number", "bool": "flag", "array": "list", "null": "text", "image_bytes": "media"}
_ROLES = ("@user", "@assistant", "@system")


@dataclass(frozen=True, eq=False)
class Column:
    """A column, a nested field, or a chat role such as @assistant."""

    name: str
    kind: str = ""  # text, number, date, flag, list, chat, object or media; "" if the data is not at hand
    values: Sequence[Any] = ()  # those in the sample that are not empty
    complete: bool = False  # every sampled row has it, and it is never null

    @property
    def is_role(self) -> bool:
        return "@" in self.name

    @cached_property
    def labels(self) -> list[str]:
        """Its distinct values, if they are short enough for a request to name them."""
        items = [item for value in self.values for item in (value if isinstance(value, list) else [value])]
        distinct = list(dict.fromkeys(item for item in items if isinstance(item, str)))
        repeats = len(distinct) < 0.7 * len(items)
        widths = [len(item.split()) if item.isascii() else len(item) / 2.5 for item in distinct]
        is_short = sum(widths) <= (4 if repeats else 2) * len(widths)
        return [item for item in distinct if len(item) <= _LONGEST_LABEL] if is_short and self._has_words else []

    @property
    def is_category(self) -> bool:
        """Whether its values repeat, or are too few to tell."""
        return len(self.labels) < max(0.7 * len(self.values), 5) or self.kind == "list"

    @property
    def medium(self) -> str:
        paths = (path for value in self.values[:5] for path in (value if isinstance(value, list) else [value]))
        return next(filter(None, (media_kind(path) for path in paths if isinstance(path, str))), "")

    @property
    def is_label(self) -> bool:
        """Whether it holds names or categories, and not prose."""
        return bool(self.labels) and all(len(label.split()) < 4 for label in self.labels)

    @property
    def _has_words(self) -> bool:
        return self.kind in ("text", "list")

    def flag(self, truth: bool) -> list[Any]:
        """How a yes-or-no column writes yes, or no."""
        spelt = [
            each
            for each in dict.fromkeys(each for each in self.values if isinstance(each, str | bool | int))
            if _FLAGS.get(str(each).lower(), bool(each)) == truth
        ]
        return spelt or [truth]


@dataclass(frozen=True)
class Data:
    """Everything is empty when no dataset was given."""

    medium: str = ""
    columns: dict[str, Column] = field(default_factory=dict)
    text_keys: list[str] = field(default_factory=list)  # the main text: the user's choice, or the likeliest
    text_keys_given: bool = False
    rival_text_keys: list[str] = field(default_factory=list)  # others that could equally be the main text
    chinese: bool = False
    rows: Sequence[RowData] = ()
    is_whole: bool = False  # `rows` are all that there are
    file: str = ""  # one of theirs, if their files are in one folder, where their media paths start
    statistics: dict[str, dict[str, int | float]] = field(default_factory=dict)
    source: DatasetSource | None = None
    encoding: str | None = None
    advice: list[SuggestedOperator] | None = None  # what a profile suggests, if the report is one

    def of_kind(self, *kinds: str) -> list[Column]:
        return [column for column in self.columns.values() if column.kind in kinds and not column.is_role]

    @property
    def media_column(self) -> str:
        """The first with paths to local files of the dataset's medium."""
        own = (column for column in self.of_kind("media") if column.medium == self.medium)
        return next((column.name for column in own if "://" not in str(column.values[:5])), "")

    def texts(self, keys: str | Sequence[str]) -> list[str]:
        return list(TextView(keys).texts(self.rows))

    @cached_property
    def content_keys(self) -> list[str]:
        """The text that a step sees when its clause names no column and it should miss nothing."""
        if self.text_keys_given or not self.rows:
            return self.text_keys
        same = self.text_keys and self.texts(self.text_keys) == self.texts(WHOLE_EXAMPLE)
        return self.text_keys if same else [WHOLE_EXAMPLE]

    @cached_property
    def text(self) -> str:
        """The sample's text, in which to look for a phrase."""
        return "\n".join(self.texts(WHOLE_EXAMPLE))

    @cached_property
    def folded_text(self) -> str:
        return self.text.lower()


class _Report(BaseModel):
    """The parts of an inspection or a profile that a planner reads."""

    modality: str = ""
    dataset: dict[str, Any] = {}
    encoding: str | None = None
    read_options: ReadOptions | None = None
    chinese: bool = False
    text_keys: list[str] = []
    text_keys_given: bool = False
    keys: list[str] = []
    key_stats: dict[str, KeyStats] = {}
    nested_keys: dict[str, str] = {}
    candidate_image_keys: list[str] = []
    candidate_audio_keys: list[str] = []
    candidate_video_keys: list[str] = []
    columns: list[ColumnProfile] = []
    statistics: dict[str, Distribution] = {}
    suggested_operators: list[SuggestedOperator] | None = None


def describe_data(modality: str | None, profile: Mapping[str, Any] | None) -> Data:
    """Read the result of `inspect_dataset` or `profile_dataset`, and sample the dataset if it can be read from here."""
    try:
        report = _Report.model_validate(profile or {})
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        message = f"dataset_profile.{place} is not as inspect_dataset or profile_dataset returns it."
        raise DjxError("invalid_input", message, next_actions=["Pass either tool's result unchanged."]) from None
    source = None
    if dataset := report.dataset:
        source = DatasetSource(config=dataset) if "configs" in dataset else DatasetSource(generated=dataset)
        source = source.reading(report.read_options)
    sample = sample_of(source, report.encoding) if source else Sample()
    rows, files = sample.rows, {os.path.dirname(record.file): record.file for record in sample.records}
    media = [modality, report.modality, *(each for each in MEDIA if getattr(report, f"candidate_{each}_keys"))]
    return Data(
        medium=next((medium for medium in media if medium in MEDIA), ""),
        columns=columns_of(rows) if rows else _reported_columns(report),
        text_keys=report.text_keys,
        text_keys_given=report.text_keys_given,
        rival_text_keys=[] if report.text_keys_given else rival_text_keys(profile or {}),
        chinese=report.chinese,
        rows=rows,
        is_whole=bool(rows) and sample.exact and sample.total_rows == sample.size,
        file=files.popitem()[1] if len(files) == 1 else "",
        statistics={name: distribution.quantiles for name, distribution in report.statistics.items()},
        source=source,
        encoding=report.encoding,
        advice=report.suggested_operators,
    )


def sample_of(source: DatasetSource, encoding: str | None = None) -> Sample:
    """It is empty if the dataset is elsewhere."""
    from djx_core.datasets.dataset import open_dataset

    try:
        return open_dataset(source, encoding=encoding, download=False).sample(_SAMPLE_ROWS, 0)
    except DjxError:
        return Sample()


def columns_of(rows: Sequence[RowData]) -> dict[str, Column]:
    found = sampled.Columns(rows)
    in_turns = tuple(f"{name}." for name in found.of_kind("chat"))
    columns = {}
    for name, column in [*found.top.items(), *found.nested.items()][:_MOST_COLUMNS]:
        if not name.startswith(in_turns):
            values = [value for value in column.values if not sampled.is_empty(value)]
            complete = len(column.values) == len(rows) and "null" not in column.kinds
            columns[name] = Column(name, _kind(column.kind, name, values), values, complete)
    return columns | _roles(columns.values())


def _reported_columns(report: _Report) -> dict[str, Column]:
    kinds = dict.fromkeys(report.keys, "") | report.nested_keys | {each.name: each.kind for each in report.columns}
    kinds |= {
        name: max(stats.kinds, key=stats.kinds.__getitem__, default="") for name, stats in report.key_stats.items()
    }
    columns = {name: Column(name, _kind(kind, name, [])) for name, kind in kinds.items()}
    return columns | _roles(columns.values())


def _roles(columns: Iterable[Column]) -> dict[str, Column]:
    return {role: Column(role, "text") for role in _ROLES} if any(each.kind == "chat" for each in columns) else {}


def _kind(kind: str, name: str, values: Sequence[Any]) -> str:
    """A finer kind than a format gives: tables hold dates, amounts and truth values as text."""

    def mostly(pattern: re.Pattern[str]) -> bool:
        return sum(isinstance(value, date) or bool(pattern.match(str(value))) for value in values) > 0.6 * len(values)

    if kind.endswith("_ref"):
        return "media"
    if kind == "text" and values:
        if all(isinstance(value, str) and value.lower() in _FLAGS for value in values):
            return "flag"
        if max(len(str(value)) for value in values) <= _LONGEST_LABEL and mostly(_DATE):
            return "date"
        if sum(bool(_FORMATTED_NUMBER.fullmatch(str(value).strip())) for value in values) > 0.6 * len(values):
            return "number"
    if kind == "numeric_text" and name in ("text", "content"):
        return "text"
    return _KINDS.get(kind, kind)
