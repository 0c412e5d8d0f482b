//! Compiles programs and binds their operands by role and name.

use super::pjrt::{Buffer, Client, Executable, MemoryUse};
use crate::ir::Type;
use crate::weights::{HostArray, Tensors};
use crate::{Manifest, Program, Role, Slot, Target, cache};
use anyhow::{Context, Result, ensure};
use prost::Message;
use rustc_hash::FxHashMap;
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// The version of the default plugin. Unless told otherwise, its XLA sums one element at a time
/// and fills half of an AVX-512 register.
const DEFAULT_PLUGIN_API: i32 = 81;
const DEFAULT_PLUGIN_OPTIONS: [(&str, &str); 2] =
    [("xla_cpu_experimental_xnn_fusion_type", "LIBRARY_FUSION_TYPE_REDUCE"), ("xla_cpu_prefer_vector_width", "512")];

/// The fields of XLA's `CompileOptionsProto` that are set.
#[derive(Message)]
struct CompileOptions {
    #[prost(message, required, tag = "3")]
    executable_build_options: BuildOptions,
    #[prost(btree_map = "string, message", tag = "7")]
    env_option_overrides: BTreeMap<String, OptionOverride>,
}

#[derive(PartialEq, Message)]
struct OptionOverride {
    #[prost(string, tag = "1")]
    string_field: String,
}

#[derive(Message)]
struct BuildOptions {
    #[prost(int64, tag = "1")]
    device_ordinal: i64,
    #[prost(int64, tag = "4")]
    num_replicas: i64,
    #[prost(int64, tag = "5")]
    num_partitions: i64,
    #[prost(bool, tag = "6")]
    use_spmd_partitioning: bool,
    #[prost(bool, tag = "19")]
    use_shardy_partitioner: bool,
}

/// A plugin with its devices.
pub struct Runtime {
    client: Rc<Client>,
    plugin: PathBuf,
    platform: String,
}

impl Runtime {
    /// Opens `plugin`, or else one from the active Python environment, or else XLA's CPU plugin,
    /// which is fetched on first use.
    pub fn open(plugin: Option<&Path>, devices: usize) -> Result<Self> {
        let plugin = plugin.map_or_else(super::plugin::find, |path| Ok(path.to_owned()))?;
        let open = || {
            let plugin = plugin.canonicalize()?;
            let mut client = Client::open(&plugin, None)?;
            let platform = client.platform()?;
            if platform == "cpu" && client.device_count() < devices {
                client = Client::open(&plugin, Some(devices))?;
            }
            ensure!(client.device_count() >= devices, "it has {} devices, not {devices}", client.device_count());
            Ok(Self { client, plugin, platform })
        };
        open().with_context(|| format!("cannot use the plugin {}", plugin.display()))
    }

    pub fn platform(&self) -> &str {
        &self.platform
    }

    /// The target that suits the plugin's platform.
    pub fn target(&self) -> Target {
        match self.platform() {
            "cpu" => Target::XlaCpu,
            "cuda" | "rocm" | "gpu" => Target::XlaGpu,
            _ => Target::Portable,
        }
    }

    fn options(&self, devices: usize) -> Vec<u8> {
        let executable_build_options = BuildOptions {
            device_ordinal: -1,
            num_replicas: 1,
            num_partitions: devices as i64,
            use_spmd_partitioning: devices > 1,
            use_shardy_partitioner: devices > 1,
        };
        let is_default = self.platform == "cpu" && self.client.api_minor_version() == DEFAULT_PLUGIN_API;
        let overrides =
            DEFAULT_PLUGIN_OPTIONS.map(|(name, value)| (name.into(), OptionOverride { string_field: value.into() }));
        let env_option_overrides = if is_default { overrides.into() } else { BTreeMap::new() };
        CompileOptions { executable_build_options, env_option_overrides }.encode_to_vec()
    }

    /// Compiles any module's text and discards the result.
    pub fn accepts(&self, text: &str, devices: usize) -> Result<()> {
        self.client.compile(text, &self.options(devices)).map(drop)
    }

    /// Compiles a module's text afresh.
    pub fn compile(&self, text: &str, manifest: Manifest) -> Result<Module> {
        Ok(Module { executable: self.client.compile(text, &self.options(manifest.devices))?, manifest })
    }

    /// Compiles a program, or loads it from the cache. A cache that fails only costs time.
    pub fn load(&self, program: &Program) -> Result<Module> {
        let (text, manifest) = (program.text()?, program.manifest.clone());
        let Ok(path) = self.cache_path(&text) else { return self.compile(&text, manifest) };
        if let Some(executable) = std::fs::read(&path).ok().and_then(|bytes| self.client.deserialize(&bytes).ok()) {
            return Ok(Module { executable, manifest });
        }
        let module = self.compile(&text, manifest)?;
        let _ = cache::write_atomically(&path, |file| Ok(file.write_all(&module.executable.serialize()?)?));
        Ok(module)
    }

    /// Compiled code suits one plugin, one kind of processor and one number of cores.
    fn cache_path(&self, text: &str) -> Result<PathBuf> {
        let file = self.plugin.metadata()?;
        let processor = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
        let features = processor.lines().find(|line| line.starts_with("flags") || line.starts_with("Features"));
        let cores = std::thread::available_parallelism()?;
        let setting = (
            &self.plugin,
            file.len(),
            file.modified()?,
            features,
            cores,
            std::env::var_os("XLA_FLAGS"),
            self.options(1),
        );
        Ok(cache::folder("executables")?
            .join(cache::hex(Sha256::new_with_prefix(format!("{setting:?}")).chain_update(text))))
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
    executable: Executable,
    pub manifest: Manifest,
}

impl Module {
    /// Takes each operand from the store and leaves each result there, in place of its old value.
    pub fn run(&self, store: &mut Store) -> Result<()> {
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

    pub fn memory(&self) -> Result<MemoryUse> {
        self.executable.memory()
    }
}
