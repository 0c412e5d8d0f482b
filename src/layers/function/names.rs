//! What the names in a function stand for.

use crate::config::{At, Real, look_up};
use crate::ir::{Graph, MAX_ELEMENTS, Shape, Tensor, Type};
use crate::layers::{MAX_NAME_BYTES, MAX_RANK};
use anyhow::{Result, bail, ensure};
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;

/// A number or a name.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a name or a finite f32")]
pub enum Term {
    Number(Real),
    Name(String),
}

/// A number, the name of an axis or an arg, or a list of those that stands for their product.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a number, a name, or a list of them to multiply")]
pub enum Length {
    One(Term),
    Product(Vec<Term>),
}

#[derive(Clone, Copy)]
enum Meaning<'g> {
    Number(f64),
    Tensor(Tensor<'g>),
}

pub struct Names<'g> {
    graph: &'g Graph,
    meanings: BTreeMap<String, Meaning<'g>>,
}

impl<'g> Names<'g> {
    pub fn new(graph: &'g Graph) -> Self {
        Self { graph, meanings: BTreeMap::new() }
    }

    /// The numbers alone, for building in another graph.
    pub fn numbers_in<'b>(&self, graph: &'b Graph) -> Names<'b> {
        let number = |(name, meaning): (&String, &Meaning)| match *meaning {
            Meaning::Number(number) => Some((name.clone(), Meaning::Number(number))),
            Meaning::Tensor(_) => None,
        };
        Names { graph, meanings: self.meanings.iter().filter_map(number).collect() }
    }

    fn insert(&mut self, name: &str, meaning: Meaning<'g>) -> Result<()> {
        ensure!((1..=MAX_NAME_BYTES).contains(&name.len()), "a name must have 1 to {MAX_NAME_BYTES} bytes");
        ensure!(self.meanings.insert(name.to_owned(), meaning).is_none(), "the name {name:?} is taken");
        Ok(())
    }

    pub fn define(&mut self, name: &str, tensor: Tensor<'g>) -> Result<()> {
        self.insert(name, Meaning::Tensor(tensor))
    }

    pub fn define_number(&mut self, name: &str, number: f64) -> Result<()> {
        self.insert(name, Meaning::Number(number))
    }

    /// Names the last axes of `shape`. A number, or a name that is known, must equal its axis' length.
    pub fn bind_axes(&mut self, axes: &[Term], shape: &[usize]) -> Result<()> {
        let base = &shape[shape.len() - axes.len()..];
        for (index, (axis, &length)) in axes.iter().zip(base).enumerate() {
            match axis {
                Term::Name(name) if !self.meanings.contains_key(name) => self.define_number(name, length as f64),
                _ => self.number(axis).and_then(|wanted| {
                    ensure!(wanted == length as f64, "must be {wanted}, but is {length} in the operand {shape:?}");
                    Ok(())
                }),
            }
            .at(index)?;
        }
        Ok(())
    }

    fn meaning(&self, term: &Term) -> Result<Meaning<'g>> {
        match term {
            Term::Number(number) => Ok(Meaning::Number(number.0)),
            Term::Name(name) => look_up("name", &self.meanings, name).copied(),
        }
    }

    pub fn tensor(&self, term: &Term) -> Result<Tensor<'g>> {
        Ok(match self.meaning(term)? {
            Meaning::Number(number) => self.graph.constant(number, Type::f32(&[])),
            Meaning::Tensor(tensor) => tensor,
        })
    }

    fn number(&self, term: &Term) -> Result<f64> {
        match self.meaning(term)? {
            Meaning::Number(number) => Ok(number),
            Meaning::Tensor(tensor) => bail!("expected a number, an axis or an arg, found a tensor {}", tensor.ty()),
        }
    }

    /// A product is rounded down; a single number must be whole.
    pub fn length(&self, length: &Length) -> Result<usize> {
        let value = match length {
            Length::One(term) => self.number(term)?,
            Length::Product(terms) => {
                ensure!(terms.len() <= MAX_RANK, "a product may have at most {MAX_RANK} factors");
                terms.iter().map(|term| self.number(term)).product::<Result<f64>>()?.floor()
            }
        };
        ensure!(value.fract() == 0.0 && (0.0..=MAX_ELEMENTS as f64).contains(&value), "{value} is not a length");
        Ok(value as usize)
    }

    pub fn shape(&self, lengths: &[Length]) -> Result<Shape> {
        ensure!(lengths.len() <= MAX_RANK, "a shape may have at most {MAX_RANK} axes");
        lengths.iter().enumerate().map(|(axis, length)| self.length(length).at(axis)).collect()
    }
}
