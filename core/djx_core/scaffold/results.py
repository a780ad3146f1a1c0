"""What develop_operator reports."""

from typing import Literal

from pydantic import BaseModel, Field

from djx_core.results import Result

Author = Literal["scaffold", "model", "user"]


class Related(BaseModel):
    name: str
    summary: str
    does_the_job: bool = False

    def __str__(self) -> str:
        return f"{self.name}: {self.summary}"


class SmokeCheck(BaseModel):
    ok: bool
    message: str
    failures: list[str] = []


class Pending(BaseModel):
    """Code that has not run, and will only if `approval` is sent back."""

    code: str
    approval: str


class Developed(Result):
    existing_operators: list[Related]
    operator_name: str
    operator_type: str
    class_name: str
    output_dir: str
    generated_files: list[str]
    summary_path: str
    written_by: Author = Field(description="A scaffold runs, but does not do what was asked.")
    notes: list[str]
    smoke_check: SmokeCheck | None = Field(default=None, exclude_if=lambda value: value is None)
    draft: str = Field(default="", exclude_if=lambda value: not value)
    pending: Pending | None = Field(default=None, exclude_if=lambda value: value is None)
