"""MinHash and SimHash compare runs of `window_size` tokens, and take all texts with fewer for copies of each other."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import regex

Steps = Sequence[tuple[str, Mapping[str, Any]]]

_LONG_TEXT = 2000
_CLEANED_AWAY = re.compile(r"<[^<>]*>|(?:https?://|www\.)[!-~]+|[\w.+-]{1,64}@[\w.-]+", re.ASCII)
_TOKEN_COUNTS: dict[str, Callable[[str], int]] = {
    "space": lambda text: len(re.findall("[^ ]+", text)),
    "character": len,
    "punctuation": lambda text: len(regex.findall(r"\p{P}", text)) + 1,
}
# Shorter runs of words are common to unrelated texts.
_FEWEST_WORDS = 3
_LONGEST_AVERAGE_WORD = 15
# Single tokens have no order, so more of them must agree.
_UNORDERED_THRESHOLD = 0.9


def compares_shingles(operator: str) -> bool:
    return "_minhash_" in operator or "_simhash_" in operator


def reaching(texts: Iterable[str], earlier: Steps) -> list[str]:
    """About what is left of the texts after the earlier steps. Only how short they get is of interest."""
    left = [text[:_LONG_TEXT] for text in texts]
    for name, params in earlier:
        if name.startswith("clean_") and not params.get("repl"):
            left = [_CLEANED_AWAY.sub("", text) if len(text) < _LONG_TEXT else text for text in left]
        elif params.get("reversed_range") or params.get("tokenization"):
            continue
        elif name == "text_length_filter":
            left = [text for text in left if len(text) >= min(params.get("min_len", 10) or 0, _LONG_TEXT)]
        elif name == "words_num_filter":
            floor = params.get("min_num", 10) or 0
            left = [text for text in left if len(text) == _LONG_TEXT or len(text.split()) >= floor]
    return [text for text in left if text.strip()]


def under_window(texts: Iterable[str], tokenization: str, window: int) -> set[str]:
    """The texts that would all count as one."""
    count = _TOKEN_COUNTS.get(tokenization)
    return {text for text in texts if count and count(text) < window}


def fitted(given: Mapping[str, Any], window: int, texts: Sequence[str], *, chinese: bool) -> dict[str, Any]:
    """What to add to `given` so that no text is under the window. `window` is the one that would apply."""
    fewest = {name: min(map(count, texts), default=window) for name, count in _TOKEN_COUNTS.items()}
    letters = _telling_run(texts)
    is_fixed = "window_size" in given
    by_word = not chinese and fewest["space"] >= (window if is_fixed else _FEWEST_WORDS)
    by_character = min(fewest["character"], window if is_fixed else letters) >= letters
    tokenization = given.get("tokenization") or ("character" if by_character and not by_word else "space")
    size = min(max(window, letters) if tokenization == "character" else window, fewest.get(tokenization, window))
    added: dict[str, Any] = {"tokenization": tokenization}
    if size != window and not is_fixed:
        added |= {"window_size": size} | ({"jaccard_threshold": _UNORDERED_THRESHOLD} if size == 1 else {})
    return {name: value for name, value in added.items() if name not in given}


def _telling_run(texts: Sequence[str]) -> int:
    """The shortest run of characters that unrelated texts seldom share. It grows with texts in an alphabet."""
    longest = max((len(text) for text in texts if text.count(" ") * _LONGEST_AVERAGE_WORD > len(text)), default=0)
    return 10 if longest >= _LONG_TEXT else 4 if longest >= 20 else 1
