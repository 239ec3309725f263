"""Prints, on one line, the name of each accumulation's remark in the JSON report on stdin."""

import json
import sys

kernels = json.load(sys.stdin)["kernels"]
print(*(remark["name"] for kernel in kernels for remark in kernel["remarks"] if remark["accumulation"]))
