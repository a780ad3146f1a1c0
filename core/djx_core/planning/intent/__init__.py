"""Turn a request in English or Chinese into Data-Juicer steps."""

from djx_core.planning.intent.planner import suggest_operators
from djx_core.planning.intent.safety import safe_step
from djx_core.planning.intent.suggestion import Explanation, Mode, Operator, Steps, Suggestion, Unresolved

__all__ = ["Explanation", "Mode", "Operator", "Steps", "Suggestion", "Unresolved", "safe_step", "suggest_operators"]
