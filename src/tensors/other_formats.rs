//! Files that are given in place of safetensors: what they are, and what to do with them.

use std::path::Path;

const FROM_PYTORCH: &str = "Save its tensors with safetensors.torch.save_file, or a timm model with \
                            timm.models._hub.save_for_hf(model, folder, safe_serialization=True)";
const FROM_NUMPY: &str = "Load its arrays and save them with safetensors.numpy.save_file, weights under the \
                          parameters' names and data as \"images\" and \"labels\"";
const UNPACK: &str = "Unpack it, and give the folder or the file that it holds";
const FETCH_AGAIN: &str = "Download or copy the file again";

/// Says what `bytes` are, for a file that safetensors cannot read. `None` if it may be a damaged one.
pub fn explain(bytes: &[u8], path: &Path) -> Option<String> {
    // A header's length can look like any other format's first bytes.
    if matches!(bytes, [_, _, _, _, 0, 0, 0, 0, b'{', ..]) {
        return None;
    }
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let start = &bytes[..bytes.len().min(512)];
    let mentions = |word: &[u8]| start.windows(word.len()).any(|window| window.eq_ignore_ascii_case(word));
    let (kind, advice) = match (start, extension.as_str()) {
        ([], _) => ("empty", FETCH_AGAIN),
        _ if start.starts_with(b"version https://git-lfs") => {
            ("a Git LFS pointer", "Fetch the file with `git lfs pull`")
        }
        _ if mentions(b"<html") || mentions(b"<!doctype html") => ("a web page", FETCH_AGAIN),
        ([b'P', b'K', ..], _) if mentions(b".pkl") => ("a PyTorch file", FROM_PYTORCH),
        (_, "pth" | "pt") => ("a PyTorch file", FROM_PYTORCH),
        ([b'P', b'K', ..], _) if mentions(b".npy") => ("a NumPy .npz file", FROM_NUMPY),
        _ if start.starts_with(b"\x93NUMPY") => ("a NumPy .npy file", FROM_NUMPY),
        ([0x80, 2..=5, ..], _) => ("a Python pickle, as older PyTorch writes", FROM_PYTORCH),
        _ if start.starts_with(b"\x89HDF") => ("an HDF5 file", FROM_NUMPY),
        _ if start.starts_with(b"PAR1") => ("a Parquet table", FROM_NUMPY),
        (_, "csv" | "tsv") => ("a CSV table", FROM_NUMPY),
        (_, "onnx") => ("an ONNX model", FROM_NUMPY),
        (_, "json" | "jsonl") => ("JSON", "For a checkpoint, give its folder"),
        _ if path.to_string_lossy().trim_end_matches(".gz").ends_with("-ubyte") => {
            ("an IDX file", "Give the folder that holds it and its pair")
        }
        ([b'P', b'K', ..] | [0x1f, 0x8b, ..], _) | (_, "tar" | "xz" | "bz2" | "zst" | "7z") => ("an archive", UNPACK),
        _ if image::guess_format(start).is_ok() => ("an image", "For data, give a folder with a subfolder per class"),
        _ => return Some("it is not a safetensors file: it does not begin with a header".to_owned()),
    };
    Some(format!("it is {kind}, not a safetensors file. {advice}"))
}
