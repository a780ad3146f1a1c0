"""Read Python source as data: constants, classes and docstrings, with nothing imported or run."""

import ast
import operator
import re
import sys
import warnings
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

_KNOWN_VALUES: dict[str, Any] = {
    "sys.maxsize": sys.maxsize,
    "sys.float_info.max": sys.float_info.max,
    "sys.float_info.min": sys.float_info.min,
    "math.inf": float("inf"),
    "float('inf')": float("inf"),
    "float('-inf')": float("-inf"),
}
_ARITHMETIC: dict[type[ast.operator], Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.LShift: operator.lshift,
}
# Bounds on what a few lines of a user's file can make us compute.
_MAX_TEXT = 20_000
_MAX_SHIFT = 128
_MAX_STEPS = 500
_MAX_ANCESTORS = 20
_PARAM_HELP = re.compile(r"^\s*:param (\w+):(.*?)(?=^\s*:\w+[ :]|\Z)", re.MULTILINE | re.DOTALL)


class NotConstantError(Exception):
    """The value of an expression is only known by running it."""


@dataclass(frozen=True)
class SourceClass:
    """A class statement and the module that it stands in."""

    module: "SourceModule"
    node: ast.ClassDef

    @property
    def name(self) -> str:
        return self.node.name

    def method(self, name: str) -> ast.FunctionDef | None:
        return next((n for n in self.node.body if isinstance(n, ast.FunctionDef) and n.name == name), None)

    def attribute(self, name: str) -> ast.expr | None:
        return _assignments(self.node.body).get(name)

    def lineage(self) -> list["SourceClass"]:
        """This class, then those of its ancestors whose source can be found."""
        found = [self]
        for current in found:
            bases = (current.module.find_class(base) for base in current.node.bases)
            found.extend(base for base in bases if base and base not in found)
            if len(found) >= _MAX_ANCESTORS:
                break
        return found


class SourceTree:
    """The parsed modules of some packages, each file parsed once."""

    def __init__(self, packages: Mapping[str, Path]) -> None:
        self._packages = packages
        self._modules: dict[Path, SourceModule] = {}

    def module(self, path: Path) -> "SourceModule":
        if path not in self._modules:
            self._modules[path] = SourceModule(self, path)
        return self._modules[path]

    def imported(self, importer: Path, statement: ast.ImportFrom) -> "SourceModule | None":
        parts = statement.module.split(".") if statement.module else []
        if statement.level:
            target = importer.joinpath(*[".."] * statement.level, *parts).resolve()
        elif parts[0] in self._packages:
            target = self._packages[parts[0]].joinpath(*parts[1:])
        else:
            return None
        path = next((p for p in (target / "__init__.py", target.parent / f"{target.name}.py") if p.is_file()), None)
        roots = self._packages.values()
        return self.module(path) if path and any(path.is_relative_to(root) for root in roots) else None


class SourceModule:
    """One parsed file, able to follow its names into the files that it imports."""

    def __init__(self, tree: SourceTree, path: Path) -> None:
        self.path = path
        with warnings.catch_warnings(action="ignore"):  # The engine's source has invalid escape sequences.
            self.node = ast.parse(path.read_bytes(), filename=str(path))
        self.classes = {n.name: SourceClass(self, n) for n in self.node.body if isinstance(n, ast.ClassDef)}
        self._tree = tree
        self._values = _assignments(self.node.body)
        self._imports = {alias.asname or alias.name: (n, alias.name) for n, alias in _from_imports(self.node.body)}

    def find_class(self, reference: ast.expr) -> SourceClass | None:
        if not isinstance(reference, ast.Name):
            return None
        module, name = self._home(reference.id)
        return module.classes.get(name)

    def value(self, node: ast.expr, within: SourceClass | None = None) -> Any:
        """Work out a constant expression, or raise NotConstantError."""
        try:
            return self._value(node, within, iter(range(_MAX_STEPS)))
        except (TypeError, ValueError, ArithmeticError, RecursionError) as error:
            raise NotConstantError from error

    def value_or(self, node: ast.expr | None, fallback: Any, within: SourceClass | None = None) -> Any:
        try:
            return fallback if node is None else self.value(node, within)
        except NotConstantError:
            return fallback

    def _home(self, name: str) -> tuple["SourceModule", str]:
        """The module that defines a name, and what it is called there."""
        module, seen = self, set()
        while name in module._imports and (module.path, name) not in seen:
            seen.add((module.path, name))
            statement, original = module._imports[name]
            source = self._tree.imported(module.path, statement)
            if source is None:
                break
            module, name = source, original
        return module, name

    def _value(self, node: ast.expr, within: SourceClass | None, steps: Iterator[int]) -> Any:
        if next(steps, None) is None:
            raise NotConstantError

        def inner(child: ast.expr) -> Any:
            return self._value(child, within, steps)

        match node:
            case ast.Constant(value=str() | int() | float() | None as constant):
                return _bounded(constant) if isinstance(constant, str) else constant
            case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
                return [inner(item) for item in items]
            case ast.Dict(keys=keys, values=values):
                return {inner(key): inner(item) for key, item in zip(keys, values, strict=True) if key}
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return -inner(operand)
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _ARITHMETIC:
                return _calculate(op, inner(left), inner(right))
            case ast.JoinedStr(values=parts):
                return _bounded("".join(str(inner(p.value if isinstance(p, ast.FormattedValue) else p)) for p in parts))
        if (text := ast.unparse(node)) in _KNOWN_VALUES:
            return _KNOWN_VALUES[text]
        module, definition, owner = self._definition(node, within)
        return module._value(definition, owner, steps)

    def _definition(
        self, node: ast.expr, within: SourceClass | None
    ) -> tuple["SourceModule", ast.expr, SourceClass | None]:
        match node:
            case ast.Name(id=name) if within and (definition := within.attribute(name)):
                return self, definition, within
            case ast.Name(id=name):
                module, name = self._home(name)
                if name in module._values:
                    return module, module._values[name], None
            case ast.Attribute(value=holder, attr=name) if owner := self.find_class(holder):
                if definition := owner.attribute(name):
                    return owner.module, definition, owner
        raise NotConstantError


def parameter_help(docstring: str) -> dict[str, str]:
    """The text of each `:param name:` entry, on one line."""
    return {name: " ".join(text.split()) for name, text in _PARAM_HELP.findall(docstring)}


def _calculate(op: ast.operator, left: Any, right: Any) -> Any:
    if isinstance(op, ast.Add) and isinstance(left, str):
        return _bounded(left + right)
    numbers = all(isinstance(side, int | float) and abs(side) < 2**_MAX_SHIFT for side in (left, right))
    if not numbers or (isinstance(op, ast.LShift) and right > _MAX_SHIFT):
        raise NotConstantError
    return _ARITHMETIC[type(op)](left, right)


def _bounded(text: str) -> str:
    if len(text) > _MAX_TEXT:
        raise NotConstantError
    return text


def _assignments(body: list[ast.stmt]) -> dict[str, ast.expr]:
    found: dict[str, ast.expr] = {}
    for statement in body:
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                found[name] = value
            case ast.AnnAssign(target=ast.Name(id=name), value=ast.expr() as value):
                found[name] = value
    return found


def _from_imports(body: list[ast.stmt]) -> Iterator[tuple[ast.ImportFrom, ast.alias]]:
    for statement in body:
        if isinstance(statement, ast.ImportFrom):
            yield from ((statement, alias) for alias in statement.names)
        elif isinstance(statement, ast.With | ast.Try | ast.If):
            yield from _from_imports(statement.body)
