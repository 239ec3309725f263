#!/usr/bin/env python3
"""Turns results of shadowopt-bench into the tables of docs/benchmarks.md and the chart docs/speed-up.svg.

A table that the results say nothing about stays as it is. One that the page has no place for can be printed.
"""

from __future__ import annotations

import argparse
import itertools
import statistics
from collections.abc import Callable, Iterable
from pathlib import Path

import chart
import manual
import sweep
from cases import SUITES, Json
from manual import figure, table
from results import Result, mean, read_results
from variations import PREFER_L1

VARIATIONS = {
    "l2": "In L2",
    "block-64": "Block of 64",
    "block-1024": "Block of 1,024",
    "overlap": "Overlap",
    PREFER_L1: "L1 preferred",
}
CLANG = {"clang": "`-fplugin`", "clang-enzyme-first": "Enzyme first", "clang-enzyme-last": "Enzyme last"}
CHARTED_SUITES = ("corpus", "tuned", "applied")
LEVEL = 0.97  # the least speed-up that counts as no loss
TIMES = {"primal": "Primal", "emitted": "As emitted", "shadowopt": "ShadowOpt", "reference": "Reference"}


def cell(value: float | None) -> str:
    return figure(value) if value else "-"


def least(values: Iterable[float | None]) -> str:
    return f"**{cell(min(filter(None, values), default=None))}**"


def suite_table(device: str, results: list[Result]) -> str:
    times = [name for name in TIMES if any(result.us(name) for result in results)]
    ratios = {"Speed-up": "emitted"} | ({"Of reference": "reference"} if "reference" in times else {})
    rows = [
        [r.name, *(cell(r.us(name)) for name in times), *(cell(r.speed_up(over=o)) for o in ratios.values())]
        for r in results
    ]
    means = [f"**{cell(mean(r.speed_up(over=over) for r in results))}**" for over in ratios.values()]
    rows += [["**Geometric mean**", *[""] * len(times), *means]] if rows else []
    return table(f"Microseconds on an {device}.", ["Kernel", *(TIMES[name] for name in times), *ratios], rows)


def extreme(pick: Callable[[list[float]], float], ratios: dict[str, float]) -> str:
    value = pick(list(ratios.values()))
    return f"{cell(value)}, {next(name for name in ratios if ratios[name] == value)}"


def summary_table(device: str, results: list[Result]) -> str:
    rows = []
    for suite in (folder.name for folder in SUITES):
        chosen = [result for result in results if result.suite == suite]
        gains = {r.name: ratio for r in chosen if (ratio := r.speed_up())}
        costs = [1 / ratio for r in chosen if (ratio := r.speed_up(over="primal"))]
        if gains:
            median, cost = statistics.median(gains.values()), statistics.median(costs) if costs else None
            rows.append([f"`{suite}`", str(len(gains)), cell(median), extreme(min, gains), cell(cost)])
    header = ["Suite", "Cases", "Median speed-up", "Least speed-up", "Median cost in primals"]
    return table(f"On an {device}.", header, rows)


def variations_table(device: str, results: list[Result]) -> str:
    rows = []
    for variation, title in VARIATIONS.items():
        chosen = [result for result in results if result.variation == variation]
        ratios = {r.name.removesuffix(f".{variation}"): ratio for r in chosen if (ratio := r.speed_up())}
        if ratios:
            slower = sum(round(ratio, 2) < LEVEL for ratio in ratios.values())
            median = statistics.median(ratios.values())
            rows.append([title, str(len(ratios)), cell(median), str(slower), extreme(min, ratios)])
    return table(f"Speed-ups on an {device}.", ["Launch", "Cases", "Median", f"Below {LEVEL}", "Least"], rows)


def ablation_table(device: str, results: list[Result]) -> str:
    rows = []
    for name in dict.fromkeys(name for r in results for name in r.variants if name not in TIMES | CLANG):
        gains = {r.name: ratio for r in results if (ratio := r.speed_up(over=name))}
        if gains:
            average = cell(mean(gains.values()))
            rows.append([f"`{name}`", str(len(gains)), average, extreme(max, gains), extreme(min, gains)])
    caption = f"The variant's time divided by the default's, on an {device}."
    return table(caption, ["Variant", "Cases", "Geometric mean", "Most", "Least"], sorted(rows))


def sweep_table(device: str, axis: sweep.Axis, results: list[Result]) -> str:
    """A row for each kernel and variant, with a column for each point."""
    by_name = {result.name: result for result in results}
    variants = dict.fromkeys(name for result in results for name in result.variants if name != "emitted")

    def speed_ups(kernel: str, variant: str, suffix: str = "") -> list[float | None]:
        found = [by_name.get(sweep.case_name(kernel, point) + suffix) for point in axis.points]
        return [result.speed_up(variant) if result else None for result in found]

    rows = []
    for variant, kernel in itertools.product(variants, axis.kernels):
        usual, with_l1 = speed_ups(kernel, variant), speed_ups(kernel, variant, f".{PREFER_L1}")
        if any(usual + with_l1):
            label = kernel if variant == "shadowopt" else f"{kernel}, `{variant}`"
            rows.append([label, *map(cell, usual), least(usual), least(with_l1)])
    header = [axis.title, *(f"{point:,}" for point in axis.points), "Least", "Least, L1 preferred"]
    return table(f"Speed-ups by {axis.title.lower()} on an {device}.", header, rows)


def summarise_variant(label: str, variant: str, results: list[Result]) -> list[str]:
    relative = {r.name: ratio for r in results if (ratio := r.speed_up(variant, over="shadowopt"))}
    worst = min(relative, key=lambda name: relative[name])
    speed_up = mean(result.speed_up(variant) for result in results)
    return [label, cell(speed_up), cell(mean(relative.values())), f"{worst}, {relative[worst]:.2g}"]


def clang_table(device: str, results: list[Result]) -> str:
    rows = [
        summarise_variant(label, name, results)
        for name, label in CLANG.items()
        if any(result.speed_up(name, over="shadowopt") for result in results)
    ]
    caption = f"Geometric means over {len(results)} kernels on an {device}."
    return table(caption, ["Variant", "Speed-up", "Of the default", "Worst kernel, of the default"], rows)


def softmax_table(run: Json, results: list[Result]) -> str:
    case = next((result for result in results if result.name == "softmax-atomic"), None)
    if not case or "torch_softmax" not in run:
        return ""
    rows = [[TIMES[name], cell(case.us(name))] for name in ("emitted", "shadowopt", "reference")]
    rows.append([f"`torch.softmax` {run['torch_softmax']['version']}", cell(run["torch_softmax"]["us"])])
    return table(f"On an {run['device']}.", ["Softmax of 1,024 rows of 512", "Microseconds"], rows)


def accuracy_table(run: Json) -> str:
    names = ["emitted", "shadowopt", "reference"]
    rows = [
        [case, *(f"{errors[name]:.1e}" if name in errors else "-" for name in names)]
        for case, errors in run.get("accuracy", {}).items()
    ]
    return table(
        f"Relative errors on an {run['device']}.", ["Kernel", *(TIMES[name] for name in names)], rows
    )


def make_tables(run: Json, results: list[Result]) -> dict[str, str]:
    swept = [result for result in results if result.suite == sweep.SUITE]
    results = [result for result in results if result.suite != sweep.SUITE]
    device, usual = run["device"], [result for result in results if not result.variation]
    suites = [folder.name for folder in SUITES]
    return {suite: suite_table(device, [r for r in usual if r.suite == suite]) for suite in suites} | {
        "summary": summary_table(device, usual),
        "sweep": "\n\n".join(filter(None, (sweep_table(device, axis, swept) for axis in sweep.AXES))),
        "variations": variations_table(device, results),
        "ablation": ablation_table(device, usual),
        "clang": clang_table(device, usual),
        "softmax": softmax_table(run, usual),
        "accuracy": accuracy_table(run),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="the file that shadowopt-bench --json wrote")
    parser.add_argument("--page", type=Path, default=manual.PAGE, help="the chart is written beside it")
    parser.add_argument(
        "--tables", type=lambda text: text.split(","), metavar="A,B", help="replace only these"
    )
    parser.add_argument(
        "--print", action="store_true", help="print the tables, even of a faulty run, and write nothing"
    )
    arguments = parser.parse_args()
    run, results = read_results(arguments.results)
    tables = make_tables(run, results)
    if unknown := set(arguments.tables or []) - set(tables):
        raise SystemExit(f"there is no table {', '.join(unknown)}: the tables are {', '.join(tables)}")
    written = [name for name in arguments.tables or tables if tables[name]]
    if arguments.print:
        print("\n\n".join(tables[name] for name in written), flush=True)
    if not run.get("complete"):
        raise SystemExit("nothing was written, because the run ended early")
    if faults := [fault for result in results for fault in result.faults()]:
        raise SystemExit(f"nothing was written, because these were wrong or failed: {'; '.join(faults)}")
    if arguments.print:
        return
    if not arguments.tables:
        written = [name for name in written if manual.has_place(name, arguments.page)]
    for name in written:
        manual.put(name, tables[name], arguments.page)
    drawn = [r for r in results if not r.variation and r.suite in CHARTED_SUITES and r.speed_up()]
    if drawn and "corpus" in written:
        arguments.page.with_name("speed-up.svg").write_text(
            chart.draw(run["device"], drawn), encoding="utf-8"
        )
        manual.put("chart", "![Speed-ups over the code as emitted](speed-up.svg)", arguments.page)
        written.append("speed-up.svg")
    print("Written:", ", ".join(written))


if __name__ == "__main__":
    main()
