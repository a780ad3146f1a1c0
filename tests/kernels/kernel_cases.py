"""Seeded texts that reach every corner of Unicode, and the engine's own operators to compare with."""

import random
import string
import sys
from functools import cache
from pydoc_data.topics import topics

from djx_core.engine.bootstrap import import_engine
from djx_core.running.kernels import tables

FRAGMENTS = [
    *"the The THE cat sat don't (cat) cat. --sat-- a b 0 42 3.14 ...".split(),
    *"数据 处理。 模型，训练 一 上 士 【注】 １２ ＡＢ ｶﾞ ￣ 한글 ΟΔΟΣ ΑΣ' Σ σας İstanbul ıI Straße ǅ ŉ ﬁn Ø ø".split(),
    *"Привет Где где Ђак в «да» “so” it’s café cœur Œ naïve à É ° № ½ € ™ … — ━ │ ╬ 😀 👍🏽 ❤️ हिन्दी مرحبا".split(),
    *"a@b.co Jo.Doe+x@Mail.COM x@y @ @@a.b https://a.org/x_(y) HTTP://A.B www.a.com WwW2.b.cn/ a.io/p".split(),
    *"mailto:a@b.cc Note:this ab:\u212a ab:\u017fo key: ftp:// (http://a.b/c). a/b 1.2.3.4 256.1.1.1000 10.0.0".split(),
    *"2001:db8:0:0:0:ff00:42:8329 ٣:٣:٣:٣:٣:٣:٣:٣ &amp; &amp;lt; &#x27; &#10; &EACUTE; & ; < <p> ＆ ＜ amp;".split(),
    *[" ", "  ", "\n", "\n\n", "\t", "\r", "\r\n", "\x00", "\x0b", "\x0c", "\x1c", "\x1f", "\x7f", "\x84", "\x85"],
    *["\xa0", "\u200b", "\u2028", "\u3000", "\ufeff", "\ufffd", "\u0301", "\u0338", "\u1100", "\u1161", "\x1b[31m"],
    *["\ud800", "\udc00", "\ud83d", "\ude00", "\U0010ffff"],
]
ALPHABETS = [
    "ab",
    "ab \n",
    string.printable,
    "".join(map(chr, range(0x180))),
    "".join([*tables.WHITESPACE, *tables.PUNCTUATION, "a"]),
    "".join(sorted(tables.SPECIAL_CHARACTERS)) + "a " * 400,
]
ENCODINGS = ["latin-1", "cp1252", "cp1251", "cp1250", "cp1253", "cp1257", "mac_roman", "cp437"]
PROSE = " ".join(topics[name] for name in sorted(topics)[:20])


def random_text(rng):
    size = rng.choice([0, 1, 2, 3, 5, 8, 13, 30, 80])
    match rng.randrange(7):
        case 0:
            return "".join(rng.choices(rng.choice(ALPHABETS), k=size * 3))
        case 1:
            return "".join(chr(rng.randrange(rng.choice([0x500, 0x10000, sys.maxunicode + 1]))) for _ in range(size))
        case 2:
            start = rng.randrange(len(PROSE))
            return PROSE[start : start + size * 8]
        case 3:
            words = " ".join(rng.choices(FRAGMENTS, k=min(size, 5)))
            return words.encode(errors="ignore").decode(rng.choice(ENCODINGS), "replace")
        case 4:
            return rng.choice(["", " ", "\n"]).join(
                [random_text(rng)[:100], random_text(rng)[:100]] * rng.randint(1, 4)
            )
        case _:
            return rng.choice(["", " "]).join(rng.choices(rng.sample(FRAGMENTS, rng.choice([2, 6, 40])), k=size))


@cache
def random_texts(seed, count=1000):
    rng = random.Random(seed)
    return [random_text(rng) for _ in range(count)]


@cache
def every_character(per_row=997):
    """The planes that hold characters in full, and a sample of the empty and private ones."""
    codes = [*range(0x20000), *range(0xE0000, 0xE0200), *range(0x20000, sys.maxunicode, 101), sys.maxunicode]
    text = "".join(map(chr, codes))
    return [text[start : start + per_row] for start in range(0, len(text), per_row)]


def engine_operator(name, params):
    import_engine()
    from data_juicer.ops.base_op import OPERATORS

    return OPERATORS.modules[name](**params)
