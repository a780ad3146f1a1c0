"""Programs of the step language (language.md), as trees and as text."""

from __future__ import annotations

import ast
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Name:
    """A column."""

    text: str


@dataclass(frozen=True)
class Word:
    """One of the language's fixed words, such as LINK."""

    text: str


@dataclass(frozen=True)
class Node:
    """A call, an operator, a list (`[`), or a named argument (`seed=`)."""

    head: str
    args: tuple[Term, ...] = ()


Term = Node | Name | Word | str | int | float
Program = tuple[Node, ...]

LIST = "["
_SIGNS: dict[type, str] = {
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.In: "in",
    ast.NotIn: "not in",
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.And: "and",
    ast.Or: "or",
}
_STRING_OR_ODD_NAME = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`([^`]+)`""")


def language() -> str:
    """Its description, for people and for models."""
    return (Path(__file__).parent / "language.md").read_text("utf-8")


def arity(head: str) -> int | None:
    """None if it takes any number of arguments."""
    if head in _SIGNS.values():
        return None if head in ("and", "or") else 2
    return 1 if head == "not" or head.endswith("=") else None


def parse_program(text: str) -> Program:
    """Raises ValueError if the text is not in the language's syntax. Nothing of it is run."""
    try:
        statements = ast.parse(_STRING_OR_ODD_NAME.sub(_as_python, text.strip())).body
    except (SyntaxError, RecursionError, MemoryError) as error:
        raise ValueError(f"not a program: {error}") from None
    steps = [_term(each.value) if isinstance(each, ast.Expr) else None for each in statements]
    if not all(isinstance(step, Node) for step in steps):
        raise ValueError("each step is a call")
    return tuple(step for step in steps if isinstance(step, Node))


def _as_python(match: re.Match[str]) -> str:
    """A backslash stands for itself, as in a pattern, unless it escapes a quote, a line break, a tab or another."""
    if match[1]:
        return f"_name({match[1]!r})"
    return re.sub(r"""(\\["'nt\\])|\\""", lambda escape: escape[1] or "\\\\", match[0])


def _term(node: ast.expr) -> Term:
    match node:
        case ast.Constant(bool(value)):
            return Word(str(value).upper())
        case ast.Constant(str(value) | int(value) | float(value)):
            return value
        case ast.UnaryOp(ast.USub(), ast.Constant(int(value) | float(value))):
            return -value
        case ast.Name(name):
            return Word(name) if re.fullmatch(r"[A-Z][A-Z_\d]+", name) else Name(name)
        case ast.Attribute(inner, name) if isinstance(parent := _term(inner), Name):
            return Name(f"{parent.text}.{name}")
        case ast.Call(ast.Name("_name"), [ast.Constant(str(name))]):
            return Name(name)
        case ast.Call(ast.Name(head), args, keywords):
            named = (Node(f"{each.arg}=", (_term(each.value),)) for each in keywords)
            return Node(head, (*map(_term, args), *named))
        case ast.List(items) | ast.Tuple(items):
            return Node(LIST, tuple(map(_term, items)))
        case ast.UnaryOp(ast.Not(), operand):
            return Node("not", (_term(operand),))
        case ast.BoolOp(sign, parts):
            return Node(_SIGNS[type(sign)], tuple(map(_term, parts)))
        case ast.BinOp(left, sign, right) | ast.Compare(left, [sign], [right]) if type(sign) in _SIGNS:
            return Node(_SIGNS[type(sign)], (_term(left), _term(right)))
        case ast.Compare(left, signs, rights) if len(signs) > 1:
            pairs = zip([left, *rights], signs, rights, strict=False)
            return Node("and", tuple(_term(ast.Compare(one, [sign], [other])) for one, sign, other in pairs))
    raise ValueError(f"{ast.unparse(node)} is not in the language")


def as_text(term: Term | Program) -> str:
    match term:
        case tuple():
            return "; ".join(map(as_text, term))
        case Name(text) | Word(text):
            return text if all(part.isidentifier() for part in text.split(".")) else f"`{text}`"
        case Node(head, args):
            is_infix = head in _SIGNS.values()
            parts = [
                f"({as_text(arg)})" if (is_infix or head == "not") and _binds_loosely(arg) else as_text(arg)
                for arg in args
            ]
            if is_infix:
                return f" {head} ".join(parts)
            if arity(head) == 1:
                return head + " " * (head == "not") + parts[0]
            return f"[{', '.join(parts)}]" if head == LIST else f"{head}({', '.join(parts)})"
    return json.dumps(term, ensure_ascii=False)


def _binds_loosely(term: Term) -> bool:
    return isinstance(term, Node) and term.head in ("and", "or", "+", "-")


def walk(term: Term | Program) -> Iterator[Term]:
    """Every term in it, each before its arguments."""
    if not isinstance(term, tuple):
        yield term
    for part in term if isinstance(term, tuple) else term.args if isinstance(term, Node) else ():
        yield from walk(part)


def with_leaves(node: Node, change: Callable[[Term], Term]) -> Node:
    return Node(
        node.head, tuple(with_leaves(arg, change) if isinstance(arg, Node) else change(arg) for arg in node.args)
    )
