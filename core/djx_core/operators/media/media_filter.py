import os
from pathlib import Path
from typing import Literal

from pydantic import Field

from djx_core.access import checked_path
from djx_core.causes import Cause
from djx_core.datasets.column_names import media_kind
from djx_core.datasets.media_paths import media_folder
from djx_core.datasets.records import RowData
from djx_core.errors import DjxError
from djx_core.operators.declaration import Guide
from djx_core.operators.expressions import expression
from djx_core.operators.tables.where_filter import WhereFilter
from djx_core.running.batch import Batch
from djx_core.running.outcome import Outcome

_MEASURES = ("image_width", "image_height", "audio_seconds", "file_bytes")
_ORIENTATION, _ON_ITS_SIDE = 0x0112, (5, 6, 7, 8)  # in Exif


class MediaFilter(WhereFilter):
    """Keeps, or drops, rows by a SQL condition on their images or audio files and their columns together.

    The condition may name `image_width`, `image_height`, `audio_seconds` and `file_bytes`. Only each file's header is
    read. They are null for a row with no file. A row whose file cannot be read is set aside.
    """

    guide = Guide(
        en="Keeps or drops rows by a SQL condition on their columns and their images' size or their audio's length.",
        zh="按 SQL 条件筛选，条件里可以同时用图片的宽高、音频的时长、文件大小和其他字段。",
        effect="drops",
        modalities=("image", "audio"),
        variant_of="image_shape_filter",
        example={"condition": "greatest(image_width, image_height) >= 512 or source = 'icons'"},
        terms=("long side", "pixel area", "megapixels", "image condition", "长边", "像素总数"),
        asked_en=("keep pictures whose longer side is 1024 or more", "drop tiny pictures unless they are icons"),
        asked_zh=("只留长边不小于1024的", "小图删掉，图标类的除外"),
    )

    column: str = Field(default="images", description="The column with a file's path, or a list of them.")
    any_or_all: Literal["any", "all"] = Field(default="any", description="How many of a row's files must pass.")

    def columns_read(self) -> list[str]:
        return [self.column, *(name for name in expression(self.condition).columns if name not in _MEASURES)]

    def run(self, batch: Batch) -> Outcome:
        outcome, owners, measured = Outcome(), [], []
        for index, (row, value, file) in enumerate(
            zip(batch.data(), batch.column(self.column), batch.files, strict=True)
        ):
            try:
                own = [row | _measures(path, file) for path in (value if isinstance(value, list) else [value]) if path]
            except (OSError, ValueError, DjxError) as error:
                outcome.set_aside[index] = Cause("unreadable_media", "its file cannot be read: {why}", why=str(error))
            else:
                own = own or [row | dict.fromkeys(_MEASURES)]
                owners += [index] * len(own)
                measured += own
        decided = super().run(Batch.from_data(measured))
        passing = {owner for place, owner in enumerate(owners) if place not in decided.dropped}
        outcome.set_aside |= {owners[place]: cause for place, cause in decided.set_aside.items()}
        for place, cause in decided.dropped.items():
            if owners[place] not in outcome.set_aside and (self.any_or_all == "all" or owners[place] not in passing):
                outcome.dropped.setdefault(owners[place], cause)
        return outcome


def _measures(path: object, file: str) -> RowData:
    kind = media_kind(path.replace(" ", "")) if isinstance(path, str) else None
    if kind not in ("image", "audio"):
        raise ValueError("the value is not the path of an image or an audio file")
    located = checked_path(os.path.join(media_folder(file), str(path)))
    own = _of_image(located) if kind == "image" else _of_audio(located)
    return dict.fromkeys(_MEASURES) | own | {"file_bytes": located.stat().st_size}


def _of_image(path: Path) -> RowData:
    """As it is shown: a camera stores an upright photo on its side."""
    from PIL import Image

    try:
        with Image.open(path) as image:
            is_turned = "exif" in image.info and image.getexif().get(_ORIENTATION) in _ON_ITS_SIDE
            width, height = reversed(image.size) if is_turned else image.size
    except Image.DecompressionBombError as error:
        raise ValueError(str(error)) from None
    return {"image_width": width, "image_height": height}


def _of_audio(path: Path) -> RowData:
    from tinytag import TinyTag, TinyTagException

    try:
        seconds = TinyTag.get(path, tags=False).duration
    except TinyTagException as error:
        raise ValueError(str(error)) from None
    if seconds is None:
        raise ValueError("it has no audio")
    return {"audio_seconds": seconds}
