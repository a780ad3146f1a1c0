"""Tell whether a text is JSON, and repair it when only one reading makes sense."""

from djx_core.jsonfix.outcome import Repair, Repaired
from djx_core.jsonfix.repair import repair_json
from djx_core.jsonfix.strict import MAX_CHARACTERS, MAX_DEPTH

__all__ = ["MAX_CHARACTERS", "MAX_DEPTH", "Repair", "Repaired", "repair_json"]
