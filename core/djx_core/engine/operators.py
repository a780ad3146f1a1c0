"""The engine's operator objects, called on plain rows with no Arrow table in between.

Each call takes one row, so a failure costs only that row and every result has a known source.
"""

import ast
import inspect
import math
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from djx_core.engine.api_calls import raising_api_failures
from djx_core.engine.bootstrap import import_engine
from djx_core.running.cells import field_value
from djx_core.running.kernels import Bounds

STATS = "__dj__stats__"
META = "__dj__meta__"
BATCH_META = "__dj__batch_meta__"
SUFFIX = "__dj__suffix__"
UID = "__dj__uid"
HASH_COLUMNS = tuple(
    f"__dj__{name}" for name in ("hash", "minhash", "simhash", "line_hashes", "imagehash", "videohash")
)

# Mappers that turn one text into one text, and so can be applied to each turn or column of a row.
CLEANERS = frozenset(
    f"{name}_mapper"
    for name in (
        *("chinese_convert", "clean_copyright", "clean_email", "clean_html", "clean_ip", "clean_links"),
        *("expand_macro", "fix_unicode", "punctuation_normalization", "remove_bibliography", "remove_comments"),
        *("remove_header", "remove_long_words", "remove_non_chinese_character", "remove_repeat_sentences"),
        *("remove_specific_chars", "remove_table_text", "remove_words_with_incorrect_substrings"),
        *("replace_content", "sentence_split", "whitespace_normalization"),
    )
)
_TEXT_READERS = ("extract_", "generate_qa_from_text", "nlp", "relation_identity", "sentence_", "text_")
_WRITES_TEXT = re.compile(r"\[self\.text_key\](\[\w+\])? *=[^=]")
_OPENS_MEDIA = re.compile(r"self\.(image|audio|video)_key")
_KINDS = ("Mapper", "Filter", "Deduplicator", "Selector", "Grouper", "Aggregator")

Sample = dict[str, Any]


def configure(recipe: Mapping[str, Any], custom_paths: Sequence[str]) -> None:
    """Apply a recipe's process-wide settings. This runs the user's operator files."""
    import_engine()
    from data_juicer.utils.mm_utils import SpecialTokens

    for name in ("image", "audio", "video", "eoc"):
        if token := recipe.get(f"{name}_special_token"):
            setattr(SpecialTokens, name, token)
    if custom_paths:
        from data_juicer.config.config import load_custom_operators

        load_custom_operators(custom_paths)


class _Row(dict[str, Any]):
    """As in the engine, a dotted key reaches into the row and an absent one is None."""

    def __missing__(self, key: str) -> Any:
        return field_value(self, key)


class _Batch(dict[str, list[Any]]):
    def __missing__(self, key: str) -> list[Any]:
        return [field_value({name: values[0] for name, values in self.items()}, key)]


class _FreshStats(dict[str, Any]):
    """Filters skip a statistic that is already there. Here earlier ones can be read, but are not "there"."""

    def __init__(self, earlier: Mapping[str, Any]) -> None:
        self.earlier = earlier

    def __missing__(self, key: str) -> Any:
        return self.earlier[key]

    def get(self, key: str, default: Any = None) -> Any:
        return self[key] if key in self else self.earlier.get(key, default)


class _SetsAsLists(ast.NodeTransformer):
    """A set would look a CSV cell up by its hash, not by its value."""

    def visit_Set(self, node: ast.Set) -> ast.List:
        return ast.List(node.elts, ast.Load())


class Operator:
    def __init__(self, name: str, params: Mapping[str, Any]) -> None:
        import_engine()
        from data_juicer import ops

        operator_class = ops.OPERATORS.modules[name]
        self.name = name
        self.op: Any = operator_class(**params)
        self.kind = next((kind.lower() for kind in _KINDS if isinstance(self.op, getattr(ops, kind))), "pipeline")
        self.custom = not operator_class.__module__.startswith("data_juicer.")
        source = _own_source(operator_class)
        self.reads_text = "text_key" in source and name != "pii_redaction_mapper"  # That one walks the row itself.
        self.cleans = name in CLEANERS or (self.custom and self.kind == "mapper" and bool(_WRITES_TEXT.search(source)))
        opens_media = self.custom or _OPENS_MEDIA.search(source) or name.startswith(("image_", "audio_", "video_"))
        keys = (self.op.image_key, self.op.audio_key, self.op.video_key)
        self.media_keys: tuple[str, ...] = keys if opens_media else ()
        # Other mappers may be there to fill the text column, and a media step can do without a caption.
        self.needs_text = (
            self.cleans or name.startswith(_TEXT_READERS)
            if self.kind in ("mapper", "aggregator")
            else self.custom or not opens_media
        )
        self.uses_model = self.op.accelerator == "cuda" or any(
            value is not None for key, value in vars(self.op).items() if key.endswith("model_key")
        )
        self.on_gpu: bool = self.op.use_cuda()
        self.comparisons: list[tuple[Any, Bounds]] = []
        """What a filter held against its bounds for the last row."""
        self._batched: bool = self.op.is_batched_op()
        self._blank_columns = [
            *([META] if self.custom or name in ops.TAGGING_OPS.modules or name == "general_fused_op" else []),
            *([BATCH_META] if self.kind == "aggregator" else []),
        ]
        if self.kind == "filter":
            self._watch_comparisons()
        if name == "general_field_filter" and self.op.ast_tree:
            _SetsAsLists().visit(self.op.ast_tree)

    @property
    def max_processes(self) -> int | None:
        if self.on_gpu:
            from data_juicer.utils.resource_utils import cuda_device_count

            return int(cuda_device_count())
        return self.op.num_proc if (self.op.num_proc or 0) > 0 else None

    def map(self, sample: Sample, rank: int) -> list[Sample]:
        """Give the rows that a mapper or aggregator makes of one row, which it may alter."""
        blank = self._add_blank_columns(sample)
        if self._batched and self.kind == "mapper":
            batch = _Batch({key: [value] for key, value in sample.items()})
            made = self._call(self.op.process_batched, batch, rank) or {}
            count = len(next(iter(made.values()), [None]))
            columns = {key: values * count for key, values in batch.items() if key not in made} | made
            order = [*(key for key in sample if key in columns), *(key for key in columns if key not in sample)]
            rows = [
                dict(zip(order, values, strict=True)) for values in zip(*(columns[key] for key in order), strict=True)
            ]
        else:
            row = _Row(sample)
            made = self._call(self.op.process_single, row, rank)
            rows = [{**row, **(made or {})}]
        return [{key: value for key, value in row.items() if key not in blank or value} for row in rows]

    def judge(self, sample: Sample, earlier: Mapping[str, Any], rank: int) -> tuple[bool, Sample, Any]:
        """Give a filter's decision, the statistics that it measured afresh, and the row's tags."""
        self.comparisons.clear()
        self._add_blank_columns(sample)
        sample[STATS] = _FreshStats(earlier)
        if self._batched:
            batch = _Batch({key: [value] for key, value in sample.items()})
            batch.update(self._call(self.op.compute_stats_batched, batch, rank) or {})
            keep, stats, tags = (next(iter(self.op.process_batched(batch))), batch[STATS][0], batch[META][0])
        else:
            row = _Row(sample)
            row.update(self._call(self.op.compute_stats_single, row, rank) or {})
            keep, stats, tags = self.op.process_single(row), row[STATS], row[META]
        return bool(keep), plain(stats), plain(tags)

    def judge_value(self, value: Any) -> bool:
        """Give a field filter's decision on the value of its field."""
        self.comparisons.clear()
        return bool(self.op.process_single({STATS: {self.op.field_key: value}}))

    def hashes(self, sample: Sample, rank: int) -> Sample:
        """Give the columns by which a deduplicator compares rows."""
        row = _Row({key: value for key, value in sample.items() if key not in HASH_COLUMNS})
        hashed = self._call(self.op._compute_hash, row, rank)
        return {key: hashed[key] for key in (*HASH_COLUMNS, UID) if key in hashed}

    def _call(self, method: Callable[..., Any], argument: Any, rank: int) -> Any:
        arguments = (argument, rank) if self.on_gpu else (argument,)
        if not (self.uses_model or self.custom):
            return method(*arguments)
        with raising_api_failures():
            return method(*arguments)

    def _add_blank_columns(self, sample: Sample) -> list[str]:
        blank = [column for column in self._blank_columns if column not in sample]
        sample.update({column: {} for column in blank})
        return blank

    def _watch_comparisons(self) -> None:
        op, compare = self.op, self.op.get_keep_boolean

        def watched(val: Any, min_val: Any = None, max_val: Any = None) -> Any:
            bounds = Bounds(min_val, max_val, op.min_closed_interval, op.max_closed_interval, op.reversed_range)
            self.comparisons.append((val, bounds))
            return compare(val, min_val, max_val)

        op.get_keep_boolean = watched


def plain(value: Any) -> Any:
    """A deep copy made of ordinary Python values."""
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    return str(value) if isinstance(value, str) else value


def same(value: Any, other: Any) -> bool:
    """Stricter than ==, which takes 1 for True, and kinder to NaN."""
    if value is other:
        return True
    if isinstance(value, list | tuple) and isinstance(other, list | tuple):
        return len(value) == len(other) and all(map(same, value, other))
    if type(value) is not type(other):
        return False
    if isinstance(value, dict):
        return value.keys() == other.keys() and all(same(item, other[key]) for key, item in value.items())
    return bool(value == other) or (isinstance(value, float) and math.isnan(value) and math.isnan(other))


def _own_source(operator_class: type) -> str:
    """The files of an operator and of its parents below the engine's base classes. Operators declare no inputs."""
    modules = {inspect.getmodule(parent) for parent in operator_class.__mro__[:-1]}
    return "".join(inspect.getsource(each) for each in modules if each and each.__name__ != "data_juicer.ops.base_op")
