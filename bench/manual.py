"""Puts tables into docs/benchmarks.md, each between `<!-- table: NAME -->` and `<!-- end -->`."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from cases import ROOT

PAGE = ROOT / "docs" / "benchmarks.md"


def table(caption: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """Markdown, with the first column to the left and the others to the right. Empty without rows."""
    lines = [header, ["---", *["--:"] * (len(header) - 1)], *rows]
    return f"{caption}\n\n" + "\n".join(f"| {' | '.join(line)} |" for line in lines) if rows else ""


def has_place(name: str, page: Path) -> bool:
    return f"<!-- table: {name} -->" in page.read_text(encoding="utf-8")


def put(name: str, text: str, page: Path = PAGE) -> None:
    start, end = f"<!-- table: {name} -->", "<!-- end -->"
    before, _, rest = page.read_text(encoding="utf-8").partition(start)
    if end not in rest:
        raise SystemExit(f"{page} has no place for the table '{name}'")
    page.write_text(f"{before}{start}\n{text}\n\n{rest[rest.index(end) :]}", encoding="utf-8")


def figure(value: float) -> str:
    """About three digits."""
    return f"{value:,.{2 if value < 10 else 1 if value < 100 else 0}f}"
