"""Writes expected/preprocessing.safetensors: `python -m tests.reference.make_preprocessing`."""

import numpy as np
from timm.data import create_transform
from timm.utils.misc import natural_key

from tests.reference import preprocessing
from tests.reference.expected_values import Expected, Tensors
from tests.reference.preprocessing import CLASS_NAMES, MEAN, STD, Setting


def transformed(setting: Setting) -> Tensors:
    height, width, channels = setting.shape
    transform = create_transform(
        (channels, height, width),
        mean=MEAN[:channels],
        std=STD[:channels],
        crop_pct=setting.crop_pct,
        crop_mode=setting.crop_mode,
        interpolation=setting.interpolation,
    )
    colours = "RGB" if channels == 3 else "L"
    results = np.stack([transform(each.convert(colours)) for each in preprocessing.images()])
    stride = preprocessing.STRIDE if height > preprocessing.LARGE else 1
    return {"images": results.transpose(0, 2, 3, 1)[:, ::stride, ::stride]}


def main() -> None:
    groups = {str(setting): transformed(setting) for setting in preprocessing.SETTINGS}
    # timm leaves the order of names such as 2 and 02 to chance.
    order = sorted(sorted(CLASS_NAMES), key=natural_key)
    groups["classes"] = {"labels": np.array([order.index(name) for name in CLASS_NAMES])}
    Expected({}, groups).save("preprocessing")


if __name__ == "__main__":
    main()
