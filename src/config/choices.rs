//! The JSON Schema of the compiler's enums, which themselves know nothing of JSON.

use crate::ir::{Activation, Precision};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value as Json, json};
use std::borrow::Cow;
use strum::{EnumMessage, IntoEnumIterator};

macro_rules! choices {
    ($($name:ident: $description:literal;)*) => {$(
        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                let choice = |each: Self| json!({ "const": each.to_string(), "description": each.get_documentation() });
                json_schema!({ "description": $description, "oneOf": Self::iter().map(choice).collect::<Json>() })
            }
        }
    )*};
}

choices! {
    Activation: "A function applied to each element.";
    Precision: "The types that a network computes in. Parameters, state, statistics, sums and the loss are always f32.";
}
