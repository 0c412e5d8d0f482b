"""The images and settings on which preprocessing is compared with timm's."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from PIL import Image

MEAN, STD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
# Width and height. Each way of rounding a resized side goes wrong at some of them.
SIZES = ((309, 206), (206, 309), (147, 49), (50, 75), (33, 33), (7, 5), (301, 23), (12, 12))
COLOUR_TYPES = ("RGB", "L", "P", "RGBA")


@dataclass(frozen=True)
class Setting:
    shape: tuple[int, int, int]
    crop_pct: float
    crop_mode: str
    interpolation: str

    def __str__(self) -> str:
        return f"{'x'.join(map(str, self.shape))}-{self.crop_mode}"


SETTINGS = [
    Setting(shape, crop_pct, crop_mode, interpolation)
    for (shape, crop_pct, interpolation), crop_mode in product(
        [
            ((14, 14, 3), 0.875, "bicubic"),
            ((9, 14, 3), 0.9, "bilinear"),
            ((12, 12, 1), 1, "bicubic"),
        ],
        ["center", "squash", "border"],
    )
] + [Setting((224, 224, 1), 1, "center", "bicubic")]
# Every this many rows and columns of a large result are kept.
LARGE, STRIDE = 100, 19


def images() -> list[Image.Image]:
    """Coloured noise, in which a shift by part of a pixel shows."""
    rng = np.random.default_rng(0)
    noise = [rng.integers(0, 256, (15, 15, 3), np.uint8) for _ in SIZES]
    return [
        Image.fromarray(pixels)
        .resize(size, Image.Resampling.BILINEAR)
        .convert(COLOUR_TYPES[index % len(COLOUR_TYPES)])
        for index, (pixels, size) in enumerate(zip(noise, SIZES, strict=True))
    ]


CLASS_NAMES = ["10", "2", "02", "b", "A", "a10", "a9", "a", "a9b", "a-1", "_x", "É", "z", "9" * 30]
