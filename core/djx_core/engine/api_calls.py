"""The engine's API clients log a failed request and answer with an empty text. This makes such a failure count."""

import functools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

_unanswered: dict[str, Exception] = {}


@contextmanager
def raising_api_failures() -> Iterator[None]:
    """Raise the error of any request made inside that never got an answer, retries included."""
    _watch_clients()
    _unanswered.clear()
    try:
        yield
    finally:
        # Whatever the operator made of the empty answer, an exception too, the request is the cause.
        for error in _unanswered.values():
            raise error


@functools.cache
def _watch_clients() -> None:
    from data_juicer.utils import model_utils

    for name, client in vars(model_utils).items():
        if name.endswith("APIModel") and isinstance(client, type):
            setattr(client, "__call__", _watched(client.__call__, model_utils))  # noqa: B010


def _watched(call: Callable[..., Any], model_utils: Any) -> Callable[..., Any]:
    def watched(client: Any, *args: Any, **kwargs: Any) -> Any:
        request = repr((args, kwargs))
        _unanswered.pop(request, None)
        # The log call is the only trace that a failure leaves.
        logger = model_utils.logger
        model_utils.logger = _FailureLog(logger, request)
        try:
            return call(client, *args, **kwargs)
        finally:
            model_utils.logger = logger

    return watched


class _FailureLog:
    def __init__(self, logger: Any, request: str) -> None:
        self._logger = logger
        self._request = request

    def __getattr__(self, name: str) -> Any:
        return getattr(self._logger, name)

    def exception(self, error: object) -> None:
        _unanswered[self._request] = error if isinstance(error, Exception) else RuntimeError(error)
