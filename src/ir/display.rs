//! Each op in a few words: for messages, for dumps of the passes, and as a key in a plan.

use super::{Attribute, Op, Padding, Precision, Span, Window};
use std::fmt::{self, Display, Formatter};

impl Display for Op {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let name: &str = match self {
            Self::Unary(kind) => kind.into(),
            Self::Binary(kind) => kind.into(),
            Self::Composite(composite, part) => &composite.name_of(*part),
            other => other.into(),
        };
        f.write_str(name)?;
        match self {
            Self::Constant(value, _) => write!(f, " {:?}", value.get()),
            Self::Dense(values, _) => write!(f, " of {} values", values.len()),
            Self::Dynamic(op) => write!(f, " {op}"),
            Self::Iota(axis, _) | Self::Concatenate(axis) | Self::Length(axis) => write!(f, " axis {axis}"),
            Self::Compare(comparison) => write!(f, " {}", <&str>::from(comparison)),
            Self::Broadcast { axes, .. } | Self::Transpose(axes) | Self::Reverse(axes) => write!(f, " axes {axes:?}"),
            Self::Slice(spans) => spans.iter().try_for_each(|span| write!(f, " {span}")),
            Self::Pad(edges) => edges.iter().try_for_each(|edge| write!(f, " {edge}")),
            Self::Reduce(kind, axes) => write!(f, " {} axes {axes:?}", <&str>::from(kind.combiner())),
            Self::ReduceWindow(kind, window) => write!(f, " {} {window}", <&str>::from(kind.combiner())),
            Self::Einsum(spec) => write!(f, " {spec}{}", unless_default(spec.precision)),
            Self::Conv(spec) | Self::ConvInputGradient(spec) | Self::ConvKernelGradient(spec) => {
                write!(f, " {} groups {}{}", spec.window, spec.groups, unless_default(spec.precision))
            }
            Self::Dot(spec) => {
                write!(
                    f,
                    " batch {:?} contracting {:?}{}",
                    spec.batch,
                    spec.contracting,
                    unless_default(spec.precision)
                )
            }
            Self::Convolution(spec) => write!(f, " {spec:?}"),
            Self::Composite(composite, _) => settings(f, &composite.definition().attributes()),
            Self::Call(callee) => write!(f, " {}", callee.name).and(settings(f, &callee.attributes)),
            _ => Ok(()),
        }
    }
}

fn settings(f: &mut Formatter<'_>, attributes: &[(&str, Attribute)]) -> fmt::Result {
    attributes.iter().try_for_each(|(name, value)| write!(f, " {name} {value}"))
}

fn unless_default(precision: Precision) -> String {
    if precision == Precision::Default { String::new() } else { format!(" precision {precision}") }
}

impl Display for Attribute {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number:?}"),
            Self::Flag(flag) => write!(f, "{flag}"),
            Self::Axes(axes) => write!(f, "{axes:?}"),
        }
    }
}

impl Display for Span {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.start, self.limit)?;
        if self.stride == 1 { Ok(()) } else { write!(f, ":{}", self.stride) }
    }
}

impl Display for Padding {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.low, self.high)?;
        if self.interior == 0 { Ok(()) } else { write!(f, "/{}", self.interior) }
    }
}

/// `3x3 stride 2 padding 0+1`. What is the same for both axes, or both edges, is given once.
impl Display for Window {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let pair = |[a, b]: [usize; 2], between| if a == b { a.to_string() } else { format!("{a}{between}{b}") };
        let [rows, columns] = self.padding.map(|edges| pair(edges, "+"));
        let padding = if rows == columns { rows } else { format!("{rows}x{columns}") };
        write!(f, "{}x{} stride {} padding {padding}", self.kernel[0], self.kernel[1], pair(self.stride, "x"))?;
        if self.dilation == [1, 1] { Ok(()) } else { write!(f, " dilation {}", pair(self.dilation, "x")) }
    }
}
