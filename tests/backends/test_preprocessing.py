"""Image files become the numbers and labels that timm makes of them."""

import numpy as np
import pytest
from PIL import Image

from tests.backends.test_feed import IMAGES, LABELS, model
from tests.backends.tool import feed, write_model
from tests.reference import preprocessing
from tests.reference.expected_values import Expected
from tests.reference.preprocessing import CLASS_NAMES, MEAN, SETTINGS, STD

EXPECTED = Expected.load("preprocessing").groups


def fed_by_class(folder, images, names, shape, **settings):
    """Each image stands in a class folder of its own."""
    for image, name in zip(images, names, strict=True):
        (folder / "data" / name).parent.mkdir(parents=True)
        image.save(folder / "data" / name)
    plain = model(len(images), shape, len(images))
    write_model(folder, plain | {"input": plain["input"] | settings})
    (frame,) = feed(folder, 1, data="data")
    return frame[IMAGES][np.argsort(frame[LABELS])]


@pytest.mark.parametrize("setting", SETTINGS, ids=str)
def test_resizing_cropping_and_grey_are_timms(tmp_path, setting):
    images, channels = preprocessing.images(), setting.shape[2]
    names = [f"{index}/image.png" for index in range(len(images))]
    keys = vars(setting) | {"mean": MEAN[:channels], "std": STD[:channels]}
    if setting.crop_mode == "center":  # the default
        del keys["crop_mode"]
    found = fed_by_class(tmp_path, images, names, **keys)
    stride = preprocessing.STRIDE if setting.shape[0] > preprocessing.LARGE else 1
    levels = 255 * np.abs(found[:, ::stride, ::stride] - EXPECTED[str(setting)]["images"])
    levels *= STD[:channels]
    # Both sides round to 8 bits after each of the filter's two passes.
    assert levels.max() < 2.01
    assert levels.mean() < 0.3


def test_classes_are_numbered_as_timm_numbers_them(tmp_path):
    images = [Image.new("L", (1, 1), index) for index in range(len(CLASS_NAMES))]
    names = [f"{name}/image.pgm" for name in CLASS_NAMES]
    found = fed_by_class(tmp_path, images, names, [1, 1, 1], mean=[0], std=[1 / 255])
    np.testing.assert_array_equal(np.argsort(found.ravel()), EXPECTED["classes"]["labels"])


def test_ppm_files_are_read(tmp_path):
    images = [each.convert("RGB").resize((5, 4)) for each in preprocessing.images()[:2]]
    unchanged = {"mean": [0] * 3, "std": [1 / 255] * 3}
    found = fed_by_class(tmp_path, images, ["a/x.ppm", "b/X.PPM"], [4, 5, 3], **unchanged)
    np.testing.assert_allclose(found, np.stack(images), atol=1e-3)
