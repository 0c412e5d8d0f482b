//! Reads JSON into the model's types while keeping track of the key path.
//!
//! Serde's own `tag` and `flatten` buffer their input, which loses both the path and unknown keys.
//! This reader does those two jobs itself:
//! - an enum is an object whose `type` names the variant, or just that name;
//! - a struct field renamed to `*` is read from the keys that the struct does not know.
//!
//! Unknown and duplicate keys are always errors.

use super::place::{ModelError, Step, unknown};
use rustc_hash::FxHashSet;
use serde::de::{self, DeserializeOwned, DeserializeSeed, IntoDeserializer, Visitor};
use serde_json::value::RawValue;
use std::fmt;

/// The most levels of lists and objects.
const MAX_NESTING: usize = 100;
pub const TAG: &str = "type";
pub const REST: &str = "*";

type Result<T> = std::result::Result<T, ModelError>;
type Members<'a> = Vec<(String, &'a RawValue)>;

pub fn read<T: DeserializeOwned>(source: &str) -> Result<T> {
    let root = serde_json::from_str(source).map_err(|error| {
        let mut located = ModelError::new(format!("not valid JSON: {}", syntax_fault(source, &error)));
        located.position = Some((error.line(), error.column().max(1)));
        located
    })?;
    T::deserialize(Reader::value(root, 0)).map_err(|error| error.located(source))
}

/// Names the two habits from other languages that serde_json reports only as something unexpected.
fn syntax_fault(source: &str, error: &serde_json::Error) -> String {
    let line_start: usize = source.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let (before, rest) = source.split_at_checked(line_start + error.column().saturating_sub(1)).unwrap_or_default();
    match rest.chars().next() {
        Some('/' | '#') => "JSON has no comments".to_owned(),
        Some('}' | ']') if before.trim_end().ends_with(',') => "a trailing comma".to_owned(),
        _ => plain(error).message,
    }
}

/// serde_json's message without its position, which counts from the value and not the file.
fn plain(error: &serde_json::Error) -> ModelError {
    let message = error.to_string();
    ModelError::new(message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause))
}

/// An object's members in order, duplicates included.
pub(super) fn members(object: &RawValue) -> Result<Members<'_>> {
    struct Collect;
    impl<'a> Visitor<'a> for Collect {
        type Value = Members<'a>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: de::MapAccess<'a>>(self, mut map: A) -> std::result::Result<Self::Value, A::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }
    de::Deserializer::deserialize_map(object, Collect).map_err(|error| plain(&error))
}

impl de::Error for ModelError {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::new(message)
    }

    fn missing_field(key: &'static str) -> Self {
        Self::new(format!("the key {key:?} is required"))
    }
}

enum Source<'a> {
    Value(&'a RawValue),
    /// What is left of an object, and the keys that have been taken from it.
    Rest(Members<'a>, Vec<&'static str>),
}

struct Reader<'a> {
    source: Source<'a>,
    depth: usize,
}

impl<'a> Reader<'a> {
    fn value(value: &'a RawValue, depth: usize) -> Self {
        Self { source: Source::Value(value), depth }
    }

    fn child(value: &'a RawValue, parent_depth: usize) -> Result<Self> {
        if parent_depth >= MAX_NESTING {
            return Err(ModelError::new(format!("nested more than {MAX_NESTING} levels deep")));
        }
        Ok(Self::value(value, parent_depth + 1))
    }

    fn starts_with(&self, character: char) -> bool {
        matches!(self.source, Source::Value(value) if value.get().starts_with(character))
    }

    fn into_members(self) -> Result<(Members<'a>, Vec<&'static str>)> {
        let all = match self.source {
            Source::Rest(rest, taken) => return Ok((rest, taken)),
            Source::Value(value) => members(value)?,
        };
        let mut seen = FxHashSet::default();
        match all.iter().find(|(key, _)| !seen.insert(key)) {
            Some((key, _)) => Err(ModelError::new("this key is given twice").at(key.as_str())),
            None => Ok((all, Vec::new())),
        }
    }
}

impl<'a> de::Deserializer<'a> for Reader<'a> {
    type Error = ModelError;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        let depth = self.depth;
        match self.source {
            Source::Value(list) if self.starts_with('[') => {
                let items: Vec<&RawValue> = serde_json::from_str(list.get()).map_err(|error| plain(&error))?;
                let mut items = Items { items: items.into_iter().enumerate(), depth };
                let value = visitor.visit_seq(&mut items)?;
                match items.items.next() {
                    Some((taken, _)) => Err(ModelError::new(format!("expected only {taken} entries"))),
                    None => Ok(value),
                }
            }
            Source::Value(scalar) if !self.starts_with('{') => {
                scalar.deserialize_any(visitor).map_err(|error| plain(&error))
            }
            _ => {
                visitor.visit_map(Fields { members: self.into_members()?.0.into_iter(), rest: None, next: None, depth })
            }
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        if self.starts_with('n') { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, keys: &'static [&str], visitor: V) -> Result<V::Value> {
        let depth = self.depth;
        let (all, mut known) = self.into_members()?;
        known.extend(keys.iter().filter(|&&key| key != REST));
        let (own, others): (Members, Members) = all.into_iter().partition(|(key, _)| known.contains(&key.as_str()));
        let rest = match others.first() {
            _ if keys.contains(&REST) => Some(Reader { source: Source::Rest(others, known), depth }),
            Some((key, _)) => return Err(ModelError::new(unknown("key", key, &known)).at(key.as_str())),
            None => None,
        };
        visitor.visit_map(Fields { members: own.into_iter(), rest, next: None, depth })
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, variants: &'static [&str], visitor: V) -> Result<V::Value> {
        let depth = self.depth;
        let name_in = |tag: &'a RawValue, kind: &str| {
            let name: String = serde_json::from_str(tag.get()).map_err(|error| plain(&error))?;
            variants
                .iter()
                .copied()
                .find(|&variant| variant == name)
                .ok_or_else(|| ModelError::new(unknown(kind, &name, variants)))
        };
        let (name, source) = match self.source {
            Source::Value(name) if !self.starts_with('{') => {
                (name_in(name, "value")?, Source::Rest(Vec::new(), Vec::new()))
            }
            _ => {
                let (mut rest, mut known) = self.into_members()?;
                let Some(position) = rest.iter().position(|(key, _)| key == TAG) else {
                    return Err(ModelError::new(format!(
                        "the key {TAG:?} is required: one of {}",
                        variants.join(", ")
                    )));
                };
                known.push(TAG);
                (name_in(rest.remove(position).1, TAG).map_err(|error| error.at(TAG))?, Source::Rest(rest, known))
            }
        };
        visitor.visit_enum(Variant { name, content: Reader { source, depth } })
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct seq tuple
        tuple_struct map identifier ignored_any
    }
}

struct Items<'a> {
    items: std::iter::Enumerate<std::vec::IntoIter<&'a RawValue>>,
    depth: usize,
}

fn read_child<'a, S: DeserializeSeed<'a>>(
    seed: S,
    value: &'a RawValue,
    depth: usize,
    step: impl Into<Step>,
) -> Result<S::Value> {
    Reader::child(value, depth).and_then(|reader| seed.deserialize(reader)).map_err(|error| error.at(step))
}

impl<'a> de::SeqAccess<'a> for Items<'a> {
    type Error = ModelError;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.items.next().map(|(index, item)| read_child(seed, item, self.depth, index)).transpose()
    }
}

struct Fields<'a> {
    members: std::vec::IntoIter<(String, &'a RawValue)>,
    rest: Option<Reader<'a>>,
    next: Option<(String, &'a RawValue)>,
    depth: usize,
}

impl<'a> de::MapAccess<'a> for Fields<'a> {
    type Error = ModelError;

    fn next_key_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.next = self.members.next();
        let key = self.next.as_ref().map(|(key, _)| key.as_str()).or(self.rest.as_ref().map(|_| REST));
        key.map(|key| seed.deserialize(key.into_deserializer())).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value> {
        match self.next.take() {
            Some((key, value)) => read_child(seed, value, self.depth, key.as_str()),
            None => seed.deserialize(self.rest.take().expect("a key precedes each value")),
        }
    }
}

struct Variant<'a> {
    name: &'static str,
    content: Reader<'a>,
}

impl<'a> de::EnumAccess<'a> for Variant<'a> {
    type Error = ModelError;
    type Variant = Reader<'a>;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<(S::Value, Reader<'a>)> {
        Ok((seed.deserialize(de::value::StrDeserializer::<ModelError>::new(self.name))?, self.content))
    }
}

impl<'a> de::VariantAccess<'a> for Reader<'a> {
    type Error = ModelError;

    fn unit_variant(self) -> Result<()> {
        self.struct_variant(&[], de::IgnoredAny).map(drop)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'a>>(self, _: usize, visitor: V) -> Result<V::Value> {
        de::Deserializer::deserialize_any(self, visitor)
    }

    fn struct_variant<V: Visitor<'a>>(self, keys: &'static [&'static str], visitor: V) -> Result<V::Value> {
        de::Deserializer::deserialize_struct(self, "", keys, visitor)
    }
}
