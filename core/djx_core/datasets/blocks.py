"""Rows in the form in which their source holds them, decoded only as far as someone asks."""

from collections.abc import Mapping, Sequence
from operator import itemgetter
from typing import TYPE_CHECKING, Any, TypeVar

from djx_core.datasets.json_writer import one_line, spelt_row, to_json
from djx_core.datasets.paths import value_at
from djx_core.datasets.records import Record, RowData

if TYPE_CHECKING:
    from djx_core.datasets.spans import Spans

T = TypeVar("T")


class Block:
    """Never altered, and neither is anything that it hands out: a change gives a new block."""

    def __len__(self) -> int:
        raise NotImplementedError

    @property
    def size(self) -> int:
        """About how many bytes the rows take."""
        raise NotImplementedError

    def names(self) -> list[str]:
        """The columns that any row has."""
        raise NotImplementedError

    def column(self, name: str) -> list[Any]:
        """None where a row lacks it."""
        raise NotImplementedError

    def field(self, path: str) -> list[Any]:
        """What `value_at` gives for each row."""
        head, _, rest = path.partition(".")
        nested = [
            each[rest] if type(each) is dict and rest in each else value_at(each, rest) for each in self.column(head)
        ]
        if not self.may_have([path]):
            return nested
        return [inner if own is None else own for own, inner in zip(self.column(path), nested, strict=True)]

    def is_decoded(self, name: str) -> bool:
        """Whether `column` would cost next to nothing."""
        return True

    def is_text(self, name: str) -> bool:
        """Whether the column holds a string in every row."""
        return set(map(type, self.column(name))) <= {str}

    def utf8(self, name: str) -> "Spans | None":
        """Such a column, if it can be had without decoding it."""
        return None

    def as_written(self, name: str) -> bytes | None:
        """JSON that has a column's values, and perhaps more, if it can be had without decoding them."""
        return None

    def take(self, indices: Sequence[int]) -> "Block":
        raise NotImplementedError

    def decoded(self) -> "DecodedBlock":
        raise NotImplementedError

    def data(self) -> list[RowData]:
        """Every row, decoded whole."""
        return self.decoded().rows

    def may_have(self, names: Sequence[str]) -> bool:
        """False only if no row has any of these columns."""
        return not set(names).isdisjoint(self.names())

    def spelt_columns(self, names: Sequence[str]) -> list[list[Any]]:
        """Columns to be written as text: a number that a JSON source wrote, and no step changed, is its source text."""
        block = self.decoded()
        rows = list(map(spelt_row, block.rows, block.raws))
        return [[row.get(name) for row in rows] for name in names]

    def with_values(self, name: str, values: Mapping[int, Any]) -> "Block":
        """Set a column in some rows."""
        return self.decoded().with_values(name, values)

    def json_lines(self) -> list[bytes]:
        """Each row as JSON on one line, with every value that was not changed spelt as it came in."""
        return self.decoded().json_lines()

    def json_text(self, ending: bytes) -> bytes:
        """Those lines, each followed by `ending`."""
        return ending.join([*self.json_lines(), b""])


class DecodedBlock(Block):
    def __init__(self, rows: list[RowData], raws: list[bytes | None], edited: list[bool]) -> None:
        self.rows = rows
        self.raws = raws
        """Each row as a JSON source spelt it."""
        self.edited = edited

    @classmethod
    def of(cls, records: Sequence[Record]) -> "DecodedBlock":
        return cls([each.row for each in records], [each.raw for each in records], [False] * len(records))

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def size(self) -> int:
        return sum(len(raw) if raw else _size(row) for row, raw in zip(self.rows, self.raws, strict=True))

    def names(self) -> list[str]:
        return _keys(self.rows)

    def column(self, name: str) -> list[Any]:
        return [row.get(name) for row in self.rows]

    def take(self, indices: Sequence[int]) -> "DecodedBlock":
        return DecodedBlock(picked(self.rows, indices), picked(self.raws, indices), picked(self.edited, indices))

    def decoded(self) -> "DecodedBlock":
        return self

    def with_values(self, name: str, values: Mapping[int, Any]) -> "DecodedBlock":
        return self.with_rows({index: {**self.rows[index], name: value} for index, value in values.items()})

    def with_rows(self, rows: Mapping[int, RowData]) -> "DecodedBlock":
        return DecodedBlock(replaced(self.rows, rows), self.raws, replaced(self.edited, dict.fromkeys(rows, True)))

    def json_lines(self) -> list[bytes]:
        return [
            to_json(spelt_row(row, raw)) if edited or raw is None else one_line(raw)
            for row, raw, edited in zip(self.rows, self.raws, self.edited, strict=True)
        ]


def picked(values: Sequence[T], indices: Sequence[int]) -> list[T]:
    return list(itemgetter(*indices)(values)) if len(indices) > 1 else [values[index] for index in indices]


def replaced(values: Sequence[T], changes: Mapping[int, T]) -> list[T]:
    copy = list(values)
    for index, value in changes.items():
        copy[index] = value
    return copy


def _size(value: Any) -> int:
    if isinstance(value, dict | list):
        return sum(map(_size, value.values() if isinstance(value, dict) else value))
    return len(value) if isinstance(value, str | bytes) else 8


def _keys(rows: Sequence[Mapping[str, Any]]) -> list[str]:
    return list(dict.fromkeys(key for keys in dict.fromkeys(map(tuple, rows)) for key in keys))
