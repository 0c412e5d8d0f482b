//! The kinds of number that a model file holds, each checked as it is read.

use crate::ir::Axes;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, Deserialize, Deserializer, IntoDeserializer, Unexpected, Visitor};
use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;
use std::ops::{Bound, RangeBounds};

/// The largest length, count or stride. The product of two still fits 64 bits with room to spare.
pub const MAX_SIZE: usize = 1 << 24;
const MAX_F32: f64 = f32::MAX as f64;

/// Accepts the numbers for which `convert` gives a value.
struct Number<T> {
    expected: &'static str,
    convert: fn(f64) -> Option<T>,
}

impl<T> Visitor<'_> for Number<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.expected)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<T, E> {
        (self.convert)(number).ok_or_else(|| E::invalid_value(Unexpected::Float(number), &self))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<T, E> {
        (self.convert)(number as f64).ok_or_else(|| E::invalid_value(Unexpected::Signed(number), &self))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<T, E> {
        (self.convert)(number as f64).ok_or_else(|| E::invalid_value(Unexpected::Unsigned(number), &self))
    }
}

fn number_schema(description: &str, range: impl RangeBounds<f64>, is_whole: bool) -> Schema {
    let mut schema = json_schema!({ "description": description, "type": if is_whole { "integer" } else { "number" } });
    for (bound, keys) in
        [(range.start_bound(), ["minimum", "exclusiveMinimum"]), (range.end_bound(), ["maximum", "exclusiveMaximum"])]
    {
        match bound {
            Bound::Included(&limit) => schema.insert(keys[0].to_owned(), limit.into()),
            Bound::Excluded(&limit) => schema.insert(keys[1].to_owned(), limit.into()),
            Bound::Unbounded => None,
        };
    }
    schema
}

macro_rules! numbers {
    ($($name:ident($inner:ty), $expected:literal, $range:expr;)*) => {$(
        #[doc = concat!("Holds ", $expected, ".")]
        #[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
        pub struct $name(pub $inner);

        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                number_schema($expected, $range, 0.5 as $inner as f64 == 0.0)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let convert = |number: f64| {
                    let held = number as $inner;
                    ($range.contains(&number) && held as f64 == number).then_some(Self(held))
                };
                deserializer.deserialize_any(Number { expected: $expected, convert })
            }
        }
    )*};
}

numbers! {
    Size(usize), "a whole number from 1 to 16777216", 1.0..=MAX_SIZE as f64;
    Count(usize), "a whole number from 0 to 16777216", 0.0..=MAX_SIZE as f64;
    Axis(i64), "an axis from -8 to 7", -8.0..=7.0;
    Rate(f64), "a number in [0, 1)", 0.0..1.0;
    Fraction(f64), "a number in [0, 1]", 0.0..=1.0;
    Ratio(f64), "a number from 0.001 to 1000", 0.001..=1000.0;
    NonNegative(f64), "a finite f32 of 0 or more", 0.0..=MAX_F32;
    Real(f64), "a finite f32", -MAX_F32..=MAX_F32;
}

impl Ratio {
    /// This share of `size`, rounded down but at least 1.
    pub fn of(self, size: usize) -> usize {
        ((self.0 * size as f64) as usize).max(1)
    }
}

impl Axis {
    /// The axis of `shape` that this names. Negative ones count from the end.
    pub fn of(self, shape: &[usize]) -> anyhow::Result<usize> {
        let rank = shape.len() as i64;
        anyhow::ensure!((-rank..rank).contains(&self.0), "axis {} is out of range for {shape:?}", self.0);
        Ok(self.0.rem_euclid(rank) as usize)
    }

    /// Distinct axes of `shape`.
    pub fn all_of(axes: &[Self], shape: &[usize]) -> anyhow::Result<Axes> {
        axes.iter().try_fold(Axes::new(), |mut found, axis| {
            let axis = axis.of(shape)?;
            anyhow::ensure!(!found.contains(&axis), "axis {axis} of {shape:?} is given twice");
            found.push(axis);
            Ok(found)
        })
    }
}

/// A number of channels.
#[derive(Clone, Copy, Debug, serde::Deserialize, JsonSchema)]
#[serde(untagged, deny_unknown_fields)]
#[serde(expecting = "expected a whole number from 1 to 16777216, or { \"times\": a number from 0.001 to 1000 }")]
pub enum Width {
    Fixed(Size),
    /// A multiple of the channels that enter the named block around the layer, or else the layer itself.
    Relative {
        times: Ratio,
    },
}

/// A number that stands for every position, a list with one for each, or a word.
#[derive(Clone, Debug, PartialEq, JsonSchema)]
#[schemars(untagged, rename = "Spread{T}")]
pub enum Spread<T> {
    All(T),
    Each(Vec<T>),
    Word(String),
}

impl<T: Copy> Spread<T> {
    /// One value for each of `count` positions.
    pub fn over(&self, count: usize) -> anyhow::Result<Vec<T>> {
        match self {
            Self::All(value) => Ok(vec![*value; count]),
            Self::Each(values) if values.len() == count => Ok(values.clone()),
            Self::Each(values) => {
                anyhow::bail!("expected a number or a list of {count}, found a list of {}", values.len())
            }
            Self::Word(word) => anyhow::bail!("expected a number or a list of {count}, found {word:?}"),
        }
    }
}

impl Spread<Size> {
    /// Height and width.
    pub fn pair(&self) -> anyhow::Result<[usize; 2]> {
        self.over(2).map(|sizes| [sizes[0].0, sizes[1].0])
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Spread<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SpreadVisitor(PhantomData))
    }
}

struct SpreadVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for SpreadVisitor<T> {
    type Value = Spread<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a number or a list of numbers")
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Self::Value, E> {
        T::deserialize(number.into_deserializer()).map(Spread::All)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Self::Value, E> {
        T::deserialize(number.into_deserializer()).map(Spread::All)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Self::Value, E> {
        T::deserialize(number.into_deserializer()).map(Spread::All)
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<Self::Value, E> {
        Ok(Spread::Word(word.to_owned()))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, items: A) -> Result<Self::Value, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(items)).map(Spread::Each)
    }
}
