"""What the dataset's profile answers: a request for no change in particular, and a question about the data."""

from __future__ import annotations

from collections import Counter
from statistics import fmean, median

from djx_core.datasets.reports import Profile
from djx_core.errors import DjxError
from djx_core.operators.registry import own_operators
from djx_core.parser.program import Node, Term, Word
from djx_core.planner.calls import Call, Said, Unclear
from djx_core.planner.meaning.amounts import amount, expression
from djx_core.planner.meaning.conditions import condition
from djx_core.planner.meaning.filters import filter_calls
from djx_core.planner.meaning.logic import in_words
from djx_core.planner.meaning.scope import TEXT, Scope, arguments, items, table
from djx_core.planner.suggestion import SuggestedStep
from djx_core.planner.trial import Trials

_DUPLICATES = Word("DUPLICATES")
_VALUES_SHOWN = 10
_NOT_IN_A_SAMPLE = Unclear(
    "That cannot be worked out from a sample. Plan it as a filter, and its preview will count the rows.",
    "这无法从样本里算出来。可以把它作为筛选来做计划，预览会给出条数。",
)


class Adviser:
    """Profiles the data once, however many readings need it."""

    def __init__(self) -> None:
        self._profiles: dict[tuple[str, ...], Profile] = {}

    def _profile(self, scope: Scope, keys: list[str]) -> Profile:
        from djx_core.profiling.profile import profile_dataset

        if (data := scope.data).source is None:
            raise Unclear(
                "The dataset's profile decides that. Give the dataset, or name the changes.",
                "这要看数据画像。请给出数据集，或写明要做的处理。",
            )
        keys = keys or data.text_keys * data.text_keys_given
        if tuple(keys) not in self._profiles:
            try:
                self._profiles[tuple(keys)] = profile_dataset(data.source, encoding=data.encoding, text_keys=keys)
            except DjxError as error:
                if error.error_type != "text_key_not_found":
                    raise
                # This may be only one of several readings, and must not end the others.
                named = ", ".join(keys)
                raise Unclear(
                    f"{named} holds no text. Which column is meant?", f"{named} 里没有文本。指的是哪一列？"
                ) from None
        return self._profiles[tuple(keys)]

    def cleaning_calls(self, step: Node, planned: set[str], scope: Scope) -> list[tuple[Call, str]]:
        """Each advised step with its evidence, but for those that the request has already or rules out."""
        with arguments(step) as given:
            subject, without = given.next(TEXT), items(given.take("without") or Node("["))
        data, keys = scope.data, [] if subject in (TEXT, Word("ALL")) else scope.keys(subject, whole=True)
        advised = (
            data.advice if data.advice is not None and not keys else self._profile(scope, keys).suggested_operators
        )
        ruled_out = planned | {name for term in without for name in _operators_for(term)}
        calls = []
        for each in (each for each in advised if each.name not in ruled_out):
            # The profile's own steps see the whole example, and the plan's would see its text columns.
            has_keys = each.name in own_operators() and "text_key" in scope.operators[each.name].parameters
            whole = {"text_key": "@example"} if has_keys and data.content_keys != data.text_keys else {}
            calls.append((Call(each.name, whole | each.params), each.evidence))
        return calls

    def answer(self, step: Node, scope: Scope) -> Said:
        """From the profile, or by counting in the sample."""
        profile = self._profile(scope, [])
        size = f"{'' if profile.total_rows_exact else '~'}{profile.total_rows:,}"
        if _DUPLICATES in step.args:
            found = " ".join(each.message for each in profile.findings if each.name.endswith("_duplicates"))
            return Said(
                f"Of {size} rows: {found or 'no duplicates were found.'}", f"共 {size} 条：{found or '没有发现重复。'}"
            )
        if not step.args or step.args[0] in (TEXT, Word("ALL")):
            names = ", ".join(column.name for column in profile.columns)
            found = "".join(f"\n- {each.message}" for each in profile.findings)
            return Said(
                f"The dataset has {size} rows, with the columns {names}.{found}", f"共 {size} 条，列有 {names}。{found}"
            )
        total, said = (_counted if step.head == "how_many" else _described)(step.args[0], scope)
        sampled = (
            Said("", "")
            if total == profile.total_rows
            else Said(f" That is a sample of {size}.", f"（抽样，共 {size} 条）")
        )
        return Said(said.en + sampled.en, said.zh + sampled.zh)


def _operators_for(term: Term) -> list[str]:
    if term == _DUPLICATES:
        return ["key_deduplicator", "near_deduplicator"]
    known = table("things").get(term.text, {}) if isinstance(term, Word) else {}
    if not known:
        raise Unclear("What should be left alone?", "哪些内容不要动？")
    steps = [step for each in ("remove", "fix") if isinstance(step := known.get(each), dict)]
    return [
        *(name for step in steps for name in step),
        *["pii_mapper"] * ("pii" in known),
        *["defect_filter"] * ("defect" in known),
    ]


def _counted(term: Term, scope: Scope) -> tuple[int, Said]:
    rows = condition(term, scope)
    trial = Trials(scope.data).of(
        [SuggestedStep(name=call.operator, params=call.params) for call in filter_calls(rows, keep=True)]
    )
    if trial is None or trial.untried:
        raise _NOT_IN_A_SAMPLE
    said, count, total = in_words(rows), len(trial.after), len(trial.before)
    return total, Said(f"In {count} of {total} rows, {said.en}.", f"{total} 条中有 {count} 条{said.zh}。")


def _described(term: Term, scope: Scope) -> tuple[int, Said]:
    found = amount(term, scope)
    value = expression(Node("number", (term,)) if found.kind == "number" else term, scope)
    trial = Trials(scope.data).of([SuggestedStep(name="columns_mapper", params={"set": {"_value": value}})])
    if trial is None or not (values := [row["_value"] for row in trial.after if row.get("_value") is not None]):
        raise _NOT_IN_A_SAMPLE
    total = len(trial.before)
    if found.kind == "number":
        low, middle, mean, high = (f"{figure(map(float, values)):,.6g}" for figure in (min, median, fmean, max))
        shown = Said(
            f"from {low} to {high}, median {middle}, mean {mean}", f"从 {low} 到 {high}，中位数 {middle}，平均 {mean}"
        )
    else:
        counts = Counter(str(each)[:40] for each in values)
        listed = ", ".join(f"{each} ({count})" for each, count in counts.most_common(_VALUES_SHOWN))
        shown = Said(
            f"{len(counts)} distinct values, most often {listed}", f"有 {len(counts)} 种取值，最多的是 {listed}"
        )
    return total, Said(f"In {total} rows, {found.says.en}: {shown.en}.", f"{total} 条中，{found.says.zh}：{shown.zh}。")
