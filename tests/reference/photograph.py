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


def wide_photograph() -> Image.Image:
    """A part that is not square, so that preprocessing has to resize and crop."""
    with Image.open(Path(__file__).parent / "cat.png") as image:
        return image.crop((0, 30, 224, 190))
