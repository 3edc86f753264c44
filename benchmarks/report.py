"""Figures beside their targets, as a Markdown table."""

import os
import platform
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version


@dataclass(frozen=True)
class Row:
    """With a yardstick, the limits are on the ratio to it; without, on the value itself."""

    what: str
    value: float
    unit: str
    at_most: float | None = None
    yardstick: "Row | None" = None
    at_least: float | None = None
    error: float = 0  # a standard error

    @property
    def judged(self) -> float:
        return self.value / self.yardstick.value if self.yardstick else self.value

    @property
    def met(self) -> bool:
        is_too_low = self.at_least is not None and self.judged < self.at_least
        return not is_too_low and (self.at_most is None or self.judged <= self.at_most)

    def cells(self) -> list[str]:
        ratio = (
            f"{self.judged:.{4 if self.error else 3}g} × {self.yardstick.what}"
            if self.yardstick
            else ""
        )
        limits = [f"{each:.4g}" for each in (self.at_least, self.at_most) if each is not None]
        sign = "" if len(limits) > 1 else "≤ " if self.at_least is None else "≥ "
        wanted = f"{sign}{' to '.join(limits)} {'×' if self.yardstick else self.unit}".strip()
        target = f"{wanted}, {'met' if self.met else 'MISSED'}" if limits else ""
        digits = 2 if self.error or self.unit == "%" else 1
        value = f"{self.value:.2g}" if abs(self.value) < 1 else f"{self.value:.{digits}f}"
        error = f" ± {self.error:.2f}" if self.error else ""
        return [self.what, f"{value}{error} {self.unit}".strip(), ratio, target]


def table(rows: Sequence[Row]) -> str:
    lines = [["", "measured", "ratio", "target"], *(row.cells() for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def machine() -> str:
    return (
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}, Textual {version('textual')}"
    )
