"""What moves are worth, in points and in chances of winning. Only this package uses numpy.

Callers get a `Solution` from `cache`, and its results are the types in `answers`. The rest is
described in docs/solver.md.
"""

import os

# The matrices are small. More threads would only spin, on the core that the keys need.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
