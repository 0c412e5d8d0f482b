//! The flow of data between layers, as a Mermaid flowchart.

use super::Summary;
use crate::ir::{Node, Shape, Value};
use std::collections::BTreeSet;
use std::fmt::Write;

/// A box is a run of one layer's own ops that depend on the input, so a block gets one for each residual sum.
pub struct Diagram {
    /// The layer and the last value's shape. Box 0 is the input, and has no entry.
    boxes: Vec<(usize, Shape)>,
    arrows: BTreeSet<(usize, usize)>,
}

impl Diagram {
    pub fn new(nodes: &[Node], owners: &[usize], input: Value) -> Self {
        let mut diagram = Self { boxes: Vec::new(), arrows: BTreeSet::new() };
        let mut box_of = vec![None; nodes.len()];
        box_of[input.index()] = Some(0);
        for (index, (node, &owner)) in nodes.iter().zip(owners).enumerate() {
            let sources: Vec<usize> = node.operands.iter().filter_map(|operand| box_of[operand.index()]).collect();
            if sources.is_empty() {
                continue;
            }
            diagram.boxes.pop_if(|(last, _)| *last == owner);
            diagram.boxes.push((owner, node.ty.shape.clone()));
            let own = diagram.boxes.len();
            box_of[index] = Some(own);
            diagram.arrows.extend(sources.into_iter().filter(|&source| source != own).map(|source| (source, own)));
        }
        diagram
    }
}

/// Any text as a label: all but letters, digits and a few marks become character codes.
fn label(text: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || " .,_()[]".contains(c);
    text.chars().map(|c| if is_plain(c) { c.to_string() } else { format!("#{};", u32::from(c)) }).collect()
}

impl Summary {
    /// The flow of data between the layers, as a Mermaid flowchart.
    pub fn mermaid(&self) -> String {
        let mut text = format!("flowchart TD\n  n0[\"input<br>{:?}\"]\n", self.input);
        for (number, (owner, shape)) in (1..).zip(&self.diagram.boxes) {
            let layer = &self.layers[*owner];
            // A leaf's last op may be a statistic, and not its output.
            let is_leaf = self.layers.get(owner + 1).is_none_or(|next| next.level <= layer.level);
            let shape = if is_leaf { &layer.output } else { shape.get(1..).unwrap_or_default() };
            let kind = layer.kind.map_or(String::new(), |kind| format!("{kind} "));
            let _ = writeln!(text, "  n{number}[\"{}<br>{kind}{shape:?}\"]", label(layer.title()));
        }
        for (from, to) in &self.diagram.arrows {
            let _ = writeln!(text, "  n{from} --> n{to}");
        }
        text
    }
}
