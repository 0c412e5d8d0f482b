//! Recovers a module's signature from its text, where the arguments have names and an order but no roles.

use super::module::Module;
use super::op::Op;
use super::owner::{LOSS, Part, last_segment, path};
use super::signature::{Operand, Signature};
use crate::optim::LossScale;
use crate::signature::Role;
use indexmap::IndexSet;

/// The `--emit` of a module that has no loss and nothing that only training has.
const INFERENCE: &str = "eval or forward";

/// What the manifest would say, as far as the text shows it.
pub fn signature(module: &Module) -> Signature {
    let operands = operands(module);
    let emit = emit(module, &operands);
    let is_split = |(op, operand): (&Op, &Operand)| operand.role == Role::Param && op.text.contains("\"data\"");
    let layers =
        module.values.iter().zip(&module.owners).filter(|(op, owner)| !op.is_argument() && owner.0 == Part::Forward);
    let own_loss = module.labels().map(|_| LOSS);
    Signature {
        emit: emit.to_owned(),
        precision: precision(module).map(str::to_owned),
        devices: module.devices.to_owned(),
        shards_state: (!module.is_generic).then(|| module.arguments().iter().zip(&operands).any(is_split)),
        trained: trained(module, emit, &operands),
        layers: layers.map(|(_, owner)| &owner.1).filter(|layer| Some(layer.as_str()) != own_loss).cloned().collect(),
        operands,
    }
}

fn operands(module: &Module) -> Vec<Operand> {
    let labels = module.labels();
    let first_unlike_model = labels.or_else(|| module.is_apply().then(|| first_of_optimizer(module)).flatten());
    let operand = |(position, op): (usize, &Op)| {
        let (name, (shape, dtype)) = (module.owners[position].1.as_str(), op.shape_and_dtype());
        let (role, name) = match name.trim_end_matches('_') {
            _ if first_unlike_model.is_none_or(|first| position < first) => (role_in_model(module, position), name),
            bare @ "labels" => (Role::Label, bare),
            bare @ "example_weights" => (Role::ExampleWeight, bare),
            bare @ ("step" | "accumulated_tiles" | LossScale::NAME) => (Role::State, bare),
            bare if !bare.contains('.') => (Role::Hyper, bare),
            _ => (Role::State, name),
        };
        Operand { role, name: name.to_owned(), shape: shape.to_owned(), dtype: dtype.to_owned() }
    };
    module.arguments().iter().enumerate().map(operand).collect()
}

fn first_of_optimizer(module: &Module) -> Option<usize> {
    [module.argument("clip_norm"), module.argument("lr")].into_iter().flatten().min()
}

fn role_in_model(module: &Module, position: usize) -> Role {
    let name = &module.owners[position].1;
    let reader = module.first_readers[position].map(|reader| &module.owners[reader]);
    match last_segment(name) {
        _ if position == 0 && !module.is_apply() => Role::Input,
        // A dropout's mask has the name of its layer, and a weight a longer one.
        _ if reader.is_some_and(|(part, layer)| *part == Part::Forward && layer == name.trim_end_matches('_')) => {
            Role::Dropout
        }
        "drop_path" | "drop_path1" | "drop_path2" => Role::DropPath,
        "running_mean" | "running_var" => Role::Buffer,
        _ => Role::Param,
    }
}

fn emit(module: &Module, operands: &[Operand]) -> &'static str {
    let has = |role| operands.iter().any(|operand| operand.role == role);
    let is_unread_buffer =
        |(operand, reader): (&Operand, &Option<usize>)| operand.role == Role::Buffer && reader.is_none();
    let uses_batch_statistics = operands.iter().zip(&module.first_readers).any(is_unread_buffer);
    match () {
        () if module.is_apply() => "apply",
        () if has(Role::Hyper) => "train",
        () if operands.iter().any(|operand| operand.role == Role::State && operand.name != LossScale::NAME) => {
            "accumulate"
        }
        () if has(Role::Label) => "grad",
        () if has(Role::DropPath) || has(Role::Dropout) || uses_batch_statistics => "forward",
        () => INFERENCE,
    }
}

/// Whether both names may stand for the same `--emit`.
pub fn may_be_same_emit([old, new]: [&str; 2]) -> bool {
    old == new || [[old, new], [new, old]].contains(&[INFERENCE, "forward"])
}

/// Only matrix products and convolutions show the precision.
fn precision(module: &Module) -> Option<&'static str> {
    let is_product = |op: &&Op| ["dot_general", "convolution"].contains(&op.kind);
    let product = module.values.iter().find(is_product).filter(|_| !module.is_apply())?;
    let holds = |dtype: &str| module.values.iter().any(|op| op.shape_and_dtype().1 == dtype);
    // Only a 16-bit activation is ever widened again.
    let widens = module.values.iter().any(|op| op.kind == "convert" && op.text.contains("16>) -> "));
    let is_rounded = holds("bf16") || module.values.iter().any(|op| op.kind == "reduce_precision");
    let is_highest = product.lowering().any(|piece| piece.contains("HIGHEST"));
    Some(match () {
        () if holds("f16") || module.values.iter().any(|op| op.text.contains("format = e5m10")) => "f16",
        () if is_rounded && widens => "bf16",
        () if is_rounded => "bf16_products",
        () if is_highest => "highest",
        () => "default",
    })
}

/// The parameters that have a next value, an accumulator or a gradient among the results.
fn trained(module: &Module, emit: &str, operands: &[Operand]) -> Option<IndexSet<String>> {
    let (prefix, suffix) = match emit {
        "train" | "apply" => ("", ".next"),
        "accumulate" => ("accumulator.", ".next"),
        "grad" => ("", ".grad"),
        _ => return None,
    };
    let results: IndexSet<String> = module.results.iter().map(|&result| path(module.values[result].name)).collect();
    let parameters = operands.iter().filter(|operand| operand.role == Role::Param).map(|operand| &operand.name);
    let trained: IndexSet<String> =
        parameters.filter(|name| results.contains(&format!("{prefix}{name}{suffix}"))).cloned().collect();
    // A gradient that is also another value's goes by that one's name, and must not pass for frozen.
    (emit != "grad" || trained.len() + 1 == module.results.len()).then_some(trained)
}
