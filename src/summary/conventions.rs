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
    let pair = |[a, b]: [usize; 2], between| if a == b { a.to_string() } else { format!("{a}{between}{b}") };
    let [rows, columns] = window.padding.map(|edges| pair(edges, "+"));
    let padding = if rows == columns { rows } else { format!("{rows}x{columns}") };
    let [height, width] = window.kernel;
    let dilation = (window.dilation != [1, 1]).then(|| format!(" dilation {}", pair(window.dilation, "x")));
    (*window != Window::new([1, 1], [1, 1])).then(|| {
        format!(
            "{height}x{width} stride {} padding {padding}{}",
            pair(window.stride, "x"),
            dilation.unwrap_or_default()
        )
    })
}
