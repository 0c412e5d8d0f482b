//! Dot products and convolutions, written from their definitions.

use super::array::{Array, for_each_index, offset};
use super::movement::{pad, transpose};
use crate::ir::{Conv, Convolution, Dot, Padding, Window, inverse_permutation, pick};

pub fn dot(spec: &Dot, x: &Array, y: &Array) -> Array {
    let free = [spec.free(0, x.shape.len()), spec.free(1, y.shape.len())];
    let [left, right] = [(0, x), (1, y)]
        .map(|(side, array)| transpose(array, &[&spec.batch[side][..], &free[side], &spec.contracting[side]].concat()));
    let parts = [pick(&x.shape, &spec.batch[0]), pick(&x.shape, &free[0]), pick(&y.shape, &free[1])];
    let [batch, rows, columns] = parts.each_ref().map(|lengths| lengths.iter().product());
    let depth: usize = pick(&x.shape, &spec.contracting[0]).iter().product();
    let product = Array::from_fn(&[batch, rows, columns], |index| {
        let row = &left.data[(index[0] * rows + index[1]) * depth..][..depth];
        let column = &right.data[(index[0] * columns + index[2]) * depth..][..depth];
        row.iter().zip(column).map(|(a, b)| a * b).sum()
    });
    Array::new(&parts.iter().flatten().copied().collect::<Vec<_>>(), product.data)
}

/// The taps of the window at `output` that fall on the image, each with its pixel.
pub fn window_pixels<'a>(
    window: &'a Window,
    image: &'a [usize],
    output: [usize; 2],
) -> impl Iterator<Item = ([usize; 2], [usize; 2])> + 'a {
    window.taps().filter_map(move |tap| {
        let pixel = |axis: usize| {
            let padded = output[axis] * window.stride[axis] + tap[axis] * window.dilation[axis];
            padded.checked_sub(window.padding[axis][0]).filter(|&position| position < image[axis])
        };
        Some((tap, [pixel(0)?, pixel(1)?]))
    })
}

/// A convolution ties an image, a kernel and an output together in one sum of triple products.
/// Leaving out one of the three, whose `shape` is given, yields the value or either gradient.
pub fn conv(spec: &Conv, arrays: [Option<&Array>; 3], shape: &[usize]) -> Array {
    let [image, kernel, output] = arrays.map(|array| array.map_or(shape, |array| &array.shape));
    let mut result = Array::filled(shape, 0.0);
    let missing = arrays.iter().position(Option::is_none).unwrap_or_default();
    for_each_index(output, |index| {
        let output_offset = offset(output, index.iter().copied());
        let first_channel = index[3] / (output[3] / spec.groups) * kernel[1];
        for (tap, [row, column]) in window_pixels(&spec.window, &spec.input, [index[1], index[2]]) {
            for channel in 0..kernel[1] {
                let offsets = [
                    offset(image, [index[0], row, column, first_channel + channel]),
                    offset(kernel, [index[3], channel, tap[0], tap[1]]),
                    output_offset,
                ];
                let factors = arrays.iter().zip(offsets).filter_map(|(array, at)| Some(array.as_ref()?.data[at]));
                result.data[offsets[missing]] += factors.product::<f64>();
            }
        }
    });
    result
}

/// StableHLO's `convolution`.
pub fn convolution(spec: &Convolution, x: &Array, kernel: &Array, shape: &[usize]) -> Array {
    let none = Padding::default();
    let x = pad(&transpose(x, &spec.input_axes), &[none, none, spec.padding[0], spec.padding[1]], 0.0);
    let kernel = transpose(kernel, &spec.kernel_axes);
    let output = pick(shape, &spec.output_axes);
    let result = Array::from_fn(&output, |index| {
        let example = index[1] / (output[1] / spec.batch_groups) * output[0] + index[0];
        let first_feature = index[1] / (output[1] / spec.feature_groups) * kernel.shape[1];
        let mut sum = 0.0;
        for_each_index(&kernel.shape[1..], |tap| {
            let [row, column] =
                [0, 1].map(|axis| index[axis + 2] * spec.stride[axis] + tap[axis + 1] * spec.kernel_dilation[axis]);
            sum += x.get(&[example, first_feature + tap[0], row, column])
                * kernel.get(&[index[1], tap[0], tap[1], tap[2]]);
        });
        sum
    });
    transpose(&result, &inverse_permutation(&spec.output_axes))
}
