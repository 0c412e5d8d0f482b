//! Scaled dot-product attention.

use super::{Attribute, Composite, Decomposition, Definition, Part, Site, f32_operands, softmax};
use crate::ir::{Comparison, DType, Literal, Op, Precision, Tensor, Tensors, Type};
use anyhow::{Result, bail, ensure};

/// What [`Tensor::attention`] may take besides queries, keys and values.
///
/// The bias and the mask are `[batch, heads, queries, keys]`, where any length may be 1. A query that may see no key gets zeros.
#[derive(Clone, Copy, Default)]
pub struct AttentionOptions<'g> {
    /// Multiplies the scores. Default: `1 / sqrt(depth)`.
    pub scale: Option<f64>,
    /// Added to the scaled scores.
    pub bias: Option<Tensor<'g>>,
    /// True where a query may see a key.
    pub mask: Option<Tensor<'g>>,
    /// Query `i` may see keys 0 to `i` only.
    pub is_causal: bool,
}

/// Operands: queries, keys and values, then any bias and any mask in the shape of the scores.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Attention {
    scale: Literal,
    has_bias: bool,
    has_mask: bool,
    is_causal: bool,
    pub precision: Precision,
}

impl Attention {
    /// Whether a query's result is the same wherever it stands among the others.
    pub fn is_plain(&self) -> bool {
        !(self.has_bias || self.has_mask || self.is_causal)
    }

    /// `x` in the type of activations.
    fn held<'g>(&self, x: Tensor<'g>) -> Tensor<'g> {
        x.convert(self.precision.activation_type())
    }

    fn product<'g>(&self, x: Tensor<'g>, formula: &str, y: Tensor<'g>) -> Tensor<'g> {
        self.held(x.einsum_at(self.precision, formula, y))
    }

    /// Which keys each query may see, unless that is all of them.
    fn visible<'g>(&self, operands: &[Tensor<'g>], scores: Tensor<'g>) -> Option<Tensor<'g>> {
        let index = |axis| scores.graph().iota(axis, &scores.shape());
        let causal = self.is_causal.then(|| index(3).compare(Comparison::Le, index(2)));
        let mask = operands.last().copied().filter(|_| self.has_mask);
        causal.into_iter().chain(mask).reduce(|one, other| one.when(other, 0.0))
    }
}

impl Definition for Attention {
    fn name(&self) -> &'static str {
        "attention"
    }

    fn operand_names(&self) -> Vec<&'static str> {
        let optional = [self.has_bias.then_some("bias"), self.has_mask.then_some("mask")];
        ["query", "key", "value"].into_iter().chain(optional.into_iter().flatten()).collect()
    }

    fn attributes(&self) -> Vec<(&'static str, Attribute)> {
        vec![("is_causal", Attribute::Flag(self.is_causal)), ("scale", Attribute::Number(self.scale.get()))]
    }

    fn types(&self, operands: &[&Type]) -> Result<Vec<Type>> {
        let (main, optional) = operands.split_at(operands.len().min(3));
        let [query, key, value] = f32_operands(main)?;
        let (&[batch, queries, heads, depth], &[_, keys, _, width]) = (&query.shape[..], &value.shape[..]) else {
            bail!("{query} and {value} must be [batch, tokens, heads, depth]");
        };
        ensure!(
            keys > 0 && key.shape[..] == [batch, keys, heads, depth] && value.shape[..3] == key.shape[..3],
            "the queries {query}, keys {key} and values {value} disagree"
        );
        let scores = |dtype| Type::new(dtype, &[batch, heads, queries, keys]);
        let wanted = [self.has_bias.then(|| scores(DType::F32)), self.has_mask.then(|| scores(DType::Bool))];
        ensure!(wanted.iter().flatten().eq(optional.iter().copied()), "a bias must be a float, and a mask a boolean");
        Ok(vec![Type::f32(&[batch, queries, heads, width])])
    }

    fn decompose<'g>(&self, operands: &[Tensor<'g>]) -> Decomposition<'g> {
        let (query, key, value) = (operands[0], operands[1], operands[2]);
        let scale = query.filled(self.scale.get());
        let scaled = self.held(query * scale);
        let scores = self.product(scaled, "bqhd,bkhd->bhqk", key).widened();
        let scores = if self.has_bias { scores + operands[3] } else { scores };
        let weights = match self.visible(operands, scores) {
            // Minus infinity would make NaN of a row that is all hidden.
            Some(visible) => softmax::probabilities(scores.when(visible, f64::from(f32::MIN))).when(visible, 0.0),
            None => softmax::probabilities(scores),
        };
        let weights = self.held(weights).apply(Op::Retained);
        Decomposition {
            value: weights.einsum_at(self.precision, "bhqk,bkhd->bqhd", value),
            saved: [scale, scaled, weights][..].into(),
        }
    }

    /// All the gradients are built together, since they share most of their ops. Those that nothing reads are dead code.
    fn gradient<'g>(&self, position: usize, &Site { operands, saved, cotangent, .. }: &Site<'_, 'g>) -> Tensor<'g> {
        let ((key, value), (scale, scaled, weights)) = ((operands[1], operands[2]), (saved[0], saved[1], saved[2]));
        let of_weights = self.product(cotangent, "bqhd,bkhd->bhqk", value).widened();
        let of_value = self.product(weights, "bhqk,bqhd->bkhd", cotangent).widened();
        let exact = softmax::pull_back(weights.widened(), of_weights);
        let of_scores = self.held(exact);
        let of_scaled = self.product(of_scores, "bhqk,bkhd->bqhd", key).widened();
        let of_key = self.product(scaled, "bqhd,bhqk->bkhd", of_scores).widened();
        [of_scaled * scale, of_key, of_value, exact][position]
    }
}

impl<'g> Tensor<'g> {
    /// Attention of these queries to `key` and `value`. All three, and the result, are `[batch, tokens, heads, depth]`.
    pub fn attention(self, key: Self, value: Self, options: AttentionOptions<'g>) -> Self {
        let AttentionOptions { scale, bias, mask, is_causal } = options;
        let scale = Literal::new(scale.unwrap_or_else(|| (self.channels() as f64).powf(-0.5)));
        let scores = [self.length(0), self.length(2), self.length(1), key.length(1)];
        let mut operands: Tensors = [self, key, value].into_iter().map(Self::widened).collect();
        operands.extend(bias.into_iter().chain(mask).map(|each| each.widened().broadcast(&scores, &[0, 1, 2, 3])));
        let attention = Attention {
            scale,
            has_bias: bias.is_some(),
            has_mask: mask.is_some(),
            is_causal,
            precision: Precision::Default,
        };
        Composite::Attention(attention).apply(Part::Value, &operands).convert(self.dtype())
    }
}
