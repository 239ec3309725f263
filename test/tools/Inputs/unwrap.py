"""Joins each indented line of stdin to the one before, so that no check depends on where text wraps."""

import re
import sys

print(re.sub(r" ?\n {2,}(?! |\d* *\|)", " ", sys.stdin.read()), end="")
