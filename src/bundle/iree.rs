//! Flag files for `iree-run-module`, which either stores its results or compares them, but never both.

use super::tolerance::share;
use super::{Expectation, file_name};
use crate::ir::DType;
use crate::manifest::Manifest;
use crate::signature::Role;
use crate::tensors::HostArray;

const RESULTS: &str = "results.npy";

/// Each file's name and text.
pub fn flag_files(
    manifest: &Manifest,
    expectations: &[Expectation],
    expected: &[HostArray],
) -> [(&'static str, String); 2] {
    let inputs = (0..manifest.inputs.len()).map(|position| format!("--input=@{}\n", file_name("inputs", position)));
    let call = format!("--function={}\n{}", manifest.entry, inputs.collect::<String>());
    // `@` starts the file and `+` appends to it.
    let store = format!("--output=@{RESULTS}\n") + &format!("--output=+{RESULTS}\n").repeat(manifest.outputs.len() - 1);

    let expect = |(position, (expectation, array)): (usize, (&Expectation, &HostArray))| {
        let value = match array.numbers().next() {
            // The integers are scalars. From a file IREE would read them as si32, which no i32 result equals.
            Some(count) if array.ty().dtype == DType::I32 && expectation.tolerance == 0.0 => format!("i32={count}"),
            _ if array.ty().dtype == DType::I32 => "(ignored)".to_owned(),
            _ => format!("@{}", file_name("outputs", position)),
        };
        format!("--expected_output={value}\n")
    };
    let outputs: String = expectations.iter().zip(expected).enumerate().map(expect).collect();
    // IREE takes one threshold for all outputs. The metrics may be far larger than the rest, and are left to `rtol`.
    let tensors = expectations.iter().zip(&manifest.outputs).filter(|(_, slot)| slot.role != Role::Metric);
    let threshold = tensors.map(|(each, _)| each.tolerance).fold(0.0, f64::max) as f32;
    let limits = format!("--expected_f32_threshold={threshold:e}\n--expected_rtol={:e}\n", share(manifest.precision));
    [("iree-results.flags", format!("{call}{store}")), ("iree.flags", format!("{call}{outputs}{limits}"))]
}
