"""Finds djx's own operators by the names of their files, and imports only those that are asked for."""

import inspect
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from itertools import starmap
from pathlib import Path
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Annotated, Any, Literal, Union, get_args, get_origin

from pydantic_core import to_jsonable_python

from djx_core.operators.declaration import Declaration, Parameter
from djx_core.operators.knowledge import MARK, Columns, Traits

if TYPE_CHECKING:
    from pydantic.fields import FieldInfo

    from djx_core.operators.base import Operator

FOLDER = Path(__file__).parent
# Data-Juicer lets every operator take these. They schedule the work, and do not change its result.
SCHEDULING = frozenset({"num_proc", "batch_size", "skip_op_error"})
_TYPES = ("mapper", "filter", "deduplicator", "selector")


@cache
def own_operators() -> dict[str, Path]:
    """Each operator's name and file."""
    return {path.stem: path for path in sorted(FOLDER.glob("*/*.py")) if path.stem.rpartition("_")[2] in _TYPES}


def operator_class(name: str) -> type["Operator"]:
    module = import_module(f"{__package__}.{own_operators()[name].parent.name}.{name}")
    found: type[Operator] = getattr(module, name.title().replace("_", ""))
    return found


def build_operator(name: str, params: Mapping[str, Any]) -> "Operator":
    """Raises pydantic's ValidationError."""
    return operator_class(name).model_validate({key: value for key, value in params.items() if key not in SCHEDULING})


def declare(name: str) -> Declaration:
    from djx_core.operators.base import TextMapper, TextOperator

    kind = operator_class(name)
    kind.model_rebuild()
    reads_text = issubclass(kind, TextOperator)
    return Declaration(
        name=name,
        type=name.rpartition("_")[2],
        class_name=kind.__name__,
        tags=("api" if kind.costly else "cpu", "djx"),
        description=inspect.cleandoc(kind.__doc__ or kind.guide.en),
        source_path=own_operators()[name].relative_to(FOLDER.parents[1]).as_posix(),
        parameters={each.name: each for each in starmap(_parameter, kind.model_fields.items())},
        executors=("default", "ray", "ray_partitioned"),
        registries=(),
        imports=(),
        guide=kind.guide,
        columns=Columns(reads=("text",) if reads_text else ()),
        traits=Traits(cleans=issubclass(kind, TextMapper), bounds=dict(kind.bounds), redacts=_marking(kind)),
        own=True,
    )


def _marking(kind: type["Operator"]) -> dict[str, Any] | None:
    """An operator that redacts can write a report's mark if it takes a placeholder or a replacement."""
    if not kind.redacts:
        return None
    if "repl" in kind.model_fields:
        return {"repl": MARK}
    return {"mode": "placeholder", "placeholder": MARK} if {"mode", "placeholder"} <= kind.model_fields.keys() else {}


def _parameter(name: str, field: "FieldInfo") -> Parameter:
    default = None if field.is_required() else to_jsonable_python(field.get_default(call_default_factory=True))
    hint = _hint(field.annotation)
    return Parameter(field.alias or name, hint, field.is_required(), default, repr(default), field.description or "")


def _hint(annotation: Any) -> str:
    """The type as one would write it, without its modules and validators."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _hint(arguments[0])
    if origin is Literal:
        return f"Literal[{', '.join(map(repr, arguments))}]"
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(map(_hint, arguments)))
    if origin is not None:
        items = [_hint(argument) for argument in arguments if argument is not ...]
        return f"{'list' if origin in (tuple, set, frozenset) else origin.__name__}[{', '.join(items)}]"
    return "None" if annotation is NoneType else str(getattr(annotation, "__name__", "Any"))
