"""One typed function becomes one MCP tool: its schemas, annotations, input checks and failure envelope."""

import inspect
import logging
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any, Literal, get_type_hints

import anyio.to_thread
from fastmcp.server.dependencies import get_context
from fastmcp.tools import Tool, ToolResult
from mcp_types import TextContent, ToolAnnotations
from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model
from pydantic.json_schema import SkipJsonSchema
from pydantic_core import from_json, to_json

from djx_core.errors import DjxError, did_you_mean
from djx_core.settings import redact
from djx_servers.schemas import compact_schema, parse_docstring

logger = logging.getLogger(__name__)

Effects = Literal["read", "write", "execute"]
Confirmation = Literal["none", "recommended", "required"]


class DjxTool(Tool):
    """Schemas are derived when first listed, so that a server answers its first call without building them all."""

    function: SkipJsonSchema[Callable[..., Any]]
    envelope: bool
    threaded: bool

    @cached_property
    def input_model(self) -> type[BaseModel]:
        hints = get_type_hints(self.function, include_extras=True)
        _, help_by_name = parse_docstring(self.function.__doc__ or "")
        fields: dict[str, Any] = {}
        takes_extra = False
        for name, parameter in inspect.signature(self.function).parameters.items():
            if parameter.kind is parameter.VAR_KEYWORD:
                takes_extra = True
            else:
                default: Any = ... if parameter.default is parameter.empty else parameter.default
                described: dict[str, Any] = {"description": help_by_name[name]} if name in help_by_name else {}
                fields[name] = (hints[name], Field(default, **described))
        config = ConfigDict(extra="allow" if takes_extra else "forbid", protected_namespaces=())
        return create_model(_input_name(self.name), __config__=config, **fields)

    @cached_property
    def schemas(self) -> dict[str, Any]:
        output = compact_schema(_result_type(self.function), mode="serialization")
        output.pop("required", None)  # A failure has only the envelope's keys, and clients check it against this too.
        return {"inputSchema": compact_schema(self.input_model, mode="validation"), "outputSchema": output}

    def to_mcp_tool(self, **overrides: Any) -> Any:
        return super().to_mcp_tool(**{**self.schemas, **overrides})

    async def run(self, arguments: dict[str, Any]) -> ToolResult:
        try:
            result = await self._call(self._checked(arguments))
            return _reply(result.model_dump(by_alias=True), failed=getattr(result, "ok", True) is False)
        except DjxError as error:
            return self._failure(error)
        except OSError as error:
            kind = "permission_denied" if isinstance(error, PermissionError) else "file_error"
            cause = f"{error.strerror}: {error.filename}" if error.filename else str(error)
            return self._failure(DjxError(kind, cause))
        except Exception as error:
            logger.exception("%s failed", self.name)
            advice = ["This is a fault in djx. Run again with --debug for the traceback, and report it."]
            return self._failure(DjxError("tool_exception", f"{type(error).__name__}: {error}", next_actions=advice))

    def _checked(self, arguments: dict[str, Any]) -> dict[str, Any]:
        try:
            return dict(self.input_model.model_validate(arguments))
        except ValidationError as error:
            faults = error.errors(include_context=False)
        described = []
        for fault in faults:
            place = ".".join(map(str, fault["loc"]))
            if fault["type"] == "extra_forbidden" and len(fault["loc"]) == 1:
                fault["msg"] = f"Unknown field.{did_you_mean(place, self.input_model.model_fields)}"
            if len(echoed := repr(fault["input"])) > 200:
                fault["input"] = f"{echoed[:200]}…"
            described.append(f"{place}: {fault['msg']}")
        raise DjxError(
            "input_validation_failed",
            f"Bad input for {self.name}. {'; '.join(described[:10])}",
            next_actions=[f"The fields are: {', '.join(self.input_model.model_fields)}."],
            validation_errors=faults[:50],
        )

    async def _call(self, arguments: dict[str, Any]) -> BaseModel:
        result: BaseModel
        if inspect.iscoroutinefunction(self.function):
            result = await self.function(**arguments)
        elif self.threaded:
            result = await anyio.to_thread.run_sync(partial(self.function, **arguments), abandon_on_cancel=True)
        else:
            result = self.function(**arguments)
        return result

    def _failure(self, error: DjxError) -> ToolResult:
        failure = {**error.as_result(), "message": redact(error.message)}
        if not self.envelope:
            failure = {"success": failure.pop("ok"), **failure}
        return _reply(failure, failed=True)


def _reply(payload: dict[str, Any], *, failed: bool) -> ToolResult:
    # Rows may hold what JSON cannot: NaN, bytes, half a surrogate pair. A reply only shows them.
    serialise = partial(to_json, inf_nan_mode="strings", bytes_mode="base64", fallback=str)
    try:
        text = serialise(payload)
    except ValueError:
        text = serialise(_escape_surrogates(payload))
    content = [TextContent(type="text", text=text.decode())]
    return ToolResult.model_construct(content=content, structured_content=from_json(text), is_error=failed)


def _escape_surrogates(value: Any) -> Any:
    if isinstance(value, str):
        return value.encode(errors="backslashreplace").decode()
    if isinstance(value, dict):
        return {_escape_surrogates(key): _escape_surrogates(item) for key, item in value.items()}
    return [_escape_surrogates(item) for item in value] if isinstance(value, list | tuple) else value


def _input_name(tool_name: str) -> str:
    return f"{tool_name.title().replace('_', '')}Input"


def _result_type(function: Callable[..., Any]) -> type[BaseModel]:
    result_type: type[BaseModel] = get_type_hints(function)["return"]
    return result_type


def tool(
    *,
    tags: Sequence[str],
    effects: Effects = "read",
    confirmation: Confirmation = "none",
    read_only: bool | None = None,
    destructive: bool | None = None,
    open_world: bool = False,
    harness: bool = True,
    envelope: bool = True,
    threaded: bool = True,
) -> Callable[[Callable[..., Any]], DjxTool]:
    """Declare a tool. The docstring is its description, and the `Args:` section describes its inputs.

    Args:
        tags: What `djx tool list --tag` matches.
        effects: As upstream reports them.
        confirmation: Whether `djx tool run` wants --yes.
        read_only: The MCP hint, where it differs from `effects == "read"`.
        destructive: Whether it can replace or remove something; by default, whatever is not read-only can.
        open_world: Whether it can reach a model, a remote source or anything else outside.
        harness: Whether the `harness` profile shows it.
        envelope: Whether a failure says `ok: false` rather than `success: false`.
        threaded: False runs a plain function on the event loop; only for work that is always brief.
    """
    only_reads = effects == "read" if read_only is None else read_only

    def declare(function: Callable[..., Any]) -> DjxTool:
        description, _ = parse_docstring(function.__doc__ or "")
        facts = {
            "tags": list(tags),
            "effects": effects,
            "confirmation": confirmation,
            "harness": harness,
            "input_model": _input_name(function.__name__),
            "output_model": _result_type(function).__name__,
        }
        hints = ToolAnnotations(
            read_only_hint=only_reads,
            destructive_hint=not only_reads if destructive is None else destructive,
            open_world_hint=open_world,
        )
        return DjxTool(
            name=function.__name__,
            description=description,
            parameters={},
            tags=set(tags),
            annotations=hints,
            meta={"djx": facts},
            function=function,
            envelope=envelope,
            threaded=threaded,
        )

    return declare


async def report_progress(done: float, total: float | None = None, message: str | None = None) -> None:
    """Tell the caller of the running tool how far it is. `done` must grow from call to call."""
    await get_context().report_progress(done, total, message)
