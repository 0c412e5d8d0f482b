//! Compiles programs and binds their operands by role and name.

use super::executables::Entry;
use super::options::{Platform, Priority};
use super::pjrt::{Buffer, Client, Executable, MemoryUse};
use super::plugin;
use crate::backend::Target;
use crate::ir::Type;
use crate::manifest::Manifest;
use crate::memory::ensure_room;
use crate::program::Program;
use crate::signature::{Role, Slot};
use crate::tensors::{HostArray, Tensors};
use anyhow::{Context, Result, ensure};
use rustc_hash::FxHashMap;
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
        let runtime = plugin.map_or_else(Self::find, Self::start)?;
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
            Platform::Gpu => Target::XlaGpu,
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
        Store { client: self.client.clone(), devices, values: FxHashMap::default() }
    }
}

struct Placed {
    /// Each device's part, which without a split is the whole.
    shards: Vec<Buffer>,
    shard_type: Type,
    split: Option<usize>,
}

/// Values that stay on the devices between calls.
pub struct Store {
    client: Rc<Client>,
    devices: usize,
    values: FxHashMap<(Role, String), Placed>,
}

impl Store {
    fn place(&mut self, slot: &Slot, shards: Vec<Buffer>) {
        let mut shard_type = slot.ty();
        if let Some(axis) = slot.split {
            shard_type.shape[axis] /= self.devices;
        }
        self.values.insert((slot.role, slot.name.clone()), Placed { shards, shard_type, split: slot.split });
    }

    /// Uploads an operand, split or copied over the devices as its slot says.
    pub fn put(&mut self, slot: &Slot, array: &HostArray) -> Result<()> {
        ensure!(
            *array.ty() == slot.ty(),
            "the {} {:?} must be {}, not {}",
            slot.role,
            slot.name,
            slot.ty(),
            array.ty()
        );
        let upload = |device: usize| match slot.split {
            Some(axis) => {
                let length = slot.shape[axis] / self.devices;
                self.client.upload(&array.narrow(axis, device * length..(device + 1) * length), device)
            }
            None => self.client.upload(array, device),
        };
        let shards = (0..self.devices).map(upload).collect::<Result<_>>()?;
        self.place(slot, shards);
        Ok(())
    }

    /// Puts each of a module's operands that `arrays` has under its `role/name` key.
    pub fn put_all(&mut self, manifest: &Manifest, arrays: &Tensors) -> Result<()> {
        manifest
            .inputs
            .iter()
            .try_for_each(|slot| arrays.get(&slot.key()).map_or(Ok(()), |array| self.put(slot, array)))
    }

    fn placed(&self, role: Role, name: &str) -> Result<&Placed> {
        self.values.get(&(role, name.to_owned())).with_context(|| format!("there is no value for the {role} {name:?}"))
    }

    /// Downloads an operand or a result.
    pub fn get(&self, role: Role, name: &str) -> Result<HostArray> {
        let Placed { shards, shard_type, split } = self.placed(role, name)?;
        match split {
            Some(axis) => Ok(HostArray::concatenate(
                &shards.iter().map(|shard| shard.download(shard_type)).collect::<Result<Vec<_>>>()?,
                *axis,
            )),
            None => shards[0].download(shard_type),
        }
    }

    /// A scalar result, such as the loss.
    pub fn metric(&self, name: &str) -> Result<f64> {
        self.get(Role::Metric, name)?.numbers().next().context("the metric is empty")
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
        // A plugin takes any pointer for a buffer of its own.
        ensure!(Rc::ptr_eq(&self.client, &store.client), "the store is of another runtime than the module");
        let mut arguments = vec![Vec::new(); store.devices];
        for slot in &self.manifest.inputs {
            for (list, shard) in arguments.iter_mut().zip(&store.placed(slot.role, &slot.name)?.shards) {
                list.push(shard);
            }
        }
        let mut results: Vec<_> = self.executable.execute(&arguments)?.into_iter().map(Vec::into_iter).collect();
        for slot in &self.manifest.outputs {
            let shards = results.iter_mut().map(Iterator::next).collect::<Option<_>>();
            store.place(slot, shards.context("the module has fewer results than its manifest")?);
        }
        Ok(())
    }

    /// What it needs on each device.
    pub fn memory(&self) -> Result<MemoryUse> {
        self.executable.memory()
    }
}
