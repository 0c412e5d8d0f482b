//! The part of the PJRT C API that is called, laid out as in `pjrt_c_api.h` version 0.81.
//!
//! Each call takes one struct that starts with its own size. Later versions only append fields.

use std::ffi::c_void;
use std::mem::{offset_of, size_of};

pub const MAJOR_VERSION: i32 = 0;
pub const OLDEST_MINOR_VERSION: i32 = 55;

pub const TYPE_S32: i32 = 4;
pub const TYPE_U8: i32 = 6;
pub const TYPE_F32: i32 = 11;
pub const NAMED_INT64: i32 = 1;
pub const NAMED_FLOAT: i32 = 3;
pub const NAMED_BOOL: i32 = 4;
pub const LAYOUT_TILED: i32 = 0;
pub const IMMUTABLE_ONLY_DURING_CALL: i32 = 0;

/// Any of the API's opaque objects.
pub type Handle = *mut c_void;
pub type Function = unsafe extern "C" fn(*mut c_void) -> Handle;

/// The head of `PJRT_Api`. The table of functions follows it.
#[repr(C)]
pub struct ApiHead {
    pub struct_size: usize,
    extension_start: Handle,
    pub version: ApiVersion,
}

/// The argument struct of the function at `INDEX` in the table.
pub trait Call {
    const NAME: &str;
    const INDEX: usize;
}

/// A struct or function of the header, for a test to hold against it.
pub struct Layout {
    pub name: &'static str,
    /// A function's offset in `PJRT_Api`. Its struct is then `<name>_Args`.
    pub table_offset: Option<usize>,
    pub size: usize,
    pub fields: Vec<(&'static str, usize)>,
}

macro_rules! structs {
    ($($name:ident = $c_name:literal $(at $index:literal)? { $($field:ident: $ty:ty),* $(,)? })*) => {
        $(
            #[repr(C)]
            pub struct $name {
                pub struct_size: usize,
                pub extension_start: Handle,
                $(pub $field: $ty),*
            }

            impl Default for $name {
                fn default() -> Self {
                    // SAFETY: every field is a number, a pointer or an optional function.
                    let mut zeroed: Self = unsafe { std::mem::zeroed() };
                    zeroed.struct_size = size_of::<Self>();
                    zeroed
                }
            }

            $(impl Call for $name {
                const NAME: &str = $c_name;
                const INDEX: usize = $index;
            })?
        )*

        /// How this crate lays out each struct that it passes.
        #[doc(hidden)]
        pub fn layouts() -> Vec<Layout> {
            vec![$(Layout {
                name: $c_name,
                table_offset: None$(.or(Some(size_of::<ApiHead>() + $index * size_of::<Function>())))?,
                size: size_of::<$name>(),
                fields: vec![$((stringify!($field), offset_of!($name, $field))),*],
            }),*]
        }
    };
}

structs! {
    ApiVersion = "PJRT_Api_Version" { major_version: i32, minor_version: i32 }
    NamedValue = "PJRT_NamedValue" { name: *const u8, name_size: usize, r#type: i32, int64_value: i64, value_size: usize }
    Program = "PJRT_Program" { code: *const u8, code_size: usize, format: *const u8, format_size: usize }
    TiledLayout = "PJRT_Buffer_MemoryLayout_Tiled" {
        minor_to_major: *const i64, minor_to_major_size: usize, tile_dims: Handle, tile_dim_sizes: Handle, num_tiles: usize,
    }
    MemoryLayout = "PJRT_Buffer_MemoryLayout" { tiled: TiledLayout, r#type: i32 }
    ExecuteOptions = "PJRT_ExecuteOptions" {
        send_callbacks: Handle, recv_callbacks: Handle, num_send_ops: usize, num_recv_ops: usize, launch_id: i32,
        non_donatable_input_indices: Handle, num_non_donatable_input_indices: usize, context: Handle,
        call_location: Handle, num_tasks: usize, task_ids: Handle, incarnation_ids: Handle,
    }

    ErrorDestroy = "PJRT_Error_Destroy" at 0 { error: Handle }
    ErrorMessage = "PJRT_Error_Message" at 1 { error: Handle, message: *const u8, message_size: usize }
    PluginInitialize = "PJRT_Plugin_Initialize" at 3 {}
    EventDestroy = "PJRT_Event_Destroy" at 5 { event: Handle }
    EventAwait = "PJRT_Event_Await" at 8 { event: Handle }
    ClientCreate = "PJRT_Client_Create" at 10 {
        create_options: *const NamedValue, num_options: usize, kv_get_callback: Handle, kv_get_user_arg: Handle,
        kv_put_callback: Handle, kv_put_user_arg: Handle, client: Handle, kv_try_get_callback: Handle,
        kv_try_get_user_arg: Handle,
    }
    ClientDestroy = "PJRT_Client_Destroy" at 11 { client: Handle }
    PlatformName = "PJRT_Client_PlatformName" at 12 { client: Handle, platform_name: *const u8, platform_name_size: usize }
    ClientDevices = "PJRT_Client_AddressableDevices" at 16 {
        client: Handle, addressable_devices: *const Handle, num_addressable_devices: usize,
    }
    Compile = "PJRT_Client_Compile" at 20 {
        client: Handle, program: *const Program, compile_options: *const u8, compile_options_size: usize, executable: Handle,
    }
    BufferFromHost = "PJRT_Client_BufferFromHostBuffer" at 22 {
        client: Handle, data: *const u8, r#type: i32, dims: *const i64, num_dims: usize, byte_strides: Handle,
        num_byte_strides: usize, host_buffer_semantics: i32, device: Handle, memory: Handle, device_layout: Handle,
        done_with_host_buffer: Handle, buffer: Handle,
    }
    DeviceKind = "PJRT_DeviceDescription_Kind" at 26 { device_description: Handle, device_kind: *const u8, device_kind_size: usize }
    DeviceDescription = "PJRT_Device_GetDescription" at 29 { device: Handle, device_description: Handle }
    ExecutableDestroy = "PJRT_Executable_Destroy" at 40 { executable: Handle }
    NumOutputs = "PJRT_Executable_NumOutputs" at 44 { executable: Handle, num_outputs: usize }
    Serialize = "PJRT_Executable_Serialize" at 49 {
        executable: Handle, serialized_bytes: *const u8, serialized_bytes_size: usize, serialized_executable: Handle,
        serialized_executable_deleter: Option<unsafe extern "C" fn(Handle)>,
    }
    LoadedDestroy = "PJRT_LoadedExecutable_Destroy" at 50 { executable: Handle }
    GetExecutable = "PJRT_LoadedExecutable_GetExecutable" at 51 { loaded_executable: Handle, executable: Handle }
    Execute = "PJRT_LoadedExecutable_Execute" at 55 {
        executable: Handle, options: *mut ExecuteOptions, argument_lists: *const *const Handle, num_devices: usize,
        num_args: usize, output_lists: *const *mut Handle, device_complete_events: *mut Handle, execute_device: Handle,
    }
    Deserialize = "PJRT_Executable_DeserializeAndLoad" at 56 {
        client: Handle, serialized_executable: *const u8, serialized_executable_size: usize, loaded_executable: Handle,
        overridden_serialized_compile_options: Handle, overridden_serialized_compile_options_size: usize,
    }
    BufferDestroy = "PJRT_Buffer_Destroy" at 58 { buffer: Handle }
    BufferToHost = "PJRT_Buffer_ToHostBuffer" at 70 {
        src: Handle, host_layout: *mut MemoryLayout, dst: *mut u32, dst_size: usize, event: Handle,
    }
    MemoryStats = "PJRT_Executable_GetCompiledMemoryStats" at 96 {
        executable: Handle, generated_code_size_in_bytes: i64, argument_size_in_bytes: i64, output_size_in_bytes: i64,
        alias_size_in_bytes: i64, temp_size_in_bytes: i64, host_generated_code_size_in_bytes: i64,
        host_argument_size_in_bytes: i64, host_output_size_in_bytes: i64, host_alias_size_in_bytes: i64,
        host_temp_size_in_bytes: i64, peak_memory_in_bytes: i64,
    }
}
