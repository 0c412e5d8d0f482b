"""Seeded random models: every kind of layer, at the small and odd sizes that trip compilers."""

import math
import random

from tests.reference.cases import load_template

SMOOTH = ["gelu", "gelu_tanh", "silu", "sigmoid", "tanh"]
KINKED = ["relu", "relu6", "hard_sigmoid", "hard_swish"]
# Over a few values, a norm with the usual eps magnifies rounding beyond any useful tolerance.
EPS = 0.1
FUNCTIONS = load_template("rms_norm")["functions"] | load_template("swiglu")["functions"]


def random_model(seed):
    """Its recipe has the backward compute some layers again."""
    return Generator(seed).model()


class Generator:
    """Draws one layer after another, and tracks the size of the image that they pass on."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        half = "f16" if seed % 2 else "bf16"
        self.precision = self.rng.choice(["default", "default", "highest", half])
        # Targets round to 16 bits at different places, which could move a value across a kink.
        self.has_kinks = self.precision != half
        self.batch = self.rng.choice([1, 2, 3, 5, 8])
        self.size = [self.rng.choice([1, 2, 3, 4, 5, 7, 8, 12, 17]) for _ in range(2)]
        self.channels = self.width()
        self.functions = dict(FUNCTIONS)

    def model(self):
        rng, shape = self.rng, [*self.size, self.channels]
        # Images get no gradient, so the stem is what makes the next layer's input gradient count.
        layers = [rng.choice([self.linear, self.conv])()]
        kinds = [self.conv, self.pool, self.movement, self.block, self.container, self.pointwise]
        layers += [draw() for draw in rng.choices(kinds, [4, 2, 1, 2, 1, 1], k=rng.randint(2, 4))]
        # A single convolution has nothing to compute again, so several layers make one region.
        start = rng.randrange(len(layers) - 2)
        layers[start : start + 3] = [{"type": "sequence", "layers": layers[start : start + 3]}]
        recomputed = [n for n in range(len(layers)) if n == start or rng.random() < 0.5]
        pools = [{"type": "global_pool", "kind": kind} for kind in self.pool_kinds()]
        layers += [rng.choice([{"type": "flatten"}, *pools]), {"type": "linear", "out": 3}]
        return {
            "input": {"batch": self.batch, "shape": shape},
            "functions": self.functions,
            "layers": layers,
            "drop_path": {"rate": rng.choice([0, 0.2])},
            "train": {
                "loss": rng.choice(["cross_entropy", "binary_cross_entropy", "mean_squared_error"]),
                "precision": self.precision,
                "recompute": [str(index) for index in recomputed],
            },
        }

    def width(self):
        return self.rng.choice([1, 2, 3, 4, 6, 8, 16, 24, 40])

    def divisor(self):
        return self.rng.choice([n for n in range(1, self.channels + 1) if self.channels % n == 0])

    def pair(self, choices):
        first = self.rng.choice(choices)
        return [first, self.rng.choice([first, self.rng.choice(choices)])]

    def pool_kinds(self):
        return ["avg", "max", "min"] if self.has_kinks else ["avg"]

    def activation(self):
        return self.rng.choice(SMOOTH + KINKED if self.has_kinks else SMOOTH)

    def has_batch_statistics(self, stride=1):
        return self.batch * math.prod(math.ceil(side / stride) for side in self.size) > 1

    def slide(self, extent, stride, most_padding):
        """The padding of a window that moves over the image, which takes the result's size."""
        padding = [self.rng.randint(0, most) for most in most_padding]
        spare = [self.size[axis] + 2 * padding[axis] - extent[axis] for axis in range(2)]
        if min(spare) < 0 or self.rng.random() < 0.25:
            padding, spare = "same", [side - 1 for side in self.size]
        self.size = [spare[axis] // stride[axis] + 1 for axis in range(2)]
        return padding

    def linear(self):
        self.channels = self.width()
        return {"type": "linear", "out": self.channels, "bias": self.rng.random() < 0.7}

    def conv(self):
        rng = self.rng
        kernel, stride = self.pair([1, 2, 3, 3, 4, 5, 7]), self.pair([1, 1, 2, 2, 3, 5])
        if rng.random() < 0.15:
            return self.patches(stride)
        dilation = self.pair([1, 1, 1, 2, 3])
        extent = [(kernel[axis] - 1) * dilation[axis] + 1 for axis in range(2)]
        groups = rng.choice([1, self.channels, self.divisor()])
        self.channels = self.width() if groups == 1 else groups * rng.choice([1, 1, 1, 2, 3])
        window = {"kernel": kernel, "stride": stride, "dilation": dilation}
        window["padding"] = self.slide(extent, stride, [side // 2 + 1 for side in kernel])
        keys = {"out": self.channels, "groups": groups, "bias": rng.random() < 0.5}
        return {"type": "conv", **keys, **window}

    def patches(self, size):
        """A convolution whose windows tile the image, perhaps with pixels left over."""
        kernel = [min(size[axis], self.size[axis]) for axis in range(2)]
        self.size = [self.size[axis] // kernel[axis] for axis in range(2)]
        self.channels = self.width()
        return {"type": "conv", "out": self.channels, "kernel": kernel, "stride": kernel}

    def movement(self):
        """A function of the model's own that pads, slices or reverses the image."""
        rng, axis = self.rng, self.rng.randrange(2)
        side, start, after = self.size[axis], rng.randrange(self.size[axis]), rng.randint(1, 2)
        step, self.size[axis] = rng.choice(
            [
                (
                    {"type": "pad", "axis": axis, "before": start, "after": after},
                    start + side + after,
                ),
                (
                    {"type": "slice", "axis": axis, "start": start, "length": side - start},
                    side - start,
                ),
                ({"type": "reverse", "axes": [axis]}, side),
            ]
        )
        name = f"move{len(self.functions)}"
        self.functions[name] = {
            "inputs": [{"name": "x", "axes": ["height", "width", "channels"]}],
            "steps": [step | {"name": "y", "of": ["x"]}],
        }
        return {"type": "call", "function": name}

    def pool(self):
        kernel, stride = self.pair([1, 2, 3, 3]), self.pair([1, 2, 2, 3])
        padding = self.slide(kernel, stride, [side // 2 for side in kernel])
        kind = self.rng.choice(self.pool_kinds())
        layer = {"type": f"{kind}_pool", "kernel": kernel, "stride": stride, "padding": padding}
        return layer | ({"count_include_pad": self.rng.random() < 0.5} if kind == "avg" else {})

    def pointwise(self):
        """A layer that keeps the shape."""
        layers = [
            {"type": "activation", "kind": self.activation()},
            {"type": "linear", "out": self.channels},
            {"type": "layer_norm", "eps": EPS},
            {"type": "layer_scale"},
            {"type": "dropout", "rate": 0.2},
            {"type": "call", "function": "rms_norm", "args": {"eps": EPS}},
            {"type": "call", "function": "swiglu", "args": {"ratio": 2}},
        ]
        if self.has_batch_statistics():
            layers.append({"type": "batch_norm", "eps": EPS})
        return self.rng.choice(layers)

    def container(self):
        rng = self.rng
        conv = {"type": "conv", "out": self.channels, "groups": self.divisor(), "padding": "same"}
        layers = [self.pointwise(), conv | {"kernel": self.pair([1, 2, 3, 5])}, self.pointwise()]
        layers = rng.sample(layers, rng.randint(2, 3))
        join = rng.choice([None, None, "add", "multiply", "concatenate"])
        if join is None:
            return {"type": "residual", "layers": layers}
        self.channels *= len(layers) if join == "concatenate" else 1
        return {"type": "parallel", "branches": layers, "join": join}

    def block(self):
        rng, stride = self.rng, self.rng.choice([1, 2])
        kinds = ["convnext_block", "transformer_block"]
        if self.has_batch_statistics(stride):
            kinds += ["mbconv", "fused_mbconv"]
        layer = {"type": rng.choice(kinds), "act_layer": self.activation()}
        if layer["type"] == "transformer_block":
            return layer | {"num_heads": self.divisor(), "mlp_ratio": 2, "norm_eps": EPS}
        if layer["type"] == "convnext_block":
            keys = {"use_grn": rng.random() < 0.5, "conv_mlp": rng.random() < 0.5}
            return layer | keys | {"kernel_size": rng.choice([3, 7]), "norm_eps": EPS}
        self.size = [math.ceil(side / stride) for side in self.size]
        self.channels = rng.choice([self.channels, self.width()])
        keys = {"kernel": rng.choice([3, 5]), "stride": stride, "expansion": rng.choice([1, 2])}
        style = {"pad_type": rng.choice(["", "same"]), "bn_eps": EPS}
        return layer | keys | style | {"out": self.channels}
