"""What djx reads from the environment. Every command imports this, so it imports next to nothing."""

import os
import re
import sys
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from djx_core.errors import DjxError

DASHSCOPE_URL = "https://dashscope.aliyuncs.com/compatible-mode/v1"
DEFAULT_MODELS = {
    "DJA_PLANNER_MODEL": "qwen3-max-2026-01-23",
    "DJA_SESSION_MODEL": "qwen3-max-2026-01-23",
    "DJA_RETRIEVAL_MODEL": "qwen-turbo",
    "DJ_COPILOT_MODEL": "qwen3.6-plus",
}
HOW_TO_CONFIGURE_A_MODEL = "Set DASHSCOPE_API_KEY, or DJA_OPENAI_BASE_URL for another OpenAI-compatible server."
# Its regions, and the domains of single workspaces.
_DASHSCOPE_ADDRESS = re.compile(r"https?://[\w.-]*(dashscope[\w.-]*|\.maas)\.aliyuncs\.com(:\d+)?(/|$)", re.IGNORECASE)
_SECRET_MARKS = ("KEY", "TOKEN", "SECRET", "PASSWORD", "CREDENTIAL")
_SHORTEST_SECRET = 8  # Masking a shorter value, such as "1", would garble ordinary text.


def text(name: str, default: str = "") -> str:
    """A variable's value; an empty one counts as unset."""
    return os.environ.get(name, "").strip() or default


def flag(name: str, default: bool = False) -> bool:
    value = text(name).lower()
    return value in {"1", "true", "yes", "on"} if value else default


def comma_list(name: str) -> list[str]:
    return [item.strip() for item in text(name).split(",") if item.strip()]


class ModelSettings(NamedTuple):
    """One OpenAI-compatible endpoint. `thinking` is None when `enable_thinking` must not be sent."""

    base_url: str
    api_key: str
    model: str
    fallbacks: tuple[str, ...] = ()
    thinking: bool | None = None

    @property
    def extra_body(self) -> dict[str, bool]:
        return {} if self.thinking is None else {"enable_thinking": self.thinking}

    def own_headers(self, omit: object) -> dict[str, Any]:
        """For the OpenAI SDK, which would add those that the environment holds for OpenAI. `omit` is its `Omit()`."""
        custom = [line.partition(":")[0].strip() for line in text("OPENAI_CUSTOM_HEADERS").split("\n") if ":" in line]
        withheld = [name for name in custom if name.lower() != "authorization"]
        headers = dict.fromkeys([*withheld, "OpenAI-Organization", "OpenAI-Project"], omit)
        return {**headers, "Authorization": f"Bearer {self.api_key or 'none'}"}

    def __repr__(self) -> str:
        return f"ModelSettings({self.model!r})"  # Keeps the key out of logs and tracebacks.


def model_settings(variable: str = "DJA_PLANNER_MODEL", *, thinking_default: bool = True) -> ModelSettings | None:
    """The endpoint and the model that `variable` names, or None when neither a key nor a base URL is set."""
    key = text("DASHSCOPE_API_KEY") or text("MODELSCOPE_API_TOKEN")
    if not key and not text("DJA_OPENAI_BASE_URL"):
        return None
    base_url = text("DJA_OPENAI_BASE_URL", DASHSCOPE_URL)
    on_dashscope = _DASHSCOPE_ADDRESS.match(base_url)
    thinking = flag("DJA_LLM_THINKING", thinking_default) if on_dashscope or text("DJA_LLM_THINKING") else None
    model = text(variable, DEFAULT_MODELS[variable])
    return ModelSettings(base_url, key, model, tuple(comma_list("DJA_MODEL_FALLBACKS")), thinking)


def is_secret(variable: str) -> bool:
    return any(word.removesuffix("S").endswith(_SECRET_MARKS) for word in variable.upper().split("_"))


def environment_without_secrets() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if not is_secret(name)}


def redact(message: str, *secrets: str) -> str:
    """`message` without the given secrets or any that the environment holds."""
    known = [value for name, value in os.environ.items() if is_secret(name) and len(value) >= _SHORTEST_SECRET]
    for secret in sorted(filter(None, [*secrets, *known]), key=len, reverse=True):
        message = message.replace(secret, "***")
    return message


@cache
def install_command(*requirements: str) -> str:
    """The shell command that adds packages to djx's own environment, whichever installer made that."""
    import shlex
    from importlib.metadata import version
    from importlib.util import find_spec

    pip = [sys.executable, "-m", "pip", "install"]
    installer = pip if find_spec("pip") else ["uv", "pip", "install", "--python", sys.executable]
    # An installer heeds only the packages that it is given. Without the engine, adding transformers breaks it.
    return shlex.join([*installer, f"py-data-juicer=={version('py-data-juicer')}", *requirements])


def cpu_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def current_folder() -> Path:
    try:
        return Path.cwd()
    except FileNotFoundError:
        raise DjxError("folder_deleted", "The current folder has been deleted. Change to one that exists.") from None


def state_path() -> Path:
    """Where the state folder is, whether or not it exists yet. For readers."""
    return Path(text("DJX_WORKING_DIR", ".djx")).expanduser().absolute()


def state_dir() -> Path:
    """The state folder, created on demand. It holds users' rows, so it is private and ignores itself in git."""
    return private_folder(state_path())


def private_folder(folder: Path) -> Path:
    """Create `folder` for its owner alone. One that the user made and filled is left as they set it up."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if folder.name == ".djx" or not any(folder.iterdir()):
        folder.chmod(0o700)
        if not (folder / ".gitignore").exists():
            (folder / ".gitignore").write_text("*\n")
    return folder


def cache_dir() -> Path:
    """The user's cache, for what can be derived again, such as the operator catalog."""
    from platformdirs import user_cache_path

    folder = Path(text("DJX_CACHE_DIR") or user_cache_path("djx"))
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder
