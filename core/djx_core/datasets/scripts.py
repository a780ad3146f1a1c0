"""Tells which writing system a text is in."""

import re
from collections import Counter
from collections.abc import Iterable

_LOOKED_AT = 300
# Steps that split at spaces would already ruin a mixed dataset with this share of unspaced text.
LARGE_MINORITY = 0.3
_LATIN = re.compile("[A-Za-z\u00c0-\u024f]")
# With each script, about how many Latin letters one of its characters is worth.
_SCRIPTS = {
    "han": (re.compile("[\u3400-\u9fff]+"), 3),
    "japanese": (re.compile("[\u3040-\u30ff]+"), 2),
    "hangul": (re.compile("[\uac00-\ud7af]+"), 2),
    "latin": (re.compile(_LATIN.pattern + "+"), 1),
    "cyrillic": (re.compile("[\u0400-\u052f]+"), 1),
    "greek": (re.compile("[\u0370-\u03ff]+"), 1),
    "arabic": (re.compile("[\u0600-\u06ff]+"), 1),
    "hebrew": (re.compile("[\u0590-\u05ff]+"), 1),
    "devanagari": (re.compile("[\u0900-\u097f]+"), 1),
    "thai": (re.compile("[\u0e00-\u0e7f]+"), 1),
}


def script_of(text: str) -> str:
    """The dominant script; `other` for an unlisted one, and `none` for a text without letters."""
    start = max(len(text) - _LOOKED_AT, 0) // 2
    text = text[start : start + _LOOKED_AT]
    if text.isascii():
        return "latin" if _LATIN.search(text) else "none"
    weights = {name: worth * sum(map(len, letters.findall(text))) for name, (letters, worth) in _SCRIPTS.items()}
    if weights["japanese"] * 10 > weights["han"]:
        weights["japanese"] += weights.pop("han")
    best = max(weights, key=weights.__getitem__)
    letters = sum(map(str.isalpha, text))
    if not letters:
        return "none"
    return best if weights[best] * 3 >= letters else "other"


def script_shares(texts: Iterable[str]) -> dict[str, float]:
    """Each script's share of the texts that have letters, largest first."""
    counts = Counter(map(script_of, texts))
    del counts["none"]
    return {name: round(count / counts.total(), 3) for name, count in counts.most_common()}


def is_chinese(shares: dict[str, float]) -> bool:
    return shares.get("han", 0) >= LARGE_MINORITY


def unspaced_share(shares: dict[str, float]) -> float:
    """The share of texts whose words are not divided by spaces."""
    return sum(shares.get(name, 0) for name in ("han", "japanese", "thai"))
