"""Put models and word lists where the engine looks for them. Each job gives the path, and whether it is new."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath

from djx_core import settings
from djx_core.errors import DjxError
from djx_core.files import replacing

_PATIENCE_SECONDS = 30
_PIECE_BYTES = 1 << 20
_SUPPORT_SUFFIXES = {".json", ".txt", ".model", ".spm", ".tiktoken", ".jinja", ".py", ".codes", ".vocab"}
_WEIGHT_SUFFIXES = (".safetensors", ".bin", ".pt", ".pth")
"""In the order in which the engine's libraries prefer them."""
_OTHER_RUNTIMES = {"onnx", "openvino", "coreml", "original"}


def model_file(target: Path) -> tuple[str, bool]:
    if mirror := _mirror():
        return _download([f"{mirror}/{target.name}"], target, _check_not_a_page)
    from data_juicer.utils.model_utils import MODEL_LINKS, get_backup_model_link

    folders = filter(None, [MODEL_LINKS, get_backup_model_link(target.name)])
    return _download([folder + target.name for folder in folders], target, _check_not_a_page)


def word_list(target: Path) -> tuple[str, bool]:
    from data_juicer.utils.asset_utils import ASSET_LINKS

    url = f"{_mirror()}/{target.name}" if _mirror() else ASSET_LINKS[target.stem]
    return _download([url], target, _check_word_lists)


def hub_model(name: str, cache: Path, with_weights: bool) -> tuple[str, bool]:
    from huggingface_hub import HfApi, try_to_load_from_cache

    hub = HfApi(endpoint=settings.text("HF_ENDPOINT").rstrip("/") or None)
    files = needed_files(hub.list_repo_files(name), with_weights)
    if not files:
        raise DjxError("download_failed", f"{name} holds no files that the engine could load.")
    is_new = not all(isinstance(try_to_load_from_cache(name, file, cache), str) for file in files)
    return str(hub.snapshot_download(name, cache_dir=cache, allow_patterns=files)), is_new


def needed_files(names: Sequence[str], with_weights: bool) -> list[str]:
    """A model's repository often holds its weights several times over, for other runtimes and precisions."""
    files = [file for file in map(PurePosixPath, names) if _OTHER_RUNTIMES.isdisjoint(file.parts)]
    needed = [file for file in files if file.suffix in _SUPPORT_SUFFIXES]
    for folder in {file.parent for file in files} if with_weights else ():
        weights = [file for file in files if file.parent == folder and file.suffix in _WEIGHT_SUFFIXES]
        # A variant, such as model.fp16.safetensors, is loaded only when it is asked for.
        weights = [file for file in weights if len(file.suffixes) == 1] or weights
        best = min((file.suffix for file in weights), key=_WEIGHT_SUFFIXES.index, default="")
        needed += [file for file in weights if file.suffix == best]
    return sorted(map(str, needed))


def _mirror() -> str:
    return settings.text("DJX_DOWNLOAD_MIRROR").rstrip("/")


def _download(urls: Sequence[str], target: Path, check: Callable[[Path], None]) -> tuple[str, bool]:
    """The file appears only when it is whole and passes `check`: the engine takes whatever it finds for good."""
    import httpx2

    failures = []
    for url in urls:
        try:
            with (
                httpx2.stream("GET", url, follow_redirects=True, timeout=_PATIENCE_SECONDS) as response,
                replacing(target) as partial,
            ):
                if not response.is_success:
                    raise ValueError(f"HTTP status {response.status_code}")
                with partial.open("wb") as file:
                    file.writelines(response.iter_bytes(_PIECE_BYTES))
                check(partial)
            return str(target), True
        except (httpx2.HTTPError, ValueError) as error:
            failures.append(f"{httpx2.URL(url).host or 'DJX_DOWNLOAD_MIRROR'}: {error}")
    raise DjxError("download_failed", "; ".join(failures))


def _check_not_a_page(file: Path) -> None:
    with file.open("rb") as stream:
        if stream.read(64).lstrip()[:1] in (b"", b"<"):
            raise ValueError("it sent a web page or nothing, not the file")


def _check_word_lists(file: Path) -> None:
    _check_not_a_page(file)
    lists = json.loads(file.read_bytes())
    if not (isinstance(lists, dict) and lists and all(isinstance(words, list) for words in lists.values())):
        raise ValueError("it sent something other than lists of words by language")
