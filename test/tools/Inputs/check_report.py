"""Checks a JSON report on stdin against the documented format, and prints one line for each remark."""

import json
import sys

REMARK = dict(kind=str, name=str, rewrites=list, subject=str, message=str, condition=str, file=str)
REMARK.update(line=int, column=int, accumulation=bool, contended=bool, unjudged=bool, outcome=str)
KERNEL = dict(name=str, source_name=str, accumulations=int, contended=int, summary=dict, remarks=list)
SUMMARY = ["changed", "atomics", "heap_tapes", "registers", "shared_bytes", "stack_bytes", "guard"]
SUMMARY += ["obstacle", "left", "next"]


def check_fields(found, expected):
    assert {key: type(value) for key, value in found.items()} == expected, found


report = json.load(sys.stdin)
check_fields(report, dict(format=str, version=int, shadowopt=str, input=str, changed=bool, kernels=list))
assert (report["format"], report["version"]) == ("shadowopt-report", 1)
print("changed", report["changed"])
for kernel in report["kernels"]:
    check_fields(kernel, KERNEL)
    assert list(kernel["summary"]) == SUMMARY
    assert kernel["accumulations"] == sum(remark["accumulation"] for remark in kernel["remarks"])
    assert kernel["contended"] == sum(remark["contended"] for remark in kernel["remarks"])
    print("kernel {name} accumulations {accumulations} contended {contended}".format(**kernel))
    for remark in kernel["remarks"]:
        check_fields(remark, REMARK)
        assert remark["kind"] in ("applied", "missed", "note", "warning")
        print("{kind} {file}:{line} {message}".format(**remark))
