//! Compiles programs and binds their operands by role and name.

use super::executables::Entry;
use super::options::{GpuOptions, Platform, Priority};
use super::pjrt::{Client, Executable, MemoryUse, Running};
use super::{Store, plugin};
use crate::backend::Target;
use crate::manifest::Manifest;
use crate::memory::ensure_room;
use crate::program::Program;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// A plugin with its devices.
pub struct Runtime {
    client: Rc<Client>,
    plugin: PathBuf,
    platform_name: String,
    platform: Platform,
}

fn unusable(plugin: &Path) -> String {
    format!("cannot use the plugin {}", plugin.display())
}

impl Runtime {
    /// Opens `plugin`, or else the first that starts of those in the active Python environment, or
    /// else XLA's CPU plugin, which is fetched on first use.
    pub fn open(plugin: Option<&Path>, devices: usize) -> Result<Self> {
        Self::open_with(plugin, devices, GpuOptions::default())
    }

    /// As `open`, with options that apply if the plugin is for a GPU.
    pub fn open_with(plugin: Option<&Path>, devices: usize, gpu: GpuOptions) -> Result<Self> {
        let mut runtime = plugin.map_or_else(Self::find, Self::start)?;
        if let Platform::Gpu(options) = &mut runtime.platform {
            *options = gpu;
        }
        let failure = unusable(&runtime.plugin);
        runtime.configured(devices).context(failure)
    }

    fn find() -> Result<Self> {
        let installed = plugin::installed();
        for plugin in &installed {
            match Self::start(plugin) {
                Ok(runtime) => return Ok(runtime),
                Err(error) => log::info!("{error:#}"),
            }
        }
        if !installed.is_empty() {
            log::info!("running on the CPU instead");
        }
        Self::start(&plugin::default()?)
    }

    fn start(plugin: &Path) -> Result<Self> {
        let start = || {
            let plugin = plugin.canonicalize()?;
            let client = Client::open(&plugin, &[])?;
            let platform_name = client.platform()?;
            let platform = Platform::of(&platform_name, client.api_minor_version());
            anyhow::Ok(Self { client, plugin, platform_name, platform })
        };
        start().with_context(|| unusable(plugin))
    }

    /// Only a client can name its platform, so one that needs options is made a second time.
    fn configured(mut self, devices: usize) -> Result<Self> {
        let options = self.platform.client_options(self.client.device_count(), devices);
        if !options.is_empty() {
            drop(self.client);
            self.client = Client::open(&self.plugin, &options)?;
        }
        ensure!(self.client.device_count() >= devices, "it has {} devices, not {devices}", self.client.device_count());
        Ok(self)
    }

    /// The plugin's name for its platform, such as `cpu`.
    pub fn platform(&self) -> &str {
        &self.platform_name
    }

    /// The target that suits the plugin's platform.
    pub fn target(&self) -> Target {
        match self.platform {
            Platform::DefaultCpu | Platform::Cpu => Target::XlaCpu,
            Platform::Gpu(_) => Target::XlaGpu,
            Platform::Other => Target::Portable,
        }
    }

    /// Compiles any module's text and discards the result.
    pub fn accepts(&self, text: &str, devices: usize) -> Result<()> {
        self.client.compile(text, &self.platform.compile_options(devices, Priority::Throughput)).map(drop)
    }

    /// Compiles a module's text afresh.
    pub fn compile(&self, text: &str, manifest: Manifest) -> Result<Module> {
        manifest.ensure_static()?;
        let options = self.platform.compile_options(manifest.devices, Priority::Throughput);
        self.module(self.client.compile(text, &options)?, manifest)
    }

    /// A GPU's plugin reports a lack of memory by itself.
    fn module(&self, executable: Executable, manifest: Manifest) -> Result<Module> {
        if let (Target::XlaCpu, Ok(memory)) = (self.target(), executable.memory()) {
            let each = memory.argument_bytes + memory.output_bytes - memory.aliased_bytes + memory.temporary_bytes;
            ensure_room((each as u64).saturating_mul(manifest.devices as u64), "the compiled program")?;
        }
        Ok(Module { client: self.client.clone(), executable, manifest })
    }

    /// Compiles a program, or loads it from the cache. A cache that fails only costs time.
    pub fn load(&self, program: &Program, priority: Priority) -> Result<Module> {
        let (text, manifest) = (program.text()?, program.manifest.clone());
        manifest.ensure_static()?;
        let options = self.platform.compile_options(manifest.devices, priority);
        let entry = Entry::of(&text, &options, &self.plugin, &self.client);
        let cached = entry.as_ref().ok().and_then(Entry::read).and_then(|code| self.client.deserialize(&code).ok());
        if let Some(executable) = cached {
            return self.module(executable, manifest);
        }
        let module = self.module(self.client.compile(&text, &options)?, manifest)?;
        if self.platform.can_serialize(priority)
            && let Err(error) = entry.and_then(|entry| entry.write(&module.executable.serialize()?))
        {
            log::info!("the compiled program is not cached: {error:#}");
        }
        Ok(module)
    }

    /// An empty store on the first `devices` devices.
    pub fn store(&self, devices: usize) -> Store {
        Store::new(self.client.clone(), devices)
    }
}

/// A compiled program.
pub struct Module {
    client: Rc<Client>,
    executable: Executable,
    /// Its signature.
    pub manifest: Manifest,
}

impl Module {
    /// Takes each operand from the store and leaves each result there, in place of its old value.
    pub fn run(&self, store: &mut Store) -> Result<()> {
        self.launch(store)?.wait()
    }

    /// As `run`, without waiting. The results can be the operands of the next call at once.
    pub(crate) fn launch(&self, store: &mut Store) -> Result<Running> {
        // A plugin takes any pointer for a buffer of its own.
        ensure!(Rc::ptr_eq(&self.client, &store.client), "the store is of another runtime than the module");
        let mut arguments = vec![Vec::new(); store.devices];
        for slot in &self.manifest.inputs {
            for (list, shard) in arguments.iter_mut().zip(store.shards(slot)?) {
                list.push(shard);
            }
        }
        let (results, running) = self.executable.launch(&arguments)?;
        let mut results: Vec<_> = results.into_iter().map(Vec::into_iter).collect();
        for slot in &self.manifest.outputs {
            let shards = results.iter_mut().map(Iterator::next).collect::<Option<_>>();
            store.place(slot, shards.context("the module has fewer results than its manifest")?);
        }
        Ok(running)
    }

    /// What it needs on each device.
    pub fn memory(&self) -> Result<MemoryUse> {
        self.executable.memory()
    }
}
