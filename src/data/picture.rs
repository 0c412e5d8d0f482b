//! From a stored example to the numbers that a model takes.

use super::geometry::Placement;
use super::resample::{Region, resample, resample_f32};
use super::{Conventions, format1};
use crate::model::Preprocessing;
use anyhow::{Context, Result, bail, ensure};
use fast_image_resize::PixelType;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use std::borrow::Cow;
use std::path::Path;

/// The shares of red, green and blue in grey, out of 65,536, as Pillow has them.
const REC_601: [u32; 3] = [19595, 38470, 7471];

pub enum Picture {
    Pixels(DynamicImage),
    /// A shape and its values, which are not normalized.
    Numbers(Vec<usize>, Vec<f32>),
}

impl Picture {
    /// Height and width.
    pub fn size(&self) -> [usize; 2] {
        match self {
            Self::Pixels(image) => [image.height() as usize, image.width() as usize],
            Self::Numbers(shape, _) => [0, 1].map(|axis| shape.get(axis).copied().unwrap_or(1)),
        }
    }
}

/// Reads an image file of any supported format, whatever its extension, and turns it upright.
pub fn decode(path: &Path) -> Result<Picture> {
    let read = || {
        let bytes = std::fs::read(path)?;
        let reader = ImageReader::new(std::io::Cursor::new(&bytes)).with_guessed_format()?;
        // The decoder would fill the missing part of a JPEG with grey.
        ensure!(reader.format() != Some(ImageFormat::Jpeg) || has_end_marker(&bytes), "the file is cut short");
        let mut decoder = reader.into_decoder()?;
        image::Limits::default().reserve(decoder.total_bytes())?;
        let orientation = decoder.orientation()?;
        let mut image = DynamicImage::from_decoder(decoder)?;
        image.apply_orientation(orientation);
        Ok(Picture::Pixels(image))
    };
    read().with_context(|| format!("cannot read the image {}", path.display()))
}

/// Whether a JPEG's first scan is followed by an end marker. Segments are skipped whole, as they may hold thumbnails.
fn has_end_marker(mut jpeg: &[u8]) -> bool {
    loop {
        jpeg = match jpeg {
            [0xFF, 0xDA, scans @ ..] => return scans.windows(2).rev().any(|pair| pair == [0xFF, 0xD9]),
            [0xFF, 0xC0..=0xCF | 0xDB..=0xFE, high, low, ..] => {
                jpeg.get(2 + usize::from(u16::from_be_bytes([*high, *low]))..).unwrap_or_default()
            }
            [_, rest @ ..] => rest,
            [] => return false,
        }
    }
}

/// A picture at the model's size.
#[derive(Clone)]
pub enum Image {
    /// Not yet normalized.
    Pixels(Vec<u8>),
    Numbers(Vec<f32>),
}

/// Makes examples of one shape.
pub struct Pipeline {
    pub shape: Vec<usize>,
    pub preprocessing: Preprocessing,
    pub conventions: Conventions,
}

impl Pipeline {
    fn centre(&self, size: [usize; 2], wanted: [usize; 2]) -> Placement {
        let cover = wanted.map(|length| (length as f64 / self.preprocessing.crop_pct) as usize);
        match self.conventions {
            Conventions::Format1 => format1::placement(size, cover, wanted),
            Conventions::Timm => Placement::centred(size, self.preprocessing.crop_mode.resized(size, cover), wanted),
        }
    }

    fn grey(&self, image: DynamicImage) -> Vec<u8> {
        if self.conventions == Conventions::Format1 || !image.color().has_color() {
            return image.into_luma8().into_raw();
        }
        let luma =
            |pixel: &[u8]| pixel.iter().zip(REC_601).map(|(&value, weight)| u32::from(value) * weight).sum::<u32>();
        image.into_rgb8().chunks_exact(3).map(|pixel| ((luma(pixel) + 0x8000) >> 16) as u8).collect()
    }

    /// The scale and the shift that normalize a byte of each channel.
    pub fn affine(&self) -> Vec<[f32; 2]> {
        let Preprocessing { mean, std, .. } = &self.preprocessing;
        mean.iter().zip(std).map(|(mean, std)| [(1.0 / (255.0 * std)) as f32, (-mean / std) as f32]).collect()
    }

    /// What the model takes.
    pub fn numbers<'a>(&self, image: &'a Image) -> Cow<'a, [f32]> {
        match image {
            Image::Numbers(values) => values.into(),
            Image::Pixels(bytes) => {
                // A whole row's terms, so that the loop is vectorized.
                let (row, mut values) = (self.affine().repeat(self.shape[1]), Vec::with_capacity(bytes.len()));
                for bytes in bytes.chunks(row.len()) {
                    values
                        .extend(bytes.iter().zip(&row).map(|(&byte, [scale, shift])| f32::from(byte) * scale + shift));
                }
                values.into()
            }
        }
    }

    /// `region` of the picture, or else its centre, at the model's size.
    pub fn prepare(&self, picture: Picture, region: Option<Region>) -> Result<Image> {
        let (size, interpolation) = (picture.size(), self.preprocessing.interpolation);
        let image = match picture {
            Picture::Pixels(image) => image,
            Picture::Numbers(shape, values) => {
                let fits = shape == self.shape || [&shape[..], &[1]].concat() == self.shape;
                ensure!(fits, "the examples have the shape {shape:?}, but the model's input.shape is {:?}", self.shape);
                return match region {
                    Some(region) => resample_f32(&values, size, region, size, interpolation).map(Image::Numbers),
                    None => Ok(Image::Numbers(values)),
                };
            }
        };
        let (wanted, pixel, bytes) = match self.shape[..] {
            [height, width, 1] => ([height, width], PixelType::U8, self.grey(image)),
            [height, width, 3] => ([height, width], PixelType::U8x3, image.into_rgb8().into_raw()),
            _ => bail!("images need an input.shape of [height, width, 1 or 3], not {:?}", self.shape),
        };
        let placement = region.map_or_else(|| self.centre(size, wanted), |region| Placement::filling(region, wanted));
        let border: Vec<u8> =
            self.preprocessing.mean.iter().map(|mean| (255.0 * mean).round_ties_even() as u8).collect();
        let bytes = resample(&bytes, pixel, size, placement.region, placement.size, interpolation)?;
        Ok(Image::Pixels(placement.framed(bytes, wanted, &border)))
    }
}
