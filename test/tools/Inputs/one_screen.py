"""usage: one_screen.py [LINES]

Copies a report from stdin, and fails if a line is over 120 columns or a kernel over LINES lines.
"""

import sys

text = sys.stdin.buffer.read().decode()
print(text, end="")
assert text.strip(), "there is no report"
for line in text.splitlines():
    assert len(line) <= 120 and line.isprintable(), line
for kernel in text.split("\n\n") if sys.argv[1:] else []:
    assert len(kernel.splitlines()) <= int(sys.argv[1]), kernel
