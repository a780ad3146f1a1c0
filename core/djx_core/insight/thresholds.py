"""What a filter measured, and what other bounds would keep."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from djx_core.insight.results import Threshold
from djx_core.running.kernels import Bounds

_QUANTILES = {"min": 0, "p5": 0.05, "p50": 0.5, "p95": 0.95, "max": 1}
_TIGHTER_BY = 0.1


@dataclass
class Measured:
    """Every value of one statistic that one step held against its bounds."""

    step: int
    statistic: str
    bounds: Bounds | None
    values: NDArray[np.float64]

    def __post_init__(self) -> None:
        self.values = self.values[np.isfinite(self.values)]

    @property
    def is_count(self) -> bool:
        """A ratio may happen to be 0 or 1 on every row."""
        return bool((self.values % 1 == 0).all() and self.values.max() > 1)

    def threshold(self, params: Mapping[str, Any]) -> Threshold:
        points = np.quantile(self.values, list(_QUANTILES.values()), method="nearest").tolist()
        return Threshold(
            statistic=self.statistic,
            quantiles={name: plain_number(round(point, 3)) for name, point in zip(_QUANTILES, points, strict=True)},
            would_keep=dict(self._alternatives(self.bounds, params)) if self.bounds else {},
        )

    def _alternatives(self, bounds: Bounds, params: Mapping[str, Any]) -> Iterator[tuple[str, int]]:
        """A looser and a tighter value for each bound that the plan sets or that drops rows."""
        seen = {int(bounds.keep(self.values).sum())}
        for side, sign in (("minimum", 1), ("maximum", -1)):
            if (bound := getattr(bounds, side)) is None:
                continue
            named = (name for name, value in params.items() if name.startswith(side[:3]) and value == bound)
            parameter = next((name for name in named if not name.endswith("_interval")), None)
            # With the sign, a maximum reads as a minimum.
            outside = (values := self.values * sign) < bound * sign
            if not outside.any() and (parameter is None or bound == 0):
                continue
            for group, share in ((values[outside], 0.5), (values[~outside], _TIGHTER_BY)):
                if len(group):
                    value = plain_number(sign * _rounded_down(float(np.quantile(group, share, method="lower"))))
                    other: dict[str, Any] = {side: value}
                    if (kept := int(replace(bounds, **other).keep(self.values).sum())) not in seen:
                        seen.add(kept)
                        yield f"{parameter or side}={value}", kept


def plain_number(value: float) -> int | float:
    return int(value) if value == int(value) else value


def _rounded_down(value: float) -> float:
    """To two significant digits, as a person would write a bound."""
    digits = 1 - math.floor(math.log10(abs(value))) if value else 0
    return round(math.floor(round(value * 10.0**digits, 6)) / 10.0**digits, digits)
