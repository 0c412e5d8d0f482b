//! The order in which class folders are numbered.

use anyhow::{Result, bail};

/// How class folders are sorted before they are numbered.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumIter, strum::EnumMessage, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum ClassOrder {
    /// As timm numbers them: 2 before 10, and ant before Bee
    Natural,
    /// As torchvision's ImageFolder numbers them: 10 before 2, and Bee before ant
    Bytewise,
}

impl ClassOrder {
    /// `names` in this order.
    pub fn sorted(self, names: &[String]) -> Vec<String> {
        let mut names = names.to_vec();
        names.sort();
        if self == Self::Natural {
            names.sort_by_cached_key(|name| natural_key(name));
        }
        names
    }

    /// The classes of weights that do not name them. With no `order`, both must number these folders alike.
    pub(crate) fn unnamed_classes(order: Option<Self>, names: &[String]) -> Result<Vec<String>> {
        if let Some(order) = order {
            return Ok(order.sorted(names));
        }
        let [natural, bytewise] = [Self::Natural, Self::Bytewise].map(|order| order.sorted(names));
        if let Some(index) = natural.iter().zip(&bytewise).position(|(a, b)| a != b) {
            bail!(
                "the weights do not name their classes, and class {index} is {:?} as timm numbers folders but {:?} as \
                 torchvision does; say how they were trained, with --class-order natural (timm) or --class-order bytewise",
                natural[index],
                bytewise[index]
            );
        }
        Ok(natural)
    }
}

/// Each run of text with the number after it. A number of any size is its count of digits, then its digits.
fn natural_key(name: &str) -> Vec<(String, Option<(usize, String)>)> {
    let (lowered, mut key) = (name.to_lowercase(), Vec::new());
    let mut rest = &lowered[..];
    while !rest.is_empty() {
        let (text, tail) = rest.split_at(rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len()));
        let (digits, tail) = tail.split_at(tail.find(|c: char| !c.is_ascii_digit()).unwrap_or(tail.len()));
        let number = digits.trim_start_matches('0');
        key.push((text.to_owned(), (!digits.is_empty()).then(|| (number.len(), number.to_owned()))));
        rest = tail;
    }
    key
}
