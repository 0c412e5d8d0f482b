//! The choices in a layer that change its values and not its shapes.

use crate::ir::{Activation, Composite, Op, Window};

pub fn of_op(op: &Op) -> Option<String> {
    match op {
        Op::Composite(composite, _) => match **composite {
            Composite::Activation(Activation::Gelu) => Some("gelu (exact)".to_owned()),
            Composite::Activation(activation) => Some(activation.to_string()),
            _ => None,
        },
        Op::CustomGradient(_) => Some("own gradient".to_owned()),
        Op::Conv(spec) => of_window(&spec.window),
        Op::ReduceWindow(_, window) => of_window(window),
        _ => None,
    }
}

fn of_window(window: &Window) -> Option<String> {
    (*window != Window::new([1, 1], [1, 1])).then(|| window.to_string())
}
