"""What Data-Juicer offers: its operators, options, formatters and load strategies, and search over them."""

from djx_core.catalog.cache import load_knowledge
from djx_core.catalog.entries import Catalog, Formatter, LoadStrategy, Operator, Parameter, RecipeOption
from djx_core.catalog.loading import load_catalog

__all__ = [
    "Catalog",
    "Formatter",
    "LoadStrategy",
    "Operator",
    "Parameter",
    "RecipeOption",
    "load_catalog",
    "load_knowledge",
]
