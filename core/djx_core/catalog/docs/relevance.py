"""Tell a question about preparing data from one that only shares a word or two with a topic or an operator."""

import math
import re

from djx_core.catalog.docs.question import Question
from djx_core.catalog.docs.subjects import SPELT, Ranking, subject_index
from djx_core.catalog.tokens import is_chinese, tokenize

_PRODUCT = re.compile(r"data[- _]?juicer|(?<![a-z])dj(?:x|-[a-z])|算子", re.IGNORECASE)
_TRADE_WORDS = frozenset(
    tokenize(
        """data dataset corpus corpora sample row column field operator op recipe config yaml mapper deduplicate dedup
        jsonl parquet csv executor ray pipeline export output input checkpoint analyzer batch tokenizer
        数据 语料 样本 字段 配方 配置 过滤 去重 导出 输出 加载 任务 缓存 进程 分区 模型 参数 清洗 结果 统计"""
    )
)
_PRODUCT_NAMED = 4.0


def on_topic_odds(question: Question, ranking: Ranking) -> float:
    """The log-odds that the best subject is no coincidence. The weights are a logistic fit to model-labelled cases."""
    if not ranking.scores:
        return -math.inf
    named = _PRODUCT.search(question.text) or any(term.startswith(SPELT) for term in ranking.query)
    return (
        4.75 * math.log(max(ranking.scores.values()))
        - 2.55 * math.log(subject_index().documents.ceiling(ranking.query))
        + 0.9 * ranking.data_talk
        + 2.2 * min(len(_TRADE_WORDS.intersection(tokenize(question.text))), 2)
        - 3.8 * _unfamiliar_share(question)
        + _PRODUCT_NAMED * bool(named)
        - 1.3
    )


def _unfamiliar_share(question: Question) -> float:
    """Of its English words and Chinese characters, those in no term that a topic or a guide uses."""
    known = subject_index().documents.postings
    units = [
        (unit, term in known) for term in tokenize(question.gist) for unit in (term if is_chinese(term) else [term])
    ]
    every, familiar = {unit for unit, _ in units}, {unit for unit, is_known in units if is_known}
    return 1 - len(familiar) / max(len(every), 1)
