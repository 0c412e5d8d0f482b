//! Which part of an image a model sees, as in timm's evaluation transform.

use super::resample::Region;
use crate::model::CropMode;

impl CropMode {
    /// The height and width that an image of `size` is resized to for a frame of `cover`.
    pub(super) fn resized(self, size: [usize; 2], cover: [usize; 2]) -> [usize; 2] {
        let [rows, columns] = [0, 1].map(|axis| size[axis] as f64 / cover[axis] as f64);
        let shrunk_by = |ratio: f64| size.map(|length| ((length as f64 / ratio).round_ties_even() as usize).max(1));
        match self {
            // torchvision's `Resize` rounds down, and timm's own for other frames to the nearest.
            Self::Center if cover[0] == cover[1] => size.map(|length| cover[0] * length / size[0].min(size[1])),
            Self::Center => shrunk_by(rows.min(columns)),
            Self::Squash => cover,
            Self::Border => shrunk_by(rows.max(columns)),
        }
    }
}

/// A region of an image, and where it goes in the model's input. The rest of that is border.
pub struct Placement {
    pub region: Region,
    pub size: [usize; 2],
    pub corner: [usize; 2],
}

impl Placement {
    pub fn filling(region: Region, wanted: [usize; 2]) -> Self {
        Self { region, size: wanted, corner: [0, 0] }
    }

    /// What resizing an image of `size` to `resized`, and cutting or padding it evenly to `wanted`, would give.
    pub fn centred(size: [usize; 2], resized: [usize; 2], wanted: [usize; 2]) -> Self {
        let kept = [0, 1].map(|axis| resized[axis].min(wanted[axis]));
        let [(top, height), (left, width)] = [0, 1].map(|axis| {
            let [length, resized, kept] = [size, resized, kept].map(|lengths| lengths[axis] as f64);
            let start = ((resized - kept) / 2.0).round_ties_even() * length / resized;
            // Rounding must not carry the region past the edge.
            (start, if kept == resized { length } else { (kept * length / resized).min(length - start - 1e-9) })
        });
        Self {
            region: [top, left, height, width],
            size: kept,
            corner: [0, 1].map(|axis| (wanted[axis] - kept[axis]) / 2),
        }
    }

    /// `pixels`, which have this placement's size, within a border of the colour `fill`.
    pub fn framed(&self, pixels: Vec<u8>, wanted: [usize; 2], fill: &[u8]) -> Vec<u8> {
        if self.size == wanted {
            return pixels;
        }
        let (mut frame, channels) = (fill.repeat(wanted[0] * wanted[1]), fill.len());
        let rows = frame.chunks_mut(wanted[1] * channels).skip(self.corner[0]);
        for (row, source) in rows.zip(pixels.chunks(self.size[1] * channels)) {
            row[self.corner[1] * channels..][..source.len()].copy_from_slice(source);
        }
        frame
    }
}
