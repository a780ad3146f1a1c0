"""Search the engine's files, djx's manual and the folders in DJX_DOCS_PATHS, and answer from them without a model."""

from djx_core.catalog.docs.answers import write_answer
from djx_core.catalog.docs.reading import read_source
from djx_core.catalog.docs.search import Findings, find

__all__ = ["Findings", "find", "read_source", "write_answer"]
