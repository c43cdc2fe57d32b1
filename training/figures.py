"""A measured figure beside its baseline, as `training/evaluate.py` prints it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    """What was measured and on which data, as `Passive F1, EWT dev`."""
    value: float
    baseline_name: str = ""
    baseline: float | None = None

    def __str__(self) -> str:
        beside = "" if self.baseline is None else f"   {self.baseline_name} {self.baseline:.3f}"
        return f"{self.name:<72}{self.value:>8.3f}{beside}"
