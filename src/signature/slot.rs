//! What each argument and result is.

use crate::ir::{BATCH, DType, Type, elements, is_symbolic};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// What an argument or result is for. Arguments stand in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    /// What the network is applied to.
    Input,
    /// A parameter.
    Param,
    /// BatchNorm's running statistics.
    Buffer,
    /// A mask with one factor for each example.
    DropPath,
    /// A mask with one factor for each element.
    Dropout,
    /// Class indices or targets.
    Label,
    /// Each example's coefficient in the loss.
    ExampleWeight,
    /// A scalar such as the learning rate.
    Hyper,
    /// The optimizer's state, averages and accumulators.
    State,
    /// An output of the network.
    Logits,
    /// A parameter's gradient.
    Grad,
    /// A scalar result such as the loss.
    Metric,
}

impl Role {
    /// Whether the first axis is the batch.
    pub fn is_per_example(self) -> bool {
        matches!(self, Self::Input | Self::DropPath | Self::Dropout | Self::Label | Self::ExampleWeight | Self::Logits)
    }

    /// `role/name`: a tensor's key in a file that mixes roles.
    pub fn key(self, name: &str) -> String {
        format!("{self}/{name}")
    }

    /// The name in `key`, if that has this role.
    pub(crate) fn name_in(self, key: &str) -> Option<&str> {
        key.strip_prefix(&self.key(""))
    }
}

/// The distribution that a parameter starts from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Init {
    /// Every element is this number.
    Constant(f64),
    /// Mean zero, with this standard deviation.
    Normal(f64),
    /// Between minus and plus this bound.
    Uniform(f64),
}

/// What a parameter does in its layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParameterKind {
    /// The weight of a dense layer or convolution: the only kind that decays.
    Kernel,
    /// Added to each channel.
    Bias,
    /// A norm's scale, a position embedding and the like.
    Other,
}

/// What an operand with the role `state` holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StateKind {
    /// The number of steps taken.
    Step,
    /// A running mean or sum of a gradient.
    FirstMoment,
    /// A running mean of a gradient's square.
    SecondMoment,
    /// The moving average of a parameter or buffer.
    Average,
    /// What the micro-batches of one step hand on, such as a sum of gradients. It is zero between steps.
    Accumulator,
    /// The factor on the loss in f16.
    LossScale,
    /// How many steps were finite in a row, or skipped in all.
    StepCount,
}

/// One argument or result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slot {
    /// What it is for.
    pub role: Role,
    /// Its name, which is unique within its role.
    pub name: String,
    /// A symbolic batch is [`BATCH`] here, and `null` in a file.
    #[serde(serialize_with = "write_shape", deserialize_with = "read_shape")]
    pub shape: Vec<usize>,
    /// The type of its elements.
    pub dtype: DType,
    /// A drop-path site's place on the ramp.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub block: Option<usize>,
    /// The probability that a mask keeps an example or an element.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keep: Option<f64>,
    /// The value that every element starts from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fill: Option<f64>,
    /// The axis that is divided over the devices; without one, each holds a whole copy.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub split: Option<usize>,
    /// How a parameter is drawn. Like the fields below, it is not written to a manifest's file.
    #[serde(skip)]
    pub init: Option<Init>,
    /// What a parameter is, and the path of its layer.
    #[serde(skip)]
    pub parameter: Option<(ParameterKind, String)>,
    /// What a piece of state is.
    #[serde(skip)]
    pub state: Option<StateKind>,
}

fn write_shape<S: Serializer>(shape: &[usize], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(shape.iter().map(|&length| (!is_symbolic(&[length])).then_some(length)))
}

fn read_shape<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<usize>, D::Error> {
    Ok(Vec::<Option<usize>>::deserialize(deserializer)?.into_iter().map(|length| length.unwrap_or(BATCH)).collect())
}

impl Slot {
    pub(crate) fn new(role: Role, name: &str, ty: &Type) -> Self {
        let (name, shape) = (name.to_owned(), ty.shape.to_vec());
        Self {
            role,
            name,
            shape,
            dtype: ty.dtype,
            block: None,
            keep: None,
            fill: None,
            split: None,
            init: None,
            parameter: None,
            state: None,
        }
    }

    /// Its shape and element type.
    pub fn ty(&self) -> Type {
        Type::new(self.dtype, &self.shape)
    }

    /// As [`Role::key`].
    pub fn key(&self) -> String {
        self.role.key(&self.name)
    }

    /// How many elements it has.
    pub fn elements(&self) -> usize {
        elements(&self.shape)
    }
}
