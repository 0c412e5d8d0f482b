//! What XLA is told on each platform, when a client is made and when a module is compiled.

use super::pjrt::ClientOption;
use prost::Message;
use std::collections::BTreeMap;

const DEFAULT_PLUGIN_API: i32 = 81;
/// The default plugin would fill half of an AVX-512 register.
const WIDE_VECTORS: Flag = ("xla_cpu_prefer_vector_width", Setting::Text("512"));
/// The default plugin would sum one element at a time. It cannot serialize a program with these library calls.
const LIBRARY_SUMS: Flag = ("xla_cpu_experimental_xnn_fusion_type", Setting::Text("LIBRARY_FUSION_TYPE_REDUCE"));
/// No atomic sums, and no kernels that are picked by timing them, which would differ between two compilations.
const DETERMINISTIC: Flag = ("xla_gpu_deterministic_ops", Setting::On);

type Flag = (&'static str, Setting);

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Text(&'static str),
    On,
}

/// How a GPU is used. Other platforms ignore this.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GpuOptions {
    /// The most of each card's memory to take, above 0 and up to 1. It is taken as it is needed.
    pub memory_share: f32,
    /// Every run gives the same bits. Without this, XLA may pick faster kernels.
    pub is_deterministic: bool,
}

impl Default for GpuOptions {
    /// The rest of the memory is for the driver and its libraries.
    fn default() -> Self {
        Self { memory_share: 0.9, is_deterministic: true }
    }
}

/// What to favour where a faster program cannot be cached.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Priority {
    /// For a program that runs many times.
    Throughput,
    /// For a program that runs once.
    QuickStart,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Platform {
    /// The CPU plugin that is fetched when there is no other.
    DefaultCpu,
    Cpu,
    Gpu(GpuOptions),
    Other,
}

impl Platform {
    pub fn of(name: &str, api_minor_version: i32) -> Self {
        match name {
            "cpu" if api_minor_version == DEFAULT_PLUGIN_API => Self::DefaultCpu,
            "cpu" => Self::Cpu,
            "cuda" | "rocm" | "gpu" => Self::Gpu(GpuOptions::default()),
            _ => Self::Other,
        }
    }

    /// What a client that has `present` devices by default needs in order to serve `wanted`.
    pub fn client_options(self, present: usize, wanted: usize) -> Vec<(&'static str, ClientOption)> {
        match self {
            Self::DefaultCpu | Self::Cpu if present < wanted => {
                vec![("cpu_device_count", ClientOption::Integer(wanted as i64))]
            }
            // XLA would take three quarters of the card, however small or large the model.
            Self::Gpu(gpu) => vec![
                ("preallocate", ClientOption::Flag(false)),
                ("memory_fraction", ClientOption::Float(gpu.memory_share)),
            ],
            _ => Vec::new(),
        }
    }

    fn flags(self, priority: Priority) -> &'static [Flag] {
        match (self, priority) {
            (Self::DefaultCpu, Priority::Throughput) => &[WIDE_VECTORS, LIBRARY_SUMS],
            (Self::DefaultCpu, Priority::QuickStart) => &[WIDE_VECTORS],
            (Self::Gpu(GpuOptions { is_deterministic: true, .. }), _) => &[DETERMINISTIC],
            _ => &[],
        }
    }

    pub fn can_serialize(self, priority: Priority) -> bool {
        !self.flags(priority).contains(&LIBRARY_SUMS)
    }

    /// A serialized `CompileOptionsProto`.
    pub fn compile_options(self, devices: usize, priority: Priority) -> Vec<u8> {
        let executable_build_options = BuildOptions {
            device_ordinal: -1,
            num_replicas: 1,
            num_partitions: devices as i64,
            use_spmd_partitioning: devices > 1,
            use_shardy_partitioner: devices > 1,
        };
        let encoded = |setting| match setting {
            Setting::Text(text) => OptionOverride { string_field: text.into(), bool_field: false },
            Setting::On => OptionOverride { string_field: String::new(), bool_field: true },
        };
        let env_option_overrides =
            self.flags(priority).iter().map(|&(name, setting)| (name.into(), encoded(setting))).collect();
        CompileOptions { executable_build_options, env_option_overrides }.encode_to_vec()
    }
}

/// The fields of XLA's `CompileOptionsProto` that are set.
#[derive(Message)]
struct CompileOptions {
    #[prost(message, required, tag = "3")]
    executable_build_options: BuildOptions,
    #[prost(btree_map = "string, message", tag = "7")]
    env_option_overrides: BTreeMap<String, OptionOverride>,
}

/// XLA takes one of the fields. An empty or false one is not written.
#[derive(PartialEq, Message)]
struct OptionOverride {
    #[prost(string, tag = "1")]
    string_field: String,
    #[prost(bool, tag = "2")]
    bool_field: bool,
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
