"""Validate a value against a user's JSON Schema, which may refer to nothing outside itself."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from jsonschema import Draft202012Validator, SchemaError, ValidationError
from jsonschema.exceptions import best_match
from jsonschema.protocols import Validator
from jsonschema.validators import validator_for
from referencing import Registry
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012, SchemaResource

from djx_core.errors import DjxError

MAX_VIOLATIONS = 100
_MESSAGE_LENGTH = 200


def find_violations(value: Any, validator: Validator) -> list[dict[str, str]]:
    """The first violations, each with a path such as $.items[0].price."""
    try:
        errors = list(islice(validator.iter_errors(value), MAX_VIOLATIONS))
    except Unresolvable as error:
        raise _invalid(f"its reference {error.ref!r} points to nothing inside it") from None
    except RecursionError:
        raise _invalid("it refers to itself without end, or follows the value too deep") from None
    except (re.error, ArithmeticError, TypeError) as error:
        raise _invalid(f"it cannot be applied to this value ({error})") from None
    return [_violation(error) for error in errors]


def validator_for_schema(schema: Any) -> Validator:
    try:
        dialect = validator_for(schema, default=Draft202012Validator)
        dialect.check_schema(schema)
    except SchemaError as error:
        raise _invalid(f"at {error.json_path}, {_shortened(error.message)}") from None
    except (RecursionError, AttributeError, TypeError, ValueError):
        raise _invalid("it is nested too deeply, or its $schema is not a URI") from None
    resource = SchemaResource.from_contents(schema, default_specification=DRAFT202012)
    own_ids = {part.id() for part in _parts(resource)}
    for part in _parts(resource):
        reference = part.contents.get("$ref", "") if isinstance(part.contents, dict) else ""
        if ":" in (address := str(reference).partition("#")[0]) and address not in own_ids:
            raise _invalid(f"remote references are not followed; put {reference!r} under $defs")
    # With a registry of its own, jsonschema fetches nothing.
    return dialect(schema, registry=Registry())


def _parts(resource: SchemaResource) -> Iterator[SchemaResource]:
    yield resource
    for part in resource.subresources():
        yield from _parts(part)


def _violation(error: ValidationError) -> dict[str, str]:
    closest = best_match([error])
    return {"path": closest.json_path, "message": _shortened(closest.message)}


def _shortened(message: str) -> str:
    """jsonschema quotes the whole value first, and gives the reason at the end."""
    half = _MESSAGE_LENGTH // 2
    return message if len(message) <= _MESSAGE_LENGTH else f"{message[:half]} ... {message[-half:]}"


def _invalid(reason: str) -> DjxError:
    return DjxError("invalid_schema", f"The schema cannot be used: {reason}.")
