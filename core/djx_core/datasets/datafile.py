"""One input file: its format, and its bytes as text."""

import gzip
import io
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, TYPE_CHECKING, Literal, cast

import zstandard

from djx_core.datasets.records import MAX_ROW_BYTES
from djx_core.errors import DjxError

if TYPE_CHECKING:
    from typing_extensions import Buffer

Format = Literal["json", "csv", "tsv", "parquet", "text"]

ENCODING_FIX = "name its encoding with the `encoding` option (--encoding gbk, utf-16, cp1252, ...)"
_COMPRESSED = (".gz", ".zst", ".zstd")
_TEXT_SUFFIXES = """
    txt text md markdown rst tex html htm css c h cc hh cpp hpp c++ h++ cs go rs java scala js ts tsx py rb php pl pm
    lua jl hs sql sh bash zsh bat cmd ps1 vb asm cmake f f90 for
"""
FORMATS: dict[str, Format] = {
    ".jsonl": "json",
    ".ndjson": "json",
    ".json": "json",
    ".csv": "csv",
    ".tsv": "tsv",
    ".parquet": "parquet",
    **{f".{suffix}": "text" for suffix in _TEXT_SUFFIXES.split()},
}


def format_suffix(path: Path) -> str:
    """The suffix that names the format: `.jsonl` for `a.jsonl.gz`."""
    return (path.with_suffix("") if path.suffix.lower() in _COMPRESSED else path).suffix.lower()


@dataclass(frozen=True)
class DataFile:
    path: str
    format: Format
    size: int
    modified_ns: int
    encoding: str = "utf-8"
    delimiter: str | None = None
    open_remote: Callable[[], IO[bytes]] | None = field(default=None, repr=False)

    @property
    def seekable(self) -> bool:
        """Whether a byte range of the file is UTF-8 text, and quick to reach."""
        return self.encoding == "utf-8" and not self.open_remote and not self.path.lower().endswith(_COMPRESSED)

    @contextmanager
    def open_bytes(self) -> Iterator[IO[bytes]]:
        """The bytes as stored. Whatever goes wrong while they are read becomes an error that names the file."""
        try:
            with self.open_remote() if self.open_remote else Path(self.path).open("rb") as stored:
                yield stored
        except UnicodeError as error:
            raise self.wrong_encoding() from error
        except (OSError, EOFError, zlib.error, zstandard.ZstdError) as error:
            raise self.unreadable(f"cannot be read: {error}") from error

    @contextmanager
    def open_text(self) -> Iterator["Text"]:
        with self.open_bytes() as stored:
            yield Text(self, stored)

    def unreadable(self, problem: str, *next_actions: str) -> DjxError:
        return DjxError("dataset_unreadable", f"{self.path} {problem}", next_actions=next_actions)

    def wrong_encoding(self) -> DjxError:
        return DjxError("wrong_encoding", f"{self.path} is not {self.encoding} text: {ENCODING_FIX}.")

    def row_too_large(self) -> DjxError:
        return self.unreadable(f"has a row over the limit of {MAX_ROW_BYTES >> 20} MB.")

    @property
    def undecodable_cause(self) -> str:
        return f"not {self.encoding} text; if the file was saved otherwise, {ENCODING_FIX}"


class Text(io.TextIOWrapper):
    """A file's text. Bytes that do not decode become lone surrogates, so that they cost only their own row."""

    def __init__(self, file: DataFile, stored: IO[bytes]) -> None:
        self.file = file
        self._stored = stored
        encoding = "utf-8-sig" if file.encoding == "utf-8" else file.encoding
        super().__init__(_decompressed(file.path, stored), encoding, "surrogateescape", newline="")

    @property
    def share_read(self) -> float:
        return self._stored.tell() / max(self.file.size, 1)

    def line(self) -> str:
        line = self.readline(MAX_ROW_BYTES)
        if len(line) == MAX_ROW_BYTES:
            raise self.file.row_too_large()
        return line


def is_undecodable(text: str) -> bool:
    try:
        text.encode()
    except UnicodeEncodeError:
        return True
    return False


def shown(text: str) -> str:
    """`text` with its undecodable bytes spelt out."""
    return text.encode(errors="backslashreplace").decode().replace("\\udc", "\\x")


def check_encoding(file: DataFile, head: str) -> None:
    """Refuse a file whose start is plainly not in the stated encoding. A stray damaged line is only a bad row."""
    lines = [line for line in head.split("\n") if line.strip()]
    wrong = sum(map(is_undecodable, lines))
    wide = "\0" in head.partition("\n")[0][:20] or "\n\0" in head[:200]  # As in UTF-16.
    if wide or (wrong and (wrong == len(lines) or wrong > max(1, len(lines) // 10))):
        raise file.wrong_encoding()


def _decompressed(path: str, stored: IO[bytes]) -> IO[bytes]:
    if path.lower().endswith(".gz"):
        return cast("IO[bytes]", gzip.GzipFile(fileobj=stored))
    if path.lower().endswith(_COMPRESSED):
        return io.BufferedReader(_ZstdFrames(stored))
    return stored


class _ZstdFrames(io.RawIOBase):
    """Reads zstd frames. The library's own stream reader takes a file that was cut short for a whole one."""

    def __init__(self, stored: IO[bytes]) -> None:
        self._pieces = self._decompress(stored)
        self._piece = io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "Buffer", /) -> int:
        while not (count := self._piece.readinto(buffer)) and (piece := next(self._pieces, None)) is not None:
            self._piece = io.BytesIO(piece)
        return count

    @staticmethod
    def _decompress(stored: IO[bytes]) -> Iterator[bytes]:
        decompressor = zstandard.ZstdDecompressor(max_window_size=1 << 31)
        frame, data = None, b""
        while data := data or stored.read(4096):
            frame = frame or decompressor.decompressobj()
            yield frame.decompress(data)
            frame, data = (None, frame.unused_data) if frame.eof else (frame, b"")
        if frame:
            raise EOFError("the compressed data is cut short")
