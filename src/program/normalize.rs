//! The program that makes a step's images of bytes, which are a quarter of the size on their way to a device.

use super::{Options, Program, Settings};
use crate::backend::{Plan, Target};
use crate::ir::{DType, Function, Graph, Type};
use crate::manifest::Emit;
use crate::signature::{Role, Signature, Slot};
use anyhow::Result;

impl Program {
    /// From `pixels` to the operand `images`, by a scale and a shift for each channel. The product is
    /// rounded before the sum, so the result has the bits that a host would compute.
    pub(crate) fn normalizing(images: &Slot, affine: &[[f32; 2]], options: Options) -> Result<Self> {
        let pixels = Slot::new(Role::Input, "pixels", &Type::new(DType::U8, &images.shape));
        let graph = Graph::new();
        let bytes = graph.operand(&pixels.name, pixels.ty());
        let [scale, shift] = [0, 1].map(|term| {
            let values: Vec<f64> = affine.iter().map(|channel| channel[term].into()).collect();
            graph.dense(&values, Type::f32(&[values.len()])).per_channel(bytes)
        });
        let result = vec![((bytes.convert(DType::F32) * scale).rounded() + shift).value()];
        let function = Function::new(graph, result)?;
        let options = Options { emit: Emit::Eval, target: Target::Portable, ..options };
        Self::extending(&function, Settings::of(&Plan::of(options.target)), options, |_, function| {
            let (inputs, outputs) =
                (vec![(pixels, function.arguments()[0])], vec![(images.clone(), function.results()[0])]);
            Ok(Signature { inputs, outputs, ..Signature::default() })
        })
    }
}
