//! The cache of compiled programs.

use super::pjrt::Client;
use crate::cache;
use anyhow::Result;
use sha2::{Digest, Sha256};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

/// Where Linux gives the version of NVIDIA's and AMD's drivers.
const DRIVER_VERSIONS: [&str; 2] = ["/proc/driver/nvidia/version", "/sys/module/amdgpu/version"];

/// The place of one program. Its file is a digest and then the plugin's bytes.
pub struct Entry(PathBuf);

impl Entry {
    /// Compiled code suits one plugin, processor, number of cores, kind of device and driver.
    pub fn of(text: &str, options: &[u8], plugin: &Path, client: &Client) -> Result<Self> {
        let file = plugin.metadata()?;
        let processor = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
        let features = processor.lines().find(|line| line.starts_with("flags") || line.starts_with("Features"));
        let setting = (
            (plugin, file.len(), file.modified()?),
            (features, std::thread::available_parallelism()?),
            (client.device_kinds()?, DRIVER_VERSIONS.map(|path| fs::read_to_string(path).ok())),
            (std::env::var_os("XLA_FLAGS"), options),
        );
        let key = Sha256::new_with_prefix(format!("{setting:?}")).chain_update(text);
        Ok(Self(cache::folder("executables")?.join(cache::hex(key))))
    }

    /// `None` for a damaged entry too, since a plugin runs whatever machine code it is given.
    pub fn read(&self) -> Option<Vec<u8>> {
        let stored = fs::read(&self.0).ok()?;
        let (digest, code) = stored.split_at_checked(Sha256::output_size())?;
        (*digest == *Sha256::digest(code)).then(|| code.to_vec())
    }

    pub fn write(&self, code: &[u8]) -> Result<()> {
        cache::write_atomically(&self.0, |file| {
            file.write_all(&Sha256::digest(code))?;
            Ok(file.write_all(code)?)
        })
    }
}
