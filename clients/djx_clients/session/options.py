"""What the command line chose."""

from typing import NamedTuple

from djx_core.settings import ModelSettings

LATEST = "latest"
CONTEXT_TOKENS = 128_000


class Options(NamedTuple):
    endpoint: ModelSettings
    dataset: str = ""
    export: str = ""
    verbose: bool = False
    studio_url: str = ""
    resume: str | None = None
    context_tokens: int = CONTEXT_TOKENS
