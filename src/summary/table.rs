//! The summary as a table.

use super::Summary;
use comfy_table::{CellAlignment, Table, presets};
use indicatif::HumanCount;

const HEADER: [&str; 7] = ["layer", "type", "output", "parameters", "FLOPs", "keep", "conventions"];

fn counted(count: u128) -> String {
    u64::try_from(count).map_or_else(|_| count.to_string(), |count| HumanCount(count).to_string())
}

impl Summary {
    /// A row for each layer.
    pub fn table(&self) -> String {
        let mut table = Table::new();
        table.load_style(presets::NOTHING).set_header(HEADER);
        table.add_row(["input".to_owned(), String::new(), format!("{:?}", self.input)]);
        for layer in &self.layers {
            let keeps: Vec<String> = layer.keep.iter().map(|keep| format!("{keep:.3}")).collect();
            let conventions: Vec<&str> = layer.conventions.iter().map(String::as_str).collect();
            table.add_row([
                format!("{}{}", "  ".repeat(layer.level), layer.title().escape_debug()),
                layer.kind.unwrap_or_default().to_owned(),
                format!("{:?}", layer.output),
                counted(layer.parameters),
                counted(layer.flops),
                keeps.join(" "),
                conventions.join(", ").escape_debug().to_string(),
            ]);
        }
        table.add_row(["total", "", "", &counted(self.parameters), &counted(self.flops)]);
        table.column_iter_mut().skip(3).take(2).for_each(|column| column.set_cell_alignment(CellAlignment::Right));
        table.trim_fmt() + "\n"
    }
}
