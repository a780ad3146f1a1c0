from functools import cached_property
from typing import Any, Self

from pydantic import Field, model_validator

from djx_core.causes import Cause, RowError
from djx_core.operators.base import TextMapper
from djx_core.operators.declaration import Guide
from djx_core.operators.expressions import ExpressionText, expression
from djx_core.patterns import repeats_too_often
from djx_core.running.batch import Batch
from djx_core.running.outcome import Outcome

_SECONDS_FOR_A_TEXT = 5
_TOO_SLOW = Cause("pattern_too_slow", f"the pattern took over {_SECONDS_FOR_A_TEXT} seconds on its text")


class ReplaceMapper(TextMapper):
    """Replaces, or removes, what a regular expression matches: in any columns or chat roles, of all rows or of some."""

    guide = Guide(
        en="Replaces or removes what a regular expression matches, in any columns or roles, of all rows or of some.",
        zh="替换或删除正则表达式匹配的内容，可指定多个字段或对话角色，也可只处理满足条件的行。",
        effect="edits",
        modalities=("text", "dialog"),
        variant_of="replace_content_mapper",
        traps=("A row on whose text the pattern takes over 5 seconds is set aside.",),
        example={"pattern": "(?i)colour", "repl": "color", "where": "country = 'US'"},
        terms=("conditional replace", "replace in some rows", "按条件替换"),
        asked_en=("change a word only in the rows from one source",),
        asked_zh=("只在某个来源的数据里改一个词",),
    )
    imports = ("regex",)
    redacts = True

    pattern: str = Field(min_length=1, description="In the syntax of Python's regex package.")
    repl: str = Field(default="", description=r"The replacement. It may have groups, such as \1.")
    where: ExpressionText | None = Field(default=None, description="A SQL condition. Other rows stay as they are.")

    @model_validator(mode="after")
    def _compiles(self) -> Self:
        import regex

        if repeats_too_often(self.pattern):
            raise ValueError("the pattern repeats a part too often")
        try:
            self._compiled.sub(self.repl, "")
        except (regex.error, IndexError, RecursionError) as error:
            raise ValueError(f"cannot read the pattern or its repl: {error}") from None
        return self

    @cached_property
    def _compiled(self) -> Any:
        import regex

        return regex.compile(self.pattern)

    def columns_read(self) -> list[str]:
        return expression(self.where).columns if self.where else []

    def patterns(self) -> list[str]:
        return [self.pattern]

    def edit(self, texts: list[str]) -> list[str]:
        try:
            return [self._compiled.sub(self.repl, text, timeout=_SECONDS_FOR_A_TEXT) for text in texts]
        except TimeoutError:
            raise RowError(_TOO_SLOW) from None

    def run(self, batch: Batch) -> Outcome:
        if self.where is None:
            return super().run(batch)
        found = expression(self.where).evaluate(batch, "bool")
        chosen = [index for index, holds in enumerate(found.values) if holds]
        edited = super().run(batch.take(chosen)) if chosen else Outcome()
        return Outcome(
            set_aside=found.unreadable,
            values={name: {chosen[row]: new for row, new in values.items()} for name, values in edited.values.items()},
            rows={chosen[row]: new for row, new in edited.rows.items()},
        )
