//! Loss and accuracy against steps, as SVG.

use super::log::Record;
use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;

/// Longer runs are averaged down to this many points.
const MOST_POINTS: usize = 300;
const TRAINING: RGBColor = RGBColor(31, 119, 180);
const VALIDATION: RGBColor = RGBColor(230, 110, 20);

type Points = Vec<(f64, f64)>;

pub fn draw(records: &[Record]) -> Result<String> {
    let series = |value: &dyn Fn(&Record) -> Option<f64>| -> Points {
        let points: Points = records
            .iter()
            .filter_map(|record| Some((record.step as f64, value(record).filter(|value| value.is_finite())?)))
            .collect();
        let mean = |run: &[(f64, f64)]| {
            (run[run.len() - 1].0, run.iter().map(|point| point.1).sum::<f64>() / run.len() as f64)
        };
        points.chunks(points.len().div_ceil(MOST_POINTS).max(1)).map(mean).collect()
    };
    let mut svg = String::new();
    {
        let page = SVGBackend::with_string(&mut svg, (960, 380)).into_drawing_area();
        page.fill(&WHITE)?;
        let (left, right) = page.split_horizontally(480);
        panel(&left, "Loss", [series(&|record| Some(record.loss)), series(&|record| Some(record.validation?.loss))])?;
        panel(&right, "Accuracy", [series(&|record| record.accuracy), series(&|record| record.validation?.accuracy)])?;
        page.present()?;
    }
    Ok(svg)
}

fn panel(area: &DrawingArea<SVGBackend, Shift>, title: &str, series: [Points; 2]) -> Result<()> {
    let (steps, top) =
        series.iter().flatten().fold((1.0f64, 1e-9f64), |(x, y), point| (x.max(point.0), y.max(point.1)));
    let mut builder = ChartBuilder::on(area);
    builder.caption(title, ("sans-serif", 18)).margin(16).x_label_area_size(36).y_label_area_size(48);
    let mut chart = builder.build_cartesian_2d(0.0..steps, 0.0..top * 1.05)?;
    chart.configure_mesh().max_light_lines(0).x_desc("step").x_label_formatter(&|step| format!("{step:.0}")).draw()?;
    for (points, (name, colour, dot)) in
        series.into_iter().zip([("training", TRAINING, 0), ("validation", VALIDATION, 3)])
    {
        if !points.is_empty() {
            let line = chart.draw_series(LineSeries::new(points, colour.filled()).point_size(dot))?;
            line.label(name).legend(move |(x, y)| PathElement::new([(x, y), (x + 16, y)], colour));
        }
    }
    Ok(chart.configure_series_labels().position(SeriesLabelPosition::MiddleRight).background_style(WHITE).draw()?)
}
