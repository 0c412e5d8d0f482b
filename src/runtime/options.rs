//! What XLA is told on each platform, when a client is made and when a module is compiled.

use super::pjrt::ClientOption;
use prost::Message;
use std::collections::BTreeMap;

/// The version of the default plugin. Unless told otherwise, its XLA sums one element at a time
/// and fills half of an AVX-512 register.
const DEFAULT_PLUGIN_API: i32 = 81;
const DEFAULT_PLUGIN_FLAGS: [(&str, &str); 2] =
    [("xla_cpu_experimental_xnn_fusion_type", "LIBRARY_FUSION_TYPE_REDUCE"), ("xla_cpu_prefer_vector_width", "512")];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Platform {
    /// The CPU plugin that is fetched when there is no other.
    DefaultCpu,
    Cpu,
    Gpu,
    Other,
}

impl Platform {
    pub fn of(name: &str, api_minor_version: i32) -> Self {
        match name {
            "cpu" if api_minor_version == DEFAULT_PLUGIN_API => Self::DefaultCpu,
            "cpu" => Self::Cpu,
            "cuda" | "rocm" | "gpu" => Self::Gpu,
            _ => Self::Other,
        }
    }

    /// What a client that has `present` devices by default needs in order to serve `wanted`.
    pub fn client_options(self, present: usize, wanted: usize) -> Vec<(&'static str, ClientOption)> {
        match self {
            Self::DefaultCpu | Self::Cpu if present < wanted => {
                vec![("cpu_device_count", ClientOption::Integer(wanted as i64))]
            }
            // XLA would take three quarters of the card, however small the model.
            Self::Gpu => vec![("preallocate", ClientOption::Flag(false))],
            _ => Vec::new(),
        }
    }

    /// A serialized `CompileOptionsProto`.
    pub fn compile_options(self, devices: usize) -> Vec<u8> {
        let executable_build_options = BuildOptions {
            device_ordinal: -1,
            num_replicas: 1,
            num_partitions: devices as i64,
            use_spmd_partitioning: devices > 1,
            use_shardy_partitioner: devices > 1,
        };
        let flags: &[_] = if self == Self::DefaultCpu { &DEFAULT_PLUGIN_FLAGS } else { &[] };
        let env_option_overrides =
            flags.iter().map(|&(name, value)| (name.into(), OptionOverride { string_field: value.into() })).collect();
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
