"""Finds the operator names and recipes in an answer's Markdown."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

import yaml
from markdown_it import MarkdownIt

_KINDS = "filter|mapper|deduplicator|selector|aggregator|grouper"
# ASCII boundaries, since Chinese text touches a name without a space. File names, attributes,
# calls, placeholders and `hf_*` parameters are not claims about operators.
_NAME = re.compile(
    rf"(?<![\w/-])(?<!\w\.)(?!(?:x+|my|your|hf)_)[a-z][a-z0-9_]{{0,100}}_(?:{_KINDS})(?![\w(=]|\.\w)",
    re.ASCII,
)
_IMPORT = re.compile(r"from data_juicer\.ops[\w.]* import (\([^()]*\)|.*)")
_CLASS = re.compile(rf"\b[A-Z]\w{{1,100}}(?:{_KINDS.title()})\b")
_DEFINED = re.compile(r"(?:register_module\(\s*|OP_NAME\s*=\s*)[\"'](\w+)|\b(\w+) = ")
_RECIPE_LANGUAGES = {"", "yaml", "yml", "json"}
_PROCESS_KEY = re.compile(r'^[ {"]*process"? *:', re.MULTILINE)
_MAX_RECIPE_CHARACTERS = 50_000
_MAX_ALIASES = 12

_markdown = MarkdownIt("commonmark").disable(["inline", "html_block"])


class _RecipeLoader(yaml.SafeLoader):
    """Reads `5e5` as a number, as the engine does and plain YAML 1.1 does not."""


_RecipeLoader.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"[-+]?\d+(\.\d*)?[eE][-+]?\d+$"), list("-+0123456789")
)


@dataclass
class Mentions:
    names: list[str] = field(default_factory=list)
    classes: list[str] = field(default_factory=list)
    """Operator classes that Python code imports from the engine."""
    own_names: set[str] = field(default_factory=set)
    """Names that the answer itself defines, such as a custom operator's."""
    recipes: list[dict[str, Any]] = field(default_factory=list)
    syntax_errors: list[str] = field(default_factory=list)


def find_mentions(answer: str) -> Mentions:
    found = Mentions(own_names={a or b for a, b in _DEFINED.findall(answer)})
    for token in _markdown.parse(answer):
        if token.type == "inline":
            found.names += _NAME.findall(token.content)
        elif token.type in ("fence", "code_block"):
            for imported in _IMPORT.findall(token.content):
                found.classes += _CLASS.findall(imported)
            if token.info.strip().partition(" ")[0].lower() in _RECIPE_LANGUAGES:
                _read_recipe(token.content, found)
    found.names = [name for name in dict.fromkeys(found.names) if name not in found.own_names]
    return found


def _read_recipe(code: str, found: Mentions) -> None:
    has_process = _PROCESS_KEY.search(code)
    if not (has_process or _NAME.search(code)):
        return
    try:
        document = _load(code)
    except (yaml.YAMLError, ValueError, TypeError, RecursionError) as error:
        found.names += _NAME.findall(code)
        if has_process:
            found.syntax_errors.append(str(getattr(error, "problem", None) or error))
        return
    recipe = _as_recipe(document)
    if recipe is None:
        found.names += _NAME.findall(code)
    else:
        found.recipes.append(recipe)


def _load(code: str) -> Any:
    """Plain JSON values. Aliases are counted first, since a few can stand for a huge document."""
    if len(code) > _MAX_RECIPE_CHARACTERS:
        raise ValueError("it is too long to check")
    if sum(isinstance(token, yaml.AliasToken) for token in yaml.scan(code)) > _MAX_ALIASES:
        raise ValueError("it has too many aliases to check")
    return json.loads(json.dumps(yaml.load(code, _RecipeLoader), default=str))


def _as_recipe(document: Any) -> dict[str, Any] | None:
    """A whole recipe, the one inside a plan, or bare steps."""
    if isinstance(document, dict):
        document = document.get("recipe", document)
    if isinstance(document, dict) and "process" in document:
        return document
    steps = document if isinstance(document, list) else [document]
    if any(isinstance(step, dict) and _NAME.fullmatch(next(iter(step), "")) for step in steps):
        return {"process": steps}
    return None
