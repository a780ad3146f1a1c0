"""Import Data-Juicer so that it installs nothing. Only worker processes call this."""

from functools import cache
from typing import NoReturn


def _refuse_install(_loader: type, package_spec: str, _pip_args: object = None) -> NoReturn:
    raise ImportError(f"{package_spec} is not installed. Add it with: uv pip install '{package_spec}'")


@cache
def import_engine() -> None:
    from data_juicer.utils.lazy_loader import LazyLoader

    LazyLoader._install_package = classmethod(_refuse_install)
    import data_juicer.ops  # noqa: F401
