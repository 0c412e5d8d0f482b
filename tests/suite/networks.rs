//! A network that no model file describes: several inputs and outputs, integers, tables and 16-bit floats.
//! Real compilers are held to the interpreter on it.

use crate::support::*;
use shlo_render::audit::check_prefix;
use shlo_render::ir::{Activation, AttentionOptions, BATCH, Comparison, DType, Graph, Type};
use shlo_render::nn::{Mode, Net, Network};
use shlo_render::{Emit, Init, Options, ParameterKind, Program, Recipe, Role, Style, Target, bundle};
use std::path::Path;
use std::process::Command;
use strum::IntoEnumIterator;

const TOKENS: usize = 5;
const WIDTH: usize = 8;

fn encoder(batch: usize, mode: Mode) -> anyhow::Result<Network> {
    let graph = Graph::new();
    let mut net = Net::new(&graph, mode);
    let ids = net.input("ids", Type::new(DType::I32, &[batch, TOKENS]))?;
    let kept = net.input("kept", Type::new(DType::I32, &[batch, 2]))?;
    let extra = net.input("extra", Type::f32(&[batch, WIDTH]))?;
    let x = net.scoped("embed", |net| {
        let table = net.parameter("weight", ParameterKind::Kernel, &[7, WIDTH], Init::Normal(1.0))?;
        let waves: Vec<f64> = (0..TOKENS * WIDTH).map(|index| (index as f64).sin()).collect();
        let positions = graph.dense(&waves, Type::f32(&[TOKENS, WIDTH])).broadcast(&[batch, TOKENS, WIDTH], &[1, 2]);
        Ok(table.gather(0, ids.convert(DType::I64), 0) + positions)
    })?;
    let x = net.scoped("attn", |net| {
        let bias = Some(net.parameter("bias", ParameterKind::Other, &[1, 2, TOKENS, TOKENS], Init::Normal(1.0))?);
        let mask = Some(ids.compare(Comparison::Gt, 1.0).reshape(&[batch, 1, 1, TOKENS]));
        let heads = net.scoped("norm", |net| net.layer_norm(x, 0.1))?.reshape(&[batch, TOKENS, 2, WIDTH / 2]);
        let mixed = heads.attention(heads, heads, AttentionOptions { bias, mask, is_causal: true, scale: None });
        net.residual("drop_path", x, mixed.reshape(&x.shape()))
    })?;
    let features = net.scoped("pool", |_| {
        // Each type holds these exactly, and a table of this length is printed as bytes.
        let counts: Vec<f64> = (0..300).map(|index| f64::from(index % 7)).collect();
        let looked_up =
            |dtype| graph.dense(&counts, Type::new(dtype, &[300])).gather(0, kept * 40.0, 0).convert(DType::F32);
        let factors = DType::iter().map(looked_up).reduce(|sum, next| sum + next).unwrap() / 40.0;
        let picked = x.gather(1, kept.convert(DType::U8), 1);
        Ok(x.scatter_add(1, kept, picked * factors.restored(picked, &[2]), 1).mean(&[1]) + extra)
    })?;
    let logits = net.scoped("head", |net| net.linear(features.activate(Activation::Tanh), 3, true))?;
    let halves = [DType::F16, DType::BF16].map(|dtype| (ids.convert(dtype) * 0.5 + 1.0).convert(DType::F32));
    net.finish(&[("logits", logits), ("features", features), ("halves", halves[0] + halves[1])])
}

fn program(batch: usize, emit: Emit, target: Target) -> Program {
    let mode = if emit == Emit::Eval { Mode::EVAL } else { Mode { drop_path_rate: 0.1, ..Mode::TRAINING } };
    let network = encoder(batch, mode).unwrap();
    let recipe = Recipe::from_json("{}", &network).unwrap();
    Program::of_network(&network, &recipe, Options { emit, target, ..Options::default() }).unwrap()
}

#[test]
fn its_signature_has_every_name_and_its_forward_is_a_prefix() {
    for target in Target::iter() {
        let [forward, step] = [Emit::Forward, Emit::Train].map(|emit| program(3, emit, target));
        assert!(slots(&forward, Role::Input).iter().map(|slot| &slot.name).eq(["ids", "kept", "extra"]));
        assert!(forward.manifest.outputs.iter().map(|slot| &slot.name).eq(["logits", "features", "halves"]));
        assert_eq!(check_prefix(&forward.text().unwrap(), &step.text().unwrap()).unwrap(), None);
    }
}

fn iree(folder: &Path, tool: &str, arguments: &str) {
    let mut command = Command::new(project("target/venv/bin").join(tool));
    assert_exit(&command.args(arguments.split(' ')).current_dir(folder).output().unwrap(), 0, &[]);
}

/// Runs the module of the bundle in `folder` on IREE, and holds the results to the bundle's.
fn hold_iree(folder: &Path, module: &str) {
    let cpu = "--iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu";
    iree(folder, "iree-compile", &format!("{module} {cpu} --iree-llvmcpu-target-cpu=host -o module.vmfb"));
    iree(folder, "iree-run-module", "--module=module.vmfb --flagfile=iree-results.flags");
    assert_eq!(bundle::compare(folder, &folder.join("results.npy")).unwrap(), None);
}

#[test]
fn xla_and_iree_give_the_interpreters_results() {
    for (emit, target) in [Emit::Eval, Emit::Train].into_iter().flat_map(|emit| Target::iter().map(move |t| (emit, t)))
    {
        let (folder, program) = (tempfile::tempdir().unwrap(), program(3, emit, target));
        let folder = folder.path().join("bundle");
        bundle::write(&program, 0, &folder).unwrap();
        assert_exit(&shlo_render(&folder, &["bundle", ".", "--run"]), 0, &["every output is within"]);
        if target == Target::Portable {
            std::fs::write(
                folder.join("generic.mlir"),
                program.styled_text(Style { generic: true, locations: false }).unwrap(),
            )
            .unwrap();
            hold_iree(&folder, "generic.mlir");
        }
    }
}

#[test]
fn with_a_symbolic_batch_iree_gives_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path().join("bundle");
    bundle::write(&program(3, Emit::Eval, Target::Portable), 0, &folder).unwrap();
    for generic in [false, true] {
        let text = program(BATCH, Emit::Eval, Target::IreeCpu).styled_text(Style { generic, locations: false });
        std::fs::write(folder.join("dynamic.mlir"), text.unwrap()).unwrap();
        hold_iree(&folder, "dynamic.mlir");
    }
}

#[test]
fn a_name_that_is_given_twice_is_refused() {
    let graph = Graph::new();
    let mut net = Net::new(&graph, Mode::EVAL);
    let x = net.input("x", Type::f32(&[2, 3])).unwrap();
    assert!(net.finish(&[("y", x), ("y", x.exp())]).is_err_and(|error| error.to_string().contains("\"y\"")));
}
