"""Steps that look at all rows together: duplicates, order, samples, and how the export is split."""

from __future__ import annotations

from djx_core.parser.program import Node, Term, Word
from djx_core.planner.calls import Call, Params, Unclear
from djx_core.planner.data import WHOLE_EXAMPLE
from djx_core.planner.meaning import sql
from djx_core.planner.meaning.amounts import constant, expression
from djx_core.planner.meaning.conditions import IGNORING
from djx_core.planner.meaning.scope import TEXT, Arguments, Malformed, Scope, items, of_kind

_SPLITS = ("TRAIN", "VALIDATION", "TEST")


def _given(**params: object) -> Params:
    return {name: value for name, value in params.items() if value is not None and value is not False and value != []}


def _order(terms: list[Term], scope: Scope) -> list[tuple[str, bool]]:
    """Each expression, and whether the highest comes first."""
    turned = [
        (term.args[0], True) if isinstance(term, Node) and term.head == "desc" and term.args else (term, False)
        for term in terms
    ]
    return [(expression(term, scope), descending) for term, descending in turned]


def _named(given: Arguments, name: str) -> list[Term]:
    return [] if (term := given.take(name)) is None else list(items(term))


def deduplicating(given: Arguments, scope: Scope) -> list[Call]:
    is_near, stays, ignored = given.has("NEAR"), given.words(("LAST", "NONE")), given.words(IGNORING)
    best, threshold = _order(_named(given, "best"), scope), given.option("threshold", float)
    media = [column.name for column in scope.data.of_kind("media")]
    keys = media if (of_media := given.has("MEDIA")) else []
    terms = given.rest()
    if terms == [Word("ALL")]:
        keys, terms = (
            [
                name
                for name, column in scope.columns.items()
                if name == column.name and not column.is_role and "." not in name
            ],
            [],
        )
    keys = keys + [
        key
        for term in terms
        for key in scope.keys(term, whole=False)
        if term != TEXT or terms != [TEXT] or scope.data.rows
    ]
    if (of_media or (keys and set(keys) <= set(media))) and (is_near or not media):
        if not media and scope.data.rows:
            raise Unclear(
                "The dataset has no images, videos or audio. Which column is meant?",
                "数据集里没有图片、视频或音频。指的是哪一列？",
            )
        if scope.medium == "audio":
            raise Unclear(
                "No operator finds audio that sounds alike. Drop equal files?",
                "没有算子能找出听起来相似的音频。是否只去掉完全相同的文件？",
            )
        return [Call(f"{scope.medium or 'image'}_deduplicator")]
    if len(best) > 1:
        raise Unclear("By which one value should the copy that stays be chosen?", "按哪一个值来决定保留哪条？")
    if is_near or threshold:
        if stays == ["NONE"]:
            raise Unclear(
                "Of near copies, one always stays. Is that all right?", "近似重复的数据总会保留一条。可以吗？"
            )
        # It keeps the first copy, so the one that should stay goes first.
        first = [_sorting(best, descending=bool(stays))] * bool(best or stays)
        share = threshold / 100 if threshold and threshold > 1 else threshold
        return [*first, Call("near_deduplicator", _given(threshold=share) | sql.text_key(keys or [WHOLE_EXAMPLE]))]
    params = _given(keys=keys, keep=stays[0].lower() if stays else None) | {IGNORING[word]: True for word in ignored}
    if best:
        params |= _given(keep="best", best=best[0][0], lowest=not best[0][1])
    return [Call("key_deduplicator", params)]


def _sorting(order: list[tuple[str, bool]], *, descending: bool = False, **params: object) -> Call:
    by, ways = [each for each, _ in order], [way != descending for _, way in order]
    way = ways if len(set(ways)) > 1 else any(ways) or (descending and not ways)
    return Call("sort_selector", _given(by=by[0] if len(by) == 1 else by, descending=way, **params))


def _size(given: Arguments) -> tuple[int | None, float | None]:
    """A count, or a share."""
    number = constant(given.next())
    if number is None or number <= 0 or (number > 1 and isinstance(number, float)):
        raise Malformed(given.node)
    return (None, number) if number < 1 else (int(number), None)


def sorting(given: Arguments, scope: Scope) -> list[Call]:
    if not (order := _order(given.rest(), scope)):
        raise Malformed(given.node)
    return [_sorting(order)]


def shuffling(given: Arguments, scope: Scope) -> list[Call]:
    return [_sorting([], shuffle=True, seed=given.option("seed", int))]


def taking(given: Arguments, scope: Scope) -> list[Call]:
    from_end, (limit, share) = given.has("LAST"), _size(given)
    order, groups = _order(_named(given, "by"), scope), [expression(each, scope) for each in _named(given, "per")]
    action = "drop" if given.node.head == "skip" else None
    return [_sorting(order, descending=from_end, limit=limit, share=share, group=groups, action=action)]


def sampling(given: Arguments, scope: Scope) -> list[Call]:
    (count, share), groups = _size(given), [expression(each, scope) for each in _named(given, "per")]
    return [Call("sample_selector", _given(count=count, share=share, by=groups, seed=given.option("seed", int)))]


def splitting(given: Arguments, scope: Scope) -> Params:
    names, sizes = [word.lower() for word in given.words(_SPLITS)], [of_kind(each, float) for each in given.rest()]
    if len(names) != len(sizes) or len(set(names)) != len(names) or min(sizes, default=0) <= 0:
        raise Unclear("What is each split called, and what share does it get?", "每一份叫什么，各占多少？")
    shares, total = dict(zip(names, sizes, strict=True)), sum(sizes)
    if "train" not in shares or len(shares) == 1 or total < 0.99:
        is_percent = any(
            f"{size}{sign}" in scope.request.replace(" ", "") for size in sizes for sign in ("%", "％", "percent")
        )
        rest = next((name for name in ("train", "test", "validation") if name not in shares), None)
        if rest is None or not (total < 1 or (is_percent and total < 100)):
            raise Unclear("What share of the rows is that? For example 10%.", "这占全部数据的多大比例？例如 10%。")
        other = {rest: (1 if total < 1 else 100) - total}
        shares = other | shares if rest == "train" else shares | other
    columns = {
        ours: scope.column(term).name
        for theirs, ours in (("per", "stratify"), ("together", "group"))
        if (term := given.take(theirs))
    }
    splits = {name: round(share / sum(shares.values()), 6) for name, share in shares.items()}
    return _given(splits=splits, seed=given.option("seed", int), **columns)


def sharding(given: Arguments, scope: Scope) -> Params:
    size, rows, count = given.take("size"), given.option("rows", int), given.option("count", int)
    if count and scope.data.is_whole:
        rows = -(-len(scope.data.rows) // count)
    if not (options := _given(shard_rows=rows, shard_size=None if size is None else round(constant(size) or 0))):
        raise Unclear("How many rows, or bytes, should a shard hold?", "每个分片放多少条，或多大？")
    return options


def saving(given: Arguments, scope: Scope) -> Params:
    return {"format": of_kind(given.next(), Word).text.lower()}
