"""Names for the kinds of array that the solver passes round."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
# Unsigned, which spares compiled code the check for an index counted from the end.
Indexes = NDArray[np.uint64]
Flags = NDArray[np.bool_]
