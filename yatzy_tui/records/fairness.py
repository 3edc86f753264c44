"""Whether the faces rolled look like those of fair dice."""

import math
from dataclasses import dataclass

# Pearson's test needs about five of each face to mean anything.
_FEWEST_EACH = 5
_UNUSUAL_BELOW = 0.01


@dataclass(frozen=True)
class Fairness:
    rolled: tuple[int, ...]  # how often each face came, from 1 to 6

    @property
    def fair(self) -> float:
        """How often fair dice give each face, on average."""
        return sum(self.rolled) / len(self.rolled)

    @property
    def chance(self) -> float | None:
        """How often fair dice stray at least this far. None with too few rolls to tell."""
        if self.fair < _FEWEST_EACH:
            return None
        x = sum((count - self.fair) ** 2 for count in self.rolled) / self.fair
        # The tail of the chi-squared distribution, in its closed form for five degrees of freedom.
        return math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (
            1 + x / 3
        )

    @property
    def ordinary(self) -> bool | None:
        return None if self.chance is None else self.chance >= _UNUSUAL_BELOW
