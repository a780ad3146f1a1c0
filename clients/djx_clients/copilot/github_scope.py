"""Holds GitHub calls to a list of repositories, whatever else the token could read."""

import json
import re
from typing import Any
from urllib.parse import quote

from djx_clients.copilot.records import Source
from djx_core.errors import DjxError

# Several of these in one query widen it, so only those that we write may appear.
_PLACE = re.compile(r"-?(repo|org|user|owner|enterprise)\s*:\s*\"?([^\s\"]*)\"?", re.IGNORECASE)
# Whatever could set part of a query apart from our repositories.
_LOGIC = re.compile(r"\b(?:OR|NOT)\b|[()\\]|@\S+")
# A path or ref becomes part of a URL, where these could lead to another repository.
_ESCAPE = re.compile(r"\.\.|[%?#\\\x00-\x1f]")


class Scope:
    def __init__(self, repositories: tuple[str, ...]) -> None:
        self._repositories = [name.lower() for name in repositories]
        self.description = f"Only these repositories can be read: {', '.join(repositories)}."

    def confine(self, tool: str, arguments: dict[str, Any]) -> dict[str, Any]:
        """The arguments to send. Raises DjxError, worded for the model, if there are none."""
        if tool != "get_file_contents":
            return arguments | {"query": self._confine_query(arguments["query"])}
        self._require(f"{arguments['owner']}/{arguments['repo']}")
        if any(_ESCAPE.search(str(value)) for value in arguments.values()):
            raise DjxError("out_of_scope", "Give a plain path and ref inside the repository.")
        return arguments

    def sift(self, result: str) -> str:
        """A search result without items from elsewhere, should GitHub read a query otherwise."""
        try:
            found = json.loads(result)
            items = found["items"] or []
        except (ValueError, LookupError, TypeError):
            return result
        kept = [item for item in items if _home(item) in (None, *self._repositories)]
        if len(kept) == len(items):
            return result
        return json.dumps({"total_count": len(kept), "items": kept}, ensure_ascii=False)

    def _confine_query(self, query: str) -> str:
        named = [name for kind, name in _PLACE.findall(query) if kind.lower() == "repo"]
        for name in named:
            self._require(name)
        words = _LOGIC.sub(" ", _PLACE.sub(" ", query))
        if words.count('"') % 2 or _PLACE.search(words):
            raise DjxError("out_of_scope", "Search with plain words and closed quotes.")
        return " ".join([*(f"repo:{name}" for name in named or self._repositories), *words.split()])

    def _require(self, repository: str) -> None:
        if repository.lower() not in self._repositories:
            raise DjxError("out_of_scope", self.description)


def _home(item: dict[str, Any]) -> str | None:
    """The repository of a search hit: itself, or the one that it names in short or in full."""
    repository = item.get("repository", item)
    name = repository.get("full_name") if isinstance(repository, dict) else repository
    return str(name).lower() if name else None


def file_source(arguments: dict[str, Any]) -> Source:
    repository = f"{arguments['owner']}/{arguments['repo']}"
    path = str(arguments.get("path") or "").strip("/")
    revision = arguments.get("sha") or arguments.get("ref") or "HEAD"
    url = f"https://github.com/{repository}/blob/{quote(revision)}/{quote(path)}"
    return Source(source=f"{repository}/{path}", url=url)
