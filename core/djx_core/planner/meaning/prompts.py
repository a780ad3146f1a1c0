"""Work that only a language model can do."""

from __future__ import annotations

from djx_core.parser.program import Name, Word
from djx_core.planner.calls import Call, Params, Said
from djx_core.planner.meaning import sql
from djx_core.planner.meaning.logic import Test
from djx_core.planner.meaning.scope import Arguments, Scope, of_kind
from djx_core.planner.meaning.sql import Amount


def task_calls(given: Arguments, scope: Scope) -> list[Call]:
    """With no column to write to, each text is rewritten in its place."""
    keys, task = scope.keys(given.next(), whole=False) or ["text"], of_kind(given.next(), str)
    if (into := given.take("into")) is None:
        return [_asking(task, [key], key, None, scope) for key in keys]
    output = _new_column("reply", scope) if into == Word("NEW") else into.text if isinstance(into, Name) else into
    scope.add(output := of_kind(output, str))
    return [_asking(task, keys, output, None, scope)]


def verdict(given: Arguments, scope: Scope) -> Test:
    keys, quality = scope.keys(given.next(), whole=True) or ["text"], of_kind(given.next(), str)
    task = Said(f'say whether "{quality}" describes it (true or false)', f"判断它是否属于“{quality}”（true 或 false）")
    output = _new_column("verdict", scope)
    scope.before.append(_asking(task.to(scope.chinese), keys, output, {"type": "boolean"}, scope))
    return Test(Said(f'the model finds it "{quality}"', f"模型判定为“{quality}”"), f"{output} = true")


def rating(given: Arguments, scope: Scope) -> Amount:
    keys, quality = scope.keys(given.next(), whole=True) or ["text"], of_kind(given.next("quality"), str)
    low, high = of_kind(given.next(1), float), of_kind(given.next(5), float)
    task = Said(f'rate its "{quality}" from {low} to {high}', f"给它的“{quality}”打分，{low} 到 {high} 分")
    schema = {"type": "integer" if high > 1 else "number", "minimum": low, "maximum": high}
    output = _new_column("score", scope)
    scope.before.append(_asking(task.to(scope.chinese), keys, output, schema, scope))
    return Amount(Said(f"the model's score for {quality}", f"模型给的{quality}分"), output, "number")


def _new_column(name: str, scope: Scope) -> str:
    while name in scope.columns:
        name = f"model_{name}"
    scope.add(name)
    return name


def _asking(task: str, keys: list[str], output: str, schema: Params | None, scope: Scope) -> Call:
    slots = "\n\n".join(f"{sql.named([key]).to(scope.chinese)}:\n{{{key}}}" for key in keys)
    task = task.replace("{", "(").replace("}", ")")
    prompt = Said(
        f"Do this for the one row below: {task}\nReply with the result alone.\n\n{slots}",
        f"对下面这一条数据执行任务：{task}\n只输出结果。\n\n{slots}",
    )
    return Call(
        "prompt_mapper", {"prompt": prompt.to(scope.chinese), "output": output} | ({"schema": schema} if schema else {})
    )
