"""Draws the speed-ups as an SVG bar chart with a logarithmic axis."""

from __future__ import annotations

import math
from xml.sax.saxutils import escape

from manual import figure
from results import Result

LABELS, PLOT, VALUES, ROW, TOP = 112, 280, 62, 17, 78
PANEL = LABELS + PLOT + VALUES
BAR, MARK, GRID, INK = "#2a78b8", "#d9730d", "#dde1e6", "#1f2328"


def text(x: float, y: float, words: str, anchor: str = "start", style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}"{style}>{escape(words)}</text>'


def box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:.1f}" y="{y:.0f}" width="{width:.1f}" height="{height:.0f}" fill="{colour}"/>'


def panel(title: str, results: list[Result], left: int, decades: int) -> list[str]:
    def at(speed_up: float) -> float:
        return left + LABELS + PLOT * math.log10(speed_up) / decades

    parts = [text(at(1), TOP - 26, title, style=' font-weight="bold"')]
    for decade in range(decades + 1):
        label = (
            f"{10**decade}×"
            if decade < 3
            else f"{10 ** (decade - 3)}k×"
            if decade < 6
            else f"{10 ** (decade - 6)}M×"
        )
        parts += [box(at(10**decade), TOP - 3, 1, ROW * len(results) + 3, GRID)]
        parts += [text(at(10**decade), TOP - 8, label, "middle", ' font-size="10"')]
    for row, result in enumerate(sorted(results, key=lambda result: -(result.speed_up() or 1))):
        y, speed_up, reference = TOP + row * ROW, result.speed_up() or 1, result.speed_up("reference")
        parts.append(text(at(1) - 8, y + 11, result.name, "end"))
        parts.append(box(min(at(1), at(speed_up)), y + 1, abs(at(speed_up) - at(1)), ROW - 5, BAR))
        if reference:
            parts.append(box(at(reference) - 1, y - 1, 2, ROW - 1, MARK))
        parts.append(text(at(max(1, speed_up, reference or 1)) + 6, y + 11, figure(speed_up) + "×"))
    return parts


def draw(device: str, results: list[Result]) -> str:
    """`results` must all have a speed-up."""
    groups = {
        "Corpus": [result for result in results if result.suite == "corpus"],
        "Other kernels": [result for result in results if result.suite != "corpus"],
    }
    greatest = max(result.speed_up(name) or 2 for result in results for name in ("shadowopt", "reference"))
    width, height = 2 * PANEL, TOP + ROW * max(map(len, groups.values())) + 10
    title = f"Speed-up over the code as emitted, on an {device}"
    parts = [f"<title>{escape(title)}</title>", box(0, 0, width, height, "white")]
    parts.append(text(12, 24, title, style=' font-size="15" font-weight="bold"'))
    parts += [box(width - 250, 14, 22, 12, BAR), text(width - 222, 24, "ShadowOpt")]
    parts += [box(width - 132, 12, 2, 16, MARK), text(width - 124, 24, "tuned in CUDA")]
    for index, (name, group) in enumerate(groups.items()):
        parts += panel(name, group, index * PANEL, max(1, math.ceil(math.log10(greatest)))) if group else []
    style = f'font-family="Helvetica, Arial, sans-serif" font-size="12" fill="{INK}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" {style}>'
    return "\n".join([opening, *parts, "</svg>\n"])
