"""A limit on users' regular expressions, to be checked before they are compiled."""

import re

# The regex package unrolls counted repeats, so a short pattern can take minutes and gigabytes to compile.
MOST_REPEATS = 50_000
_PART = re.compile(
    r"(?P<ignored>\s|\(\?#[^()]*\))|\\.|\[(?:\\.|[^\]\\]){1,500}\]|\{\s*(?P<count>\d[\d\s]{0,40})|.", re.DOTALL
)


def repeats_too_often(pattern: str) -> bool:
    """Whether repeat counts that are nested in one another multiply to more than `MOST_REPEATS`."""
    largest, last = [1], 1
    for part in _PART.finditer(pattern):
        if part[0] == "(":
            largest.append(1)
            last = 1
        elif part["count"]:
            last *= int("".join(part["count"].split())) or 1
        elif not part["ignored"]:
            last = largest.pop() if part[0] == ")" and len(largest) > 1 else 1
        if last > MOST_REPEATS:
            return True
        largest[-1] = max(largest[-1], last)
    return False
