"""Names for the kinds of array.

Work is done on many cards at once, so an array's last axis is nearly always the card.
"""

import numpy as np
from numpy.typing import NDArray

Flags = NDArray[np.bool_]
Indices = NDArray[np.intp]
Values = NDArray[np.float32]  # in tables, and while they are built
Figures = NDArray[np.float64]

# What a move that the rules refuse is worth. Infinity would turn sums and products into NaN.
ILLEGAL = -1e30
