//! How each value is read. Only the forward counts for the forward's values, or its text would depend on what follows.

use crate::ir::{DType, Function, Op, Value};

pub struct Readers(Vec<Reads>);

#[derive(Clone, Copy, Default)]
struct Reads {
    /// Through any views.
    count: usize,
    /// How many of those reads are conversions to a 16-bit type, and to which.
    narrowing: (usize, Option<DType>),
}

impl Readers {
    pub fn of(function: &Function) -> Self {
        let nodes = function.nodes();
        let (mut all, mut so_far) = (vec![Reads::default(); nodes.len()], vec![Reads::default(); nodes.len()]);
        for value in function.schedule().iter().flat_map(|part| part.iter().rev()) {
            let (node, own) = (&nodes[value.index()], so_far[value.index()]);
            all[value.index()] = own;
            let added = match *node.op {
                _ if node.op.is_view() => own,
                Op::Ready => Reads::default(),
                Op::Convert(dtype) if dtype.is_half() => Reads { count: 1, narrowing: (1, Some(dtype)) },
                _ => Reads { count: 1, narrowing: (0, None) },
            };
            for operand in node.computed_from() {
                let Reads { count, narrowing } = &mut so_far[operand.index()];
                *count += added.count;
                *narrowing = (narrowing.0 + added.narrowing.0, narrowing.1.or(added.narrowing.1));
            }
        }
        Self(all)
    }

    /// How many ops read `value`, through any views.
    pub fn count(&self, value: Value) -> usize {
        self.0[value.index()].count
    }

    /// The 16-bit type that they all convert it to, or else f32.
    pub fn dtype(&self, value: Value) -> DType {
        let Reads { count, narrowing } = self.0[value.index()];
        narrowing.1.filter(|_| narrowing.0 == count).unwrap_or(DType::F32)
    }
}
