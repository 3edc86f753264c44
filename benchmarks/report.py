"""Figures beside their targets, as a Markdown table."""

import os
import platform
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version


@dataclass(frozen=True)
class Row:
    """With a yardstick, `at_most` limits the ratio to it; without, the value itself."""

    what: str
    value: float
    unit: str
    at_most: float | None = None
    yardstick: "Row | None" = None
    at_least: float = 0

    @property
    def judged(self) -> float:
        return self.value / self.yardstick.value if self.yardstick else self.value

    @property
    def met(self) -> bool:
        return self.at_most is None or self.at_least <= self.judged <= self.at_most

    def cells(self) -> list[str]:
        ratio = f"{self.judged:.3g} × {self.yardstick.what}" if self.yardstick else ""
        target = ""
        if self.at_most is not None:
            unit = "×" if self.yardstick else self.unit
            least = f"{self.at_least:.3g} to " if self.at_least else "≤ "
            target = f"{least}{self.at_most:.3g} {unit}, {'met' if self.met else 'MISSED'}"
        return [self.what, f"{self.value:.1f} {self.unit}", ratio, target]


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
