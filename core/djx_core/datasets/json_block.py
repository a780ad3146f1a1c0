"""Rows as lines of JSON. A line is written again only if a value in it was changed."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from operator import is_not
from typing import Any, Self

import msgspec
import numpy as np

from djx_core.datasets.blocks import Block, DecodedBlock, picked, replaced
from djx_core.datasets.json_scan import Scan
from djx_core.datasets.json_strings import as_strings
from djx_core.datasets.json_writer import to_json
from djx_core.datasets.lazy_block import LazyBlock
from djx_core.datasets.records import RowData
from djx_core.datasets.spans import Rewritten, Spans

_split_fields = msgspec.json.Decoder(dict[str, msgspec.Raw]).decode
_decode = msgspec.json.Decoder().decode


class JsonBlock(LazyBlock):
    def __init__(self, lines: Spans, keys: frozenset[str] | None = None, scan: Scan | None = None) -> None:
        """The lines are known to pass a scan. `keys` are at least the columns that they have."""
        super().__init__(np.arange(len(lines)))
        self._lines, self._scan = lines, scan
        self._keys = frozenset(self._scanned().numbers) if keys is None else keys
        self._unedited: list[RowData] | None = None
        """The rows, once someone has asked for them whole."""

    @classmethod
    def of(cls, data: bytes) -> Self:
        """Raises ValueError unless each line is plainly a row."""
        scan = Scan(data)
        return cls(scan.lines, scan=scan)

    def __reduce__(self) -> tuple[Any, ...]:
        return JsonBlock, (self._edited_lines(), self._keys.union(self._edits))

    @property
    def size(self) -> int:
        return self._lines.take(self._rows).size

    def names(self) -> list[str]:
        return list(dict.fromkeys([*self._scanned().names(self._rows), *filter(self._edits_of, self._edits)]))

    def may_have(self, names: Sequence[str]) -> bool:
        return any(name in self._keys or name in self._edits for name in names)

    def is_decoded(self, name: str) -> bool:
        return self._unedited is not None or super().is_decoded(name)

    def as_written(self, name: str) -> bytes | None:
        if name in self._edited_names() or self._scan is None:  # Finding the column would cost more than it saves.
            return self.json_text(b"")
        return self._scan.values(name).take(self._rows).packed().data.tobytes() if self._has(name) else b""

    def take(self, indices: Sequence[int]) -> Self:
        taken = super().take(indices)
        taken._unedited = self._unedited and picked(self._unedited, indices)
        return taken

    def data(self) -> list[RowData]:
        if self._data is None:
            rows = self._unedited = self._unedited or _parsed(self._lines.take(self._rows))
            self._data = replaced(rows, {row: rows[row] | change for row, change in self._changes().items()})
        return self._data

    def decoded(self) -> DecodedBlock:
        edited = list(map(is_not, self.data(), self._unedited or ()))
        return DecodedBlock(self.data(), list(map(bytes, self._lines.take(self._rows).views())), edited)

    def with_values(self, name: str, values: Mapping[int, Any]) -> Block:
        # Anything else might not come back from JSON as it went in.
        if isinstance(values, Rewritten) or set(map(type, values.values())) <= {str, int, bool, type(None)}:
            return super().with_values(name, values)
        return self.decoded().with_values(name, values)

    def json_lines(self) -> list[bytes]:
        return list(map(bytes, self._edited_lines().views()))

    def json_text(self, ending: bytes) -> bytes:
        return self._edited_lines(ending).data.tobytes()

    def _edited_lines(self, ending: bytes = b"") -> Spans:
        """Packed."""
        names = self._edited_names()
        if len(names) == 1 and self.utf8(name := names[0]) and not self._scanned().is_repeated(name):
            texts, rows = self._encoded[name][0], np.flatnonzero(self._encoded[name][1])
            old = self._scanned().values(name).take(self._rows[rows])
            return self._lines.take(self._rows).spliced(rows, old, as_strings(texts.take(rows)), ending)
        changes = sorted(self._changes().items())
        lines = self._lines.take(self._rows)
        pairs = zip(changes, lines.take(np.array([row for row, _ in changes], np.int64)).views(), strict=True)
        return lines.replaced({row: to_json(_split_fields(line) | change) for (row, change), line in pairs}, ending)

    def _changes(self) -> dict[int, RowData]:
        changes = defaultdict[int, RowData](dict)
        for name, (texts, is_new) in self._encoded.items():
            rows = np.flatnonzero(is_new)
            for row, text in zip(rows.tolist(), texts.take(rows).texts(), strict=True):
                changes[row][name] = text
        for name in self._edits:
            for row, value in self._edits_of(name).items():
                changes[row][name] = value
        return changes

    def _read(self, name: str) -> list[Any]:
        if self._unedited is not None:
            return [row.get(name) for row in self._unedited]
        if not self._has(name):
            return [None] * len(self)
        if (texts := self._unedited_utf8(name)) is not None:
            return texts.take(self._rows).texts()
        return _parsed(self._scanned().values(name).take(self._rows))

    def _read_utf8(self, name: str) -> Spans | None:
        return self._scanned().texts(name) if self._has(name) else None

    def _has(self, name: str) -> bool:
        return name in self._keys and name in self._scanned().numbers

    def _scanned(self) -> Scan:
        """Lines that were stored are scanned again only when they are needed, and only those that are left."""
        if self._scan is None:
            self._scan = Scan(self._lines.take(self._rows).packed(b"\n").data.data)
            self._lines, self._rows, self._source_utf8 = self._scan.lines, np.arange(len(self)), {}
        return self._scan


def _parsed(values: Spans) -> list[Any]:
    listed = b"".join([b"[", values.packed(b",").data[:-1].data, b"]"])
    try:
        parsed: list[Any] = _decode(listed)
    except ValueError:  # A number beyond the range of floats.
        parsed = json.loads(listed)
    return parsed
