"""The numbers and quotations of a request. The network points at them, so it never has to spell one."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from djx_core.parser.tokens import folded

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_DIGITS = (
    {word: value for value, word in enumerate(_SMALL)}
    | {word: 20 + 10 * value for value, word in enumerate(_TENS)}
    | {char: value for value, char in enumerate("零一二三四五六七八九")}
    | {"两": 2, "俩": 2, "仨": 3, "a": 1}
)
_SCALES = {"dozen": 12, "hundred": 100, "十": 10, "百": 100, "千": 1000, "thousand": 1000, "k": 1000, "grand": 1000}
_SCALES |= {"万": 10**4, "w": 10**4, "million": 10**6, "亿": 10**8, "billion": 10**9}
_PARTS = {"third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "tenth": 10}
_WORD = "|".join([*_TENS, *reversed(_SMALL)])
_BIG = "dozen|hundred|thousand|grand|million|billion"
_ARABIC = r"(?:\d{1,3}(?:,\d{3}){1,5}(?!\d)|\d{1,18})(?:\.\d{1,15})?|(?<![^\s(<>=])\.\d{1,15}"
_HAN = (
    "[一二两俩仨三四五六七八九十百千万亿零][零一二两三四五六七八九十百千万亿]{0,12}(?:点[零一二三四五六七八九]{1,4})?"
)
_PLAIN = (
    rf"(?:{_ARABIC})(?:[kw](?![a-z])|\s?(?:{_BIG}|[百千万亿]{{1,2}}))?|{_HAN}"
    rf"|\b(?:(?:{_WORD})(?:[ -](?:{'|'.join(_SMALL[1:10])}))?|{_BIG})"
    rf"(?: (?:{_BIG})(?:(?: and)? (?:{'|'.join(_TENS)})(?:[ -](?:{_WORD}))?| (?:{_WORD}))?){{0,3}}\b"
)
# The first that fits at a place wins.
_NUMBERS: dict[str, Callable[[re.Match[str]], float]] = {
    rf"百分之({_PLAIN})": lambda match: _read(match[1]),
    rf"({_PLAIN})分之({_PLAIN})": lambda match: _read(match[2]) / (_read(match[1]) or 1),
    r"([一二两三四五六七八九\d])成(半)?": lambda match: _read(match[1]) / 10 + 0.05 * bool(match[2]),
    r"(?:19|20)\d\d\.(?=\d\d?\.\d)|(?<=\d{4}\.)\d\d?\.(?=\d)": lambda match: int(match[0][:-1]),
    rf"\b(a|{_WORD})n? (?:[a-z]+ )?and a half\b": lambda match: _read(match[1]) + 0.5,
    rf"(?!一半)({_HAN}|\d\d?)(?:个|秒|分钟?|小时|岁|倍|星)?半": lambda match: _read(match[1]) + 0.5,
    r"\bhalf a dozen\b": lambda match: 6,
    rf"\bhalf a ({_BIG})\b": lambda match: _read(match[1]) / 2,
    r"一?半|\bhalf\b": lambda match: 0.5,
    rf"\b(?:({_WORD})[ -])?({'|'.join(_PARTS)})s?\b": lambda match: _read(match[1] or "a") / _PARTS[match[2]],
    r"(?<![\d/])([1-3])/([3-8])(?![\d/])": lambda match: int(match[1]) / int(match[2]),
    rf"((?<![a-z\d%)])-(?=[\d.])|minus |negative |负|零下)?({_PLAIN})": lambda match: (
        _read(match[2]) * (-1 if match[1] else 1)
    ),
}
_NUMBER_PATTERNS = {re.compile(pattern): value for pattern, value in _NUMBERS.items()}
_ANY_NUMBER = re.compile("|".join(f"(?:{pattern})" for pattern in _NUMBERS))
_QUOTED = re.compile(
    r'"([^"]*)"|“([^”]*)”|「([^」]+)」|『([^』]+)』|‘([^‘]+?)’(?![a-z])|(?<!`)`([^`]+)`(?!`)'
    r"|(?<![A-Za-z0-9])'([^\n]+?)'(?![A-Za-z])"
)


class Mention(NamedTuple):
    start: int
    end: int
    value: str | int | float


def quotations(request: str) -> Iterator[Mention]:
    for match in _QUOTED.finditer(request):
        yield Mention(*match.span(), match[match.lastindex or 0])


def numbers(request: str) -> Iterator[Mention]:
    """Whatever could be a number, the 一 of 一样 included. "20%" is 20."""
    text = folded(request)
    for found in _ANY_NUMBER.finditer(text):
        match, value = next(
            (match, value) for each, value in _NUMBER_PATTERNS.items() if (match := each.match(text, found.start()))
        )
        yield Mention(*match.span(), tidy(value(match)))


def _read(text: str) -> float:
    whole, _, decimals = text.partition("点")
    if whole.isdecimal() and not decimals:
        return int(whole)
    total, group, digit, scale = 0.0, 0.0, 0.0, 1
    pieces = re.findall(rf"{_ARABIC}|[a-z]+|\S", whole.replace("-", " ").replace(" and ", " "))
    for piece in pieces:
        if piece not in _SCALES:
            digit += _DIGITS[piece] if piece in _DIGITS else float(piece.replace(",", ""))
        elif (scale := _SCALES[piece]) >= 1000 and piece != "千":
            total, group, digit = total + ((group + digit) or 1) * scale, 0, 0
        else:
            group, digit = group + (digit or 1) * scale, 0
    if len(pieces) > 2 and pieces[-2] in ("百", "千", "万"):  # 一万五 is 15,000
        digit *= scale / 10
    return total + group + digit + sum(_DIGITS[char] / 10 ** (place + 1) for place, char in enumerate(decimals))


def tidy(value: float) -> int | float:
    value = round(value, 10)
    return int(value) if value == int(value) else value
