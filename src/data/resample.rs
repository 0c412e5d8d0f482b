//! Antialiased resizing, with the filters that Pillow and PyTorch use.

use crate::model::Interpolation;
use anyhow::Result;
use fast_image_resize::images::{Image, ImageRef};
use fast_image_resize::{FilterType, PixelType, ResizeAlg, ResizeOptions, Resizer};

/// Top, left, height and width, in pixels.
pub type Region = [f64; 4];

/// Resizes a region of an image of `size` (height and width) to `wanted`.
pub fn resample(
    bytes: &[u8],
    pixel: PixelType,
    size: [usize; 2],
    region: Region,
    wanted: [usize; 2],
    interpolation: Interpolation,
) -> Result<Vec<u8>> {
    let filter = match interpolation {
        Interpolation::Bicubic => FilterType::CatmullRom,
        Interpolation::Bilinear => FilterType::Bilinear,
    };
    let [top, left, height, width] = region;
    let options = ResizeOptions::new().resize_alg(ResizeAlg::Convolution(filter)).crop(left, top, width, height);
    let mut resized = Image::new(wanted[1] as u32, wanted[0] as u32, pixel);
    Resizer::new().resize(&ImageRef::new(size[1] as u32, size[0] as u32, bytes, pixel)?, &mut resized, &options)?;
    Ok(resized.into_vec())
}

/// As `resample`, for channels-last numbers with any count of channels.
pub fn resample_f32(
    values: &[f32],
    size: [usize; 2],
    region: Region,
    wanted: [usize; 2],
    interpolation: Interpolation,
) -> Result<Vec<f32>> {
    let channels = values.len() / (size[0] * size[1]).max(1);
    let mut resized = vec![0.0; wanted[0] * wanted[1] * channels];
    for channel in 0..channels {
        let plane: Vec<f32> = values[channel..].iter().step_by(channels).copied().collect();
        let plane = resample(bytemuck::cast_slice(&plane), PixelType::F32, size, region, wanted, interpolation)?;
        for (out, bytes) in resized[channel..].iter_mut().step_by(channels).zip(plane.chunks_exact(4)) {
            *out = bytemuck::pod_read_unaligned(bytes);
        }
    }
    Ok(resized)
}
