//! The builder's promises, element types, and the symbolic batch.

use crate::support::*;
use shlo_render::autodiff::gradients;
use shlo_render::interpret::evaluate;
use shlo_render::ir::{Activation, BATCH, DType, Function, Graph, Padding, Tensor, Type};
use shlo_render::{Emit, Model, Options, Plan, Program, Target};
use strum::IntoEnumIterator;

#[test]
fn a_program_is_rendered_on_other_threads() {
    let program = program(&shipped("vit_micro"), Emit::Train);
    let text = program.text().unwrap();
    std::thread::scope(|scope| assert_eq!(scope.spawn(|| program.text().unwrap()).join().unwrap(), text));
    assert_eq!(std::thread::spawn(move || program.text().unwrap()).join().unwrap(), text);
}

#[test]
fn a_tensor_of_another_graph_is_a_fault_that_stays() {
    let (graph, other) = (Graph::new(), Graph::new());
    let sum = (graph.operand("x", Type::f32(&[2])) + other.operand("y", Type::f32(&[2])).exp()).value();
    for _ in 0..2 {
        assert!(graph.check().unwrap_err().to_string().contains("another graph"));
    }
    assert!(Function::new(graph, vec![sum]).is_err());
}

#[test]
fn each_type_rounds_as_its_definition_says() {
    let x = [vector(&[1.0 + 1.0 / 1024.0, -2.75, 300.5, 70000.0])];
    for (dtype, expected) in [
        (DType::F16, [1.0 + 1.0 / 1024.0, -2.75, 300.5, f64::INFINITY]),
        (DType::BF16, [1.0, -2.75, 300.0, 70144.0]),
        (DType::I8, [1.0, -2.0, 127.0, 127.0]),
        (DType::U8, [1.0, 0.0, 255.0, 255.0]),
        (DType::I16, [1.0, -2.0, 300.0, 32767.0]),
        (DType::I64, [1.0, -2.0, 300.0, 70000.0]),
    ] {
        let found = compute(&x, |y| vec![y[0].convert(dtype), y[0].graph().dense(&x[0].data, Type::new(dtype, &[4]))]);
        assert_eq!(found, [vector(&expected), vector(&expected)], "{dtype}");
    }
}

fn block<'g>(x: Tensor<'g>, weight: Tensor<'g>) -> Tensor<'g> {
    let scale = weight.at(0, 0);
    (x.linear(weight).normalize(&[1], 0.1, [scale, scale]).0.activate(Activation::Silu) + scale.per_channel(x))
        .softmax()
}

#[test]
fn halves_have_the_gradients_of_f32_to_their_precision() {
    let rng = &mut fastrand::Rng::with_seed(0);
    let inputs = [random(rng, &[5, 4]), random(rng, &[4, 4])];
    let run = |dtype| {
        compute(&inputs, |x| {
            let y = block(x[0].convert(dtype), x[1].convert(dtype));
            assert_eq!(y.dtype(), dtype);
            gradients(y.convert(DType::F32) * x[0], x)
        })
    };
    for (dtype, tolerance) in [(DType::F16, 5e-3), (DType::BF16, 4e-2)] {
        for (found, wanted) in run(dtype).iter().zip(run(DType::F32)) {
            assert_ne!(found.data, wanted.data);
            assert_close(&found.data, &wanted.data, tolerance);
        }
    }
}

#[test]
fn what_would_need_the_length_of_a_symbolic_batch_is_refused() {
    type Build = fn(Tensor<'_>) -> Tensor<'_>;
    let faults: [Build; 5] = [
        |x| x.mean(&[0]),
        |x| x.narrow(0, 0, 2),
        |x| x.pad(&[(0, Padding::edges(0, 1))], 0.0),
        |x| x.reshape(&[1, 6]),
        |x| x.einsum("ik,jk->ij", x),
    ];
    for build in faults {
        let graph = Graph::new();
        build(graph.operand("x", Type::f32(&[BATCH, 6])));
        assert!(graph.check().unwrap_err().to_string().contains("symbolic batch"));
    }
    let graph = Graph::new();
    let result = graph.operand("x", Type::f32(&[BATCH, 6])).reshape(&[3 * BATCH, 2]).value();
    let function = Function::new(graph, vec![result]).unwrap();
    assert!(Plan::default().render(&function).unwrap().contains("stablehlo.dynamic_reshape"));
    assert!(evaluate(&function, &[vector(&[0.0; 6])]).is_err());
}

#[test]
fn every_preset_renders_with_a_dynamic_batch() {
    for path in files("models", ".json") {
        for target in Target::iter() {
            let options = Options { emit: Emit::Eval, target, batch: Some(BATCH), ..Options::default() };
            let program = Program::build(&Model::from_path(&path).unwrap(), options).unwrap();
            let text = program.text().unwrap() + &program.manifest.to_json();
            assert!(text.contains("%images: tensor<?x") && text.contains("\"shape\": [null, "));
            assert!(!text.contains("1099511"), "{} on {target}", path.display());
        }
    }
}

#[test]
fn only_eval_on_one_device_takes_a_dynamic_batch() {
    let run =
        |words: &[&str]| shlo_render(&project(""), &[words, &["models/vit_micro.json", "--batch", "dynamic"]].concat());
    assert_exit(&run(&[]), 2, &["is for --emit eval"]);
    assert_exit(&run(&["--emit", "eval", "--devices", "2"]), 2, &["on one device"]);
    assert_exit(&run(&["bundle", "--emit", "eval", "--run"]), 2, &["of known length"]);
    assert_exit(&run(&["bench", "--emit", "eval"]), 2, &["of known length"]);
}
