"""Put an answer together from what search found, without a model."""

from djx_core.catalog.docs.search import Findings


def write_answer(findings: Findings) -> str:
    if not findings.passages:
        return "Not found in the Data-Juicer and djx documentation."
    best = findings.passages[0]
    return f"{best.text}\n\nSource: `{best.source}`\n\n_No model wrote this answer._"
