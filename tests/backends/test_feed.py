"""What training feeds the step: order, schedule, augmentation and decoded images."""

import numpy as np
import optax
import pytest
from PIL import Image, ImageOps

from tests.backends.tool import attempt, feed, write_data, write_model
from tests.reference.photograph import wide_photograph

IMAGES, LABELS, LR = ("input", "images"), ("label", "labels"), ("hyper", "lr")
DENSE = {"type": "cross_entropy", "targets": "dense"}


def model(batch, shape, classes, **train):
    layers = [{"type": "global_pool"}, {"type": "linear", "out": classes}]
    return {"input": {"batch": batch, "shape": shape}, "layers": layers, "train": train}


def flat_images(folder, count, shape):
    """Image `i` holds `i` everywhere, and has class `i`."""
    indices = np.arange(count)
    write_data(folder, np.float32(indices.reshape(-1, 1, 1, 1) + np.zeros(shape)), indices)


def test_each_epoch_holds_each_example_once(tmp_path):
    flat_images(tmp_path, 10, (2, 2, 1))
    write_model(tmp_path, model(4, [2, 2, 1], 10))
    frames = feed(tmp_path, 10)
    epochs = np.concatenate([frame[LABELS] for frame in frames]).reshape(4, 10)
    assert (np.sort(epochs) == np.arange(10)).all()
    assert len({tuple(epoch) for epoch in epochs}) == 4
    assert all((frame[IMAGES][:, 0, 0, 0] == frame[LABELS]).all() for frame in frames)


@pytest.mark.parametrize(
    ("schedule", "after_warmup"),
    [
        ({"type": "constant"}, lambda step: 0.5),
        (
            {"type": "cosine", "final_lr": 0.1},
            lambda step: optax.cosine_decay_schedule(0.5, 15, 0.2)(step - 5),
        ),
        (
            {"type": "exponential", "decay_rate": 0.9, "decay_epochs": 1.6},
            optax.exponential_decay(0.5, 4, 0.9, staircase=True),
        ),
    ],
)
def test_schedules(tmp_path, schedule, after_warmup):
    flat_images(tmp_path, 10, (2, 2, 1))
    optimizer = {"type": "sgd", "lr": 0.5}
    write_model(
        tmp_path,
        model(4, [2, 2, 1], 10, optimizer=optimizer, schedule=schedule | {"warmup_epochs": 2}),
    )
    expected = [0.1, 0.2, 0.3, 0.4, 0.5, *map(after_warmup, range(5, 20))]
    np.testing.assert_allclose([frame[LR] for frame in feed(tmp_path, 20)], expected, rtol=1e-5)


@pytest.mark.parametrize("kind", ["mixup", "cutmix"])
def test_labels_are_mixed_as_the_images_are(tmp_path, kind):
    flat_images(tmp_path, 12, (9, 7, 2))
    write_model(tmp_path, model(6, [9, 7, 2], 12, loss=DENSE, augment={kind: 1}))
    frames = feed(tmp_path, 40)
    images, labels = (np.concatenate([frame[key] for frame in frames]) for key in (IMAGES, LABELS))
    np.testing.assert_allclose(images.mean((1, 2, 3)), labels @ np.arange(12), atol=1e-4)
    np.testing.assert_allclose(labels.sum(1), 1, atol=1e-6)
    assert 0.6 < labels.max(1).mean() < 0.9
    assert (images % 1 == 0).all() == (kind == "cutmix")
    # Shards of an odd size split the pairs.
    shards = [feed(tmp_path, 40, "--from=38", f"--shard={i}", "--shards=2")[0] for i in (0, 1)]
    np.testing.assert_array_equal(
        np.concatenate([each[IMAGES] for each in shards]), frames[38][IMAGES]
    )


def test_random_crops_and_flips(tmp_path):
    # Each pixel holds its own row and column, so a crop shows where it came from.
    write_data(
        tmp_path, np.float32(np.indices((64, 64)).transpose(1, 2, 0)[None]), np.zeros(1, int)
    )
    write_model(
        tmp_path, model(400, [64, 64, 2], 2, augment={"crop_scale": [0.1, 0.5], "flip": True})
    )
    crops = feed(tmp_path, 1)[0][IMAGES]
    rows, columns = ((crops[:, 48, 48] - crops[:, 16, 16]) / 32).T
    area, aspect = np.abs(rows * columns), np.abs(columns / rows)
    np.testing.assert_allclose([area.min(), area.mean(), area.max()], [0.1, 0.3, 0.5], atol=0.02)
    np.testing.assert_allclose([aspect.min(), aspect.max()], [3 / 4, 4 / 3], atol=0.06)
    assert (rows > 0).all()
    assert 0.4 < (columns < 0).mean() < 0.6


def test_image_folders_as_people_have_them(tmp_path):
    photo = wide_photograph()
    turned = Image.Exif()
    turned[0x0112] = 6
    deep = Image.fromarray(np.asarray(photo.convert("L")).astype(np.uint16) * 257)
    files = {
        "a/PHOTO.JPG": (photo, {}),
        "b/grey.png": (photo.convert("L"), {}),
        "c/alpha.png": (photo.convert("RGBA"), {}),
        "d/print.jpeg": (photo.convert("CMYK"), {}),
        "e/phone.jpg": (photo.rotate(90, expand=True), {"exif": turned}),
        "f/nested/palette.gif": (photo.convert("P"), {}),
        "g/really_png.jpg": (photo, {"format": "PNG"}),
        "h/progressive.jpg": (photo, {"progressive": True}),
        "i/web.webp": (photo, {}),
        "j/deep.png": (deep, {}),
    }
    data = tmp_path / "data"
    for name, (image, options) in files.items():
        (data / name).parent.mkdir(parents=True)
        image.save(data / name, **options)
    for stray in (".DS_Store", "a/._PHOTO.JPG", "a/Thumbs.db", "b/notes.txt", ".cache/x.png"):
        (data / stray).parent.mkdir(exist_ok=True)
        (data / stray).write_bytes(b"stray")
    plain = model(len(files), [40, 56, 3], len(files))
    plain["input"] |= {"mean": [0, 0, 0], "std": [1, 1, 1]}
    write_model(tmp_path, plain)

    (frame,) = feed(tmp_path, 1, data="data")
    assert sorted(frame[LABELS]) == list(range(len(files)))
    for name, image in zip(files, frame[IMAGES][np.argsort(frame[LABELS])], strict=True):
        source = "b/grey.png" if "deep" in name else name
        upright = ImageOps.exif_transpose(Image.open(data / source)).convert("RGB")
        expected = np.asarray(upright.resize((56, 40), Image.Resampling.BICUBIC)) / 255
        assert np.abs(image - expected).mean() < 0.005, name

    whole = (data / "a/PHOTO.JPG").read_bytes()
    (data / "e/phone.jpg").write_bytes(whole[: len(whole) // 2])
    refused = attempt(tmp_path, "feed", "model.json", "--data", "data", "--steps", 1)
    assert (refused.returncode, b"e/phone.jpg: the file is cut short" in refused.stderr) == (
        2,
        True,
    )
