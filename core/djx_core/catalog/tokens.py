"""Turn English and Chinese text into search terms."""

import re
import threading
import unicodedata
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

import Stemmer

_RUNS = re.compile(r"c\+\+|[23]d(?![a-z])|4k|[a-z]+(?:\d(?:[a-z]{2,})?)?|[一-鿿]+")
_CONTRACTIONS = re.compile(r"(?<=\w)['’](?:s|t|re|ve|m|ll|d)\b")
_STOP_WORDS = frozenset(
    """a about after also am an and any anything are as at be been being but by can could did do does doesn don
    everything for from get got had has have he help her his how i if in into is isn it its just let like
    me my need of on or our out please she should so some something such than that the their them then
    there these they this those to up us use very want was way we were what when whether which while who
    whose will with would you your""".split()
)
# Particles and polite padding. Cutting at them keeps pairs of characters from spanning two words.
_CHINESE_PADDING = re.compile(
    "帮我|请问|我想要|我想|我要|一下|怎么|如何|有没有|能不能|可以|需要|这种|那种|这些|那些|[的了吗呢吧啊把请]"
)
# Their stems are other words with other meanings: a recording is not a record.
_UNSTEMMED = frozenset(
    """appearance embedding identity personal personality positive preference recording reference rejected relation
    several""".split()
)
_UNSTEMMED_PLURALS = frozenset({"blanks", "downloads", "likes", "turns", "views"})
_stemmer = Stemmer.Stemmer("english", 0)
_stemmer_lock = threading.Lock()


def tokenize(text: str) -> list[str]:
    """English stems and pairs of Chinese characters, in order, without stop words."""
    terms = []
    for run in runs(text):
        if not is_chinese(run):
            terms += [] if run in _STOP_WORDS else [stem(run)]
            continue
        for piece in filter(None, _CHINESE_PADDING.split(run)):
            terms += [left + right for left, right in pairwise(piece)] or [piece]
    return terms


def runs(text: str) -> list[str]:
    """The lower-case words and stretches of Simplified Chinese in `text`. snake_case is split."""
    folded = _CONTRACTIONS.sub("", unicodedata.normalize("NFKC", text).lower())
    return [_simplified(run) if is_chinese(run) else run for run in _RUNS.findall(folded)]


def is_chinese(term: str) -> bool:
    return "一" <= term[0] <= "鿿"


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    if word in _UNSTEMMED_PLURALS:
        return word
    if (singular := word.removesuffix("s")) in _UNSTEMMED:
        return singular
    with _stemmer_lock:
        return str(_stemmer.stemWord(re.sub(r"(?<=\w{3})is(?=e[sd]?$|ing$|ation$)", "iz", word)))


def _simplified(run: str) -> str:
    # GB2312 holds only Simplified characters, so most text never loads the converter.
    if len(run.encode("gb2312", errors="ignore")) == 2 * len(run):
        return run
    return str(_converter().convert(run))


@cache
def _converter() -> Any:
    import opencc

    return opencc.OpenCC("t2s")
