"""The envelope that tool results share."""

from pydantic import BaseModel, ConfigDict, Field


class Result(BaseModel):
    """`error_type` and `next_actions` are sent only when they hold something."""

    model_config = ConfigDict(defer_build=True)

    ok: bool = True
    message: str = ""
    error_type: str | None = Field(default=None, exclude_if=lambda value: value is None)
    next_actions: list[str] = Field(default_factory=list, exclude_if=lambda value: not value)
