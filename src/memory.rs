//! Refuses work that cannot fit in this machine's memory, where it would be killed without a word.

use anyhow::{Result, ensure};
use std::fs;

/// Memory and swap in bytes, or a container's limit if that is less. Known on Linux only.
fn total() -> Option<u64> {
    let report = fs::read_to_string("/proc/meminfo").ok()?;
    let bytes = |key: &str| {
        let kibibytes = report.lines().find_map(|line| line.strip_prefix(key))?.split_whitespace().next()?;
        Some(kibibytes.parse::<u64>().ok()? * 1024)
    };
    let container = fs::read_to_string("/sys/fs/cgroup/memory.max").ok().and_then(|limit| limit.trim().parse().ok());
    Some(bytes("MemTotal:")?.min(container.unwrap_or(u64::MAX)) + bytes("SwapTotal:")?)
}

pub fn ensure_room(needed: u64, purpose: &str) -> Result<()> {
    let (total, gigabytes) = (total().unwrap_or(u64::MAX), |bytes: u64| bytes as f64 / 1e9);
    ensure!(
        needed <= total,
        "there is not enough memory for {purpose}: it needs {:.1} GB of {:.1}; use a smaller batch",
        gigabytes(needed),
        gigabytes(total)
    );
    Ok(())
}
