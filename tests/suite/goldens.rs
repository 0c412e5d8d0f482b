//! Whole text for the micro models and a digest per layer for the main ones, with manifests for the
//! keep ramps and rates that no text holds. These prove sameness only.
//! `UPDATE_GOLDEN=1 cargo test goldens` rewrites them.

use crate::support::*;
use sha2::{Digest, Sha256};
use shlo_render::{Emit, Target};
use std::collections::{BTreeMap, BTreeSet};
use strum::IntoEnumIterator;

const FULL_SIZE: [&str; 3] = ["convnext_tiny", "efficientnet_b0", "vit_tiny"];

/// A line's block: its value's name up to the last index in it, or else the name's first part.
fn block_of(line: &str) -> &str {
    let name =
        line.trim_start().strip_prefix('%').and_then(|rest| rest.split([' ', ':', ',']).next()).unwrap_or("signature");
    let is_index = |part: &&str| part.bytes().all(|byte| byte.is_ascii_digit());
    let parts: Vec<&str> = name.split('.').collect();
    let kept = parts.iter().rposition(is_index).unwrap_or(0) + 1;
    match &name[..parts[..kept].join(".").len()] {
        _ if !line.contains(" = stablehlo") && !line.contains(" = chlo") => "signature",
        _ if parts.len() == 1 || parts[0] == "update" => "step",
        block => block,
    }
}

fn digests(module: &str) -> String {
    let mut blocks: BTreeMap<&str, (usize, Sha256)> = BTreeMap::new();
    for line in module.lines() {
        let (count, hash) = blocks.entry(block_of(line)).or_default();
        *count += 1;
        hash.update(line);
    }
    let row = |(block, (count, hash)): (&str, (usize, Sha256))| {
        format!("{:016x} {count:5} {block}\n", u64::from_be_bytes(hash.finalize()[..8].try_into().unwrap()))
    };
    blocks.into_iter().map(row).collect()
}

#[test]
fn goldens_are_current() {
    let mut expected = BTreeMap::new();
    let manifest = |name: &str, emit: Emit| {
        (format!("{name}.{emit}.portable.manifest.json"), program(&shipped(name), emit).manifest.to_json())
    };
    for path in files("models", "_micro.json") {
        let name = stem(&path);
        expected.insert(format!("{name}.train.portable.mlir"), text(&shipped(name), Emit::Train, Target::Portable));
        expected.extend([manifest(name, Emit::Train)]);
    }
    for name in FULL_SIZE {
        expected.extend([manifest(name, Emit::Forward)]);
        for target in Target::iter() {
            expected
                .insert(format!("{name}.train.{target}.digests"), digests(&text(&shipped(name), Emit::Train, target)));
        }
    }
    for (file, content) in &expected {
        let path = project(&format!("golden/{file}"));
        if std::env::var_os("UPDATE_GOLDEN").is_some() {
            std::fs::write(&path, content).unwrap();
        }
        let stored = std::fs::read_to_string(&path).unwrap();
        let changed = stored.lines().zip(content.lines()).find(|(old, new)| old != new);
        assert!(stored.lines().eq(content.lines()), "golden/{file} is out of date: {changed:#?}");
    }
    let stored: BTreeSet<String> =
        files("golden", "").iter().map(|path| path.file_name().unwrap().display().to_string()).collect();
    assert_eq!(stored, expected.into_keys().collect(), "golden/ holds a file that no model makes");
}
