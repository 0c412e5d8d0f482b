"""The real image that the published checkpoints are run on."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image


def photograph(mean: NDArray[Any], std: NDArray[Any]) -> NDArray[np.float32]:
    """A normalized batch of one, channels last."""
    with Image.open(Path(__file__).parent / "cat.png") as image:
        pixels = np.asarray(image) / 255
    return np.array([(pixels - mean) / std], np.float32)
