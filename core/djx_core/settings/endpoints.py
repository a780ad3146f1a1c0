"""Which endpoint and model each use gets, and which key may go there."""

from typing import NamedTuple

from djx_core.errors import DjxError
from djx_core.settings.environment import comma_list, flag, text
from djx_core.settings.providers import DASHSCOPE, MODELSCOPE, OPENAI, UNKNOWN, Provider, hosted_at, named_provider

HOW_TO_CONFIGURE_A_MODEL = (
    "Set DASHSCOPE_API_KEY, or DJA_OPENAI_BASE_URL (and DJA_API_KEY) for another OpenAI-compatible server."
)
STEP_MODEL = "DJA_STEP_MODEL"
_ENGINE_URLS = ("OPENAI_BASE_URL", "OPENAI_API_URL", "DASHSCOPE_BASE_URL")


class ModelSettings(NamedTuple):
    """One OpenAI-compatible endpoint. `thinking` is None when that is left to the model."""

    base_url: str
    api_key: str
    model: str
    fallbacks: tuple[str, ...] = ()
    thinking: bool | None = None
    provider: Provider = UNKNOWN
    key_variable: str = ""
    model_variable: str = ""
    model_is_default: bool = False

    @property
    def host(self) -> str:
        """The one part of the URL that cannot hold a key, or "" if it is no URL."""
        from urllib.parse import urlsplit

        try:
            parts = urlsplit(self.base_url)
            _ = parts.port
        except ValueError:
            return ""
        return parts.netloc.rpartition("@")[2] if parts.scheme in ("http", "https") else ""

    @property
    def model_in_words(self) -> str:
        """A server that has one model is asked for that, unless the user named another."""
        is_a_guess = self.model_is_default and hosted_at(self.base_url) is UNKNOWN
        return f"the one at {self.host}, or {self.model} if it has several" if is_a_guess else self.model

    @property
    def keeps_step_defaults(self) -> bool:
        """Whether an operator of Data-Juicer's asks for its own default model here, which is one of OpenAI's."""
        return self.model_is_default and self.provider in (OPENAI, UNKNOWN)

    def for_operator(self, model: str, *, is_chosen: bool) -> "ModelSettings":
        """With the model that an operator of Data-Juicer's gets, if `model` is its default or the user's choice."""
        # As in the engine, a recipe that was written for OpenAI also runs on DashScope.
        if is_chosen and not (self.provider is DASHSCOPE and model.startswith("gpt-")):
            return self._replace(model=model, model_is_default=False)
        return self._replace(model=model) if model and self.keeps_step_defaults else self

    def __repr__(self) -> str:
        return f"ModelSettings({self.model!r})"  # Keeps the key out of logs and tracebacks.


def model_settings(variable: str = "DJA_PLANNER_MODEL", *, thinking_default: bool = True) -> ModelSettings | None:
    """The configured endpoint with the model that `variable` names, or None when nothing is configured."""
    named = named_provider()
    by_key = next((each for each in (DASHSCOPE, MODELSCOPE) if text(each.key_variable)), UNKNOWN)
    url = text("DJA_OPENAI_BASE_URL") or (by_key if named is UNKNOWN else named).url
    if not url:
        return None
    # For an address that the user set, the keys of DashScope and ModelScope double as the key of any server.
    general = by_key.key_variable if text("DJA_OPENAI_BASE_URL") else ""
    key = _first_set("DJA_API_KEY", _own_key(url), named.key_variable, general)
    endpoint = _endpoint(url, key, variable, named, thinking_default)
    endpoint = endpoint._replace(fallbacks=tuple(comma_list("DJA_MODEL_FALLBACKS")))
    if endpoint.model_is_default and (planners := text("DJA_PLANNER_MODEL")):
        return endpoint._replace(model=planners, model_is_default=False)
    return endpoint


def step_settings(own_url: str = "", *, engine_first: bool = False) -> ModelSettings:
    """Where a step sends its rows. One that names `own_url` gets only a key that was set for that address.

    Data-Juicer's variables and djx's each serve any step. Where both are set, `engine_first` chooses.
    """
    known = step_endpoints()[:: -1 if engine_first else 1]
    if own_url:
        if same := next((each for each in known if _is_under(own_url, each.base_url)), None):
            return same._replace(base_url=own_url)
        return _endpoint(own_url, _own_key(own_url), STEP_MODEL)
    if not known:
        raise DjxError("missing_api_key", "No model is configured.", next_actions=[HOW_TO_CONFIGURE_A_MODEL])
    return known[0]


def step_endpoints() -> list[ModelSettings]:
    """Those that are configured for steps: djx's, then Data-Juicer's."""
    return [each for each in (model_settings(STEP_MODEL, thinking_default=False), _engine_settings()) if each]


def is_configured(url: str) -> bool:
    return any(_is_under(url, each.base_url) for each in step_endpoints())


def _engine_settings() -> ModelSettings | None:
    if url := text(variable := _first_set(*_ENGINE_URLS)):
        own = DASHSCOPE.key_variable if variable == "DASHSCOPE_BASE_URL" else hosted_at(url).key_variable
        endpoint = _endpoint(url, _first_set(OPENAI.key_variable, own, "SK"), STEP_MODEL)
    elif key := _first_set(OPENAI.key_variable, "SK"):
        endpoint = _endpoint(OPENAI.url, key, STEP_MODEL)
    else:
        return None
    ours = model_settings(STEP_MODEL, thinking_default=False)
    if ours and _is_under(endpoint.base_url, ours.base_url):
        return ours._replace(api_key=endpoint.api_key, key_variable=endpoint.key_variable) if endpoint.api_key else ours
    if endpoint.model_is_default and (model := text(_first_set("DASHSCOPE_DEFAULT_MODEL", "OPENAI_DEFAULT_MODEL"))):
        return endpoint._replace(model=model, model_is_default=False)
    return endpoint


def _endpoint(url: str, key: str, variable: str, named: Provider = UNKNOWN, thinks: bool = False) -> ModelSettings:
    provider = named if hosted_at(url) is UNKNOWN else hosted_at(url)
    told = provider.always_told_whether_to_think or text("DJA_LLM_THINKING")
    defaults = provider if provider.model else DASHSCOPE
    return ModelSettings(
        url,
        text(key) if key else "",
        text(variable) or defaults.other_models.get(variable, defaults.model),
        thinking=flag("DJA_LLM_THINKING", thinks) if told else None,
        provider=provider,
        key_variable=key,
        model_variable=variable,
        model_is_default=not text(variable),
    )


def _own_key(url: str) -> str:
    """The variable that holds the key for exactly this address, if one does."""
    engine_url = text(_first_set(*_ENGINE_URLS))
    if engine_url and _is_under(url, engine_url) and text(OPENAI.key_variable):
        return OPENAI.key_variable
    provider = hosted_at(url)
    return "" if provider is OPENAI and engine_url else _first_set(provider.key_variable)


def _is_under(url: str, base: str) -> bool:
    """By path too, since a gateway may serve many accounts from one host."""
    rest = url.removeprefix(base.rstrip("/"))
    return rest != url and rest[:1] in ("", "/") and not any(mark in rest for mark in ("..", "%", "\\"))


def _first_set(*variables: str) -> str:
    return next((name for name in variables if name and text(name)), "")
