"""usage: follow_advice.py TEST CLANG-COMMAND...

Follows the advice of the manual. A comment before a kernel of TEST reads

    ADVICE name | flags | flags once cured | words once cured | part of the message

The kernel must draw the remark of that name. Compiled with -DCURED and the other flags it must not, and
its report must have the words, or lack those after a `!`. Words are rewrites, remarks' names and outcomes.
Flags with one dash are clang's, and those with two the command's.
"""

import functools
import json
import re
import subprocess
import sys
from pathlib import Path

test, clang = Path(sys.argv[1]), sys.argv[2:]


@functools.cache
def compiled(*flags):
    command = [*clang, "-O3", "-w", "-S", "-emit-llvm", "-fno-discard-value-names", *flags, test, "-o", "-"]
    return subprocess.check_output(command)


def remarks(kernel, flags):
    own = [flag for flag in flags.split() if flag.startswith("--")]
    module = compiled(*(flag for flag in flags.split() if flag not in own))
    output = subprocess.check_output(
        ["shadowopt", "--report=json", f"--only={kernel}*", *own], input=module, stderr=subprocess.DEVNULL
    )
    kernels = [each for each in json.loads(output)["kernels"] if each["name"].startswith(kernel)]
    return [remark for each in kernels for remark in each["remarks"]]


def words_of(found):
    return {word for remark in found for word in (remark["name"], remark["outcome"], *remark["rewrites"])}


def failures(kernel, name, flags, cured_flags, expected, message=""):
    before, cured = remarks(kernel, flags), remarks(kernel, f"{cured_flags} -DCURED")
    after = words_of(cured)
    if not any(remark["name"] == name and message in remark["message"] for remark in before):
        yield f"no {name} with '{message}' in {[(remark['name'], remark['message']) for remark in before]}"
    if any(remark["name"] == name and remark["kind"] != "note" for remark in cured):
        yield f"{name} stays"
    for word in expected.split():
        if (word.lstrip("!") in after) == word.startswith("!"):
            yield f"expected {word} once cured, found {sorted(after)}"


cases = re.findall(r"^// ADVICE (.*)$(?=(?:\n//.*)*\n(?:KERNEL|FUNCTION) (\w+))", test.read_text(), re.M)
found = [
    f"{kernel}: {text}"
    for case, kernel in cases
    for text in failures(kernel, *map(str.strip, case.split("|")))
]
print(*found, f"{len(cases)} cases, {len(found)} failures", sep="\n")
sys.exit(bool(found) or len(cases) != test.read_text().count("// ADVICE "))
