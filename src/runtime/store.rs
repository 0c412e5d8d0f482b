//! Values on the devices, by role and name.

use super::pjrt::{Buffer, Client};
use crate::ir::Type;
use crate::manifest::Manifest;
use crate::signature::{Role, Slot};
use crate::tensors::{HostArray, Tensors};
use anyhow::{Context, Result, ensure};
use rustc_hash::FxHashMap;
use std::rc::Rc;

struct Placed {
    /// Each device's part, which without a split is the whole.
    shards: Vec<Buffer>,
    shard_type: Type,
    split: Option<usize>,
}

/// Values that stay on the devices between calls.
pub struct Store {
    pub(super) client: Rc<Client>,
    pub(super) devices: usize,
    values: FxHashMap<(Role, String), Placed>,
}

impl Store {
    pub(super) fn new(client: Rc<Client>, devices: usize) -> Self {
        Self { client, devices, values: FxHashMap::default() }
    }

    fn shard_type(&self, slot: &Slot) -> Type {
        let mut ty = slot.ty();
        if let Some(axis) = slot.split {
            ty.shape[axis] /= self.devices;
        }
        ty
    }

    pub(super) fn place(&mut self, slot: &Slot, shards: Vec<Buffer>) {
        let placed = Placed { shards, shard_type: self.shard_type(slot), split: slot.split };
        self.values.insert((slot.role, slot.name.clone()), placed);
    }

    pub(super) fn shards(&self, slot: &Slot) -> Result<&[Buffer]> {
        Ok(&self.placed(slot.role, &slot.name)?.shards)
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
        self.put_bytes(slot, bytemuck::cast_slice(array.words()))
    }

    /// As `put`, for the row-major bytes of an array of the slot's type.
    pub(crate) fn put_bytes(&mut self, slot: &Slot, bytes: &[u8]) -> Result<()> {
        let ty = self.shard_type(slot);
        let upload = |device: usize| {
            let Some(axis) = slot.split else { return self.client.upload(&ty, bytes, device) };
            let runs: usize = slot.shape[..axis].iter().product();
            let length = (bytes.len() / (runs * self.devices).max(1)).max(1);
            match &bytes.chunks(length).skip(device).step_by(self.devices).collect::<Vec<_>>()[..] {
                [whole] => self.client.upload(&ty, whole, device),
                pieces => self.client.upload(&ty, &pieces.concat(), device),
            }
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

    /// Moves the metrics out of the way of the next call, without waiting for their values.
    pub(crate) fn take_metrics(&mut self) -> Metrics {
        let values = self.values.extract_if(|(role, _), _| *role == Role::Metric).collect();
        Metrics(Self { values, ..Self::new(self.client.clone(), self.devices) })
    }
}

/// The metrics of one call.
pub(crate) struct Metrics(Store);

impl Metrics {
    /// `None` if the call has no such metric.
    pub fn get(&self, name: &str) -> Result<Option<f64>> {
        self.0.placed(Role::Metric, name).ok().map(|_| self.0.metric(name)).transpose()
    }
}
