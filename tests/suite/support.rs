//! What the tests share: random data, models, and a host on the interpreter.

use fastrand::Rng;
use serde_json::Value as Json;
use shlo_render::interpret::{Array, evaluate};
use shlo_render::ir::{Function, Graph, Tensor, Type, Window};
use shlo_render::{Emit, Model, Options, Program, Role, Slot, Target};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The files in a folder of the project that end in `suffix`, in order.
pub fn files(folder: &str, suffix: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(project(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<PathBuf> = entries.filter(|path| path.to_str().unwrap().ends_with(suffix)).collect();
    paths.sort();
    assert!(!paths.is_empty(), "no {suffix} files in {folder}");
    paths
}

pub fn stem(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}

pub fn shipped(name: &str) -> Json {
    serde_json::from_slice(&std::fs::read(project(&format!("models/{name}.json"))).unwrap()).unwrap()
}

pub fn try_program(model: &Json, emit: Emit, target: Target) -> anyhow::Result<Program> {
    Program::build(&Model::from_json(&model.to_string())?, Options { emit, target, ..Options::default() })
}

pub fn program(model: &Json, emit: Emit) -> Program {
    try_program(model, emit, Target::Portable).unwrap()
}

pub fn text(model: &Json, emit: Emit, target: Target) -> String {
    try_program(model, emit, target).unwrap().text().unwrap()
}

pub fn slots(program: &Program, role: Role) -> Vec<&Slot> {
    program.manifest.inputs.iter().filter(|slot| slot.role == role).collect()
}

/// The binary, with a cache of the checkout's own and the test environment's compilers.
pub fn command(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_shlo-render"));
    command
        .current_dir(folder)
        .env("SHLO_RENDER_CACHE", project("target/cache"))
        .env("VIRTUAL_ENV", project("target/venv"));
    command
}

pub fn shlo_render(folder: &Path, arguments: &[&str]) -> Output {
    command(folder).args(arguments).output().unwrap()
}

/// Returns all that the process printed.
#[track_caller]
pub fn assert_exit(output: &Output, status: i32, words: &[&str]) -> String {
    let printed = String::from_utf8([&output.stdout[..], &output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(status), "{printed}");
    for word in words {
        assert!(printed.contains(word), "{word:?} is not in: {printed}");
    }
    printed
}

/// Runs a property once for each seed. A failure's output ends with the seed that it used.
pub fn for_seeds(count: u64, property: impl Fn(&mut Rng)) {
    for seed in 0..count {
        println!("seed {seed}");
        property(&mut Rng::with_seed(seed));
    }
}

/// Uniform in (-1, 1).
pub fn random(rng: &mut Rng, shape: &[usize]) -> Array {
    Array::from_fn(shape, |_| rng.f64() * 2.0 - 1.0)
}

pub fn random_shape(rng: &mut Rng, ranks: std::ops::RangeInclusive<usize>) -> Vec<usize> {
    (0..rng.usize(ranks)).map(|_| rng.usize(1..5)).collect()
}

/// Some of the axes below `rank`, in order.
pub fn random_axes(rng: &mut Rng, rank: usize) -> Vec<usize> {
    (0..rank).filter(|_| rng.bool()).collect()
}

pub struct ConvCase {
    pub image: [usize; 4],
    pub kernel: [usize; 4],
    pub window: Window,
    pub groups: usize,
}

/// Dense, grouped, depthwise and patch convolutions of odd and uneven geometry.
pub fn random_conv(rng: &mut Rng) -> ConvCase {
    let mut pair = |limit: usize| [rng.usize(1..=limit), rng.usize(1..=limit)];
    let mut window = Window { dilation: pair(2), ..Window::new(pair(4), pair(3)) };
    let (mut groups, mut inputs, mut outputs) = (rng.usize(1..4), rng.usize(1..4), rng.usize(1..4));
    let kind = rng.usize(0..4);
    match kind {
        0 => (window, groups) = (Window::new(window.stride, window.stride), 1),
        1 | 2 => (inputs, outputs) = (1, 1),
        _ => {}
    }
    let spare = if rng.usize(0..8) == 0 { 40 } else { 6 };
    let input = [window.extent(0) + rng.usize(0..6), window.extent(1) + rng.usize(0..spare)];
    match rng.usize(0..3) {
        1 if kind != 0 => window = window.same(input),
        2 if kind != 0 => window.padding = [0, 1].map(|_| [rng.usize(0..4), rng.usize(0..4)]),
        _ => {}
    }
    ConvCase {
        image: [rng.usize(1..4), input[0], input[1], groups * inputs],
        kernel: [groups * outputs, inputs, window.kernel[0], window.kernel[1]],
        window,
        groups,
    }
}

/// A function of arguments shaped like `arrays`.
pub fn function(arrays: &[Array], build: impl for<'g> Fn(&[Tensor<'g>]) -> Vec<Tensor<'g>>) -> Function {
    let graph = Graph::new();
    let operands: Vec<Tensor> = arrays.iter().map(|array| graph.operand("x", Type::f32(&array.shape))).collect();
    let results = build(&operands).iter().map(|result| result.value()).collect();
    Function::new(graph, results).unwrap()
}

pub fn compute(arrays: &[Array], build: impl for<'g> Fn(&[Tensor<'g>]) -> Vec<Tensor<'g>>) -> Vec<Array> {
    evaluate(&function(arrays, build), arrays).unwrap()
}

pub fn vector(values: &[f64]) -> Array {
    Array::new(&[values.len()], values.to_vec())
}

#[track_caller]
pub fn assert_close(actual: &[f64], expected: &[f64], tolerance: f64) {
    assert_eq!(actual.len(), expected.len(), "{actual:?} against {expected:?}");
    for (index, (found, wanted)) in actual.iter().zip(expected).enumerate() {
        assert!(
            (found - wanted).abs() <= tolerance * wanted.abs().max(1.0),
            "element {index} is {found}, not {wanted}"
        );
    }
}

/// Arrays by role and name, as a host holds them.
#[derive(Clone, Default)]
pub struct Values(pub BTreeMap<(Role, String), Array>);

impl Values {
    /// Random operands of realistic size. Masks hold zeros and other values; state starts at its fill.
    pub fn random(rng: &mut Rng, program: &Program) -> Self {
        let draw = |slot: &Slot| {
            let fan_in = slot.shape.iter().skip(1).product::<usize>() as f64;
            let array = Array::from_fn(&slot.shape, |_| match slot.role {
                Role::Label if !slot.dtype.is_float() => rng.usize(0..2) as f64,
                Role::Label => rng.f64(),
                Role::DropPath | Role::Dropout => [0.0, 1.25, 2.0][rng.usize(0..3)],
                Role::Param => (rng.f64() * 2.0 - 1.0) * (3.0 / fan_in).sqrt(),
                _ => slot.fill.unwrap_or_else(|| rng.f64() * 2.0 - 1.0),
            });
            ((slot.role, slot.name.clone()), array)
        };
        Self(program.manifest.inputs.iter().map(draw).collect())
    }

    pub fn with(mut self, role: Role, name: &str, data: &[f64]) -> Self {
        self.0.insert((role, name.to_owned()), vector(data));
        self
    }

    #[track_caller]
    pub fn get(&self, role: Role, name: &str) -> &[f64] {
        &self.0.get(&(role, name.to_owned())).unwrap_or_else(|| panic!("no {role} {name}")).data
    }

    /// The results of the lowered program. An operand that is not held takes its fill.
    pub fn run(&self, program: &Program) -> Self {
        let bind = |slot: &Slot| match slot.fill {
            Some(fill) if !self.0.contains_key(&(slot.role, slot.name.clone())) => Array::filled(&slot.shape, fill),
            _ => Array::new(&slot.shape, self.get(slot.role, &slot.name).to_vec()),
        };
        let arguments: Vec<Array> = program.manifest.inputs.iter().map(bind).collect();
        let results = evaluate(&program.lowered().unwrap(), &arguments).unwrap();
        Self(program.manifest.outputs.iter().map(|slot| (slot.role, slot.name.clone())).zip(results).collect())
    }

    /// Runs the program and keeps its results.
    pub fn step(&mut self, program: &Program) {
        self.0.extend(self.run(program).0);
    }

    /// Everything in `expected` is here too.
    #[track_caller]
    pub fn assert_holds(&self, expected: &Self, tolerance: f64) {
        for ((role, name), array) in &expected.0 {
            println!("{role} {name}");
            assert_close(self.get(*role, name), &array.data, tolerance);
        }
    }
}
