"""Which words of a request each step answers, and which are background."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import groupby, pairwise

from djx_core.parser.mentions import quotations
from djx_core.parser.search import Parse, Parsed

_BREAK = re.compile(
    r"[，。；！？：\n]|[,.;!?:](?=\s|$)|(?<=[一-鿿])[,;]|\s(?=\(?\d\)\s)|\s(?=(?:and )?then\b|and\b|but\b|so\b)"
)
_JOINING = re.compile(r"(?i)\A(?:[-*•\s]|\(?\d[.)、](?!\d)|(?:and|then|but|so)\b|然后|再|并且)+")
_LIKELY = 0.5


@dataclass(frozen=True)
class Clause:
    start: int
    end: int
    tokens: range
    is_background: bool


class Clauses:
    def __init__(self, parsed: Parsed) -> None:
        self.request = request = parsed.encoded.request
        quoted = list(quotations(request))
        breaks = [
            each.end() for each in _BREAK.finditer(request) if not any(q.start < each.end() < q.end for q in quoted)
        ]
        self.all: list[Clause] = []
        for start, end in pairwise([0, *breaks, len(request)]):
            joining = _JOINING.match(request[start:end])
            start += joining.end() if joining else 0
            end = start + len(request[start:end].rstrip(" \n,.;:，。；："))
            if re.search(r"[^\W\d]|\d\d", request[start:end]) and (tokens := parsed.encoded.tokens_in(start, end)):
                self.all.append(Clause(start, end, tokens, bool(parsed.background[tokens].mean() > _LIKELY)))

    def of_steps(self, parse: Parse) -> list[list[Clause]]:
        """A clause that is not background goes to the step that is likeliest to come from it, at least."""
        chances = [[float(sources[clause.tokens].mean()) for clause in self.all] for sources in parse.sources]
        return [
            [
                clause
                for place, clause in enumerate(self.all)
                if own[place] == max(own)
                or (not clause.is_background and own[place] >= min(_LIKELY, max(each[place] for each in chances)))
            ]
            for own in chances
        ]

    def background(self, parse: Parse) -> list[str]:
        used = {clause for clauses in self.of_steps(parse) for clause in clauses}
        return [self.quote(list(run)) for is_used, run in groupby(self.all, used.__contains__) if not is_used]

    def quote(self, clauses: list[Clause]) -> str:
        """Neighbours are quoted as one stretch."""
        runs = [list(run) for is_in, run in groupby(self.all, clauses.__contains__) if is_in]
        return " … ".join(self.request[run[0].start : run[-1].end] for run in runs) or self.request
