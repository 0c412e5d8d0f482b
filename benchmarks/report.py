"""The results as a Markdown table and a chart."""

from collections.abc import Sequence
from pathlib import Path

from benchmarks.timing import Row

HEADER = (
    "| Measure | Model | Batch | Baseline | Ours | Baseline / ours |\n|---|---|---|---|---|---|"
)


def line(row: Row) -> str:
    digits = "{:.0f} MB" if row.unit == "MB" else "{:#.3g} s"
    cells = row.measure, row.model, row.batch, *map(digits.format, (row.baseline, row.ours))
    return f"| {' | '.join(map(str, cells))} | {row.ratio:.2f} |"


def chart(rows: Sequence[Row], path: Path) -> None:
    from matplotlib import pyplot, rcParams

    steps = [row for row in rows if "-cpu train on" in row.measure or "PyTorch" in row.measure]
    measures = list(dict.fromkeys(row.measure for row in steps))
    if not measures:
        return
    rcParams["svg.fonttype"] = "none"
    figure, axes = pyplot.subplots(figsize=(8, 1 + 0.28 * len(steps)), layout="constrained")
    for measure in measures:
        places = [index for index, row in enumerate(steps) if row.measure == measure]
        bars = axes.barh(places, [steps[index].ratio for index in places], label=measure)
        axes.bar_label(bars, fmt="%.1fx", padding=3)
    axes.set_yticks(range(len(steps)), [f"{row.model}, batch {row.batch}" for row in steps])
    axes.axvline(1, color="black", linewidth=0.8)
    axes.set_xlabel("Speed of the train step; the baseline is 1")
    axes.margins(x=0.08)
    axes.invert_yaxis()
    axes.legend(loc="lower right")
    figure.savefig(path, metadata={"Date": None})
