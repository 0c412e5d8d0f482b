//! A convolution and its gradients as StableHLO `convolution` ops, with the kernel layout that both compilers expect.

use super::{Context, ConvLowering};
use crate::backend::workarounds::iree::padding::trimmed_convolution;
use crate::backend::workarounds::selected;
use crate::backend::{Lowering, Target};
use crate::ir::{Conv, Convolution, DType, Op, Padding, Tensor};

const CHANNELS_LAST: [usize; 4] = [0, 3, 1, 2];
/// Height, width, input feature, output feature.
const KERNEL_LAST: [usize; 4] = [3, 2, 0, 1];

pub(super) struct Native(pub Context);

impl Native {
    pub fn convolve<'g>(&self, spec: Convolution, x: Tensor<'g>, kernel: Tensor<'g>) -> Tensor<'g> {
        let spec = if self.0.target == Target::Plain { spec } else { trimmed_convolution(spec, x, kernel) };
        let factors = [x, kernel].map(|operand| self.0.factor(spec.precision, operand));
        // For any other result than its operands' type, XLA would widen those on a GPU.
        let is_gpu = self.0.target == Target::XlaGpu;
        let result = if is_gpu { spec.precision.activation_type() } else { self.0.result_type(factors[0]) };
        x.graph().push(Op::Convolution(Box::new(Convolution { result, ..spec })), &factors)
    }

    /// Convolves with a `[height, width, in, out]` kernel that is the result of a transpose. IREE would fold
    /// that into the convolution, which then takes ten times as long.
    fn with_turned<'g>(&self, spec: Convolution, x: Tensor<'g>, kernel: Tensor<'g>) -> Tensor<'g> {
        self.convolve(spec, x, if self.0.target.is_for_iree() { selected(kernel) } else { kernel })
    }
}

pub fn forward_attributes(spec: &Conv) -> Convolution {
    Convolution {
        input_axes: CHANNELS_LAST,
        kernel_axes: KERNEL_LAST,
        output_axes: CHANNELS_LAST,
        stride: spec.window.stride,
        padding: spec.window.padding.map(|[low, high]| Padding::edges(low, high)),
        kernel_dilation: spec.window.dilation,
        feature_groups: spec.groups,
        batch_groups: 1,
        precision: spec.precision,
        result: DType::F32,
    }
}

/// How far the last window reaches past the image's end; negative where pixels are left over.
fn overhang(spec: &Conv, output: [usize; 2], axis: usize) -> i64 {
    let reach = (output[axis] - 1) * spec.window.stride[axis] + spec.window.extent(axis);
    reach as i64 - (spec.window.padding[axis][0] + spec.input[axis]) as i64
}

/// Slides the mirrored kernel over the cotangent, which is spread out by the stride.
pub fn input_gradient_attributes(spec: &Conv, cotangent: Tensor) -> Convolution {
    let window = spec.window;
    let padding = [0, 1].map(|axis| {
        let halo = window.extent(axis) as i64 - 1;
        Padding {
            low: halo - window.padding[axis][0] as i64,
            high: halo - overhang(spec, cotangent.spatial(), axis),
            interior: window.stride[axis] - 1,
        }
    });
    Convolution { stride: [1, 1], padding, ..forward_attributes(spec) }
}

/// Slides the cotangent over the image, with the batch as the feature axis.
pub fn kernel_gradient_attributes(spec: &Conv, cotangent: Tensor) -> Convolution {
    Convolution {
        input_axes: [3, 0, 1, 2],
        kernel_axes: [3, 0, 1, 2],
        output_axes: [2, 3, 0, 1],
        stride: spec.window.dilation,
        padding: [0, 1].map(|axis| Padding {
            low: spec.window.padding[axis][0] as i64,
            high: overhang(spec, cotangent.spatial(), axis),
            interior: 0,
        }),
        kernel_dilation: spec.window.stride,
        feature_groups: 1,
        batch_groups: spec.groups,
        precision: spec.precision,
        result: DType::F32,
    }
}

impl ConvLowering for Native {
    fn forward<'g>(&self, spec: &Conv, image: Tensor<'g>, kernel: Tensor<'g>) -> Tensor<'g> {
        let (mut attributes, kernel) = (forward_attributes(spec), kernel.transpose(&[2, 3, 1, 0]));
        let (channels, [rows, columns]) = (image.channels(), spec.window.kernel);
        if self.0.lowering != Lowering::MergedChannels {
            return self.with_turned(attributes, image, kernel);
        }
        let [low, high] = spec.window.padding[1];
        attributes.padding[1] = Padding::edges(low * channels, high * channels);
        attributes.stride[1] *= channels;
        let samples = image.reshape(&[image.length(0), spec.input[0], spec.input[1] * channels, 1]);
        self.with_turned(attributes, samples, kernel.reshape(&[rows, columns * channels, 1, kernel.channels()]))
    }

    fn input_gradient<'g>(&self, spec: &Conv, cotangent: Tensor<'g>, kernel: Tensor<'g>) -> Tensor<'g> {
        let Conv { window, groups, .. } = *spec;
        let ([rows, columns], outputs, inputs) = (window.kernel, kernel.length(0) / groups, kernel.length(1));
        let flipped = kernel
            .reshape(&[groups, outputs, inputs, rows, columns])
            .transpose(&[3, 4, 1, 0, 2])
            .reshape(&[rows, columns, outputs, groups * inputs])
            .reverse(&[0, 1]);
        self.with_turned(input_gradient_attributes(spec, cotangent), cotangent, flipped)
    }

    fn kernel_gradient<'g>(&self, spec: &Conv, image: Tensor<'g>, cotangent: Tensor<'g>) -> Tensor<'g> {
        self.convolve(kernel_gradient_attributes(spec, cotangent), image, cotangent).transpose(&[3, 2, 0, 1])
    }
}
