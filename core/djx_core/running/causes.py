"""Why a filter dropped a row, in words."""

from djx_core.running.kernels import Bounds


def out_of_bounds(statistic: str, value: float, bounds: Bounds) -> str:
    """The measured value against the bound that it missed."""
    low, high = bounds.minimum, bounds.maximum
    if bounds.reversed:
        return f"{statistic} {_number(value)} is inside the excluded range {low} to {high}"
    if low is not None and value <= low and not (value == low and bounds.min_closed):
        return f"{statistic} {_number(value, low)} is {'below' if value < low else 'not above'} the minimum {low}"
    relation = "not below" if value == high else "above"
    return f"{statistic} {_number(value, high)} is {relation} the maximum {high}"


def _number(value: float, bound: float | None = None) -> float:
    return value if (short := round(value, 4)) == bound else short
