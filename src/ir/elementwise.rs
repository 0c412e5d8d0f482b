//! The functions of single elements, and the ways to combine many.

/// A function of each element of one tensor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Unary {
    /// `-x`
    Negate,
    /// `|x|`
    Abs,
    /// -1, 0 or 1.
    Sign,
    /// Rounds down.
    Floor,
    /// Rounds to a whole number, halves to the even one.
    RoundNearestEven,
    /// `exp(x)`
    Exponential,
    /// `exp(x) - 1`, accurate near 0.
    ExponentialMinusOne,
    /// The natural logarithm.
    Log,
    /// `log(1 + x)`, accurate near 0.
    LogPlusOne,
    /// The square root.
    Sqrt,
    /// `1 / sqrt(x)`
    Rsqrt,
    /// The hyperbolic tangent.
    Tanh,
    /// The sigmoid.
    Logistic,
    /// Not in StableHLO: a target either expands it or prints the CHLO op.
    Erf,
}

/// A function of each pair of elements of two tensors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Binary {
    /// `x + y`
    Add,
    /// `x - y`
    Subtract,
    /// `x * y`
    Multiply,
    /// `x / y`
    Divide,
    /// The larger. At a tie, each gets half of the gradient.
    Maximum,
    /// The smaller, with ties as for `Maximum`.
    Minimum,
}

/// A test of each pair of elements. With a NaN, only `Ne` holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Comparison {
    /// `==`
    Eq,
    /// `!=`
    Ne,
    /// `<`
    Lt,
    /// `<=`
    Le,
    /// `>`
    Gt,
    /// `>=`
    Ge,
}

/// How elements are combined along axes or in a window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumIter)]
pub enum Reduction {
    /// Their sum.
    Sum,
    /// The largest. Ties share the gradient equally.
    Max,
    /// The smallest, with ties as for `Max`.
    Min,
}

impl Reduction {
    pub(crate) fn combiner(self) -> Binary {
        match self {
            Self::Sum => Binary::Add,
            Self::Max => Binary::Maximum,
            Self::Min => Binary::Minimum,
        }
    }

    /// Infinities saturate to the ends of an integer type's range.
    pub(crate) fn identity(self) -> f64 {
        match self {
            Self::Sum => 0.0,
            Self::Max => f64::NEG_INFINITY,
            Self::Min => f64::INFINITY,
        }
    }
}
