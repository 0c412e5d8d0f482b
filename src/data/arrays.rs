//! Examples held in one array: safetensors and IDX.

use super::{Dataset, Labels, Picture, Source, Split};
use crate::tensors::{TensorFile, numbers};
use anyhow::{Context, Result, bail, ensure};
use image::{DynamicImage, ImageBuffer};
use safetensors::Dtype;
use std::fs::{self, File};
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};

pub struct Images {
    file: Vec<u8>,
    range: Range<usize>,
    dtype: Dtype,
    /// With the count of examples first.
    shape: Vec<usize>,
}

impl Images {
    pub fn are_pixels(&self) -> bool {
        self.dtype == Dtype::U8
    }

    pub fn bytes(&self) -> &[u8] {
        &self.file[self.range.clone()]
    }

    pub fn picture(&self, index: usize) -> Result<Picture> {
        let size = self.range.len() / self.shape[0];
        let (bytes, shape) = (&self.bytes()[index * size..][..size], &self.shape[1..]);
        if !self.are_pixels() {
            return Ok(Picture::Numbers(
                shape.to_vec(),
                numbers(self.dtype, bytes)?.map(|number| number as f32).collect(),
            ));
        }
        let image = match *shape {
            [height, width] | [height, width, 1] => {
                ImageBuffer::from_raw(width as u32, height as u32, bytes.to_vec()).map(DynamicImage::ImageLuma8)
            }
            [height, width, 3] => {
                ImageBuffer::from_raw(width as u32, height as u32, bytes.to_vec()).map(DynamicImage::ImageRgb8)
            }
            _ => None,
        };
        image
            .map(Picture::Pixels)
            .with_context(|| format!("u8 images must be [n, height, width, 1 or 3], not {:?}", self.shape))
    }
}

fn dataset(path: &Path, images: Images, labels: Labels) -> Result<Dataset> {
    let shape = images.shape.clone();
    ensure!(
        shape.len() > 1 && !shape[1..].contains(&0),
        "the images have the shape {shape:?}, not [n, height, width, channels]"
    );
    let dataset = Dataset::new(Source::Arrays(images), labels, path.to_owned());
    ensure!(dataset.len() == shape[0], "there are {} images but {} labels", shape[0], dataset.len());
    Ok(dataset)
}

pub fn safetensors(path: &Path) -> Result<Dataset> {
    let file = TensorFile::read(path)?;
    let (images, labels) = (file.stored("images")?, file.stored("labels")?);
    let values: Vec<f64> = numbers(labels.dtype, &file.bytes[labels.bytes])?.collect();
    let is_float = matches!(labels.dtype, Dtype::F16 | Dtype::BF16 | Dtype::F32 | Dtype::F64);
    let labels = match labels.shape[..] {
        [count, _, ..] if is_float && !values.is_empty() => Labels::Dense(
            values.chunks(values.len() / count).map(|row| row.iter().map(|&value| value as f32).collect()).collect(),
        ),
        [_] | [_, 1] => match values.iter().position(|value| *value < 0.0 || value.fract() != 0.0) {
            Some(index) => bail!("labels[{index}] is {}, which is not a class index", values[index]),
            None => Labels::Indices(values.iter().map(|&value| value as usize).collect()),
        },
        _ => bail!(
            "labels must be [n] class indices or floating [n, ...] targets, not {} {:?}",
            labels.dtype,
            labels.shape
        ),
    };
    dataset(path, Images { file: file.bytes, range: images.bytes, dtype: images.dtype, shape: images.shape }, labels)
}

/// The folder's IDX files, with their names in lower case.
fn idx_files(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let named = |entry: fs::DirEntry| (entry.file_name().to_string_lossy().to_lowercase(), entry.path());
    let mut files: Vec<_> = fs::read_dir(folder)?.flatten().map(named).collect();
    files.retain(|(name, path)| {
        !name.starts_with('.') && name.trim_end_matches(".gz").ends_with("-ubyte") && path.is_file()
    });
    files.sort();
    Ok(files)
}

pub fn holds_idx(folder: &Path) -> Result<bool> {
    Ok(!idx_files(folder)?.is_empty())
}

/// Files are told apart as MNIST names them: `t10k` or `test` marks the held-out pair.
pub fn idx(folder: &Path, split: Split) -> Result<Option<Dataset>> {
    let mut files = idx_files(folder)?;
    files.retain(|(name, _)| (name.contains("t10k") || name.contains("test")) == (split == Split::HeldOut));
    // An archive that lies beside its unpacked file is the same data.
    files.dedup_by(|(archive, _), (unpacked, _)| archive.strip_suffix(".gz") == Some(unpacked));
    if files.is_empty() {
        return Ok(None);
    }
    let read = |word: &str| match &files.iter().filter(|(name, _)| name.contains(word)).collect::<Vec<_>>()[..] {
        [(name, path)] => read_idx(path, name.ends_with(".gz")).with_context(|| path.display().to_string()),
        found => bail!(
            "expected one IDX file with {word:?} in its name, found {} among {:?}",
            found.len(),
            files.iter().map(|file| &file.0).collect::<Vec<_>>()
        ),
    };
    let labels = Labels::Indices(read("labels")?.bytes().iter().map(|&label| label.into()).collect());
    dataset(folder, read("images")?, labels).map(Some)
}

fn read_idx(path: &Path, is_gzip: bool) -> Result<Images> {
    let file = File::open(path)?;
    let mut reader: Box<dyn Read> = if is_gzip { Box::new(flate2::read::GzDecoder::new(file)) } else { Box::new(file) };
    let mut word = || {
        let mut bytes = [0; 4];
        reader.read_exact(&mut bytes).map(|()| bytes)
    };
    let [0, 0, 8, rank] = word()? else { bail!("not an IDX file of unsigned bytes") };
    let shape = (0..rank).map(|_| Ok(u32::from_be_bytes(word()?) as usize)).collect::<Result<Vec<_>>>()?;
    let size = crate::ir::Type::f32(&shape).elements();
    let mut data = Vec::new();
    reader.take((size as u64).saturating_add(1)).read_to_end(&mut data)?;
    ensure!(data.len() == size, "its header says {shape:?}, which is not what follows");
    Ok(Images { file: data, range: 0..size, dtype: Dtype::U8, shape })
}
