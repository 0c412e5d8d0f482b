//! Safe owners of PJRT's objects. Each holds its client, so none can outlive it.

use super::ffi::{self, Call, Handle};
use crate::ir::{DType, Type};
use crate::tensors::HostArray;
use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Serialize;
use std::path::Path;
use std::ptr::null_mut;
use std::rc::Rc;

/// A plugin's table of functions. The library is never unloaded, as its threads outlive any client.
#[derive(Clone, Copy)]
struct Api {
    functions: &'static [Option<ffi::Function>],
    minor_version: i32,
}

/// # Safety
/// `start` must point at `length` items that outlive `'a`, unless `length` is 0.
unsafe fn borrowed<'a, T>(start: *const T, length: usize) -> &'a [T] {
    if length == 0 { &[] } else { unsafe { std::slice::from_raw_parts(start, length) } }
}

impl Api {
    fn load(path: &Path) -> Result<Self> {
        // SAFETY: the user vouches for the plugin. `GetPjrtApi` returns a static table that starts
        // with its own size and version, and nothing past those is read until they are checked.
        let api = unsafe {
            let library = Box::leak(Box::new(libloading::Library::new(path)?));
            let get = library.get::<unsafe extern "C" fn() -> *const ffi::ApiHead>("GetPjrtApi");
            let start = get.context("it has no GetPjrtApi, so it is not a PJRT plugin")?();
            let head = start.as_ref().context("GetPjrtApi returned nothing")?;
            let ffi::ApiVersion { major_version, minor_version, .. } = head.version;
            ensure!(
                major_version == ffi::MAJOR_VERSION && minor_version >= ffi::OLDEST_MINOR_VERSION,
                "it has PJRT API {major_version}.{minor_version}, and {}.{} or a later minor version is needed",
                ffi::MAJOR_VERSION,
                ffi::OLDEST_MINOR_VERSION
            );
            let count = head.struct_size.saturating_sub(size_of::<ffi::ApiHead>()) / size_of::<ffi::Function>();
            Self { functions: borrowed(start.add(1).cast(), count), minor_version }
        };
        api.call(ffi::PluginInitialize::default())?;
        Ok(api)
    }

    /// Private because it trusts the pointers in `arguments`: every caller in this file passes live
    /// handles, and memory that lasts until the call or its event is done.
    fn call<A: Call>(self, mut arguments: A) -> Result<A> {
        let error = self.invoke(&mut arguments)?;
        if error.is_null() {
            return Ok(arguments);
        }
        let mut message = ffi::ErrorMessage { error, ..Default::default() };
        self.invoke(&mut message)?;
        // SAFETY: the message lives as long as the error.
        let text = String::from_utf8_lossy(unsafe { borrowed(message.message, message.message_size) }).into_owned();
        self.invoke(&mut ffi::ErrorDestroy { error, ..Default::default() })?;
        Err(anyhow!(text).context(A::NAME))
    }

    fn invoke<A: Call>(self, arguments: &mut A) -> Result<Handle> {
        let function = self
            .functions
            .get(A::INDEX)
            .copied()
            .flatten()
            .with_context(|| format!("the plugin has no {}", A::NAME))?;
        // SAFETY: `A` is the struct that this entry takes.
        Ok(unsafe { function(std::ptr::from_mut(arguments).cast()) })
    }

    fn finish(self, event: Handle) -> Result<()> {
        let outcome = self.call(ffi::EventAwait { event, ..Default::default() });
        self.call(ffi::EventDestroy { event, ..Default::default() }).and(outcome).map(drop)
    }
}

pub struct Client {
    api: Api,
    handle: Handle,
    devices: Vec<Handle>,
}

/// A setting of a client. Each plugin has its own, and refuses others'.
pub enum ClientOption {
    Integer(i64),
    Float(f32),
    Flag(bool),
}

impl Client {
    pub fn open(plugin: &Path, options: &[(&str, ClientOption)]) -> Result<Rc<Self>> {
        let api = Api::load(plugin)?;
        let named = |(name, option): &(&str, ClientOption)| {
            // In C the value is a union, whose shorter members are its first bytes.
            let (r#type, int64_value) = match *option {
                ClientOption::Integer(value) => (ffi::NAMED_INT64, value),
                ClientOption::Float(value) => (ffi::NAMED_FLOAT, i64::from(value.to_bits().to_le()).to_le()),
                ClientOption::Flag(value) => (ffi::NAMED_BOOL, i64::from(value).to_le()),
            };
            let (name, name_size) = (name.as_ptr(), name.len());
            ffi::NamedValue { name, name_size, r#type, int64_value, value_size: 1, ..Default::default() }
        };
        let options: Vec<_> = options.iter().map(named).collect();
        let create =
            ffi::ClientCreate { create_options: options.as_ptr(), num_options: options.len(), ..Default::default() };
        let mut client = Self { api, handle: api.call(create)?.client, devices: Vec::new() };
        let listed = api.call(ffi::ClientDevices { client: client.handle, ..Default::default() })?;
        // SAFETY: the client owns the list.
        client.devices = unsafe { borrowed(listed.addressable_devices, listed.num_addressable_devices) }.to_vec();
        Ok(Rc::new(client))
    }

    pub fn api_minor_version(&self) -> i32 {
        self.api.minor_version
    }

    pub fn device_count(&self) -> usize {
        self.devices.len()
    }

    pub fn platform(&self) -> Result<String> {
        let name = self.api.call(ffi::PlatformName { client: self.handle, ..Default::default() })?;
        // SAFETY: the client owns the name.
        Ok(String::from_utf8_lossy(unsafe { borrowed(name.platform_name, name.platform_name_size) }).into_owned())
    }

    /// Such as `NVIDIA H100 80GB HBM3`, for each device.
    pub fn device_kinds(&self) -> Result<Vec<String>> {
        let kind = |&device: &Handle| {
            let ffi::DeviceDescription { device_description, .. } =
                self.api.call(ffi::DeviceDescription { device, ..Default::default() })?;
            let kind = self.api.call(ffi::DeviceKind { device_description, ..Default::default() })?;
            // SAFETY: the device owns the name.
            Ok(String::from_utf8_lossy(unsafe { borrowed(kind.device_kind, kind.device_kind_size) }).into_owned())
        };
        self.devices.iter().map(kind).collect()
    }

    /// `options` is a serialized `CompileOptionsProto`.
    pub fn compile(self: &Rc<Self>, mlir: &str, options: &[u8]) -> Result<Executable> {
        const FORMAT: &str = "mlir";
        let program = ffi::Program {
            code: mlir.as_ptr(),
            code_size: mlir.len(),
            format: FORMAT.as_ptr(),
            format_size: FORMAT.len(),
            ..Default::default()
        };
        let compile = ffi::Compile {
            client: self.handle,
            program: &program,
            compile_options: options.as_ptr(),
            compile_options_size: options.len(),
            ..Default::default()
        };
        self.own(self.api.call(compile)?.executable)
    }

    pub fn deserialize(self: &Rc<Self>, bytes: &[u8]) -> Result<Executable> {
        let load = ffi::Deserialize {
            client: self.handle,
            serialized_executable: bytes.as_ptr(),
            serialized_executable_size: bytes.len(),
            ..Default::default()
        };
        self.own(self.api.call(load)?.loaded_executable)
    }

    fn own(self: &Rc<Self>, loaded: Handle) -> Result<Executable> {
        let mut executable = Executable { client: self.clone(), loaded, program: null_mut(), outputs: 0 };
        executable.program =
            self.api.call(ffi::GetExecutable { loaded_executable: loaded, ..Default::default() })?.executable;
        executable.outputs =
            self.api.call(ffi::NumOutputs { executable: executable.program, ..Default::default() })?.num_outputs;
        Ok(executable)
    }

    /// The plugin has its own copy of `bytes` when this returns, though that may not have reached the device.
    pub fn upload(self: &Rc<Self>, ty: &Type, bytes: &[u8], device: usize) -> Result<Buffer> {
        let (r#type, element_size) = match ty.dtype {
            DType::F32 => (ffi::TYPE_F32, size_of::<f32>()),
            DType::I32 => (ffi::TYPE_S32, size_of::<i32>()),
            DType::U8 => (ffi::TYPE_U8, size_of::<u8>()),
            other => bail!("{other} is not a type of operand"),
        };
        ensure!(bytes.len() == ty.elements() * element_size, "{} bytes do not make a {ty}", bytes.len());
        let dims: Vec<i64> = ty.shape.iter().map(|&length| length as i64).collect();
        let transfer = self.api.call(ffi::BufferFromHost {
            client: self.handle,
            data: bytes.as_ptr(),
            r#type,
            dims: dims.as_ptr(),
            num_dims: dims.len(),
            host_buffer_semantics: ffi::IMMUTABLE_ONLY_DURING_CALL,
            device: *self.devices.get(device).context("there is no such device")?,
            ..Default::default()
        })?;
        let buffer = Buffer { client: self.clone(), handle: transfer.buffer };
        self.api.finish(transfer.done_with_host_buffer).map(|()| buffer)
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.api.call(ffi::ClientDestroy { client: self.handle, ..Default::default() });
    }
}

/// An array on one device.
pub struct Buffer {
    client: Rc<Client>,
    handle: Handle,
}

impl Buffer {
    /// The plugin refuses a type that is too small for the buffer.
    pub fn download(&self, ty: &Type) -> Result<HostArray> {
        let mut words = vec![0u32; ty.elements()];
        let row_major: Vec<i64> = (0..ty.rank() as i64).rev().collect();
        let tiled = ffi::TiledLayout {
            minor_to_major: row_major.as_ptr(),
            minor_to_major_size: row_major.len(),
            ..Default::default()
        };
        let mut layout = ffi::MemoryLayout { tiled, r#type: ffi::LAYOUT_TILED, ..Default::default() };
        let copy = ffi::BufferToHost {
            src: self.handle,
            host_layout: &mut layout,
            dst: words.as_mut_ptr(),
            dst_size: size_of_val(&words[..]),
            ..Default::default()
        };
        self.client.api.finish(self.client.api.call(copy)?.event)?;
        HostArray::from_words(ty.clone(), words)
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        let _ = self.client.api.call(ffi::BufferDestroy { buffer: self.handle, ..Default::default() });
    }
}

/// What a compiled module needs on each device, by the compiler's own analysis.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct MemoryUse {
    /// For the operands.
    pub argument_bytes: i64,
    /// For the results.
    pub output_bytes: i64,
    /// The part of the outputs that reuses donated arguments.
    pub aliased_bytes: i64,
    /// For everything in between.
    pub temporary_bytes: i64,
}

pub struct Executable {
    client: Rc<Client>,
    loaded: Handle,
    program: Handle,
    outputs: usize,
}

/// A call that the devices may still be working on. Dropping it waits for them.
#[must_use = "only `wait` reports that the call has failed"]
pub struct Running {
    client: Rc<Client>,
    events: Vec<Handle>,
}

impl Running {
    /// Returns once the call is done.
    pub fn wait(&mut self) -> Result<()> {
        let outcomes: Vec<Result<()>> = self.events.drain(..).map(|event| self.client.api.finish(event)).collect();
        outcomes.into_iter().collect()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.wait();
    }
}

impl Executable {
    /// Queues a call, with one list of arguments and of results for each device.
    pub fn launch(&self, arguments: &[Vec<&Buffer>]) -> Result<(Vec<Vec<Buffer>>, Running)> {
        let (api, count) = (self.client.api, arguments.first().map_or(0, Vec::len));
        ensure!(arguments.iter().all(|list| list.len() == count), "the devices' argument lists differ in length");
        let handles: Vec<Vec<Handle>> =
            arguments.iter().map(|list| list.iter().map(|buffer| buffer.handle).collect()).collect();
        let mut results = vec![vec![null_mut(); self.outputs]; arguments.len()];
        let mut events = vec![null_mut(); arguments.len()];
        let argument_lists: Vec<_> = handles.iter().map(|list| list.as_ptr()).collect();
        let output_lists: Vec<_> = results.iter_mut().map(|list| list.as_mut_ptr()).collect();
        let mut options = ffi::ExecuteOptions::default();
        api.call(ffi::Execute {
            executable: self.loaded,
            options: &mut options,
            argument_lists: argument_lists.as_ptr(),
            num_devices: arguments.len(),
            num_args: count,
            output_lists: output_lists.as_ptr(),
            device_complete_events: events.as_mut_ptr(),
            ..Default::default()
        })?;
        let own =
            |list: Vec<Handle>| list.into_iter().map(|handle| Buffer { client: self.client.clone(), handle }).collect();
        Ok((results.into_iter().map(own).collect(), Running { client: self.client.clone(), events }))
    }

    pub fn serialize(&self) -> Result<Vec<u8>> {
        let held = self.client.api.call(ffi::Serialize { executable: self.program, ..Default::default() })?;
        // SAFETY: the bytes live until their deleter is called.
        unsafe {
            let bytes = borrowed(held.serialized_bytes, held.serialized_bytes_size).to_vec();
            if let Some(delete) = held.serialized_executable_deleter {
                delete(held.serialized_executable);
            }
            Ok(bytes)
        }
    }

    pub fn memory(&self) -> Result<MemoryUse> {
        let stats = self.client.api.call(ffi::MemoryStats { executable: self.program, ..Default::default() })?;
        Ok(MemoryUse {
            argument_bytes: stats.argument_size_in_bytes,
            output_bytes: stats.output_size_in_bytes,
            aliased_bytes: stats.alias_size_in_bytes,
            temporary_bytes: stats.temp_size_in_bytes,
        })
    }
}

impl Drop for Executable {
    fn drop(&mut self) {
        let _ = self.client.api.call(ffi::ExecutableDestroy { executable: self.program, ..Default::default() });
        let _ = self.client.api.call(ffi::LoadedDestroy { executable: self.loaded, ..Default::default() });
    }
}
